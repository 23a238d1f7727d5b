//! The import's questions, put to somebody at a terminal.

use std::io::{IsTerminal, Result, Write, stderr, stdin};

use astral_import::results::Options;
use astral_import::{Changed, ImportOptions, ImportQuestion, ImportReport, NameChoice, Problem};

use super::report::{lookalike, proposal};

pub fn is_at_terminal() -> bool {
    stdin().is_terminal() && stderr().is_terminal()
}

fn reply(prompt: &str) -> Result<String> {
    let mut line = String::new();
    write!(stderr(), "{prompt} ")?;
    stdin().read_line(&mut line)?;
    Ok(line.trim().to_owned())
}

pub fn agrees(question: &str) -> Result<bool> {
    Ok(reply(&format!("{question} [y/N]"))?.starts_with(['y', 'Y']))
}

pub fn joins_season(name: &str) -> Result<bool> {
    let question =
        format!("The file's earlier games are in “{name}”. Do the new ones count there too? [Y/n]");
    Ok(!reply(&question)?.starts_with(['n', 'N']))
}

/// Asks until `read` can make something of the reply. An empty one gives up.
fn typed<T>(question: &str, form: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
    writeln!(stderr(), "{question}")?;
    loop {
        let text = reply(&format!("{form}, or Enter to stop:"))?;
        match read(&text) {
            _ if text.is_empty() => return Ok(None),
            None => {}
            answer => return Ok(answer),
        }
    }
}

fn choose<T: Clone>(question: &str, answers: &[(&str, T)]) -> Result<Option<T>> {
    let listed = (1..)
        .zip(answers)
        .map(|(number, it)| format!("\n  {number}. {}", it.0));
    let question = format!("{question}{}", listed.collect::<String>());
    let chosen = |text: &str| {
        Some(
            answers
                .get(text.parse::<usize>().ok()?.checked_sub(1)?)?
                .1
                .clone(),
        )
    };
    typed(&question, "Type a number", chosen)
}

/// Puts the first question, and adds its answer to `options`. Tells whether there was one.
pub fn answer(report: &ImportReport, options: &mut ImportOptions) -> Result<bool> {
    let Some(problem) = report.problems.first() else {
        return Ok(false);
    };
    let (message, read) = (&problem.message, &mut options.read);
    Ok(match problem.question {
        Some(ImportQuestion::Date) => {
            read.date = typed(message, "Type the night as 2026-03-05", |it| {
                it.parse().ok()
            })?;
            read.date.is_some()
        }
        Some(ImportQuestion::Year) => {
            read.year = typed(message, "Type the year", |it| it.parse().ok())?;
            read.year.is_some()
        }
        Some(ImportQuestion::Player) => {
            let choice = who(report, message)?;
            choice.map(|it| options.names.push(it)).is_some()
        }
        Some(ImportQuestion::Changed) => changed(report, options)?,
        _ => {
            let says = own_answer(report, problem)?;
            says.map(|it| *read = it.over(std::mem::take(read)))
                .is_some()
        }
    })
}

fn own_answer(report: &ImportReport, problem: &Problem) -> Result<Option<Options>> {
    if problem.question == Some(ImportQuestion::Proposal) {
        writeln!(stderr(), "{}", proposal(report).join("\n"))?;
    }
    let answers: Vec<_> = problem
        .answers
        .iter()
        .map(|it| (&*it.words, it.says.clone()))
        .collect();
    match &answers[..] {
        [] => Ok(None),
        [(_, says)] if problem.likely => Ok(agrees(&problem.message)?.then(|| says.clone())),
        _ => choose(&problem.message, &answers),
    }
}

fn who(report: &ImportReport, question: &str) -> Result<Option<NameChoice>> {
    let Some(name) = report.names.iter().find(|it| it.player.is_none()) else {
        return Ok(None);
    };
    let choice = |means: &str| {
        Some(NameChoice {
            written: name.written.clone(),
            means: means.to_owned(),
        })
    };
    typed(question, &format!("Type who {} is", name.written), choice)
}

fn changed(report: &ImportReport, options: &mut ImportOptions) -> Result<bool> {
    let Some(game) = report
        .lookalikes
        .iter()
        .find(|it| it.choice == Changed::Ask)
    else {
        return Ok(false);
    };
    let all = [
        ("A correction", Changed::Replace),
        ("Another game", Changed::Add),
        ("Leave it out", Changed::Skip),
    ];
    let answers: Vec<_> = all
        .into_iter()
        .filter(|it| game.choices.contains(&it.1))
        .collect();
    let choice = choose(&lookalike(game), &answers)?;
    Ok(choice
        .map(|it| options.changed_games.push((game.game.clone(), it)))
        .is_some())
}
