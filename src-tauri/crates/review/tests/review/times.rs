//! Turns that the glass timed, in a stored game.

use astral_ledger::{Change, GameHistory, Ledger, RevisionKind, Sand, Splice, TimedTurn};

use crate::sheet;

fn splice(
    ledger: &Ledger,
    game: &mut GameHistory,
    at: usize,
    remove: usize,
    lines: &[&str],
    sand: Option<Sand>,
) {
    let insert = lines.iter().map(|&it| it.to_owned()).collect();
    let change = Change {
        entries: Some(Splice { at, remove, insert }),
        ..Change::default()
    };
    ledger
        .revise(game, RevisionKind::Play, "", sand, change)
        .unwrap();
}

#[test]
fn the_longest_think_and_the_narrowest_escape_follow_corrections() {
    let ledger = Ledger::in_memory().unwrap();
    let start = astral_game::read_sheet(&sheet("tracking signs; glass 30")).unwrap();
    let mut game = start
        .store(&ledger, "2026-03-05".parse().unwrap(), None)
        .unwrap();
    let turns = [
        ("A", Some(12_000)),
        ("B", Some(29_600)),
        ("A", None),
        ("B", Some(41_000)),
    ];
    for (at, (alias, millis)) in turns.into_iter().enumerate() {
        let sand = millis.map(|millis: u64| Sand {
            before_millis: Some(30_000_u64.saturating_sub(millis)),
            after_millis: Some(30_000),
            turn: Some(TimedTurn {
                alias: alias.into(),
                millis,
            }),
        });
        splice(&ledger, &mut game, at, 0, &[&format!("{alias} end")], sand);
    }
    splice(&ledger, &mut game, 4, 0, &["A has 1", "finish"], None);
    let times =
        |game: &GameHistory| astral_review::of_stored(&ledger, game.id()).map(|it| it.times);
    assert!(times(&game).is_err());
    let change = Change {
        outcome: Some(astral_game::replayed_outcome(&ledger, &game).unwrap()),
        ..Change::default()
    };
    ledger
        .revise(&mut game, RevisionKind::Play, "", None, change)
        .unwrap();
    let told = |game: &GameHistory| {
        Vec::from_iter(
            times(game)
                .unwrap()
                .into_iter()
                .map(|(a, b)| format!("{a}: {b}")),
        )
    };
    assert_eq!(
        told(&game)[1..],
        [
            "Longest think: Bo, turn 4: 41 s",
            "Narrowest escape: Bo, turn 2: 0.4 s of sand left",
            "Ada’s time: 12 s in 1 timed turn, 12 s each",
            "Bo’s time: 1 min 11 s in 2 timed turns, 35 s each",
        ]
    );

    let edition = ledger.edition().unwrap();
    splice(&ledger, &mut game, 0, 2, &[], None);
    assert_eq!(told(&game)[1], "Longest think: Bo, turn 2: 41 s");
    assert!(!told(&game)[2].contains("escape"));
    assert_ne!(ledger.edition().unwrap(), edition);
}
