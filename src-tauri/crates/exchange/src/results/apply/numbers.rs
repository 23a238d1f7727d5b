//! Settles who played each game, and what their numbers come to.

use std::collections::{HashMap, HashSet};

use astral_notation::fold_name;

use super::Draft;
use super::entrant::{Entrant, NOT_WHOLE};
use crate::problem::{Problem, quoted};
use crate::results::value::is_bye;
use crate::results::{Findings, Numbers};

fn all<'d>(drafts: &'d mut [Draft<'_>]) -> Vec<&'d mut Entrant> {
    drafts.iter_mut().flat_map(|it| &mut it.entrants).collect()
}

/// Where every game lists the whole club, a blank marks an absence as well as a dash does.
pub fn drop_absent(drafts: &mut [Draft<'_>], findings: &mut Findings) {
    let names =
        |it: &Draft<'_>| HashSet::<_>::from_iter(it.entrants.iter().map(|e| e.name.clone()));
    let is_club = drafts.len() > 2 && drafts.iter().all(|it| names(it) == names(&drafts[0]));
    for Draft { entrants, .. } in drafts {
        let is_listed = is_club && entrants.iter().any(Entrant::has_result);
        for gone in entrants.extract_if(.., |it| it.absent || is_listed && !it.has_result()) {
            let (address, name) = (gone.address, quoted(&gone.name));
            let warning = format!("{address}: {name} is taken not to have played");
            findings
                .warnings
                .extend((!is_club && !is_bye(&name)).then_some(warning));
        }
    }
}

/// Takes the numbers under a player's name, or under "Result", as points or places.
pub fn take(
    drafts: &mut [Draft<'_>],
    meaning: Numbers,
    findings: &mut Findings,
) -> Result<(), Problem> {
    if meaning == Numbers::Places && all(drafts).iter().any(|it| it.result == Some(0)) {
        findings.note("a place of 0 is read as not having played");
        for draft in drafts.iter_mut() {
            draft.entrants.retain(|entrant| entrant.result != Some(0));
        }
    }
    for entrant in all(drafts) {
        match entrant.result.take() {
            halves if meaning == Numbers::Places => entrant.halves = entrant.halves.or(halves),
            Some(halves) if halves % 2 == 1 => {
                return Err(entrant.fault(format!("\"{}.5\" {NOT_WHOLE}", halves / 2)));
            }
            halves => entrant.points = entrant.points.or(halves.map(|halves| halves / 2)),
        }
    }
    if meaning == Numbers::Running {
        take_gains(all(drafts))?;
    }
    Ok(())
}

fn take_gains(mut entrants: Vec<&mut Entrant>) -> Result<(), Problem> {
    let mut so_far = HashMap::new();
    for entrant in &mut entrants {
        if let Some(total) = entrant.points {
            let gain =
                total.checked_sub(so_far.insert(fold_name(&entrant.name), total).unwrap_or(0));
            let falls = || entrant.fault("this running total is less than the one before");
            entrant.points = Some(gain.ok_or_else(falls)?);
        }
    }
    // A tally that only ever grows by one counts wins, and not points.
    if entrants.iter().all(|entrant| entrant.points <= Some(1)) {
        for entrant in entrants {
            entrant.won = Some(entrant.points.take() == Some(1));
        }
    }
    Ok(())
}

/// One entrant for each name, with the sum of their points in a game's parts.
pub fn added_up(parts: Vec<Entrant>) -> Vec<Entrant> {
    let (mut index, mut entrants) = (HashMap::new(), Vec::<Entrant>::new());
    for part in parts {
        let at = *index.entry(fold_name(&part.name)).or_insert(entrants.len());
        match (entrants.get_mut(at), part.points) {
            (Some(sum), Some(more)) => {
                sum.points = Some(more.saturating_add(sum.points.unwrap_or(0)))
            }
            (Some(_), None) => {}
            (None, _) => entrants.push(part),
        }
    }
    entrants
}
