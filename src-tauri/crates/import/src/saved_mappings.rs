//! What the user said about earlier files, remembered for the next one like them.

use astral_export::Result;
use astral_ledger::{Ledger, PlayerId};
use astral_notation::fold_name;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::grid::GridRow;
use crate::results::{Earlier, FileReading, LineChoice, Options, RowUse, Shape};
use crate::undo::past_imports;

/// What one import saved, or all that are not undone, the newest first.
#[derive(Default, Serialize, Deserialize)]
pub struct SavedMappings {
    pub files: Vec<SavedMapping>,
    /// Misspelt names, and who they were.
    pub names: Vec<(String, PlayerId)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedMapping {
    file: String,
    sheets: Vec<String>,
    /// The cells of the row of headings.
    headings: Vec<String>,
    /// The keys of the columns in all its tables.
    #[serde(default)]
    columns: Option<Vec<String>>,
    said: Options,
    /// Lines move as a file grows, so they are known by their cells. True means left out.
    lines: Vec<(Vec<String>, bool)>,
}

fn setting(import: &str) -> String {
    format!("imports.{import}.lessons")
}

fn rows(reading: &FileReading) -> impl Iterator<Item = (&Option<String>, &GridRow)> + Clone {
    let grids = reading.grids.iter();
    grids.flat_map(|grid| grid.rows.iter().map(move |row| (&grid.sheet, row)))
}

impl SavedMappings {
    pub fn load(ledger: &Ledger) -> Result<Self> {
        let mut all = Self::default();
        for import in past_imports(ledger)? {
            let own: Self = ledger.setting(&setting(&import.id))?.unwrap_or_default();
            all.files.extend(own.files);
            all.names.extend(own.names);
        }
        Ok(all)
    }

    pub fn keep(&self, ledger: &Ledger, import: &str) -> Result<()> {
        if self.files.len() + self.names.len() > 0 {
            ledger.save_setting(&setting(import), self)?;
        }
        Ok(())
    }

    /// What was last said about a file with these headings.
    pub fn recall(&self, file: &str, reading: &FileReading) -> Option<(Options, Earlier<'_>)> {
        self.files.iter().find_map(|mapping| {
            let earlier = Earlier {
                columns: mapping.columns.as_deref(),
                sheets: &mapping.sheets,
            };
            Some((mapping.applied_to(file, reading)?, earlier))
        })
    }
}

impl SavedMapping {
    /// The night, the year and the game change from file to file, and are not kept.
    pub fn of(file: &str, said: &Options, reading: &FileReading) -> Option<Self> {
        let chosen = |choice: &LineChoice| {
            let (_, row) = rows(reading).find(|(sheet, row)| {
                row.line == choice.line && (choice.sheet.is_none() || choice.sheet == **sheet)
            })?;
            Some((row.shortened(), choice.skip))
        };
        let mut shown = reading.tables.iter().flat_map(|table| &table.rows);
        let headings = shown.find(|row| row.used == RowUse::Headings);
        let columns = reading.tables.iter().flat_map(|table| &table.columns);
        // Of two words on one line, the later counts.
        let lines = said.lines.iter().rev().unique_by(|it| (&it.sheet, it.line));
        let mapping = Self {
            file: file.to_owned(),
            sheets: reading.sheets.clone(),
            headings: headings.map(|row| row.cells.clone()).unwrap_or_default(),
            columns: Some(columns.map(|it| it.key.clone()).unique().collect()),
            lines: lines.filter_map(chosen).collect(),
            said: Options {
                date: None,
                year: None,
                kind: said.kind.clone().filter(|_| said.plays.is_some()),
                lines: Vec::new(),
                ..said.clone()
            },
        };
        (mapping.said != Options::default() || !mapping.lines.is_empty()).then_some(mapping)
    }

    fn applied_to(&self, file: &str, reading: &FileReading) -> Option<Options> {
        // What was accepted then holds only for the columns and sheets that were there.
        let mut said = Options {
            accepted: Vec::new(),
            ..self.said.clone()
        };
        // Only the file's name can tell, where the headings show only once the mapping is applied.
        let is_hidden = self.headings.is_empty()
            || said.separator.is_some()
            || said.layout == Some(Shape::ColumnPerGame)
            || said.encoding.is_some()
            || said.plays.is_some()
            || said.sheet.is_some();
        let mut shown = reading.tables.iter().flat_map(|table| &table.rows);
        match shown.find(|row| self.has_headings(&row.cells)) {
            Some(row) if said.layout != Some(Shape::ColumnPerGame) => {
                said.headings = said.headings.map(|_| row.line)
            }
            _ if is_hidden
                && file == self.file
                && (said.encoding.is_none() || !self.headings.concat().is_ascii()) => {}
            _ => return None,
        }
        said.sheet = said.sheet.filter(|_| reading.sheets == self.sheets);
        said.encoding = said.encoding.filter(|_| {
            reading
                .encoding
                .is_some_and(|name| !name.starts_with("UTF"))
        });
        let mut chosen = self
            .lines
            .iter()
            .map(|(cells, skip)| (cells, *skip))
            .into_group_map();
        let last_first = rows(reading)
            .filter(|_| !self.lines.is_empty())
            .collect_vec()
            .into_iter()
            .rev();
        // Of equal rows only the later were meant, since the first is the game that they repeat.
        for (sheet, row) in last_first {
            let skip = chosen.get_mut(&row.shortened()).and_then(Vec::pop);
            said.lines.extend(skip.map(|skip| LineChoice {
                file: None,
                sheet: sheet.clone(),
                line: row.line,
                skip,
            }));
        }
        Some(said)
    }

    /// Columns may come and go, unless the mapping knows some by their letters.
    fn has_headings(&self, cells: &[String]) -> bool {
        let find = |cells: &[String], text: &str| {
            cells.iter().any(|cell| fold_name(cell) == fold_name(text))
        };
        let columns = self.said.columns.iter().map(|(key, _)| key);
        let mut keys = columns.chain(self.said.seats.iter().map(|(key, _)| key));
        let words = self
            .headings
            .iter()
            .enumerate()
            .filter(|(_, text)| text.contains(char::is_alphabetic));
        let in_place = words
            .clone()
            .all(|(at, text)| find(cells.get(at..=at).unwrap_or_default(), text));
        let found = words.clone().filter(|(_, text)| find(cells, text)).count();
        cells == self.headings
            || found > 1
                && (in_place || found * 4 >= words.count() * 3 && keys.all(|key| find(cells, key)))
    }
}
