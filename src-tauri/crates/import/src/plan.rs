//! Decides, without writing anything, what an import does with each game.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use astral_export::Result;
use astral_ledger::{
    Duplicate, GameFilter, GameId, GameSeat, GameSummary, Label, Ledger, Player, PlayerId,
    SideResult, Status, Subject,
};
use astral_notation::counted;
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use crate::choices::{Changed, ImportOptions};
use crate::compare::{
    agree, corrected, detailed_line, has_entries, is_moved, may_be_edited, may_be_one, overlap,
    results, same_figures, takes_figures, tells_more,
};
use crate::identity::{Identities, is_earlier, is_same_row};
use crate::moved_games::{self, Confidence, batch};
use crate::names::Names;
use crate::planned_game::{PlannedAction, PlannedGame};
use crate::problem::{ImportQuestion, Problem};
use crate::results::Findings;
use crate::saved_mappings::SavedMappings;
use crate::source::{IncomingGame, Sources};
use crate::undo::past_imports;
use crate::wording::result_line;

/// Past this many stored games on one night the loose search, which compares each with all, is left out.
const MOST_COMPARED: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "import.ts")]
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

#[derive(Default)]
pub struct ImportPlan {
    pub steps: Vec<PlannedGame>,
    /// New games that were played before a stored game of their night, each with the first such.
    pub late: Vec<(GameId, GameSummary)>,
    /// Where the files hold each stored game.
    positions: HashMap<GameId, (usize, usize)>,
    /// The stored games that the files hold again.
    pub known: Vec<GameSummary>,
    pub lookalikes: Vec<Lookalike>,
    pub names: Names,
    pub findings: Findings,
}

fn players(seats: &[GameSeat]) -> Vec<PlayerId> {
    let mut players: Vec<PlayerId> = seats.iter().map(|seat| seat.player.clone()).collect();
    players.sort();
    players
}

impl ImportPlan {
    pub fn new(
        ledger: &Ledger,
        sources: &Sources,
        options: &ImportOptions,
        mappings: &SavedMappings,
    ) -> Result<Self> {
        let mut plan = Self {
            findings: sources.findings.clone(),
            ..Self::default()
        };
        let mut summaries = ledger.games(&GameFilter {
            with_duplicates: true,
            ..GameFilter::default()
        })?;
        let mut games = sources.games.clone();
        let identities = Identities::settle(&mut games, &summaries, &mut plan.findings);
        let mut stored: HashMap<&GameId, &GameSummary> = summaries
            .iter()
            .map(|summary| (&summary.id, summary))
            .collect();
        let mut seen = HashSet::new();
        let mut unknown = Vec::new();
        let mut edited = Vec::new();
        let roster: HashMap<PlayerId, Player> = ledger
            .players()?
            .into_iter()
            .map(|player| (player.id.clone(), player))
            .collect();
        for game in games
            .into_iter()
            .filter(|game| seen.insert(game.id.clone()))
        {
            plan.positions.insert(game.id.clone(), game.position);
            match stored.remove(&game.id).cloned() {
                None => unknown.push((game, PlannedAction::Add)),
                Some(summary) if was_undone(ledger, &summary)? => {
                    unknown.push((game, PlannedAction::Revive))
                }
                Some(summary) if game.is_export && summary.status != Status::Finished => {
                    plan.findings.warnings.push(format!(
                        "{}: the ledger has this game unfinished, and keeps it so. Merge the ledger that finished it",
                        game.origin
                    ));
                    plan.known.push(summary);
                }
                Some(summary) if may_be_edited(&game, &summary, &roster) => {
                    edited.push((game, summary))
                }
                Some(summary) => plan.known.push(summary),
            }
        }
        let mut games: Vec<&IncomingGame> = unknown.iter().map(|(game, _)| game).collect();
        games.extend(edited.iter().map(|(game, _)| game));
        plan.names = Names::resolve(
            ledger,
            &games,
            &options.names,
            &mappings.names,
            &mut plan.findings,
        )?;
        for (game, action) in unknown {
            let planned = plan.seat(game, action);
            plan.steps.extend(planned);
        }
        // A row of a game that two laptops recorded accounts for both records.
        let mut unnamed: HashSet<GameId> = stored.into_keys().cloned().collect();
        let mut copies = HashSet::new();
        for Duplicate { copy, counted } in ledger.duplicates()? {
            if !unnamed.contains(&copy) {
                unnamed.remove(&counted);
            }
            copies.insert(copy);
        }
        summaries.retain(|summary| !copies.contains(&summary.id));
        let mut unclaimed = Vec::new();
        for summary in summaries
            .iter()
            .filter(|summary| summary.status == Status::Finished)
        {
            if unnamed.contains(&summary.id) && !was_undone(ledger, summary)? {
                unclaimed.push(summary.clone());
            }
        }
        plan.compare_with(ledger, unclaimed, &identities, sources, options)?;
        for (game, summary) in edited {
            if let Some(planned) = plan.seat(game, PlannedAction::Add) {
                plan.compare_known(ledger, planned, summary, options)?;
            }
        }
        plan.find_late(&summaries);
        if plan.findings.problems.is_empty() {
            let seats = plan.steps.iter().flat_map(|planned| &planned.seats);
            plan.names
                .drop_unseated(&seats.map(|seat| &seat.player).collect());
        }
        Ok(plan)
    }

