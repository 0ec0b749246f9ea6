//! Finding the script that a `load` names.

use std::fs::File;
use std::path::{Path, PathBuf};

use crate::language::Error;
use crate::language::syntax::FileName;
use crate::proof::{Argument, message};

const MAX_NESTING: usize = 50;

/// A script that is running, and the scripts that are waiting for it to end.
#[derive(Clone, Default)]
pub struct Loading {
    /// As it was named. Without a file, names are relative to the working folder.
    path: Option<PathBuf>,
    /// The true path of each file, with no links in it.
    open: Vec<PathBuf>,
    depth: usize,
}

impl Loading {
    pub fn of(path: &Path) -> Self {
        Self { path: Some(path.to_owned()), open: Vec::from_iter(path.canonicalize()), depth: 0 }
    }

    pub fn is_loaded(&self) -> bool {
        self.depth > 0
    }

    /// The file that this script names, its name for messages, and its own state.
    pub fn open(&self, name: &FileName) -> Result<(File, String, Self), Error> {
        let folder = self.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let path = folder.join(&name.text);
        let shown = path.to_string_lossy().into_owned();
        let refusal = |cause: &dyn ToString| {
            let message = message!("cannot load {}: {}", Argument::code(&shown), cause.to_string());
            Error::new(&name.span, message)
        };
        let identity = path.canonicalize().map_err(|error| refusal(&error))?;
        if self.open.contains(&identity) {
            return Err(refusal(&"it is running already, so the loads would go round in a cycle"));
        }
        if self.depth == MAX_NESTING {
            return Err(refusal(&format!(
                "loads nest too deeply: the limit is {MAX_NESTING} files"
            )));
        }
        // A pipe or a device might never end, and no limit could stop the wait.
        if !identity.is_file() {
            return Err(refusal(&"it is not a file"));
        }
        let file = File::open(&identity).map_err(|error| refusal(&error))?;
        let open = self.open.iter().cloned().chain([identity]).collect();
        Ok((file, shown, Self { path: Some(path), open, depth: self.depth + 1 }))
    }
}
