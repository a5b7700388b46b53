//! Just enough lexing to look at source code without being fooled by its comments.

/// The text with a space for each comment, and every line in its place.
pub(super) fn without_comments(text: &str, comments: &[(&str, &str)]) -> String {
    let (mut code, mut rest) = (String::new(), text);
    while !rest.is_empty() {
        if let Some((open, close)) = comments.iter().find(|(open, _)| rest.starts_with(open)) {
            let end = rest[open.len()..]
                .find(close)
                .map_or(rest.len(), |at| open.len() + at + close.len());
            code.push(' ');
            code.extend(rest[..end].matches('\n'));
            rest = &rest[end..];
        } else {
            let piece;
            (piece, rest) = rest.split_at(piece_length(rest));
            code.push_str(piece);
        }
    }
    code
}

/// The names, signs and quoted texts of code that has no comments.
pub(crate) fn tokens(code: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), code.trim_start());
    while !rest.is_empty() {
        let (token, after) = rest.split_at(piece_length(rest));
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

/// The length of the name, quoted text or single character that `text` starts with.
fn piece_length(text: &str) -> usize {
    let in_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut characters = text.char_indices();
    match characters.next() {
        Some((_, quote @ ('"' | '\'' | '`'))) => {
            // A quote ends with its line, so a Rust lifetime cannot swallow the file.
            while let Some((at, c)) = characters.next() {
                match c {
                    '\\' => drop(characters.next()),
                    '\n' => return at,
                    _ if c == quote => return at + 1,
                    _ => {}
                }
            }
            text.len()
        }
        Some((_, c)) if in_name(c) => text.find(|c| !in_name(c)).unwrap_or(text.len()),
        Some((_, c)) => c.len_utf8(),
        None => 0,
    }
}
