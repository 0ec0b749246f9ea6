//! The trusted part of the prover: what a claim says, the laws and theorems that a proof may use, and
//! the checker. It knows nothing of how proofs are found.

mod boxes;
mod check;
mod evaluate;
mod kernel;
mod laws;
mod notation;
mod reading;
mod theorems;

pub use boxes::Boxes;
pub use check::{Established, Line, Reason, check, least_witness};
pub use evaluate::{calculate, evaluate};
pub use kernel::{
    Family, Monomial, Polynomial, Proposition, Question, Shape, Symbol, Term, Variable,
};
pub use laws::{CHAPTERS, Law, laws};
pub use reading::{Reading, read};
pub use theorems::{GameTheorem, arms};
