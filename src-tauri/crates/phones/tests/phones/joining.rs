//! Invitations, tokens and taken places.

use astral_phones::{PhonesAsk, Platform};
use serde_json::{Value, json};

use crate::room::{Room, SEATED};

fn seat(name: &str) -> Value {
    json!({ "place": "seat", "name": name })
}

#[tokio::test(start_paused = true)]
async fn the_join_page_offers_the_names_the_middle_and_watching() {
    let room = Room::playing(SEATED).await;
    let bo = room.seat(1, "Bo").await;
    let offer = |place, taken| json!({ "place": place, "taken": taken });
    let places = [
        offer(seat("Ada"), false),
        offer(seat("Bo"), true),
        offer(seat("Cy"), false),
        offer(json!({ "place": "middle" }), false),
        offer(json!({ "place": "watcher", "table": room.table(1) }), false),
    ];
    let options = room.scan(Some(1)).await.join_options().await.json();
    assert_eq!(
        options,
        json!({ "title": "Table 1", "door": false, "places": places })
    );
    assert_eq!(bo.view()["seat"]["index"], 1);
    assert_eq!(bo.token.as_ref().unwrap().len(), 32);
    assert_ne!(bo.token.as_ref(), Some(&bo.invitation));
}

#[tokio::test(start_paused = true)]
async fn a_join_whose_answer_was_lost_does_not_knock_on_its_own_place() {
    let room = Room::playing(SEATED).await;
    let mut ada = room.seat(1, "Ada").await;
    let first = ada.token.take();
    ada.join(seat("Ada")).await;
    assert_eq!(ada.token, first);
    assert_eq!(ada.look().await["seat"]["index"], 0);
    assert_eq!(room.panel().await.guests.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn no_token_a_wrong_one_or_an_invitation_opens_nothing() {
    let room = Room::playing(SEATED).await;
    let mut phone = room.seat(1, "Ada").await;
    let tap = phone.finger_on("space");
    for token in [None, Some("0".repeat(32)), Some(phone.invitation.clone())] {
        phone.token = token;
        for name in ["view", "tap", "admit", "night", "paper", "room", "lessons"] {
            assert_eq!(
                phone.post(name, &tap).await.refusal(),
                "unknown-token",
                "{name}"
            );
        }
    }
    let uninvited = json!({ "id": phone.join_id, "place": { "place": "watcher" } });
    assert_eq!(
        phone.post("join", &uninvited).await.refusal(),
        "unknown-token"
    );
    phone.invitation = "0".repeat(32);
    assert_eq!(phone.join_options().await.refusal(), "unknown-invitation");
    assert_eq!(phone.join(seat("Bo")).await.refusal(), "unknown-invitation");
}

#[tokio::test(start_paused = true)]
async fn last_nights_token_and_code_are_no_good() {
    let room = Room::playing(SEATED).await;
    let ada = room.seat(1, "Ada").await;
    let tv = room.panel().await.tv;
    let tomorrow = room.laptop.tonight().succ_opt().unwrap();
    *room.laptop.night.lock().unwrap() = tomorrow;
    room.pass(1).await;
    assert_eq!(ada.reload().await.refusal(), "unknown-token");
    assert_eq!(ada.join_options().await.refusal(), "unknown-invitation");
    assert_ne!(room.panel().await.tv, tv);
    assert_eq!(room.hall(|hall| hall.tables()[0].phones), 0);
}

#[tokio::test(start_paused = true)]
async fn another_tables_code_and_token_reach_nothing_here() {
    let room = Room::playing(SEATED).await;
    room.start(1, 2, &["Di", "Ed"]);
    let mut ada = room.seat(1, "Ada").await;
    for code in [Some(2), None] {
        let refused = room.scan(code).await.join(seat("Bo")).await;
        assert_eq!(refused.refusal(), "not-allowed");
    }
    let mut di = room.seat(2, "Di").await;
    assert_eq!(di.view()["number"], 2);
    let codeless = json!({ "id": di.join_id, "place": { "place": "middle" } });
    assert_eq!(di.post("join", &codeless).await.refusal(), "not-allowed");

    let before = ada.look().await["table"].clone();
    assert_ne!(di.deliver(&ada.finger_on("space")).await, "yes");
    assert_eq!(ada.look().await["table"], before);
}

#[tokio::test(start_paused = true)]
async fn a_removed_phone_is_out_and_its_code_renewed_while_the_others_stay() {
    let room = Room::playing(SEATED).await;
    let [mut ada, mut bo, _] = room.seats().await;
    let before = room.panel().await;
    let guest = before.guests[0].id;
    room.ask(PhonesAsk::Remove { guest }).await;

    assert_eq!(ada.reload().await.refusal(), "unknown-token");
    assert_eq!(ada.join(seat("Ada")).await.refusal(), "unknown-invitation");
    assert_eq!(bo.look().await["seat"]["index"], 1);
    assert_ne!(room.panel().await.codes_version, before.codes_version);
    assert_eq!(room.seat(1, "Ada").await.view()["seat"]["index"], 0);
}

#[tokio::test(start_paused = true)]
async fn the_host_can_refuse_a_second_phone_in_the_middle() {
    let room = Room::playing(SEATED).await;
    let (mut first, second) = (room.middle(1).await, room.middle(1).await);
    let line = room.panel().await.guests.pop().unwrap();
    assert!(line.knocking);
    let (guest, yes) = (line.id, false);
    room.ask(PhonesAsk::Admit { guest, yes }).await;
    assert_eq!(second.reload().await.refusal(), "unknown-token");
    first.play("space").await;
}

#[tokio::test(start_paused = true)]
async fn a_phone_follows_its_player_to_the_next_table() {
    let room = Room::playing(SEATED).await;
    let mut cy = room.seat(1, "Cy").await;
    room.press("m q");
    room.start(2, 3, &["Cy", "Di"]);
    assert_eq!(cy.look().await["number"], 3);
    assert_eq!(room.panel().await.guests[0].table, Some(3));
}

#[tokio::test(start_paused = true)]
async fn a_full_room_says_so_and_lets_go_of_watchers_who_have_left() {
    let room = Room::playing(SEATED).await;
    let mut ada = room.seat(1, "Ada").await;
    for _ in 1..128 {
        let mut watcher = room.scan(None).await;
        assert_eq!(
            watcher.join(json!({ "place": "watcher" })).await.status,
            200
        );
    }
    let mut bo = room.scan(Some(1)).await;
    assert_eq!(bo.join(seat("Bo")).await.refusal(), "full");
    room.pass(6).await;
    assert!(room.panel().await.guests.iter().all(|it| !it.present));
    assert_eq!(bo.join(seat("Bo")).await.status, 200);
    assert_eq!(ada.look().await["seat"]["index"], 0);
}

#[tokio::test(start_paused = true)]
async fn no_token_or_invitation_is_in_the_ledger() {
    let room = Room::playing(SEATED).await;
    let mut ada = room.seat(1, "Ada").await;
    ada.play("space space").await;
    let holds_a_secret = |name: &str| {
        let bytes = std::fs::read(room.laptop.file(name)).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        text.contains(ada.token.as_ref().unwrap()) || text.contains(&ada.invitation)
    };
    assert!(holds_a_secret("phones"));
    assert!(!holds_a_secret("ledger.sqlite") && !holds_a_secret("ledger.sqlite-wal"));
}
