//! The files in `tests/cases`, each with what must come of it.

use astral_import::results::Options;

use crate::readings::{described, read_with};

/// What is wrong with one case, if anything is.
fn fault(case: &str) -> Option<String> {
    let (name, body) = case.split_once('\n').unwrap();
    let marked = |mark: &'static str| body.lines().filter_map(move |line| line.strip_prefix(mark));
    let is_marked = |line: &&str| {
        ["=> ", "?? ", "-- ", ".. "]
            .iter()
            .any(|mark| line.starts_with(mark))
    };
    let file = body
        .lines()
        .take_while(|line| !is_marked(line))
        .collect::<Vec<_>>()
        .join("\n");
    let said: Options = marked("-- ")
        .next()
        .map(|json| serde_json::from_str(json).unwrap())
        .unwrap_or_default();
    let games: Vec<&str> = marked("=> ").collect();
    let mut reading = read_with(file.as_bytes(), &said);
    if let Some(words) = marked("?? ").next() {
        let asked = reading
            .findings
            .problems
            .first()
            .filter(|problem| problem.message.contains(words));
        match asked.map(|problem| problem.answers.first()) {
            None => {
                return Some(format!(
                    "{name}: not asked, but {:?}",
                    reading.findings.problems
                ));
            }
            Some(_) if games.is_empty() => return None,
            Some(answer) => {
                reading = read_with(
                    file.as_bytes(),
                    &answer
                        .map(|it| it.says.clone())
                        .unwrap_or_default()
                        .over(said),
                )
            }
        }
    }
    let remarks = [&reading.findings.notes[..], &reading.findings.warnings]
        .concat()
        .join("\n");
    if !reading.findings.problems.is_empty() {
        let roles: Vec<_> = reading
            .tables
            .iter()
            .map(|table| &table.mapping.columns)
            .collect();
        return Some(format!(
            "{name}: {:?} with {roles:?}",
            reading.findings.problems[0].message
        ));
    } else if described(&reading) != games || !marked(".. ").all(|words| remarks.contains(words)) {
        return Some(format!("{name}: {:?}\n{remarks}", described(&reading)));
    }
    None
}

#[track_caller]
fn check_all(cases: &str) {
    let cases: Vec<&str> = cases.split("\n## ").skip(1).collect();
    let faults: Vec<String> = cases.iter().copied().filter_map(fault).collect();
    assert!(
        cases.len() > 30 && faults.is_empty(),
        "{}",
        faults.join("\n")
    );
}

#[test]
fn what_the_release_read_rightly_still_reads() {
    check_all(include_str!("../cases/released.txt"));
}

#[test]
fn every_kind_of_file_reads_rightly_or_asks() {
    check_all(include_str!("../cases/kinds.txt"));
}
