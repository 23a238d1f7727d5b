//! Tells the players' own columns from the figures that are kept beside them.

use itertools::Itertools;

use super::columns::{Col, Cols};
use super::heading::{Heading, is_value};
use super::words::Topic;
use crate::results::ColumnRole::{self, *};
use crate::results::value::{is_error, is_figure, is_missing, won_or_lost};

/// Each column of figures belongs to the player in its heading. `is_said` lets numbers be names too.
pub fn by_heading(all: &Cols, is_said: bool, is_on_roster: &dyn Fn(&str) -> bool) {
    let is_player = |it: &Heading| match it.topic {
        None => !it.text.is_empty() && (is_said || !is_value(&it.text)),
        Some(Topic::Name) if it.is_sure() => it.number.is_some(),
        _ => it.may_be_name() && it.number.is_none() && (!it.is_sure() || it.says("dia")),
    };
    let owners = all.iter().map(|it| it.owner()).collect_vec();
    for (own, owner) in all.iter().zip(&owners) {
        let is_owned = *owner != own.text
            && !own.is_ordinal
            && (!own.is_sure() || is_player(&Heading::read(owner)));
        // One figure is enough: a player must not drop out because of the words in their other cells.
        let is_typo = |it: &str| it.len() <= 3 && it.contains(|c: char| c.is_ascii_digit());
        let has_failed = |it: &String| is_error(it) || own.values.is_empty() && is_missing(it);
        let is_result = |it: &str| is_figure(it) || is_typo(it) || won_or_lost(it).is_some();
        let has_scores = own.ever(is_result) || own.cells.iter().any(has_failed);
        // "Ada total" is her score beside "Ada R1", and her season so far beside "Ada".
        let has_parts = || all.any(|it| it.number.is_some() && own.is_in(it));
        own.set(match own.role.get() {
            Ignore if has_scores && (is_player(own) || is_on_roster(&own.text)) => Result,
            Ignore if own.topic == Some(Topic::Total) && has_parts() => Points,
            // Nobody's own: the winner's score, say.
            role if role.is_personal() && role != Winner && !is_owned || role == Scores => Ignore,
            role => role,
        });
    }
    // An owner's second column of one kind is a namesake's.
    let personal = all.with(ColumnRole::is_personal);
    let is_like = |a: &Col, b: &Col| owners[a.at] == owners[b.at] && a.role == b.role;
    let earlier = |own: &Col| personal.only(|it| it.at < own.at && is_like(it, own)).len();
    let seats = personal.iter().cloned();
    let seats = seats.into_group_map_by(|it| (&owners[it.at], earlier(it)));
    let seats = seats.into_values().map(Cols).sorted_by_key(|own| own[0].at);
    let seats = seats.filter(|own| !own.with(ColumnRole::is_result).is_empty());
    seats.zip(1..).for_each(|(own, seat)| own.seat(Some(seat)));
}
