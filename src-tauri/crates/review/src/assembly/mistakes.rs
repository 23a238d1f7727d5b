//! What the Rows show: missed Signs and Blessings, False Signs, and the dice that Crowns called.

use astral_assembly::{
    Act, Entry, Event, Evidence, Game, Seat, Tracking, Variant, Verdict, WindowCause, judge,
};
use astral_game::assembly::with_article;

use crate::course::When;
use crate::view::{Missed, Mistake, MistakeKind, RowsKnown};

pub struct Mistakes {
    /// Whether each seat's recorded Row is the real one. An action that nobody entered may have
    /// changed any of them.
    is_certain: Vec<bool>,
    chance: Option<Chance>,
    crown_dice: Vec<u32>,
    pub rows_known: RowsKnown,
    /// By seat.
    pub missed: Vec<Vec<Missed>>,
    pub found: Vec<Mistake>,
}

/// An open Blessing window.
struct Chance {
    cause: WindowCause,
    payer: Seat,
    /// Those who have not called in it.
    silent: Vec<Seat>,
    entry: usize,
    when: When,
}

/// What lay on the table before an entry, as far as that entry makes it matter.
#[derive(Default)]
pub struct Before {
    /// The top faces of the player who ends a turn or calls.
    own: Option<Verdict>,
    /// The Blessings that are there to be called.
    blessings: Vec<(Seat, Verdict)>,
}

impl Mistakes {
    pub fn new(start: &Game) -> Self {
        let seats = start.players().len();
        Self {
            is_certain: vec![true; seats],
            chance: None,
            crown_dice: vec![0; seats],
            rows_known: match start.tracking() {
                Tracking::Rows => RowsKnown::Always,
                Tracking::Signs => RowsKnown::Never,
            },
            missed: vec![Vec::new(); seats],
            found: Vec::new(),
        }
    }

    pub fn crown_dice(&self, seat: Seat) -> Option<u32> {
        (self.rows_known != RowsKnown::Never).then(|| self.crown_dice[seat.0])
    }

    fn top_faces(&self, game: &Game, seat: Seat) -> Option<Verdict> {
        let player = game.player(seat);
        let faces = player.row?.faces().filter(|_| self.is_certain[seat.0])?;
        Some(judge(faces, player.stand))
    }

    pub fn before(&mut self, game: &Game, entry: &Entry) -> Before {
        let mut before = Before::default();
        // An entry may name a seat that the table lacks, and the rules will refuse it.
        if let Entry::By(seat, act) = *entry
            && seat.0 < self.is_certain.len()
        {
            match (act, &mut self.chance) {
                (Act::End | Act::Sacrifice | Act::Call(_) | Act::Final(_), _) => {
                    before.own = self.top_faces(game, seat);
                }
                (Act::Blessing(_), Some(chance)) => chance.silent.retain(|&it| it != seat),
                _ => {}
            }
        }
        if let Some(chance) = &self.chance {
            let is_awakened = |verdict: &Verdict| match chance.cause {
                WindowCause::Stand { before } if !game.setup().has(Variant::AnyBlessing) => {
                    judge(verdict.faces, before).outcome.is_none()
                }
                _ => true,
            };
            before
                .blessings
                .extend(chance.silent.iter().filter_map(|&seat| {
                    let verdict = self.top_faces(game, seat)?;
                    (verdict.outcome.is_some() && is_awakened(&verdict)).then_some((seat, verdict))
                }));
        }
        before
    }

    /// `place` is the entry's number, its line on the sheet, and its time.
    pub fn after(
        &mut self,
        before: Before,
        game: &Game,
        entry: &Entry,
        events: &[Event],
        place: (usize, usize, When),
    ) {
        let (number, _, when) = place;
        let opens = matches!(entry, Entry::By(_, Act::Shift { .. }))
            || (events.iter()).any(|it| matches!(it, Event::StandSettled { .. }));
        if let Some(chance) = self.chance.take_if(|_| opens || game.window().is_none())
            // A repair of the Stand says that the window's own was not the real one.
            && !matches!(entry, Entry::Stands(..))
        {
            self.miss_blessings(game, &chance, &before.blessings);
        }
        if let Some(window) = game.window().filter(|_| opens) {
            self.chance = Some(Chance {
                cause: window.cause,
                payer: window.payer,
                silent: window.may_call.clone(),
                entry: number,
                when,
            });
        }
        match *entry {
            Entry::By(seat, Act::End | Act::Sacrifice) => {
                self.end_turn(game, seat, before.own, place);
            }
            Entry::By(seat, Act::Call(call) | Act::Blessing(call) | Act::Final(call)) => {
                let judged = events.iter().find_map(|event| match *event {
                    Event::Judged { verdict, .. } => Some(verdict),
                    _ => None,
                });
                let seen = match call.evidence {
                    Evidence::Top(_) | Evidence::Side(_) => judged,
                    Evidence::Recorded => judged.filter(|_| self.is_certain[seat.0]),
                    Evidence::Agreed(None) => before.own,
                    Evidence::Agreed(Some(_)) => None,
                };
                if let Some(verdict) = seen.filter(|it| it.outcome.is_none()) {
                    let text = format!("{} called a False Sign", game.name(seat));
                    let at = (number.max(2) - 1, when);
                    self.note(MistakeKind::FalseSign, seat, &verdict, at, &text);
                }
            }
            _ => {}
        }
        self.follow_rows(entry, events);
    }

