//! Who may give a taken place away, what the host hears of it, and what Remove renews.

use astral_phones::{CodeFor, PhonesAnswer, PhonesAsk};
use serde_json::{Value, json};

use crate::phone::Phone;
use crate::room::{Room, SEATED};

async fn knocks(phone: &mut Phone) -> usize {
    phone.look().await;
    phone.update["snapshot"]["knocks"].as_array().unwrap().len()
}

/// An answer to the one phone that waits.
async fn answer(room: &Room, yes: bool) -> Value {
    let waiting = room.panel().await.guests.into_iter().find(|it| it.knocking);
    json!({ "guest": waiting.unwrap().id, "yes": yes })
}

async fn changes(room: &Room) -> Vec<String> {
    let changes = room.panel().await.changes;
    changes.into_iter().map(|it| it.text).collect()
}

async fn remove_first(room: &Room) -> Vec<String> {
    let guest = room.panel().await.guests[0].id;
    match room.ask(PhonesAsk::Remove { guest }).await {
        PhonesAnswer::Remove(mut renewed) => {
            renewed.sort();
            renewed
        }
        other => panic!("{other:?}"),
    }
}

#[tokio::test(start_paused = true)]
async fn a_place_whose_phone_answers_is_given_up_by_no_other_phone() {
    let room = Room::playing(SEATED).await;
    let [mut ada, mut bo, _] = room.seats().await;
    let (mut middle, mut new) = (room.middle(1).await, room.seat(1, "Ada").await);
    assert_eq!(new.view(), &Value::Null);
    let tap = new.post("tap", &ada.finger_on("space")).await;
    assert_eq!(tap.refusal(), "not-allowed");

    for _ in 0..3 {
        room.pass(6).await;
        assert_eq!(knocks(&mut ada).await, 1);
        for other in [&mut bo, &mut middle, &mut new] {
            assert_eq!(knocks(other).await, 0);
            for yes in [true, false] {
                let reply = other.post("admit", &answer(&room, yes).await).await;
                assert_eq!(reply.refusal(), "not-allowed");
            }
        }
    }
    assert!(changes(&room).await.is_empty());

    assert_eq!(
        ada.post("admit", &answer(&room, true).await).await.status,
        200
    );
    assert_eq!(new.look().await["seat"]["index"], 0);
    assert_eq!(ada.reload().await.refusal(), "unknown-token");
    assert_eq!(
        changes(&room).await,
        ["Table 1: Ada’s place has passed to another phone (127.0.0.1). The old phone let it in."]
    );
}

#[tokio::test(start_paused = true)]
async fn once_it_is_silent_a_seat_at_that_table_may_let_another_in() {
    let room = Room::playing(SEATED).await;
    room.start(1, 2, &["Di", "Ed"]);
    let [mut old, mut bo, _] = room.seats().await;
    let outsiders = [
        room.seat(2, "Di").await,
        room.middle(1).await,
        room.watcher(1).await,
    ];
    let mut new = room.seat(1, "Ada").await;
    let yes = answer(&room, true).await;

    room.pass(9).await;
    assert_eq!(knocks(&mut bo).await, 0);
    room.pass(2).await;
    assert_eq!(knocks(&mut bo).await, 1);
    old.look().await;
    assert_eq!(bo.post("admit", &yes).await.refusal(), "not-allowed");

    room.pass(11).await;
    for outsider in outsiders.iter().chain([&new]) {
        assert_eq!(outsider.post("admit", &yes).await.refusal(), "not-allowed");
    }
    assert_eq!(bo.post("admit", &yes).await.status, 200);
    assert_eq!(new.look().await["seat"]["index"], 0);
    assert_eq!(old.reload().await.refusal(), "unknown-token");
    assert_eq!(knocks(&mut bo).await, 0);
    assert!(changes(&room).await[0].ends_with("Bo let it in."));
}

