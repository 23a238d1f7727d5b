//! What the lesson and the player aid are made of.

use serde::Serialize;
use ts_rs::TS;

use crate::SkyPicture;

/// One screen of the lesson, and one band of the aid.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "lessons.ts")]
pub struct Chapter {
    pub title: String,
    pub lead: String,
    /// The Stand under which its dice are judged.
    pub stand: Option<String>,
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "lessons.ts")]
pub struct Card {
    pub heading: String,
    pub points: Option<u32>,
    /// From top to bottom.
    pub picture: Vec<Piece>,
    pub words: String,
    /// Four faces that only look like it, and the verdict on them.
    pub near_miss: Option<(Vec<String>, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "piece", content = "of", rename_all = "kebab-case")]
#[ts(export_to = "lessons.ts")]
pub enum Piece {
    Dice(Vec<String>),
    /// Faces or parts of faces, each with its name under it.
    Named(Vec<String>),
    Oracle(Vec<String>),
    /// One large face, with its three parts pointed out.
    Labelled(String),
    /// Some dice before and after, and in a word or two what happened to them.
    Change {
        before: Vec<String>,
        how: String,
        after: Vec<String>,
    },
    /// Pairs of a label and a figure.
    Figures(Vec<(String, String)>),
    EmptyGlass,
    Sky(SkyPicture),
}

pub fn chapter(title: &str, lead: &str, cards: Vec<Card>) -> Chapter {
    Chapter {
        title: title.to_owned(),
        lead: lead.to_owned(),
        stand: None,
        cards,
    }
}

pub fn card(heading: &str, words: &str, picture: impl IntoIterator<Item = Piece>) -> Card {
    Card {
        heading: heading.to_owned(),
        points: None,
        picture: picture.into_iter().collect(),
        words: words.to_owned(),
        near_miss: None,
    }
}

pub fn figures<const N: usize>(pairs: [(&str, impl ToString); N]) -> Piece {
    let pairs = pairs.map(|(label, figure)| (label.to_owned(), figure.to_string()));
    Piece::Figures(pairs.to_vec())
}
