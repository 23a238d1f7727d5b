//! The opening rolls: who starts, and the first Stand. The game is stored once they are made.

use astral_assembly::{Dots, Face, Game, Halo, Seat, Setup, Stand, Variant};
use astral_game::Result;
use astral_game::seating::find_players;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::board::Rolled;
use super::customs::{Ceremony, plan_of, reminders};
use super::dice::{ask_dots, dice_keys, offer_halos};
use super::views::AssemblyBoard;
use crate::activity::{Activity, Context, Next, Summary};
use crate::dialog::{Dialog, ScriptResult, question};
use crate::hosted::Hosted;
use crate::prompt::Prompt;
use crate::session::begin::{begin, call_off};
use crate::speech::{Cue, Tone};
use crate::view::KeyGroup;
use crate::{Actor, Board, Moment, Prominence, SetupPlan, TableView};

pub fn open_with_rolls(plan: SetupPlan, cx: &mut Context<'_>) -> Result<Box<dyn Activity>> {
    find_players(cx.ledger, plan.players())?;
    Ok(Box::new(Opening {
        unrolled: Game::from_plan(&plan)?,
        plan,
        seed: cx.rng.random(),
        keys: Vec::new(),
    }))
}

struct Opening {
    plan: SetupPlan,
    unrolled: Game,
    /// The script is run again at every key, and must roll the same dice each time.
    seed: u64,
    keys: Vec<String>,
}

enum FirstDie {
    Halo(Halo),
    Crown,
    LeaveItToTheApp,
}

struct Rolling<'a> {
    dialog: Dialog<'a>,
    setup: &'a Setup,
    rng: StdRng,
    by_app: bool,
    rolled: Rolled,
    /// The rolls asked for so far.
    cues: Vec<Cue>,
}

impl Rolling<'_> {
    fn run(&mut self) -> ScriptResult<()> {
        let mut starter = match self.rolled.starter {
            Some(starter) => starter,
            None => self.ask_starter()?,
        };
        let seats = self.setup.names.len();
        let mut lead = (self.rolled.starter.replace(starter).is_some()).then(|| self.ceremonies());
        let first = loop {
            match self.roll(starter, lead.take())? {
                Some(stand) => break stand,
                None if self.setup.has(Variant::WanderingFirstOmen) => {
                    starter = Seat((starter.0 + 1) % seats);
                    self.rolled.starter = Some(starter);
                    lead = Some(format!(
                        "A Crown: the marker moves on to {}.",
                        self.setup.names[starter.0]
                    ));
                }
                None => lead = Some("A Crown: roll both again.".to_owned()),
            }
        };
        if !self.setup.has(Variant::ManyOracles) {
            self.rolled.stands.fill(Some(first));
        }
        self.rolled.stands[starter.0] = Some(first);
        for seat in (starter.0..seats).chain(0..starter.0) {
            while self.rolled.stands[seat].is_none() {
                self.rolled.stands[seat] = self.roll(Seat(seat), None)?;
            }
        }
        Ok(())
    }

    fn ceremonies(&self) -> String {
        reminders(self.setup, Ceremony::BeforeTheRolls)
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn ask_starter(&mut self) -> ScriptResult<Seat> {
        let die = if self.setup.has(Variant::HouseCrown) {
            "House Crown"
        } else {
            "Dots die"
        };
        let words = format!("Everyone, roll the {die}. The most Dots starts.");
        self.cues.push(Cue::new(0, words));
        let mut prompt = Prompt::new(format!("Everyone: roll the {die}."));
        prompt.lead_with(
            "The one who has the most Dots starts. A Crown is none, and ties roll again.",
        );
        prompt.lead_with(self.ceremonies());
        for (seat, name) in self.setup.seats().zip(&self.setup.names) {
            prompt.offer(seat.0 + 1, name, Some(seat));
        }
        prompt.add(Prominence::Aside, "enter", "Let the app roll", None);
        let drawn = Seat(self.rng.random_range(0..self.setup.names.len()));
        Ok(self.dialog.ask(prompt)?.unwrap_or(drawn))
    }

    /// One roll of both Oracle dice. `None` if either is a Crown.
    fn roll(&mut self, seat: Seat, lead: Option<String>) -> ScriptResult<Option<Stand>> {
        let roller = match self.setup.has(Variant::HostsFirstOmen) {
            true => "The host",
            false => &self.setup.names[seat.0],
        };
        if !self.by_app {
            let cue = Cue::new(self.cues.len(), format!("{roller}, roll both Oracle dice."));
            self.cues.push(cue.with_tone(Tone::Seat(seat.0)));
            let mut prompt = Prompt::new(format!("{roller}: roll both Oracle dice."));
            prompt.lead_with("They make the first Stand. Which Halo?");
            prompt.lead_with(lead.unwrap_or_default());
            offer_halos(&mut prompt, FirstDie::Halo);
            prompt
                .offer("c", "A Crown on either", FirstDie::Crown)
                .show_face(Face::Crown);
            prompt.add(
                Prominence::Aside,
                "enter",
                "Let the app roll",
                FirstDie::LeaveItToTheApp,
            );
            match self.dialog.ask(prompt)? {
                FirstDie::Halo(halo) => {
                    let dots = ask_dots(&mut self.dialog, &format!("{halo}, and how many Dots?"))?;
                    return Ok(Some(Stand::new(halo, dots)));
                }
                FirstDie::Crown => return Ok(None),
                FirstDie::LeaveItToTheApp => self.by_app = true,
            }
        }
        // Each Oracle die has four marked faces and two Crowns.
        let halo = Halo::ALL.get(self.rng.random_range(0..6));
        let dots = Dots::ALL.get(self.rng.random_range(0..6));
        Ok(halo.zip(dots).map(|(&halo, &dots)| Stand::new(halo, dots)))
    }
}

