//! The club's site, and the standings in a workbook.

use std::io::Cursor;

use astral_export::{ExportFormat, export};
use astral_ledger::Ledger;
use calamine::{Reader, Xlsx};

use crate::support::*;

const DISPUTED: &str = "game astral-assembly\ndate 2026-03-05\nplayer Ada\nplayer Bo\nstand Round-2\ntracking signs\n\
    Ada call agreed false\nAda has 7 1 0 1\nBo has 3\nfinish\n";

const PAGE: &str = "<article class=\"page\"";

fn site(ledger: &Ledger) -> String {
    String::from_utf8(export(ledger, None, ExportFormat::Html).unwrap()).unwrap()
}

/// Each value of an attribute.
fn values<'a>(markup: &'a str, attribute: &str) -> Vec<&'a str> {
    let start = format!(" {attribute}=\"");
    let rests = markup
        .match_indices(&start)
        .map(|(at, _)| &markup[at + start.len()..]);
    rests.map(|rest| rest.split('"').next().unwrap()).collect()
}

/// The words on the page with this title.
fn page(site: &str, title: &str) -> String {
    let label = format!("aria-label=\"{title}\"");
    let page = site.split(PAGE).skip(1).find(|page| page.contains(&label));
    let texts = page
        .and_then(|page| page.split("</article>").next())
        .expect(title)
        .split('<')
        .filter_map(|tag| tag.split_once('>'));
    let words: Vec<_> = texts
        .flat_map(|(_, text)| text.split_whitespace())
        .collect();
    words.join(" ")
}

#[test]
fn every_player_and_game_has_a_page_that_can_be_reached() {
    let site = site(&ledger_of(
        "Date,Game,Player,Points\n2026-03-05,1,Ada,9\n,,Bo,4\n2026-03-12,1,Ada,2\n,,Cy,5",
    ));
    let front = site.rsplit("</article>").next().unwrap();
    let addresses = values(&site, "id").into_iter().map(|id| format!("#{id}"));
    let (mut pages, mut reached) = (Vec::from_iter(addresses), values(front, "href"));
    pages.sort_unstable();
    reached.sort_unstable();
    reached.dedup();
    assert_eq!(pages.len(), 3 + 2);
    assert_eq!(pages, reached);
    let leads_somewhere = |link: &&str| *link == "#" || reached.contains(link);
    assert!(values(&site, "href").iter().all(leads_somewhere));
    let ada = page(&site, "Ada");
    assert!(ada.contains("Games 2 Wins 1"), "{ada}");
    assert!(
        ada.contains("12 Mar 2026 Astral Assembly · Game 1 2 of 2 2"),
        "{ada}"
    );
    assert!(page(&site, "Cy wins").contains("1 Cy 5 2 Ada 2 Only the result"));
}

#[test]
fn a_games_page_lists_its_calls_and_a_veiled_game_has_no_page() {
    let ledger = ledger_of(DISPUTED);
    let veiled = astral_game::read_sheet(VEILED).unwrap();
    veiled
        .store(&ledger, "2026-03-12".parse().unwrap(), None)
        .unwrap();
    let site = site(&ledger);
    let game = page(&site, "Ada wins");
    assert!(
        game.contains("False Sign") && game.contains("The Stand: Round-2"),
        "{game}"
    );
    let games = values(&site, "id")
        .into_iter()
        .filter(|id| id.starts_with("game-"));
    assert_eq!(games.count(), 1);
}

#[test]
fn a_team_game_names_its_teams_and_its_winners() {
    let site = site(&ledger_of(
        "Date,Kind,Player,Team,Points\n2026-03-05,Starlight,Ada,x1,12\n,,Bo,x2,20\n,,Cy,x1,12\n,,Di,x2,20",
    ));
    let game = page(&site, "Bo &amp; Di win");
    assert!(
        game.contains("1 Bo &amp; Di 20 2 Ada &amp; Cy 12"),
        "{game}"
    );
}

#[test]
fn exported_standings_have_the_leagues_columns() {
    let ledger = ledger_of(FINISHED);
    let book = export(&ledger, None, ExportFormat::Xlsx).unwrap();
    let sheet = Xlsx::new(Cursor::new(book))
        .unwrap()
        .worksheet_range("Standings")
        .unwrap();
    let cells = |row: &[calamine::Data]| {
        row[2..10]
            .iter()
            .map(|it| it.to_string())
            .collect::<Vec<_>>()
            .join(",")
    };
    let rows: Vec<_> = sheet.rows().map(cells).collect();
    assert_eq!(
        rows[0],
        "Player,Games,Wins,League points,Nights,Eclipses,Seals,Rating"
    );
    assert_eq!(rows[1], "Ada,1,1,10,1,1,0,27.6");
    let figures = "<td>1</td><td>1</td><td>1</td><td>1</td><td>0</td><td>27.6</td>";
    assert!(site(&ledger).contains(figures));
}

#[test]
fn only_the_newest_season_has_reviews_and_a_games_address_lasts() {
    let ledger = Ledger::in_memory().unwrap();
    let play = |season: &str, night: &str, winner: &str| {
        let sheet = DISPUTED.replace("Ada", winner);
        let season = astral_club::find_or_make_season(&ledger, season, "astral-assembly").unwrap();
        let sheet = astral_game::read_sheet(&sheet).unwrap();
        let stored = sheet.store(&ledger, night.parse().unwrap(), Some(season.id));
        format!("game-{}", stored.unwrap().id())
    };
    let address = play("Spring", "2026-03-05", "Ada");
    assert!(page(&site(&ledger), "Ada wins").contains("beat Bo 7–3"));
    play("Winter", "2025-12-04", "Di");
    play("Summer", "2026-07-02", "Cy");
    let site = site(&ledger);
    assert!(values(&site, "id").contains(&address.as_str()));
    assert!(!page(&site, "Ada wins").contains("beat Bo"));
    let newest = page(&site, "Cy wins");
    for part in ["beat Bo 7–3", "Recounted +7", "Enters at rank 1."] {
        assert!(newest.contains(part), "{newest}");
    }
    assert!(page(&site, "Cy").contains("False Signs a game 1.00 0.50"));
}
