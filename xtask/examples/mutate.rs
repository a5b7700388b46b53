//! Checks the cases against mistakes that nobody chose. It changes right C or C++ solutions in one
//! place at a time, judges each mutant, stresses the survivors, and stores what stress finds:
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
use judge2048_judge::{Plan, stress};
use judge2048_runner::{Builder, Confinement, Languages};

const STRESS_TIME: Duration = Duration::from_secs(3);

/// Each word or sign, and what it is changed to. Numbers are also changed by one.
#[rustfmt::skip]
const CHANGES: &[(&str, &[&str])] = &[
    ("<", &["<=", ">"]), (">", &[">=", "<"]), (">=", &[">", "=="]), ("==", &["!=", ">=", "<="]),
    ("!=", &["=="]), ("+", &["-"]), ("-", &["+"]), ("++", &["+= 2"]), ("--", &["-= 2"]),
    ("&&", &["||"]), ("||", &["&&"]), ("!", &[""]), ("n", &["(n - 1)", "(n + 1)"]),
    ("row", &["column"]), ("column", &["row"]), ("line", &["step"]), ("step", &["line", "cursor"]),
    ("cursor", &["step"]), ("next_row", &["row"]), ("next_column", &["column"]),
    ("continue", &["break"]), ("break", &["return"]), ("int", &["short", "char"]),
];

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
        for (line, text) in mutants(&fs::read_to_string(source)?) {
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
                case.note = Some(format!("Catches {source} with one line changed to: {line}"));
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

/// Each mutant's changed line, and its whole text.
fn mutants(source: &str) -> Vec<(String, String)> {
    let lines: Vec<&str> = source.lines().collect();
    let mut mutants = Vec::new();
    for (index, line) in lines
        .iter()
        .enumerate()
        .filter(|(_, line)| !line.starts_with("//") && !line.starts_with("#include"))
    {
        let dropped = line.ends_with(';').then(|| format!("; // {}", line.trim()));
        for changed in changed_lines(line).into_iter().chain(dropped) {
            let text =
                [&lines[..index], &[changed.as_str()], &lines[index + 1..]].concat().join("\n");
            mutants.push((changed.trim().to_owned(), text));
        }
    }
    mutants
}

fn changed_lines(line: &str) -> Vec<String> {
    let class =
        |byte: &u8| (byte.is_ascii_alphanumeric() || *byte == b'_', b"<>=!+-&|".contains(byte));
    let mut changed = Vec::new();
    let mut start = 0;
    for length in line.as_bytes().chunk_by(|a, b| class(a) == class(b)).map(<[u8]>::len) {
        let (before, rest) = line.split_at(start);
        let (token, after) = rest.split_at(length);
        let listed = CHANGES
            .iter()
            .filter(|(old, _)| *old == token)
            .flat_map(|(_, new)| new.iter().map(ToString::to_string));
        let neighbours = token
            .parse::<i32>()
            .into_iter()
            .flat_map(|number| [number - 1, number + 1])
            .map(|number| format!("({number})"));
        changed.extend(listed.chain(neighbours).map(|new| format!("{before}{new}{after}")));
        start += length;
    }
    changed
}
