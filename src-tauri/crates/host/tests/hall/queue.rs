//! The queue in front of the Hall, on a clock that stands still.

use std::sync::mpsc::channel;

use astral_host::{ClientId, Input, Moment, Notice, Queue, Role, Tap, TapResult};

use crate::room::{Room, WINDOW, sheet};

#[test]
fn a_failed_write_drops_the_waiting_inputs_of_that_table_alone() {
    let mut room = Room::empty();
    room.open(&sheet("Ada Bo", ""));
    let full = room.shown(WINDOW).game.unwrap();
    room.open(&sheet("Cy Dee", ""));
    let sound = room.shown(WINDOW).game.unwrap();
    let table = room.table_id(1);
    room.hall.release_ledger(room.now);
    let fail = format!(
        "CREATE TRIGGER full BEFORE INSERT ON revisions WHEN new.record = '{}' AND new.change LIKE '%stir%'
         BEGIN SELECT RAISE(ABORT, 'no room'); END",
        full.0
    );
    let file = rusqlite::Connection::open(room.path()).unwrap();
    file.execute(&fail, []).unwrap();

    let (queue, mut dispatcher) = Queue::new(Moment::default);
    let ((views, seen), (hosts, hosts_seen)) = (channel(), channel());
    let middle = ClientId(2);
    queue.use_ledger(room.path());
    queue.join(WINDOW, Role::Host, move |view| hosts.send(view).unwrap());
    queue.join(middle, Role::Referee { table }, move |view| {
        views.send(view).unwrap()
    });
    dispatcher.drain();

    let (replies, replied) = channel();
    let moves = seen.try_iter().last().unwrap().moves;
    for (key, seen) in [("t", moves), ("space", moves + 1)] {
        let (key, replies) = (key.to_owned(), replies.clone());
        let tap = Tap {
            key,
            seen,
            ..Tap::default()
        };
        queue.tap(middle, tap, move |taken| replies.send(taken).unwrap());
    }
    queue.tell(WINDOW, Input::Key { key: "t".into() });
    dispatcher.drain();

    assert_eq!(
        replied.try_iter().collect::<Vec<_>>(),
        [TapResult::Failed; 2]
    );
    let entries = |game| {
        room.ledger()
            .history(game)
            .unwrap()
            .game()
            .entries
            .join("; ")
    };
    assert_eq!(
        (entries(&full), entries(&sound)),
        (String::new(), "A stir".to_owned())
    );
    let is_told = |notice| matches!(notice, Some(Notice::Fault(text)) if text.starts_with("Table 1: Not recorded"));
    assert!(hosts_seen.try_iter().any(|view| is_told(view.notice)));
}
