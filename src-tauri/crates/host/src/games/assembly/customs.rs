//! The Setup page's choices: what they mean, which of them conflict, and when to be reminded.

use astral_assembly::{Dots, Halo, Seat, Setup, Stand, Tracking, Variant};
use astral_game::{Result, refused};
use serde::Serialize;
use ts_rs::TS;

use super::plan::{AssemblyDepth, AssemblyPlan};
use crate::{GamePlan, PlannedSeat, SetupPlan};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct Custom {
    pub name: String,
    pub title: String,
    pub summary: String,
    pub changes_rules: bool,
    pub group: String,
}

pub fn customs() -> Vec<Custom> {
    use Variant::*;
    #[rustfmt::skip]
    const OF_THE_RULES: [Variant; 7] =
        [TrueName, UnseenSign, ManyOracles, GrandTable, MercifulGlass, AnyBlessing, VeiledScore];
    let custom = |variant: Variant| Custom {
        changes_rules: OF_THE_RULES.contains(&variant),
        name: variant.to_string(),
        title: variant.title().to_owned(),
        summary: variant.summary().to_owned(),
        group: match variant {
            TrueName | UnseenSign | ManyOracles | GrandTable | AnyBlessing | VeiledScore => "Play",
            EqualGlass | MercifulGlass | SevereGlass | OneGlass | FourGlass | QuickParley => {
                "The glass"
            }
            HouseCrown | HostsFirstOmen | WanderingFirstOmen | CeremonialOpening | HostsSign
            | AstralArray => "The opening",
            IronTouch | CourtAnnouncement | SilentAssembly | ScholarsRecord | HouseFacedScore => {
                "Manners"
            }
        }
        .to_owned(),
    };
    Variant::ALL.map(custom).to_vec()
}

/// The setup that a plan asks for. Until the opening rolls are made, any Stand will do.
pub fn setup_of(plan: &SetupPlan) -> Result<Setup> {
    let choices = choices_of(plan)?;
    let mut setup = Setup::new(plan.names(), Stand::new(Halo::Round, Dots::One));
    setup.starter = Seat(plan.starter.unwrap_or(0));
    setup.glasses = plan.seats.iter().map(|seat| seat.glass).collect();
    setup.tracking = match choices.depth {
        AssemblyDepth::Signs => Tracking::Signs,
        AssemblyDepth::Rows => Tracking::Rows,
    };
    for name in &choices.variants {
        setup.variants.insert(name.parse().map_err(refused)?);
    }
    let own_stands = setup.has(Variant::ManyOracles);
    for (seat, stand) in setup.stands.iter_mut().enumerate() {
        let given = choices.stands.get(seat).filter(|_| own_stands);
        if let Some(given) = given.or(choices.stands.first()) {
            *stand = given.parse().map_err(refused)?;
        }
    }
    Ok(setup)
}

fn choices_of(plan: &SetupPlan) -> Result<&AssemblyPlan> {
    match &plan.game {
        GamePlan::Assembly(choices) => Ok(choices),
        _ => Err(refused("This setup is for another game.")),
    }
}

pub fn plan_of(setup: &Setup) -> SetupPlan {
    let seat = |(name, &glass): (&String, _)| PlannedSeat {
        name: name.clone(),
        glass,
        ..PlannedSeat::default()
    };
    SetupPlan {
        seats: setup.names.iter().zip(&setup.glasses).map(seat).collect(),
        starter: Some(setup.starter.0),
        second_press: setup.has(Variant::UnseenSign),
        first_to: None,
        season: None,
        game: GamePlan::Assembly(AssemblyPlan {
            depth: match setup.tracking {
                Tracking::Signs => AssemblyDepth::Signs,
                Tracking::Rows => AssemblyDepth::Rows,
            },
            variants: setup.variants.iter().map(Variant::to_string).collect(),
            stands: setup.stands.iter().map(Stand::to_string).collect(),
        }),
    }
}

const LONGEST_SEVERE_GLASS: u32 = 30;

#[rustfmt::skip]
const CONFLICTS: [(Variant, Variant, &str); 6] = [
    (Variant::MercifulGlass, Variant::EqualGlass, "one gives newcomers more time, and the other gives everyone the same"),
    (Variant::MercifulGlass, Variant::SevereGlass, "one gives newcomers more time, and the other holds everyone to one short glass"),
    (Variant::MercifulGlass, Variant::OneGlass, "a single hourglass cannot run longer for some players"),
    (Variant::OneGlass, Variant::FourGlass, "the table either shares an hourglass or has one at each seat"),
    (Variant::HostsFirstOmen, Variant::WanderingFirstOmen, "the first Stand is rolled either by the host or by whoever holds the marker"),
    (Variant::HostsFirstOmen, Variant::ManyOracles, "the host cannot roll the first Stand when every player rolls their own"),
];

/// What the rules refuse in a setup, and the choices in it that do not go together.
pub fn faults(setup: &Setup) -> Vec<String> {
    let mut faults: Vec<String> = setup
        .check()
        .err()
        .iter()
        .map(ToString::to_string)
        .collect();
    for (one, other, why) in CONFLICTS {
        if setup.has(one) && setup.has(other) {
            faults.push(format!(
                "{} and {} do not go together: {why}.",
                one.title(),
                other.title()
            ));
        }
    }
    let unequal = setup.glasses.windows(2).any(|pair| pair[0] != pair[1]);
    for variant in [Variant::EqualGlass, Variant::SevereGlass, Variant::OneGlass] {
        if unequal && setup.has(variant) {
            faults.push(format!(
                "Under {}, every seat has the same time.",
                variant.title()
            ));
        }
    }
    let longest = setup.glasses.iter().flatten().max();
    if setup.has(Variant::SevereGlass) && longest > Some(&LONGEST_SEVERE_GLASS) {
        faults.push(format!(
            "A Severe Glass is {LONGEST_SEVERE_GLASS} seconds at most."
        ));
    }
    faults
}

/// The moments at which a ceremony is due.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ceremony {
    BeforeTheRolls,
    FormingThePool,
    Action,
    Scoring,
}

#[rustfmt::skip]
const REMINDERS: [(Variant, Ceremony, &str); 8] = [
    (Variant::AstralArray, Ceremony::BeforeTheRolls, "The host names the game: Astral Assembly, or Astral Array."),
    (Variant::HostsSign, Ceremony::BeforeTheRolls, "The host lays a Crown in the middle of the table."),
    (Variant::CeremonialOpening, Ceremony::FormingThePool, "Roll in one at a time, clockwise."),
    (Variant::CourtAnnouncement, Ceremony::Action, "Say the action aloud first."),
    (Variant::IronTouch, Ceremony::Action, "A die touched is a die chosen."),
    (Variant::SilentAssembly, Ceremony::Action, "No table talk."),
    (Variant::HouseFacedScore, Ceremony::Scoring, "Turn the scored dice to the house symbol."),
    (Variant::ScholarsRecord, Ceremony::Scoring, "The Sign is in the Scholar’s Record."),
];

pub fn reminders(setup: &Setup, now: Ceremony) -> impl Iterator<Item = &'static str> {
    let due = REMINDERS
        .into_iter()
        .filter(move |&(variant, when, _)| when == now && setup.has(variant));
    due.map(|(_, _, words)| words)
}
