//! Searches that save their state as they go, and resume from it.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Stop;
use super::checkpoint::Checkpoint;
use super::clock::Instant;
use super::meter::{Pauses, StepCounter};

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
    // An optional search must end at the same place in every run.
    let budget = meter.budget;
    let mut checkpoint = Checkpoint::of(question, budget).filter(|_| !budget.has_step_budget());
    let saved = checkpoint.as_mut().map(Checkpoint::load).transpose()?.flatten();
    let mut is_saving = saved.is_some();
    let mut state = match saved {
        Some((state, steps)) => {
            meter.resume_at(steps);
            state
        }
        None => start(meter)?,
    };
    loop {
        let next = checkpoint.as_ref().map(|it| (Instant::now(), it.interval()));
        meter.pauses = Pauses { next, is_saving, stop: None };
        let result = work(&mut state, meter);
        let end = match (result, std::mem::take(&mut meter.pauses).stop) {
            (Ok(answer), _) => Some(Ok(answer)),
            (Err(Break::Stop(stop)), _) | (Err(Break::Pause), Some(stop)) => Some(Err(stop)),
            (Err(Break::Pause), None) => None,
        };
        is_saving |= end.is_none();
        if let Some(checkpoint) = checkpoint.as_mut().filter(|_| is_saving) {
            checkpoint.save(&state, meter.steps(), meter.progress);
            match end {
                Some(Ok(_)) => checkpoint.finish(),
                Some(Err(_)) => checkpoint.note_stop(),
                None => {}
            }
        }
        if let Some(end) = end {
            return end;
        }
    }
}
