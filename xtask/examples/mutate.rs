//! Checks the cases against mistakes that nobody chose. It makes the small edits of `fix` in right
//! solutions, one at a time, judges each mutant, stresses the survivors, and stores what stress finds:
//!
//! `cargo run --release --example mutate -- cases examples/right/solution.c examples/right/solution.cpp`
#![allow(clippy::print_stdout, reason = "the figures are the result")]

use std::{
    collections::BTreeMap,
    env,
    error::Error,
    fs,
    path::Path,
    sync::{Arc, LazyLock},
    time::{Duration, Instant},
};

use judge2048_attempt::{Entrant, Monitor, Question, Round, Subject, cases_for_programs};
use judge2048_casefile::{CaseSet, NewCase};
use judge2048_casefolder::{add_paths, store};
use judge2048_diagnose::{Diagnosis, Finding};
use judge2048_engine::Moves;
use judge2048_host::{Program, Source, edited};
use judge2048_judge::{Plan, stress};
use judge2048_mend::{Code, Fault, Focus, edits_of};
use judge2048_runner::{Builder, Confinement, Languages};
use judge2048_syntax::Dialect;

const STRESS_TIME: Duration = Duration::from_secs(3);
/// Each needs a build, so they are a sample of the edits that `fix` knows.
const MOST_MUTANTS: usize = 300;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (folder, sources) =
        arguments.split_first().ok_or("give the cases folder, then the sources")?;
    let mut set = CaseSet::default();
    add_paths(&mut set, &[Path::new(folder)], "");
    let cases = set.finish().map_err(|mut errors| errors.remove(0))?;
    let cases = cases_for_programs(&cases, Moves::EASY);
    let questions: Vec<Question<'_>> = cases.into_iter().map(Question::Case).collect();
    let scratch = tempfile::tempdir()?;
    let builder = Builder::new(
        Languages::built_in().clone(),
        scratch.path().join("cache"),
        Confinement::of_machine().ok(),
    );

    for source in sources {
        let copy = scratch.path().join(Path::new(source).file_name().ok_or("a source is a file")?);
        let mut fates: BTreeMap<&str, usize> = BTreeMap::new();
        let original = builder.build(source.as_ref(), &|| false)?;
        for (line, text) in original.source().and_then(mutants).ok_or("`fix` cannot read it")? {
            fs::write(&copy, text)?;
            let program = match builder.build(&copy, &|| false) {
                Err(judge2048_host::Error::Compile(_)) => continue,
                built => built?,
            };
            let subject = Subject::Program(Arc::new(program));
            let attempts = subject.attempt_all(&questions, Round::UNTIL_FAILURE, Monitor::IDLE)?;
            let fate = if attempts.iter().any(|attempt| attempt.failed()) {
                "caught by the cases"
            } else if let Some(found) = found_by_stress(subject)? {
                println!("caught only by stress: {line}");
                let mut case = NewCase::new(found.attempt.board, found.attempt.expected);
                case.note = Some(format!("Catches {source} with a change at line {line}"));
                if !matches!(found.diagnosis, Diagnosis::Unstable(_)) {
                    store(&Path::new(folder).join("mutants.toml"), &[case])
                        .map_err(|mut errors| errors.remove(0))?;
                }
                "caught only by stress"
            } else {
                println!("never seen to fail: {line}");
                "never seen to fail"
            };
            *fates.entry(fate).or_default() += 1;
        }
        println!("{source}: {fates:?}");
    }
    Ok(())
}

fn found_by_stress(subject: Subject) -> Result<Option<Finding>, Box<dyn Error>> {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let monitor = Monitor { clock: &|| START.elapsed(), ..Monitor::IDLE };
    let entrant = Entrant { name: String::new(), command: String::new(), subject: Ok(subject) };
    let judged = stress(&entrant, Plan::new(Moves::EASY), 1, STRESS_TIME, monitor)?;
    Ok(judged.map_err(|not_judged| not_judged.error)?.finding().cloned())
}

/// Each mutant's first changed line, and its whole text.
fn mutants(source: &Source) -> Option<Vec<(String, String)>> {
    let code = Code::read(Dialect::named(&source.language)?, &source.text, &|| false).ok()?;
    let focus =
        Focus { fault: Fault::Unknown, lines: Vec::new(), within: None, like: None, moves: 5 };
    let all = code.small_changes(&focus);
    let mut mutants = Vec::new();
    for changes in all.iter().step_by(all.len().div_ceil(MOST_MUTANTS).max(1)) {
        let edits = edits_of(changes);
        let hunk = code.hunks(&edits).remove(0);
        let line = format!(
            "{}: {}",
            hunk.removed.start,
            hunk.added.first().map_or("(removed)", |line| line.trim())
        );
        mutants.push((line, edited(&source.text, &edits)));
    }
    Some(mutants)
}
