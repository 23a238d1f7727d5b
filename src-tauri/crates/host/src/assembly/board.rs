//! The table as the windows draw it. Points and Sign counts pass through here and nowhere else.

use astral_assembly::{Entry, Event, Game, Phase, Reason, Seat, Variant};
use serde::Serialize;
use ts_rs::TS;

use super::check::VerdictView;
use super::desk::{Scene, records_passes};
use super::opening::Rolled;
use super::primer::{Primer, Scoring, scoring};
use super::record::{RecordLine, record, rulings_in, verdict_in};
use super::result::{ResultView, result_view};
use super::telling::chore;
use crate::rules::Table;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct AssemblyBoard {
    /// `None` until it is rolled.
    pub stand: Option<String>,
    /// Whose Stand it is, under Many Oracles.
    pub stand_owner: Option<String>,
    pub scoring: Vec<Scoring>,
    pub seats: Vec<SeatView>,
    pub pool: Option<u32>,
    pub end_limit: u32,
    /// How near the end is, once it is triggered.
    pub ending: Option<String>,
    pub one_glass: bool,
    pub veiled: bool,
    pub variants: Vec<String>,
    /// Empty under the veil.
    pub record: Vec<RecordLine>,
    /// Who pays whom, the queue of readings, and fouls that wait for them.
    pub pending: Vec<String>,
    /// The referee's own rulings that the last gesture rests on.
    pub rulings: Vec<String>,
    /// The dice being entered or just judged.
    pub verdict: Option<VerdictView>,
    /// The newest verdict of the game. Under the veil it fades with the news.
    pub last_verdict: Option<VerdictView>,
    /// The newcomer's card, while it is asked for.
    pub card: Option<Primer>,
    pub result: Option<ResultView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct SeatView {
    pub name: String,
    pub active: bool,
    pub starter: bool,
    pub left: bool,
    /// `None` under the veil.
    pub points: Option<u32>,
    /// Omens, Seals and Eclipses. `None` under the veil.
    pub signs: Option<[u32; 3]>,
    pub row: Option<Vec<String>>,
    /// Under Many Oracles.
    pub stand: Option<String>,
    /// Seconds.
    pub glass: Option<u32>,
}

impl AssemblyBoard {
    /// What anyone can see of `game`, with the scores of the seats that `is_open` picks.
    fn public(game: &Game, caller: Option<Seat>, is_open: impl Fn(Seat) -> bool) -> Self {
        let setup = game.setup();
        let own_stands = setup.has(Variant::ManyOracles);
        let seat_view = |seat: Seat| {
            let player = game.player(seat);
            let scores = Some(player).filter(|_| is_open(seat));
            SeatView {
                name: game.name(seat).to_owned(),
                active: game.active() == Some(seat) && records_passes(game),
                starter: setup.starter == seat,
                left: player.left,
                points: scores.map(|player| player.points),
                signs: scores.map(|it| [it.counts.omens, it.counts.seals, it.counts.eclipses]),
                row: player
                    .row
                    .map(|row| row.iter().map(ToString::to_string).collect()),
                stand: own_stands.then(|| player.stand.to_string()),
                glass: setup.glasses[seat.0],
            }
        };
        let reader = game.readings().next().map(|reading| reading.seat);
        let owner = caller.or(reader).or(game.active()).unwrap_or(setup.starter);
        let stand = game.player(owner).stand;
        Self {
            stand: Some(stand.to_string()),
            stand_owner: own_stands.then(|| game.name(owner).to_owned()),
            scoring: scoring(stand),
            seats: setup.seats().map(seat_view).collect(),
            pool: game.pool(),
            end_limit: game.end_limit(),
            ending: match game.phase() {
                Phase::Play if !game.end_triggered() => None,
                Phase::Play => Some(format!(
                    "Last round: {} plays last",
                    game.name(game.last_seat())
                )),
                Phase::FinalCheck => Some("Final check".to_owned()),
                Phase::Tiebreak => Some("Tiebreak".to_owned()),
                Phase::Finished => None,
            },
            one_glass: setup.has(Variant::OneGlass),
            variants: setup
                .variants
                .iter()
                .map(|it| it.title().to_owned())
                .collect(),
            ..Self::default()
        }
    }

    pub(super) fn at_opening(game: &Game, rolled: &Rolled) -> Self {
        let veiled = game.setup().has(Variant::VeiledScore);
        let mut board = Self::public(game, None, |_| !veiled);
        for (index, (seat, stand)) in board.seats.iter_mut().zip(&rolled.stands).enumerate() {
            seat.starter = rolled.starter == Some(Seat(index));
            seat.active = seat.starter;
            seat.stand = seat.stand.take().and(stand.map(|stand| stand.to_string()));
        }
        Self {
            stand: None,
            stand_owner: None,
            scoring: Vec::new(),
            veiled,
            ..board
        }
    }

    pub(super) fn of(table: &Table<'_, Game>, scene: Scene) -> Self {
        let (game, events) = (table.game(), table.played.events());
        let is_opened = |seat| scene.opened.iter().any(|&(opened, _)| opened == seat);
        let mut board = Self::public(game, scene.caller, |seat| !table.veiled || is_opened(seat));
        for &(seat, points) in &scene.opened {
            board.seats[seat.0].points = Some(points);
        }
        if table.veil_lifted {
            board.variants.push("The veil was lifted".to_owned());
        }
        let fresh = &events[table.fresh.clone()];
        let newest =
            |events: &[Vec<Event>]| events.iter().rev().find_map(|it| verdict_in(game, it));
        Self {
            veiled: table.veiled,
            // The Pool is public, but stepping back through it would count the pouches.
            pool: board.pool.filter(|_| table.present || !table.veiled),
            record: if table.veiled {
                Vec::new()
            } else {
                record(table.played)
            },
            pending: pending(table),
            rulings: fresh.iter().flat_map(|events| rulings_in(events)).collect(),
            verdict: scene
                .verdict
                .or_else(|| newest(fresh).filter(|_| !scene.begun)),
            last_verdict: newest(if table.veiled { fresh } else { events }),
            card: scene.card,
            result: table.outcome.map(|outcome| result_view(game, outcome)),
            ..board
        }
    }
}

fn pending(table: &Table<'_, Game>) -> Vec<String> {
    let game = table.game();
    let is_gift = |event: &&Event| {
        matches!(
            event,
            Event::Paid {
                why: Reason::Blessing,
                ..
            }
        )
    };
    let settles =
        |event: &Event| matches!(event, Event::StandSettled { .. } | Event::TurnStarted(_));
    let since_the_stand = table
        .played
        .events()
        .iter()
        .rev()
        .take_while(|it| !it.iter().any(settles));
    let gifts = since_the_stand.flatten().filter(is_gift);
    let mut lines: Vec<String> = gifts
        .filter_map(|gift| chore(game, gift, table.veiled))
        .collect();
    lines.reverse();
    let readers: Vec<&str> = game
        .readings()
        .map(|reading| game.name(reading.seat))
        .collect();
    if readers.len() > 1 {
        lines.push(format!("Readings: {}.", readers.join(", then ")));
    }
    for held in table.held.iter().filter(|_| game.owed().is_some()) {
        if let Entry::By(seat, _) = held {
            lines.push(format!(
                "{} pays for illegal handling after the readings.",
                game.name(*seat)
            ));
        }
    }
    lines
}
