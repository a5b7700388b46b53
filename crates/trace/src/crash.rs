//! The evidence of a crash, or of a bad access to memory.

use judge2048_engine::Board;
use judge2048_host::{
    Batch, Build, BuildMode, Ending, Error, Program, Request, Run, ShouldStop, Source,
};
use judge2048_syntax::{Dialect, Outline};

use crate::{
    evidence::{Evidence, EvidenceKind, Role},
    traceback,
};

/// A source, with what it takes to point into it.
pub(crate) struct Listing<'a> {
    pub(crate) source: &'a Source,
    pub(crate) dialect: Dialect,
    pub(crate) outline: &'a Outline,
}

/// Runs a sanitized copy, up to the first board on which it reports something or times out.
pub(crate) fn sanitize(
    program: &dyn Program,
    listing: &Listing<'_>,
    boards: &[&Board],
    should_stop: ShouldStop<'_>,
) -> Result<Option<Evidence>, Error> {
    let build = Build { mode: BuildMode::Sanitized, ..Build::default() };
    let Some(copy) = program.build(&build, should_stop)? else { return Ok(None) };
    let requests = Vec::from_iter(boards.iter().map(|board| Request::new(board.to_string())));
    let is_last =
        |_, run: &Run| run.ending == Ending::Timeout || crash_evidence(run, listing).is_some();
    let runs = copy.run(&Batch { is_last: &is_last, ..Batch::new(&requests, should_stop) })?;
    Ok(runs.last().and_then(|run| crash_evidence(run, listing)))
}

/// `None` if the run's standard error names no line of the source.
pub(crate) fn crash_evidence(run: &Run, listing: &Listing<'_>) -> Option<Evidence> {
    let Listing { source, dialect, outline } = *listing;
    let kind = traceback::cause(&run.stderr, dialect)?;
    let stack = traceback::stack_lines(&run.stderr, dialect, source);
    let (&failing, callers) = stack.split_first()?;

    let mut lines = vec![(failing, Role::Fails)];
    if let EvidenceKind::BadAccess { message } = &kind
        && let Some(size) = traceback::exceeded_size(message)
        && let Some(line) = declaration(&source.text, failing, size)
    {
        lines.push((line, Role::Declares));
    }
    lines.extend(callers.iter().map(|&line| (line, Role::Calls)));
    Some(Evidence::at_lines(kind, &lines, outline))
}

/// The line that declares an array of this size which `line` indexes. The array may be too small.
fn declaration(text: &str, line: usize, size: &str) -> Option<usize> {
    let mut declarators = Vec::new();
    for before_bracket in text.lines().nth(line - 1)?.split('[') {
        let name = before_bracket.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next()?;
        if !name.is_empty() {
            declarators.push(format!(" {name}[{size}]"));
        }
    }
    let declares = |code: &str| declarators.iter().any(|declarator| code.contains(declarator));
    Some(text.lines().position(declares)? + 1)
}
