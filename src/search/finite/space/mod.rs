//! Searches in any dimension, where a position is the list of the lengths of its lines.

mod block;
mod heads;
pub mod lattice;
pub mod sieve;
mod tail;
pub mod values;
