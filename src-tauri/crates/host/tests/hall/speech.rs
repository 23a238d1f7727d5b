//! What the referee says, and which device says it.

use astral_host::*;

use crate::room::*;

/// A page's part: it says each line of its view once.
struct Ear {
    id: ClientId,
    heard: Vec<u32>,
}

impl Ear {
    fn at(room: &Room, id: ClientId) -> Self {
        let mut ear = Self {
            id,
            heard: Vec::new(),
        };
        ear.hears(room);
        ear
    }

    fn hears(&mut self, room: &Room) -> String {
        let mut lines = room.view(self.id).speech.unwrap().lines;
        lines.retain(|line| !self.heard.contains(&line.id));
        self.heard.extend(lines.iter().map(|line| line.id));
        Vec::from_iter(lines.into_iter().map(|line| line.words)).join(" ")
    }
}

fn at_the_laptop(lines: &str) -> (Room, Ear) {
    let mut room = Room::empty();
    room.open(&sheet("Ada Bo Cy", lines));
    let ear = Ear::at(&room, WINDOW);
    (room, ear)
}

fn sound_of(room: &Room, id: ClientId) -> Option<Sound> {
    room.view(id).speech.unwrap().sound
}

fn choose(room: &mut Room, id: ClientId, sound: &str) -> TapResult {
    let tap = Tap {
        answer: Some(sound.to_owned()),
        ..room.aim(id, "sound")
    };
    room.send(id, &tap)
}

#[test]
fn a_turn_a_sign_and_its_reading_are_spoken() {
    let (mut room, mut ear) = at_the_laptop("tracking signs; glass 20");
    for (keys, words) in [
        ("space", "Ada."),
        ("space", "Bo."),
        ("a", "Bo calls."),
        ("s", "Seal, two points. Roll the Dots."),
        ("c", "Crown: return your Round dice. Bo, roll the Dots."),
        ("4", "Bo, end your turn."),
        (
            "b 3 o",
            "Cy is blessed: Omen, one point. Bo pays Cy two. Cy, roll both dice.",
        ),
        ("w 1 e", "Bo, end your turn. Last round: Cy plays last."),
    ] {
        assert_eq!(ear.hears(room.press(keys)), words, "after {keys}");
    }
}

#[test]
fn low_sand_and_its_end_are_each_said_once_and_no_penalty_is() {
    let (mut room, mut ear) = at_the_laptop("tracking signs; glass 20");
    ear.hears(room.press("space"));
    assert_eq!(ear.hears(room.wait(14_500)), "");
    assert_eq!(ear.hears(room.wait(500)), "Five seconds.");
    assert_eq!(ear.hears(room.wait(2000).press("escape")), "");
    assert_eq!(ear.hears(room.wait(3000)), "Time.");
    assert_eq!(ear.hears(room.press("a escape").wait(5000)), "");
}

#[test]
fn a_sabotage_that_voids_a_call_has_the_dice_put_back() {
    let sabotage = "Sabotage: Cy, return one of Ada's dice.";
    let (mut room, mut ear) = at_the_laptop("tracking signs; glass 20");
    ear.hears(room.press("space").wait(21_000).press("a s 4"));
    let void = "The call is void: put the dice back. The Stand is Round, two.";
    assert_has(
        ear.hears(room.press("o enter")),
        &format!("{void} {sabotage}"),
    );

    let (mut room, mut ear) = at_the_laptop("tracking signs; glass 20");
    ear.hears(room.press("space").wait(21_000));
    assert!(ear.hears(room.press("o")).starts_with(sabotage));
}

#[test]
fn a_line_goes_with_its_step_but_payments_and_returns_stay_until_undone() {
    let (mut room, mut ear) = at_the_laptop("tracking signs; glass 60");
    room.press("space a s c 4 b 2 o w 1 space");
    assert_eq!(
        ear.hears(&room),
        "Crown: return your Round dice. Ada pays Bo two. Bo."
    );

    room.press("z z z");
    let lines = room.view(WINDOW).speech.unwrap().lines;
    assert!(!lines.iter().any(|line| line.words.contains("pays")));
    assert_has(ear.hears(&room), "Undone.");
}

