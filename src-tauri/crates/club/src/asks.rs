//! All that a window can ask of the club, and the answers.

use astral_ledger::{GameId, Ledger, PlayerId, SeasonId, Stage, TableId};
use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::breakdown::{AdjustmentRow, BreakdownView};
use crate::error::refuse;
use crate::finals::{Bracket, FinalView};
use crate::games::{GameDetail, GameRow, LogRow};
use crate::page::Page;
use crate::players::{PlayerForm, RosterRow};
use crate::profile::Profile;
use crate::scholar::{SignQuery, SignsView};
use crate::seasons::{Overview, SeasonForm, TournamentForm, TournamentReading};
use crate::slip::{Slip, SlipReading, read_slip};
use crate::suggestions::{Among, Suggestions, suggest};
use crate::ties::TieRow;
use crate::tonight::{
    Answer, ClockMove, Move, NightCache, NightMove, NightReport, NightView, Question, SlipFor,
};
use crate::undo::{Undo, UndoableChange};
use crate::{
    Award, ClubError, Person, RaceView, Result, Scope, SeasonResults, StandingsView, finals, games,
    paper, players, scholar, seasons, tonight,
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
        #[serde(default)]
        chosen: Vec<PlayerId>,
        #[serde(default)]
        among: Among,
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
    Breakdown {
        scope: Scope,
        player: PlayerId,
        page: usize,
    },
    Adjustments {
        scope: Scope,
    },
    Awards {
        scope: Scope,
    },
    Bracket {
        season: SeasonId,
    },
    Final {
        season: SeasonId,
        absent: Vec<PlayerId>,
    },
    Tournament {
        form: TournamentForm,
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
    /// Tonight's next round, once the last one's results are in.
    Proposal,
    Slip {
        slip: Slip,
        place: Option<SlipFor>,
    },
}

/// Each is one transaction. One that has `answers` may be answered with a question.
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
    StartTournament {
        form: TournamentForm,
    },
    DrawLots {
        season: SeasonId,
        absent: Vec<PlayerId>,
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
    SeatSemiFinals {
        season: SeasonId,
        tables: Vec<Vec<PlayerId>>,
    },
    DeclareSemiFinal {
        game: GameId,
    },
    UnseatSemiFinals {
        season: SeasonId,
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
        #[serde(default)]
        #[ts(as = "Option<_>", optional)]
        answers: Vec<Answer>,
    },
    Reopen {
        season: SeasonId,
    },
    Plan {
        /// None for tonight.
        date: Option<NaiveDate>,
        /// From 0. None for the last.
        #[ts(optional)]
        round: Option<usize>,
        change: NightMove,
        #[serde(default)]
        #[ts(as = "Option<_>", optional)]
        answers: Vec<Answer>,
    },
    Record {
        slip: Slip,
        night: NaiveDate,
        season: Option<SeasonId>,
        table: Option<TableId>,
        #[serde(default)]
        #[ts(as = "Option<_>", optional)]
        answers: Vec<Answer>,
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
        #[serde(default)]
        #[ts(as = "Option<_>", optional)]
        answers: Vec<Answer>,
    },
    Move {
        game: GameId,
        night: NaiveDate,
        season: Option<SeasonId>,
        #[serde(default)]
        #[ts(as = "Option<_>", optional)]
        answers: Vec<Answer>,
    },
    /// Takes back a change whose answer said how.
    Undo {
        #[ts(type = "unknown")]
        undo: Undo,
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
    Breakdown(BreakdownView),
    Adjustments(Vec<AdjustmentRow>),
    Awards(Vec<Award>),
    Bracket(Option<Box<Bracket>>),
    Final(FinalView),
    Games(Page<GameRow>),
    Game(GameDetail),
    Log(Page<LogRow>),
    Signs(SignsView),
    Ties(Page<TieRow>),
    Night(Box<NightView>),
    Report(NightReport),
    Proposal(Option<tonight::Proposal>),
    Slip(SlipReading),
    SavePlayer(Person),
    SaveSeason(SeasonId),
    Tournament(TournamentReading),
    StartTournament(SeasonId),
    Plan(Moved),
    Record(Moved),
    Void(Moved),
    CountAgain(Moved),
    SeatSemiFinals(UndoableChange),
    SeatFinal(UndoableChange),
    Merge(UndoableChange),
    WithdrawAdjustment(UndoableChange),
    DeclareSemiFinal(UndoableChange),
    UnseatSemiFinals(UndoableChange),
    DeclareFinal(UndoableChange),
    UnseatFinal(UndoableChange),
    /// Nothing was changed. The change is to be asked for again, with one of these answers added.
    Question(Question),
    /// The answer to every other change.
    Done(()),
}

/// What came of a move of a night.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Moved {
    #[serde(flatten)]
    pub change: UndoableChange,
    /// The game that it added.
    pub game: Option<GameId>,
}

impl ClubAsk {
    /// `tonight` is the date of the night that it is now.
    pub fn answer(self, ledger: &Ledger, tonight: NaiveDate) -> Result<ClubAnswer> {
        self.answer_with(ledger, &NightCache::default(), tonight, Utc::now())
    }

    /// `now` is the time that the round clock goes by.
    pub fn answer_with(
        self,
        ledger: &Ledger,
        cache: &NightCache,
        tonight: NaiveDate,
        now: DateTime<Utc>,
    ) -> Result<ClubAnswer> {
        match self {
            Self::Read(query) => read(ledger, cache, query, tonight, now),
            Self::Write(change) => match ledger.transact(|| write(ledger, change, tonight, now)) {
                Err(ClubError::Asks(question)) => Ok(ClubAnswer::Question(question)),
                written => written,
            },
        }
    }
}

fn read(
    ledger: &Ledger,
    cache: &NightCache,
    query: ClubQuery,
    today: NaiveDate,
    now: DateTime<Utc>,
) -> Result<ClubAnswer> {
    use {ClubAnswer as A, ClubQuery as Q};
    let results = |scope: Scope| SeasonResults::load(ledger, &scope);
    Ok(match query {
        Q::Overview => A::Overview(seasons::overview(ledger, today)?),
        Q::Roster => A::Roster(players::roster(ledger)?),
        Q::Suggestions {
            typed,
            chosen,
            among,
        } => A::Suggestions(suggest(ledger, &typed, &chosen, among)?),
        Q::Profile { scope, player } => A::Profile(results(scope)?.profile(&player)?.into()),
        Q::Standings { scope } => A::Standings(results(scope)?.standings()),
        Q::Race { scope } => A::Race(results(scope)?.race()),
        Q::Breakdown {
            scope,
            player,
            page,
        } => A::Breakdown(results(scope)?.breakdown(&player, page)?),
        Q::Adjustments { scope } => A::Adjustments(results(scope)?.adjustments()?),
        Q::Awards { scope } => A::Awards(results(scope)?.awards()),
        Q::Bracket { season } => A::Bracket(finals::bracket(ledger, &season)?.map(Box::new)),
        Q::Final { season, absent } => A::Final(finals::view(ledger, &season, &absent)?),
        Q::Tournament { form } => A::Tournament(form.read(ledger)?),
        Q::Games {
            scope,
            player,
            page,
        } => A::Games(games::list(ledger, &scope, player.as_ref(), page)?),
        Q::Game { game } => A::Game(games::detail(ledger, &game)?),
        Q::Log { page } => A::Log(games::log(ledger, page)?),
        Q::Signs { query, page } => A::Signs(scholar::signs(ledger, query, page)?),
        Q::Ties { scope, page } => A::Ties(results(scope)?.ties(page)?),
        Q::Night { date } => A::Night(
            cache
                .on(date, today)
                .view(ledger, date.unwrap_or(today), now)?
                .into(),
        ),
        Q::Report { date } => A::Report(NightReport::clone(
            &*cache
                .on(date, today)
                .report(ledger, date.unwrap_or(today))?,
        )),
        Q::Proposal => A::Proposal(tonight::proposal(ledger, today, now)?),
        Q::Slip { slip, place } => {
            let mut reading = read_slip(ledger, &slip)?;
            if let Some(place) = place {
                reading
                    .doubts
                    .extend(tonight::doubts(ledger, &slip, &place)?);
            }
            A::Slip(reading)
        }
    })
}

fn write(
    ledger: &Ledger,
    change: ClubChange,
    today: NaiveDate,
    now: DateTime<Utc>,
) -> Result<ClubAnswer> {
    use {ClubAnswer as A, ClubChange as C};
    let make = |date: NaiveDate, change: Move, answers: &[Answer]| -> Result<Moved> {
        let made = tonight::make_move(ledger, date, change, answers, now)?;
        if date == today {
            ledger.keep_night_going(now)?;
        }
        let (text, undo) = (made.text, Undo::Night(made.undo.into()));
        Ok(Moved {
            change: UndoableChange { text, undo },
            game: made.game,
        })
    };
    let night_of = |game: &GameId| games::game_summary(ledger, game).map(|it| it.filing.night);
    // A stage starts with no clock, as a round does.
    let stop_clock = |seated: UndoableChange| {
        let change = ClockMove::Stop;
        make(today, NightMove::Clock { change }.into(), &[]).map(|_| seated)
    };
    Ok(match change {
        C::SavePlayer { form } => A::SavePlayer(players::save(ledger, &form)?),
        C::Merge { double, keep } => {
            let merged = players::merge(ledger, &double, &keep)?;
            crate::Night::load(ledger, today)?.refuse_if_at_two_tables(&keep)?;
            A::Merge(merged)
        }
        C::Unmerge { double } => A::Done(players::unmerge(ledger, &double)?),
        C::SaveSeason { form } => A::SaveSeason(seasons::save(ledger, form)?),
        C::StartTournament { form } => A::StartTournament(form.start(ledger, now)?),
        C::DrawLots { season, absent } => {
            A::Done(finals::draw_lots(ledger, &season, &absent, today)?)
        }
        C::Adjust {
            season,
            player,
            points,
            reason,
        } => A::Done(seasons::adjust(
            ledger, &season, player, today, points, &reason,
        )?),
        C::WithdrawAdjustment { season, number } => {
            A::WithdrawAdjustment(seasons::withdraw_adjustment(ledger, &season, number)?)
        }
        C::SeatSemiFinals { season, tables } => A::SeatSemiFinals(
            finals::seat_semi_finals(ledger, &season, tables).and_then(stop_clock)?,
        ),
        C::DeclareSemiFinal { game } => {
            A::DeclareSemiFinal(finals::declare(ledger, &game, Stage::SemiFinal)?)
        }
        C::UnseatSemiFinals { season } => {
            A::UnseatSemiFinals(finals::unseat(ledger, &season, Stage::SemiFinal)?)
        }
        C::SeatFinal { season, seats } => {
            A::SeatFinal(finals::seat(ledger, &season, seats).and_then(stop_clock)?)
        }
        C::DeclareFinal { game } => A::DeclareFinal(finals::declare(ledger, &game, Stage::Final)?),
        C::UnseatFinal { season } => A::UnseatFinal(finals::unseat(ledger, &season, Stage::Final)?),
        C::Close { season, answers } => {
            A::Done(seasons::close(ledger, &season, today, &answers, now)?)
        }
        C::Reopen { season } => A::Done(seasons::reopen(ledger, &season)?),
        C::Plan {
            date,
            round,
            change,
            answers,
        } => {
            let date = date.unwrap_or(today);
            if date != today && matches!(change, NightMove::PlayLive { .. }) {
                return refuse("Only tonight’s tables can be played live.");
            }
            A::Plan(make(date, Move::Plan { round, change }, &answers)?)
        }
        C::Record {
            slip,
            night,
            season,
            table,
            answers,
        } => A::Record(make(
            night,
            Move::Record {
                slip,
                season,
                table,
            },
            &answers,
        )?),
        C::Correct { game, slip } => {
            let before = games::game_summary(ledger, &game)?;
            paper::correct(ledger, &game, &slip)?;
            let players = Vec::from_iter(slip.players().cloned());
            if !games::is_between(&before, &players, &crate::Roster::load(ledger)?) {
                make(before.filing.night, Move::ChangePlayers { game }, &[])?;
            }
            A::Done(())
        }
        C::Void { game, reason } => {
            A::Void(make(night_of(&game)?, Move::Void { game, reason }, &[])?)
        }
        C::CountAgain { game, answers } => {
            A::CountAgain(make(night_of(&game)?, Move::CountAgain { game }, &answers)?)
        }
        C::Move {
            game,
            night,
            season,
            answers,
        } => A::Done(tonight::move_game(
            ledger, game, night, season, &answers, now,
        )?),
        C::Undo { undo } => A::Done(take_back(ledger, undo, now)?),
    })
}

fn take_back(ledger: &Ledger, undo: Undo, now: DateTime<Utc>) -> Result<()> {
    match undo {
        Undo::Night(undo) => {
            tonight::make_move(ledger, undo.date, Move::Undo(undo), &[], now).map(drop)
        }
        Undo::StageSeating(before) => finals::take_back_seating(ledger, before),
        Undo::Stages(before) => finals::restore(ledger, before),
        Undo::Withdrawal {
            season,
            number,
            adjustment,
        } => seasons::restore_adjustment(ledger, &season, number, adjustment),
        Undo::Merge { double } => players::unmerge(ledger, &double),
    }
}
