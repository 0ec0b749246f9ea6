//! Searches in the plane, where a position is a list of row lengths and row 0 holds the poison.

mod block;
pub mod digest;
mod leaf;
mod order;
mod ranks;
pub mod sieve;
pub mod thin;
pub mod thin_values;

pub use leaf::LEAF;
