//! What is ambiguous or wrong is never guessed.

use astral_import::ImportQuestion;
use astral_import::results::{ColumnRole, DateOrder, Numbers, Options};

use crate::readings::{described, read, read_with, refuses};
use crate::support::sample;

fn question(file: impl AsRef<[u8]>) -> Option<ImportQuestion> {
    read(file).findings.problems[0].question
}

#[test]
fn day_and_month_are_asked_about() {
    let file = std::fs::read(sample("unclear-dates.csv")).unwrap();
    refuses(&file, "could be 3 May or 5 March");
    assert_eq!(question(&file), Some(ImportQuestion::DayOrMonth));
    for (order, night) in [
        (DateOrder::Dmy, "2026-05-03"),
        (DateOrder::Mdy, "2026-03-05"),
    ] {
        let options = Options {
            dates: Some(order),
            ..Options::default()
        };
        assert_eq!(read_with(&file, &options).games[0].night.to_string(), night);
    }
    refuses(
        "Date,Ada,Bo\n19/03/2026,12,9\n03/20/2026,12,9",
        "another order",
    );
}

#[test]
fn a_bad_cell_is_named() {
    refuses(
        std::fs::read(sample("unclear-points.csv")).unwrap(),
        "line 4, column D: \"1O\"",
    );
    refuses(
        "Date,Ada,Bo\n\n\n2026-03-05,12,9.5",
        "line 4, column C: \"9.5\" is not a whole number",
    );
    refuses("Date,Ada,Bo,Cy\n2026-03-05,12,9,1O", "line 2, column D");
    refuses(
        "Date,Ada,Bo,Cy\n2026-03-05,12,9,3\n2026-03-05,12,9,#DIV/0!",
        "line 3, column D",
    );
    refuses("Date,Ada,Bo\n2026-02-30,12,9", "not a date that exists");
    refuses(
        "Date,Ada,Bo,Cy\n2026-03-05,12,9,3\n2026-03-12,12,9,Rome\n2026-03-19,12,9,Rome",
        "line 3, column D",
    );
    refuses(
        "Date,Ada,Bo\n2026-03-05,4,7\n5 soon,12,9",
        "\"5 soon\" is not a date",
    );
    refuses(
        "Player,5 Mar 2026,19 Mar 2026\nAda,12,4\nBo,9,7?",
        "line 3, column C",
    );
    refuses(
        "Date,Ada,Bo,Notes\n2026-03-05,12,9,\"close\n2026-03-19,4,7,",
        "line 2: a quotation mark",
    );
}

#[test]
fn a_game_that_cannot_have_been_played_is_refused() {
    let rows = |rows: &str| {
        format!(
            "Game,Date,Player,Points,Place\n{}",
            rows.replace('@', "1,2026-03-05,")
        )
    };
    refuses(rows("@Ada,12,"), "the only player");
    refuses(
        rows("@Ada,1,\n@Bo,2,\n,2026-03-05,Cy,3,\n2,2026-03-05,Ada,4,\n2,2026-03-05,Bo,5,"),
        "line 4, column A",
    );
    refuses(rows("@Ada,12,\n@Bo,9,\n@ada,3,"), "twice");
    refuses(rows("@Ada,12,\n@Bo,,"), "\"Bo\" has no points and no place");
    refuses(rows("@Ada,12,\n@,9,"), "has no name");
    refuses(rows("@Ada,12,\n@Bo,9,\n@Cy,NaN,"), "\"Cy\" has no points");
    refuses(
        "Date,P1,S1,P2,S2,S3\n2026-03-05,Ada,12,Bo,9,14",
        "names that go with \"S3\"",
    );
    refuses(rows("@Ada,,1\n@Bo,,5"), "place 5 in a game of 2");
    refuses(rows("@Ada,,2\n@Bo,,2"), "nobody has first place");
    refuses(
        "Date,Ada,Bo,Winner\n2026-03-05,12,9,Cy",
        "\"Cy\" is not among",
    );
    refuses(
        "Date,Player,Points\n2026-03-05,Ada,1\n2026-03-05,Bo,2\n2026-03-05,Cy,3\n2026-03-05,Ada,4\n2026-03-05,Di,5",
        "a column must number them",
    );
}