#[tokio::test(start_paused = true)]
async fn a_restart_makes_no_phone_silent() {
    let room = Room::playing(SEATED).await;
    let [_, mut bo, _] = room.seats().await;
    room.seat(1, "Ada").await;
    room.pass(11).await;
    room.switch(false).await;
    room.switch(true).await;
    assert_eq!(knocks(&mut bo).await, 0);
    let reply = bo.post("admit", &answer(&room, true).await).await;
    assert_eq!(reply.refusal(), "not-allowed");
}

#[tokio::test(start_paused = true)]
async fn the_host_hears_of_a_free_place_changing_phones_until_it_is_read() {
    let room = Room::playing(SEATED).await;
    let mut first = room.seat(1, "Ada").await;
    first.join(json!({ "place": "watcher" })).await;
    first.join(json!({ "place": "seat", "name": "Ada" })).await;
    assert!(changes(&room).await.is_empty());
    first.join(json!({ "place": "middle" })).await;
    room.seat(1, "Ada").await;
    let told = [
        "Table 1: the middle has passed to the phone that had Ada’s place (127.0.0.1).",
        "Table 1: Ada’s place has passed to another phone (127.0.0.1).",
    ];
    assert_eq!(changes(&room).await, told);

    let through = room.panel().await.changes[0].number;
    room.ask(PhonesAsk::Read { through }).await;
    room.switch(false).await;
    room.queue.release_ledger();
    let room = Room::launch(room.laptop, Some(first.laptop));
    room.switch(true).await;
    assert_eq!(changes(&room).await, told[1..]);
}

#[tokio::test(start_paused = true)]
async fn remove_renews_every_code_that_the_phone_has_seen_and_no_other() {
    let room = Room::playing(SEATED).await;
    let mut cy = room.seat(1, "Cy").await;
    room.start(1, 2, &["Ed", "Flo"]);
    room.start(1, 4, &["Gus", "Hal"]);
    let mut codes = Vec::new();
    for table in [Some(1), Some(2), None] {
        codes.push(room.scan(table).await);
        cy.invitation.clone_from(&codes[codes.len() - 1].invitation);
        assert_eq!(cy.join_options().await.status, 200);
    }
    room.press("ctrl+1 m q");
    room.start(2, 3, &["Cy", "Di"]);
    codes.push(room.scan(Some(3)).await);
    let unseen = [
        room.scan(Some(4)).await,
        room.scan_code(CodeFor::Door).await,
    ];
    room.pass(1).await;

    let seen = ["round 1, table 2", "round 2, table 3", "watchers"];
    assert_eq!(remove_first(&room).await, seen);
    for old in codes {
        assert_eq!(old.join_options().await.refusal(), "unknown-invitation");
    }
    for code in unseen {
        assert_eq!(code.join_options().await.status, 200);
    }
}

// Only Linux has the whole loopback range without being set up for it.
#[cfg(target_os = "linux")]
#[tokio::test(start_paused = true)]
async fn remove_also_renews_what_it_saw_before_joining_or_in_another_tab() {
    let room = Room::playing(SEATED).await;
    room.start(1, 2, &["Di", "Ed"]);
    let (mut tab, mut ada) = (room.scan(Some(2)).await, room.scan(Some(1)).await);
    (tab.own, ada.own) = ([127, 0, 0, 2].into(), [127, 0, 0, 2].into());
    let link = room.panel().await.tv.unwrap();
    let tv = &link[link.find("/tv/").unwrap()..];
    assert_eq!(
        (tab.join_options().await.status, tab.get(tv).await.status),
        (200, 200)
    );
    ada.join(json!({ "place": "seat", "name": "Ada" })).await;

    let seen = ["round 1, table 2", "table 1", "the TV"];
    assert_eq!(remove_first(&room).await, seen);
    assert_eq!(tab.join_options().await.refusal(), "unknown-invitation");
    assert_eq!(tab.get(tv).await.status, 404);
}
