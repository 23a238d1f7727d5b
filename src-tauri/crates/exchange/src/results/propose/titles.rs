//! Picks one game's plays out of a log of several games.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use astral_notation::{counted, fold_name, list};

use crate::problem::{Problem, Question, quoted};
use crate::results::{Findings, Options, kind_named};

/// The titles whose plays are to be read, given each play's.
pub fn titles_to_read<'t>(
    titles: impl Iterator<Item = &'t str>,
    said: &Options,
    findings: &mut Findings,
) -> Result<BTreeSet<&'t str>, Problem> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    titles.for_each(|title| *counts.entry(title).or_default() += 1);
    let is_mixed = counts.keys().any(|title| kind_named(title).is_none());
    let chosen = said
        .plays
        .as_ref()
        .or(said.kind.as_ref().filter(|_| is_mixed));
    let is_wanted = |title: &&str| match (chosen, kind_named(title)) {
        (Some(it), own) => {
            fold_name(it) == fold_name(title) || own.is_some() && own == kind_named(it)
        }
        (None, own) => own.is_some(),
    };
    let (wanted, mut others): (Vec<&str>, Vec<&str>) = counts.keys().copied().partition(is_wanted);
    // A slip in typing our own title must not drop its games.
    let is_slip = |it: &str| kind_named(it).is_none() && fold_name(it).starts_with("astra");
    others.sort_by_key(|title| Reverse((is_slip(title), counts[title])));
    let cause = match (others.first(), &said.plays) {
        (Some(_), Some(plays)) if wanted.is_empty() => {
            format!("there are no plays of {}", quoted(plays))
        }
        (Some(other), None) if wanted.is_empty() || is_slip(other) => {
            format!("{} is not a game that the referee keeps", quoted(other))
        }
        (other, _) => {
            let (own, rest) = (
                list(wanted.iter().copied().map(quoted)),
                counted(others.len(), "other game"),
            );
            let note = format!("the plays of {own} are read, and those of {rest} are left out");
            findings.notes.extend(other.map(|_| note));
            return Ok(wanted.into_iter().collect());
        }
    };
    let problem = Problem::new(cause + ". Which game's plays are wanted?").asking(Question::Plays);
    let offer = |it: Problem, title: &&str| it.or(*title, |it| it.plays = Some(title.to_string()));
    Err(wanted.iter().chain(&others).take(60).fold(problem, offer))
}
