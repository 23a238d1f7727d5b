//! The door's code, newcomers, helpers, and codes that outlast their round.

use std::collections::BTreeMap;

use astral_host::{ClientId, Hall, Input, Moment, Role};
use astral_phones::{CodeFor, PhonesAsk};
use serde_json::{Value, json};

use crate::phone::Phone;
use crate::room::{Room, SEATED};

async fn club_of(names: &str) -> Room {
    let room = Room::empty().await;
    room.hall(|_| ());
    for name in names.split(' ') {
        let form =
            json!({ "name": name, "nickname": "", "guest": false, "retired": name == "Old" });
        room.club(json!({ "ask": "save-player", "form": form }));
    }
    room
}

async fn at_the_door(room: &Room, place: &str, name: &str) -> Phone {
    let mut phone = room.scan_code(CodeFor::Door).await;
    let joined = phone.join(json!({ "place": place, "name": name })).await;
    assert_eq!(joined.status, 200, "{joined:?}");
    phone.look().await;
    phone
}

fn here(room: &Room) -> Vec<Value> {
    let roster = room.club(json!({ "ask": "night" }))["roster"].take();
    let here = roster
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["here"] == true);
    here.map(|it| it["player"]["name"].clone()).collect()
}

fn seat_round(room: &Room, tables: usize) -> Value {
    let seat = json!({ "move": "seat", "new_round": true, "by_standing": false, "tables": tables });
    room.club(json!({ "ask": "plan", "change": seat }));
    let mut rounds = room.club(json!({ "ask": "night" }))["rounds"].take();
    rounds.as_array_mut().unwrap().pop().unwrap()
}

fn record(room: &Room, table: &Value) {
    let rows = table["players"].as_array().unwrap().iter().zip(["9", "4"]);
    let rows =
        Vec::from_iter(rows.map(|(it, points)| json!({ "players": [it["id"]], "points": points })));
    let slip = json!({ "kind": table["kind"], "rows": rows });
    room.club(
        json!({ "ask": "record", "slip": slip, "night": table["night"], "table": table["id"] }),
    );
}

#[tokio::test(start_paused = true)]
async fn a_member_taps_their_name_at_the_door_and_is_checked_in() {
    let room = club_of("Ada Bo Old").await;
    let mut ada = at_the_door(&room, "seat", "Ada").await;
    assert_eq!(here(&room), ["Ada"]);
    let options = room
        .scan_code(CodeFor::Door)
        .await
        .join_options()
        .await
        .json();
    let offered = options["places"].as_array().unwrap().iter();
    let offered = offered.map(|it| json!([it["place"]["name"], it["taken"]]));
    assert_eq!(
        json!(Vec::from_iter(offered)),
        json!([["Ada", true], ["Bo", false], [null, false]])
    );

    let leave = json!({ "act": "leave", "after_game": true });
    let second = at_the_door(&room, "seat", "Ada").await;
    assert_eq!(second.post("night", &leave).await.refusal(), "not-allowed");
    assert_eq!(ada.post("night", &leave).await.status, 200);
    // A phone that only knocks checks nobody in.
    at_the_door(&room, "seat", "Ada").await;
    assert!(here(&room).is_empty());
    assert_eq!(ada.look().await["seat"], Value::Null);
}

