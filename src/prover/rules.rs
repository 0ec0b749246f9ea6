//! The rule that stands for a checked proof.

use crate::proof::{Rule, Standing, rule};

pub static PROOF: Rule = rule! {
    name: "Proof",
    statement: "A checker has verified every step, and that each operation is defined where it is used. Routine steps are left out here.",
    source: Rule::PLAIN_REASONING,
    standing: Standing::Elementary,
    example: "forall α: α < α+1",
};
