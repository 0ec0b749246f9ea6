//! What a host offers so that long searches outlive a run.

use std::sync::Arc;
use std::time::Duration;
use std::{fmt, io};

/// A place for checkpoints: bytes under a key, which is 16 hexadecimal digits.
///
/// It is a cache, and may drop any of them. Its errors only become notes.
#[expect(clippy::missing_errors_doc, reason = "each store has its own")]
pub trait CheckpointStore: Send + Sync {
    /// What is under the key, if anything is, but no more than its first `most` bytes.
    fn load(&self, key: &str, most: u64) -> io::Result<Option<Vec<u8>>>;

    /// Replaces what is under the key. A failure should leave that as it was.
    fn save(&self, key: &str, bytes: &[u8]) -> io::Result<()>;

    /// Drops what is under the key, if anything is.
    fn remove(&self, key: &str) -> io::Result<()>;
}

/// Where and how often a [`Solver`](crate::Solver) saves its long searches.
#[derive(Clone)]
pub struct Checkpoints {
    /// How long a search runs before each save. The default is 30 seconds.
    pub interval: Duration,
    pub(super) store: Arc<dyn CheckpointStore>,
    pub(super) listener: Arc<dyn Fn(&str) + Send + Sync>,
}

impl Checkpoints {
    /// The `listener` gets a note for the user, at once, when a search resumes, is saved as it
    /// stops, passes over a checkpoint or cannot save one.
    pub fn new(
        store: impl CheckpointStore + 'static,
        listener: impl Fn(&str) + Send + Sync + 'static,
    ) -> Self {
        let interval = Duration::from_secs(30);
        Self { interval, store: Arc::new(store), listener: Arc::new(listener) }
    }

    pub(super) fn remove(&self, key: &str) {
        if let Err(error) = self.store.remove(key) {
            (self.listener)(&format!("a checkpoint could not be deleted: {error}"));
        }
    }
}

impl fmt::Debug for Checkpoints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checkpoints").field("interval", &self.interval).finish_non_exhaustive()
    }
}
