//! The regions, checked against a flood fill of the sky drawn as pixels.

use std::collections::{BTreeMap, BTreeSet};

use astral_starlight::{Cell, Lines, Point, Sky, Spot, Star, Stars, Tile, Wedge};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

type Pixel = (i32, i32);

/// Pixels from a tile's centre to its side. Neighbours share the pixels of their border.
const HALF: i32 = 4;
const RAYS: [Pixel; 8] = [
    (0, -1),
    (1, -1),
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
];
/// A pixel well inside each wedge.
const PROBES: [Pixel; 8] = [
    (1, -3),
    (3, -1),
    (3, 1),
    (1, 3),
    (-1, 3),
    (-3, 1),
    (-3, -1),
    (-1, -3),
];

fn pixel(cell: Cell, (x, y): Pixel) -> Pixel {
    (2 * HALF * cell.column + x, 2 * HALF * cell.row + y)
}

struct Picture {
    corner: Pixel,
    width: i32,
    /// 0 is ink, 1 the open sky, and each closed region has a colour of its own.
    colours: Vec<usize>,
}

impl Picture {
    fn of(sky: &Sky) -> Self {
        let reach = (sky.tiles()).map(|(cell, _)| cell.row.abs().max(cell.column.abs()));
        let reach = 2 * HALF * (reach.max().unwrap() + 1);
        let width = 2 * reach + 1;
        let mut picture = Self {
            corner: (-reach, -reach),
            width,
            colours: vec![usize::MAX; (width * width) as usize],
        };
        for (cell, tile) in sky.tiles() {
            for (point, (x, y)) in Point::ALL.into_iter().zip(RAYS) {
                for step in (0..=HALF).filter(|_| tile.lines.has(point)) {
                    let index = picture.index(pixel(cell, (x * step, y * step)));
                    picture.colours[index] = 0;
                }
            }
        }
        let mut colour = 0;
        for start in 0..picture.colours.len() {
            if picture.colours[start] == usize::MAX {
                colour += 1;
                picture.fill(start, colour);
            }
        }
        picture
    }

    /// Paint spreads only through the sides of pixels, so a diagonal line holds it back.
    fn fill(&mut self, start: usize, colour: usize) {
        let width = self.width as usize;
        let mut wet = vec![start];
        while let Some(at) = wet.pop() {
            if self.colours.get(at) == Some(&usize::MAX) {
                self.colours[at] = colour;
                wet.extend([
                    at + 1,
                    at.wrapping_sub(1),
                    at + width,
                    at.wrapping_sub(width),
                ]);
            }
        }
    }

    fn index(&self, (x, y): Pixel) -> usize {
        ((y - self.corner.1) * self.width + x - self.corner.0) as usize
    }

    fn colour(&self, cell: Cell, offset: Pixel) -> usize {
        self.colours[self.index(pixel(cell, offset))]
    }
}

#[derive(Debug, Default, PartialEq)]
struct Found {
    spots: Vec<Spot>,
    stars: Stars,
    outline: usize,
    has_room: bool,
}

fn flood(sky: &Sky) -> Vec<Found> {
    let picture = Picture::of(sky);
    let mut found: BTreeMap<usize, Found> = BTreeMap::new();
    for (cell, tile) in sky.tiles() {
        let mut bordered = BTreeSet::new();
        for (index, wedge) in Wedge::all().enumerate() {
            let colour = picture.colour(cell, PROBES[index]);
            found
                .entry(colour)
                .or_default()
                .spots
                .push(Spot { cell, wedge });
            let other = picture.colour(cell, PROBES[(index + 7) % 8]);
            if tile.lines.has(wedge.0) && colour != other {
                for side in [colour, other] {
                    found.entry(side).or_default().outline += 1;
                    bordered.insert(side);
                }
            }
        }
        for colour in bordered {
            let stars = &mut found.get_mut(&colour).unwrap().stars;
            stars.regular += u8::from(tile.star == Some(Star::Regular));
            stars.first_magnitude += u8::from(tile.star == Some(Star::FirstMagnitude));
        }
        for empty in cell.neighbours().filter(|&near| sky.tile(near).is_none()) {
            let colour = picture.colour(empty, (0, 0));
            found.entry(colour).or_default().has_room = true;
        }
    }
    found.remove(&1);
    let mut found: Vec<_> = found.into_values().collect();
    found.sort_by_key(|region| region.spots[0]);
    found
}

/// Returns how many regions there are, and how many of them have room inside.
pub fn check_against_flood_fill(sky: &Sky) -> (usize, usize) {
    let surveyed: Vec<_> = (sky.regions().iter())
        .map(|region| Found {
            spots: region.spots.clone(),
            stars: region.stars,
            outline: region.outline.len(),
            has_room: region.has_room,
        })
        .collect();
    assert_eq!(
        surveyed,
        flood(sky),
        "{:?}",
        sky.tiles().collect::<Vec<_>>()
    );
    let roomy = surveyed.iter().filter(|region| region.has_room).count();
    (surveyed.len(), roomy)
}

pub fn random_tile(rng: &mut StdRng, inked: f64) -> Tile {
    let lines: Lines = Point::ALL
        .into_iter()
        .filter(|_| rng.random_bool(inked))
        .collect();
    let stars = [None, Some(Star::Regular), Some(Star::FirstMagnitude)];
    Tile {
        lines,
        star: stars[rng.random_range(0..3)],
    }
}

fn frame() -> impl Iterator<Item = (Cell, Tile)> {
    let sides = [Point::E, Point::S, Point::W, Point::N];
    let steps = sides.into_iter().flat_map(|side| [side; 8]);
    steps.scan((Cell::new(-4, -4), Point::N), |(cell, came), goes| {
        let lines = [came.opposite(), goes].into_iter().collect();
        let laid = (*cell, Tile { lines, star: None });
        (*cell, *came) = (cell.towards(goes), goes);
        Some(laid)
    })
}

#[test]
fn the_regions_of_any_tiles_are_those_of_a_flood_fill() {
    let (mut regions, mut roomy) = (0, 0);
    for seed in 0..400 {
        let mut rng = StdRng::seed_from_u64(seed);
        let (filled, inked) = (rng.random_range(0.4..1.0), rng.random_range(0.2..0.9));
        let mut tiles = vec![(Cell::ORIGIN, Tile::default())];
        for (column, row) in (-3..=3).flat_map(|column| (-3..=3).map(move |row| (column, row))) {
            if rng.random_bool(filled) {
                tiles.push((Cell::new(column, row), random_tile(&mut rng, inked)));
            }
        }
        // A frame around every other sky makes all that is in it nested.
        if seed % 2 == 0 {
            tiles.extend(frame());
        }
        let found = check_against_flood_fill(&tiles.into_iter().collect());
        regions += found.0;
        roomy += found.1;
    }
    assert!(
        regions > 2000 && roomy > 300,
        "{regions} and {roomy} is too few to tell"
    );
}
