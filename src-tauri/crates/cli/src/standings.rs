//! `astral standings`

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

use astral_club::{Scope, SeasonResults, StandingRow, StandingsView, season_named, season_names};
use astral_game::{ASSEMBLY, Kind};
use astral_ledger::{Ledger, Season};
use clap::builder::PossibleValuesParser;
use serde::Serialize;

use crate::CommandResult;
use crate::files::readable;
use crate::output::{print, print_json, table};

/// Print the standings of a season, or of all finished games
#[derive(clap::Args)]
pub struct Args {
    /// The season, by name
    #[arg(long, value_name = "NAME")]
    season: Option<String>,
    /// The game whose results to cover when no season is named
    #[arg(long, default_value = ASSEMBLY.word, conflicts_with = "season",
          value_parser = PossibleValuesParser::new(Kind::ALL.map(|kind| kind.word)))]
    game: String,
    /// Print JSON in place of a table
    #[arg(long)]
    json: bool,
}

/// Scripts rely on these names, so they are kept apart from what the window is sent.
#[derive(Serialize)]
struct Json<'a> {
    standings: Vec<JsonRow<'a>>,
    champions: Vec<&'a str>,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    rank: Option<u32>,
    name: &'a str,
    games: u32,
    wins: u32,
    league_points: f64,
    nights: u32,
    eclipses: Option<i64>,
    seals: Option<i64>,
    mu: Option<f64>,
    sigma: Option<f64>,
    qualifies: bool,
    dropped: bool,
    game_points: Option<i64>,
    opponents_points: Option<f64>,
}

impl Args {
    pub fn run(self, path: &Path) -> CommandResult {
        let ledger = readable(path)?;
        let scope = match &self.season {
            None => Scope::all(&self.game),
            Some(name) => Scope::of(&find_season(&ledger, name)?),
        };
        let view = SeasonResults::load(&ledger, &scope)?.standings();
        if self.json {
            print_json(&Json {
                standings: view.rows.iter().map(json_row).collect(),
                champions: champions(&view),
            })?;
        } else {
            print(&text(&view))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

pub fn find_season(ledger: &Ledger, name: &str) -> Result<Season, Box<dyn Error>> {
    match season_named(ledger, name)? {
        Some(season) => Ok(season),
        None => Err(no_such_season(name, &season_names(ledger)?).into()),
    }
}

fn no_such_season(name: &str, names: &[String]) -> String {
    match names {
        [] => format!("There is no season called “{name}”. This ledger has none yet."),
        _ => format!(
            "There is no season called “{name}”. This ledger has “{}”.",
            names.join("”, “")
        ),
    }
}

fn champions(view: &StandingsView) -> Vec<&str> {
    view.champions
        .iter()
        .map(|player| player.name.as_str())
        .collect()
}

fn json_row(row: &StandingRow) -> JsonRow<'_> {
    JsonRow {
        rank: row.rank,
        name: &row.player.name,
        games: row.games,
        wins: row.wins,
        league_points: row.league_points,
        nights: row.nights,
        eclipses: row.eclipses.total,
        seals: row.seals.total,
        mu: row.rating.map(|rating| rating.mu),
        sigma: row.rating.map(|rating| rating.sigma),
        qualifies: row.qualifies,
        dropped: row.dropped,
        game_points: row.game_points.total,
        opponents_points: row.opponents_points,
    }
}

pub fn text(view: &StandingsView) -> String {
    if view.rows.is_empty() {
        return format!("{}: no member has a finished game yet.", view.title);
    }
    let widest = view
        .rows
        .iter()
        .map(|row| row.shown_points.len())
        .max()
        .unwrap_or(0);
    let known = |figure: Option<i64>| figure.map(|figure| figure.to_string()).unwrap_or_default();
    let cells = |row: &StandingRow| {
        vec![
            row.rank.map_or("-".to_owned(), |rank| rank.to_string()),
            row.player.name.clone(),
            format!("{:>widest$}", row.shown_points),
            row.games.to_string(),
            row.wins.to_string(),
            known(row.eclipses.total),
            known(row.seals.total),
            row.rating
                .map(|rating| format!("{:.1}", rating.mu))
                .unwrap_or_default(),
            match (row.qualifies, row.dropped) {
                (true, _) => "yes",
                (false, true) => "dropped",
                (false, false) => "",
            }
            .to_owned(),
        ]
    };
    let headings = [
        "Rank",
        "Player",
        "Points",
        "Games",
        "Wins",
        "Eclipses",
        "Seals",
        "Rating",
        "Qualifies",
    ];
    let rows: Vec<_> = view.rows.iter().map(cells).collect();
    let mut text = format!("{}\n{}", view.title, table(&headings, &rows));
    for tie in &view.ties {
        text += &format!("\n{tie}");
    }
    if !view.champions.is_empty() {
        text += &format!("\nChampion: {}", champions(view).join(", "));
    }
    text
}
