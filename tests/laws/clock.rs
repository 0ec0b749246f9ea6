//! A clock that counts work, so that no result depends on the speed or the load of the machine.

use std::cell::Cell;
use std::time::Duration;

const TICK: Duration = Duration::from_micros(10);

thread_local! {
    /// Each test has a time of its own. The threads of a search have none, so theirs stands still.
    static TIME: Cell<Option<Duration>> = const { Cell::new(None) };
}

/// Makes time pass on this thread only when the library reads the clock.
pub fn count_work() {
    ordinal_chomp::set_clock(|| {
        TIME.set(TIME.get().map(|time| time + TICK));
        TIME.get().unwrap_or_default()
    });
    TIME.set(TIME.get().or(Some(Duration::ZERO)));
}