    /// A forgotten game goes where its row or its number puts it, and not at the end of its night.
    fn find_late(&mut self, summaries: &[GameSummary]) {
        let counting: Vec<_> = summaries
            .iter()
            .filter(|summary| summary.status == Status::Finished && !summary.filing.voided)
            .collect();
        let nights = counting.chunk_by(|a, b| a.filing.night == b.filing.night);
        let nights: HashMap<_, _> = nights
            .map(|summaries| (summaries[0].filing.night, summaries))
            .collect();
        for PlannedGame { game, action, .. } in &self.steps {
            let is_later = |summary: &&&GameSummary| match self.positions.get(&summary.id) {
                Some(position) if position.0 == game.position.0 => *position > game.position,
                _ => is_earlier(game, summary),
            };
            let summaries = nights
                .get(&game.night)
                .filter(|summaries| summaries.len() <= MOST_COMPARED);
            let id = if let PlannedAction::Replace(id, _) = action {
                id
            } else {
                &game.id
            };
            let is_there = summaries
                .is_some_and(|summaries| summaries.iter().any(|summary| summary.id == *id));
            let later = summaries
                .filter(|_| !is_there)
                .and_then(|summaries| summaries.iter().find(is_later));
            self.late
                .extend(later.map(|summary| (id.clone(), (*summary).clone())));
        }
    }

    fn seat(&mut self, game: IncomingGame, action: PlannedAction) -> Option<PlannedGame> {
        let seats = seats_of(&game, &self.names)?;
        if players(&seats).windows(2).any(|pair| pair[0] == pair[1]) {
            let problem = Problem::at(&game.origin, "two names in this game mean the same player");
            self.findings
                .problems
                .push(problem.asking(ImportQuestion::Player));
            return None;
        }
        Some(PlannedGame {
            game,
            seats,
            action,
        })
    }

