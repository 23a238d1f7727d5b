//! Entries as sentences. None of them gives a total under the veil.

use astral_assembly::{Act, Die, Entry, Event, Game, Occasion, Outcome, Roll, Seat};
use astral_notation::{count, list};

pub fn describe(game: &Game, entry: &Entry, events: &[Event], veiled: bool) -> String {
    match *entry {
        Entry::By(seat, act) => match events.iter().find_map(|event| call(game, seat, event)) {
            Some(sentence) => sentence,
            None => format!("{} {}.", game.name(seat), describe_act(game, act, veiled)),
        },
        Entry::Stands(stand, None) => format!("The Stand is {stand}."),
        Entry::Stands(stand, Some(seat)) => format!("{}’s Stand is {stand}.", game.name(seat)),
        Entry::Limit => "The end is triggered.".to_owned(),
        Entry::LimitOff => "The end is not triggered after all.".to_owned(),
        Entry::Stop => "The last round is over.".to_owned(),
        Entry::TrackSigns => "Only Signs are tracked from here on.".to_owned(),
        Entry::Finish => "The scores are counted.".to_owned(),
    }
}

pub fn with_article(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::PerfectOmen => "a Perfect Omen",
        _ => outcome.sign().with_article(),
    }
}

fn call(game: &Game, speaker: Seat, event: &Event) -> Option<String> {
    let name = game.name(speaker);
    Some(match *event {
        Event::Scored { by, outcome, .. } => {
            let (sign, points) = (
                with_article(outcome),
                count(outcome.points(), "point", "points"),
            );
            match by {
                Occasion::Blessing => format!("{name} is blessed with {sign}, for {points}."),
                Occasion::Final => format!("{name} declares {sign}, for {points}."),
                _ => format!("{name} scores {sign}, for {points}."),
            }
        }
        Event::FalseSign {
            by: Occasion::Blessing,
            ..
        } => format!("{name} calls a false Blessing."),
        Event::FalseSign { .. } => format!("{name} calls a False Sign."),
        Event::Unseen { seat, missed } => match missed {
            Some(outcome) => format!(
                "{name} sees that {} missed {}.",
                game.name(seat),
                with_article(outcome)
            ),
            None => format!(
                "{name} says “Unseen Sign”, but {} had none.",
                game.name(seat)
            ),
        },
        _ => return None,
    })
}

fn die(die: Die) -> String {
    match die {
        Die::Known(face) => format!("a {face}"),
        Die::Unknown => "a die".to_owned(),
    }
}

fn describe_act(game: &Game, act: Act, veiled: bool) -> String {
    let dice = |number: u32| count(number, "die", "dice");
    match act {
        Act::Claim(taken) => format!("claims {}", die(taken)),
        Act::Recast { returned, taken } => {
            format!("recasts {} and takes {}", die(returned), die(taken))
        }
        Act::ShiftOwn(_) => "shifts their own Row".to_owned(),
        Act::Shift { target, .. } => format!("shifts a die of {}’s", game.name(target)),
        Act::Parley { with, mine, theirs } => format!(
            "gives {} {} for {}",
            game.name(with),
            die(mine),
            die(theirs)
        ),
        Act::ParleyRefused { with } => format!("is refused a Parley by {}", game.name(with)),
        Act::Stir => "stirs the Pool".to_owned(),
        Act::Acted => "takes an action".to_owned(),
        Act::Call(_) | Act::Blessing(_) | Act::Final(_) | Act::Unseen(_) => "calls".to_owned(),
        Act::Oracle(roll) => format!("rolls {}", rolled(roll)),
        Act::Set(stand) => format!("sets the Stand to {stand}"),
        Act::Take(from) => format!("takes a scored die from {}", game.name(from)),
        Act::Pay(paid) => format!("pays with {} from their Row", die(paid)),
        Act::Loses(number) => format!("loses {} to the Crown", dice(number)),
        Act::Sacrifice => "sacrifices a point".to_owned(),
        Act::End => "ends their turn".to_owned(),
        Act::Timeout(None) => "runs out of time".to_owned(),
        Act::Timeout(Some(lost)) => format!("runs out of time, and loses {}", die(lost)),
        Act::Foul => "handles the dice illegally".to_owned(),
        Act::Leaves => "leaves the game".to_owned(),
        Act::Holds(number) => format!("has {} in their Row", dice(number)),
        Act::Rolloff(dots) => format!(
            "rolls {} in the roll-off",
            rolled(dots.map_or(Roll::Crown, Roll::Dots))
        ),
        Act::Shows(row) if row.is_empty() => "has an empty Row".to_owned(),
        Act::Shows(row) => format!("has {} in their Row", list(row.iter().copied().map(die))),
        Act::Has { .. } if veiled => "has their pouch recounted".to_owned(),
        Act::Has { points, .. } => format!("has {}", count(points, "point", "points")),
        Act::Begins => "begins a turn".to_owned(),
    }
}

fn rolled(roll: Roll) -> String {
    match roll {
        Roll::Both(Some(halo), Some(dots)) => format!("{halo}-{dots}"),
        Roll::Both(Some(halo), None) => format!("{halo} and a Crown"),
        Roll::Both(None, Some(dots)) => format!("a Crown and {dots}"),
        Roll::Both(None, None) => "two Crowns".to_owned(),
        Roll::Dots(dots) => count(dots.count(), "Dot", "Dots"),
        Roll::Halo(halo) => halo.to_string(),
        Roll::Crown => "a Crown".to_owned(),
    }
}
