//! Tonight's seated tables, the standings and the TV.

use astral_phones::Platform;
use serde_json::{Value, json};

use crate::room::Room;

const HOSTILE: &str = "<img src=x onerror=alert(1)>";

/// Four players at two tables, which play on paper. Gives the tables.
async fn seated() -> (Room, Value) {
    let room = Room::empty().await;
    room.hall(|_| ());
    let plan = |change| room.club(json!({ "ask": "plan", "change": change }));
    for name in ["Ada", "Bo", "Cy", HOSTILE] {
        let form = json!({ "name": name, "nickname": "", "guest": false, "retired": false });
        let player = room.club(json!({ "ask": "save-player", "form": form }));
        plan(json!({ "move": "check-in", "player": player["id"] }));
    }
    plan(json!({ "move": "seat", "new_round": true, "by_standing": false, "tables": 2 }));
    let tables = tables(&room);
    (room, tables)
}

fn tables(room: &Room) -> Value {
    room.club(json!({ "ask": "night" }))["rounds"][0].take()
}

#[tokio::test(start_paused = true)]
async fn a_paper_table_hands_in_its_own_result_which_records_nothing() {
    let (room, seating) = seated().await;
    let name = seating[1]["players"][0]["name"].as_str().unwrap();
    let (seat, other) = (room.seat(2, name).await, room.middle(1).await);
    let watcher = room.watcher(2).await;
    let table = seat
        .post(
            "paper",
            &json!({ "ask": "look", "table": seating[1]["id"] }),
        )
        .await
        .json();
    assert_eq!(
        (&table["title"], &table["names"][0]),
        (&json!("Round 1, table 2"), &json!(name))
    );

    let mut hand_in = json!({ "ask": "hand-in", "table": seating[1]["id"], "rows": table["rows"] });
    let blank = seat.post("paper", &hand_in).await;
    assert!(blank.refusal() == "not-allowed" && blank.body.contains("points"));
    hand_in["rows"][0]["points"] = json!("7");
    hand_in["rows"][1]["points"] = json!("4");
    for outsider in [other, watcher] {
        assert_eq!(
            outsider.post("paper", &hand_in).await.refusal(),
            "not-allowed"
        );
    }
    let handed = seat.post("paper", &hand_in).await.json();
    assert_eq!(handed["reading"]["places"], json!([1, 2]));

    let after = tables(&room);
    assert_eq!(after[1]["handed_in"][0]["slip"]["rows"][0]["points"], "7");
    assert!(after[1]["game"].is_null() && after[0]["handed_in"] == json!([]));
}

#[tokio::test(start_paused = true)]
async fn a_watcher_reads_the_room_and_the_rules_and_cannot_reach_the_roster() {
    let (room, _) = seated().await;
    let mut watcher = room.scan(None).await;
    watcher.join(json!({ "place": "watcher" })).await;
    let seen = watcher.post("room", &json!({ "ask": "room" })).await.json();
    assert_eq!(seen["answer"]["screen"]["screen"], "round");
    let words = json!({ "ask": "look-up", "game": "assembly", "words": "recast" });
    assert!(
        watcher
            .post("lessons", &words)
            .await
            .body
            .contains("Recast")
    );
    let write = json!({ "ask": "save-player", "form": { "name": "Eve" } });
    assert_eq!(watcher.post("room", &write).await.refusal(), "malformed");
}

#[tokio::test(start_paused = true)]
async fn the_tv_gets_plain_html_with_names_as_text_and_no_tables_code() {
    let (room, _) = seated().await;
    let phone = room.scan(Some(1)).await;
    let link = room.panel().await.tv.unwrap();
    let path = &link[link.find("/tv/").unwrap()..];
    let page = phone.get(path).await.body;
    assert!(page.contains("Ada") && page.matches("<script").count() == 1);
    assert!(page.contains("&lt;img src=x") && !page.contains("<img"));
    assert!(!page.contains(&phone.invitation));

    let wrong = phone.get("/tv/000000").await;
    assert!(wrong.status == 404 && !wrong.body.contains("Ada"));
}

#[tokio::test(start_paused = true)]
async fn the_tv_gives_a_live_tables_state_under_its_own_list() {
    let (room, seating) = seated().await;
    let players = seating[1]["players"].as_array().unwrap().iter();
    let names: Vec<_> = players.map(|it| it["name"].as_str().unwrap()).collect();
    room.start(1, 2, &names);
    let link = room.panel().await.tv.unwrap();
    let path = &link[link.find("/tv/").unwrap()..];
    let page = room.scan(None).await.get(path).await.body;
    let have_state = |heading: &str| -> Vec<bool> {
        let sections = page.split("<h2>").filter(|it| it.starts_with(heading));
        sections.map(|it| it.contains("<small>")).collect()
    };
    assert_eq!(have_state("Table 1"), [false]);
    assert_eq!(have_state("Table 2"), [true]);
}

