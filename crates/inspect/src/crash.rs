//! Reads the place of a crash or a bad access from what a runtime or a sanitizer says.

use std::cmp::Reverse;

use judge2048_runner::{Listing, Program, Trouble};

use crate::{Error, ShouldStop, Sight, dialect::Dialect};

/// Leaks and overflows that wrap are left out: they do not make a solution fail.
const SANITIZERS: [&str; 5] = [
    "-O0",
    "-g",
    "-fsanitize=address,bounds,null,return,integer-divide-by-zero",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
const ENDLESS_RECURSION: [&str; 4] =
    ["RecursionError", "StackOverflow", "call stack size", "stack-overflow"];
/// What a sanitizer says of faults that are no access to memory.
const OTHER_FAULTS: [&str; 6] =
    ["stack-overflow", "FPE", "ABRT", "ILL", "division by zero", "without returning"];

/// The program built with the sanitizers, or `None` if this compiler has none.
pub(crate) fn sanitized(
    program: &Program,
    should_stop: ShouldStop<'_>,
) -> Result<Option<Program>, Error> {
    let options = "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:color=never";
    match program.rebuilt(SANITIZERS.map(Into::into).into(), None, &should_stop) {
        Ok(built) => Ok(built.map(|it| {
            it.with_variable("ASAN_OPTIONS", options).with_variable("UBSAN_OPTIONS", "color=never")
        })),
        Err(Trouble::Compile(_)) => Ok(None),
        Err(trouble) => Err(trouble.into()),
    }
}

/// What went wrong, and the user's lines in the trace, the innermost first.
pub(crate) fn read(
    stderr: &str,
    dialect: Dialect,
    listing: Listing<'_>,
) -> Option<(Sight, Vec<usize>)> {
    let marker = match dialect {
        Dialect::Python => format!("{}\", line ", listing.name),
        Dialect::JavaScript => format!("{}:", listing.name),
        _ => format!("{}:", listing.copy_name),
    };
    let number = |after: &str| after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    let mut lines: Vec<usize> = stderr.split(&marker).skip(1).filter_map(number).collect();
    lines.retain(|line| (1..=listing.text.lines().count()).contains(line));
    if dialect == Dialect::Python {
        lines.reverse();
    }

    // In a recursion that does not end, the call that repeats tells more than the last one.
    if ENDLESS_RECURSION.iter().any(|sign| stderr.contains(sign)) {
        let before_repeat = stderr.rsplit_once("[Previous line repeated").map(|(before, _)| before);
        let repeated = before_repeat.and_then(|it| number(it.rsplit_once(&marker)?.1));
        let all = lines.clone();
        let count = |line: usize| all.iter().filter(|&&it| it == line).count();
        lines.sort_by_cached_key(|&line| (Some(line) != repeated, Reverse(count(line))));
    }

    let is_exception = |line: &&str| {
        !line.starts_with([' ', '\t']) && (line.contains("Error") || line.contains("Exception"))
    };
    let sight = match dialect {
        Dialect::C | Dialect::Cpp => sanitizer_report(stderr)?,
        Dialect::Python => {
            Sight::Crash { message: stderr.lines().rfind(|it| !it.trim().is_empty())?.into() }
        }
        // The first lines of a very long trace are not kept.
        _ => Sight::Crash { message: stderr.lines().find(is_exception).unwrap_or_default().into() },
    };
    (!lines.is_empty()).then_some((sight, lines))
}

/// One line, without the addresses that differ from run to run.
fn sanitizer_report(stderr: &str) -> Option<Sight> {
    let after = |marker: &str| stderr.lines().find_map(|line| Some(line.split_once(marker)?.1));
    let message = if let Some(message) = after("runtime error: ") {
        message.into()
    } else if let Some(condition) = after("Assertion '__") {
        return Some(Sight::BadAccess { message: format!("Assertion '__{condition}") });
    } else {
        format!("AddressSanitizer: {}", after("SUMMARY: AddressSanitizer: ")?.split(' ').next()?)
    };
    Some(match OTHER_FAULTS.iter().any(|fault| message.contains(fault)) {
        true => Sight::Crash { message: after("what():  ").map_or(message, String::from) },
        false => Sight::BadAccess { message },
    })
}

/// The line that declares the array which an index on `line` has left: it may be too small.
pub(crate) fn declaration(source: &str, line: usize, message: &str) -> Option<usize> {
    let message = Some(message).filter(|it| !it.contains("index -"))?;
    let size = message.split_once(" [")?.1.split_once(']')?.0;
    let before_brackets = source.lines().nth(line - 1)?.split('[');
    let names = before_brackets
        .filter_map(|it| it.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next());
    let sized: Vec<String> =
        names.filter(|name| !name.is_empty()).map(|name| format!(" {name}[{size}]")).collect();
    let found = source.lines().position(|text| sized.iter().any(|it| text.contains(it)))?;
    Some(found + 1)
}
