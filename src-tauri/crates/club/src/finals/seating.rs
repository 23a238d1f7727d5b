//! Seating a stage, taking a played game for one, and taking either back.

use astral_game::Kind;
use astral_ledger::{Filing, GameId, GameSummary, Ledger, PlayerId, SeasonId, Stage};
use astral_notation::list;

use super::bracket::bracket;
use crate::error::{Result, refuse};
use crate::games::{GameRowBuilder, game_summary, is_between, refile};
use crate::season_rules::{FinalTable, SeasonRules, SemiTables};
use crate::seasons::{amend, open_season, season};
use crate::slip::check_table;
use crate::table_at::TableAt;
use crate::tonight::{NightTable, TableState};
use crate::undo::{StagesBefore, Undo, UndoableChange};
use crate::{Roster, Scope, SeasonResults};

pub fn seat(ledger: &Ledger, id: &SeasonId, seats: Vec<PlayerId>) -> Result<UndoableChange> {
    let seated = bracket(ledger, id)?.and_then(|it| it.final_table);
    if seated.is_some_and(|it| it.state != TableState::Seated) {
        return refuse("The final has a game already.");
    }
    let before = stages_now(ledger, id)?;
    seat_final(ledger, id, seats, None)?;
    Ok(UndoableChange {
        text: "The final is seated.".to_owned(),
        undo: Undo::StageSeating(before),
    })
}

fn qualified(ledger: &Ledger, id: &SeasonId, stage: Stage) -> Result<Vec<PlayerId>> {
    let results = SeasonResults::load(ledger, &Scope::of(&season(ledger, id)?))?;
    Ok(results.roster.ids(&results.qualified(stage)))
}

pub fn take_back_seating(ledger: &Ledger, before: StagesBefore) -> Result<()> {
    if bracket(ledger, &before.season)?.is_some_and(|it| it.has_begun) {
        return refuse("Play has begun since, so that can no longer be undone.");
    }
    restore(ledger, before)
}

fn seat_final(
    ledger: &Ledger,
    id: &SeasonId,
    seats: Vec<PlayerId>,
    game: Option<&GameId>,
) -> Result<()> {
    let roster = Roster::load(ledger)?;
    let season = season(ledger, id)?;
    let keys = roster.keys(&seats)?;
    check_table(&Kind::named(&season.kind)?, &keys, &roster)?;
    let games = ledger.games(&Scope::of(&season).filter())?.into_iter();
    let earlier =
        games.filter(|summary| is_between(summary, &seats, &roster) && Some(&summary.id) != game);
    let earlier = earlier.map(|summary| summary.id).collect();
    let qualified = match game {
        Some(_) => Vec::new(),
        None => qualified(ledger, id, Stage::Final)?,
    };
    amend(ledger, id, |season_rules| {
        season_rules.final_table = Some(FinalTable {
            seats,
            earlier,
            qualified,
        });
        Ok(format!("Final seated: {}", roster.names(&keys)))
    })
}

pub fn seat_semi_finals(
    ledger: &Ledger,
    id: &SeasonId,
    seats: Vec<Vec<PlayerId>>,
) -> Result<UndoableChange> {
    let roster = Roster::load(ledger)?;
    let kind = Kind::named(&season(ledger, id)?.kind)?;
    let tables = seats.iter().map(|table| roster.keys(table));
    let tables: Vec<Vec<usize>> = tables.collect::<Result<_>>()?;
    for table in &tables {
        check_table(&kind, table, &roster)?;
    }
    roster.check_distinct(&tables.concat())?;
    let (before, qualified) = (
        stages_now(ledger, id)?,
        qualified(ledger, id, Stage::SemiFinal)?,
    );
    amend(ledger, id, |season_rules| {
        if season_rules.has_seated_a_stage() {
            return refuse("The semi-finals or the final are seated already.");
        }
        let Some(form) = (season_rules.semi_finals).filter(|it| it.tables as usize == seats.len())
        else {
            return refuse("The season does not have that many semi-finals.");
        };
        let advance = form.advance;
        season_rules.semi_tables = Some(SemiTables {
            seats,
            advance,
            qualified,
        });
        let names: Vec<String> = tables.iter().map(|table| roster.names(table)).collect();
        Ok(format!("Semi-finals seated: {}", names.join("; ")))
    })?;
    Ok(UndoableChange {
        text: "The semi-finals are seated.".to_owned(),
        undo: Undo::StageSeating(before),
    })
}

