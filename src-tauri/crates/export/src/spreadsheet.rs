//! CSV and xlsx: a row for each player in each game, as the import reads them back.

use astral_game::Kind;
use chrono::{Datelike, NaiveDate};
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::ExportData;
use crate::Result;
use crate::error::refused;
use crate::formula_guard::guard;
use crate::stage::{STAGE_HEADING, StageCell};

/// The heading under which an export writes each game's id.
pub const ID_HEADING: &str = "Astral ID";

const GAME_HEADINGS: [&str; 15] = [
    "Date",
    "Game",
    "Player",
    "Place",
    "Points",
    "Eclipses",
    "Seals",
    "Omens",
    "Row dice",
    "Guest",
    "Team",
    "Season",
    "Kind",
    ID_HEADING,
    STAGE_HEADING,
];
/// The last column, in a file that has a forfeit.
const FORFEIT_HEADING: &str = "Forfeit";
const STANDING_HEADINGS: [&str; 11] = [
    "Standings",
    "Rank",
    "Player",
    "Games",
    "Wins",
    "League points",
    "Nights",
    "Eclipses",
    "Seals",
    "Rating",
    "Qualifies",
];

enum Cell {
    Blank,
    Text(String),
    Number(f64),
    Date(NaiveDate),
}

fn number(value: Option<impl Into<f64>>) -> Cell {
    value.map_or(Cell::Blank, |value| Cell::Number(value.into()))
}

fn text(value: Option<&str>) -> Cell {
    value.map_or(Cell::Blank, |value| Cell::Text(value.to_owned()))
}

fn has_forfeits(data: &ExportData<'_>) -> bool {
    let mut sides = data.counted().flat_map(|summary| &summary.sides);
    sides.any(|side| side.forfeited())
}

fn game_headings(data: &ExportData<'_>) -> Vec<&'static str> {
    let forfeit = has_forfeits(data).then_some(FORFEIT_HEADING);
    GAME_HEADINGS.into_iter().chain(forfeit).collect()
}

fn game_rows(data: &ExportData<'_>) -> Result<Vec<Vec<Cell>>> {
    let (mut rows, has_forfeits) = (Vec::new(), has_forfeits(data));
    for summary in data.counted() {
        let in_teams = summary.seats.len() > summary.sides.len();
        for seat in &summary.seats {
            let Some(result) = summary.sides.get(seat.side) else {
                continue;
            };
            let guest = data
                .players
                .get(&seat.player)
                .is_some_and(|player| player.guest);
            let mut row = vec![
                Cell::Date(summary.filing.night),
                number(Some(summary.filing.order)),
                Cell::Text(data.name(&seat.player)),
                number(Some(result.place)),
                number(result.points),
                number(result.eclipses),
                number(result.seals),
                number(result.omens),
                number(result.row_dice),
                text(guest.then_some("yes")),
                number(in_teams.then_some(seat.side as f64 + 1.0)),
                text(data.season_name(summary.filing.season.as_ref())),
                text(Some(Kind::named(&summary.kind)?.title)),
                text(Some(&summary.id.0)),
                Cell::Text(StageCell::of(&summary.filing).to_string()),
            ];
            row.extend(has_forfeits.then(|| text(result.forfeited().then_some("yes"))));
            rows.push(row);
        }
    }
    Ok(rows)
}

fn standing_rows(data: &ExportData<'_>) -> Result<Vec<Vec<Cell>>> {
    let mut rows = Vec::new();
    for standings in data.season_results()?.iter().map(|it| it.standings()) {
        rows.extend(standings.rows.iter().map(|row| {
            vec![
                text(Some(&standings.title)),
                number(row.rank),
                text(Some(&row.player.name)),
                number(Some(row.games)),
                number(Some(row.wins)),
                number(Some(row.league_points)),
                number(Some(row.nights)),
                number(row.eclipses.total.map(|total| total as f64)),
                number(row.seals.total.map(|total| total as f64)),
                number(row.rating.map(|rating| (rating.mu * 10.0).round() / 10.0)),
                text(row.qualifies.then_some("yes")),
            ]
        }));
    }
    Ok(rows)
}

pub fn csv(data: &ExportData<'_>) -> Result<Vec<u8>> {
    // Excel reads UTF-8 only after a byte order mark. Quotes keep a name with a semicolon whole.
    let mut file = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    file.write_record(game_headings(data)).map_err(refused)?;
    for row in game_rows(data)? {
        let cells = row.into_iter().map(|cell| match cell {
            Cell::Blank => String::new(),
            Cell::Text(text) => guard(&text).into_owned(),
            Cell::Number(number) => number.to_string(),
            Cell::Date(date) => date.to_string(),
        });
        file.write_record(cells).map_err(refused)?;
    }
    file.into_inner().map_err(refused)
}

pub fn xlsx(data: &ExportData<'_>) -> Result<Vec<u8>> {
    let mut book = Workbook::new();
    fill(
        book.add_worksheet(),
        "Games",
        &game_headings(data),
        game_rows(data)?,
    )
    .map_err(refused)?;
    fill(
        book.add_worksheet(),
        "Standings",
        &STANDING_HEADINGS,
        standing_rows(data)?,
    )
    .map_err(refused)?;
    if let Some(rules) = super::rules::sheet(data)? {
        book.push_worksheet(rules);
    }
    book.save_to_buffer().map_err(refused)
}

fn fill(
    sheet: &mut Worksheet,
    name: &str,
    headings: &[&str],
    rows: Vec<Vec<Cell>>,
) -> Result<(), XlsxError> {
    let day = Format::new().set_num_format("yyyy-mm-dd");
    // The text format keeps a name from becoming a formula when its cell is edited.
    let verbatim = Format::new().set_num_format("@");
    sheet.set_name(name)?.set_freeze_panes(1, 0)?;
    sheet.write_row_with_format(0, 0, headings.iter().copied(), &Format::new().set_bold())?;
    for (row, cells) in (1..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Blank => continue,
                Cell::Text(text) => sheet.write_string_with_format(row, column, text, &verbatim)?,
                Cell::Number(number) => sheet.write_number(row, column, number)?,
                Cell::Date(date) => {
                    let date = ExcelDateTime::from_ymd(
                        date.year() as u16,
                        date.month() as u8,
                        date.day() as u8,
                    )?;
                    sheet.write_datetime_with_format(row, column, date, &day)?
                }
            };
        }
    }
    sheet.autofit().set_column_width(0, 14)?;
    Ok(())
}