#[test]
fn the_end_limit_is_mentioned_once_when_possible_and_again_when_certain() {
    let (mut room, mut ear) = at_the_laptop("tracking signs; glass 60; Cy has 26");
    assert_eq!(
        ear.hears(room.press("space a s 4")),
        "Ada, end your turn. The Pool may be down to eight."
    );
    assert_eq!(ear.hears(room.press("space a s 1 space")), "Cy.");

    let (mut room, mut ear) = at_the_laptop("tracking signs; glass 60; Cy has 38");
    assert_has(
        ear.hears(room.press("space a s")) + &ear.hears(room.press("4")),
        "The Pool is down to eight. Last round: Cy plays last.",
    );
}

#[test]
fn a_veiled_payment_sounds_the_same_whatever_the_pouch_holds() {
    let said = |points: u32| {
        let lines = format!("tracking signs; glass 60; variant veiled-score; Ada has {points}");
        let (mut room, mut ear) = at_the_laptop(&lines);
        ear.hears(room.press("space h 2 s")) + &ear.hears(room.press("1 a f"))
    };
    assert_has(said(0), "Ada pays Bo two, or what there is.");
    assert_eq!([said(1), said(5)], [said(0), said(0)]);
}

#[test]
fn a_sign_that_nobody_has_called_is_never_mentioned() {
    let said = |row: &str| {
        let (mut room, mut ear) = at_the_laptop(&format!("glass 60; Bo shows {row}"));
        ear.hears(room.press("space t space")) + &ear.hears(room.press("t space"))
    };
    assert_has(said("Crown Crown Crown Sun-Round-2"), "Bo.");
    assert_eq!(
        said("Crown Crown Crown Sun-Round-2"),
        said("Crown Crown Crown Sun-Wavy-1")
    );
}

#[test]
fn one_device_speaks_for_a_table() {
    let (mut room, [ada, bo, _]) = Room::seated("tracking signs; glass 60");
    let speakers = |room: &Room| {
        let everyone = room.awake.iter().chain([&WINDOW]).copied();
        Vec::from_iter(everyone.filter(|&id| {
            let speech = room.view(id).speech.unwrap();
            assert!(speech.sound.is_some() || speech.lines.is_empty());
            speech.sound.is_some()
        }))
    };
    assert_eq!(speakers(&room), [WINDOW]);
    let middle = room.middle(1);
    assert_eq!(speakers(&room), [middle]);

    assert_eq!(choose(&mut room, ada, "voice"), TapResult::Yes);
    assert_eq!(speakers(&room), [ada]);
    choose(&mut room, bo, "tones");
    assert_eq!(speakers(&room), [bo]);
    assert_eq!(sound_of(&room, bo), Some(Sound::Tones));
    let speaker = room.view(ada).speech.unwrap().speaker;
    assert_eq!(speaker.as_deref(), Some("Bo’s phone"));
    assert_eq!(choose(&mut room, ada, "shout"), TapResult::Refused);

    room.awake.retain(|&id| id != bo);
    assert_eq!(speakers(room.wait(6000)), [middle]);
    room.awake.push(bo);
    assert_eq!(speakers(room.wait(500)), [bo]);
    choose(&mut room, bo, "elsewhere");
    assert_eq!(speakers(&room), [middle]);
    choose(&mut room, WINDOW, "voice");
    assert_eq!(speakers(&room), [WINDOW]);
}

#[test]
fn a_device_that_takes_over_asks_for_no_payment_again() {
    let (mut room, [ada, ..]) = Room::seated("tracking signs; glass 60; Ada has 3");
    room.press("space h 2 s");
    choose(&mut room, ada, "voice");
    let lines = room.view(ada).speech.unwrap().lines;
    assert!(!lines.is_empty() && !lines.iter().any(|line| line.words.contains("pays")));
}

#[test]
fn the_silent_assembly_has_tones_unless_it_asks_for_the_voice() {
    let (mut room, _) = at_the_laptop("glass 60; variant silent-assembly");
    assert_eq!(sound_of(&room, WINDOW), Some(Sound::Tones));
    choose(&mut room, WINDOW, "voice");
    assert_eq!(sound_of(&room, WINDOW), Some(Sound::Voice));
}

#[test]
fn the_laptop_remembers_its_sound_and_silence_has_no_lines() {
    let (mut room, _) = at_the_laptop("tracking signs; glass 60");
    choose(&mut room, WINDOW, "tones");
    room.press("ctrl+m space");
    room.restart();
    let speech = room.view(WINDOW).speech.unwrap();
    assert_eq!((speech.sound, speech.lines), (Some(Sound::Silent), vec![]));
    assert_eq!(sound_of(room.press("ctrl+m"), WINDOW), Some(Sound::Tones));
}
