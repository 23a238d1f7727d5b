//! A result from a paper table as it is being typed, and the places that it comes to.

use astral_game::{Kind, LadderStep};
use astral_league::{Placing, place};
use astral_ledger::{GameSummary, Ledger, Outcome, PlayerId, SideResult};
use astral_notation::list;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Roster;
use crate::error::{Result, refuse};
use crate::players::Newcomer;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export_to = "club.ts")]
pub struct Slip {
    pub kind: String,
    /// The places are given, and outrank any points.
    pub by_places: bool,
    pub rows: Vec<SlipRow>,
    /// Those in the rows who are not on the roster yet.
    pub newcomers: Vec<Newcomer>,
}

/// One side. Its figures are text as typed, and blank where unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export_to = "club.ts")]
pub struct SlipRow {
    pub players: Vec<PlayerId>,
    pub place: String,
    pub points: String,
    pub eclipses: String,
    pub seals: String,
    pub row: String,
    pub won_rolloff: bool,
    /// The side did not play, so it is last whatever its figures say.
    #[ts(as = "Option<_>", optional)]
    pub forfeit: bool,
}

/// What the form shows beside a slip.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct SlipReading {
    /// For each row, the tiebreak figures that its tie has come to.
    pub asked: Vec<Vec<LadderStep>>,
    /// For each row. Empty until the slip can be recorded.
    pub places: Vec<u32>,
    /// What is missing or wrong, if anything.
    pub prompt: Option<String>,
    /// Only a tiebreak is missing, so the slip can be recorded with that place shared.
    pub tied: bool,
    /// Questions about a slip that can be recorded, but can hardly be right.
    pub doubts: Vec<String>,
}

/// A slip that can be recorded.
pub(crate) struct PlacedSlip {
    pub teams: Vec<Vec<usize>>,
    pub outcome: Outcome,
    kind: Kind,
    placing: Option<Placing>,
}

pub(crate) fn check_table(kind: &Kind, players: &[usize], roster: &Roster) -> Result<()> {
    if !(2..=kind.most_seats).contains(&players.len()) {
        return refuse(format!(
            "{} takes 2 to {} players.",
            kind.title, kind.most_seats
        ));
    }
    roster.check_distinct(players)
}

/// What the form shows beside a slip, before any doubts about where it is going.
pub fn read_slip(ledger: &Ledger, slip: &Slip) -> Result<SlipReading> {
    Ok(slip.read(&slip.roster(ledger)?))
}

