//! No verdict stands alone, and none scrolls out of view.

use serde_json::json;

use crate::sandbox::{Ran, Sandbox, checkout, edited, example, lacks};

fn judge(name: &str, source: String, options: &str) -> Ran {
    Sandbox::new().write(name, source).run(&format!("judge {name} --explain-for 999 {options}"))
}

#[test]
fn a_missing_return_is_named_at_five_moves_and_at_ten() {
    if !lacks(&["g++"]) {
        let source = edited("right/solution.cpp", "void search", "int search")
            .replace("== 0) return;\n\n    int backup", "== 0) return 0;\n\n    int backup");
        for options in ["", "--moves 10"] {
            let ran = judge("a.cpp", source.clone(), options).exits(1);
            ran.prints("ends without `return`").prints("a.cpp:46").omits("cuts");
        }
    }
}

#[test]
fn an_exit_code_gets_its_remedy_and_the_compilers_line() {
    if !lacks(&["gcc", "python3"]) {
        let source =
            "#include <stdio.h>\n#include <stdlib.h>\nvoid main() { exit(puts(\"2\") | 1); }";
        let ran = judge("a.c", source.into(), "--filter basics/one-cell").exits(1);
        ran.prints("write `int main`").prints("The compiler warns").prints("a.c:3");
        let source = example("right/solution.py") + "raise SystemExit(1)\n";
        judge("a.py", source, "--filter basics/one-cell").exits(1).prints("other than 0");
    }
}

#[test]
fn a_build_with_other_flags_keeps_the_first_error_even_from_the_cache() {
    if !lacks(&["g++"]) {
        let source = "#include <cstdio>\nint main() { bool top = 0;\ntop++;\nputs(\"0\"); }";
        for _ in 0..2 {
            let ran = judge("a.cpp", source.into(), "--filter basics/one-cell").exits(1);
            ran.prints("`-std=gnu++14`").prints("a.cpp:3:");
        }
    }
}

#[test]
fn a_loop_that_does_not_end_is_pointed_at() {
    if !lacks(&["python3"]) {
        let endless = "    at = 0\n    while at < len(row):\n        can_merge = False\n";
        let source = edited("right/solution.py", "    can_merge = False\n", endless);
        let ran = judge("a.py", source, "--time-limit 0.5").exits(1);
        ran.prints("A loop had not ended").prints("a.py:9");
    }
}

#[test]
fn a_slow_search_gets_the_step_that_it_lacks() {
    if lacks(&["python3"]) {
        return;
    }
    let source = std::fs::read_to_string(checkout("xtask/tests/faults/uncut/uncut.py")).unwrap();
    let source = source.replace("# AFTER MOVE", "if moved == board: continue");
    let options = "--moves 10 --filter ten-limits/makes-262144 --time-limit 0.3";
    let subject = judge("a.py", source.clone(), &format!("{options} --format json")).subject();
    assert_eq!(subject["search"]["cuts"], json!(["unchanged"]));
    assert!(subject["search"]["moves_made"].as_u64().unwrap() > 1364);
    assert!(subject["search"]["code"].as_str().unwrap().starts_with("seen = {}"));

    let options = "--filter sizes/side-6 --time-limit 0.3 --lang ko";
    let source = source.replace("if moved == board: continue", "");
    let ran = judge("a.py", source, options).exits(1).prints("이동은 1,364회면 됩니다");
    ran.prints("크기가 6인 보드입니다.").omits("A side of");
}

#[test]
fn a_long_report_ends_with_its_headline() {
    let ran = Sandbox::new().run("judge --solver wrong-pair --filter mistakes/wrong-pair --all");
    let lines = Vec::from_iter(ran.out.lines());
    assert!(lines.len() > 24);
    let screen = lines[lines.len() - 23..].join("\n");
    assert!(screen.contains("WA wrong-pair: wrong answer\nOf three equal tiles"), "{screen}");
}
