//! What may be said of a game of Astral Assembly, each thing weighed by its part in the result.

use astral_assembly::{Act, Entry, Event, Outcome, Placing, Ranking, Sign, Step};
use astral_notation::{count, counted, list};

use super::Replay;
use crate::story::{NOTABLE, Remark, front_two};
use crate::view::{MistakeKind, PlayerReview, RowsKnown};

/// For a game that was not won on points, or whose lead was won outside the record.
pub(super) fn opening(replay: &Replay, ranking: &Ranking) -> Option<String> {
    let game = &replay.game;
    let [first, second, ..] = &ranking.placings[..] else {
        return None;
    };
    let winner = game.name(first.seat);
    let both = |figure: fn(&Placing) -> u32| format!("{} to {}", figure(first), figure(second));
    let how = match ranking.decided_by {
        Step::Points => {
            let led_from = replay.course.lasting_lead(first.seat.0)?;
            let is_recount = matches!(replay.scorings[0].entry, Entry::By(_, Act::Has { .. }));
            let (beaten, score) = (game.name(second.seat), (first.points, second.points));
            return (led_from == 0 && is_recount)
                .then(|| format!("{winner} beat {beaten} {}–{}.", score.0, score.1));
        }
        Step::Forfeit => return Some(format!("{winner} won as the last player at the table.")),
        Step::Eclipses => format!("on Eclipses, {}", both(|it| it.counts.eclipses)),
        Step::Seals => format!("on Seals, {}", both(|it| it.counts.seals)),
        Step::Row => format!(
            "with fewer dice left in the Row, {}",
            both(|it| it.row_dice.unwrap_or(0))
        ),
        Step::Rolloff => "the roll-off".to_owned(),
    };
    let level = ranking.placings.iter();
    let level = level.filter(|it| !it.left && it.points == first.points);
    let names = list(level.map(|it| game.name(it.seat)));
    let points = counted(first.points, "point");
    Some(format!(
        "{names} finished level on {points}, and {winner} won {how}."
    ))
}

pub(super) fn all(replay: &Replay, ranking: &Ranking, players: &[PlayerReview]) -> Vec<Remark> {
    let (winner, second) = front_two(players);
    let game = Finished {
        replay,
        players,
        winner,
        second,
    };
    let recount = game.unrecorded(ranking);
    let has_every_sign = recount.is_none();
    let remarks = [
        game.blessings(),
        game.missed(),
        game.points_given_up(),
        game.crowns(),
        game.rare_sign().filter(|_| has_every_sign),
        game.lost_lead(),
        recount.or_else(|| game.winners_signs()),
        game.size(has_every_sign),
    ];
    remarks.into_iter().flatten().collect()
}

struct Finished<'a> {
    replay: &'a Replay,
    players: &'a [PlayerReview],
    winner: usize,
    second: usize,
}

fn remark(weight: u32, text: String) -> Option<Remark> {
    let about = None;
    Some(Remark {
        weight,
        text,
        about,
    })
}

