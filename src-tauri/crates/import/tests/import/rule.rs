//! A file is stored without a question only if every column and row is accounted for.

use astral_import::results::{ColumnRole, Meaning, Options, Proposed};
use astral_import::{ImportOptions, ImportQuestion, ImportReport, undo};
use astral_ledger::{Ledger, Player};

use crate::readings::{described, read, read_with, refuses};
use crate::support::*;

fn club() -> Ledger {
    let ledger = Ledger::in_memory().unwrap();
    for name in ["Ada", "Bo", "Jürgen", "Glass"] {
        ledger.save_player(&Player::named(name), "Added").unwrap();
    }
    ledger
}

fn run(ledger: &Ledger, file: impl AsRef<[u8]>, read: Options) -> ImportReport {
    let options = ImportOptions {
        read,
        ..ImportOptions::default()
    };
    read_unaccepted(ledger, &[file.as_ref()], options)
        .run(ledger, &mut |_, _| {})
        .unwrap()
}

fn questions(ledger: &Ledger, file: impl AsRef<[u8]>) -> Vec<String> {
    let problems = run(ledger, file, Options::default()).problems.into_iter();
    problems
        .map(|it| it.message.replace("file-0: ", ""))
        .collect()
}

#[test]
fn a_file_that_meets_the_rule_comes_in_unasked() {
    for file in [
        "Date,Ada,Bo\n2026-03-05,12,9",
        "Thursdays;Kept by Bo\n\nDATE;ada;JURGEN;Venue;Notes\n5 Mar 2026;12;9;Pub;close\n\nTotal;12;9",
        "Date,Ada pts,Bo pts,Winner,Cy\n2026-03-05,12,9,Ada,",
        "Date,Ada,Bo,Glass\n2026-03-05,12,9,4",
        "Player,5 Mar 2026,19 Mar 2026,Total\nAda,12,4,16\nBo,9,7,16",
        "Game #,Played on,Player name,Final score,Place\n1,19/03/2026,Cy,12,1\n1,19/03/2026,Di,9,2",
        "Results,Kept by Bo\nDate,Player,Score,Player,Score\n2026-03-05,Cy,12,Di,9",
        "Datum;Spieler 1;Spieler 2;Ergebnis\n05.03.2026;Cy;Di;14:9",
        "Timestamp,Your name,Your score,Opponent,Opponent score\n3/15/2026 20:01,Cy,14,Di,9",
        "Date,1st,2nd\n2026-03-05,Cy,Di",
        "Date,Players,Winner\n2026-03-05,\"Cy, Di, Ed\",Di",
        "5 March 2026\nPlayer,Score\nCy,12\nDi,9\n\n19 March 2026\nPlayer,Score\nCy,4\nDi,7",
    ] {
        assert_eq!(questions(&club(), file), [""; 0], "{file}");
    }
}

