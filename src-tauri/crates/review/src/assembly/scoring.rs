//! Where each point came from and went to.

use std::cmp::Reverse;

use astral_assembly::{Act, Entry, Event, Game, Occasion, Reason, Seat, WindowCause};
use astral_game::assembly::with_article;
use astral_notation::counted;

use crate::view::{Gained, Gift, Lost, PlayerReview};

#[derive(Clone, Copy, Default)]
struct Account {
    gained: Gained,
    lost: Lost,
    repairs: i64,
}

impl Account {
    fn parts(&self) -> [(&'static str, i64); 8] {
        let (gained, lost) = (self.gained, self.lost);
        [
            ("Signs", gained.signs.into()),
            ("Blessings got", gained.blessings.into()),
            ("Taken on two Crowns", gained.crowns.into()),
            ("Blessings given", -i64::from(lost.blessings)),
            ("Lost to two Crowns", -i64::from(lost.crowns)),
            ("Sacrifice", -i64::from(lost.sacrifices)),
            ("Penalties", -i64::from(lost.penalties)),
            ("Recounted", self.repairs),
        ]
    }
}

pub struct Accounts {
    seats: Vec<Account>,
    gifts: Vec<Gift>,
}

impl Accounts {
    pub fn new(start: &Game) -> Self {
        Self {
            seats: vec![Account::default(); start.players().len()],
            gifts: Vec::new(),
        }
    }

    /// Says whether the entry changed anybody's points, or who is in the game.
    pub fn enter(&mut self, entry: &Entry, events: &[Event]) -> bool {
        let (mut changed, mut scored) = (false, 0);
        if let Entry::By(Seat(seat), Act::Has { points, .. }) = *entry {
            let had: i64 = self.seats[seat].parts().iter().map(|part| part.1).sum();
            self.seats[seat].repairs += i64::from(points) - had;
            changed = i64::from(points) != had;
        }
        for event in events {
            match *event {
                Event::Scored { seat, outcome, .. } => {
                    scored = outcome.points();
                    self.seats[seat.0].gained.signs += scored;
                    changed = true;
                }
                Event::Paid {
                    from,
                    to,
                    points,
                    why,
                } => {
                    self.pay(from, to, points, why, scored);
                    changed |= points > 0;
                }
                Event::Left(_) => changed = true,
                _ => {}
            }
        }
        changed
    }

    /// `scored` is what the Sign of the same entry was worth.
    fn pay(&mut self, from: Seat, to: Option<Seat>, points: u32, why: Reason, scored: u32) {
        match (why, to) {
            (Reason::Blessing, Some(to)) => {
                self.seats[from.0].lost.blessings += points;
                self.seats[to.0].gained.blessings += points;
                let gift = self.gift(from, to);
                gift.blessings += points;
                gift.signs += scored;
            }
            (Reason::TwoCrowns, Some(to)) => {
                self.seats[from.0].lost.crowns += points;
                self.seats[to.0].gained.crowns += points;
                self.gift(from, to).crowns += points;
            }
            (Reason::Sacrifice, _) => self.seats[from.0].lost.sacrifices += points,
            _ => self.seats[from.0].lost.penalties += points,
        }
    }

    fn gift(&mut self, Seat(from): Seat, Seat(to): Seat) -> &mut Gift {
        let found = (self.gifts.iter()).position(|it| (it.from, it.to) == (from, to));
        match found {
            Some(at) => &mut self.gifts[at],
            None => self.gifts.push_mut(Gift {
                from,
                to,
                ..Gift::default()
            }),
        }
    }

    pub fn gifts(&self) -> Vec<Gift> {
        let mut gifts = self.gifts.clone();
        gifts.sort_by_key(|gift| Reverse(gift.total()));
        gifts
    }

    /// A player's review with nothing but their account in it.
    pub fn of(&self, seat: Seat) -> PlayerReview {
        let account = self.seats[seat.0];
        let parts = account.parts().into_iter().filter(|part| part.1 != 0);
        PlayerReview {
            gained: Some(account.gained),
            lost: Some(account.lost),
            repairs: Some(account.repairs),
            parts: parts.map(|(label, it)| (label.to_owned(), it)).collect(),
            ..PlayerReview::default()
        }
    }
}

/// An entry that changed the score.
pub struct Scoring {
    pub entry: Entry,
    pub events: Vec<Event>,
    /// What had opened the Blessing window, if one was open.
    pub cause: Option<WindowCause>,
    /// It stands for several recounts in a row.
    pub of_several: bool,
}

impl Scoring {
    pub fn clause(&self, game: &Game) -> String {
        let paid = |wanted: &dyn Fn(Reason) -> bool| {
            self.events.iter().find_map(|event| match *event {
                Event::Paid {
                    from, points, why, ..
                } if wanted(why) => Some((game.name(from), points, why)),
                _ => None,
            })
        };
        let scored = self.events.iter().find_map(|event| match *event {
            Event::Scored {
                seat, by, outcome, ..
            } => Some((game.name(seat), by, with_article(outcome))),
            _ => None,
        });
        if let Some((name, by, sign)) = scored {
            let scoring = match paid(&|why| why == Reason::Blessing) {
                Some((giver, dice, _)) => {
                    let dice = match dice {
                        0 => String::new(),
                        1 => format!(" and one of {giver}’s dice"),
                        _ => format!(" and two of {giver}’s dice"),
                    };
                    let cause = match self.cause {
                        Some(WindowCause::Shift { .. }) => "Shift",
                        _ => "new Stand",
                    };
                    format!("{giver}’s {cause} gave {name} {sign}{dice}")
                }
                None if by == Occasion::Final => format!("{name} declared {sign}"),
                None => format!("{name} called {sign}"),
            };
            return match paid(&|why| why == Reason::TrueName) {
                Some(_) => format!("{scoring}, less a point for its True Name"),
                None => scoring,
            };
        }
        match (self.entry, paid(&|_| true)) {
            _ if self.of_several => "the piles were recounted".to_owned(),
            (Entry::By(seat, Act::Has { points, .. }), _) => {
                let (name, points) = (game.name(seat), counted(points, "point"));
                format!("a recount put {name} on {points}")
            }
            (Entry::By(seat, Act::Take(from)), _) => {
                let (name, from) = (game.name(seat), game.name(from));
                format!("two Crowns let {name} take a die from {from}")
            }
            (Entry::By(seat, Act::Leaves), _) => format!("{} left the game", game.name(seat)),
            (_, Some((name, _, why))) => match why {
                Reason::Sacrifice => format!("{name} sacrificed a point"),
                Reason::FalseSign => format!("{name} paid a point for a False Sign"),
                Reason::UnseenSign => format!("{name} paid a point for an Unseen Sign"),
                Reason::Foul => format!("{name} paid a point for illegal handling"),
                _ => format!("{name} paid a point"),
            },
            (_, None) => "the score changed".to_owned(),
        }
    }
}
