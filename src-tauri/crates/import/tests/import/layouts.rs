//! The ways that people lay results out.

use astral_import::results::{ColumnRole, Known, Options, read_accepting};

use crate::readings::{check, described, read, read_with};
use crate::support::sample;

const TWO_GAMES: [&str; 2] = [
    "2026-03-05 Ada=12/1 Bo=9/2",
    "2026-03-19 Ada=4/3 Bo=7/2 Cy=8/1",
];
const ONE_NIGHT: [&str; 2] = [
    "2026-03-05 Ada=12/1 Bo=9/2",
    "2026-03-05 Ada=4/3 Bo=7/2 Cy=8/1",
];

#[test]
fn the_samples_with_points_hold_the_same_season() {
    let season = [
        "2026-03-05 Ada=12/2 Jürgen=9/3 Mary Ann=14/1",
        "2026-03-05 Ada=11/2 Bo=7/3 Jürgen=13/1 Zoë=0/4",
        "2026-03-19 Bo=19/1 Mary Ann=15/2",
        "2026-04-02 Ada=10/1 Bo=6/4 Jürgen=8/2 Mary Ann=8/2 Zoë=3/5",
    ];
    for name in [
        "column-per-player",
        "newest-first-with-extras",
        "row-per-game",
        "row-per-player",
        "semicolons-and-title",
    ] {
        let file = std::fs::read(sample(&format!("{name}.csv"))).unwrap();
        let reading = read_accepting(&file, &mut Options::default(), Known::NOTHING);
        assert_eq!(described(&reading), season, "{name}");
    }
}

#[test]
fn a_row_for_each_player() {
    for file in [
        "Spiel;Datum;Spieler;Punkte\n1;5.3.26;Ada;12\n1;5.3.26;Bo;9\n2;19.3.26;Ada;4\n2;19.3.26;Bo;7\n2;19.3.26;Cy;8",
        "Game #,Played on,Player Name,Final Score\n1,5 Mar 2026,Ada,12\n,,Bo,9\n2,19 Mar 2026,Ada,4\n,,Bo,7\n,,Cy,8",
        "Date,Name,Pts\n2026-03-05,Ada,12\n2026-03-19,Ada,4\n2026-03-05,Bo,9\n2026-03-19,Bo,7\n2026-03-19,Cy,8",
        "1,2026-03-05,Ada,12\n1,2026-03-05,Bo,9\n2,2026-03-19,Ada,4\n2,2026-03-19,Bo,7\n2,2026-03-19,Cy,8",
        "Peli,Päivä,Kuka,Tulos\n1,2026-03-05,Ada,12\n1,2026-03-05,Bo,9\n2,2026-03-19,Ada,4\n2,2026-03-19,Bo,7\n2,2026-03-19,Cy,8",
        "Player,Score\nWeek 1: 5 March 2026\nAda,12\nBo,9\nWeek 2: 19 March 2026\nAda,4\nBo,7\nCy,8",
        "5 March 2026\nPlayer,Score\nAda,12\nBo,9\nTotal,21\n\n19 March 2026\nPlayer,Score\nAda,4\nBo,7\nCy,8",
        "No,Date,Player,Total,Place\n1,2026-03-05,Ada,12,1st\n2,2026-03-05,Bo,9,2nd\n3,2026-03-19,Ada,4,3rd\n4,2026-03-19,Bo,7,2nd\n5,2026-03-19,Cy,8,1st",
        "Date,Game,Player,Score,League points,Place\n2026-03-05,1,Ada,12,10,Pub\n2026-03-05,1,Bo,9,0,Pub\n2026-03-05,1,Cy,DNP,,Pub\n2026-03-19,1,Ada,4,0,Pub\n2026-03-19,1,Bo,7,5,Pub\n2026-03-19,1,Cy,8,10,Pub",
        "Game,Date,Player,Points,,Player,Total\n1,2026-03-05,Ada,12,,Ada,16\n1,2026-03-05,Bo,9,,Bo,16\n2,2026-03-19,Ada,4,,Cy,8\n2,2026-03-19,Bo,7\n2,2026-03-19,Cy,8",
        "Game,Date,Player,Points\n1,2026-03-05,Ada,12\n1,2026-03-05,Bo,9\n2,2026-03-19,Ada,4\n2,2026-03-19,Bo,7\n2,2026-03-19,Cy,8\n,,,40\n\nPlayer,Games,Points\nAda,2,16\nBo,2,16\nKept by Bo: ask him",
        "Year,Month,Day,Member,Tally\n2026,3,5,Ada,12\n2026,3,5,Bo,9\n2026,3,19,Ada,4\n2026,3,19,Bo,7\n2026,3,19,Cy,8",
        "Player,Points\nGame 1,2026-03-05\nAda,12\nBo,9\nGame 2,2026-03-19\nAda,4\nBo,7\nCy,8\nGame 3,2026-03-26\nAda,\nBo,",
        "Date,Player,Points\n2026-03-05,Ada,12\n,Bo,9\n2026-03-19,Ada,4\n,Bo,7\n,Cy,8\nStandings\n,Ada,16\n,Bo,16",
        "| Date | Player | Points |\n|---|---|---|\n| 2026-03-05 | Ada | 12 |\n| 2026-03-05 | Bo | 9 |\n| 2026-03-19 | Ada | 4 |\n| 2026-03-19 | Bo | 7 |\n| 2026-03-19 | Cy | 8 |",
    ] {
        check(file, &TWO_GAMES);
    }
}

