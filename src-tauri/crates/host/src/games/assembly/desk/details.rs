//! What a player leaves out of their action while the sand runs, and gives afterwards.

use astral_assembly::{Act, Die, Entry, Game, Kind, Move, Seat, Tracking};

use super::blanks::{Blank, blanks, moves_row, own_blank};
use super::entry_builder::{ActionResult, Continuation, EntryBuilder, enter, row_of};
use crate::Prominence;
use crate::desk::{Action, DeskContext, SideAnswer};
use crate::dialog::{Halt, ScriptResult};
use crate::games::assembly::dice::{face_prompt, finish_face};
use crate::prompt::Prompt;
use crate::who::Who;

/// Whether a die of a Row can be mended now. After a Crown, that would end the returns.
pub fn may_mend(game: &Game, seat: Seat) -> bool {
    let is_there = game.tracking() == Tracking::Rows && game.crown_call().is_none();
    is_there && game.allows(Move::by(seat, Kind::Shows)).is_ok()
}

pub fn side_subject(
    table: &DeskContext<'_, Game>,
    seat: Seat,
    die: Option<usize>,
) -> Option<usize> {
    let Some(die) = die else {
        return Some(own_blank(table, seat)?.index);
    };
    let (game, played) = (table.game(), table.played);
    (game.player(seat).row?.get(die)).filter(|_| may_mend(game, seat))?;
    let is_crown = |at: usize| played.entries()[at].kind() == Kind::Oracle;
    (0..played.entries().len()).rfind(|&at| moves_row(&played.entries()[at], seat) || is_crown(at))
}

pub fn side_script(
    builder: &mut EntryBuilder<'_>,
    seat: Seat,
    die: Option<usize>,
) -> ScriptResult<SideAnswer<Entry>> {
    if let Some(die) = die {
        return mended(builder, seat, die).map(SideAnswer::Enter);
    }
    let blank = own_blank(builder.table, seat).ok_or(Halt::Withdrawn)?;
    let entry = Asking {
        builder,
        blank,
        may_not_know: false,
    }
    .entry()?;
    Ok(SideAnswer::FillIn(blank.index, entry))
}

/// The referee's tap on a die.
pub fn mend_die(builder: &mut EntryBuilder<'_>, seat: Seat, die: usize) -> ActionResult {
    let entry = mended(builder, seat, die)?;
    enter(builder, entry)
}

fn mended(builder: &mut EntryBuilder<'_>, seat: Seat, die: usize) -> ScriptResult<Entry> {
    let mut dice = builder.row(seat).to_vec();
    let subject = builder.capitalised(seat, format!("{} die {}", builder.whose(seat), die + 1));
    let begun = builder.dialog.ask(face_prompt(&subject, true))?;
    let face = finish_face(&mut builder.dialog, &subject, begun, &mut String::new())?;
    *dice.get_mut(die).ok_or(Halt::Withdrawn)? = face;
    Ok(Entry::By(seat, Act::Shows(row_of(&dice))))
}

/// Asks for the details of each Shift or Recast that has left `row`, or any Row, unknown.
/// A host who enters everything has already said that they were not seen.
pub fn ask_first(builder: &mut EntryBuilder<'_>, row: Option<Seat>) -> ScriptResult<()> {
    if !builder.table.has_seats && builder.by.is_none() {
        return Ok(());
    }
    let asked = builder.dialog.asked;
    for blank in blanks(builder.table, builder.place()) {
        let hides_row = !matches!(blank.act, Act::Acted | Act::Claim(_));
        if hides_row && row.is_none_or(|row| row == blank.row) {
            builder.preview.stops_sand = true;
            builder.dialog.asked = asked | Who::seat(blank.by.0) | Who::seat(blank.row.0);
            fill_in(builder, blank)?;
        }
    }
    builder.dialog.asked = asked;
    Ok(())
}

/// Asks for the details in the middle of a gesture, which goes on with them.
fn fill_in(builder: &mut EntryBuilder<'_>, blank: Blank) -> ScriptResult<()> {
    let mut asking = Asking {
        builder,
        blank,
        may_not_know: true,
    };
    let entry = asking.entry()?;
    builder.fill_in(blank.index, entry)
}

/// The newest turn that was passed with no action entered.
fn missed_action(table: &DeskContext<'_, Game>) -> Option<Blank> {
    let mut blanks = blanks(table, table.played.entries().len()).into_iter();
    blanks.rfind(|it| it.act == Act::Acted && table.present)
}

pub fn offer_missed_action(builder: &EntryBuilder<'_>, prompt: &mut Prompt<Continuation>) {
    if let Some(blank) = missed_action(builder.table) {
        let label = format!("What did {} do?", builder.name(blank.by));
        prompt.add(Prominence::Aside, "w", label, |builder| {
            let blank = missed_action(builder.table).ok_or(Halt::Withdrawn)?;
            fill_in(builder, blank)?;
            builder.finish(|_, _| Action::Ask)
        });
    }
}

