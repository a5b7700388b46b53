//! The text of a file, whatever it was saved with.

use std::path::{Path, PathBuf};

use judge2048_text::decode;

/// A decoded text, with the name that messages call it by.
#[derive(Clone, Debug)]
pub struct Input {
    pub(crate) name: PathBuf,
    /// Every line end is `\n`.
    pub(crate) text: String,
}

impl Input {
    /// The size of the largest file that may be read or written.
    pub const MAX_BYTES: usize = 64 << 20;

    /// Decodes UTF-8, UTF-16, UTF-32, CP949 or Windows-1252, with any line ends.
    pub fn from_bytes(name: impl AsRef<Path>, bytes: &[u8]) -> Self {
        let (text, _) = decode(bytes);
        // A file that was converted twice has a second byte order mark.
        let text = text.trim_start_matches('\u{feff}');
        // Old editors end a file with Ctrl-Z or pad it with zeros.
        let mut text = text.trim_end_matches(['\x1a', '\0']).to_owned();
        for line_end in ["\r\r\n", "\r\n", "\r"] {
            if text.contains(line_end) {
                text = text.replace(line_end, "\n");
            }
        }
        Self { name: name.as_ref().into(), text }
    }

    /// Whether the bytes were no text at all.
    pub fn is_binary(&self) -> bool {
        self.text.contains('\0')
    }
}