#[test]
fn games_of_one_night_are_told_apart() {
    for file in [
        "Date,Round,Table,Player,Points\n2026-03-05,1,A,Ada,12\n,,,Bo,9\n,2,A,Ada,4\n,,,Bo,7\n,,,Cy,8",
        "Date,Player,Points\n2026-03-05,Ada,12\n2026-03-05,Bo,9\n\n2026-03-05,Ada,4\n2026-03-05,Bo,7\n2026-03-05,Cy,8",
        "Date,Player,Points\n2026-03-05,Ada,12\n,Bo,9\n2026-03-05,Ada,4\n,Bo,7\n,Cy,8",
        "Date,Player,Points,Rank\n2026-03-05,Ada,12,1\n2026-03-05,Bo,9,2\n2026-03-05,Cy,8,1\n2026-03-05,Bo,7,2\n2026-03-05,Ada,4,3",
        "When,Player,Points\n2026-03-06 00:30,Ada,4\n2026-03-06 00:30,Bo,7\n2026-03-06 00:30,Cy,8\n2026-03-05 7:30 PM,Ada,12\n2026-03-05 7:30 PM,Bo,9",
        "Date,Ada,Bo,Cy\n2026-03-05,12,9,\n,4,7,8",
    ] {
        check(file, &ONE_NIGHT);
    }
}

#[test]
fn a_column_for_each_player() {
    for file in [
        "Date,Ada,Bo,Cy,Total,Winner\n2026-03-05,12,9,-,21,Ada\n2026-03-12,cancelled\n2026-03-19,4,7,8,19,cy\nTotal,16,16,8,40\nAverage,8,8,8",
        ",Ada,Bo,Cy\n2026-03-05,12*,9,n/a\n2026-03-19,4,7,8 (W)\n,16,16,8",
        "Week,Date,Players,Ada,Bo,Cy,Duration (min)\n1,2026-03-05,2,12,9,x,45\n2,2026-03-19,3,4,7,8,50",
        "Date,Ada,,Bo,,Cy,\n,Points,Place,Points,Place,Points,Place\n2026-03-05,12,1,9,2,,\n2026-03-19,4,3,7,2,8,1",
        ",Ada,,Bo,,Cy,\nDate,Points,Seals,Points,Seals,Points,Seals\n2026-03-05,12,1,9,2,,\n2026-03-19,4,0,7,2,8,1",
        "Date,Scores,,\n,Ada,Bo,Cy\n2026-03-05,12,9,absent\n2026-03-19,4,7,8",
        "Date,Ada pts,Bo (points),Cy's score\n2026-03-05,12,9,\n2026-03-19,4,7,8",
        "Spring 2026\nDate,Ada,Bo,Cy\nThu 5 Mar,12,9,\nThu 19 Mar,4,7,8",
        "Player,5 Mar 2026,19 Mar 2026,Total\nAda,12,4,16\nBo,9,7,16\nCy,-,8,8\nTotal,21,19,40",
        ",Game 1,Game 2\nDate,2026-03-05,2026-03-19\nAda,12,4\nBo,9,7\nCy,,8",
    ] {
        check(file, &TWO_GAMES);
    }
    check(
        "Date,Max,Jan,Mary Day\n2026-03-05,12,9,3\n2026-03-19,8,4,5",
        &[
            "2026-03-05 Jan=9/2 Mary Day=3/3 Max=12/1",
            "2026-03-19 Jan=4/3 Mary Day=5/2 Max=8/1",
        ],
    );
}

