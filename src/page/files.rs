//! The files that the visitor has opened.

use std::collections::BTreeSet;
use std::io::{self, Cursor, ErrorKind};

use ordinal_chomp::{Script, loads};

use crate::protocol::{Event, Files, Paths};
use crate::worker;

const SEPARATORS: [char; 2] = ['/', '\\'];

/// The open files, in the place of those on a disk.
pub struct Folder<'a> {
    files: &'a Files,
    paths: Paths,
}

impl<'a> Folder<'a> {
    pub fn new(files: &'a Files, paths: Paths) -> Self {
        Self { files, paths }
    }

    /// Two paths that end alike are two files on a disk, so one open file never stands for both.
    pub fn open(&mut self, path: &str) -> io::Result<Script<'static>> {
        const CLOSED: &str = "no file of that name is open; open it under Script first";
        let file = self.files.get_key_value(base_name(path));
        let (name, text) = file.ok_or_else(|| io::Error::new(ErrorKind::NotFound, CLOSED))?;
        let path = normalize(path);
        let first = self.paths.entry(name.clone()).or_insert_with(|| path.clone());
        if *first != path {
            return Err(io::Error::other(format!(
                "the open file {name} stands for {first} already, since a browser gives files \
                 without their folders; give the two files different names"
            )));
        }
        worker::send(&Event::Loaded { name: name.clone(), path: path.clone() });
        Ok(Script::read(Cursor::new(text.clone())).named(path))
    }
}

/// The same path, with `/` between its parts, and without the detours of `.` and `..`.
fn normalize(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(SEPARATORS) {
        match (part, parts.last()) {
            (".", _) | ("", Some(_)) => {}
            ("..", Some(&last)) if last != ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// A browser gives files without their folders, so only the last part of a path counts.
pub fn base_name(path: &str) -> &str {
    path.rsplit(SEPARATORS).next().unwrap_or_default()
}

/// The names of the files that a script loads, itself or through them.
pub fn loaded_by(script: &str, files: &Files) -> Vec<String> {
    let (mut found, mut unread) = (BTreeSet::new(), vec![script]);
    while let Some(script) = unread.pop() {
        for path in loads(script) {
            if let Some((name, text)) = files.get_key_value(base_name(&path))
                && found.insert(name.clone())
            {
                unread.push(text);
            }
        }
    }
    found.into_iter().collect()
}
