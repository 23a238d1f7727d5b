use std::time::Duration;

use astral_host::GlassState::{self, *};

use crate::table::{Table, assert_has};

fn running() -> Table {
    let mut table = Table::with("tracking signs; glass 10; glass 20 Bo");
    table.press("space");
    table
}

#[track_caller]
fn assert_glass(table: &Table, name: &str, state: GlassState, left: u64) {
    assert_eq!(table.glass(), (name.to_owned(), state, left));
}

#[test]
fn each_seat_has_its_own_glass_and_space_turns_the_next() {
    let mut table = Table::with("tracking signs; glass 10; glass 20 Bo");
    assert_glass(table.wait(5000), "Ada", Unturned, 10_000);
    assert_glass(table.press("space").wait(1234), "Ada", Running, 8766);
    assert_glass(table.press("space").wait(1000), "Bo", Running, 19_000);
}

#[test]
fn the_sand_runs_low_then_out_and_the_app_waits() {
    let mut table = running();
    let alarm = |table: &Table| table.hall.alarm().map(|at| at.0.as_millis());
    assert_eq!(alarm(&table), Some(7000));
    assert_glass(table.wait(7000), "Ada", Low, 3000);
    assert_eq!(alarm(&table), Some(10_000));
    assert_glass(table.wait(60_000), "Ada", RunOut, 0);
    assert_eq!((alarm(&table), table.entries()), (None, String::new()));
    assert_eq!(table.press("o").entries(), "Ada timeout");
    assert_glass(&table, "Bo", Unturned, 20_000);
}

#[test]
fn a_slow_hand_costs_the_player_nothing() {
    assert_eq!(running().wait(11_000).press("space").entries(), "Ada end");
    assert_eq!(
        running().wait(11_000).press("a s").entries(),
        "Ada call agreed seal"
    );
}

#[test]
fn a_call_stops_the_glass_and_a_valid_one_stops_it_for_good() {
    let mut table = running();
    assert_glass(
        table.wait(2000).press("a").wait(30_000),
        "Ada",
        Stopped,
        8000,
    );
    assert_glass(table.press("escape").wait(1000), "Ada", Running, 7000);
    assert_glass(table.press("a s 4").wait(30_000), "Ada", Stopped, 7000);
}

#[test]
fn the_glass_rests_for_a_parley_and_for_a_blessing_and_then_runs_on() {
    let mut table = running();
    assert_glass(
        table
            .wait(1000)
            .press("p")
            .wait(20_000)
            .press("p")
            .wait(1000),
        "Ada",
        Running,
        8000,
    );
    assert_glass(
        table.press("h 2 s").wait(20_000).press("4").wait(1000),
        "Ada",
        Running,
        7000,
    );
}

#[test]
fn a_quick_parley_has_five_seconds() {
    let mut table = Table::with("glass 30; variant quick-parley; Ada shows Crown; Bo shows Crown");
    table.press("space p").wait(2000).press("2").wait(2999);
    assert_eq!(table.shown().countdown.unwrap().left_millis, 1);
    assert_has(table.wait(1).prompt(), "counts as refused");
    assert_eq!(table.press("n").shown().countdown, None);
    assert_glass(&table, "Ada", Running, 30_000);
}

#[test]
fn undoing_a_pass_gives_back_the_sand_to_the_millisecond_at_rest() {
    let mut table = running();
    table
        .wait(3456)
        .press("space")
        .wait(2000)
        .press("z")
        .wait(5000);
    assert_glass(&table, "Ada", Resting, 6544);
    assert_glass(table.press("y"), "Bo", Resting, 20_000);
    table.restart();
    assert_glass(table.press("z g").wait(544), "Ada", Running, 6000);
}

#[test]
fn a_pause_holds_the_sand_across_a_crash() {
    let mut table = running();
    table.wait(2500).press("g").wait(60_000).restart();
    assert_glass(&table, "Ada", Resting, 7500);
    assert_has(table.prompt(), "The app was closed");
}

#[test]
fn closing_the_app_writes_down_the_sand() {
    let mut table = running();
    let now = table.wait(4000).now;
    table.hall.release_ledger(now);
    table.restart();
    assert_glass(&table, "Ada", Resting, 6000);
}

#[test]
fn a_suspend_rests_the_glass_as_it_was_before() {
    let mut table = running();
    table.now = table.wait(2000).now.after(Duration::from_secs(3600));
    table.hall.beat(table.now);
    assert_glass(&table, "Ada", Resting, 8000);
    assert_has(table.prompt(), "asleep");
}

#[test]
fn under_unseen_sign_a_second_press_turns_the_glass() {
    let mut table = Table::with("glass 10; variant unseen-sign; Ada shows ? ? ? ?; Ada has 1");
    assert_glass(
        table.press("space space").wait(5000),
        "Bo",
        Unturned,
        10_000,
    );
    assert_has(table.press("u s").entries(), "Bo unseen agreed seal");
    assert_glass(table.press("space").wait(1000), "Bo", Running, 9000);
}

#[test]
fn the_result_keeps_how_long_the_turns_took() {
    let mut table = running();
    table
        .wait(3000)
        .press("space")
        .wait(5000)
        .press("space")
        .wait(1000)
        .press("space")
        .wait(2000);
    table.press("space m p 1 1 enter enter m p 2 2 enter enter m e enter");
    let ada = table
        .history()
        .game()
        .outcome
        .clone()
        .unwrap()
        .sides
        .remove(0);
    assert_eq!((ada.timed_turns, ada.turn_millis), (Some(2), Some(5000)));
}

#[test]
fn after_a_call_space_ends_the_turn_though_its_glass_was_never_turned() {
    let mut table = Table::with("tracking signs; glass 10");
    assert_glass(table.press("a s 4 space"), "Bo", Running, 10_000);
}

#[test]
fn a_glass_that_was_never_turned_comes_back_unturned() {
    let mut table = running();
    assert_glass(table.press("a f z y"), "Bo", Unturned, 20_000);
    table.restart();
    assert_eq!(table.press("space").entries(), "Ada call agreed false");
}

#[test]
fn a_call_stops_the_sand_in_the_middle_of_entering_an_action() {
    let mut table = Table::with("glass 10; Ada shows Crown Crown Crown");
    assert_glass(
        table.press("space c s a").wait(30_000),
        "Ada",
        Stopped,
        10_000,
    );
    assert!(
        table
            .press("r 1 d enter")
            .entries()
            .ends_with("Ada claim Sun-Round-1; Ada call")
    );
}

#[test]
fn a_player_who_is_reseated_keeps_their_sand() {
    let mut table = running();
    let mut plan = table.wait(4000).plan();
    plan.seats.swap(0, 1);
    plan.starter = Some(1);
    table.tell(astral_host::Input::ChangeSetup { plan });
    assert_glass(table.press("enter"), "Ada", Resting, 6000);
}

#[test]
fn a_shout_in_mid_action_waits_for_it_and_goes_with_back_or_cancel() {
    let mut table = Table::with("glass 10; Ada shows Crown");
    table.press("space r a");
    assert_eq!(table.glass().1, GlassState::Stopped);
    let choices = table.shown().prompt.choices;
    assert!(
        choices
            .iter()
            .all(|it| it.role != Some(astral_host::ChoiceRole::Pass))
    );
    for keys in ["backspace", "a escape"] {
        assert_eq!(table.press(keys).glass().1, GlassState::Running, "{keys}");
    }
    assert_eq!(table.entries(), "Ada shows Crown");
}
