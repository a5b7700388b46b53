//! Puts right what is only a matter of packaging, so that a program is judged on its logic.

pub(crate) mod code;
mod local_file;

use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, WINDOWS_1252};
use serde::Serialize;

use crate::language::BuiltIn;

/// Something that was put right to build a source, and may stop it on another judge.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    #[error(
        "the file seems to be saved in {name}, which another judge may refuse; save it as UTF-8"
    )]
    Encoding { name: &'static str },
    #[error("another judge may need the class to be named `Main`; rename `{name}`")]
    JavaClass { name: String },
    #[error("another judge may refuse a `package` line; remove `package {name};`")]
    JavaPackage { name: String },
    #[error("another judge may refuse `package {name}`; write `package main`")]
    GoPackage { name: String },
}

/// A copy of the user's source, ready for the compiler. Its lines keep their numbers.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub(crate) text: String,
    /// The text without its comments.
    pub(crate) code: String,
    /// The encoding that the copy is written in.
    encoding: &'static Encoding,
    saved_in: &'static Encoding,
    /// A plain name: compilers refuse some of those that people use.
    pub(crate) file_name: String,
    /// The Java class to run.
    pub(crate) class: String,
    pub(crate) warnings: Vec<Warning>,
}

impl Source {
    pub(crate) fn prepare(path: &Path, original: &[u8]) -> Self {
        let language = BuiltIn::of_file(path);
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let (text, saved_in) = decode(original);
        let mut source = Self {
            code: code::without_comments(&text, language.comments),
            text,
            encoding: UTF_8,
            saved_in,
            file_name: format!("main.{extension}"),
            class: "Main".into(),
            warnings: Vec::new(),
        };
        (language.adapt)(&mut source);
        if source.encoding != saved_in {
            let name = if saved_in == EUC_KR { "CP949" } else { saved_in.name() };
            source.warnings.insert(0, Warning::Encoding { name });
        }
        source
    }

    /// Has the copy written as the original was, and not as UTF-8.
    pub(crate) fn keep_encoding(&mut self) {
        self.encoding = self.saved_in.output_encoding();
    }

    pub(crate) fn with_text(self, text: String) -> Self {
        Self { text, encoding: UTF_8, ..self }
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        self.encoding.encode(&self.text).0.into()
    }

    pub(crate) fn local_file_line(&self) -> Option<(usize, String)> {
        local_file::find(&self.code)
    }
}

/// The text without its byte order mark, and the encoding that it seems to be in.
pub(crate) fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    if str::from_utf8(bytes).is_ok() {
        return (UTF_8.decode(bytes).0.into(), UTF_8);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A short Korean comment needs the hint, but with it even `Größe` would pass for Korean.
    let has_hangul = bytes.windows(2).any(|pair| matches!(pair, [0xb0..=0xc8, 0xa1..=0xfe]));
    let is_korean = has_hangul && detector.guess(Some(b"kr"), Utf8Detection::Deny) == EUC_KR;
    let (text, encoding, _) = if is_korean { EUC_KR } else { WINDOWS_1252 }.decode(bytes);
    (text.into(), encoding)
}