impl Finished<'_> {
    fn name(&self, side: usize) -> &str {
        &self.players[side].name
    }

    fn behind(&self, side: usize) -> u32 {
        (self.players[self.winner].points).saturating_sub(self.players[side].points)
    }

    /// Each Sign, with its scorer and its place among the course's changes.
    fn signs(&self) -> impl Iterator<Item = (usize, Outcome, usize)> {
        let scorings = self.replay.scorings.iter().enumerate();
        scorings.flat_map(|(at, scoring)| {
            scoring.events.iter().filter_map(move |event| match *event {
                Event::Scored { seat, outcome, .. } => Some((seat.0, outcome, at)),
                _ => None,
            })
        })
    }

    fn scored(&self, side: usize, sign: Sign) -> usize {
        let own = |it: &(usize, Outcome, usize)| it.0 == side && it.1.sign() == sign;
        self.signs().filter(own).count()
    }

    fn added_by_recount(&self, side: usize) -> u32 {
        u32::try_from(self.players[side].repairs.unwrap_or(0)).unwrap_or(0)
    }

    /// A recount which shows that the record may lack Signs, or have wrong ones.
    fn unrecorded(&self, ranking: &Ranking) -> Option<Remark> {
        let side = (0..self.players.len()).max_by_key(|&side| self.added_by_recount(side))?;
        if let added @ 1.. = self.added_by_recount(side) {
            let (name, points) = (self.name(side), counted(added, "point"));
            return remark(15, format!("Recounting added {points} to {name}’s pile."));
        }
        let differs = |it: &&Placing| {
            let counts = [it.counts.omens, it.counts.seals, it.counts.eclipses];
            let scored = [Sign::Omen, Sign::Seal, Sign::Eclipse];
            scored.map(|sign| self.scored(it.seat.0, sign) as u32) != counts
        };
        let name = self.name(ranking.placings.iter().find(differs)?.seat.0);
        remark(15, format!("A recount changed {name}’s tally of Signs."))
    }

    fn blessings(&self) -> Option<Remark> {
        let gifts = self.replay.accounts.gifts().into_iter();
        let given = gifts.map(|it| (it.signs + it.blessings, it.from, it.to));
        let weight = |&(points, _, to): &(u32, usize, usize)| match to == self.winner {
            true => 10 * points,
            false => 6 * points,
        };
        let best = given.filter(|it| it.0 > 1).max_by_key(weight)?;
        let (points, from, to) = best;
        let gained = self.players[to].gained?;
        let all = gained.signs + gained.blessings + gained.crowns + self.added_by_recount(to);
        let (giver, name) = (self.name(from), self.name(to));
        let share = match (points == all, all == self.players[to].points) {
            (true, _) => format!("all {all} points that {name} gained"),
            (_, true) => format!("{points} of {name}’s {all} points"),
            (_, false) => format!("{points} of the {all} points that {name} gained"),
        };
        remark(
            weight(&best),
            format!("Blessings from {giver} made {share}."),
        )
    }

    fn missed(&self) -> Option<Remark> {
        let of = |side: usize| {
            let all = self.replay.mistakes.found.iter();
            all.filter(move |it| it.side == side && it.kind != MistakeKind::FalseSign)
        };
        let weight = |side: usize| match of(side).count() as u32 {
            0 => 0,
            times if side != self.winner && self.behind(side) <= 3 => 40 + 2 * times,
            times => 20 + 4 * times.min(4),
        };
        let side = (0..self.players.len()).max_by_key(|&side| weight(side))?;
        let signs = of(side).filter(|it| it.kind == MistakeKind::MissedSign);
        let text = match (of(side).next_back()?, signs.count()) {
            (_, times @ 2..) => {
                let (name, turns) = (self.name(side), counted(times, "turn"));
                format!("{name} ended {turns} with a Sign lying uncalled.")
            }
            (last, _) => last.text.clone(),
        };
        remark(weight(side), text)
    }

    fn points_given_up(&self) -> Option<Remark> {
        let of = |side: usize| {
            let (lost, name) = (self.players[side].lost?, self.name(side));
            let (total, behind) = (lost.penalties + lost.sacrifices, self.behind(side));
            let points = counted(total, "point");
            let paid = match (lost.penalties, lost.sacrifices) {
                (0, 0) => return None,
                (_, 0) => format!("{name} paid {points} in penalties"),
                (0, _) => format!("{name} sacrificed {points}"),
                _ => format!("{name} gave up {points} to penalties and Sacrifice"),
            };
            match side == self.winner {
                true => remark(8 * total, format!("{paid}, and won all the same.")),
                false if (1..=total).contains(&behind) => {
                    remark(45 + total, format!("{paid}, and finished {behind} behind."))
                }
                false => remark(7 * total, format!("{paid}.")),
            }
        };
        (0..self.players.len())
            .filter_map(of)
            .max_by_key(|it| it.weight)
    }

    fn crowns(&self) -> Option<Remark> {
        let dice = |side: usize| self.players[side].crown_dice.unwrap_or(0);
        let sides = || 0..self.players.len();
        let side = sides().max_by_key(|&side| dice(side))?;
        let next = sides().filter(|&it| it != side).map(dice).max()?;
        let is_clear =
            self.replay.mistakes.rows_known == RowsKnown::Always && dice(side) > next + 1;
        let (name, lost) = (self.name(side), count(dice(side), "die", "dice"));
        let text = format!("Crowns hit {name} hardest, calling {lost} out of that Row.");
        remark(12 + 5 * (dice(side) - next), text).filter(|_| is_clear)
    }

    fn rare_sign(&self) -> Option<Remark> {
        [(Outcome::Eclipse, 26), (Outcome::PerfectOmen, 18)]
            .into_iter()
            .find_map(|(rare, weight)| {
                let mut scored = self.signs().filter(|&(_, outcome, _)| outcome == rare);
                let (side, _, at) = scored.next().filter(|_| scored.next().is_none())?;
                let (name, when) = (self.name(side), self.replay.course.changes[at].when);
                let text = format!("The only {} was {name}’s, {when}.", rare.title());
                let about = Some(at);
                Some(Remark {
                    weight,
                    text,
                    about,
                })
            })
    }

    /// Somebody who led and then finished behind the runner-up.
    fn lost_lead(&self) -> Option<Remark> {
        let mut changes = self.replay.course.changes.iter().enumerate().rev();
        let (at, side) = changes.find_map(|(at, change)| {
            let side = change.leader.filter(|&it| it != self.winner)?;
            Some((at, side))
        })?;
        let changes = &self.replay.course.changes;
        let is_late = 2 * at > changes.len();
        let has_fallen = self.players[side].place > self.players[self.second].place;
        let (name, when) = (self.name(side), changes.get(at)?.when);
        let (place, all) = (self.players[side].place, self.players.len());
        let text = format!("{name} was in front {when}, and ended in place {place} of {all}.");
        remark(NOTABLE + 2 * place, text).filter(|_| is_late && has_fallen)
    }

    fn winners_signs(&self) -> Option<Remark> {
        let mix = |side: usize| {
            let kinds = Sign::ALL.into_iter().rev();
            let kinds = kinds.filter_map(|sign| match self.scored(side, sign) {
                0 => None,
                1 => Some(sign.with_article().to_owned()),
                times => Some(counted(times, sign.title())),
            });
            Some(list(kinds)).filter(|mix| !mix.is_empty())
        };
        let (winner, second) = (self.name(self.winner), self.name(self.second));
        let text = match (mix(self.winner), mix(self.second)) {
            (Some(own), Some(theirs)) if own == theirs => {
                format!("{winner} and {second} each scored {own}.")
            }
            (Some(own), Some(theirs)) => format!("{winner} scored {own}; {second}, {theirs}."),
            (Some(own), None) => format!("{winner} scored {own}, and {second} no Sign at all."),
            (None, _) => format!("The record has no Sign of {winner}’s."),
        };
        remark(15, text)
    }

    fn size(&self, has_every_sign: bool) -> Option<Remark> {
        let had = match has_every_sign {
            true => "The game had",
            false => "The record has",
        };
        let signs = counted(self.signs().count(), "Sign");
        let text = match self.replay.course.turn_count() {
            Some(turns) => format!("{had} {signs} in {}.", counted(turns, "turn")),
            None => format!("{had} {signs} in all."),
        };
        remark(1, text)
    }
}
