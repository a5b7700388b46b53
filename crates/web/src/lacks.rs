//! Tells where a failure may be the browser's, so that the program is not blamed for it.

use judge2048_host::{Lack, Source};
use judge2048_syntax::lexer;

use crate::{
    job::{End, Outcome},
    wide_pointer,
};

/// `runtime/start.py` says this of a part of the standard library, and then its name.
const MISSING_FROM_LIBRARY: &str = "Python in a browser lacks ";
const IN_LAST_WORDS: [(&str, Lack); 8] = [
    ("no standard main", Lack::OtherMain),
    ("too large to convert to C long", Lack::WideLong),
    ("can't start new thread", Lack::Threads),
    ("thread constructor failed", Lack::Threads),
    ("does not support processes", Lack::Processes),
    ("[Errno 52] Function not implemented", Lack::Processes),
    ("lacks _multiprocessing", Lack::Processes),
    ("RecursionError: Stack overflow", Lack::Stack),
];
/// `runtime/exceptions.cpp` says the first, and Clang's library the second.
const THROWN: [&str; 2] = ["terminate called after throwing", "-fno-exceptions mode"];
/// In an error, these tell of GCC's extensions or of what only Linux has. A name can be ambiguous
/// because this library's headers include others than GCC's do.
const MAY_SUIT_GCC: [&str; 14] = [
    "/usr/include/",
    "variable-sized object may not be initialized",
    "a type specifier is required",
    "is ambiguous",
    "as different kind of symbol",
    "'ext/",
    "'bits/",
    "'sys/",
    "intrin.h'",
    "'__",
    "symbol: __",
    "rlimit",
    "'fork'",
    "tmpfile",
];

/// Warnings of calls that are wrong, but pass where each argument has a register of 8 bytes.
const WORKS_ON_64_BITS: [&str; 2] =
    ["function signature mismatch", "long long' but the argument has type 'int'"];
/// Here this also shifts the values that follow it.
const TOO_WIDE_FOR_ITS_FORMAT: &str = "'int' but the argument has type 'long long'";

/// For any run of the user's own program.
pub(crate) fn of_run(source: &Source, outcome: &Outcome) -> Option<Lack> {
    let last_words = &outcome.stderr;
    match outcome.end {
        End::StackOverflow => return Some(Lack::Stack),
        End::MemoryRefused => return Some(Lack::Memory),
        End::Exit(0) | End::Timeout | End::OutOfMemory | End::Flood | End::FullFolder => {
            return None;
        }
        End::Exit(_) | End::Signal(_) => {}
    }
    if let Some((_, lack)) = IN_LAST_WORDS.into_iter().find(|(sign, _)| last_words.contains(sign)) {
        return Some(lack);
    }
    if let Some((_, name)) = last_words.rsplit_once(MISSING_FROM_LIBRARY) {
        return Some(Lack::Library(name.lines().next().unwrap_or_default().into()));
    }
    // With nothing to catch it, an exception ends a program anywhere.
    let was_thrown = THROWN.iter().any(|sign| last_words.contains(sign));
    (was_thrown && count(source, "catch") > 0).then_some(Lack::Exceptions)
}

/// For a C or C++ source that does build.
pub(crate) fn of_built(source: &Source, message: &str) -> Option<Lack> {
    if count(source, "pthread_create") > 0 {
        return Some(Lack::Threads);
    }
    if let Some(line) = wide_pointer::undersized_array(source) {
        return Some(Lack::WidePointer(line));
    }
    // Clang quotes the code under each warning.
    let mut warnings = message.lines().zip(message.lines().skip(1).chain([""]));
    let (warning, _) = warnings.find(|(warning, code)| {
        WORKS_ON_64_BITS.iter().any(|sign| warning.contains(sign))
            || warning.contains(TOO_WIDE_FOR_ITS_FORMAT) && code.matches('%').count() > 1
    })?;
    Some(Lack::Gcc(warning.into()))
}

/// For a C or C++ source that Clang has refused with this message.
pub(crate) fn of_refusal(source: &Source, message: &str) -> Option<Lack> {
    let first_error = message.lines().find(|line| line.contains("error:"))?;
    // GCC allows a function inside another in C. Far more often, a brace is missing.
    let is_nested = first_error.contains("function definition is not allowed")
        && source.language == "c"
        && count(source, "{") == count(source, "}");
    // An `int64_t` is a `long` on Linux, and a `long long` here. The error's notes name the types.
    let mixes_longs = message.split("error:").nth(1).is_some_and(|with_notes| {
        with_notes.contains("int64_t' (aka") && with_notes.contains("conflicting types")
    });
    let may_suit =
        is_nested || mixes_longs || MAY_SUIT_GCC.iter().any(|sign| first_error.contains(sign));
    may_suit.then(|| Lack::Gcc(first_error.into()))
}

fn count(source: &Source, token: &str) -> usize {
    lexer::tokens(&lexer::without_comments(source)).iter().filter(|&&other| other == token).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn an_exception_is_the_browsers_fault_only_if_it_might_be_caught() {
        let stderr = "terminate called after throwing an instance of 'int'".into();
        let outcome = Outcome { end: End::Signal(6), stderr, ..Outcome::default() };
        let lack = |text| of_run(&Language::Cpp.source(text), &outcome);
        assert_eq!(lack("try { throw 1; } catch (int) {}"), Some(Lack::Exceptions));
        assert_eq!(lack("throw 1; // no catch"), None);
    }

    #[test]
    fn only_the_first_error_decides_whether_gcc_may_differ() {
        let of_refusal = |message: &str| of_refusal(&Language::Cpp.source(""), message);
        let own = "main.cpp:3:1: error: expected ';' after expression";
        let extension = "main.cpp:9:5: error: variable-sized object may not be initialized";
        assert_eq!(of_refusal(&format!("{own}\n{extension}")), None);
        assert_eq!(of_refusal(&format!("{extension}\n{own}")), Some(Lack::Gcc(extension.into())));
    }

    #[test]
    fn a_nested_function_is_told_from_a_missing_brace() {
        let error = "main.c:1:9: error: function definition is not allowed here";
        assert!(of_refusal(&Language::C.source("f() { g() {} }"), error).is_some());
        assert!(of_refusal(&Language::C.source("f() { g() {}"), error).is_none());
    }
}
