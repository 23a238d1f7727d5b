use astral_league::Ratings;

use crate::game;

fn shown(ratings: &Ratings<char>, player: char) -> String {
    let rating = ratings.of(player).unwrap();
    format!("{:.3} {:.3}", rating.mu, rating.sigma)
}

#[test]
fn a_first_game_of_four() {
    let ratings = Ratings::after(&[game(1, "A B C D")]);
    assert_eq!(
        ['A', 'B', 'C', 'D'].map(|player| shown(&ratings, player)),
        [
            "32.906 7.501",
            "27.635 7.501",
            "22.365 7.501",
            "17.094 7.501"
        ]
    );
    assert_eq!(ratings.of('E'), None);
}

#[test]
fn teammates_move_together_and_a_draw_between_equals_moves_nobody() {
    let ratings = Ratings::after(&[game(1, "AB CD"), game(1, "E=F")]);
    assert_eq!(ratings.of('A'), ratings.of('B'));
    assert!(ratings.of('A').unwrap().mu > 25.0);
    assert_eq!(ratings.of('E').unwrap().mu, 25.0);
}

#[test]
fn the_later_of_two_wins_weighs_more() {
    let ratings = Ratings::after(&[game(1, "A B"), game(2, "B A")]);
    assert!(ratings.of('B').unwrap().mu > ratings.of('A').unwrap().mu);
}

#[test]
fn a_forfeit_moves_no_rating() {
    let played = Ratings::after(&[game(1, "A B")]);
    let with_forfeits = Ratings::after(&[game(1, "A B C!"), game(1, "B A!"), game(1, "D C!")]);
    for player in ['A', 'B', 'C', 'D'] {
        assert_eq!(with_forfeits.of(player), played.of(player));
    }
}
