use std::path::{Path, PathBuf};
use std::process::ExitCode;

use astral_exchange::{MergeReport, counted, merge, other_ledger};
use astral_ledger::Ledger;

use crate::{Ending, output};

/// Bring in all that another laptop's ledger has
#[derive(clap::Args)]
pub struct Args {
    /// The other ledger, or a backup of it. It is only read
    other: PathBuf,
}

impl Args {
    pub fn run(self, path: &Path) -> Ending {
        let other = other_ledger(&self.other)?;
        let MergeReport {
            merged,
            conflicts,
            warning,
        } = merge(&Ledger::open(path)?, &other)?;
        let mut lines = vec![match merged.revisions {
            0 => "The ledger had all of it already.".to_owned(),
            _ => format!(
                "Merged {} and {}.",
                counted(merged.new_games, "new game"),
                counted(merged.changed_games, "changed game")
            ),
        }];
        if !merged.matched.is_empty() {
            lines.push(format!("Matched by name: {}.", merged.matched.join(", ")));
        }
        if conflicts > 0 {
            lines.push(format!(
                "{} to settle: see `astral conflicts`.",
                counted(conflicts, "conflict")
            ));
        }
        lines.extend(warning);
        output::print(&lines.join("\n"))?;
        Ok(ExitCode::SUCCESS)
    }
}
