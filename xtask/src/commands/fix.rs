//! `fix`: the change that makes one program right.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use judge2048_attempt::Verdict;
use judge2048_engine::Moves;
use judge2048_judge::{Judge, Plan, SubjectReport, Verdicts};
use judge2048_repair::{FIX_FOR, Fix, edited_file};
use judge2048_report::{Label, json, page, patch, text};
use judge2048_text::decode;

use crate::{
    arguments::{self, Effort},
    mixups,
    output::Output,
    overwrite,
    programs::{self, Use},
    progress,
    selection::Selection,
    status::Status,
    stop, terminal,
    words::{WORDS, say},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    program: PathBuf,
    #[arg(long, value_name = "K", value_parser = arguments::moves)]
    moves: Option<Moves>,
    #[arg(long)]
    write: bool,
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    fix_for: Option<Duration>,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    options: programs::Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Patch,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let path = &args.program;
    ensure!(!path.is_dir(), say!("fix.one-program"));
    args.output.check(std::slice::from_ref(path))?;
    args.effort.start_threads()?;
    stop::on_interrupt()?;

    let verdicts = judge(args)?;
    mixups::tell_bad_input(&verdicts);
    let Some(subject) = verdicts.subjects.first() else { return Ok(Status::Error) };
    let proven = subject.fix.as_ref().filter(|fix| fix.is_proven());

    let may_write = proven.is_some() && !args.write;
    let in_words = text::fix(&WORDS, &verdicts, may_write.then(|| say!("fix.add-write")));
    match (args.format, proven) {
        (Format::Text, _) => args.output.report(&in_words)?,
        (Format::Json, _) => args.output.report(&json::verdicts(&WORDS, &verdicts))?,
        (Format::Patch, Some(fix)) => {
            let (old, new) = old_and_new(path, subject, fix)?;
            args.output.bytes(&patch::of_bytes(path, &old, &new))?;
        }
        (Format::Patch, None) => anstream::eprint!("{in_words}"),
    }
    args.output
        .page(|date| Ok(page::verdicts(&WORDS, &verdicts, &[], &terminal::omissions(), date)?))?;

    match proven {
        Some(fix) if args.write && !stop::is_interrupted() => write(path, subject, fix)?,
        _ if args.write => {
            terminal::note(Label::Note, say!("fix.not-written", file = path.display()))
        }
        _ => {}
    }
    if !verdicts.faulty_cases.is_empty() {
        return Ok(Status::Error);
    }
    Ok(Status::success_if(
        subject.verdict() == Verdict::Accepted || proven.is_some_and(Fix::is_accepted),
    ))
}

fn judge(args: &Args) -> Result<Verdicts> {
    let selection = Selection::usual(args.moves);
    let cases = selection.load()?;
    selection.for_programs(&cases)?;
    let options = selection.options() + &args.effort.as_typed();
    let usage = Use { command: "judge", options: &options, is_warm: args.effort.is_warm() };
    let submissions = args.options.submissions(std::slice::from_ref(&args.program))?;
    let [entrant] = &args.options.entrants(&submissions, &usage)?[..] else {
        bail!(say!("fix.one-program"))
    };

    let plan = Plan {
        explain_for: args.effort.explain_for(),
        tries_seeded_boards: true,
        fix_for: Some(args.fix_for.unwrap_or(FIX_FOR)),
        ..Plan::new(args.moves.unwrap_or(Moves::EASY))
    };
    progress::follow(|monitor| {
        let mut judge = Judge::new(&cases, plan);
        judge.check_cases(monitor)?;
        Ok(judge.verdicts(vec![judge.judge(entrant, monitor)?]))
    })
}

/// The file's bytes as they are, and with the fix.
fn old_and_new(path: &Path, subject: &SubjectReport, fix: &Fix) -> Result<(Vec<u8>, Vec<u8>)> {
    let file = path.display();
    let old = fs::read(path).with_context(|| file.to_string())?;
    let is_as_judged = subject.source.as_ref().is_some_and(|source| source.text == decode(&old).0);
    ensure!(is_as_judged, say!("fix.saved-meanwhile", file));
    let new = edited_file(&old, &fix.edits).with_context(|| say!("fix.cannot-encode", file))?;
    Ok((old, new))
}

fn write(path: &Path, subject: &SubjectReport, fix: &Fix) -> Result<()> {
    let file = path.display();
    let (old, new) = old_and_new(path, subject, fix)?;
    let copy = overwrite::replace(path, &old, &new)
        .with_context(|| say!("usage.cannot-write", file))?
        .with_context(|| say!("fix.saved-meanwhile", file))?;
    terminal::note(Label::Saved, say!("fix.written", file, copy = copy.display()));
    Ok(())
}
