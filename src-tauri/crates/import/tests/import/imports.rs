//! From files into a ledger.

use astral_export::{ExportFormat, export};
use astral_import::{Changed, ImportOptions, ImportQuestion, NameChoice, undo};
use astral_ledger::{Change, Filing, GameFilter, Ledger, Player, RevisionKind};

use crate::support::*;

const WEEK: &str = "Date,Game,Ada,Bo\n2026-03-05,1,12,9\n2026-03-05,2,12,9\n";

fn in_season(name: &str) -> ImportOptions {
    ImportOptions {
        season: Some(name.to_owned()),
        ..ImportOptions::default()
    }
}

fn roster(ledger: &Ledger) -> Vec<String> {
    ledger
        .players()
        .unwrap()
        .iter()
        .filter(|player| !player.retired)
        .map(Player::label)
        .collect()
}

#[test]
fn equal_games_both_count_and_a_grown_file_adds_only_its_new_ones() {
    let ledger = ledger_of(WEEK);
    let again = import(&ledger, WEEK);
    assert_eq!((again.added, again.known), (0, 2));
    let grown = import(
        &ledger,
        format!("{WEEK}2026-03-05,3,12,9\n2026-03-12,1,3,4"),
    );
    assert_eq!(
        (grown.added, grown.known, grown.lookalikes.len()),
        (2, 2, 0)
    );
    assert_eq!(counted_games(&ledger).len(), 4);
}

#[test]
fn a_games_id_is_fixed_for_good() {
    let ids = |file| {
        ledger_of(file)
            .games(&GameFilter::default())
            .unwrap()
            .remove(0)
            .id
            .0
    };
    assert_eq!(ids(WEEK), "0fe339a2-c75e-589e-a215-e7e2ff800dc7");
    assert_eq!(
        ids("Date;Name;Score\n5 Mar 2026;BO;9\n5 Mar 2026;ada;12"),
        ids(WEEK)
    );
}

#[test]
fn the_six_layouts_are_one_season() {
    let ledger = Ledger::in_memory().unwrap();
    for name in [
        "places-only",
        "column-per-player",
        "newest-first-with-extras",
        "row-per-game",
        "row-per-player",
        "semicolons-and-title",
    ] {
        import(
            &ledger,
            std::fs::read(sample(&format!("{name}.csv"))).unwrap(),
        );
        assert_eq!(counted_games(&ledger).len(), 4, "{name}");
    }
}

#[test]
fn a_game_is_known_again_after_a_rename_a_correction_and_a_voiding() {
    let ledger = ledger_of(WEEK);
    let ada = ledger.players().unwrap().remove(0);
    ledger
        .save_player(
            &Player {
                name: "Augusta".into(),
                ..ada
            },
            "Renamed",
        )
        .unwrap();
    let mut history = ledger
        .history(&ledger.games(&GameFilter::default()).unwrap()[0].id)
        .unwrap();
    let mut outcome = history.game().outcome.clone();
    outcome.as_mut().unwrap().sides[0].points = Some(13);
    let filing = Filing {
        voided: true,
        ..history.game().filing.clone()
    };
    let change = Change {
        outcome: Some(outcome),
        filing: Some(filing),
        ..Change::default()
    };
    ledger
        .revise(
            &mut history,
            RevisionKind::Correction,
            "Corrected",
            None,
            change,
        )
        .unwrap();

    assert_eq!(import(&ledger, format!("{WEEK}2026-03-12,1,3,4")).added, 1);
    assert_eq!(
        counted_games(&ledger),
        [
            "2026-03-05 Augusta=12/1 Bo=9/2",
            "2026-03-12 Augusta=3/2 Bo=4/1"
        ]
    );
}

#[test]
fn two_laptops_that_import_one_file_merge_without_a_conflict() {
    let (one, other) = (Ledger::in_memory().unwrap(), Ledger::in_memory().unwrap());
    import_with(
        &one,
        &[WEEK.as_bytes(), FINISHED.as_bytes()],
        in_season("Spring"),
    );
    import_with(
        &other,
        &[FINISHED.as_bytes(), b"Date,Bo,Ada\n2026-03-05,9,12"],
        in_season("SPRING"),
    );
    one.merge(&other).unwrap();
    assert_eq!(counted_games(&one).len(), 3);
    assert!(one.conflicts().unwrap().is_empty());
    assert_eq!(one.contents().unwrap().seasons, ["Spring"]);
}