#[tokio::test(start_paused = true)]
async fn a_newcomer_is_on_no_list_until_the_host_accepts_the_name() {
    let room = club_of("Ada Mary").await;
    let ada = at_the_door(&room, "seat", "Ada").await;
    for (code, name) in [
        (CodeFor::Door, " ada "),
        (CodeFor::Door, " "),
        (CodeFor::Watchers, "Eve"),
    ] {
        let mut phone = room.scan_code(code).await;
        let refused = phone
            .join(json!({ "place": "newcomer", "name": name }))
            .await;
        assert_eq!(refused.refusal(), "not-allowed", "{name}");
    }
    let mut new = at_the_door(&room, "newcomer", "Marry").await;
    let line = room.panel().await.guests.pop().unwrap();
    assert_eq!(
        (new.view(), &line.alike[..]),
        (&Value::Null, &["Mary".to_owned()][..])
    );
    let guest = line.id;
    for yes in [true, false] {
        let answer = ada
            .post("admit", &json!({ "guest": guest, "yes": yes }))
            .await;
        assert_eq!(answer.refusal(), "not-allowed");
    }
    assert_eq!(room.laptop.open_ledger().players().unwrap().len(), 2);

    let welcome = PhonesAsk::Welcome {
        guest,
        member: false,
    };
    room.ask(welcome.clone()).await;
    assert!(room.phones.answer(welcome).await.is_err());
    assert_eq!(here(&room), ["Ada", "Marry"]);
    let players = room.laptop.open_ledger().players().unwrap();
    assert_eq!(
        Vec::from_iter(players.iter().filter(|it| it.guest).map(|it| &it.name)),
        ["Marry"]
    );
    assert_eq!(new.look().await["whereabouts"]["here"], true);
}

#[tokio::test(start_paused = true)]
async fn a_tables_code_keeps_to_its_table_and_the_middle_goes_on_once_that_is_done() {
    let room = club_of("Ada Bo Cy Di").await;
    for name in ["Ada", "Bo", "Cy", "Di"] {
        at_the_door(&room, "seat", name).await;
    }
    let first = seat_round(&room, 2);
    let mut middle = room.middle(1).await;
    let second = seat_round(&room, 2);
    assert_ne!(first[0]["names"], second[0]["names"]);
    room.pass(1).await;
    assert_eq!(
        middle.look().await["whereabouts"]["heading"],
        "Round 1, table 1"
    );

    record(&room, &first[0]);
    room.pass(1).await;
    assert_eq!(
        middle.look().await["whereabouts"]["heading"],
        "Round 2, table 1"
    );
    assert!(room.panel().await.changes.is_empty());
    let options = middle.join_options().await.json();
    let names = [0, 1].map(|seat| &options["places"][seat]["place"]["name"]);
    assert_eq!(
        (&options["title"], json!(names)),
        (&json!("Round 1, table 1"), first[0]["names"].clone())
    );
}

#[tokio::test(start_paused = true)]
async fn a_rematch_keeps_the_phone_in_the_middle() {
    let room =
        Room::playing("game astral-assembly; player Ada; player Bo; stand Round-2; tracking signs")
            .await;
    let (mut middle, first) = (room.middle(1).await, room.table(1));
    room.press("m e enter 1 0 r");
    room.pass(1).await;
    assert_ne!(room.table(1), first);
    assert_eq!(
        middle.look().await["whereabouts"]["tables"][0]["id"],
        json!(room.table(1))
    );
    assert_eq!(middle.view()["number"], 1);
}

// Only Linux has the whole loopback range without being set up for it.
#[cfg(target_os = "linux")]
#[tokio::test(start_paused = true)]
async fn a_slip_counts_once_a_rival_agrees_from_another_address() {
    let room = club_of("Ada Bo").await;
    let (ada, mut bo) = (
        at_the_door(&room, "seat", "Ada").await,
        at_the_door(&room, "seat", "Bo").await,
    );
    let table = seat_round(&room, 1)[0]["id"].take();
    let mut rows = ada
        .post("paper", &json!({ "ask": "look", "table": table }))
        .await
        .json()["rows"]
        .take();
    (rows[0]["points"], rows[1]["points"]) = (json!("7"), json!("4"));
    let hand_in = json!({ "ask": "hand-in", "table": table, "rows": rows });
    let mut forfeit = hand_in.clone();
    forfeit["rows"][0]["forfeit"] = json!(true);
    assert_eq!(ada.post("paper", &forfeit).await.refusal(), "not-allowed");
    let state = || room.club(json!({ "ask": "night" }))["rounds"][0][0]["state"].take();
    for phone in [&ada, &bo] {
        assert_eq!(phone.post("paper", &hand_in).await.status, 200);
    }
    assert_eq!(state(), "handed-in");
    bo.own = [127, 0, 0, 2].into();
    assert_eq!(bo.post("paper", &hand_in).await.status, 200);
    assert_eq!(state(), "recorded");
    assert_eq!(ada.post("paper", &hand_in).await.refusal(), "not-allowed");
}

