//! Loading and saving the state of one search, and the notes on that.

use std::io;
use std::sync::PoisonError;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::record::Header;
use super::store::Checkpoints;
use super::{Budget, Progress, Shared, Stop};

/// The checkpoint of one search, whether or not the store has it yet.
pub struct Checkpoint<'a> {
    budget: &'a Budget,
    host: &'a Checkpoints,
    key: String,
    header: Header,
    /// Whether the last save failed, which needs no second note.
    is_failing: bool,
}

impl<'a> Checkpoint<'a> {
    /// `None` unless the host offers a store.
    pub fn of(question: &impl Serialize, budget: &'a Budget) -> Option<Self> {
        let host = budget.shared.monitor.checkpoints.as_ref()?;
        let header = Header::new(question);
        Some(Self { budget, host, key: header.key(), header, is_failing: false })
    }

    pub fn interval(&self) -> Duration {
        self.host.interval
    }

    /// The bytes and the state must fit in the memory together.
    fn most_bytes(&self) -> u64 {
        self.budget.memory() / 2
    }

    /// The saved state, and the steps that it took.
    pub fn load<S: DeserializeOwned>(&mut self) -> Result<Option<(S, u64)>, Stop> {
        let loaded = self.host.store.load(&self.key, self.most_bytes() + 1);
        let unread = |error: &_| self.note(&format!("a checkpoint could not be read: {error}"));
        let Ok(Some(bytes)) = loaded.inspect_err(unread) else { return Ok(None) };
        // The search would not fit either, and its checkpoint is kept for a higher limit.
        self.budget.hold(2 * bytes.len() as u64)?;
        match self.header.decode(&bytes) {
            Ok((header, state)) => {
                self.note(&format!("the search resumes from its checkpoint{}", header.progress));
                self.budget.shared.has_resumed.store(true, Relaxed);
                self.header = header;
                Ok(Some((state, self.header.steps)))
            }
            Err(flaw) => {
                self.note(&format!("the checkpoint {} is passed over, since {flaw}", self.key));
                self.host.remove(&self.key);
                Ok(None)
            }
        }
    }

    /// Saves a state that took so many `steps`, unless the store has one that took more.
    pub fn save(&mut self, state: &impl Serialize, steps: u64, progress: Option<Progress>) {
        self.header.steps = steps;
        if let Some(Progress { done, unit, .. }) = progress {
            self.header.progress = format!(" after {done} {unit}");
        }
        let outcome = if self.is_overtaken() { Ok(()) } else { self.write(state) };
        if let (Err(error), false) = (&outcome, self.is_failing) {
            self.note(&format!("the search could not be saved: {error}"));
        }
        self.is_failing = outcome.is_err();
    }

    /// Tells the user of the last save, when the search has been stopped.
    pub fn note_stop(&self) {
        if !self.is_failing {
            let progress = &self.header.progress;
            self.note(&format!(
                "the search is saved{progress}, and the same question will resume it"
            ));
        }
    }

    /// Has it deleted once the whole question is answered.
    pub fn finish(&self) {
        let finished = self.budget.shared.finished_searches.lock();
        finished.unwrap_or_else(PoisonError::into_inner).push(self.key.clone());
    }

    /// Whether another run has saved a later state.
    fn is_overtaken(&self) -> bool {
        /// Its header may have longer numbers.
        const SPARE: usize = 100;
        let start = self.host.store.load(&self.key, (self.header.size(&()) + SPARE) as u64);
        let saved = start.ok().flatten().and_then(|it| Some(self.header.split(&it).ok()?.0.steps));
        saved.is_some_and(|steps| steps > self.header.steps)
    }

    fn write(&self, state: &impl Serialize) -> io::Result<()> {
        let size = self.header.size(state);
        if size as u64 > self.most_bytes() || self.budget.fit_search(size as u64).is_err() {
            return Err(io::Error::other("the memory limit leaves no room for that"));
        }
        self.host.store.save(&self.key, &self.header.encode(state, size))
    }

    fn note(&self, note: &str) {
        (self.host.listener)(note);
    }
}

impl Budget {
    /// Whether some search for this question has resumed from a checkpoint.
    pub fn has_resumed(&self) -> bool {
        self.shared.has_resumed.load(Relaxed)
    }
}

/// A question may need several long searches. Those that have ended keep their checkpoints until the
/// question does, and also if it is cut short, so that it need not repeat them.
impl Drop for Shared {
    fn drop(&mut self) {
        let keys = std::mem::take(&mut self.finished_searches).into_inner().unwrap_or_default();
        if let Some(checkpoints) = &self.monitor.checkpoints
            && !keys.is_empty()
            && self.check_time().is_ok()
        {
            for key in &keys {
                checkpoints.remove(key);
            }
        }
    }
}
