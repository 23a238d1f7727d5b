//! Taps and views at a table, when the network or the people misbehave.

use serde_json::{Value, json};

use crate::phone::Reply;
use crate::room::{Room, SEATED};

/// Ada's sand is running.
async fn under_way() -> Room {
    let room = Room::playing(&format!("{SEATED}; tracking signs")).await;
    room.press("space");
    room
}

fn turns_ended(room: &Room) -> usize {
    room.entries()
        .iter()
        .filter(|it| it.ends_with(" end"))
        .count()
}

#[tokio::test(start_paused = true)]
async fn a_poll_is_answered_by_the_next_view_or_after_two_seconds() {
    let room = under_way().await;
    let bo = room.seat(1, "Bo").await;
    let poll = async |update: &Value| {
        let poll =
            json!({ "run": update["snapshot"]["run"], "serial": update["snapshot"]["serial"] });
        let held = bo.send(&bo.request("view", &poll.to_string())).await;
        bo.reload().await;
        held
    };
    let held = poll(&bo.update).await;
    room.press("space");
    let news = Reply::from(held).await.json();
    assert_eq!(news["snapshot"]["view"]["table"]["glass"]["name"], "Bo");

    let held = poll(&bo.reload().await.json()).await;
    room.pass(3).await;
    assert_eq!(Reply::from(held).await.json()["snapshot"], Value::Null);
    let snapshot = &bo.reload().await.json()["snapshot"];
    let left = snapshot["view"]["table"]["glass"]["left_millis"]
        .as_u64()
        .unwrap();
    assert_eq!(left - snapshot["age_millis"].as_u64().unwrap(), 27_000);
}

#[tokio::test(start_paused = true)]
async fn a_tap_that_is_sent_again_or_made_twice_counts_once() {
    let room = under_way().await;
    let mut middle = room.middle(1).await;
    let (tap, bounce) = (middle.finger_on("space"), middle.finger_on("space"));
    let (one, other) = tokio::join!(middle.post("tap", &tap), middle.post("tap", &tap));
    assert_eq!(
        [one.json()["taken"].take(), other.json()["taken"].take()],
        ["yes", "yes"]
    );
    assert_eq!(middle.deliver(&tap).await, "yes");
    assert_eq!(middle.deliver(&bounce).await, "stale");
    assert_eq!(turns_ended(&room), 1);
}

#[tokio::test(start_paused = true)]
async fn a_tap_that_was_taken_is_answered_yes_however_late_it_is_sent_again() {
    let room = under_way().await;
    let mut middle = room.middle(1).await;
    let tap = middle.finger_on("space");
    middle.post("tap", &tap).await;
    room.pass(20).await;
    assert_eq!(middle.deliver(&tap).await, "yes");
    assert_eq!(turns_ended(&room), 1);
}

#[tokio::test(start_paused = true)]
async fn a_tap_that_is_late_or_overtaken_is_not_taken() {
    let room = under_way().await;
    let mut middle = room.middle(1).await;
    let late = middle.finger_on("space");
    for _ in 0..2 {
        room.pass(3).await;
        middle.look().await;
    }
    assert_eq!(middle.view()["moves"], late["tap"]["seen"]);
    assert_eq!(middle.deliver(&late).await, "late");

    let (first, second) = (middle.finger_on("a"), middle.finger_on("space"));
    assert_eq!(middle.deliver(&second).await, "yes");
    assert_eq!(middle.deliver(&first).await, "stale");
    assert!(middle.sentence().starts_with("Bo: take"));
    assert_eq!(turns_ended(&room), 1);
}

#[tokio::test(start_paused = true)]
async fn a_tap_out_of_turn_or_a_watchers_is_refused_in_words() {
    let room = under_way().await;
    let watcher = room.watcher(1).await;
    for mut phone in [room.seat(1, "Bo").await, watcher] {
        for key in ["space", "a", "m"] {
            assert!(!phone.keys().contains(&key));
            assert_eq!(phone.deliver(&phone.finger_on(key)).await, "refused");
            assert_eq!(phone.view()["notice"]["tone"], "refusal");
        }
    }
    assert_eq!(room.entries(), [""; 0]);
}

#[tokio::test(start_paused = true)]
async fn two_blessings_at_once_both_count() {
    let read = "Ada has 3; Ada stir; Ada shows ? ? ? ?; Ada call agreed seal; Ada oracle 3";
    let room = Room::playing(&format!("{SEATED}; {read}")).await;
    let [mut ada, mut bo, mut cy] = room.seats().await;
    let calls = [bo.finger_on("call"), cy.finger_on("call")];
    let taken = tokio::join!(bo.deliver(&calls[0]), cy.deliver(&calls[1]));
    assert_eq!([taken.0, taken.1], ["yes", "yes"]);
    let bo_is_first = bo.look().await.to_string().contains("by-stand");
    let mut callers = [&mut bo, &mut cy];
    callers.rotate_left(usize::from(!bo_is_first));
    callers[0].play("by-stand").await;
    for caller in callers {
        caller.play("claim-s").await;
        ada.play("accept").await;
    }
    let entries = room.entries().join("; ");
    assert!(
        entries.contains("Bo blessing") && entries.contains("Cy blessing"),
        "{entries}"
    );
}

