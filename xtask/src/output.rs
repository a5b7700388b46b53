//! Where a report goes: standard output or `--output`, and `--html`.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use judge2048_runner::Languages;

use crate::{
    seal::{self, Seal},
    terminal,
    words::say,
};

/// Only a file with one of these endings, or with none, can be an earlier report.
const REPORTS: [&str; 11] =
    ["", "csv", "diff", "json", "junit", "log", "markdown", "md", "patch", "txt", "xml"];

#[derive(clap::Args)]
pub(crate) struct Output {
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Output {
    /// Fails now, and not after a long run, if a report has no place. A slip such as
    /// `--output mine.py` must not cost the user a file.
    pub(crate) fn check(&self, programs: &[PathBuf]) -> Result<()> {
        for path in [&self.output, &self.html].into_iter().flatten() {
            let file = path.display();
            let folder = path.parent().filter(|&folder| folder != Path::new(""));
            ensure!(folder.is_none_or(Path::is_dir), say!("usage.no-folder", file));
            ensure!(!path.is_dir(), say!("usage.is-a-folder", file));
        }
        if let Some(path) = &self.output {
            let file = path.display();
            let is_the_page = self.html.as_deref().is_some_and(|page| is_same(page, path));
            ensure!(!is_the_page, say!("usage.same-file", file));
            let is_precious = is_no_report(path) || programs.iter().any(|own| is_same(own, path));
            ensure!(is_empty(path) || !is_precious, say!("usage.not-a-report", file));
        }
        self.html.as_deref().map_or(Ok(()), check_page)
    }

    pub(crate) fn report(&self, text: &str) -> Result<()> {
        match &self.output {
            Some(path) if path != "-" => {
                write(path, anstream::adapter::strip_str(text).to_string())
            }
            _ => terminal::print(text),
        }
    }

    /// For a report that is no text in UTF-8.
    pub(crate) fn bytes(&self, bytes: &[u8]) -> Result<()> {
        match &self.output {
            Some(path) if path != "-" => write(path, bytes),
            _ => io::stdout().write_all(bytes).with_context(|| say!("usage.cannot-print")),
        }
    }

    /// Whether the user has named a file to write.
    pub(crate) fn is_given(&self) -> bool {
        self.has_file() || self.html.is_some()
    }

    /// The same for the report alone.
    pub(crate) fn has_file(&self) -> bool {
        self.output.is_some()
    }

    /// `render` gets the date.
    pub(crate) fn page(&self, render: impl FnOnce(&str) -> Result<String>) -> Result<()> {
        let Some(path) = &self.html else { return Ok(()) };
        // The user may have edited it during the run.
        check_page(path)?;
        write(path, Seal::Report.put_on(&render(&date())?))
    }
}

/// The date and time as a page shows them.
pub(crate) fn date() -> String {
    chrono::Local::now().format("%Y-%m-%d %H:%M %:z").to_string()
}

fn check_page(path: &Path) -> Result<()> {
    let real = fs::canonicalize(path).unwrap_or(path.into());
    let is_ours = Seal::Report.open(&real).is_some() || seal::is_unsealed_report(&real);
    ensure!(is_empty(path) || is_ours, say!("usage.not-our-page", file = path.display()));
    Ok(())
}

fn is_no_report(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    let stem = Path::new(path.file_stem().unwrap_or_default());
    !REPORTS.iter().any(|known| ending.eq_ignore_ascii_case(known))
        || stem.as_os_str().as_encoded_bytes().starts_with(b".")
        || Languages::built_in().of_file(stem).is_some()
}

/// True also if it does not exist, or is a device such as `/dev/stdout`.
fn is_empty(path: &Path) -> bool {
    !path.metadata().is_ok_and(|file| file.len() > 0)
}

fn is_same(one: &Path, other: &Path) -> bool {
    let real = |path| fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok();
    real(one) == real(other)
}

fn write(path: &Path, text: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, text).with_context(|| say!("usage.cannot-write", file = path.display()))
}
