//! Each way for a run to end, with real processes.
#![cfg(target_os = "linux")]

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use judge2048_host::{Batch, Crash, Ending, Error, Program, Request, Run, Warning};
use judge2048_runner::{Builder, Languages, LocalProgram};

fn shell(script: &str) -> LocalProgram {
    LocalProgram::from_words(vec!["/bin/sh".into(), "-c".into(), script.into()])
}

fn run(program: &LocalProgram) -> Run {
    let runs = program.run(&Batch::new(&[Request::new("7\n".into())], &|| false));
    runs.expect("a shell starts").remove(0)
}

#[test]
fn each_ending_is_told_from_the_others() {
    let short = Duration::from_millis(100);
    let long = Duration::from_secs(60);
    for (script, time, ending) in [
        ("read n; [ $n = 7 ]", long, Ending::Success),
        ("yes", long, Ending::Flood),
        ("tail /dev/zero", long, Ending::OutOfMemory),
        ("echo std::bad_alloc >&2; exit 1", long, Ending::OutOfMemory),
        ("while :; do :; done", short, Ending::Timeout),
        ("sleep 600", short, Ending::Waiting),
    ] {
        let run = run(&shell(script).with_limits(Some(time), Some(64)));
        assert_eq!(run.ending, ending, "{script}");
    }
}

#[test]
fn a_crash_is_typed_and_keeps_its_last_words() {
    let exit = run(&shell("seq 100000 >&2; exit 3"));
    assert_eq!(exit.ending, Ending::Crash(Crash::ExitCode(3)));
    assert!(exit.stderr.ends_with("\n100000\n") && exit.stderr.len() == 16 << 10);
    assert_eq!(
        run(&shell("kill -SEGV $$")).ending,
        Ending::Crash(Crash::Signal(11, Some("SIGSEGV")))
    );
}

#[test]
fn a_stopped_run_is_no_ending() {
    // It is asked once before the process starts.
    let has_started = AtomicBool::new(false);
    let should_stop = || has_started.swap(true, Relaxed);
    let runs = shell("sleep 600").run(&Batch::new(&[Request::new(String::new())], &should_stop));
    assert!(matches!(runs, Err(Error::Stopped)));
}

#[test]
fn a_source_in_a_code_page_runs_with_a_warning() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let settings = folder.path().join("s.toml");
    let source = folder.path().join("a.sh");
    std::fs::write(&settings, "[language.sh]\nextensions = ['sh']\nrun = 'sh {source}'")?;
    let builder = Builder::new(
        Languages::load(&settings).expect("the settings are valid"),
        folder.path().join("cache"),
        None,
    );
    for (word, encoding, text) in
        [(&b"\xb4\xe4"[..], "CP949", "답"), (b"na\xefve", "windows-1252", "naïve")]
    {
        std::fs::write(&source, [b"echo ", word, b"\n"].concat())?;
        let program = builder.build(&source, &|| false)?;
        assert_eq!(program.source().ok_or(text)?.warnings, [Warning::Encoding(encoding)]);
        assert_eq!(run(&program).stdout.trim(), text);
    }
    Ok(())
}
