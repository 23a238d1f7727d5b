use astral_notation::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn words(text: &str) -> Vec<String> {
    let line = Line::parse(1, text).unwrap();
    line.words.into_iter().map(|word| word.text).collect()
}

#[test]
fn words_are_split_by_gaps_and_end_at_a_comment() {
    assert_eq!(
        words("\t Ada  claim\u{A0}Crown# why"),
        ["Ada", "claim", "Crown"]
    );
    assert_eq!(words(r#""No. #1 ""Ace""" end"#), [r#"No. #1 "Ace""#, "end"]);
    assert_eq!(words("“Mary Ann” end"), ["Mary Ann", "end"]);
    assert_eq!(words(r#""@home" end"#), ["@home", "end"]);
}

#[test]
fn broken_quotes_are_blamed_on_their_line() {
    for text in [r#""Ada end"#, r#""Ada"end"#, r#"A"da end"#] {
        assert_eq!(Line::parse(7, text).unwrap_err().line, Some(7), "{text}");
    }
}

#[test]
fn tags_take_the_rest_of_the_line_and_cannot_spoil_it() {
    let line = Line::parse(1, r#"Ada end @AT 20:15 @note "never closed"#).unwrap();
    assert_eq!(line.words.len(), 2);
    assert_eq!(
        line.tags,
        [Tag::new("at", "20:15"), Tag::new("note", "never closed")]
    );
}

#[test]
fn every_kind_of_line_end_counts_once() {
    let numbers: Vec<_> = lines("\u{FEFF}a\r\n\r\nb\rc\n# note\n@id 1")
        .map(|line| line.unwrap().number)
        .collect();
    assert_eq!(numbers, [1, 3, 4, 6]);
}

#[test]
fn the_game_header_is_found_wherever_it_stands() {
    assert_eq!(
        game_of("player game\nGAME Astral-Assembly").unwrap(),
        "astral-assembly"
    );
    assert_eq!(game_of("\"game\" end"), None);
}

#[test]
fn files_are_utf8_or_marked_utf16() {
    let units = || "\u{FEFF}player Zoë".encode_utf16();
    let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
    for bytes in [&little, &big, "\u{FEFF}player Zoë".as_bytes()] {
        assert_eq!(decode(bytes).unwrap(), "player Zoë");
    }
    assert_eq!(
        decode(b"game x\r\nplayer Zo\xEB").unwrap_err().line,
        Some(2)
    );
    assert_eq!(decode(b"g\0a\0m\0e\0").unwrap_err().line, Some(1));
}

#[test]
fn four_mebibytes_is_the_limit() {
    let mut text = "#".repeat(MAX_SHEET_BYTES);
    assert!(decode(text.as_bytes()).is_ok());
    assert_eq!(lines(&text).count(), 0);
    text.push('#');
    assert!(decode(text.as_bytes()).unwrap_err().cause.contains("4 MiB"));
    assert!(lines(&text).next().unwrap().is_err());
}

#[test]
fn one_person_has_one_key() {
    assert_eq!(
        fold_name(" ZOE\u{308}\u{A0} Straße\u{200B}"),
        fold_name("zoë STRASSE")
    );
    assert_eq!(fold_name("Ａｄａ"), "ada");
    assert_ne!(fold_name("Zoë"), fold_name("Zoe"));
}

#[test]
fn within_a_sheet_only_case_is_ignored() {
    assert_eq!(fold_case("ΟΔΥΣΣΕΥΣ"), fold_case("οδυσσευς"));
    assert_ne!(fold_case("Mary Ann"), fold_case("Mary  Ann"));
}

#[test]
fn only_a_word_of_letters_goes_unquoted() {
    for name in ["Ada", "Zoe\u{308}", "李明", "लक्ष्मी"] {
        assert_eq!(quote_name(name, &["stop"]), name);
    }
    for name in ["Stop", "R2", "Mary-Ann", ""] {
        assert_eq!(quote_name(name, &["stop"]), format!("\"{name}\""));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_name_and_tag_read_back(text in "[a-zé \t\"#@“”„]{0,8}") {
        let tag = Tag::new("season", &text);
        let line = Line::parse(1, &format!("{} {tag}", quote_name(&text, &[]))).unwrap();
        prop_assert_eq!(&line.words[0].text, &text);
        prop_assert_eq!(line.tags, [tag]);
    }
}
