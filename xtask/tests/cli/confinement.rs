//! What a user meets of confinement. `crates/runner/tests/confinement.rs` tests each guard.

use std::fs;

use judge2048_runner::Confinement;

use crate::sandbox::{Ran, Sandbox, checkout, eventually, lacks};

const ONE: &str = "--filter basics/sample --explain-for 0";

fn cannot_confine() -> bool {
    lacks(&[if Confinement::of_machine().is_ok() { "python3" } else { "Landlock" }])
}

#[test]
fn a_program_is_confined_and_told_so_unless_the_user_trusts_it() {
    if cannot_confine() {
        return;
    }
    let sandbox = Sandbox::new();
    let reads = format!("print(open({:?}).read())", sandbox.path("canary"));
    sandbox.write("canary", "16").write("a.py", reads).write("board", crate::sandbox::SAMPLE);
    sandbox.script("b", &format!("cat {:?}", sandbox.path("canary")));
    for program in ["a.py", "b"] {
        for format in ["text", "json", "junit"] {
            let ran = sandbox.run(&format!("judge {program} {ONE} --format {format}")).exits(1);
            ran.prints("refused a file").prints("--unconfined");
        }
        sandbox.run(&format!("judge {program} {ONE} --unconfined")).exits(0);
    }
    sandbox.run("try a.py board --explain-for 0").exits(1).prints("refused a file");
    sandbox.run("try a.py board --unconfined").exits(0);
    sandbox
        .run("stress a.py --seed 1 --explain-for 0 --unconfined")
        .prints("--unconfined")
        .omits("refused");
    sandbox.run(&format!("judge --command 'python3 a.py' {ONE}")).exits(0);
    sandbox.run("list languages").prints("Programs and their compilers are confined here");

    sandbox.write("s.toml", "[language.python]\nread = ['~/canary']");
    sandbox.in_shell(&format!("python=$(python3 -c 'import sys; print(sys.executable)'); HOME=$PWD PATH=${{python%/*}}:$PATH judge2048 judge a.py {ONE} --languages s.toml")).exits(0);
}

#[test]
fn a_program_gets_none_of_the_users_variables_but_a_command_does() {
    if lacks(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("lib/copy.py", "raise SystemExit(3)");
    sandbox.write("a.py", "import copy, os\nprint(os.environ.get('TOKEN', 16))");
    let judge = |arguments: &str| {
        sandbox
            .in_shell(&format!("TOKEN=hush PYTHONPATH=$PWD/lib judge2048 judge {ONE} {arguments}"))
    };
    judge("a.py").exits(0);
    judge("a.py --unconfined").exits(0);
    judge("--command 'printenv TOKEN'").exits(1).prints("hush");
}

#[test]
fn a_wrapper_finds_its_conda_environment() {
    if cannot_confine() {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("conda/libexec/real", "").write("conda/bin/wrapper", "");
    sandbox
        .script("conda/libexec/real", "echo 16")
        .script("conda/bin/wrapper", "exec $CONDA_PREFIX/libexec/real");
    let settings = format!("[language.python]\ntool = {:?}\n", sandbox.path("conda/bin/wrapper"));
    sandbox.write("s.toml", &settings).write("a.py", "");
    let line = format!("CONDA_PREFIX=$PWD/conda judge2048 judge a.py {ONE} --languages s.toml");
    sandbox.in_shell(&line).exits(0);
}

#[test]
fn a_tool_that_needs_more_than_its_toolchain_is_not_the_programs_fault() {
    if cannot_confine() {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox
        .script("real", "echo 16")
        .script("wrapper", &format!("exec {:?}", sandbox.path("real")));
    let settings = format!("[language.python]\ntool = {:?}\n", sandbox.path("wrapper"));
    sandbox.write("s.toml", &settings).write("a.py", "");
    let line = format!("judge a.py {ONE} --languages s.toml");
    sandbox.run(&line).refuses("not your program's fault").says("`read`");
    sandbox.write("s.toml", settings + &format!("read = [{:?}]", sandbox.path("real")));
    sandbox.run(&line).exits(0);

    let install = "echo \"#!$PWD/real\" >p; chmod +x p";
    sandbox
        .in_shell(&format!("{install}; judge2048 judge p {ONE}"))
        .refuses("its first line asks for");
}

#[test]
fn a_script_finds_the_users_python() {
    if !cannot_confine() {
        let sandbox = Sandbox::new();
        let prefix = sandbox.in_shell("python3 -c 'import sys; print(sys.prefix)'").out;
        let script = format!(
            "#!/usr/bin/env python3\nimport sys\nprint(16 * (sys.prefix == {:?}))",
            prefix.trim()
        );
        sandbox
            .write("p", script)
            .in_shell(&format!("chmod +x p; judge2048 judge p {ONE}"))
            .exits(0);
    }
}

#[test]
fn too_many_files_are_an_output_limit() {
    if !cannot_confine() {
        let sandbox = Sandbox::new();
        let ran = sandbox.script("p", "yes >log").run(&format!("judge p {ONE} --time-limit 60"));
        ran.exits(1).prints("OLE").prints("64 MB of files");
    }
}

#[test]
fn a_confined_program_dies_with_the_judge() {
    if cannot_confine() {
        return;
    }
    let sandbox = Sandbox::new();
    let mut judge = sandbox
        .script("p", "sleep 600 & echo $! >id; wait")
        .command(&format!("judge p {ONE} --time-limit 300"))
        .spawn()
        .unwrap();
    let id = || {
        let folder = sandbox.list("../tmp").pop()?;
        fs::read_to_string(sandbox.path(&format!("../tmp/{folder}/id")))
            .ok()
            .filter(|id| id.ends_with('\n'))
    };
    eventually("the program started", || id().is_some());
    let id = id().unwrap();
    judge.kill().unwrap();
    judge.wait().unwrap();
    crate::running::assert_ends(&id);
    eventually("its folder went", || sandbox.list("../tmp").is_empty());
}

#[test]
fn with_no_confinement_to_be_had_several_programs_need_the_users_word() {
    if lacks(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let touches = format!("touch {:?}; echo 16", sandbox.path("ran"));
    sandbox.write("class/notes.md", "").script("class/a", &touches).script("class/b", &touches);
    let [old_kernel, terminal] =
        ["without_landlock.py", "terminal.py"].map(|name| checkout("xtask/tests/cli").join(name));
    let judge = format!("python3 {old_kernel:?} {:?}", env!("CARGO_BIN_EXE_judge2048"));
    let plainly = |arguments: &str| sandbox.in_shell(&format!("{judge} {arguments} </dev/null"));
    let answering = |keys: &str| -> Ran {
        sandbox.in_shell(&format!(
            "python3 {terminal:?} '{keys}' /usr/bin/env {judge} judge class/a class/b {ONE}"
        ))
    };

    plainly("list languages").prints("not confined here: this kernel has no Landlock");
    plainly(&format!("judge class {ONE}")).refuses("has no Landlock").says("add --unconfined");
    plainly("compare class").refuses("add --unconfined");
    answering("\n").prints("[y/N]").prints("nothing was run");
    answering("\x03").prints("stopped before the end");
    assert!(!sandbox.path("ran").exists());

    answering("y\n").prints("1/1 passed");
    plainly(&format!("judge class {ONE} --unconfined")).exits(0);
    plainly(&format!("judge class/a {ONE}")).exits(0).omits("confine");
}
