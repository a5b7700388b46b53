//! Looking inside real programs, with real compilers: each kind of fault, in each language.
#![cfg(unix)]

mod corpus;

use std::io::Write;

use judge2048_inspect::{Evidence, Role, Sight};
use judge2048_runner::Error;

use crate::corpus::{Corpus, Result, look_inside};

/// Whether the test must be skipped for lack of a compiler. CI sets a variable that forbids that.
fn lacks_compiler(corpus: &Corpus, program: &str) -> Result<bool> {
    let error = corpus.build(program, None).err();
    let is_missing =
        error.is_some_and(|it| matches!(it.downcast_ref(), Some(Error::Toolchain { .. })));
    assert!(!is_missing || std::env::var_os("JUDGE2048_NO_SKIPS").is_none(), "{program}");
    if is_missing {
        // The test runner hides `eprintln!`, but not this.
        writeln!(std::io::stderr(), "SKIPPED {program}: its compiler is not installed")?;
    }
    Ok(is_missing)
}

/// The right program is not accused, and each of its faults gets its kind and a line.
fn check(program: &str, faults: &[&str]) -> Result<()> {
    let corpus = Corpus::load()?;
    if lacks_compiler(&corpus, program)? {
        return Ok(());
    }
    let right = look_inside(&corpus.build(program, None)?, &"2 2 4\n0 4 2\n8 0 2".parse()?)?;
    assert!(
        right.evidence.is_empty() && right.blindness.is_none(),
        "{program}: {:?}",
        right.evidence
    );

    for name in faults {
        let fault = corpus
            .faults
            .iter()
            .find(|it| it.program == program && it.name == *name)
            .ok_or(*name)?;
        let evidence = corpus.examine(fault)?.ok_or("it passes the cases")?.evidence;
        let first = evidence.first().ok_or(*name)?;
        assert!(
            fault.has_kind_of(first) && fault.holds(first.pointers[0].line),
            "{name}: {first:?}"
        );
        assert!(!evidence.iter().any(|it| fault.contradicts(it)), "{name}: {evidence:?}");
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
fn every_program_and_fault_runs_alike_in_a_warm_and_a_new_process() -> Result<()> {
    let corpus = Corpus::load()?;
    let names: std::collections::BTreeSet<&str> =
        corpus.faults.iter().map(|it| it.program.as_str()).collect();
    for name in names.into_iter().filter(|name| !name.ends_with(".c") && !name.ends_with(".cpp")) {
        if lacks_compiler(&corpus, name)? {
            continue;
        }
        let faults = corpus.faults.iter().filter(|it| it.program == name);
        for fault in faults.map(Some).chain([None]) {
            let program = corpus.build(name, fault)?;
            for board in ["3\n2 2 4\n0 4 2\n8 0 2\n", "2\n2 0\n0 2\n"].map(str::as_bytes) {
                let (warm, new) =
                    (program.run_warm(board, &|| false)?, program.run(board, &|| false)?);
                assert!(warm.is_warm || fault.is_some(), "{name}");
                assert_eq!((warm.end, warm.stdout), (new.end, new.stdout), "{name}");
            }
        }
    }
    Ok(())
}

/// The first evidence for a program's first fault, or `None` without its compiler.
fn first_evidence(program: &str) -> Result<Option<Evidence>> {
    let corpus = Corpus::load()?;
    if lacks_compiler(&corpus, program)? {
        return Ok(None);
    }
    let fault = corpus.faults.iter().find(|it| it.program == program).ok_or(program)?;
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
    let Some(Evidence { sight, pointers, .. }) = first_evidence("pairs.cpp")? else {
        return Ok(());
    };
    assert!(matches!(sight, Sight::WrongMove { is_first_move: false, .. }), "{sight:?}");
    assert_eq!((pointers[0].line, pointers[0].role), (15, Role::DecidesMerge));
    Ok(())
}

#[test]
fn the_move_of_a_rotating_program_is_shrunk_to_one_line() -> Result<()> {
    let Some(evidence) = first_evidence("golfed.py")? else { return Ok(()) };
    let Sight::WrongMove { before, .. } = evidence.sight else { panic!("{evidence:?}") };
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
