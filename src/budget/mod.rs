//! Time, memory, interruption and progress. Running out is a value, [`Stop`].

mod clock;
mod heap;
mod meter;

use std::cell::RefCell;
use std::fmt;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Weak};
use std::time::Duration;

pub use clock::{Instant, set_clock};
pub use heap::CountingAllocator;
pub use meter::{Meter, StepCounter};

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
    /// The allowance for optional work is spent: see [`Budget::allowing`].
    OutOfAllowance,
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

/// The caller's hold on running work: a flag that stops it and a callback that hears from it.
#[derive(Clone, Default)]
pub struct Monitor {
    pub interrupt: Arc<AtomicBool>,
    pub progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl fmt::Debug for Monitor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Monitor").field("interrupt", &self.interrupt).finish_non_exhaustive()
    }
}

/// The limits of one question, with its clock running. Threads share it by reference.
#[derive(Clone, Debug)]
pub struct Budget {
    ledger: Arc<Ledger>,
    /// Estimated nanoseconds left in each enclosing allowance.
    allowances: Vec<Arc<AtomicU64>>,
    may_hunt: bool,
}

/// What all the budgets of one question have in common.
#[derive(Debug)]
struct Ledger {
    limits: Limits,
    started: Instant,
    monitor: Monitor,
    /// How large the heap may grow: the memory limit, and a little for the program itself.
    heap_limit: u64,
    /// Whether earlier questions left much on the heap, and whether this one has lacked room.
    is_crowded: bool,
    has_lacked_room: AtomicBool,
}

thread_local! {
    static CURRENT: RefCell<Weak<Ledger>> = const { RefCell::new(Weak::new()) };
}

