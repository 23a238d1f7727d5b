//! Words for whoever is looking: "you" on a player's own phone, and their name elsewhere.

use astral_assembly::Seat;

use super::entry_builder::EntryBuilder;

impl EntryBuilder<'_> {
    pub fn name(&self, seat: Seat) -> String {
        self.game.name(seat).to_owned()
    }

    /// Whether the words are for this player's own phone.
    pub fn speaks_to(&self, seat: Seat) -> bool {
        self.table.actor.seat() == Some(seat.0)
    }

    /// `yours` on this player's own phone, and `theirs` everywhere else.
    pub fn words(&self, seat: Seat, yours: impl Into<String>, theirs: impl Into<String>) -> String {
        match self.speaks_to(seat) {
            true => yours.into(),
            false => theirs.into(),
        }
    }

    /// "you" or "Ada".
    pub fn whom(&self, seat: Seat) -> String {
        self.words(seat, "you", self.name(seat))
    }

    /// "your" or "Ada’s".
    pub fn whose(&self, seat: Seat) -> String {
        self.words(seat, "your", format!("{}’s", self.name(seat)))
    }

    /// "you roll" or "Ada rolls".
    pub fn does(&self, seat: Seat, verb: &str) -> String {
        format!("{} {verb}{}", self.whom(seat), self.words(seat, "", "s"))
    }

    /// "do you" or "does Ada".
    pub fn do_they(&self, seat: Seat) -> String {
        format!("{} {}", self.words(seat, "do", "does"), self.whom(seat))
    }

    /// For words that begin with this player. A name keeps the case that its owner gave it.
    pub fn capitalised(&self, seat: Seat, mut words: String) -> String {
        if let Some(first) = words.get_mut(..1).filter(|_| self.speaks_to(seat)) {
            first.make_ascii_uppercase();
        }
        words
    }

    /// "Roll the Dots die." on this player's own phone, and "Ada: roll the Dots die." elsewhere.
    pub fn tell(&self, seat: Seat, words: &str) -> String {
        let named = format!("{}: {words}", self.game.name(seat));
        self.capitalised(seat, self.words(seat, words, named))
    }
}
