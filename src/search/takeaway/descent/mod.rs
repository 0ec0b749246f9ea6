//! Depth-first search with a table, for complexes on more points than the sieve takes.

mod estimate;
mod table;
mod walker;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Grundy;
use super::shape::SmallComplex;
use crate::budget::{Budget, Stop};
use crate::search::threads;
use table::TranspositionTable;
use walker::{Abort, Walker};

/// The looks at the budget, about a millisecond apart, before other threads join in.
const TURN_ALONE: usize = 10;
/// One lucky bite can settle a position of any size, so even a hopeless search gets this share of
/// its step budget, or of a second.
const PROBE: f64 = 0.1;
/// Under a step budget, a search that is expected to take longer than this counts as hopeless.
const SECONDS_OF_HOPE: f64 = 100.0;

/// The positions met so far.
#[derive(Default)]
pub struct Descent(Option<TranspositionTable>);

impl Descent {
    pub fn bytes(&self) -> u64 {
        self.0.as_ref().map_or(0, TranspositionTable::bytes)
    }

    pub fn value(&mut self, shape: &SmallComplex, budget: &Budget) -> Result<Grundy, Stop> {
        self.answer(shape, budget, |walker| walker.value(shape))
    }

    /// Up to `most` faces whose bites leave this value.
    pub fn moves_to(
        &mut self,
        shape: &SmallComplex,
        value: Grundy,
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<u64>, Stop> {
        self.answer(shape, budget, |walker| walker.moves_to(shape, value, most))
    }

    fn answer<T: Send>(
        &mut self,
        shape: &SmallComplex,
        budget: &Budget,
        question: impl Fn(&mut Walker) -> Result<T, Abort> + Sync,
    ) -> Result<T, Stop> {
        // Work under a step budget must be the same on every run, so it has one thread and a fresh table.
        let limited = |budget: &Budget| race(&TranspositionTable::default(), 1, budget, &question);
        let estimate = estimate::of(shape);
        if budget.has_step_budget() {
            let portion = if estimate.seconds < SECONDS_OF_HOPE { 1.0 } else { PROBE };
            return limited(&budget.portion(portion));
        }
        if let Err(declined) = budget.admit(estimate) {
            let probe = limited(&budget.with_step_budget(PROBE));
            return probe.map_err(|stop| if stop == Stop::Interrupted { stop } else { declined });
        }
        let mut threads = budget.threads();
        loop {
            // Several threads store more positions than one, so running out of memory is final only
            // on one thread.
            let is_last_try = self.bytes() == 0 && threads == 1;
            match race(self.0.get_or_insert_default(), threads, budget, &question) {
                Err(full @ Stop::OutOfMemory { .. }) => {
                    if is_last_try {
                        self.0 = None;
                        return Err(full);
                    }
                    (self.0, threads) = (None, 1);
                }
                outcome => return outcome,
            }
        }
    }
}

/// Puts the same question to every thread. They share the table, and the first to end ends all.
fn race<T: Send>(
    table: &TranspositionTable,
    threads: usize,
    budget: &Budget,
    question: &(impl Fn(&mut Walker) -> Result<T, Abort> + Sync),
) -> Result<T, Stop> {
    let is_relieved = &AtomicBool::new(false);
    let walk = |turn| match question(&mut Walker { table, budget, is_relieved, turn, work: 0 }) {
        Err(Abort::Relieved) => None,
        Err(Abort::Stop(stop)) => Some(Err(stop)),
        Ok(answer) => Some(Ok(answer)),
    };
    walk(TURN_ALONE).unwrap_or_else(|| {
        let outcomes = threads::share(&mut vec![(); threads], |()| {
            let outcome = walk(usize::MAX);
            is_relieved.store(true, Relaxed);
            outcome
        });
        outcomes.into_iter().flatten().min_by_key(Result::is_err).unwrap_or(Err(Stop::Interrupted))
    })
}
