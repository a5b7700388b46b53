use std::{
    ffi::OsString,
    path::{self, Path},
    time::Duration,
};

use crate::{
    End, Error, Language, Limits, Run, ShouldStop,
    error::cannot,
    run::{Job, Keep},
    system, template,
};

/// What runtimes say when they give up for lack of memory, before the limit can catch them.
const OUT_OF_MEMORY: [&str; 6] = [
    "OutOfMemoryError",
    "MemoryError",
    "out of memory",
    "std::bad_alloc",
    "memory allocation of",
    "Too small maximum heap",
];

/// A program that is ready to run, as often as needed.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) command: Vec<OsString>,
    pub(crate) limits: Limits,
    pub(crate) warnings: Vec<String>,
    pub(crate) local_file_line: Option<(usize, String)>,
    /// The path of the copy that runs, and the name that the user knows it by.
    pub(crate) copy_and_original: Option<(String, String)>,
}

impl Program {
    /// Any command line, split as a shell would split it, with the limits of a C program.
    ///
    /// Each run has a folder of its own, so a word that names a file is made an absolute path.
    pub fn from_command(command: &str) -> Result<Self, Error> {
        let mut words = template::words(command)?.into_iter();
        let tool = find_tool(&words.next().unwrap_or_default(), "it, or correct the command")?;
        let anchor = |word: String| match path::absolute(&word) {
            Ok(path) if path.exists() => path.into(),
            _ => OsString::from(word),
        };
        Ok(Self::from_words(tool, words.map(anchor)))
    }

    /// An executable with its arguments, taken as they are, with the limits of a C program.
    pub fn from_words(
        executable: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        Self {
            command: [executable.into()]
                .into_iter()
                .chain(arguments.into_iter().map(Into::into))
                .collect(),
            limits: Language::default().limits(),
            warnings: Vec::new(),
            local_file_line: None,
            copy_and_original: None,
        }
    }

    /// The same program with each limit that is given.
    #[must_use]
    pub fn with_limits(self, time: Option<Duration>, megabytes: Option<u32>) -> Self {
        let limits = Limits {
            time: time.unwrap_or(self.limits.time),
            megabytes: megabytes.unwrap_or(self.limits.megabytes),
        };
        Self { limits, ..self }
    }

    /// The limits of one run.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// What was put right to build the source, and would stop it on the site.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The number and text of a line that seems to open a local file. This is a guess from the
    /// source, so it is only worth showing for a program that never works.
    pub fn local_file_line(&self) -> Option<(usize, &str)> {
        self.local_file_line.as_ref().map(|(number, text)| (*number, text.as_str()))
    }

    /// Runs the program once, in a new scratch folder, with `input` as standard input.
    pub fn run(&self, input: &[u8], should_stop: ShouldStop<'_>) -> Result<Run, Error> {
        let scratch = scratch_folder()?;
        let megabytes = self.limits.megabytes.to_string();
        let fill = |word: &OsString| {
            word.to_str().map_or(word.clone(), |word| word.replace("{memory}", &megabytes).into())
        };
        let job = Job {
            command: &self.command.iter().map(fill).collect::<Vec<_>>(),
            folder: scratch.path(),
            input,
            limits: self.limits,
            // Each thread reserves this much, and the system refuses sizes past its memory.
            stack_bytes: self.limits.bytes().min(4 << 30),
            keep_stderr: Keep::End,
        };
        let mut run = system::execute(&job, should_stop)?;

        if matches!(run.end, End::Crash(_))
            && OUT_OF_MEMORY
                .iter()
                .any(|sign| run.stderr.contains(sign) || run.stdout.contains(sign))
        {
            run.end = End::Memory;
        }
        if let Some((copy, original)) = &self.copy_and_original {
            run.stderr = run.stderr.replace(copy, original);
        }
        Ok(run)
    }
}

pub(crate) fn scratch_folder() -> Result<tempfile::TempDir, Error> {
    tempfile::TempDir::with_prefix("judge2048-").map_err(cannot("make a scratch folder"))
}

/// The absolute path of a command.
pub(crate) fn find_tool(tool: &str, install: &str) -> Result<OsString, Error> {
    let found = which::which(Path::new(tool)).ok().and_then(|path| path::absolute(path).ok());
    let missing = || Error::Toolchain {
        tool: tool.into(),
        problem: "was not found".into(),
        install: install.into(),
    };
    found.map(Into::into).ok_or_else(missing)
}
