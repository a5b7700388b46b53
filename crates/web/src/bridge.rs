//! Lines of JSON to the page and from it. `page/protocol.ts` has the same types.

use std::{
    fmt::Display,
    io::{self, Write},
};

use judge2048_engine::Moves;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{job::Task, language::Language};

/// What the user wants.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Request {
    Judge {
        program: Submission,
    },
    Fix {
        program: Submission,
    },
    Try {
        program: Submission,
        board: String,
    },
    /// `moves` are letters, as in `RUL`.
    Step {
        program: Submission,
        board: String,
        moves: String,
    },
    Play {
        board: String,
        moves: String,
    },
    Solve {
        board: String,
        limit: Limit,
    },
    Random {
        seed: u64,
    },
    Open {
        name: String,
        bytes: Vec<u8>,
    },
}

#[derive(Clone, PartialEq, Eq, Deserialize)]
pub(crate) struct Submission {
    pub(crate) language: Language,
    pub(crate) text: String,
    pub(crate) limit: Limit,
}

/// The most moves that the problem allows.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub(crate) enum Limit {
    #[serde(rename = "5")]
    Five,
    #[serde(rename = "10")]
    Ten,
}

impl From<Limit> for Moves {
    fn from(limit: Limit) -> Self {
        match limit {
            Limit::Five => Self::EASY,
            Limit::Ten => Self::HARD,
        }
    }
}

/// Either is sent to the page. The second only ends the work early.
pub(crate) type Answer = Result<Reply, Reply>;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reply {
    pub(crate) html: String,
    /// Plain text that says why the request could not be met.
    pub(crate) error: Option<String>,
    /// Lines of the program, each with what to say of it.
    pub(crate) marks: Vec<(usize, String)>,
    pub(crate) may_be_mended: bool,
    /// Only the command can judge this program.
    pub(crate) needs_command: bool,
    /// A mended program, the text of a file, or a board.
    pub(crate) text: Option<String>,
    /// That of a file.
    pub(crate) language: Option<Language>,
}

impl Reply {
    pub(crate) fn of_error(error: String) -> Self {
        Self { error: Some(error), ..Self::default() }
    }

    pub(crate) fn of_html(html: Result<String, impl Display>) -> Answer {
        let html = html.map_err(|error| Self::of_error(error.to_string()))?;
        Ok(Self { html, ..Self::default() })
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Message<'a> {
    /// The page answers with the next [`Request`].
    Ready,
    Reply(&'a Reply),
    /// A piece of work begins. `steps` is 0 if its end is not known.
    Progress {
        label: &'a str,
        steps: usize,
    },
    Step,
    /// The verdict, before its explanation.
    Failed {
        text: &'a str,
    },
    Start {
        job: u32,
        task: &'a Task<'a>,
    },
    /// The page answers with the job's outcome, or with `null` after half a second.
    Wait {
        job: u32,
    },
    /// The job and its files are no longer needed.
    Forget {
        job: u32,
    },
}

pub(crate) fn tell(message: &Message<'_>) {
    let line = serde_json::to_string(message).expect("a message is plain data") + "\n";
    io::stdout().write_all(line.as_bytes()).expect("the page takes every line");
}

pub(crate) fn ask<T: DeserializeOwned>(message: &Message<'_>) -> T {
    tell(message);
    let mut line = String::new();
    io::stdin().read_line(&mut line).expect("the page answers every question");
    serde_json::from_str(&line).expect("the page keeps the protocol")
}
