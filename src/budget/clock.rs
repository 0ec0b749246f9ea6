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
/// Call it before any calculation. A WebAssembly module that is built with the feature `bare-wasm`
/// must do so, since it has no other clock. False if one has been set already, which then stays.
pub fn set_clock(clock: fn() -> Duration) -> bool {
    CLOCK.set(clock).is_ok()
}

/// It stands still in unit tests, so that none depends on the speed of the machine.
fn system_clock() -> Duration {
    static START: LazyLock<SystemInstant> = LazyLock::new(SystemInstant::now);
    if cfg!(test) { Duration::ZERO } else { START.elapsed() }
}

#[derive(Clone, Copy, Debug)]
pub struct Instant(Duration);

impl Instant {
    pub fn now() -> Self {
        Self(CLOCK.get().map_or_else(system_clock, |clock| clock()))
    }

    pub fn elapsed(self) -> Duration {
        Self::now().0.saturating_sub(self.0)
    }
}
