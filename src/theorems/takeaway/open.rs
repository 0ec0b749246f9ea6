//! The first case of Gale's game that nobody can answer, as of November 2026.

use super::{Aim, Goal, Oracle, Theorem};
use crate::position::Complex;
use crate::proof::{Rule, Unknown, message};
use crate::search::takeaway::Grundy;
use crate::theorems::Attempt;
use crate::theorems::theorem::require;

pub struct EightPoints;

fn decline<T>(complex: &Complex) -> Attempt<T> {
    require(complex.as_skeleton() == Some((8, 7)))?;
    let known = message!(
        "the second player wins Subset Takeaway on up to six points and the first player on seven, \
        but eight are beyond any search so far"
    );
    Err(Unknown::open(known).into())
}

impl Theorem for EightPoints {
    fn rules(&self) -> Vec<&'static Rule> {
        Vec::new()
    }

    fn value(&self, complex: &Complex, _: &mut dyn Oracle) -> Attempt<Grundy> {
        decline(complex)
    }

    fn aim(&self, complex: &Complex, _: Goal, _: &mut dyn Oracle) -> Attempt<Aim> {
        decline(complex)
    }
}
