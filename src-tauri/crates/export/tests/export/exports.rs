//! Out of a ledger, and back in.

use astral_export::{ExportFormat, export, safe_file_name};
use astral_game::read_sheet;
use astral_ledger::*;
use proptest::prelude::*;

use crate::support::*;

const NAMES: [&str; 18] = [
    "=1+1",
    "<b>Al</b>",
    "O'Neil; --",
    "../x",
    "'=x",
    "@home",
    "-",
    "x",
    "Total",
    "007",
    "12",
    "\"",
    "Zoe",
    "Zoë",
    "Player",
    "5 March",
    "a,\"b\"",
    "李",
];

/// For each game its day, whether it has points, and each player's name and points.
type Games = Vec<(u64, bool, Vec<(&'static str, i32)>)>;

fn ledger_with(games: &Games) -> Ledger {
    let ledger = Ledger::in_memory().unwrap();
    let season = astral_club::find_or_make_season(&ledger, "=Spring", "astral-assembly").unwrap();
    for (day, has_points, players) in games {
        let (mut seats, mut sides) = (Vec::new(), Vec::new());
        for (side, (name, points)) in players.iter().enumerate() {
            let known = ledger
                .players()
                .unwrap()
                .into_iter()
                .find(|player| player.name == *name);
            let player = known.unwrap_or_else(|| Player::named(name));
            ledger.save_player(&player, "Added").unwrap();
            seats.push(GameSeat {
                player: player.id,
                side,
            });
            let place = 1 + players.iter().filter(|(_, other)| other > points).count() as u32;
            sides.push(SideResult {
                place,
                points: has_points.then_some(*points),
                ..SideResult::default()
            });
        }
        let night = "2026-03-01".parse::<chrono::NaiveDate>().unwrap() + chrono::Days::new(*day);
        let filing = ledger
            .next_filing(night, (*day > 0).then(|| season.id.clone()))
            .unwrap();
        let outcome = Some(Outcome {
            sides,
            ..Outcome::default()
        });
        let game = GameRecord {
            outcome,
            ..GameRecord::new("astral-assembly", Source::Paper, filing, seats)
        };
        ledger.add_game(&GameId::fresh(), game).unwrap();
    }
    ledger
}

fn games() -> impl Strategy<Value = Games> {
    let names = prop::sample::subsequence(NAMES.to_vec(), 2..=8).prop_shuffle();
    let players = (names, prop::array::uniform8(0..6))
        .prop_map(|(names, points)| names.into_iter().zip(points).collect());
    prop::collection::vec((0..4u64, any::<bool>(), players), 1..6)
}

fn text(ledger: &Ledger, format: ExportFormat) -> String {
    String::from_utf8(export(ledger, None, format).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: prop::test_runner::RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn export_and_then_import_keeps_the_games_and_places(games in games()) {
        let ledger = ledger_with(&games);
        let filed = |ledger: &Ledger| -> Vec<_> {
            let summaries = ledger.games(&GameFilter::default()).unwrap().into_iter();
            summaries.map(|summary| (summary.id, summary.sides, summary.filing.season.is_some())).collect()
        };
        for format in [ExportFormat::Csv, ExportFormat::Xlsx] {
            let file = export(&ledger, None, format).unwrap();
            let other = ledger_of(&file);
            prop_assert_eq!(counted_games(&other), counted_games(&ledger));
            prop_assert_eq!(filed(&other), filed(&ledger));
            let again = import(&ledger, &file);
            prop_assert_eq!((again.added, again.known), (0, games.len()));
        }
    }
}

#[test]
fn names_stay_text() {
    let players = || NAMES[..4].iter().copied().zip(0..).collect::<Vec<_>>();
    let ledger = ledger_with(&vec![(1, true, players()), (2, true, players())]);
    let csv = text(&ledger, ExportFormat::Csv);
    assert!(
        csv.starts_with('\u{feff}') && csv.contains("\"'=1+1\"") && csv.contains("\"'=Spring\""),
        "{csv}"
    );
    let page = text(&ledger, ExportFormat::Html);
    assert!(page.contains("&lt;b&gt;Al&lt;/b&gt;") && !page.contains("<b>"));
    assert_eq!(page.matches("<svg").count(), 2);
    assert!(!page.contains("src=") && !page.contains("url("));
    assert_eq!(
        page.matches("href=").count(),
        page.matches("href=\"#").count()
    );
    let json: serde_json::Value = serde_json::from_str(&text(&ledger, ExportFormat::Json)).unwrap();
    assert_eq!(json["games"][0]["seats"][2]["name"], "O'Neil; --");
}

#[test]
fn teams_and_guests_come_back() {
    let ledger = ledger_of(
        "Date,Kind,Player,Team,Points\n2026-03-05,Starlight,Ada,x1,20\n,,Bo,x2,20\n,,Cy,x1,20\n,,Di,x2,20",
    );
    let ada = ledger.players().unwrap().remove(0);
    ledger
        .save_player(&Player { guest: true, ..ada }, "A guest")
        .unwrap();
    let other = ledger_of(text(&ledger, ExportFormat::Csv));
    let game = other.games(&GameFilter::default()).unwrap().remove(0);
    assert_eq!(
        game.seats.iter().map(|seat| seat.side).collect::<Vec<_>>(),
        [0, 1, 0, 1]
    );
    assert_eq!(
        other
            .players()
            .unwrap()
            .iter()
            .map(|player| player.guest)
            .collect::<Vec<_>>(),
        [true, false, false, false]
    );
}

#[test]
fn a_veiled_game_gives_nothing_away() {
    let ledger = ledger_of(FINISHED);
    read_sheet(VEILED)
        .unwrap()
        .store(&ledger, "2026-03-12".parse().unwrap(), None)
        .unwrap();
    for format in [ExportFormat::Csv, ExportFormat::Html] {
        let file = text(&ledger, format);
        assert!(!file.contains("2026-03-12") && !file.contains("12 March"));
    }
    let json = text(&ledger, ExportFormat::Json);
    assert!(json.contains("has 7") && !json.contains("has 87"), "{json}");
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["games"][1]["veiled"],
        true
    );
}

#[test]
fn file_names_are_made_safe() {
    for (name, safe) in [
        ("../x.csv", "x.csv"),
        ("<b>Al</b>.html", "b_Al__b_.html"),
        ("2025/26: Spring?.csv", "2025_26_ Spring_.csv"),
        ("CON.json", "astral CON.json"),
        ("...csv", "astral.csv"),
        ("Zoë.astral", "Zoë.astral"),
    ] {
        assert_eq!(safe_file_name(name), safe);
    }
}
