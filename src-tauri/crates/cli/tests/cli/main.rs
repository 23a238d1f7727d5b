//! The `astral` binary, run as a user runs it.

mod check;
mod demo;
mod files;
mod games;
mod imports;
mod judge;
mod manual;
mod merging;
mod replay;
mod review;
mod seating;
mod standings;
mod starlight;
mod tournament;

use std::process::Command;

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

/// A test that needs a ledger names one with `--ledger`. The others can reach none.
fn command(args: &[&str]) -> Command {
    let binary = env!("CARGO_BIN_EXE_astral");
    let mut command = Command::new(binary);
    command
        .args(args)
        .env("ASTRAL_LEDGER", format!("{binary}/no-ledger"));
    command
}

fn astral(args: &[&str]) -> Run {
    let output = command(args).output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

#[test]
fn the_version_is_the_release() {
    let expected = format!("astral {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(astral(&["--version"]).out, expected);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let args = [
        "judge",
        "--stand",
        "Round-2",
        "Crown",
        "Crown",
        "Crown",
        "Sun-Round-1",
    ];
    let output = command(&args).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