    /// Looks for each new game among the stored games of its night and players that the files do
    /// not otherwise account for. A stored game stands for one incoming game at most.
    fn compare_with(
        &mut self,
        ledger: &Ledger,
        unclaimed: Vec<GameSummary>,
        identities: &Identities,
        sources: &Sources,
        options: &ImportOptions,
    ) -> Result<()> {
        if unclaimed.is_empty() {
            return Ok(());
        }
        let mut nights = by_night(unclaimed);
        let may_be = |game: &IncomingGame, summary: &GameSummary| {
            summary.kind == game.kind.word
                && may_be_one(game, summary)
                && !identities.are_apart(game, &summary.id)
        };
        let claim =
            |nights: &mut Nights, planned: &PlannedGame, fits: &dyn Fn(&GameSummary) -> bool| {
                let summaries = nights
                    .get_mut(&planned.game.night)?
                    .get_mut(&players(&planned.seats))?;
                Some(
                    summaries.remove(
                        summaries
                            .iter()
                            .position(|summary| may_be(&planned.game, summary) && fits(summary))?,
                    ),
                )
            };
        let mut new = Vec::new();
        for planned in std::mem::take(&mut self.steps) {
            let incoming = results(&planned.seats, &planned.game.outcome.sides);
            let agrees =
                |summary: &GameSummary| agree(&results(&summary.seats, &summary.sides), &incoming);
            match claim(&mut nights, &planned, &agrees) {
                Some(summary) => self.compare_known(ledger, planned, summary, options)?,
                None => new.push(planned),
            }
        }
        let same_row = |planned| {
            claim(&mut nights, planned, &|summary| {
                !summary.filing.voided && is_same_row(&planned.game, summary)
            })
        };
        let same_rows: Vec<_> = new.iter().map(same_row).collect();
        let mut unclaimed: Vec<GameSummary> = nights
            .into_values()
            .flat_map(HashMap::into_values)
            .flatten()
            .collect();
        unclaimed.sort_by_key(|summary| (summary.filing.night, summary.filing.order));
        let files: Vec<String> = sources.files.iter().map(|file| file.name.clone()).collect();
        let imports = past_imports(ledger)?;
        let moved = moved_games::find(&new, &mut unclaimed, &self.known, &files, &imports);
        // The earlier imports of these files: under the same name, or with a game that they still hold.
        let named = imports
            .iter()
            .filter(|it| it.files.iter().any(|file| files.contains(file)));
        let holding = self.known.iter().filter_map(batch);
        let earlier: HashSet<String> = named
            .map(|it| &*it.id)
            .chain(holding)
            .map(str::to_owned)
            .collect();
        let is_gone = |summary: &GameSummary| batch(summary).is_some_and(|it| earlier.contains(it));
        let mut nights = by_night(unclaimed);
        let (mut rest, mut stay) = (Vec::new(), 0);
        for ((planned, same_row), moved) in new.into_iter().zip(same_rows).zip(moved) {
            match (same_row, moved) {
                (None, Some((summary, Confidence::Surely))) if options.changed != Changed::Add => {
                    stay += 1;
                    self.known.push(summary);
                }
                (Some(summary), _) => rest.push((planned, Some(summary), true)),
                (None, Some((summary, confidence))) => {
                    rest.push((planned, Some(summary), confidence != Confidence::Perhaps))
                }
                (None, None) => {
                    let alike = claim(&mut nights, &planned, &|summary| !summary.filing.voided);
                    rest.push((planned, alike, false));
                }
            }
        }
        if stay > 0 {
            let note = format!(
                "the ledger has {} from an earlier import, on the night given then",
                counted(stay, "undated game")
            );
            self.findings.notes.push(note);
        }
        let newcomers = self.names.newcomers.iter();
        let newcomers: HashSet<PlayerId> = newcomers.map(|player| player.id.clone()).collect();
        for (planned, found, is_likely) in rest {
            let tables = nights
                .get_mut(&planned.game.night)
                .filter(|tables| tables.len() <= MOST_COMPARED);
            match found.or_else(|| claim_nearest(tables?, &planned, &newcomers, &may_be, &is_gone))
            {
                Some(summary) => {
                    let is_mended = is_gone(&summary)
                        || !earlier.is_empty() && summary.imported.is_some()
                        || same_figures(&planned.game.outcome.sides, &summary.sides);
                    let is_likely = is_likely
                        || is_mended
                            && planned.game.sheet.is_none()
                            && !is_moved(&planned.game, &summary)
                        || is_same_row(&planned.game, &summary)
                            && planned.game.labels.game.is_some();
                    self.add_lookalike(ledger, planned, summary, is_likely, options)?;
                }
                None => self.steps.push(planned),
            }
        }
        Ok(())
    }

    /// A game that is surely the stored one, and is pointed out if the file has news of it.
    fn compare_known(
        &mut self,
        ledger: &Ledger,
        planned: PlannedGame,
        summary: GameSummary,
        options: &ImportOptions,
    ) -> Result<()> {
        let game = &planned.game;
        self.positions.insert(summary.id.clone(), game.position);
        let incoming = results(&planned.seats, &game.outcome.sides);
        let stored = results(&summary.seats, &summary.sides);
        let agrees = agree(&incoming, &stored);
        let adds = agrees
            && incoming
                .iter()
                .zip(&stored)
                .any(|(new, old)| tells_more(new.1, old.1));
        let has_news = if game.is_export {
            adds || !agrees || is_moved(game, &summary)
        } else {
            adds && takes_figures(game, &summary)
        };
        if has_news {
            return self.add_lookalike(ledger, planned, summary, false, options);
        }
        self.known.push(summary);
        Ok(())
    }

