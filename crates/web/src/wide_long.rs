//! A `long` has 4 bytes in WebAssembly, and 8 on Linux. A twin of the program with `long long` shows
//! whether that matters.

use judge2048_host::{Edit, Source, edited};
use judge2048_syntax::lexer;

const FORMATS: [(&str, &str); 4] =
    [("%ld", "%lld"), ("%li", "%lli"), ("%lu", "%llu"), ("%lx", "%llx")];

/// The twin's text, or `None` if the source has no `long`.
pub(crate) fn twin(source: &Source) -> Option<String> {
    let code = lexer::without_comments(source);
    let tokens = lexer::tokens(&code);
    let mut edits = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let before = index.checked_sub(1).map_or("", |before| tokens[before]);
        let after = tokens.get(index + 1).copied().unwrap_or_default();
        if let Some(replacement) = widened(before, token, after) {
            let start = token.as_ptr().addr() - code.as_ptr().addr();
            edits.push(Edit { range: start..start + token.len(), replacement });
        }
    }
    (!edits.is_empty()).then(|| edited(&code, &edits))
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
}