#[tokio::test(start_paused = true)]
async fn a_call_that_was_slow_to_arrive_stops_the_sand_that_its_phone_showed() {
    let room = under_way().await;
    let mut ada = room.seat(1, "Ada").await;
    for _ in 0..10 {
        room.pass(3).await;
        ada.reload().await;
    }
    ada.look().await;
    assert_eq!(ada.view()["table"]["glass"]["state"], "run-out");
    let mut call = ada.finger_on("call");
    call["tap"]["sand_millis"] = json!(400);
    assert_eq!(ada.deliver(&call).await, "yes");
    let glass = &ada.view()["table"]["glass"];
    assert_eq!(
        (&glass["state"], &glass["left_millis"]),
        (&json!("stopped"), &json!(400))
    );
}

#[tokio::test(start_paused = true)]
async fn two_undos_at_once_take_one_step_back() {
    let room = under_way().await;
    room.press("space space");
    let [mut ada, mut bo, _] = room.seats().await;
    ada.look().await;
    bo.look().await;
    let mut undos = [ada.finger_on("z"), bo.finger_on("z")];
    undos
        .iter_mut()
        .for_each(|it| it["tap"]["drawer"] = json!(true));
    let taken = tokio::join!(ada.deliver(&undos[0]), bo.deliver(&undos[1]));
    assert!(
        matches!((&*taken.0, &*taken.1), ("yes", "stale") | ("stale", "yes")),
        "{taken:?}"
    );
    assert_eq!(turns_ended(&room), 1);
}

#[tokio::test(start_paused = true)]
async fn a_phone_that_reloads_keeps_the_gesture_lock_and_one_that_vanishes_loses_it() {
    let room = under_way().await;
    let (mut middle, mut bo) = (room.middle(1).await, room.seat(1, "Bo").await);
    middle.play("f").await;
    let asked = middle.sentence().to_owned();
    room.pass(4).await;
    middle.look().await;
    assert_eq!(middle.sentence(), asked);

    let before_its_sleep = middle.finger_on("1");
    for _ in 0..3 {
        room.pass(4).await;
        bo.look().await;
    }
    let drawer = &bo.view()["seat"]["drawer"];
    assert!(
        drawer["sentence"]
            .as_str()
            .unwrap()
            .starts_with("Ada: take"),
        "{drawer}"
    );
    assert_eq!(bo.view()["table"]["glass"]["state"], "resting");
    assert_eq!(middle.deliver(&before_its_sleep).await, "late");
    middle.play("space").await;
    assert!(room.entries().iter().all(|it| !it.contains("foul")));
}

#[tokio::test(start_paused = true)]
async fn after_a_restart_a_token_holds_and_a_tap_from_before_it_does_not() {
    let room = under_way().await;
    let mut middle = room.middle(1).await;
    let (mut unsent, taken) = (middle.finger_on("space"), middle.finger_on("space"));
    assert_eq!(middle.deliver(&taken).await, "yes");
    room.switch(false).await;
    room.queue.release_ledger();

    let room = Room::launch(room.laptop, Some(middle.laptop));
    room.switch(true).await;
    // An answer may come before the first view does. The new run is then no part of it.
    let mut answer = middle.post("tap", &taken).await.json();
    answer["update"]["snapshot"].take();
    let clock = &answer["update"]["clock"];
    let update = json!({ "clock": clock, "snapshot": null });
    assert_eq!(answer, json!({ "taken": "restarted", "update": update }));

    assert_eq!(middle.look().await["table"]["glass"]["name"], "Bo");
    unsent["tap"]["seen"] = middle.view()["moves"].clone();
    assert_eq!(middle.deliver(&unsent).await, "restarted");
    middle.play("space").await;
    assert_eq!(middle.view()["table"]["glass"]["name"], "Cy");
}

/// All that each kind of phone is sent over a few turns, after a game's first entries.
async fn views_after(variant: &str, opening: &str) -> Vec<Value> {
    let passes = "Bo end; Cy end";
    let room = Room::playing(&format!(
        "{SEATED}; tracking signs; {variant}; {opening}; {passes}"
    ))
    .await;
    let mut phones = room.seats().await.to_vec();
    phones.push(room.watcher(1).await);
    let mut views = Vec::new();
    for (step, keys) in ["space", "space", "a", "s", "3", "space"]
        .into_iter()
        .enumerate()
    {
        if step == 3 {
            phones.push(room.middle(1).await);
        }
        room.press(keys);
        for phone in &mut phones {
            let mut view = phone.look().await.clone();
            // Ids are drawn at random.
            view["table"]["game"].take();
            for pointer in ["/tables/0/id", "/whereabouts/tables/0/id"] {
                view.pointer_mut(pointer).map(Value::take);
            }
            views.push(view);
        }
    }
    views
}

#[tokio::test(start_paused = true)]
async fn under_the_veil_other_scores_send_every_phone_the_same_views() {
    let [few, many] = ["omen; Ada oracle Round 2", "eclipse; Ada oracle Round"]
        .map(|sign| format!("Ada call agreed {sign}; Ada end"));
    let veil = "variant veiled-score";
    assert_eq!(
        views_after(veil, &few).await,
        views_after(veil, &many).await
    );
    assert_ne!(views_after("", &few).await, views_after("", &many).await);
}
