//! Every claim is checked against every way in which a small season can end.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::mem::discriminant;

use astral_league::{
    Best, FinishedGame, FinishedSide, GamesLeft, Points, ScoredSeason, Scoring, ScoringRules,
    Stake, Standing, TieRule, Tiebreak, qualifies,
};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::{game, night};

const PLAYERS: [char; 4] = ['A', 'B', 'C', 'D'];
const TONIGHT: u32 = 9;

type Games = Vec<FinishedGame<char>>;

fn with_season<T>(
    rules: &ScoringRules,
    games: &[FinishedGame<char>],
    ask: impl Fn(ScoredSeason<char>) -> T,
) -> T {
    ask(ScoredSeason {
        rules,
        games,
        adjustments: &[],
        guests: &BTreeSet::new(),
        credits: &[],
        tie_rule: TieRule::default(),
        dropped: &[],
        lots: &[],
        draws_lots: false,
    })
}

fn left(tables: &[&[char]], rounds: &[u32]) -> GamesLeft<char> {
    let sides = |table: &&[char]| table.iter().map(|&player| vec![player]).collect();
    GamesLeft {
        tonight: night(TONIGHT),
        tables: tables.iter().map(sides).collect(),
        rounds: rounds.to_vec(),
        most_sides: PLAYERS.len(),
        credit: Points::default(),
        late_credits: Vec::new(),
        here: Default::default(),
    }
}

/// Every finishing order of one table, shared places too.
fn orders(day: u32, table: &[char]) -> Games {
    let size = table.len() as u32;
    let places = |code: u32| (0..size).map(move |seat| code / size.pow(seat) % size);
    let is_proper = |&code: &u32| {
        places(code).all(|own| places(code).filter(|&other| other < own).count() as u32 == own)
    };
    let side = |(&player, ahead): (&char, u32)| FinishedSide {
        players: vec![player],
        place: ahead + 1,
        points: None,
        tiebreaks: [None; 2],
        forfeited: false,
    };
    let game = |code| FinishedGame {
        night: night(day),
        sides: table.iter().zip(places(code)).map(side).collect(),
    };
    (0..size.pow(size)).filter(is_proper).map(game).collect()
}

fn product(firsts: &[Games], seconds: &[Games]) -> Vec<Games> {
    let joined = |first: &Games| -> Vec<Games> {
        let each = seconds.iter().map(|second| [&first[..], second].concat());
        each.collect()
    };
    firsts.iter().flat_map(joined).collect()
}

fn results(day: u32, tables: &[&[char]]) -> Vec<Games> {
    tables.iter().fold(vec![Vec::new()], |so_far, table| {
        let each: Vec<Games> = orders(day, table).into_iter().map(|it| vec![it]).collect();
        product(&so_far, &each)
    })
}

/// Every seating of a round that anybody may miss, with every result.
fn open_round(day: u32) -> Vec<Games> {
    let mut all = vec![Vec::new()];
    for chosen in 0..16_usize {
        let (table, rest): (Vec<char>, Vec<char>) =
            (PLAYERS.iter()).partition(|&&it| (chosen >> (it as u8 - b'A')) & 1 == 1);
        if table.len() > 1 {
            all.extend(results(day, &[&table]));
        }
        if table.len() == 2 && table[0] == 'A' {
            all.extend(results(day, &[&table, &rest]));
        }
    }
    all
}

/// How many sides a player does not beat in a game, counting their own.
fn last_spot(game: &FinishedGame<char>, player: char) -> Option<u32> {
    let own = game.sides.iter().find(|side| side.players == [player])?;
    Some(game.sides.iter().filter(|it| it.place <= own.place).count() as u32)
}

/// Whether the claim holds in an ending whose first `seated` games are the seated tables'.
fn holds(
    stake: Stake,
    standing: &Standing<char>,
    line: u32,
    ending: &Games,
    seated: usize,
) -> bool {
    let spot = |game| last_spot(game, standing.player);
    let is_met = match stake {
        Stake::Open | Stake::Lot => false,
        Stake::Out => return !qualifies(standing, line),
        Stake::Safe => true,
        Stake::Place(place) => ending[..seated]
            .iter()
            .filter_map(spot)
            .any(|it| it <= place),
        Stake::Wins(wins) => ending.iter().filter(|it| spot(it) == Some(1)).count() as u32 >= wins,
        Stake::Above(total) => standing.total > total,
    };
    !is_met || qualifies(standing, line)
}

