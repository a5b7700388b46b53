//! The problem as a Kattis package, in the "legacy" version of the format, which DOMjudge reads too.

use std::{collections::HashSet, path::PathBuf};

use judge2048_casefile::Case;
use judge2048_engine::Moves;

use crate::export::file_stem;

const SOLUTION: &str = include_str!("../templates/package/solution.cpp");
const CURSOR: &str = include_str!("../templates/package/cursor.h");
const PAIRS: &str = include_str!("../templates/package/pairs.h");
const VALIDATOR: &str = include_str!("../templates/package/validate.cpp");
const ENGLISH: &str = include_str!("../templates/package/problem.en.tex");
const KOREAN: &str = include_str!("../templates/package/problem.ko.tex");
/// DOMjudge takes no TeX, and only one statement, so this has both languages.
const PAGE: &str = include_str!("../templates/package/problem.html");

/// The id of a mistake, a piece of the right solution, and what the mistake has in its place.
const MISTAKES: [(&str, &str, &str); 5] = [
    ("merge-twice", "moved[cursor++] *= 2", "moved[cursor] *= 2"),
    ("missing-direction", "direction < 4", "direction < 3"),
    ("four-moves", "search(board, MOVES)", "search(board, MOVES - 1)"),
    ("six-moves", "search(board, MOVES)", "search(board, MOVES + 1)"),
    ("tile-cap", "\", best)", "\", std::min(best, 2048))"),
];

/// The path and the text of each file of a Kattis package.
///
/// The cases must be answer cases of `moves`, smallest first.
pub fn package_files(cases: &[&Case], moves: Moves) -> Vec<(PathBuf, String)> {
    let (name, number) = match moves {
        Moves::EASY => ("2048 (Easy)", 12100),
        _ => ("2048 (Hard)", 12094),
    };
    let statement =
        |text: &str| text.replace("@NAME@", name).replace("@MOVES@", &moves.to_string());
    let solution = |slide: &str| {
        let whole = SOLUTION.replace("#include \"cursor.h\"\n", slide);
        whole.replace("MOVES = 5", &format!("MOVES = {moves}"))
    };
    let settings =
        format!("name: {name}\nsource: Baekjoon Online Judge {number}\nlimits:\n  memory: 512\n");
    let mut files = vec![
        ("problem.yaml".into(), settings),
        ("domjudge-problem.ini".into(), "timelimit = 1\n".into()),
        ("problem.html".into(), statement(PAGE)),
        ("problem_statement/problem.en.tex".into(), statement(ENGLISH)),
        ("problem_statement/problem.ko.tex".into(), statement(KOREAN)),
        ("input_validators/validate.cpp".into(), VALIDATOR.into()),
        ("submissions/accepted/cursor.cpp".into(), solution(CURSOR)),
        ("submissions/accepted/pairs.cpp".into(), solution(PAIRS)),
    ];
    for (id, right, wrong) in MISTAKES {
        let source =
            format!("// Wrong on purpose: {id}.\n{}", solution(CURSOR).replace(right, wrong));
        files.push((format!("submissions/wrong_answer/{id}.cpp").into(), source));
    }
    files.extend(data(cases));
    files
}

fn data(cases: &[&Case]) -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    let mut boards = HashSet::new();
    let sample = sample(cases);
    for &case in sample.iter().chain(cases) {
        let number = boards.len();
        if !boards.insert(&case.board) {
            continue;
        }
        let group = if Some(case) == sample { "sample" } else { "secret" };
        // A judge runs them in order of name. The format allows only ASCII there.
        let id = file_stem(&case.id).replace(|character: char| !character.is_ascii(), "_");
        let stem = format!("data/{group}/{number:04}-{}", id.trim_end_matches(['_', '-']));
        let tile = case.answer().map_or(0, |(_, tile)| tile);
        files.push((format!("{stem}.in").into(), case.board.to_string()));
        files.push((format!("{stem}.ans").into(), format!("{tile}\n")));
    }
    files
}

/// The problem's own sample, or else the first case that is large enough to show the rules.
fn sample<'a>(cases: &[&'a Case]) -> Option<&'a Case> {
    let own = cases.iter().find(|case| case.name == "sample");
    let large = cases.iter().find(|case| case.board.side() > 2 && case.board.tiles().count() > 3);
    own.or(large).copied()
}