struct Asking<'b, 'a> {
    builder: &'b mut EntryBuilder<'a>,
    blank: Blank,
    may_not_know: bool,
}

impl Asking<'_, '_> {
    /// Leaves the builder's game as it was before the action, whose dice the questions show.
    fn entry(&mut self) -> ScriptResult<Entry> {
        let Blank { index, by, act, .. } = self.blank;
        if !matches!(act, Act::Claim(_) | Act::ShiftOwn(_)) {
            self.builder.game = self.builder.game_before(index)?;
        }
        let act = match act {
            Act::Acted => self.what_was_done()?,
            act => act,
        };
        Ok(Entry::By(by, self.details(act)?))
    }

    /// The action, as it would have been entered on the clock.
    fn what_was_done(&mut self) -> ScriptResult<Act> {
        let (builder, by, unknown) = (&mut *self.builder, self.blank.by, Die::Unknown);
        let may_aim = |game: &Game, kind, at| game.allows(Move::by(by, kind).at(at)).is_ok();
        let mut prompt = Prompt::new(format!("What did {} do?", builder.whom(by)));
        let own_shift = builder.words(by, "Shift mine", "Shift their own");
        for (key, label, kind) in [
            ("c", "Claim", Kind::Claim),
            ("r", "Recast", Kind::Recast),
            ("o", own_shift.as_str(), Kind::ShiftOwn),
            ("h", "Shift a rival", Kind::Shift),
            ("p", "Parley", Kind::Parley),
            ("t", "Stir", Kind::Stir),
        ] {
            let game = &builder.game;
            let was_open = match kind {
                Kind::Shift | Kind::Parley => game.opponents(by).any(|it| may_aim(game, kind, it)),
                _ => builder.may(by, kind),
            };
            if was_open {
                prompt.offer(key, label, kind);
            }
        }
        let kind = builder.dialog.ask(prompt)?;
        let mut rival = |sentence: &str| {
            let mut prompt = Prompt::new(sentence);
            let shown = |it| may_aim(&builder.game, kind, it).then_some(Prominence::Plain);
            builder.offer_seats(&mut prompt, shown, |it| it);
            builder.dialog.ask(prompt)
        };
        Ok(match kind {
            Kind::Claim => Act::Claim(unknown),
            Kind::Recast => Act::Recast {
                returned: unknown,
                taken: unknown,
            },
            Kind::Shift => Act::Shift {
                target: rival("Whose die was turned?")?,
                turned: Some((unknown, unknown)),
            },
            Kind::Parley => Act::Parley {
                with: rival("A Parley with whom?")?,
                mine: unknown,
                theirs: unknown,
            },
            Kind::ShiftOwn => Act::ShiftOwn(builder.row(by)),
            _ => Act::Stir,
        })
    }

    fn details(&mut self, act: Act) -> ScriptResult<Act> {
        let by = self.blank.by;
        Ok(match act {
            Act::Claim(_) => Act::Claim(self.face(by, "new die")?),
            Act::Recast { returned, .. } => Act::Recast {
                returned: self.die(by, returned, "went back")?,
                taken: self.face(by, "new die")?,
            },
            Act::ShiftOwn(row) => {
                let dice = row.len();
                let faces = (1..=dice).map(|nth| self.face(by, &format!("die {nth} of {dice}")));
                Act::ShiftOwn(row_of(&faces.collect::<ScriptResult<Vec<_>>>()?))
            }
            Act::Shift { target, turned } => {
                let old = self.die(target, turned.unwrap_or_default().0, "was turned")?;
                let turned = Some((old, self.face(target, "turned die")?));
                Act::Shift { target, turned }
            }
            Act::Parley { with, mine, theirs } => Act::Parley {
                with,
                mine: self.die(by, mine, "was traded")?,
                theirs: self.die(with, theirs, "was traded")?,
            },
            other => other,
        })
    }

    fn face(&mut self, owner: Seat, what: &str) -> ScriptResult<Die> {
        let builder = &mut *self.builder;
        let subject = builder.capitalised(owner, format!("{} {what}", builder.whose(owner)));
        let begun = builder
            .dialog
            .ask(face_prompt(&subject, self.may_not_know))?;
        finish_face(&mut builder.dialog, &subject, begun, &mut String::new())
    }

    /// A die that left `owner`'s Row, unless it is `named` already.
    fn die(&mut self, owner: Seat, named: Die, did: &str) -> ScriptResult<Die> {
        if named != Die::Unknown {
            return Ok(named);
        }
        let builder = &mut *self.builder;
        let sentence = format!("Which of {} dice {did}?", builder.whose(owner));
        let picked = builder.pick_die(owner, &sentence)?;
        if !picked.is_faceless() {
            return Ok(picked.die);
        }
        // The notation names a die by its face, and with none forgets the rest of the Row.
        let begun = builder.dialog.ask(face_prompt("That die, before", true))?;
        finish_face(
            &mut builder.dialog,
            "That die, before",
            begun,
            &mut String::new(),
        )
    }
}
