//! Searches that save their state as they go, and resume from it.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::clock::Instant;
use super::meter::{Pauses, StepCounter};
use super::record::Header;
use super::store::Checkpoints;
use super::{Budget, Progress, Stop};

/// Why the work of a [`resumable`] search returns without its answer.
#[derive(Debug, PartialEq, Eq)]
pub enum Break {
    /// [`StepCounter::must_pause`] has asked for it.
    Pause,
    Stop(Stop),
}

impl From<Stop> for Break {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

/// Runs `work` on the saved state of the `question`, or else on the one from `start`.
///
/// After a pause, `work` is called again and must go on from the state as it finds it. On a finished
/// state it must give its answer again. Wherever the state is half changed, it must count its steps
/// by [`StepCounter::tick_midway`].
pub fn resumable<S: Serialize + DeserializeOwned, T>(
    question: &impl Serialize,
    meter: &mut StepCounter<'_>,
    start: impl FnOnce(&StepCounter<'_>) -> Result<S, Stop>,
    mut work: impl FnMut(&mut S, &mut StepCounter<'_>) -> Result<T, Break>,
) -> Result<T, Stop> {
    let mut checkpoint = Checkpoint::of(question, meter.budget);
    let saved = checkpoint.as_mut().map(|it| it.load(meter)).transpose()?.flatten();
    let mut is_saving = saved.is_some();
    let mut state = saved.map_or_else(|| start(meter), Ok)?;
    loop {
        let next = checkpoint.as_ref().map(|it| (Instant::now(), it.host.interval));
        meter.pauses = Pauses { next, is_saving, stop: None };
        let result = work(&mut state, meter);
        let end = match (result, std::mem::take(&mut meter.pauses).stop) {
            (Ok(answer), _) => Some(Ok(answer)),
            (Err(Break::Stop(stop)), _) | (Err(Break::Pause), Some(stop)) => Some(Err(stop)),
            (Err(Break::Pause), None) => None,
        };
        is_saving |= end.is_none();
        if let Some(checkpoint) = checkpoint.as_mut().filter(|_| is_saving) {
            let is_saved = checkpoint.save(&state, meter);
            match end {
                Some(Ok(_)) => meter.budget.finished_searches().push(checkpoint.key.clone()),
                Some(Err(_)) if is_saved => checkpoint.note(&format!(
                    "the search is saved{}, and the same question will resume it",
                    checkpoint.header.progress
                )),
                _ => {}
            }
        }
        if let Some(end) = end {
            return end;
        }
    }
}

/// The checkpoint of one search, whether or not the store has it yet.
struct Checkpoint<'a> {
    budget: &'a Budget,
    host: &'a Checkpoints,
    key: String,
    header: Header,
    /// Whether the last save failed, which needs no second note.
    is_failing: bool,
}

impl<'a> Checkpoint<'a> {
    /// An optional search has none, since it must end at the same place in every run.
    fn of(question: &impl Serialize, budget: &'a Budget) -> Option<Self> {
        let host = budget.shared.monitor.checkpoints.as_ref();
        let host = host.filter(|_| !budget.has_step_budget())?;
        let header = Header::new(question);
        Some(Self { budget, host, key: header.key(), header, is_failing: false })
    }

    /// The bytes and the state must fit in the memory together.
    fn most_bytes(&self) -> u64 {
        self.budget.memory() / 2
    }

    fn load<S: DeserializeOwned>(
        &mut self,
        meter: &mut StepCounter<'_>,
    ) -> Result<Option<S>, Stop> {
        let loaded = self.host.store.load(&self.key, self.most_bytes() + 1);
        let unread = |error: &_| self.note(&format!("a checkpoint could not be read: {error}"));
        let Ok(Some(bytes)) = loaded.inspect_err(unread) else { return Ok(None) };
        // The search would not fit either, and its checkpoint is kept for a higher limit.
        self.budget.hold(2 * bytes.len() as u64)?;
        match self.header.decode(&bytes) {
            Ok((header, state)) => {
                self.note(&format!("the search resumes from its checkpoint{}", header.progress));
                self.budget.mark_resumed();
                meter.resume_at(header.steps);
                self.header = header;
                Ok(Some(state))
            }
            Err(flaw) => {
                self.note(&format!("the checkpoint {} is passed over, since {flaw}", self.key));
                self.host.remove(&self.key);
                Ok(None)
            }
        }
    }

    /// Says whether the store now has this state or a later one.
    fn save(&mut self, state: &impl Serialize, meter: &StepCounter<'_>) -> bool {
        self.header.steps = meter.steps();
        if let Some(Progress { done, unit, .. }) = meter.progress {
            self.header.progress = format!(" after {done} {unit}");
        }
        let outcome = if self.is_overtaken() { Ok(()) } else { self.write(state) };
        if let (Err(error), false) = (&outcome, self.is_failing) {
            self.note(&format!("the search could not be saved: {error}"));
        }
        self.is_failing = outcome.is_err();
        outcome.is_ok()
    }

    /// Whether the store has a later state, which another run has saved.
    fn is_overtaken(&self) -> bool {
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