#[test]
fn what_the_user_can_answer_is_asked() {
    assert_eq!(
        question("Player,Points\nAda,12\nBo,9"),
        Some(ImportQuestion::Date)
    );
    assert_eq!(
        question("Date,Ada,Bo\n2026-03-05,5,9\n2026-03-05,6,9\n,7,9"),
        Some(ImportQuestion::Date)
    );
    assert_eq!(
        question("Date,Ada,Bo\n5 March,12,9"),
        Some(ImportQuestion::Year)
    );
    assert_eq!(
        question("Date,Player,Score,Points\n2026-03-05,Ada,12,1\n2026-03-05,Bo,9,2"),
        Some(ImportQuestion::Columns)
    );
    let file = b"Date,Ada,Bo\n2026-03-05,1,2";
    assert_eq!(question(file), Some(ImportQuestion::PointsOrPlaces));
    let options = Options {
        numbers: Some(Numbers::Places),
        ..Options::default()
    };
    assert_eq!(
        described(&read_with(file, &options)),
        ["2026-03-05 Ada=/1 Bo=/2"]
    );
}

#[test]
fn a_file_without_games_says_so() {
    refuses("", "no results");
    refuses("Date,Player,Points\n", "no results");
    refuses(
        "Rank,Player,Games,Points\n1,Ada,3,20\n2,Bo,3,10",
        "table of standings",
    );
    refuses(
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01\0\x08\x06\0\0\0",
        "not a score sheet",
    );
    refuses(b"PK\x03\x04 and then nothing", "workbook cannot be read");
}

#[test]
fn places_with_zeros_for_the_absent_are_asked_about() {
    let file =
        b"Date,Ada,Bo,Cy\n2026-03-05,1,2,0\n2026-03-12,2,0,1\n2026-03-19,1,2,3\n2026-03-26,3,1,2";
    assert_eq!(question(file), Some(ImportQuestion::PointsOrPlaces));
    let options = Options {
        numbers: Some(Numbers::Places),
        ..Options::default()
    };
    assert_eq!(
        described(&read_with(file, &options))[..2],
        ["2026-03-05 Ada=/1 Bo=/2", "2026-03-12 Ada=/2 Cy=/1"]
    );
}

#[test]
fn tables_side_by_side_are_not_mixed() {
    for file in [
        "Game,Date,Player,Points,,Game,Date,Player,Points\n1,2026-03-05,Ada,3,,2,2026-03-12,Cy,5\n1,2026-03-05,Bo,9,,2,2026-03-12,Di,7",
        "Date,Ada,Bo,Date,Cy,Di\n2026-03-05,3,9,2026-03-12,5,7",
        "Game,Player,Points,,Game,Player,Points\n1,Ada,3,,2,Cy,5\n1,Bo,9,,2,Di,7",
    ] {
        refuses(file, "a second table starts here");
    }
}

#[test]
fn several_results_beside_one_name_are_asked_about() {
    let file = |headings: &str| {
        format!("Date,Player,{headings}\n2026-03-05,Ada,12,3,15\n2026-03-05,Bo,9,12,21")
    };
    let total = ["2026-03-05 Ada=15/2 Bo=21/1"];
    for headings in [
        "Score 1,Score 2,Score 3",
        "Game 1 points,Game 2 points,Total points",
    ] {
        refuses(file(headings), "line 2: one player has results under both");
        assert_eq!(question(file(headings)), Some(ImportQuestion::Columns));
        let options = Options {
            columns: vec![("E".into(), ColumnRole::Points)],
            ..Options::default()
        };
        assert_eq!(
            described(&read_with(file(headings).as_bytes(), &options)),
            total
        );
    }
    let rounds = file("Round 1 points,Round 2 points,Total points");
    assert_eq!(described(&read(rounds)), total);
}

#[test]
fn an_exports_stage_must_be_one_of_ours() {
    refuses(
        "Date,Game,Player,Points,Season,Astral ID,Stage\n\
         2026-03-05,1,Ada,6,Spring,id-1,league\n2026-03-05,1,Bo,11,Spring,id-1,league\n\
         2026-03-05,2,Ada,7,Spring,id-2,Finale\n2026-03-05,2,Bo,9,Spring,id-2,Finale\n",
        "is not league, semi-final or final",
    );
}
