//! What the command and the page share in taking input.

pub mod complete;
pub mod lines;
