//! Importing again neither loses nor doubles a game, and remembers what was said.

use astral_import::results::{ColumnRole, DateOrder, LineChoice, Options};
use astral_import::{
    Changed, Import, ImportOptions, ImportQuestion, ImportReport, NameChoice, redo, undo,
};
use astral_ledger::{GameFilter, Ledger};

use crate::support::*;

fn saying(ledger: &Ledger, file: &str, say: impl FnOnce(&mut ImportOptions)) -> ImportReport {
    let mut options = ImportOptions::default();
    say(&mut options);
    import_with(ledger, &[file.as_bytes()], options)
}

fn question(ledger: &Ledger, file: &str) -> Option<ImportQuestion> {
    saying(ledger, file, |_| {}).problems.first()?.question
}

fn ids(ledger: &Ledger) -> Vec<String> {
    let games = ledger.games(&GameFilter::default()).unwrap();
    games.into_iter().map(|game| game.id.0).collect()
}

fn rounds(rounds: &[u32]) -> String {
    let rows = rounds
        .iter()
        .map(|round| format!("\n2026-03-05,{round},Ada,Bo"));
    format!("Date,Round,1st,2nd{}", rows.collect::<String>())
}

#[test]
fn each_rounds_file_adds_its_game_with_the_id_that_one_file_would_give() {
    let ledger = ledger_of(rounds(&[1]));
    assert_eq!(import(&ledger, rounds(&[2])).added, 1);
    for again in [&[1][..], &[2], &[1, 2]] {
        assert_eq!(import(&ledger, rounds(again)).added, 0);
    }
    assert_eq!(ids(&ledger), ids(&ledger_of(rounds(&[1, 2]))));

    let together = Ledger::in_memory().unwrap();
    let (one, two) = (rounds(&[1]), rounds(&[2]));
    import_with(
        &together,
        &[one.as_bytes(), two.as_bytes()],
        ImportOptions::default(),
    );
    assert_eq!(ids(&together), ids(&ledger));
}

#[test]
fn a_forgotten_game_takes_its_place_whether_or_not_the_rest_are_renumbered() {
    let file = |rows: &str| format!("Date,Game,Ada,Bo{}", rows.replace('|', "\n2026-03-05,"));
    for (first, then) in [
        ("|2,5,7|3,4,8", "|1,9,4|2,5,7|3,4,8"),
        ("|1,5,7|2,4,8", "|1,9,4|2,5,7|3,4,8"),
        ("|2,5,7|3,4,8", "|1,9,4"),
    ] {
        let ledger = ledger_of(file(first));
        assert_eq!(import(&ledger, file(then)).added, 1);
        let games = ["Ada=9/1 Bo=4/2", "Ada=5/2 Bo=7/1", "Ada=4/2 Bo=8/1"];
        assert_eq!(
            counted_games(&ledger),
            games.map(|game| format!("2026-03-05 {game}"))
        );
    }
}

#[test]
fn a_row_with_a_corrected_date_or_score_is_asked_about() {
    let first = "Date,Game,Ada,Bo\n2026-03-05,1,9,4\n2026-03-21,2,12,7";
    for (from, to, game) in [
        ("03-21", "03-12", "2026-03-12 Ada=12/1 Bo=7/2"),
        ("12,7", "12,17", "2026-03-21 Ada=12/2 Bo=17/1"),
    ] {
        let (ledger, file) = (ledger_of(first), first.replace(from, to));
        assert_eq!(question(&ledger, &file), Some(ImportQuestion::Changed));
        saying(&ledger, &file, |options| options.changed = Changed::Replace);
        assert_eq!(import(&ledger, &file).known, 2);
        assert_eq!(counted_games(&ledger)[1..], [game]);

        let other = ledger_of(first);
        assert_eq!(
            saying(&other, &file, |options| options.changed = Changed::Add).added,
            1
        );
    }
}

#[test]
fn next_weeks_file_may_repeat_a_winner() {
    let ledger = ledger_of("Date,1st,2nd\n2026-03-05,Ada,Bo");
    assert_eq!(import(&ledger, "Date,1st,2nd\n2026-03-12,Ada,Bo").added, 1);
}

