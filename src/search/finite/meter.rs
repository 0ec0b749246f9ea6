//! A running search's account with its budget.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::budget::{Budget, Progress, Stop};

/// Tallies the memory and the progress of one search, from all of its threads.
pub struct Meter<'a> {
    budget: &'a Budget,
    threads: usize,
    bytes: AtomicU64,
    done: AtomicU64,
    /// What progress is counted in, and how many of them there are.
    coverage: OnceLock<(u64, &'static str)>,
}

impl<'a> Meter<'a> {
    /// A meter for a search on `threads` threads, with `bytes` held already.
    pub fn new(budget: &'a Budget, threads: usize, bytes: u64) -> Self {
        Self { budget, threads, bytes: bytes.into(), done: 0.into(), coverage: OnceLock::new() }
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

    /// Says how many `unit`s the search has to get through.
    pub fn expect(&self, total: u64, unit: &'static str) {
        self.coverage.get_or_init(|| (total, unit));
    }

    /// Reports that `count` more of them are done, and fails if the search should stop.
    pub fn advance(&self, count: u64) -> Result<(), Stop> {
        let done = self.done.fetch_add(count, Relaxed) + count;
        if let Some(&(total, unit)) = self.coverage.get() {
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
