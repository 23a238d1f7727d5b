//! From keys to entries. Each gesture is a script: see [`crate::dialog`].

mod actions;
mod blanks;
mod blessings;
mod calls;
mod catch_up;
mod chances;
mod counts;
mod details;
mod dispute;
pub mod end_limit;
mod ending;
mod entry_builder;
mod fouls;
mod keys;
mod owed;
mod past;
mod repairs;
mod sabotage;
mod seat_calls;
mod turn;
mod word;
mod wording;
mod wrong_seat;

use std::time::Duration;

use astral_assembly::{Entry, Game, Owed, Phase, Seat, Variant};
use astral_game::assembly::records_passes;
use astral_game::{Result, refused};

use super::board::{AssemblyPreview, is_pending_news};
use super::check::check_faces;
use super::primer::card;
use super::views::{AssemblyBoard, VerdictView};
use crate::answer::Answer;
use crate::desk::{Action, Desk, DeskContext, SideAnswer};
use crate::dialog::{Halt, ScriptResult, question};
use crate::prompt::{ChoiceRole, Prompt};
use crate::view::KeyGroup;
use crate::who::{Actor, Who};
use crate::{Board, Prominence};
use entry_builder::{ActionResult, EntryBuilder};
use seat_calls::SeatCall;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Script {
    #[default]
    Play,
    Repair,
    Check,
    Card,
    SeatCall(Seat, SeatCall),
    /// A die, by its place in this seat's Row.
    MendDie(Seat, usize),
}

#[derive(Clone, Default)]
struct Gesture {
    script: Script,
    keys: Vec<String>,
    /// The player who began it on their own phone.
    by: Option<Seat>,
    /// Whether the gesture before it ended on a digit at the laptop.
    after_digit: bool,
}

#[derive(Clone, Default)]
pub struct AssemblyDesk {
    gesture: Gesture,
    /// The gesture that a check or the card has interrupted.
    interrupted: Option<Gesture>,
}

pub enum Key {
    Answer(String),
    /// The first key of a gesture that drops the half-made one.
    Instead(String),
    Repair(String),
    MendDie,
    Interrupt(Script),
}

impl Gesture {
    fn run(&self, table: &DeskContext<'_, Game>) -> (ActionResult, AssemblyPreview) {
        let (done, builder) = self.build(table);
        (done, builder.preview)
    }

    fn build<'a>(&'a self, table: &'a DeskContext<'a, Game>) -> (ActionResult, EntryBuilder<'a>) {
        let mut builder = EntryBuilder::new(table, &self.keys);
        (builder.by, builder.after_digit) = (self.by, self.after_digit);
        builder.preview.begun = self.script != Script::Play || !self.keys.is_empty();
        builder.preview.stops_sand = self.script != Script::Play;
        let done = match self.script {
            Script::Play => play(&mut builder),
            Script::Repair => repairs::repair(&mut builder),
            Script::Check => check(&mut builder),
            Script::Card => show_card(&mut builder),
            Script::MendDie(seat, die) => details::mend_die(&mut builder, seat, die),
            Script::SeatCall(seat, seat_call) => {
                seat_calls::seat_call(&mut builder, seat, seat_call)
            }
        };
        (done, builder)
    }
}

fn play(builder: &mut EntryBuilder<'_>) -> ActionResult {
    match (builder.game.owed(), builder.game.turn()) {
        (Some(Owed::Pay { seat, .. }), _) => owed::pay(builder, seat),
        (Some(Owed::Take { seat }), _) => owed::take(builder, seat),
        (Some(Owed::Reading(reading)), _) => owed::read_the_oracle(builder, reading),
        (Some(Owed::Holds(seats)), _) => ending::count_row(builder, seats[0]),
        (Some(Owed::Rolloff(seats)), _) => ending::roll_off(builder, seats[0]),
        (None, _) if builder.is_foul_due() => owed::pay_for_foul(builder),
        (None, Some(turn)) => turn::take_turn(builder, turn),
        (None, None) if builder.game.phase() == Phase::FinalCheck => ending::final_check(builder),
        (None, None) => builder.dialog.ask(Prompt::new("The game is over.")),
    }
}

fn check(builder: &mut EntryBuilder<'_>) -> ActionResult {
    let seat = match builder.game.setup().has(Variant::ManyOracles) {
        true => builder.ask_seat("Under whose Stand?")?,
        false => Seat(0),
    };
    let stand = builder.game.player(seat).stand;
    check_faces(
        &mut builder.dialog,
        stand,
        builder.preview.verdict.insert(VerdictView::default()),
    )?;
    Ok(Action::Ask)
}

fn show_card(builder: &mut EntryBuilder<'_>) -> ActionResult {
    let seat = builder.game.active().unwrap_or_default();
    builder.preview.card = Some(card(builder.game.player(seat).stand));
    let mut prompt = Prompt::new("Take one action in your turn.");
    prompt.lead_with("Then call “Astral Sign!” if your four dice make one.");
    prompt.add(Prominence::First, "enter", "Back to the game", Action::Ask);
    prompt.add(Prominence::Tool, "k", "Card", Action::Ask);
    builder.dialog.ask(prompt)
}

