//! Just enough lexing to look at source code without being fooled by its comments.

use judge2048_host::Source;

/// How a comment starts and ends. A text in triple quotes counts as one.
type Comment = (&'static str, &'static str);

const PYTHON_COMMENTS: [Comment; 3] = [("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")];
const OTHER_COMMENTS: [Comment; 3] = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\"")];

/// Far more than any solution has. Stopping there keeps a huge file from stalling the judge.
const MOST_TOKENS: usize = 1 << 20;

/// Whether the source is surely short enough for [`without_comments`] to reach its end.
pub fn reads_all_of(source: &Source) -> bool {
    source.text.len() <= MOST_TOKENS
}

/// The text with a space for each comment, and every line in its place.
///
/// Any file but a Python one is taken to have C's comments.
pub fn without_comments(source: &Source) -> String {
    let comments = if source.copy_name.ends_with(".py") { PYTHON_COMMENTS } else { OTHER_COMMENTS };
    let mut code = String::new();
    let mut rest = source.text.as_str();
    for _ in 0..MOST_TOKENS {
        if rest.is_empty() {
            break;
        } else if let Some((open, close)) = comments.iter().find(|(open, _)| rest.starts_with(open))
        {
            let opened = &rest[open.len()..];
            let after = opened.split_once(close).map_or("", |(_, after)| after);
            let comment = &rest[..rest.len() - after.len()];
            code.push(' ');
            code.extend(comment.matches('\n'));
            rest = after;
        } else {
            let (token, after) = rest.split_at(token_length(rest));
            code.push_str(token);
            rest = after;
        }
    }
    code
}

/// The names, signs and quoted texts of code that has no comments.
pub fn tokens(code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while !rest.is_empty() {
        let (token, after) = rest.split_at(token_length(rest));
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

/// Where one of the [`tokens`] of this very `code` starts in it.
pub fn offset(code: &str, token: &str) -> usize {
    token.as_ptr().addr() - code.as_ptr().addr()
}

/// The length of the name, quoted text, white space or single character that `text` starts with.
fn token_length(text: &str) -> usize {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut characters = text.char_indices();
    let Some((_, first)) = characters.next() else { return 0 };
    if is_in_name(first) {
        return text.find(|c| !is_in_name(c)).unwrap_or(text.len());
    } else if first.is_whitespace() {
        return text.len() - text.trim_start().len();
    } else if !matches!(first, '"' | '\'' | '`') {
        return first.len_utf8();
    }
    while let Some((offset, character)) = characters.next() {
        if character == first {
            return offset + 1;
        } else if character == '\n' {
            // A quote ends with its line, so a Rust lifetime cannot swallow the file.
            return offset;
        } else if character == '\\' {
            characters.next();
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_lines_stay() {
        let code_of = |name: &str, text: &str| {
            without_comments(&Source {
                copy_name: name.into(),
                text: text.into(),
                ..Source::default()
            })
        };
        let c = "#if A // 주석\na /* b\nc */ d(\"//\"); /* open";
        assert_eq!(code_of("main.c", c), "#if A  \na  \n d(\"//\");  ");
        let python = "a // 2 # b\n'''c\n''' '#' \"\"\"d\"\"\"";
        assert_eq!(code_of("main.py", python), "a // 2  \n \n '#'  ");
    }

    #[test]
    fn a_token_is_a_name_a_quoted_text_or_a_sign() {
        assert_eq!(tokens(r#" 판_$1("a \" b")+="#), ["판_$1", "(", r#""a \" b""#, ")", "+", "="]);
        assert_eq!(tokens("&'a str\nnext `open"), ["&", "'a str", "next", "`open"]);
    }
}
