//! A season's rules in words.

use astral_league::{Best, Scoring, ScoringRules, TieRule};
use astral_ledger::Season;
use astral_notation::counted;

use crate::season_rules::SeasonRules;

/// Enough to tell two versions of it apart.
pub fn describe_season_rules(season: &Season) -> Vec<String> {
    let Ok(season_rules) = SeasonRules::of(season) else {
        return vec!["Its rules cannot be read".to_owned()];
    };
    let mut lines = vec![season_rules.scoring_in_words()];
    lines.extend(season_rules.tournament.map(|it| {
        let rounds = counted(it.rounds, "round");
        format!("A tournament of {rounds} at tables of {}", it.table_size)
    }));
    if season_rules.rules.tiebreaks.is_some() {
        lines.push(season_rules.tiebreaks_in_words(true));
    }
    if season_rules.ties(season.closed) == TieRule::MissingIsNone {
        lines.push("In a tie, a count that was not recorded is none".to_owned());
    }
    lines.extend(
        season_rules
            .qualify
            .map(|line| format!("The top {line} qualify")),
    );
    lines.extend(season_rules.semi_finals.map(|it| {
        format!(
            "{} semi-finals, and {} through from each",
            it.tables, it.advance
        )
    }));
    lines.extend(
        season_rules
            .adjustments
            .iter()
            .map(|it| format!("Adjustment of {:+}: {}", it.points, it.reason)),
    );
    if !season_rules.byes.is_empty() {
        lines.push(counted(season_rules.byes.len(), "missed round"));
    }
    if !season_rules.dropped.is_empty() {
        lines.push(format!("{} dropped out", season_rules.dropped.len()));
    }
    if !season_rules.lots.is_empty() {
        lines.push(format!("{} drawn", counted(season_rules.lots.len(), "lot")));
    }
    lines.extend((season_rules.semi_tables).map(|_| "The semi-finals are seated".to_owned()));
    lines.extend((season_rules.final_table).map(|_| "The final is seated".to_owned()));
    lines
}

impl SeasonRules {
    pub(crate) fn scoring_in_words(&self) -> String {
        let mut text = describe(&self.rules);
        match (self.credit(false), self.tournament) {
            (Some(points), Some(_)) => text += &format!(" A bye is a win, and gives {points}."),
            (Some(points), None) => text += &format!(" A bye gives {points}."),
            (None, _) => {}
        }
        if let Some(points) = self.late_points {
            text += &format!(" A round missed by coming late gives {points}.");
        }
        text
    }

    pub(crate) fn tiebreaks_in_words(&self, has_signs: bool) -> String {
        let order = self.rules.tiebreaks().iter();
        let order = order.filter(|it| has_signs || !it.counts_signs());
        match Vec::from_iter(order.map(|it| it.title())) {
            none if none.is_empty() => "Level totals share a rank.".to_owned(),
            titles => format!("Level totals go by {}.", titles.join(", then ")),
        }
    }
}

fn describe(rules: &ScoringRules) -> String {
    let mut text = match rules.scoring {
        Scoring::OpponentsBeaten => {
            "A game gives 10 × (opponents beaten + half of those tied) ÷ opponents."
        }
        Scoring::Wins => "A win gives 1 point, and so does a shared first place.",
        Scoring::GamePoints => "A game gives the points scored in it.",
        Scoring::PlaceTable { .. } => {
            "A game gives the season’s points for the place. Ties share the average."
        }
    }
    .to_owned();
    match rules.best {
        None => {}
        Some(Best::Games(1)) => text += " The best game counts.",
        Some(Best::Nights(1)) => text += " The best night counts.",
        Some(Best::Games(games)) => text += &format!(" The best {games} games count."),
        Some(Best::Nights(nights)) => text += &format!(" The best {nights} nights count."),
    }
    if rules.minimum_nights > 1 {
        text += &format!(" A rank takes {} nights.", rules.minimum_nights);
    }
    text
}
