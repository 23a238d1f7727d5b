//! The JSON export of the BG Stats app, laid out as a table with a row for each player in each play.

use std::collections::HashMap;

use lazy_regex::regex;
use serde_json::Value;

use super::propose::titles_to_read;
use super::value::whole;
use super::{ColumnRole, Findings, Options, Proposed};
use crate::grid::{Grid, decode, tidy};
use crate::problem::Problem;

const COLUMNS: [(&str, ColumnRole); 10] = [
    ("Date", ColumnRole::Date),
    ("Player", ColumnRole::Name),
    ("Score", ColumnRole::Points),
    ("Rank", ColumnRole::Place),
    ("Winner", ColumnRole::Winner),
    ("Team", ColumnRole::Team),
    ("Guest", ColumnRole::Guest),
    ("Title", ColumnRole::Kind),
    ("Play", ColumnRole::Game),
    ("Player ID", ColumnRole::PlayerId),
];

/// A comment or a code fence may come first, which the reader then names as the fault.
pub fn is_json(bytes: &[u8]) -> bool {
    let (start, _) = decode(&bytes[..bytes.len().min(400)], None).unwrap_or_default();
    regex!(r#"^(\s*(//|/\*|#|```).*)*\s*(\{\s*["}/]|\[\s*[\[\]{])"#).is_match(&start)
}

/// Numbers and strings stand for each other in these files, by the version that wrote them.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => tidy(text),
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

fn is_set(value: &Value) -> bool {
    matches!(&*text(value), "true" | "1")
}

/// The app keeps a score as it was typed, which may be "12+3-1".
fn points(score: &Value) -> String {
    let typed = text(score);
    let terms = typed.replace(' ', "").replace('-', "+-");
    let terms = terms.split('+').filter(|term| !term.is_empty());
    let terms: Option<Vec<f64>> = terms.map(|term| term.parse().ok()).collect();
    let sum = terms.and_then(|terms| terms.into_iter().reduce(|a, b| a + b));
    sum.map_or(typed, |sum| sum.to_string())
}

/// The plays of the chosen game. What their columns hold is added to what the user has said.
pub fn read(bytes: &[u8], said: &mut Options, found: &mut Findings) -> Result<Grid, Problem> {
    let json = serde_json::from_str(&decode(bytes, said.encoding.as_deref())?.0);
    let json: Value = json.map_err(|cause| Problem::at("this JSON cannot be read", cause))?;
    let parts = ["plays", "games", "players"].map(|part| json[part].as_array());
    let [Some(plays), Some(games), Some(players)] = parts else {
        let cause = "this JSON is neither an export of BG Stats nor one of Astral Referee";
        return Err(Problem::new(cause));
    };
    let title = |game: &Value| (text(&game["id"]), text(&game["name"]));
    let titles: HashMap<_, _> = games.iter().map(title).collect();
    let title = |play: &Value| titles.get(&text(&play["gameRefId"])).map_or("", |it| it);
    let players: HashMap<_, _> = players.iter().map(|it| (text(&it["id"]), it)).collect();
    let wanted = titles_to_read(plays.iter().map(title), said, found)?;
    let columns = COLUMNS.map(|(heading, role)| (heading.to_owned(), role));
    let mut grid = Grid::default();
    grid.push(1, columns.iter().map(|it| it.0.clone()).collect());
    for (number, play) in (1..).zip(plays).filter(|it| wanted.contains(&title(it.1))) {
        let date = text(&play["playDate"]);
        let scores = play["playerScores"].as_array().map_or(&[][..], |it| it);
        let left_out = is_set(&play["ignored"]).then_some("BG Stats ignores it");
        if let Some(cause) = left_out.or((scores.len() < 2).then_some("it has no two players")) {
            found.note(format!("the play of {date} is left out, as {cause}"));
            continue;
        }
        let scored = scores.iter().filter(|it| !text(&it["score"]).is_empty());
        let is_ranked = scores.iter().all(|it| whole(&text(&it["rank"])) > Some(0));
        let is_decided = is_ranked || scores.iter().any(|it| is_set(&it["winner"]));
        let lacks_scores = is_decided && (1..scores.len()).contains(&scored.count());
        if lacks_scores {
            let lack = "lacks a score, so only its places are read";
            found.note(format!("the play of {date} {lack}"));
        }
        let mut anonymous = 0;
        for score in scores {
            let id = text(&score["playerRefId"]);
            let player = players.get(&id).copied().unwrap_or(&Value::Null);
            let is_anonymous = is_set(&player["isAnonymous"]);
            anonymous += usize::from(is_anonymous);
            let name = is_anonymous.then(|| format!("Anonymous {anonymous}"));
            let given = |wanted: bool, cell: &str| if wanted { cell } else { "" }.to_owned();
            let cells = vec![
                date.clone(),
                name.unwrap_or(text(&player["name"])),
                given(!lacks_scores, &points(&score["score"])),
                given(is_ranked, &text(&score["rank"])),
                given(is_set(&score["winner"]), "yes"),
                given(is_set(&play["usesTeams"]), &text(&score["team"])),
                given(is_anonymous, "yes"),
                title(play).to_owned(),
                play["uuid"].as_str().map_or(number.to_string(), tidy),
                given(!is_anonymous, &id),
            ];
            grid.push(grid.rows.len() + 1, cells);
        }
    }
    said.headings.get_or_insert(1);
    said.accepted.extend([Proposed::Columns, Proposed::Rows]);
    // The ids are left to be guessed, so that namesakes are asked about.
    said.columns.splice(..0, columns.into_iter().take(9));
    Ok(grid)
}
