//! The folder that `--figures` fills.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::calculator::report::Report;
use crate::render::{FigureFormat, figures};
use crate::runner::disk::{Existing, draft_in, write_whole};

/// An `Err` from its methods is a message for the user.
pub struct FigureFolder {
    path: PathBuf,
    format: FigureFormat,
    count: usize,
}

impl FigureFolder {
    /// Makes the folder if need be, and tries it before any work is done.
    pub fn open(path: &Path, format: FigureFormat) -> Result<Self, String> {
        let refusal = |cause| format!("cannot write figures in {}: {cause}", path.display());
        if path.exists() && !path.is_dir() {
            return Err(refusal("it is not a folder".to_owned()));
        }
        let folder = Self { path: path.to_owned(), format, count: 0 };
        let trial = fs::create_dir_all(path).and_then(|()| draft_in(path));
        trial.and_then(|_| folder.clear()).map_err(|error| refusal(error.to_string()))?;
        Ok(folder)
    }

    /// Gives each figure of the report the next number.
    pub fn save(&mut self, report: &Report) -> Result<(), String> {
        let mut figures = figures(&report.outcome, self.format).zip(self.count + 1..);
        self.count += figures.size_hint().0;
        figures.try_for_each(|(figure, number)| {
            let path = self.path.join(self.name(number));
            write_whole(&path, Existing::Replace, |draft| fs::write(draft, figure))
                .map_err(|error| format!("cannot write {}: {error}", path.display()))
        })
    }

    /// Leaves so many numbers out, so that later figures keep theirs. Gives the name of the first.
    pub fn skip(&mut self, figures: usize) -> Option<String> {
        let first = (figures > 0).then(|| self.name(self.count + 1));
        self.count += figures;
        first
    }

    /// Removes the figures of an earlier run, which would pass for those of this one.
    fn clear(&self) -> io::Result<()> {
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let number = name.trim_matches(|c: char| !c.is_ascii_digit()).parse();
            if number.is_ok_and(|number| number > 0 && name == self.name(number))
                && !entry.file_type()?.is_dir()
            {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }

    fn name(&self, number: usize) -> String {
        format!("figure-{number:03}.{}", self.format.extension())
    }
}
