//! Searches in any dimension, where a position is the list of the lengths of its lines.

mod heads;
mod lattice;
pub mod sieve;
pub mod values;
