use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, bail};
use judge2048_casefile::{Expected, Found, Imported, NewCase, Stored, import, preview, store};
use judge2048_engine::{Direction, Moves};
use judge2048_judge::{Error, Watch, confirmed_answer, confirmed_play, moves_that_give, within};
use rayon::prelude::*;

use crate::{
    Status,
    render::{counted, listed, one_line},
    selection::{PROBLEM_LIMITS, own_cases, report_faults},
    terminal::{self, Progress},
};

/// Store boards as cases: one board, notes with several, or .in and .out files
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files or folders [default: standard input]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The case file to add to [default: added.toml in your cases folder]
    #[arg(long, value_name = "FILE")]
    to: Option<PathBuf>,

    /// The name of the case; further boards get -2, -3 and so on [default: made up]
    #[arg(long, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    name: Option<String>,

    /// What the case is for
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,

    /// The most moves allowed
    #[arg(long, value_name = "K", default_value_t = Moves::EASY)]
    moves: Moves,

    /// Store play cases: the whole board after these moves, such as RUL
    #[arg(long, value_name = "MOVES", conflicts_with = "moves", value_parser = Direction::parse_sequence)]
    play: Option<Sequence>,

    /// Skip a board whose answer takes longer than this
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = super::seconds)]
    timeout: Duration,

    /// Show what would be stored, and store nothing
    #[arg(long)]
    dry_run: bool,
}

/// Under this name clap reads it as one value, not as a list of values.
type Sequence = Vec<Direction>;

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (boards, mut skipped) = gather(&args.paths)?;
    terminal::catch_interrupts()?;
    let progress = Progress::bar("working out the answers", boards.len());
    let solved = boards
        .par_iter()
        .map(|found| expectation(args, found, &progress))
        .inspect(|_| progress.step());
    let solved: Vec<Result<Expected, String>> = solved.collect::<Result<_, Error>>()?;
    drop(progress);

    let (mut sources, mut cases) = (Vec::new(), Vec::new());
    for (found, expected) in boards.iter().zip(solved) {
        match expected {
            Ok(expected) => {
                let mut case = NewCase::new(found.board.clone(), expected);
                (case.name, case.note) =
                    (args.name.clone().or_else(|| found.name.clone()), args.note.clone());
                sources.push(found);
                cases.push(case);
            }
            Err(reason) => {
                terminal::note("skipped", format_args!("{}: {reason}", place(found)));
                skipped += 1;
            }
        }
    }

    let target = args.to.clone().unwrap_or_else(|| own_cases().join("added.toml"));
    let stored = if args.dry_run || cases.is_empty() {
        preview(&target, &cases)
    } else {
        store(&target, &cases)
    };
    let stored = stored.map_err(|faults| report_faults(&faults, "nothing was stored"))?;

    let lines = sources
        .iter()
        .zip(&cases)
        .zip(&stored)
        .map(|((found, case), stored)| line(args, found, case, stored));
    let new = stored.iter().filter(|case| case.is_new).count();
    terminal::print(format_args!(
        "{}{} {} in {}; {} already there, {skipped} skipped.\n",
        lines.collect::<String>(),
        if args.dry_run { "Would store" } else { "Stored" },
        counted(new, "case"),
        one_line(&target.to_string_lossy()),
        stored.len() - new,
    ))?;
    for found in sources.iter().filter(|found| !found.board.fits_problem() && args.play.is_none()) {
        terminal::warn(format_args!(
            "{}: programs will not get this board, as it is outside {PROBLEM_LIMITS}",
            place(found)
        ));
    }
    Ok(if skipped == 0 { Status::Success } else { Status::Failure })
}

/// The boards, and the number of faulty ones. There is at least one board.
fn gather(paths: &[PathBuf]) -> Result<(Vec<Found>, usize)> {
    let (dashes, files): (Vec<PathBuf>, Vec<PathBuf>) =
        paths.iter().cloned().partition(|path| path == Path::new("-"));
    let mut all = import(&files)?;
    if files.is_empty() || !dashes.is_empty() {
        all.extend(Imported::from_input(&super::read_input(Path::new("-"))?));
    }

    let (mut boards, mut faulty) = (Vec::new(), 0);
    for item in all {
        match item {
            Imported::Board(found) => boards.push(found),
            Imported::Nothing(file) => terminal::note(
                "note",
                format_args!("{}: no board was taken from this file", file.display()),
            ),
            Imported::Faulty(fault) => {
                terminal::note("skipped", fault);
                faulty += 1;
            }
        }
    }
    if boards.is_empty() {
        bail!("nothing was stored: the input has no valid board");
    }
    Ok((boards, faulty))
}

/// What to expect of a board, or the reason to skip it.
fn expectation(
    args: &Args,
    found: &Found,
    watch: &dyn Watch,
) -> Result<Result<Expected, String>, Error> {
    let (board, moves) = (&found.board, args.moves);
    if let Some(sequence) = &args.play {
        return Ok(Ok(Expected::Play {
            sequence: sequence.clone(),
            after: confirmed_play(board, sequence)?,
        }));
    }
    let Some(tile) = within(args.timeout, watch, |watch| confirmed_answer(board, moves, watch))?
    else {
        return Ok(Err("two solvers could not finish it in time; see --timeout".into()));
    };
    if found.stated.is_empty() || found.stated.contains(&tile) {
        return Ok(Ok(Expected::Answer { moves, tile }));
    }

    let mut reason = format!(
        "the stated answer is {}, but {} give {tile}",
        listed(&found.stated),
        counted(moves.get(), "move")
    );
    for &stated in &found.stated {
        if let Some(other) =
            within(args.timeout, watch, |watch| moves_that_give(board, stated, moves, watch))?
                .flatten()
        {
            reason += &format!(
                "; {stated} is the answer for {} (see --moves)",
                counted(other.get(), "move")
            );
        }
    }
    Ok(Err(reason))
}

fn line(args: &Args, found: &Found, case: &NewCase, stored: &Stored) -> String {
    let action = match stored.is_new {
        true if args.dry_run => "would store",
        true => "stored",
        false if args.name.is_some() || args.note.is_some() => {
            "already there, with its own name and note"
        }
        false => "already there",
    };
    let answer = match case.expected {
        Expected::Answer { tile, .. } if found.stated.is_empty() => format!(", answer {tile}"),
        Expected::Answer { tile, .. } => format!(", answer {tile} as stated"),
        Expected::Play { .. } => String::new(),
    };
    one_line(&format!("{action}: {} as {}{answer}", place(found), stored.name)) + "\n"
}

fn place(found: &Found) -> String {
    format!("{}:{}", found.file.display(), found.line)
}