#[test]
fn names_and_scores_in_pairs() {
    for file in [
        "Date,Player,Score,Player,Score,Player,Score\n2026-03-05,Ada,12,Bo,9\n2026-03-19,Ada,4,Bo,7,Cy,8",
        "Date,P1,P2,P3,S1,S2,S3,Winner\n2026-03-05,Ada,Bo,-,12,9,-,Ada\n2026-03-19,Ada,Bo,Cy,4,7,8,Cy",
        "date,player1_name,player1_score,player2_name,player2_score,player3_name,player3_score\n2026-03-05,Ada,12,Bo,9,,0\n2026-03-19,Ada,4,Bo,7,Cy,8",
        "Date,Winner,Points,2nd,Points,3rd place,Points\n2026-03-05,Ada,12,Bo,9\n2026-03-19,Cy,8,Bo,7,Ada,4",
        "Date,Player A,Player B,Player C\n2026-03-05,Ada 12,Bo: 9\n2026-03-19,Ada (4),Bo - 7,Cy 8",
        "Date,Seat One,,Seat Two,,Seat Three,\n2026-03-05,Ada,12,Bo,9,n/a,0\n2026-03-19,Ada,4,Bo,7,Cy,8",
        "Date,1st player,1st score,2nd player,2nd score,3rd player,3rd score,Total score\n2026-03-05,Ada,12,Bo,9,,,21\n2026-03-19,Ada,4,Bo,7,Cy,8,19",
        "2026-03-05,Ada,12,Bo,9\n2026-03-19,Ada,4,Bo,7,Cy,8",
        "Date,Player 1,,Player 2,,Player 3,\n,Name,Score,Name,Score,Name,Score\n2026-03-05,Ada,12,Bo,9\n2026-03-19,Ada,4,Bo,7,Cy,8",
    ] {
        check(file, &TWO_GAMES);
    }
}

#[test]
fn places_without_points() {
    let game = ["2026-03-05 Ada=/2 Bo=/1 Cy=/2 Di=/4"];
    check(
        "Date,Name,Pos\n2026-03-05,Ada,T2\n2026-03-05,Bo,1.\n2026-03-05,Cy,=2\n2026-03-05,Di,3rd",
        &game,
    );
    check("Date,Ada,Bo,Cy,Di\n2026-03-05,2nd,1st,2nd,4th", &game);
    check(
        "Date,1st,2nd,3rd\n2026-03-05,Bo,Ada,Cy",
        &["2026-03-05 Ada=/2 Bo=/1 Cy=/3"],
    );
    check(
        "Date,Player 1,Player 2,Player 3,Winner\n2026-03-05,Ada,Bo,Cy,Bo",
        &["2026-03-05 Ada=/2 Bo=/1 Cy=/2"],
    );
    let season = read("Date,Ada,Bo,Cy\n2026-03-05,1,2,3\n2026-03-12,2,1,3\n2026-03-19,3,1,1");
    assert_eq!(described(&season)[2], "2026-03-19 Ada=/3 Bo=/1 Cy=/1");
}

