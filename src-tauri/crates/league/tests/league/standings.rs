use std::collections::BTreeSet;

use astral_league::{
    Adjustment, Best, FinishedGame, Points, RulesError, ScoredSeason, Scoring, ScoringRules,
    TieRule, lineup, qualifies,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{game, night};

#[derive(Default)]
struct Club {
    rules: ScoringRules,
    games: Vec<FinishedGame<char>>,
    adjustments: Vec<Adjustment<char>>,
    guests: BTreeSet<char>,
}

impl Club {
    fn new(games: &[(u32, &str)]) -> Self {
        Self {
            games: games.iter().map(|&(day, order)| game(day, order)).collect(),
            ..Self::default()
        }
    }

    fn season(&self) -> ScoredSeason<'_, char> {
        ScoredSeason {
            rules: &self.rules,
            games: &self.games,
            adjustments: &self.adjustments,
            guests: &self.guests,
            credits: &[],
            tie_rule: TieRule::MissingIsNone,
            dropped: &[],
            lots: &[],
            draws_lots: false,
        }
    }

    fn adjust(&mut self, player: char, day: u32, points: f64) {
        self.adjustments.push(Adjustment {
            player,
            night: night(day),
            points: Points::typed(points),
        });
    }

    /// Rank, player and exact total.
    fn table(&self) -> String {
        let rows = self.season().standings().into_iter().map(|s| {
            let rank = s.rank.map_or("-".into(), |rank| rank.to_string());
            format!("{rank} {} {}", s.player, s.total)
        });
        rows.collect::<Vec<_>>().join(", ")
    }

    fn calculations(&self, player: char) -> Vec<String> {
        let breakdown = self.season().breakdown(player);
        let lines = breakdown.lines.iter();
        lines.map(|line| line.calculation.to_string()).collect()
    }
}

#[test]
fn default_scoring_is_fair_across_table_sizes() {
    //     three   four   two   five    total
    // A   5       20/3         10      21 2/3
    // J   0       10           6.25    16.25   (two beaten and one tied, of four)
    // M   10             0     6.25    16.25
    // B           10/3   10    2.5     15 5/6
    // Z           0            0       0
    let club = Club::new(&[(5, "M A J"), (5, "J A B Z"), (19, "B M"), (26, "A J=M B Z")]);
    assert_eq!(
        club.table(),
        "1 A 21 2/3, 2 J 16.25, 2 M 16.25, 4 B 15 5/6, 5 Z 0"
    );
    assert_eq!(
        club.calculations('M'),
        [
            "10 × 2 beaten ÷ 2",
            "10 × 0 beaten ÷ 1",
            "10 × (2 beaten + ½ × 1 tied) ÷ 4"
        ]
    );
    let ada = &club.season().standings()[0];
    assert_eq!((ada.games, ada.nights, ada.wins), (3, 2, 1));
    assert_eq!(ada.total.rounded(4), 21.6667);
}

#[test]
fn rounding_never_splits_a_tie() {
    // A: 10/3 three times. B: 5 twice. Neither wins a game.
    let mut club = Club::new(&[
        (1, "x y A z"),
        (1, "x y A z"),
        (1, "x y A z"),
        (1, "x B z"),
        (1, "x B z"),
    ]);
    club.guests = ['x', 'y', 'z'].into();
    assert_eq!(club.table(), "1 A 10, 1 B 10");

    club.adjust('A', 1, 0.1);
    club.adjust('A', 1, 0.2);
    club.adjust('B', 1, 0.3);
    assert_eq!(club.table(), "1 A 10.3, 1 B 10.3");
}

#[test]
fn level_totals_go_by_wins_then_each_tiebreak() {
    // Everybody has 10. A has no win. D has the first tiebreak, and C beats B on the second.
    let mut club = Club::new(&[
        (1, "x A:5:9:9 y"),
        (1, "x A y"),
        (1, "B:5:0:1 x"),
        (1, "C:5:0:2 x"),
        (1, "D:5:1:0 x"),
    ]);
    club.guests = ['x', 'y'].into();
    assert_eq!(club.table(), "1 D 10, 2 C 10, 3 B 10, 4 A 10");
}

#[test]
fn a_figure_that_no_game_supplied_is_unknown() {
    let standings = Club::new(&[(1, "A:7:0:0 B"), (1, "A B")])
        .season()
        .standings();
    let eclipses = |at: usize| standings[at].tiebreaks[0];
    assert_eq!((eclipses(0).total, eclipses(0).games), (Some(0), 1));
    assert_eq!((eclipses(1).total, eclipses(1).games), (None, 0));
}

