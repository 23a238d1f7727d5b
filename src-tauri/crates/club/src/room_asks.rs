//! What anybody in the room may ask: the Display, or a phone. It only reads, and
//! [`crate::NightCache`] answers.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::review::{ReviewAnswer, ReviewOf};
use crate::room::Room;
use crate::share_card::{ShareCard, ShareCardOf};

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[ts(export_to = "room.ts")]
pub enum RoomAsk {
    Room,
    ShareCard { of: ShareCardOf },
    Review { of: ReviewOf },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "ask", content = "answer", rename_all = "kebab-case")]
#[ts(export_to = "room.ts")]
pub enum RoomAnswer {
    Room(Box<Room>),
    ShareCard(Box<ShareCard>),
    Review(ReviewAnswer),
}
