use std::{ffi::OsString, path, time::Duration};

use crate::{
    End, Error, Language, Run, RunLimits, ShouldStop, Trouble, Warning,
    capture::Keep,
    language::BuiltIn,
    supervisor::{self, Job, scratch_folder},
    template, tool,
};

/// A program that is ready to run, as often as needed.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) command: Vec<OsString>,
    pub(crate) limits: RunLimits,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) warning_texts: Vec<String>,
    pub(crate) local_file_line: Option<(usize, String)>,
    /// The path of the copy that runs, and the name that the user knows it by.
    pub(crate) copy_and_original: Option<(String, String)>,
}

impl Program {
    /// Any command line, split as a shell would split it, with the limits of a C program.
    ///
    /// Each run has a folder of its own, so a word that names a file is made an absolute path.
    pub fn from_command(command: &str) -> Result<Self, Error> {
        Ok(Self::parse(command)?)
    }

    /// [`Self::from_command`], with a typed error.
    #[doc(hidden)]
    pub fn parse(command: &str) -> Result<Self, Trouble> {
        let mut words = template::words(command)?.into_iter();
        let tool = tool::find(&words.next().unwrap_or_default(), "")?;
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
        let mut command = vec![executable.into()];
        command.extend(arguments.into_iter().map(Into::into));
        Self {
            command,
            limits: Language::default().limits(),
            warnings: Vec::new(),
            warning_texts: Vec::new(),
            local_file_line: None,
            copy_and_original: None,
        }
    }

    /// The same program with each limit that is given.
    #[must_use]
    pub fn with_limits(self, time: Option<Duration>, megabytes: Option<u32>) -> Self {
        let limits = RunLimits {
            time: time.unwrap_or(self.limits.time),
            megabytes: megabytes.unwrap_or(self.limits.megabytes),
        };
        Self { limits, ..self }
    }

    /// The limits of one run.
    pub fn limits(&self) -> RunLimits {
        self.limits
    }

    /// What was put right to build the source, and would stop it on the site.
    pub fn warnings(&self) -> &[String] {
        &self.warning_texts
    }

    /// [`Self::warnings`], typed.
    #[doc(hidden)]
    pub fn typed_warnings(&self) -> &[Warning] {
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
        let mut run = supervisor::execute(&job, should_stop)?;

        let lacks_memory = |text| BuiltIn::any_says(text, |language| language.out_of_memory);
        if run.crash.is_some() && (lacks_memory(&run.stderr) || lacks_memory(&run.stdout)) {
            (run.end, run.crash) = (End::Memory, None);
        }
        if let Some((copy, original)) = &self.copy_and_original {
            run.stderr = run.stderr.replace(copy, original);
        }
        Ok(run)
    }
}

/// Whether a runtime's last words are about a file that is not there.
#[doc(hidden)]
pub fn tells_of_missing_file(stderr: &str) -> bool {
    BuiltIn::any_says(stderr, |language| language.missing_file)
}
