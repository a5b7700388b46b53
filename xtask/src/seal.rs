//! A checksum at the end of a page tells that it is exactly as the judge wrote it. No other page is
//! ever replaced, so a teacher's remark on one is safe.

use std::{fs, path::Path};

const MOST_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy)]
pub(crate) enum Seal {
    /// For the pages of `--feedback`.
    Feedback,
    /// For the page of `--html`.
    Report,
}

impl Seal {
    /// The checksum is written out, as it must stay the same in every release.
    pub(crate) fn put_on(self, page: &str) -> String {
        let checksum =
            page.bytes().fold(0_u64, |sum, byte| sum.wrapping_mul(131).wrapping_add(byte.into()));
        format!("{page}{}{checksum:016x} -->\n", self.start())
    }

    /// The page in a file that has this seal, unbroken.
    pub(crate) fn open(self, file: &Path) -> Option<String> {
        let text = read_page(file)?;
        let (page, _) = text.rsplit_once(self.start())?;
        (self.put_on(page) == text).then(|| page.into())
    }

    fn start(self) -> &'static str {
        match self {
            Self::Feedback => "\n<!-- judge2048 feedback ",
            Self::Report => "\n<!-- judge2048 report ",
        }
    }
}

/// `None` for what cannot be a page of the judge's, such as a link.
fn read_page(file: &Path) -> Option<String> {
    file.symlink_metadata().ok().filter(|file| file.is_file() && file.len() < MOST_BYTES)?;
    fs::read_to_string(file).ok()
}

/// Whether it is a page of `--html` from a release that put no seal on those.
pub(crate) fn is_unsealed_report(file: &Path) -> bool {
    const HEAD: &str = "\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\"";
    read_page(file).is_some_and(|page| {
        page.contains(HEAD)
            && page.contains("script-src 'unsafe-inline'\">\n<title>judge2048: ")
            && page.ends_with("</main>\n</body>\n</html>")
    })
}
