//! Players who enter a simulated game on their own phones, by what those show.

use std::cell::OnceCell;

use astral_assembly::{
    Act, Die, Entry, Event, Face, Game, Halo, Kind, Outcome, Roll, Seat, Setup, Shape, Tracking,
    WindowCause, simulate,
};
use astral_host::games::assembly::AssemblyBoard;
use astral_host::{
    Art, Board, ChoiceRole, ChoiceView, ClientId, GlassState, Prominence, TableView, Tap,
    TapResult, View,
};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::room::{Room, sheet};

const NAMES: [&str; 5] = ["Ada", "Bo", "Cy", "Di", "Ed"];

#[derive(Clone, Copy)]
pub struct Habits {
    pub forgets_done: f64,
    /// How often a Blessing is tapped only after the turn is over.
    pub is_late: f64,
    /// Without this, nobody taps anything in a turn that the record has as another's.
    pub catches_up: bool,
}

/// Each seat's points, Sign counts and place.
pub type Standing = Vec<(u32, [u32; 3], Option<u32>)>;

#[derive(Default)]
pub struct Played {
    /// What happened on the real table, which always has Rows.
    pub real: Vec<Entry>,
    pub simulated: Standing,
    pub recorded: Standing,
    /// The taps that were not taken.
    pub lost_taps: Vec<String>,
    /// In one turn, but for “My turn”, a Parley or a call.
    pub most_taps_on_sand: usize,
    pub longest_line: String,
    pub forgotten: u64,
    pub late: u64,
}

struct Players<'a> {
    room: Room,
    phones: Vec<ClientId>,
    /// What each phone has shown since the room last changed.
    views: [OnceCell<View>; NAMES.len()],
    watch: &'a mut dyn FnMut(&Room),
    habits: Habits,
    rng: StdRng,
    has_rows: bool,
    /// The real table, before the entry that is being tapped.
    real: Game,
    /// The last action, while its details have not been given.
    untold: Option<(Seat, Act)>,
    is_done_early: bool,
    taps_on_sand: usize,
    played: Played,
}

pub fn play(seed: u64, tracking: Tracking, habits: Habits, watch: &mut dyn FnMut(&Room)) -> Played {
    let mut rng = StdRng::seed_from_u64(seed);
    let names = &NAMES[..2 + seed as usize % 4];
    let setup = Setup {
        tracking: Tracking::Rows,
        ..Setup::new(names.iter().copied(), "Round-2".parse().unwrap())
    };
    let real = simulate::play(setup.clone(), &[0.9, 0.5, 1.0], &mut rng).unwrap();

    let mut room = Room::empty();
    let has_rows = tracking == Tracking::Rows;
    let depth = if has_rows { "rows" } else { "signs" };
    room.open(&sheet(
        &names.join(" "),
        &format!("glass 10; tracking {depth}"),
    ));
    let mut players = Players {
        phones: names.iter().map(|name| room.seat(name)).collect(),
        views: Default::default(),
        room,
        watch,
        habits,
        rng,
        has_rows,
        real: Game::new(setup).unwrap(),
        untold: None,
        is_done_early: false,
        taps_on_sand: 0,
        played: Played::default(),
    };
    (players.watch)(&players.room);
    for (index, entry) in real.entries.iter().enumerate() {
        let mut after = players.real.clone();
        let events = after.apply(entry).unwrap();
        players.enter(*entry, &events, &real.entries[index + 1..]);
        players.real = after;
        players.follow(*entry, &events);
    }

    let (board, ranking) = (players.board(), real.game.ranking().unwrap());
    let simulated = real.game.setup().seats().map(|seat| {
        let (player, mut placings) = (real.game.player(seat), ranking.placings.iter());
        let counts = [
            player.counts.omens,
            player.counts.seals,
            player.counts.eclipses,
        ];
        let place = placings
            .find(|it| it.seat == seat)
            .map(|it| it.place as u32);
        (player.points, counts, place)
    });
    let recorded = board.seats.iter().map(|seat| {
        let mut ladder = board.result.iter().flat_map(|it| &it.ladder);
        let place = ladder.find(|it| it.name == seat.name).map(|it| it.place);
        (seat.points.unwrap(), seat.signs.unwrap(), place)
    });
    Played {
        simulated: simulated.collect(),
        recorded: recorded.collect(),
        real: real.entries,
        ..players.played
    }
}