/// [`Budget::reserve`] for the question that this thread is working on, if there is one.
///
/// It serves the long operations on values, whose public signatures have no place for a budget.
pub fn poll(bytes: u64) -> Result<(), Stop> {
    let budget = |ledger| Budget { ledger, allowances: Vec::new(), may_hunt: true };
    CURRENT.with_borrow(Weak::upgrade).map_or(Ok(()), |ledger| budget(ledger).reserve(bytes))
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
        let ledger = Arc::new(Ledger {
            limits,
            started: Instant::now(),
            monitor,
            heap_limit: limits.memory.max(taken).saturating_add(Self::LEAST_MEMORY),
            is_crowded: taken > limits.memory / 16,
            has_lacked_room: AtomicBool::new(false),
        });
        CURRENT.set(Arc::downgrade(&ledger));
        Self { ledger, allowances: Vec::new(), may_hunt: true }
    }

    /// This budget, for optional work that should end after about `seconds`.
    ///
    /// An allowance counts estimated work instead of time, so where it ends is repeatable.
    pub fn allowing(&self, seconds: f64) -> Self {
        let mut budget = self.clone();
        budget.allowances.push(Arc::new(AtomicU64::new(nanoseconds(seconds))));
        budget
    }

    /// This budget, for a hunt that may well find nothing. It gets a small share of the time limit,
    /// so that it ends promptly and yet goes further for those who raise the limit.
    pub fn hunting(&self) -> Self {
        self.sharing(1.0 / 30.0)
    }

    /// This budget, for a hunt for something that is known to exist.
    pub fn hunting_longer(&self) -> Self {
        self.sharing(1.0 / 6.0)
    }

    fn sharing(&self, share: f64) -> Self {
        const WITHOUT_LIMIT: Duration = Duration::from_mins(30);
        let seconds = self.ledger.limits.time.unwrap_or(WITHOUT_LIMIT).as_secs_f64() * share;
        self.allowing(if self.may_hunt { seconds.max(0.25) } else { 0.0 })
    }

    /// This budget, with nothing to spare for hunts.
    pub fn without_hunts(self) -> Self {
        Self { may_hunt: false, ..self }
    }

    /// This budget, for one of several attempts: it may use this share of the innermost allowance.
    pub fn attempting(&self, share: f64) -> Self {
        match self.allowances.last() {
            Some(left) => self.allowing(left.load(Relaxed) as f64 * 1e-9 * share),
            None => self.clone(),
        }
    }

    /// Whether an allowance applies. A search must then charge the same work on every run,
    /// whatever its cache holds and however many threads there are.
    pub fn is_rationed(&self) -> bool {
        !self.allowances.is_empty()
    }

    /// The bytes that a search and its own cache may hold.
    pub fn memory(&self) -> u64 {
        search_share(self.ledger.limits.memory)
    }

    /// The threads that a search may run if each needs `bytes` of working memory. It accounts for
    /// the first alone, so that whether it fits does not depend on the threads.
    pub fn threads_needing(&self, bytes: u64) -> usize {
        let further = (self.ledger.limits.memory - self.memory()) / bytes.max(1);
        further.saturating_add(1).min(self.threads() as u64) as usize
    }

    /// By the clock, so nothing that shows in an answer may depend on it.
    pub fn seconds_left(&self) -> f64 {
        let left = self
            .ledger
            .limits
            .time
            .map(|limit| limit.saturating_sub(self.ledger.started.elapsed()));
        left.map_or(f64::INFINITY, |left| left.as_secs_f64())
    }

    pub fn threads(&self) -> usize {
        self.ledger.limits.threads.get()
    }

    /// Fails once time is up, the heap is full or the user has interrupted. It reads the clock, so
    /// hot loops call it about once a millisecond.
    pub fn check(&self) -> Result<(), Stop> {
        if self.ledger.monitor.interrupt.load(Relaxed) {
            return Err(Stop::Interrupted);
        }
        if let Some(limit) =
            self.ledger.limits.time.filter(|&limit| self.ledger.started.elapsed() > limit)
        {
            return Err(Stop::OutOfTime { limit });
        }
        // The margin lets a search use all its share beside some names and idle caches.
        self.fit(heap::allocated().unwrap_or(0).saturating_sub(self.ledger.limits.memory / 8))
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
        self.fit(bytes).inspect_err(|_| self.ledger.has_lacked_room.store(true, Relaxed))
    }

    fn fit(&self, bytes: u64) -> Result<(), Stop> {
        if bytes > self.ledger.heap_limit {
            return Err(Stop::OutOfMemory { limit: self.ledger.limits.memory });
        }
        Ok(())
    }

    /// Whether values lacked room that the caches of earlier questions may have taken. A search
    /// makes its own room.
    pub fn was_crowded_out(&self) -> bool {
        self.ledger.is_crowded && self.ledger.has_lacked_room.load(Relaxed)
    }

    /// [Checks](Self::check), and then charges `seconds` of estimated work, all or nothing.
    pub fn spend(&self, seconds: f64) -> Result<(), Stop> {
        // Callers go on after a spent allowance, so that must not hide the end of the time.
        self.check()?;
        let work = nanoseconds(seconds);
        self.afford(work)?;
        for left in &self.allowances {
            left.store(left.load(Relaxed).saturating_sub(work), Relaxed);
        }
        Ok(())
    }

    fn afford(&self, work: u64) -> Result<(), Stop> {
        if self.allowances.iter().any(|left| left.load(Relaxed) < work) {
            return Err(Stop::OutOfAllowance);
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
            return Err(Stop::TooBig { bytes: estimate.bytes, limit: self.ledger.limits.memory });
        }
        match self.ledger.limits.time {
            Some(limit) if seconds > Self::BENEFIT_OF_THE_DOUBT * limit.as_secs_f64() => {
                Err(Stop::TooSlow { seconds, limit })
            }
            _ => self.afford(nanoseconds(estimate.seconds)),
        }
    }

    /// Fails if a growing search may not hold `bytes` in all.
    pub fn hold(&self, bytes: u64) -> Result<(), Stop> {
        if bytes > self.memory() {
            return Err(Stop::OutOfMemory { limit: self.ledger.limits.memory });
        }
        Ok(())
    }

    pub fn report(&self, progress: Progress) {
        if let Some(listener) = &self.ledger.monitor.progress {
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
    fn an_inner_allowance_draws_on_the_outer_one() {
        let outer = Budget::default().allowing(1.0);
        assert_eq!(outer.allowing(0.75).spend(0.5), Ok(()));
        assert_eq!(outer.allowing(0.75).spend(0.75), Err(Stop::OutOfAllowance));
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
    fn a_spent_allowance_does_not_hide_an_interrupt() {
        let monitor = Monitor::default();
        monitor.interrupt.store(true, Relaxed);
        let budget = Budget::new(Limits::default(), monitor).allowing(0.0);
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
