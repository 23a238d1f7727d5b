//! The sky as a window draws it. Lengths are in tiles, and a cell's centre is its column and row.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::FRAC_PI_4;

use astral_game::starlight::tile_in_words;
use astral_starlight::{Cell, Node, Region, Sky, Spot, Star, Tile};
use serde::Serialize;
use ts_rs::TS;

pub type Xy = [f64; 2];

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "starlight.ts")]
pub struct TileFace {
    /// For each line, the way to the neighbour that it points at.
    pub lines: Vec<[i32; 2]>,
    #[ts(type = "'star' | 'deneb' | null")]
    pub star: Option<&'static str>,
    /// The face in words, for a screen reader.
    pub words: String,
}

impl From<Tile> for TileFace {
    fn from(tile: Tile) -> Self {
        Self {
            lines: (tile.lines.points().map(|point| point.step().into())).collect(),
            star: tile.star.map(Star::word),
            words: tile_in_words(tile),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "starlight.ts")]
pub struct LaidTile {
    pub at: [i32; 2],
    pub face: TileFace,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "starlight.ts")]
pub struct SkyDrawing {
    pub tiles: Vec<LaidTile>,
    /// The empty cells that are next to the sky.
    pub edge: Vec<[i32; 2]>,
}

impl From<&Sky> for SkyDrawing {
    fn from(sky: &Sky) -> Self {
        let near = sky.tiles().flat_map(|(cell, _)| cell.neighbours());
        let edge: BTreeSet<Cell> = near.filter(|&cell| sky.tile(cell).is_none()).collect();
        let laid = |(cell, tile): (Cell, Tile)| LaidTile {
            at: xy(cell),
            face: tile.into(),
        };
        Self {
            tiles: sky.tiles().map(laid).collect(),
            edge: edge.into_iter().map(xy).collect(),
        }
    }
}

/// A constellation on the map.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "starlight.ts")]
pub struct ConstellationFigure {
    /// Its outline, as SVG path data.
    pub path: String,
    /// Its left, top, width and height.
    pub bounds: [f64; 4],
    /// The point inside it that is furthest from the outline.
    pub centre: Xy,
    pub token: Option<Xy>,
}

impl ConstellationFigure {
    pub fn new(sky: &Sky, region: &Region, token: Option<Spot>) -> Self {
        Self {
            path: path(region),
            bounds: bounds(region),
            centre: centre(region),
            token: token.map(|spot| token_place(sky, spot)),
        }
    }
}

pub fn xy(cell: Cell) -> [i32; 2] {
    [cell.column, cell.row]
}

/// The middle of the patch of tile that `spot` is in, clear of the lines and the star.
pub fn token_place(sky: &Sky, spot: Spot) -> Xy {
    let lines = sky.tile(spot.cell).unwrap_or_default().lines;
    let (first, width) = lines.patch(spot.wedge);
    let angle = (first.0 as usize as f64 + width as f64 / 2.0) * FRAC_PI_4;
    let reach = if width == 1 { 0.4 } else { 0.31 };
    [
        f64::from(spot.cell.column) + reach * angle.sin(),
        f64::from(spot.cell.row) - reach * angle.cos(),
    ]
}

fn place(node: Node) -> Xy {
    [f64::from(node.x) / 2.0, f64::from(node.y) / 2.0]
}

fn bounds(region: &Region) -> [f64; 4] {
    let [(left, right), (top, bottom)] = [0, 1].map(|axis| {
        let along = region.outline.iter().map(|&(node, _)| place(node)[axis]);
        along.fold((f64::MAX, f64::MIN), |(least, most), at| {
            (least.min(at), most.max(at))
        })
    });
    [left, top, right - left, bottom - top]
}

/// Chains the outline into loops. Where loops touch, any way of chaining them fills the same area.
fn path(region: &Region) -> String {
    let mut onward: BTreeMap<Node, Vec<Node>> = BTreeMap::new();
    for &(from, to) in &region.outline {
        onward.entry(from).or_default().push(to);
    }
    let mut path = String::new();
    for &(start, _) in &region.outline {
        let (mut at, mut pen) = (start, 'M');
        while let Some(next) = onward.get_mut(&at).and_then(Vec::pop) {
            let [x, y] = place(at);
            path += &format!("{pen}{x} {y}");
            (at, pen) = (next, 'L');
        }
        if pen == 'L' {
            path.push('Z');
        }
    }
    path
}

/// Tries a few points on each tile of the region and in the cells beside them.
pub fn centre(region: &Region) -> Xy {
    const NUDGES: [f64; 4] = [0.0, 0.25, 0.5, 0.75];
    let outline: Vec<_> = (region.outline.iter().map(|&(a, b)| (place(a), place(b)))).collect();
    let mut cells: BTreeSet<Cell> = region.spots.iter().map(|spot| spot.cell).collect();
    if region.has_room {
        cells = cells.iter().flat_map(|cell| cell.neighbours()).collect();
    }
    let tries = cells.into_iter().flat_map(|cell| {
        let (x, y) = (f64::from(cell.column) - 0.5, f64::from(cell.row) - 0.5);
        (NUDGES.into_iter()).flat_map(move |east| NUDGES.map(|south| [x + east, y + south]))
    });
    let count = outline.len() as f64;
    let middle = [0, 1].map(|axis| outline.iter().map(|(a, _)| a[axis]).sum::<f64>() / count);
    // In a long, even shape many points are equally clear, and the most central one wins.
    let merit = |point: Xy| clearance(point, &outline) - 0.01 * distance(point, middle);
    let inside = (tries.chain([middle])).filter(|&point| is_inside(point, &outline));
    let best = (inside.map(|point| (merit(point), point))).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or(middle, |(_, point)| point)
}

fn is_inside([x, y]: Xy, outline: &[(Xy, Xy)]) -> bool {
    let crosses = |(a, b): &&(Xy, Xy)| {
        (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
    };
    outline.iter().filter(crosses).count() % 2 == 1
}

fn clearance(point: Xy, outline: &[(Xy, Xy)]) -> f64 {
    let gap = |&(a, b): &(Xy, Xy)| {
        let (east, south) = (b[0] - a[0], b[1] - a[1]);
        let along = (point[0] - a[0]) * east + (point[1] - a[1]) * south;
        let along = (along / (east * east + south * south)).clamp(0.0, 1.0);
        distance(point, [a[0] + along * east, a[1] + along * south])
    };
    outline.iter().map(gap).fold(f64::INFINITY, f64::min)
}

pub fn distance(a: Xy, b: Xy) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}
