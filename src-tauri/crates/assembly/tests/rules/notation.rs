use astral_assembly::*;
use astral_notation::Tag;

use crate::table::*;

#[test]
fn case_comments_tags_and_the_order_of_headers_do_not_matter() {
    let sheet = Sheet::read(
        "\u{FEFF}@id 7\r\nSTART \"mary ann\"\r\nstand\tround-2 # rolled\r\nplayer ÅSA\r\n\
         Player \"Mary Ann\"\r\nGAME Astral-Assembly @season Spring 2026\r\n\r\n\
         \"MARY ANN\" CLAIM crown @at \"20:15\r\n\"Mary Ann\" End\r\n\"åsa\" stir",
    )
    .unwrap();
    assert_eq!(sheet.setup().names, ["ÅSA", "Mary Ann"]);
    assert_eq!(
        [sheet.tag("id").unwrap(), sheet.tag("season").unwrap()],
        ["7", "Spring 2026"]
    );
    assert_eq!(
        (sheet.entries[0].line, &sheet.entries[0].tags[..]),
        (8, &[Tag::new("at", "20:15")][..])
    );
    assert_eq!(sheet.game.active(), Some(ADA));
}

#[test]
fn a_missing_header_is_reported_by_name() {
    for (text, header) in [
        ("player Ada\nplayer Bo\nstand Round-2", "game"),
        (
            "game astral-assembly\nplayer Ada\nstand Round-2\nAda stir",
            "“player”",
        ),
        ("game astral-assembly\nplayer Ada\nplayer Bo", "“stand”"),
        (
            "game astral-assembly\nplayer Ada\nplayer Bo\nvariant many-oracles\nstand Wavy-1 Ada",
            "“stand” header for Bo",
        ),
    ] {
        let error = Sheet::read(text).unwrap_err();
        assert!(error.cause.contains(header), "{error}");
    }
}

#[test]
fn a_bad_line_is_reported_with_its_number_and_cause() {
    for (lines, number, cause) in [
        ("game chess", 6, "“game” header"),
        ("date 14-03-2026", 6, "not a date"),
        ("date 2026-02-30", 6, "not a date"),
        (
            "date 2026-03-14; date 2026-03-15",
            7,
            "“date” header conflicts",
        ),
        ("stand Wavy-1", 6, "“stand” header conflicts"),
        ("start Bo; start Cy", 7, "“start” header conflicts"),
        ("glass 30 Bo; glass 40 bo", 7, "“glass” header conflicts"),
        (
            "tracking signs; tracking rows",
            7,
            "“tracking” header conflicts",
        ),
        (
            "tracking rows; tracking signs; glass 30",
            7,
            "“tracking” header conflicts",
        ),
        ("start Dee", 6, "no “player” header"),
        ("stand Round-2 Bo", 6, "many-oracles"),
        ("player ADA", 6, "Two players"),
        ("player \" \"", 6, "needs a name"),
        ("player Mary Ann", 6, "double quotes"),
        ("player R2", 6, "double quotes"),
        ("player Stop", 6, "double quotes"),
        (
            "player D; player E; player F; player G; player H; player I",
            11,
            "seats eight",
        ),
        ("variant speed", 6, "not a variant"),
        ("Ada stir; glass 30", 7, "before the first entry"),
        ("Ada stir; tracking rows", 7, "can only drop"),
        ("Dee stir", 6, "No player is called “Dee”"),
        ("Ada dances", 6, "“dances”"),
        ("Ada claim", 6, "the claimed face"),
        ("Ada claim Sun-Round-5", 6, "not a face"),
        ("Ada stir twice", 6, "should end before “twice”"),
        ("Ada shows ? ? ? ? ?", 6, "four dice at most"),
        ("Ada has -1", 6, "whole number"),
        ("Ada has 1 2", 6, "Seals"),
        ("Ada has 99999999999", 6, "too large"),
        (
            "Ada stir; Ada call Crown Crown Crown ?",
            7,
            "all four faces",
        ),
        (
            "Ada stir; Ada call PERFECT as perfect-omen",
            7,
            "not a Sign",
        ),
        (
            "variant unseen-sign; Ada unseen SEAL as seal",
            7,
            "should end before “as”",
        ),
    ] {
        let error = read(lines).unwrap_err();
        assert!(
            error.line == Some(number) && error.cause.contains(cause),
            "{lines}: {error}"
        );
    }
}

#[test]
fn a_player_may_be_called_by_any_word_of_the_notation() {
    let named =
        table("player \"own\"; player refused; \"own\" shows ?; refused shows ?; Ada shows ?");
    let shifted = named.then("Ada parley refused refused; Ada shift \"own\" ? Crown");
    assert_eq!(shifted.row(Seat(3)), "Crown");
}

#[test]
fn a_game_that_drops_to_signs_only_at_once_reads_back_that_way() {
    let setup = table("").game.setup().clone();
    let sheet = Sheet::read(&write_sheet(
        &setup,
        &[Tag::new("id", "7")],
        &[Entry::TrackSigns],
    ))
    .unwrap();
    assert_eq!(
        (sheet.setup(), sheet.game.tracking()),
        (&setup, Tracking::Signs)
    );
    assert_eq!(sheet.tag("id").unwrap(), "7");
}

#[test]
fn an_entry_kept_under_aliases_prints_under_any_names() {
    let entry = Entry::parse("b parley a ? Crown", &["a", "b"]).unwrap();
    assert_eq!(
        entry.to_line(&["Mary Ann", "Bo"]),
        "Bo parley \"Mary Ann\" ? Crown"
    );
}

#[test]
fn a_header_may_be_repeated() {
    assert_eq!(table("start Bo; start Bo").turn(), "Bo");
}

#[test]
fn a_faulty_header_is_named_by_its_line() {
    for header in [
        "glass 9",
        "date 2026-3-14",
        "date +026-03-14",
        "date -0001-03-14",
    ] {
        assert_eq!(read(header).unwrap_err().line, Some(6), "{header}");
    }
    let too_merciful = read("variant merciful-glass; glass 30; glass 61 Bo");
    assert_eq!(too_merciful.unwrap_err().line, Some(8));
    let standless = Sheet::read("game astral-assembly\nplayer Ada\nplayer Bo").unwrap_err();
    assert!(
        standless.cause.contains("as in “stand Round-2”"),
        "{standless}"
    );
}

#[test]
fn a_name_may_hold_a_tab_and_no_other_control_character() {
    let seats = |name| Game::new(Setup::new(["Ada", name], "Round-2".parse().unwrap()));
    assert!(seats("Mary\tAnn").is_ok());
    assert_eq!(seats("Mary\nAnn"), Err(SetupError::UnwritableName(BO)));
}
