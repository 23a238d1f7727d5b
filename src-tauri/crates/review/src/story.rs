//! A game in three or four sentences: how it was won, the moment that won it, and what else stood out.

use std::cmp::Reverse;

use astral_notation::{counted, list};

use crate::course::{Change, Course, When};
use crate::view::{PlayerReview, Review};

/// A remark of this weight is worth a fourth sentence.
pub const NOTABLE: u32 = 22;
const COMEBACK: u32 = 3;
const MANY_LEAD_CHANGES: usize = 4;
const CLEAR_WIN: i64 = 5;

/// A true sentence, and how much it had to do with the result.
pub struct Remark {
    pub weight: u32,
    pub text: String,
    /// The one change that it is about, if it is about one.
    pub about: Option<usize>,
}

/// A finished game, as each game's own review hands it over to be told.
pub struct Story<'a> {
    pub course: &'a Course,
    pub players: Vec<PlayerReview>,
    /// What happened at one of the course's changes, as a clause.
    pub tell: &'a dyn Fn(usize) -> String,
    /// The first sentence, where the course of the score does not tell how the game was won.
    pub opening: Option<String>,
    /// At least two that are about no one change, so that there are always three sentences.
    pub remarks: Vec<Remark>,
}

/// The first two sides by place.
pub fn front_two(players: &[PlayerReview]) -> (usize, usize) {
    let mut sides = Vec::from_iter(0..players.len());
    sides.sort_by_key(|&side| players[side].place);
    (sides[0], sides[1])
}

impl Story<'_> {
    /// The parts of a review that every game has.
    pub fn into_review(mut self) -> Review {
        let deciding = self.deciding_change();
        let mut story = vec![self.opening.clone().unwrap_or_else(|| self.how_won())];
        story.extend(deciding.map(|at| self.deciding_sentence(at)));
        self.remarks
            .retain(|it| it.about.is_none() || it.about != deciding);
        self.remarks.sort_by_key(|remark| Reverse(remark.weight));
        for remark in self.remarks {
            if story.len() < 3 || story.len() == 3 && remark.weight >= NOTABLE {
                story.push(remark.text);
            }
        }
        Review {
            story,
            players: self.players,
            curve: self.course.curve(),
            lead_changes: self.course.lead_changes(),
            turning_points: self.course.turning_points(deciding, self.tell),
            ..Review::default()
        }
    }

    /// The winner's points less the runner-up's.
    fn margin(&self) -> i64 {
        let (first, second) = front_two(&self.players);
        i64::from(self.players[first].points) - i64::from(self.players[second].points)
    }

    /// The change that settled a contested lead, or left the two level, unless the winner had a far larger.
    fn deciding_change(&self) -> Option<usize> {
        let (course, (first, second)) = (self.course, front_two(&self.players));
        let swing = |at: usize| course.gain(at, first) - course.gain(at, second);
        let changes = 0..course.changes.len();
        let largest = changes.clone().max_by_key(|&at| swing(at));
        match course.lasting_lead(first) {
            None => changes.rev().find(|&at| swing(at) != 0),
            Some(at) if course.lead_changes() > 0 => largest
                .filter(|&it| it > at && swing(it) > 2 * swing(at))
                .or(Some(at)),
            Some(_) => largest.filter(|&at| swing(at) > 0),
        }
    }

    fn deciding_sentence(&self, at: usize) -> String {
        let (course, (first, second)) = (self.course, front_two(&self.players));
        let (swing, margin) = (
            course.gain(at, first) - course.gain(at, second),
            self.margin(),
        );
        let winner = &course.names[first];
        let has_margin = margin > 0 && self.opening.is_none();
        let effect = match course.lasting_lead(first) {
            None if margin == 0 => format!(
                ", which brought {winner} and {} level",
                course.names[second]
            ),
            _ if swing == margin && has_margin => ", which was the margin".to_owned(),
            Some(lasting) if lasting == at && at > 0 => {
                format!(", which put {winner} ahead for good")
            }
            _ if swing > margin && has_margin => {
                format!(", a swing of {swing} in a game won by {margin}")
            }
            _ => {
                let (points, rival) = (&course.changes[at].points, &course.names[second]);
                format!(
                    ", which left {winner} on {} to {rival}’s {}",
                    points[first], points[second]
                )
            }
        };
        let sentence = course.changes[at].when.opening(&(self.tell)(at));
        format!("{sentence}{effect}.")
    }

    fn how_won(&self) -> String {
        let (course, (first, second)) = (self.course, front_two(&self.players));
        let (winner, rival) = (&self.players[first], &self.players[second]);
        let Some(lasting) = course.lasting_lead(first) else {
            let level = self.players.iter().filter(|it| it.place == winner.place);
            let (names, points) = (
                list(level.map(|it| &it.name)),
                counted(winner.points, "point"),
            );
            return format!("{names} finished level on {points}, and share the win.");
        };
        let (name, beaten) = (&winner.name, &rival.name);
        let score = format!("{}–{}", winner.points, rival.points);
        let behind = course.changes.iter().filter_map(|it| {
            let leader = it.leader?;
            Some((
                it.points[leader].checked_sub(it.points[first])?,
                leader,
                it.when,
            ))
        });
        let worst = behind.max_by_key(|&(deficit, ..)| deficit);
        let (went_ahead, lead_changes) = (course.changes[lasting].when, course.lead_changes());
        let trailed = |it: &Change| it.points.iter().any(|&p| p > it.points[first]);
        match worst {
            Some((deficit @ COMEBACK.., leader, when)) => {
                let end = match leader == second {
                    true => format!("won {score}"),
                    false => format!("beat {beaten} {score}"),
                };
                let leader = &course.names[leader];
                format!("{name} came back from {deficit} points behind {leader} {when}, and {end}.")
            }
            _ if went_ahead == When::FinalCheck => {
                format!("It went to the final check, where {name} beat {beaten} {score}.")
            }
            _ if lasting == 0 => format!(
                "{name} had the first points, {went_ahead}, and led all the way to beat {beaten} {score}."
            ),
            _ if lead_changes >= MANY_LEAD_CHANGES => {
                format!(
                    "The lead changed hands {lead_changes} times before {name} beat {beaten} {score}."
                )
            }
            _ if !course.changes.iter().any(trailed) => {
                format!("Nobody ever got ahead of {name}, who beat {beaten} {score}.")
            }
            _ if self.margin() >= CLEAR_WIN => format!(
                "{name} had trailed, but finished {} points clear of {beaten}.",
                self.margin()
            ),
            _ if self.margin() == 1 => {
                format!("{name} edged out {beaten} by a single point, {score}.")
            }
            _ => match went_ahead {
                When::Turn(turn) => {
                    format!("{name} led from turn {turn}, and beat {beaten} {score}.")
                }
                _ => format!("{name} came from behind to beat {beaten} {score}."),
            },
        }
    }
}
