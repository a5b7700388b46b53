//! How each language whose runtime is slow to start is kept warm.

pub(super) struct Harness {
    pub(super) file_name: &'static str,
    pub(super) text: &'static str,
    /// Templates for the harness's own copy.
    pub(super) build: &'static str,
    pub(super) run: &'static str,
    /// A template for the program's copy.
    pub(super) arguments: &'static str,
    /// A program with any of these words may leave something behind that a clean start does not undo,
    /// or use something that a runtime sets up only once.
    pub(super) unsuited: &'static [&'static str],
    /// A program with any of these words may depend on the order of hashes.
    pub(super) hashing: &'static [&'static str],
    pub(super) hash_order: HashOrder,
}

/// How the order of hashes in warm runs differs from that in new processes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum HashOrder {
    /// Each Python draws a hash seed as it starts, and its forks share that.
    ChangesTooSeldom,
    /// Each new JVM gives its objects the same hashes, and each warm run gives them others.
    ChangesTooOften,
}

impl Harness {
    pub(super) fn of(language: &str) -> Option<Self> {
        match language {
            "java" => Some(JVM),
            "kotlin" => Some(Self { arguments: "{dir}/program.jar MainKt", ..JVM }),
            "python" => Some(PYTHON),
            _ => None,
        }
    }
}

const JVM: Harness = Harness {
    file_name: "Warm.java",
    text: include_str!("../../harnesses/Warm.java"),
    build: "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -d . {source}",
    // The program's classes are new for each run, so only the quick compiler pays.
    run: "java -Xss512m -Xmx{memory}m -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 \
          -Djava.io.tmpdir=. -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp {dir} {class}",
    arguments: "{dir} {class}",
    unsuited: &[
        "FileDescriptor",
        "IO.",
        "Map.of",
        "Preferences",
        "ProcessBuilder",
        "Property",
        "Properties",
        "Runtime.",
        "Set.of",
        "ThreadGroup",
        "console",
        "inheritedChannel",
        "parallel",
        "reflect",
        "setDefault",
    ],
    hashing: &["HashMap", "HashSet", "Hashtable", "groupingBy", "hashCode", "toMap", "toSet"],
    hash_order: HashOrder::ChangesTooOften,
};

const PYTHON: Harness = Harness {
    file_name: "warm.py",
    text: include_str!("../../harnesses/warm.py"),
    build: "",
    run: "{tool} {source}",
    arguments: "{source}",
    unsuited: &["concurrent", "fork", "multiprocessing", "popen", "spawn", "subprocess", "system"],
    hashing: &["{", "eval", "exec", "hash", "items", "keys", "set"],
    hash_order: HashOrder::ChangesTooSeldom,
};
