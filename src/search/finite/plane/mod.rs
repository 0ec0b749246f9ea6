//! Searches in the plane, where a position is a list of row lengths and row 0 holds the poison.

mod block;
mod heights;
mod leaf;
mod order;
mod ranks;
mod run;
pub mod sieve;
pub mod thin;
pub mod thin_values;

pub use heights::OPTION_BYTES;
pub use leaf::LEAF;
