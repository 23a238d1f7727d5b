//! What clubs keep in and around their results, and the slips that they make.

use chrono::Datelike;

use super::Dice;
use super::sheets::{Game, Layout, Row, Sheet, cells};

type Addition = fn(&mut Sheet, &mut Dice);

/// These leave a file within the rule.
const HARMLESS: [Addition; 4] = [title, notes, total_row, spacing];

/// Those that write games come first, before any column has moved.
const DOUBTFUL: [Addition; 10] = [
    slipped_year,
    repeated_game,
    abandoned_game,
    slipped_cell,
    figures,
    words,
    footer,
    remark,
    beside,
    settings,
];

/// Tells whether it added anything doubtful.
pub fn clutter(sheet: &mut Sheet, dice: &mut Dice) -> bool {
    let (odds, mut is_doubtful) = (dice.pick(&[1000, 10, 4]), false);
    for add in DOUBTFUL {
        if dice.one_in(odds) {
            add(sheet, dice);
            is_doubtful = true;
        }
    }
    for add in HARMLESS {
        if dice.one_in(3) {
            add(sheet, dice);
        }
    }
    is_doubtful
}

fn add_column(sheet: &mut Sheet, at: usize, heading: &str, mut cell: impl FnMut(&Game) -> String) {
    sheet.headings.insert(at, heading.to_owned());
    for (game, rows) in &mut sheet.games {
        let text = cell(game);
        rows.iter_mut().for_each(|row| row.insert(at, text.clone()));
    }
    let wide = sheet.below.iter_mut().filter(|row| row.len() > at);
    wide.for_each(|row| row.insert(at, String::new()));
}

fn title(sheet: &mut Sheet, dice: &mut Dice) {
    let titles = [
        "Thursday league",
        "Spring 2026",
        "Results|Kept by Bo",
        "Exported 2 July 2026",
    ];
    sheet.above.insert(0, cells(dice.pick(&titles)));
    sheet.above.extend(dice.one_in(2).then(|| cells("|")));
}

fn notes(sheet: &mut Sheet, dice: &mut Dice) {
    let (heading, end) = (
        dice.pick(&["Notes", "Venue", "Comments"]),
        sheet.headings.len(),
    );
    add_column(sheet, end, heading, |_| {
        dice.pick(&["", "a close one", "Pub"]).into()
    });
}

/// The sum of each column of figures, under `label`.
fn sums(sheet: &Sheet, label: &str) -> Row {
    let rows = sheet.games.iter().flat_map(|it| &it.1);
    let sum = |at: usize| {
        rows.clone()
            .filter_map(|row| row[at].parse::<usize>().ok())
            .reduce(|a, b| a + b)
    };
    let sums =
        (1..sheet.headings.len()).map(|at| sum(at).map(|it| it.to_string()).unwrap_or_default());
    [label.to_owned()].into_iter().chain(sums).collect()
}

fn total_row(sheet: &mut Sheet, dice: &mut Dice) {
    let row = sums(sheet, dice.pick(&["Total", "TOTALS", "Summe"]));
    sheet.below.insert(0, row);
}

fn spacing(sheet: &mut Sheet, dice: &mut Dice) {
    sheet.has_margin = dice.one_in(2);
    sheet.has_gaps = sheet.layout != Layout::ColumnPerGame && dice.one_in(2);
}

fn slipped_year(sheet: &mut Sheet, dice: &mut Dice) {
    let at = dice.below(sheet.games.len());
    let mut game = sheet.games[at].0.clone();
    game.night = game
        .night
        .with_year(dice.pick(&[2062, 2016, 2006]))
        .unwrap();
    sheet.games[at].1 = sheet.written(&game, at + 1);
}

fn repeated_game(sheet: &mut Sheet, dice: &mut Dice) {
    let at = dice.below(sheet.games.len());
    sheet.games.insert(at, sheet.games[at].clone());
}

fn abandoned_game(sheet: &mut Sheet, dice: &mut Dice) {
    let mut game = sheet.games.last().unwrap().0.clone();
    game.players
        .iter_mut()
        .for_each(|it| it.1 = 30 + dice.below(4));
    let rows = sheet.written(&game, 99);
    sheet.games.push((game, rows));
    let (heading, mark) = (
        dice.pick(&["Notes", "Status"]),
        dice.pick(&["abandoned", "Aborted", "void", "abandoned at closing time"]),
    );
    let end = sheet.headings.len();
    add_column(sheet, end, heading, |it| {
        if it.players[0].1 >= 30 { mark } else { "" }.into()
    });
}

fn slipped_cell(sheet: &mut Sheet, dice: &mut Dice) {
    let at = dice.below(sheet.games.len());
    let figure = sheet.games[at].1[0]
        .iter_mut()
        .rfind(|it| it.parse::<u32>().is_ok());
    if let Some(cell) = figure {
        *cell = dice.pick(&["1O", "#REF!", "12?", "7.5", "-3"]).into();
    }
}

fn figures(sheet: &mut Sheet, dice: &mut Dice) {
    let heading = dice.pick(&[
        "Beers", "Σ", "Bank", "Stars", "Temp", "Bonus", "Best", "Duration", "Olut", "",
    ]);
    let (at, kind) = (1 + dice.below(sheet.headings.len()), dice.below(4));
    add_column(sheet, at, heading, |game| {
        let points = game.players.iter().map(|it| it.1);
        let figure = [
            dice.below(30),
            points.clone().sum(),
            points.max().unwrap(),
            game.players.len(),
        ];
        figure[kind].to_string()
    });
}

fn words(sheet: &mut Sheet, dice: &mut Dice) {
    let (heading, at) = (
        dice.pick(&["Driver", "MVP", "Snacks", "Paikka"]),
        1 + dice.below(sheet.headings.len()),
    );
    add_column(sheet, at, heading, |game| {
        dice.pick(&["Crisps", "Ada", game.players[0].0]).into()
    });
}

fn footer(sheet: &mut Sheet, dice: &mut Dice) {
    let mut row = sums(sheet, dice.pick(&["", "Összesen", "Owes", "Best"]));
    if dice.one_in(2) {
        let figures = row[1..].iter_mut().filter(|it| !it.is_empty());
        figures.for_each(|it| *it = dice.below(20).to_string());
        // Figures with no label, right under the last game, are that night's next game to any reader.
        sheet.below.extend(
            (row[0].is_empty() && sheet.layout != Layout::ColumnPerGame).then(|| cells("|")),
        );
    }
    sheet.below.push(row);
}

fn remark(sheet: &mut Sheet, dice: &mut Dice) {
    let remarks = [
        "Kept by Bo: ask him",
        "2026-07-02|cancelled",
        "* after a roll-off",
        "2026-07-09",
    ];
    sheet.below.push(cells(dice.pick(&remarks)));
}

fn beside(sheet: &mut Sheet, dice: &mut Dice) {
    let blocks = [
        ["Games so far", "12", "Best score", "29"],
        ["Player", "Total", "Ada", "57"],
        ["Win", "3", "Draw", "1"],
    ];
    let [label, figure, next, value] = dice.pick(&blocks);
    for (heading, first) in [("", ""), (label, next), (figure, value)] {
        let end = sheet.headings.len();
        add_column(sheet, end, heading, |_| String::new());
        sheet.games[0].1[0][end] = first.into();
    }
}

fn settings(sheet: &mut Sheet, dice: &mut Dice) {
    let settings = [
        "Points for a win|3",
        "Entry|5||Prize|20",
        "Season|2026-03-01|2026-07-01",
    ];
    sheet
        .above
        .extend([cells(dice.pick(&settings)), cells("|")]);
}
