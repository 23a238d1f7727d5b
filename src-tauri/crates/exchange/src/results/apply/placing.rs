//! Gives each of a game's entrants a side and a place.

use astral_game::{Kind, Step};
use astral_league::place;
use astral_notation::fold_name;

use super::entrant::Entrant;
use crate::problem::{Problem, Question, quoted};

/// Whether places, each doubled, are a game's: 1, 2, 2, 4, or 1, 2, 2, 3, or 1, 2.5, 2.5, 4.
pub fn is_ranking(halves: &[u32]) -> bool {
    let fits =
        |own: &u32| *own == 2 * ahead(halves, *own) + 2 || *own > 2 && halves.contains(&(own - 2));
    let is_averaged = is_averaged(halves) && halves.iter().any(|own| own % 2 == 1);
    !halves.is_empty() && !halves.contains(&0) && (halves.iter().all(fits) || is_averaged)
}

fn ahead(halves: &[u32], own: u32) -> u32 {
    halves.iter().filter(|other| **other < own).count() as u32
}

/// Whether those who are level each have the average of the places that they cover.
fn is_averaged(halves: &[u32]) -> bool {
    halves
        .iter()
        .all(|own| *own == ahead(halves, *own) + 1 + ahead(halves, own + 1))
}

pub fn take_halves(entrants: &mut [Entrant]) -> Result<(), Problem> {
    let all: Vec<u32> = entrants
        .iter()
        .filter_map(|entrant| entrant.halves)
        .collect();
    for entrant in entrants {
        entrant.place = match entrant.halves.take() {
            None => entrant.place,
            Some(own) if is_averaged(&all) => Some(ahead(&all, own) + 1),
            Some(own) if own % 2 == 0 && own > 0 => Some(own / 2),
            Some(own) => {
                let cause = format!(
                    "\"{}\" is not a place, nor the average of shared ones",
                    f64::from(own) / 2.0
                );
                return Err(Problem::at(&entrant.address, cause));
            }
        };
    }
    Ok(())
}

/// Places the entrants, and returns a remark if what the file states goes against the points.
pub fn place_entrants(
    entrants: &mut [Entrant],
    kind: Kind,
    game: &str,
) -> Result<Option<String>, Problem> {
    let winner_only = !entrants.iter().any(Entrant::has_result);
    if let Some(blank) = entrants
        .iter()
        .find(|entrant| !entrant.has_result() && !winner_only)
    {
        let cause = format!(
            "{} has no points and no place. Write a dash for someone who did not play",
            quoted(&blank.name)
        );
        return Err(Problem::at(&blank.address, cause));
    }
    count_blanks_as_none(entrants);
    let sides = sides(entrants);
    let leaders: Vec<&Entrant> = (0..entrants.len())
        .filter(|at| sides[..*at].iter().all(|side| *side != sides[*at]))
        .map(|at| &entrants[at])
        .collect();
    let places = side_places(&leaders, entrants.len(), kind, game)?;
    let remark = disagreement(&leaders, &places, game)?;
    for (entrant, side) in entrants.iter_mut().zip(sides) {
        entrant.place = Some(places[side]);
    }
    Ok(remark)
}

/// "Ada & Bo" against "Cy & Di" are the four players of a team game.
pub fn split_teams(entrants: &mut Vec<Entrant>, kind: Kind) {
    let mates = |team: &Entrant| {
        let names = team.name.replace(" and ", "&");
        let (one, other) = names.split_once(['&', '+', '/'])?;
        let mate = |name: &str| Entrant {
            name: name.trim().to_owned(),
            team: Some(fold_name(&team.name)),
            ..team.clone()
        };
        Some([mate(one), mate(other)]).filter(|mates| {
            mates
                .iter()
                .all(|mate| mate.name.contains(char::is_alphabetic))
        })
    };
    if kind.teams_at == Some(entrants.len() * 2)
        && let Some(teams) = entrants.iter().map(mates).collect::<Option<Vec<_>>>()
    {
        *entrants = teams.concat();
    }
}

/// Pairs up a full table of a team game. With no column of teams, teammates have the same result.
pub fn pair_teams(entrants: &mut [Entrant], kind: Kind, game: &str) -> Result<(), Problem> {
    if kind.teams_at != Some(entrants.len()) {
        entrants.iter_mut().for_each(|entrant| entrant.team = None);
        return Ok(());
    }
    let result = |entrant: &Entrant| (entrant.points, entrant.place, entrant.won == Some(true));
    if entrants.iter().all(|entrant| entrant.team.is_none()) {
        entrants
            .iter_mut()
            .for_each(|entrant| entrant.team = Some(format!("{:?}", result(entrant))));
    }
    let has_one_mate = |own: &Entrant| {
        entrants
            .iter()
            .filter(|other| other.team == own.team && result(other) == result(own))
            .count()
            == 2
    };
    if entrants.iter().all(has_one_mate) && sides(entrants).iter().max() == Some(&1) {
        return Ok(());
    }
    Err(Problem::at(
        game,
        format!(
            "four play {} as two teams that each share a result. A Team column can name them",
            kind.title
        ),
    ))
}

