//! The words that people put before an answer.

const LABELS: [&str; 18] = [
    "=>",
    "->",
    "→",
    "정답",
    "답",
    "출력",
    "결과",
    "기댓값",
    "기대값",
    "예상",
    "answer",
    "ans",
    "output",
    "out",
    "expected",
    "correct",
    "result",
    "should be",
];

/// Where the first label starts.
pub(super) fn find(text: &str) -> Option<usize> {
    occurrences(text).next().map(|(start, _)| start)
}

/// The number after each label that has one.
pub(super) fn answers(text: &str) -> impl Iterator<Item = u64> {
    occurrences(text).filter_map(|(_, after_label)| answer_in(after_label))
}

/// The digits that a text starts with, and the rest.
pub(super) fn split_digits(text: &str) -> (&str, &str) {
    let rest = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    text.split_at(text.len() - rest.len())
}

fn answer_in(after_label: &str) -> Option<u64> {
    let text = after_label.trim_start_matches(|mark| " :=->*)]은는이".contains(mark));
    let text = text.strip_prefix("is ").or(text.strip_prefix("was ")).unwrap_or(text);
    let (digits, unit) = split_digits(text);
    // 5번 is "five times".
    if unit.starts_with(['번', '회']) {
        return None;
    }
    let number = digits.parse().ok()?;

    // By now, 2,048 has become "2 048".
    let all_digits: String =
        text.chars().filter(|&mark| mark != ' ').take_while(char::is_ascii_digit).collect();
    match all_digits.parse::<u64>() {
        Ok(tile) if tile >= 1024 && tile.is_power_of_two() => Some(tile),
        _ => Some(number),
    }
}

/// The start of each label, and the text after it.
fn occurrences(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // Most characters start no label. This test keeps a long text quick.
    let could_start = |first: char| "=-→정답출결기예saoecr".contains(first.to_ascii_lowercase());
    text.match_indices(could_start)
        .filter_map(|(start, _)| Some((start, after_label_at(start, text)?)))
}

fn after_label_at(start: usize, text: &str) -> Option<&str> {
    let is_letter = |character: char| character.is_ascii_alphabetic();
    let (before, text) = text.split_at(start);
    // 오답 is "wrong answer".
    if before.ends_with('오') {
        return None;
    }
    // An English label is a whole word: the `ans` in `transpose` or in `answered` is none.
    let is_english = text.starts_with(is_letter);
    if is_english && before.ends_with(is_letter) {
        return None;
    }
    for label in LABELS {
        if let Some((word, after)) = text.split_at_checked(label.len())
            && word.eq_ignore_ascii_case(label)
            && !(is_english && after.starts_with(is_letter))
        {
            return Some(after);
        }
    }
    None
}
