//! A share card's parts, and its plain text.

use astral_review::Curve;
use serde::Serialize;
use ts_rs::TS;

use crate::names::bidi_isolated;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "room.ts")]
pub struct ShareCard {
    /// The line above the title, such as the season.
    pub caption: String,
    pub title: String,
    pub subtitle: String,
    /// The title names a champion.
    pub is_champion: bool,
    /// Each a label and its value.
    pub figures: Vec<(String, String)>,
    pub lists: Vec<ShareCardList>,
    /// A game's review, as far as a picture has room for it.
    pub story: Vec<String>,
    pub curve: Option<Curve>,
    pub notes: Vec<String>,
    /// All of it as plain lines, which survive any chat's font.
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "room.ts")]
pub struct ShareCardList {
    pub heading: String,
    /// Two such lists fit abreast.
    pub narrow: bool,
    pub rows: Vec<ShareCardRow>,
    /// The table that it lists.
    #[serde(skip)]
    pub table: Option<astral_ledger::TableId>,
}

/// Any part but the name may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "room.ts")]
pub struct ShareCardRow {
    /// A rank, a place or a seat.
    pub mark: String,
    pub name: String,
    /// Small print under the name.
    pub detail: String,
    /// Small print beside the figure.
    pub aside: String,
    pub figure: String,
    pub first: bool,
    /// The qualification line.
    pub line_above: bool,
}

impl ShareCard {
    pub(super) fn with_text(mut self) -> Self {
        let head = [&self.caption, &self.title, &self.subtitle].map(String::clone);
        let figures = (self.figures.iter()).map(|(label, value)| format!("{label}: {value}"));
        let paragraphs = [head.to_vec(), figures.collect()]
            .into_iter()
            .chain(self.lists.iter().map(ShareCardList::lines))
            .chain([vec![self.story.join(" ")], self.notes.clone()])
            .map(|lines| joined(lines, "\n"));
        self.text = joined(paragraphs, "\n\n");
        self
    }
}

impl ShareCardList {
    pub(super) fn new(heading: &str, rows: impl IntoIterator<Item = ShareCardRow>) -> Self {
        Self {
            heading: heading.to_owned(),
            narrow: false,
            rows: rows.into_iter().collect(),
            table: None,
        }
    }

    pub(super) fn narrow(heading: &str, rows: impl IntoIterator<Item = ShareCardRow>) -> Self {
        Self {
            narrow: true,
            ..Self::new(heading, rows)
        }
    }

    fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.heading.clone()];
        for row in &self.rows {
            if row.line_above {
                lines.push("— qualification line —".to_owned());
            }
            let mark = match row.mark.parse::<u32>() {
                Ok(number) => format!("{number}."),
                Err(_) => row.mark.clone(),
            };
            let line = joined([mark, bidi_isolated(&row.name), row.figure.clone()], " ");
            lines.push(
                match joined([row.aside.clone(), row.detail.clone()], ", ") {
                    small if small.is_empty() => line,
                    small => format!("{line} ({small})"),
                },
            );
        }
        lines
    }
}

/// Leaves out the parts that are empty.
pub(super) fn joined(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(between)
}

pub(super) fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
