//! The encodings that editors save text in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Guessing is slow, and this much text is plenty for it.
const BYTES_TO_GUESS_BY: usize = 4096;

#[derive(Clone, Copy)]
pub(crate) enum Encoding {
    Common(&'static encoding_rs::Encoding),
    Utf32 { big_endian: bool },
}

impl Encoding {
    /// Format 1 allows UTF-32, and UTF-16 with no byte order mark. No library detects those.
    pub(crate) fn detect(bytes: &[u8]) -> Self {
        let start = &bytes[..bytes.len().min(1024)];
        let is_wide_ascii = |zero: usize| {
            let units = start.chunks_exact(2).filter(|unit| unit[zero] == 0 && unit[1 - zero] != 0);
            4 * units.count() > start.len()
        };
        Self::Common(match (bytes, encoding_rs::Encoding::for_bom(bytes)) {
            ([0xff, 0xfe, 0, 0, ..], _) => return Self::Utf32 { big_endian: false },
            ([0, 0, 0xfe, 0xff, ..], _) => return Self::Utf32 { big_endian: true },
            (_, Some((marked, _))) => marked,
            _ if is_wide_ascii(1) => UTF_16LE,
            _ if is_wide_ascii(0) => UTF_16BE,
            _ if str::from_utf8(bytes).is_ok() => UTF_8,
            _ => guess(bytes),
        })
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Common(encoding) => encoding.decode(bytes).0.into(),
            Self::Utf32 { big_endian } => {
                let number = if big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
                let units = bytes.as_chunks().0.iter().map(|&unit| char::from_u32(number(unit)));
                units.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
            }
        }
    }

    /// Encodes TOML to go at the end of a file in this encoding.
    pub(crate) fn encode_toml(self, toml: &str) -> Vec<u8> {
        let (units, points) = (toml.encode_utf16(), toml.chars().map(u32::from));
        match self {
            Self::Common(it) if it == UTF_8 => toml.into(),
            Self::Common(it) if it == UTF_16LE => units.flat_map(u16::to_le_bytes).collect(),
            Self::Common(it) if it == UTF_16BE => units.flat_map(u16::to_be_bytes).collect(),
            Self::Utf32 { big_endian: false } => points.flat_map(u32::to_le_bytes).collect(),
            Self::Utf32 { big_endian: true } => points.flat_map(u32::to_be_bytes).collect(),
            // ASCII is right in all the others. The rest occurs only in strings, which allow escapes.
            Self::Common(_) => {
                let escape = |c: char| {
                    if c.is_ascii() { c.to_string() } else { format!("\\U{:08X}", u32::from(c)) }
                };
                toml.chars().map(escape).collect::<String>().into()
            }
        }
    }
}

/// Text from bytes in any of these encodings.
#[doc(hidden)]
pub fn decoded(bytes: &[u8]) -> String {
    Encoding::detect(bytes).decode(bytes)
}

fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let end = encoding_rs::Encoding::ascii_valid_up_to(bytes) + BYTES_TO_GUESS_BY;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end.min(bytes.len())], end >= bytes.len());
    let is_korean = detector.guess(Some(b"kr"), Utf8Detection::Deny) == EUC_KR;
    // Format 1 has only these two. The hint wins even for a lone no-break space of Windows-1252.
    if is_korean && !EUC_KR.decode_without_bom_handling(bytes).1 { EUC_KR } else { WINDOWS_1252 }
}
