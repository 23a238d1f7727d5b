//! Gives each of a game's entrants a side and a place.

use astral_game::{Kind, LadderStep};
use astral_league::place;
use astral_notation::fold_name;
use itertools::Itertools;

use super::entrant::Entrant;
use crate::problem::{ImportQuestion, Problem, quoted};

/// Whether places, each doubled, are a game's: 1, 2, 2, 4, or 1, 2, 2, 3, or 1, 2.5, 2.5, 4.
pub fn is_ranking(halves: &[u32]) -> bool {
    let follows = |own: u32| own > 2 && halves.contains(&(own - 2));
    let fits = |own: &u32| *own == 2 * ahead(halves, own) + 2 || follows(*own);
    !halves.is_empty() && !halves.contains(&0) && (halves.iter().all(fits) || is_averaged(halves))
}

fn ahead<T: Ord>(all: &[T], own: &T) -> u32 {
    all.iter().filter(|other| *other < own).count() as u32
}

/// Whether those who are level each have the average of the places that they cover.
fn is_averaged(halves: &[u32]) -> bool {
    let fits = |own: &u32| *own == ahead(halves, own) + 1 + ahead(halves, &(own + 1));
    halves.iter().all(fits)
}

pub fn take_halves(entrants: &mut [Entrant]) -> Result<(), Problem> {
    const NO_PLACE: &str = "is not a place, nor the average of shared ones";
    let all = Vec::from_iter(entrants.iter().filter_map(|entrant| entrant.halves));
    for entrant in entrants {
        entrant.place = match entrant.halves.take() {
            None => entrant.place,
            Some(own) if is_averaged(&all) => Some(ahead(&all, &own) + 1),
            Some(own) if own % 2 == 0 && own > 0 => Some(own / 2),
            Some(own) => return Err(entrant.fault(format!("\"{}\" {NO_PLACE}", own as f32 / 2.0))),
        };
    }
    Ok(())
}

/// Places the entrants, and returns a remark if what the file states goes against the points.
pub fn place_entrants(
    all: &mut [Entrant],
    kind: Kind,
    game: &str,
) -> Result<Option<String>, Problem> {
    let (top, players) = (all.iter().filter_map(|it| it.points).max(), all.len());
    let has_results = all.iter().any(Entrant::has_result);
    let last = all.iter().filter(|it| !it.forfeit).count() as u32 + 1;
    for entrant in all.iter_mut() {
        entrant.place = entrant.place.or(entrant.forfeit.then_some(last));
        let (name, place) = (quoted(&entrant.name), entrant.place.unwrap_or(0));
        let cause = if has_results && !entrant.has_result() {
            format!("{name} has no points and no place. Write a dash for someone who did not play")
        } else if place as usize > players {
            format!("{name} has place {place} in a game of {players}")
        } else if entrant.starred && entrant.points < top {
            "a star marks points that did not win. Remove it, or state the places".to_owned()
        } else {
            entrant.won = entrant.starred.then_some(true).or(entrant.won);
            continue;
        };
        return Err(entrant.fault(cause));
    }
    // Where some of a game's Signs are counted, a blank beside them means none.
    let counts: [fn(&mut Entrant) -> &mut Option<u32>; 3] =
        [|e| &mut e.omens, |e| &mut e.seals, |e| &mut e.eclipses];
    for count in counts {
        if all.iter().any(|it| it.place.is_none()) && all.iter_mut().any(|it| count(it).is_some()) {
            all.iter_mut().for_each(|it| _ = count(it).get_or_insert(0));
        }
    }
    let sides = sides(all);
    let leaders = all.iter().zip(&sides).unique_by(|it| it.1);
    let leaders = leaders.map(|it| it.0).collect_vec();
    let no_winner = || Problem::at(game, "nobody has first place in this game");
    let places = side_places(&leaders, kind).ok_or_else(no_winner)?;
    let remark = disagreement(&leaders, &places).map_err(|problem| problem.within(game))?;
    for (entrant, side) in all.iter_mut().zip(sides) {
        entrant.place = Some(places[side]);
    }
    Ok(remark.map(|remark| format!("{game}: {remark}. The stated places count")))
}

/// "Ada & Bo" against "Cy & Di" are the four players of a team game.
pub fn split_teams(entrants: &mut Vec<Entrant>, kind: Kind) {
    let mates = |team: &Entrant| {
        let names = team.name.replace(" and ", "&");
        let names: [&str; 2] = names.split_once(['&', '+', '/'])?.into();
        let mate = |name: &str| Entrant {
            name: name.trim().to_owned(),
            team: Some(fold_name(&team.name)),
            ..team.clone()
        };
        let are_names = names.iter().all(|it| it.contains(char::is_alphabetic));
        are_names.then(|| names.map(mate))
    };
    if kind.teams_at == Some(entrants.len() * 2)
        && let Some(teams) = entrants.iter().map(mates).collect::<Option<Vec<_>>>()
    {
        *entrants = teams.concat();
    }
}

