//! Whether four faces are a Sign, and why.

use crate::{Dots, Face, Halo, Outcome, Shape, Sign, Stand};

/// The judgement of four faces under one Stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Verdict {
    pub faces: [Face; 4],
    pub stand: Stand,
    /// `None` is a False Sign.
    pub outcome: Option<Outcome>,
    /// The Sign whose number of Crowns is nearest. The requirements are this Sign's.
    pub closest: Sign,
}

/// One thing that a Sign needs, and whether these faces have it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Requirement {
    pub text: String,
    pub met: bool,
}

/// Judges four faces, in any order, under a Stand.
pub fn judge(faces: [Face; 4], stand: Stand) -> Verdict {
    let view = View::new(faces, stand);
    let closest = match view.crowns() {
        0 | 1 => Sign::Eclipse,
        2 => Sign::Seal,
        _ => Sign::Omen,
    };
    let outcome = match view.first_fault(closest) {
        Some(_) => None,
        None if closest == Sign::Omen && view.matches_both() => Some(Outcome::PerfectOmen),
        None => Some(closest.into()),
    };
    Verdict {
        faces,
        stand,
        outcome,
        closest,
    }
}

impl Verdict {
    pub fn points(&self) -> u32 {
        self.outcome.map_or(0, Outcome::points)
    }

    /// Every requirement of the closest Sign. All are met exactly when the faces are a Sign.
    pub fn requirements(&self) -> Vec<Requirement> {
        let view = View::new(self.faces, self.stand);
        let describe = |&check: &Check| Requirement {
            text: check.demand(self.stand),
            met: view.passes(check),
        };
        Check::of(self.closest).iter().map(describe).collect()
    }

    /// The verdict in one sentence.
    pub fn headline(&self) -> String {
        let view = View::new(self.faces, self.stand);
        if let Some(check) = view.first_fault(self.closest) {
            let missed = match check {
                Check::Crowns(_) => "a Sign",
                _ => self.closest.with_article(),
            };
            return format!("Not {missed}: {}.", check.fault(&view));
        }
        match self.closest {
            Sign::Omen if view.matches_both() => {
                "A Perfect Omen: three Crowns, and a die that matches both parts of the Stand."
            }
            Sign::Omen if view.has_halo() => {
                "An Omen: three Crowns, and a die that matches the Oracle Halo."
            }
            Sign::Omen => "An Omen: three Crowns, and a die that matches the Oracle Dots.",
            Sign::Seal => {
                "A Seal: two Crowns, and twins that do not match both parts of the Stand."
            }
            Sign::Eclipse => {
                "An Eclipse: one Crown, and three dice of one Shape and Dots that avoid the Stand."
            }
        }
        .to_owned()
    }
}

#[derive(Clone, Copy)]
enum Check {
    Crowns(usize),
    MatchesStand,
    Twins,
    NotBothParts,
    OneShape,
    SameDots,
    DifferentHalos,
    AvoidsDots,
    AvoidsHalo,
}

impl Check {
    fn of(sign: Sign) -> &'static [Self] {
        match sign {
            Sign::Omen => &[Self::Crowns(3), Self::MatchesStand],
            Sign::Seal => &[Self::Crowns(2), Self::Twins, Self::NotBothParts],
            Sign::Eclipse => &[
                Self::Crowns(1),
                Self::OneShape,
                Self::SameDots,
                Self::DifferentHalos,
                Self::AvoidsDots,
                Self::AvoidsHalo,
            ],
        }
    }

    fn demand(self, stand: Stand) -> String {
        let Stand { halo, dots } = stand;
        match self {
            Self::Crowns(1) => "Exactly one Crown".into(),
            Self::Crowns(2) => "Exactly two Crowns".into(),
            Self::Crowns(_) => "Exactly three Crowns".into(),
            Self::MatchesStand => {
                format!("The other die has the Oracle Halo ({halo}) or the Oracle Dots ({dots})")
            }
            Self::Twins => "The other two are twins in Shape, Halo and Dots".into(),
            Self::NotBothParts => format!("They differ from the Stand ({stand}) in Halo or Dots"),
            Self::OneShape => "The other dice have one Shape".into(),
            Self::SameDots => "They have the same Dots".into(),
            Self::DifferentHalos => "Their Halos are all different".into(),
            Self::AvoidsDots => format!("None has the Oracle Dots ({dots})"),
            Self::AvoidsHalo => format!("None has the Oracle Halo ({halo})"),
        }
    }

    fn fault(self, view: &View) -> &'static str {
        match self {
            Self::Crowns(_) if view.crowns() == 0 => "there is no Crown",
            Self::Crowns(_) => "four Crowns are one too many",
            Self::MatchesStand => "the fourth die matches neither part of the Stand",
            Self::Twins => "the two dice beside the Crowns are not twins",
            Self::NotBothParts => "the twins match both parts of the Stand",
            Self::OneShape => "the three dice differ in Shape",
            Self::SameDots => "the three dice differ in Dots",
            Self::DifferentHalos => "a Halo comes more than once",
            Self::AvoidsDots => "the three dice have the Oracle Dots",
            Self::AvoidsHalo => "one die has the Oracle Halo",
        }
    }
}

type Marks = (Shape, Halo, Dots);

/// The dice that are no Crowns, beside the Stand.
struct View {
    others: Vec<Marks>,
    stand: Stand,
}

impl View {
    fn new(faces: [Face; 4], stand: Stand) -> Self {
        let mut others = Vec::with_capacity(faces.len());
        for face in faces {
            if let Face::Marked(shape, halo, dots) = face {
                others.push((shape, halo, dots));
            }
        }
        Self { others, stand }
    }

    fn crowns(&self) -> usize {
        4 - self.others.len()
    }

    fn first_fault(&self, sign: Sign) -> Option<Check> {
        (Check::of(sign).iter().copied()).find(|&check| !self.passes(check))
    }

    fn passes(&self, check: Check) -> bool {
        match check {
            Check::Crowns(count) => self.crowns() == count,
            Check::MatchesStand => self.has_halo() || self.has_dots(),
            Check::Twins => self.every_pair(|a, b| a == b),
            Check::NotBothParts => !self.matches_both(),
            Check::OneShape => self.every_pair(|(a, _, _), (b, _, _)| a == b),
            Check::SameDots => self.every_pair(|(_, _, a), (_, _, b)| a == b),
            Check::DifferentHalos => self.every_pair(|(_, a, _), (_, b, _)| a != b),
            Check::AvoidsDots => !self.has_dots(),
            Check::AvoidsHalo => !self.has_halo(),
        }
    }

    fn every_pair(&self, agree: fn(Marks, Marks) -> bool) -> bool {
        (self.others.iter().enumerate())
            .all(|(index, &a)| self.others[..index].iter().all(|&b| agree(a, b)))
    }

    fn has_halo(&self) -> bool {
        (self.others.iter()).any(|&(_, halo, _)| halo == self.stand.halo)
    }

    fn has_dots(&self) -> bool {
        (self.others.iter()).any(|&(_, _, dots)| dots == self.stand.dots)
    }

    fn matches_both(&self) -> bool {
        (self.others.iter()).all(|&(_, halo, dots)| Stand { halo, dots } == self.stand)
    }
}
