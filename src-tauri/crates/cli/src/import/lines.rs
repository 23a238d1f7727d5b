//! The lines that `--skip` and `--keep` name: `7,12`, `March:7`, `spring.csv:7` or `club.xlsx:March:7`.

use std::path::PathBuf;

use astral_import::ImportReport;
use astral_import::results::LineChoice;

#[derive(Clone)]
pub struct Lines {
    /// Empty for every file and sheet.
    place: String,
    numbers: Vec<usize>,
}

impl Lines {
    pub fn read(text: &str) -> Result<Self, &'static str> {
        let (place, numbers) = text.rsplit_once(':').unwrap_or(("", text));
        let numbers: Result<_, _> = numbers.split(',').map(str::parse).collect();
        Ok(Self {
            place: place.to_owned(),
            numbers: numbers.or(Err("expected line numbers, as in 7,12 or March:7"))?,
        })
    }

    /// `paths` are the import's files, as they were typed.
    pub fn choices(&self, paths: &[PathBuf], skip: bool) -> Vec<LineChoice> {
        let within =
            |(at, path): (usize, &PathBuf)| match self.place.strip_prefix(path.to_str()?)? {
                "" => Some((Some(at), "")),
                rest => Some((Some(at), rest.strip_prefix(':')?)),
            };
        let found = paths.iter().enumerate().find_map(within);
        let (file, sheet) = found.unwrap_or((None, &self.place));
        let choice = |&line: &usize| LineChoice {
            file,
            sheet: (!sheet.is_empty()).then(|| sheet.to_owned()),
            line,
            skip,
        };
        self.numbers.iter().map(choice).collect()
    }
}

/// With its file and its sheet where there are several, since a bare number is a line of each.
pub fn written(choice: &LineChoice, report: &ImportReport, paths: &[PathBuf]) -> String {
    let path = choice.file.filter(|_| paths.len() > 1);
    let path = path.map(|at| paths[at].display().to_string());
    let has_sheets = report.files.iter().any(|file| file.sheets.len() > 1);
    let sheet = choice.sheet.clone().filter(|_| has_sheets);
    let parts = path.into_iter().chain(sheet);
    Vec::from_iter(parts.chain([choice.line.to_string()])).join(":")
}

/// A sheet that one of `choices` names, and that no file has.
pub fn missing_sheet<'a>(choices: &'a [LineChoice], report: &ImportReport) -> Option<&'a String> {
    let mut named = choices.iter().filter_map(|choice| choice.sheet.as_ref());
    named.find(|sheet| !report.files.iter().any(|file| file.sheets.contains(sheet)))
}
