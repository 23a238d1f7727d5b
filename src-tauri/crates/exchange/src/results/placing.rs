//! Checks one game's entrants, and gives each a place.

use astral_club::Kind;
use astral_league::{Rung, place};
use astral_notation::fold_name;

use super::entrant::Entrant;
use super::value::{among, is_absent, loose_name, plain};
use crate::problem::{Problem, Question, quoted};

const LADDER: [Rung; 4] = [Rung::Most, Rung::Most, Rung::Most, Rung::Fewest];

/// `game` says where the game starts, for a problem that is not one cell's.
pub fn check_entrants(entrants: &[Entrant], kind: Kind, game: &str) -> Result<(), Problem> {
    let seats = kind.most_seats;
    let apart = "If these are several games, a column must number them";
    let mut seen = std::collections::HashSet::new();
    if let Some(twice) = entrants
        .iter()
        .find(|entrant| !seen.insert(fold_name(&entrant.name)))
    {
        let cause = format!(
            "{} is in the game that starts at {game} twice. {apart}",
            quoted(&twice.name)
        );
        return Err(Problem::at(&twice.address, cause));
    }
    match entrants {
        [alone] => Err(Problem::at(
            game,
            format!(
                "{} is the only player of this game. Check its number and date",
                quoted(&alone.name)
            ),
        )),
        all if all.len() > seats => Err(Problem::at(
            game,
            format!(
                "this game has {} players, and a table seats {seats}. {apart}",
                all.len()
            ),
        )),
        _ => Ok(()),
    }
}

/// Marks the players that a winner's cell names: "Ada", or "Ada & Bo".
pub fn mark_winners(entrants: &mut [Entrant], cell: &str) -> Result<(), String> {
    let find = |entrants: &[Entrant], name: &str| {
        let by = |key: fn(&str) -> String| {
            entrants
                .iter()
                .position(|entrant| key(&entrant.name) == key(name))
        };
        by(fold_name).or_else(|| by(loose_name))
    };
    if let Some(winner) = find(entrants, cell) {
        entrants[winner].won = true;
    } else if !is_absent(cell) && !among(&plain(cell), "tie tied draw shared unentschieden") {
        for name in cell.replace(" and ", "&").split(['&', ',', '/', '+', ';']) {
            let unknown = || {
                format!(
                    "the winner {} is not among this game's players",
                    quoted(name.trim())
                )
            };
            entrants[find(entrants, name).ok_or_else(unknown)?].won = true;
        }
    }
    Ok(())
}

/// Whether numbers could be a game's places: 1, 2, 2, 4, or 1, 2, 2, 3.
pub fn is_ranking(numbers: &[u32]) -> bool {
    let fits = |own: &u32| {
        let ahead = numbers.iter().filter(|other| *other < own).count() as u32;
        *own == ahead + 1 || *own > 1 && numbers.contains(&(own - 1))
    };
    !numbers.is_empty() && !numbers.contains(&0) && numbers.iter().all(fits)
}

/// Places the entrants, and returns a remark if what the file states goes against the points.
pub fn place_entrants(entrants: &mut [Entrant], game: &str) -> Result<Option<String>, Problem> {
    let winner_only =
        entrants.iter().any(|entrant| entrant.won) && !entrants.iter().any(Entrant::has_result);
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
    let places = side_places(&leaders, game)?;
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
    let result = |entrant: &Entrant| (entrant.points, entrant.place, entrant.won);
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

fn by_figures(sides: &[&Entrant]) -> Vec<u32> {
    let figure = |side: usize, rung: usize| {
        let entrant = sides[side];
        [
            entrant.points,
            entrant.eclipses,
            entrant.seals,
            entrant.row_dice,
        ][rung]
            .map(i64::from)
    };
    place(&LADDER, sides.len(), figure).places
}

fn side_places(sides: &[&Entrant], game: &str) -> Result<Vec<u32>, Problem> {
    if let Some(side) = sides
        .iter()
        .find(|side| side.place.is_some_and(|place| place as usize > sides.len()))
    {
        let cause = format!(
            "{} has place {} in a game of {}",
            quoted(&side.name),
            side.place.unwrap_or(0),
            sides.len()
        );
        return Err(Problem::at(&side.address, cause));
    }
    let stated: Vec<Option<u32>> = sides
        .iter()
        .map(|side| side.place.or(side.won.then_some(1)))
        .collect();
    let rest: Vec<usize> = (0..sides.len())
        .filter(|side| stated[*side].is_none())
        .collect();
    let among_rest = by_figures(&rest.iter().map(|side| sides[*side]).collect::<Vec<_>>());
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
    let standing = |side: usize| (places[side], !sides[side].won);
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
    if let Some(side) = (0..sides.len()).find(|side| sides[*side].won && places[*side] != 1) {
        let name = quoted(&sides[side].name);
        return Ok(Some(format!(
            "{game}: the winner's mark and the places disagree about {name}. The stated places count"
        )));
    }
    let upset =
        pairs().find(|&(a, b)| more(sides[a].points, sides[b].points) && places[a] >= places[b]);
    Ok(upset.map(|(a, b)| {
        let show = |side: usize| {
            format!(
                "{} has {} points and place {}",
                quoted(&sides[side].name),
                sides[side].points.unwrap_or(0),
                places[side]
            )
        };
        format!(
            "{game}: the places and the points disagree: {}, and {}. The stated places count",
            show(a),
            show(b)
        )
    }))
}
