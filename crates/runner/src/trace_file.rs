//! The file that a probe writes its trace into.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use crate::job::Variable;

/// It lies in the run's own folder. It is opened before the run, so that the program cannot put a
/// link to another file in its place.
pub(crate) struct TraceFile {
    path: PathBuf,
    file: File,
}

impl TraceFile {
    /// Also gives the variable that tells the probe its settings and this file.
    pub(crate) fn create(folder: &Path, settings: &str) -> io::Result<(Self, Variable)> {
        let path = folder.join(".judge2048-trace");
        let mut value = OsString::from(format!("{settings} "));
        value.push(&path);
        Ok((Self { file: File::create_new(&path)?, path }, ("JUDGE2048_PROBE", value)))
    }

    /// Reads and removes it.
    pub(crate) fn take(mut self) -> String {
        let mut trace = String::new();
        let _ = self.file.read_to_string(&mut trace);
        let _ = fs::remove_file(self.path);
        trace
    }
}
