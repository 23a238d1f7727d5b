//! The site that keeps itself.

use std::fs;
use std::sync::mpsc::channel;

use astral_files::{SiteKeeper, SiteView, choose_site_folder};
use astral_ledger::Ledger;

use crate::support::{FINISHED, VEILED};

#[test]
fn the_site_follows_the_results_and_a_failure_is_mentioned_once() {
    let home = tempfile::tempdir().unwrap();
    let (path, folder) = (home.path().join("club.sqlite"), home.path().join("synced"));
    let ledger = Ledger::open(&path).unwrap();
    let store = |sheet: &str| {
        let sheet = astral_game::read_sheet(sheet).unwrap();
        sheet
            .store(&ledger, "2026-03-05".parse().unwrap(), None)
            .unwrap();
    };
    assert!(choose_site_folder(&path, Some(&folder)).is_err() && SiteView::of(&path).is_none());
    fs::create_dir(&folder).unwrap();
    choose_site_folder(&path, Some(&folder)).unwrap();
    let file = SiteView::of(&path).unwrap().file;
    // Its thread ends, and so closes the channel, once it has done all that it was woken for.
    let mentions = |editions: std::ops::Range<i64>| {
        let (mention, mentions) = channel();
        let mut keeper = SiteKeeper::start(move |text| mention.send(text).unwrap());
        for edition in editions {
            keeper.follow(&path, edition);
            std::thread::yield_now();
        }
        drop(keeper);
        Vec::from_iter(mentions)
    };

    store(FINISHED);
    store(VEILED);
    assert!(mentions(0..1).is_empty());
    let site = fs::read_to_string(&file).unwrap();
    assert!(site.contains("beat Bo 7–3") && site.matches("id=\"game-").count() == 1);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    fs::remove_dir_all(&folder).unwrap();
    let told = mentions(0..2000);
    assert!(
        told.len() == 1 && told[0].contains("cannot be reached"),
        "{told:?}"
    );
    assert!(!folder.exists() && SiteView::of(&path).unwrap().missing);

    choose_site_folder(&path, None).unwrap();
    assert!(mentions(0..1).is_empty() && SiteView::of(&path).is_none());
}
