//! The clock of the page's worker, which lends the module one function and no other glue.

use std::time::Duration;

#[expect(unsafe_code, reason = "an import has no safe declaration")]
#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// Milliseconds, which never decrease.
    safe fn now() -> f64;
}

#[derive(Clone, Copy, Debug)]
pub struct Instant(f64);

impl Instant {
    pub fn now() -> Self {
        Self(now())
    }

    pub fn elapsed(self) -> Duration {
        Duration::from_secs_f64((now() - self.0) / 1e3)
    }
}