fn random_rules(rng: &mut StdRng) -> ScoringRules {
    let rows = vec![vec![3., 1.], vec![4., 4., 0.], vec![6., 2., 2.5, 1.]];
    let scorings = [
        Scoring::OpponentsBeaten,
        Scoring::Wins,
        Scoring::PlaceTable { rows },
    ];
    let bests = [None, None, Some(Best::Games(3)), Some(Best::Nights(2))];
    ScoringRules {
        scoring: scorings[rng.random_range(0..3)].clone(),
        best: bests[rng.random_range(0..4)],
        minimum_nights: [0, 0, 2, 4][rng.random_range(0..4)],
        tiebreaks: Some(Tiebreak::OF_A_TOURNAMENT.to_vec()).filter(|_| rng.random()),
    }
}

#[test]
fn every_claim_holds_however_a_small_season_ends() {
    let mut rng = StdRng::seed_from_u64(7);
    let mut kinds = HashSet::new();
    let open = [open_round(TONIGHT), open_round(TONIGHT + 1)];
    for case in 0..160 {
        let rules = random_rules(&mut rng);
        let mut players = PLAYERS;
        let mut games = Games::new();
        for day in [1, 2, 2, 3, TONIGHT].into_iter().skip(case % 3) {
            players.shuffle(&mut rng);
            let table = &players[..rng.random_range(2..=4)];
            let order: Vec<String> = table.iter().map(char::to_string).collect();
            games.extend(rng.random_bool(0.9).then(|| game(day, &order.join(" "))));
        }
        players.shuffle(&mut rng);
        let (tables, rounds): (Vec<&[char]>, [u32; 2]) = match case % 8 {
            0 | 1 => (vec![&players], [0, 0]),
            2 => (vec![&players[..3]], [0, 0]),
            3 => (vec![&players[..2], &players[2..]], [0, 0]),
            4 | 5 => (Vec::new(), [1, 0]),
            6 => (Vec::new(), [0, 1]),
            _ => (vec![&players[..2]], [[1, 0], [0, 1]][case / 8 % 2]),
        };
        let line = rng.random_range(1..=3);
        let left = left(&tables, &rounds);
        let stakes = with_season(&rules, &games, |it| it.stakes(&left, line)).unwrap();
        kinds.extend(stakes.values().map(discriminant));

        let mut endings = results(TONIGHT, &tables);
        if let Some(later) = rounds.iter().position(|&count| count == 1) {
            endings = product(&endings, &open[later]);
        }
        for ending in endings {
            let all = [&games[..], &ending].concat();
            for standing in with_season(&rules, &all, |it| it.standings()) {
                let stake = stakes.get(&standing.player).copied();
                let stake = stake.unwrap_or(Stake::Open);
                assert!(
                    holds(stake, &standing, line, &ending, tables.len()),
                    "case {case}: {stake:?} for {standing:?} after {ending:?}"
                );
            }
        }
    }
    assert_eq!(kinds.len(), 6, "every kind of claim was checked");
}

#[test]
fn rivals_at_one_table_cannot_both_win() {
    // A has 16⅔ and is not playing. B and C have 10 and 13⅓, and either could pass A.
    let games = [game(1, "B A C D"), game(2, "C D"), game(3, "A D")];
    let stakes = |tables: &[&[char]]| {
        let left = left(tables, &[0]);
        with_season(&ScoringRules::default(), &games[..], |it| {
            it.stakes(&left, 2)
        })
        .unwrap()
    };
    assert_eq!(stakes(&[&['B', 'D'], &['C', 'E']])[&'A'], Stake::Open);
    assert_eq!(
        stakes(&[&['B', 'C']]),
        BTreeMap::from([
            ('A', Stake::Safe),
            ('B', Stake::Place(1)),
            ('C', Stake::Place(1)),
            ('D', Stake::Out),
        ])
    );
}

#[test]
fn points_with_no_bounds_give_no_claims() {
    let rules = ScoringRules {
        scoring: Scoring::GamePoints,
        ..ScoringRules::default()
    };
    let games = [game(1, "A:90 B:0")];
    let stakes = |rounds| with_season(&rules, &games, |it| it.stakes(&left(&[], &[rounds]), 1));
    assert_eq!(stakes(1), None);
    assert_eq!(stakes(0).unwrap()[&'A'], Stake::Safe);
}
