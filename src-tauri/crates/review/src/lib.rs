//! A finished game's review, worked out by replaying it. Nothing here writes or reads a clock.
//!
//! A [`Record`] is read from a sheet or a stored game, and gives a [`Review`]. That says only what
//! the record makes certain, and a game that is not finished has none.

mod assembly;
mod course;
mod record;
mod starlight;
mod story;
mod times;
mod view;

pub use record::{Record, Reviewed, of_sheet, of_stored, tables};
pub use view::{
    Curve, Gained, Gift, GreatConstellation, Lost, Missed, Mistake, MistakeKind, PastSeat,
    PastTable, PlayerReview, Review, RowsKnown, TurningPoint,
};
