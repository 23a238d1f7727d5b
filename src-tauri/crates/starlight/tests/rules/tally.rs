use astral_starlight::{Owed, Refusal, Seat, Stars};

use crate::{ADA, BO, TALLY, held, play, refusal, then};

fn stars(regular: u8) -> Stars {
    Stars {
        regular,
        first_magnitude: 0,
    }
}

fn ada_closes(times: usize) -> String {
    "Ada closes 1\nAda claims 1\n".repeat(times)
}

#[test]
fn the_rulebooks_five_is_divided_into_a_four_and_a_three() {
    let whole = play(TALLY, "Ada closes 5\nAda claims \"The Kite\"");
    assert_eq!(whole.points(ADA), 5);
    let game = then(&whole, "Bo divides Ada 5 into 4 3\nBo claims 3");
    assert_eq!((game.points(ADA), game.points(BO)), (4, 3));
    assert_eq!(game.constellations()[0].name.as_deref(), Some("The Kite"));
    assert_eq!((game.tokens_left(ADA), game.tokens_left(BO)), (7, 7));
}

#[test]
fn a_first_magnitude_star_scores_three() {
    assert_eq!(play(TALLY, "Bo closes 2+2\nBo claims 2+2").points(BO), 8);
}

#[test]
fn a_token_is_owed_while_any_are_left() {
    let game = play(TALLY, "Ada closes 3 0\nAda claims 3");
    assert_eq!(game.owed(), Owed::Token(ADA));
    for line in ["Ada end", "Bo closes 2", "Bo claims 0", "finish"] {
        assert_eq!(refusal(&game, line), Refusal::TokenOwed("Ada".into()));
    }
    let again = refusal(&game, "Ada claims 3");
    assert_eq!(again, Refusal::NoneWaitingWith(stars(3)));
    assert_eq!(then(&game, "Ada claims 0").owed(), Owed::Turn(BO));
}

#[test]
fn a_player_short_of_tokens_chooses_and_the_rest_stay_neutral() {
    let game = play(TALLY, &(ada_closes(7) + "Ada closes 2 6 4\nAda claims 6"));
    assert_eq!(held(&game)[7..], ["neutral 2", "Ada 6", "neutral 4"]);
    assert_eq!(refusal(&game, "Bo claims 4"), Refusal::NothingToClaim);
    assert_eq!(refusal(&game, "Ada claims 4"), Refusal::NothingToClaim);
}

#[test]
fn a_ninth_constellation_is_neutral_and_still_lets_the_next_player_move() {
    let game = play(TALLY, &(ada_closes(8) + "Ada closes 9"));
    assert_eq!(held(&game)[8], "neutral 9");
    assert_eq!((game.points(ADA), game.owed()), (8, Owed::Turn(BO)));
    assert!(game.may_move());
}

#[test]
fn parts_of_a_neutral_constellation_stay_neutral() {
    let entries = ada_closes(8) + "Ada closes 5\nBo divides neutral 5 into 4 3";
    let game = play(TALLY, &entries);
    assert_eq!(held(&game)[8..], ["neutral 4", "neutral 3"]);
    assert_eq!((game.tokens_left(BO), game.owed()), (8, Owed::Turn(ADA)));
}

#[test]
fn dividing_your_own_constellation_takes_another_token() {
    let entries = "Ada closes 5\nAda claims 5\nAda divides Ada 5 into 3 4\nAda claims 4";
    let game = play(TALLY, entries);
    assert_eq!((game.points(ADA), game.tokens_left(ADA)), (7, 6));
}

#[test]
fn twins_are_told_apart_by_their_order() {
    let twins = play(TALLY, "Ada closes 5 5\nAda claims 5\nAda claims 5");
    let game = then(&twins, "Bo divides Ada 5 number 2 into 4 3\nBo claims 3");
    assert_eq!(held(&game), ["Ada 5", "Ada 4", "Bo 3"]);
    let missing = refusal(&twins, "Bo divides Ada 5 number 3 into 4 3");
    assert!(matches!(missing, Refusal::NoneHeld { .. }));
}

#[test]
fn a_division_loses_no_stars_unless_the_table_says_so() {
    let game = play(TALLY, "Ada closes 5\nAda claims 5");
    let lost = refusal(&game, "Bo divides Ada 5 into 2 2");
    assert_eq!(lost, Refusal::StarsLost(stars(5)));
    let overruled = then(&game, "Bo divides Ada 5 into 2 2 overruled");
    assert_eq!(overruled.points(ADA), 2);
}

