//! Starting a game, and the customs that lead it.

use astral_host::games::assembly::{AssemblyDepth, AssemblyPlan};
use astral_host::{GamePlan, Input, LobbyAnswer, LobbyAsk, PlannedSeat, SetupPlan};

use crate::table::{Table, assert_has};

fn plan(variants: &str, glasses: &[u32]) -> SetupPlan {
    let seat = |(name, &glass): (&str, _)| PlannedSeat {
        name: name.to_owned(),
        glass: Some(glass),
        ..PlannedSeat::default()
    };
    SetupPlan {
        seats: ["Ada", "Bo", "Cy"]
            .into_iter()
            .zip(glasses)
            .map(seat)
            .collect(),
        starter: None,
        second_press: false,
        first_to: None,
        season: None,
        game: GamePlan::Assembly(AssemblyPlan {
            depth: AssemblyDepth::Signs,
            variants: variants.split_whitespace().map(str::to_owned).collect(),
            stands: Vec::new(),
        }),
    }
}

fn opening(variants: &str) -> Table {
    let mut table = Table::empty();
    table.tell(Input::Start {
        plan: plan(variants, &[30; 3]),
    });
    table
}

fn faults(variants: &str, glasses: &[u32]) -> String {
    let plan = plan(variants, glasses);
    match (LobbyAsk::Faults { plan })
        .answer(&Table::empty().ledger())
        .unwrap()
    {
        LobbyAnswer::Faults(faults) => faults.join(" "),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_starter_and_the_stand_come_from_real_rolls_or_from_the_app() {
    assert_has(
        opening("").press("2 c w 3").sheet(),
        "start Bo\nstand Wavy-3",
    );
    assert!(opening("").press("enter enter").board().stand.is_some());
}

#[test]
fn each_crown_moves_a_wandering_start_one_seat_on() {
    assert_has(
        opening("wandering-first-omen").press("3 c c w 3").sheet(),
        "start Bo",
    );
}

#[test]
fn the_house_crown_and_the_hosts_first_omen_lead_the_rolls() {
    let mut table = opening("house-crown hosts-first-omen hosts-sign");
    assert_has(table.prompt(), "The host lays a Crown");
    assert_has(table.prompt(), "roll the House Crown");
    assert_has(table.press("1").prompt(), "The host: roll both Oracle dice");
}

#[test]
fn many_oracles_rolls_a_stand_for_each_seat_from_the_starter_on() {
    let board = opening("many-oracles").press("2 w 1 r 2 q 3").board();
    let stands: Vec<_> = board
        .seats
        .into_iter()
        .flat_map(|seat| seat.stand)
        .collect();
    assert_eq!(stands, ["Square-3", "Wavy-1", "Round-2"]);
}

#[test]
fn ceremonies_are_mentioned_when_they_are_due() {
    let mut table = opening("ceremonial-opening court-announcement house-faced-score");
    assert_has(table.press("1 r 2").prompt(), "Roll in one at a time");
    assert_eq!(
        table.press("space").shown().prompt.lead.unwrap(),
        "Say the action aloud first."
    );
    assert_has(table.press("a s").prompt(), "house symbol");
}

#[test]
fn true_name_adds_one_key_to_a_valid_call_only() {
    let mut table = opening("true-name");
    table.press("1 r 2 a s o 4 space a f");
    assert_eq!(
        table.entries(),
        "Ada call agreed seal as omen; Ada oracle 4; Ada end; Bo call agreed false"
    );
    assert_eq!(table.points(), [1, 0, 0]);
}

#[test]
fn choices_that_conflict_are_explained() {
    assert_eq!(faults("merciful-glass four-glass", &[70, 140]), "");
    assert_has(faults("merciful-glass", &[30, 61]), "more than twice");
    assert_has(
        faults("equal-glass", &[30, 45]),
        "every seat has the same time",
    );
    assert_has(
        faults("one-glass", &[30, 45]),
        "every seat has the same time",
    );
    assert_has(faults("severe-glass", &[31, 31]), "30 seconds at most");
    assert_has(
        faults("one-glass four-glass", &[30, 30]),
        "do not go together",
    );
    assert_has(faults("grand-table", &[30, 30]), "six to eight");
    assert_has(faults("", &[9, 9]), "10 to 120");
}

#[test]
fn a_rematch_keeps_the_players_and_the_choices() {
    let mut table = opening("true-name");
    let first = table.press("1 r 2 m x 2 m x 3 enter").shown().game;
    let sheet = table.press("r 3 w 1").sheet();
    assert_ne!(table.shown().game, first);
    assert_has(&sheet, "start Cy\nstand Wavy-1\nglass 30");
    assert_has(&sheet, "variant true-name");
    assert_eq!(table.ledger().players().unwrap().len(), 3);
}