#[test]
fn ties_are_broken_by_signs_and_by_the_winners_mark() {
    check(
        "Date,Player,Points,Seals,Eclipses\n2026-03-05,Ada,9,3,\n2026-03-05,Bo,9,0,1\n2026-03-05,Cy,9,1,",
        &["2026-03-05 Ada=9/2 Bo=9/1 Cy=9/3"],
    );
    check(
        "Date,Player,Points,Won?\n2026-03-05,Ada,9,\n2026-03-05,Bo,9,✓\n2026-03-05,Cy,9,no",
        &["2026-03-05 Ada=9/2 Bo=9/1 Cy=9/2"],
    );
}

#[test]
fn a_stated_place_outranks_the_points_and_is_reported() {
    let reading = read("Date,Player,Points,Place\n2026-03-05,Ada,12,2\n2026-03-05,Bo,9,1");
    assert_eq!(described(&reading), ["2026-03-05 Ada=12/2 Bo=9/1"]);
    assert!(reading.findings.warnings[0].starts_with("line 2: the places and the points disagree"));
    let tiebreak = read("Date,Player,Points,Place\n2026-03-05,Ada,9,2\n2026-03-05,Bo,9,1");
    assert_eq!(tiebreak.findings.warnings, [""; 0]);
}

#[test]
fn a_column_can_be_given_another_role() {
    let file = b"Date,Ada,Bo,Beers\n2026-03-05,12,9,4";
    let options = Options {
        columns: vec![("beers".into(), ColumnRole::Ignore)],
        ..Options::default()
    };
    assert_eq!(described(&read_with(file, &options)), TWO_GAMES[..1]);
}

#[test]
fn any_text_can_head_a_players_column() {
    check(
        "Date,=1+1,<b>Al</b>,\"O'Neil; --\",../x\n2026-03-12,5,4,3,9",
        &["2026-03-12 ../x=9/1 <b>Al</b>=4/3 =1+1=5/2 O'Neil; --=3/4"],
    );
}

#[test]
fn a_player_may_be_named_like_a_heading() {
    for name in [
        "Guest",
        "Guest 1",
        "Dan (guest)",
        "Cy Best",
        "Dia",
        "Cy Low",
        "Sam Host",
        "Victor",
        "Victor Hugo",
    ] {
        let game = format!("2026-03-05 Ada=12/2 Bo=9/3 {name}=20/1");
        check(format!("Date,Ada,Bo,{name}\n2026-03-05,12,9,20"), &[&game]);
        check(format!("Date,{name},Ada,Bo\n2026-03-05,20,12,9"), &[&game]);
    }
    check(
        "Date,Ada,Bo,=1+1\n2026-03-05,1,12,9",
        &["2026-03-05 =1+1=9/2 Ada=1/3 Bo=12/1"],
    );
}

#[test]
fn rows_under_the_games_are_left_out_with_a_note() {
    let dated = "Date,Ada,Bo,Cy\n2026-03-05,12,9,\n2026-03-19,4,7,8";
    let numbered = "Game,Date,Ada,Bo,Cy\n1,2026-03-05,12,9,\n2,2026-03-19,4,7,8";
    for (games, footer, rows) in [
        (dated, ",,,\n,7,8,11\n,5,5,5", 2),
        (dated, ",16,16,8\n,2,2,1", 2),
        (dated, "Total,16,16,8\n,8.5,8,8", 2),
        (dated, "Owes,5,0,5", 1),
        (numbered, "Best,,12,9,8\nHandicap,,1,2,0\nPaid,,10,10,5", 3),
        (numbered, "Owes,,5,0,5", 1),
    ] {
        let reading = read(format!("{games}\n{footer}"));
        assert_eq!(described(&reading), TWO_GAMES, "{footer}");
        assert_eq!(reading.findings.notes.len(), rows, "{footer}");
    }
    for file in [
        "Game,Date,Ada,Bo,Cy\n1,2026-03-05,12,9,\n\n2,,4,7,8",
        "Date,Table,Ada,Bo,Cy\n2026-03-05,North,12,9,\n,South,4,7,8",
        "Date,Ada,Bo,Cy\n\n2026-03-05,12,9,\n\n,4,7,8",
    ] {
        check(file, &ONE_NIGHT);
    }
    let with_final = read("Game,Date,Ada,Bo\n1,2026-03-05,12,9\nFinal,,4,7");
    assert_eq!(described(&with_final).len(), 2);
}

