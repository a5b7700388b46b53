//! Makes edits in the bytes of a file, so that all else stays as it was saved.

use judge2048_host::{Edit, edited};
use judge2048_text::decode;

/// The edits refer to the decoded text. `None` if that text does not give these bytes back, as when
/// the file holds bytes that its encoding does not have.
pub fn edited_file(bytes: &[u8], edits: &[Edit]) -> Option<Vec<u8>> {
    let (text, encoding) = decode(bytes);
    let mark = bytes.strip_suffix(&*encoding.encode(&text))?;
    Some([mark, &encoding.encode(&edited(&text, edits))].concat())
}

#[cfg(test)]
mod tests {
    use judge2048_text::Encoding::*;

    use super::*;

    #[test]
    fn a_file_keeps_its_encoding_its_mark_and_its_line_breaks() {
        let edits = [Edit {
            range: "# 답\r\n\tn = ".len().."# 답\r\n\tn = 4".len(),
            replacement: "5".into(),
        }];
        for (encoding, mark) in
            [(Utf8, ""), (Utf8, "\u{feff}"), (Cp949, ""), (Utf16Le, "\u{feff}"), (Utf16Be, "")]
        {
            let file = |number| encoding.encode(&format!("{mark}# 답\r\n\tn = {number} # 끝"));
            assert_eq!(edited_file(&file(4), &edits), Some(file(5)), "{encoding:?}");
        }
    }

    #[test]
    fn a_file_that_would_lose_a_byte_is_not_edited() {
        assert_eq!(edited_file(b"\xef\xbb\xbfn = 4 # \xff", &[]), None);
    }
}
