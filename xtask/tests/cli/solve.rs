use crate::sandbox::{SAMPLE, Sandbox};

#[test]
fn solve_prints_the_number_alone() {
    let sandbox = Sandbox::new();
    for line in sandbox.run("list solvers").exits(0).out.lines() {
        let solver = line.split(' ').next().unwrap();
        let ran = sandbox.feed(&format!("solve --solver {solver}"), SAMPLE).exits(0);
        assert_eq!((ran.out.as_str(), ran.err.as_str()), ("16\n", ""));
    }
    assert_eq!(sandbox.write("in", SAMPLE).run("solve in --moves 0").out, "8\n");
    assert_eq!(sandbox.feed("solve", "2\n0 0\n0 0").out, "0\n");
}

#[test]
fn explain_shows_a_shortest_way() {
    let expected = "8\n\nA shortest way has 2 moves: left, up.\n\n\
        start     1. left     2. up\n\
        2 2       4 .         8 .\n\
        . 4       4 .         . .\n";
    assert_eq!(Sandbox::new().feed("solve --explain", "2\n2 2\n0 4").exits(0).out, expected);
}

#[test]
fn limits_are_named() {
    let sandbox = Sandbox::new();
    sandbox.feed("solve --moves 65", SAMPLE).refuses("limit of 64");
    sandbox.feed("solve", "33\n2").refuses("1 to 32");
    sandbox.feed("solve", "1\n2147483648").refuses("2^30");
    sandbox.feed("solve", vec![b' '; (64 << 20) + 1]).refuses("64 MiB");
    sandbox.feed("solve --timeout 0", SAMPLE).refuses("above 0");
}

/// No search finishes 24 moves on this board.
pub(crate) fn hard_board() -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let cells: Vec<String> = (0..1024).map(|_| (1u64 << random.u32(1..=30)).to_string()).collect();
    format!("32 {}", cells.join(" "))
}

#[test]
fn a_small_board_takes_the_most_moves() {
    let board = "2 4 8 2\n4 0 2 16\n0 32 4 2\n8 2 64 128";
    assert_eq!(Sandbox::new().feed("solve --moves 64", board).exits(0).out, "256\n");
}

#[test]
fn every_command_that_searches_takes_a_time_out() {
    let sandbox = Sandbox::new();
    let case = format!("[[case]]\nname = 'a'\nmoves = 40\nanswer = 2\nboard = '{}'", hard_board());
    sandbox.write("t.toml", case).write("in", hard_board());
    let program = std::path::absolute(env!("CARGO_BIN_EXE_judge2048")).unwrap();
    for line in [
        "judge --cases t.toml",
        "export out --all --cases t.toml",
        "compare --moves 40 --cases t.toml",
        "stress --solver vector --seconds 1000",
        &format!("try '{}' in --moves 40", program.display()),
    ] {
        sandbox.run(&format!("{line} --timeout 0.2")).exits(1).says("--timeout ran out");
    }
}

#[test]
fn a_stopped_search_gives_bounds_and_no_answer() {
    for solver in ["cursor-merge", "visited-flag", "rotate-left", "vector"] {
        let line = format!("solve --moves 24 --timeout 0.1 --solver {solver}");
        let ran = Sandbox::new().feed(&line, hard_board()).exits(1).says("incomplete");
        assert_eq!(ran.says("best tile so far is").says("upper bound is").out, "");
    }
}