fn close_to_leavers(table: &DeskContext<'_, Game>, prompt: &mut Prompt<Key>) {
    let game = table.game();
    for Seat(seat) in game.setup().seats().filter(|&it| game.player(it).left) {
        for choice in &mut prompt.view.choices {
            choice.who = choice.who.without(Who::seat(seat));
        }
        if table.actor.seat() == Some(seat) {
            prompt.lead_with("You have left this game.");
        }
    }
}

impl AssemblyDesk {
    /// A shout must stop the sand even while an action is half entered.
    fn shouted_call(&self, table: &DeskContext<'_, Game>) -> Prompt<SeatCall> {
        let (preview, mut prompt) = (self.gesture.run(table).1, Prompt::new(""));
        if !preview.stops_sand && table.glass.is_some() && table.game().owed().is_none() {
            prompt
                .add(
                    Prominence::Aside,
                    turn::CALL_KEY,
                    "Astral Sign!",
                    SeatCall::Sign(table.seen),
                )
                .with_role(ChoiceRole::Sign);
        }
        prompt
    }
}

impl Desk<Game> for AssemblyDesk {
    type Gesture = Key;
    type Call = SeatCall;

    fn prompt(&self, table: &DeskContext<'_, Game>) -> Prompt<Key> {
        let (asked, builder) = self.gesture.build(table);
        let mut prompt = question(asked).map(Key::Answer);
        if self.is_idle() {
            prompt.first_do(turn::instructions(table));
            prompt.view.tells_pending = is_pending_news(table);
            prompt.lead_with(end_limit::news(table));
            let is_referees = table.present && table.actor.seat().is_none();
            if is_referees && details::may_mend(table.game(), table.game().last_seat()) {
                prompt
                    .add(Prominence::Unshown, "die", "Mend this die", Key::MendDie)
                    .with_role(ChoiceRole::MendDie);
            }
        } else if builder.is_action && builder.speaker.is_none() && builder.by.is_some() {
            // The next player need not wait for an action that was left half tapped.
            let mut instead = Prompt::new("");
            catch_up::offer_my_turn(&builder, &mut instead);
            prompt.extend(instead.by_key().map(Key::Instead));
        }
        close_to_leavers(table, &mut prompt);
        if self.interrupted.is_none() {
            prompt.add(
                Prominence::Tool,
                "v",
                "Check",
                Key::Interrupt(Script::Check),
            );
            prompt.add(Prominence::Tool, "k", "Card", Key::Interrupt(Script::Card));
        }
        prompt
    }

    fn repairs(&self, table: &DeskContext<'_, Game>) -> Prompt<Key> {
        repairs::menu(table).by_key().map(Key::Repair)
    }

    fn act(
        &mut self,
        table: &DeskContext<'_, Game>,
        key: Key,
        answer: &Answer,
    ) -> Result<Action<Entry>> {
        if self.is_idle() {
            self.gesture.by = table.actor.seat().map(Seat);
        }
        match key {
            Key::Answer(key) => self.gesture.keys.push(key),
            Key::Instead(_) if table.actor.seat() == table.game().active().map(|it| it.0) => {
                return Ok(Action::Ask);
            }
            Key::Instead(key) => {
                self.gesture = Gesture {
                    keys: vec![key],
                    by: table.actor.seat().map(Seat),
                    ..Gesture::default()
                }
            }
            Key::MendDie => {
                let is_there = |&(seat, die): &(usize, usize)| {
                    let row = table.game().players().get(seat).and_then(|it| it.row);
                    row.is_some_and(|row| die < row.len())
                };
                let die = answer.die().filter(is_there);
                let (seat, die) = die.ok_or_else(|| refused("That is no die of a Row."))?;
                self.gesture.script = Script::MendDie(Seat(seat), die);
            }
            Key::Repair(key) => {
                self.gesture = Gesture {
                    script: Script::Repair,
                    keys: vec![key],
                    ..Gesture::default()
                }
            }
            Key::Interrupt(script) => {
                let interruption = Gesture {
                    script,
                    ..Gesture::default()
                };
                self.interrupted = Some(std::mem::replace(&mut self.gesture, interruption));
            }
        }
        let action = match self.gesture.run(table).0 {
            Err(Halt::Ask(_)) => return Ok(Action::Ask),
            Err(Halt::Withdrawn) => Action::Ask,
            Err(Halt::Refuse(cause)) => Action::Refuse(cause),
            Err(Halt::EmptyPile(cause)) if table.veiled => Action::RefuseAloud(cause),
            Err(Halt::EmptyPile(cause)) => {
                Action::Refuse(cause + table.actor.if_keyed(entry_builder::UNDO_OR_MEND))
            }
            Err(Halt::RefuseWithKeys(cause, keys)) => {
                Action::Refuse(cause + table.actor.if_keyed(keys))
            }
            Ok(action) => action,
        };
        let keys = &self.gesture.keys;
        let is_digit = keys.last().is_some_and(|key| key.parse::<u8>().is_ok());
        let gave_turn = keys.len() == 1 && matches!(action, Action::CatchUp { .. });
        self.cancel();
        self.gesture.after_digit = is_digit && !gave_turn && table.actor == Actor::Host;
        Ok(action)
    }

