//! What phones do between games, calls for the host, helpers and the round clock.

use astral_club::{Bell, Move, Origin, make_move};
use astral_host::{ClientId, GlassState, Input, LobbyAsk, Role, TapResult};
use chrono::Utc;
use serde_json::{Value, json};

use crate::night::{house_rules, list, text};
use crate::room::{Room, WINDOW, assert_has};

impl Room {
    fn act(&mut self, id: ClientId, act: Value) -> Result<(), String> {
        self.hall
            .act(id, serde_json::from_value(act).unwrap(), self.now)
    }

    fn act_at(&mut self, id: ClientId, act: &str, table: &Value) -> Result<(), String> {
        self.act(id, json!({"act": act, "table": table["id"]}))
    }

    fn says(&self, id: ClientId) -> String {
        let place = self.view(id).whereabouts.unwrap();
        format!("{}, {}", place.heading, place.lines.join(" "))
    }

    fn hand_in_from(&mut self, phone: u8, by: &str, table: &Value, order: &str) {
        let hand_in = Move::HandIn {
            table: serde_json::from_value(table["id"].clone()).unwrap(),
            slip: serde_json::from_value(self.slip(order)).unwrap(),
            by: Some(self.id(by)),
            from: Some(Origin {
                phone: phone.into(),
                address: [127, 0, 0, phone].into(),
            }),
        };
        make_move(
            &self.ledger(),
            self.hall.tonight(),
            hand_in,
            &[],
            Utc::now(),
        )
        .unwrap();
        self.tell(Input::Look);
    }
}

/// Ada, Bo and Cy at table 1, and Di and Ed at table 2. Ada, Bo and Di have phones.
fn seated() -> (Room, [Value; 2], [ClientId; 3]) {
    let mut room = Room::empty();
    room.began = Some(Utc::now());
    room.restart();
    let mut room = room.with_season("Ada Bo Cy Di Ed");
    room.seat_round(2);
    let tables = [1, 2].map(|it| room.table(1, it));
    assert_eq!(tables[0]["names"], json!(["Ada", "Bo", "Cy"]));
    let phones = ["Ada", "Bo", "Di"].map(|name| room.seat(name));
    (room, tables, phones)
}

#[test]
fn a_phone_says_where_its_player_belongs_and_starts_that_table_alone() {
    let (mut room, [one, two], [ada, bo, _]) = seated();
    assert_eq!(
        room.says(ada),
        "Round 1, table 1, with Bo and Cy. You start."
    );
    assert_eq!(
        room.says(bo),
        "Round 1, table 1, with Ada and Cy. Ada starts."
    );
    let watcher = room.join(Role::Watcher { table: None });
    for (phone, act) in [(bo, "ready"), (bo, "on-paper"), (watcher, "ready")] {
        assert_has(
            room.act_at(phone, act, &two).unwrap_err(),
            "not this phone’s",
        );
    }
    room.act_at(bo, "ready", &one).unwrap();
    room.act_at(ada, "ready", &one).unwrap();
    assert_eq!(room.live(), ["1: Ada Bo Cy"]);
    assert_eq!(
        (room.view(ada).number, room.view(WINDOW).number),
        (Some(1), None)
    );
    assert_has(
        room.act_at(ada, "on-paper", &one).unwrap_err(),
        "played live",
    );
}

#[test]
fn a_table_starts_by_the_clubs_saved_house_rules_and_without_any_the_host_is_told() {
    let mut room = Room::empty();
    for name in ["Ada", "Bo"] {
        room.plan(json!({"move": "check-in", "player": room.id(name)}));
    }
    room.seat_round(1);
    let (table, ada) = (room.table(1, 1), room.seat("Ada"));
    assert_has(
        room.act_at(ada, "ready", &table).unwrap_err(),
        "house rules",
    );
    assert_has(
        format!("{:?}", room.view(WINDOW).notice),
        "Table 1 is ready",
    );

    let plan = json!({"seats": [{"name": "Ours", "glass": 10}], "second_press": false, "game": house_rules()["game"]});
    let keep = json!({"ask": "house-rules", "name": "Ours", "plan": plan});
    let keep: LobbyAsk = serde_json::from_value(keep).unwrap();
    keep.answer(&room.ledger()).unwrap();
    room.act_at(ada, "ready", &table).unwrap();
    assert_eq!(room.night()["house_rules"], house_rules());
    assert_eq!(room.live().len(), 1);
}

#[test]
fn a_table_on_paper_keeps_its_players_through_a_reseat_a_leaver_and_a_restart() {
    let (mut room, [one, two], [_, _, di]) = seated();
    room.act_at(di, "on-paper", &two).unwrap();
    room.plan(json!({"move": "seat", "new_round": false, "by_standing": false, "tables": 2}));
    room.act(di, json!({"act": "leave", "after_game": false}))
        .unwrap();
    let sit = json!({"move": "sit", "player": room.id("Ada"), "table": 1});
    assert_has(room.try_plan(sit, &[]).unwrap_err(), "on paper");
    room.restart();
    let table = room.table(1, 2);
    assert_eq!(
        (&table["state"], &table["names"]),
        (&json!("on-paper"), &two["names"])
    );
    assert_has(room.says(di), "You leave after this game.");

    // A game with one of its players that is recorded elsewhere in the round takes them from it.
    room.record(&one, "Ada Bo Cy Di", &[]).unwrap();
    let table = room.table(1, 2);
    assert_eq!(
        (&table["state"], &table["names"]),
        (&json!("seated"), &json!(["Ed"]))
    );
}

