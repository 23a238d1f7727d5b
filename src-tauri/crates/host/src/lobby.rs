//! What the screens before the table ask: games to open, and choices to fill the Setup page with.

use std::collections::BTreeMap;

use astral_ledger::{
    GameCard, GameFilter, GameHistory, GameId, Ledger, PlayerId, SeasonId, Source, Status, tonight,
};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Plan;
use crate::assembly::{Custom, Primer, customs, primer};
use crate::error::{Result, refused};
use crate::kinds::Kind;
use crate::seating::find_players;

/// The newest game started here of each kind, the newest last.
const LAST_GAMES: &str = "host.last-games";
const HOUSE_RULES: &str = "host.house-rules";

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum LobbyAsk {
    Home,
    /// The newest games that were played at this table or read from sheets.
    Games {
        count: u32,
    },
    Setup {
        kind: String,
    },
    Faults {
        plan: Plan,
    },
    /// Keeps a plan's choices under a name. With no plan, forgets the name.
    HouseRules {
        name: String,
        plan: Option<Plan>,
    },
    Primer,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "ask", content = "answer", rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum LobbyAnswer {
    Home(HomeView),
    Games(Vec<GameLine>),
    Setup(Box<SetupView>),
    Faults(Vec<String>),
    HouseRules(BTreeMap<String, Plan>),
    Primer(Primer),
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct HomeView {
    pub waiting: Vec<GameLine>,
    /// Who would play a rematch.
    pub rematch: Option<Vec<String>>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct SetupView {
    pub last: Option<Plan>,
    pub roster: Vec<(PlayerId, String)>,
    /// The seasons that a game can count in, the newest first.
    pub seasons: Vec<(SeasonId, String)>,
    /// The one that tonight falls in.
    pub season: Option<SeasonId>,
    pub customs: Vec<Custom>,
    pub house_rules: BTreeMap<String, Plan>,
}

/// A game in a list. It holds no scores, so a veiled game can be listed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct GameLine {
    pub id: GameId,
    pub kind: String,
    pub night: NaiveDate,
    pub source: Source,
    pub status: Status,
    pub finished: bool,
    pub voided: bool,
    pub players: Vec<String>,
    pub winners: Vec<String>,
}

impl GameLine {
    /// In order of play.
    pub fn list(ledger: &Ledger, filter: &GameFilter) -> Result<Vec<Self>> {
        let players = ledger.players()?.into_iter();
        let labels: BTreeMap<_, _> = players.map(|it| (it.id.clone(), it.label())).collect();
        let line = |card: GameCard| {
            let names = |wanted: &dyn Fn(usize) -> bool| {
                let seats = card.seats.iter().filter(|seat| wanted(seat.side));
                seats
                    .filter_map(|seat| labels.get(&seat.player).cloned())
                    .collect()
            };
            Self {
                players: names(&|_| true),
                winners: names(&|side| card.sides.get(side).is_some_and(|it| it.place == 1)),
                id: card.id,
                kind: card.kind,
                night: card.filing.night,
                source: card.source,
                status: card.status,
                finished: card.status == Status::Finished,
                voided: card.filing.voided,
            }
        };
        Ok(ledger.games(filter)?.into_iter().map(line).collect())
    }
}

impl LobbyAsk {
    pub fn answer(self, ledger: &Ledger) -> Result<LobbyAnswer> {
        Ok(match self {
            Self::Home => LobbyAnswer::Home(home(ledger)?),
            Self::Games { count } => {
                let all = GameLine::list(ledger, &GameFilter::default())?
                    .into_iter()
                    .rev();
                let played = all.filter(|game| matches!(game.source, Source::Live | Source::Sheet));
                LobbyAnswer::Games(played.take(count as usize).collect())
            }
            Self::Setup { kind } => LobbyAnswer::Setup(Box::new(setup(ledger, &kind)?)),
            Self::Faults { plan } => {
                let mut faults = (Kind::named(plan.game.kind())?.faults)(&plan);
                if faults.is_empty() {
                    faults.extend(
                        find_players(ledger, plan.sitters())
                            .err()
                            .map(|it| it.to_string()),
                    );
                }
                LobbyAnswer::Faults(faults)
            }
            Self::HouseRules { name, plan } => {
                LobbyAnswer::HouseRules(keep_house_rules(ledger, name.trim(), plan)?)
            }
            Self::Primer => LobbyAnswer::Primer(primer()),
        })
    }
}

fn home(ledger: &Ledger) -> Result<HomeView> {
    let mut waiting = Vec::new();
    for status in [Status::Adjourned, Status::Playing] {
        let status = Some(status);
        waiting.extend(GameLine::list(
            ledger,
            &GameFilter {
                status,
                ..GameFilter::default()
            },
        )?);
    }
    waiting.retain(|game| !game.voided);
    waiting.reverse();
    let rematch = last_plan(ledger, None)?.map(|plan| plan.names());
    Ok(HomeView { waiting, rematch })
}

fn setup(ledger: &Ledger, kind: &str) -> Result<SetupView> {
    let players = ledger.players()?.into_iter();
    let roster = players.filter(|it| !it.retired && it.merged_into.is_none());
    let seasons = ledger.seasons()?.into_iter().rev();
    let seasons = seasons.filter(|it| it.kind == kind && !it.closed && it.merged_into.is_none());
    Ok(SetupView {
        last: last_plan(ledger, Some(kind))?,
        roster: roster.map(|it| (it.id.clone(), it.label())).collect(),
        seasons: seasons.map(|season| (season.id, season.name)).collect(),
        season: running_seasons(ledger, kind)?.pop(),
        customs: customs(),
        house_rules: ledger.setting(HOUSE_RULES)?.unwrap_or_default(),
    })
}

fn keep_house_rules(
    ledger: &Ledger,
    name: &str,
    plan: Option<Plan>,
) -> Result<BTreeMap<String, Plan>> {
    if name.is_empty() {
        return Err(refused("House rules need a name."));
    }
    let mut all: BTreeMap<String, Plan> = ledger.setting(HOUSE_RULES)?.unwrap_or_default();
    match plan {
        Some(plan) => all.insert(name.to_owned(), plan),
        None => all.remove(name),
    };
    ledger.save_setting(HOUSE_RULES, &all)?;
    Ok(all)
}

fn running_seasons(ledger: &Ledger, kind: &str) -> Result<Vec<SeasonId>> {
    let seasons = ledger.seasons()?.into_iter();
    let running = seasons.filter(|season| season.is_running(kind, tonight()));
    Ok(running.map(|season| season.id).collect())
}

fn last_games(ledger: &Ledger) -> Result<Vec<(String, GameId)>> {
    Ok(ledger.setting(LAST_GAMES)?.unwrap_or_default())
}

pub(crate) fn remember_plan(ledger: &Ledger, game: &GameHistory) -> Result<()> {
    let mut games = last_games(ledger)?;
    games.retain(|(kind, _)| *kind != game.game().kind);
    games.push((game.game().kind.clone(), game.id().clone()));
    Ok(ledger.save_setting(LAST_GAMES, &games)?)
}

/// The plan for playing the last game again, of one kind or of any.
pub(crate) fn last_plan(ledger: &Ledger, of_kind: Option<&str>) -> Result<Option<Plan>> {
    let mut games = last_games(ledger)?.into_iter().rev();
    let Some((kind, id)) = games.find(|(kind, _)| of_kind.is_none_or(|it| it == kind)) else {
        return Ok(None);
    };
    let plan = (Kind::named(&kind)?.plan_of)(ledger, ledger.history(&id)?.game())?;
    plan_again(ledger, plan).map(Some)
}

/// A played game's plan, with its opening rolls still to be made, and in a season that is running.
pub(crate) fn plan_again(ledger: &Ledger, mut plan: Plan) -> Result<Plan> {
    plan.starter = None;
    plan.seats.iter_mut().for_each(|seat| seat.alias = None);
    let mut running = running_seasons(ledger, plan.game.kind())?;
    if plan
        .season
        .as_ref()
        .is_some_and(|season| !running.contains(season))
    {
        plan.season = running.pop();
    }
    Ok(plan)
}
