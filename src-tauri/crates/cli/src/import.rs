use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use astral_exchange::import::{Changed, Import, ImportOptions, Matched, NameChoice, Report, undo};
use astral_exchange::results::{DateOrder, Numbers, Options, Role, kind_named};
use astral_exchange::{Problem, Question, counted};
use astral_ledger::Ledger;
use chrono::NaiveDate;

use crate::files::{existing, word};
use crate::{Ending, output};

/// Record finished score sheets, and results in CSV, TSV, xlsx or ods
///
/// All the files are stored, or none. Games that the ledger has already are not added again.
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", required_unless_present = "undo")]
    files: Vec<PathBuf>,
    /// The season that the games count in. It is made if it is missing
    #[arg(long, value_name = "NAME")]
    season: Option<String>,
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
    #[arg(long, value_name = "points|places", value_parser = word::<Numbers>)]
    numbers: Option<Numbers>,
    /// The game that the results are of, if not Astral Assembly
    #[arg(long, value_name = "GAME", value_parser = game)]
    game: Option<String>,
    /// Read only this sheet of a workbook
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// What a column holds, by its heading or letter, as in "Beers=ignore" or "D=points"
    #[arg(long = "column", value_name = "COLUMN=ROLE", value_parser = column)]
    columns: Vec<(String, Role)>,
    /// Who a name in the files is, as in "Jurgn=Jürgen". "Zoe=Zoe" keeps her apart from Zoë
    #[arg(long = "player", value_name = "WRITTEN=PLAYER", value_parser = player)]
    names: Vec<NameChoice>,
    /// What to do with a game that looks like a stored one with changed scores
    #[arg(long, value_name = "add|replace|skip", default_value = "add", value_parser = word::<Changed>)]
    changed: Changed,
    /// Show what would be stored, and store nothing
    #[arg(long)]
    dry_run: bool,
    /// Take back the last import
    #[arg(long, conflicts_with_all = ["files", "dry_run"])]
    undo: bool,
}

fn game(text: &str) -> Result<String, &'static str> {
    let kind = kind_named(text).ok_or("expected astral-assembly or astraios-starlight")?;
    Ok(kind.word.to_owned())
}