#[test]
fn changed_scores_are_pointed_out_and_can_replace_the_stored_ones() {
    let ledger = ledger_of("Date,Ada,Bo\n2026-03-05,12,9");
    let edited = "Date,Ada,Bo\n2026-03-05,12,19";
    let pointed = preview(&ledger, edited, ImportOptions::default())
        .lookalikes
        .remove(0);
    assert_eq!(
        (&*pointed.stored, &*pointed.incoming),
        ("1. Ada 12, 2. Bo 9", "1. Bo 19, 2. Ada 12")
    );

    import_with(
        &ledger,
        &[edited.as_bytes()],
        ImportOptions {
            changed: Changed::Replace,
            ..ImportOptions::default()
        },
    );
    assert_eq!(import(&ledger, edited).added, 0);
    assert_eq!(counted_games(&ledger), ["2026-03-05 Ada=12/2 Bo=19/1"]);
    undo(&ledger, None).unwrap();
    assert_eq!(counted_games(&ledger), ["2026-03-05 Ada=12/1 Bo=9/2"]);
}

/// Imports `file` as a correction, and gives the stored and incoming lines that were pointed out.
#[track_caller]
fn correct(ledger: &Ledger, file: &str) -> [String; 2] {
    let options = ImportOptions {
        changed: Changed::Replace,
        ..ImportOptions::default()
    };
    let mut report = import_with(ledger, &[file.as_bytes()], options);
    assert_eq!(report.problems, []);
    assert_eq!((report.added, report.replaced), (0, 1), "{file}");
    let again = import(ledger, file);
    assert_eq!((again.added, again.lookalikes.len()), (0, 0), "{file}");
    let pointed = report.lookalikes.remove(0);
    [pointed.stored, pointed.incoming]
}

#[test]
fn a_forgotten_score_or_a_mended_name_is_pointed_out() {
    let first = "Date,Ada,Bo\n2026-03-05,12,9";
    for (file, game) in [
        (
            "Date,Ada,Bo,Cy\n2026-03-05,12,9,14",
            "2026-03-05 Ada=12/2 Bo=9/3 Cy=14/1",
        ),
        (
            "Date,Ada,Bob\n2026-03-05,12,9",
            "2026-03-05 Ada=12/1 Bob=9/2",
        ),
    ] {
        let ledger = ledger_of(first);
        assert_eq!(correct(&ledger, file)[0], "1. Ada 12, 2. Bo 9");
        assert_eq!(counted_games(&ledger), [game]);
    }
    for other in [
        "Date,Cy,Di\n2026-03-05,12,9",
        "Date,Ada,Bo,Cy\n2026-03-12,12,9,4",
        "Date,Ada,Bo,Cy\n2026-03-05,12,9,\n2026-03-05,12,9,4",
    ] {
        let report = import(&ledger_of(first), other);
        assert_eq!((report.added, report.lookalikes.len()), (1, 0), "{other}");
    }
}

#[test]
fn edits_to_an_export_are_pointed_out_and_can_be_undone() {
    let ledger = ledger_of("Date,Ada,Bo\n2026-03-05,12,9");
    let file = String::from_utf8(export(&ledger, None, ExportFormat::Csv).unwrap()).unwrap();
    for (from, to, line, game) in [
        (
            "\"Bo\"",
            "\"Cy\"",
            "1. Ada 12, 2. Cy 9",
            "2026-03-05 Ada=12/1 Cy=9/2",
        ),
        (
            "2026-03-05",
            "2026-03-12",
            "2026-03-12: 1. Ada 12, 2. Bo 9",
            "2026-03-12 Ada=12/1 Bo=9/2",
        ),
    ] {
        let edited = file.replace(from, to);
        let report = import(&ledger, &edited);
        assert_eq!(
            (report.added, report.lookalikes[0].choice),
            (0, Changed::Skip)
        );
        assert!(report.names.iter().all(|name| name.written != "Cy"));
        assert_eq!(correct(&ledger, &edited)[1], line);
        assert_eq!(counted_games(&ledger), [game]);
        undo(&ledger, None).unwrap();
        assert_eq!(counted_games(&ledger), ["2026-03-05 Ada=12/1 Bo=9/2"]);
    }
    let ada = ledger
        .players()
        .unwrap()
        .into_iter()
        .find(|player| player.name == "Ada");
    let renamed = Player {
        name: "Augusta".into(),
        ..ada.unwrap()
    };
    ledger.save_player(&renamed, "Renamed").unwrap();
    let report = import(&ledger, &file);
    assert_eq!((report.known, report.lookalikes.len()), (1, 0));
}

#[test]
fn figures_added_to_a_known_game_are_pointed_out() {
    let file =
        |figure| format!("Date,Player,Points,{figure}\n2026-03-05,Ada,12,1\n2026-03-05,Bo,9,2");
    let ledger = ledger_of(file("Seals"));
    let report = import(&ledger, file("Eclipses"));
    assert_eq!(
        (report.added, report.known, report.lookalikes.len()),
        (0, 1, 1)
    );
    assert_eq!(
        correct(&ledger, &file("Eclipses"))[1],
        "1. Ada 12, 2. Bo 9; Eclipses: Ada 1, Bo 2"
    );
    let bo = &ledger.games(&GameFilter::default()).unwrap()[0].sides[1];
    assert_eq!((bo.eclipses, bo.seals), (Some(2), Some(2)));
}

