//! Requests that are foreign, broken, slow or too many.

use std::net::TcpListener;

use serde_json::json;
use tokio::net::TcpStream;

use crate::phone::Reply;
use crate::room::{Laptop, Room, SEATED};

#[tokio::test(start_paused = true)]
async fn nothing_listens_until_phones_are_on_or_once_they_are_off() {
    let at = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    let room = Room::launch(Laptop::new(), Some(at));
    assert!(TcpStream::connect(at).await.is_err());
    room.switch(true).await;
    let mut phone = room.scan(None).await;
    phone.join(json!({ "place": "watcher" })).await;
    phone.look().await;
    let poll = json!({ "run": phone.update["snapshot"]["run"], "serial": u32::MAX });
    let held = phone.send(&phone.request("view", &poll.to_string())).await;
    phone.look().await;

    room.switch(false).await;
    assert_eq!(Reply::from(held).await.status, 0);
    assert!(TcpStream::connect(at).await.is_err());
    room.switch(true).await;
    phone.look().await;
}

#[tokio::test(start_paused = true)]
async fn a_foreign_host_or_origin_is_refused() {
    let room = Room::playing(SEATED).await;
    let ada = room.seat(1, "Ada").await;
    let (ours, port) = (ada.laptop.to_string(), ada.laptop.port());
    let request = ada.request("view", "{}");
    let sent = |host: &str, origin: &str| request.replace(&ours, &format!("{host}{origin}"));
    let from = |origin: &str| format!("\r\norigin: {origin}");
    let rebound = format!("rebound.example:{port}");
    for text in [
        sent(&rebound, ""),
        sent(&rebound, &from(&format!("http://{rebound}"))),
        sent("127.0.0.1:1", ""),
        sent(&ours, &from("http://elsewhere.example")),
        sent(&ours, &from("null")),
        request.replace(&format!("host: {ours}\r\n"), ""),
    ] {
        let reply = ada.say(&text).await;
        assert_eq!(reply.refusal(), "foreign-host", "{text}");
        assert!(!reply.head.contains("access-control"));
    }
    assert_eq!(
        ada.say(&sent(&ours, &from(&format!("http://{ours}"))))
            .await
            .status,
        200
    );
}

#[tokio::test(start_paused = true)]
async fn only_the_phones_own_files_are_served() {
    let room = Room::empty().await;
    let phone = room.scan(None).await;
    let page = phone.get("/").await;
    assert_eq!(page.body, "phone.html");
    assert!(page.head.contains("default-src 'none'") && !page.head.contains("cookie"));
    assert_eq!(
        phone.get("/assets/page-1.js").await.body,
        "assets/page-1.js"
    );
    for path in [
        "/index.html",
        "/assets/missing.js",
        "/assets/..",
        "/assets/..%2Findex.html",
    ] {
        assert_eq!(phone.get(path).await.refusal(), "not-found", "{path}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_body_that_is_too_big_or_malformed_is_told_so() {
    let room = Room::playing(SEATED).await;
    let mut ada = room.seat(1, "Ada").await;
    let head = ada.head("POST", "/api/view");
    let promised = format!("{head}content-length: 16385\r\n\r\n");
    assert_eq!(ada.say(&promised).await.refusal(), "too-big");
    let chunk = " ".repeat(0x4001);
    let chunked = format!("{head}transfer-encoding: chunked\r\n\r\n4001\r\n{chunk}\r\n0\r\n\r\n");
    assert_eq!(ada.say(&chunked).await.refusal(), "too-big");
    let largest = format!("{:16384}", "{}");
    assert_eq!(ada.say(&ada.request("view", &largest)).await.status, 200);

    let with = |field: &str, value| {
        let mut tap = ada.finger_on("space");
        *tap.pointer_mut(field).unwrap() = value;
        tap.to_string()
    };
    for body in [
        String::new(),
        "{\"id\":".to_owned(),
        "[".repeat(9000),
        r#"{"input":"open-sheet","path":"game.astral"}"#.to_owned(),
        with("/id", json!("x".repeat(65))),
        with("/tap/seen", json!(-1)),
        with("/made", json!(1e99)),
    ] {
        let reply = ada.say(&ada.request("tap", &body)).await;
        assert_eq!(reply.refusal(), "malformed", "{body}");
    }
    assert_eq!(ada.say("Hello?\r\n\r\n").await.status, 400);
    ada.play("space").await;
}

#[tokio::test(start_paused = true)]
async fn a_request_that_never_finishes_is_given_up_and_holds_nobody_back() {
    let room = Room::playing(SEATED).await;
    let mut ada = room.seat(1, "Ada").await;
    let head = ada.head("POST", "/api/tap");
    let slow_head = ada.send(&head).await;
    let slow_body = ada
        .send(&format!("{head}content-length: 90\r\n\r\n{{"))
        .await;
    ada.play("space").await;
    room.pass(6).await;
    assert_eq!(Reply::from(slow_head).await.status, 0);
    assert_eq!(Reply::from(slow_body).await.refusal(), "too-slow");
}

#[tokio::test(start_paused = true)]
async fn a_flood_of_taps_stops_at_the_server() {
    let room = Room::playing(SEATED).await;
    let [mut ada, mut bo, _] = room.seats().await;
    let mut let_through = 0;
    for _ in 0..100 {
        let reply = bo.post("tap", &bo.finger_on("space")).await;
        match reply.status {
            200 => let_through += 1,
            _ => assert_eq!(reply.refusal(), "too-fast"),
        }
    }
    assert_eq!(let_through, 10);
    ada.play("space space").await;
    room.pass(1).await;
    bo.play("space").await;
    room.press("space");
    assert_eq!(
        room.entries()
            .iter()
            .filter(|it| it.ends_with("end"))
            .count(),
        3
    );
}

// Only Linux has the whole loopback range without being set up for it.
#[cfg(target_os = "linux")]
#[tokio::test(start_paused = true)]
async fn one_address_gets_its_share_of_connections_and_requests_and_no_more() {
    let room = Room::playing(SEATED).await;
    let (mut ada, mut rogue) = (room.seat(1, "Ada").await, room.scan(None).await);
    (ada.own, rogue.own) = ([127, 0, 0, 2].into(), [127, 0, 0, 3].into());
    let mut held = Vec::new();
    for _ in 0..15 {
        held.push(rogue.send("GET").await);
    }
    let mut served = 0;
    for _ in 0..100 {
        served += u32::from(rogue.get("/").await.status == 200);
    }
    assert_eq!(served, 60);
    held.push(rogue.send("GET").await);
    assert_eq!(rogue.get("/").await.status, 0);
    ada.play("space space").await;

    room.pass(6).await;
    assert_eq!(rogue.get("/").await.status, 200);
}
