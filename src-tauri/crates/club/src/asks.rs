//! The one door through which a window reaches the club.

use astral_ledger::{GameId, Ledger, PlayerId, SeasonId};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::account::{AccountView, AdjustmentRow};
use crate::finals::FinalView;
use crate::games::{GameDetail, GameRow, LogRow};
use crate::page::Page;
use crate::players::{PlayerForm, RosterRow, Suggestions};
use crate::profile::Profile;
use crate::scholar::{SignQuery, SignsView};
use crate::seasons::{Overview, SeasonForm};
use crate::slip::{Slip, SlipReading};
use crate::ties::TieRow;
use crate::tonight::{NightMove, NightView, Report, TableAt};
use crate::{
    Book, Person, RaceView, Result, Roster, Scope, StandingsView, finals, games, paper, players,
    scholar, seasons, tonight,
};

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(untagged)]
#[ts(export_to = "club.ts")]
pub enum ClubAsk {
    Read(ClubQuery),
    Write(ClubChange),
}

/// Each is answered by the [`ClubAnswer`] of the same name.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[ts(export_to = "club.ts")]
pub enum ClubQuery {
    Overview,
    Roster,
    Suggestions {
        typed: String,
    },
    Profile {
        scope: Scope,
        player: PlayerId,
    },
    Standings {
        scope: Scope,
    },
    Race {
        scope: Scope,
    },
    Account {
        scope: Scope,
        player: PlayerId,
        page: usize,
    },
    Adjustments {
        scope: Scope,
    },
    Final {
        season: SeasonId,
        absent: Vec<PlayerId>,
    },
    Games {
        scope: Scope,
        player: Option<PlayerId>,
        page: usize,
    },
    Game {
        game: GameId,
    },
    Log {
        page: usize,
    },
    Signs {
        query: SignQuery,
        page: usize,
    },
    Ties {
        scope: Scope,
        page: usize,
    },
    Night {
        date: Option<NaiveDate>,
    },
    Report {
        date: Option<NaiveDate>,
    },
    Slip {
        slip: Slip,
    },
}

/// Each is one transaction.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[ts(export_to = "club.ts")]
pub enum ClubChange {
    SavePlayer {
        form: PlayerForm,
    },
    Merge {
        double: PlayerId,
        keep: PlayerId,
    },
    Unmerge {
        double: PlayerId,
    },
    SaveSeason {
        form: SeasonForm,
    },
    Adjust {
        season: SeasonId,
        player: PlayerId,
        points: f64,
        reason: String,
    },
    WithdrawAdjustment {
        season: SeasonId,
        number: usize,
    },
    SeatFinal {
        season: SeasonId,
        seats: Vec<PlayerId>,
    },
    DeclareFinal {
        game: GameId,
    },
    UnseatFinal {
        season: SeasonId,
    },
    Close {
        season: SeasonId,
    },
    Reopen {
        season: SeasonId,
    },
    Plan {
        /// None for tonight.
        date: Option<NaiveDate>,
        change: NightMove,
    },
    Record {
        slip: Slip,
        night: NaiveDate,
        season: Option<SeasonId>,
        table: Option<TableAt>,
    },
    Correct {
        game: GameId,
        slip: Slip,
    },
    Void {
        game: GameId,
        reason: String,
    },
    CountAgain {
        game: GameId,
    },
    Move {
        game: GameId,
        night: NaiveDate,
        season: Option<SeasonId>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "ask", content = "answer", rename_all = "kebab-case")]
#[ts(export_to = "club.ts")]
pub enum ClubAnswer {
    Overview(Overview),
    Roster(Vec<RosterRow>),
    Suggestions(Suggestions),
    Profile(Box<Profile>),
    Standings(StandingsView),
    Race(RaceView),
    Account(AccountView),
    Adjustments(Vec<AdjustmentRow>),
    Final(FinalView),
    Games(Page<GameRow>),
    Game(GameDetail),
    Log(Page<LogRow>),
    Signs(SignsView),
    Ties(Page<TieRow>),
    Night(Box<NightView>),
    Report(Report),
    Slip(SlipReading),
    SavePlayer(Person),
    SaveSeason(SeasonId),
    Record(GameId),
    /// The answer to every other change.
    Done(()),
}

