//! The checker of proofs, which is the trusted kernel of the prover.
//!
//! It depends on terms and on ordinal arithmetic, and not on the language, the solver or any search.
//! Its caller gives it the [`Law`]s that a proof may cite, and an [`Oracle`] for the values of
//! particular positions.

mod boxes;
mod check;
mod law;
mod oracle;
mod polynomial;
mod theorems;

pub use boxes::Boxes;
pub use check::{Established, Line, Reason, check, least_witness};
pub use law::Law;
pub use oracle::{Oracle, evaluate};
pub use polynomial::{Monomial, Polynomial};
pub use theorems::{GameTheorem, arms};