impl Opening {
    fn rolling(&self) -> Rolling<'_> {
        Rolling {
            dialog: Dialog::new(&self.keys),
            setup: self.unrolled.setup(),
            rng: StdRng::seed_from_u64(self.seed),
            by_app: false,
            rolled: Rolled {
                starter: self.plan.starter.map(Seat),
                stands: vec![None; self.plan.seats.len()],
            },
            cues: Vec::new(),
        }
    }

    fn run(&self) -> (ScriptResult<()>, Rolled) {
        let mut rolling = self.rolling();
        (rolling.run(), rolling.rolled)
    }
}

impl Activity for Opening {
    fn choose(&mut self, key: &str, _: Option<&str>, cx: &mut Context<'_>) -> Result<Next> {
        let next = question(self.run().0)
            .outside_game()
            .apply_key(key, &mut self.keys);
        if matches!(next, Next::Leave) {
            return call_off(&self.plan, cx);
        }
        let (Ok(()), rolled) = self.run() else {
            return Ok(next);
        };
        // So that the last key can be pressed again if the write fails.
        self.keys.pop();
        let stands = rolled.stands.into_iter().flatten().collect();
        let plan = SetupPlan {
            starter: rolled.starter.map(|seat| seat.0),
            game: plan_of(&Setup {
                stands,
                ..self.unrolled.setup().clone()
            })
            .game,
            ..self.plan.clone()
        };
        begin::<Game>(plan, cx).map(Next::Become)
    }

    fn view(&self, _: Actor, _: Moment) -> TableView {
        let (result, rolled) = self.run();
        let board = AssemblyBoard::at_opening(&self.unrolled, &rolled);
        let prompt = question(result).outside_game().view;
        TableView {
            to_veil: self.unrolled.setup().has(Variant::VeiledScore),
            ..TableView::of(prompt, Board::Assembly(Box::new(board)))
        }
    }

    fn cues(&self) -> Vec<Cue> {
        let mut rolling = self.rolling();
        let waits = rolling.run().is_err();
        Vec::from_iter(rolling.cues.pop().filter(|_| waits))
    }

    fn is_hushed(&self) -> bool {
        self.unrolled.is_hushed()
    }

    fn summary(&self) -> Summary {
        Summary::of_opening(&self.plan)
    }

    fn keys(&self) -> Vec<KeyGroup> {
        vec![dice_keys()]
    }
}
