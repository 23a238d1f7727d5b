//! The review of a game of Astral Assembly.

mod mistakes;
mod remarks;
mod scoring;

use astral_assembly::{Act, Entry, Event, Game, Phase, Seat, Variant};
use astral_game::assembly::{describe, records_passes};
use astral_game::{Result, Rules};

use self::mistakes::Mistakes;
use self::scoring::{Accounts, Scoring};
use crate::course::{Course, When};
use crate::record::{Record, Reviewed, unfinished};
use crate::story::Story;
use crate::view::{PastSeat, PastTable, PlayerReview, Review};

/// A game replayed to its end.
struct Replay {
    game: Game,
    course: Course,
    /// One for each of the course's changes.
    scorings: Vec<Scoring>,
    accounts: Accounts,
    mistakes: Mistakes,
}

impl Replay {
    fn of(record: &Record<Game>) -> Result<Self> {
        let mut game = record.start.clone();
        let mut course = Course::new(game.names(), record.entries.len());
        let (mut accounts, mut mistakes) = (Accounts::new(&game), Mistakes::new(&game));
        let (mut scorings, mut signs) = (Vec::new(), 0);
        let mut has_recounted = false;
        for (index, entry) in record.entries.iter().enumerate() {
            let (turn, counts_turns) = (game.turn_number(), records_passes(&game));
            let (active, in_play) = (game.active(), game.phase() == Phase::Play);
            let cause = game.window().map(|window| window.cause);
            course.lost_count |= in_play && !counts_turns;
            // Nobody takes the turn that only ends the round.
            let is_taken = !matches!(entry, Entry::Stop | Entry::Finish);
            let counted = active.filter(|_| counts_turns && is_taken);
            course.turns.push(counted.map(|Seat(seat)| (turn, seat)));
            let before = mistakes.before(&game, entry);

            let events = game.play(entry)?;
            let scored = events.iter().any(|it| matches!(it, Event::Scored { .. }));
            signs += u32::from(scored);
            let when = match events.first() {
                _ if !in_play || matches!(entry, Entry::By(_, Act::Final(_))) => When::FinalCheck,
                _ if !counts_turns && scored => When::At(signs, "Sign"),
                _ if !counts_turns => When::After(signs, "Sign"),
                // Without Rows, an entry out of turn begins its player's turn.
                Some(Event::TurnStarted(_)) => When::Turn(turn + 1),
                _ => When::Turn(turn),
            };
            let place = (index + 1, record.lines[index], when);
            mistakes.after(before, &game, entry, &events, place);
            let is_recount = matches!(entry, Entry::By(_, Act::Has { .. }));
            has_recounted &= is_recount;
            if accounts.enter(entry, &events) {
                // Piles that are recounted one after another did not take turns to lead.
                let of_several = std::mem::replace(&mut has_recounted, is_recount);
                if of_several {
                    course.changes.pop();
                    scorings.pop();
                }
                let is_in = |side: usize| !game.players()[side].left;
                course.note(index + 1, when, game.points(), is_in);
                scorings.push(Scoring {
                    entry: *entry,
                    events,
                    cause,
                    of_several,
                });
            }
        }
        Ok(Self {
            game,
            course,
            scorings,
            accounts,
            mistakes,
        })
    }
}

impl Reviewed for Game {
    fn review(record: &Record<Self>) -> Result<Review> {
        let replay = Replay::of(record)?;
        let (game, mistakes) = (&replay.game, &replay.mistakes);
        let ranking = game.ranking().ok_or_else(unfinished)?;
        let player = |seat: Seat| PlayerReview {
            name: game.name(seat).to_owned(),
            place: ranking.of(seat).map_or(0, |placing| placing.place as u32),
            points: game.player(seat).points,
            missed: Some(mistakes.missed[seat.0].clone()),
            crown_dice: mistakes.crown_dice(seat),
            ..replay.accounts.of(seat)
        };
        let players: Vec<PlayerReview> = game.setup().seats().map(player).collect();
        let story = Story {
            course: &replay.course,
            tell: &|change| replay.scorings[change].clause(game),
            opening: remarks::opening(&replay, ranking),
            remarks: remarks::all(&replay, ranking, &players),
            players,
        };
        let told = story.into_review();
        Ok(Review {
            gifts: replay.accounts.gifts(),
            times: record.times.figures(&replay.course, &game.setup().names),
            rows_known: mistakes.rows_known,
            mistakes: replay.mistakes.found,
            ..told
        })
    }

    fn table(&self, number: usize, entry: &Entry, events: &[Event]) -> PastTable {
        let own_stands = self.setup().has(Variant::ManyOracles);
        let seat = |seat: Seat| {
            let player = self.player(seat);
            let row = player.row.unwrap_or_default();
            PastSeat {
                name: self.name(seat).to_owned(),
                points: player.points,
                active: self.active() == Some(seat),
                row: row.iter().map(ToString::to_string).collect(),
                note: match (player.left, own_stands) {
                    (true, _) => "Left".to_owned(),
                    (_, true) => format!("Under {}", player.stand),
                    _ => String::new(),
                },
            }
        };
        PastTable {
            entry: number,
            text: describe(self, entry, events, false),
            stand: (!own_stands).then(|| self.players()[0].stand.to_string()),
            seats: self.setup().seats().map(seat).collect(),
        }
    }
}
