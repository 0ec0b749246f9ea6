//! Files that are written whole or not at all.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// What becomes of a file that is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Replace,
    /// It stays, and the error is of the kind `AlreadyExists`.
    Keep,
}

/// Writes a draft beside `path`, and gives it that name once it is complete.
pub fn write_whole(
    path: &Path,
    existing: Existing,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let draft = draft_in(path.parent().unwrap_or(path))?;
    let mut out = BufWriter::new(draft.as_file());
    write(&mut out)?;
    out.into_inner()?;
    match existing {
        Existing::Replace => draft.persist(path)?,
        Existing::Keep => draft.persist_noclobber(path)?,
    };
    Ok(())
}

/// A hidden file that is removed when it is dropped.
pub fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    // Opening it here gives it the usual permissions, and keeps its random name out of errors.
    let create = |path: &Path| std::fs::File::create_new(path);
    tempfile::Builder::new().prefix(".chomp-").make_in(folder, create)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_file_is_whole_or_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        let put = |existing, text: &str| write_whole(&path, existing, |out| write!(out, "{text}"));
        put(Existing::Keep, "old").unwrap();
        assert_eq!(put(Existing::Keep, "new").unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        let broken = write_whole(&path, Existing::Replace, |out| {
            out.write_all(&vec![b'x'; 20_000]).and(Err(io::ErrorKind::StorageFull.into()))
        });
        assert!(broken.is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        put(Existing::Replace, "new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "no draft is left");
    }
}
