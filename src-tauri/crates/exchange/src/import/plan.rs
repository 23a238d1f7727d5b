//! Decides, without writing anything, what an import does with each game.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use astral_ledger::{
    GameCard, GameFilter, GameId, Ledger, Outcome, Player, PlayerId, Seating, SideResult, Status,
    Subject,
};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ImportOptions;
use super::likeness::{
    agree, corrected, detailed_line, has_entries, is_moved, may_be_edited, may_be_one, overlap,
    results, takes_figures, tells_more,
};
use super::names::Names;
use super::source::{Incoming, Sources};
use super::undo::UNDONE;
use crate::Result;
use crate::problem::{Problem, Question};
use crate::results::Findings;
use crate::wording::result_line;

/// Past this many stored games on one night the loose search, which compares each with all, is left out.
const MOST_COMPARED: usize = 200;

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
    pub night: NaiveDate,
    pub stored: String,
    pub incoming: String,
    pub choices: Vec<Changed>,
    pub choice: Changed,
}

pub enum Step {
    Add,
    /// It came with an import that was undone.
    Revive,
    Replace(GameId, Outcome),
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
        let mut edited = Vec::new();
        let roster: HashMap<PlayerId, Player> = ledger
            .players()?
            .into_iter()
            .map(|player| (player.id.clone(), player))
            .collect();
        for game in sources.games.iter().filter(|game| seen.insert(&game.id)) {
            match stored.remove(&game.id) {
                None => unknown.push((game, Step::Add)),
                Some(card) if was_undone(ledger, &card)? => unknown.push((game, Step::Revive)),
                Some(card) if game.is_export && card.status != Status::Finished => {
                    plan.findings.warnings.push(format!(
                        "{}: the ledger has this game unfinished, and keeps it so. Merge the ledger that finished it",
                        game.origin
                    ));
                    plan.known.push(card);
                }
                Some(card) if may_be_edited(game, &card, &roster) => edited.push((game, card)),
                Some(card) => plan.known.push(card),
            }
        }
        let mut games: Vec<&Incoming> = unknown.iter().map(|(game, _)| *game).collect();
        games.extend(edited.iter().map(|(game, _)| *game));
        plan.names = Names::resolve(ledger, &games, &options.names, &mut plan.findings)?;
        for (game, step) in unknown {
            let planned = plan.seat(game, step);
            plan.steps.extend(planned);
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
        for (game, card) in edited {
            if let Some(planned) = plan.seat(game, Step::Add) {
                plan.meet_again(ledger, planned, card, options)?;
            }
        }
        if plan.findings.problems.is_empty() {
            let seats = plan.steps.iter().flat_map(|planned| &planned.seats);
            plan.names
                .drop_unseated(&seats.map(|seat| &seat.player).collect());
        }
        Ok(plan)
    }

    fn seat(&mut self, game: &'a Incoming, step: Step) -> Option<Planned<'a>> {
        let seats = seats_of(game, &self.names)?;
        if players(&seats).windows(2).any(|pair| pair[0] == pair[1]) {
            let problem = Problem::at(&game.origin, "two names in this game mean the same player");
            self.findings
                .problems
                .push(problem.asking(Question::Player));
            return None;
        }
        Some(Planned { game, seats, step })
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
            let at = cards
                .iter()
                .position(|card| may_be_one(game, card) && fits(card))?;
            Some(cards.remove(at))
        };
        let mut new = Vec::new();
        for planned in std::mem::take(&mut self.steps) {
            let incoming = results(&planned.seats, &planned.game.outcome.sides);
            let found = claim(&planned, &|card| {
                agree(&results(&card.seats, &card.sides), &incoming)
            });
            match found {
                Some(card) => self.meet_again(ledger, planned, card, options)?,
                None => new.push(planned),
            }
        }
        let alike: Vec<_> = new
            .iter()
            .map(|planned| claim(planned, &|card| !card.filing.voided))
            .collect();
        let mut nights: HashMap<_, Vec<GameCard>> = HashMap::new();
        for card in tables.into_values().flatten() {
            nights.entry(card.filing.night).or_default().push(card);
        }
        nights.retain(|_, cards| cards.len() <= MOST_COMPARED);
        let newcomers = self.names.newcomers.iter();
        let newcomers: HashSet<PlayerId> = newcomers.map(|player| player.id.clone()).collect();
        for (planned, alike) in new.into_iter().zip(alike) {
            let found = alike.or_else(|| {
                claim_nearest(nights.get_mut(&planned.game.night)?, &planned, &newcomers)
            });
            match found {
                Some(card) => self.point_out(ledger, planned, card, options)?,
                None => self.steps.push(planned),
            }
        }
        Ok(())
    }

