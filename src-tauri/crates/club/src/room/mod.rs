//! What the room should see now. It follows the night, so the host never has to steer it.

mod standings;
mod table;

use astral_notation::list;
use serde::Serialize;
use ts_rs::TS;

pub use standings::RoomStanding;
pub use table::RoomTable;

use crate::tonight::SeatRow;
use crate::{
    Award, Bracket, ClockView, MOST_TABLES, NightReport, NightView, Person, Scope, TableState,
};

/// At so many tables, anybody finds their name on the cards.
const FEW_TABLES: usize = 8;
const FEW_IN_A_TOURNAMENT: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "room.ts")]
pub struct Room {
    /// The season's name, or the game's.
    pub title: String,
    pub day: String,
    pub scope: Scope,
    /// `Round 2`
    pub heading: String,
    /// `1 of 3 results in`
    pub progress: String,
    pub clock: Option<ClockView>,
    pub screen: RoomScreen,
    pub standings: Vec<RoomStanding>,
    /// The round's players from A to Z, where there are too many tables to search.
    pub a_to_z: Vec<SeatRow>,
    /// The lots drawn at a tournament's cut, until there is a champion.
    pub lots: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "screen", rename_all = "kebab-case")]
#[ts(export_to = "room.ts")]
pub enum RoomScreen {
    /// Until the first tables are seated.
    Gathering { here: Vec<Person> },
    /// Until the round's last result is in.
    Round {
        tables: Vec<RoomTable>,
        /// Who sits the round out.
        sitting_out: Vec<String>,
    },
    /// Between rounds, with the tables that have just finished.
    Standings { tables: Vec<RoomTable> },
    Finals {
        semi_finals: Vec<RoomTable>,
        final_table: RoomTable,
    },
    Champion {
        names: String,
        /// How the title was won.
        how: String,
        awards: Vec<RoomAward>,
    },
}

/// An award, in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "room.ts")]
pub struct RoomAward {
    pub title: String,
    pub names: String,
    pub figure: String,
}

impl From<&Award> for RoomAward {
    fn from(award: &Award) -> Self {
        Self {
            title: award.title.clone(),
            names: names(&award.winners),
            figure: award.figure.clone(),
        }
    }
}

impl Room {
    /// Nothing in it comes from inside a game in progress.
    pub(crate) fn of(night: &NightView, report: &NightReport) -> Self {
        let here: Vec<Person> = (night.roster.iter())
            .filter(|attendee| attendee.here)
            .map(|attendee| attendee.player.clone())
            .collect();
        let standings = standings::for_room(report, &here);
        let round = Round::latest(night);
        let champions = &report.standings.champions;
        let bracket = night.bracket.as_ref();

        let (heading, progress, screen) = match bracket {
            Some(bracket) if champions.is_empty() => finals(bracket),
            _ if !champions.is_empty() && !round.is_under_way() => {
                let screen = RoomScreen::Champion {
                    names: names(champions),
                    how: how_won(bracket),
                    awards: report.awards.iter().map(RoomAward::from).collect(),
                };
                (champion_title(champions).to_owned(), String::new(), screen)
            }
            _ if round.tables.is_empty() => {
                let progress = match here.len() {
                    0 => String::new(),
                    count => format!("{count} here"),
                };
                (
                    "Welcome".to_owned(),
                    progress,
                    RoomScreen::Gathering { here },
                )
            }
            _ => round.screen(),
        };
        let is_timed = matches!(screen, RoomScreen::Round { .. } | RoomScreen::Finals { .. });
        let few = match night.seating.last_round {
            Some(_) => FEW_IN_A_TOURNAMENT,
            None => FEW_TABLES,
        };
        let is_large = matches!(screen, RoomScreen::Round { .. })
            && night.rounds.last().is_some_and(|tables| tables.len() > few);
        let a_to_z = night.seating.a_to_z.iter().filter(|_| is_large);
        let lots = report
            .standings
            .lots
            .iter()
            .filter(|_| champions.is_empty());
        Self {
            a_to_z: a_to_z.cloned().collect(),
            lots: lots.cloned().collect(),
            title: report.standings.title.clone(),
            day: report.date.clone(),
            clock: night.clock.clone().filter(|_| is_timed),
            scope: night.scope.clone(),
            heading,
            progress,
            screen,
            standings,
        }
    }
}

/// The round that was seated last, and any other table that still owes a result.
pub(crate) struct Round {
    number: Option<usize>,
    /// That of a tournament's last round.
    last: Option<usize>,
    pub tables: Vec<RoomTable>,
    pub sitting_out: Vec<String>,
}

