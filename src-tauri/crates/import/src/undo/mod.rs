//! Takes an import back as one, and puts it back. Nothing is deleted: its games are voided.

mod overlap;

use std::collections::HashSet;

use astral_club::season_named;
use astral_export::{Result, refused};
use astral_ledger::{
    Change, Filing, GameFilter, GameId, GameSeat, Label, Ledger, LedgerError, Outcome, PlayerId,
    Revision, RevisionId, RevisionKind, Season, SeasonId, Subject,
};
use astral_notation::{counted, fold_name, list};
use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use overlap::Standing;

const IMPORTS: &str = "imports";
const UNDONE_IMPORTS: &str = "imports.undone";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "import.ts")]
pub struct PastImport {
    pub id: String,
    pub at: DateTime<Utc>,
    pub files: Vec<String>,
    pub games: usize,
    /// What undoing it, or putting it back, has changed, in sentences.
    #[serde(default)]
    pub changes: Vec<String>,
}

/// What one import did.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Receipt {
    pub games: Vec<GameId>,
    pub players: Vec<PlayerId>,
    pub replaced: Vec<Replaced>,
    /// Those that it made, as it left them.
    pub seasons: Vec<Season>,
    pub redated: Vec<Redated>,
    /// How to put back those of its games that do not count now.
    pub way_back: Vec<Swap>,
    /// Some of the games that its files held and the ledger had already.
    pub known: Vec<GameId>,
    /// The imports that were undone when it was made, so that it was not compared with their games.
    pub unseen: Option<Vec<String>>,
    /// Games of its own, each with the one that a newer import has in its place.
    pub superseded: Vec<(GameId, GameId)>,
}

/// A change of a season's first and last days.
#[derive(Serialize, Deserialize)]
pub(crate) struct Redated {
    pub season: SeasonId,
    pub from: [Option<NaiveDate>; 2],
    pub to: [Option<NaiveDate>; 2],
}

impl Redated {
    /// A season that has been closed or given other dates since is left so.
    pub fn make(&self, ledger: &Ledger) -> Result<()> {
        let is_as_it_was =
            |it: &Season| it.id == self.season && !it.closed && [it.starts, it.ends] == self.from;
        if let Some(mut season) = ledger.seasons()?.into_iter().find(is_as_it_was) {
            [season.starts, season.ends] = self.to;
            ledger.save_season(&season, "Dated by its imported games")?;
        }
        Ok(())
    }

    fn reversed(&self) -> Self {
        Self {
            season: self.season.clone(),
            from: self.to,
            to: self.from,
        }
    }
}

/// A game's result from before an import corrected it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Replaced {
    pub game: GameId,
    pub seats: Vec<GameSeat>,
    pub outcome: Option<Outcome>,
    /// Only if the import moved it to another night.
    #[serde(default)]
    pub filing: Option<Filing>,
    /// The correction. A receipt without it is matched by its time.
    #[serde(default)]
    pub revision: Option<RevisionId>,
}

/// A change that is made only to a game that is still as `from` left it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Swap {
    game: GameId,
    from: Change,
    to: Change,
}

impl Swap {
    /// Voids a game that counts, and takes it out of its season.
    fn voiding(ledger: &Ledger, game: &GameId) -> Result<Self> {
        let now = ledger.history(game)?.game().filing.clone();
        let filed = |voided, season| Change {
            filing: Some(Filing {
                voided,
                season,
                ..now.clone()
            }),
            ..Change::default()
        };
        Ok(Self {
            game: game.clone(),
            from: filed(false, now.season.clone()),
            to: filed(true, None),
        })
    }

    fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            ..self
        }
    }

    /// Makes a swap of the way back, and tells whether it could. What the host has voided stays so.
    fn put_back(self, ledger: &Ledger) -> Result<bool> {
        let label = match self.to.outcome {
            Some(_) => Label::ImportCorrected,
            None if ledger.head_is(Label::ImportUndone, Subject::Game, &self.game.0)? => {
                Label::ImportRevived
            }
            None => return Ok(false),
        };
        Ok(self.make(ledger, label)?.is_some())
    }

    /// Gives the swap that takes it back, or none if the game has been changed since.
    fn make(self, ledger: &Ledger, label: Label) -> Result<Option<Self>> {
        let Self { game, from, to } = self;
        let mut history = ledger.history(&game)?;
        let now = history.game();
        let is_filed =
            |then: &Filing| (then.night, then.voided) == (now.filing.night, now.filing.voided);
        if from.seats.is_some_and(|seats| seats != now.seats)
            || from.outcome.is_some_and(|outcome| outcome != now.outcome)
            || !from.filing.iter().all(is_filed)
        {
            return Ok(None);
        }
        let back = Change {
            seats: to.seats.as_ref().map(|_| now.seats.clone()),
            outcome: to.outcome.as_ref().map(|_| now.outcome.clone()),
            filing: to.filing.as_ref().map(|_| now.filing.clone()),
            ..Change::default()
        };
        let act = to
            .outcome
            .as_ref()
            .map_or(RevisionKind::Clerk, |_| RevisionKind::Correction);
        ledger.revise(&mut history, act, label.word(), None, to.clone())?;
        Ok(Some(Self {
            game,
            from: to,
            to: back,
        }))
    }
}

fn receipt_name(import: &str) -> String {
    format!("{IMPORTS}.{import}")
}

impl Receipt {
    pub(crate) fn keep(&self, ledger: &Ledger, import: PastImport) -> Result<()> {
        self.file(ledger, IMPORTS, import).map(drop)
    }

    fn file(&self, ledger: &Ledger, shelf: &str, import: PastImport) -> Result<PastImport> {
        ledger.save_setting(&receipt_name(&import.id), self)?;
        let mut imports: Vec<PastImport> = ledger.setting(shelf)?.unwrap_or_default();
        imports.insert(0, import.clone());
        ledger.save_setting(shelf, &imports)?;
        Ok(import)
    }

    /// Takes the import with this id, or else the newest, off a list.
    fn take(
        ledger: &Ledger,
        shelf: &str,
        id: Option<&str>,
        to: &str,
    ) -> Result<(PastImport, Self)> {
        let mut imports: Vec<PastImport> = ledger.setting(shelf)?.unwrap_or_default();
        let at = imports
            .iter()
            .position(|import| id.is_none_or(|id| import.id == id));
        let import =
            imports.remove(at.ok_or_else(|| refused(format!("There is no such import to {to}.")))?);
        ledger.save_setting(shelf, &imports)?;
        let receipt = ledger.setting(&receipt_name(&import.id))?;
        Ok((import, receipt.unwrap_or_default()))
    }
}

/// The imports made on this laptop and not undone, newest first.
pub fn past_imports(ledger: &Ledger) -> Result<Vec<PastImport>> {
    Ok(ledger.setting(IMPORTS)?.unwrap_or_default())
}

/// The imports that can be put back, the last undone first.
pub fn undone_imports(ledger: &Ledger) -> Result<Vec<PastImport>> {
    Ok(ledger.setting(UNDONE_IMPORTS)?.unwrap_or_default())
}

/// The season of this name that an undo has taken back.
pub(crate) fn withdrawn_season(
    ledger: &Ledger,
    name: &str,
    kind: &str,
) -> Result<Option<SeasonId>> {
    let standing = ledger.seasons()?;
    let is_it = |made: &Season| {
        let is_gone = standing.iter().all(|season| season.id != made.id);
        is_gone && made.kind == kind && fold_name(&made.name) == fold_name(name)
    };
    for import in undone_imports(ledger)? {
        let receipt: Option<Receipt> = ledger.setting(&receipt_name(&import.id))?;
        if let Some(made) = receipt.into_iter().flat_map(|it| it.seasons).find(is_it) {
            return Ok(Some(made.id));
        }
    }
    Ok(None)
}