#[test]
fn a_leaver_plays_the_present_game_out_and_is_not_seated_again() {
    let (mut room, [one, two], [ada, _, di]) = seated();
    room.act_at(ada, "ready", &one).unwrap();
    room.act(ada, json!({"act": "leave", "after_game": false}))
        .unwrap();
    room.act(di, json!({"act": "leave", "after_game": true}))
        .unwrap();
    assert_eq!(room.live(), ["1: Ada Bo Cy"]);
    assert_eq!(room.table(1, 2)["names"], two["names"]);
    room.record(&one, "Ada Bo Cy", &["finish-on-paper"])
        .unwrap();
    room.record(&two, "Di Ed", &[]).unwrap();
    assert_has(room.says(di), "You are checked out");

    let proposed = |room: &Room| {
        let tables = room.read(json!({"ask": "proposal"}))["tables"].take();
        let mut names = Vec::from_iter(list(&tables).iter().flat_map(list).map(text));
        names.sort();
        names.join(" ")
    };
    assert_eq!(proposed(&room), "Bo Cy Ed");
    room.act(di, json!({"act": "check-in"})).unwrap();
    assert_eq!(proposed(&room), "Bo Cy Di Ed");
}

#[test]
fn the_next_round_is_proposed_with_the_last_result_and_accepted_once() {
    let (mut room, [one, two], _) = seated();
    let accept = json!({"move": "accept", "round": 2});
    room.record(&one, "Ada Bo Cy", &[]).unwrap();
    assert_eq!(room.view(WINDOW).night.next_round, None);
    assert_has(
        room.try_plan(accept.clone(), &[]).unwrap_err(),
        "no longer proposed",
    );
    room.record(&two, "Di Ed", &[]).unwrap();
    assert_eq!(room.view(WINDOW).night.next_round, Some(2));

    let proposal = room.read(json!({"ask": "proposal"}));
    assert_eq!(list(&room.night()["rounds"]).len(), 1);
    let accepted = room.plan(accept.clone());
    let round = room.night()["rounds"][1].take();
    let seated = Vec::from_iter(list(&round).iter().map(|it| &it["names"]));
    assert_eq!(json!(seated), proposal["tables"]);
    assert!(room.try_plan(accept, &[]).is_err());
    room.undo(&accepted).unwrap();
    assert_eq!(room.read(json!({"ask": "proposal"})), proposal);
}

#[test]
fn a_call_stops_that_tables_sand_and_is_flagged_until_it_is_answered() {
    let (mut room, [one, two], [ada, bo, di]) = seated();
    let display = room.join(Role::Watcher { table: None });
    room.act_at(ada, "ready", &one).unwrap();
    room.act_at(di, "ready", &two).unwrap();
    room.press("ctrl+1 enter space ctrl+2 enter space")
        .wait(1000);
    room.act(bo, json!({"act": "call-host"})).unwrap();
    room.act(ada, json!({"act": "call-host"})).unwrap();
    room.wait(1000);
    assert_eq!(room.glass(ada), (GlassState::Resting, 9000));
    assert_eq!(room.glass(di), (GlassState::Running, 8000));

    room.restart();
    for client in [WINDOW, display] {
        let calls = room.view(client).night.calls;
        assert_eq!(
            Vec::from_iter(calls.iter().map(|it| (&*it.title, &*it.by))),
            [("Table 1", "Bo")]
        );
    }
    assert!(room.view(ada).night.calling && !room.view(di).night.calling);
    assert!(room.act_at(di, "answer", &one).is_err());
    room.act(di, json!({"act": "never-mind"})).unwrap();
    assert!(room.hall.tables()[0].needs_ruling);
    room.plan(json!({"move": "answer", "table": one["id"]}));
    assert!(room.view(display).night.calls.is_empty() && !room.view(ada).night.calling);
}

#[test]
fn a_helper_answers_a_call_and_referees_another_table_until_it_is_dismissed() {
    let (mut room, [one, _], [ada, _, di]) = seated();
    room.act_at(ada, "ready", &one).unwrap();
    room.press("ctrl+1 enter");
    room.act(ada, json!({"act": "call-host"})).unwrap();
    assert!(room.view(di).night.calls.is_empty());
    assert_has(room.act_at(di, "visit", &one).unwrap_err(), "a helper");

    room.hall.appoint(di, true, room.now);
    assert_eq!(room.view(di).night.calls.len(), 1);
    room.act_at(di, "visit", &one).unwrap();
    room.act_at(di, "answer", &one).unwrap();
    assert!(room.view(WINDOW).night.calls.is_empty());
    assert_eq!(room.tap(di, "space space").entries(di), "A end");
    let middle = room.middle(1);
    assert_eq!(room.shown(di), room.shown(middle));

    room.hall.appoint(di, false, room.now);
    assert_eq!(room.view(di).table, None);
    assert_eq!(room.try_tap(di, "space"), TapResult::Refused);
}

