//! Time, memory, interruption, progress and checkpoints. Running out is a value, [`Stop`].
//!
//! Optional work also runs under a *step budget*, which counts estimated work and never reads the
//! clock. So it ends at the same place on every machine, and output is repeatable. Steps of different
//! searches cost differently, so a step budget is measured in estimated seconds.

mod checkpoint;
mod clock;
mod heap;
mod meter;
mod record;
mod resume;
mod stack;
mod store;

use std::cell::RefCell;
use std::fmt;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex, Weak};
use std::time::Duration;

pub use checkpoint::Checkpoint;
pub use clock::{Instant, set_clock};
pub use heap::CountingAllocator;
pub use meter::{Meter, StepCounter};
pub use resume::{Break, resumable};
pub use stack::with_stack;
pub use store::{CheckpointStore, Checkpoints};

/// What one question may use.
///
/// ```
/// let mut limits = ordinal_chomp::Limits::default();
/// limits.time = Some(std::time::Duration::from_secs(5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Wall time, or `None` for no limit. The default is a minute.
    pub time: Option<Duration>,
    /// Bytes of memory. The default is 2 GiB. They are estimated, unless the program has
    /// installed a [`CountingAllocator`].
    pub memory: u64,
    /// Threads that a search may run. The default is one for each core.
    pub threads: NonZeroUsize,
}

impl Default for Limits {
    fn default() -> Self {
        /// Asking the system takes longer than most statements do.
        static CORES: LazyLock<NonZeroUsize> =
            LazyLock::new(|| std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
        Self { time: Some(Duration::from_mins(1)), memory: 2 << 30, threads: *CORES }
    }
}

/// Why a computation ended without its answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// The user asked for it.
    Interrupted,
    /// The time limit passed.
    OutOfTime { limit: Duration },
    /// The memory limit was reached.
    OutOfMemory { limit: u64 },
    /// Declined, since it would take about `seconds`.
    TooSlow { seconds: f64, limit: Duration },
    /// Declined, since it would need about `bytes`, which is infinite if beyond counting. A search
    /// may have only the [`search_share`] of the limit.
    TooBig { bytes: f64, limit: u64 },
    /// The step budget for optional work is spent: see [`Budget::with_step_budget`].
    OutOfSteps,
}

/// No estimate is NaN.
impl Eq for Stop {}

/// The expected cost of a search. It depends on the question alone, never on the clock or a cache.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// Seconds on one core of an ordinary machine.
    pub seconds: f64,
    /// Peak memory.
    pub bytes: f64,
}

impl Estimate {
    /// The cost of a search too large to count.
    pub const HOPELESS: Self = Self { seconds: f64::INFINITY, bytes: f64::INFINITY };
}

/// How far a long computation has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// What is being counted, in the plural: "positions", "cells".
    pub unit: &'static str,
    /// How many are done.
    pub done: u64,
    /// The count at which the work ends, if that is known.
    pub total: Option<u64>,
}

/// A flag with which the caller stops running work, a callback for its progress, and a place for
/// its checkpoints.
#[derive(Clone, Default)]
pub struct Monitor {
    pub interrupt: Arc<AtomicBool>,
    pub progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    pub checkpoints: Option<Checkpoints>,
}

impl fmt::Debug for Monitor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Monitor").field("interrupt", &self.interrupt).finish_non_exhaustive()
    }
}

/// The limits of one question, with its clock running. Threads share it by reference.
#[derive(Clone, Debug)]
pub struct Budget {
    shared: Arc<Shared>,
    /// Estimated nanoseconds left in each enclosing step budget.
    step_budgets: Vec<Arc<AtomicU64>>,
    may_search: bool,
}

/// What all the budgets of one question have in common.
#[derive(Debug)]
struct Shared {
    limits: Limits,
    started: Instant,
    monitor: Monitor,
    /// How large the heap may grow: the memory limit, and a little for the program itself.
    heap_limit: u64,
    /// Whether earlier questions left much on the heap, and whether this one has lacked room.
    is_crowded: bool,
    has_lacked_room: AtomicBool,
    has_resumed: AtomicBool,
    /// The keys of the checkpoints whose searches have ended.
    finished_searches: Mutex<Vec<String>>,
}

impl Shared {
    fn check_time(&self) -> Result<(), Stop> {
        if self.monitor.interrupt.load(Relaxed) {
            return Err(Stop::Interrupted);
        }
        let passed = self.limits.time.filter(|&limit| self.started.elapsed() > limit);
        passed.map_or(Ok(()), |limit| Err(Stop::OutOfTime { limit }))
    }
}

thread_local! {
    static CURRENT: RefCell<Weak<Shared>> = const { RefCell::new(Weak::new()) };
}

/// [`Budget::reserve`] for the question that this thread is working on, if there is one.
///
/// It serves the long operations on values, whose public signatures have no place for a budget.
pub fn poll(bytes: u64) -> Result<(), Stop> {
    let budget = |shared| Budget { shared, step_budgets: Vec::new(), may_search: true };
    CURRENT.with_borrow(Weak::upgrade).map_or(Ok(()), |shared| budget(shared).reserve(bytes))
}