    fn end_turn(
        &mut self,
        game: &Game,
        seat: Seat,
        faces: Option<Verdict>,
        (number, line, when): (usize, usize, When),
    ) {
        let is_full = game.player(seat).row.is_some_and(|row| row.is_full());
        match faces.map(|verdict| (verdict, verdict.outcome)) {
            Some((verdict, Some(sign))) => {
                let (name, missed) = (game.name(seat), with_article(sign));
                let text = format!("{name} ended the turn with {missed} uncalled");
                self.note(
                    MistakeKind::MissedSign,
                    seat,
                    &verdict,
                    (number, when),
                    &text,
                );
                let sign = sign.to_string();
                self.missed[seat.0].push(Missed { line, sign });
            }
            None if is_full => self.doubt(),
            _ => {}
        }
    }

    fn miss_blessings(&mut self, game: &Game, chance: &Chance, missed: &[(Seat, Verdict)]) {
        let cause = match chance.cause {
            WindowCause::Shift { .. } => "Shift",
            WindowCause::Stand { .. } => "new Stand",
        };
        for (seat, verdict) in missed {
            let (name, giver) = (game.name(*seat), game.name(chance.payer));
            let sign = verdict.outcome.map(with_article).unwrap_or_default();
            let text = format!("{name} missed a Blessing: {sign} after {giver}’s {cause}");
            let at = (chance.entry, chance.when);
            self.note(MistakeKind::MissedBlessing, *seat, verdict, at, &text);
        }
    }

    fn note(
        &mut self,
        kind: MistakeKind,
        seat: Seat,
        verdict: &Verdict,
        (entry, when): (usize, When),
        clause: &str,
    ) {
        self.found.push(Mistake {
            kind,
            side: seat.0,
            entry,
            when: when.to_string(),
            text: when.opening(clause) + ".",
            faces: verdict.faces.map(|face| face.to_string()),
            stand: verdict.stand.to_string(),
        });
    }

    fn follow_rows(&mut self, entry: &Entry, events: &[Event]) {
        let gives_top_faces = match *entry {
            Entry::By(_, Act::Call(call) | Act::Blessing(call) | Act::Final(call)) => {
                matches!(call.evidence, Evidence::Top(_))
            }
            Entry::By(_, Act::Unseen(evidence)) => matches!(evidence, Evidence::Top(_)),
            _ => false,
        };
        match *entry {
            Entry::By(_, Act::Acted) => {
                self.is_certain.fill(false);
                self.doubt();
            }
            Entry::TrackSigns => self.doubt(),
            Entry::By(seat, Act::Shows(_)) => self.is_certain[seat.0] = true,
            Entry::By(seat, Act::ShiftOwn(row)) => self.is_certain[seat.0] |= row.is_full(),
            Entry::By(seat, Act::Loses(dice)) => self.crown_dice[seat.0] += dice,
            _ => {}
        }
        for event in events {
            match event {
                Event::Scored { seat, .. } => self.is_certain[seat.0] = true,
                Event::Judged { seat, .. } => self.is_certain[seat.0] |= gives_top_faces,
                Event::RowsCalled { returned, .. } => {
                    for (Seat(seat), _) in returned {
                        self.crown_dice[*seat] += u32::from(self.is_certain[*seat]);
                    }
                }
                _ => {}
            }
        }
    }

    fn doubt(&mut self) {
        if self.rows_known == RowsKnown::Always {
            self.rows_known = RowsKnown::Partly;
        }
    }
}
