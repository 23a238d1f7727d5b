use std::collections::BTreeSet;

use astral_league::{
    Best, Credit, FinishedGame, Points, ScoredSeason, ScoringRules, SeasonTie, TieRule, Tiebreak,
    seed_tables,
};

use crate::{game, night};

/// `1 A 10, 2 B 0`, and the ties.
fn ranked(
    rules: &ScoringRules,
    games: &[FinishedGame<char>],
    credits: &[Credit<char>],
    tie_rule: TieRule,
) -> (String, Vec<SeasonTie>) {
    let season = ScoredSeason {
        rules,
        games,
        adjustments: &[],
        guests: &BTreeSet::new(),
        credits,
        tie_rule,
        dropped: &[],
        lots: &[],
        draws_lots: false,
    };
    let (standings, ties) = season.standings_and_ties();
    let rows = standings
        .iter()
        .map(|it| format!("{} {} {}", it.rank.unwrap_or(0), it.player, it.total));
    (rows.collect::<Vec<_>>().join(", "), ties)
}

#[test]
fn a_count_that_one_level_player_lacks_is_skipped_for_all_of_them() {
    let games = [game(1, "A X"), game(1, "B:9:2:0 Y:1:0:0")];
    let rank = |rule| ranked(&ScoringRules::default(), &games, &[], rule);
    assert_eq!(
        rank(TieRule::MissingIsNone).0,
        "1 B 10, 2 A 10, 3 X 0, 3 Y 0"
    );
    let (table, ties) = rank(TieRule::SkipIncomplete);
    assert_eq!(table, "1 A 10, 1 B 10, 3 X 0, 3 Y 0");
    assert_eq!(ties[0].rows, 0..2);
    assert_eq!(ties[0].skipped, [Tiebreak::Eclipses, Tiebreak::Seals]);
}

#[test]
fn a_complete_count_still_parts_those_who_are_level_on_wins() {
    let games = [
        game(1, "A:9:1:0 C X"),
        game(1, "B:9:2:0 C X"),
        game(1, "Y:9:1 Z:0"),
    ];
    let rank = |games| {
        ranked(
            &ScoringRules::default(),
            games,
            &[],
            TieRule::SkipIncomplete,
        )
    };
    let (table, ties) = rank(&games[..]);
    assert!(
        table.starts_with("1 B 10, 2 A 10, 2 Y 10, 4 C 10"),
        "{table}"
    );
    assert_eq!(
        ties[0],
        SeasonTie {
            rows: 0..4,
            parted_by: vec![Tiebreak::Wins, Tiebreak::Eclipses],
            skipped: vec![Tiebreak::Seals],
            parted_by_lot: false,
        }
    );
}

#[test]
fn a_credit_is_one_result_among_the_best_and_a_night_attended() {
    let games = [game(1, "A B"), game(2, "A C")];
    let credit = |player, day| Credit {
        is_win: false,
        player,
        night: night(day),
        points: Points::whole(4),
    };
    let rules = ScoringRules {
        best: Some(Best::Games(2)),
        minimum_nights: 2,
        ..ScoringRules::default()
    };
    let credits = [credit('A', 1), credit('B', 2)];
    assert_eq!(
        ranked(&rules, &games, &credits, TieRule::default()).0,
        "1 A 20, 2 B 4, 0 C 0"
    );
}

#[test]
fn semi_finals_are_dealt_there_and_back() {
    let ranks: Vec<u8> = (1..=8).collect();
    assert_eq!(seed_tables(&ranks, 2), [[1, 4, 5, 8], [2, 3, 6, 7]]);
    assert_eq!(seed_tables(&ranks[..6], 3), [[1, 6], [2, 5], [3, 4]]);
}

fn going_by(order: &[Tiebreak]) -> ScoringRules {
    ScoringRules {
        tiebreaks: Some(order.to_vec()),
        ..ScoringRules::default()
    }
}

#[test]
fn the_order_of_the_tiebreaks_decides() {
    // A, B and X have 10. A lost only to the leader, and B scored most.
    let games = [
        game(1, "A:3 X:1"),
        game(1, "B:9 Y:1"),
        game(1, "L:5 Z:1"),
        game(1, "L:5 A:1"),
        game(1, "X:4 Y:1"),
    ];
    let table = |order: &[Tiebreak]| ranked(&going_by(order), &games, &[], TieRule::default()).0;
    let (opponents, points) = (Tiebreak::OpponentsPoints, Tiebreak::GamePoints);
    assert!(table(&[opponents, points]).starts_with("1 L 20, 2 A 10, 3 X 10, 4 B 10"));
    assert!(table(&[points, opponents]).starts_with("1 L 20, 2 B 10, 3 X 10, 4 A 10"));
    assert!(table(&[]).starts_with("1 L 20, 2 A 10, 2 B 10, 2 X 10"));
    assert!(going_by(&[points, opponents, points]).check().is_err());
}

#[test]
fn a_forfeit_gives_nothing_and_spoils_no_tiebreak() {
    let games = [
        game(1, "A:4 B:2 X!=Y!"),
        game(1, "C:9 D:1"),
        game(2, "A X!"),
        game(2, "C:1 D:0"),
    ];
    let rules = going_by(&[Tiebreak::GamePoints]);
    assert_eq!(
        ranked(&rules, &games, &[], TieRule::SkipIncomplete).0,
        "1 C 20, 2 A 20, 3 B 6 2/3, 4 D 0, 5 X 0, 5 Y 0"
    );
}
