use astral_starlight::{Replay, Setup, replay, write_sheet};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::{SKY, TALLY};

const EVERY_FORM: &str = r#"game astraios-starlight
date 2026-03-14
player Ada
player "Mary Ann"
player "neutral"
start "Mary Ann"
tracking sky
tiles 66
glass 45 Ada
glass 30 "Mary Ann"

starting-tile E-SE-W star
"Mary Ann" places 5,-5 blank deneb overruled
"neutral" places 1,0 SW-W
"neutral" claims 0,0 ESE "The ""Ox"""
Ada moves 5,-5 0,-1 turned 270
name 1,0 WSW "Ursa #2"
Ada begins
tiles 60
tracking tally
Ada closes 5+1 5+1
Ada claims 5+1
Ada claims "61 Cygni"
"Mary Ann" divides Ada 5+1 number 2 into 3+1 1 overruled
"Mary Ann" claims 1
"neutral" end
name "neutral" 1
finish
"#;

#[test]
fn every_form_is_written_as_it_is_read() {
    let Replay { entries, game } = Replay::of(EVERY_FORM).unwrap();
    assert_eq!(write_sheet(game.setup(), &entries), EVERY_FORM);
    assert_eq!(
        Setup::parse(&game.setup().headers()).as_ref(),
        Ok(game.setup())
    );
}

#[test]
fn a_players_own_glass_outranks_the_tables_in_either_order() {
    for glasses in ["glass 30\nglass 45 Bo", "glass 45 Bo\nglass 30\nglass 30"] {
        let setup = Setup::parse(&format!("{TALLY}{glasses}")).unwrap();
        assert_eq!(setup.glasses, [Some(30), Some(45)]);
    }
}

#[test]
fn case_order_comments_and_tags_do_not_matter() {
    let typed = "\u{FEFF}START bo # who won the toss\r\n@id 7\r\nTracking\tSKY\r\nplayer Ada\r\n\
        player Bo\r\nGAME Astraios-Starlight\r\n\r\nStarting-Tile w-e STAR @at noon\r\nBO Places −1,0 e";
    let clean = format!("{SKY}start Bo\nstarting-tile E-W star\nBo places -1,0 E");
    assert_eq!(replay(typed).unwrap(), replay(&clean).unwrap());
}

#[test]
fn a_name_is_known_with_a_no_break_space_in_it() {
    let game = replay(&format!(
        "{TALLY}player \"Mary Ann\"\n\"Mary\u{A0}Ann\" begins"
    ));
    assert_eq!(game.unwrap().turn().map(|seat| seat.0), Some(2));
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (lines, wanted) in [
        ("Cy closes 3", "line 4: “Cy” is not the name of a player"),
        (
            "\nAda wins",
            "line 5: “wins” is not something that a player does",
        ),
        (
            "Ada closes",
            "line 4: The line stops short of a count of stars",
        ),
        ("Ada closes 3+x", "line 4: “3+x” is not a count of stars"),
        (
            "Ada closes 1 1 1 1 1 1 1 1 1",
            "line 4: One tile closes from 1 to 8",
        ),
        (
            "Ada closes 3\nAda claims 3 Big Dog",
            "line 5: “Dog” is one word too many",
        ),
        ("Ada places 1,0 N-N", "line 4: “N-N” is not a tile’s lines"),
        (
            "Ada places 1,0 N sun",
            "line 4: “sun” is not a kind of star",
        ),
        ("Ada places 10000,0 N", "line 4: “10000,0” is not a cell"),
        (
            "Ada end\nplayer Cy",
            "line 5: The “player” header belongs before",
        ),
        ("Ada end\ntracking sky", "line 5: “sky” is not “tally”"),
        ("date 14-03-26", "line 4: “14-03-26” is not a date"),
        (
            "tiles 60\ntiles 66",
            "line 5: This “tiles” header conflicts",
        ),
        ("player ADA", "Two players are called ADA"),
        (
            "player C\nplayer D\nplayer E",
            "Starlight needs two to four",
        ),
    ] {
        let error = replay(&format!("{TALLY}{lines}")).unwrap_err().to_string();
        assert!(error.starts_with(wanted), "{lines}: {error}");
    }
    let headless = replay("player Ada\nplayer Bo").unwrap_err();
    assert!(headless.cause.starts_with("The “game” header is missing"));
}

#[test]
fn a_sheet_with_its_words_jumbled_is_read_back_or_refused() {
    let mut words: Vec<_> = EVERY_FORM.split_whitespace().collect();
    words.extend([
        "",
        "\n",
        "\"",
        "0",
        "255+255",
        "-9999,9999",
        "-2147483648,0",
        "neutral",
    ]);
    let mut rng = StdRng::seed_from_u64(6);
    let mut accepted = 0;
    for _ in 0..3000 {
        let mut sheet: Vec<_> = EVERY_FORM
            .split_inclusive([' ', '\n'])
            .map(str::to_owned)
            .collect();
        let at = rng.random_range(0..sheet.len());
        let gap = sheet[at].pop().unwrap();
        sheet[at] = format!("{}{gap}", words.choose(&mut rng).unwrap());
        if let Ok(Replay { entries, game }) = Replay::of(&sheet.concat()) {
            assert_eq!(replay(&write_sheet(game.setup(), &entries)), Ok(game));
            accepted += 1;
        }
    }
    assert!((20..1000).contains(&accepted), "{accepted}");
}
