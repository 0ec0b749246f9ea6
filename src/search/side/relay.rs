//! Runs all batches through many blocks of levels, on several threads.
//!
//! A thread takes the next block through all the batches, which are split into legs. It lets go of one
//! leg only when it holds the next, so that no block overtakes another. What is found and what is
//! charged therefore do not depend on the threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::batch::{Batch, Workbench};
use super::lanes::{BLOCK, LaneRun, Ribbon};
use super::meter::StepCounter;
use crate::budget::{Progress, Stop};
use crate::search::threads::share;

/// Runs the `levels` after `level`, or until all sets are as they were at first with no cut between.
/// In that case it gives the number of levels.
pub fn relay(
    batches: &mut [Batch],
    rows: usize,
    words: usize,
    (level, levels): (u64, u64),
    meter: &mut StepCounter<'_>,
) -> Result<Option<u64>, Stop> {
    let (budget, pace) = (meter.budget, meter.pace);
    let legs: Vec<_> = batches.chunks_mut(pace.leg).map(Mutex::new).collect();
    let threads = budget.threads_needing((rows * words * size_of::<Ribbon>()) as u64);
    let threads = threads.min(legs.len() / 4).min(levels as usize / BLOCK).max(1);
    let mut benches: Vec<_> = (0..threads).map(|_| Workbench::new(pace.simd, rows)).collect();
    let start = Mutex::new((0..levels).step_by(BLOCK));
    let finish = Mutex::new((meter, Ok(None)));
    let ends = share(&mut benches, |bench| {
        loop {
            let mut blocks = lock(&start);
            let Some(done) = blocks.next() else { return Ok(()) };
            let levels = BLOCK.min((levels - done) as usize);
            let mut passage = LaneRun { levels, repeats: u64::MAX >> (BLOCK - levels) };
            let (mut blocks, mut held, mut work) = (Some(blocks), None, 0);
            for leg in &legs {
                let batches = held.insert(lock(leg));
                drop(blocks.take());
                budget.check()?;
                for batch in batches.iter_mut() {
                    batch.run(level + done, &mut passage, bench);
                    work += batch.work();
                }
            }
            let (meter, outcome) = &mut *lock(&finish);
            drop(held);
            if *outcome == Ok(None) {
                let period = done + u64::from(passage.repeats.trailing_zeros()) + 1;
                *outcome = meter.tick(work).map(|()| (passage.repeats != 0).then_some(period));
                budget.report(Progress { unit: "levels", done: level + done, total: None });
            }
            if *outcome != Ok(None) {
                return Ok(());
            }
        }
    });
    ends.into_iter().collect::<Result<(), _>>().and(lock(&finish).1)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
