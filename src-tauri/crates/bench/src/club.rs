//! A made-up club's games, the same in every run.

use std::fmt::Write;
use std::path::Path;
use std::time::Duration;

use astral_assembly::{Setup, simulate, write_sheet};
use astral_host::{ClientId, Hall, Input, Moment};
use astral_ledger::{Ledger, SeasonId};
use chrono::{Days, NaiveDate};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::Result;

pub const FEW: usize = 700;
pub const MANY: usize = 7000;

const GAMES_A_NIGHT: usize = 6;

const MEMBERS: [&str; 24] = [
    "Ada", "Bruno", "Chiara", "Dmitri", "Elke", "Farida", "Gustav", "Hye-jin", "Ingrid", "Jürgen",
    "Kofi", "Leilani", "Mateo", "Noor", "Oskar", "Priya", "Quentin", "Rosa", "Sven", "Tomás",
    "Ulrike", "Vikram", "Wanda", "Yuki",
];

/// Four-player games with every action tracked, each with its night.
fn games(count: usize) -> impl Iterator<Item = Result<(NaiveDate, simulate::Played)>> {
    let mut rng = StdRng::seed_from_u64(7);
    (0..count).map(move |number| {
        let night = NaiveDate::default() + Days::new(7 * (number / GAMES_A_NIGHT) as u64);
        let names = MEMBERS.sample(&mut rng, 4).map(ToString::to_string);
        let names: Vec<String> = names.collect();
        let setup = Setup::new(names, simulate::random_stand(&mut rng));
        Ok((night, simulate::play(setup, &[], &mut rng)?))
    })
}

/// With friendlies.
pub fn fill_ledger(path: &Path, count: usize) -> Result<()> {
    fill(&Ledger::open(path)?, count, None)
}

pub fn fill_season(path: &Path, count: usize) -> Result<()> {
    let ledger = Ledger::open(path)?;
    let season = astral_club::find_or_make_season(&ledger, "Every night", astral_assembly::GAME)?;
    fill(&ledger, count, Some(season.id))
}

fn fill(ledger: &Ledger, count: usize, season: Option<SeasonId>) -> Result<()> {
    ledger.transact(|| {
        games(count).try_for_each(|game| {
            let (night, played) = game?;
            let sheet = write_sheet(played.game.setup(), &[], &played.entries);
            astral_game::read_sheet(&sheet)?.store(ledger, night, season.clone())?;
            Ok(())
        })
    })
}

/// The results as a spreadsheet has them, with a row for each player in each game.
pub fn results(count: usize) -> Result<String> {
    let mut text = "Date,Game,Player,Points\n".to_owned();
    for (number, game) in (1..).zip(games(count)) {
        let (night, simulate::Played { game, .. }) = game?;
        for (name, player) in game.setup().names.iter().zip(game.players()) {
            writeln!(text, "{night},{number},{name},{}", player.points)?;
        }
    }
    Ok(text)
}

/// An unfinished eight-seat game of about `entries` entries, with a call in every fifth turn.
pub fn table_sheet(glass: u32, entries: usize) -> Result<String> {
    sheet_between(
        &MEMBERS[..8]
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>(),
        glass,
        entries,
    )
}

fn sheet_between(names: &[String], glass: u32, entries: usize) -> Result<String> {
    let mut sheet = format!("game astral-assembly\nstand Round-2\ntracking signs\nglass {glass}\n");
    for name in names {
        writeln!(sheet, "player \"{name}\"")?;
    }
    let turns = names.iter().cycle().enumerate().flat_map(|(turn, name)| {
        // A game this long has more calls than there are dice to score, so most are false.
        let entries: &[&str] = match turn % 25 {
            4 => &["call agreed omen", "oracle Wavy 3"],
            9 | 14 | 19 | 24 => &["call agreed false"],
            _ => &["end"],
        };
        entries.iter().map(move |it| format!("\"{name}\" {it}\n"))
    });
    sheet.extend(turns.take(entries));
    Ok(sheet)
}

/// Leaves so many eight-seat games live in a ledger, as a killed app would.
pub fn leave_live(ledger: &Path, games: usize) -> Result<()> {
    let (mut hall, now) = (Hall::new(7), Moment(Duration::ZERO));
    hall.use_ledger(ledger, now);
    for game in 1..=games {
        // Nobody plays at two tables.
        let names = Vec::from_iter(MEMBERS[..8].iter().map(|name| format!("{name} {game}")));
        let path = ledger.with_extension("astral");
        std::fs::write(&path, sheet_between(&names, 120, 100)?)?;
        hall.handle(ClientId::WINDOW, Input::OpenSheet { path }, now);
    }
    match hall.view(ClientId::WINDOW, now).tables.len() {
        live if live == games => Ok(()),
        live => Err(format!("{live} games are live, and not {games}").into()),
    }
}

/// Makes the laptop Silent in a ledger, as its host would.
pub fn mute(ledger: &Path) -> Result<()> {
    let (mut hall, now) = (Hall::new(7), Moment(Duration::ZERO));
    hall.use_ledger(ledger, now);
    let key = "ctrl+m".to_owned();
    hall.handle(ClientId::WINDOW, Input::Key { key }, now);
    match hall.view(ClientId::WINDOW, now).muted {
        true => Ok(()),
        false => Err("the laptop could not be muted".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_accept_the_longest_sheet() {
        let game = astral_game::read_sheet(&table_sheet(120, 1000).unwrap()).unwrap();
        assert_eq!((game.entries.len(), game.outcome), (1000, None));
    }

    #[test]
    fn a_copy_of_a_muted_ledger_is_muted() {
        let folder = tempfile::tempdir().unwrap();
        let [ledger, copy] = ["club.sqlite", "copy.sqlite"].map(|it| folder.path().join(it));
        mute(&ledger).unwrap();
        std::fs::copy(&ledger, &copy).unwrap();
        let (mut hall, now) = (Hall::new(7), Moment(Duration::ZERO));
        hall.use_ledger(&copy, now);
        assert!(hall.view(ClientId::WINDOW, now).muted);
    }

    #[test]
    fn games_left_live_come_back_beside_the_one_that_is_timed() {
        let folder = tempfile::tempdir().unwrap();
        let [ledger, path] = ["club.sqlite", "game.astral"].map(|it| folder.path().join(it));
        leave_live(&ledger, 7).unwrap();
        std::fs::write(&path, table_sheet(30, 100).unwrap()).unwrap();
        let (mut hall, now) = (Hall::new(7), Moment(Duration::ZERO));
        hall.use_ledger(&ledger, now);
        hall.handle(ClientId::WINDOW, Input::OpenSheet { path }, now);
        assert_eq!(hall.view(ClientId::WINDOW, now).tables.len(), 8);
    }
}
