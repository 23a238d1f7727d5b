//! A table that never looks at a screen: the forgetful games, by what the referee says alone.

use astral_assembly::{Act, Entry, Event, Game, Mark, Reason, Roll, Setup, Tracking};

use crate::forgetful::{play, seeds};
use crate::room::WINDOW;

const NUMBERS: [&str; 5] = ["no", "one", "two", "three", "four"];

/// Something that had to be done on the real table.
#[derive(Debug)]
enum Step {
    /// In one of these words. It may be said more than once, as a turn is after a Blessing.
    Prompted(Vec<String>),
    /// Said exactly once, or dice would move twice.
    Dice(String),
}

/// What the simulation's own entries asked of the players, in order.
fn steps(real: &[Entry], names: &[String]) -> Vec<Step> {
    let setup = Setup::new(names.iter().cloned(), "Round-2".parse().unwrap());
    let mut game = Game::new(setup).unwrap();
    let turn = |name: &str| {
        let ways = ["{}.", "{} is next: turn the glass.", "{} calls."];
        Step::Prompted(ways.map(|it| it.replace("{}", name)).to_vec())
    };
    let over = "The round is over. Declare any Sign, then count.";
    let mut steps = vec![turn(&names[0])];
    for entry in real {
        if let Entry::By(seat, act) = *entry {
            let name = &names[seat.0];
            let roll = |dice: &[&str]| {
                let ways = |it| [format!("Roll {it}."), format!("{name}, roll {it}.")];
                Step::Prompted(dice.iter().flat_map(ways).collect())
            };
            steps.extend(match act {
                Act::Oracle(Roll::Both(..)) | Act::Set(_) => {
                    Some(roll(&["both dice", "both dice, or set the Stand"]))
                }
                Act::Oracle(Roll::Dots(_)) => Some(roll(&["the Dots"])),
                Act::Oracle(Roll::Halo(_)) => Some(roll(&["the Halo"])),
                Act::Oracle(Roll::Crown) => Some(roll(&["the Dots", "the Halo"])),
                Act::Rolloff(_) => Some(roll(&["the Dots for the tie"])),
                _ => None,
            });
        }
        for event in game.apply(entry).unwrap() {
            steps.push(match event {
                Event::TurnStarted(seat) => turn(&names[seat.0]),
                Event::RowsCalled { mark, .. } => Step::Dice(match mark {
                    Mark::Halo(halo) => format!("Crown: return your {halo} dice."),
                    Mark::Dots(dots) => {
                        let dots = NUMBERS[usize::from(dots.count())];
                        format!("Crown: return your {dots}-Dot dice.")
                    }
                }),
                Event::Paid { points: 0, .. } => continue,
                Event::Paid {
                    from, to, points, ..
                } => {
                    let (from, points) = (&names[from.0], NUMBERS[points as usize]);
                    Step::Dice(match to {
                        Some(to) => format!("{from} pays {} {points}.", names[to.0]),
                        None => format!("{from} pays {points} to the Pool."),
                    })
                }
                Event::RowDieLost { seat, why, .. } => {
                    let (name, right) = (&names[seat.0], game.name(game.right_of(seat)));
                    // With Signs only these are also said to an empty Row, which the app cannot see.
                    Step::Prompted(vec![match why {
                        Reason::Sabotage => {
                            format!("Sabotage: {right}, return one of {name}'s dice.")
                        }
                        _ => format!("{name} pays a Row die to the Pool."),
                    }])
                }
                Event::EndTriggered => {
                    let last = game.name(game.last_seat());
                    Step::Prompted(vec![format!("Last round: {last} plays last.")])
                }
                Event::RoundOver => {
                    let declares = names.iter().map(|name| format!("{name} calls."));
                    Step::Prompted(declares.chain([over.to_owned()]).collect())
                }
                Event::Finished => {
                    let winner = game.name(game.ranking().unwrap().placings[0].seat);
                    Step::Prompted(vec![format!("{winner} wins.")])
                }
                _ => continue,
            });
        }
    }
    steps
}

fn moves_dice(words: &str) -> bool {
    words.starts_with("Crown:") || words.contains(" pays ") && !words.contains("Row die")
}

fn check_games(tracking: Tracking) {
    let mut checked = 0;
    for seed in seeds() {
        let (mut said, mut newest, mut names) = (Vec::new(), 0, Vec::new());
        let played = play(seed, tracking, &mut |room| {
            let view = room.view(WINDOW);
            names.clone_from(&view.tables[0].players);
            for line in view.speech.unwrap().lines {
                if line.id > newest {
                    newest = line.id;
                    said.push(line.words);
                }
            }
        });
        let mut heard = 0;
        for step in steps(&played.real, &names) {
            let found = said[heard..].iter().position(|words| match &step {
                Step::Prompted(ways) => ways.contains(words) || moves_dice(words),
                Step::Dice(_) => moves_dice(words),
            });
            let words = found.map(|found| &said[heard + found]);
            let is_said = words.is_some_and(|words| match &step {
                Step::Prompted(ways) => ways.contains(words),
                Step::Dice(due) => due == words,
            });
            let around = &said[heard.saturating_sub(6)..said.len().min(heard + 8)];
            assert!(
                is_said,
                "seed {seed}: no {step:?} at {heard}, in {around:?}"
            );
            heard += found.unwrap_or_default() + 1;
            checked += 1;
        }
        assert_eq!(said[heard..], [""; 0], "seed {seed}");
    }
    println!("{tracking:?}: {checked} steps were said");
}

#[test]
fn with_signs_only_every_step_that_is_owed_is_said_in_order() {
    check_games(Tracking::Signs);
}

#[test]
fn with_rows_every_step_that_is_owed_is_said_in_order() {
    check_games(Tracking::Rows);
}
