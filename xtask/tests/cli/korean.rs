use crate::sandbox::{Ran, SAMPLE, Sandbox, checkout, example, lacks};

fn is_hangul(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

#[track_caller]
fn assert_fits_80_columns(text: &str) {
    for line in text.lines() {
        assert!(
            line.chars().count() + line.chars().filter(|&it| is_hangul(it)).count() <= 80,
            "{line}"
        );
    }
}

#[test]
fn the_option_comes_before_the_variable_and_that_before_the_system() {
    for (option, variable, system, is_korean) in [
        ("", "", "ko_KR.UTF-8", true),
        ("", "", "kok_IN.UTF-8", false),
        ("", "", "C", false),
        ("", "en", "ko_KR.UTF-8", false),
        ("", "ko", "C", true),
        ("--lang en", "ko", "C", false),
        ("--lang=ko", "en", "C", true),
    ] {
        for line in [format!("{option} list solvers"), format!("list solvers {option}")] {
            let sandbox = Sandbox::new();
            let mut command = sandbox.command(&line);
            command.env("JUDGE2048_LANG", variable).env("LC_ALL", system).env_remove("LANGUAGE");
            let ran = Ran::wait(command.spawn().unwrap()).exits(0);
            assert_eq!(ran.out.contains(is_hangul), is_korean, "{line} {variable} {system}");
        }
    }
    Sandbox::new().run("list solvers --lang fr").refuses("en, ko");
}

#[test]
fn the_help_and_the_mistakes_are_korean_and_fit_a_terminal() {
    let sandbox = Sandbox::new();
    for command in
        ["", "judge", "try", "play", "solve", "stress", "add", "export", "compare", "list"]
    {
        let ran = sandbox.run(&format!("{command} --lang ko --help")).exits(0).prints("사용법:");
        let ran = ["Usage", "Options", "Print", "default", "possible"]
            .iter()
            .fold(ran, |ran, it| ran.omits(it));
        assert_fits_80_columns(&ran.out);
    }
    assert_fits_80_columns(&sandbox.run("list mistakes --lang ko").prints("해결:").out);
}

#[test]
fn bad_arguments_and_bad_input_are_refused_in_korean() {
    let sandbox = Sandbox::new();
    sandbox.run("--lang ko judge --moves 65").refuses("64 이하의 정수");
    sandbox.run("--lang ko judge --filtr a").refuses("혹시 이것인가요? --filter");
    sandbox.run("--lang ko export").refuses("빠졌습니다: <DIR>");
    sandbox.feed("--lang ko solve", SAMPLE.replace('8', "7")).refuses("2의 거듭제곱이 아닌 수");
}

#[test]
fn json_has_the_same_keys_and_codes() {
    let line = "judge --solver gap-stays --filter mistakes/gap-stays --format json --lang";
    let [mut english, mut korean] =
        ["en", "ko"].map(|it| Sandbox::new().run(&format!("{line} {it}")).subject());
    assert_eq!(korean["message"], "답이 틀렸습니다");
    for key in ["message", "explanation", "peak_seconds"] {
        english[key].take();
        korean[key].take();
    }
    assert_eq!(english, korean);
}

#[test]
fn the_korean_readme_shows_a_real_run() {
    if !lacks(&["python3"]) {
        let sandbox = Sandbox::new();
        sandbox.write("examples/wrong/mine.py", example("wrong/mine.py"));
        let out =
            sandbox.run("judge examples/wrong/mine.py --lang ko --explain-for 1000").exits(1).out;
        let (report, _measures) = out.split_once("  최대 ").unwrap();
        assert!(
            std::fs::read_to_string(checkout("docs/README.ko.md")).unwrap().contains(report),
            "{out}"
        );
        assert_fits_80_columns(report);
    }
}

#[test]
fn every_bundled_case_has_its_note_in_korean() {
    let ran = Sandbox::new().run("list cases --lang ko").exits(0);
    for line in ran.out.lines() {
        let note = line.split("  ").filter(|part| !part.is_empty()).nth(3);
        assert!(note.is_none_or(|note| note.contains(is_hangul)), "{line}");
    }
    ran.prints("문제의 예제입니다.");
}
