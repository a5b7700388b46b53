use super::{BuiltIn, java::JVM};
use crate::warm::Harness;

pub(super) const KOTLIN: BuiltIn = BuiltIn {
    name: "kotlin",
    settings: r#"
extensions = ["kt"]
tool = "kotlinc"
identify = "{tool} -J-XX:-UsePerfData -version"
build = "{tool} -J-XX:-UsePerfData {source} -include-runtime -d program.jar"
build_time_limit = 120
run = """java -Xss512m -Xmx{memory}m -XX:+UseSerialGC -XX:-UsePerfData \
    -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -jar {dir}/program.jar"""
time_limit = 3
memory_limit = 1040
install = "Kotlin + JDK (https://kotlinlang.org/docs/command-line.html)"
"#,
    canary: "fun main() = println(1)",
    launchers: &["kotlin"],
    file_openers: &["File"],
    harness: Some(&Harness { arguments: "{dir}/program.jar MainKt", ..JVM }),
    ..BuiltIn::PLAIN
};
