//! Running jobs that read each other's results, on several threads.
//!
//! A thread takes a batch of jobs at a time, and a job may read the results of those that were
//! taken before it. Waits are rare if the batches come in waves, and none reads from its own wave.

use std::iter;
use std::ops::Range;
use std::sync::{Mutex, OnceLock};

use crate::budget::Stop;
use crate::search::threads;

/// The results of numbered jobs, with `None` for those that were given up.
pub struct Results<T>(Vec<OnceLock<Option<T>>>);

impl<T> Results<T> {
    /// Waits for a job that is under way. It fails if the run has stopped.
    #[inline]
    pub fn get(&self, job: usize) -> Result<&T, Stop> {
        let result = &self.0[job];
        // Unlike `wait`, `get` is inlined.
        result.get().unwrap_or_else(|| result.wait()).as_ref().ok_or(Stop::Interrupted)
    }

    pub fn set(&self, job: usize, result: T) {
        self.0[job].get_or_init(|| Some(result));
    }
}

impl<T> std::ops::Index<usize> for Results<T> {
    type Output = T;

    fn index(&self, job: usize) -> &T {
        self.get(job).expect("a run that has succeeded has every result")
    }
}

/// Runs the jobs of `batches`, which hold the numbers from 0 once each. Each thread gets its own
/// function from `worker`.
pub fn run<T, W>(
    batches: &[Range<usize>],
    threads: usize,
    worker: impl Fn() -> W + Sync,
) -> Result<Results<T>, Stop>
where
    T: Send + Sync,
    W: FnMut(usize, &Results<T>) -> Result<T, Stop>,
{
    let (count, mut batches) = (batches.iter().map(Range::len).sum(), batches.iter().cloned());
    let take = |_: &_| Ok(batches.next().unwrap_or_default().collect());
    run_batches(count, threads, take, || {
        let mut solve = worker();
        move |jobs: &[usize], results: &Results<T>| {
            jobs.iter().try_for_each(|&job| solve(job, results).map(|own| results.set(job, own)))
        }
    })
}

/// Runs `count` jobs, in the batches that `take` gives until it gives an empty one. Either it or a
/// `worker` must set the result of each.
pub fn run_batches<T, W>(
    count: usize,
    threads: usize,
    take: impl FnMut(&Results<T>) -> Result<Vec<usize>, Stop> + Send,
    worker: impl Fn() -> W + Sync,
) -> Result<Results<T>, Stop>
where
    T: Send + Sync,
    W: FnMut(&[usize], &Results<T>) -> Result<(), Stop>,
{
    let results = Results(iter::repeat_with(OnceLock::new).take(count).collect());
    let (take, stopped) = (Mutex::new(take), OnceLock::new());
    threads::share(&mut vec![(); threads], |()| {
        let _release = Release { results: &results, stopped: &stopped };
        let mut solve = worker();
        while stopped.get().is_none() {
            let jobs =
                take.lock().map_or(Err(Stop::Interrupted), |mut take| apart(|| take(&results)));
            if jobs.as_ref().is_ok_and(Vec::is_empty) {
                break;
            } else if let Err(stop) = jobs.and_then(|jobs| apart(|| solve(&jobs, &results))) {
                stopped.get_or_init(|| stop);
            }
        }
    });
    stopped.into_inner().map_or(Ok(results), Err)
}

/// Keeps a `step` out of the loop that calls it, since a browser optimises a function only for its
/// later calls.
#[inline(never)]
fn apart<T>(step: impl FnOnce() -> T) -> T {
    step()
}

/// A thread that stops or panics gives up all jobs, which releases whoever waits for one. The reason
/// for a stop is on record by then.
struct Release<'a, T> {
    results: &'a Results<T>,
    stopped: &'a OnceLock<Stop>,
}

impl<T> Drop for Release<'_, T> {
    fn drop(&mut self) {
        if self.stopped.get().is_some() || std::thread::panicking() {
            for result in &self.results.0 {
                result.get_or_init(|| None);
            }
        }
    }
}
