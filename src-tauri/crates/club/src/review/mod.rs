//! A game's review among the club's other games: what it means, rivals, habits and own puzzles.

mod habits;
mod meaning;
mod own_rows;
mod rivalry;

use astral_game::GameError;
use astral_ledger::{GameId, GameSummary, Ledger, PlayerId, Source, Status};
use astral_review::{PastTable, Review};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::habits::{Habit, Habits};
pub use self::meaning::Meaning;
pub use self::own_rows::OwnRow;
pub(crate) use self::rivalry::rivalry;
use crate::games::game_summary;
use crate::{Result, Scope, SeasonResults};

/// Each is answered by the [`ReviewAnswer`] of the same name.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "of", rename_all = "kebab-case")]
#[ts(export_to = "review.ts")]
pub enum ReviewOf {
    Game {
        game: GameId,
    },
    /// The table after each entry of a finished game.
    Tables {
        game: GameId,
    },
    /// This alone is answered for a game in play, and tells nothing of that game's score.
    Rivalry {
        game: GameId,
    },
    Habits {
        scope: Scope,
        player: PlayerId,
    },
    OwnRows {
        name: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "of", content = "answer", rename_all = "kebab-case")]
#[ts(export_to = "review.ts")]
pub enum ReviewAnswer {
    Game(Box<GameReview>),
    Tables(Vec<PastTable>),
    Rivalry(Option<String>),
    Habits(Vec<Habit>),
    OwnRows(Vec<OwnRow>),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "review.ts")]
pub struct GameReview {
    #[serde(flatten)]
    pub review: Review,
    /// The winners first. Empty for a game that does not count.
    pub meanings: Vec<Meaning>,
}

impl From<Review> for GameReview {
    /// For a game that is in no club's ledger.
    fn from(review: Review) -> Self {
        let meanings = Vec::new();
        Self { review, meanings }
    }
}

impl GameReview {
    /// For a game in a ledger of its own, such as the sample.
    pub fn alone(ledger: &Ledger, id: &GameId) -> Result<Self> {
        Ok(astral_review::of_stored(ledger, id)?.into())
    }

    pub fn of(ledger: &Ledger, id: &GameId) -> Result<Self> {
        let (review, summary) = (
            astral_review::of_stored(ledger, id)?,
            game_summary(ledger, id)?,
        );
        let scope = Scope {
            kind: summary.kind,
            season: summary.filing.season,
        };
        let mut meanings = SeasonResults::load(ledger, &scope)?.meanings(|it| it.id == *id);
        let meanings = meanings.remove(id).unwrap_or_default();
        Ok(Self { review, meanings })
    }
}

impl ReviewOf {
    pub(crate) fn answer(&self, ledger: &Ledger, tonight: NaiveDate) -> Result<ReviewAnswer> {
        use ReviewAnswer as Answer;
        Ok(match self {
            Self::Game { game } => Answer::Game(GameReview::of(ledger, game)?.into()),
            Self::Tables { game } => {
                Answer::Tables(astral_review::tables(ledger, game, &|_| true)?)
            }
            Self::Rivalry { game } => {
                Answer::Rivalry(rivalry(ledger, &game_summary(ledger, game)?, tonight)?)
            }
            Self::Habits { scope, player } => {
                let results = SeasonResults::load(ledger, scope)?;
                Answer::Habits(results.habits(ledger)?.of(player))
            }
            Self::OwnRows { name } => Answer::OwnRows(own_rows::of(ledger, name)?),
        })
    }
}

fn has_entries(summary: &GameSummary) -> bool {
    summary.status == Status::Finished && matches!(summary.source, Source::Live | Source::Sheet)
}

/// `None` for a result alone, and for a game that this release's rules cannot replay.
pub(crate) fn review_if_any(ledger: &Ledger, summary: &GameSummary) -> Result<Option<Review>> {
    match has_entries(summary).then(|| astral_review::of_stored(ledger, &summary.id)) {
        Some(Err(GameError::Ledger(fault))) => Err(fault.into()),
        review => Ok(review.and_then(Result::ok)),
    }
}