    fn is_idle(&self) -> bool {
        self.gesture.script == Script::Play && self.gesture.keys.is_empty()
    }

    fn cancel(&mut self) {
        self.gesture = self.interrupted.take().unwrap_or_default();
    }

    fn stops_sand(&self, table: &DeskContext<'_, Game>) -> bool {
        let game = table.game();
        let called = game.turn().is_some_and(|turn| turn.called);
        called || game.owed().is_some() || self.gesture.run(table).1.stops_sand
    }

    fn countdown(&self, table: &DeskContext<'_, Game>) -> Option<Duration> {
        // A check in the middle of a Parley does not give the five seconds back.
        let gesture = self.interrupted.as_ref().unwrap_or(&self.gesture);
        gesture.run(table).1.countdown
    }

    fn half_made(&self, table: &DeskContext<'_, Game>) -> Option<String> {
        let gesture = self.interrupted.as_ref().unwrap_or(&self.gesture);
        let EntryBuilder {
            preview, speaker, ..
        } = gesture.build(table).1;
        let is_play = matches!(gesture.script, Script::Play | Script::SeatCall(..));
        let stopped = is_play && preview.begun && preview.stops_sand;
        match speaker {
            Some(seat) => Some(format!("{}’s call", table.game().name(seat))),
            None if preview.counts_pouches => Some("the count of the pouches".to_owned()),
            None => stopped.then(|| "an entry".to_owned()),
        }
    }

    fn state(&self, table: &DeskContext<'_, Game>) -> Option<(String, bool)> {
        let game = table.game();
        let doing = match (self.speaker(table).map(Seat), game.owed()) {
            (Some(seat), _) => return Some((format!("{} has called", game.name(seat)), true)),
            (_, Some(Owed::Reading(it))) => format!("{} reads the Oracle", game.name(it.seat)),
            _ if game.turn().is_some() && !records_passes(game) => "Playing".to_owned(),
            _ => return None,
        };
        Some((doing, false))
    }

    fn speaker(&self, table: &DeskContext<'_, Game>) -> Option<usize> {
        Some(self.gesture.build(table).1.speaker?.0)
    }

    fn calls(&self, table: &DeskContext<'_, Game>, seat: Option<usize>) -> Prompt<SeatCall> {
        let Some(seat) = seat else {
            return self.shouted_call(table);
        };
        let (
            seat,
            EntryBuilder {
                preview, speaker, ..
            },
        ) = (Seat(seat), self.gesture.build(table).1);
        let is_speaking =
            speaker == Some(seat) || preview.stops_sand && self.gesture.by == Some(seat);
        match is_speaking || preview.counts_pouches {
            true => Prompt::new(""),
            false => seat_calls::open_to(&EntryBuilder::new(table, &[]), seat),
        }
    }

    fn hear(
        table: &DeskContext<'_, Game>,
        seat: Option<usize>,
        seat_call: SeatCall,
    ) -> Result<Self, String> {
        let gesture = match seat.map(Seat) {
            Some(seat) => Gesture {
                script: Script::SeatCall(seat, seat_call),
                by: Some(seat),
                ..Gesture::default()
            },
            None => Gesture {
                keys: vec![turn::CALL_KEY.to_owned()],
                ..Gesture::default()
            },
        };
        match gesture.run(table).0 {
            Err(Halt::Refuse(cause) | Halt::RefuseWithKeys(cause, _)) => Err(cause),
            _ => Ok(Self {
                gesture,
                interrupted: None,
            }),
        }
    }

    fn side_subject(
        table: &DeskContext<'_, Game>,
        seat: usize,
        die: Option<usize>,
    ) -> Option<usize> {
        details::side_subject(table, Seat(seat), die)
    }

    fn side_script(
        table: &DeskContext<'_, Game>,
        seat: usize,
        die: Option<usize>,
        keys: &[String],
    ) -> ScriptResult<SideAnswer<Entry>> {
        details::side_script(&mut EntryBuilder::new(table, keys), Seat(seat), die)
    }

    fn turns_passed(entries: &[Entry]) -> Vec<usize> {
        catch_up::turns_passed(entries)
    }

    fn follow_up(before: &Game, table: &DeskContext<'_, Game>) -> Option<Entry> {
        end_limit::follow_up(before, table)
    }

    fn board(&self, table: &DeskContext<'_, Game>) -> Board {
        Board::Assembly(Box::new(AssemblyBoard::of(
            table,
            self.gesture.run(table).1,
        )))
    }

    fn keys(table: &DeskContext<'_, Game>) -> Vec<KeyGroup> {
        keys::all(table.game())
    }
}