#[test]
fn an_import_is_all_or_nothing() {
    let ledger = Ledger::in_memory().unwrap();
    let report = import_with(
        &ledger,
        &[WEEK.as_bytes(), b"Date,Cy,Di\n2026-03-05,1O,9"],
        in_season("Spring"),
    );
    assert!(
        report.problems[0]
            .message
            .starts_with("file-1: line 2, column B")
    );
    assert_eq!(
        preview(&ledger, WEEK, in_season("Spring"))
            .standings
            .unwrap()
            .rows[0]
            .league_points,
        20.0
    );
    assert_eq!(ledger.revisions().unwrap(), []);
}

#[test]
fn an_import_is_undone_as_one_and_can_be_made_again() {
    let ledger = ledger_of("Date,Ada,Cy\n2026-02-01,5,6");
    import(&ledger, WEEK);
    assert_eq!(undo(&ledger, None).unwrap().games, 2);
    assert_eq!(
        (counted_games(&ledger).len(), roster(&ledger)),
        (1, vec!["Ada".into(), "Cy".into()])
    );
    assert_eq!(
        import_with(&ledger, &[WEEK.as_bytes()], in_season("Spring")).added,
        2
    );
    assert_eq!(
        (counted_games(&ledger).len(), roster(&ledger).len()),
        (3, 3)
    );
}

#[test]
fn spellings_of_one_name_are_one_player_unless_they_met() {
    let pairs = |names: &[[&str; 2]]| {
        let rows = names
            .iter()
            .map(|[a, b]| format!("\n2026-03-05,{a},5,{b},7"));
        format!(
            "Date,Player 1,Score 1,Player 2,Score 2{}",
            rows.collect::<String>()
        )
    };
    let ledger = ledger_of(pairs(&[
        ["Juergen", "MARY ANN"],
        ["Jürgen", "Mary Ann"],
        ["Jurgen", "Mary-Ann"],
        ["Rene", "René"],
    ]));
    assert_eq!(roster(&ledger), ["Jürgen", "Mary Ann", "Rene", "René"]);

    let slip = pairs(&[["Jürgne", "Rene"]]);
    assert_eq!(
        preview(&ledger, &slip, ImportOptions::default()).names[0].near,
        ["Jürgen"]
    );
    let names = vec![NameChoice {
        written: "Jürgne".into(),
        means: "Jürgen".into(),
    }];
    import_with(
        &ledger,
        &[slip.as_bytes()],
        ImportOptions {
            names,
            changed: Changed::Add,
            ..ImportOptions::default()
        },
    );
    assert_eq!(counted_games(&ledger)[4], "2026-03-05 Jürgen=5/2 Rene=7/1");
}

#[test]
fn namesakes_are_asked_about() {
    let ledger = Ledger::in_memory().unwrap();
    for nickname in ["Red", "Tall"] {
        ledger
            .save_player(
                &Player {
                    nickname: Some(nickname.into()),
                    ..Player::named("Ada")
                },
                "Added",
            )
            .unwrap();
    }
    assert_eq!(
        preview(&ledger, WEEK, ImportOptions::default()).problems[0].question,
        Some(ImportQuestion::Player)
    );
}

#[test]
fn a_sheet_must_be_finished_and_dated() {
    let ledger = ledger_of(FINISHED);
    assert_eq!(import(&ledger, FINISHED).added, 0);
    assert_eq!(
        import(&ledger, FINISHED.replace("Round-2", "Round-3")).added,
        1
    );
    assert!(
        preview(&ledger, VEILED, ImportOptions::default()).problems[0]
            .message
            .contains("not finished")
    );

    let undated = FINISHED.replace("date 2026-03-05\n", "");
    assert_eq!(
        preview(&ledger, &undated, ImportOptions::default()).problems[0].question,
        Some(ImportQuestion::Date)
    );
    for date in ["2026-04-01", "2026-04-08"] {
        let mut options = ImportOptions::default();
        options.read.date = date.parse().ok();
        assert_eq!(
            import_with(&ledger, &[undated.as_bytes()], options).added,
            1
        );
    }
}

#[test]
fn four_at_starlight_are_two_teams() {
    let ledger = ledger_of("Date,Game,Ada,Bo,Cy,Di\n2026-03-05,Starlight,20,31,20,31");
    assert_eq!(
        counted_games(&ledger),
        ["2026-03-05 Ada=20/2 Bo=31/1 Cy=20/2 Di=31/1"]
    );
}
