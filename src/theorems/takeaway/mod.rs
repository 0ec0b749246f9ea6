//! The theorems of Subset Takeaway, one a file.
//!
//! Each implements the methods of [`Theorem`] for the questions that it answers, and has a line in
//! [`THEOREMS`]. None of them lists the faces of a complex, except to name them as moves.

mod binary_star;
mod bipartite;
mod complete_graph;
mod cycle;
mod empty;
pub mod exhaustion;
mod formula;
mod involution;
mod open;
mod seven_points;
mod stealing;
mod sum;
#[cfg(test)]
mod tests;
mod theorem;
pub mod words;

pub use theorem::{Aim, Goal, Oracle, Theorem, gather};

use crate::proof::Rule;

/// The theorems about complexes, in the order of attack: those that answer outright come first.
pub static THEOREMS: &[&dyn Theorem] = &[
    &empty::Empty,
    &bipartite::Bipartite,
    &complete_graph::CompleteGraph,
    &cycle::Cycle,
    &stealing::StrategyStealing,
    &seven_points::SevenPoints,
    &open::EightPoints,
    &involution::Involution,
    &sum::Sum,
];

/// Every rule that only a derivation about complexes can use.
pub fn rules() -> impl Iterator<Item = &'static Rule> {
    THEOREMS.iter().flat_map(|theorem| theorem.rules()).chain([&exhaustion::RULE])
}
