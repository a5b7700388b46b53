//! Turns a source into a job for a compiler.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    sync::{Arc, Mutex, PoisonError},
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

const HEADERS: &str = "headers.hpp";
const PRECOMPILED: &str = "headers.pch";

/// GCC only warns of what the `-Wno` flags allow.
const COMPILING: &str = "-Wno-narrowing -Wno-register -Wno-reserved-user-defined-literal \
    -Wno-unknown-warning-option -D_WASI_EMULATED_PROCESS_CLOCKS";
/// The stack comes first, so that it overflows into a trap and not into the globals.
const LINKING: &str = "-lwasi-emulated-process-clocks \
    -Wl,--stack-first,-z,stack-size=16777216,--export=__stack_pointer,--export-table";
/// Clang's driver offers no AddressSanitizer here, but its compiler does. `runtime/sanitizer.c` has
/// what the checks call.
const COMPILING_CHECKS: &str = "-O0 -w -gline-tables-only -fno-sanitize-recover=all \
    -fsanitize=bounds,null,return,integer-divide-by-zero -Xclang -fsanitize=address \
    -Xclang -fsanitize-address-use-after-return=never -Xclang -fsanitize-address-use-after-scope \
    -mllvm -asan-mapping-offset=0 -mllvm -asan-guard-against-version-mismatch=0 \
    -mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-max-inline-poisoning-size=99999 \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
/// The shadow of these 512 MB is their first 64 MB, which are the far end of a longer stack.
const LINKING_CHECKS: &str = "-Wl,-z,stack-size=83886080,--max-memory=536870912 \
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
    /// The lines that are compiled beforehand. See [`includes`](crate::includes).
    pub(crate) includes: String,
}

impl Recipe {
    pub(crate) fn start(&self) -> Job {
        let mut files = Files::from_iter(self.side_files.iter().map(|file| (file.name, file.text)));
        files.insert(self.language.file_name(), &self.text);
        if self.language == Language::Python {
            return start(Work::CompilePython { files }, Vec::new());
        }

        let (path, all_headers) = all_cpp_headers();
        files.insert(path, &all_headers);
        let mut words = self.compiler();
        words.extend([self.language.file_name(), "-o", "program"]);
        words.extend(LINKING.split_whitespace());
        if self.is_sanitized() {
            words.extend(LINKING_CHECKS.split_whitespace());
        }

        let linked = self.linked_files();
        let objects = Vec::from_iter(linked.iter().map(object_name));
        words.extend(objects.iter().map(String::as_str));
        let mut after = Vec::from_iter(linked.iter().map(|file| object(file, &self.side_files)));
        if let Some(headers) = self.precompiled() {
            files.insert(HEADERS, &self.includes);
            // Clang would refuse headers that were compiled for another level of optimisation.
            words.extend(["-include-pch", PRECOMPILED, "-Xclang", "-fno-validate-pch"]);
            after.push(headers.id);
        }
        start(Work::Llvm { words, files, output: "program" }, after)
    }

    /// The job that compiles the includes, if there are any. It serves until a source has others.
    pub(crate) fn precompiled(&self) -> Option<Arc<Job>> {
        type Key = (String, &'static str, bool);
        static KNOWN: Mutex<BTreeMap<Key, Arc<Job>>> = Mutex::new(BTreeMap::new());
        if self.includes.is_empty() {
            return None;
        }
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        known.retain(|(includes, ..), _| *includes == self.includes);
        let key = (self.includes.clone(), self.attempt, self.is_sanitized());
        let job = known.entry(key).or_insert_with(|| {
            let (path, all_headers) = all_cpp_headers();
            let files = Files::from([(HEADERS, self.includes.as_str()), (path, &all_headers)]);
            let mut words = self.compiler();
            words.extend(["-fpch-instantiate-templates", HEADERS, "-o", PRECOMPILED]);
            start(Work::Llvm { words, files, output: PRECOMPILED }, Vec::new()).into()
        });
        Some(job.clone())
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

    /// The compiler with its flags. Those of the command line come first.
    fn compiler(&self) -> Vec<&'static str> {
        let usual = self.language.built_in().settings.build.split_whitespace().skip(1);
        let mut words = vec![compiler_of(self.language.file_name())];
        words.extend(usual.take_while(|&word| word != "{source}"));
        words.extend(COMPILING.split_whitespace().chain(self.attempt.split_whitespace()));
        match self.mode {
            BuildMode::Plain => {}
            BuildMode::Unoptimised => words.extend(UNOPTIMISED),
            BuildMode::Strict => words.extend(STRICT),
            BuildMode::Sanitized | BuildMode::Guarded => {
                words.extend(COMPILING_CHECKS.split_whitespace());
            }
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
            place.insert(start(Work::Llvm { words, files, output: &output }, Vec::new())).id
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
