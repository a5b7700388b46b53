//! A `long` and a `size_t` have 4 bytes in WebAssembly, and 8 on Linux. A twin of the program with
//! wider numbers shows whether that matters.

use judge2048_host::{Edit, Source, edited};
use judge2048_syntax::lexer;

use crate::job::{End, Outcome};

const FORMATS: [(&str, &str); 4] =
    [("%ld", "%lld"), ("%li", "%lli"), ("%lu", "%llu"), ("%lx", "%llx")];

/// The twin's text, or `None` if the source has no `long`.
pub(crate) fn twin(source: &Source) -> Option<String> {
    let code = lexer::without_comments(source);
    let tokens = lexer::tokens(&code);
    let has_wide_numbers = tokens.contains(&"long") || tokens.contains(&"int64_t");
    let mut edits = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let before = index.checked_sub(1).map_or("", |before| tokens[before]);
        let after = tokens.get(index + 1).copied().unwrap_or_default();
        let mut replacement = widened(before, token, after);
        if has_wide_numbers && after == "-" && assigns_size(&tokens[..=index]) {
            replacement = Some(") * 1ULL".into());
        }
        if let Some(replacement) = replacement {
            let start = lexer::offset(&code, token);
            edits.push(Edit { range: start..start + token.len(), replacement });
        }
    }
    (!edits.is_empty()).then(|| edited(&code, &edits))
}

/// Whether a run and its twin's differ by more than the chance of a clock. `limit` is in seconds.
pub(crate) fn matters(own: &Outcome, twin: &Outcome, limit: f64) -> bool {
    match (own.end, twin.end) {
        (End::Timeout, _) | (_, End::Timeout) => own.seconds.min(twin.seconds) < limit / 2.0,
        (End::Flood | End::OutOfMemory, _) => own.end != twin.end,
        _ => own.end != twin.end || own.stdout != twin.stdout,
    }
}

/// Whether the tokens end as `last = row.size()` does. For an empty row, one less than that is -1 in
/// a `long long` on Linux, and 4294967295 here.
fn assigns_size(tokens: &[&str]) -> bool {
    let [start @ .., ".", "size" | "length", "(", ")"] = tokens else { return false };
    start.iter().rfind(|token| ["=", "(", ")", ";"].contains(token)) == Some(&"=")
}

fn widened(before: &str, token: &str, after: &str) -> Option<String> {
    let wider = match token {
        "long" if ["long", "double"].iter().any(|part| [before, after].contains(part)) => {
            return None;
        }
        "long" => "long long".into(),
        "LONG_MIN" | "LONG_MAX" | "ULONG_MAX" => token.replace("LONG", "LLONG"),
        _ if token.starts_with('"') => {
            FORMATS.iter().fold(token.into(), |text: String, (old, new)| text.replace(old, new))
        }
        _ if before != "." && is_long_number(token) => token.replace(['l', 'L'], "LL"),
        _ => return None,
    };
    (wider != token).then_some(wider)
}

fn is_long_number(token: &str) -> bool {
    let is_whole = token.starts_with("0x") || !token.contains(['e', 'E']);
    token.starts_with(|first: char| first.is_ascii_digit())
        && is_whole
        && token.matches(['l', 'L']).count() == 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn each_long_is_widened_and_nothing_else() {
        let twin = |text| twin(&Language::C.source(text));
        let narrow = r#"unsigned long key = 1UL << 40; printf("%ld", LONG_MAX);"#;
        let wide = r#"unsigned long long key = 1ULL << 40; printf("%lld", LLONG_MAX);"#;
        assert_eq!(twin(narrow).as_deref(), Some(wide));
        assert_eq!(twin(r#"long long a = 1LL; long double b = 1.5L; puts("long"); // long"#), None);
    }

    #[test]
    fn one_less_than_a_size_is_widened_unless_it_is_cast() {
        let twin = |text| twin(&Language::Cpp.source(text));
        let wide = "long long i = rows[0].size() * 1ULL - 1;";
        assert_eq!(twin("long long i = rows[0].size() - 1;").as_deref(), Some(wide));
        assert_eq!(twin("long long i = (int)row.size() - 1;"), None);
        assert_eq!(twin("int i = row.size() - 1;"), None);
    }

    #[test]
    fn two_runs_near_the_limit_do_not_differ() {
        let run = |end, seconds| Outcome { end, seconds, ..Outcome::default() };
        let late = run(End::Timeout, 1.5);
        assert!(!matters(&late, &run(End::Exit(0), 1.4), 1.0));
        assert!(matters(&late, &run(End::Exit(0), 0.1), 1.0));
    }
}
