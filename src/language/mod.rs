//! The calculator's language: syntax, values, built-in functions, claims.

mod builtins;
mod calculator;
mod error;
mod evaluate;
pub mod game;
pub mod help;
mod logic;
mod names;
mod operand;
mod operators;
mod parse;
mod quantifier;
pub mod report;
pub mod settings;
pub mod syntax;
mod table;
pub mod value;

pub use calculator::Calculator;
pub use error::Error;
pub(crate) use error::Span;
use error::{Halt, nearest};

/// Runs one level of a recursion over a syntax tree, which may be too deep for a small stack.
fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(512 << 10, 8 << 20, work)
}
