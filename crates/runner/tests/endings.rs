//! Each way for a run to end, with real processes.
#![cfg(target_os = "linux")]

use std::time::Duration;

use judge2048_runner::{Builder, Crash, End, Error, Languages, Program, Run};

fn shell(script: &str) -> Program {
    Program::from_words("/bin/sh", ["-c", script])
}

fn run(program: &Program) -> Run {
    program.run(b"7\n", &|| false).expect("a shell starts")
}

#[test]
fn each_ending_is_told_from_the_others() {
    let (short, long) = (Duration::from_millis(100), Duration::from_secs(60));
    for (script, time, end) in [
        ("read n; [ $n = 7 ]", long, End::Success),
        ("yes", long, End::Flood),
        ("tail /dev/zero", long, End::Memory),
        ("echo std::bad_alloc >&2; exit 1", long, End::Memory),
        ("while :; do :; done", short, End::Time),
        ("sleep 600", short, End::Waiting),
    ] {
        let run = run(&shell(script).with_limits(Some(time), Some(64)));
        assert_eq!((run.end, run.crash), (end, None), "{script}");
    }
}

#[test]
fn a_crash_is_typed_and_keeps_its_last_words() {
    let exit = run(&shell("seq 100000 >&2; exit 3"));
    assert_eq!(
        (exit.end, exit.crash),
        (End::Crash("exit code 3".into()), Some(Crash::ExitCode(3)))
    );
    assert!(exit.stderr.ends_with("\n100000\n") && exit.stderr.len() == 16 << 10);
    assert_eq!(run(&shell("kill -SEGV $$")).crash, Some(Crash::Signal(11, Some("SIGSEGV"))));
}

#[test]
fn a_stopped_run_is_no_ending() {
    assert!(matches!(shell("sleep 600").run(b"", &|| true), Err(Error::Stopped)));
}

#[test]
fn the_encoding_of_a_source_is_told_from_its_look_alikes() -> Result<(), Box<dyn std::error::Error>>
{
    let folder = tempfile::tempdir()?;
    let (settings, source) = (folder.path().join("s.toml"), folder.path().join("a.sh"));
    std::fs::write(&settings, "[language.sh]\nextensions = ['sh']\nrun = 'sh {source}'")?;
    let builder = Builder::new(Languages::load(Some(&settings))?, folder.path().join("cache"));
    for (word, encoding, text) in [
        (&b"\xb4\xe4"[..], "CP949", "답"),
        (b"\xbb\xf3", "CP949", "상"),
        (b"na\xefve", "windows-1252", "naïve"),
        (b"caf\xe9", "windows-1252", "café"),
        (b"Gr\xf6\xdfe", "windows-1252", "Größe"),
        (b"it\x92s", "windows-1252", "it’s"),
    ] {
        std::fs::write(&source, [b"echo ", word, b"\n"].concat())?;
        let program = builder.build(&source, &|| false)?;
        assert!(program.warnings()[0].contains(encoding), "{text}: {:?}", program.warnings());
        assert_eq!(run(&program).stdout.trim(), text);
    }
    Ok(())
}