#[tokio::test(start_paused = true)]
async fn a_helper_outlasts_switching_off_and_is_a_helper_only_by_the_hosts_word() {
    let room = Room::playing(SEATED).await;
    let mut watcher = room.scan(None).await;
    watcher.join(json!({ "place": "watcher" })).await;
    let visit = json!({ "act": "visit", "table": room.table(1) });
    assert_eq!(watcher.post("night", &visit).await.refusal(), "not-allowed");
    let guest = room.panel().await.guests[0].id;
    room.ask(PhonesAsk::Appoint {
        guest,
        helper: true,
    })
    .await;
    room.switch(false).await;
    room.switch(true).await;
    assert_eq!(watcher.post("night", &visit).await.status, 200);
    watcher.play("space space").await;
    assert_eq!(room.entries(), ["Ada acted", "Ada end"]);
}

#[tokio::test(start_paused = true)]
async fn the_doors_code_is_on_the_display_only_while_the_host_has_it_there() {
    let room = club_of("Ada").await;
    room.queue
        .join(ClientId::DISPLAY, Role::Watcher { table: None }, drop);
    let shown = || room.hall(|hall| hall.view(ClientId::DISPLAY, Moment::default()).night.door);
    let mut watcher = room.scan(None).await;
    watcher.join(json!({ "place": "watcher" })).await;
    at_the_door(&room, "seat", "Ada").await;
    assert_eq!(shown(), None);
    room.ask(PhonesAsk::ShowDoor { on: true }).await;
    let first = shown().unwrap();
    assert_eq!(watcher.look().await["night"]["door"], Value::Null);

    let guest = room.panel().await.guests[1].id;
    room.ask(PhonesAsk::Remove { guest }).await;
    assert_ne!(shown().unwrap(), first);
    room.switch(false).await;
    assert_eq!(shown(), None);
}

#[tokio::test(start_paused = true)]
async fn a_phone_at_every_seat_of_32_tables_starts_and_plays_its_own() {
    let names = Vec::from_iter((1..=128).map(|it| format!("Player{it}")));
    let room = club_of(&names.join(" ")).await;
    let mut phones = BTreeMap::new();
    for name in names {
        let phone = at_the_door(&room, "seat", &name).await;
        phones.insert(name, phone);
    }
    let game = json!({ "kind": "astral-assembly", "depth": "signs", "variants": [], "stands": [] });
    let rules = json!({ "game": game, "glass": 30, "second_press": false });
    room.club(json!({ "ask": "plan", "change": { "move": "house-rules", "rules": rules } }));
    let round = seat_round(&room, 32);
    for table in round.as_array().unwrap() {
        let name = |seat: usize| table["names"][seat].as_str().unwrap();
        let starter = phones.get_mut(name(0)).unwrap();
        let ready = json!({ "act": "ready", "table": table["id"] });
        assert_eq!(starter.post("night", &ready).await.status, 200);
        room.tell(Input::TurnTo {
            table: table["number"].as_u64().unwrap() as u32,
        });
        room.press("r 2");
        starter.play("space space").await;
        let last = phones.get_mut(name(3)).unwrap().look().await;
        assert_eq!(last["number"], table["number"]);
        assert_eq!(last["table"]["glass"]["name"], name(1));
    }
    let lines = room.hall(Hall::tables);
    assert_eq!(Vec::from_iter(lines.iter().map(|it| it.phones)), [4; 32]);
}
