//! Sky map: mirroring a tile that has been placed.

use astral_game::starlight::tile_in_words;
use astral_starlight::{Cell, Entry, Game, Lines, Point, Sky, Star, Tile};

use super::{DeskContext, DeskQuestion, Gesture, Prompt, add_cursor, add_entry, steps};
use crate::Prominence::Unshown;
use crate::games::starlight::board::{PointKey, StarlightPreview};
use crate::games::starlight::drawing::xy;
use crate::games::starlight::name;

/// A set has twelve patterns. The letters that are skipped have other meanings.
const SHAPE_KEYS: [char; 12] = ['a', 'b', 'c', 'd', 'e', 'f', 'h', 'i', 'k', 'l', 'p', 'q'];

#[derive(Clone, Copy)]
pub struct Laying {
    at: Cell,
    /// `None` until the host touches them. Till then they are the lines that the cell calls for.
    lines: Option<Lines>,
    star: Option<Star>,
}

impl Laying {
    /// Most tiles have a regular star, and carry on a line of the tile before.
    pub fn new(table: &DeskContext<'_>) -> Self {
        let at = table
            .game()
            .sky()
            .and_then(|sky| free_cell_near(sky, last_cell(table)));
        Self {
            at: at.unwrap_or(Cell::ORIGIN),
            lines: None,
            star: Some(Star::Regular),
        }
    }

    pub fn prompt(self, table: &DeskContext<'_>) -> Prompt {
        let game = table.game();
        let lines = self.tile(game).lines;
        let (mut prompt, label) = match game.turn() {
            Some(by) => {
                let who = name(game, by);
                let mut prompt = Prompt::new(match game.may_move() {
                    true => format!("{who} may move a tile, or place one."),
                    false => format!("{who} places a tile."),
                });
                add_cursor(&mut prompt, self.at, |at| {
                    DeskQuestion::Lay(Self { at, ..self })
                });
                (prompt, "Place it")
            }
            None => (
                Prompt::new("Turn up the starting tile. What is on it?"),
                "Start",
            ),
        };
        prompt.lead_with(match game.turn() {
            Some(_) => format!("At {}: {}.", self.at, tile_in_words(self.tile(game))),
            None => "Each player draws three tiles, face up.".to_owned(),
        });
        add_entry(&mut prompt, game, label, self.entry(game));

        prompt.offer("r", "Rotate", self.with(lines.turned(1)));
        let star = match self.star {
            Some(Star::Regular) => None,
            None => Some(Star::FirstMagnitude),
            Some(Star::FirstMagnitude) => Some(Star::Regular),
        };
        prompt.offer(
            "s",
            "Change its star",
            Gesture::Go(DeskQuestion::Lay(Self { star, ..self })),
        );
        for (key, point) in (1..).zip(Point::ALL) {
            prompt.add(Unshown, key, point.name(), self.with(lines.toggled(point)));
        }
        for (key, shape) in shapes(table) {
            prompt.add(
                Unshown,
                key,
                shape,
                self.with(self.turned_to_fit(game, shape)),
            );
        }
        prompt
    }

    /// A second click on a cell turns the tile.
    pub fn clicked(self, game: &Game, at: Cell) -> Gesture {
        match self.lines {
            Some(lines) if at == self.at => self.with(self.turned_to_fit(game, lines)),
            _ => Gesture::Go(DeskQuestion::Lay(Self { at, ..self })),
        }
    }

    pub fn preview(self, table: &DeskContext<'_>) -> StarlightPreview {
        let (game, tile) = (table.game(), self.tile(table.game()));
        let point_key = |(key, point): (u8, Point)| PointKey {
            key: key.to_string(),
            name: point.name(),
            towards: point.step().into(),
            drawn: tile.lines.has(point),
        };
        let offer = |(key, lines)| (key, Tile { lines, star: None }.into());
        StarlightPreview::Tile {
            at: xy(self.at),
            face: tile.into(),
            fits: game.after(&self.entry(game)).is_ok(),
            from: None,
            points: (1..).zip(Point::ALL).map(point_key).collect(),
            shapes: shapes(table).map(offer).collect(),
        }
    }

    fn with(self, lines: Lines) -> Gesture {
        let lines = Some(lines);
        Gesture::Go(DeskQuestion::Lay(Self { lines, ..self }))
    }

    fn tile(self, game: &Game) -> Tile {
        let needed = || game.sky().map(|sky| sky.lines_needed(self.at, None));
        Tile {
            lines: self.lines.or_else(needed).unwrap_or_default(),
            star: self.star,
        }
    }

    fn entry(self, game: &Game) -> Entry {
        let (at, tile) = (self.at, self.tile(game));
        let overruled = false;
        game.turn()
            .map_or(Entry::StartingTile(tile), |by| Entry::Places {
                by,
                at,
                tile,
                overruled,
            })
    }

    /// The first rotation of `shape` that fits. If it is already in hand, the next one that does.
    fn turned_to_fit(self, game: &Game, shape: Lines) -> Lines {
        let held = self.lines.filter(|lines| lines.shape() == shape.shape());
        let first = held.map_or(shape, |lines| lines.turned(1));
        let fits = |&lines: &Lines| {
            (game.sky()).is_some_and(|sky| sky.misfit(self.at, lines, None).is_none())
        };
        (0..4)
            .map(|quarters| first.turned(quarters))
            .find(fits)
            .unwrap_or(first)
    }
}

/// Where the latest tile went.
pub fn last_cell(table: &DeskContext<'_>) -> Cell {
    let cell = |entry: &Entry| match *entry {
        Entry::Places { at, .. } | Entry::Moves { to: at, .. } => Some(at),
        _ => None,
    };
    let latest = table.played.entries().iter().rev().find_map(cell);
    latest.unwrap_or(Cell::ORIGIN)
}

/// The empty cell by the sky that is nearest to `last`, and best of all one that its lines point at.
fn free_cell_near(sky: &Sky, last: Cell) -> Option<Cell> {
    let is_free = |cell: &Cell| sky.tile(*cell).is_none();
    let mut pointed_at = sky
        .tile(last)?
        .lines
        .points()
        .map(|point| last.towards(point));
    pointed_at.find(is_free).or_else(|| {
        let edge = sky
            .tiles()
            .flat_map(|(cell, _)| cell.neighbours())
            .filter(is_free);
        edge.min_by_key(|&cell| steps(cell, last))
    })
}

/// The shapes used so far, each under the key that it got when it first came up.
///
/// When the keys run out, a new shape takes that of the one which has gone unused the longest.
fn shapes(table: &DeskContext<'_>) -> impl Iterator<Item = (char, Lines)> {
    let mut offered: Vec<(Lines, usize)> = Vec::new();
    for (used, entry) in table.played.entries().iter().enumerate() {
        let (Entry::StartingTile(tile) | Entry::Places { tile, .. }) = entry else {
            continue;
        };
        let is_full = offered.len() == SHAPE_KEYS.len();
        if let Some(known) = offered
            .iter_mut()
            .find(|it| it.0.shape() == tile.lines.shape())
        {
            known.1 = used;
        } else if let Some(stale) = offered.iter_mut().filter(|_| is_full).min_by_key(|it| it.1) {
            *stale = (tile.lines, used);
        } else {
            offered.push((tile.lines, used));
        }
    }
    SHAPE_KEYS
        .into_iter()
        .zip(offered.into_iter().map(|(lines, _)| lines))
}
