//! Whether programs are confined, and what happens on a machine that cannot confine them.

use std::{
    io::{self, IsTerminal},
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use anyhow::{Result, ensure};
use judge2048_report::Label;
use judge2048_runner::{Confinement, NoConfinement};

use crate::{
    stop, terminal,
    words::{WORDS, say},
};

/// Under `--watch`, the user is asked only once.
static HAS_AGREED: AtomicBool = AtomicBool::new(false);

/// What `count` programs are to run in. One is likely the user's own, and several are other people's.
pub(crate) fn for_programs(count: usize) -> Result<Option<Confinement>> {
    let lack = match Confinement::of_machine() {
        Ok(confinement) => return Ok(Some(confinement)),
        Err(lack) => lack,
    };
    if count > 1 && !HAS_AGREED.load(Relaxed) {
        let danger = say!("confinement.danger", count, lack = in_words(lack));
        let can_ask = io::stdin().is_terminal() && io::stderr().is_terminal();
        ensure!(can_ask, say!("confinement.refused", danger));
        terminal::note(Label::Warning, say!("confinement.question", danger));
        ensure!(is_answered_yes()?, say!("confinement.declined"));
        HAS_AGREED.store(true, Relaxed);
    }
    Ok(None)
}

/// What holds on this machine.
pub(crate) fn described() -> String {
    match Confinement::of_machine() {
        Ok(confinement) => {
            say!("confinement.holds", signals = confinement.lets_signals_reach_children())
        }
        Err(lack) => say!("confinement.lacks", lack = in_words(lack)),
    }
}

fn in_words(lack: NoConfinement) -> String {
    WORDS.fact("no-confinement", &lack)
}

fn is_answered_yes() -> Result<bool> {
    // Reading does not end at Ctrl-C, so another thread does it.
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || sender.send(io::stdin().lines().next().and_then(Result::ok)));
    loop {
        ensure!(
            !stop::is_interrupted() && !stop::has_timed_out(),
            judge2048_attempt::Error::Stopped
        );
        let answer = match answers.recv_timeout(Duration::from_millis(50)) {
            Err(RecvTimeoutError::Timeout) => continue,
            answer => answer.ok().flatten().unwrap_or_default(),
        };
        // A Korean keyboard has `ㅛ` on the key for `y`.
        return Ok(["y", "yes", "ㅛ", "네", "예"].contains(&answer.trim().to_lowercase().as_str()));
    }
}
