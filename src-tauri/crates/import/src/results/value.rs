//! What people write in a cell for a number, a place, a win or an absence.

use lazy_regex::{regex, regex_captures, regex_is_match, regex_replace_all};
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
    let text = plain(text).replace(',', ".").replace('−', "-");
    let figure = regex!(r"^'*([-+.\de]*\d)[. ]*(?:pt?s?|points?|pkt|punkte|vp)?[. ]*$");
    figure.captures(&text)?[1].parse().ok()
}

pub fn whole(text: &str) -> Option<u32> {
    let counts = |n: &f64| n.fract() == 0.0 && (0.0..=MAX_FIGURE).contains(n);
    number(text).filter(counts).map(|n| n as u32)
}

/// A place that cannot be taken for points: "2nd", "T2", "=2", "second".
pub fn ordinal(text: &str) -> Option<u32> {
    const WORDS: &str = "first winner gold 🥇 erster, second runner-up silver 🥈 zweiter, third bronze 🥉 dritter, \
        fourth vierter, fifth, sixth, seventh, eighth";
    let text = plain(&text.replace(['º', 'ª'], "°"));
    let marks = regex!("joint|equal|shared|place|platz|tied?|eme|st|nd|rd|th|er|re|[te=#°位]");
    let bare = marks.replace_all(&text, " ");
    let named = || (1..).zip(WORDS.split(", ")).find(|it| among(&text, it.1));
    match bare.trim_matches([' ', '.', '-', '(', ')']).parse() {
        Ok(place) => Some(place).filter(|_| bare != text && !text.starts_with('-')),
        Err(_) => named().map(|(place, _)| place),
    }
}

/// A place, counted in halves: two who share second place may be written 2.5.
pub fn half_places(text: &str) -> Option<u32> {
    let halves = number(text).or_else(|| ordinal(text).map(f64::from))? * 2.0;
    (halves.fract() == 0.0 && (0.0..=2.0 * MAX_FIGURE).contains(&halves)).then_some(halves as u32)
}

pub fn is_figure(cell: &str) -> bool {
    number(cell).is_some() || score(cell).is_some() || ordinal(cell).is_some()
}

/// Points with what may follow them in one cell: a place, as in "14 (W)" or "12 (2nd)", or a star.
pub fn score(text: &str) -> Option<(u32, Option<u32>, bool)> {
    if let Some((points, remark)) = text.strip_suffix(')').and_then(|rest| rest.split_once('(')) {
        let won = among(&plain(remark), "w win won").then_some(1);
        return Some((whole(points)?, Some(ordinal(remark).or(won)?), false));
    }
    let points = text.trim_matches(['*', '★', '🏆', '👑', ' ']);
    Some((whole(points)?, None, points != text))
}

/// "Ada 12", "Ada: 12" or "Ada (12)".
pub fn name_and_points(text: &str) -> Option<(&str, u32)> {
    let (_, name, points) = regex_captures!(r"^(.+?)[ :–=-]*[ :(=]([^ :(=)]+)\)?$", text)?;
    Some((name, whole(points)?))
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
    regex_is_match!(r"(?i)^#(##|.{3,}[!?]$|(n/?[av]|n/[db]|i/t|н/д)$)", text)
}

/// What a program writes for a value that it lacks. That says nothing of who played.
pub fn is_missing(text: &str) -> bool {
    let may_be = text.len() < 5 && text != "Nan" && text != "Na";
    may_be && regex_is_match!(r"(?i)^(nan|null|none|na|#?n/a|n\.a\.|<na>)$", text)
}

pub fn is_ditto(text: &str) -> bool {
    let marks = regex!(r#"(?i)^(["”“]|''|ditto\.?|do\.|idem)$"#);
    text == DITTO || text.len() < 7 && marks.is_match(text)
}

/// Neither blank nor "as above".
pub fn is_written(cell: &str) -> bool {
    !cell.is_empty() && !is_ditto(cell)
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
    among(&plain(text), WORDS) || among(text, "½ 0.5 0,5 ½-½ ½–½ ½:½ 0.5-0.5 1/2-1/2")
}

/// Won or lost, where points or a place would be. A draw is a shared win.
pub fn won_or_lost(text: &str) -> Option<bool> {
    let word = plain(text);
    let won = among(&word, "w win won draw");
    (won || among(&word, "l loss lost")).then_some(won)
}

/// Yes or no, in a column that marks guests.
pub fn guest_mark(text: &str) -> Option<bool> {
    let word = plain(text);
    win_mark(text).or(among(&word, "guest member regular").then_some(word == "guest"))
}

/// Stands where an opponent would, for a player who sat a round out.
pub fn is_bye(text: &str) -> bool {
    let word = plain(text.trim_matches(|c: char| !c.is_alphabetic()));
    among(&word, "bye freilos spielfrei exempt descansa riposo")
}

/// The 12 of "Game 12".
pub fn counter(label: &str) -> Option<u64> {
    let digits = label.trim_matches(|c: char| !c.is_ascii_digit());
    digits.parse().ok()
}

/// The names in "Ada, Bo & Cy" or "Ada vs Bo". The dash of "Ada - 12" parts nothing.
pub fn listed(text: &str) -> Vec<String> {
    let text = regex_replace_all!(r" (?:(?i:and|und|vs\.?|versus)|v\.?|-) (\D)", text, ",$1");
    let names = text.split([',', ';', '/', '&', '+', '|', '>', '、']);
    let names = names.map(|name| name.trim_matches([' ', '[', ']', '\'', '"']).to_owned());
    names.filter(|name| !name.is_empty()).collect()
}

/// The points in "14-9", "14:9" or "14, 9, 7".
pub fn scores(text: &str) -> Option<Vec<u32>> {
    let text = plain(text.trim_matches(['(', ')', '[', ']', '\'']));
    let parts = regex!(" *([-–—−:/,;|x]| to ) *").split(&text);
    let points: Vec<u32> = parts.map(whole).collect::<Option<_>>()?;
    (points.len() > 1).then_some(points)
}

/// The names and points in "Ada 14, Bo 9" or "Ada14+Bo9".
pub fn named_scores(text: &str) -> Option<Vec<(String, u32)>> {
    let split = |part: &String| {
        let (_, name, points) = regex_captures!(r"^(.*\pL\.?)[ :(=–-]*(\d+)\)?$", part)?;
        Some((name.to_owned(), whole(points)?))
    };
    let all: Vec<_> = listed(text).iter().map(split).collect::<Option<_>>()?;
    (all.len() > 1).then_some(all)
}

/// Words that are neither a figure nor a mark.
pub fn is_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !is_figure(cell) && win_mark(cell).is_none()
}