/// Takes a game that has been recorded already as its season's final, or as a semi-final.
pub fn declare(ledger: &Ledger, game: &GameId, stage: Stage) -> Result<UndoableChange> {
    let summary = game_summary(ledger, game)?;
    let Some(id) = summary.filing.season.as_ref().filter(|_| summary.stands()) else {
        return refuse("Only a game that counts in a season can be one of its finals.");
    };
    let mut before = stages_now(ledger, id)?;
    let mut text;
    if stage == Stage::Final {
        check_not_live(ledger, id, stage)?;
        text = "This game is now the final, and gives no league points.".to_owned();
        let mut others = filed_as(ledger, id, Stage::Final)?;
        others.retain(|other| other.id != *game);
        for other in &others {
            file(ledger, &mut before, &other.id, None)?;
            let sides = GameRowBuilder::new(ledger)?.row(other)?.sides;
            let names = list(sides.iter().map(|side| &side.name));
            if other.stands() {
                text += &format!(" The final between {names} is now a league game.");
            }
        }
        file(ledger, &mut before, game, Some(TableAt::staged(stage, 0)))?;
        let seats = summary
            .seats
            .iter()
            .map(|seat| seat.player.clone())
            .collect();
        seat_final(ledger, id, seats, Some(game))?;
    } else {
        let shared = |table: &&NightTable| {
            let plays = |id: &&PlayerId| summary.seats.iter().any(|seat| seat.player == **id);
            table.players.iter().map(|it| &it.id).filter(plays).count()
        };
        let semis = bracket(ledger, id)?.map_or(Vec::new(), |it| it.semi_finals);
        let open = semis
            .iter()
            .filter(|table| matches!(table.state, TableState::Seated | TableState::OnPaper));
        let Some(table) = open.max_by_key(shared).filter(|table| shared(table) > 0) else {
            return refuse("No semi-final of these players is waiting for its game.");
        };
        file(ledger, &mut before, game, table.at)?;
        let title = table.title.to_lowercase();
        text = format!("This game is now {title}, and gives no league points.");
    }
    let undo = Undo::Stages(before);
    Ok(UndoableChange { text, undo })
}

pub fn unseat(ledger: &Ledger, id: &SeasonId, stage: Stage) -> Result<UndoableChange> {
    let mut before = stages_now(ledger, id)?;
    if stage != Stage::Final && before.final_table.is_some() {
        return refuse("Unseat the final first.");
    }
    check_not_live(ledger, id, stage)?;
    let games = filed_as(ledger, id, stage)?;
    for game in &games {
        file(ledger, &mut before, &game.id, None)?;
    }
    let (label, text) = match (stage, games.iter().any(GameSummary::stands)) {
        (Stage::Final, false) => ("Final unseated", "The final is unseated."),
        (Stage::Final, true) => (
            "Final unseated",
            "The final is now a league game, and gives points.",
        ),
        (_, false) => ("Semi-finals unseated", "The semi-finals are unseated."),
        (_, true) => (
            "Semi-finals unseated",
            "The semi-finals are now league games, and give points.",
        ),
    };
    amend(ledger, id, |season_rules| {
        season_rules.final_table = None;
        season_rules.semi_tables.take_if(|_| stage != Stage::Final);
        Ok(label.to_owned())
    })?;
    let (text, undo) = (text.to_owned(), Undo::Stages(before));
    Ok(UndoableChange { text, undo })
}

pub fn restore(ledger: &Ledger, before: StagesBefore) -> Result<()> {
    let seconds = |season| -> Result<usize> {
        let bracket = bracket(ledger, season)?;
        Ok(bracket
            .iter()
            .flat_map(|it| it.tables())
            .map(|it| it.counted_too.len())
            .sum())
    };
    let had = seconds(&before.season)?;
    for (game, round, table, stage) in before.games {
        refile(ledger, &game, "Put back as it was", |filing| Filing {
            round,
            table,
            stage,
            ..filing
        })?;
    }
    amend(ledger, &before.season, |season_rules| {
        (season_rules.final_table, season_rules.semi_tables) =
            (before.final_table, before.semi_tables);
        Ok("Finals put back as they were".to_owned())
    })?;
    match seconds(&before.season)? > had {
        true => refuse("That table has had another game since, so this can no longer be undone."),
        false => Ok(()),
    }
}

fn check_not_live(ledger: &Ledger, id: &SeasonId, stage: Stage) -> Result<()> {
    let bracket = bracket(ledger, id)?;
    let tables = bracket.iter().flat_map(|it| it.tables());
    let mut tables = tables.filter(|it| it.at.is_some_and(|at| at.stage == stage));
    match tables.find(|it| it.state == TableState::Live) {
        Some(table) => refuse(format!(
            "{} is being played. Finish or void it first.",
            table.title
        )),
        None => Ok(()),
    }
}

fn stages_now(ledger: &Ledger, id: &SeasonId) -> Result<StagesBefore> {
    let season_rules = SeasonRules::of(&open_season(ledger, id)?)?;
    Ok(StagesBefore {
        season: id.clone(),
        final_table: season_rules.final_table,
        semi_tables: season_rules.semi_tables,
        games: Vec::new(),
    })
}

fn filed_as(ledger: &Ledger, id: &SeasonId, stage: Stage) -> Result<Vec<GameSummary>> {
    let mut games = ledger.games(&Scope::of(&season(ledger, id)?).filter())?;
    games.retain(|summary| summary.filing.stage == stage);
    Ok(games)
}

/// Files a game at a stage's table, or with None as a league game, and notes where it was.
fn file(
    ledger: &Ledger,
    before: &mut StagesBefore,
    game: &GameId,
    at: Option<TableAt>,
) -> Result<()> {
    let label = match at {
        Some(at) => format!("Taken for {}", at.title().to_lowercase()),
        None => "Taken for a league game".to_owned(),
    };
    refile(ledger, game, &label, |old| {
        before
            .games
            .push((game.clone(), old.round, old.table, old.stage));
        let stage = at.map_or(Stage::League, |at| at.stage);
        match at {
            // A final that was seated as a table of a round stays at that table too.
            Some(at) if stage == Stage::SemiFinal || old.round.is_none() => at.file(old),
            _ => Filing { stage, ..old },
        }
    })
}
