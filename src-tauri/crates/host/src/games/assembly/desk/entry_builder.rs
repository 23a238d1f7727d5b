//! What every script works with: the keys so far, and a copy of the game to try entries on.

use astral_assembly::{
    Act, Die, Entry, Game, Kind, Move, Outcome, Phase, Refusal, Row, Seat, Tracking,
};
use astral_game::assembly::records_passes;

use crate::Prominence;
use crate::desk::{Action, DeskContext};
use crate::dialog::{Dialog, Halt, ScriptResult};
use crate::games::assembly::board::AssemblyPreview;
use crate::games::assembly::dice::{face_prompt, finish_face};
use crate::prompt::{ChoiceRole, Prompt};
use crate::who::Who;

pub const UNDO_OR_MEND: &str = " If the table says otherwise, undo (Z) or mend (M).";

pub type ActionResult = ScriptResult<Action<Entry>>;

/// The rest of a gesture, after its first key.
pub type Continuation = fn(&mut EntryBuilder<'_>) -> ActionResult;

pub struct EntryBuilder<'a> {
    pub table: &'a DeskContext<'a, Game>,
    pub dialog: Dialog<'a>,
    /// The game with this gesture's entries made.
    pub game: Game,
    pub preview: AssemblyPreview,
    /// The player who began the gesture on their own phone.
    pub by: Option<Seat>,
    /// Whose call is being heard.
    pub speaker: Option<Seat>,
    /// The Sign that the speaker named on their phone.
    pub claimed: Option<Outcome>,
    /// Whether this is an action that its player may have walked away from.
    pub is_action: bool,
    /// Whether the laptop's last key was a digit that answered a question, such as the Dots.
    pub after_digit: bool,
    /// The seat to which forgotten turns have been passed on.
    caught_up: Option<Seat>,
    /// Earlier entries by their indexes, with the details that this gesture has asked for.
    filled_in: Vec<(usize, Entry)>,
    /// Whether Space has cut an action short and ended the turn.
    passed: bool,
    entries: Vec<Entry>,
    /// Where the entries go, if not at the end.
    before: Option<usize>,
}

/// The refusal's cause, the ruling it rests on, and the way on.
impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        let way_on = match refusal {
            Refusal::EmptyPile(_) => return Self::EmptyPile(refusal.to_string()),
            Refusal::OwnTarget(_) => "",
            Refusal::PayOwed(_) | Refusal::TakeOwed(_) | Refusal::ReadingOwed(_) => {
                " If that is not so, undo what led to it (Z), mend (M), and enter it again."
            }
            Refusal::AlreadyASign(_) => {
                " If the table accepts it all the same, give its Sign instead of its faces."
            }
            Refusal::NoWindow(_) => " If it was called late, press L.",
            _ => UNDO_OR_MEND,
        };
        let ours = refusal
            .ruling()
            .map_or("", |_| " This is the referee’s own ruling.");
        Self::RefuseWithKeys(format!("{refusal}{ours}"), way_on)
    }
}

/// One die of a Row, as the host pointed it out.
#[derive(Clone, Copy)]
pub struct Picked {
    pub die: Die,
    seat: Seat,
    /// The Row it was in, if the host saw which die it was.
    from: Option<Row>,
}

impl Picked {
    fn unseen(seat: Seat) -> Self {
        Self {
            die: Die::Unknown,
            seat,
            from: None,
        }
    }

    /// Whether it is a die marked `?`, picked from among others that are known.
    pub fn is_faceless(self) -> bool {
        self.die == Die::Unknown && self.from.is_some()
    }
}

impl<'a> EntryBuilder<'a> {
    pub fn new(table: &'a DeskContext<'a, Game>, keys: &'a [String]) -> Self {
        Self {
            table,
            dialog: Dialog::new(keys),
            game: table.game().clone(),
            preview: AssemblyPreview::default(),
            by: None,
            speaker: None,
            claimed: None,
            is_action: false,
            after_digit: false,
            caught_up: None,
            filled_in: Vec::new(),
            passed: false,
            entries: Vec::new(),
            before: None,
        }
    }

    /// The questions from here on are this player's to answer.
    pub fn turn_to(&mut self, seat: Seat) {
        self.dialog.asked = Who::seat(seat.0);
    }

    /// The seats whose turn it may be: any of them, when passes are not recorded.
    pub fn in_turn(&self) -> Who {
        match self.game.active() {
            Some(seat) if records_passes(&self.game) => Who::seat(seat.0),
            _ => Who::EVERY_SEAT,
        }
    }

    pub fn tracks_rows(&self) -> bool {
        self.game.tracking() == Tracking::Rows
    }

    pub fn row(&self, seat: Seat) -> Row {
        self.game.player(seat).row.unwrap_or_default()
    }

    pub fn may(&self, seat: Seat, kind: Kind) -> bool {
        self.game.allows(Move::by(seat, kind)).is_ok()
    }

    /// Whether a foul has waited for readings that are now over.
    pub fn is_foul_due(&self) -> bool {
        let in_play = matches!(self.game.phase(), Phase::Play | Phase::FinalCheck);
        in_play && !self.table.held.is_empty()
    }