#[test]
fn slips_that_differ_go_to_the_host_and_a_helper_confirms_one_that_is_not_its_own() {
    let (mut room, [one, _], [ada, bo, di]) = seated();
    room.hand_in_from(1, "Ada", &one, "Ada Bo Cy");
    assert!(room.view(WINDOW).night.slips.is_empty());
    assert_has(room.says(bo), "in from Ada. Do you agree?");
    room.hand_in_from(2, "Bo", &one, "Bo Ada Cy");
    let waiting = room.view(WINDOW).night.slips;
    assert_eq!(waiting[0].trouble.as_deref(), Some("The slips differ."));

    let confirm = json!({"act": "confirm", "table": one["id"], "slip": waiting[0].slips[0].slip});
    assert_has(room.act(di, confirm.clone()).unwrap_err(), "a helper");
    for helper in [ada, di] {
        room.hall.appoint(helper, true, room.now);
    }
    assert_has(room.act(ada, confirm.clone()).unwrap_err(), "somebody else");
    let mut altered = confirm.clone();
    altered["slip"]["rows"][2]["points"] = json!("20");
    assert_has(room.act(di, altered).unwrap_err(), "no longer waiting");
    room.act(di, confirm.clone()).unwrap();
    assert_eq!(room.standings(), "Ada 10, Bo 5, Cy 0");
    assert_eq!(
        room.read(json!({"ask": "log", "page": 0}))["rows"][0]["text"],
        "Handed in by Ada, and confirmed by the helper Di"
    );
    assert!(room.act(di, confirm).is_err());
}

#[test]
fn the_clocks_bells_reach_every_screen_after_a_restart_and_the_next_round_is_timed_too() {
    let (mut room, [one, two], [ada, ..]) = seated();
    room.plan(json!({"move": "clock", "change": {"clock": "start", "minutes": 1}}));
    room.wait(30_000).restart();
    assert_eq!(room.view(ada).night.clock.unwrap().left_millis, 30_000);
    for (millis, bell) in [(14_500, Bell::Warning), (14_500, Bell::TimeUp)] {
        room.wait(millis).hall.take_changed_clients();
        assert_ne!(room.view(WINDOW).night.bell, Some(bell));
        let told = room.wait(500).hall.take_changed_clients();
        for client in [WINDOW, ada] {
            assert!(told.contains(&client));
            assert_eq!(room.view(client).night.bell, Some(bell));
        }
    }
    room.record(&one, "Ada Bo Cy", &[]).unwrap();
    room.record(&two, "Di Ed", &[]).unwrap();
    assert_eq!(room.view(ada).night.bell, None);

    room.plan(json!({"move": "accept", "round": 2}));
    assert_eq!(room.view(ada).night.clock, None);
    let table = room.view(ada).whereabouts.unwrap().tables.remove(0).id;
    room.act(ada, json!({"act": "on-paper", "table": table}))
        .unwrap();
    assert_eq!(room.view(ada).night.clock.unwrap().left_millis, 60_000);
}

#[test]
fn last_turns_tells_phones_of_the_time_and_not_of_the_end_limit() {
    let (mut room, [ada, ..]) = Room::seated("tracking signs; glass 10");
    room.press("space").tell(Input::LastRound);
    assert_eq!(room.entries(ada), "limit");
    assert_has(room.prompt(ada), "finish this round of turns");
    let table = room.shown(ada);
    let undo = table.prompt.choices.iter().map(|it| &it.detail);
    let told = format!(
        "{} {:?} {:?}",
        room.prompt(ada),
        table.news,
        Vec::from_iter(undo)
    );
    assert!(!told.contains("End Limit"), "{told}");
}

#[test]
fn a_helper_in_the_middle_does_not_confirm_its_own_slip() {
    let (mut room, [one, _], [_, _, di]) = seated();
    let table = || serde_json::from_value(one["id"].clone()).unwrap();
    let middle = room.join(Role::Referee { table: table() });
    let hand_in = Move::HandIn {
        table: table(),
        slip: serde_json::from_value(room.slip("Ada Bo Cy")).unwrap(),
        by: None,
        from: None,
    };
    let tonight = room.hall.tonight();
    make_move(&room.ledger(), tonight, hand_in, &[], Utc::now()).unwrap();
    room.tell(Input::Look);
    for helper in [middle, di] {
        room.hall.appoint(helper, true, room.now);
    }
    let waiting = room.view(middle).night.slips;
    let confirm = json!({"act": "confirm", "table": one["id"], "slip": waiting[0].slips[0].slip});
    assert_has(
        room.act(middle, confirm.clone()).unwrap_err(),
        "somebody else",
    );
    room.act(di, confirm).unwrap();
    assert_eq!(room.standings(), "Ada 10, Bo 5, Cy 0");
}
