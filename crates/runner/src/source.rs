//! Puts right what is only a matter of packaging, so that a program is judged on its logic.

mod code;
mod java;
mod local_file;

use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8};

/// A copy of the user's source, ready for the compiler. Its lines keep their numbers.
pub(crate) struct Source {
    pub(crate) bytes: Vec<u8>,
    /// A plain name: compilers refuse some of those that people use.
    pub(crate) file_name: String,
    /// The Java class to run.
    pub(crate) class: String,
    pub(crate) warnings: Vec<String>,
    pub(crate) local_file_line: Option<(usize, String)>,
}

impl Source {
    pub(crate) fn prepare(path: &Path, original: &[u8]) -> Self {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let (text, encoding) = decode(original);
        let is_python = extension == "py";
        let code = code::without_comments(&text, is_python);
        let mut source = Self {
            bytes: text.clone().into(),
            file_name: format!("main.{extension}"),
            class: "Main".into(),
            warnings: Vec::new(),
            local_file_line: local_file::find(&code),
        };

        let declares_encoding = text.lines().take(2).any(|line| {
            line.starts_with('#')
                && (line.contains("coding:") || line.contains("coding="))
                && !line.to_lowercase().contains("utf")
        });
        if is_python && declares_encoding && encoding == EUC_KR {
            source.bytes = original.into();
        } else if encoding != UTF_8 {
            let name = if encoding == EUC_KR { "CP949" } else { encoding.name() };
            source.warnings.push(format!(
                "the file is saved in {name}, which the site may refuse; save it as UTF-8"
            ));
        }

        match extension.as_str() {
            "java" => java::adapt(&mut source, &code),
            "go" => source.adapt_go(&text, &code),
            // Node.js checks the syntax of a module only under this ending.
            "js" if code.lines().any(|line| line.starts_with("import ")) => {
                source.file_name = "main.mjs".into()
            }
            _ => {}
        }
        source
    }

    fn adapt_go(&mut self, text: &str, code: &str) {
        let Some(line) = code.lines().position(|line| line.trim_start().starts_with("package "))
        else {
            return;
        };
        let Some(name) =
            code.split([' ', '\t', '\r', '\n', ';']).filter(|word| !word.is_empty()).nth(1)
        else {
            return;
        };
        if name != "main" {
            self.warnings.push(format!(
                "the site refuses `package {name}`; write `package main` before you submit"
            ));
            let rename = |(i, text): (usize, &str)| {
                if i == line { text.replacen(&format!(" {name}"), " main", 1) } else { text.into() }
            };
            self.bytes =
                text.split_inclusive('\n').enumerate().map(rename).collect::<String>().into();
        }
    }
}

/// The text without its byte order mark, and the encoding that it was in.
pub(crate) fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    let (text, encoding, _) =
        (if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR }).decode(bytes);
    (text.into(), encoding)
}
