//! Puts right what is only a matter of packaging, so that a program is judged on its logic.

mod java;
mod javascript;

use std::path::Path;

use judge2048_host::{Source, Warning, compilers::all_cpp_headers};
use judge2048_syntax::lexer;
use judge2048_text::{Encoding, decode};

use crate::settings::Languages;

/// A user's source, ready for the compiler. Its lines keep their numbers.
#[derive(Clone, Debug)]
pub(crate) struct Package {
    pub(crate) source: Source,
    /// The built-in language that it is written in, whatever the user's settings build it with.
    pub(crate) written_in: &'static str,
    /// The Java class to run.
    pub(crate) class: String,
    is_compact_java: bool,
    saved_in: Encoding,
}

impl Package {
    pub(crate) fn new(path: &Path, language: &str, bytes: &[u8]) -> Self {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let (text, saved_in) = decode(bytes);
        let source = Source {
            language: language.into(),
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            // Compilers refuse some of the names that people use.
            copy_name: format!("main.{extension}"),
            text,
            warnings: Vec::new(),
        };
        let written_in = Languages::built_in().of_file(path).map_or("", |(name, _)| name);
        let mut package =
            Self { source, written_in, class: "Main".into(), is_compact_java: false, saved_in };

        if saved_in != Encoding::Utf8 && !package.keeps_its_encoding() {
            package.source.warnings.push(Warning::Encoding(saved_in.name()));
        }
        match written_in {
            "go" => package.rename_go_package(),
            "java" => {
                package.find_java_classes(&path.file_stem().unwrap_or_default().to_string_lossy())
            }
            "javascript" => package.mark_javascript_module(),
            _ => {}
        }
        package
    }

    /// The text without its comments.
    pub(crate) fn code(&self) -> String {
        lexer::without_comments(&self.source)
    }

    /// Each file to lay out for the compiler, with its name: the copy, and what its language needs.
    pub(crate) fn files(&self, tool_version: &str) -> Vec<(&str, Vec<u8>)> {
        let text = &self.source.text;
        let copy = if self.keeps_its_encoding() {
            self.saved_in.encode(text)
        } else {
            text.clone().into()
        };
        let mut files = vec![(self.source.copy_name.as_str(), copy)];
        match self.written_in {
            "cpp" => {
                let (path, text) = all_cpp_headers();
                files.push((path, text.into()));
            }
            // Go would otherwise obey any `go.mod` above the cache, and Node.js any `package.json`.
            "go" => files.extend(go_module(tool_version).map(|text| ("go.mod", text.into()))),
            "javascript" => files.extend([
                ("package.json", "{}".into()),
                ("as-on-linux.cjs", include_str!("../harnesses/as-on-linux.cjs").into()),
            ]),
            _ => {}
        }
        files
    }

    /// Where a run also finds its input. The site ran programs in the root folder, so many a
    /// JavaScript program reads `./dev/stdin`.
    pub(crate) fn input_file(&self) -> Option<&'static str> {
        (self.written_in == "javascript").then_some("dev/stdin")
    }

    /// Whether it is a compact source file, and `tool_version`, such as `javac 17.0.2`, has none.
    pub(crate) fn needs_newer_java(&self, tool_version: &str) -> bool {
        let mut digits = tool_version.split(|c: char| !c.is_ascii_digit());
        let major = digits.find_map(|number| number.parse::<u32>().ok());
        self.is_compact_java && major.is_some_and(|major| major < 25)
    }

    /// Python reads a file in the encoding that its first two lines declare. All else is UTF-8.
    fn keeps_its_encoding(&self) -> bool {
        let declares = |line: &str| {
            let has_coding = line.contains("coding:") || line.contains("coding=");
            line.starts_with('#') && has_coding && !line.to_lowercase().contains("utf")
        };
        self.written_in == "python"
            && self.saved_in.is_code_page()
            && self.source.text.lines().take(2).any(declares)
    }

    /// Only the package `main` builds to an executable.
    fn rename_go_package(&mut self) {
        for (index, line) in self.code().lines().enumerate() {
            let ["package", name, ..] = lexer::tokens(line)[..] else { continue };
            if name != "main" {
                let mut lines: Vec<String> = self.source.text.lines().map(String::from).collect();
                lines[index] = lines[index].replacen(&format!(" {name}"), " main", 1);
                self.source.text = lines.join("\n");
                self.source.warnings.push(Warning::GoPackage(name.into()));
            }
            return;
        }
    }

    fn find_java_classes(&mut self, file_stem: &str) {
        let names = java::names(&lexer::tokens(&self.code()), file_stem);
        self.source.copy_name = format!("{}.java", names.public_class);
        let classes = [&names.main_class, &names.public_class];
        if let Some(name) = classes.into_iter().find(|&name| name != "Main") {
            self.source.warnings.push(Warning::JavaClass(name.clone()));
        }
        self.class = names.main_class;
        self.is_compact_java = names.is_compact;
        if let Some(package) = names.package {
            self.class = format!("{package}.{}", self.class);
            self.source.warnings.push(Warning::JavaPackage(package));
        }
    }

    /// Node.js checks the syntax of a module only under this ending.
    fn mark_javascript_module(&mut self) {
        let is_module = javascript::is_module(&lexer::tokens(&self.code()));
        if is_module && self.source.copy_name == "main.js" {
            self.source.copy_name = "main.mjs".into();
        }
    }
}

/// `version` is as `go version go1.22.3 …`.
fn go_module(version: &str) -> Option<String> {
    let (_, rest) = version.split_once("go1.")?;
    let minor = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    Some(format!("module program\ngo 1.{minor}\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn package(name: &str, bytes: &[u8]) -> Package {
        Package::new(Path::new(name), "", bytes)
    }

    #[test]
    fn java_is_built_under_its_public_class_and_run_from_its_main() {
        let text = "// package no;\npackage a.b; class Helper { char brace = '{'; }\n\
                    public class Boj { static class In { public static void main(String[] a) {} } }";
        let Package { source, class, .. } = package("풀이.java", text.as_bytes());
        assert_eq!((source.copy_name.as_str(), class.as_str()), ("Boj.java", "a.b.Boj$In"));
        let expected = [Warning::JavaClass("Boj$In".into()), Warning::JavaPackage("a.b".into())];
        assert_eq!(source.warnings, expected);
    }

    #[test]
    fn a_compact_source_file_needs_java_25_and_a_stray_brace_does_not() {
        let compact = package("a.java", b"void main() {}");
        assert!(compact.needs_newer_java("javac 17.0.2") && !compact.needs_newer_java("javac 25"));
        let broken = package("a.java", b"class A { } void main(String[] a) {} }");
        assert!(!broken.needs_newer_java("javac 17.0.2"));
    }

    #[test]
    fn a_go_package_is_renamed_on_its_own_line() {
        let source = package("a.go", b"/* package x\n*/\npackage boj\nvar boj int").source;
        assert_eq!(source.text, "/* package x\n*/\npackage main\nvar boj int");
        assert_eq!(source.warnings, [Warning::GoPackage("boj".into())]);
    }

    #[test]
    fn a_copy_is_utf8_unless_python_declares_its_encoding() {
        let undeclared = package("a.py", b"# \xb4\xe4");
        assert_eq!(undeclared.files("")[0].1, "# 답".as_bytes());
        assert_eq!(undeclared.source.warnings, [Warning::Encoding("CP949")]);

        let bytes = b"# coding: cp949\n# \xb4\xe4";
        let declared = package("a.py", bytes);
        assert_eq!(declared.files("")[0].1, bytes);
        assert_eq!(declared.source.warnings, []);
    }
}
