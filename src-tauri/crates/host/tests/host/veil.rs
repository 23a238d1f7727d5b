use astral_host::{Errand, HostError, Prominence, View, write_sheet};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::random::any_key;
use crate::table::{Table, assert_has};

fn without_ids(mut view: View) -> View {
    view.table.iter_mut().for_each(|table| table.game = None);
    if let Some(Errand::ChangeSetup { plan }) = &mut view.errand {
        plan.seats.iter_mut().for_each(|seat| seat.player = None);
    }
    view
}

/// Plays the same keys at two tables that differ only in an early `has`, and returns how many keys
/// gave the same view. The piles are deep enough to owe the same payments. With Rows, they add up
/// to the same, because the Pool is public.
fn same_views(headers: &str, seed: u64, veil_lifted: bool) -> usize {
    let other = match headers {
        "tracking signs" => "Ada has 13 3 2 1; Bo has 13",
        _ => "Ada has 13 3 2 1; Bo has 9",
    };
    let mut tables = ["Ada has 9 1 2 3; Bo has 13", other].map(|has| {
        Table::with(&format!(
            "variant veiled-score; glass 10; {headers}; {has}; Cy has 9"
        ))
    });
    for table in tables.iter_mut().filter(|_| veil_lifted) {
        table.press("m v ctrl+enter");
    }
    let mut rng = StdRng::seed_from_u64(seed);
    (0..KEYS)
        .take_while(|_| {
            let key = loop {
                let key = any_key(&tables[0], &mut rng);
                let choices = tables[0].shown().prompt.choices;
                let label = &choices.iter().find(|it| it.key == key).unwrap().label;
                // These would end the veil, or make the piles differ in new ways.
                let at_has = tables[0]
                    .shown()
                    .browse
                    .is_some_and(|browse| browse.number <= 3);
                let undoes_has = at_has && ["c", "i", "x"].contains(&key.as_str());
                if !undoes_has && !["Open the pouches", "A score pile"].contains(&label.as_str()) {
                    break key;
                }
            };
            let [one, other] = tables.each_mut().map(|table| {
                table.key(&key);
                [
                    without_ids(table.view()),
                    without_ids(table.wait(700).view()),
                ]
            });
            one == other
        })
        .count()
}

const KEYS: usize = 150;

#[test]
fn two_veiled_games_with_different_piles_send_the_same_views() {
    for seed in 0..6 {
        for headers in [
            "tracking signs",
            "tracking rows",
            "variant true-name; variant unseen-sign",
        ] {
            assert_eq!(
                same_views(headers, seed, false),
                KEYS,
                "{headers}, seed {seed}"
            );
        }
    }
}

#[test]
fn with_the_veil_lifted_the_same_comparison_fails() {
    assert_eq!(same_views("tracking signs", 0, true), 0);
}

#[test]
fn a_sign_is_announced_once_and_fades() {
    let mut table = Table::with("tracking signs; variant veiled-score");
    table.press("a 2 d c c s w 3 s w 3");
    assert_eq!(table.shown().news, ["Bo scores a Seal, for 2 points."]);
    let view = serde_json::to_string(&table.wait(8000).shown()).unwrap();
    assert!(
        !view.contains("Bo scores") && !view.contains("Sun-Wavy-3"),
        "{view}"
    );
}

#[test]
fn an_empty_pouch_shows_only_on_the_attempt() {
    let mut table = Table::with("tracking signs; glass 30; variant veiled-score; Bo has 1");
    let is_shown = |table: &Table, label: &str| {
        let choices = table.shown().prompt.choices;
        choices
            .iter()
            .any(|it| it.label == label && it.prominence != Prominence::Unshown)
    };
    assert!(is_shown(&table, "Sacrifice"));
    assert_has(table.refusal("x"), "Ada has no scored die");
    assert!(is_shown(table.press("a o c c"), "Cy"));
    assert_has(table.refusal("3"), "Cy has no scored die");
}

#[test]
fn the_pouches_open_one_by_one_and_a_real_count_stands() {
    let mut table =
        Table::with("tracking signs; variant veiled-score; Ada has 4; Bo has 3; Cy has 1; stop");
    let sheet = write_sheet(&table.ledger(), &table.shown().game.unwrap());
    assert!(matches!(sheet, Err(HostError::Veiled)));
    let points = |table: &Table| {
        table
            .board()
            .seats
            .iter()
            .map(|seat| seat.points)
            .collect::<Vec<_>>()
    };
    assert_eq!(points(table.press("enter")), [Some(4), None, None]);
    assert_eq!(
        points(table.press("enter n 5 enter")),
        [Some(4), Some(5), Some(1)]
    );
    assert_eq!(table.press("enter").board().result.unwrap().winner, "Bo");
    assert!(table.entries().ends_with("stop; Bo has 5; finish"));
}

#[test]
fn lifting_the_veil_takes_a_chord_and_is_noted_for_good() {
    let mut table = Table::with("tracking signs; variant veiled-score; Ada has 4");
    table.refusal("m v enter");
    assert!(table.board().veiled);
    assert_has(table.press("ctrl+enter").sheet(), "@veil-lifted");
    assert_eq!(table.points(), [4, 0, 0]);
}

#[test]
fn going_back_to_play_after_a_look_in_the_pouches_is_noted() {
    let mut table = Table::with("tracking signs; variant veiled-score; Ada has 4");
    assert!(table.press("m e z").board().veiled);
    assert_has(table.press("m e enter escape z").sheet(), "@veil-lifted");
}

#[test]
fn undoing_a_change_of_setup_leaves_the_veil_lifted() {
    let mut table = Table::with("tracking signs; glass 30; variant veiled-score");
    let plan = astral_host::Plan {
        second_press: true,
        ..table.plan()
    };
    table.tell(astral_host::Input::ChangeSetup { plan });
    assert!(!table.press("enter m v ctrl+enter z").board().veiled);
}

#[test]
fn real_counts_stand_even_when_the_pool_is_short() {
    let sheet = "variant veiled-score; Ada has 18; Bo has 24; Ada shows ? ?; Bo shows ? ?; stop";
    assert_eq!(
        Table::with(sheet)
            .press("enter n 2 2 enter n 2 0 enter enter")
            .points(),
        [22, 20, 0]
    );
    assert_eq!(
        Table::with(sheet)
            .press("enter n 2 3 enter enter enter")
            .points(),
        [23, 24, 0]
    );
}
