//! The night as a group chat hears of it: a message, and a picture to go with it.

use astral_game::Kind;
use astral_notation::list;

use super::game::side_row;
use super::parts::{ShareCard, ShareCardList};
use super::season::{MOST_TIES, champion_figure, standings_list};
use crate::games::GameRow;
use crate::names::bidi_isolated;
use crate::{NightReport, Person, Scope, StandingRow, StandingsView};

/// More games than this would make a picture too long for a chat to keep sharp.
const MOST_GAMES: usize = 24;

pub(super) fn card(report: &NightReport) -> ShareCard {
    let standings = &report.standings;
    let game = |(number, game): (u32, &GameRow)| {
        let sides = game.sides.iter();
        let title = game.title.clone().unwrap_or(format!("Game {number}"));
        ShareCardList::narrow(
            &title,
            sides.map(|it| side_row(&it.name, it.place, it.points)),
        )
    };
    let mut lists = Vec::from_iter(standings_list("Standings", standings));
    lists.extend((1..).zip(&report.results).take(MOST_GAMES).map(game));
    let mut notes = standings.ties.clone();
    notes.truncate(MOST_TIES);
    if report.results.len() > MOST_GAMES {
        notes.push(format!("The first {MOST_GAMES} games are shown."));
    }
    ShareCard {
        caption: report.date.clone(),
        title: standings.title.clone(),
        subtitle: report.progress.clone(),
        figures: champion_figure(standings),
        lists,
        notes,
        text: text(report),
        ..ShareCard::default()
    }
}

/// It says more than the picture has room for, with each game on one line.
fn text(report: &NightReport) -> String {
    let standings = &report.standings;
    let games = (1..).zip(&report.results).map(|(number, game)| {
        let title = game.title.as_ref().filter(|_| !game.stage.is_league());
        let title = title.cloned().unwrap_or(format!("Game {number}"));
        format!("{title}{}: {}", aside(game, &report.scope), game.summary())
    });
    let stakes = report.stakes.iter().flat_map(|stakes| {
        let rows = stakes.rows.iter();
        let rows = rows.map(|row| format!("{}: {}", bidi_isolated(&row.player.name), row.text));
        [format!("At stake. {}", stakes.given)]
            .into_iter()
            .chain(rows)
    });
    let awards = (report.awards.iter())
        .map(|it| format!("{}: {}, {}", it.title, names(&it.winners), it.figure));
    let champions = Some(&standings.champions).filter(|it| !it.is_empty());
    let paragraphs: [Vec<String>; 6] = [
        vec![
            standings.title.clone(),
            format!("{}: {}", report.date, report.progress),
        ],
        games.collect(),
        table(standings),
        stakes.collect(),
        awards.collect(),
        Vec::from_iter(champions.map(|it| format!("Champion: {}", names(it)))),
    ];
    let paragraphs = paragraphs.iter().filter(|lines| !lines.is_empty());
    let paragraphs: Vec<String> = paragraphs.map(|lines| lines.join("\n")).collect();
    paragraphs.join("\n\n")
}

fn names(people: &[Person]) -> String {
    list(people.iter().map(|it| bidi_isolated(&it.name)))
}

/// Says so if a game is not in the standings below it.
fn aside(game: &GameRow, scope: &Scope) -> String {
    match (&game.season_name, Kind::named(&game.kind)) {
        (None, Ok(kind)) if kind.word != scope.kind => format!(" ({})", kind.title),
        _ if game.season == scope.season => String::new(),
        (Some(season), _) => format!(" ({season})"),
        (None, _) => " (friendly)".to_owned(),
    }
}

fn table(standings: &StandingsView) -> Vec<String> {
    let mut lines = vec!["Standings".to_owned()];
    for (at, row) in standings.rows.iter().enumerate() {
        if standings.qualification_line == Some(at) {
            lines.push("— qualification line —".to_owned());
        }
        let rank = row.rank.map_or("–".to_owned(), |rank| format!("{rank}."));
        let name = bidi_isolated(&row.player.name);
        lines.push(format!("{rank} {name} {}{}", row.shown_points, change(row)));
    }
    if !standings.ties.is_empty() {
        lines.push(standings.tiebreaks_in_words.clone());
        lines.extend(standings.ties.iter().cloned());
    }
    lines
}

/// ` (+6.67, up 2)`
fn change(row: &StandingRow) -> String {
    let moved = row
        .moved
        .filter(|&ranks| ranks != 0)
        .map(|ranks| format!("{} {}", if ranks > 0 { "up" } else { "down" }, ranks.abs()));
    let parts: Vec<String> = row.gained.clone().into_iter().chain(moved).collect();
    match parts[..] {
        [] => String::new(),
        _ => format!(" ({})", parts.join(", ")),
    }
}