/// Runs `work` with nothing to [`poll`], for a caller that has no way to fail.
pub fn unwatched<T>(work: impl FnOnce() -> T) -> T {
    let current = CURRENT.take();
    let result = work();
    CURRENT.set(current);
    result
}

/// The bytes of a memory limit that a search and its own cache may hold. The rest is for the
/// working memory of further threads.
pub fn search_share(limit: u64) -> u64 {
    limit - limit / 8
}

impl Budget {
    /// Estimates are rough and machines differ, so only a clear excess is declined.
    const BENEFIT_OF_THE_DOUBT: f64 = 3.0;

    /// Bytes that a question may always allocate, however low the limit and however full the heap.
    const LEAST_MEMORY: u64 = 2 << 20;

    /// Starts the clock. While the budget lives, it is the one that this thread [`poll`]s.
    pub fn new(limits: Limits, monitor: Monitor) -> Self {
        let taken = heap::allocated().unwrap_or(0);
        let shared = Arc::new(Shared {
            limits,
            started: Instant::now(),
            monitor,
            heap_limit: limits.memory.max(taken).saturating_add(Self::LEAST_MEMORY),
            is_crowded: taken > limits.memory / 16,
            has_lacked_room: AtomicBool::new(false),
            has_resumed: AtomicBool::new(false),
            finished_searches: Mutex::default(),
        });
        CURRENT.set(Arc::downgrade(&shared));
        Self { shared, step_budgets: Vec::new(), may_search: true }
    }

    /// This budget, with a step budget of `seconds` inside any that apply already.
    pub fn with_step_budget(&self, seconds: f64) -> Self {
        let mut budget = self.clone();
        budget.step_budgets.push(Arc::new(AtomicU64::new(nanoseconds(seconds))));
        budget
    }

    /// This budget, for a search that may well find nothing, such as one for a move or a proof. Its
    /// step budget is a small share of the time limit, so it goes further when that is raised.
    pub fn for_short_search(&self) -> Self {
        self.with_share_of_time(1.0 / 30.0)
    }

    /// This budget, for a search for something that is known to exist.
    pub fn for_long_search(&self) -> Self {
        self.with_share_of_time(1.0 / 6.0)
    }

    fn with_share_of_time(&self, share: f64) -> Self {
        const WITHOUT_LIMIT: Duration = Duration::from_mins(30);
        let seconds = self.shared.limits.time.unwrap_or(WITHOUT_LIMIT).as_secs_f64() * share;
        self.with_step_budget(if self.may_search { seconds.max(0.25) } else { 0.0 })
    }

    /// This budget, in which a [short](Self::for_short_search) or long search gets no steps.
    pub fn without_optional_searches(self) -> Self {
        Self { may_search: false, ..self }
    }

    /// This budget, for work that has been charged already.
    pub fn without_step_budgets(&self) -> Self {
        Self { step_budgets: Vec::new(), ..self.clone() }
    }

    /// This budget, for one of several attempts: it may use this share of the innermost step budget.
    pub fn portion(&self, share: f64) -> Self {
        match self.step_budgets.last() {
            Some(left) => self.with_step_budget(left.load(Relaxed) as f64 * 1e-9 * share),
            None => self.clone(),
        }
    }

    /// Whether a step budget applies. A search must then charge the same work on every run,
    /// whatever its cache holds and however many threads there are.
    pub fn has_step_budget(&self) -> bool {
        !self.step_budgets.is_empty()
    }

    /// The bytes that a search and its own cache may hold.
    pub fn memory(&self) -> u64 {
        search_share(self.shared.limits.memory)
    }

    /// The threads that a search may run if each needs `bytes` of working memory. It accounts for
    /// the first alone, so that whether it fits does not depend on the threads.
    pub fn threads_needing(&self, bytes: u64) -> usize {
        let further = (self.shared.limits.memory - self.memory()) / bytes.max(1);
        further.saturating_add(1).min(self.threads() as u64) as usize
    }

    /// It reads the clock, so nothing that shows in an answer may depend on it.
    pub fn seconds_left(&self) -> f64 {
        let left = self
            .shared
            .limits
            .time
            .map(|limit| limit.saturating_sub(self.shared.started.elapsed()));
        left.map_or(f64::INFINITY, |left| left.as_secs_f64())
    }

    pub fn threads(&self) -> usize {
        self.shared.limits.threads.get()
    }

    /// Fails once time is up, the heap is full or the user has interrupted. It reads the clock, so
    /// hot loops call it about once a millisecond.
    pub fn check(&self) -> Result<(), Stop> {
        self.shared.check_time()?;
        self.fit_search(0)
    }

    /// The margin lets a search use all its share beside some names and idle caches.
    fn fit_search(&self, more: u64) -> Result<(), Stop> {
        let bytes = heap::allocated().unwrap_or(0) + more;
        self.fit(bytes.saturating_sub(self.shared.limits.memory / 8))
    }

