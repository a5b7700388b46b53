//! `try`: one program on one board.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use judge2048_attempt::Subject;
use judge2048_engine::Moves;
use judge2048_judge::{Plan, hidden_wrong_moves, try_board};
use judge2048_report::{Label, quoted_path, text};

use crate::{
    arguments::{self, Deadline, Effort},
    mixups,
    programs::{self, Use},
    progress, selection,
    status::Status,
    terminal,
    words::{WORDS, say},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(required_unless_present = "commands", display_order = 0)]
    program: Option<PathBuf>,
    #[arg(display_order = 1)]
    file: Option<PathBuf>,
    #[arg(long, value_name = "K", default_value = "5", value_parser = arguments::moves)]
    moves: Moves,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    deadline: Deadline,
    #[command(flatten)]
    options: programs::Options,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    // With --command, the only path is the board's.
    let (program, file) = if args.options.names_any(&[]) && args.file.is_none() {
        (None, args.program.as_deref())
    } else {
        (args.program.clone(), args.file.as_deref())
    };
    // Better now than after the user has pasted a board.
    if let Some(program) = &program {
        ensure!(program.is_file(), say!("try.no-file", file = program.display()));
        if let Some(hint) = mixups::hint(program, Some(mixups::Content::Program)) {
            bail!(hint);
        }
    }
    let board = mixups::read_board(file)?;
    if !board.fits_problem() {
        terminal::note(Label::Warning, say!("try.outside"));
    }
    let cases = selection::load_all(&[])?;
    args.effort.start_threads()?;
    args.deadline.start()?;

    let usage = Use { command: "try", options: "", is_warm: args.effort.is_warm() };
    let entrants = args.options.entrants_at(program.as_slice(), &usage)?;
    let [entrant] = &entrants[..] else { bail!(say!("try.one-program")) };
    let plan = Plan { explain_for: args.effort.explain_for(), ..Plan::new(args.moves) };
    let tryout =
        match progress::follow(|monitor| try_board(entrant, &board, &cases, plan, monitor))? {
            Ok(tryout) => tryout,
            Err(not_judged) => {
                mixups::tell_not_run(&not_judged.name, &not_judged.error);
                return Ok(Status::Error);
            }
        };
    terminal::print(&text::tryout(&WORDS, &tryout))?;

    let is_right = tryout.ran.is_some_and(|ran| !ran.attempt.failed());
    if let (true, Ok(Subject::Program(built)), Some(path)) = (is_right, &entrant.subject, &program)
        && let Some(source) = built.source()
    {
        let found =
            progress::follow(|monitor| hidden_wrong_moves(&**built, &board, plan, monitor))?;
        let words =
            file.map(quoted_path).into_iter().chain(["--program".into(), quoted_path(path)]);
        let usage = Use { command: "play", ..usage };
        let command = args.options.again(&Vec::from_iter(words).join(" "), &usage);
        terminal::print(&text::hidden_wrong_moves(&WORDS, &found, source, &command))?;
    }
    Ok(Status::success_if(is_right))
}
