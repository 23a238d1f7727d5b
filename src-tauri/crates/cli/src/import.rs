mod asking;
mod lines;
mod report;

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use astral_export::{FileError, write_file};
use astral_import::results::{
    ColumnRole, DateOrder, Meaning, Numbers, Options, Proposed, Shape, kind_named,
};
use astral_import::{
    Changed, Import, ImportOptions, NameChoice, OpenedFile, is_json_export, redo, undo,
};
use astral_ledger::Ledger;
use astral_notation::counted;
use chrono::NaiveDate;

use crate::files::{existing, word};
use crate::{CommandResult, merge, output};
use lines::Lines;
use report::{missing_columns, refusal, summary, warnings};

/// Record results in CSV, TSV, xlsx or ods, finished score sheets, or a JSON export, ours or BG Stats'
///
/// All the files are stored, or none. Games that the ledger has already are not added again.
/// What needs a guess is asked about. A script gets status 1, the proposal and the flags that answer it.
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", required_unless_present_any = ["undo", "redo"])]
    files: Vec<PathBuf>,
    /// The season that the games count in. It is made if it is missing
    #[arg(long, value_name = "NAME")]
    season: Option<String>,
    /// Accept the proposal. A contradiction, or a doubt with no likelier answer, still stops the import
    #[arg(long, short)]
    yes: bool,
    /// The night of games that have no date, as in 2026-03-05
    #[arg(long)]
    date: Option<NaiveDate>,
    /// The order of day, month and year in dates such as 03/05/2026
    #[arg(long, value_name = "dmy|mdy|ymd", value_parser = word::<DateOrder>)]
    dates: Option<DateOrder>,
    /// The year of dates that have none
    #[arg(long)]
    year: Option<u32>,
    /// What the numbers under the players' names are
    #[arg(long, value_name = "points|places|running", value_parser = word::<Numbers>)]
    numbers: Option<Numbers>,
    /// The game that the results are of, if not Astral Assembly
    #[arg(long, value_name = "GAME", value_parser = game)]
    game: Option<String>,
    /// Read only this sheet of a workbook
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// What a column holds, by its heading or letter, as in "Beers=ignore" or "D=points"
    #[arg(long = "column", value_name = "COLUMN=ROLE", value_parser = column)]
    columns: Vec<(String, ColumnRole)>,
    /// Which of a row's players a column is about, as in "HS=1"
    #[arg(long = "seat", value_name = "COLUMN=NUMBER", value_parser = seat)]
    seats: Vec<(String, u32)>,
    /// What a word in the cells means, as in "igen=win": win, loss, draw or absent
    #[arg(long = "word", value_name = "WORD=MEANING", value_parser = meaning)]
    words: Vec<(String, Meaning)>,
    /// The line that holds the headings, or 0 if none does
    #[arg(long, value_name = "ROW")]
    headings: Option<usize>,
    /// row-per-player, column-per-player, names-and-scores or column-per-game
    #[arg(long, value_parser = word::<Shape>)]
    layout: Option<Shape>,
    /// Lines to leave out, as in 7,12. For one sheet or file of several, March:7 or spring.csv:7
    #[arg(long, value_name = "ROW", value_parser = Lines::read)]
    skip: Vec<Lines>,
    /// Lines to read as results, though they look like totals, remarks or repeats
    #[arg(long, value_name = "ROW", value_parser = Lines::read)]
    keep: Vec<Lines>,
    /// The encoding of a text file, as in windows-1254, macintosh or cp850
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// The character between a text file's cells, or "tab"
    #[arg(long, value_name = "CHARACTER", value_parser = separator)]
    separator: Option<char>,
    /// Whether a game that both of its players reported counts only once
    #[arg(long, value_name = "true|false")]
    once: Option<bool>,
    /// In a log of several games, such as BG Stats', the title of the one to take
    #[arg(long, value_name = "TITLE")]
    plays: Option<String>,
    /// Read the files by a saved mapping. Other flags win over it
    #[arg(long, value_name = "FILE")]
    mapping: Option<PathBuf>,
    /// Save how the file was read, to edit or to give to --mapping
    #[arg(long, value_name = "FILE")]
    save_mapping: Option<PathBuf>,
    /// Leave aside what was said about earlier files and their names
    #[arg(long)]
    afresh: bool,
    /// Who a name in the files is, as in "Jurgn=Jürgen". "Zoe=Zoe" keeps her apart from Zoë
    #[arg(long = "player", value_name = "WRITTEN=PLAYER", value_parser = player)]
    names: Vec<NameChoice>,
    /// What to do with a game that looks like a stored one with another result or date
    #[arg(long, value_name = "ask|add|replace|skip", default_value = "ask", value_parser = word::<Changed>)]
    changed: Changed,
    /// Show what would be stored, and store nothing
    #[arg(long)]
    dry_run: bool,
    /// Take back the last import
    #[arg(long, conflicts_with_all = ["files", "dry_run"])]
    undo: bool,
    /// Put back the last import that was undone
    #[arg(long, conflicts_with_all = ["files", "dry_run", "undo"])]
    redo: bool,
}

