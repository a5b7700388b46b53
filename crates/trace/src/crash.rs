//! The evidence of a crash, or of a bad access to memory.

use judge2048_engine::Board;
use judge2048_host::{
    Batch, Build, BuildMode, Ending, Error, Program, Request, Run, ShouldStop, Source,
};
use judge2048_syntax::{Dialect, Outline, node::words};

use crate::{
    evidence::{Evidence, EvidenceKind, Role},
    sanitizer::{self, Access},
    traceback,
};

const LONGEST_SIDE: usize = 20;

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
    let Ok(copy) = program.build(&build, should_stop)? else { return Ok(None) };
    let requests = Vec::from_iter(boards.iter().map(|board| Request::new(board.to_string())));
    let is_last =
        |_, run: &Run| run.ending == Ending::Timeout || crash_evidence(run, listing).is_some();
    let runs = copy.run(&Batch { is_last: &is_last, ..Batch::new(&requests, should_stop) })?;
    Ok(runs.last().and_then(|run| crash_evidence(run, listing)))
}

/// For a finding on a board that the program as judged crashes on.
pub(crate) fn as_crash(mut evidence: Evidence) -> Evidence {
    if let EvidenceKind::BadAccess { access, message } = &evidence.kind
        && access.is_plain_crash()
    {
        evidence.kind = EvidenceKind::Crash { message: message.clone() };
    }
    evidence
}

/// `None` if the run's standard error names no line of the source.
pub(crate) fn crash_evidence(run: &Run, listing: &Listing<'_>) -> Option<Evidence> {
    let Listing { source, dialect, outline } = *listing;
    let kind = if dialect.is_native() {
        let (access, message) = sanitizer::finding(&run.stderr)?;
        EvidenceKind::BadAccess { access, message }
    } else {
        EvidenceKind::Crash { message: traceback::exception(&run.stderr, dialect)?.into() }
    };
    let stack = traceback::stack_lines(&run.stderr, dialect, source);
    let (&failing, callers) = stack.split_first()?;

    let mut lines = vec![(failing, Role::Fails)];
    if let EvidenceKind::BadAccess { access: Access::Index { index, size }, .. } = &kind
        && !index.starts_with('-')
        && let Some(line) = declaration(&source.text, failing, size)
    {
        // An array that holds any line of a board is more likely used wrongly than too small.
        let is_short = size.parse().is_ok_and(|size: usize| size < LONGEST_SIDE);
        lines.insert(usize::from(!is_short), (line, Role::Declares));
    }
    lines.extend(callers.iter().map(|&line| (line, Role::Calls)));
    Some(Evidence::at_lines(kind, &lines, outline))
}

/// The line that declares an array of this size which `line` indexes. The array may be too small.
fn declaration(text: &str, line: usize, size: &str) -> Option<usize> {
    let mut declarators = Vec::new();
    for before_bracket in text.lines().nth(line - 1)?.split('[') {
        let name = words(before_bracket).next_back()?;
        if !name.is_empty() {
            declarators.extend([' ', '*', ','].map(|before| format!("{before}{name}[{size}]")));
        }
    }
    let declares = |code: &str| declarators.iter().any(|declarator| code.contains(declarator));
    Some(text.lines().position(declares)? + 1)
}
