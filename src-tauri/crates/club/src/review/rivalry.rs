//! How it stands between people who play each other again: tonight, of all time, and in a match.

use std::cmp::Reverse;

use astral_game::StoredSetup;
use astral_ledger::{GameFilter, GameSummary, Ledger, SideResult, Status};
use chrono::NaiveDate;

use super::meaning::is_win;
use crate::names::bidi_isolated;
use crate::season_results::teams;
use crate::{Result, Roster, Scope};

/// With more sides than this, a row of bare figures cannot be read.
const MOST_IN_FULL: usize = 3;

/// The sides of one game, against which other games are held.
struct Rivals {
    roster: Roster,
    /// Each side's players, in order of their keys.
    sides: Vec<Vec<usize>>,
}

impl Rivals {
    fn sides_of(roster: &Roster, game: &GameSummary) -> Result<Vec<Vec<usize>>> {
        let mut sides = teams(game, roster)?;
        sides.iter_mut().for_each(|side| side.sort_unstable());
        Ok(sides)
    }

    /// For each of these sides, 1 if it won. `None` for a game between others.
    fn wins_in(&self, game: &GameSummary) -> Option<Vec<u32>> {
        let sides = Self::sides_of(&self.roster, game).ok()?;
        let won = |own: &Vec<usize>| {
            let result = game.sides.get(sides.iter().position(|it| it == own)?);
            let places = game.sides.iter().map(|it| it.place);
            Some(result.is_some_and(|it| is_win(it.place, places)).into())
        };
        let wins = self.sides.iter().map(won).collect::<Option<_>>();
        wins.filter(|_| sides.len() == self.sides.len())
    }

    fn sum<'a>(&self, games: impl IntoIterator<Item = &'a Meeting>) -> Vec<u32> {
        let mut sum = vec![0; self.sides.len()];
        for game in games {
            sum.iter_mut()
                .zip(&game.wins)
                .for_each(|(sum, won)| *sum += won);
        }
        sum
    }

    fn name(&self, side: usize) -> String {
        bidi_isolated(&self.roster.team(&self.sides[side]))
    }

    /// The sides from the most wins down.
    fn order(wins: &[u32]) -> Vec<usize> {
        let mut order = Vec::from_iter(0..wins.len());
        order.sort_by_key(|&side| Reverse(wins[side]));
        order
    }

    /// `Bo 2, Ada 1`. At a large table, those with no win are left out.
    fn named(&self, wins: &[u32]) -> String {
        let is_short = wins.len() <= MOST_IN_FULL || wins.iter().all(|&it| it == 0);
        let order = Self::order(wins)
            .into_iter()
            .filter(|&side| is_short || wins[side] > 0);
        Vec::from_iter(order.map(|side| format!("{} {}", self.name(side), wins[side]))).join(", ")
    }

    /// `14–11`, in the order that `named_by` has just named them in.
    fn bare(wins: &[u32], named_by: &[u32]) -> String {
        let order = Self::order(named_by).into_iter();
        Vec::from_iter(order.map(|side| wins[side].to_string())).join("–")
    }

    /// The match that the night's last game is part of. One begins when the last is won, or when
    /// the length is changed.
    fn match_in(&self, ledger: &Ledger, night: &[Meeting]) -> Result<Option<(u32, Vec<u32>)>> {
        let (mut first_to, mut began) = (None, 0);
        for (at, meeting) in night.iter().enumerate() {
            let own = StoredSetup::of(ledger.history(&meeting.game.id)?.game()).first_to;
            let is_won = self.sum(&night[began..at]).into_iter().max() >= own;
            if own != first_to || is_won {
                (first_to, began) = (own, at);
            }
        }
        Ok(first_to.map(|wins| (wins, self.sum(&night[began..]))))
    }
}

struct Meeting {
    game: GameSummary,
    wins: Vec<u32>,
}

/// `Tonight: Bo 2, Ada 1. All time: 14–11.`, counting up to this game. `None` at a first meeting
/// that is no match.
pub(crate) fn rivalry(
    ledger: &Ledger,
    game: &GameSummary,
    tonight: NaiveDate,
) -> Result<Option<String>> {
    let mut games = ledger.games(&GameFilter {
        status: Some(Status::Finished),
        ..Scope::all(&game.kind).filter()
    })?;
    let order = |it: &GameSummary| (it.filing.night, it.filing.order);
    let is_earlier = |it: &GameSummary| match game.status {
        Status::Finished => order(it) < order(game),
        _ => it.filing.night <= game.filing.night,
    };
    let was_played = |it: &GameSummary| it.stands() && !it.sides.iter().any(SideResult::forfeited);
    games.retain(|it| was_played(it) && it.seats.len() == game.seats.len() && is_earlier(it));
    games.push(game.clone());
    let roster = Roster::load(ledger)?;
    let sides = Rivals::sides_of(&roster, game)?;
    let rivals = Rivals { roster, sides };
    let meeting = |game: GameSummary| {
        let wins = rivals.wins_in(&game)?;
        Some(Meeting { game, wins })
    };
    let all: Vec<Meeting> = games.into_iter().filter_map(meeting).collect();
    let of_night = all.iter().rev();
    let of_night = of_night.take_while(|it| it.game.filing.night == game.filing.night);
    let night = &all[all.len() - of_night.count()..];
    let (wins, ever) = (rivals.sum(night), rivals.sum(&all));

    let has_met = all.len() > 1;
    let tells_night = has_met && (night.len() > 1 || game.status == Status::Finished);
    let mut told = Vec::new();
    if let Some((first_to, score)) = rivals.match_in(ledger, night)? {
        let leader = Rivals::order(&score)[0];
        told.push(if score[leader] >= first_to {
            let (name, score) = (rivals.name(leader), Rivals::bare(&score, &score));
            format!("The match goes to {name}, {score}.")
        } else if score[leader] == 0 || tells_night && score == wins {
            format!("First to {first_to}.")
        } else {
            format!("First to {first_to}: {}.", rivals.named(&score))
        });
    }
    if tells_night {
        let label = match game.filing.night == tonight {
            true => "Tonight",
            false => "That night",
        };
        let ever = match ever.len() {
            ..=MOST_IN_FULL => Rivals::bare(&ever, &wins),
            _ => rivals.named(&ever),
        };
        told.push(format!(
            "{label}: {}. All time: {ever}.",
            rivals.named(&wins)
        ));
    } else if has_met {
        told.push(format!("All time: {}.", rivals.named(&ever)));
    }
    Ok(Some(told.join(" ")).filter(|told| !told.is_empty() && game.stands()))
}
