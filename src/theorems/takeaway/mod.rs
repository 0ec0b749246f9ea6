//! The theorems of Subset Takeaway, one a file.
//!
//! Each implements the methods of [`ComplexTheorem`] for the questions that it answers, and has a line in
//! [`THEOREMS`]. None of them lists the faces of a complex, except to name them as moves.

pub mod binary_star;
pub mod bipartite;
pub mod complete_graph;
pub mod cycle;
pub mod empty;
pub mod exhaustion;
mod formula;
pub mod involution;
mod open;
pub mod seven_points;
pub mod sum;
#[cfg(test)]
mod tests;

use super::complex::ComplexTheorem;
use super::stealing;
use crate::proof::Rule;

/// The theorems about complexes, in the order of attack: those that answer outright come first.
/// Beside each stand its rules, for the help.
pub static THEOREMS: &[(&dyn ComplexTheorem, &[&Rule])] = &[
    (&empty::Empty, &[&empty::RULE]),
    (&bipartite::Bipartite, &[&bipartite::RULE]),
    (&complete_graph::CompleteGraph, &[&complete_graph::RULE]),
    (&cycle::Cycle, &[&cycle::RULE]),
    (&stealing::StrategyStealing, &[&stealing::ON_A_SIMPLEX]),
    (&seven_points::SevenPoints, &[&seven_points::SUBSETS, &seven_points::TRIPLES]),
    (&open::EightPoints, &[]),
    (&involution::InvolutionTheorem, &[&binary_star::RULE, &involution::RULE]),
    (&sum::DisjunctiveSum, &[&sum::RULE]),
];

/// Every rule that only a derivation about complexes can use.
pub fn rules() -> impl Iterator<Item = &'static Rule> {
    THEOREMS.iter().flat_map(|(_, rules)| rules.iter().copied()).chain([&exhaustion::RULE])
}
