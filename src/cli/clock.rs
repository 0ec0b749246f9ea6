//! A clock that counts work, for runs that must end in the same way on any machine.

use std::env;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::budget::set_clock;

/// Obeys `CHOMP_CLOCK=counted`, under which time passes only when the clock is read. All long work
/// reads it regularly, so a time limit still ends a statement, but not after that many seconds.
pub fn choose() {
    if env::var_os("CHOMP_CLOCK").is_some_and(|clock| clock == "counted") {
        set_clock(counted);
    }
}

fn counted() -> Duration {
    const MICROSECONDS_PER_READING: u64 = 10;
    static MICROSECONDS: AtomicU64 = AtomicU64::new(0);
    Duration::from_micros(MICROSECONDS.fetch_add(MICROSECONDS_PER_READING, Relaxed))
}
