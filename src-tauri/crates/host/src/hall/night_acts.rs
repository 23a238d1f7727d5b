//! What a phone does between games, and what a helper does.

use astral_club::{Answer, Move, NightMove, Slip, Table};
use astral_game::{GameError, Result, refused};
use astral_ledger::{PlayerId, TableId};
use serde::Deserialize;
use ts_rs::TS;

use super::{ClientId, Hall, Role, no_ledger};
use crate::Moment;
use crate::lobby::usual_rules;
use crate::view::Notice;
use crate::who::Actor;

/// None of these reaches the roster, a season, a file or the veil.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "act", rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum NightAct {
    CheckIn,
    /// A game that has begun is played out either way.
    Leave {
        after_game: bool,
    },
    /// Starts one of the phone's own tables.
    Ready {
        table: TableId,
    },
    OnPaper {
        table: TableId,
    },
    CallHost,
    /// The table no longer needs the host.
    NeverMind,
    /// This and the rest are a helper's.
    Answer {
        table: TableId,
    },
    /// Referees a live table, or with None goes back to its own place.
    Visit {
        table: Option<TableId>,
    },
    Confirm {
        table: TableId,
        slip: Slip,
    },
}

impl Hall {
    /// Makes a phone a helper, or an ordinary phone again.
    pub fn appoint(&mut self, id: ClientId, helper: bool, at: Moment) {
        if let Some(client) = self.clients.get_mut(&id).filter(|it| it.helper != helper) {
            (client.helper, client.visiting, client.placed_for) = (helper, None, None);
            client.view_changed = true;
            self.reconcile(at);
        }
    }

    /// A refusal comes in words for the phone.
    pub fn act(&mut self, id: ClientId, act: NightAct, at: Moment) -> Result<(), String> {
        self.heard(id, at);
        let passed = self.pass_time(at);
        self.report(None, passed);
        self.reconcile(at);
        let done = self.take_act(id, act, at).map_err(|cause| match cause {
            // It may name a file, so it goes to the host alone.
            GameError::Ledger(_) => {
                self.report(None, Err(cause));
                "The laptop could not write that down. Ask the host to look.".to_owned()
            }
            refusal => refusal.to_string(),
        });
        self.reconcile(at);
        done
    }

    fn take_act(&mut self, id: ClientId, act: NightAct, at: Moment) -> Result<()> {
        let night = self.night.clone().ok_or_else(no_ledger)?;
        let client = self.clients.get(&id);
        let client = client.ok_or_else(|| refused("This phone has yet to be let in."))?;
        let who = client.role.somebody();
        let player: Option<PlayerId> = who.and_then(|who| night.player(who));
        let member = || {
            player
                .clone()
                .ok_or_else(|| refused("This phone is no member’s."))
        };
        let here = || {
            self.own_table(client)
                .ok_or_else(|| refused("This phone is at no table."))
        };
        let own = |id: &TableId| {
            let table = who.and_then(|who| night.owed_by(who).find(|it| it.id == *id));
            table
                .cloned()
                .ok_or_else(|| refused("That table is not this phone’s to start."))
        };
        let change: Move = match act {
            NightAct::CheckIn => NightMove::CheckIn { player: member()? }.into(),
            NightAct::Leave { after_game } => {
                let is_playing = (who.into_iter().flat_map(|who| night.owed_by(who)))
                    .any(|it| it.live.is_some());
                let answer = match after_game || is_playing {
                    true => Answer::LeaveAfterGame,
                    false => Answer::LeaveNow,
                };
                let leave = NightMove::CheckOut { player: member()? };
                let text = self.make_with(leave.into(), &[answer], at)?;
                self.tell(ClientId::WINDOW, Notice::Plain(text));
                return Ok(());
            }
            NightAct::Ready { table } => {
                let table = own(&table)?;
                if !night.has_house_rules(&table.kind) {
                    self.adopt_usual_rules(&table, at)?;
                }
                let tables = vec![table.id];
                NightMove::PlayLive { tables }.into()
            }
            NightAct::OnPaper { table } => {
                let table = own(&table)?.id;
                NightMove::OnPaper { table, on: true }.into()
            }
            NightAct::CallHost => {
                let (table, by) = (here()?, caller(&client.role));
                self.stop_sand(&table, at)?;
                Move::CallHost { table, by }
            }
            NightAct::NeverMind => NightMove::Answer { table: here()? }.into(),
            _ if !client.helper => return Err(refused("Only the host or a helper can do that.")),
            NightAct::Answer { table } => NightMove::Answer { table }.into(),
            NightAct::Visit { table } => return self.visit(id, table),
            NightAct::Confirm { table, slip } => {
                // The move knows players alone, and the phone in the middle is none.
                if player.is_none() && own(&table).is_ok_and(|it| it.has_slip_from(&None)) {
                    return Err(refused(
                        "You sent a slip for this table, so somebody else confirms it.",
                    ));
                }
                Move::Confirm {
                    table,
                    slip,
                    helper: player,
                }
            }
        };
        self.make_with(change, &[], at).map(drop)
    }

    fn adopt_usual_rules(&mut self, table: &Table, at: Moment) -> Result<()> {
        let Some(rules) = usual_rules(self.real_ledger()?, &table.kind)? else {
            let text = format!(
                "{} is ready, and needs tonight’s house rules.",
                table.title()
            );
            self.tell(ClientId::WINDOW, Notice::Refusal(text));
            return Err(refused(
                "The host has yet to choose tonight’s house rules, and has been told.",
            ));
        };
        self.make_with(NightMove::HouseRules { rules }.into(), &[], at)
            .map(drop)
    }

    fn stop_sand(&mut self, table: &TableId, at: Moment) -> Result<()> {
        let mut live = self.tables.iter().filter(|(_, it)| it.is_live());
        let Some((&number, _)) = live.find(|(_, it)| it.is(table)) else {
            return Ok(());
        };
        let why = "The host was called, so the glass is at rest.";
        self.at_table(number, Actor::Host, at, |it, cx| it.rest(why, cx))
    }

    fn visit(&mut self, id: ClientId, table: Option<TableId>) -> Result<()> {
        if (table.as_ref()).is_some_and(|id| !self.tables.values().any(|it| it.is(id))) {
            return Err(refused("No game is live at that table."));
        }
        if let Some(client) = self.clients.get_mut(&id) {
            (client.visiting, client.placed_for, client.view_changed) = (table, None, true);
        }
        Ok(())
    }
}

fn caller(role: &Role) -> String {
    match role {
        Role::Seat(player) => player.name.clone(),
        _ => "the phone in the middle".to_owned(),
    }
}
