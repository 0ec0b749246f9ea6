//! The files that scripts read and write.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, ErrorKind, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::host::Host;
use super::script::Script;

/// The host that gives scripts the file system, as the `chomp` command does.
///
/// A script may be someone else's. So `load` reads only a file whose name ends in `.chomp` or
/// `.chomp.txt` once links are resolved, and `certify` writes only a new one that ends in `.jsonl`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Script<'_> {
    /// The script in the file of this path, whatever its name ends in.
    ///
    /// # Errors
    /// If it cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        let mut script = Self::read(BufReader::new(File::open(path)?)).named(path);
        script.identity = path.canonicalize().ok();
        Ok(script)
    }
}

impl Host for Disk {
    fn open(&mut self, path: &Path) -> io::Result<Script<'static>> {
        let target = path.canonicalize()?;
        // A pipe or a device might never end, and no limit could stop the wait.
        if !target.is_file() {
            return Err(refusal("it is not a file"));
        }
        // Errors quote their lines, which would show a script whatever any file holds.
        if !ends_in(&target, ".chomp") && !ends_in(&target, ".chomp.txt") {
            return Err(refusal(if path.is_symlink() {
                "it is a link to a file whose name does not end in .chomp"
            } else {
                "its name does not end in .chomp; rename it if it is a script"
            }));
        }
        Script::open(path)
    }

    fn save(&mut self, path: &Path, lines: &[String]) -> io::Result<()> {
        // A link counts as a file that exists, so this is the name that gets written.
        if !ends_in(path, ".jsonl") {
            return Err(refusal("the name of a certificate must end in .jsonl"));
        }
        let write = |draft: &NamedTempFile| {
            let mut out = BufWriter::new(draft.as_file());
            lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
            out.flush()
        };
        write_whole(path, Existing::Keep, write).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => {
                refusal("it exists already, and a certificate never replaces a file")
            }
            _ => error,
        })
    }
}

fn ends_in(path: &Path, ending: &str) -> bool {
    path.to_string_lossy().to_ascii_lowercase().ends_with(ending)
}

fn refusal(cause: &str) -> io::Error {
    io::Error::new(ErrorKind::InvalidInput, cause)
}

/// What becomes of a file that is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Replace,
    /// It stays, and the error is of the kind `AlreadyExists`.
    Keep,
}

/// Has a draft written beside `path`, and gives it that name once it is complete.
pub fn write_whole(
    path: &Path,
    existing: Existing,
    write: impl FnOnce(&NamedTempFile) -> io::Result<()>,
) -> io::Result<()> {
    let draft = draft_in(path.parent().unwrap_or(path))?;
    write(&draft)?;
    match existing {
        Existing::Replace => draft.persist(path)?,
        Existing::Keep => draft.persist_noclobber(path)?,
    };
    Ok(())
}

pub const DRAFT_PREFIX: &str = ".chomp-";

/// A hidden file that is removed when it is dropped.
pub fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    // Opening it here gives it the usual permissions, and keeps its random name out of errors.
    let create = |path: &Path| File::create_new(path);
    tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, create)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_file_is_whole_or_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        let put = |existing, text| write_whole(&path, existing, |draft| fs::write(draft, text));
        put(Existing::Keep, "old").unwrap();
        assert_eq!(put(Existing::Keep, "new").unwrap_err().kind(), ErrorKind::AlreadyExists);
        let broken = write_whole(&path, Existing::Replace, |draft| {
            fs::write(draft, vec![b'x'; 20_000]).and(Err(ErrorKind::StorageFull.into()))
        });
        assert!(broken.is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        put(Existing::Replace, "new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "no draft is left");
    }
}
