//! What `astral import` says, with the flag that answers each question.

use std::path::PathBuf;

use astral_import::results::{GridPreview, LineChoice, Options, Proposed};
use astral_import::{Changed, ImportQuestion, ImportReport, Lookalike, Matched, Problem};
use astral_notation::counted;

use crate::output;

/// The columns that were named, and that no file has.
pub fn missing_columns(report: &ImportReport) -> Vec<String> {
    let mut files = report.files.iter().filter(|file| !file.tables.is_empty());
    let first = files.next().map(|file| file.missing_columns.clone());
    let mut missing = first.unwrap_or_default();
    missing.retain(|key| files.clone().all(|it| it.missing_columns.contains(key)));
    missing
}

pub fn refusal(report: &ImportReport, paths: &[PathBuf]) -> String {
    let mut lines = vec!["Nothing was imported.".to_owned()];
    let missing = missing_columns(report).into_iter();
    lines.extend(missing.map(|key| format!("There is no column {key:?}.")));
    let line = |choice: &LineChoice| super::lines::written(choice, report, paths);
    lines.extend(report.problems.iter().map(|it| with_hint(it, &line)));
    let asked = report
        .lookalikes
        .iter()
        .filter(|game| game.choice == Changed::Ask);
    lines.extend(asked.take(20).map(lookalike));
    let is_about_columns = |problem: &Problem| {
        use ImportQuestion::{Choice, Columns, Proposal};
        matches!(problem.question, Some(Columns | Choice | Proposal))
    };
    if report.problems.iter().any(is_about_columns) {
        lines.extend(proposal(report));
    }
    lines.extend(remembered(report));
    lines.join("\n")
}

/// How the files are read so far, and the first games that come of it.
pub fn proposal(report: &ImportReport) -> Vec<String> {
    let tables = report.files.iter().flat_map(|file| &file.tables);
    tables
        .take(3)
        .map(mapping)
        .chain(first_games(report))
        .collect()
}

fn first_games(report: &ImportReport) -> impl Iterator<Item = String> {
    let games = report.games.iter();
    games.map(|(night, result)| format!("  {night}  {}", result.join(", ")))
}

fn with_hint(problem: &Problem, line: &dyn Fn(&LineChoice) -> String) -> String {
    let hint = problem.question.and_then(|question| Some(match question {
        ImportQuestion::DayOrMonth => "Say which with --dates dmy or --dates mdy, or --dates ymd if the year comes first.",
        ImportQuestion::Date => "Give one with --date YYYY-MM-DD.",
        ImportQuestion::Year => "Give it with --year.",
        ImportQuestion::PointsOrPlaces => "Say which with --numbers points or --numbers places.",
        ImportQuestion::Columns => "Say what a column holds with --column HEADING=ROLE: name, points, place, result, date, game or ignore. See also --headings ROW, --layout and --seat.",
        ImportQuestion::Player => "Say who is meant with --player WRITTEN=PLAYER. The same name on both sides keeps it.",
        ImportQuestion::Encoding => "Name one with --encoding, such as utf-8, windows-1250, windows-1252, macintosh or cp850.",
        ImportQuestion::Plays => "Say which with --plays TITLE, and add --game starlight if they are of Starlight.",
        ImportQuestion::Changed => "Say which with --changed replace or --changed add, or leave it out with --changed skip.",
        ImportQuestion::Choice | ImportQuestion::Proposal | ImportQuestion::Word => return None,
    }));
    // These hints name every answer already.
    let is_told = matches!(
        problem.question,
        Some(ImportQuestion::DayOrMonth | ImportQuestion::PointsOrPlaces)
    );
    let answers = problem.answers.iter().filter(|_| !is_told).enumerate();
    let answers = answers.map(|(at, answer)| match flags(&answer.says, line) {
        flags if flags.is_empty() => format!("{}: --yes", answer.words),
        flags if at == 0 && problem.likely => format!("{}: {flags} (or --yes)", answer.words),
        flags => format!("{}: {flags}", answer.words),
    });
    let other_role = problem.question == Some(ImportQuestion::Proposal)
        && matches!(&problem.answers[..], [only] if only.says.accepted == [Proposed::Columns]);
    let lines: Vec<String> = [problem.message.clone()]
        .into_iter()
        .chain(hint.map(str::to_owned))
        .chain(answers)
        .chain(other_role.then(|| "No: --column HEADING=ROLE".to_owned()))
        .collect();
    lines.join("\n  ")
}

