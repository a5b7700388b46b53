//! Sorts the errors of the TOML parser. They have no kinds, so its words are all there is to go by.

use crate::error::{ErrorKind, TomlSlip};

/// Words in a message, and the slip that they point to. The first match counts.
const SIGNS: [(&str, TomlSlip); 9] = [
    ("expected `version` or `case`", TomlSlip::NoHeader),
    ("duplicate key", TomlSlip::NoHeader),
    ("map, expected a sequence", TomlSlip::SingleBrackets),
    ("expected i64", TomlSlip::QuotedNumber),
    ("unicode value", TomlSlip::Backslash),
    ("escaped value", TomlSlip::Backslash),
    ("key with no value", TomlSlip::LoneKey),
    ("invalid type", TomlSlip::WrongType),
    ("must be quoted", TomlSlip::WrongType),
];

pub(super) fn classify(message: &str) -> ErrorKind {
    let sign = SIGNS.iter().find(|(words, _)| message.contains(words));
    let slip = sign.map_or(TomlSlip::Other, |&(_, slip)| slip);

    if let Some(key) = key_after("unknown field `", message) {
        if slip == TomlSlip::NoHeader {
            return ErrorKind::Toml { message: format!("unknown key `{key}`"), slip };
        }
        return ErrorKind::UnknownKey(key.into());
    }
    if let Some(key) = key_after("missing field `", message) {
        return ErrorKind::MissingKey(key.into());
    }
    let message = match message.strip_suffix("expected i64") {
        Some(start) => format!("{start}expected a whole number"),
        None => message.into(),
    };
    ErrorKind::Toml { message, slip }
}

fn key_after<'a>(start: &str, message: &'a str) -> Option<&'a str> {
    message.strip_prefix(start)?.split('`').next()
}
