//! Making, changing, closing and reopening seasons.

use astral_league::{Points, Rules, RulesError};
use astral_ledger::{
    GameCard, GameFilter, Ledger, LedgerError, PlayerId, Season, SeasonId, Status,
};
use astral_notation::fold_name;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::charter::{Adjustment, Charter};
use crate::error::{Result, refuse};
use crate::names::tidy_name;
use crate::standings::describe;
use crate::{ASSEMBLY, Book, Kind, Scope};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "club.ts")]
pub struct SeasonForm {
    /// None for a new season.
    pub id: Option<SeasonId>,
    pub name: String,
    pub kind: String,
    pub starts: Option<NaiveDate>,
    pub ends: Option<NaiveDate>,
    pub rules: Rules,
    pub qualify: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct SeasonView {
    pub id: SeasonId,
    pub closed: bool,
    /// The scoring rules in words.
    pub rules: String,
    pub form: SeasonForm,
}

/// What the league screens choose from.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Overview {
    pub tonight: NaiveDate,
    pub kinds: Vec<Kind>,
    /// The newest first.
    pub seasons: Vec<SeasonView>,
    /// What to show until the host chooses.
    pub scope: Scope,
}

pub fn overview(ledger: &Ledger, tonight: NaiveDate) -> Result<Overview> {
    let seasons = unmerged(ledger)?;
    let last = last_game(ledger)?;
    let mut scope = likeliest_on(ledger, tonight, None)?;
    if scope.season.is_none() {
        // Between seasons, the one that has just ended is still the news.
        let latest = match &last {
            Some(game) => seasons
                .iter()
                .find(|s| Some(&s.id) == game.filing.season.as_ref()),
            None => seasons.last(),
        };
        scope = latest.map_or(scope, Scope::of);
    }
    Ok(Overview {
        tonight,
        kinds: Kind::ALL.to_vec(),
        seasons: seasons.iter().rev().map(view).collect::<Result<_>>()?,
        scope,
    })
}

fn last_game(ledger: &Ledger) -> Result<Option<GameCard>> {
    Ok(ledger
        .games(&GameFilter {
            newest: Some(1),
            ..GameFilter::default()
        })?
        .pop())
}

/// What a night's games are most likely played for: a season that is running then, preferably
/// the last game's, or else friendlies of the last game's kind. `kind` allows only that one.
pub(crate) fn likeliest_on(ledger: &Ledger, night: NaiveDate, kind: Option<&str>) -> Result<Scope> {
    let last = last_game(ledger)?;
    let last_season = last.as_ref().and_then(|game| game.filing.season.as_ref());
    let running = unmerged(ledger)?
        .into_iter()
        .filter(|season| season.is_running(kind.unwrap_or(&season.kind), night));
    // A season with no dates, as an import makes, gives way to one that has them.
    let likeliest =
        running.max_by_key(|season| (season.starts.is_some(), Some(&season.id) == last_season));
    let kind = kind.unwrap_or(last.as_ref().map_or(ASSEMBLY.word, |game| &game.kind));
    Ok(likeliest
        .as_ref()
        .map_or_else(|| Scope::all(kind), Scope::of))
}

fn view(season: &Season) -> Result<SeasonView> {
    let Charter { rules, qualify, .. } = Charter::of(season)?;
    Ok(SeasonView {
        id: season.id.clone(),
        closed: season.closed,
        rules: describe(&rules),
        form: SeasonForm {
            id: Some(season.id.clone()),
            name: season.name.clone(),
            kind: season.kind.clone(),
            starts: season.starts,
            ends: season.ends,
            rules,
            qualify,
        },
    })
}

pub(crate) fn unmerged(ledger: &Ledger) -> Result<Vec<Season>> {
    let merged = ledger.merged_seasons()?;
    let mut seasons = ledger.seasons()?;
    seasons.retain(|season| !merged.contains_key(&season.id));
    Ok(seasons)
}

/// The season with this id, or the one that it was merged into.
pub(crate) fn season(ledger: &Ledger, id: &SeasonId) -> Result<Season> {
    let merged = ledger.merged_seasons()?;
    let id = merged.get(id).unwrap_or(id);
    let found = ledger
        .seasons()?
        .into_iter()
        .find(|season| season.id == *id);
    Ok(found.ok_or_else(|| LedgerError::Missing("season", id.to_string()))?)
}

pub fn season_names(ledger: &Ledger) -> Result<Vec<String>> {
    Ok(unmerged(ledger)?
        .into_iter()
        .map(|season| season.name)
        .collect())
}

/// Whatever the name's letter case, spacing or Unicode form.
pub fn season_named(ledger: &Ledger, name: &str) -> Result<Option<Season>> {
    let wanted = fold_name(name);
    Ok(unmerged(ledger)?
        .into_iter()
        .find(|season| fold_name(&season.name) == wanted))
}

/// A season that has to be made has the default rules and no dates.
pub fn find_or_make_season(ledger: &Ledger, name: &str, kind: &str) -> Result<Season> {
    ledger.transact(|| match season_named(ledger, name)? {
        Some(found) => check_kind(&found, kind).map(|()| found),
        None => {
            let form = SeasonForm {
                id: None,
                name: name.to_owned(),
                kind: kind.to_owned(),
                starts: None,
                ends: None,
                rules: Rules::default(),
                qualify: None,
            };
            season(ledger, &save(ledger, form)?)
        }
    })
}

pub(crate) fn check_kind(season: &Season, kind: &str) -> Result<()> {
    if season.kind == kind {
        return Ok(());
    }
    let (its, this) = (Kind::named(&season.kind)?.title, Kind::named(kind)?.title);
    refuse(format!(
        "“{}” is a season of {its}, not of {this}.",
        season.name
    ))
}