/// An enum's word, spelled as in JSON.
fn word(value: impl serde::Serialize) -> String {
    serde_json::json!(value)
        .as_str()
        .unwrap_or_default()
        .to_owned()
}

/// The flags that say what an answer says.
fn flags(says: &Options, line: &dyn Fn(&LineChoice) -> String) -> String {
    let quoted = |text: String| match text
        .chars()
        .all(|c| c.is_alphanumeric() || "=-_:.".contains(c))
    {
        true => text,
        false => format!("\"{}\"", text.replace('"', "\\\"")),
    };
    let columns = says
        .columns
        .iter()
        .map(|(key, role)| ("column", format!("{key}={}", word(role))));
    let others = [
        says.numbers.map(|numbers| ("numbers", word(numbers))),
        says.once.map(|once| ("once", once.to_string())),
        says.plays.clone().map(|title| ("plays", title)),
        says.encoding.clone().map(|name| ("encoding", name)),
    ];
    let lines = says
        .lines
        .iter()
        .map(|choice| (if choice.skip { "skip" } else { "keep" }, line(choice)));
    let words = says
        .words
        .iter()
        .map(|(written, meaning)| ("word", format!("{written}={}", word(meaning))));
    let all = columns
        .chain(others.into_iter().flatten())
        .chain(lines)
        .chain(words);
    all.map(|(flag, value)| format!("--{flag} {}", quoted(value)))
        .collect::<Vec<_>>()
        .join(" ")
}

fn mapping(table: &GridPreview) -> String {
    let columns = table
        .columns
        .iter()
        .filter(|column| !column.samples.is_empty());
    let columns: Vec<String> = columns
        .map(|column| format!("{}={}", column.key, word(column.role)))
        .collect();
    let headings = table
        .mapping
        .headings
        .map(|line| format!(", headings on line {line}"))
        .unwrap_or_default();
    format!(
        "Layout: {}{headings}\nColumns: {}",
        word(table.shape),
        columns.join(", ")
    )
}

fn remembered(report: &ImportReport) -> impl Iterator<Item = String> {
    let files = report.files.iter().filter(|file| file.remembered);
    files.map(|file| {
        format!(
            "note: {}: it is read as you said of an earlier file like it (see --afresh)",
            file.name
        )
    })
}

pub fn lookalike(game: &Lookalike) -> String {
    let effect = match game.choice {
        Changed::Add => "It counts as another game",
        Changed::Replace => "It replaces the stored result",
        Changed::Skip => "It is left out",
        Changed::Ask => "It waits for your answer",
    };
    format!(
        "{} looks like a stored game of {} with changed scores, names or date.\n  Stored: {}\n  File:   {}\n  {effect} (see --changed and --undo).",
        game.origin, game.night, game.stored, game.incoming
    )
}

pub fn warnings(report: &ImportReport) -> Vec<String> {
    let mut warnings = report.warnings.clone();
    warnings.extend(report.lookalikes.iter().map(lookalike));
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

pub fn summary(report: &ImportReport, dry_run: bool) -> Vec<String> {
    let mut lines: Vec<String> = report
        .notes
        .iter()
        .map(|note| format!("note: {note}"))
        .collect();
    lines.extend(remembered(report));
    if dry_run {
        for file in &report.files {
            lines.extend(file.encoding.iter().map(|name| format!("Encoding: {name}")));
            lines.extend(file.tables.iter().map(mapping));
        }
        lines.extend(first_games(report));
        lines.extend(report.holds_up_play.clone());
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
