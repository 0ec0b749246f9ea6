//! The file in which the history outlives a run.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use rustyline::history::{FileHistory, History, MemHistory};
use tempfile::NamedTempFile;

use crate::cli::streams::address_the_user;
use crate::render::{Prose, is_control};
use crate::runner::disk::{Existing, write_whole};

pub const MOST_ENTRIES: usize = 10_000;

pub struct HistoryFile {
    /// Given up at the first failure, so that a file that cannot be read is never written.
    path: Option<PathBuf>,
    prose: Prose,
}

impl HistoryFile {
    pub fn load(history: &mut MemHistory, prose: Prose) -> Self {
        let mut file = Self { path: usual_place(), prose };
        file.attempt(|path| {
            read(path)?.iter().try_for_each(|entry| history.add_owned(harmless(entry)).map(drop))
        });
        file
    }

    /// Saves at once, so that neither a kill nor a second REPL loses an entry.
    pub fn record(&mut self, history: &mut MemHistory, entry: &str) {
        if let Ok(true) = history.add_owned(harmless(entry)) {
            self.attempt(|path| append(path, entry));
        }
    }

    fn attempt(&mut self, access: impl FnOnce(&Path) -> rustyline::Result<()>) {
        let Some(path) = self.path.take() else { return };
        match access(&path) {
            Ok(()) => self.path = Some(path),
            Err(error) => address_the_user(
                &self.prose.note(&format!("the history is not saved: {}: {error}", path.display())),
            ),
        }
    }
}

fn usual_place() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    Some(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("chomp").join("history"))
}

/// The editor sends an entry to the terminal as it stands.
fn harmless(entry: &str) -> String {
    let spell = |c: char| match c {
        _ if is_control(c) && !matches!(c, '\n' | '\t') => c.escape_unicode().to_string(),
        _ => c.to_string(),
    };
    if entry.contains(is_control) { entry.chars().map(spell).collect() } else { entry.to_owned() }
}

fn read(path: &Path) -> rustyline::Result<FileHistory> {
    let mut history = FileHistory::new();
    history.set_max_len(MOST_ENTRIES)?;
    if path.try_exists()? {
        history.load(path)?;
    }
    Ok(history)
}

/// Adds to what the file holds now. The file is replaced whole, so a failure leaves it as it was.
fn append(path: &Path, entry: &str) -> rustyline::Result<()> {
    path.parent().map(make_private_folder).transpose()?;
    // A lock on the file itself would be replaced along with it.
    let lock = File::create(path.with_added_extension("lock"))?;
    lock.lock()?;
    let path = &replaceable(path)?;
    let mut history = read(path)?;
    if !history.add(entry)? {
        return Ok(());
    }
    let save = |draft: &NamedTempFile| {
        history.save(draft.path()).map_err(io::Error::other)?;
        draft.as_file().sync_all()
    };
    Ok(write_whole(path, Existing::Replace, save)?)
}

/// The file behind any links, if it is an ordinary one that may be written.
fn replaceable(path: &Path) -> io::Result<PathBuf> {
    if !File::options().append(true).create(true).open(path)?.metadata()?.is_file() {
        return Err(io::Error::new(ErrorKind::InvalidInput, "it is not an ordinary file"));
    }
    path.canonicalize()
}

fn make_private_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = fs::metadata(folder)?.permissions().mode();
        // Some file systems have no modes, and the history is still worth keeping there.
        let _ = fs::set_permissions(folder, fs::Permissions::from_mode(mode & 0o700));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn file_with(text: &str) -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("history");
        fs::write(&path, text).unwrap();
        (folder, path)
    }

    #[test]
    fn an_entry_follows_the_last_one_however_that_ends() {
        for before in ["#V2\n1+\\n1\n\\\\omega", "#V2\r\n1+\\n1\r\n\\\\omega\r\n"] {
            let (_folder, path) = file_with(before);
            append(&path, "2×ω").unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), "#V2\n1+\\n1\n\\\\omega\n2×ω\n");
        }
    }

    #[test]
    fn repls_side_by_side_keep_each_others_entries() {
        let (_folder, path) = file_with("");
        std::thread::scope(|scope| {
            for repl in 0..4 {
                let path = &path;
                scope.spawn(move || {
                    (0..5).for_each(|n| append(path, &format!("{repl}×{n}")).unwrap());
                });
            }
        });
        assert_eq!(read(&path).unwrap().iter().unique().count(), 20);
    }

    #[test]
    fn a_full_history_loses_its_oldest_entry_and_a_failed_write_loses_none() {
        let full = format!("#V2\n{}\n", (0..MOST_ENTRIES).format("\n"));
        let (_folder, path) = file_with(&full);
        let obstacle = path.with_added_extension("lock");
        fs::create_dir(&obstacle).unwrap();
        assert!(append(&path, "ω").is_err() && fs::read_to_string(&path).unwrap() == full);
        fs::remove_dir(&obstacle).unwrap();
        append(&path, "ω").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), full.replacen("\n0\n", "\n", 1) + "ω\n");
    }

    #[test]
    #[cfg(unix)]
    fn a_link_stays_a_link_and_all_is_private() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let (folder, target) = file_with("#V2\n1\n");
        let link = folder.path().join("chomp/history");
        fs::create_dir(folder.path().join("chomp")).unwrap();
        symlink(&target, &link).unwrap();
        append(&link, "2").unwrap();
        assert!(link.is_symlink() && fs::read_to_string(&target).unwrap() == "#V2\n1\n2\n");
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!((mode(link.parent().unwrap()), mode(&target)), (0o700, 0o600));
    }

    #[test]
    fn a_recalled_entry_cannot_steer_the_terminal() {
        assert_eq!(harmless("1 +\n\t\u{1b}[2J\u{9b}ω"), "1 +\n\t\\u{1b}[2J\\u{9b}ω");
    }
}
