//! What people write in a cell for a number, a place, a win or an absence.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::grid::{DITTO, UNCALCULATED};

const MAX_FIGURE: f64 = 9999.0;

/// Lower case, without accents, and with full-width forms made plain.
pub fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let bare = text.nfkd().filter(|c| !is_combining_mark(*c));
    bare.flat_map(char::to_lowercase).collect()
}

/// Whether `word` is in `list`, whose words are separated by spaces.
pub fn among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Any number, with a decimal point or comma, and with or without "pts" after it.
pub fn number(text: &str) -> Option<f64> {
    if let Ok(digits) = text.parse::<u32>() {
        return Some(digits.into());
    }
    if !text.contains(char::is_numeric) {
        return None;
    }
    let text = plain(text).replace(',', ".").replace('−', "-");
    let digits = text.trim_end_matches(|c: char| c.is_alphabetic() || c == '.' || c == ' ');
    let unit = text[digits.len()..].trim_matches(['.', ' ']);
    let known = unit.is_empty() || among(unit, "p pt pts point points pkt punkte vp");
    digits
        .trim_start_matches('\'')
        .parse()
        .ok()
        .filter(|_| known)
}

pub fn whole(text: &str) -> Option<u32> {
    let counts = |n: &f64| n.fract() == 0.0 && (0.0..=MAX_FIGURE).contains(n);
    number(text).filter(counts).map(|n| n as u32)
}

/// A place that cannot be taken for points: "2nd", "T2", "=2", "second".
pub fn ordinal(text: &str) -> Option<u32> {
    const WORDS: [&str; 8] = [
        "first winner gold 🥇 erster",
        "second runner-up silver 🥈 zweiter",
        "third bronze 🥉 dritter",
        "fourth vierter",
        "fifth",
        "sixth",
        "seventh",
        "eighth",
    ];
    const AROUND: &str = "st nd rd th t e er re eme tie tied joint equal shared place platz";
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let text = plain(&text.replace(['º', 'ª'], "°"));
    if let Some(index) = WORDS.iter().position(|words| among(&text, words)) {
        return Some(index as u32 + 1);
    }
    let start = text.find(|c: char| c.is_ascii_digit())?;
    let after = text[start..].trim_start_matches(|c: char| c.is_ascii_digit());
    let around = format!("{} {after}", &text[..start]);
    let mut words = around.split([' ', '=', '#', '.', '-', '(', ')', '°']);
    let fits = words.all(|word| word.is_empty() || among(word, AROUND));
    let place = text[start..text.len() - after.len()].parse().ok()?;
    let marked = around.contains(|c: char| c.is_alphabetic() || "=#°".contains(c));
    (fits && marked && number(&text).is_none()).then_some(place)
}

/// A place, counted in halves: two who share second place may be written 2.5.
pub fn half_places(text: &str) -> Option<u32> {
    let halves = number(text).or(ordinal(text).map(f64::from))? * 2.0;
    (halves.fract() == 0.0 && (0.0..=2.0 * MAX_FIGURE).contains(&halves)).then_some(halves as u32)
}

pub fn is_figure(cell: &str) -> bool {
    number(cell).is_some() || score(cell).is_some() || ordinal(cell).is_some()
}

/// Points with what may follow them in one cell: "14*", "14 (W)", "12 (2nd)".
#[derive(Debug, PartialEq)]
pub struct Score {
    pub points: u32,
    pub place: Option<u32>,
    pub starred: bool,
}

pub fn score(text: &str) -> Option<Score> {
    let score = |points, place, starred| {
        whole(points).map(|points| Score {
            points,
            place,
            starred,
        })
    };
    if let Some(plain) = score(text, None, false) {
        return Some(plain);
    }
    if let Some((points, remark)) = text.strip_suffix(')').and_then(|rest| rest.split_once('(')) {
        let won = among(&plain(remark), "w win won winner");
        let place = ordinal(remark).or(won.then_some(1))?;
        return score(points, Some(place), false);
    }
    score(text.trim_matches(['*', '★', '🏆', '👑', ' ']), None, true)
}

/// "Ada 12", "Ada: 12" or "Ada (12)".
pub fn name_and_points(text: &str) -> Option<(&str, u32)> {
    let text = text.strip_suffix(')').unwrap_or(text);
    let (name, points) = text.rsplit_once([' ', ':', '(', '='])?;
    let name = name.trim_end_matches([' ', ':', '-', '–', '=']);
    Some((name, whole(points)?)).filter(|_| !name.is_empty())
}

/// A mark that stands for no figure. Some errors are among them: ask [`is_error`] first.
pub fn is_absent(text: &str) -> bool {
    const MARKS: &str = "x xx × ✗ ✘ ❌ a ab abs absent away out off na nan null none nil dnp dns np bye \
        didnotplay didntplay notthere nothere notpresent notplaying missed freilos spielfrei notplayed noshow satout sick ill excused fehlt abwesend nichtda krank ausente assente afwezig";
    if text.is_empty() || text.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let filler = |c: &char| "-–—−‒‐_./\\·•#()[]<>*'’ ".contains(*c);
    let word: String = plain(text).chars().filter(|c| !filler(c)).collect();
    text == UNCALCULATED || !text.starts_with("##") && (word.is_empty() || among(&word, MARKS))
}

