//! Where the user's language settings and the cache are.

use std::{env, path::PathBuf};

use anyhow::{Context, Result, anyhow};
use etcetera::{BaseStrategy, base_strategy::Xdg, choose_base_strategy};
use judge2048_runner::{Languages, SettingsError};

use crate::words::{WORDS, say};

#[derive(clap::Args)]
pub(crate) struct Settings {
    #[arg(long, value_name = "FILE")]
    pub(crate) languages: Option<PathBuf>,
}

impl Settings {
    pub(crate) fn file(&self) -> Option<PathBuf> {
        let file_in = |folder: PathBuf| folder.join("judge2048").join("languages.toml");
        // On Windows these differ, and a file in `~/.config` keeps working.
        let dotted =
            Xdg::new().map(|xdg| file_in(xdg.config_dir())).ok().filter(|file| file.exists());
        let usual = || dotted.or(Some(file_in(choose_base_strategy().ok()?.config_dir())));
        self.languages.clone().or_else(usual)
    }

    pub(crate) fn load(&self) -> Result<Languages> {
        let Some(file) = self.file().filter(|file| self.languages.is_some() || file.exists())
        else {
            return Ok(Languages::built_in().clone());
        };
        Languages::load(&file).map_err(|error| anyhow!("{}: {}", file.display(), in_words(&error)))
    }
}

fn in_words(error: &SettingsError) -> String {
    match error {
        SettingsError::Unreadable(value) => say!("problem.CannotRead", value),
        SettingsError::Toml(error) => error.to_string().trim_end().into(),
        SettingsError::Version(value) => say!("problem.Version", value),
        SettingsError::Language(name, error) => {
            say!("host.in-language", name, error = WORDS.fact("language", error))
        }
    }
}

pub(crate) fn cache_folder() -> Result<PathBuf> {
    if let Some(folder) = env::var_os("JUDGE2048_CACHE").filter(|folder| !folder.is_empty()) {
        return Ok(folder.into());
    }
    let folders = choose_base_strategy().with_context(|| say!("usage.no-home"))?;
    Ok(folders.cache_dir().join("judge2048"))
}
