//! Exact computation. A search builds no derivation: it returns what it found.

pub mod finite;
pub mod takeaway;
