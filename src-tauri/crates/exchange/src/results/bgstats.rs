//! The JSON export of the BG Stats app, laid out as a table with a row for each player in each play.

use std::collections::HashMap;

use serde_json::Value;

use super::propose::titles_to_read;
use super::{Findings, Options, Role};
use crate::grid::{Grid, Row, decode, tidy};
use crate::problem::Problem;

const COLUMNS: [(&str, Role); 10] = [
    ("Date", Role::Date),
    ("Player", Role::Name),
    ("Score", Role::Points),
    ("Rank", Role::Place),
    ("Winner", Role::Winner),
    ("Team", Role::Team),
    ("Guest", Role::Guest),
    ("Title", Role::Kind),
    ("Play", Role::Game),
    ("Player ID", Role::PlayerId),
];

pub fn is_json(bytes: &[u8]) -> bool {
    let start = decode(&bytes[..bytes.len().min(200)], None)
        .map(|(text, _)| text)
        .unwrap_or_default();
    let start = start.replace(char::is_whitespace, "");
    ["{\"", "{}", "[{", "[]", "[["]
        .iter()
        .any(|opening| start.starts_with(opening))
}

/// Numbers and strings stand for each other in these files, by the version that wrote them.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => tidy(text),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

fn is_set(value: &Value) -> bool {
    matches!(&*text(value), "true" | "1")
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The app keeps a score as it was typed, which may be "12+3-1".
fn points(score: &Value) -> String {
    let typed = text(score);
    let terms = typed.replace(' ', "").replace('-', "+-");
    let terms = terms.split('+').filter(|term| !term.is_empty());
    let terms: Option<Vec<f64>> = terms.map(|term| term.parse().ok()).collect();
    terms
        .and_then(|terms| terms.into_iter().reduce(|a, b| a + b))
        .map_or(typed, |sum| sum.to_string())
}

/// The plays of the chosen game, and what their columns hold.
pub fn read(
    bytes: &[u8],
    said: &Options,
    findings: &mut Findings,
) -> Result<(Grid, Options), Problem> {
    let json: Value = serde_json::from_str(&decode(bytes, said.encoding.as_deref())?.0)
        .map_err(|cause| Problem::new(format!("this JSON cannot be read: {cause}")))?;
    if !["plays", "games", "players"]
        .iter()
        .all(|part| json[part].is_array())
    {
        return Err(Problem::new(
            "this JSON is neither an export of BG Stats nor one of Astral Referee",
        ));
    }
    let by_id = |part: &str| -> HashMap<_, _> {
        list(&json[part])
            .iter()
            .map(|item| (text(&item["id"]), item))
            .collect()
    };
    let (games, players) = (by_id("games"), by_id("players"));
    let title = |play: &Value| {
        games
            .get(&text(&play["gameRefId"]))
            .map(|game| text(&game["name"]))
            .unwrap_or_default()
    };
    let titles = titles_to_read(list(&json["plays"]).iter().map(title), said, findings)?;
    let mut rows = vec![COLUMNS.map(|(heading, _)| heading.to_owned())];
    for (number, play) in (1..)
        .zip(list(&json["plays"]))
        .filter(|(_, play)| titles.contains(&title(play)))
    {
        let (date, scores) = (text(&play["playDate"]), list(&play["playerScores"]));
        if is_set(&play["ignored"]) || scores.len() < 2 {
            let cause = if scores.len() < 2 {
                "it has fewer than two players"
            } else {
                "BG Stats ignores it"
            };
            findings
                .notes
                .push(format!("the play of {date} is left out, as {cause}"));
            continue;
        }
        let all = |field: &str, unset: &[&str]| {
            scores
                .iter()
                .all(|score| !unset.contains(&&*text(&score[field])))
        };
        let is_decided = scores.iter().any(|score| is_set(&score["winner"]));
        let (scored, ranked) = (all("score", &[""]), all("rank", &["", "0"]));
        if !scored
            && (ranked || is_decided)
            && scores.iter().any(|score| !text(&score["score"]).is_empty())
        {
            findings.notes.push(format!(
                "the play of {date} lacks a score, so only its places are read"
            ));
        }
        let mut anonymous = 0;
        for score in scores {
            let player = players
                .get(&text(&score["playerRefId"]))
                .copied()
                .unwrap_or(&Value::Null);
            let is_anonymous = is_set(&player["isAnonymous"]);
            anonymous += usize::from(is_anonymous);
            let given = |wanted: bool, cell: String| if wanted { cell } else { String::new() };
            rows.push([
                date.clone(),
                if is_anonymous {
                    format!("Anonymous {anonymous}")
                } else {
                    text(&player["name"])
                },
                given(scored || !ranked && !is_decided, points(&score["score"])),
                given(ranked, text(&score["rank"])),
                given(is_set(&score["winner"]), "yes".to_owned()),
                given(is_set(&play["usesTeams"]), text(&score["team"])),
                given(is_anonymous, "yes".to_owned()),
                title(play),
                play["uuid"].as_str().map_or(number.to_string(), tidy),
                given(!is_anonymous, text(&player["id"])),
            ]);
        }
    }
    let row = |(line, cells): (usize, [String; 10])| Row {
        line,
        after_gap: false,
        cells: cells.into(),
    };
    let known = Options {
        headings: Some(1),
        // The ids are left to be guessed, so that namesakes are asked about.
        columns: COLUMNS.map(|(heading, role)| (heading.to_owned(), role))[..9].into(),
        ..Options::default()
    };
    Ok((Grid::of((1..).zip(rows).map(row).collect()), known))
}
