//! The encodings that editors save text in.

use std::path::Path;

use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// This much of a text shows whether it is UTF-16.
const SAMPLE_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Utf32Le,
    Utf32Be,
    /// What Korean Windows saves.
    Cp949,
    /// What Western Windows saves.
    Windows1252,
}

/// The text without its byte order mark, and the encoding that it was read in.
///
/// A mark decides. With none, it is the first of UTF-16, UTF-8, CP949 and Windows-1252 that fits.
pub fn decode(bytes: &[u8]) -> (String, Encoding) {
    let (encoding, bytes) = match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => (Encoding::Utf32Le, rest),
        [0, 0, 0xfe, 0xff, rest @ ..] => (Encoding::Utf32Be, rest),
        [0xff, 0xfe, rest @ ..] => (Encoding::Utf16Le, rest),
        [0xfe, 0xff, rest @ ..] => (Encoding::Utf16Be, rest),
        [0xef, 0xbb, 0xbf, rest @ ..] => (Encoding::Utf8, rest),
        unmarked => (first_that_fits(unmarked), unmarked),
    };
    (encoding.decode(bytes), encoding)
}

/// A path as text. An archive can unpack with names in CP949 below a folder named in UTF-8, so each
/// name is decoded by itself.
pub fn decode_path(path: &Path) -> String {
    let mut names = Vec::new();
    for bytes in path.as_os_str().as_encoded_bytes().split(|&byte| byte == b'/') {
        let (name, _) = decode(bytes);
        names.push(name);
    }
    names.join("/")
}

fn first_that_fits(bytes: &[u8]) -> Encoding {
    if is_mostly_latin(bytes, u16::from_le_bytes) {
        Encoding::Utf16Le
    } else if is_mostly_latin(bytes, u16::from_be_bytes) {
        Encoding::Utf16Be
    } else if str::from_utf8(bytes).is_ok() {
        Encoding::Utf8
    } else if EUC_KR.decode_without_bom_handling_and_without_replacement(bytes).is_some() {
        Encoding::Cp949
    } else {
        Encoding::Windows1252
    }
}

/// Almost any bytes are valid UTF-16. So it fits only if most characters come out as Latin ones.
fn is_mostly_latin(bytes: &[u8], read_unit: fn([u8; 2]) -> u16) -> bool {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let (units, _) = sample.as_chunks();
    let latin_units = units.iter().filter(|&&unit| matches!(read_unit(unit), 1..=0xff));
    let latin_bytes = 2 * latin_units.count();
    latin_bytes > sample.len() / 2
}

impl Encoding {
    /// What a message calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Utf8 => "UTF-8",
            Self::Utf16Le => "UTF-16LE",
            Self::Utf16Be => "UTF-16BE",
            Self::Utf32Le => "UTF-32LE",
            Self::Utf32Be => "UTF-32BE",
            Self::Cp949 => "CP949",
            Self::Windows1252 => "windows-1252",
        }
    }

    /// Whether it is one of the old encodings, which extend ASCII but lack most characters.
    pub fn is_code_page(self) -> bool {
        matches!(self, Self::Cp949 | Self::Windows1252)
    }

    /// The bytes of a text, with no mark. A character that a code page lacks becomes `&#NUMBER;`.
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Utf32Le => text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
            Self::Utf32Be => text.chars().map(u32::from).flat_map(u32::to_be_bytes).collect(),
            Self::Cp949 => EUC_KR.encode(text).0.into(),
            Self::Windows1252 => WINDOWS_1252.encode(text).0.into(),
        }
    }

    fn decode(self, bytes: &[u8]) -> String {
        let encoding = match self {
            Self::Utf8 => UTF_8,
            Self::Utf16Le => UTF_16LE,
            Self::Utf16Be => UTF_16BE,
            Self::Utf32Le => return decode_utf32(bytes, u32::from_le_bytes),
            Self::Utf32Be => return decode_utf32(bytes, u32::from_be_bytes),
            Self::Cp949 => EUC_KR,
            Self::Windows1252 => WINDOWS_1252,
        };
        encoding.decode_without_bom_handling(bytes).0.into()
    }
}

/// A case file may be in UTF-32, which `encoding_rs` does not have.
fn decode_utf32(bytes: &[u8], read_unit: fn([u8; 4]) -> u32) -> String {
    let (units, _) = bytes.as_chunks();
    let mut text = String::new();
    for &unit in units {
        text.push(char::from_u32(read_unit(unit)).unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::{Encoding::*, *};

    const TEXT: &str = "name = '예제'\n";

    #[test]
    fn a_mark_names_the_encoding_and_is_no_part_of_the_text() {
        for encoding in [Utf8, Utf16Le, Utf16Be, Utf32Le, Utf32Be] {
            let bytes = encoding.encode(&format!("\u{feff}{TEXT}"));
            assert_eq!(decode(&bytes), (TEXT.into(), encoding));
        }
    }

    #[test]
    fn a_text_needs_no_mark() {
        for encoding in [Utf8, Utf16Le, Utf16Be, Cp949] {
            assert_eq!(decode(&encoding.encode(TEXT)), (TEXT.into(), encoding));
        }
        assert_eq!(decode(b""), (String::new(), Utf8));
    }

    #[test]
    fn short_korean_and_western_words_are_told_apart() {
        for (bytes, name, text) in [
            (&b"\xb4\xe4"[..], "CP949", "답"),
            (b"\xbb\xf3", "CP949", "상"),
            (b"\xa1\xe6", "CP949", "→"),
            (b"dfs\xb7\xce", "CP949", "dfs로"),
            (b"na\xefve", "windows-1252", "naïve"),
            (b"caf\xe9", "windows-1252", "café"),
            (b"\xb12", "windows-1252", "±2"),
            (b"4\xa00", "windows-1252", "4\u{a0}0"),
            (b"Gr\xf6\xdfe f\xfcr", "windows-1252", "Größe für"),
            (b"it\x92s na\xefve", "windows-1252", "it’s naïve"),
        ] {
            let (decoded, encoding) = decode(bytes);
            assert_eq!((decoded.as_str(), encoding.name()), (text, name));
            assert_eq!(encoding.encode(text), bytes);
        }
    }

    #[test]
    fn bytes_that_fit_both_code_pages_are_korean_and_are_written_back_unchanged() {
        for word in ["Größe", "it’s"] {
            let bytes = Windows1252.encode(word);
            let (text, encoding) = decode(&bytes);
            assert_eq!(encoding, Cp949);
            assert_eq!(encoding.encode(&text), bytes);
        }
    }

    #[test]
    #[cfg(unix)]
    fn each_name_in_a_path_has_its_own_encoding() {
        use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

        let bytes = [Utf8.encode("과제/"), Cp949.encode("강서준/a.py")].concat();
        assert_eq!(decode_path(Path::new(OsStr::from_bytes(&bytes))), "과제/강서준/a.py");
    }
}
