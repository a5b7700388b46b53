//! The command line of judge2048: `cargo xtask` in the checkout, `judge2048` once installed.

mod arguments;
mod checkout;
mod commands;
mod confinement;
mod feedback;
mod help;
mod lanes;
mod last_failure;
mod mixups;
mod output;
mod overwrite;
mod programs;
mod progress;
mod seal;
mod selection;
mod settings;
mod solvers;
mod status;
mod stop;
mod terminal;
mod watch;
mod words;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use clap_complete::Shell;
use judge2048_attempt::Error;
use judge2048_report::{Label, errors};

use crate::{
    status::Status,
    words::{WORDS, say},
};

#[derive(Parser)]
#[command(name = "judge2048", version)]
enum Command {
    Judge(commands::judge::Args),
    Fix(commands::fix::Args),
    Try(commands::tryout::Args),
    Play(commands::play::Args),
    Solve(commands::solve::Args),
    Stress(commands::stress::Args),
    Add(commands::add::Args),
    Export(commands::export::Args),
    Compare(commands::compare::Args),
    List(commands::list::Args),
    Completions { shell: Shell },
}

fn main() -> ExitCode {
    terminal::report_each_panic_once();
    ExitCode::from(run().unwrap_or_else(|error| explain(&error)) as u8)
}

fn run() -> anyhow::Result<Status> {
    let described = help::described(Command::command().bin_name(checkout::command_name()));
    let matches = match described.try_get_matches() {
        Ok(matches) => matches,
        Err(error) => match help::in_words(&error) {
            Some(message) => anyhow::bail!(message),
            None => error.exit(),
        },
    };
    match Command::from_arg_matches(&matches)? {
        Command::Judge(args) => commands::judge::run(&args),
        Command::Fix(args) => commands::fix::run(&args),
        Command::Try(args) => commands::tryout::run(&args),
        Command::Play(args) => commands::play::run(&args),
        Command::Solve(args) => commands::solve::run(&args),
        Command::Stress(args) => commands::stress::run(&args),
        Command::Add(args) => commands::add::run(&args),
        Command::Export(args) => commands::export::run(&args),
        Command::Compare(args) => commands::compare::run(&args),
        Command::List(args) => commands::list::run(&args),
        Command::Completions { shell } => completions(shell),
    }
}

fn completions(shell: Shell) -> anyhow::Result<Status> {
    let mut command = help::described(Command::command());
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "judge2048", &mut script);
    terminal::print(&String::from_utf8(script)?)?;
    Ok(Status::Success)
}

/// Shows an error, in the catalogue's words if it is a library's.
fn explain(error: &anyhow::Error) -> Status {
    let was_stopped = matches!(error.downcast_ref(), Some(Error::Stopped));
    if was_stopped && stop::has_timed_out() {
        terminal::note(Label::Incomplete, say!("judge.timed-out"));
        return Status::Failure;
    }
    let messages = if let Some(error) = error.downcast_ref() {
        errors::of_judge(&WORDS, error)
    } else if let Some(error) = error.downcast_ref() {
        vec![errors::in_file(&WORDS, error)]
    } else {
        vec![format!("{error:#}")]
    };
    for message in messages {
        terminal::note(Label::Error, message);
    }
    if was_stopped { Status::Failure } else { Status::Error }
}
