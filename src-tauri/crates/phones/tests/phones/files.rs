//! The ledger and the guest list, when their files go missing.

use astral_phones::{Platform, were_used};

use crate::room::{Room, SEATED};

#[tokio::test(start_paused = true)]
async fn reading_creates_no_ledger() {
    let room = Room::empty().await;
    room.queue.release_ledger();
    std::fs::remove_dir_all(room.laptop.file("")).unwrap();
    std::fs::create_dir(room.laptop.file("")).unwrap();

    let phone = room.scan(None).await;
    let link = room.panel().await.tv.unwrap();
    let tv = phone.get(&link[link.find("/tv/").unwrap()..]).await;
    assert_eq!((tv.status, phone.join_options().await.status), (500, 500));
    assert!(!room.laptop.ledger().exists());
}

#[tokio::test(start_paused = true)]
async fn the_guest_list_comes_back_with_its_folder_whether_phones_are_on_or_off() {
    for on in [true, false] {
        let room = Room::playing(SEATED).await;
        let ada = room.seat(1, "Ada").await;
        room.switch(on).await;
        room.queue.release_ledger();
        let (folder, file) = (room.laptop.file(""), room.laptop.file("phones"));
        std::fs::remove_dir_all(&folder).unwrap();
        room.pass(2).await;
        assert!(!folder.exists());
        std::fs::create_dir(&folder).unwrap();
        room.pass(1).await;
        assert!(were_used(&file, room.laptop.tonight()));
        assert!(room.panel().await.troubles.is_empty());
        let kept = std::fs::read_to_string(file).unwrap();
        assert!(kept.contains(&ada.token.unwrap()) && kept.contains(&ada.invitation));
        room.switch(false).await;
    }
}
