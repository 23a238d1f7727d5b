//! `astral seating`

use std::path::Path;
use std::process::ExitCode;

use astral_club::{NextRound, next_round};

use crate::CommandResult;
use crate::files::readable;
use crate::output::{print, print_json, table};
use crate::standings::find_season;

/// Propose a season's next Swiss round, and store nothing
#[derive(clap::Args)]
pub struct Args {
    /// The season or tournament, by name
    #[arg(long, value_name = "NAME")]
    season: String,
    /// The most players at a table [default: a tournament's own size, or else 4]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Print JSON in place of a table
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, path: &Path) -> CommandResult {
        let ledger = readable(path)?;
        let season = find_season(&ledger, &self.season)?;
        let round = next_round(&ledger, &season, self.size)?;
        if self.json {
            print_json(&round)?;
        } else {
            print(&format!(
                "{}: {}\n{}",
                season.name,
                round.layout,
                text(&round)
            ))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn text(round: &NextRound) -> String {
    let tables = (1_usize..).zip(&round.tables);
    let tables = tables.map(|(number, names)| vec![number.to_string(), names.join(", ")]);
    let byes = round
        .byes
        .iter()
        .map(|it| vec!["Bye".to_owned(), it.clone()]);
    let rows = Vec::from_iter(tables.chain(byes));
    table(&["Table", "Players (the first starts)"], &rows)
}