#[test]
fn only_the_turn_after_a_closing_may_move_a_tile() {
    assert!(!play(TALLY, "").may_move());
    let closed = play(TALLY, "Ada closes 3");
    assert!(!closed.may_move());
    let claimed = then(&closed, "Ada claims 3");
    assert!(claimed.may_move());
    assert!(!then(&claimed, "Bo end").may_move());
}

#[test]
fn level_scores_share_a_place() {
    let entries = "player Cy\nAda closes 3\nAda claims 3\nCy closes 0+1\nCy claims 0+1";
    let places = |game: &astral_starlight::Game| -> Vec<_> {
        game.sides().iter().map(|side| side.place).collect()
    };
    let game = play(TALLY, entries);
    assert_eq!(places(&game), [None; 3]);
    assert_eq!(places(&then(&game, "finish")), [Some(1), Some(3), Some(1)]);
}

#[test]
fn four_play_as_teams_in_alternate_seats_with_tokens_of_their_own() {
    let entries = format!(
        "player Cy\nplayer Di\n{}Cy closes 2\nCy claims 2\nDi closes 9\nDi claims 9\nfinish",
        ada_closes(8)
    );
    let sides = play(TALLY, &entries).sides();
    let summary: Vec<_> = (sides.iter())
        .map(|side| (side.seats.clone(), side.points, side.place))
        .collect();
    let teams = [
        (vec![ADA, Seat(2)], 10, Some(1)),
        (vec![BO, Seat(3)], 9, Some(2)),
    ];
    assert_eq!(summary, teams);
}

#[test]
fn a_constellation_can_be_named_even_after_the_finish() {
    let game = play(TALLY, "Ada closes 3\nAda claims 3\nfinish");
    assert_eq!(refusal(&game, "Bo closes 2"), Refusal::Finished);
    let named = then(&game, "name Ada 3 \"  The\tHeron \"");
    assert_eq!(named.constellations()[0].name.as_deref(), Some("The Heron"));
    assert_eq!(then(&named, "name Ada 3").constellations()[0].name, None);
    let long = format!("name Ada 3 \"{}\"", "é".repeat(41));
    assert_eq!(refusal(&game, &long), Refusal::NameTooLong);
    let longest = then(&game, &long.replacen('é', "", 1));
    assert_eq!(longest.constellations()[0].name, Some("é".repeat(40)));
}

#[test]
fn a_tally_takes_no_tiles() {
    let game = play(TALLY, "");
    for line in [
        "starting-tile N",
        "Ada places 1,0 W",
        "Ada moves 0,0 1,0",
        "name 0,0 ESE Ox",
    ] {
        assert_eq!(refusal(&game, line), Refusal::NeedsSkyMap);
    }
}

#[test]
fn stars_are_told_as_a_player_would_say_them() {
    let words = |regular, first_magnitude| {
        Stars {
            regular,
            first_magnitude,
        }
        .in_words()
    };
    assert_eq!(
        [words(0, 0), words(1, 0), words(0, 2), words(4, 1)],
        ["no stars", "1 star", "2 Denebs", "4 stars and 1 Deneb"]
    );
}

#[test]
fn every_settled_constellation_can_be_picked_out_again() {
    let bo = "Bo closes 1 2\nBo claims\nBo claims\n";
    let game = play(
        TALLY,
        &format!("{bo}{}Ada closes 2 1\nBo closes 1", ada_closes(8)),
    );
    let waiting = game.constellations().len() - 1;
    for index in 0..waiting {
        assert_eq!(game.find(game.which(index).unwrap()), Ok(index));
    }
    assert_eq!((game.which(waiting), game.which(waiting + 1)), (None, None));
}

#[test]
fn each_turn_has_a_number_of_its_own() {
    let turn = |entries| play(TALLY, entries).turn_number();
    assert_eq!(
        [turn(""), turn("Ada end"), turn("Ada end\nAda begins")],
        [0, 1, 2]
    );
}

#[test]
fn a_tally_holds_no_more_constellations_than_a_sky_could() {
    let neutral = "Ada closes 1 1 1 1 1 1 1 1\n".repeat(119);
    let full = play(TALLY, &(ada_closes(8) + &neutral));
    assert_eq!(
        refusal(&full, "Ada closes 1"),
        Refusal::TooManyConstellations(960)
    );
}
