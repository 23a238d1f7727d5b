//! Whether four faces are a Sign, and why.

use astral_notation::list;

use crate::{Dots, Face, Halo, Outcome, Shape, Sign, Stand};

/// The judgement of four faces under one Stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Verdict {
    pub faces: [Face; 4],
    pub stand: Stand,
    /// `None` is a False Sign.
    pub outcome: Option<Outcome>,
    /// The Sign whose number of Crowns is nearest.
    pub closest: Sign,
    /// What the caller said that it was.
    pub named: Option<Sign>,
}

/// The part of a face that a verdict points at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Whole,
    Shape,
    Halo,
    Dots,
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
        named: None,
    }
}

impl Verdict {
    pub fn points(&self) -> u32 {
        self.outcome.map_or(0, Outcome::points)
    }

    /// The same judgement, in words that answer the Sign that was `named`.
    #[must_use]
    pub fn answering(self, named: Option<Sign>) -> Self {
        Self { named, ..self }
    }

    /// The Sign that the faces are, or else the one that they fail to be.
    fn sign(&self) -> Sign {
        let failed = self.named.filter(|_| self.outcome.is_none());
        failed.unwrap_or(self.closest)
    }

    /// Every requirement of that Sign. All are met exactly when the faces are a Sign.
    pub fn requirements(&self) -> Vec<Requirement> {
        let view = View::new(self.faces, self.stand);
        let describe = |&check: &Check| Requirement {
            text: check.demand(self.stand),
            met: view.passes(check),
        };
        Check::of(self.sign()).iter().map(describe).collect()
    }

    /// For each face, the parts that the headline finds fault with.
    pub fn faults(&self) -> [Vec<Part>; 4] {
        let view = View::new(self.faces, self.stand);
        let check = view.first_fault(self.sign());
        (self.faces).map(|face| check.map_or_else(Vec::new, |it| it.failing_parts(&view, face)))
    }

    /// The verdict in one sentence.
    pub fn headline(&self) -> String {
        let view = View::new(self.faces, self.stand);
        if let Some(check) = view.first_fault(self.sign()) {
            let (missed, fault) = match (check, self.named) {
                (Check::Crowns(_), None) if view.crowns() == 0 => {
                    ("a Sign", "there is no Crown".to_owned())
                }
                (Check::Crowns(_), None) => ("a Sign", "four Crowns are one too many".to_owned()),
                _ => (self.sign().with_article(), check.fault(&view)),
            };
            return format!("Not {missed}: {fault}.");
        }
        let (sign, why) = match self.closest {
            Sign::Omen if view.matches_both() => (
                "a Perfect Omen",
                "three Crowns, and a die that matches both parts of the Stand",
            ),
            Sign::Omen if view.has_halo() => (
                "an Omen",
                "three Crowns, and a die that matches the Oracle Halo",
            ),
            Sign::Omen => (
                "an Omen",
                "three Crowns, and a die that matches the Oracle Dots",
            ),
            Sign::Seal => (
                "a Seal",
                "two Crowns, and twins that do not match both parts of the Stand",
            ),
            Sign::Eclipse => (
                "an Eclipse",
                "one Crown, and three dice of one Shape and Dots that avoid the Stand",
            ),
        };
        match self.named.filter(|&named| named != self.closest) {
            Some(named) => format!("Not {}, but {sign}: {why}.", named.with_article()),
            None => format!("A{}: {why}.", &sign[1..]),
        }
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

    /// The parts that it wants alike.
    fn alike(self) -> &'static [Part] {
        match self {
            Self::Twins => &[Part::Shape, Part::Halo, Part::Dots],
            Self::OneShape => &[Part::Shape],
            Self::SameDots => &[Part::Dots],
            _ => &[],
        }
    }

    fn fault(self, view: &View) -> String {
        const CROWNS: [&str; 5] = ["none", "one", "two", "three", "four"];
        match self {
            Self::Crowns(1) => format!(
                "it takes one Crown, and these have {}",
                CROWNS[view.crowns()]
            ),
            Self::Crowns(count) => {
                let (wanted, found) = (CROWNS[count], CROWNS[view.crowns()]);
                format!("it takes {wanted} Crowns, and these have {found}")
            }
            Self::MatchesStand => "the fourth die matches neither part of the Stand".into(),
            Self::Twins | Self::OneShape | Self::SameDots => {
                let differences = self.alike().iter().filter_map(|&it| view.difference(it));
                Vec::from_iter(differences).join("; ")
            }
            Self::NotBothParts => "the twins match both parts of the Stand".into(),
            Self::DifferentHalos => "a Halo comes more than once".into(),
            Self::AvoidsDots => "the three dice have the Oracle Dots".into(),
            Self::AvoidsHalo => "one die has the Oracle Halo".into(),
        }
    }

    /// The parts of `face` by which the view fails this check.
    fn failing_parts(self, view: &View, face: Face) -> Vec<Part> {
        let wanted = |is_wanted: bool, part| Vec::from_iter(is_wanted.then_some(part));
        let Face::Marked(_, halo, _) = face else {
            let too_many = matches!(self, Self::Crowns(count) if view.crowns() > count);
            return wanted(too_many, Part::Whole);
        };
        match self {
            Self::Crowns(count) => wanted(view.crowns() < count, Part::Whole),
            Self::MatchesStand | Self::NotBothParts => vec![Part::Halo, Part::Dots],
            Self::Twins | Self::OneShape | Self::SameDots => {
                let parts = self.alike().iter().copied();
                parts.filter(|&it| view.difference(it).is_some()).collect()
            }
            Self::DifferentHalos => {
                let sharing = view.others.iter().filter(|other| other.1 == halo);
                wanted(sharing.count() > 1, Part::Halo)
            }
            Self::AvoidsDots => vec![Part::Dots],
            Self::AvoidsHalo => wanted(halo == view.stand.halo, Part::Halo),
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

    /// As in "the Dots differ: 1 and 2". `None` if the dice agree in that part.
    fn difference(&self, part: Part) -> Option<String> {
        let (mut marks, mut plural) = (Vec::new(), "");
        for (shape, halo, dots) in &self.others {
            let mark;
            (plural, mark) = match part {
                Part::Shape => ("Shapes", shape.to_string()),
                Part::Halo => ("Halos", halo.to_string()),
                Part::Dots => ("Dots", dots.to_string()),
                Part::Whole => return None,
            };
            if !marks.contains(&mark) {
                marks.push(mark);
            }
        }
        (marks.len() > 1).then(|| format!("the {plural} differ: {}", list(marks)))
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
