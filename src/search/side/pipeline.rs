//! Runs all batches through many blocks of levels, as a pipeline on several threads.
//!
//! A thread takes the next block through all the batches, which are split into stages. It unlocks one
//! stage only when it has locked the next (hand-over-hand locking), so that no block overtakes another.
//! What is found and what is charged therefore do not depend on the threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use fearless_simd::Level;
use serde::{Deserialize, Serialize};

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

/// How far the batches have been run.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Reach {
    pub levels: u64,
    /// Whether all sets are then as they were at first, with no cut between.
    pub is_repeat: bool,
}

/// Runs on from `reach` through the `levels` after `level`, or until a repeat or a pause. A pause
/// lets every block that has begun go through all the batches.
pub fn run(
    batches: &mut [Batch],
    rows: usize,
    words: usize,
    (level, levels): (u64, u64),
    reach: Reach,
    tuning: Tuning,
    meter: &mut StepCounter<'_>,
) -> Result<Reach, Stop> {
    let (budget, is_saving) = (meter.budget, meter.is_saving());
    let stages: Vec<_> = batches.chunks_mut(tuning.stage).map(Mutex::new).collect();
    let threads = budget.threads_needing((rows * words * size_of::<LevelWords>()) as u64);
    let threads = threads.min(stages.len() / 4).min(levels as usize / BLOCK).max(1);
    let mut scratches: Vec<_> = (0..threads).map(|_| Scratch::new(tuning.simd, rows)).collect();
    let start = Mutex::new((reach.levels..levels).step_by(BLOCK));
    let finish = Mutex::new((meter, Ok(reach)));
    let goes_on = |outcome: &Result<Reach, Stop>| outcome.is_ok_and(|reach| !reach.is_repeat);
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
                budget.check().or_else(|stop| if is_saving { Ok(()) } else { Err(stop) })?;
                for batch in batches.iter_mut() {
                    batch.run(level + done, &mut lane_run, scratch);
                    work += batch.work();
                }
            }
            let (meter, outcome) = &mut *lock(&finish);
            drop(held);
            if goes_on(outcome) {
                let levels =
                    done + levels.min(lane_run.repeats.trailing_zeros() as usize + 1) as u64;
                let reach = Reach { levels, is_repeat: lane_run.repeats != 0 };
                *outcome = meter.tick_midway(work).map(|()| reach);
                meter.report(Progress { unit: "levels", done: level + levels, total: None });
            }
            if !goes_on(outcome) || meter.must_pause() {
                return Ok(());
            }
        }
    });
    ends.into_iter().collect::<Result<(), _>>().and(lock(&finish).1)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
