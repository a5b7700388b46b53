use super::BuiltIn;
use crate::{
    Warning,
    source::{Source, code},
    system::by_system,
    warm::Harness,
};

pub(super) const JAVA: BuiltIn = BuiltIn {
    name: "java",
    settings: r#"
extensions = ["java"]
tool = "javac"
identify = "{tool} -J-XX:-UsePerfData -version"
build = "{tool} -J-XX:-UsePerfData -encoding UTF-8 -d . {source}"
run = """java -Xss512m -Xmx{memory}m -XX:+UseSerialGC -XX:-UsePerfData \
    -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp {dir} {class}"""
time_limit = 3
memory_limit = 1040
"#,
    local_settings: by_system(
        r#"install = "JDK (Debian, Ubuntu: sudo apt install default-jdk)""#,
        r#"install = "JDK (brew install --cask temurin)""#,
        r#"install = "JDK (winget install Microsoft.OpenJDK.21)""#,
    ),
    canary: "class Main { public static void main(String[] a) { System.out.println(1); } }",
    launchers: &["java"],
    unsettling: &[
        "_JAVA_OPTIONS",
        "JAVA_OPTS",
        "JAVA_TOOL_OPTIONS",
        "JDK_JAVA_OPTIONS",
        "JDK_JAVAC_OPTIONS",
    ],
    out_of_memory: &["OutOfMemoryError", "Too small maximum heap"],
    missing_file: &["FileNotFound", "NoSuchFile", "Could not find or load"],
    file_openers: &["File", "FileReader", "FileInputStream", "FileWriter", "PrintStream"],
    adapt: find_classes,
    harness: Some(&JVM),
    ..BuiltIn::PLAIN
};

pub(super) const JVM: Harness = Harness {
    file: ("Warm.java", include_str!("../../harnesses/Warm.java")),
    build: "javac -J-XX:-UsePerfData -d . {source}",
    // The program's classes are new for each run, so only the quick compiler pays.
    run: "java -Xss512m -Xmx{memory}m -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 \
          -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp {dir} {class}",
    arguments: "{dir} {class}",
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
    random: &["Map.of", "Set.of"],
};

/// Finds the file name that `javac` demands and the class that `java` must start.
fn find_classes(source: &mut Source) {
    let tokens = code::tokens(&source.code);
    let (public, mains) = classes(&tokens);
    let public = public.unwrap_or("Main");
    source.file_name = format!("{public}.java");
    if let Some(main) = mains.iter().find(|&class| class == "Main").or(mains.first()) {
        source.class.clone_from(main);
    }
    if let Some(name) = [&source.class, public].into_iter().find(|&name| name != "Main") {
        source.warnings.push(Warning::JavaClass { name: name.into() });
    }

    if let ["package", rest @ ..] = tokens.as_slice() {
        let name: String = rest.iter().copied().take_while(|&token| token != ";").collect();
        source.class = format!("{name}.{}", source.class);
        source.warnings.push(Warning::JavaPackage { name });
    }
}

/// The public top-level class, and each class that has a `main` method.
fn classes<'a>(tokens: &[&'a str]) -> (Option<&'a str>, Vec<String>) {
    let (mut public, mut mains) = (None, Vec::new());
    // For each open brace, the class whose body it starts.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for start in 0..tokens.len() {
        match tokens[start..] {
            ["public", ..] => is_public = true,
            ["class" | "interface" | "enum" | "record", name, ..]
                if name.starts_with(|c: char| c.is_alphabetic() || c == '_') =>
            {
                declared = Some(name);
                if is_public && scopes.is_empty() {
                    public = declared;
                }
            }
            ["void", "main", "(", ..] => {
                mains.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$"))
            }
            ["{", ..] => scopes.push(declared.take()),
            ["}", ..] => {
                scopes.pop();
                is_public = false;
            }
            _ => {}
        }
    }
    mains.retain(|class| !class.is_empty());
    (public, mains)
}