    /// With no passes recorded, the rules take the last caller to be active. A foul or a
    /// departure of theirs must not then be taken for the end of the last turn.
    pub fn keep_round_open(&mut self, seat: Seat) -> ScriptResult<()> {
        let by_chance = !records_passes(&self.game) && self.game.active() == Some(seat);
        if by_chance && self.game.end_triggered() && self.game.owed().is_none() {
            self.act(self.game.right_of(seat), Act::Begins)?;
        }
        Ok(())
    }

    pub fn write(&mut self, entry: Entry) -> ScriptResult<()> {
        self.game.apply(&entry)?;
        self.entries.push(entry);
        Ok(())
    }

    pub fn act(&mut self, seat: Seat, act: Act) -> ScriptResult<()> {
        self.write(Entry::By(seat, act))
    }

    /// Writes the action that the host missed, if this turn has none.
    pub fn assume_action(&mut self, seat: Seat) -> ScriptResult<()> {
        if self.may(seat, Kind::Acted) {
            self.act(seat, Act::Acted)?;
        }
        Ok(())
    }

    /// Ends each turn that comes before `seat`'s, or the last round if that is over first.
    pub fn catch_up(&mut self, seat: Seat) -> ScriptResult<()> {
        self.game.allows(Move::by(seat, Kind::Begins))?;
        while let Some(active) = self.game.active().filter(|&it| it != seat) {
            self.assume_action(active)?;
            self.act(active, Act::End)?;
            self.caught_up = Some(seat);
        }
        Ok(())
    }

    /// Goes back to `game`, which is the table before entry `index`.
    pub fn rewind(&mut self, index: usize, game: Game) {
        self.before = Some(index).filter(|&index| index < self.table.played.entries().len());
        self.game = game;
    }

    pub fn rewind_to(&mut self, index: usize) -> ScriptResult<()> {
        self.rewind(index, self.game_before(index)?);
        Ok(())
    }

    /// How many of the table's entries come before this gesture's.
    pub fn place(&self) -> usize {
        self.before.unwrap_or(self.table.played.entries().len())
    }

    /// The table before entry `index`.
    pub fn game_before(&self, index: usize) -> ScriptResult<Game> {
        let mut game = self.table.played.start().clone();
        for (at, entry) in self.table.played.entries()[..index].iter().enumerate() {
            let filled_in = self.filled_in.iter().find(|(it, _)| *it == at);
            game.apply(filled_in.map_or(entry, |(_, entry)| entry))?;
        }
        Ok(game)
    }

    /// Gives the earlier entry at `index` its details.
    pub fn fill_in(&mut self, index: usize, entry: Entry) -> ScriptResult<()> {
        self.filled_in.push((index, entry));
        self.game = self.game_before(self.place())?;
        for entry in &self.entries {
            self.game.apply(entry)?;
        }
        Ok(())
    }

    /// Ends the gesture with what `action` makes of its place and its entries.
    pub fn finish(
        &mut self,
        action: impl FnOnce(usize, Vec<Entry>) -> Action<Entry>,
    ) -> ActionResult {
        let action = action(self.place(), std::mem::take(&mut self.entries));
        Ok(match std::mem::take(&mut self.filled_in) {
            details if details.is_empty() => action,
            details => Action::FillIn(details, Box::new(action)),
        })
    }

    pub fn done(&mut self) -> ActionResult {
        if self.before.is_some() {
            return self.finish(Action::Insert);
        }
        // After a penalty the next glass waits, as it does with nothing to catch up.
        match self.caught_up.map(|seat| self.game.active() == Some(seat)) {
            Some(runs) => self.finish(|_, entries| Action::CatchUp { entries, runs }),
            None => self.finish(|_, entries| Action::Enter(entries)),
        }
    }

    /// As `done`, for play that goes straight on, so that the sand should run.
    pub fn play_on(&mut self) -> ActionResult {
        if let Some(seat) = self.game.active().filter(|_| self.passed) {
            self.act(seat, Act::End)?;
        }
        self.finish(|_, entries| Action::EnterAndRun(entries))
    }

    /// A choice for each of the seats that are still in the game and that `wanted` picks.
    pub fn offer_seats<T>(
        &self,
        prompt: &mut Prompt<T>,
        prominence: impl Fn(Seat) -> Option<Prominence>,
        wrap: impl Fn(Seat) -> T,
    ) {
        for seat in self
            .game
            .setup()
            .seats()
            .filter(|&seat| !self.game.player(seat).left)
        {
            if let Some(prominence) = prominence(seat) {
                prompt.add(prominence, seat.0 + 1, self.game.name(seat), wrap(seat));
            }
        }
    }

    pub fn ask_seat(&mut self, sentence: &str) -> ScriptResult<Seat> {
        self.ask_seat_among(sentence, |_, _| true)
    }

    /// The other seats' keys are taken too, so that the rules can say why not.
    pub fn ask_seat_among(
        &mut self,
        sentence: &str,
        shown: impl Fn(&Game, Seat) -> bool,
    ) -> ScriptResult<Seat> {
        let mut prompt = Prompt::new(sentence);
        self.offer_seats(
            &mut prompt,
            |seat| Some(shown_if(shown(&self.game, seat))),
            |seat| seat,
        );
        self.dialog.ask(prompt)
    }