/// What a spreadsheet shows for a formula that gave no value: "#N/A", "#REF!".
pub fn is_error(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|rest| {
        rest.starts_with("##")
            || rest.len() > 3 && rest.ends_with(['!', '?'])
            || among(&plain(rest), "n/a na nv n/v n/d n/b i/t н/д")
    })
}

/// What a program writes for a value that it lacks. That says nothing of who played.
pub fn is_missing(text: &str) -> bool {
    let is_name = text == "Nan" || text == "Na";
    text.len() < 5 && !is_name && among(&plain(text), "nan null none na n/a n.a. <na> #n/a")
}

pub fn is_ditto(text: &str) -> bool {
    text == DITTO
        || text.len() < 7
            && among(
                &text.to_ascii_lowercase(),
                "\" '' ” “ ditto ditto. do. idem",
            )
}

/// Yes or no, in a column that marks the winner.
pub fn win_mark(text: &str) -> Option<bool> {
    const YES: &str = "x y yes true t w win won winner * ★ ⭐ ✓ ✔ ✅ ☑ 🏆 👑 🥇 ja j wahr sieg sieger oui vrai si \
        sim verdadero tie tied draw shared";
    const NO: &str = "n no false f l loss lost lose loser nein falsch non faux falso ☐ ✗ ✘ ❌";
    let word = plain(text);
    let word = word.trim_end_matches(['.', '!']);
    match number(word) {
        Some(1.0) => Some(true),
        Some(0.0) => Some(false),
        _ if among(word, YES) => Some(true),
        _ => (word.is_empty() || among(word, NO) || is_absent(text)).then_some(false),
    }
}

pub fn is_draw(text: &str) -> bool {
    const WORDS: &str = "d tie tied draw drawn drew shared unentschieden remis";
    among(&plain(text), WORDS) || among(text, "½-½ ½–½ ½:½ 0.5-0.5 1/2-1/2")
}

/// Yes or no, in a column that marks guests.
pub fn guest_mark(text: &str) -> Option<bool> {
    match plain(text).as_str() {
        "guest" => Some(true),
        "member" | "regular" => Some(false),
        _ => win_mark(text),
    }
}

/// Stands where an opponent would, for a player who sat a round out.
pub fn is_bye(text: &str) -> bool {
    let word = plain(text.trim_matches(|c: char| !c.is_alphabetic()));
    among(&word, "bye freilos spielfrei exempt descansa riposo")
}

/// Stands where a name should: "TBD", "Player 3".
pub fn is_placeholder(name: &str) -> bool {
    const WORDS: &str = "player p spieler joueur jugador name tbd tba tbc unknown unbekannt anonymous \
        anonymousplayer anon nn someone somebody nobody dummy placeholder empty opponent xxx null undefined \
        automa bot cpu";
    let word = plain(name).replace(|c: char| !c.is_alphabetic(), "");
    let lettered = word.len() == 7 && plain(name).starts_with("player ");
    among(&word, WORDS) || lettered || is_missing(name) || name.chars().all(|c| "?-–— ".contains(c))
}

/// The 12 of "Game 12".
pub fn counter(label: &str) -> Option<u64> {
    label
        .trim_matches(|c: char| !c.is_ascii_digit())
        .parse()
        .ok()
}

/// The names in "Ada, Bo & Cy" or "Ada vs Bo".
pub fn listed(text: &str) -> Vec<String> {
    let joins = |word: &str| {
        among(&plain(word), "and und vs vs. v v. versus -") && word != "V" && word != "V."
    };
    let words: Vec<&str> = text.split(' ').collect();
    let before_name = |at: usize| {
        words
            .get(at + 1)
            .is_some_and(|next| number(next.trim_end_matches([',', ';'])).is_none())
    };
    let word = |at: usize| {
        if joins(words[at]) && before_name(at) {
            ","
        } else {
            words[at]
        }
    };
    let text = (0..words.len()).map(word).collect::<Vec<_>>().join(" ");
    let names = text.split([',', ';', '/', '&', '+', '|', '>', '、']);
    let names = names.map(|name| name.trim_matches([' ', '[', ']', '\'', '"']));
    names
        .filter(|name| !name.is_empty())
        .map(str::to_owned)
        .collect()
}

/// The points in "14-9", "14:9" or "14, 9, 7".
pub fn scores(text: &str) -> Option<Vec<u32>> {
    let text = plain(text).replace(" to ", "-");
    let parts = text
        .trim_matches(['(', ')', '[', ']', '\''])
        .split(['-', '–', '—', '−', ':', '/', ',', ';', '|', 'x']);
    let points: Vec<u32> = parts
        .map(|part| whole(part.trim()))
        .collect::<Option<_>>()?;
    (points.len() > 1).then_some(points)
}

/// Words that are neither a figure nor a mark.
pub fn is_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !is_figure(cell) && win_mark(cell).is_none()
}
