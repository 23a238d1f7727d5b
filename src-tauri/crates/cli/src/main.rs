//! `astral`, the command line. Each subcommand is a file with an `Args` and its `run`.

mod backup;
mod backups;
mod check;
mod completions;
mod conflicts;
mod demo;
mod export;
mod files;
mod games;
mod import;
mod judge;
mod man;
mod merge;
mod output;
mod replay;
mod restore;
mod review;
mod seating;
mod sheet;
mod standings;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

/// How a subcommand ends. An error is printed as it is, and gives exit status 1.
type CommandResult = Result<ExitCode, Box<dyn std::error::Error>>;

macro_rules! subcommands {
    ($($name:ident($args:ty),)+) => {
        #[derive(clap::Subcommand)]
        enum Subcommand {
            $($name($args),)+
        }

        impl Subcommand {
            fn run(self, ledger: &Path) -> CommandResult {
                match self {
                    $(Self::$name(args) => args.run(ledger),)+
                }
            }
        }
    };
}

subcommands! {
    Judge(judge::Args),
    Replay(replay::Args),
    Review(review::Args),
    Import(Box<import::Args>),
    Export(export::Args),
    Backup(backup::Args),
    Backups(backups::Args),
    Restore(restore::Args),
    Merge(merge::Args),
    Conflicts(conflicts::Args),
    Check(check::Args),
    Games(games::Args),
    Sheet(sheet::Args),
    Standings(standings::Args),
    Seating(seating::Args),
    Demo(demo::Args),
    Completions(completions::Args),
    Man(man::Args),
}

/// Astral Referee on the command line: Signs, score sheets and the league ledger.
#[derive(Parser)]
#[command(name = "astral", version)]
struct Cli {
    /// The ledger to use in place of the one in your data folder
    #[arg(long, global = true, env = "ASTRAL_LEDGER", value_name = "FILE")]
    ledger: Option<PathBuf>,
    #[command(subcommand)]
    subcommand: Subcommand,
}

fn main() -> ExitCode {
    let Cli { ledger, subcommand } = Cli::parse();
    let ledger = ledger.unwrap_or_else(astral_ledger::default_path);
    subcommand.run(&ledger).unwrap_or_else(|error| {
        // If standard error is closed too, the exit status is all that is left to say it with.
        let _ = writeln!(std::io::stderr(), "{error}");
        ExitCode::FAILURE
    })
}
