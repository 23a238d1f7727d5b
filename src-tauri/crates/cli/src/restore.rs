use std::path::{Path, PathBuf};
use std::process::ExitCode;

use astral_exchange::other_ledger;

use crate::files::holdings;
use crate::{Ending, output};

/// Put a backup in the ledger's place, and keep the ledger that it replaces
///
/// It is refused while another program has the ledger open.
#[derive(clap::Args)]
pub struct Args {
    backup: PathBuf,
}

impl Args {
    pub fn run(self, path: &Path) -> Ending {
        let contents = other_ledger(&self.backup)?.contents()?;
        let kept = astral_ledger::restore(path, &self.backup)?;
        let kept = kept.map(|kept| {
            format!(
                "\nThe ledger that it replaced is kept as {}.",
                kept.display()
            )
        });
        output::print(&format!(
            "Restored {}.{}",
            holdings(&contents),
            kept.unwrap_or_default()
        ))?;
        Ok(ExitCode::SUCCESS)
    }
}