#[test]
fn scoring_by_wins_counts_shared_first_places() {
    // A: 1 + 1. B: 1 + 0. C: 0 + 0.
    let mut club = Club::new(&[(1, "A=B C"), (2, "A C B")]);
    club.rules.scoring = Scoring::Wins;
    assert_eq!(club.table(), "1 A 2, 2 B 1, 3 C 0");
    assert_eq!(club.calculations('B'), ["a win", "no win"]);
}

#[test]
fn scoring_by_game_points_reports_games_without_them() {
    // A: 12 + 3 + nothing. B: 9 + 14 + nothing.
    let mut club = Club::new(&[(1, "A:12 B:9"), (1, "B:14 A:3"), (2, "A B")]);
    club.rules.scoring = Scoring::GamePoints;
    assert_eq!(club.table(), "1 B 23, 2 A 15");
    assert_eq!(club.season().standings()[0].gaps, 1);
    assert_eq!(club.calculations('A')[2], "points not recorded");
}

#[test]
fn a_table_of_points_gives_ties_the_average() {
    // Four: A 7, B and C (4 + 2) / 2 = 3, D 1. Three: all (5 + 2.5 + 0.5) / 3 = 8/3.
    // Two: the table has no row.
    let mut club = Club::new(&[(1, "A B=C D"), (1, "A=B=D"), (1, "C D")]);
    club.rules.scoring = Scoring::PlaceTable {
        rows: vec![vec![5.0, 2.5, 0.5], vec![7.0, 4.0, 2.0, 1.0]],
    };
    assert_eq!(club.table(), "1 A 9 2/3, 2 B 5 2/3, 3 D 3 2/3, 4 C 3");
    assert_eq!(
        club.calculations('C'),
        ["(4 + 2) ÷ 2", "no points are set for a table of 2"]
    );
    assert_eq!(club.calculations('A')[0], "7 for the place");
}

#[test]
fn only_the_best_games_or_nights_count() {
    //     night 1   night 2   night 3   best 2 games   best night
    // A   10, 0     5, 10     0         20             15
    // B   5, 5      10, 5     5         15             15
    // C   0, 10     0, 0      10        20             10
    // A and C have two wins each, and B has one.
    let mut club = Club::new(&[
        (1, "A B C"),
        (1, "C B A"),
        (2, "B A C"),
        (2, "A B C"),
        (3, "C B A"),
    ]);
    club.rules.best = Some(Best::Games(2));
    assert_eq!(club.table(), "1 A 20, 1 C 20, 3 B 15");
    let breakdown = club.season().breakdown('B');
    let counted: Vec<bool> = breakdown.lines.iter().map(|line| line.counts).collect();
    assert_eq!(counted, [true, false, true, false, false]);

    club.rules.best = Some(Best::Nights(1));
    assert_eq!(club.table(), "1 A 15, 2 B 15, 3 C 10");
}

#[test]
fn too_few_nights_leave_a_player_unranked() {
    // A: 10 + 10 on one night. B: 5 + 5 + 10 and C: 0, on two.
    let mut club = Club::new(&[(1, "A B C"), (1, "A B C"), (2, "B C")]);
    club.rules.minimum_nights = 2;
    assert_eq!(club.table(), "1 B 20, 2 C 0, - A 20");

    // Nobody can have come three times yet.
    club.rules.minimum_nights = 3;
    assert_eq!(club.table(), "1 A 20, 2 B 20, 3 C 0");
}

#[test]
fn adjustments_count_on_top_of_the_best_games() {
    // A: 10 - 12.5. B: 0. C has played no game, and was given 3.
    let mut club = Club::new(&[(1, "A B"), (2, "A B")]);
    club.rules.best = Some(Best::Games(1));
    club.adjust('A', 2, -12.5);
    club.adjust('C', 2, 3.0);
    assert_eq!(club.table(), "1 C 3, 2 B 0, 3 A -2.5");
}

#[test]
fn a_guest_takes_a_place_and_no_standing() {
    let mut club = Club::new(&[(1, "G A B")]);
    club.guests.insert('G');
    assert_eq!(club.table(), "1 A 5, 2 B 0");
    assert_eq!(club.season().standings()[0].wins, 0);
}

