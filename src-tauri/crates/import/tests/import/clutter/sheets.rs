//! A random season, laid out as a club might keep it.

use chrono::{Days, NaiveDate};
use itertools::Itertools;

use super::Dice;

pub const NAMES: [&str; 8] = [
    "Ada", "Bo", "Jürgen", "Mary Ann", "Zoë", "Max", "O'Neil", "李",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    RowPerPlayer,
    RoundsAndTotal,
    ColumnPerPlayer,
    ColumnPerGame,
    Pairs,
    NamesThenScores,
    TwoLists,
    NamesWithPoints,
}

#[derive(Clone)]
pub struct Game {
    pub night: NaiveDate,
    pub players: Vec<(&'static str, usize)>,
}

pub type Row = Vec<String>;

pub struct Sheet {
    pub layout: Layout,
    /// Its headings are among those that the import knows.
    pub has_our_words: bool,
    /// The games that were really played.
    season: Vec<Game>,
    dates: &'static str,
    absent: &'static str,
    pub above: Vec<Row>,
    pub headings: Row,
    /// Each written game with its rows.
    pub games: Vec<(Game, Vec<Row>)>,
    pub below: Vec<Row>,
    pub has_margin: bool,
    pub has_gaps: bool,
}

pub fn cells(row: &str) -> Row {
    row.split('|').map(str::to_owned).collect()
}

fn season(dice: &mut Dice) -> Vec<Game> {
    let mut night = NaiveDate::from_ymd_opt(2026, 3, 19).unwrap();
    let game = |_| {
        night = night + Days::new(7 * dice.below(2) as u64);
        let mut club = NAMES.to_vec();
        let seats = 0..2 + dice.below(3);
        let players = seats.map(|_| (club.remove(dice.below(club.len())), dice.below(30)));
        Game {
            night,
            players: players.collect(),
        }
    };
    let mut games: Vec<Game> = (0..11).map(game).collect();
    games.truncate(2 + dice.below(10));
    games
}

impl Sheet {
    pub fn new(dice: &mut Dice) -> Self {
        use Layout::*;
        let layouts = [
            RowPerPlayer,
            RoundsAndTotal,
            ColumnPerPlayer,
            ColumnPerGame,
            Pairs,
            NamesThenScores,
            TwoLists,
            NamesWithPoints,
        ];
        let layout = dice.pick(&layouts);
        let words = [
            ["Date", "Game", "Player", "Score"],
            ["DATE", "GAME", "NAME", "POINTS"],
            ["Datum", "Spiel", "Spieler", "Punkte"],
            ["Played on", "Match", "Name", "Pts"],
            ["Päivä", "Peli", "Kuka", "Tulos"],
        ];
        let [date, game, player, points] = dice.pick(&words);
        let seats = |word: &str| (1..=4).map(|seat| format!("|{word} {seat}")).join("");
        let headings = match layout {
            RowPerPlayer => format!("{date}|{game}|{player}|{points}"),
            RoundsAndTotal => format!("{game}|{date}|{player}|R1|R2|Total"),
            ColumnPerPlayer => format!("{date}|{}", NAMES.join("|")),
            ColumnPerGame => format!("{player}|{}", NAMES.join("|")),
            Pairs => format!("{date}{}", format!("|{player}|{points}").repeat(4)),
            NamesThenScores => format!("{date}{}{}", seats(player), seats(points)),
            TwoLists => format!("{date}|{player}|{points}"),
            NamesWithPoints => format!("{date}|{player}"),
        };
        let mut sheet = Self {
            layout,
            has_our_words: date != "Päivä" && layout != RoundsAndTotal,
            season: season(dice),
            dates: dice.pick(&[
                "%F",
                "%d.%m.%Y",
                "%-m/%-d/%y",
                "%d/%m/%Y",
                "%-d %b %Y",
                "%a %-d %B %Y",
            ]),
            absent: dice.pick(&["", "", "-", "x"]),
            above: Vec::new(),
            headings: cells(&headings),
            games: Vec::new(),
            below: Vec::new(),
            has_margin: false,
            has_gaps: false,
        };
        let games = (1..).zip(&sheet.season);
        sheet.games = games
            .map(|(number, it)| (it.clone(), sheet.written(it, number)))
            .collect();
        sheet
    }

    /// One game's rows, each as wide as the headings.
    pub fn written(&self, game: &Game, number: usize) -> Vec<Row> {
        let (night, players) = (game.night.format(self.dates), game.players.iter());
        let (mut names, mut scores) = (
            players.clone().map(|it| it.0),
            players.clone().map(|it| it.1),
        );
        let own = |name| {
            players
                .clone()
                .find(|it| it.0 == name)
                .map_or(self.absent.into(), |it| it.1.to_string())
        };
        let each = |cell: &dyn Fn(&str, usize) -> String| {
            players.clone().map(|it| cell(it.0, it.1)).collect_vec()
        };
        let rows = match self.layout {
            Layout::RowPerPlayer => {
                each(&|name, points| format!("{night}|{number}|{name}|{points}"))
            }
            Layout::RoundsAndTotal => each(&|name, all| {
                format!(
                    "{number}|{night}|{name}|{}|{}|{all}",
                    all / 3,
                    all - all / 3
                )
            }),
            Layout::ColumnPerPlayer | Layout::ColumnPerGame => {
                vec![format!("{night}|{}", NAMES.map(own).join("|"))]
            }
            Layout::Pairs => vec![format!(
                "{night}|{}",
                each(&|name, points| format!("{name}|{points}")).join("|")
            )],
            Layout::NamesThenScores => {
                let gap = "|".repeat(5 - game.players.len());
                vec![format!(
                    "{night}|{}{gap}{}",
                    names.join("|"),
                    scores.join("|")
                )]
            }
            Layout::TwoLists => vec![format!("{night}|{}|{}", names.join(", "), scores.join("-"))],
            Layout::NamesWithPoints => vec![format!(
                "{night}|{}",
                each(&|name, points| format!("{name} {points}")).join(", ")
            )],
        };
        rows.iter().map(|row| self.padded(cells(row))).collect()
    }

    fn padded(&self, mut row: Row) -> Row {
        row.resize(row.len().max(self.headings.len()), String::new());
        row
    }

    pub fn rows(&self) -> Vec<Row> {
        let gap = Vec::from_iter(self.has_gaps.then(|| cells("|")));
        let games = self.games.iter().flat_map(|it| it.1.iter().chain(&gap));
        let mut table = [&self.headings]
            .into_iter()
            .chain(games)
            .chain(&self.below)
            .cloned()
            .collect_vec();
        if self.layout == Layout::ColumnPerGame {
            let width = table.iter().map(Vec::len).max().unwrap();
            let column = |at: usize| {
                table
                    .iter()
                    .map(|row| row.get(at).cloned().unwrap_or_default())
                    .collect()
            };
            table = (0..width).map(column).collect();
        }
        let margin = Vec::from_iter(self.has_margin.then(String::new));
        self.above
            .iter()
            .chain(&table)
            .map(|row| [&margin[..], row].concat())
            .collect()
    }

    pub fn expected(&self) -> Vec<String> {
        let game = |Game { night, players }: &Game| {
            let place = |own: usize| 1 + players.iter().filter(|other| other.1 > own).count();
            let results = players
                .iter()
                .map(|(name, points)| format!("{name}={points}/{}", place(*points)));
            format!("{night} {}", results.sorted().join(" "))
        };
        self.season.iter().map(game).collect()
    }
}
