//! Searches in the plane, where a position is a list of row lengths and row 0 holds the poison.

mod blocks;
pub mod digest;
mod order;
pub mod sieve;
pub mod thin;
pub mod thin_values;
pub mod values;
