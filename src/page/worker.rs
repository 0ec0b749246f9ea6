//! What the module and its worker, `web/worker.ts`, can do for each other.

#![expect(unsafe_code, reason = "imports and exports have no safe declaration")]

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::Duration;

use super::protocol::Event;
use crate::budget::{Instant, Monitor, Progress};

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// Writes the whole of the request in hand.
    fn copy_request(to: *mut u8);
    /// Reads an event at once, and keeps no pointer.
    safe fn post_event(from: *const u8, length: usize);
}

static INTERRUPT: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The worker calls this from inside its clock, as a signal would arrive.
#[unsafe(no_mangle)]
extern "C" fn interrupt() {
    INTERRUPT.store(true, Relaxed);
}

pub fn is_interrupted() -> bool {
    INTERRUPT.load(Relaxed)
}

/// Takes the next request, which no earlier interrupt concerns.
pub fn request(length: usize) -> Vec<u8> {
    INTERRUPT.store(false, Relaxed);
    let mut bytes = vec![0; length];
    // SAFETY: the worker writes the `length` bytes that it has announced.
    unsafe { copy_request(bytes.as_mut_ptr()) };
    bytes
}

pub fn send(event: &Event) {
    let text = serde_json::to_string(event).expect("every key is a string");
    post_event(text.as_ptr(), text.len());
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| send(&Event::Fault { cause: panic.to_string() })));
}

/// It passes progress on no faster than anyone could read it.
pub fn monitor() -> Monitor {
    const REFRESH: Duration = Duration::from_millis(100);
    let sent = Mutex::new(Instant::now());
    let listener = move |Progress { unit, done, total }| {
        let mut sent = sent.lock().unwrap_or_else(PoisonError::into_inner);
        if sent.elapsed() >= REFRESH {
            *sent = Instant::now();
            send(&Event::Progress { unit, done, total });
        }
    };
    Monitor { interrupt: INTERRUPT.clone(), progress: Some(Arc::new(listener)) }
}
