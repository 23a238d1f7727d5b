//! Games that no table would play, which reach every kind of entry and every variant.

use chrono::NaiveDate;
use rand::{Rng, RngExt};

use super::Played;
use super::chance::{self, pick, random_stand};
use crate::{
    Act, Call, Counts, Die, Dots, Entry, Evidence, Game, Kind, Move, Outcome, Row, Seat, Setup,
    Sign, Tracking, Variant,
};

/// Names that strain the notation.
const NAMES: [&str; 8] = [
    "Ada",
    "Mary Ann",
    "own",
    "Zoë",
    "李明",
    "No. #1 \"Ace\"",
    "Crown",
    "@limit",
];

/// Any setup that the rules accept.
pub fn wild_setup(rng: &mut impl Rng) -> Setup {
    let players = rng.random_range(Setup::PLAYERS);
    let names = NAMES
        .into_iter()
        .cycle()
        .skip(rng.random_range(0..NAMES.len()));
    let mut setup = Setup::new(names.take(players), random_stand(rng));
    setup.starter = Seat(rng.random_range(0..players));
    setup.tracking = pick(&[Tracking::Rows, Tracking::Rows, Tracking::Signs], rng);
    setup.date = NaiveDate::from_ymd_opt(2026, rng.random_range(0..=12), 14);
    setup.variants = (Variant::ALL.into_iter())
        .filter(|&variant| {
            rng.random_ratio(1, 3) && (variant != Variant::GrandTable || players >= 6)
        })
        .collect();
    if setup.has(Variant::ManyOracles) {
        setup.stands.fill_with(|| random_stand(rng));
    }
    match rng.random_range(0..3) {
        0 => {}
        1 => setup.glasses.fill(Some(rng.random_range(Setup::GLASS))),
        _ => setup
            .glasses
            .fill_with(|| pick(&[None, Some(60), Some(120)], rng)),
    }
    setup
}

/// Up to `length` random legal entries from a random setup.
pub fn wild_game(length: usize, rng: &mut impl Rng) -> Played {
    let mut played = Played::new(wild_setup(rng)).expect("a wild setup is valid");
    while played.entries.len() < length {
        let legal = played.game.legal();
        let mut kinds: Vec<Kind> = legal.iter().map(|open| open.kind).collect();
        kinds.dedup();
        if kinds.is_empty() {
            break;
        }
        let weighted = kinds
            .iter()
            .flat_map(|&kind| std::iter::repeat_n(kind, weight(kind)));
        let kind = pick(&weighted.collect::<Vec<_>>(), rng);
        let moves: Vec<Move> = legal.into_iter().filter(|open| open.kind == kind).collect();
        let entry = wild_entry(pick(&moves, rng), &played.game, rng);
        if played.game.apply(&entry).is_ok() {
            played.entries.push(entry);
        }
    }
    played
}

/// Keeps the entries that cut a game short rare, and those with a brief chance common.
fn weight(kind: Kind) -> usize {
    match kind {
        Kind::Stop | Kind::TrackSigns => 1,
        Kind::Leaves | Kind::Limit | Kind::LimitOff | Kind::Finish => 3,
        Kind::Begins | Kind::Stands | Kind::Foul | Kind::Final | Kind::Timeout => 6,
        Kind::Blessing | Kind::Loses | Kind::Oracle | Kind::Call => 60,
        _ => 20,
    }
}

