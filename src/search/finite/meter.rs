//! A running search's account with its budget.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::budget::{Budget, Progress, Stop};

/// Tallies the memory and the progress of one search, from all of its threads.
pub struct Meter<'a> {
    budget: &'a Budget,
    threads: usize,
    bytes: AtomicU64,
    done: AtomicU64,
    total: AtomicU64,
}

impl<'a> Meter<'a> {
    /// A meter for a search on `threads` threads, with `bytes` held already.
    pub fn new(budget: &'a Budget, threads: usize, bytes: u64) -> Self {
        Self { budget, threads, bytes: bytes.into(), done: 0.into(), total: 0.into() }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Accounts for `count` more values of type `T`, and fails if they do not fit.
    pub fn hold<T>(&self, count: usize) -> Result<(), Stop> {
        let bytes = (count as u64).saturating_mul(size_of::<T>() as u64);
        self.budget.hold(self.bytes.fetch_add(bytes, Relaxed).saturating_add(bytes))
    }

    /// Sets the number of positions that the search has to get through.
    pub fn expect(&self, positions: u64) {
        self.total.store(positions, Relaxed);
    }

    /// Reports that `positions` more are done, and fails if the search should stop.
    pub fn advance(&self, positions: u64) -> Result<(), Stop> {
        let total = self.total.load(Relaxed);
        let done = (self.done.fetch_add(positions, Relaxed) + positions).min(total);
        self.budget.report(Progress { unit: "positions", done, total: Some(total) });
        self.check()
    }

    pub fn check(&self) -> Result<(), Stop> {
        self.budget.check()
    }
}
