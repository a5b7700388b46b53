//! What a search for a repair gives.

use std::time::Duration;

use judge2048_host::Edit;
use judge2048_mend::{Fault, Genre, Hunk};
use serde::Serialize;

/// The usual deadline. It is only a backstop: the search counts its candidates.
pub const FIX_FOR: Duration = Duration::from_secs(120);

#[derive(Clone, Debug)]
pub struct Fix {
    pub outcome: Outcome,
    /// In the order in which they were found. Empty if the outcome is `None`.
    pub steps: Vec<Step>,
    /// Those of all steps. They refer to the user's text.
    pub edits: Vec<Edit>,
    pub hunks: Vec<Hunk>,
    /// The deadline or the user ended the search.
    pub was_stopped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The mended program passes this many cases, and this many boards that the search never saw.
    Accepted {
        cases: usize,
        new_boards: usize,
    },
    /// A proven fault is gone, and this one is left.
    Better(Fault),
    /// It passes this many small cases, and the search was stopped before it was proven.
    Unproven(usize),
    None(Unmended),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Unmended {
    /// None of this many candidates made it right.
    NotFound(usize),
    /// It is an executable or a command.
    NoSource,
    Language,
    DoesNotCompile,
    /// Its source is too large or too deep to read.
    Unread,
    /// It is right on every small board, and too slow or too large on another.
    TooSlow,
}

/// One change, with its edits in each pasted copy.
#[derive(Clone, Debug)]
pub struct Step {
    pub genre: Genre,
    /// What was seen to be wrong without it, and not with it.
    pub fault: Fault,
    pub hunks: Vec<Hunk>,
}

impl Fix {
    pub fn none(reason: Unmended) -> Self {
        let outcome = Outcome::None(reason);
        Self {
            outcome,
            steps: Vec::new(),
            edits: Vec::new(),
            hunks: Vec::new(),
            was_stopped: false,
        }
    }

    /// Whether it is known to do good, so that it may go into the user's file.
    pub fn is_proven(&self) -> bool {
        matches!(self.outcome, Outcome::Accepted { .. } | Outcome::Better(_))
    }

    pub fn is_accepted(&self) -> bool {
        matches!(self.outcome, Outcome::Accepted { .. })
    }

    pub fn has_rewrite(&self) -> bool {
        self.steps.iter().any(|step| step.genre == Genre::Rewrite)
    }
}
