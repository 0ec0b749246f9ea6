//! The calculator behind the page. Each of the page's workers runs this module, sends it requests
//! and hears its events; `protocol` has both. The page's own code is in `web`.

mod card;
mod downloads;
mod files;
mod play;
mod protocol;
mod script;
mod server;
mod steps;
mod worker;

use std::cell::RefCell;

use ordinal_chomp::CountingAllocator;

use self::protocol::Event;
use self::server::Server;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// Serves the request of so many bytes that the worker holds.
#[expect(unsafe_code, reason = "an export has no safe declaration")]
#[unsafe(no_mangle)]
extern "C" fn serve(length: usize) {
    thread_local! {
        static SERVER: RefCell<Server> = RefCell::new({
            worker::install();
            Server::default()
        });
    }
    SERVER.with_borrow_mut(|server| match serde_json::from_slice(&worker::request(length)) {
        Ok(request) => server.serve(request),
        Err(error) => worker::send(&Event::Fault { cause: error.to_string() }),
    });
}
