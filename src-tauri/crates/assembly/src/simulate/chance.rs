//! Rolling dice.

use rand::{Rng, RngExt};

use crate::{Dots, Face, Halo, Roll, Shape, Sign, Stand, judge};

/// One of `choices`, which must not be empty.
pub(super) fn pick<T: Copy>(choices: &[T], rng: &mut impl Rng) -> T {
    choices[rng.random_range(0..choices.len())]
}

/// A first Stand, with every one as likely as it is at the table.
pub fn random_stand(rng: &mut impl Rng) -> Stand {
    Stand::new(pick(&Halo::ALL, rng), pick(&Dots::ALL, rng))
}

/// An Oracle die: its four `faces`, and two Crowns.
pub(super) fn oracle_die<T: Copy>(faces: [T; 4], rng: &mut impl Rng) -> Option<T> {
    faces.get(rng.random_range(0..6)).copied()
}

pub(super) fn roll(sign: Sign, rng: &mut impl Rng) -> Roll {
    let (halo, dots) = (oracle_die(Halo::ALL, rng), oracle_die(Dots::ALL, rng));
    match sign {
        Sign::Omen => Roll::Both(halo, dots),
        Sign::Seal => dots.map_or(Roll::Crown, Roll::Dots),
        Sign::Eclipse => halo.map_or(Roll::Crown, Roll::Halo),
    }
}

pub(super) fn face(rng: &mut impl Rng) -> Face {
    if rng.random_ratio(1, 4) {
        return Face::Crown;
    }
    let Stand { halo, dots } = random_stand(rng);
    Face::Marked(pick(&Shape::ALL, rng), halo, dots)
}

/// Four faces that are `sign` under `stand`.
pub(super) fn sign_faces(sign: Sign, stand: Stand, rng: &mut impl Rng) -> [Face; 4] {
    loop {
        let (shape, Stand { halo, dots }) = (pick(&Shape::ALL, rng), random_stand(rng));
        let (crown, die) = (Face::Crown, Face::Marked(shape, halo, dots));
        let faces = match sign {
            Sign::Omen => [crown, crown, crown, die],
            Sign::Seal => [crown, crown, die, die],
            Sign::Eclipse => Halo::ALL.map(|halo| match halo == stand.halo {
                true => crown,
                false => Face::Marked(shape, halo, dots),
            }),
        };
        if judge(faces, stand).outcome.is_some() {
            return faces;
        }
    }
}
