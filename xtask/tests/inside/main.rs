//! Looking inside real programs, with real compilers: each kind of fault, in each language.
#![cfg(unix)]

mod corpus;

use std::{io::Write, path::Path};

use judge2048_host::Error;
use judge2048_trace::{Evidence, EvidenceKind, Role};

use crate::corpus::{Corpus, Result, look_inside};

/// The tests share one cache, so that each program and each harness is built once.
fn corpus() -> Result<Corpus> {
    Corpus::load(Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"))
}

/// Whether the test must be skipped for lack of a compiler. CI sets a variable that forbids that.
fn lacks_compiler(corpus: &Corpus, program: &str) -> Result<bool> {
    let error = corpus.build(program, None).err();
    let is_missing =
        error.is_some_and(|error| matches!(error.downcast_ref(), Some(Error::Toolchain { .. })));
    assert!(!is_missing || std::env::var_os("JUDGE2048_NO_SKIPS").is_none(), "{program}");
    if is_missing {
        // The test runner hides `eprintln!`, but not this.
        writeln!(std::io::stderr(), "SKIPPED {program}: its compiler is not installed")?;
    }
    Ok(is_missing)
}

/// The right program is not accused, and each of its faults gets its kind and a line.
fn check(program: &str, faults: &[&str]) -> Result<()> {
    let corpus = corpus()?;
    if lacks_compiler(&corpus, program)? {
        return Ok(());
    }
    let right = look_inside(&corpus.build(program, None)?, &"2 2 4\n0 4 2\n8 0 2".parse()?)?;
    assert!(
        right.evidence.is_empty() && right.untraced.is_none(),
        "{program}: {:?}",
        right.evidence
    );

    for name in faults {
        let fault = corpus
            .faults
            .iter()
            .find(|fault| fault.program == program && fault.name == *name)
            .ok_or(*name)?;
        let evidence = corpus.examine(fault)?.ok_or("it passes the cases")?.evidence;
        let first = evidence.first().ok_or(*name)?;
        assert!(
            fault.has_kind_of(first) && fault.holds(first.pointers[0].line),
            "{name}: {first:?}"
        );
        assert!(
            !evidence.iter().any(|evidence| fault.contradicts(evidence)),
            "{name}: {evidence:?}"
        );
    }
    Ok(())
}

#[test]
fn python() -> Result<()> {
    check("pasted.py", &["right-misses-first-column", "shallow-copy"])?;
    check("toplevel.py", &["sorted-sequences-only", "peeks-past-the-end"])
}

#[test]
fn c() -> Result<()> {
    check("backup.c", &["static-backup", "restores-two-rows", "three-directions"])?;
    check("malloc.c", &["copies-once"])?;
    check("byvalue.c", &["six-moves"])?;
    check("flat.c", &["held-tile-not-cleared"])
}

#[test]
fn cpp() -> Result<()> {
    check("vectors.cpp", &["down-loses-the-top-row", "down-starts-at-row-n"])?;
    check("fallthrough.cpp", &["no-break"])?;
    check("cells.cpp", &["flags-the-source"])?;
    check("game.cpp", &[])
}

#[test]
#[cfg(target_os = "linux")]
fn every_program_and_crash_runs_alike_in_a_warm_and_a_new_process() -> Result<()> {
    use judge2048_host::{Batch, Program, Request, Start};

    use crate::corpus::Fault;

    let corpus = corpus()?;
    let names: std::collections::BTreeSet<&str> =
        corpus.faults.iter().map(|fault| fault.program.as_str()).collect();
    for name in names.into_iter().filter(|name| name.ends_with(".py") || name.ends_with(".java")) {
        if lacks_compiler(&corpus, name)? {
            continue;
        }
        // A slip in the logic changes only the number, and so asks nothing new of a harness.
        let ends_otherwise = |fault: &&Fault| fault.kind == "crash" || fault.noisy;
        let faults =
            corpus.faults.iter().filter(|fault| fault.program == name).filter(ends_otherwise);
        for fault in faults.map(Some).chain([None]) {
            let program = corpus.build(name, fault)?;
            for board in ["3\n2 2 4\n0 4 2\n8 0 2\n", "2\n2 0\n0 2\n"] {
                let requests = [Request::new(board.into())];
                let batch = Batch::new(&requests, &|| false);
                let warm = program.run(&Batch { start: Start::Warm, ..batch })?.remove(0);
                let new = program.run(&batch)?.remove(0);
                assert!(warm.usage.is_none() || fault.is_some(), "{name}");
                assert_eq!((warm.ending, warm.stdout), (new.ending, new.stdout), "{name}");
            }
        }
    }
    Ok(())
}

/// The first evidence for a program's first fault, or `None` without its compiler.
fn first_evidence(program: &str) -> Result<Option<Evidence>> {
    let corpus = corpus()?;
    if lacks_compiler(&corpus, program)? {
        return Ok(None);
    }
    let fault = corpus.faults.iter().find(|fault| fault.program == program).ok_or(program)?;
    Ok(Some(corpus.examine(fault)?.ok_or("it passes the cases")?.evidence.remove(0)))
}

#[test]
fn a_loop_macro_is_no_function() -> Result<()> {
    let Some(evidence) = first_evidence("macros.cpp")? else { return Ok(()) };
    assert_eq!(evidence.pointers[0].function.as_deref(), Some("up"));
    Ok(())
}

#[test]
fn a_merge_that_is_missed_only_later_is_shown_at_its_condition() -> Result<()> {
    let Some(Evidence { kind, pointers, .. }) = first_evidence("pairs.cpp")? else {
        return Ok(());
    };
    assert!(matches!(kind, EvidenceKind::WrongMove { is_first_move: false, .. }), "{kind:?}");
    assert_eq!((pointers[0].line, pointers[0].role), (15, Role::DecidesMerge));
    Ok(())
}

#[test]
fn the_move_of_a_rotating_program_is_shrunk_to_one_line() -> Result<()> {
    let Some(evidence) = first_evidence("golfed.py")? else { return Ok(()) };
    let EvidenceKind::WrongMove { before, .. } = evidence.kind else { panic!("{evidence:?}") };
    assert_eq!(
        before.iter().filter(|row| row.iter().any(|&cell| cell != 0)).count(),
        1,
        "{before:?}"
    );
    Ok(())
}

#[test]
fn java() -> Result<()> {
    check("Accessors.java", &["compares-boxes"])?;
    check("Nodes.java", &["keeps-last-score", "writes-past-the-edge"])
}

#[test]
fn javascript() -> Result<()> {
    check("flatbfs.js", &["unequal-tile-overwrites"])?;
    check("nosemicolons.js", &["sorts-as-text"])?;
    check("functional.js", &["no-base-case-for-empty-row"])
}
