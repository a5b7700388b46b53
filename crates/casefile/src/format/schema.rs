//! The keys of format 1, as TOML holds them.

use std::fmt;

use serde::{Deserialize, Deserializer, de};
use toml::Spanned;

/// The value of the key `version`.
pub(crate) const VERSION: i64 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RawFile {
    #[serde(rename = "version")]
    _version: Option<de::IgnoredAny>,
    #[serde(default)]
    pub(super) case: Vec<Spanned<RawCase>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a case")]
pub(super) struct RawCase {
    pub(super) name: Spanned<String>,
    pub(super) note: Option<String>,
    pub(super) note_ko: Option<String>,
    pub(super) board: Spanned<RawBoard>,
    pub(super) moves: Option<Spanned<i64>>,
    pub(super) answer: Option<Spanned<i64>>,
    pub(super) play: Option<Spanned<String>>,
    pub(super) after: Option<Spanned<RawBoard>>,
}

pub(super) enum RawBoard {
    Text(String),
    Rows(Vec<Spanned<Vec<i64>>>),
}

// Written out because a derived, untagged enum would lose the place of each row.
impl<'de> Deserialize<'de> for RawBoard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(BoardVisitor)
    }
}

struct BoardVisitor;

impl<'de> de::Visitor<'de> for BoardVisitor {
    type Value = RawBoard;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a board: text in quotes, or a list of rows such as [[2, 0], [0, 2]]")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<RawBoard, E> {
        Ok(RawBoard::Text(text.into()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, rows: A) -> Result<RawBoard, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(rows)).map(RawBoard::Rows)
    }
}