/// Each entrant's side, from 0. Teammates have the same one.
pub fn sides(entrants: &[Entrant]) -> Vec<usize> {
    let mut sides: Vec<usize> = Vec::new();
    for entrant in entrants {
        let mate = entrants[..sides.len()]
            .iter()
            .position(|other| entrant.team.is_some() && other.team == entrant.team);
        sides.push(mate.map_or_else(
            || sides.iter().max().map_or(0, |last| last + 1),
            |mate| sides[mate],
        ));
    }
    sides
}

/// Where some of a game's Signs are counted, a blank beside them means none.
fn count_blanks_as_none(entrants: &mut [Entrant]) {
    let counts: [fn(&mut Entrant) -> &mut Option<u32>; 3] =
        [|e| &mut e.omens, |e| &mut e.seals, |e| &mut e.eclipses];
    if entrants.iter().all(|entrant| entrant.place.is_some()) {
        return;
    }
    for count in counts {
        if entrants.iter_mut().any(|entrant| count(entrant).is_some()) {
            entrants
                .iter_mut()
                .for_each(|entrant| _ = count(entrant).get_or_insert(0));
        }
    }
}

/// The game's ladder, as far as a table of results can know it: there is no roll-off.
fn by_figures(sides: &[&Entrant], kind: Kind) -> Vec<u32> {
    let steps = kind.ladder.iter().filter(|step| **step != Step::Rolloff);
    let rungs: Vec<_> = steps.map(|step| step.rung()).collect();
    place(&rungs, sides.len(), |side, rung| {
        kind.ladder[rung].figure(&sides[side].side())
    })
    .places
}

fn side_places(
    sides: &[&Entrant],
    players: usize,
    kind: Kind,
    game: &str,
) -> Result<Vec<u32>, Problem> {
    if let Some(side) = sides
        .iter()
        .find(|side| side.place.is_some_and(|place| place as usize > players))
    {
        let cause = format!(
            "{} has place {} in a game of {players}",
            quoted(&side.name),
            side.place.unwrap_or(0),
        );
        return Err(Problem::at(&side.address, cause));
    }
    let stated: Vec<Option<u32>> = sides
        .iter()
        .map(|side| side.place.or((side.won == Some(true)).then_some(1)))
        .collect();
    let rest: Vec<usize> = (0..sides.len())
        .filter(|side| stated[*side].is_none())
        .collect();
    let among_rest = by_figures(
        &rest.iter().map(|side| sides[*side]).collect::<Vec<_>>(),
        kind,
    );
    // The others take, in order of their figures, the places that the stated ones leave free.
    let taken = |place: u32| {
        stated.iter().flatten().any(|&own| {
            (own..own + stated.iter().filter(|other| **other == Some(own)).count() as u32)
                .contains(&place)
        })
    };
    let free: Vec<u32> = (1..)
        .filter(|place| !taken(*place))
        .take(rest.len())
        .collect();
    let mut places: Vec<u32> = stated.iter().map(|place| place.unwrap_or(0)).collect();
    for (side, rank) in rest.iter().zip(among_rest) {
        places[*side] = free[rank as usize - 1];
    }
    if !places.contains(&1) {
        return Err(Problem::at(game, "nobody has first place in this game"));
    }
    // A winner's mark parts those who are listed as level.
    let standing = |side: usize| (places[side], sides[side].won != Some(true));
    Ok((0..sides.len())
        .map(|own| {
            1 + (0..sides.len())
                .filter(|other| standing(*other) < standing(own))
                .count() as u32
        })
        .collect())
}

fn disagreement(sides: &[&Entrant], places: &[u32], game: &str) -> Result<Option<String>, Problem> {
    let pairs = || (0..sides.len()).flat_map(|a| (0..sides.len()).map(move |b| (a, b)));
    let more = |a: Option<u32>, b: Option<u32>| a.zip(b).is_some_and(|(a, b)| a > b);
    if let Some((side, _)) =
        pairs().find(|&(a, b)| sides[a].starred && more(sides[b].points, sides[a].points))
    {
        return Err(Problem::at(
            &sides[side].address,
            "a star marks points that did not win. Remove it, or state the places",
        ));
    }
    let unstated = sides.iter().any(|side| side.place.is_none());
    if unstated
        && pairs().any(|(a, b)| {
            more(sides[a].points, sides[b].points)
                && more(sides[b].other_points, sides[a].other_points)
        })
    {
        let cause =
            "two columns of points put the players in different orders. Which of them counts?";
        return Err(Problem::at(game, cause).asking(Question::Columns));
    }
    if let Some(side) =
        (0..sides.len()).find(|side| sides[*side].won == Some(true) && places[*side] != 1)
    {
        let name = quoted(&sides[side].name);
        return Ok(Some(format!(
            "{game}: the winner's mark and the places disagree about {name}. The stated places count"
        )));
    }
    let upset =
        pairs().find(|&(a, b)| more(sides[a].points, sides[b].points) && places[a] >= places[b]);
    let show = |side: usize| {
        let (name, points) = (quoted(&sides[side].name), sides[side].points.unwrap_or(0));
        format!("{name} has {points} points and place {}", places[side])
    };
    let both = upset.map(|(a, b)| format!("{}, and {}", show(a), show(b)));
    Ok(both.map(|both| {
        format!("{game}: the places and the points disagree: {both}. The stated places count")
    }))
}
