use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{FinishedGame, FinishedSide, Points, Tiebreak};

/// How a season turns results into standings. Stored as JSON, so its field names are for good.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export_to = "league.ts")]
pub struct ScoringRules {
    pub scoring: Scoring,
    pub best: Option<Best>,
    /// Nights a player must attend to be ranked, once the season has had that many.
    pub minimum_nights: u32,
    /// Read it through [`ScoringRules::tiebreaks`].
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tiebreaks: Option<Vec<Tiebreak>>,
}

/// What one game is worth.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "by", rename_all = "snake_case")]
#[ts(export_to = "league.ts")]
pub enum Scoring {
    /// 10 × (opponents beaten + half of those tied) ÷ opponents.
    #[default]
    OpponentsBeaten,
    Wins,
    GamePoints,
    /// A row for each table size, as long as that table, with first place first.
    PlaceTable {
        rows: Vec<Vec<f64>>,
    },
}

/// Count only a player's best results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "league.ts")]
pub enum Best {
    Games(u32),
    Nights(u32),
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum RulesError {
    #[error("At least one game or night must count.")]
    NothingCounts,
    #[error("The table of points needs a row for at least one table size.")]
    EmptyTable,
    #[error("The table of points has two rows for tables of {0}.")]
    RepeatedSize(usize),
    #[error("{0} cannot be used as points. Use up to three decimals, and at most a million.")]
    Unusable(f64),
    #[error("The tiebreaks have {} twice.", .0.title())]
    RepeatedTiebreak(Tiebreak),
}

impl ScoringRules {
    /// What parts level totals, the weightiest first.
    pub fn tiebreaks(&self) -> &[Tiebreak] {
        self.tiebreaks.as_deref().unwrap_or(&Tiebreak::USUAL)
    }

    pub fn check(&self) -> Result<(), RulesError> {
        let order = self.tiebreaks();
        if let Some(at) = (1..order.len()).find(|&at| order[..at].contains(&order[at])) {
            return Err(RulesError::RepeatedTiebreak(order[at]));
        }
        if let Some(Best::Games(0) | Best::Nights(0)) = self.best {
            return Err(RulesError::NothingCounts);
        }
        let Scoring::PlaceTable { rows } = &self.scoring else {
            return Ok(());
        };
        if rows.is_empty() {
            return Err(RulesError::EmptyTable);
        }
        for (at, row) in rows.iter().enumerate() {
            if rows[..at].iter().any(|other| other.len() == row.len()) {
                return Err(RulesError::RepeatedSize(row.len()));
            }
            if let Some(&points) = row.iter().find(|&&points| !Points::can_hold(points)) {
                return Err(RulesError::Unusable(points));
            }
        }
        Ok(())
    }
}

impl Scoring {
    pub fn calculation<P>(
        &self,
        game: &FinishedGame<P>,
        side: &FinishedSide<P>,
    ) -> Calculation<'_> {
        match self {
            _ if side.forfeited => Calculation::Forfeit,
            Self::GamePoints => Calculation::Scored(side.points),
            _ => self.of_place(game.sides.len(), game.ahead_of(side), game.level_with(side)),
        }
    }

    /// What an outright win at a table of `size` gives, if that is always the same.
    pub fn win(&self, size: usize) -> Option<Points> {
        let win = self.of_place(size.max(2), 0, 0);
        (!win.is_gap()).then(|| win.points())
    }

    /// For a side among `size`, with so many others `ahead` of it and `tied` with it.
    pub(crate) fn of_place(&self, size: usize, ahead: usize, tied: usize) -> Calculation<'_> {
        match self {
            Self::OpponentsBeaten => Calculation::Share {
                beaten: size - 1 - ahead - tied,
                tied,
                opponents: size - 1,
            },
            Self::Wins => Calculation::Won(ahead == 0),
            Self::GamePoints => Calculation::Scored(None),
            Self::PlaceTable { rows } => match rows.iter().find(|row| row.len() == size) {
                Some(row) => Calculation::Average(&row[ahead..=ahead + tied]),
                None => Calculation::NoRow { size },
            },
        }
    }
}

/// The arithmetic behind one side's league points from one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Calculation<'a> {
    Share {
        beaten: usize,
        tied: usize,
        opponents: usize,
    },
    Won(bool),
    Scored(Option<i64>),
    /// The table's points for each place that the side shares.
    Average(&'a [f64]),
    NoRow {
        size: usize,
    },
    /// For a round that was not played.
    Credit(Points),
    Forfeit,
}

impl Calculation<'_> {
    pub fn points(self) -> Points {
        match self {
            Self::Share {
                beaten,
                tied,
                opponents,
            } => Points::whole((10 * beaten + 5 * tied) as i64) / opponents.max(1),
            Self::Won(won) => Points::whole(won.into()),
            Self::Scored(points) => Points::whole(points.unwrap_or(0)),
            Self::Average(shared) => {
                shared.iter().copied().map(Points::typed).sum::<Points>() / shared.len()
            }
            Self::NoRow { .. } | Self::Forfeit => Points::default(),
            Self::Credit(points) => points,
        }
    }

    /// The rule had nothing to go on, so the game gave no points.
    pub fn is_gap(self) -> bool {
        matches!(self, Self::Scored(None) | Self::NoRow { .. })
    }
}

impl fmt::Display for Calculation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Share {
                beaten,
                tied: 0,
                opponents,
            } => write!(f, "10 × {beaten} beaten ÷ {opponents}"),
            Self::Share {
                beaten,
                tied,
                opponents,
            } => write!(f, "10 × ({beaten} beaten + ½ × {tied} tied) ÷ {opponents}"),
            Self::Won(true) => f.write_str("a win"),
            Self::Won(false) => f.write_str("no win"),
            Self::Scored(Some(points)) => write!(f, "{points} scored in the game"),
            Self::Scored(None) => f.write_str("points not recorded"),
            Self::Average([points]) => write!(f, "{points} for the place"),
            Self::Average(shared) => {
                let parts: Vec<String> = shared.iter().map(f64::to_string).collect();
                write!(f, "({}) ÷ {}", parts.join(" + "), shared.len())
            }
            Self::NoRow { size } => write!(f, "no points are set for a table of {size}"),
            Self::Credit(_) => f.write_str("the season’s credit"),
            Self::Forfeit => f.write_str("forfeited"),
        }
    }
}