/// Pairs up a full table of a team game. With no column of teams, teammates have the same result.
pub fn pair_teams(all: &mut [Entrant], kind: Kind, game: &str) -> Result<(), Problem> {
    let result = |it: &Entrant| (it.points, it.place, it.has_won());
    let in_teams = kind.teams_at == Some(all.len());
    let is_named = all.iter().any(|it| it.team.is_some());
    for entrant in all.iter_mut().filter(|_| !in_teams || !is_named) {
        entrant.team = in_teams.then(|| format!("{:?}", result(entrant)));
    }
    let teams = all.iter().counts_by(|it| (&it.team, result(it)));
    if !in_teams || teams.values().eq(&[2, 2]) && teams.keys().map(|it| it.0).all_unique() {
        return Ok(());
    }
    let cause = "as two teams that each share a result. A Team column can name them";
    Err(Problem::new(format!("four play {} {cause}", kind.title)).within(game))
}

/// Each entrant's side, from 0. Teammates have the same one.
pub fn sides(entrants: &[Entrant]) -> Vec<usize> {
    let teams = entrants
        .iter()
        .zip(0..)
        .map(|(it, at)| it.team.as_ref().ok_or(at));
    let sides = teams.clone().unique().collect_vec();
    teams
        .flat_map(|own| sides.iter().position(|it| *it == own))
        .collect()
}

/// None if nobody would be first.
fn side_places(sides: &[&Entrant], kind: Kind) -> Option<Vec<u32>> {
    let stated = |side: &&Entrant| side.place.or(side.has_won().then_some(1));
    let given = Vec::from_iter(sides.iter().filter_map(stated));
    let rest = Vec::from_iter(sides.iter().filter(|side| stated(side).is_none()));
    // The game's own ladder ranks the rest, but a table of results knows of no roll-off.
    let steps = kind
        .ladder
        .iter()
        .filter(|step| **step != LadderStep::Rolloff);
    let tiebreak_steps = Vec::from_iter(steps.map(|step| step.tiebreak_step()));
    let figure =
        |side: usize, step_index: usize| kind.ladder[step_index].figure(&rest[side].side());
    let mut ranks = place(&tiebreak_steps, rest.len(), figure)
        .places
        .into_iter();
    // They take the places that the stated ones leave free.
    let covered = |own: &u32| *own..own + ahead(&given, &(own + 1)) - ahead(&given, own);
    let free = (1..).filter(|place| !given.iter().any(|own| covered(own).contains(place)));
    let mut next_free = || free.clone().nth(ranks.next()? as usize - 1);
    // A winner's mark parts those who are listed as level.
    let standing = |side: &&Entrant| Some((stated(side).or_else(&mut next_free)?, !side.has_won()));
    let standings: Vec<_> = sides.iter().map(standing).collect::<Option<_>>()?;
    let places = standings.iter().map(|own| 1 + ahead(&standings, own));
    let has_winner = standings.iter().any(|it| it.0 == 1);
    has_winner.then(|| places.collect())
}

fn disagreement(sides: &[&Entrant], places: &[u32]) -> Result<Option<String>, Problem> {
    let more = |a: Option<u32>, b: Option<u32>| a.zip(b).is_some_and(|(a, b)| a > b);
    let pairs = (0..sides.len()).cartesian_product(0..sides.len());
    let mut by_points = pairs.filter(|&(a, b)| more(sides[a].points, sides[b].points));
    let is_crossed = |(a, b): (usize, usize)| more(sides[b].other_points, sides[a].other_points);
    if sides.iter().any(|side| side.place.is_none()) && by_points.clone().any(is_crossed) {
        let cause = "two columns of points put the players in different orders. Which counts?";
        return Err(Problem::new(cause).asking(ImportQuestion::Columns));
    }
    let show = |side: usize| {
        let (name, points) = (quoted(&sides[side].name), sides[side].points.unwrap_or(0));
        format!("{name} has {points} points and place {}", places[side])
    };
    let marked = (0..sides.len()).find(|side| sides[*side].has_won() && places[*side] != 1);
    let marked = marked.map(|side| quoted(&sides[side].name));
    let marked = marked.map(|it| format!("the winner's mark and the places disagree about {it}"));
    let inverted = by_points.find(|&(a, b)| places[a] >= places[b]);
    let inverted = inverted.map(|(a, b)| [a, b].map(show).join(", and "));
    Ok(marked.or(inverted.map(|it| format!("the places and the points disagree: {it}"))))
}
