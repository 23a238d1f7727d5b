//! The site's charts, as SVG. They are as narrow as a phone, so their text stays legible on one.

use std::error::Error;

use astral_club::{RaceView, StandingRow};
use plotters::prelude::*;

const WIDTH: u32 = 420;
const INK: RGBColor = RGBColor(42, 29, 16);
const RULE: RGBColor = RGBColor(222, 210, 184);
const BRASS: RGBColor = RGBColor(140, 109, 53);
pub const LINES: [RGBColor; 8] = [
    RGBColor(28, 40, 88),
    RGBColor(166, 60, 26),
    RGBColor(20, 110, 90),
    RGBColor(128, 92, 10),
    RGBColor(118, 58, 140),
    RGBColor(14, 104, 168),
    RGBColor(176, 40, 104),
    RGBColor(88, 88, 88),
];

pub type Svg = Result<String, Box<dyn Error>>;

fn label(colour: &RGBColor) -> TextStyle<'_> {
    ("sans-serif", 17).into_font().color(colour)
}

fn shortened(name: &str) -> String {
    match name.char_indices().nth(12) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

/// Each line ends in its player's name, so that it needs no colour on paper.
pub fn race(race: &RaceView) -> Svg {
    let totals = || {
        race.series
            .iter()
            .flat_map(|series| series.values.iter().flatten().copied())
    };
    let (low, high) = (totals().fold(0.0, f64::min), totals().fold(1.0, f64::max));
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (WIDTH, 280)).into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .margin_top(12)
            .margin_right(110)
            .x_label_area_size(26)
            .y_label_area_size(40)
            .build_cartesian_2d(0.0..race.nights.len().max(2) as f64 - 1.0, low..high)?;
        let night = |at: &f64| {
            race.nights
                .get(*at as usize)
                .filter(|_| at.fract() == 0.0)
                .map(|night| night.format("%-d %b").to_string())
                .unwrap_or_default()
        };
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .bold_line_style(RULE)
            .axis_style(BRASS)
            .label_style(label(&INK))
            .x_labels(5)
            .y_labels(6)
            .x_label_formatter(&night)
            .y_label_formatter(&|total| ((total * 100.0).round() / 100.0).to_string())
            .draw()?;
        let mut ends = Vec::new();
        for (series, colour) in race.series.iter().zip(&LINES) {
            let points = series
                .values
                .iter()
                .enumerate()
                .filter_map(|(at, total)| Some((at as f64, (*total)?)));
            chart.draw_series(LineSeries::new(points.clone(), colour.stroke_width(2)))?;
            ends.extend(
                points
                    .clone()
                    .next_back()
                    .map(|end| (chart.backend_coord(&end), &series.name, colour)),
            );
        }
        ends.sort_by_key(|((_, y), ..)| *y);
        let mut lowest = -16;
        for (below, ((x, y), name, colour)) in (0..ends.len() as i32).rev().zip(ends) {
            // Names keep a line apart, and leave room for those below them.
            lowest = (y - 6).max(lowest + 15).min(240 - 15 * below);
            area.draw(&Circle::new((x, y), 3, colour.filled()))?;
            area.draw_text(&shortened(name), &label(colour), (x + 8, lowest))?;
        }
    }
    Ok(svg)
}

/// Games won out of games played, for the top of the table.
pub fn wins(rows: &[StandingRow]) -> Svg {
    let rows = &rows[..rows.len().min(12)];
    let most = rows.iter().map(|row| row.games).max().unwrap_or(1);
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (WIDTH, 26 * rows.len() as u32 + 4))
            .into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .margin_left(112)
            .margin_right(84)
            .build_cartesian_2d(0..most, rows.len() as f64..0.0)?;
        for (row, top) in rows.iter().zip((0..).map(f64::from)) {
            let bar = |length, colour: RGBColor| {
                Rectangle::new([(0, top + 0.15), (length, top + 0.85)], colour.filled())
            };
            chart.draw_series([bar(row.games, RULE), bar(row.wins, BRASS)])?;
            let (end, y) = chart.backend_coord(&(row.games, top + 0.3));
            area.draw_text(&shortened(&row.player.name), &label(&INK), (0, y))?;
            area.draw_text(
                &format!("{} of {}", row.wins, row.games),
                &label(&INK),
                (end + 6, y),
            )?;
        }
    }
    Ok(svg)
}