impl ClubAsk {
    /// `tonight` is the date of the night that it is now.
    pub fn answer(self, ledger: &Ledger, tonight: NaiveDate) -> Result<ClubAnswer> {
        match self {
            Self::Read(query) => read(ledger, query, tonight),
            Self::Write(change) => ledger.transact(|| write(ledger, change, tonight)),
        }
    }
}

fn read(ledger: &Ledger, query: ClubQuery, today: NaiveDate) -> Result<ClubAnswer> {
    use {ClubAnswer as A, ClubQuery as Q};
    let book = |scope: Scope| Book::load(ledger, &scope);
    Ok(match query {
        Q::Overview => A::Overview(seasons::overview(ledger, today)?),
        Q::Roster => A::Roster(players::roster(ledger)?),
        Q::Suggestions { typed } => A::Suggestions(players::suggest(ledger, &typed)?),
        Q::Profile { scope, player } => A::Profile(book(scope)?.profile(&player)?.into()),
        Q::Standings { scope } => A::Standings(book(scope)?.standings()),
        Q::Race { scope } => A::Race(book(scope)?.race()),
        Q::Account {
            scope,
            player,
            page,
        } => A::Account(book(scope)?.account(&player, page)?),
        Q::Adjustments { scope } => A::Adjustments(book(scope)?.adjustments()?),
        Q::Final { season, absent } => A::Final(finals::view(ledger, &season, &absent)?),
        Q::Games {
            scope,
            player,
            page,
        } => A::Games(games::list(ledger, &scope, player.as_ref(), page)?),
        Q::Game { game } => A::Game(games::detail(ledger, &game)?),
        Q::Log { page } => A::Log(games::log(ledger, page)?),
        Q::Signs { query, page } => A::Signs(scholar::signs(ledger, query, page)?),
        Q::Ties { scope, page } => A::Ties(book(scope)?.ties(page)?),
        Q::Night { date } => A::Night(tonight::view(ledger, date.unwrap_or(today))?.into()),
        Q::Report { date } => A::Report(tonight::report(ledger, date.unwrap_or(today))?),
        Q::Slip { slip } => A::Slip(slip.read(&Roster::load(ledger)?)),
    })
}

fn write(ledger: &Ledger, change: ClubChange, today: NaiveDate) -> Result<ClubAnswer> {
    use {ClubAnswer as A, ClubChange as C};
    Ok(match change {
        C::SavePlayer { form } => A::SavePlayer(players::save(ledger, &form)?),
        C::Merge { double, keep } => A::Done(players::merge(ledger, &double, &keep)?),
        C::Unmerge { double } => A::Done(players::unmerge(ledger, &double)?),
        C::SaveSeason { form } => A::SaveSeason(seasons::save(ledger, form)?),
        C::Adjust {
            season,
            player,
            points,
            reason,
        } => A::Done(seasons::adjust(
            ledger, &season, player, today, points, &reason,
        )?),
        C::WithdrawAdjustment { season, number } => {
            A::Done(seasons::withdraw_adjustment(ledger, &season, number)?)
        }
        C::SeatFinal { season, seats } => A::Done(finals::seat(ledger, &season, seats)?),
        C::DeclareFinal { game } => A::Done(finals::declare(ledger, &game)?),
        C::UnseatFinal { season } => A::Done(finals::unseat(ledger, &season)?),
        C::Close { season } => A::Done(seasons::close(ledger, &season)?),
        C::Reopen { season } => A::Done(seasons::reopen(ledger, &season)?),
        C::Plan { date, change } => A::Done(tonight::make(ledger, date.unwrap_or(today), change)?),
        C::Record {
            slip,
            night,
            season,
            table,
        } => A::Record(tonight::record(ledger, &slip, night, season, table)?),
        C::Correct { game, slip } => A::Done(paper::correct(ledger, &game, &slip)?),
        C::Void { game, reason } => A::Done(games::void(ledger, &game, true, &reason)?),
        C::CountAgain { game } => A::Done(games::void(ledger, &game, false, "")?),
        C::Move {
            game,
            night,
            season,
        } => A::Done(games::relocate(ledger, &game, night, season)?),
    })
}
