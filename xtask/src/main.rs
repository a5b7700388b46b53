//! The command line of judge2048: `cargo xtask` in the checkout, `judge2048` once installed.

mod arguments;
mod commands;
mod feedback;
mod help;
mod last_failure;
mod mixups;
mod programs;
mod saves;
mod selection;
mod solvers;
mod submissions;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use clap_complete::Shell;
use judge2048_judge::{Error, commands::Status};
use judge2048_report::{errors, say};

#[derive(Parser)]
#[command(name = "judge2048", version)]
enum Command {
    Judge(commands::judge::Args),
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
    judge2048_report::speak(help::language(), selection::command_name());
    let described = help::described(Command::command().bin_name(selection::command_name()));
    let matches = match described.try_get_matches() {
        Ok(matches) => matches,
        Err(error) => match help::complaint(&error) {
            Some(complaint) => anyhow::bail!(complaint),
            None => error.exit(),
        },
    };
    match Command::from_arg_matches(&matches)? {
        Command::Judge(args) => commands::judge::run(&args),
        Command::Try(args) => commands::tryout::run(&args),
        Command::Play(args) => commands::play::run(&args),
        Command::Solve(args) => commands::solve::run(&args),
        Command::Stress(args) => commands::stress::run(&args),
        Command::Add(args) => commands::add::run(args),
        Command::Export(args) => commands::export::run(&args),
        Command::Compare(args) => commands::compare::run(&args),
        Command::List(args) => commands::list::run(&args),
        Command::Completions { shell } => completions(shell),
    }
}

fn completions(shell: Shell) -> anyhow::Result<Status> {
    let (mut command, mut script) = (help::described(Command::command()), Vec::new());
    clap_complete::generate(shell, &mut command, "judge2048", &mut script);
    terminal::print(&String::from_utf8(script)?)?;
    Ok(Status::Success)
}

/// Shows an error, in the catalogue's words if it is a library's.
fn explain(error: &anyhow::Error) -> Status {
    if terminal::has_timed_out() && matches!(error.downcast_ref(), Some(Error::Stopped)) {
        terminal::note("incomplete", say!("judge.timed-out"));
        return Status::Failure;
    }
    let messages = match (error.downcast_ref(), error.downcast_ref()) {
        (Some(of_the_judge), _) => errors::judge(of_the_judge),
        (_, Some(fault)) => vec![errors::fault(fault)],
        _ => vec![format!("{error:#}")],
    };
    messages.into_iter().for_each(|message| terminal::note("error", message));
    if let Some(Error::Stopped) = error.downcast_ref() { Status::Failure } else { Status::Trouble }
}
