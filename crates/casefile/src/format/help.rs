//! What to do about the TOML parser's messages, which are not written for learners.

/// A piece of a message, and the help for it. The first match counts.
#[rustfmt::skip]
const HELP: [(&str, &str); 9] = [
    ("expected `version` or `case`", "write `[[case]]` above the first key of each case"),
    ("duplicate key", "write `[[case]]` above the first key of each case"),
    ("map, expected a sequence", "a case starts with `[[case]]`, in double brackets"),
    ("expected a whole number", "write the number in plain digits, without quotes"),
    ("unicode value", "a text with a backslash needs single quotes: 'C:\\Users'"),
    ("escaped value", "a text with a backslash needs single quotes: 'C:\\Users'"),
    ("key with no value", "each line is `key = value`; a board of several lines needs three quotes, \"\"\", at each end"),
    (" key `", "a case has `name`, `board`, and either `answer`, or `play` and `after`"),
    ("invalid type", "text needs quotes, and a board as a list needs brackets around each row"),
];

pub(super) fn for_toml_error(message: &str) -> &'static str {
    let general = "a case file is TOML, with plain spaces and straight quotes; `add` turns other text into cases";
    HELP.iter().find(|(piece, _)| message.contains(piece)).map_or(general, |(_, help)| help)
}