#[test]
fn teammates_share_a_result() {
    let club = Club::new(&[(1, "AB CD"), (1, "AC=BD")]);
    assert_eq!(club.table(), "1 A 15, 1 B 15, 3 C 5, 3 D 5");
}

#[test]
fn the_race_starts_at_a_players_first_night() {
    let mut club = Club::new(&[(1, "A B"), (8, "C A B"), (15, "B C")]);
    club.adjust('A', 9, -1.0);
    let race = club.season().race(&['A', 'C']);
    let some = |points| Some(Points::whole(points));
    assert_eq!(race.nights, [night(1), night(8), night(15)]);
    assert_eq!(race.totals[0], [some(10), some(15), some(14)]);
    assert_eq!(race.totals[1], [None, some(10), some(10)]);
}

#[test]
fn an_adjustment_shows_in_the_race_on_its_own_night() {
    let mut club = Club::new(&[(1, "A B"), (8, "B A")]);
    club.adjust('A', 1, -1.0);
    assert_eq!(
        club.season().race(&['A']).totals[0],
        [Some(Points::whole(9)); 2]
    );
}

#[test]
fn substitutes_step_into_the_final_in_rank_order() {
    let standings = Club::new(&[(1, "A B C=D E")]).season().standings();
    let through = standings.iter().filter(|standing| qualifies(standing, 3));
    assert_eq!(through.map(|s| s.player).collect::<String>(), "ABCD");

    assert_eq!(lineup(&standings, 3, &[]).level, ['C', 'D']);
    let without_b = lineup(&standings, 3, &['B']);
    assert_eq!(without_b.seats, ['A', 'C', 'D']);
    assert_eq!(without_b.substitutes, ['E']);
    assert_eq!(without_b.level, []);
    assert_eq!(lineup(&standings, 8, &[]).seats.len(), 5);
}

#[test]
fn rules_that_cannot_work_are_refused() {
    let table = |rows: &[&[f64]]| {
        let rows = rows.iter().map(|row| row.to_vec()).collect();
        let scoring = Scoring::PlaceTable { rows };
        ScoringRules {
            scoring,
            ..ScoringRules::default()
        }
        .check()
    };
    assert_eq!(table(&[&[1.125, -0.1], &[3.0, 2.0, 1.0]]), Ok(()));
    assert_eq!(table(&[]), Err(RulesError::EmptyTable));
    assert_eq!(
        table(&[&[1.0, 0.0], &[2.0, 0.0]]),
        Err(RulesError::RepeatedSize(2))
    );
    assert_eq!(table(&[&[1e9, 0.0]]), Err(RulesError::Unusable(1e9)));
    assert_eq!(table(&[&[0.0001, 0.0]]), Err(RulesError::Unusable(0.0001)));
    let nothing = ScoringRules {
        best: Some(Best::Nights(0)),
        ..ScoringRules::default()
    };
    assert_eq!(nothing.check(), Err(RulesError::NothingCounts));
}

fn any_games() -> impl Strategy<Value = Vec<FinishedGame<char>>> {
    let places = prop::collection::vec(1..5_u32, 2..=8);
    prop::collection::vec((1..6_u32, places), 1..20).prop_map(|mut drawn| {
        drawn.sort_by_key(|&(day, _)| day);
        let played = |(day, places): (u32, Vec<u32>)| {
            let mut game = game(day, &"A B C D E F G H"[..2 * places.len() - 1]);
            for (side, place) in game.sides.iter_mut().zip(places) {
                side.place = place;
            }
            game
        };
        drawn.into_iter().map(played).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_seat_is_worth_five_on_average_at_any_table(games in any_games()) {
        let seats: usize = games.iter().map(|game| game.sides.len()).sum();
        let club = Club { games, ..Club::default() };
        let given: Points = club.season().standings().iter().map(|s| s.total).sum();
        prop_assert_eq!(given, Points::whole(5 * seats as i64));
    }

    #[test]
    fn the_race_agrees_with_each_nights_standings(
        games in any_games(),
        best in prop::sample::select(vec![None, Some(Best::Games(3)), Some(Best::Nights(2))]),
    ) {
        let mut club = Club { games, ..Club::default() };
        club.rules.best = best;
        let race = club.season().race(&['C']);
        for (&night, &total) in race.nights.iter().zip(&race.totals[0]).rev() {
            club.games.retain(|game| game.night <= night);
            let standings = club.season().standings();
            prop_assert_eq!(total, standings.iter().find(|s| s.player == 'C').map(|s| s.total));
        }
    }
}
