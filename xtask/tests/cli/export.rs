use crate::sandbox::{SAMPLE, Sandbox};

#[test]
fn an_exported_folder_gives_the_same_cases_back() {
    let sandbox = Sandbox::new();
    // Only files of the project: a user's own cases may repeat a board.
    for file in ["basics", "extremes", "sizes"] {
        sandbox.run(&format!("export first --filter {file}/")).exits(0);
    }
    assert_eq!(
        [sandbox.read("first/basics-sample.in"), sandbox.read("first/basics-sample.out")],
        [SAMPLE, "16\n"]
    );
    sandbox.run("add first --to back.toml").exits(0).prints("0 already there, 0 skipped");
    sandbox.run("export second --cases back.toml").exits(0);

    let files = sandbox.list("first");
    assert_eq!(files.len(), sandbox.list("second").len());
    for name in files {
        assert_eq!(
            sandbox.read(&format!("first/{name}")),
            sandbox.read(&format!("second/back-{name}"))
        );
    }
}

#[test]
fn no_name_leads_outside_or_onto_another() {
    let sandbox = Sandbox::new();
    let case = |name: &str| format!("[[case]]\nname = '{name}'\nboard = [[2]]\nanswer = 2\n");
    sandbox
        .write("t.toml", ["../../up", "a b", "A?B", &"가".repeat(200)].map(case).concat())
        .run("export out --cases t.toml")
        .exits(0);
    assert_eq!(sandbox.list(""), ["out", "t.toml"]);
    assert_eq!(sandbox.list("out").len(), 8);
    assert_eq!(sandbox.read("out/t-A_B-2.out"), "2\n");
}

#[test]
fn other_content_is_replaced_only_when_asked() {
    let sandbox = Sandbox::new();
    let export = "export out --filter basics/sample";
    sandbox.write("out/basics-sample.out", "mine").run(export).refuses("--force");
    assert_eq!(
        (sandbox.list("out").len(), sandbox.read("out/basics-sample.out")),
        (1, "mine".into())
    );
    sandbox.run(&format!("{export} --force")).exits(0);
    sandbox.run(export).exits(0);
    assert_eq!(sandbox.read("out/basics-sample.out"), "16\n");
}

#[test]
fn a_faulty_case_is_not_exported() {
    let sandbox = Sandbox::new();
    sandbox
        .write("t.toml", "[[case]]\nname = 'a'\nboard = [[2]]\nanswer = 4")
        .run("export out --cases t.toml")
        .refuses("faulty case t/a");
}

#[test]
fn boards_that_the_site_never_sends_need_all() {
    let sandbox = Sandbox::new();
    sandbox.run("export out --filter extremes/no-tile").refuses("--all");
    sandbox.run("export out --filter extremes/no-tile --all").exits(0).prints("1 case");
}
