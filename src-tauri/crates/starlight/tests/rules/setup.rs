use astral_starlight::{Entry, Game, Refusal, Seat, Setup, SetupError, Stars, Tallied, Which};

use crate::{TALLY, play};

fn seating(name: &str) -> Setup {
    Setup::new(vec!["Ada".into(), name.into()])
}

#[test]
fn a_setup_needs_names_and_a_starter_and_glasses_for_its_seats() {
    for name in [" ", "B\no"] {
        assert_eq!(Game::new(seating(name)), Err(SetupError::Nameless));
    }
    let (mut no_starter, mut one_glass) = (seating("Bo"), seating("Bo"));
    no_starter.start = Seat(2);
    one_glass.glasses.pop();
    for setup in [no_starter, one_glass] {
        assert_eq!(Game::new(setup), Err(SetupError::NoSuchSeat));
    }
}

#[test]
fn an_entry_may_name_no_seat_that_the_table_lacks() {
    let owner = Some(Seat(2));
    let which = Which::Held(Tallied {
        owner,
        stars: Stars::default(),
        older: 0,
    });
    for entry in [Entry::End(Seat(2)), Entry::Name { which, name: None }] {
        assert_eq!(play(TALLY, "").after(&entry), Err(Refusal::NoSuchSeat));
    }
}

#[test]
fn equal_glasses_are_written_once() {
    let game = play(TALLY, "glass 30 Ada\nglass 30 Bo");
    assert!(game.setup().headers().ends_with("tally\nglass 30\n"));
}
