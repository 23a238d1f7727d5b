//! Seeded games, against figures that are found the slow and plain way.

use astral_assembly::simulate::{self, Played};
use astral_assembly::{Act, Entry, Event, Evidence, Game, Row, Seat, Sheet, judge, write_sheet};
use astral_review::{Missed, Review};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// A game in which Signs keep appearing and are seldom called, among entries of every other kind.
fn careless_game(rng: &mut StdRng) -> Played {
    let rows = [
        "Crown Crown Sun-Wavy-1 Sun-Wavy-1",
        "Crown Crown Crown Sun-Round-2",
        "Crown Star-Round-3 Star-Wavy-3 Star-Square-3",
        "Crown Crown Moon-Square-4 ?",
    ];
    let mut game = Game::new(simulate::wild_setup(rng)).unwrap();
    let (mut entries, mut tries) = (Vec::new(), 0);
    while game.ranking().is_none() && tries < 1000 {
        tries += 1;
        let (active, seats) = (game.active().unwrap_or_default(), game.players().len());
        let dice = rows.choose(rng).unwrap().split(' ').flat_map(str::parse);
        let row = Row::new(&Vec::from_iter(dice)).unwrap();
        let entry = match rng.random_range(0..20) {
            _ if tries > 200 && game.allows(Entry::Finish.as_move()).is_ok() => Entry::Finish,
            0 => Entry::By(active, Act::Acted),
            1..3 => Entry::By(Seat(rng.random_range(0..seats)), Act::Shows(row)),
            3 => Entry::By(active, Act::ShiftOwn(row)),
            4..7 => Entry::By(active, Act::Stir),
            7..12 => Entry::By(active, Act::End),
            12 => Entry::By(active, Act::Sacrifice),
            _ => simulate::wild_entry(*game.legal().choose(rng).unwrap(), &game, rng),
        };
        let cuts_short = matches!(
            entry,
            Entry::Stop | Entry::TrackSigns | Entry::By(_, Act::Leaves | Act::Has { .. })
        );
        if (tries > 150 || !cuts_short) && game.apply(&entry).is_ok() {
            entries.push(entry);
        }
    }
    Played { entries, game }
}

/// Plausible games, careless ones, and wild ones with every kind of entry.
fn games() -> impl Iterator<Item = (Sheet, Review)> {
    (0..160).filter_map(|seed| {
        let rng = &mut StdRng::seed_from_u64(seed);
        let Played { entries, game } = match seed % 4 {
            0 => simulate::play(simulate::wild_setup(rng), &[0.1; 8], rng).unwrap(),
            1 => simulate::wild_game(300, rng),
            _ => careless_game(rng),
        };
        let text = write_sheet(game.setup(), &[], &entries);
        let review = astral_review::of_sheet(&text);
        assert_eq!(review.is_ok(), game.ranking().is_some(), "{text}");
        Some((Sheet::read(&text).unwrap(), review.ok()?))
    })
}

/// Looks back from an entry for whatever last bore on whether the record knows a Row.
fn is_certain(sheet: &Sheet, index: usize, seat: Seat) -> bool {
    let last_word = sheet.entries[..index].iter().rev().find_map(|line| {
        let Entry::By(by, act) = line.entry else {
            return None;
        };
        let has = |is_it: &dyn Fn(&Event) -> bool| line.events.iter().any(is_it);
        let is_given = match act {
            Act::Acted => return Some(false),
            Act::Shows(_) => by == seat,
            Act::ShiftOwn(row) => by == seat && row.len() == 4,
            Act::Unseen(Evidence::Top(_)) => {
                has(&|it| matches!(it, Event::Unseen { seat: own, .. } if *own == seat))
            }
            Act::Call(call) | Act::Blessing(call) | Act::Final(call) if by == seat => {
                matches!(call.evidence, Evidence::Top(_))
                    || has(&|it| matches!(it, Event::Scored { .. }))
            }
            _ => false,
        };
        is_given.then_some(true)
    });
    last_word.unwrap_or(true)
}

fn search(sheet: &Sheet, seat: Seat) -> Vec<Missed> {
    let (mut game, mut missed) = (Game::new(sheet.setup().clone()).unwrap(), Vec::new());
    for (index, line) in sheet.entries.iter().enumerate() {
        let player = game.player(seat);
        if [Act::End, Act::Sacrifice]
            .map(|it| Entry::By(seat, it))
            .contains(&line.entry)
            && let Some(faces) = player.row.and_then(|row| row.faces())
            && let Some(sign) = judge(faces, player.stand).outcome
            && is_certain(sheet, index, seat)
        {
            let (line, sign) = (line.line, sign.to_string());
            missed.push(Missed { line, sign });
        }
        game.apply(&line.entry).unwrap();
    }
    missed
}

#[test]
fn the_sums_hold_and_the_missed_signs_are_those_of_a_plain_search() {
    let (mut finished, mut missed, mut repaired, mut given) = (0, 0, 0, 0);
    for (sheet, review) in games() {
        finished += 1;
        for (seat, player) in sheet.setup().seats().zip(&review.players) {
            let (gained, lost) = (player.gained.unwrap(), player.lost.unwrap());
            let plus = gained.signs + gained.blessings + gained.crowns;
            let minus = lost.blessings + lost.crowns + lost.sacrifices + lost.penalties;
            let points = sheet.game.player(seat).points;
            let sum = i64::from(plus) - i64::from(minus) + player.repairs.unwrap();
            assert_eq!((player.points, sum), (points, points.into()));
            assert_eq!(player.parts.iter().map(|it| it.1).sum::<i64>(), sum);
            let steps = &review.curve.lines[seat.0].1;
            assert_eq!(steps.last().map_or(0, |it| it.1), points);

            let moved = |is_own: &dyn Fn(&astral_review::Gift) -> bool| {
                let gifts = review.gifts.iter().filter(|it| is_own(it));
                gifts.fold((0, 0), |sum, it| (sum.0 + it.blessings, sum.1 + it.crowns))
            };
            assert_eq!(
                moved(&|it| it.to == seat.0),
                (gained.blessings, gained.crowns)
            );
            assert_eq!(
                moved(&|it| it.from == seat.0),
                (lost.blessings, lost.crowns)
            );
            let is_recounted = |it: &astral_assembly::SheetEntry| matches!(it.entry, Entry::By(own, Act::Has { .. }) if own == seat);
            assert!(player.repairs == Some(0) || sheet.entries.iter().any(is_recounted));

            let found = search(&sheet, seat);
            missed += found.len();
            repaired += usize::from(player.repairs != Some(0));
            given += gained.blessings;
            assert_eq!(player.missed, Some(found));
        }
        assert!((3..=4).contains(&review.story.len()), "{:?}", review.story);
    }
    let reached = (finished, missed, repaired, given);
    assert!(
        finished > 120 && missed > 50 && repaired > 20 && given > 20,
        "{reached:?}"
    );
}
