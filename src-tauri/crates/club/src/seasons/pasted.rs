//! The names in a list that was pasted from a chat, a mail or a spreadsheet.

use std::collections::BTreeSet;

use astral_notation::{fold_name, loose_name};
use lazy_regex::{regex, regex_captures, regex_is_match, regex_replace, regex_replace_all};

/// A heading is looked for in so many rows.
const HEADING_ROWS: usize = 6;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct PastedList {
    pub names: Vec<String>,
    /// The lines that gave no name, so that the host can see that none was lost.
    pub left_out: Vec<String>,
}

struct Line {
    text: String,
    /// It began with a number or a bullet.
    is_marked: bool,
    cells: Vec<String>,
}

/// With one kind of line end and of comma, and a line for each row or numbered entry.
fn in_lines(pasted: &str) -> String {
    let text = regex_replace_all!(r"[\u{FEFF}\u{200B}\u{200E}\u{200F}\u{2060}]", pasted, "");
    let text = regex_replace_all!(r"\r\n?|[\u{B}\u{C}\u{85}\u{2028}\u{2029}]", &text, "\n");
    let text = regex_replace_all!(r"[，、،]| / ", &text, ", ");
    // A spreadsheet quotes a cell that has a line break. That starts no new row.
    let joined = |cell: &str| cell.replace('\n', " ");
    let text = regex_replace_all!(r#"[,;\t]"(?:[^"]|"")*"\B"#, &text, |it| joined(it));
    let text = regex_replace_all!(r#"(?m)^"(?:[^"]|"")*"[,;\t]"#, &text, |it| joined(it));
    match regex_is_match!(r"(?m)^ *1[.)] .* 2[.)] ", &text) {
        true => regex_replace_all!(r" (\d{1,3}[.)] )", &text, "\n$1").into_owned(),
        false => text.into_owned(),
    }
}

pub fn read_list(pasted: &str) -> PastedList {
    let text = in_lines(pasted);
    let has_words = |line: &&str| line.chars().any(char::is_alphanumeric);
    let all: Vec<&str> = text.lines().collect();
    let paragraphs = all.split(|line| !has_words(line));
    let paragraphs = Vec::from_iter(paragraphs.filter(|it| !it.is_empty()));
    let lines = paragraphs.concat();
    // A greeting or a title stands apart from the list, and does not read like a name.
    let is_aside = |text: &str| {
        let ends = [paragraphs.first(), paragraphs.last()]
            .into_iter()
            .flatten();
        let mut asides = ends.filter(|it| 2 * it.len() < lines.len() && it.len() <= 2);
        let is_list = regex_is_match!(r"[^\s,;][,;\t|]\s*[^\s,;]", text) && !text.ends_with('!');
        !is_list && is_sentence(text) && asides.any(|it| it.iter().any(|it| tidied(it) == text))
    };
    let separator = separator(&lines);
    let mut rows: Vec<Line> = lines.iter().map(|it| Line::of(it, separator)).collect();

    let mut list = PastedList::default();
    let mut top = rows.iter().take(HEADING_ROWS).enumerate();
    let heading = top.find_map(|(at, line)| Some((at, NameColumns::headed(line)?)));
    let mut columns = None;
    if let Some((at, headed)) = heading {
        columns = Some(headed).filter(|_| rows[at].width() > 1);
        list.left_out.extend(rows.drain(..=at).map(|it| it.text));
    }
    // In a numbered list, the other lines are the message around it.
    let marked = rows.iter().filter(|it| it.is_marked).count();
    let is_numbered = marked > 1 && 2 * marked >= rows.len();
    let is_entry = |line: &Line| {
        let is_title = regex_is_match!(r"^\s*#\s|(?:[:：]|\s.*\s.*[!?])[\s*_,;]*$", &line.text);
        line.is_marked || !(is_numbered || is_title || is_aside(&line.text))
    };
    let entries: Vec<&Line> = rows.iter().filter(|it| is_entry(it)).collect();
    let columns = columns.or_else(|| NameColumns::guessed(&entries, separator));
    // A table's title and footer fill one cell, where every player fills more.
    let is_wide = 2 * entries.iter().filter(|it| it.width() > 1).count() > entries.len();
    for line in &rows {
        let names = match &columns {
            _ if !is_entry(line) => Vec::new(),
            Some(_) if is_wide && line.width() == 1 && is_sentence(&line.text) => Vec::new(),
            Some(columns) => Vec::from_iter(columns.name(line)),
            None => line.listed_names(),
        };
        list.left_out
            .extend(names.is_empty().then(|| line.text.clone()));
        list.names.extend(names);
    }
    if let Some((columns, first)) = columns.zip(entries.iter().find(|it| it.width() > 1)) {
        let is_read = |at: &usize| columns.parts.contains(at) || columns.nickname == Some(*at);
        let others = (0..first.cells.len()).filter(|at| !is_read(at));
        let others = others.filter_map(|at| first.name_at(at));
        list.left_out
            .extend(others.map(|it| format!("the column with “{it}”")));
    }
    list
}

fn tidied(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

fn is_sentence(text: &str) -> bool {
    text.split(' ').count() > 4
        || regex_is_match!(
            r"\d{4}|(?i)\b(?:list|open|cup|tournament|players|thanks)\b",
            text
        )
}

fn separator(lines: &[&str]) -> u8 {
    let parts = |line: &str, mark: u8| {
        let parts = line.split(char::from(mark));
        parts.filter(|it| !it.trim().is_empty()).count()
    };
    let is_used = |&mark: &u8| {
        let using = lines.iter().filter(|it| parts(it, mark) > 1).count();
        using > 0 && 2 * using >= lines.len()
    };
    [b'\t', b';', b'|']
        .into_iter()
        .find(is_used)
        .unwrap_or(b',')
}

impl Line {
    fn of(text: &str, separator: u8) -> Self {
        let marker = regex!(r"^ *(?:[#(]?\d{1,3}(?:[.):]| *[-–] )|#?\d{1,3} |[-–—*+] |[•·◦▪●‣]) *");
        let unmarked = marker.replace(text, "");
        // `Players: Ada, Bo`
        let unlabelled = regex_replace!(r"^[^,;\t:]+:\s+([^,]+,)", &unmarked, "$1");
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(separator)
            .from_reader(unlabelled.as_bytes());
        let cells = reader.records().next().and_then(Result::ok);
        Self {
            text: tidied(text),
            is_marked: unmarked.len() < text.len(),
            cells: cells.iter().flatten().map(str::to_owned).collect(),
        }
    }

    fn width(&self) -> usize {
        self.cells.iter().filter(|it| !it.trim().is_empty()).count()
    }

    fn name_at(&self, column: usize) -> Option<String> {
        name_in(self.cells.get(column)?)
    }

    /// Every cell is somebody: `Ada, Bo and Cy`.
    fn listed_names(&self) -> Vec<String> {
        let mut names: Vec<String> = Vec::new();
        let parts = (self.cells.iter()).flat_map(|it| regex!(r"(?:^|\s)(?:and|&)\s").split(it));
        for name in parts.filter_map(name_in) {
            match names.last_mut() {
                Some(last) if regex_is_match!(r"^(?:[JS]r\.?|II|III|IV)$", &name) => {
                    *last += &format!(", {name}");
                }
                _ => names.push(name),
            }
        }
        names
    }
}

/// Where a table has its names.
struct NameColumns {
    /// The parts of a name, in the order in which they are joined.
    parts: Vec<usize>,
    joint: &'static str,
    nickname: Option<usize>,
}

impl NameColumns {
    fn headed(line: &Line) -> Option<Self> {
        let words = |cell: &String| loose_name(&regex_replace_all!(r"\(.*\)|[:?]", cell, ""));
        let headings: Vec<String> = line.cells.iter().map(words).collect();
        let find =
            |pattern: &lazy_regex::Regex| headings.iter().position(|it| pattern.is_match(it));
        let whole = find(regex!(
            r"^(?:(?:whatisyour|your|full|players?|participants?|attendee|display)*names?|players?|participants?|attendees?|entrants?|spieler|teilnehmer|nom|nombre|nome|naam)$"
        ));
        let first = find(regex!(
            r"^(?:first(?:name)?|givenname|forename|vorname|prenom|voornaam)$"
        ));
        let last = find(regex!(
            r"^(?:last(?:name)?|surname|familyname|nachname|apellidos?|cognome|achternaam)$"
        ));
        let parts = match (first, whole, last) {
            (Some(first), _, Some(last)) | (Some(first), Some(last), None) => vec![first, last],
            (None, Some(first), Some(last)) => vec![first, last],
            _ => vec![whole.or(first).or(last)?],
        };
        Some(Self {
            parts,
            joint: " ",
            nickname: find(regex!(r"^nick(?:name)?$")),
        })
    }

    /// None if the lines are no table with a player in each row.
    fn guessed(lines: &[&Line], separator: u8) -> Option<Self> {
        let wide: Vec<&Line> = lines.iter().copied().filter(|it| it.width() > 1).collect();
        if wide.len() < 2 || 2 * wide.len() <= lines.len() {
            return None;
        }
        let width = wide.iter().map(|it| it.cells.len()).max()?;
        let names_at = |column| Vec::from_iter(wide.iter().filter_map(|it| it.name_at(column)));
        let worded: Vec<usize> = (0..width)
            .filter(|&column| 2 * names_at(column).len() > wide.len())
            .collect();
        let is_only_words = wide
            .iter()
            .all(|line| line.cells.iter().filter_map(|it| name_in(it)).count() == line.width());
        let is_prose = separator == b',' && wide.iter().all(|it| it.text.contains(", "));
        let is_in_pairs = wide
            .iter()
            .all(|it| it.width() == 2 && !it.text.ends_with(','));
        if is_prose && is_only_words && !is_in_pairs {
            return None;
        }
        let repeats = |column| 2 * BTreeSet::from_iter(names_at(column)).len() <= wide.len();
        let is_whole = |column| {
            let names = names_at(column);
            2 * names.iter().filter(|it| it.contains(' ')).count() > names.len()
        };
        let mut varied = worded.iter().copied().filter(|&column| !repeats(column));
        let first = varied.next().or(worded.first().copied())?;
        let second = varied.next();
        // Two whole names to a line.
        if is_prose && is_only_words && is_whole(first) && second.is_some_and(is_whole) {
            return None;
        }
        let second = second.filter(|&it| it == first + 1 && !is_whole(first) && !is_whole(it));
        Some(Self {
            parts: [first].into_iter().chain(second).collect(),
            // `Lovelace, Ada` stays as it was written.
            joint: if is_prose { ", " } else { " " },
            nickname: None,
        })
    }

    fn name(&self, line: &Line) -> Option<String> {
        // A heading comes again on each printed page.
        if line.width() > 1 && Self::headed(line).is_some_and(|it| it.parts == self.parts) {
            return None;
        }
        let parts = Vec::from_iter(self.parts.iter().filter_map(|&it| line.name_at(it)));
        let name = Some(parts.join(self.joint)).filter(|it| !it.is_empty())?;
        Some(match self.nickname.and_then(|it| line.name_at(it)) {
            Some(nickname) => format!("{name} ({nickname})"),
            None => name,
        })
    }
}

/// A cell without the address, number, remark or ornament that came with the name.
fn name_in(cell: &str) -> Option<String> {
    let cell = regex_replace_all!(
        r"(?x) [<(\[]?(?:mailto:)?[^\s<(\[]+@\S+\.\S+ | https?://\S+ | \(?\+?\d[\d\s()./:-]{6,}\d\)?
        | \(\d{3,}\) | \[[xX\ ]?\] | \s[-–—]\s.*$ | (?i:\((?:not\ |un)?paid\))",
        cell,
        " "
    );
    let (_, bare) = regex_captures!(
        r"([\p{L}\p{N}](?s:.*[\p{L}\p{N}\p{Mc}\p{Mn}.)--\u{FE0F}])?)",
        &cell
    )?;
    let mut name = tidied(bare);
    // A full stop ends the sentence, unless it ends an initial or Jr.
    if regex_is_match!(r"\p{L}{2}\.$", &name) && !regex_is_match!(r"\b[JS]r\.$", &name) {
        name.pop();
    }
    let is_remark = regex_is_match!(
        r"^(?:yes|true|false|(?:not |un)?paid|confirmed|n/a|tb[acd]|bye|total\b.*|sep=?)$",
        &fold_name(&name)
    );
    (name.contains(char::is_alphabetic) && !is_remark).then_some(name)
}
