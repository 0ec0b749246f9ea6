//! The folder that `--figures` fills.

use std::fs;
use std::path::{Path, PathBuf};

use super::files::{Existing, draft_in, write_whole};
use crate::calculator::report::Report;
use crate::render::{FigureFormat, figures};

/// An `Err` from its methods is a message for the user.
pub struct FigureFolder {
    path: PathBuf,
    count: usize,
}

impl FigureFolder {
    /// Makes the folder if need be, and tries it before any work is done.
    pub fn open(path: &Path) -> Result<Self, String> {
        let refusal = |cause| format!("cannot write figures in {}: {cause}", path.display());
        if path.exists() && !path.is_dir() {
            return Err(refusal("it is not a folder".to_owned()));
        }
        let trial = fs::create_dir_all(path).and_then(|()| draft_in(path));
        trial.map_err(|error| refusal(error.to_string()))?;
        Ok(Self { path: path.to_owned(), count: 0 })
    }

    /// Gives each figure of the report the next number.
    pub fn save(&mut self, report: &Report, format: FigureFormat) -> Result<(), String> {
        figures(&report.outcome, format).try_for_each(|figure| {
            self.count += 1;
            let path = self.path.join(format!("figure-{:03}.{}", self.count, format.extension()));
            write_whole(&path, Existing::Replace, |out| out.write_all(figure.as_bytes()))
                .map_err(|error| format!("cannot write {}: {error}", path.display()))
        })
    }
}