fn column(text: &str) -> Result<(String, Role), String> {
    let (column, role) = text.rsplit_once('=').ok_or("expected COLUMN=ROLE")?;
    Ok((column.to_owned(), word(role)?))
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
    pub fn run(self, path: &Path) -> Ending {
        if self.undo {
            let undone = undo(&existing(path)?, None)?;
            output::print(&format!(
                "Undid the import of {} from {}.",
                counted(undone.games, "game"),
                undone.files.join(", ")
            ))?;
            return Ok(ExitCode::SUCCESS);
        }
        let options = ImportOptions {
            read: Options {
                dates: self.dates,
                date: self.date,
                year: self.year,
                numbers: self.numbers,
                kind: self.game,
                sheet: self.sheet,
                columns: self.columns,
            },
            season: self.season,
            names: self.names,
            changed: self.changed,
            changed_games: Vec::new(),
        };
        // A new ledger is made only for files that can be stored.
        let is_new = !path.exists();
        let mut ledger = if is_new {
            Ledger::in_memory()?
        } else {
            Ledger::open(path)?
        };
        let import = Import::read(&ledger, &self.files, options)?;
        let report = if self.dry_run {
            import.preview(&ledger, &mut show_progress)?
        } else {
            if is_new && !import.has_problems() {
                ledger = Ledger::open(path)?;
            }
            import.run(&ledger, &mut show_progress)?
        };
        if !report.problems.is_empty() {
            let lines: Vec<String> = report.problems.iter().map(with_way_on).collect();
            return Err(format!("Nothing was imported.\n{}", lines.join("\n")).into());
        }
        for warning in warnings(&report) {
            let _ = writeln!(std::io::stderr(), "warning: {warning}");
        }
        output::print(&summary(&report, self.dry_run).join("\n"))?;
        Ok(ExitCode::SUCCESS)
    }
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

fn with_way_on(problem: &Problem) -> String {
    let way_on = match problem.question {
        None => return problem.message.clone(),
        Some(Question::DayOrMonth) => "Say which with --dates dmy or --dates mdy.",
        Some(Question::Date) => "Give one with --date YYYY-MM-DD.",
        Some(Question::Year) => "Give it with --year.",
        Some(Question::PointsOrPlaces) => "Say which with --numbers points or --numbers places.",
        Some(Question::Columns) => {
            "Say what a column holds with --column HEADING=ROLE: name, points, place, result, date, game or ignore."
        }
        Some(Question::Player) => "Say who is meant with --player WRITTEN=PLAYER.",
    };
    format!("{problem}\n  {way_on}")
}

fn warnings(report: &Report) -> Vec<String> {
    let mut warnings = report.warnings.clone();
    warnings.extend(report.lookalikes.iter().map(|game| {
        let fate = match game.choice {
            Changed::Add => "It counts as another game",
            Changed::Replace => "It replaces the stored result",
            Changed::Skip => "It is left out",
        };
        format!(
            "{} looks like a stored game of {} with changed scores.\n  Stored: {}\n  File:   {}\n  {fate} (see --changed and --undo).",
            game.origin, game.night, game.stored, game.incoming
        )
    }));
    let doubtful = report
        .names
        .iter()
        .filter(|name| name.matched == Matched::New && !name.near.is_empty());
    warnings.extend(doubtful.map(|name| {
        format!(
            "{} is a new player, though much like {} (see --player).",
            name.written,
            name.near.join(" and ")
        )
    }));
    warnings
}

fn summary(report: &Report, dry_run: bool) -> Vec<String> {
    let mut lines: Vec<String> = report
        .notes
        .iter()
        .map(|note| format!("note: {note}"))
        .collect();
    for table in report
        .files
        .iter()
        .flat_map(|file| &file.tables)
        .filter(|_| dry_run)
    {
        let role = |role| {
            serde_json::json!(role)
                .as_str()
                .unwrap_or_default()
                .to_owned()
        };
        let columns = table
            .columns
            .iter()
            .map(|column| format!("{}={}", column.key, role(column.role)));
        lines.push(format!(
            "Columns: {}",
            columns.collect::<Vec<_>>().join(", ")
        ));
    }
    let players = |matched| {
        report
            .names
            .iter()
            .filter(move |name| name.matched == matched)
            .filter_map(|name| Some((&name.written, name.player.as_deref()?)))
    };
    lines.extend(
        players(Matched::Otherwise)
            .map(|(written, player)| format!("{written} is taken to be {player}.")),
    );
    let newcomers: Vec<&str> = players(Matched::New).map(|(_, player)| player).collect();
    lines.extend((!newcomers.is_empty()).then(|| format!("New players: {}", newcomers.join(", "))));
    if let Some(standings) = &report.standings {
        let row = |row: &astral_club::StandingRow| {
            let rank = row.rank.map(|rank| rank.to_string()).unwrap_or_default();
            vec![
                rank,
                row.player.name.clone(),
                row.games.to_string(),
                row.wins.to_string(),
                row.shown_points.clone(),
            ]
        };
        let rows: Vec<_> = standings.rows.iter().map(row).collect();
        lines.push(format!(
            "\n{}\n",
            output::table(&["Rank", "Player", "Games", "Wins", "Points"], &rows)
        ));
    }
    let mut outcome = format!(
        "{} {}",
        if dry_run { "Would import" } else { "Imported" },
        counted(report.added, "game")
    );
    if report.replaced > 0 {
        outcome += &format!(" and {}", counted(report.replaced, "correction"));
    }
    if report.known > 0 {
        outcome += &format!(". The ledger had {} already", counted(report.known, "game"));
    }
    lines.push(outcome + ".");
    lines
}
