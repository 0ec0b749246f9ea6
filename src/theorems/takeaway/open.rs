//! The first case of Gale's game that nobody can answer, as of November 2026.

use crate::position::Complex;
use crate::proof::{Unknown, message};
use crate::search::takeaway::Grundy;
use crate::theorems::attempt::{Attempt, require};
use crate::theorems::complex::{Aim, ComplexOracle, ComplexTheorem, Goal};
use crate::theorems::theorem::Theorem;

pub struct EightPoints;

fn decline<T>(complex: &Complex) -> Attempt<T> {
    require(complex.as_skeleton() == Some((8, 7)))?;
    let known = message!(
        "the second player wins Subset Takeaway on up to six points and the first player on seven, \
        but eight are beyond any search so far"
    );
    Err(Unknown::open(known).into())
}

impl Theorem<Complex> for EightPoints {
    fn grundy(&self, complex: &Complex, _: &mut dyn ComplexOracle) -> Attempt<Grundy> {
        decline(complex)
    }
}

impl ComplexTheorem for EightPoints {
    fn aim(&self, complex: &Complex, _: Goal, _: &mut dyn ComplexOracle) -> Attempt<Aim> {
        decline(complex)
    }
}