/// Undoes the import with this id, or else the newest.
pub fn undo(ledger: &Ledger, id: Option<&str>) -> Result<PastImport> {
    ledger.transact_many(|| {
        let (mut import, mut receipt) = Receipt::take(ledger, IMPORTS, id, "undo")?;
        let mut others = Standing::load(ledger)?;
        for redated in &receipt.redated {
            redated.reversed().make(ledger)?;
        }
        let seasons = ledger.seasons()?;
        // A season that the host has changed since is theirs.
        let mut own_seasons = receipt.seasons.clone();
        own_seasons.retain(|made| seasons.contains(made));
        for made in &own_seasons {
            save_if_changed(
                ledger,
                &Season {
                    closed: false,
                    ..made.clone()
                },
                Label::ImportUndone,
            )?;
        }
        let (held, mut way_back, mut shared) = (others.games(), Vec::new(), Vec::new());
        for game in &receipt.games {
            let voiding = Swap::voiding(ledger, game)?;
            if !held.contains(game) {
                way_back.extend(voiding.make(ledger, Label::ImportUndone)?);
            } else if is_counted(ledger, game)? {
                // The other import may be undone too, before this one is put back.
                shared.push(voiding.reversed());
            }
        }
        let voided = way_back.len();
        for replaced in &receipt.replaced {
            way_back.extend(
                replaced
                    .undoing(ledger, import.at)?
                    .make(ledger, Label::ImportUncorrected)?,
            );
        }
        let restored = way_back.len() - voided;
        let returned = others.bring_back_superseded(ledger)?;
        let games = ledger.games(&GameFilter::default())?;
        let counting = games.iter().filter(|game| !game.filing.voided);
        let playing: HashSet<&PlayerId> = counting
            .flat_map(|game| &game.seats)
            .map(|seat| &seat.player)
            .collect();
        let idle: Vec<_> = receipt
            .players
            .iter()
            .filter(|id| !playing.contains(id))
            .collect();
        let retired = set_retired(ledger, &idle, Label::ImportUndone)?;
        let mut withdrawn = Vec::new();
        for made in &own_seasons {
            // No record can be deleted, so a season is taken back by merging it into itself.
            let is_empty = games
                .iter()
                .all(|game| game.filing.season.as_ref() != Some(&made.id));
            let merged_into = is_empty.then(|| made.id.clone());
            save_if_changed(
                ledger,
                &Season {
                    merged_into,
                    ..made.clone()
                },
                Label::ImportUndone,
            )?;
            withdrawn.extend(is_empty.then(|| format!("“{}”", made.name)));
        }
        import.changes = [
            tally(voided, "game", "voided"),
            tally(shared.len(), "game", "kept for another import"),
            tally(returned, "game", "of an older import put back"),
            tally(restored, "correction", "taken back"),
            tally(
                receipt.replaced.len() - restored,
                "game",
                "corrected since, and left so",
            ),
            tally(retired.len(), "new player", "retired"),
            (!withdrawn.is_empty()).then(|| format!("Season taken back: {}.", list(withdrawn))),
        ]
        .into_iter()
        .flatten()
        .collect();
        receipt.way_back.extend(way_back.into_iter().chain(shared));
        receipt.file(ledger, UNDONE_IMPORTS, import)
    })
}

/// Puts back the undone import with this id, or else the last one undone.
pub fn redo(ledger: &Ledger, id: Option<&str>) -> Result<PastImport> {
    ledger.transact_many(|| {
        let (mut import, mut receipt) = Receipt::take(ledger, UNDONE_IMPORTS, id, "put back")?;
        let mut seasons = receipt.seasons.clone();
        let standing = ledger.seasons()?;
        seasons.retain(|made| {
            standing
                .iter()
                .all(|season| season.id != made.id || season == made)
        });
        for made in &mut seasons {
            made.merged_into = season_named(ledger, &made.name)?
                .map(|season| season.id)
                .filter(|id| *id != made.id);
            save_if_changed(
                ledger,
                &Season {
                    closed: false,
                    ..made.clone()
                },
                Label::ImportRevived,
            )?;
        }
        let mut others = Standing::load(ledger)?;
        others.pair_with(ledger, &import, &mut receipt)?;
        let (mut back, mut there, mut changed) = (HashSet::new(), 0, 0);
        for swap in std::mem::take(&mut receipt.way_back) {
            let (game, revives) = (swap.game.clone(), swap.to.outcome.is_none());
            if revives && receipt.is_superseded(ledger, &game)? {
                receipt.way_back.push(swap);
            } else if revives && is_counted(ledger, &game)? {
                there += 1;
            } else if swap.put_back(ledger)? {
                back.insert(game);
            } else {
                changed += 1;
            }
        }
        let displaced = others.void_superseded(ledger, &back)?;
        for made in &seasons {
            save_if_changed(ledger, made, Label::ImportRevived)?;
        }
        for redated in &receipt.redated {
            redated.make(ledger)?;
        }
        call_back_players(ledger, &back)?;
        import.changes = [
            tally(back.len(), "game", "put back"),
            tally(there, "game", "in the ledger already"),
            tally(
                receipt.way_back.len(),
                "game",
                "left out for a newer import’s version",
            ),
            tally(displaced, "game", "of an older import replaced"),
            tally(changed, "game", "changed since, and left so"),
        ]
        .into_iter()
        .flatten()
        .collect();
        receipt.file(ledger, IMPORTS, import)
    })
}

