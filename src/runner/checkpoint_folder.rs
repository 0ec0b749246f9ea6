//! Checkpoints as the files of a folder.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use itertools::Itertools;

use super::disk::{DRAFT_PREFIX, Existing, write_whole};
use crate::budget::CheckpointStore;

const ENDING: &str = ".chomp-checkpoint";

/// Keeps each checkpoint in a file, as the `chomp` command does. Several runs may share a folder.
///
/// ```
/// use ordinal_chomp::{CheckpointFolder, Checkpoints, Solver};
///
/// let folder = CheckpointFolder::new("searches");
/// Solver::new().keep_checkpoints(Checkpoints::new(folder, |note| eprintln!("note: {note}")));
/// ```
#[derive(Clone, Debug)]
pub struct CheckpointFolder {
    path: PathBuf,
    /// The bytes of checkpoints beyond which the oldest are deleted. The default is 4 GiB. The one
    /// that was saved last always stays.
    pub cap: u64,
}

impl CheckpointFolder {
    /// The folder is made when the first checkpoint is saved.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), cap: 4 << 30 }
    }

    /// The command's own, `chomp/checkpoints` in the user's cache folder, if the user has one.
    #[must_use]
    pub fn in_user_cache() -> Option<Self> {
        let cache = etcetera::choose_base_strategy().ok()?.cache_dir();
        Some(Self::new(cache.join("chomp").join("checkpoints")))
    }

    fn file(&self, key: &str) -> PathBuf {
        self.path.join(key.to_owned() + ENDING)
    }

    /// Keeps to the cap, and deletes the drafts of runs that were killed as they wrote.
    fn tidy(&self, saved: &Path) -> io::Result<()> {
        const ABANDONED: Duration = Duration::from_hours(1);
        // Another run may be deleting the same files.
        let files = fs::read_dir(&self.path)?.filter_map(|entry| {
            let (entry, about) =
                entry.and_then(|it| it.metadata().map(|about| (it, about))).ok()?;
            Some((about.modified().ok()?, about.len(), entry.path()))
        });
        let mut bytes = 0;
        for (time, size, path) in files.sorted_by_key(|it| (it.2 != saved, Reverse(it.0))) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_unwanted = if name.ends_with(ENDING) {
                bytes += size;
                bytes > self.cap && path != saved
            } else {
                name.starts_with(DRAFT_PREFIX) && time.elapsed().is_ok_and(|age| age > ABANDONED)
            };
            if is_unwanted {
                drop(fs::remove_file(path));
            }
        }
        Ok(())
    }
}

impl CheckpointStore for CheckpointFolder {
    fn load(&self, key: &str, most: u64) -> io::Result<Option<Vec<u8>>> {
        let path = self.file(key);
        let read = || {
            let file = File::open(&path)?;
            let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
            file.take(most).read_to_end(&mut bytes).and(Ok(bytes))
        };
        // Every search looks, so a folder that cannot be used is worth a note only when one saves.
        path.is_file().then(read).transpose().map_err(naming(&path))
    }

    fn save(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.file(key);
        let save = || {
            fs::create_dir_all(&self.path)?;
            write_whole(&path, Existing::Replace, |draft| {
                draft.as_file().write_all(bytes)?;
                draft.as_file().sync_all()
            })?;
            self.tidy(&path)
        };
        save().map_err(naming(&self.path))
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        let path = self.file(key);
        match fs::remove_file(&path) {
            Err(error) if path.is_file() => Err(naming(&path)(error)),
            _ => Ok(()),
        }
    }
}

fn naming(path: &Path) -> impl FnOnce(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn the_oldest_checkpoints_and_abandoned_drafts_go_and_nothing_else() {
        let place = tempfile::tempdir().unwrap();
        let folder = CheckpointFolder { cap: 25, ..CheckpointFolder::new(place.path()) };
        let plant = |name: &str, hours| {
            let file = File::create(place.path().join(name)).unwrap();
            file.set_len(10).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_hours(hours)).unwrap();
        };
        let names = || {
            let files = fs::read_dir(&place).unwrap();
            files.map(|file| file.unwrap().file_name().into_string().unwrap()).sorted().join(" ")
        };
        plant("thesis.tex", 9);
        plant("a.chomp-checkpoint", 2);
        plant("b.chomp-checkpoint", 3);
        plant(".chomp-killed", 2);
        plant(".chomp-living", 0);
        folder.save("c", b"0123456789").unwrap();
        assert_eq!(names(), ".chomp-living a.chomp-checkpoint c.chomp-checkpoint thesis.tex");
        assert_eq!(folder.load("c", 4).unwrap().unwrap(), b"0123");
        assert_eq!(folder.load("b", 4).unwrap(), None);
        folder.save("d", &[0; 26]).unwrap();
        assert_eq!(names(), ".chomp-living d.chomp-checkpoint thesis.tex");
    }
}