impl Round {
    pub fn latest(night: &NightView) -> Self {
        let at = night.rounds.iter().rposition(|round| !round.is_empty());
        let seated = at.iter().flat_map(|&at| &night.rounds[at]);
        let mut tables: Vec<_> = seated.map(RoomTable::of).collect();
        let earlier = night.rounds[..at.unwrap_or(0)].iter().flatten();
        let earlier = earlier.chain(night.bracket.iter().flat_map(Bracket::tables));
        tables.extend(earlier.filter(|it| it.owes).map(RoomTable::with_round));

        // On a night with no seating, the games themselves are the round.
        let mut others = Vec::from_iter(night.other_tables.iter().enumerate());
        others.retain(|(_, it)| {
            it.state == TableState::Live || at.is_none() && it.state == TableState::Recorded
        });
        others.sort_by_key(|(_, it)| it.state == TableState::Live);
        let mut others = others.split_off(others.len().saturating_sub(MOST_TABLES));
        others.sort_by_key(|&(order, _)| order);
        tables.extend(others.into_iter().map(|(_, it)| RoomTable::with_round(it)));
        Self {
            number: at.map(|at| at + 1),
            last: night.seating.last_round,
            tables,
            sitting_out: at
                .map(|at| sitting_out_lines(night, at))
                .unwrap_or_default(),
        }
    }

    pub fn title(&self) -> String {
        match (self.number, self.last) {
            (None, _) => "Tonight’s games".to_owned(),
            (Some(number), Some(last)) if number <= last => format!("Round {number} of {last}"),
            (Some(number), _) => format!("Round {number}"),
        }
    }

    /// A table whose result never came does not keep a round going.
    fn is_under_way(&self) -> bool {
        let is_live = |table: &RoomTable| table.live;
        let is_fresh = !self.tables.is_empty() && self.tables.iter().all(|it| !it.finished);
        is_fresh || self.tables.iter().any(is_live)
    }

    fn screen(self) -> (String, String, RoomScreen) {
        let (title, number) = (self.title(), self.number);
        let Self {
            tables,
            sitting_out,
            ..
        } = self;
        if tables.iter().all(|table| table.finished) {
            let after = number.map(|_| format!("after {}", title.to_lowercase()));
            let screen = RoomScreen::Standings { tables };
            return ("Standings".to_owned(), after.unwrap_or_default(), screen);
        }
        (
            title,
            results_in(&tables),
            RoomScreen::Round {
                tables,
                sitting_out,
            },
        )
    }
}

fn sitting_out_lines(night: &NightView, round: usize) -> Vec<String> {
    let sitting_out = &night.sitting_out[round];
    let byes = |late: bool| -> Vec<Person> {
        let byes = sitting_out.byes.iter().filter(|bye| bye.late == late);
        byes.map(|bye| bye.player.clone()).collect()
    };
    let groups = [
        ("Bye", byes(false)),
        ("Came late", byes(true)),
        ("Not seated", sitting_out.unseated.clone()),
    ];
    let filled = groups.iter().filter(|(_, people)| !people.is_empty());
    filled
        .map(|(why, people)| format!("{why}: {}", names(people)))
        .collect()
}

fn results_in(tables: &[RoomTable]) -> String {
    match tables.iter().filter(|table| table.finished).count() {
        0 => String::new(),
        count => format!("{count} of {} results in", tables.len()),
    }
}

fn finals(bracket: &Bracket) -> (String, String, RoomScreen) {
    let semi_finals: Vec<_> = bracket.semi_finals.iter().map(RoomTable::of).collect();
    let (heading, progress, final_table) = match &bracket.final_table {
        Some(table) => ("The final", String::new(), RoomTable::of(table)),
        None => (
            "Semi-finals",
            results_in(&semi_finals),
            RoomTable::final_to_come(&bracket.through),
        ),
    };
    let screen = RoomScreen::Finals {
        semi_finals,
        final_table,
    };
    (heading.to_owned(), progress, screen)
}

pub(crate) fn champion_title(champions: &[Person]) -> &'static str {
    match champions {
        [_] => "Champion",
        _ => "Champions",
    }
}

/// `Won the final with 14 points`
pub(crate) fn how_won(bracket: Option<&Bracket>) -> String {
    let game = bracket.and_then(|it| it.final_table.as_ref()?.game.as_ref());
    match game.and_then(|game| game.sides.first()).map(|it| it.points) {
        None => "Top of the standings".to_owned(),
        Some(None) => "Won the final".to_owned(),
        Some(Some(1)) => "Won the final with 1 point".to_owned(),
        Some(Some(points)) => format!("Won the final with {points} points"),
    }
}

pub(crate) fn names(people: &[Person]) -> String {
    list(people.iter().map(|person| &person.name))
}