    /// `is_likely` means that the stored game has gone from this file, so that adding it may well count it twice.
    fn add_lookalike(
        &mut self,
        ledger: &Ledger,
        planned: PlannedGame,
        summary: GameSummary,
        is_likely: bool,
        options: &ImportOptions,
    ) -> Result<()> {
        let game = &planned.game;
        let agrees = agree(
            &results(&planned.seats, &game.outcome.sides),
            &results(&summary.seats, &summary.sides),
        );
        let possible = [
            (
                Changed::Add,
                summary.id != game.id && (!agrees || is_moved(game, &summary)),
            ),
            (
                Changed::Replace,
                !has_entries(&summary) && game.sheet.is_none(),
            ),
            (Changed::Skip, true),
        ];
        let choices: Vec<Changed> = possible
            .into_iter()
            .filter_map(|(choice, possible)| possible.then_some(choice))
            .collect();
        let own = options.changed_games.iter().rfind(|(id, _)| *id == game.id);
        let choice = match own.map_or(options.changed, |(_, choice)| *choice) {
            Changed::Ask if is_likely => Changed::Ask,
            Changed::Ask if choices.contains(&Changed::Add) => Changed::Add,
            choice if choices.contains(&choice) => choice,
            _ => Changed::Skip,
        };
        let stored = summary
            .seats
            .iter()
            .map(|seat| Ok((ledger.player(&seat.player)?.label(), seat.side)))
            .collect::<Result<Vec<_>>>()?;
        let incoming = game.seats.iter().map(|seat| (seat.name.clone(), seat.side));
        let line = |players: Vec<(String, usize)>, sides: &[SideResult], night: NaiveDate| {
            let line = if agrees && !is_moved(game, &summary) {
                detailed_line(&players, sides)
            } else {
                result_line(players, sides)
            };
            if is_moved(game, &summary) {
                format!("{night}: {line}")
            } else {
                line
            }
        };
        self.lookalikes.push(Lookalike {
            game: game.id.clone(),
            origin: game.origin.clone(),
            night: game.night,
            stored: line(stored, &summary.sides, summary.filing.night),
            incoming: line(incoming.collect(), &game.outcome.sides, game.night),
            choices,
            choice,
        });
        match choice {
            Changed::Add => self.steps.push(planned),
            Changed::Replace => {
                let outcome = corrected(game, &planned.seats, &summary);
                self.steps.push(PlannedGame {
                    action: PlannedAction::Replace(summary.id, outcome),
                    ..planned
                });
            }
            Changed::Ask => {
                let change = if agrees {
                    "on another night"
                } else {
                    "with another name or result"
                };
                let cause = format!(
                    "the ledger has this game {change}. Is this a correction, or another game?"
                );
                self.findings
                    .problems
                    .push(Problem::at(&game.origin, cause).asking(ImportQuestion::Changed));
            }
            Changed::Skip if agrees => self.known.push(summary),
            Changed::Skip => {}
        }
        Ok(())
    }
}

/// Stored games by their night and their players.
type Nights = HashMap<NaiveDate, HashMap<Vec<PlayerId>, Vec<GameSummary>>>;

fn by_night(summaries: Vec<GameSummary>) -> Nights {
    let mut nights = Nights::new();
    for summary in summaries {
        let tables = nights.entry(summary.filing.night).or_default();
        tables
            .entry(players(&summary.seats))
            .or_default()
            .push(summary);
    }
    nights
}

/// Takes out the game of this night whose players and scores agree best, if they mostly do.
fn claim_nearest(
    tables: &mut HashMap<Vec<PlayerId>, Vec<GameSummary>>,
    planned: &PlannedGame,
    newcomers: &HashSet<PlayerId>,
    may_be: &dyn Fn(&IncomingGame, &GameSummary) -> bool,
    is_gone: &dyn Fn(&GameSummary) -> bool,
) -> Option<GameSummary> {
    let incoming = results(&planned.seats, &planned.game.outcome.sides);
    let summaries = tables
        .values()
        .flat_map(|summaries| summaries.iter().take(MOST_COMPARED).enumerate());
    let (.., at, table) = summaries
        .filter(|(_, summary)| !summary.filing.voided && may_be(&planned.game, summary))
        .filter_map(|(at, summary)| {
            let seats = overlap(
                &incoming,
                &results(&summary.seats, &summary.sides),
                newcomers,
                is_gone(summary),
            )?;
            Some((
                Reverse(seats),
                summary.filing.order,
                at,
                players(&summary.seats),
            ))
        })
        .min()?;
    Some(tables.get_mut(&table)?.remove(at))
}

fn seats_of(game: &IncomingGame, names: &Names) -> Option<Vec<GameSeat>> {
    let seats = game.seats.iter().map(|seat| {
        Some(GameSeat {
            player: names.player(&seat.name)?.id.clone(),
            side: seat.side,
        })
    });
    seats.collect()
}

/// Voided by undoing its import, and not by the host's own decision.
fn was_undone(ledger: &Ledger, summary: &GameSummary) -> Result<bool> {
    Ok(summary.filing.voided
        && ledger.head_is(Label::ImportUndone, Subject::Game, &summary.id.0)?)
}
