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
    occurrences(text).filter_map(|(_, rest)| {
        let rest = rest.trim_start_matches(|c| " :=->*)]은는이".contains(c));
        let verb = ["is ", "was "].iter().find_map(|verb| rest.strip_prefix(verb));
        let rest = verb.unwrap_or(rest);
        let (digits, unit) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        // 5번 is "five times".
        let plain = digits.parse().ok().filter(|_| !unit.starts_with(['번', '회']))?;
        // By now, 2,048 has become "2 048".
        let grouped =
            rest.chars().take_while(|&c| c.is_ascii_digit() || c == ' ').filter(|&c| c != ' ');
        let grouped = grouped.collect::<String>().parse().ok();
        Some(grouped.filter(|&tile: &u64| tile >= 1024 && tile.is_power_of_two()).unwrap_or(plain))
    })
}

/// The start of each label, and the text after it.
fn occurrences(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    // Most characters start no label. This test keeps a long text quick.
    let could_start = |c: char| "=-→정답출결기예saoecr".contains(c.to_ascii_lowercase());
    text.match_indices(could_start).filter_map(move |(start, first)| {
        // The `ans` in `transpose` or in `answered` is no label, nor is 오답, "wrong answer".
        let is_word = first.starts_with(is_letter);
        if is_word && text[..start].ends_with(is_letter) || text[..start].ends_with('오') {
            return None;
        }
        LABELS.iter().find_map(|label| {
            let (word, rest) = text[start..].split_at_checked(label.len())?;
            (word.eq_ignore_ascii_case(label) && !(is_word && rest.starts_with(is_letter)))
                .then_some((start, rest))
        })
    })
}
