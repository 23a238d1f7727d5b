//! What the screens before the table ask: games to open, and choices to fill the Setup page with.

use std::collections::BTreeMap;

use astral_game::seating::find_players;
use astral_game::{GameLine, Kind, Result, progress, refused};
use astral_ledger::{GameFilter, GameHistory, Ledger, PlayerId, SeasonId, Source, Status, Subject};
use chrono::Local;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::games::{Custom, HostedGame, customs};
use crate::last_plans::{last_games, plan_again, plan_set_aside, running_seasons};
use crate::plan::{Fixture, SetupPlan};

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
        plan: SetupPlan,
    },
    /// Keeps a plan's choices under a name. With no plan, forgets the name.
    HouseRules {
        name: String,
        plan: Option<SetupPlan>,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "ask", content = "answer", rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum LobbyAnswer {
    Home(HomeView),
    Games(Vec<LobbyGame>),
    Setup(Box<SetupView>),
    Faults(Vec<String>),
    HouseRules(BTreeMap<String, SetupPlan>),
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct HomeView {
    pub waiting: Vec<LobbyGame>,
    /// Who would play a rematch.
    pub rematch: Option<Vec<String>>,
    /// A setup whose opening rolls were cancelled.
    pub set_aside: Option<SetupPlan>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct SetupView {
    /// Every game that can be set up.
    pub kinds: Vec<Kind>,
    pub last: Option<SetupPlan>,
    pub roster: Vec<(PlayerId, String)>,
    /// The seasons that a game can count in, the newest first.
    pub seasons: Vec<(SeasonId, String)>,
    /// The one that tonight falls in.
    pub season: Option<SeasonId>,
    pub customs: Vec<Custom>,
    pub house_rules: BTreeMap<String, SetupPlan>,
    /// What a night plays by until the host chooses.
    #[ts(type = "unknown")]
    pub usual_rules: Option<serde_json::Value>,
}

/// A game on Home or in Past games, with what only its own revisions can tell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct LobbyGame {
    #[serde(flatten)]
    pub line: GameLine,
    pub title: String,
    /// When it began by this computer's clock, as `19:42`. A sheet does not say.
    pub time: Option<String>,
    pub fixture: Option<Fixture>,
    /// `None` once it is finished, or if it cannot be opened.
    pub progress: Option<String>,
}

impl LobbyGame {
    fn of(line: GameLine, ledger: &Ledger) -> Result<Self> {
        let revisions = ledger.log(Subject::Game, &line.id.0)?;
        let first = revisions.first().filter(|_| line.source == Source::Live);
        let time = first.map(|it| it.at.with_timezone(&Local).format("%H:%M").to_string());
        let history = GameHistory::from_line(revisions)?;
        let unfinished = Some(history.game()).filter(|_| !line.finished);
        Ok(Self {
            title: Kind::named(&line.kind)
                .map_or(&*line.kind, |it| it.title)
                .to_owned(),
            time,
            fixture: Fixture::of(&history.game().filing),
            progress: unfinished.and_then(|record| progress(ledger, record).ok()),
            line,
        })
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
                let detailed = played
                    .take(count as usize)
                    .map(|it| LobbyGame::of(it, ledger));
                LobbyAnswer::Games(detailed.collect::<Result<_>>()?)
            }
            Self::Setup { kind } => LobbyAnswer::Setup(Box::new(setup(ledger, &kind)?)),
            Self::Faults { plan } => {
                let mut faults = (HostedGame::named(plan.game.kind())?.faults)(&plan);
                if faults.is_empty() {
                    faults.extend(
                        find_players(ledger, plan.players())
                            .err()
                            .map(|it| it.to_string()),
                    );
                }
                LobbyAnswer::Faults(faults)
            }
            Self::HouseRules { name, plan } => {
                LobbyAnswer::HouseRules(keep_house_rules(ledger, name.trim(), plan)?)
            }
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
    let counted = waiting.into_iter().rev().filter(|game| !game.voided);
    let mut waiting: Vec<LobbyGame> = counted
        .map(|it| LobbyGame::of(it, ledger))
        .collect::<Result<_>>()?;
    waiting.retain(|game| game.progress.is_some());
    let rematch = last_plan(ledger, None)?.map(|plan| plan.names());
    Ok(HomeView {
        waiting,
        rematch,
        set_aside: plan_set_aside(ledger)?,
    })
}

fn setup(ledger: &Ledger, kind: &str) -> Result<SetupView> {
    let players = ledger.players()?.into_iter();
    let roster = players.filter(|it| !it.retired && it.merged_into.is_none());
    let seasons = ledger.seasons()?.into_iter().rev();
    let seasons = seasons.filter(|it| it.kind == kind && !it.closed && it.merged_into.is_none());
    Ok(SetupView {
        kinds: Kind::ALL.to_vec(),
        last: last_plan(ledger, Some(kind))?,
        roster: roster.map(|it| (it.id.clone(), it.label())).collect(),
        seasons: seasons.map(|season| (season.id, season.name)).collect(),
        season: running_seasons(ledger, kind)?.pop(),
        customs: customs(),
        house_rules: ledger.setting(HOUSE_RULES)?.unwrap_or_default(),
        usual_rules: usual_rules(ledger, kind)?,
    })
}

/// The club's house rules for a game if it has saved just one set, or else the last game's.
pub(crate) fn usual_rules(ledger: &Ledger, kind: &str) -> Result<Option<serde_json::Value>> {
    let mut saved: BTreeMap<String, SetupPlan> = ledger.setting(HOUSE_RULES)?.unwrap_or_default();
    saved.retain(|_, plan| plan.game.kind() == kind);
    let plan = match saved.len() {
        1 => saved.into_values().next(),
        _ => last_plan(ledger, Some(kind))?,
    };
    Ok(plan.map(|plan| {
        let glass = plan.seats.iter().filter_map(|it| it.glass).min();
        serde_json::json!({ "game": plan.game, "glass": glass, "second_press": plan.second_press })
    }))
}

fn keep_house_rules(
    ledger: &Ledger,
    name: &str,
    plan: Option<SetupPlan>,
) -> Result<BTreeMap<String, SetupPlan>> {
    if name.is_empty() {
        return Err(refused("House rules need a name."));
    }
    let mut all: BTreeMap<String, SetupPlan> = ledger.setting(HOUSE_RULES)?.unwrap_or_default();
    match plan {
        Some(plan) => all.insert(name.to_owned(), plan),
        None => all.remove(name),
    };
    ledger.save_setting(HOUSE_RULES, &all)?;
    Ok(all)
}

/// The plan for playing the last game again, of one kind or of any.
pub(crate) fn last_plan(ledger: &Ledger, of_kind: Option<&str>) -> Result<Option<SetupPlan>> {
    let mut games = last_games(ledger)?.into_iter().rev();
    let Some((kind, id)) = games.find(|(kind, _)| of_kind.is_none_or(|it| it == kind)) else {
        return Ok(None);
    };
    let plan = (HostedGame::named(&kind)?.plan_of)(ledger, ledger.history(&id)?.game())?;
    plan_again(ledger, plan).map(Some)
}
