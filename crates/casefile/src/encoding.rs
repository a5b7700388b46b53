//! The encodings that editors save text in.

use encoding_rs::{EUC_KR, UTF_16BE, UTF_16LE, WINDOWS_1252};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    Utf16 {
        big_endian: bool,
    },
    Utf32 {
        big_endian: bool,
    },
    /// CP949, which Korean Windows uses, or else Windows-1252.
    Legacy,
}

impl Encoding {
    pub(crate) fn detect(bytes: &[u8]) -> Self {
        // Without a byte order mark, the zero bytes of ASCII characters give UTF-16 away.
        let start = &bytes[..bytes.len().min(1024)];
        let wide_ascii = |zero: usize| {
            let units = start.chunks_exact(2).filter(|unit| unit[zero] == 0 && unit[1 - zero] != 0);
            4 * units.count() > start.len()
        };
        match bytes {
            [0xff, 0xfe, 0, 0, ..] => Self::Utf32 { big_endian: false },
            [0, 0, 0xfe, 0xff, ..] => Self::Utf32 { big_endian: true },
            [0xff, 0xfe, ..] => Self::Utf16 { big_endian: false },
            [0xfe, 0xff, ..] => Self::Utf16 { big_endian: true },
            [0xef, 0xbb, 0xbf, ..] => Self::Utf8,
            _ if wide_ascii(1) => Self::Utf16 { big_endian: false },
            _ if wide_ascii(0) => Self::Utf16 { big_endian: true },
            _ if str::from_utf8(bytes).is_ok() => Self::Utf8,
            _ => Self::Legacy,
        }
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Utf8 => String::from_utf8_lossy(bytes).into(),
            Self::Utf16 { big_endian } => {
                (if big_endian { UTF_16BE } else { UTF_16LE }).decode(bytes).0.into()
            }
            Self::Utf32 { big_endian } => {
                let number = if big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
                let units = bytes.as_chunks().0.iter().map(|&unit| char::from_u32(number(unit)));
                units.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
            }
            Self::Legacy => EUC_KR
                .decode_without_bom_handling_and_without_replacement(bytes)
                .unwrap_or_else(|| WINDOWS_1252.decode(bytes).0)
                .into(),
        }
    }

    /// Encodes TOML to go at the end of a file in this encoding.
    pub(crate) fn encode_toml(self, toml: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => toml.into(),
            Self::Utf16 { big_endian } => toml
                .encode_utf16()
                .flat_map(if big_endian { u16::to_be_bytes } else { u16::to_le_bytes })
                .collect(),
            Self::Utf32 { big_endian } => toml
                .chars()
                .map(u32::from)
                .flat_map(if big_endian { u32::to_be_bytes } else { u32::to_le_bytes })
                .collect(),
            // ASCII is right in both of these. Other characters occur only in strings, which allow escapes.
            Self::Legacy => {
                let escape = |c: char| {
                    if c.is_ascii() { c.to_string() } else { format!("\\U{:08X}", u32::from(c)) }
                };
                toml.chars().map(escape).collect::<String>().into()
            }
        }
    }
}
