//! Finds the answers that notes state near a board.

use judge2048_engine::Tile;

use super::{
    draft::{Draft, Purpose},
    items::Item,
    label,
    line::{Kind, is_cell},
};

const MOST_ON_A_LINE: usize = 8;
/// What follows a number in Korean sentences such as "it is 8" and "it should be 8".
const SENTENCE_ENDINGS: [&str; 5] = ["입니다", "이 나와야", "가 나와야", "이어야", "여야"];

/// The answers in the line above the first board, unless that is code.
pub(super) fn above_board(item: &Item<'_>) -> Vec<u64> {
    let words = &item.first().words;
    if words.contains('=') {
        return Vec::new();
    }
    label::answers(words).filter(|&tile| Tile::new(tile).is_some()).collect()
}

/// The answers that a line states for the last board.
pub(super) fn below_board(before: &Item<'_>, item: &Item<'_>, next: Option<&Item<'_>>) -> Vec<u64> {
    let words = &item.first().words;
    let mut answers = Vec::new();
    // In "Output 2" above a number, the 2 counts the examples.
    let is_heading =
        !words.contains([':', '=', '>']) && next.is_some_and(|next| next.is(Kind::Number));
    if !is_heading {
        answers.extend(label::answers(words).take(MOST_ON_A_LINE));
    }
    let is_announced =
        before.has_numbers() || before.is(Kind::Label) || before.first().words.ends_with(':');
    // A 3 above a board only numbers that board.
    let numbers_next_board =
        item.is(Kind::Number) && !is_cell(words) && next.is_some_and(Item::has_numbers);
    if is_announced
        && !numbers_next_board
        && let Some(digits) = bare_digits(item)
        && let Ok(answer) = digits.parse()
    {
        answers.push(answer);
    }
    answers
}

/// The answer to the last board may look like a size that does not fit this one.
pub(super) fn in_place_of_size(draft: &Draft<'_>) -> Option<u64> {
    let size = draft.size?;
    if !is_cell(&size.words) || draft.read(Purpose::Input).is_ok() {
        return None;
    }
    let rows_alone = Draft::new(None, draft.rows.clone());
    if !rows_alone.has_many_lines() || rows_alone.read(Purpose::Input).is_err() {
        return None;
    }
    size.first_number()
}

/// The digits of an answer with no label before it: `8`, `8입니다`, `8 (정답)`, or `8)` and `== 8`
/// in a test.
pub(super) fn bare_digits<'a>(item: &Item<'a>) -> Option<&'a str> {
    let (digits, rest) = label::split_digits(item.first().words.trim_start_matches("== "));
    let ends_sentence = SENTENCE_ENDINGS.iter().any(|ending| rest.starts_with(ending));
    let has_label_after = rest.starts_with(" (") && item.is(Kind::Label);
    if matches!(rest, "" | ")") || ends_sentence || has_label_after { Some(digits) } else { None }
}
