//! What the module and its worker, `web/worker.ts`, can do for each other.

#![expect(unsafe_code, reason = "imports and exports have no safe declaration")]

use std::cell::RefCell;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use ordinal_chomp::{Interrupt, Progress, Solver, set_clock};

use crate::protocol::{self, Event};

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// Milliseconds, which never decrease.
    safe fn now() -> f64;
    /// Writes the bytes of the present request.
    fn copy_request(to: *mut u8);
    /// Reads an event at once, and keeps no pointer.
    safe fn post_event(from: *const u8, length: usize);
}

thread_local! {
    /// The interrupt of the worker's calculator.
    static INTERRUPT: RefCell<Option<Interrupt>> = const { RefCell::new(None) };
}

/// The worker calls this from inside its clock, as a signal would arrive.
#[unsafe(no_mangle)]
extern "C" fn interrupt() {
    INTERRUPT.with_borrow(|it| it.iter().for_each(Interrupt::raise));
}

pub fn is_interrupted() -> bool {
    INTERRUPT.with_borrow(|it| it.as_ref().is_some_and(Interrupt::is_raised))
}

/// Takes the next request.
pub fn request(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the worker writes the `length` bytes that it has announced.
    unsafe { copy_request(bytes.as_mut_ptr()) };
    bytes
}

pub fn send(event: &Event) {
    let text = serde_json::to_string(event).expect("every key is a string");
    post_event(text.as_ptr(), text.len());
}

/// Gives the library the worker's clock, and reports panics to the page.
pub fn install() {
    set_clock(clock);
    std::panic::set_hook(Box::new(|panic| send(&Event::Fault { cause: panic.to_string() })));
}

/// Lets the page stop the solver's next work, and hear of its progress as fast as anyone can read.
pub fn watch(solver: &mut Solver) {
    const REFRESH: Duration = Duration::from_millis(100);
    solver.interrupt().lower();
    INTERRUPT.set(Some(solver.interrupt()));
    let due = Mutex::new(clock() + REFRESH);
    solver.on_progress(move |Progress { unit, done, total, .. }| {
        let (mut due, now) = (due.lock().unwrap_or_else(PoisonError::into_inner), clock());
        if now >= *due {
            *due = now + REFRESH;
            send(&Event::Progress(protocol::Progress { unit, done, total }));
        }
    });
}

fn clock() -> Duration {
    Duration::from_secs_f64(now() / 1e3)
}
