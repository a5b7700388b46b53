//! Turns a source into a job for a compiler.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    sync::{Mutex, PoisonError},
};

use judge2048_host::{
    BuildMode, SideFile, ToolError,
    compilers::{STRICT, UNOPTIMISED, all_cpp_headers},
};

use crate::{
    job::{End, Files, Job, Outcome, Task, Work},
    language::Language,
};

/// Only a backstop: a phone may need a minute for all the headers of C++.
pub(crate) const SECONDS_FOR_A_BUILD: f64 = 180.0;

const SUPPORT: SideFile =
    SideFile { name: "support.c", text: include_str!("../runtime/support.c") };
const EXCEPTIONS: SideFile =
    SideFile { name: "exceptions.cpp", text: include_str!("../runtime/exceptions.cpp") };
const SANITIZER: SideFile =
    SideFile { name: "sanitizer.c", text: include_str!("../runtime/sanitizer.c") };

/// GCC only warns of these.
const AS_LENIENT_AS_GCC: &str =
    "-Wno-narrowing -Wno-register -Wno-reserved-user-defined-literal -Wno-unknown-warning-option";
/// The stack comes first, so that it overflows into a trap and not into the globals.
const FOR_WEBASSEMBLY: &str = "-D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks \
    -Wl,--stack-first,-z,stack-size=16777216,--export=__stack_pointer,--export-table \
    -fno-color-diagnostics -fno-crash-diagnostics";
/// Clang's driver offers no AddressSanitizer here, but its compiler does. The shadow of the 512 MB
/// is their first 64 MB, at the far end of a longer stack.
const SANITIZED: &str = "-O0 -w -gline-tables-only -fno-sanitize-recover=all \
    -fsanitize=bounds,null,return,integer-divide-by-zero -Xclang -fsanitize=address \
    -Xclang -fsanitize-address-use-after-return=never -Xclang -fsanitize-address-use-after-scope \
    -mllvm -asan-mapping-offset=0 -mllvm -asan-guard-against-version-mismatch=0 \
    -mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-max-inline-poisoning-size=99999 \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG \
    -Wl,-z,stack-size=83886080,--max-memory=536870912 \
    -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc,--wrap=posix_memalign,--wrap=free";

/// All that goes into one build.
#[derive(Clone)]
pub(crate) struct Recipe {
    pub(crate) language: Language,
    pub(crate) text: String,
    pub(crate) side_files: Vec<SideFile>,
    pub(crate) mode: BuildMode,
    /// The flags of one of the language's attempts.
    pub(crate) attempt: &'static str,
}

impl Recipe {
    pub(crate) fn start(&self) -> Job {
        let mut files = Files::from_iter(self.side_files.iter().map(|file| (file.name, file.text)));
        files.insert(self.language.file_name(), &self.text);
        if self.language == Language::Python {
            return start(Work::CompilePython { files }, Vec::new());
        }

        let (path, headers) = all_cpp_headers();
        files.insert(path, &headers);
        let linked = self.linked_files();
        let objects = Vec::from_iter(linked.iter().map(object_name));
        let after = linked.iter().map(|file| object(file, &self.side_files)).collect();
        let mut words = self.command();
        words.extend(objects.iter().map(String::as_str));
        start(Work::Llvm { words, files }, after)
    }

    pub(crate) fn is_sanitized(&self) -> bool {
        matches!(self.mode, BuildMode::Sanitized | BuildMode::Guarded)
    }

    fn linked_files(&self) -> Vec<SideFile> {
        let mut files = vec![SUPPORT];
        files.extend((self.language == Language::Cpp).then_some(EXCEPTIONS));
        files.extend(self.is_sanitized().then_some(SANITIZER));
        files.extend(self.side_files.iter().filter(|file| file.name.ends_with(".c")));
        files
    }

    fn command(&self) -> Vec<&'static str> {
        let fill = |word| match word {
            "{tool}" => compiler_of(self.language.file_name()),
            "{source}" => self.language.file_name(),
            _ => word,
        };
        let template = &self.language.built_in().settings.build;
        let mut words = Vec::from_iter(template.split_whitespace().map(fill));
        for flags in [AS_LENIENT_AS_GCC, FOR_WEBASSEMBLY, self.attempt] {
            words.extend(flags.split_whitespace());
        }
        match self.mode {
            BuildMode::Plain => {}
            BuildMode::Unoptimised => words.extend(UNOPTIMISED),
            BuildMode::Strict => words.extend(STRICT),
            BuildMode::Sanitized | BuildMode::Guarded => words.extend(SANITIZED.split_whitespace()),
        }
        words
    }
}

/// What the compiler said, if it did not build the source.
pub(crate) fn refusal(build: &Outcome) -> Option<ToolError> {
    (build.end != End::Exit(0)).then(|| ToolError::Message(build.stderr.trim_end().into()))
}

/// The id of the job that compiles one of our own files. That is done only once.
fn object(file: &SideFile, beside: &[SideFile]) -> u32 {
    static OBJECTS: Mutex<BTreeMap<&str, Job>> = Mutex::new(BTreeMap::new());
    match OBJECTS.lock().unwrap_or_else(PoisonError::into_inner).entry(file.name) {
        Entry::Occupied(known) => known.get().id,
        Entry::Vacant(place) => {
            let output = object_name(file);
            let words = vec![compiler_of(file.name), "-O1", "-c", file.name, "-o", &output];
            let files = beside.iter().chain([file]).map(|file| (file.name, file.text)).collect();
            place.insert(start(Work::Llvm { words, files }, Vec::new())).id
        }
    }
}

fn object_name(file: &SideFile) -> String {
    format!("{}.o", file.name)
}

fn compiler_of(file_name: &str) -> &'static str {
    if file_name.ends_with(".c") { "clang" } else { "clang++" }
}

fn start(work: Work<'_>, after: Vec<u32>) -> Job {
    Job::start(&Task { work, after, seconds: SECONDS_FOR_A_BUILD })
}
