//! Checks the cases against mistakes that nobody chose. It changes right C or C++ solutions in one
//! place at a time, judges each mutant, stresses the survivors, and stores what stress finds:
//!
//! `cargo run --release --example mutate -- cases examples/right/solution.c examples/right/solution.cpp`
#![allow(clippy::print_stdout, reason = "the figures are the result")]

use std::{collections::BTreeMap, env, error::Error, fs, path::Path, time::Duration};

use judge2048_casefile::{CaseSet, NewCase, store};
use judge2048_engine::Moves;
use judge2048_judge::{Diagnosis, Subject, Until, Unwatched, cases_for_programs, judge, stress};
use judge2048_runner::{Builder, Languages};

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
    set.add_path(Path::new(folder), "");
    let cases = set.finish().map_err(|mut faults| faults.remove(0))?;
    let cases = cases_for_programs(&cases, Moves::EASY);
    let scratch = tempfile::tempdir()?;
    let builder = Builder::new(Languages::load(None)?, scratch.path().join("cache"));

    for source in sources {
        let copy = scratch.path().join(Path::new(source).file_name().ok_or("a source is a file")?);
        let mut fates: BTreeMap<&str, usize> = BTreeMap::new();
        for (line, text) in mutants(&fs::read_to_string(source)?) {
            fs::write(&copy, text)?;
            let program = match builder.build(&copy, &|| false) {
                Err(judge2048_runner::Error::Compile(_)) => continue,
                built => built?,
            };
            let subject = Subject::Program(&program);
            let results = judge(subject, &cases, Until::FirstFailure, &Unwatched)?;
            let fate = if results.iter().any(|result| result.attempt.failure.is_some()) {
                "caught by the cases"
            } else if let Some(found) =
                stress(subject, Moves::EASY, 1, STRESS_TIME, &Unwatched)?.finding
            {
                println!("caught only by stress: {line}");
                let mut case = NewCase::new(found.board.clone(), found.expectation());
                case.note = Some(format!("Catches {source} with one line changed to: {line}"));
                if !matches!(found.diagnosis, Diagnosis::Unstable(_)) {
                    store(&Path::new(folder).join("mutants.toml"), &[case])
                        .map_err(|mut faults| faults.remove(0))?;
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
    let (mut changed, mut start) = (Vec::new(), 0);
    for length in line.as_bytes().chunk_by(|a, b| class(a) == class(b)).map(<[u8]>::len) {
        let (before, token, after) =
            (&line[..start], &line[start..start + length], &line[start + length..]);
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