#[test]
fn anything_else_is_asked_about_and_stores_nothing() {
    for (file, question) in [
        (
            "Date,Cy,Di,Beers\n2026-03-05,12,9,4",
            "Are Cy, Di and Beers all players?",
        ),
        ("Date,Ada,Bo,Beers\n2026-03-05,12,9,4", "Is Beers a player?"),
        (
            "Player,5 Mar 2026,19 Mar 2026\nAda,12,4\nBo,9,7\nBeers,3,5",
            "Is Beers a player?",
        ),
        (
            "Date,Ada,Low,Bo\n2026-03-05,12,3,9",
            "Can column \"Low\" be left out?",
        ),
        (
            "Date,Player,Place,Stars\n2026-03-05,Cy,1,14\n2026-03-05,Di,2,9",
            "Can column \"Stars\" be left out?",
        ),
        (
            "Date,Player,Points,Bonus\n2026-03-05,Cy,9,0\n2026-03-05,Di,8,5",
            "Can column \"Bonus\" be left out?",
        ),
        (
            "Date,Ada,Bo\n2026-03-05,12,9,Cy won",
            "Can column \"D\" be left out?",
        ),
        (
            "Date,Kuka,Points\n2026-03-05,Cy,9\n2026-03-05,Di,8",
            "Is it right that column \"Kuka\" holds names?",
        ),
        (
            "Date,Winner,Loser,Score\n2026-03-05,Cy,Di,14",
            "Is it right that column \"Score\" holds the points of \"Loser\"?",
        ),
        (
            "Date,Ada,Bo\n2026-03-05,12,9\nOwes,5,0",
            "Can line 3 (\"Owes, 5, 0\") be left out?",
        ),
        (
            "Date,Ada,Bo\n2026-03-05,12,9\n2026-03-12",
            "Can line 3 (\"2026-03-12\") be left out?",
        ),
        (
            "2026-02-26,3,8\nDate,Ada,Bo\n2026-03-05,12,9",
            "Can line 1 (\"2026-02-26, 3, 8\") be left out?",
        ),
        (
            "Player,Score\n5 March 2026\nCy,12\nDi,9",
            "Can line 2 (\"5 March 2026\") be read as heading the games below?",
        ),
    ] {
        let ledger = club();
        assert_eq!(questions(&ledger, file), [question], "{file}");
        assert_eq!(counted_games(&ledger), [""; 0]);
        assert_eq!(import(&ledger, file).problems, []);
    }
}

#[test]
fn the_preview_marks_just_what_is_in_doubt() {
    let file = "Date,Ada,Bo,Beers\n2026-03-05,12,9,4\nTotal,12,9,4\nOwes,5,0";
    let report = run(&club(), file, Options::default());
    let table = &report.files[0].tables[0];
    let columns: Vec<_> = table
        .columns
        .iter()
        .filter(|it| it.doubted)
        .map(|it| &it.key)
        .collect();
    let lines: Vec<_> = table
        .rows
        .iter()
        .filter(|it| it.doubted)
        .map(|it| it.line)
        .collect();
    assert_eq!((columns, lines), (vec![&"Beers".to_owned()], vec![4]));
}

#[test]
fn accepting_never_settles_what_has_no_likelier_answer() {
    for (file, words) in [
        ("Date,Ada,Bo\n03/05/2026,12,9", "could be 3 May or 5 March"),
        (
            "Date,Ada,Bo\n26/03/05,12,9",
            "could be 26 March 2005 or 5 March 2026",
        ),
        (
            "Date,Ada,Bo\n26-03-05,12,9\n26-03-19,4,7",
            "Does the year come first?",
        ),
        ("Date,Ada,Bo\n2026-03-05,1,2", "points or places"),
        (
            "Date,Cy,Di,Winner\n2026-03-05,14,9,Di\n2026-03-12,3,8,Cy",
            "disagree in 2 of 2",
        ),
        (
            "Date,Ada,Bo\n2026-03-05,12,9\n2026-03-05,12,9",
            "line 3: this repeats an earlier game",
        ),
        (
            "Date,Ada,Bo\n2026-03-05,12,9\n2062-03-12,4,7\n2026-03-19,8,5",
            "line 3: 12 March 2062 is years away",
        ),
        (
            "Date,Ada,Bo,Notes\n2026-03-05,12,9,Cy abandoned us",
            "not played to its end",
        ),
        ("Date,Ada,Bo\n2026-03-05,12,1O", "line 2, column C"),
    ] {
        let report = import_with(&club(), &[file.as_bytes()], ImportOptions::default());
        let first = report.problems.first().map(|it| &it.message);
        assert!(
            first.is_some_and(|it| it.contains(words)),
            "{first:?} for {file}"
        );
    }
}