async fn tv_page(room: &Room) -> String {
    let link = room.panel().await.tv.unwrap();
    room.scan(None)
        .await
        .get(&link[link.find("/tv/").unwrap()..])
        .await
        .body
}

#[tokio::test(start_paused = true)]
async fn the_tv_gives_a_semi_finals_state_under_it_and_an_unchanged_page_costs_no_working_out() {
    let (room, seating) = seated().await;
    let ledger = room.laptop.open_ledger();
    let season = astral_club::find_or_make_season(&ledger, "Spring", "astral-assembly")
        .unwrap()
        .id;
    let mut form = room.club(json!({ "ask": "overview" }))["seasons"][0]["form"].take();
    (form["qualify"], form["semi_finals"]) = (json!(4), json!({ "tables": 2, "advance": 1 }));
    room.club(json!({ "ask": "save-season", "form": form }));
    let tables = [0, 1].map(|table| [0, 1].map(|seat| &seating[table]["players"][seat]["id"]));
    room.club(json!({ "ask": "seat-semi-finals", "season": season, "tables": tables }));
    let semi_finals = room.club(json!({ "ask": "night" }))["bracket"]["semi_finals"].take();
    room.play_live(&[semi_finals[1]["id"].clone()]);

    let page = tv_page(&room).await;
    let with_state = page.split("<h2>").filter(|it| it.contains("<small>"));
    assert_eq!(
        Vec::from_iter(with_state.map(|it| &it[..12])),
        ["Semi-final 2"]
    );

    room.press("enter");
    tv_page(&room).await;
    let made = room.laptop.cache.parts_made();
    room.press("space space");
    assert!(tv_page(&room).await.contains("’s turn"));
    assert_eq!(room.laptop.cache.parts_made(), made);
}

#[tokio::test(start_paused = true)]
async fn a_slow_tables_slip_goes_to_its_own_round_and_finishes_it_on_paper() {
    let (room, seating) = seated().await;
    let table = &seating[0]["id"];
    room.play_live(std::slice::from_ref(table));
    room.club(json!({ "ask": "plan", "change": { "move": "seat", "new_round": true, "by_standing": false, "tables": 2 } }));
    for seat in 0..2 {
        let phone = room
            .seat(1, seating[0]["names"][seat].as_str().unwrap())
            .await;
        let mut rows = phone
            .post("paper", &json!({ "ask": "look", "table": table }))
            .await
            .json()["rows"]
            .take();
        if seat == 0 {
            (rows[0]["points"], rows[1]["points"]) = (json!("7"), json!("4"));
        }
        let handed = phone
            .post(
                "paper",
                &json!({ "ask": "hand-in", "table": table, "rows": rows }),
            )
            .await;
        assert_eq!(handed.status, 200);
    }
    let night = room.club(json!({ "ask": "night" }));
    assert_eq!(night["rounds"][0][0]["state"], "live");
    let slip = &night["rounds"][0][0]["handed_in"][0]["slip"];
    room.club(json!({ "ask": "record", "slip": slip, "night": night["date"], "season": null, "table": table, "answers": ["finish-on-paper"] }));
    let rounds = room.club(json!({ "ask": "night" }))["rounds"].take();
    assert_eq!(
        [&rounds[0][0]["state"], &rounds[1][0]["state"]],
        ["recorded", "seated"]
    );
    assert_eq!(room.hall(|hall| hall.tables().len()), 0);
}

#[tokio::test(start_paused = true)]
async fn phones_stay_in_while_play_keeps_their_night_going() {
    let room = Room::playing(crate::room::SEATED).await;
    let ada = room.seat(1, "Ada").await;
    let (tonight, until) = (
        room.laptop.tonight(),
        chrono::Utc::now() + chrono::TimeDelta::hours(1),
    );
    room.laptop
        .open_ledger()
        .save_setting("late-night", &(tonight, until))
        .unwrap();
    room.pass(1).await;
    *room.laptop.night.lock().unwrap() = tonight.succ_opt().unwrap();
    room.pass(2).await;
    assert_eq!(ada.reload().await.status, 200);
}
