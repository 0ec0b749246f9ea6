//! The finite side of a position whose one or two long lines run along the last axis.
//!
//! `docs/sides.md` tells the method, and [`survivors`] why it is sound.

mod batch;
mod cache;
mod fate;
mod graph;
mod lanes;
mod levels;
mod lines;
mod parts;
mod periodicity;
mod phase;
mod pipeline;
mod schedule;
mod sets;
mod short;
mod stability;
mod survivors;
#[cfg(test)]
mod tests;
mod values;

pub use cache::SideCache;
pub use fate::Fate;
pub use levels::Confirmation;
pub use lines::Side;
pub use periodicity::{Ending, Periodicity};
pub use stability::Stability;
pub use values::SideValues;
