//! Listing games, and the Log.

use astral_ledger::{
    Change, Filing, GameId, GameSummary, Ledger, LedgerError, PlayerId, RevisionKind, Season,
    SeasonId, Source, Stage, Status, Subject,
};
use chrono::{DateTime, NaiveDate, Utc};
use serde::Serialize;
use ts_rs::TS;

use crate::names::bidi_isolated;
use crate::page::{PAGE, Page, first_of_page};
use crate::season_results::teams;
use crate::season_rules::SeasonRules;
use crate::slip::Slip;
use crate::table_at::TableAt;
use crate::{Person, Result, Roster, Scope};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct GameRow {
    pub id: GameId,
    pub kind: String,
    pub night: NaiveDate,
    /// None for a friendly.
    pub season: Option<SeasonId>,
    pub season_name: Option<String>,
    pub source: Source,
    pub status: Status,
    pub voided: bool,
    /// Voided, because another game stands for its table.
    pub replaced: bool,
    pub stage: Stage,
    pub round: Option<u32>,
    pub table: Option<u32>,
    /// `The final`, or `Round 2, table 3`, if it was seated.
    pub title: Option<String>,
    /// The winners first. Until the game is finished: in seat order, with no figures.
    pub sides: Vec<SideRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct SideRow {
    pub name: String,
    pub players: Vec<Person>,
    pub place: Option<u32>,
    pub points: Option<i32>,
    pub eclipses: Option<u32>,
    pub seals: Option<u32>,
    pub row_dice: Option<u32>,
    pub forfeited: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct GameDetail {
    pub game: GameRow,
    /// The result to correct. None for a game with a score sheet, which is corrected at its table.
    pub slip: Option<Slip>,
    /// Its season is closed.
    pub frozen: bool,
    pub is_final: bool,
    /// Its season has seated semi-finals, and it is a league game.
    pub could_be_semi_final: bool,
    pub log: Vec<LogRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct LogRow {
    pub at: DateTime<Utc>,
    /// The player's or season's name, or the game's night.
    pub about: String,
    pub game: Option<GameId>,
    pub text: String,
}

impl GameRow {
    /// `1st Ada 14, 2nd Bo 9`
    pub fn summary(&self) -> String {
        let side = |side: &SideRow| {
            let place = side
                .place
                .map(|place| ordinal(place) + " ")
                .unwrap_or_default();
            let points = side
                .points
                .map(|points| format!(" {points}"))
                .unwrap_or_default();
            let forfeit = if side.forfeited { " (forfeit)" } else { "" };
            format!("{place}{}{points}{forfeit}", bidi_isolated(&side.name))
        };
        self.sides.iter().map(side).collect::<Vec<_>>().join(", ")
    }
}

/// For the places at one table, so never as far as 21st.
pub(crate) fn ordinal(place: u32) -> String {
    let ending = match place {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

/// Whether just these players are in the game.
pub(crate) fn is_between(summary: &GameSummary, players: &[PlayerId], roster: &Roster) -> bool {
    let sorted = |keys: Result<Vec<usize>>| {
        let mut keys = keys.ok()?;
        keys.sort_unstable();
        Some(keys)
    };
    let seated = summary.seats.iter().map(|seat| &seat.player);
    summary.seats.len() == players.len()
        && sorted(roster.keys(seated)) == sorted(roster.keys(players))
}

/// Puts names to games. Make it after reading the games, so that it knows everybody in them.
pub(crate) struct GameRowBuilder {
    pub roster: Roster,
    seasons: Vec<Season>,
}

impl GameRowBuilder {
    pub fn new(ledger: &Ledger) -> Result<Self> {
        Ok(Self {
            roster: Roster::load(ledger)?,
            seasons: ledger.seasons()?,
        })
    }

    fn season(&self, id: Option<&SeasonId>) -> Option<&Season> {
        self.seasons.iter().find(|season| Some(&season.id) == id)
    }

    pub fn row(&self, summary: &GameSummary) -> Result<GameRow> {
        GameRow::of(summary, &self.roster, &self.seasons)
    }
}

impl GameRow {
    pub(crate) fn of(summary: &GameSummary, roster: &Roster, seasons: &[Season]) -> Result<Self> {
        let side = |(at, team): (usize, &Vec<usize>)| {
            let result = summary.sides.get(at);
            SideRow {
                name: roster.team(team),
                players: roster.people(team),
                place: result.map(|result| result.place),
                points: result.and_then(|result| result.points),
                eclipses: result.and_then(|result| result.eclipses),
                seals: result.and_then(|result| result.seals),
                row_dice: result.and_then(|result| result.row_dice),
                forfeited: result.is_some_and(|result| result.forfeited()),
            }
        };
        let mut sides: Vec<_> = teams(summary, roster)?
            .iter()
            .enumerate()
            .map(side)
            .collect();
        sides.sort_by_key(|side| side.place);
        let season = (seasons.iter()).find(|it| Some(&it.id) == summary.filing.season.as_ref());
        Ok(Self {
            id: summary.id.clone(),
            kind: summary.kind.clone(),
            night: summary.filing.night,
            season: summary.filing.season.clone(),
            season_name: season.map(|season| season.name.clone()),
            source: summary.source,
            status: summary.status,
            voided: summary.filing.voided,
            replaced: summary.filing.replaced,
            stage: summary.filing.stage,
            round: summary.filing.round,
            table: summary.filing.table,
            title: TableAt::of(&summary.filing).map(TableAt::full_title),
            sides,
        })
    }
}

pub(crate) fn game_summary(ledger: &Ledger, id: &GameId) -> Result<GameSummary> {
    let found = ledger.game(id)?;
    Ok(found.ok_or_else(|| LedgerError::Missing("game", id.to_string()))?)
}

/// The newest first, voided and unfinished games too.
pub fn list(
    ledger: &Ledger,
    scope: &Scope,
    player: Option<&PlayerId>,
    page: usize,
) -> Result<Page<GameRow>> {
    let mut summaries = ledger.games(&scope.filter())?;
    summaries.retain(|summary| {
        player.is_none_or(|id| summary.seats.iter().any(|seat| seat.player == *id))
    });
    summaries.reverse();
    let builder = GameRowBuilder::new(ledger)?;
    Page::of(&summaries, page, |summary| builder.row(summary))
}

pub fn detail(ledger: &Ledger, id: &GameId) -> Result<GameDetail> {
    let summary = game_summary(ledger, id)?;
    let builder = GameRowBuilder::new(ledger)?;
    let season = builder.season(summary.filing.season.as_ref());
    let season_rules = season.map(SeasonRules::of).transpose()?.unwrap_or_default();
    let on_paper =
        summary.status == Status::Finished && ledger.history(id)?.game().setup.is_empty();
    let revisions = ledger.log(Subject::Game, &id.0)?.into_iter();
    let logged = revisions.filter(|revision| {
        matches!(revision.act, RevisionKind::Clerk | RevisionKind::Correction)
            && !revision.label.is_empty()
    });
    Ok(GameDetail {
        game: builder.row(&summary)?,
        slip: on_paper
            .then(|| Slip::of(&summary, &builder.roster))
            .transpose()?,
        frozen: season.is_some_and(|season| season.closed),
        is_final: summary.filing.stage == Stage::Final,
        could_be_semi_final: season_rules.semi_tables.is_some() && summary.filing.stage.is_league(),
        log: logged
            .map(|revision| LogRow {
                at: revision.at,
                about: summary.filing.night.to_string(),
                game: Some(id.clone()),
                text: log_text(
                    revision.act,
                    revision.label,
                    summary.status == Status::Finished,
                ),
            })
            .collect(),
    })
}

/// A correction's label may quote an entry, which a veil would have to hide.
fn log_text(act: RevisionKind, label: String, finished: bool) -> String {
    if act == RevisionKind::Correction && !finished {
        "Corrected".to_owned()
    } else {
        label
    }
}

/// Every change to a player, a season or a game's record, the newest first.
pub fn log(ledger: &Ledger, page: usize) -> Result<Page<LogRow>> {
    let total = ledger.amendment_count()?;
    let first = first_of_page(page, total);
    let rows = ledger
        .amendments(first, PAGE)?
        .into_iter()
        .map(|amendment| {
            let revision = amendment.revision;
            LogRow {
                at: revision.at,
                about: amendment.about,
                game: (revision.subject == Subject::Game).then_some(GameId(revision.record)),
                text: log_text(revision.act, revision.label, amendment.game_finished),
            }
        });
    Ok(Page {
        rows: rows.collect(),
        first,
        size: PAGE,
        total,
    })
}

pub(crate) fn refile(
    ledger: &Ledger,
    id: &GameId,
    label: &str,
    change: impl FnOnce(Filing) -> Filing,
) -> Result<()> {
    let mut history = ledger.history(id)?;
    let filing = change(history.game().filing.clone());
    if history.game().filing != filing {
        let change = Change {
            filing: Some(filing),
            ..Change::default()
        };
        ledger.revise(&mut history, RevisionKind::Clerk, label, None, change)?;
    }
    Ok(())
}
