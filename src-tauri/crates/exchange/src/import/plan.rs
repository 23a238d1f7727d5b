//! Decides, without writing anything, what an import does with each game.

use std::collections::{HashMap, HashSet};

use astral_club::Roster;
use astral_ledger::{
    GameCard, GameFilter, GameId, Ledger, PlayerId, Seating, SideResult, Source, Status, Subject,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ImportOptions;
use super::names::Names;
use super::source::{Incoming, Sources};
use super::undo::UNDONE;
use crate::Result;
use crate::problem::{Problem, Question};
use crate::results::Findings;

/// What to do with a game that looks like a stored one with changed scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "exchange.ts")]
pub enum Changed {
    /// It is another game.
    #[default]
    Add,
    /// It corrects the stored one.
    Replace,
    Skip,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct Lookalike {
    /// The incoming game's id.
    pub game: GameId,
    pub origin: String,
    pub night: chrono::NaiveDate,
    pub stored: String,
    pub incoming: String,
    pub choices: Vec<Changed>,
    pub choice: Changed,
}

pub enum Step {
    Add,
    /// It came with an import that was undone.
    Revive,
    Replace(GameId),
}

pub struct Planned<'a> {
    pub game: &'a Incoming,
    pub seats: Vec<Seating>,
    pub step: Step,
}

#[derive(Default)]
pub struct Plan<'a> {
    pub steps: Vec<Planned<'a>>,
    /// The stored games that the files hold again.
    pub known: Vec<GameCard>,
    pub lookalikes: Vec<Lookalike>,
    pub names: Names,
    pub findings: Findings,
}

/// Each player's place and points, in the order of their ids.
type Results = Vec<(PlayerId, u32, Option<i32>)>;

fn results(seats: &[Seating], sides: &[SideResult]) -> Results {
    let result = |seat: &Seating| {
        sides
            .get(seat.side)
            .map(|side| (seat.player.clone(), side.place, side.points))
    };
    let mut results: Results = seats.iter().filter_map(result).collect();
    results.sort();
    results
}

fn agree(a: &Results, b: &Results) -> bool {
    a.len() == b.len()
        && a.iter().zip(b).all(|((player, place, points), other)| {
            (player, place) == (&other.0, &other.1)
                && points.zip(other.2).is_none_or(|(a, b)| a == b)
        })
}

fn has_entries(card: &GameCard) -> bool {
    matches!(card.source, Source::Live | Source::Sheet)
}

fn players(seats: &[Seating]) -> Vec<PlayerId> {
    let mut players: Vec<PlayerId> = seats.iter().map(|seat| seat.player.clone()).collect();
    players.sort();
    players
}

impl<'a> Plan<'a> {
    pub fn new(ledger: &Ledger, sources: &'a Sources, options: &ImportOptions) -> Result<Self> {
        let mut plan = Self {
            findings: sources.findings.clone(),
            ..Self::default()
        };
        let mut stored: HashMap<GameId, GameCard> = ledger
            .games(&GameFilter::default())?
            .into_iter()
            .map(|card| (card.id.clone(), card))
            .collect();
        let mut seen = HashSet::new();
        let mut unknown = Vec::new();
        let mut exported = Vec::new();
        for game in sources.games.iter().filter(|game| seen.insert(&game.id)) {
            match stored.remove(&game.id) {
                None => unknown.push((game, Step::Add)),
                Some(card) if was_undone(ledger, &card)? => unknown.push((game, Step::Revive)),
                Some(card) if game.is_export => exported.push((game, card)),
                Some(card) => plan.known.push(card),
            }
        }
        let games: Vec<&Incoming> = unknown.iter().map(|(game, _)| *game).collect();
        plan.names = Names::resolve(ledger, &games, &options.names, &mut plan.findings)?;
        for (game, step) in unknown {
            plan.seat(game, step);
        }
        let mut unclaimed = Vec::new();
        for card in stored
            .into_values()
            .filter(|card| card.status == Status::Finished)
        {
            if !was_undone(ledger, &card)? {
                unclaimed.push(card);
            }
        }
        unclaimed.sort_by_key(|card| (card.filing.order, card.id.clone()));
        plan.compare_with(ledger, unclaimed, options)?;
        plan.compare_exported(ledger, exported, options)?;
        Ok(plan)
    }

    fn seat(&mut self, game: &'a Incoming, step: Step) {
        let Some(seats) = seats_of(game, &self.names) else {
            return;
        };
        if players(&seats).windows(2).any(|pair| pair[0] == pair[1]) {
            let problem = Problem::at(&game.origin, "two names in this game mean the same player");
            return self
                .findings
                .problems
                .push(problem.asking(Question::Player));
        }
        self.steps.push(Planned { game, seats, step });
    }

