//! How a long computation accounts to its [`Budget`]: a [`StepCounter`] for the work of one thread,
//! and a [`Meter`] for the memory and the progress that threads share.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::clock::Instant;
use super::{Budget, Estimate, Progress, Stop};

/// Counts the steps of a hot loop, and consults the budget only once in so many. A step is a few
/// machine instructions.
///
/// It charges in equal quanta, so that a cache can repeat the charges of a finished search exactly.
pub struct StepCounter<'a> {
    pub budget: &'a Budget,
    seconds_per_step: f64,
    steps: u64,
    quanta: u64,
    pub(super) pauses: Pauses,
    pub(super) progress: Option<Progress>,
}

/// When a [resumable](super::resumable) search pauses to be saved.
#[derive(Default)]
pub struct Pauses {
    /// Since when it has run without one, and how long it may.
    pub next: Option<(Instant, Duration)>,
    /// Whether it has paused before or was resumed, so that it is saved when it stops.
    pub is_saving: bool,
    /// The stop that has been put off until the next pause.
    pub stop: Option<Stop>,
}

impl<'a> StepCounter<'a> {
    const QUANTUM: u64 = 20_000;

    /// For work whose length cannot be told in advance, and which is charged as it goes.
    pub fn new(budget: &'a Budget) -> Self {
        let pauses = Pauses::default();
        Self { budget, seconds_per_step: 1.5e-9, steps: 0, quanta: 0, pauses, progress: None }
    }

    /// For work that was charged in advance, and need only notice that it must stop.
    pub fn prepaid(budget: &'a Budget) -> Self {
        Self { seconds_per_step: 0.0, ..Self::new(budget) }
    }

    /// How many quanta have been charged.
    pub fn quanta(&self) -> u64 {
        self.quanta
    }

    /// Counts `steps` more, and fails if the work should stop.
    #[inline]
    pub fn tick(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps += steps as u64;
        while self.quanta < self.steps / Self::QUANTUM {
            self.quanta += 1;
            self.budget.spend(Self::QUANTUM as f64 * self.seconds_per_step)?;
        }
        Ok(())
    }

    /// As [`tick`](Self::tick), where the state of a search is half changed. If the search
    /// [is saving](Self::is_saving), a stop waits for its next pause.
    #[inline]
    pub fn tick_midway(&mut self, steps: usize) -> Result<(), Stop> {
        match self.tick(steps) {
            Err(stop) if self.pauses.is_saving => self.pauses.stop = Some(stop),
            outcome => outcome?,
        }
        Ok(())
    }

    /// Whether the state of the search will be saved when it stops, and must therefore be whole.
    pub fn is_saving(&self) -> bool {
        self.pauses.is_saving
    }

    /// Whether the search should make its state whole and return. Once true, it stays so.
    pub fn must_pause(&self) -> bool {
        self.pauses.stop.is_some()
            || self.pauses.next.is_some_and(|(since, interval)| since.elapsed() >= interval)
    }

    /// Reports progress, which a checkpoint also tells of.
    pub fn report(&mut self, progress: Progress) {
        self.progress = Some(progress);
        self.budget.report(progress);
    }

    pub(super) fn steps(&self) -> u64 {
        self.steps
    }

    /// Takes over the count of an earlier run.
    pub(super) fn resume_at(&mut self, steps: u64) {
        (self.steps, self.quanta) = (steps, steps / Self::QUANTUM);
    }

    /// Declines at once what is sure to take at least these steps and bytes.
    pub fn foresee(&self, steps: f64, bytes: f64) -> Result<(), Stop> {
        self.budget.foresee(Estimate { seconds: steps * self.seconds_per_step, bytes })
    }

    /// Under a step budget, charges what a finished search cost, so that its being cached changes
    /// no answer.
    pub fn charge_again(mut self, quanta: u64) -> Result<(), Stop> {
        if self.budget.has_step_budget() {
            self.tick((quanta * Self::QUANTUM) as usize)
        } else {
            Ok(())
        }
    }
}

/// Tallies the memory and the progress of one search, from all of its threads.
pub struct Meter<'a> {
    pub budget: &'a Budget,
    threads: usize,
    bytes: AtomicU64,
    done: AtomicU64,
    /// The count at which the search ends, and what is counted.
    total: OnceLock<(u64, &'static str)>,
}

impl<'a> Meter<'a> {
    /// A meter for a search on `threads` threads, with `bytes` held already.
    pub fn new(budget: &'a Budget, threads: usize, bytes: u64) -> Self {
        Self { budget, threads, bytes: bytes.into(), done: 0.into(), total: OnceLock::new() }
    }

    /// Accounts for working memory of `count` values of type `T` in each thread, and says how many
    /// threads may run.
    pub fn threads_holding<T>(&self, count: usize) -> Result<usize, Stop> {
        self.hold::<T>(count)?;
        Ok(self.threads.min(self.budget.threads_needing((count * size_of::<T>()) as u64)))
    }

    /// Accounts for `count` more values of type `T`, and fails if they do not fit.
    pub fn hold<T>(&self, count: usize) -> Result<(), Stop> {
        let bytes = (count as u64).saturating_mul(size_of::<T>() as u64);
        self.budget.hold(self.bytes.fetch_add(bytes, Relaxed).saturating_add(bytes))
    }

    /// Says how many `unit`s the search has to get through, for its reports of progress.
    pub fn expect(&self, total: u64, unit: &'static str) {
        self.total.get_or_init(|| (total, unit));
    }

    /// Reports that `count` more of them are done, and fails if the search should stop.
    pub fn advance(&self, count: u64) -> Result<(), Stop> {
        let done = self.done.fetch_add(count, Relaxed) + count;
        if let Some(&(total, unit)) = self.total.get() {
            self.budget.report(Progress { unit, done: done.min(total), total: Some(total) });
        }
        self.check()
    }

    /// How many have been reported.
    pub fn done(&self) -> u64 {
        self.done.load(Relaxed)
    }

    pub fn check(&self) -> Result<(), Stop> {
        self.budget.check()
    }
}