impl Slip {
    /// A stored result as a slip that gives the same places.
    pub(crate) fn of(summary: &GameSummary, roster: &Roster) -> Result<Slip> {
        let text = |figure: Option<u32>| figure.map(|n| n.to_string()).unwrap_or_default();
        let winners = summary.sides.iter().filter(|side| side.place == 1).count();
        let row = |(team, side): (&Vec<usize>, &SideResult)| SlipRow {
            players: roster.ids(team),
            place: side.place.to_string(),
            points: side
                .points
                .map(|points| points.to_string())
                .unwrap_or_default(),
            eclipses: text(side.eclipses),
            seals: text(side.seals),
            row: text(side.row_dice),
            won_rolloff: side.place == 1 && winners == 1,
            forfeit: side.forfeited(),
        };
        let teams = crate::season_results::teams(summary, roster)?;
        let mut slip = Slip {
            kind: summary.kind.clone(),
            rows: teams.iter().zip(&summary.sides).map(row).collect(),
            ..Slip::default()
        };
        let reading = slip.read(roster);
        slip.by_places = !reading
            .places
            .iter()
            .eq(summary.sides.iter().map(|side| &side.place));
        for (row, asked) in slip.rows.iter_mut().zip(reading.asked) {
            row.won_rolloff &= asked.contains(&LadderStep::Rolloff);
        }
        Ok(slip)
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = &PlayerId> {
        self.rows.iter().flat_map(|row| &row.players)
    }

    /// The club's, with the slip's newcomers.
    pub(crate) fn roster(&self, ledger: &Ledger) -> Result<Roster> {
        let mut roster = Roster::load(ledger)?;
        self.newcomers.iter().for_each(|it| roster.add(it.into()));
        Ok(roster)
    }

    pub fn read(&self, roster: &Roster) -> SlipReading {
        let mut reading = SlipReading {
            asked: vec![Vec::new(); self.rows.len()],
            places: Vec::new(),
            prompt: None,
            tied: false,
            doubts: Vec::new(),
        };
        let placed = match self.place(roster) {
            Ok(placed) => placed,
            Err(why) => {
                reading.prompt = Some(why.to_string());
                return reading;
            }
        };
        let kind = placed.kind;
        reading.places = placed.outcome.sides.iter().map(|side| side.place).collect();
        reading.doubts.extend(kind.doubt(&placed.outcome.sides));
        let Some(placing) = placed.placing else {
            return reading;
        };
        for comparison in placing.comparisons.iter().filter(|c| c.step_index > 0) {
            for &side in &comparison.sides {
                reading.asked[side].push(kind.ladder[comparison.step_index]);
            }
        }
        if let Some(need) = placing.needs() {
            let names: Vec<_> = need
                .sides
                .iter()
                .map(|&s| roster.team(&placed.teams[s]))
                .collect();
            let question = match kind.ladder[need.step_index] {
                LadderStep::Rolloff => "Who won the roll-off?".to_owned(),
                step => format!("How many {} has each?", step.title()),
            };
            let level_on = kind.ladder[need.step_index - 1].title();
            reading.prompt = Some(format!(
                "{} are level on {level_on}. {question}",
                list(&names)
            ));
            reading.tied = true;
        }
        reading
    }

    pub(crate) fn place(&self, roster: &Roster) -> Result<PlacedSlip> {
        let kind = Kind::named(&self.kind)?;
        let teams = self.teams(&kind, roster)?;
        let came = self.rows.iter().filter(|row| !row.forfeit).count();
        if came == 0 {
            return refuse("Not everybody can forfeit. If nobody came, take the table away.");
        }
        // With nobody to play against, there is nothing to count.
        let read = |(row, team): (&SlipRow, &Vec<usize>)| match row.forfeit || came == 1 {
            true => Ok(SideResult {
                place: if row.forfeit { u32::MAX } else { 1 },
                left_early: row.forfeit,
                ..SideResult::default()
            }),
            false => self.figures(row, &roster.team(team)),
        };
        let mut sides: Vec<_> = self
            .rows
            .iter()
            .zip(&teams)
            .map(read)
            .collect::<Result<_>>()?;

        let placing = (!self.by_places && came > 1).then(|| self.apply_ladder(&kind, &sides));
        let stated: Vec<u32> = sides.iter().map(|side| side.place).collect();
        for (at, side) in sides.iter_mut().enumerate() {
            let ahead = stated.iter().filter(|&&other| other < stated[at]).count() as u32;
            side.place = placing
                .as_ref()
                .filter(|_| !side.left_early)
                .map_or(ahead + 1, |placing| placing.places[at]);
        }
        let mut outcome = Outcome {
            sides,
            decided_by: (came == 1).then(|| "forfeit".to_owned()),
            ..Outcome::default()
        };
        if let Some(placing) = &placing {
            note_ladder(&mut outcome, placing, &kind);
        }
        Ok(PlacedSlip {
            teams,
            outcome,
            kind,
            placing,
        })
    }

    fn teams(&self, kind: &Kind, roster: &Roster) -> Result<Vec<Vec<usize>>> {
        if self.rows.len() < 2 || self.rows.iter().any(|row| row.players.is_empty()) {
            return refuse("Name everybody who played.");
        }
        let teams = self.rows.iter().map(|row| roster.keys(&row.players));
        let teams: Vec<Vec<usize>> = teams.collect::<Result<_>>()?;
        let players = teams.concat();
        check_table(kind, &players, roster)?;
        if !kind
            .sides(&players)
            .iter()
            .map(Vec::len)
            .eq(teams.iter().map(Vec::len))
        {
            return refuse(match kind.teams_at {
                Some(size) => format!(
                    "In {}, {size} play as two teams, and fewer play alone.",
                    kind.title
                ),
                None => format!("{} has no teams.", kind.title),
            });
        }
        Ok(teams)
    }

    fn figures(&self, row: &SlipRow, name: &str) -> Result<SideResult> {
        let number = |typed: &str, what: &str, least: u32, most: u32| match typed.trim() {
            "" => Ok(None),
            typed => match typed.parse() {
                Ok(number) if (least..=most).contains(&number) => Ok(Some(number)),
                _ => refuse(format!(
                    "{name}’s {what} must be a whole number from {least} to {most}."
                )),
            },
        };
        let points = number(&row.points, "points", 0, 9999)?;
        let place = if self.by_places {
            number(&row.place, "place", 1, self.rows.len() as u32)?
        } else {
            points.map(|_| 0)
        };
        let Some(place) = place else {
            let what = if self.by_places { "place" } else { "points" };
            return refuse(format!("Enter {name}’s {what}."));
        };
        Ok(SideResult {
            place,
            points: points.map(|points| points as i32),
            eclipses: number(&row.eclipses, "Eclipses", 0, 96)?,
            seals: number(&row.seals, "Seals", 0, 96)?,
            row_dice: number(&row.row, "Row dice", 0, 4)?,
            ..SideResult::default()
        })
    }

    fn apply_ladder(&self, kind: &Kind, sides: &[SideResult]) -> Placing {
        let with_winner = |winner: Option<usize>| {
            place(
                &kind.tiebreak_steps(),
                sides.len(),
                |side, step_index| match kind.ladder[step_index] {
                    // Below every score, and level with none.
                    _ if sides[side].left_early => Some(-1 - side as i64),
                    LadderStep::Rolloff => winner.map(|winner| (side == winner).into()),
                    step => step.figure(&sides[side]),
                },
            )
        };
        // A mark left on somebody who is no longer in the roll-off does not answer it.
        let open = with_winner(None);
        let mut contenders = open
            .needs()
            .into_iter()
            .flat_map(|need| need.sides.iter().copied());
        with_winner(contenders.find(|&side| self.rows[side].won_rolloff))
    }
}

/// Writes down which step settled each tie on points, and the game.
fn note_ladder(outcome: &mut Outcome, placing: &Placing, kind: &Kind) {
    outcome.ties = kind.ties(&outcome.sides);
    let winners = (0..placing.places.len()).filter(|&side| placing.places[side] == 1);
    if let [winner] = Vec::from_iter(winners)[..] {
        let mut met = placing.comparisons.iter();
        let last = met.rfind(|comparison| comparison.sides.contains(&winner));
        outcome.decided_by = last.map(|it| kind.ladder[it.step_index].word().to_owned());
    }
}
