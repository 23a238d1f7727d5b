//! The review of a game of Starlight.

use std::cmp::Reverse;

use astral_game::starlight::{Event, describe};
use astral_game::{Result, Rules};
use astral_notation::{counted, list};
use astral_starlight::{Entry, Game, Seat};

use crate::course::{Course, When};
use crate::record::{Record, Reviewed, unfinished};
use crate::story::{NOTABLE, Remark, Story};
use crate::view::{GreatConstellation, PastSeat, PastTable, PlayerReview, Review};

const GREATEST: usize = 5;

fn name(game: &Game, seat: Seat) -> &str {
    &game.setup().players[seat.0]
}

fn side_names(game: &Game) -> Vec<String> {
    let team = |seats: &Vec<Seat>| Vec::from_iter(seats.iter().map(|&it| name(game, it)));
    let sides = game.setup().sides();
    sides.iter().map(|seats| team(seats).join(" & ")).collect()
}

/// The game at its end, its course, and a clause for each of that course's changes.
fn replay(record: &Record<Game>) -> Result<(Game, Course, Vec<String>)> {
    let mut game = record.start.clone();
    let mut course = Course::new(side_names(&game), record.entries.len());
    let (mut clauses, mut claims, mut first_turn) = (Vec::new(), 0, None);
    for (number, entry) in (1..).zip(&record.entries) {
        let counts_turns = game.sky().is_some() || game.setup().glasses.iter().any(Option::is_some);
        course.lost_count |= !counts_turns;
        let turn = Rules::turn(&game).filter(|_| counts_turns);
        let turn = turn.map(|it| {
            (
                it.number + 1 - *first_turn.get_or_insert(it.number),
                it.seat,
            )
        });
        // Nobody takes the turn that the count ends.
        course.turns.push(turn.filter(|_| entry.player().is_some()));

        let events = game.play(entry)?;
        let points = Rules::points(&game);
        let is_claim = matches!(entry, Entry::Claims { .. } | Entry::ClaimsAt { .. });
        claims += u32::from(is_claim);
        if (0..points.len()).any(|side| points[side] != course.final_points(side)) {
            let when = match turn {
                Some((turn, _)) => When::Turn(turn),
                None if is_claim => When::At(claims, "claim"),
                None => When::After(claims, "claim"),
            };
            course.note(number, when, points, |_| true);
            clauses.push(clause(&game, entry, &events));
        }
    }
    Ok((game, course, clauses))
}

fn clause(game: &Game, entry: &Entry, events: &[Event]) -> String {
    let who = entry.player().map_or("", |seat| name(game, seat));
    let told = events.iter().find_map(|event| match *event {
        Event::Claimed { stars, .. } => Some(format!(
            "{who} claimed a constellation of {}",
            counted(stars.points(), "point")
        )),
        Event::Divided {
            owner: Some(owner),
            kept,
        } => Some(format!(
            "{who} divided a constellation of {}’s, and left it {}",
            name(game, owner),
            counted(kept.points(), "point")
        )),
        _ => None,
    });
    told.unwrap_or_else(|| format!("{who}’s tile changed the score"))
}

fn greatest(game: &Game) -> Vec<GreatConstellation> {
    let held = game.constellations().iter().filter_map(|one| {
        let seat = one.holder.seat()?;
        let called = one.name.as_ref().map(|it| format!("“{it}”"));
        let called = called.unwrap_or_else(|| "constellation".to_owned());
        Some(GreatConstellation {
            side: game.setup().side_of(seat),
            points: one.stars.points(),
            text: format!(
                "{}’s {called} of {}",
                name(game, seat),
                one.stars.in_words()
            ),
        })
    });
    let mut held: Vec<GreatConstellation> = held.collect();
    held.sort_by_key(|one| Reverse(one.points));
    held
}

fn remarks(game: &Game, course: &Course, held: &[GreatConstellation]) -> Vec<Remark> {
    let best = match held {
        [] => "Nobody claimed a constellation.".to_owned(),
        [best, next, ..] if best.points == next.points => {
            let points = counted(best.points, "point");
            format!(
                "Nothing in the sky was worth more than {}, at {points}.",
                best.text
            )
        }
        [best, ..] => {
            let points = counted(best.points, "point");
            format!("The finest in the sky was {}, worth {points}.", best.text)
        }
    };
    let owned = course.names.iter().enumerate().map(|(side, name)| {
        format!(
            "{name} held {}",
            held.iter().filter(|it| it.side == side).count()
        )
    });
    let all = counted(game.constellations().len(), "constellation");
    let spread = format!("Of {all}, {}.", list(owned));
    let remarks = [(NOTABLE + 1, best), (NOTABLE, spread)];
    Vec::from(remarks.map(|(weight, text)| Remark {
        weight,
        text,
        about: None,
    }))
}

impl Reviewed for Game {
    fn review(record: &Record<Self>) -> Result<Review> {
        let (game, course, clauses) = replay(record)?;
        let player = |(side, name): (astral_starlight::Side, &String)| {
            Some(PlayerReview {
                name: name.clone(),
                place: side.place?,
                points: side.points,
                ..PlayerReview::default()
            })
        };
        let players = Game::sides(&game)
            .into_iter()
            .zip(&course.names)
            .map(player);
        let mut held = greatest(&game);
        let story = Story {
            course: &course,
            players: players.collect::<Option<_>>().ok_or_else(unfinished)?,
            tell: &|change| clauses[change].clone(),
            opening: None,
            remarks: remarks(&game, &course, &held),
        };
        held.truncate(GREATEST);
        Ok(Review {
            times: record.times.figures(&course, &game.setup().players),
            constellations: held,
            ..story.into_review()
        })
    }

    fn table(&self, number: usize, entry: &Entry, events: &[Event]) -> PastTable {
        let seat = |seat: Seat| {
            let held = self.constellations().iter();
            let held = held.filter(|one| one.holder.seat() == Some(seat));
            PastSeat {
                name: name(self, seat).to_owned(),
                points: Game::points(self, seat),
                active: Game::turn(self) == Some(seat),
                row: Vec::new(),
                note: Vec::from_iter(held.map(|one| one.stars.points().to_string())).join(" + "),
            }
        };
        PastTable {
            entry: number,
            text: describe(self, entry, events),
            stand: None,
            seats: self.setup().seats().map(seat).collect(),
        }
    }
}
