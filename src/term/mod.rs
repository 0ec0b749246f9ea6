//! Symbolic terms and propositions about ordinals.
//!
//! Proofs, worked arithmetic and the rules of strategies all use these trees and their one printer.
//! They know nothing of the calculator's language, although what they print can be parsed by it.

mod notation;
mod proposition;
mod symbol;
mod tree;

pub use proposition::Proposition;
pub use symbol::{Family, Function, NamedFamily, Question, Symbol};
pub use tree::{Shape, Term, Variable, plus, power, times};