#[test]
fn a_remembered_mapping_covers_what_it_has_seen() {
    let ledger = club();
    let first = "Date,Ada,Cy,Map,Beers\n2026-03-05,12,9,Comet,\nOwes,5,0";
    import(&ledger, first);
    let grown = first.replace("Owes,5", "2026-03-12,4,7,Nova,\nOwes,6");
    assert_eq!(questions(&ledger, &grown), [""; 0]);
    let beers = grown.replace("Nova,", "Nova,\n2026-03-19,8,5,Nova,3");
    assert_eq!(questions(&ledger, beers), ["Is Beers a player?"]);
    let undated = grown.replace("Owes,6,0", "\n,8,5");
    assert_eq!(
        questions(&ledger, undated),
        ["Can line 5 (\"8, 5\") be left out?"]
    );
}

#[test]
fn a_player_whom_an_undone_import_brought_is_asked_about_again() {
    let (ledger, file) = (club(), "Date,Ada,Bo,Beers\n2026-03-05,12,9,4");
    import(&ledger, file);
    undo(&ledger, None).unwrap();
    assert_eq!(questions(&ledger, file), ["Is Beers a player?"]);
}

#[test]
fn an_answer_about_a_line_is_remembered_however_long_the_file_grows() {
    let rows = |count: usize| {
        (0..count)
            .map(|n| format!("\n2026-03-05,{},{}", 20 + n * 17 % 50, n / 50 * 7 % 20))
            .collect::<String>()
    };
    let file = format!("Date,Ada,Bo{}\n2026-03-05,20,0", rows(100));
    let ledger = club();
    let says = run(&ledger, &file, Options::default()).problems[0].answers[0]
        .says
        .clone();
    assert_eq!(run(&ledger, &file, says).added, 100);
    let grown = run(
        &ledger,
        file + &rows(30).replace("03-05", "03-12"),
        Options::default(),
    );
    assert_eq!((grown.problems, grown.added), (vec![], 30));
}

#[test]
fn an_answer_about_a_line_is_about_one_file() {
    let ledger = club();
    let files = [
        "Date,Ada,Bo\n2026-03-05,12,9\n2026-03-05,12,9",
        "Date,Ada,Bo\n2026-03-12,4,7\n2026-03-12,8,5",
    ];
    let import = |options| import_with(&ledger, &files.map(str::as_bytes), options);
    let read = import(ImportOptions::default()).problems[0].answers[0]
        .says
        .clone();
    assert_eq!(
        import(ImportOptions {
            read,
            ..ImportOptions::default()
        })
        .added,
        3
    );
}

#[test]
fn text_that_is_not_unicode_asks_only_for_a_new_players_name() {
    let file = |name: &str| {
        let text = format!("Date,Player,Points,Notes\n2026-03-05,Cy,12,schön\n2026-03-05,{name},9");
        encoding_rs::WINDOWS_1252.encode(&text).0.into_owned()
    };
    for name in ["Di", "Jürgen"] {
        assert_eq!(questions(&club(), file(name)), [""; 0]);
    }
    let ledger = club();
    let problem = run(&ledger, file("Irène"), Options::default())
        .problems
        .remove(0);
    assert_eq!(problem.question, Some(ImportQuestion::Encoding));
    assert!(!problem.likely || problem.answers[0].words == "Irène");
    let right = problem
        .answers
        .iter()
        .find(|it| it.words == "Irène")
        .unwrap();
    run(&ledger, file("Irène"), right.says.clone());
    assert_eq!(counted_games(&ledger), ["2026-03-05 Cy=12/1 Irène=9/2"]);
}

