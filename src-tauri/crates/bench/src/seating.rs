//! Seating a tournament of 64, from the host's press to the stored round, in this process.

use astral_club::{ClubAsk, Night, make_move};
use astral_game::ASSEMBLY;
use astral_ledger::Ledger;
use chrono::Utc;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use crate::Result;
use crate::figures::{Line, Target, timed};

const PLAYERS: usize = 64;
const ROUNDS: usize = 5;
const MOST_MILLIS: f64 = 500.0;

pub fn measure() -> Result<Vec<Line>> {
    let line = |measure, size| {
        let figures = [slowest_round(size)?, MOST_MILLIS];
        Ok(Line::new(measure, "ms", figures, Target::Times(1.0)))
    };
    [
        line("Seating 64 at tables of four, against half a second", 4),
        line("Seating 64 in duels, against half a second", 2),
    ]
    .into_iter()
    .collect()
}

fn slowest_round(size: usize) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    let ledger = Ledger::open(&folder.path().join("ledger.sqlite"))?;
    let (day, mut rng) = (ledger.tonight()?, StdRng::seed_from_u64(1));
    let ask = |ask: Value| -> Result<Value> {
        let answer = serde_json::from_value::<ClubAsk>(ask)?.answer(&ledger, day)?;
        Ok(json!(answer)["answer"].take())
    };
    let names = Vec::from_iter((1..=PLAYERS).map(|it| format!("Player {it}")));
    let season = ask(json!({"ask": "start-tournament", "form": {
        "name": "Open", "kind": ASSEMBLY.word, "day": day, "players": names.join("\n"),
        "table_size": size, "rounds": ROUNDS,
    }}))?;
    let mut slowest = 0_f64;
    for round in 0..ROUNDS {
        let seating = Night::load(&ledger, day)?.usual_seating();
        let seating = seating.ok_or("the tournament has no next round")?;
        let seat = || Ok(make_move(&ledger, day, seating.into(), &[], Utc::now())?);
        slowest = slowest.max(timed(seat)?);

        let tables = ask(json!({"ask": "night"}))?["rounds"][round].take();
        let tables: Vec<Value> = serde_json::from_value(tables)?;
        if tables.len() * size != PLAYERS {
            return Err(format!("{} tables of {size} were seated", tables.len()).into());
        }
        for table in tables {
            let mut points = Vec::from_iter(0..size);
            points.shuffle(&mut rng);
            let rows = points.iter().enumerate().map(|(seat, points)| {
                json!({"players": [table["players"][seat]["id"]], "points": points.to_string()})
            });
            let slip = json!({"kind": ASSEMBLY.word, "rows": Vec::from_iter(rows)});
            ask(
                json!({"ask": "record", "slip": slip, "night": day, "season": season, "table": table["id"]}),
            )?;
        }
    }
    Ok(slowest)
}