    /// Fails unless `bytes` more can be allocated for values, and [checks](Self::check).
    pub fn reserve(&self, bytes: u64) -> Result<(), Stop> {
        let room = self.fit_values(heap::allocated().unwrap_or(0).saturating_add(bytes));
        self.check().and(room)
    }

    /// Fails if the values that are being gathered have filled the memory. Where the heap is not
    /// counted, it goes by their `weight` and as much again for what is made of them.
    pub fn keep(&self, weight: u64) -> Result<(), Stop> {
        self.fit_values(heap::allocated().unwrap_or(2 * weight))
    }

    fn fit_values(&self, bytes: u64) -> Result<(), Stop> {
        self.fit(bytes).inspect_err(|_| self.shared.has_lacked_room.store(true, Relaxed))
    }

    fn fit(&self, bytes: u64) -> Result<(), Stop> {
        if bytes > self.shared.heap_limit {
            return Err(Stop::OutOfMemory { limit: self.shared.limits.memory });
        }
        Ok(())
    }

    /// Whether values ran out of memory that the caches of earlier questions may have taken. Searches
    /// do not count, since they evict those caches themselves.
    pub fn was_crowded_out(&self) -> bool {
        self.shared.is_crowded && self.shared.has_lacked_room.load(Relaxed)
    }

    /// [Checks](Self::check), and then charges `seconds` of estimated work, all or nothing.
    pub fn spend(&self, seconds: f64) -> Result<(), Stop> {
        // Callers go on after a spent step budget, so that must not hide the end of the time.
        self.check()?;
        let work = nanoseconds(seconds);
        self.afford(work)?;
        for left in &self.step_budgets {
            left.store(left.load(Relaxed).saturating_sub(work), Relaxed);
        }
        Ok(())
    }

    fn afford(&self, work: u64) -> Result<(), Stop> {
        if self.step_budgets.iter().any(|left| left.load(Relaxed) < work) {
            return Err(Stop::OutOfSteps);
        }
        Ok(())
    }

    /// Declines a search that cannot fit, and otherwise charges for it in advance.
    pub fn admit(&self, estimate: Estimate) -> Result<(), Stop> {
        self.foresee(estimate)?;
        self.spend(estimate.seconds)
    }

    /// Declines a search that cannot fit, and charges nothing.
    pub fn foresee(&self, estimate: Estimate) -> Result<(), Stop> {
        let seconds = estimate.seconds / self.threads() as f64;
        if estimate.bytes > self.memory() as f64 {
            return Err(Stop::TooBig { bytes: estimate.bytes, limit: self.shared.limits.memory });
        }
        match self.shared.limits.time {
            Some(limit) if seconds > Self::BENEFIT_OF_THE_DOUBT * limit.as_secs_f64() => {
                Err(Stop::TooSlow { seconds, limit })
            }
            _ => self.afford(nanoseconds(estimate.seconds)),
        }
    }

    /// Fails if a growing search may not hold `bytes` in all.
    pub fn hold(&self, bytes: u64) -> Result<(), Stop> {
        if bytes > self.memory() {
            return Err(Stop::OutOfMemory { limit: self.shared.limits.memory });
        }
        Ok(())
    }

    pub fn report(&self, progress: Progress) {
        if let Some(listener) = &self.shared.monitor.progress {
            listener(progress);
        }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Limits::default(), Monitor::default())
    }
}

fn nanoseconds(seconds: f64) -> u64 {
    (seconds * 1e9) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inner_step_budget_draws_on_the_outer_one() {
        let outer = Budget::default().with_step_budget(1.0);
        assert_eq!(outer.with_step_budget(0.75).spend(0.5), Ok(()));
        assert_eq!(outer.with_step_budget(0.75).spend(0.75), Err(Stop::OutOfSteps));
        assert_eq!(outer.spend(0.5), Ok(()));
    }

    #[test]
    fn a_search_that_cannot_fit_is_declined() {
        let budget = Budget::default();
        let slow = budget.admit(Estimate { seconds: 1e9, bytes: 1.0 });
        assert!(matches!(slow, Err(Stop::TooSlow { .. })));
        assert!(matches!(budget.admit(Estimate::HOPELESS), Err(Stop::TooBig { .. })));
    }

    #[test]
    fn a_spent_step_budget_does_not_hide_an_interrupt() {
        let monitor = Monitor::default();
        monitor.interrupt.store(true, Relaxed);
        let budget = Budget::new(Limits::default(), monitor).with_step_budget(0.0);
        assert_eq!(budget.spend(1.0), Err(Stop::Interrupted));
    }

    #[test]
    fn a_budget_is_polled_only_while_it_lives() {
        let budget = Budget::default();
        assert!(matches!(poll(u64::MAX), Err(Stop::OutOfMemory { .. })));
        drop(budget);
        assert_eq!(poll(u64::MAX), Ok(()));
    }

    #[test]
    fn an_interrupt_stops_work() {
        let monitor = Monitor::default();
        let budget = Budget::new(Limits::default(), monitor.clone());
        assert_eq!(budget.check(), Ok(()));
        monitor.interrupt.store(true, Relaxed);
        assert_eq!(budget.check(), Err(Stop::Interrupted));
    }
}
