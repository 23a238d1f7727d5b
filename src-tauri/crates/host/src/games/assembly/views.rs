//! What the windows and phones draw of an Astral Assembly table.

use astral_assembly::{Part, Verdict};
use serde::Serialize;
use ts_rs::TS;

use super::primer::{Primer, SignScoring};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct AssemblyBoard {
    /// `None` until it is rolled.
    pub stand: Option<String>,
    /// Whose Stand it is, under Many Oracles.
    pub stand_owner: Option<String>,
    pub scoring: Vec<SignScoring>,
    pub seats: Vec<SeatView>,
    pub pool: Option<u32>,
    pub end_limit: u32,
    /// How near the end is, once it is triggered.
    pub ending: Option<String>,
    pub one_glass: bool,
    pub veiled: bool,
    pub variants: Vec<String>,
    /// Its newest lines. Empty under the veil.
    pub record: Vec<RecordLine>,
    /// Who pays whom, the queue of readings, and fouls that wait for them.
    pub pending: Vec<String>,
    /// The referee's own rulings that the last gesture rests on.
    pub rulings: Vec<String>,
    /// The dice being entered or just judged.
    pub verdict: Option<VerdictView>,
    /// The newest verdict of the game. Under the veil it fades with the news.
    pub last_verdict: Option<VerdictView>,
    /// The newcomer's card, while it is asked for.
    pub card: Option<Primer>,
    pub result: Option<ResultView>,
    /// The dice that a Crown has just called back.
    pub recall: Option<Recall>,
    /// The call that has just been entered or stepped to, as text to copy.
    pub evidence: Option<String>,
    #[serde(skip)]
    pub public: Public,
}

/// What stays on a board when the veil is drawn over it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Public {
    /// The seats whose pouches have been counted aloud.
    pub points: Vec<usize>,
    pub pool: bool,
    pub last_verdict: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct Recall {
    /// As in "Wavy" or "3-Dot".
    pub mark: String,
    /// A few faces that bear it.
    pub examples: Vec<String>,
    /// Each die that the record knows to go, and whose it is.
    pub known: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct SeatView {
    pub name: String,
    pub active: bool,
    pub starter: bool,
    pub left: bool,
    /// `None` under the veil.
    pub points: Option<u32>,
    /// Omens, Seals and Eclipses. `None` under the veil.
    pub signs: Option<[u32; 3]>,
    pub row: Option<Vec<String>>,
    /// Under Many Oracles.
    pub stand: Option<String>,
    /// Seconds.
    pub glass: Option<u32>,
}

/// Four dice drawn large: still being entered, or judged.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct VerdictView {
    pub title: String,
    pub stand: Option<String>,
    /// In sheet spelling. One that is being entered may lack its Halo or Dots.
    pub faces: Vec<String>,
    /// `None` until all four are known.
    pub is_sign: Option<bool>,
    pub headline: String,
    /// For each face, the marks that fail.
    pub rings: Vec<Vec<Ring>>,
    /// Each requirement of the Sign that was named, or else of the closest, and whether it is met.
    pub requirements: Vec<(String, bool)>,
    /// The referee's own rulings that it rests on.
    pub rulings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum Ring {
    Whole,
    Shape,
    Halo,
    Dots,
}

impl VerdictView {
    pub fn of(title: String, verdict: &Verdict) -> Self {
        let requirements = verdict.requirements().into_iter();
        let ring = |part: &Part| match part {
            Part::Whole => Ring::Whole,
            Part::Shape => Ring::Shape,
            Part::Halo => Ring::Halo,
            Part::Dots => Ring::Dots,
        };
        let faults = verdict.faults();
        Self {
            title,
            rings: (faults.iter().map(|it| it.iter().map(ring).collect())).collect(),
            stand: Some(verdict.stand.to_string()),
            faces: verdict.faces.iter().map(ToString::to_string).collect(),
            is_sign: Some(verdict.outcome.is_some()),
            headline: verdict.headline(),
            requirements: requirements.map(|it| (it.text, it.met)).collect(),
            rulings: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct CheckBoard {
    pub verdict: VerdictView,
    pub scoring: Vec<SignScoring>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct RecordLine {
    /// The number of its entry.
    pub number: usize,
    pub name: String,
    pub sign: String,
    /// `None` if nothing was scored.
    pub points: Option<u32>,
    pub way: String,
    /// The points that a Blessing also took, and from whom.
    pub gift: Option<(u32, String)>,
    pub stand: Option<String>,
    /// The faces and the verdict, if the call was disputed.
    pub faces: Vec<String>,
    pub verdict: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct ResultView {
    pub winner: String,
    /// How they won.
    pub how: String,
    pub steps: Vec<String>,
    /// Best first.
    pub ladder: Vec<ResultRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct ResultRow {
    pub place: u32,
    pub name: String,
    pub left: bool,
    /// For each step: the figure, and whether it parted this player from a neighbour.
    pub figures: Vec<(String, bool)>,
}

impl AssemblyBoard {
    /// A board is built with every score on it. Under the veil, only what it names as public stays.
    pub(crate) fn veil(&mut self) {
        let Public {
            points,
            pool,
            last_verdict,
        } = std::mem::take(&mut self.public);
        for (index, seat) in self.seats.iter_mut().enumerate() {
            seat.points.take_if(|_| !points.contains(&index));
            seat.signs = None;
        }
        self.record.clear();
        self.pool.take_if(|_| !pool);
        self.last_verdict.take_if(|_| !last_verdict);
        self.veiled = true;
    }
}
