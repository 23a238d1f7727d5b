//! "Sign or no Sign?": Rows that are a Sign, and Rows that miss being one by a single mark.

use astral_assembly::{Dots, Face, Halo, Shape, Sign, Stand, Verdict, judge};
use astral_host::games::assembly::VerdictView;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use ts_rs::TS;

const LONGEST_GLASS: u32 = 15;
const SHORTEST_GLASS: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "lessons.ts")]
pub struct Puzzle {
    /// How long the glass runs. Each right answer takes a second off it.
    pub seconds: u32,
    pub verdict: VerdictView,
}

pub fn deal(seed: u32, streak: u32) -> Puzzle {
    let rng = &mut StdRng::seed_from_u64(seed.into());
    let sign = any(Sign::ALL, rng);
    let dealt = if rng.random() {
        valid(sign, rng)
    } else {
        near_miss(sign, rng)
    };
    let mut faces = dealt.faces;
    faces.shuffle(rng);
    puzzle(faces, dealt.stand, streak)
}

pub fn set(faces: &[String; 4], stand: &str, streak: u32) -> Option<Puzzle> {
    let [a, b, c, d] = faces.each_ref().map(|face| face.parse().ok());
    Some(puzzle([a?, b?, c?, d?], stand.parse().ok()?, streak))
}

fn puzzle(faces: [Face; 4], stand: Stand, streak: u32) -> Puzzle {
    Puzzle {
        seconds: LONGEST_GLASS.saturating_sub(streak).max(SHORTEST_GLASS),
        verdict: VerdictView::of("The verdict".to_owned(), &judge(faces, stand)),
    }
}

fn any<T: Copy, const N: usize>(all: [T; N], rng: &mut StdRng) -> T {
    all[rng.random_range(..N)]
}

fn valid(sign: Sign, rng: &mut StdRng) -> Verdict {
    let (shape, dots) = (any(Shape::ALL, rng), any(Dots::ALL, rng));
    let mut halos = Halo::ALL;
    halos.shuffle(rng);
    let [a, b, c, _] = halos.map(|halo| Face::Marked(shape, halo, dots));
    let faces = match sign {
        Sign::Omen => [a, Face::Crown, Face::Crown, Face::Crown],
        Sign::Seal => [a, a, Face::Crown, Face::Crown],
        Sign::Eclipse => [a, b, c, Face::Crown],
    };
    loop {
        let verdict = judge(faces, Stand::new(any(Halo::ALL, rng), any(Dots::ALL, rng)));
        if verdict.outcome.is_some() {
            return verdict;
        }
    }
}

/// The requirement to miss is picked first, so that the subtle ones come up as often as the rest.
fn near_miss(sign: Sign, rng: &mut StdRng) -> Verdict {
    let requirements = valid(sign, rng).requirements().len();
    // The first is the number of Crowns, which fools nobody.
    let missed = rng.random_range(1..requirements);
    loop {
        let verdict = with_one_mark_changed(valid(sign, rng), rng);
        let mut requirements = verdict.requirements().into_iter().enumerate();
        if requirements.all(|(at, requirement)| requirement.met == (at != missed)) {
            return verdict;
        }
    }
}

fn with_one_mark_changed(verdict: Verdict, rng: &mut StdRng) -> Verdict {
    let (mut faces, mut stand) = (verdict.faces, verdict.stand);
    match (rng.random_range(0..5), &mut faces[0]) {
        (0, Face::Marked(shape, ..)) => *shape = any(Shape::ALL, rng),
        (1, Face::Marked(_, halo, _)) => *halo = any(Halo::ALL, rng),
        (2, Face::Marked(.., dots)) => *dots = any(Dots::ALL, rng),
        (3, _) => stand.halo = any(Halo::ALL, rng),
        _ => stand.dots = any(Dots::ALL, rng),
    }
    judge(faces, stand)
}
