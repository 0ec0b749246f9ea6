//! The language: from text to a tree, and from a tree to a value.
//!
//! Only the [`evaluator`] walks a tree. What it calls on the way is a function of values and of a
//! [`Context`](context::Context), and knows nothing of it.

pub mod binding;
pub mod builtins;
pub mod closure;
pub mod comparison;
pub mod comprehension;
pub mod context;
mod depth;
pub mod enumerate;
mod error;
pub mod evaluator;
pub mod instances;
pub mod judgement;
mod logic;
mod lookalikes;
pub mod names;
pub mod numbering;
pub mod operand;
pub mod operators;
pub mod prefetch;
pub mod rules;
pub mod scope;
mod source;
pub mod syntax;
pub mod value;

pub use depth::{MAX_CALL_DEPTH, MAX_DEPTH};
pub use error::Error;
pub(crate) use error::{Halt, nearest};
pub use source::{Source, Span};
