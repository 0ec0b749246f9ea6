//! The file in which the history outlives a run.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use rustyline::error::ReadlineError;
use rustyline::history::{FileHistory, History};

use crate::render::{Prose, Tone};

pub const MOST_ENTRIES: usize = 10_000;

pub struct HistoryFile {
    /// Given up at the first failure, so that a file that cannot be read is never written.
    path: Option<PathBuf>,
    prose: Prose,
}

impl HistoryFile {
    pub fn load(history: &mut FileHistory, prose: Prose) -> Self {
        let mut file = Self { path: usual_place(), prose };
        file.attempt(|path| match history.load(path) {
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(()),
            loaded => loaded,
        });
        file
    }

    /// Appends at once, so that neither a kill nor a second REPL loses an entry.
    pub fn record(&mut self, history: &mut FileHistory, entry: &str) {
        if let Ok(true) = history.add(entry) {
            self.attempt(|path| {
                path.parent().map(fs::create_dir_all).transpose()?;
                history.append(path)
            });
        }
    }

    fn attempt(&mut self, access: impl FnOnce(&Path) -> rustyline::Result<()>) {
        let Some(path) = self.path.take() else { return };
        match access(&path) {
            Ok(()) => self.path = Some(path),
            Err(error) => super::address_the_user(&format!(
                "{}: {}\n",
                self.prose.paint(Tone::Strong, "note"),
                self.prose.words(&format!("the history is not saved: {}: {error}", path.display()))
            )),
        }
    }
}

fn usual_place() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    Some(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("chomp").join("history"))
}
