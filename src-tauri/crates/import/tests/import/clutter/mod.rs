//! Seeded seasons, in every layout and with every kind of clutter, come back the same or raise a question.
//!
//! `ASTRAL_FILES=12000 ASTRAL_SEED=1000000` tries more files, on other seeds.

mod additions;
mod sheets;

use std::collections::BTreeMap;

use astral_import::ImportQuestion::{Choice, DayOrMonth, Encoding, PointsOrPlaces};
use astral_import::results::{self, Known, Options};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::readings::described;
use sheets::{Layout, NAMES, Sheet};

pub struct Dice(TestRunner);

impl Dice {
    fn new(seed: u64) -> Self {
        let rng = TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4));
        Self(TestRunner::new_with_rng(Config::default(), rng))
    }

    fn below(&mut self, end: usize) -> usize {
        (0..end).new_tree(&mut self.0).unwrap().current()
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())]
    }
}

fn saved(sheet: &Sheet, dice: &mut Dice) -> Vec<u8> {
    let mut file = csv::WriterBuilder::new()
        .flexible(true)
        .delimiter(dice.pick(b",;\t"))
        .from_writer(Vec::new());
    for row in sheet.rows() {
        file.write_record(row).unwrap();
    }
    let text = String::from_utf8(file.into_inner().unwrap()).unwrap();
    let text = text.replace('\n', dice.pick(&["\n", "\r\n"]));
    let (western, _, lacks_letters) = encoding_rs::WINDOWS_1252.encode(&text);
    match dice.below(8) {
        0 if !lacks_letters => western.into_owned(),
        1 => format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        2 => format!("\u{feff}{text}").into_bytes(),
        _ => text.clone().into_bytes(),
    }
}

/// How one file fared, or what went wrong with it.
fn try_file(seed: u64) -> Result<&'static str, String> {
    let dice = &mut Dice::new(seed);
    let mut sheet = Sheet::new(dice);
    let roster = &NAMES[..dice.pick(&[0, 5, NAMES.len(), NAMES.len()])];
    let is_cluttered = additions::clutter(&mut sheet, dice);
    let bytes = saved(&sheet, dice);
    let known = Known {
        is_player: &|name| roster.contains(&name),
        earlier: None,
    };
    let reading = results::read_knowing(&bytes, &Options::default(), known);
    let problems = &reading.findings.problems;
    let fault = |words: &str| format!("seed {seed}: {words}\n{}", String::from_utf8_lossy(&bytes));
    if problems.is_empty() {
        let is_right = described(&reading) == sheet.expected();
        return is_right
            .then_some("right, unasked")
            .ok_or_else(|| fault("wrong in silence"));
    }
    let has_names_as_headings = matches!(
        sheet.layout,
        Layout::ColumnPerPlayer | Layout::ColumnPerGame
    );
    let meets_rule =
        !is_cluttered && sheet.has_our_words && (!has_names_as_headings || roster == NAMES);
    // Chance can make a plain file's dates or numbers ambiguous, or its scores look like a tally.
    let is_check = |it: &astral_import::Problem| {
        matches!(
            it.question,
            Some(Choice | DayOrMonth | PointsOrPlaces | Encoding)
        )
    };
    if meets_rule && !problems.iter().all(is_check) {
        return Err(fault(&format!(
            "asked, though it meets the rule: {problems:?}"
        )));
    }
    if !problems.iter().any(|it| it.likely) {
        return Ok("asked, with no likelier answer");
    }
    let accepted = results::read_accepting(&bytes, &mut Options::default(), known);
    let is_stored = accepted.findings.problems.is_empty();
    match is_stored && described(&accepted) == sheet.expected() {
        true => Ok("asked, and the proposal is right"),
        false if is_stored && !is_cluttered => Err(fault("a plain file's proposal is wrong")),
        false if is_stored => Ok("asked, and the proposal needs a change"),
        false => Ok("asked, with no likelier answer"),
    }
}

#[test]
fn no_cluttered_file_is_read_wrongly_in_silence() {
    let setting = |name, usual: u64| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let (first, files) = (setting("ASTRAL_SEED", 0), setting("ASTRAL_FILES", 200));
    let (mut counts, mut faults) = (BTreeMap::<_, u64>::new(), Vec::new());
    for seed in first..first + files {
        match try_file(seed) {
            Ok(outcome) => *counts.entry(outcome).or_default() += 1,
            Err(fault) => faults.push(fault),
        }
    }
    println!("{counts:#?}");
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(25)].join("\n")
    );
    // A reader that asked about everything would pass the rest.
    assert!(counts["right, unasked"] * 8 > files, "{counts:?}");
}
