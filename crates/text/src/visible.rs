//! Makes a text safe to show.

/// Escapes control characters, so that somebody's text cannot steer the terminal.
pub fn visible(text: &str) -> String {
    let mut shown = String::new();
    for character in text.replace("\r\n", "\n").chars() {
        if needs_escape(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Cuts the middle out of a long text, and makes it [`visible`].
pub fn clipped(text: &str, most_bytes: usize) -> String {
    if text.len() <= most_bytes {
        return visible(text);
    }
    let head = &text[..text.floor_char_boundary(most_bytes / 2)];
    let tail = &text[text.ceil_char_boundary(text.len() - most_bytes / 2)..];
    format!("{} ... {}", visible(head), visible(tail))
}

fn needs_escape(character: char) -> bool {
    match character {
        '\n' | '\t' => false,
        // These change the direction of writing.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => true,
        // These are never drawn.
        '\u{feff}' | '\u{fffe}' | '\u{ffff}' => true,
        _ => character.is_control(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_could_mislead_is_escaped() {
        assert_eq!(visible("답\t8\r\n"), "답\t8\n");
        assert_eq!(visible("\r\x1b\u{202e}\u{feff}"), r"\r\u{1b}\u{202e}\u{feff}");
    }

    #[test]
    fn a_long_text_loses_its_middle_and_no_half_of_a_character() {
        assert_eq!(clipped("12345678", 8), "12345678");
        assert_eq!(clipped("123456789", 8), "1234 ... 6789");
        assert_eq!(clipped("가나다라", 8), "가 ... 라");
    }
}
