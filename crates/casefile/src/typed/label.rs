//! The words that people put before an answer.

const LABELS: [&str; 14] = [
    "=>", "->", "→", "정답", "답", "출력", "결과", "answer", "ans", "output", "expected",
    "correct", "result", "out",
];

/// Where the first label starts.
pub(super) fn find(text: &str) -> Option<usize> {
    occurrences(text).next().map(|(start, _)| start)
}

/// The number after each label that has one.
pub(super) fn answers(text: &str) -> impl Iterator<Item = u64> {
    occurrences(text).filter_map(|(_, rest)| {
        let rest = rest.trim_start_matches(|c| " :=->*)]은는이".contains(c));
        let verb = ["is ", "was ", "should be "].iter().find_map(|verb| rest.strip_prefix(verb));
        verb.unwrap_or(rest).split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}

/// The start of each label, and the text after it.
fn occurrences(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let could_start = |&(_, c): &(usize, char)| !c.is_ascii_digit() && c != ' ';
    text.char_indices().filter(could_start).filter_map(move |(start, _)| {
        let label = LABELS.iter().find(|label| {
            text.get(start..start + label.len())
                .is_some_and(|word| word.eq_ignore_ascii_case(label))
        })?;
        let rest = &text[start + label.len()..];
        // The `ans` in `transpose` is no label.
        let inside_word = text[..start].ends_with(is_letter) || rest.starts_with(is_letter);
        (!label.starts_with(is_letter) || !inside_word).then_some((start, rest))
    })
}