#[test]
fn the_user_can_say_what_a_word_means() {
    let words = [
        ("Igen", Meaning::Win),
        ("nem", Meaning::Loss),
        ("hiányzott", Meaning::Absent),
    ];
    let said = Options {
        words: words.map(|it| (it.0.to_owned(), it.1)).into(),
        ..Options::default()
    };
    for file in [
        "Date,Player,Won\n2026-03-05,Ada,nem\n2026-03-05,Bo,igen",
        "Date,Player,Opponent,Result\n2026-03-05,Ada,Bo,nem",
        "Date,Ada,Bo,Cy\n2026-03-05,nem,igen,hiányzott",
    ] {
        let reading = read_with(file, &said);
        assert_eq!(described(&reading), ["2026-03-05 Ada=/2 Bo=/1"], "{file}");
        assert!(reading.tables[0].rows[1].cells.contains(&"nem".to_owned()));
    }
    let file =
        "Date,Ada,Bo,Jürgen\n2026-03-05,12,9,hiányzott\n2026-03-12,4,7,hiányzott\n2026-03-19,8,5,6";
    let problems = run(&club(), file, Options::default()).problems;
    let [problem] = &problems[..] else {
        panic!("{problems:?}")
    };
    assert_eq!(run(&club(), file, problem.answers[3].says.clone()).added, 3);
}

#[test]
fn dates_that_cannot_be_read_are_named_as_that() {
    for heading in ["Date", "When", "Kelt"] {
        let file = format!("{heading},Ada,Bo\n2026. március 5.,12,9\n2026. március 12.,4,7");
        refuses(
            &file,
            &format!("the dates in column \"{heading}\" cannot be read"),
        );
        assert_eq!(read(file).findings.problems.len(), 1);
    }
}

#[test]
fn finishing_order_is_not_offered_while_figures_are_unread() {
    let offers = |file: &str, columns: &[(&str, ColumnRole)]| {
        let columns = columns.iter().map(|it| (it.0.to_owned(), it.1)).collect();
        let said = Options {
            columns,
            accepted: vec![Proposed::Columns],
            ..Options::default()
        };
        let problems = run(&club(), file, said).problems;
        problems[0]
            .answers
            .iter()
            .any(|it| it.words.contains("finishing order"))
    };
    let file = "Date,Player 1,Player 2,Foo,Bar,Baz\n2026-03-05,Ada,Bo,6,14,2";
    assert!(!offers(file, &[]));
    assert!(!offers("Date,Players,Foo\n2026-03-05,\"Ada, Bo\",6", &[]));
    assert!(offers(
        file,
        &["Foo", "Bar", "Baz"].map(|it| (it, ColumnRole::Ignore))
    ));
}

#[test]
fn a_forfeit_needs_no_points() {
    let ledger = club();
    let file = "Date,Player,Place,Points,Forfeit\n2026-03-05,Ada,1,12,\n2026-03-05,Bo,2,9,\n2026-03-05,Cy,,,yes";
    let report = run(&ledger, file, Options::default());
    assert_eq!((report.problems, report.warnings), (vec![], vec![]));
    let sides = ledger.games(&Default::default()).unwrap().remove(0).sides;
    let left: Vec<_> = sides.iter().map(|it| (it.place, it.left_early)).collect();
    assert_eq!(left, [(1, false), (2, false), (3, true)]);
}

#[test]
fn a_total_under_a_word_that_we_lack_wins_no_game() {
    let file = |rows: &str| {
        format!(
            "Date,Player,Points{}",
            rows.replace('|', "\n2026-03-05,")
                .replace('/', "\n2026-03-12,")
        )
    };
    for rows in [
        "|Ada,3|Bo,9/Ada,8/Bo,5\n,Összesen,25",
        "|Ada,3|Bo,9|Összesen,12/Ada,8/Bo,5/Összesen,13",
    ] {
        let ledger = club();
        assert_eq!(questions(&ledger, file(rows)).len(), 1, "{rows}");
        import(&ledger, file(rows));
        assert_eq!(
            counted_games(&ledger),
            ["2026-03-05 Ada=3/2 Bo=9/1", "2026-03-12 Ada=8/1 Bo=5/2"]
        );
    }
    assert_eq!(
        described(&read(file("|Ada,3|Bo,9|Average,6"))),
        ["2026-03-05 Ada=3/2 Bo=9/1"]
    );
}
