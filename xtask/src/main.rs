//! The command line of judge2048: `cargo xtask` in the checkout, `judge2048` once installed.

mod commands;
mod comparison;
mod programs;
mod render;
mod report;
mod selection;
mod solvers;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

/// A judge for Baekjoon 12100, "2048 (Easy)".
///
/// Exit codes: 0 all is right; 1 something failed or a result is incomplete; 2 bad usage or input.
#[derive(Parser)]
#[command(name = "judge2048", version)]
enum Command {
    Judge(commands::judge::Args),
    Solve(commands::solve::Args),
    Stress(commands::stress::Args),
    Add(commands::add::Args),
    Export(commands::export::Args),
    Compare(commands::compare::Args),
    List(commands::list::Args),
}

/// How a command ended. The numbers are the exit codes, and a larger one is worse.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    Failure = 1,
    Trouble = 2,
}

fn main() -> ExitCode {
    terminal::report_each_panic_once();
    let status = run().unwrap_or_else(|error| {
        terminal::error(format_args!("{error:#}"));
        match error.downcast_ref() {
            Some(judge2048_judge::Error::Stopped) => Status::Failure,
            _ => Status::Trouble,
        }
    });
    ExitCode::from(status as u8)
}

fn run() -> anyhow::Result<Status> {
    let matches = Command::command().bin_name(selection::command_name()).get_matches();
    match Command::from_arg_matches(&matches)? {
        Command::Judge(args) => commands::judge::run(&args),
        Command::Solve(args) => commands::solve::run(&args),
        Command::Stress(args) => commands::stress::run(&args),
        Command::Add(args) => commands::add::run(&args),
        Command::Export(args) => commands::export::run(&args),
        Command::Compare(args) => commands::compare::run(&args),
        Command::List(args) => commands::list::run(&args),
    }
}
