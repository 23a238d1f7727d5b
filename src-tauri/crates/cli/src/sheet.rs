use std::path::Path;
use std::process::ExitCode;

use astral_ledger::{GameId, Ledger};

use crate::{Ending, output};

/// Print a game's score sheet, unless it is still veiled
#[derive(clap::Args)]
pub struct Args {
    /// The game's id, as `astral games` lists it
    id: String,
}

impl Args {
    pub fn run(self, ledger: &Path) -> Ending {
        if !ledger.exists() {
            return Err(format!("There is no ledger at {}.", ledger.display()).into());
        }
        let sheet = astral_game::write_sheet(&Ledger::open(ledger)?, &GameId(self.id))?;
        output::print(sheet.trim_end())?;
        Ok(ExitCode::SUCCESS)
    }
}