fn game(text: &str) -> Result<String, &'static str> {
    let kind = kind_named(text).ok_or("expected astral-assembly or astraios-starlight. To take plays by another title, use --plays")?;
    Ok(kind.word.to_owned())
}

fn column(text: &str) -> Result<(String, ColumnRole), String> {
    let (column, role) = text.rsplit_once('=').ok_or("expected COLUMN=ROLE")?;
    Ok((column.to_owned(), word(role)?))
}

fn meaning(text: &str) -> Result<(String, Meaning), String> {
    let (written, meaning) = text.rsplit_once('=').ok_or("expected WORD=MEANING")?;
    Ok((written.to_owned(), word(meaning)?))
}

fn seat(text: &str) -> Result<(String, u32), &'static str> {
    let (column, seat) = text.rsplit_once('=').unwrap_or_default();
    let seat = seat.parse().ok().filter(|seat| *seat > 0);
    Ok((
        column.to_owned(),
        seat.ok_or("expected COLUMN=NUMBER, from 1")?,
    ))
}

fn separator(text: &str) -> Result<char, &'static str> {
    let character = text.replace("tab", "\t").replace("\\t", "\t").parse().ok();
    character
        .filter(char::is_ascii)
        .ok_or("expected one character, such as ; or |, or tab")
}

fn saved_mapping(path: &Path) -> Result<Options, FileError> {
    let text = std::fs::read_to_string(path).map_err(|cause| FileError::about(path, cause))?;
    let mapping = serde_json::from_str(text.trim_start_matches('\u{feff}'));
    mapping.map_err(|cause| {
        FileError::about(
            path,
            format!("this is not a mapping as --save-mapping writes it: {cause}"),
        )
    })
}

fn player(text: &str) -> Result<NameChoice, &'static str> {
    let (written, means) = text
        .split_once('=')
        .filter(|(_, means)| !means.trim().is_empty())
        .ok_or("expected WRITTEN=PLAYER")?;
    Ok(NameChoice {
        written: written.to_owned(),
        means: means.to_owned(),
    })
}

