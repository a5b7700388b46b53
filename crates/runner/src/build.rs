//! Turns a file into a program, building it at most once.

use std::{
    ffi::{OsStr, OsString},
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Read},
    path::{self, Path, PathBuf},
};

use crate::{
    End, Error, Language, Languages, Limits, Program, Run, ShouldStop,
    error::cannot,
    program::{find_tool, scratch_folder},
    run::{Job, Keep},
    source::Source,
    system, template,
};

const MOST_SOURCE_BYTES: u64 = 64 << 20;

/// Builds programs into a cache folder. It never writes beside a source file.
#[derive(Debug)]
pub struct Builder {
    languages: Languages,
    cache: PathBuf,
}

impl Builder {
    /// The folder `cache` is made when it is first needed.
    pub fn new(languages: Languages, cache: PathBuf) -> Self {
        Self { languages, cache }
    }

    /// Whether a file found in a folder is a program: a source, or an executable that starts like one.
    pub fn recognises(&self, path: &Path) -> bool {
        // Windows drives mark every file as executable, so the mark alone proves nothing.
        let mut start = [0; 4];
        let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
        let starts_like_one =
            read.is_ok() && matches!(&start, b"\x7fELF" | b"\xcf\xfa\xed\xfe" | [b'#', b'!', ..]);
        self.languages.of_file(path).is_some() || starts_like_one && executable(path).is_some()
    }

    /// The program in a source file or an executable.
    pub fn build(&self, path: &Path, should_stop: ShouldStop<'_>) -> Result<Program, Error> {
        let file = File::open(path).map_err(cannot("open the file"))?;
        if let Some(language) = self.languages.of_file(path) {
            let source =
                Source::prepare(path, &read_source(file).map_err(cannot("read the file"))?);
            return self.build_source(language, source, path, should_stop);
        }
        executable(path).map(|path| Program::from_words(path, [""; 0])).ok_or_else(|| {
            let all = self.languages.iter().flat_map(|(_, language)| language.extensions());
            Error::UnknownKind {
                extensions: all.map(|ending| format!(".{ending}")).collect::<Vec<_>>().join(" "),
            }
        })
    }

    fn build_source(
        &self,
        language: &Language,
        source: Source,
        original: &Path,
        should_stop: ShouldStop<'_>,
    ) -> Result<Program, Error> {
        let (tool, version) = identify_tool(language, should_stop)?;
        let command = |template: &str, folder: &Path| -> Result<Vec<OsString>, Error> {
            let copy = folder.join(&source.file_name);
            let values = [
                ("{tool}", &*tool),
                ("{source}", copy.as_ref()),
                ("{dir}", folder.as_ref()),
                ("{class}", OsStr::new(&source.class)),
            ];
            let mut words = template::fill(template, &values)?;
            if !Path::new(&words[0]).starts_with(folder) {
                words[0] = find_tool(&words[0].to_string_lossy(), &language.install)?;
            }
            Ok(words)
        };
        let build = (!language.build().is_empty())
            .then(|| command(language.build(), Path::new(".")))
            .transpose()?;

        let mut key = DefaultHasher::new();
        let compiler = build.as_ref().and_then(|words| fs::metadata(&words[0]).ok());
        (&source.bytes, &source.file_name, &build, version).hash(&mut key);
        compiler.map(|file| (file.len(), file.modified().ok())).hash(&mut key);
        let unwritable = || cannot(format!("write to the cache folder {}", self.cache.display()));
        // Messages show the real path, which is then replaced by the user's own file name.
        let cache = fs::create_dir_all(&self.cache)
            .and_then(|()| self.cache.canonicalize())
            .map_err(unwritable())?;
        let folder = cache.join(format!("{:016x}", key.finish()));
        let run = command(language.run(), &folder)?;

        let original = original.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if !folder.join(&source.file_name).exists() {
            // The folder gets its real name only when it is whole, so other judges never see half of it.
            let draft = tempfile::tempdir_in(&cache).map_err(unwritable())?;
            fs::write(draft.path().join(&source.file_name), &source.bytes).map_err(unwritable())?;
            if let Some(build) = &build {
                let run = run_tool(build, draft.path(), language.build_limits(), should_stop)?;
                if let Some(message) = complaint(&run) {
                    let message = message.replace(&format!("{}/", draft.path().display()), "./");
                    return Err(Error::Compile(
                        message.replace(&format!("./{}", source.file_name), &original),
                    ));
                }
            }
            // Only an emptied folder, as a cleaner of old files leaves it, can be in the way.
            if fs::rename(draft.path(), &folder).is_err()
                && !folder.join(&source.file_name).exists()
            {
                fs::remove_dir_all(&folder)
                    .and_then(|()| fs::rename(draft.path(), &folder))
                    .map_err(unwritable())?;
            }
        }

        Ok(Program {
            command: run,
            limits: language.limits(),
            copy_and_original: Some((
                folder.join(&source.file_name).display().to_string(),
                original,
            )),
            warnings: source.warnings,
            local_file_line: source.local_file_line,
        })
    }
}

fn executable(path: &Path) -> Option<PathBuf> {
    which::which(path::absolute(path).ok()?).ok()
}

fn read_source(file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if file.take(MOST_SOURCE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_SOURCE_BYTES {
        return Err(io::Error::other("it is past the limit of 64 MiB"));
    }
    Ok(bytes)
}

/// The tool's path and version. A tool that cannot tell them is broken, which is not the program's fault.
fn identify_tool(
    language: &Language,
    should_stop: ShouldStop<'_>,
) -> Result<(OsString, String), Error> {
    if language.tool.is_empty() {
        return Ok(Default::default());
    }
    let ask = |template: &str, tool: &OsStr| -> Result<Option<Run>, Error> {
        if template.is_empty() {
            return Ok(None);
        }
        let command = template::fill(template, &[("{tool}", tool)])?;
        let run =
            run_tool(&command, scratch_folder()?.path(), language.build_limits(), should_stop)?;
        match complaint(&run) {
            None => Ok(Some(run)),
            Some(message) => Err(Error::Toolchain {
                tool: language.tool.clone(),
                problem: format!("does not work ({})", message.lines().next().unwrap_or_default()),
                install: language.install.clone(),
            }),
        }
    };
    let tool = find_tool(&language.tool, &language.install)?;
    let located = ask(&language.locate, &tool)?.map(|run| PathBuf::from(run.stdout.trim()));
    let tool = located.filter(|path| path.is_file()).map_or(tool, Into::into);
    let version = ask(&language.identify, &tool)?.map(|run| run.stdout + &run.stderr);
    Ok((tool, version.unwrap_or_default()))
}

fn run_tool(
    command: &[OsString],
    folder: &Path,
    limits: Limits,
    should_stop: ShouldStop<'_>,
) -> Result<Run, Error> {
    let job = Job {
        command,
        folder,
        input: &[],
        limits,
        stack_bytes: 64 << 20,
        keep_stderr: Keep::Start,
    };
    system::execute(&job, should_stop)
}

/// What a tool that failed had to say.
fn complaint(run: &Run) -> Option<String> {
    let said = format!("{}{}", run.stderr, run.stdout).trim().to_owned();
    match &run.end {
        End::Success => None,
        End::Crash(cause) if said.is_empty() => Some(format!("it ended with {cause}")),
        End::Crash(_) | End::Flood => Some(said),
        End::Time | End::Waiting => {
            Some("the compiler went past its time limit (`build_time_limit`)".into())
        }
        End::Memory => Some("the compiler went past its memory limit".into()),
    }
}