    /// A game that is surely the stored one, and is pointed out if the file has news of it.
    fn meet_again(
        &mut self,
        ledger: &Ledger,
        planned: Planned<'a>,
        card: GameCard,
        options: &ImportOptions,
    ) -> Result<()> {
        let game = planned.game;
        let incoming = results(&planned.seats, &game.outcome.sides);
        let stored = results(&card.seats, &card.sides);
        let agrees = agree(&incoming, &stored);
        let adds = agrees
            && incoming
                .iter()
                .zip(&stored)
                .any(|(new, old)| tells_more(new.1, old.1));
        let has_news = if game.is_export {
            adds || !agrees || is_moved(game, &card)
        } else {
            adds && takes_figures(game, &card)
        };
        if has_news {
            return self.point_out(ledger, planned, card, options);
        }
        self.known.push(card);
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
        let agrees = agree(
            &results(&planned.seats, &game.outcome.sides),
            &results(&card.seats, &card.sides),
        );
        let possible = [
            (Changed::Add, card.id != game.id && !agrees),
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
            .map(|seat| Ok((ledger.player(&seat.player)?.label(), seat.side)))
            .collect::<Result<Vec<_>>>()?;
        let incoming = game.seats.iter().map(|seat| (seat.name.clone(), seat.side));
        let line = |players: Vec<(String, usize)>, sides: &[SideResult], night: NaiveDate| {
            let line = if agrees {
                detailed_line(&players, sides)
            } else {
                result_line(players, sides)
            };
            if is_moved(game, &card) {
                format!("{night}: {line}")
            } else {
                line
            }
        };
        self.lookalikes.push(Lookalike {
            game: game.id.clone(),
            origin: game.origin.clone(),
            night: game.night,
            stored: line(stored, &card.sides, card.filing.night),
            incoming: line(incoming.collect(), &game.outcome.sides, game.night),
            choices,
            choice,
        });
        match choice {
            Changed::Add => self.steps.push(planned),
            Changed::Replace => {
                let outcome = corrected(game, &planned.seats, &card);
                self.steps.push(Planned {
                    step: Step::Replace(card.id, outcome),
                    ..planned
                });
            }
            Changed::Skip if agrees => self.known.push(card),
            Changed::Skip => {}
        }
        Ok(())
    }
}

/// Takes out the game of this night whose players and scores agree best, if they mostly do.
fn claim_nearest(
    cards: &mut Vec<GameCard>,
    planned: &Planned<'_>,
    newcomers: &HashSet<PlayerId>,
) -> Option<GameCard> {
    let game = planned.game;
    let incoming = results(&planned.seats, &game.outcome.sides);
    let (_, _, at) = cards
        .iter()
        .enumerate()
        .filter(|(_, card)| {
            card.kind == game.kind.word && !card.filing.voided && may_be_one(game, card)
        })
        .filter_map(|(at, card)| {
            let seats = overlap(&incoming, &results(&card.seats, &card.sides), newcomers)?;
            Some((Reverse(seats), (card.filing.order, &card.id), at))
        })
        .min()?;
    Some(cards.remove(at))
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
