use serde_json::{Value, json};

use crate::sandbox::Sandbox;

pub(crate) const CASES: &str = "case = [
    { name = 'one', board = [[4]], answer = 4 },
    { name = 'two', board = [[2, 0], [0, 2]], answer = 4 },
]";

fn named<'a>(report: &'a Value, name: &str) -> &'a Value {
    report["subjects"].as_array().unwrap().iter().find(|subject| subject["name"] == name).unwrap()
}

#[test]
fn a_wrong_solver_gets_its_board_and_no_rank() {
    let sandbox = Sandbox::new();
    let line = "compare --cases t.toml --solver needs-merge --solver cursor-merge --solver vector-fallback";
    let report =
        sandbox.write("t.toml", CASES).run(&format!("{line} --format json")).exits(1).json();
    let wrong = named(&report, "needs-merge");
    assert_eq!(
        (&wrong["rank"], &wrong["counterexample"]["board"]),
        (&Value::Null, &json!([[2, 0], [0, 2]]))
    );

    let (first, second) = (&report["subjects"][0], &report["subjects"][1]);
    assert_eq!(
        (&first["rank"], &first["ratio"], &second["rank"]),
        (&json!(1), &json!(1.0), &json!(2))
    );
    assert_eq!((&report["whole_processes"], &report["threads"]), (&json!(false), &json!(1)));
    assert_eq!(first["by_moves"][4]["moves"], 10);
    assert!(first["moves_made"].as_u64().unwrap() > 0);
    sandbox
        .run(line)
        .exits(1)
        .prints("needs-merge gets no rank")
        .prints("SIMD level")
        .prints("by side");
}

#[cfg(unix)]
#[test]
fn with_programs_everything_is_a_process_and_the_slow_are_not_waited_for() {
    let sandbox = Sandbox::new();
    sandbox
        .write("t.toml", CASES)
        .script("a|<b>_", "echo 4")
        .script("slow", "read n; [ $n = 1 ] || sleep 600; echo 4");
    let ran = sandbox
        .run("compare 'a|<b>_' slow --cases t.toml --solver vector --format markdown")
        .exits(0);
    ran.prints("whole processes").prints(r"| a\|&lt;b&gt;\_ | ").prints("| slow | - | too slow |");
}

#[cfg(unix)]
#[test]
fn a_program_that_hangs_on_a_case_gets_no_rank() {
    let sandbox = Sandbox::new();
    sandbox.script(
        "p",
        &format!(
            "read n; [ $n = 1 ] && sleep 600; (echo $n; cat) | '{}' solve",
            env!("CARGO_BIN_EXE_judge2048")
        ),
    );
    let report =
        sandbox.run("compare p --unconfined --solver vector --time-limit 0.5 --format json").json();
    assert_eq!(
        (&named(&report, "p")["rank"], &named(&report, "p")["verdict"]),
        (&Value::Null, &json!("TLE"))
    );
}

#[test]
fn the_built_in_workload_covers_sides_and_depths() {
    let report = Sandbox::new().run("compare --solver vector --format json").exits(0).json();
    let steps = |name: &str| -> Vec<(u64, u64)> {
        let steps = named(&report, "vector")[name].as_array().unwrap();
        let number = |step: &Value, key: &str| step[key].as_u64().unwrap();
        steps.iter().map(|step| (number(step, "side"), number(step, "moves"))).collect()
    };
    assert_eq!(steps("by_side"), [4, 8, 12, 16, 20].map(|side| (side, 5)));
    assert_eq!(steps("by_moves"), [2, 4, 6, 8, 10].map(|moves| (20, moves)));
}