pub fn save(ledger: &Ledger, form: SeasonForm) -> Result<SeasonId> {
    let name = tidy_name(&form.name, "A season")?;
    Kind::named(&form.kind)?;
    form.rules.check()?;
    if form
        .starts
        .zip(form.ends)
        .is_some_and(|(starts, ends)| ends < starts)
    {
        return refuse("The season ends before it starts.");
    }
    if form.qualify.is_some_and(|line| line < 2) {
        return refuse("At least two players must qualify for a final.");
    }
    if let Some(other) = season_named(ledger, &name)?
        && Some(&other.id) != form.id.as_ref()
    {
        return refuse(format!(
            "There is a season called “{}” already.",
            other.name
        ));
    }
    let old = form.id.map(|id| open_season(ledger, &id)).transpose()?;
    let mut charter = Charter::default();
    let mut label = "Season made".to_owned();
    if let Some(old) = &old {
        check_kind(old, &form.kind)?;
        charter = Charter::of(old)?;
        label = match (charter.rules != form.rules, old.name != name) {
            (true, _) => format!("Rules changed. They were: {}", describe(&charter.rules)),
            (false, true) => format!("Renamed from {}", old.name),
            (false, false) => "Dates or qualification line changed".to_owned(),
        };
    }
    (charter.rules, charter.qualify) = (form.rules, form.qualify);
    let season = Season {
        id: old
            .as_ref()
            .map_or_else(SeasonId::fresh, |old| old.id.clone()),
        name,
        kind: form.kind,
        starts: form.starts,
        ends: form.ends,
        closed: false,
        merged_into: None,
        charter: charter.to_json()?,
    };
    if old.as_ref() != Some(&season) {
        ledger.save_season(&season, &label)?;
    }
    Ok(season.id)
}

pub(crate) fn open_season(ledger: &Ledger, id: &SeasonId) -> Result<Season> {
    match season(ledger, id)? {
        Season {
            closed: true, name, ..
        } => Err(LedgerError::SeasonClosed(name).into()),
        open => Ok(open),
    }
}

/// Changes an open season's charter. `change` returns the line for the log.
pub(crate) fn amend(
    ledger: &Ledger,
    id: &SeasonId,
    change: impl FnOnce(&mut Charter) -> Result<String>,
) -> Result<()> {
    let mut season = open_season(ledger, id)?;
    let mut charter = Charter::of(&season)?;
    let label = change(&mut charter)?;
    season.charter = charter.to_json()?;
    Ok(ledger.save_season(&season, &label)?)
}

pub fn adjust(
    ledger: &Ledger,
    id: &SeasonId,
    player: PlayerId,
    night: NaiveDate,
    points: f64,
    reason: &str,
) -> Result<()> {
    let reason = reason.trim().to_owned();
    if reason.is_empty() {
        return refuse("An adjustment needs a reason.");
    }
    if points == 0.0 {
        return refuse("Give the points to add, or with a minus sign those to take away.");
    }
    if !Points::can_hold(points) {
        return Err(RulesError::Unusable(points).into());
    }
    let name = ledger.player(&player)?.label();
    amend(ledger, id, |charter| {
        let label = format!("{name} adjusted by {points:+}: {reason}");
        charter.adjustments.push(Adjustment {
            player,
            night,
            points,
            reason,
        });
        Ok(label)
    })
}

pub fn withdraw_adjustment(ledger: &Ledger, id: &SeasonId, number: usize) -> Result<()> {
    amend(ledger, id, |charter| {
        if number >= charter.adjustments.len() {
            return refuse("That adjustment has been withdrawn already.");
        }
        let Adjustment {
            player,
            points,
            reason,
            ..
        } = charter.adjustments.remove(number);
        let name = ledger.player(&player)?.label();
        Ok(format!(
            "Withdrew {name}’s adjustment of {points:+}: {reason}"
        ))
    })
}

pub fn close(ledger: &Ledger, id: &SeasonId) -> Result<()> {
    let mut season = open_season(ledger, id)?;
    let games = ledger.games(&GameFilter {
        season: Some(season.id.clone()),
        ..GameFilter::default()
    })?;
    let unfinished = games.iter().find(|game| {
        matches!(game.status, Status::Playing | Status::Adjourned) && !game.filing.voided
    });
    if let Some(game) = unfinished {
        return refuse(format!(
            "A game from {} is not finished. Finish it, void it or move it before you close the season.",
            game.filing.night
        ));
    }
    let book = Book::load(ledger, &Scope::of(&season))?;
    let mut charter = book.charter.clone();
    if charter.final_table.is_some() && book.final_game.is_none() {
        return refuse(
            "The final has no result yet. Enter it, or unseat the final, before you close the season.",
        );
    }
    let roster = &book.roster;
    let seated: Vec<&PlayerId> = games
        .iter()
        .flat_map(|game| &game.seats)
        .map(|s| &s.player)
        .collect();
    let guests = book
        .guests
        .iter()
        .filter(|&&guest| seated.contains(&&roster[guest].id));
    let records = guests.flat_map(|&guest| roster.records_of(guest));
    charter.guests_at_close = Some(records.map(|record| record.id.clone()).collect());
    (season.closed, season.charter) = (true, charter.to_json()?);
    Ok(ledger.save_season(&season, "Closed")?)
}

pub fn reopen(ledger: &Ledger, id: &SeasonId) -> Result<()> {
    let mut season = season(ledger, id)?;
    if !season.closed {
        return Ok(());
    }
    let charter = Charter {
        guests_at_close: None,
        ..Charter::of(&season)?
    };
    (season.closed, season.charter) = (false, charter.to_json()?);
    Ok(ledger.save_season(&season, "Reopened")?)
}