#[test]
fn an_undated_sheet_adds_only_what_it_has_grown_by() {
    let ledger = Ledger::in_memory().unwrap();
    let mut file = "Ada,Bo\n9,4".to_owned();
    for (night, row) in [("05", "12,7"), ("12", "9,4"), ("19", "5,8")] {
        file = format!("{file}\n{row}");
        for _ in 0..2 {
            let report = saying(&ledger, &file, |it| {
                it.read.date = format!("2026-03-{night}").parse().ok();
                // Its fourth line repeats its second.
                it.read.lines.push(LineChoice {
                    file: None,
                    sheet: None,
                    line: 4,
                    skip: false,
                });
            });
            assert_eq!(report.problems, []);
        }
    }
    let nights: Vec<_> = counted_games(&ledger)
        .iter()
        .map(|game| game[8..16].to_owned())
        .collect();
    assert_eq!(nights, ["05 Ada=9", "05 Ada=1", "12 Ada=9", "19 Ada=5"]);
}

#[test]
fn what_was_said_is_remembered_until_its_import_is_undone() {
    let ledger = Ledger::in_memory().unwrap();
    import(&ledger, "Date,Ada,Jürgen\n2026-01-01,3,4");
    saying(
        &ledger,
        "Date,Ada,Jurgn,Beers\n05/03/2026,12,9,30",
        |options| {
            options.read = Options {
                dates: Some(DateOrder::Dmy),
                columns: vec![("Beers".into(), ColumnRole::Ignore)],
                ..Options::default()
            };
            options.names = vec![NameChoice {
                written: "Jurgn".into(),
                means: "Jürgen".into(),
            }];
        },
    );
    let next = "Date,Ada,Cy,Jurgn,Beers\n12/03/2026,5,6,7,31";
    assert!(import(&ledger, next).files[0].remembered);
    assert_eq!(
        counted_games(&ledger)[2],
        "2026-03-12 Ada=5/3 Cy=6/2 Jürgen=7/1"
    );
    assert!(
        !saying(&ledger, next, |options| options.afresh = true)
            .problems
            .is_empty()
    );
    assert_eq!(
        question(&ledger, "Datum,Di,Ed\n02/04/2026,5,6"),
        Some(ImportQuestion::DayOrMonth)
    );

    undo(&ledger, None).unwrap();
    undo(&ledger, None).unwrap();
    assert_eq!(question(&ledger, next), Some(ImportQuestion::DayOrMonth));
}

#[test]
fn a_placeholder_is_asked_about() {
    let file = |name: &str| {
        format!("Date,Player,Points\n2026-03-05,Ada,9\n2026-03-05,Bo,3\n2026-03-05,{name},4")
    };
    for name in ["TBD", "Player 3", "???", "Unknown", "n/a", "Ada & Bo"] {
        let ledger = Ledger::in_memory().unwrap();
        assert_eq!(
            question(&ledger, &file(name)),
            Some(ImportQuestion::Player),
            "{name}"
        );
        let choice = NameChoice {
            written: name.into(),
            means: "Cy".into(),
        };
        saying(&ledger, &file(name), |options| options.names.push(choice));
        assert_eq!(counted_games(&ledger), ["2026-03-05 Ada=9/1 Bo=3/3 Cy=4/2"]);
    }
}

#[test]
fn namesakes_keep_their_ids_from_week_to_week() {
    let file = |rows: &str| format!("Date,Player ID,Player,Points\n{rows}");
    let ledger = Ledger::in_memory().unwrap();
    saying(
        &ledger,
        &file("2026-03-05,11,Sam,9\n2026-03-05,13,Sam,4"),
        |options| {
            options
                .read
                .columns
                .push(("Player ID".into(), ColumnRole::PlayerId));
        },
    );
    import(&ledger, file("2026-03-12,13,Sam,5\n2026-03-12,12,Bo,4"));
    assert_eq!(
        counted_games(&ledger),
        [
            "2026-03-05 Sam (11)=9/1 Sam (13)=4/2",
            "2026-03-12 Sam (13)=5/1 Bo=4/2"
        ]
    );
}