    /// Looks for each new game among the stored games of its night and players that the files do
    /// not otherwise account for. A stored game stands for one incoming game at most.
    fn compare_with(
        &mut self,
        ledger: &Ledger,
        unclaimed: Vec<GameCard>,
        options: &ImportOptions,
    ) -> Result<()> {
        let mut tables: HashMap<_, Vec<GameCard>> = HashMap::new();
        for card in unclaimed {
            tables
                .entry((card.kind.clone(), card.filing.night, players(&card.seats)))
                .or_default()
                .push(card);
        }
        let mut claim = |planned: &Planned<'_>, fits: &dyn Fn(&GameCard) -> bool| {
            let game = planned.game;
            let cards = tables.get_mut(&(
                game.kind.word.to_owned(),
                game.night,
                players(&planned.seats),
            ))?;
            // Two full records with different ids are two games.
            let at = cards
                .iter()
                .position(|card| !(game.sheet.is_some() && has_entries(card)) && fits(card))?;
            Some(cards.remove(at))
        };
        let mut new = Vec::new();
        for planned in std::mem::take(&mut self.steps) {
            let incoming = results(&planned.seats, &planned.game.outcome.sides);
            match claim(&planned, &|card| {
                !planned.game.is_export && agree(&results(&card.seats, &card.sides), &incoming)
            }) {
                Some(card) => self.known.push(card),
                None => new.push(planned),
            }
        }
        for planned in new {
            match claim(&planned, &|card| {
                !card.filing.voided && !planned.game.is_export
            }) {
                Some(card) => self.point_out(ledger, planned, card, options)?,
                None => self.steps.push(planned),
            }
        }
        Ok(())
    }

    /// An export may have been edited since, or the ledger corrected.
    fn compare_exported(
        &mut self,
        ledger: &Ledger,
        games: Vec<(&'a Incoming, GameCard)>,
        options: &ImportOptions,
    ) -> Result<()> {
        let roster = Roster::load(ledger)?;
        for (game, card) in games {
            let figures = |sides: &[SideResult]| {
                sides
                    .iter()
                    .map(|side| (side.place, side.points))
                    .collect::<Vec<_>>()
            };
            let seats = game.seats.iter().map(|seat| match roster.find(&seat.name) {
                astral_club::Found::One(player) => Some(Seating {
                    player: player.id.clone(),
                    side: seat.side,
                }),
                _ => None,
            });
            let differs = card.status == Status::Finished
                && figures(&card.sides) != figures(&game.outcome.sides);
            let seats = differs.then(|| seats.collect::<Option<Vec<_>>>()).flatten();
            match seats.filter(|seats| {
                !agree(
                    &results(seats, &game.outcome.sides),
                    &results(&card.seats, &card.sides),
                )
            }) {
                Some(seats) => self.point_out(
                    ledger,
                    Planned {
                        game,
                        seats,
                        step: Step::Add,
                    },
                    card,
                    options,
                )?,
                None if card.status != Status::Finished => {
                    let note = format!(
                        "{}: the ledger has this game unfinished, and keeps it so. Merge the ledger that finished it",
                        game.origin
                    );
                    self.findings.warnings.push(note);
                    self.known.push(card);
                }
                None => self.known.push(card),
            }
        }
        Ok(())
    }

    fn point_out(
        &mut self,
        ledger: &Ledger,
        planned: Planned<'a>,
        card: GameCard,
        options: &ImportOptions,
    ) -> Result<()> {
        let game = planned.game;
        let possible = [
            (Changed::Add, card.id != game.id),
            (
                Changed::Replace,
                !has_entries(&card) && game.sheet.is_none(),
            ),
            (Changed::Skip, true),
        ];
        let choices: Vec<Changed> = possible
            .into_iter()
            .filter_map(|(choice, possible)| possible.then_some(choice))
            .collect();
        let own = options.changed_games.iter().rfind(|(id, _)| *id == game.id);
        let choice = Some(own.map_or(options.changed, |(_, choice)| *choice))
            .filter(|choice| choices.contains(choice))
            .unwrap_or(Changed::Skip);
        let stored = card
            .seats
            .iter()
            .map(|seat| Ok((ledger.player(&seat.player)?.label(), seat.side)));
        let incoming = game.seats.iter().map(|seat| (seat.name.clone(), seat.side));
        self.lookalikes.push(Lookalike {
            game: game.id.clone(),
            origin: game.origin.clone(),
            night: game.night,
            stored: crate::wording::result_line(stored.collect::<Result<Vec<_>>>()?, &card.sides),
            incoming: crate::wording::result_line(incoming, &game.outcome.sides),
            choices,
            choice,
        });
        match choice {
            Changed::Add => self.steps.push(planned),
            Changed::Replace => self.steps.push(Planned {
                step: Step::Replace(card.id),
                ..planned
            }),
            Changed::Skip => {}
        }
        Ok(())
    }
}

fn seats_of(game: &Incoming, names: &Names) -> Option<Vec<Seating>> {
    let seats = game.seats.iter().map(|seat| {
        Some(Seating {
            player: names.player(&seat.name)?.id.clone(),
            side: seat.side,
        })
    });
    seats.collect()
}

/// Voided by undoing its import, and not by the host's own decision.
fn was_undone(ledger: &Ledger, card: &GameCard) -> Result<bool> {
    Ok(card.filing.voided
        && ledger
            .log(Subject::Game, &card.id.0)?
            .last()
            .is_some_and(|last| last.label == UNDONE))
}
