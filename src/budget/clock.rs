//! The clock by which time limits run.

use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

#[cfg(feature = "bare-wasm")]
use std::time::Instant as SystemInstant;
#[cfg(not(feature = "bare-wasm"))]
use web_time::Instant as SystemInstant;

static CLOCK: OnceLock<fn() -> Duration> = OnceLock::new();

/// Replaces the system's clock by one that gives the time since any fixed moment.
///
/// A WebAssembly module that is built with the feature `bare-wasm` has no other clock, and must call
/// this before it calculates. False if a clock is in use already, which then stays.
pub fn set_clock(clock: fn() -> Duration) -> bool {
    CLOCK.set(clock).is_ok()
}

fn system_clock() -> Duration {
    static START: LazyLock<SystemInstant> = LazyLock::new(SystemInstant::now);
    START.elapsed()
}

#[derive(Clone, Copy, Debug)]
pub struct Instant(Duration);

impl Instant {
    pub fn now() -> Self {
        Self(CLOCK.get_or_init(|| system_clock)())
    }

    pub fn elapsed(self) -> Duration {
        Self::now().0.saturating_sub(self.0)
    }
}