impl Args {
    pub fn run(self, path: &Path) -> CommandResult {
        if self.undo || self.redo {
            let (verb, past) = match self.undo {
                true => ("Undid", undo(&existing(path)?, None)?),
                false => ("Put back", redo(&existing(path)?, None)?),
            };
            let (games, files) = (counted(past.games, "game"), past.files.join(", "));
            let way_back = self
                .undo
                .then(|| "`astral import --redo` puts it back.".to_owned());
            let lines = [
                vec![format!("{verb} the import of {games} from {files}.")],
                past.changes,
                Vec::from_iter(way_back),
            ];
            output::print(&lines.concat().join("\n"))?;
            return Ok(ExitCode::SUCCESS);
        }
        if let [file] = &self.files[..]
            && is_json_export(file)
        {
            if self.season.is_some() {
                return Err("A JSON export brings its own seasons. Leave out --season.".into());
            }
            return merge::run(path, file, self.dry_run);
        }
        let skipped = self.skip.iter().map(|it| it.choices(&self.files, true));
        let kept = self.keep.iter().map(|it| it.choices(&self.files, false));
        let chosen = Vec::from_iter(skipped.chain(kept).flatten());
        let mut accepts_by_flags = self.mapping.is_none();
        let accepted = match self.mapping {
            Some(_) => vec![Proposed::Columns, Proposed::Rows],
            None if self.layout.is_some() || !self.columns.is_empty() => vec![Proposed::Columns],
            None => Vec::new(),
        };
        let said = Options {
            accepted,
            words: self.words,
            encoding: self.encoding,
            separator: self.separator,
            sheet: self.sheet,
            headings: self.headings,
            lines: chosen.clone(),
            layout: self.layout,
            columns: self.columns,
            seats: self.seats,
            dates: self.dates,
            date: self.date,
            year: self.year,
            numbers: self.numbers,
            once: self.once,
            kind: self.game,
            plays: self.plays,
        };
        let said = said.over(
            self.mapping
                .as_deref()
                .map(saved_mapping)
                .transpose()?
                .unwrap_or_default(),
        );
        let mut options = ImportOptions {
            read: said,
            season: self.season,
            names: self.names,
            changed: self.changed,
            changed_games: Vec::new(),
            afresh: self.afresh,
            yes: self.yes,
        };
        // A new ledger is made only for files that can be stored.
        let is_new = !path.exists();
        let mut ledger = if is_new {
            Ledger::in_memory()?
        } else {
            Ledger::open(path)?
        };
        let files: Vec<_> = self.files.iter().map(|it| OpenedFile::at(it)).collect();
        let asks = !self.dry_run && !self.yes && asking::is_at_terminal();
        let (import, outlook) = loop {
            let import = Import::of(&ledger, &files, options.clone())?;
            let outlook = import.outlook(&ledger)?;
            // A misspelt `--column Beer=ignore` must not accept Beers as a player.
            if std::mem::take(&mut accepts_by_flags)
                && (options.read.columns.iter()).any(|it| missing_columns(&outlook).contains(&it.0))
            {
                options.read.accepted.clear();
                continue;
            }
            let season = outlook.season_so_far.clone();
            let season = season.filter(|_| {
                options.season.is_none() && outlook.problems.is_empty() && outlook.added > 0
            });
            match season {
                Some(name) if self.yes || asks && asking::joins_season(&name)? => {
                    options.season = Some(name)
                }
                None if asks && asking::answer(&outlook, &mut options)? => {}
                _ => break (import, outlook),
            }
        };
        let report = if !outlook.problems.is_empty() {
            outlook
        } else if let Some(name) = lines::missing_sheet(&chosen, &outlook) {
            return Err(format!("Nothing was imported. There is no sheet or file {name}.").into());
        } else if self.dry_run {
            import.preview(&ledger, &mut show_progress)?
        } else {
            if let Some(warning) = import.holds_up_play(&ledger)?
                && !confirm(&warning)?
            {
                return Err("Nothing was imported.".into());
            }
            if is_new {
                ledger = Ledger::open(path)?;
            }
            import.run(&ledger, &mut show_progress)?
        };
        let table = report.files.iter().flat_map(|file| &file.tables).next();
        if let Some((file, table)) = self.save_mapping.zip(table) {
            let mapping = table.mapping.clone().over(Options {
                columns: Vec::new(),
                seats: Vec::new(),
                date: None,
                words: Vec::new(),
                accepted: Vec::new(),
                ..options.read
            });
            write_file(&file, &serde_json::to_vec_pretty(&mapping)?)?;
        }
        if !report.problems.is_empty() {
            return Err(refusal(&report, &self.files).into());
        }
        let season = report
            .season_so_far
            .as_ref()
            .filter(|_| options.season.is_none() && report.added > 0 && !asks);
        let friendly = season.map(|name| format!("the new games count as friendlies, though the file's earlier ones are in “{name}” (see --season and --undo)."));
        for warning in warnings(&report).into_iter().chain(friendly) {
            let _ = writeln!(std::io::stderr(), "warning: {warning}");
        }
        output::print(&summary(&report, self.dry_run).join("\n"))?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Asks at a terminal. A script is only warned.
fn confirm(warning: &str) -> std::io::Result<bool> {
    if !std::io::stdin().is_terminal() {
        let _ = writeln!(std::io::stderr(), "warning: {warning}");
        return Ok(true);
    }
    asking::agrees(&format!("{warning} Go on?"))
}

fn show_progress(done: usize, total: usize) {
    let mut terminal = std::io::stderr();
    if total < 1000 || !terminal.is_terminal() {
        return;
    }
    if done + 1 == total {
        let _ = write!(terminal, "\r{:30}\r", "");
    } else if done.is_multiple_of(100) {
        let _ = write!(terminal, "\r{done} of {total} games");
    }
}