impl Players<'_> {
    fn enter(&mut self, entry: Entry, events: &[Event], later: &[Entry]) {
        let Entry::By(seat, act) = entry else {
            return self.count();
        };
        match act {
            _ if entry.kind().is_action() => self.take_action(seat, act, events, later),
            Act::Call(_) => self.call(seat, "own", None, events),
            Act::Final(_) => self.call(seat, "declare", None, events),
            Act::Blessing(_) => self.call_blessing(seat, events, later),
            Act::Oracle(roll) => self.roll(seat, roll),
            Act::Set(stand) => {
                self.taps(seat, &format!("s {} {}", halo_key(stand.halo), stand.dots))
            }
            Act::Take(from) => self.tap(seat, &(from.0 + 1).to_string()),
            Act::Pay(die) if self.has_rows => {
                if matches!(self.untold, Some((_, Act::Recast { .. }))) {
                    self.tell_details("");
                }
                self.pick(seat, "", die);
            }
            Act::Pay(_) => {}
            Act::Sacrifice => self.tap(seat, "x"),
            Act::End if self.is_done_early => self.is_done_early = false,
            Act::End => self.be_done(seat),
            Act::Timeout(die) => {
                self.begin_turn(seat);
                self.wait(10_000);
                let right = self.real.right_of(seat);
                self.tap_role(right, ChoiceRole::Sabotage);
                die.into_iter()
                    .for_each(|die| self.pick_if_asked(right, seat, die));
            }
            Act::Rolloff(dots) => self.tap(seat, &dots.map_or("c".to_owned(), |it| it.to_string())),
            other => panic!("the simulator made {other:?}"),
        }
    }

    /// What an entry leaves to be said once it is made.
    fn follow(&mut self, entry: Entry, events: &[Event]) {
        if self.has_rows
            && events
                .iter()
                .any(|it| matches!(it, Event::RowsCalled { .. }))
        {
            for (seat, shown) in self.real.setup().seats().zip(self.board().seats) {
                let held = self.real.player(seat).row.unwrap().len();
                let gone = shown.row.unwrap().len().saturating_sub(held);
                if gone > 0 {
                    self.taps(seat, &format!("loses {gone}"));
                }
            }
        }
        let trigger = entry
            .as_move()
            .seat
            .filter(|_| events.contains(&Event::EndTriggered));
        if let Some(seat) = trigger.filter(|_| !self.has_rows) {
            self.tap_role(seat, ChoiceRole::EndLimit);
            self.tap_if_offered(seat, &(seat.0 + 1).to_string());
        }
    }

    fn begin_turn(&mut self, seat: Seat) {
        if self.habits.catches_up && self.button(seat, ChoiceRole::MyTurn).is_some() {
            self.tap(seat, "mine");
        }
        let glass = self.shown(seat).glass.clone();
        if glass.is_some_and(|it| it.state == GlassState::Unturned) {
            self.tap_role(seat, ChoiceRole::Pass);
        }
        self.taps_on_sand = 0;
        self.tell_details("side-");
        self.wait(1500);
    }

    fn take_action(&mut self, seat: Seat, act: Act, events: &[Event], later: &[Entry]) {
        // A player who has a Sign goes straight for its button.
        let calls_next = later[0].kind() == Kind::Call && events.is_empty();
        if !self.has_rows && calls_next && self.rng.random() && !matches!(act, Act::Parley { .. }) {
            return;
        }
        self.begin_turn(seat);
        match act {
            Act::Parley { .. } if !self.has_rows => self.taps(seat, "p p"),
            _ if !self.has_rows => {}
            Act::Claim(_) => self.tap_role(seat, ChoiceRole::Claim),
            Act::Recast { .. } => self.tap_role(seat, ChoiceRole::Recast),
            Act::Shift { target, .. } => {
                self.tap_role(seat, ChoiceRole::Shift);
                self.tap_if_offered(seat, &(target.0 + 1).to_string());
            }
            Act::Parley { with, mine, theirs } => {
                self.taps(seat, &format!("p {}", with.0 + 1));
                self.tap(with, "enter");
                self.pick_if_asked(seat, seat, mine);
                self.pick_if_asked(seat, with, theirs);
            }
            _ => self.tap_if_offered(seat, "t"),
        }
        self.untold = self.has_rows.then_some((seat, act));
    }

    fn be_done(&mut self, seat: Seat) {
        if self.rng.random_bool(self.habits.forgets_done) {
            self.played.forgotten += 1;
        } else {
            self.tap_role(seat, ChoiceRole::Pass);
            self.tell_details("side-");
        }
    }

    fn call_blessing(&mut self, seat: Seat, events: &[Event], later: &[Entry]) {
        let settles = |it: &&Entry| {
            matches!(
                it.kind(),
                Kind::Blessing | Kind::Oracle | Kind::Set | Kind::Take
            )
        };
        let can_be_late = !self.is_done_early && self.real.owed().is_none();
        if let Some(&Entry::By(active, Act::End)) = later.iter().find(|it| !settles(it))
            && can_be_late
            && self.rng.random_bool(self.habits.is_late)
        {
            self.be_done(active);
            let next = self.real.opponents(active).next().unwrap();
            self.begin_turn(next);
            (self.is_done_early, self.played.late) = (true, self.played.late + 1);
        }
        let window = self.real.window().unwrap().clone();
        let meaning = match window.cause {
            WindowCause::Shift { .. } => "by-shift",
            WindowCause::Stand { .. } => "by-stand",
        };
        self.call(seat, meaning, Some(window.payer), events);
    }

    fn call(&mut self, seat: Seat, meaning: &str, payer: Option<Seat>, events: &[Event]) {
        if !self.habits.catches_up && meaning == "own" && !self.board().seats[seat.0].active {
            return;
        }
        self.taps_on_sand = 0;
        self.tap_role(seat, ChoiceRole::Sign);
        self.tap_if_offered(seat, meaning);
        let is_payer =
            |it: &ChoiceView| it.role.is_none() && it.seat.is_some() && it.seat.map(Seat) == payer;
        if let Some(choice) = self.choices(seat).into_iter().find(is_payer) {
            self.tap(seat, &choice.key);
        }
        let claim = events.iter().find_map(|event| match event {
            Event::Scored {
                outcome: Outcome::Omen,
                ..
            } => Some("claim-o"),
            Event::Scored {
                outcome: Outcome::PerfectOmen,
                ..
            } => Some("claim-p"),
            Event::Scored {
                outcome: Outcome::Seal,
                ..
            } => Some("claim-s"),
            Event::Scored {
                outcome: Outcome::Eclipse,
                ..
            } => Some("claim-e"),
            _ => None,
        });
        self.tap(seat, claim.unwrap_or("concede"));
        if claim.is_some() {
            self.tap(self.real.right_of(seat), "accept");
        }
    }

    fn roll(&mut self, seat: Seat, roll: Roll) {
        let keys = match roll {
            Roll::Both(halo, dots) => {
                let dots = dots.map_or("c".to_owned(), |it| it.to_string());
                format!("{} {dots}", halo.map_or("c", halo_key))
            }
            Roll::Dots(dots) => dots.to_string(),
            Roll::Halo(halo) => halo_key(halo).to_owned(),
            Roll::Crown => "c".to_owned(),
        };
        self.taps(seat, &keys);
        if self.untold.is_some() && self.offers(seat, "u") {
            self.tell_details("");
        }
    }

    /// Nobody has to look in a menu for the count: it is the only question left.
    fn count(&mut self) {
        let starter = self.real.setup().starter;
        if self.habits.catches_up && self.button(starter, ChoiceRole::MyTurn).is_some() {
            self.tap(starter, "mine");
        }
        if !self.view(starter).seat.as_ref().unwrap().waits_for_referee {
            return self.played.lost_taps.push("the count".to_owned());
        }
        self.tap(starter, "drawer:enter");
        for seat in self.real.setup().seats() {
            if self.offers(seat, "0") {
                let dice = self.real.player(seat).row.unwrap().len();
                self.tap(seat, &dice.to_string());
            }
        }
    }

    /// Answers the questions about the last action, if they are being asked with this `prefix`.
    fn tell_details(&mut self, prefix: &str) {
        let Some((seat, act)) = self.untold else {
            return;
        };
        let asks = |this: &Self, key: &str| this.offers(seat, &format!("{prefix}{key}"));
        if !asks(self, "1") && !asks(self, "c") {
            return;
        }
        self.untold = None;
        let (old, new) = match act {
            Act::Claim(new) => (Die::Unknown, new),
            Act::Recast { returned, taken } => (returned, taken),
            Act::Shift {
                turned: Some(turned),
                ..
            } => turned,
            _ => return self.tap(seat, "side-skip"),
        };
        if asks(self, "1") && !self.pick(seat, prefix, old) {
            self.give_face(seat, prefix, old);
        }
        self.give_face(seat, prefix, new);
    }

    fn give_face(&mut self, seat: Seat, prefix: &str, die: Die) {
        let Some(Face::Marked(shape, halo, dots)) = die.face() else {
            return self.tap(seat, &format!("{prefix}c"));
        };
        let shape = match shape {
            Shape::Sun => "s",
            Shape::Moon => "m",
            Shape::Star => "t",
        };
        self.taps(
            seat,
            &format!("{prefix}{shape} {prefix}{} {prefix}{dots}", halo_key(halo)),
        );
    }

    /// Taps the die with this face, or else one marked `?`. Says whether it was shown with its face.
    fn pick(&mut self, seat: Seat, prefix: &str, die: Die) -> bool {
        let choices = self.choices(seat);
        let showing = |die: Die| {
            let art = Some(Art::Face(die.to_string()));
            choices
                .iter()
                .find(|it| it.art == art && it.key.starts_with(prefix))
        };
        let key = showing(die)
            .or(showing(Die::Unknown))
            .map_or("no such die", |it| &it.key);
        self.tap(seat, key);
        showing(die).is_some()
    }

    fn pick_if_asked(&mut self, seat: Seat, owner: Seat, die: Die) {
        let row = self
            .board()
            .seats
            .swap_remove(owner.0)
            .row
            .unwrap_or_default();
        if self.offers(seat, "u") && row.iter().any(|it| *it != row[0]) {
            self.pick(seat, "", die);
        }
    }

    fn wait(&mut self, millis: u64) {
        self.room.wait(millis);
        self.views = Default::default();
        (self.watch)(&self.room);
    }

    fn view(&self, seat: Seat) -> &View {
        self.views[seat.0].get_or_init(|| self.room.view(self.phones[seat.0]))
    }

    fn shown(&self, seat: Seat) -> &TableView {
        self.view(seat).table.as_ref().unwrap()
    }

    fn board(&self) -> AssemblyBoard {
        match &self.shown(Seat(0)).board {
            Board::Assembly(board) => (**board).clone(),
            other => panic!("{other:?}"),
        }
    }

    /// What has a button on this seat's own screen.
    fn choices(&self, seat: Seat) -> Vec<ChoiceView> {
        let mut choices = self.shown(seat).prompt.choices.clone();
        choices.retain(|it| {
            it.prominence != Prominence::Unshown || it.role == Some(ChoiceRole::SideAnswer)
        });
        choices
    }

    fn offers(&self, seat: Seat, key: &str) -> bool {
        self.choices(seat).iter().any(|it| it.key == key)
    }

    fn button(&self, seat: Seat, role: ChoiceRole) -> Option<ChoiceView> {
        let mut choices = self.choices(seat).into_iter();
        choices.find(|it| it.role == Some(role) && it.prominence != Prominence::Aside)
    }

    fn tap_role(&mut self, seat: Seat, role: ChoiceRole) {
        let key = self
            .button(seat, role)
            .map_or(format!("{role:?}"), |it| it.key);
        self.tap(seat, &key);
    }

    fn tap_if_offered(&mut self, seat: Seat, key: &str) {
        if self.offers(seat, key) {
            self.tap(seat, key);
        }
    }

    fn taps(&mut self, seat: Seat, keys: &str) {
        keys.split(' ').for_each(|key| self.tap(seat, key));
    }

    fn tap(&mut self, seat: Seat, key: &str) {
        let (phone, view) = (self.phones[seat.0], self.view(seat).clone());
        self.views = Default::default();
        let table = view.table.unwrap();
        let is_on_sand = table.glass.is_some_and(|glass| {
            glass.name == NAMES[seat.0]
                && matches!(glass.state, GlassState::Running | GlassState::Low)
        });
        self.taps_on_sand += usize::from(is_on_sand && key != "call");
        self.played.most_taps_on_sand = self.played.most_taps_on_sand.max(self.taps_on_sand);
        let line = table.prompt.sentence;
        let tap = Tap {
            key: key.trim_start_matches("drawer:").to_owned(),
            drawer: key.starts_with("drawer:"),
            seen: view.moves,
            ..Tap::default()
        };
        if self.room.send(phone, &tap) != TapResult::Yes && self.played.lost_taps.len() < 3 {
            let (name, notice) = (NAMES[seat.0], self.room.view(phone).notice);
            let entries = self.room.entries(phone);
            let last: Vec<&str> = entries.rsplit("; ").take(10).collect();
            let lost = format!("{name}’s {key} at “{line}”: {notice:?}, after {last:?}");
            self.played.lost_taps.push(lost);
        }
        if line.len() > self.played.longest_line.len() {
            self.played.longest_line = line;
        }
        (self.watch)(&self.room);
    }
}

fn halo_key(halo: Halo) -> &'static str {
    match halo {
        Halo::Pentagon => "p",
        Halo::Round => "r",
        Halo::Square => "q",
        Halo::Wavy => "w",
    }
}
