//! Measuring time and memory by counting, so that the figures are the same on any machine.
//!
//! Nearly all long work allocates, so each allocation moves the clock. The library's time limits run
//! by that clock too. Only a loop that allocates nothing escapes it, and CPU time catches that.

use std::alloc::{GlobalAlloc, Layout};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use ordinal_chomp::CountingAllocator;

/// The costs in nanoseconds. They are those of a slow machine, so that limits are reached soon.
const ALLOCATION: u64 = 1_000;
const BYTE: u64 = 2;
const CLOCK_READING: u64 = 50_000;

static TIME: AtomicU64 = AtomicU64::new(0);
static LAST_READING: AtomicU64 = AtomicU64::new(0);
static LONGEST_GAP: AtomicU64 = AtomicU64::new(0);
static HEAP: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

/// The command's allocator, with the counts of this module.
struct Allocator;

fn count_allocation(bytes: usize) {
    TIME.fetch_add(ALLOCATION + BYTE * bytes as u64, Relaxed);
    PEAK.fetch_max(HEAP.fetch_add(bytes, Relaxed) + bytes, Relaxed);
}

#[expect(unsafe_code, reason = "an allocator has no safe interface")]
// SAFETY: each call is passed on as it came, and counting neither allocates nor unwinds.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count_allocation(layout.size());
        // SAFETY: the caller's promises are those that the other allocator needs.
        unsafe { CountingAllocator.alloc(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        HEAP.fetch_sub(layout.size(), Relaxed);
        count_allocation(size);
        // SAFETY: every block came from the other allocator.
        unsafe { CountingAllocator.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HEAP.fetch_sub(layout.size(), Relaxed);
        // SAFETY: as for `realloc`.
        unsafe { CountingAllocator.dealloc(block, layout) }
    }
}

/// The clock for the library.
pub fn clock() -> Duration {
    let now = TIME.fetch_add(CLOCK_READING, Relaxed);
    LONGEST_GAP.fetch_max(now.saturating_sub(LAST_READING.swap(now, Relaxed)), Relaxed);
    Duration::from_nanos(now)
}

/// What has been used since a [`Gauge`] was started.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    pub time: Duration,
    /// The longest time without a look at the clock. Ctrl-C is noticed at such a look.
    pub longest_gap: Duration,
    pub peak_bytes: usize,
    pub cpu_time: Duration,
}

/// Only one may be in use at a time.
pub struct Gauge {
    time: u64,
    cpu_time: Duration,
}

impl Gauge {
    pub fn start() -> Self {
        let time = TIME.load(Relaxed);
        LAST_READING.store(time, Relaxed);
        LONGEST_GAP.store(0, Relaxed);
        PEAK.store(HEAP.load(Relaxed), Relaxed);
        Self { time, cpu_time: cpu_time() }
    }

    pub fn usage(&self) -> Usage {
        let (last_reading, now) = (LAST_READING.load(Relaxed), TIME.load(Relaxed));
        Usage {
            time: Duration::from_nanos(now - self.time),
            longest_gap: Duration::from_nanos(LONGEST_GAP.load(Relaxed).max(now - last_reading)),
            peak_bytes: PEAK.load(Relaxed),
            cpu_time: cpu_time().saturating_sub(self.cpu_time),
        }
    }
}

/// The time that this process has run its own code, which other processes do not lengthen.
fn cpu_time() -> Duration {
    cfg_select! {
        all(unix, feature = "cli") => {
            use nix::sys::resource::{UsageWho, getrusage};
            use nix::sys::time::TimeValLike;

            let user_time = getrusage(UsageWho::RUSAGE_SELF).unwrap().user_time();
            Duration::from_micros(user_time.num_microseconds() as u64)
        }
        _ => { Duration::ZERO }
    }
}
