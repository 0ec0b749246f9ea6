//! The calculator behind the page. Each of the page's workers runs this module, sends it requests
//! and hears its events; `protocol` has both. The page's own code is in `web`.

#![warn(dead_code, unused_imports)]

mod card;
mod desk;
mod files;
mod play;
mod protocol;
mod script;
mod worker;

use std::cell::RefCell;

use self::desk::Desk;
use self::protocol::Event;
use crate::budget::CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// Serves the request of so many bytes that the worker holds.
#[expect(unsafe_code, reason = "an export has no safe declaration")]
#[unsafe(no_mangle)]
extern "C" fn serve(length: usize) {
    thread_local! {
        static DESK: RefCell<Desk> = RefCell::new({
            worker::report_panics();
            Desk::default()
        });
    }
    match serde_json::from_slice(&worker::request(length)) {
        Ok(request) => DESK.with_borrow_mut(|desk| desk.serve(request)),
        Err(error) => worker::send(&Event::Fault { cause: error.to_string() }),
    }
}
