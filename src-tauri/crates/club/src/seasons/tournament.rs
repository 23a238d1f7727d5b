//! A tournament is a season of one day, made from one short form.

use astral_game::Kind;
use astral_league::{ScoringRules, Tiebreak, tables_of};
use astral_ledger::{Ledger, PlayerId, SeasonId};
use astral_notation::{counted, fold_name, list, loose_name};
use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::pasted::read_list;
use super::{SeasonForm, save};
use crate::error::{Result, refuse};
use crate::names::tidy_name;
use crate::players::{self, Newcomer};
use crate::season_rules::{SemiFinals, Tournament};
use crate::suggestions::newcomer;
use crate::tonight::{Answer, Layout, Night, NightMove, make_move};
use crate::{Roster, RosterMatch, Scope};

const MOST_PLAYERS: usize = 256;
const MOST_PASTED_BYTES: usize = 100_000;
const MOST_SEMI_FINALS: u32 = 4;

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[ts(export_to = "club.ts")]
pub struct TournamentForm {
    pub name: String,
    pub kind: String,
    pub day: NaiveDate,
    /// As it was pasted.
    pub players: String,
    pub table_size: u32,
    pub rounds: u32,
    /// How many play on after the rounds. With None, the standings decide.
    pub cut: Option<u32>,
}

/// What the form shows as it is filled in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct TournamentReading {
    pub players: Vec<ListedPlayer>,
    /// The lines in which no name was found.
    pub left_out: Vec<String>,
    /// `47 players: 11 tables of 4, 1 of 3`
    pub summary: String,
    /// The cuts that go with the table size, each in words.
    pub cuts: Vec<(u32, String)>,
    /// Why the list cannot be taken as it is.
    pub problem: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct ListedPlayer {
    pub name: String,
    /// Somebody on the roster whom this new name may mean.
    pub near: Option<String>,
    pub is_new: bool,
    #[serde(skip)]
    id: PlayerId,
    #[serde(skip)]
    newcomer: Option<Newcomer>,
}

impl TournamentForm {
    pub fn read(&self, ledger: &Ledger) -> Result<TournamentReading> {
        let kind = Kind::named(&self.kind)?;
        let cuts = cuts(&kind, self.table_size).map(|(cut, semis)| (cut, in_words(cut, semis)));
        let mut reading = TournamentReading {
            cuts: cuts.collect(),
            ..TournamentReading::default()
        };
        let too_long = format!("A tournament takes at most {MOST_PLAYERS} players.");
        if self.players.len() > MOST_PASTED_BYTES {
            reading.problem = Some(format!("That is too long for a list of names. {too_long}"));
            return Ok(reading);
        }
        let pasted = read_list(&self.players);
        if pasted.names.len() > MOST_PLAYERS {
            reading.problem = Some(format!("{too_long} This list has {}.", pasted.names.len()));
            return Ok(reading);
        }
        let (roster, mut twice) = (Roster::load(ledger)?, Vec::new());
        for name in &pasted.names {
            match listed(&roster, name) {
                Ok(player) if reading.players.iter().any(|it| it.is(&player)) => {
                    twice.extend((!twice.contains(&player.name)).then_some(player.name));
                }
                Ok(player) => reading.players.push(player),
                Err(why) => drop(reading.problem.get_or_insert(why.to_string())),
            }
        }
        if let Some(first) = twice.first() {
            reading.problem.get_or_insert(format!(
                "Listed more than once: {}. Take the extra line out, or tell two people apart, as in {first} (Red).",
                list(&twice)
            ));
        }
        let count = reading.players.len();
        reading.summary = counted(count, "player");
        if count > 1 {
            let (tables, byes) = tables_of(self.table_size as usize, count);
            reading.summary += &format!(": {}", Layout::new(count, tables, byes).words);
        }
        reading.left_out = pasted.left_out;
        Ok(reading)
    }

