//! Filling the caches ahead of a loop over a range.

use std::time::Duration;

use super::Halt;
use super::context::InContext;
use crate::budget::Instant;

/// Tries the greatest values of a range ahead of their turn, since one search of the largest board
/// answers for all the smaller ones. It only fills the cache, so it may go by the clock.
pub struct Prefetch<T> {
    /// The second greatest is there because the greatest is often a square, which needs no search.
    values: Vec<T>,
    started: Instant,
    due: Duration,
}

impl<T: Clone> Prefetch<T> {
    /// It may cost this many times what the range has taken so far. That bounds the waste
    /// if an early instance turns out to be decisive.
    const MAX_COST_RATIO: f64 = 24.0;

    pub fn new(greatest_first: impl IntoIterator<Item = T>, count: u64) -> Self {
        let values = greatest_first.into_iter().take(if count > 3 { 2 } else { 0 }).collect();
        Self { values, started: Instant::now(), due: Duration::from_millis(2) }
    }

    /// `run` evaluates an instance, and says why if that gave no value.
    pub fn consider<'a, E: InContext<'a>>(
        &mut self,
        evaluator: &mut E,
        run: impl Fn(&mut E, T) -> Option<Halt>,
    ) {
        if self.values.is_empty()
            || evaluator.context().budget().has_step_budget()
            || self.started.elapsed() < self.due
        {
            return;
        }
        let seconds = self.started.elapsed().as_secs_f64() * Self::MAX_COST_RATIO;
        let budget = evaluator.context().budget();
        // If a full search is not yet affordable, a move search would only waste the step budget.
        let budget = budget
            .with_step_budget(seconds.min(budget.seconds_left() / 2.0))
            .without_optional_searches();
        evaluator.context().is_prefetching = true;
        self.values.retain(|value| {
            let halt = evaluator
                .silently(|this| this.under(budget.clone(), |this| run(this, value.clone())));
            matches!(halt, Some(Halt::Unknown(unknown)) if unknown.is_out_of_steps())
        });
        evaluator.context().is_prefetching = false;
        self.due = self.started.elapsed() * 2;
    }
}
