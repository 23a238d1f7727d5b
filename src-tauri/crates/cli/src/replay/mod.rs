mod assembly;
mod starlight;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use astral_notation::{MAX_SHEET_BYTES, decode, game_of};

use crate::Ending;

/// Replay a score sheet, and show the table after its last entry
///
/// The exit status is 1 at the first line that breaks the notation or the rules.
#[derive(clap::Args)]
pub struct Args {
    /// A score sheet (.astral)
    sheet: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, _ledger: &Path) -> Ending {
        let bytes = read_to_limit(&self.sheet)
            .map_err(|error| format!("{} cannot be read: {error}.", self.sheet.display()))?;
        let text = decode(&bytes)?;
        // A near miss goes to the reader that can say how the game is spelt.
        match game_of(&text) {
            Some(game) if game.contains("starlight") => starlight::show(&text, self.json)?,
            _ => assembly::show(&text, self.json)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// One byte past the limit is enough to refuse a file, however large it is.
fn read_to_limit(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_SHEET_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
