//! Runs all batches through many blocks of levels, as a pipeline on several threads.
//!
//! A thread takes the next block through all the batches, which are split into stages. It unlocks one
//! stage only when it has locked the next (hand-over-hand locking), so that no block overtakes another.
//! What is found and what is charged therefore do not depend on the threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use fearless_simd::Level;

use super::batch::{Batch, Scratch};
use super::lanes::{BLOCK, LaneRun, LevelWords};
use crate::budget::{Progress, StepCounter, Stop};
use crate::search::threads::share;

/// What changes the speed of a search and nothing else. Tests vary it.
#[derive(Clone, Copy)]
pub struct Tuning {
    pub simd: Level,
    /// The batches in a stage.
    pub stage: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { simd: Level::new(), stage: 16 }
    }
}

/// Runs the `levels` after `level`, or until all sets are as they were at first with no cut between.
/// In that case it gives the number of levels.
pub fn run(
    batches: &mut [Batch],
    rows: usize,
    words: usize,
    (level, levels): (u64, u64),
    tuning: Tuning,
    meter: &mut StepCounter<'_>,
) -> Result<Option<u64>, Stop> {
    let budget = meter.budget;
    let stages: Vec<_> = batches.chunks_mut(tuning.stage).map(Mutex::new).collect();
    let threads = budget.threads_needing((rows * words * size_of::<LevelWords>()) as u64);
    let threads = threads.min(stages.len() / 4).min(levels as usize / BLOCK).max(1);
    let mut scratches: Vec<_> = (0..threads).map(|_| Scratch::new(tuning.simd, rows)).collect();
    let start = Mutex::new((0..levels).step_by(BLOCK));
    let finish = Mutex::new((meter, Ok(None)));
    let ends = share(&mut scratches, |scratch| {
        loop {
            let mut blocks = lock(&start);
            let Some(done) = blocks.next() else { return Ok(()) };
            let levels = BLOCK.min((levels - done) as usize);
            let mut lane_run = LaneRun { levels, repeats: u64::MAX >> (BLOCK - levels) };
            let (mut blocks, mut held, mut work) = (Some(blocks), None, 0);
            for stage in &stages {
                let batches = held.insert(lock(stage));
                drop(blocks.take());
                budget.check()?;
                for batch in batches.iter_mut() {
                    batch.run(level + done, &mut lane_run, scratch);
                    work += batch.work();
                }
            }
            let (meter, outcome) = &mut *lock(&finish);
            drop(held);
            if *outcome == Ok(None) {
                let period = done + u64::from(lane_run.repeats.trailing_zeros()) + 1;
                *outcome = meter.tick(work).map(|()| (lane_run.repeats != 0).then_some(period));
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