fn is_counted(ledger: &Ledger, game: &GameId) -> Result<bool> {
    Ok(!ledger.history(game)?.game().filing.voided)
}

/// Those whom an undo retired play again once a game of theirs counts.
fn call_back_players(ledger: &Ledger, games: &HashSet<GameId>) -> Result<()> {
    let all = ledger.games(&GameFilter::default())?;
    let seats = all
        .iter()
        .filter(|it| games.contains(&it.id))
        .flat_map(|it| &it.seats);
    let players: Vec<_> = seats.map(|seat| &seat.player).collect();
    set_retired(ledger, &players, Label::ImportRevived).map(drop)
}

fn tally(count: usize, noun: &str, effect: &str) -> Option<String> {
    (count > 0).then(|| format!("{} {effect}.", counted(count, noun)))
}

impl Replaced {
    fn undoing(&self, ledger: &Ledger, imported_at: DateTime<Utc>) -> Result<Swap> {
        let is_own = |revision: &&Revision| match &self.revision {
            Some(own) => *own == revision.id,
            None => revision.is(Label::ImportCorrected) && revision.at <= imported_at,
        };
        let log = ledger.log(Subject::Game, &self.game.0)?;
        let from = log
            .iter()
            .rfind(is_own)
            .map(|own| serde_json::from_str(&own.change));
        // If a merge has put another laptop's version in its place, the game matches no empty table.
        let from = from
            .transpose()
            .map_err(LedgerError::from)?
            .unwrap_or(Change {
                seats: Some(Vec::new()),
                ..Change::default()
            });
        let now = ledger.history(&self.game)?.game().filing.clone();
        let to = Change {
            seats: Some(self.seats.clone()),
            outcome: Some(self.outcome.clone()),
            filing: self.filing.as_ref().map(|then| Filing {
                night: then.night,
                order: then.order,
                ..now
            }),
            ..Change::default()
        };
        Ok(Swap {
            game: self.game.clone(),
            from,
            to,
        })
    }
}

fn save_if_changed(ledger: &Ledger, season: &Season, label: Label) -> Result<()> {
    if !ledger.seasons()?.contains(season) {
        ledger.save_season(season, label.word())?;
    }
    Ok(())
}

/// Retires these players for an undo, or calls back those whom one retired. Returns who changed.
pub(crate) fn set_retired(
    ledger: &Ledger,
    ids: &[&PlayerId],
    label: Label,
) -> Result<Vec<PlayerId>> {
    let (retire, ids) = (
        label == Label::ImportUndone,
        HashSet::<_>::from_iter(ids.iter().copied()),
    );
    let mut changed = Vec::new();
    for mut player in ledger.players()? {
        let differs =
            ids.contains(&player.id) && player.retired != retire && player.merged_into.is_none();
        if differs
            && (retire || ledger.head_is(Label::ImportUndone, Subject::Player, &player.id.0)?)
        {
            player.retired = retire;
            ledger.save_player(&player, label.word())?;
            changed.push(player.id);
        }
    }
    Ok(changed)
}
