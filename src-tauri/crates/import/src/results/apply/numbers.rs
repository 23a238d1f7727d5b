//! Settles who played each game, and what their numbers come to.

use std::collections::HashMap;

use astral_notation::fold_name;
use itertools::Itertools;

use super::entrant::{Entrant, NOT_WHOLE};
use super::placing::is_ranking;
use super::{Line, entrants};
use crate::problem::{ImportQuestion, Problem, quoted};
use crate::results::value::is_bye;
use crate::results::{Findings, Numbers};

/// What the numbers under a player's name, or under "Result", are. In doubt, it asks.
fn meaning(drafts: &[Vec<Line<'_>>], findings: &mut Findings) -> Result<Numbers, Problem> {
    let numbers = |game: &Vec<_>| entrants(game).filter_map(|it| it.result).collect();
    let mut games: Vec<Vec<u32>> = drafts.iter().map(numbers).collect();
    games.retain(|game| game.len() > 1);
    // Among places, 0 may stand for someone who did not play.
    let may_be_places = |game: &&Vec<u32>| {
        let played = game.iter().copied().filter(|it| *it > 0).collect_vec();
        played.len() > 1 && is_ranking(&played)
    };
    // Scores do not come out as 1, 2, 3 game after game, nor ever with halves.
    let all = games.concat();
    let is_plain = games.len() > 2 && all.len() >= 8 || all.iter().any(|halves| halves % 2 == 1);
    if games.iter().filter(may_be_places).count() * 2 <= games.len() {
        Ok(Numbers::Points)
    } else if is_plain && games.iter().all(|game| is_ranking(game)) {
        findings.note("the numbers are read as places, since every game has a 1, a 2 and so on");
        Ok(Numbers::Places)
    } else {
        let question = "the numbers could be points or places. Which are they?";
        let problem = Problem::new(question).asking(ImportQuestion::PointsOrPlaces);
        let problem = problem.or("Points", |it| it.numbers = Some(Numbers::Points));
        Err(problem.or("Places", |it| it.numbers = Some(Numbers::Places)))
    }
}

/// Where every game lists the whole club, a blank marks an absence as well as a dash does.
fn drop_absent(drafts: &mut [Vec<Line<'_>>], findings: &mut Findings) {
    let names = |game: &Vec<_>| entrants(game).map(|it| it.name.clone()).counts();
    let is_club = drafts.len() > 2 && drafts.iter().map(names).all_equal();
    for game in drafts {
        let is_listed = is_club && entrants(game).any(Entrant::has_result);
        let is_gone = |it: &mut Entrant| it.absent || is_listed && !it.has_result();
        let gone = game
            .iter_mut()
            .flat_map(|it| it.entrants.extract_if(.., is_gone));
        for gone in gone.filter(|it| !is_club && !is_bye(&it.name)) {
            let cause = format!("{} is taken not to have played", quoted(&gone.name));
            findings.warn(gone.fault(cause).message);
        }
    }
}

/// Drops those who did not play, and takes the others' numbers as points or places.
pub fn take_numbers(
    drafts: &mut [Vec<Line<'_>>],
    known: Option<Numbers>,
    findings: &mut Findings,
) -> Result<Numbers, Problem> {
    let meaning = known.map_or_else(|| meaning(drafts, findings), Ok)?;
    drop_absent(drafts, findings);
    let is_out = |it: &mut Entrant| meaning == Numbers::Places && it.result == Some(0);
    let out = drafts.iter_mut().flatten().map(|it| &mut it.entrants);
    if out.flat_map(|it| it.extract_if(.., is_out)).count() > 0 {
        findings.note("a place of 0 is read as not having played");
    }
    let all = drafts.iter_mut().flatten().flat_map(|it| &mut it.entrants);
    let (mut all, mut so_far) = (all.collect_vec(), HashMap::new());
    for own in &mut all {
        match own.result.take() {
            halves if meaning == Numbers::Places => own.halves = own.halves.or(halves),
            Some(odd) if odd % 2 == 1 => Err(own.fault(format!("\"{}.5\" {NOT_WHOLE}", odd / 2)))?,
            halves => own.points = own.points.or(halves.map(|halves| halves / 2)),
        }
        if let (Numbers::Running, Some(total)) = (meaning, own.points) {
            let before = so_far.insert(fold_name(&own.name), total).unwrap_or(0);
            let falls = own.fault("this running total is less than the one before");
            own.points = Some(total.checked_sub(before).ok_or(falls)?);
        }
    }
    // A tally that only ever grows by one counts wins, and not points.
    let counts_wins = meaning == Numbers::Running && all.iter().all(|it| it.points <= Some(1));
    for own in all.into_iter().filter(|_| counts_wins) {
        own.won = Some(own.points.take() == Some(1));
    }
    Ok(meaning)
}

/// One entrant for each name, with the sum of their points in a game's parts.
pub fn added_up(parts: &[Entrant]) -> Vec<Entrant> {
    let points = |it: &Entrant| Some((fold_name(&it.name), it.points?));
    let sums = parts.iter().filter_map(points).into_grouping_map();
    let sums = sums.reduce(|sum, _, more| sum.saturating_add(more));
    let firsts = parts.iter().unique_by(|it| fold_name(&it.name));
    let whole = |first: &Entrant| Entrant {
        points: sums.get(&fold_name(&first.name)).copied(),
        ..first.clone()
    };
    firsts.map(whole).collect()
}