    /// Makes the season, plays its day for it, and checks in just those on the list.
    pub fn start(self, ledger: &Ledger, now: DateTime<Utc>) -> Result<SeasonId> {
        tidy_name(&self.name, "A tournament")?;
        let reading = self.read(ledger)?;
        if let Some(problem) = reading.problem {
            return refuse(problem);
        }
        let count = reading.players.len();
        if count < 2 {
            return refuse("List at least two players. More can be checked in on the day.");
        }
        let mut cuts = cuts(&Kind::named(&self.kind)?, self.table_size);
        let semi_finals = match self.cut.map(|cut| (cut, cuts.find(|it| it.0 == cut))) {
            None => None,
            Some((cut, _)) if cut as usize > count => {
                return refuse(format!(
                    "A cut to the top {cut} needs more than {count} players."
                ));
            }
            Some((_, Some((_, semi_finals)))) => semi_finals,
            Some((cut, None)) => {
                return refuse(format!(
                    "The top {cut} do not fit tables of {}.",
                    self.table_size
                ));
            }
        };
        let night = Night::load(ledger, self.day)?;
        if let Some(table) = night.own_tables().find(|it| it.owes()) {
            return refuse(format!(
                "{} of that day has no result yet. Enter it or take it away in Tonight, or choose another day.",
                table.full_title()
            ));
        }
        let form = SeasonForm {
            name: self.name,
            kind: self.kind.clone(),
            starts: Some(self.day),
            ends: Some(self.day),
            rules: ScoringRules {
                tiebreaks: Some(Tiebreak::OF_A_TOURNAMENT.to_vec()),
                ..ScoringRules::default()
            },
            qualify: self.cut,
            semi_finals,
            tournament: Some(Tournament {
                table_size: self.table_size,
                rounds: self.rounds,
            }),
            ..SeasonForm::default()
        };
        let season = save(ledger, form)?;
        let scope = Scope {
            kind: self.kind,
            season: Some(season.clone()),
        };
        let make = |it: NightMove| make_move(ledger, self.day, it.into(), &[Answer::LeaveNow], now);
        make(NightMove::PlayFor { scope })?;
        for player in night.present() {
            if reading.players.iter().all(|it| it.id != *player) {
                let player = player.clone();
                make(NightMove::CheckOut { player })?;
            }
        }
        for player in reading.players {
            if let Some(newcomer) = &player.newcomer {
                players::enrol(ledger, newcomer)?;
            }
            make(NightMove::CheckIn { player: player.id })?;
        }
        Ok(season)
    }
}

impl ListedPlayer {
    fn is(&self, other: &Self) -> bool {
        self.id == other.id || fold_name(&self.name) == fold_name(&other.name)
    }
}

fn listed(roster: &Roster, name: &str) -> Result<ListedPlayer> {
    let start: String = name.chars().take(30).collect();
    let name = tidy_name(name, "A player").or_else(|why| refuse(format!("“{start}…”: {why}")))?;
    let turned = name.split_once(", ");
    let turned = turned.map(|(last, first)| roster.find(&format!("{first} {last}")));
    // As in an imported file, another apostrophe or a missing accent makes nobody new.
    let found = match roster.find(&name) {
        RosterMatch::Near(near) if loose_name(&near[0].label()) == loose_name(&name) => {
            RosterMatch::One(near[0])
        }
        found => found,
    };
    let near = match (found, turned) {
        (RosterMatch::One(player), _) | (_, Some(RosterMatch::One(player))) => {
            return Ok(ListedPlayer {
                name: player.label(),
                near: None,
                is_new: false,
                id: player.id.clone(),
                newcomer: None,
            });
        }
        (RosterMatch::Several(players), _) => {
            let labels = list(players.iter().map(|it| it.label()));
            return refuse(format!(
                "The club has {labels}. Write which of them {name} is."
            ));
        }
        (RosterMatch::Near(players), _) => players.first().map(|it| it.label()),
        (RosterMatch::Nobody, _) => None,
    };
    let new = newcomer(&name);
    Ok(ListedPlayer {
        name,
        near,
        is_new: true,
        id: new.id.clone(),
        newcomer: Some(new),
    })
}

/// One table, or several full ones whose best can all sit at a final.
fn cuts(kind: &Kind, size: u32) -> impl Iterator<Item = (u32, Option<SemiFinals>)> + use<> {
    let (most, teams_at) = (kind.most_seats as u32, kind.teams_at);
    let size = size.clamp(2, most);
    let semi_finals = (2..=MOST_SEMI_FINALS).filter_map(move |tables| {
        let advance = (size / tables).max(1);
        let seats = tables * advance;
        let makes_teams = seats != size && teams_at == Some(seats as usize);
        let form = Some(SemiFinals { tables, advance });
        (seats <= most && !makes_teams).then_some((tables * size, form))
    });
    [(size, None)].into_iter().chain(semi_finals)
}

fn in_words(cut: u32, semi_finals: Option<SemiFinals>) -> String {
    match semi_finals {
        None => format!("Top {cut}: a final"),
        Some(SemiFinals { tables, advance }) => {
            format!(
                "Top {cut}: {tables} semi-finals, and a final of {}",
                tables * advance
            )
        }
    }
}