#[test]
fn a_large_import_warns_while_a_game_is_in_progress() {
    let rows = (0..1001).map(|game| {
        format!(
            "\n2026-03-{:02},{},{}",
            1 + game / 40,
            game % 40,
            50 + game % 7
        )
    });
    let file = format!("Date,Ada,Bo{}", rows.collect::<String>());
    let ledger = Ledger::in_memory().unwrap();
    assert_eq!(
        preview(&ledger, &file, ImportOptions::default()).holds_up_play,
        None
    );
    let sheet = astral_game::read_sheet(VEILED).unwrap();
    sheet
        .store(&ledger, "2026-04-01".parse().unwrap(), None)
        .unwrap();
    assert!(
        preview(&ledger, &file, ImportOptions::default())
            .holds_up_play
            .is_some()
    );
    assert_eq!(
        preview(&ledger, &rounds(&[1]), ImportOptions::default()).holds_up_play,
        None
    );
}

#[test]
fn a_game_that_has_gone_from_its_file_for_a_like_one_is_asked_about() {
    let scores = "Date,Ada,Bo,Cy\n2026-03-05,12,9,\n2026-03-12,4,7,8";
    let places = "Date,1st,2nd\n2026-03-05,Ada,Bob\n2026-03-12,Bo,Ada";
    for (first, from, to) in [
        (scores, "12,9", "12,19"),
        (scores, "Bo", "Bob"),
        (scores, "4,7,8", "4,7,"),
        (places, "Bob", "Bo"),
    ] {
        // Under its own name, and as a copy.
        for name in ["file-0", "copy.csv"] {
            let (ledger, folder) = (ledger_of(first), tempfile::tempdir().unwrap());
            let paths = [folder.path().join(name)];
            std::fs::write(&paths[0], first.replace(from, to)).unwrap();
            let run = |changed| {
                let options = ImportOptions {
                    changed,
                    yes: true,
                    ..ImportOptions::default()
                };
                Import::read(&ledger, &paths, options)
                    .unwrap()
                    .run(&ledger, &mut |_, _| {})
                    .unwrap()
            };
            let asked = run(Changed::Ask).lookalikes;
            assert!(
                !asked.is_empty() && asked.iter().all(|it| it.choice == Changed::Ask),
                "{to} in {name}"
            );
            assert_eq!(run(Changed::Replace).added, 0);
            assert_eq!(counted_games(&ledger).len(), 2);
        }
    }
}

#[test]
fn a_grown_file_is_offered_its_season_whose_dates_grow() {
    let (ledger, file) = (Ledger::in_memory().unwrap(), "Date,Ada,Bo\n2020-03-05,12,9");
    let spring = |options: &mut ImportOptions| options.season = Some("Spring".into());
    let ends = || ledger.seasons().unwrap()[0].ends.unwrap().to_string();
    saying(&ledger, file, spring);
    let grown = format!("{file}\n2020-03-12,4,7");
    let offered = |file: &str| preview(&ledger, file, ImportOptions::default()).season_so_far;
    assert_eq!(offered(&grown).as_deref(), Some("Spring"));
    assert_eq!(offered("Date,Ada,Bo\n2020-03-12,4,7"), None);
    saying(&ledger, &grown, spring);
    assert_eq!(ends(), "2020-03-12");
    undo(&ledger, None).unwrap();
    assert_eq!(ends(), "2020-03-05");
    redo(&ledger, None).unwrap();
    assert_eq!(ends(), "2020-03-12");
}

#[test]
fn a_new_players_name_can_be_retyped() {
    let (ledger, file) = (
        Ledger::in_memory().unwrap(),
        "Date,Ada,bo b\n2026-03-05,12,9",
    );
    let retyped = |means: &str| {
        let choice = NameChoice {
            written: "bo b".into(),
            means: means.into(),
        };
        saying(&ledger, file, |options| options.names.push(choice)).problems
    };
    assert!(retyped(&"o".repeat(500))[0].message.contains("at most"));
    assert_eq!(retyped(" Bo  Berg "), []);
    import(&ledger, format!("{file}\n2026-03-12,4,7"));
    assert_eq!(counted_games(&ledger)[1], "2026-03-12 Ada=4/2 Bo Berg=7/1");
}
