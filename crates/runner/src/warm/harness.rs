//! How each language whose runtime is slow to start is kept warm.

pub(super) struct Harness {
    pub(super) file_name: &'static str,
    pub(super) text: &'static str,
    /// Templates for the harness's own copy.
    pub(super) build: &'static str,
    pub(super) run: &'static str,
    /// A template for the program's copy.
    pub(super) arguments: &'static str,
    /// Whether each run can get variables of its own.
    pub(super) sets_variables: bool,
    /// A program with any of these words may leave something behind that a clean start does not undo.
    pub(super) unsuited: &'static [&'static str],
    /// One with any of these may depend on the order of a hash set, which each process draws anew.
    pub(super) hash_ordered: &'static [&'static str],
}

impl Harness {
    pub(super) fn of(language: &str) -> Option<Self> {
        match language {
            "java" => Some(JVM),
            "javascript" => Some(NODE),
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
          -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp {dir} {class}",
    arguments: "{dir} {class}",
    sets_variables: false,
    unsuited: &[
        "FileDescriptor",
        "Preferences",
        "ProcessBuilder",
        "Property",
        "Properties",
        "Runtime.",
        "ThreadGroup",
        "parallel",
        "reflect",
        "setDefault",
    ],
    hash_ordered: &["Map.of", "Set.of"],
};

const NODE: Harness = Harness {
    file_name: "warm.cjs",
    text: include_str!("../../harnesses/warm.cjs"),
    build: "",
    run: "{tool} --stack-size=65536 --max-old-space-size={memory} {source}",
    arguments: "{source}",
    sets_variables: false,
    unsuited: &["chdir", "import", "openSync", "unref", "watch"],
    hash_ordered: &[],
};

const PYTHON: Harness = Harness {
    file_name: "warm.py",
    text: include_str!("../../harnesses/warm.py"),
    build: "",
    run: "{tool} {source}",
    arguments: "{source}",
    sets_variables: true,
    unsuited: &["concurrent", "fork", "multiprocessing", "popen", "spawn", "subprocess", "system"],
    hash_ordered: &["set(\"", "set('", "set([\"", "set(['", "{\"", "{'", "hash("],
};