#[test]
fn words_beside_their_score_are_names() {
    for file in [
        "Date,Home,Home score,Away,Away score\n2026-03-05,Ada,12,Bo,9",
        "Date,Home,Away,Away score,Home score\n2026-03-05,Ada,Bo,9,12",
        "Date,Home,Home score,Guest,Guest score\n2026-03-05,Ada,12,Bo,9",
        "Date,Home,Score,Away,Score\n2026-03-05,Ada,12,Bo,9",
        "Date,Team A,Team B,Score A,Score B\n2026-03-05,Ada,Bo,12,9",
    ] {
        check(file, &TWO_GAMES[..1]);
    }
    let options = Options {
        kind: Some("starlight".into()),
        ..Options::default()
    };
    let file = b"Date,Team A,Score A,Team B,Score B\n2026-03-05,Ada & Bo,12,Cy & Di,9";
    assert_eq!(
        described(&read_with(file, &options)),
        ["2026-03-05 Ada=12/1 Bo=12/1 Cy=9/2 Di=9/2"]
    );
}

#[test]
fn each_title_gives_its_year_to_the_dates_below() {
    for headings in ["Date,Ada,Bo\n", ""] {
        check(
            format!("Spring 2025\nDate,Ada,Bo\n5 Mar,12,9\n\nSpring 2026\n{headings}5 Mar,4,7"),
            &["2025-03-05 Ada=12/1 Bo=9/2", "2026-03-05 Ada=4/2 Bo=7/1"],
        );
    }
}

#[test]
fn a_season_written_once_is_carried_down() {
    let seasons = |file: &str| -> Vec<String> {
        let games = read(file).games.into_iter();
        games.map(|game| game.season.unwrap_or_default()).collect()
    };
    assert_eq!(
        seasons(
            "Season,Date,Ada,Bo\nSpring,2026-03-05,3,9\n,2026-03-12,4,8\nSummer,2026-06-04,4,8\n,2026-06-11,4,8"
        ),
        ["Spring", "Spring", "Summer", "Summer"]
    );
    assert_eq!(
        seasons(
            "Season,Date,Player,Points\nSpring,2026-03-05,Ada,9\n,2026-03-05,Bo,8\n,2026-03-19,Ada,8\n,2026-03-19,Bo,18"
        ),
        ["Spring", "Spring"]
    );
    assert_eq!(
        seasons(
            "Season,Date,Ada,Bo\nSpring,2026-03-05,3,9\nSpring,2026-03-12,4,8\n,2026-03-19,4,8"
        ),
        ["Spring", "Spring", ""]
    );
}

#[test]
fn a_column_can_mark_guests() {
    for (no, yes) in [("no", "yes"), ("", "x"), ("0", "1"), ("member", "guest")] {
        let reading = read(format!(
            "Date,Player,Points,Guest?\n2026-03-05,Ada,12,{no}\n2026-03-05,Bo,9,{yes}"
        ));
        let guests: Vec<bool> = reading.games[0].entrants.iter().map(|e| e.guest).collect();
        assert_eq!(guests, [false, true], "{yes}");
    }
}

#[test]
fn a_game_with_no_title_among_titled_ones_is_pointed_out() {
    let reading = read("Date,Game,Ada,Bo\n2026-03-05,Starlight,14,9\n2026-03-12,,11,7");
    assert_eq!(reading.games[1].kind.title, "Astral Assembly");
    assert!(
        reading.findings.warnings[0].starts_with("line 3: this game, and any other with no title")
    );
    let once = read("Date,Game,Player,Points\n2026-03-05,Starlight,Ada,14\n,,Bo,9");
    assert_eq!(once.findings.warnings, [""; 0]);
}