    /// The active player. When passes are not recorded, whoever tapped, or is named.
    pub fn actor(&mut self, sentence: &str) -> ScriptResult<Seat> {
        match self
            .game
            .active()
            .filter(|_| records_passes(&self.game))
            .or(self.by)
        {
            Some(seat) => Ok(seat),
            None => self.ask_seat(sentence),
        }
    }

    /// A face in an action.
    pub fn ask_face(&mut self, subject: &str) -> ScriptResult<Die> {
        self.unless_passed(Die::Unknown, |it| {
            let begun = it.dialog.ask(face_prompt(subject, true))?;
            finish_face(&mut it.dialog, subject, begun, &mut String::new())
        })
    }

    /// A face that a player with a phone is asked for later, off the clock.
    pub fn ask_own_face(&mut self, subject: &str) -> ScriptResult<Die> {
        match self.by {
            Some(_) => Ok(Die::Unknown),
            None => self.ask_face(subject),
        }
    }

    /// As [`Self::ask_own_face`], for a die of `seat`'s Row.
    pub fn ask_own_die(&mut self, seat: Seat, sentence: &str) -> ScriptResult<Picked> {
        match self.by {
            Some(_) => Ok(Picked::unseen(seat)),
            None => self.ask_die(seat, sentence),
        }
    }

    /// A die of a Row, in an action.
    pub fn ask_die(&mut self, seat: Seat, sentence: &str) -> ScriptResult<Picked> {
        self.unless_passed(Picked::unseen(seat), |it| it.pick_die(seat, sentence))
    }

    /// The table has moved on: Space leaves this and all the rest `unseen`, and ends the turn.
    fn unless_passed<T>(
        &mut self,
        unseen: T,
        ask: impl FnOnce(&mut Self) -> ScriptResult<T>,
    ) -> ScriptResult<T> {
        if self.passed {
            return Ok(unseen);
        }
        match ask(self) {
            Err(Halt::Ask(mut prompt)) if !self.table.shout_waits => {
                prompt
                    .add(
                        Prominence::Plain,
                        "space",
                        "Not seen, next player",
                        "space".to_owned(),
                    )
                    .with_role(ChoiceRole::Pass);
                Err(Halt::Ask(prompt))
            }
            Err(Halt::Refuse(_)) if self.dialog.was_answered_by("space") => {
                self.passed = true;
                Ok(unseen)
            }
            result => result,
        }
    }

    pub fn die_prompt(&self, seat: Seat, sentence: &str) -> Prompt<Picked> {
        let row = self.row(seat);
        let mut prompt = Prompt::new(sentence);
        for (number, &die) in (1..).zip(row.iter()) {
            prompt
                .offer(
                    number,
                    "",
                    Picked {
                        die,
                        seat,
                        from: Some(row),
                    },
                )
                .show_face(die);
        }
        prompt.offer("u", "Not seen", Picked::unseen(seat));
        prompt
    }

    /// Asks which die, unless they are all alike.
    pub fn pick_die(&mut self, seat: Seat, sentence: &str) -> ScriptResult<Picked> {
        let row = self.row(seat);
        match row.first() {
            Some(&die) if row.iter().all(|other| *other == die) => Ok(Picked {
                die,
                seat,
                from: None,
            }),
            _ => self.dialog.ask(self.die_prompt(seat, sentence)),
        }
    }

    /// The notation's `?` makes a whole Row unknown. If the host saw that it was the unknown die
    /// that went, this writes the known faces back.
    pub fn keep_known_faces(&mut self, picked: Picked) -> ScriptResult<()> {
        let Some(before) = picked.from.filter(|_| picked.die == Die::Unknown) else {
            return Ok(());
        };
        let mut dice: Vec<Die> = before
            .iter()
            .copied()
            .filter(|die| *die != Die::Unknown)
            .collect();
        if dice.is_empty() {
            return Ok(());
        }
        dice.extend(self.row(picked.seat).iter().skip(dice.len()));
        self.act(picked.seat, Act::Shows(row_of(&dice)))
    }
}

pub fn enter(builder: &mut EntryBuilder<'_>, entry: Entry) -> ActionResult {
    builder.write(entry)?;
    builder.done()
}

pub fn end_turn(builder: &mut EntryBuilder<'_>, seat: Seat, act: Act) -> ActionResult {
    builder.assume_action(seat)?;
    builder.act(seat, act)?;
    builder.play_on()
}

pub fn pass(builder: &mut EntryBuilder<'_>) -> ActionResult {
    let seat = builder.game.active().unwrap_or_default();
    end_turn(builder, seat, Act::End)
}

pub fn shown_if(shown: bool) -> Prominence {
    if shown {
        Prominence::Plain
    } else {
        Prominence::Unshown
    }
}

/// The Row of the first four of `dice`.
pub fn row_of(dice: &[Die]) -> Row {
    Row::new(&dice[..dice.len().min(Row::FULL)]).unwrap_or_default()
}