/// Fills in one of [`Move::all`] with faces and numbers that often, but not always, fit the game.
pub fn wild_entry(chosen: Move, game: &Game, rng: &mut impl Rng) -> Entry {
    let (seat, target) = (
        chosen.seat.unwrap_or_default(),
        chosen.target.unwrap_or_default(),
    );
    let row = |owner: Seat| game.player(owner).row.unwrap_or_default();
    let act = match chosen.kind {
        Kind::Stands => return Entry::Stands(random_stand(rng), chosen.target),
        Kind::Limit => return Entry::Limit,
        Kind::LimitOff => return Entry::LimitOff,
        Kind::Stop => return Entry::Stop,
        Kind::TrackSigns => return Entry::TrackSigns,
        Kind::Finish => return Entry::Finish,
        Kind::Claim => Act::Claim(die(rng)),
        Kind::Recast => Act::Recast {
            returned: die_of(row(seat), rng),
            taken: die(rng),
        },
        Kind::ShiftOwn => Act::ShiftOwn(dice(pick(&[row(seat).len(), 2], rng), rng)),
        Kind::Shift => Act::Shift {
            target,
            turned: rng
                .random_bool(0.5)
                .then(|| (die_of(row(target), rng), die(rng))),
        },
        Kind::Parley => Act::Parley {
            with: target,
            mine: die_of(row(seat), rng),
            theirs: die_of(row(target), rng),
        },
        Kind::ParleyRefused => Act::ParleyRefused { with: target },
        Kind::Stir => Act::Stir,
        Kind::Acted => Act::Acted,
        Kind::Call => Act::Call(call(game, seat, rng)),
        Kind::Blessing => Act::Blessing(call(game, seat, rng)),
        Kind::Final => Act::Final(call(game, seat, rng)),
        Kind::Unseen => Act::Unseen(call(game, game.right_of(seat), rng).evidence),
        Kind::Oracle => Act::Oracle(chance::roll(pick(&Sign::ALL, rng), rng)),
        Kind::Set => Act::Set(random_stand(rng)),
        Kind::Take => Act::Take(target),
        Kind::Pay => Act::Pay(die_of(row(seat), rng)),
        Kind::Loses => Act::Loses(rng.random_range(0..3)),
        Kind::Sacrifice => Act::Sacrifice,
        Kind::End => Act::End,
        Kind::Timeout => Act::Timeout(rng.random_bool(0.5).then(|| die_of(row(seat), rng))),
        Kind::Foul => Act::Foul,
        Kind::Leaves => Act::Leaves,
        Kind::Holds => Act::Holds(pick(&[0, 0, 0, 4, 5], rng)),
        Kind::Rolloff => Act::Rolloff(chance::oracle_die(Dots::ALL, rng)),
        Kind::Shows => Act::Shows(dice(rng.random_range(0..=Row::FULL), rng)),
        Kind::Has => Act::Has {
            points: pick(&[0, 0, 1, 2, 2, 9, 30, 97], rng),
            counts: rng.random_bool(0.5).then(|| Counts {
                omens: rng.random_range(0..3),
                seals: rng.random_range(0..2),
                eclipses: rng.random_range(0..2),
            }),
        },
        Kind::Begins => Act::Begins,
    };
    Entry::By(seat, act)
}

fn die(rng: &mut impl Rng) -> Die {
    pick(
        &[
            Die::Unknown,
            chance::face(rng).into(),
            chance::face(rng).into(),
        ],
        rng,
    )
}

fn die_of(row: Row, rng: &mut impl Rng) -> Die {
    pick(&[&row[..], &[die(rng)]].concat(), rng)
}

fn dice(count: usize, rng: &mut impl Rng) -> Row {
    Row::of((0..count).map(|_| die(rng)))
}

fn call(game: &Game, seat: Seat, rng: &mut impl Rng) -> Call {
    let stand = pick(&[game.player(seat).stand, random_stand(rng)], rng);
    let faces = chance::sign_faces(pick(&Sign::ALL, rng), stand, rng);
    let agreed = Outcome::ALL
        .get(rng.random_range(0..=Outcome::ALL.len()))
        .copied();
    let choices = [
        Evidence::Recorded,
        Evidence::Top(faces),
        Evidence::Side(faces),
        Evidence::Agreed(agreed),
    ];
    Call {
        evidence: pick(&choices, rng),
        named: rng.random_bool(0.5).then(|| pick(&Sign::ALL, rng)),
    }
}
