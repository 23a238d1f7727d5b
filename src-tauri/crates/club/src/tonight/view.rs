//! The one view of a night. Tonight, the room, the slips and the report are all drawn from it.

use astral_game::Kind;
use astral_ledger::Ledger;
use chrono::{DateTime, NaiveDate, Utc};
use serde::Serialize;
use ts_rs::TS;

use super::clock::ClockView;
use super::layouts::SeatingView;
use super::night::Night;
use super::plan::Schedule;
use super::scope::{self, ScopeNote};
use super::table::Table;
use super::table_view::NightTable;
use crate::finals::Bracket;
use crate::{Person, Result, Scope};

const USUAL_MINUTES: u32 = 45;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct NightView {
    pub date: NaiveDate,
    /// Whose standings the night shows.
    pub scope: Scope,
    /// Where its next game is filed: the same, unless that season has closed.
    pub counts_in: Scope,
    pub note: Option<ScopeNote>,
    pub kind: Kind,
    /// Everybody who has not retired, or is here anyway.
    pub roster: Vec<Attendee>,
    /// A round whose tables were all taken away is empty.
    pub rounds: Vec<Vec<NightTable>>,
    /// One for each round.
    pub sitting_out: Vec<SittingOut>,
    /// Here, and at no table of the last round.
    pub unseated: Vec<Person>,
    /// If it is being played, or was played on this night.
    pub bracket: Option<Bracket>,
    /// Those of games in no round or stage.
    pub other_tables: Vec<NightTable>,
    /// The number of the round that is seated next.
    pub next_round: usize,
    pub seating: SeatingView,
    pub clock: Option<ClockView>,
    /// The length to offer for the next clock.
    pub minutes: u32,
    #[ts(type = "unknown")]
    pub house_rules: Option<serde_json::Value>,
    pub schedule: Option<Schedule>,
    /// For the head of a slip: the season or the game, and the date.
    pub heading: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Attendee {
    pub player: Person,
    pub here: bool,
}

/// Those who are at no table of a round.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct SittingOut {
    /// With no credit for it.
    pub unseated: Vec<Person>,
    pub byes: Vec<ByeView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct ByeView {
    pub player: Person,
    pub late: bool,
}

impl NightView {
    /// The rounds' tables, then the bracket's, and then the others.
    pub fn tables(&self) -> impl Iterator<Item = &NightTable> {
        let staged = self.bracket.iter().flat_map(Bracket::tables);
        self.rounds
            .iter()
            .flatten()
            .chain(staged)
            .chain(&self.other_tables)
    }
}

pub fn view(ledger: &Ledger, night: &Night, now: DateTime<Utc>) -> Result<NightView> {
    let (date, plan, kind) = (night.date, &night.plan, night.kind);
    let title = night.season().map_or(kind.title, |season| &season.name);
    let attendees = night.roster.players().filter_map(|(_, player)| {
        let here = plan.present.contains(&player.id);
        (here || !player.retired).then(|| Attendee {
            player: player.into(),
            here,
        })
    });
    let sitting_out = (0..plan.rounds.len()).map(|round| night.sitting_out(round));
    let sitting_out: Vec<SittingOut> = sitting_out.collect::<Result<_>>()?;
    let last = plan.rounds.len().saturating_sub(1);
    let unseated = plan.present.iter().filter(|id| !night.is_seated(last, id));

    let views = |wanted: &dyn Fn(&Table) -> bool| -> Result<Vec<NightTable>> {
        let tables = night.own_tables().filter(|it| wanted(it));
        tables.map(|it| night.table_view(it)).collect()
    };
    let round = |round| views(&|it| it.is_planned && it.round() == Some(round));
    let stages = night.stages.as_ref();

    Ok(NightView {
        date,
        scope: night.scope.clone(),
        counts_in: night.counts_in.clone(),
        note: scope::note(ledger, date, plan, &night.scope)?,
        kind,
        roster: attendees.collect(),
        rounds: (0..plan.rounds.len()).map(round).collect::<Result<_>>()?,
        sitting_out,
        unseated: night.roster.people(&night.roster.keys(unseated)?),
        bracket: stages
            .map(|it| Bracket::of(ledger, night, &it.season))
            .transpose()?,
        other_tables: views(&|it| !it.is_planned)?,
        next_round: night.next_round() + 1,
        seating: night.seating_view(),
        clock: plan.clock.map(|clock| clock.view(now)),
        minutes: plan.minutes.unwrap_or(USUAL_MINUTES),
        house_rules: plan.house_rules.get(kind.word).cloned(),
        schedule: plan.schedule,
        heading: format!("{title} · {}", night.day()),
    })
}

impl Night {
    fn sitting_out(&self, round: usize) -> Result<SittingOut> {
        let mut missed = self.missed();
        missed.retain(|bye| bye.round == round);
        let unseated =
            self.plan.present.iter().filter(|&id| {
                !self.is_seated(round, id) && missed.iter().all(|bye| bye.player != *id)
            });
        let byes = missed.iter().map(|bye| {
            Ok(ByeView {
                player: self.roster.person(self.roster.key(&bye.player)?),
                late: bye.late,
            })
        });
        Ok(SittingOut {
            unseated: self.roster.people(&self.roster.keys(unseated)?),
            byes: byes.collect::<Result<_>>()?,
        })
    }
}
