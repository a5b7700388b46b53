//! Slow searches, and the lines that a report offers for them.

use std::{collections::BTreeSet, fs, path::Path};

use judge2048_attempt::{Monitor, Question, Round, Subject};
use judge2048_engine::{Board, Moves};
use judge2048_trace::{Cut, Pace, TimeSink, moves_needed, time_sink};

use crate::{corpus, corpus::Result, lacks_compiler};

const CUTS: [(Cut, &str); 4] = [
    (Cut::Unchanged, "unchanged"),
    (Cut::Bound, "bound"),
    (Cut::Seen, "seen"),
    (Cut::Ceiling, "ceiling"),
];

fn read(path: &str) -> Result<String> {
    Ok(fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path))?)
}

/// The program with the report's lines for these cuts, pasted where the report says.
fn with_cuts(file: &str, language: &str, cuts: &BTreeSet<Cut>) -> Result<String> {
    let snippets: toml::Table = read("../crates/report/snippets.toml")?.parse()?;
    let mut source = read(&format!("tests/faults/uncut/{file}"))?;
    for (cut, name) in CUTS.into_iter().filter(|(cut, _)| cuts.contains(cut)) {
        let code = snippets[name].get(language).or(snippets[name].get("cpp"));
        let code = code.and_then(toml::Value::as_str).ok_or(name)?;
        let (outside, inside) = code.split_once("...\n").unwrap_or(("", code));
        let place = if cut == Cut::Unchanged { "AFTER MOVE" } else { "AT START" };
        for (mark, code) in [("OUTSIDE", outside), (place, inside)] {
            let line = source.lines().find(|line| line.ends_with(mark)).ok_or(mark)?;
            let indent = &line[..line.len() - line.trim_start().len()];
            let lines = String::from_iter(code.lines().map(|code| format!("{indent}{code}\n")));
            source = source.replace(line, &(lines + line));
        }
    }
    Ok(source)
}

/// Any search of it has the same count, whichever direction comes first: nothing merges.
fn board() -> Result<Board> {
    Ok(Board::from_rows(&[[16, 0, 64], [0, 0, 0], [64, 0, 8]])?)
}

fn pace(name: &str, source: &str) -> Result<Pace> {
    let program = corpus()?.build(name, source)?;
    // A short limit only ends the count sooner.
    let program = program.with_limits(Some(std::time::Duration::from_millis(1)), None);
    match time_sink(&program, &board()?, Moves::HARD, &|| false)? {
        Some(TimeSink::Search(pace)) => Ok(pace),
        other => Err(format!("{other:?} for\n{source}").into()),
    }
}

#[test]
fn each_cut_is_seen_alone_and_the_moves_are_counted() -> Result<()> {
    if lacks_compiler(&corpus()?, "pasted.py")? {
        return Ok(());
    }
    for cuts in [&[][..], &[Cut::Unchanged], &[Cut::Bound], &[Cut::Ceiling]] {
        let cuts = BTreeSet::from_iter(cuts.iter().copied());
        let pace = pace("uncut.py", &with_cuts("uncut.py", "python", &cuts)?)?;
        assert_eq!((pace.cuts, pace.lap.is_whole, pace.is_recursive), (cuts, false, true));
        assert_eq!(pace.slow_copy.map(|(name, _)| name), Some("deepcopy"));
    }
    let seen = BTreeSet::from([Cut::Seen]);
    let pace = pace("uncut.py", &with_cuts("uncut.py", "python", &seen)?)?;
    assert_eq!(pace.cuts, [Cut::Unchanged, Cut::Seen].into());
    assert_eq!(Some(pace.lap.moves), moves_needed(&board()?, Moves::HARD, &seen, 1000));
    Ok(())
}

#[test]
fn the_lines_for_each_cut_work_in_each_language() -> Result<()> {
    let corpus = corpus()?;
    let all = BTreeSet::from(CUTS.map(|(cut, _)| cut));
    let cases = corpus.cases.iter().filter(|case| case.id.starts_with("ten-moves/"));
    let questions = Vec::from_iter(cases.step_by(3).map(Question::Case));
    for (file, name, language, sibling) in [
        ("uncut.py", "uncut.py", "python", "pasted.py"),
        ("uncut.js", "uncut.js", "javascript", "picks.js"),
        ("Main.java", "Main.java", "java", "Walk.java"),
        ("uncut.c", "uncut.c", "c", "flat.c"),
        ("uncut.c", "uncut.cpp", "cpp", "bfs.cpp"),
    ] {
        if lacks_compiler(&corpus, sibling)? {
            continue;
        }
        let source = with_cuts(file, language, &all)?;
        assert_eq!(pace(name, &source)?.cuts, all, "{name}");
        let subject = Subject::Program(std::sync::Arc::new(corpus.build(name, &source)?));
        let attempts = subject.attempt_all(&questions, Round::UNTIL_FAILURE, Monitor::IDLE)?;
        assert!(!attempts.iter().any(|attempt| attempt.failed()), "{name}");
    }
    Ok(())
}

#[test]
fn the_ten_move_examples_are_right_and_have_the_cuts_that_their_page_names() -> Result<()> {
    let corpus = corpus()?;
    for (name, sibling) in
        [("pruned.py", "pasted.py"), ("Main.java", "Walk.java"), ("pruned.cpp", "bfs.cpp")]
    {
        if lacks_compiler(&corpus, sibling)? {
            continue;
        }
        let source = read(&format!("../examples/right/ten-moves/{name}"))?;
        assert_eq!(pace(name, &source)?.cuts, [Cut::Unchanged, Cut::Bound, Cut::Seen].into());
        let subject = Subject::Program(std::sync::Arc::new(corpus.build(name, &source)?));
        assert!(
            !corpus.judge(&subject, Moves::HARD)?.iter().any(|attempt| attempt.failed()),
            "{name}"
        );
    }
    Ok(())
}

/// A case that needs more is beyond a plain program in Python.
#[test]
fn with_the_cuts_of_the_examples_no_case_needs_many_moves() -> Result<()> {
    let cuts = [Cut::Bound, Cut::Seen].into();
    for case in judge2048_attempt::cases_for_programs(&corpus()?.cases, Moves::HARD) {
        assert!(moves_needed(&case.board, Moves::HARD, &cuts, 10_000).is_some(), "{}", case.id);
    }
    Ok(())
}

/// Only some of these moves are loops that the judge finds, and so few would look like a cut.
#[test]
fn a_search_is_not_measured_by_a_part_of_its_moves() -> Result<()> {
    let corpus = corpus()?;
    if !lacks_compiler(&corpus, "picks.js")? {
        let program = corpus.build("arrows.js", &read("tests/faults/uncut/arrows.js")?)?;
        let sink = time_sink(&program, &board()?, Moves::HARD, &|| false)?;
        assert!(!matches!(sink, Some(TimeSink::Search(pace)) if pace.cuts.contains(&Cut::Seen)));
    }
    Ok(())
}
