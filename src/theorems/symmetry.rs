//! Turning a board changes nothing.

use super::sources::GIVEN_HERE;
use crate::proof::{Argument, Proved, Rule, Standing, message, rule};

pub static RULE: Rule = rule! {
    name: "Symmetry",
    statement: "Reordering the axes, and adding or dropping a side of 1, only renames the cells.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "ω×2",
};

/// Carries a result about `turned` over to `original`.
pub fn carry<T>(original: Argument, turned: Argument, result: Proved<T>) -> Proved<T> {
    let about = message!("{} is the same game as {}", original, turned);
    RULE.proves(result.value, about).using(result.derivation)
}
