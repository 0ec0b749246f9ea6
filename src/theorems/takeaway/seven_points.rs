//! The published search that refuted Gale's conjecture. Without citations the sieve repeats it.

use crate::position::{Complex, Face};
use crate::proof::{Rule, Standing, message, rule};
use crate::search::takeaway::Grundy;
use crate::theorems::attempt::{Attempt, NoAnswer, require};
use crate::theorems::complex::{Aim, ComplexOracle, ComplexTheorem, Goal};
use crate::theorems::theorem::Theorem;
use crate::theorems::words::{face, name};

const SOURCE: &str = "Brouwer and Christensen (2017), arXiv:1702.03018";

pub static SUBSETS: Rule = rule! {
    name: "Seven points",
    statement: "The first player wins $subsets(7)$ by biting any set of four. This refutes Gale's \
        conjecture that the second player wins $subsets(n)$ for every $n$.",
    source: SOURCE,
    standing: Standing::Cited,
    example: "subsets(7)",
};

pub static TRIPLES: Rule = rule! {
    name: "Triples on seven points",
    statement: "The second player wins $subsets(7, 3)$. This refutes Gale and Neyman's conjecture \
        that the second player wins $subsets(n, k)$ exactly when $k + 1$ divides $n$.",
    source: SOURCE,
    standing: Standing::Cited,
    example: "subsets(7, 3)",
};

pub struct SevenPoints;

impl Theorem<Complex> for SevenPoints {
    fn grundy(&self, complex: &Complex, oracle: &mut dyn ComplexOracle) -> Attempt<Grundy> {
        require(oracle.trusts_citations() && complex.vertices().len() == 7)?;
        if complex.as_skeleton() == Some((7, 3)) {
            let about = message!(
                "Brouwer and Christensen's search found that the second player wins {}",
                name(complex)
            );
            return Ok(TRIPLES.proves(0, about));
        }
        match complex.missing(7, 1).as_deref() {
            Some([bitten]) if bitten.vertices().len() == 4 => {
                let about = message!(
                    "Brouwer and Christensen's search found that the second player wins what is left of \
                    the subsets of seven points after a bite of four, here {}",
                    face(bitten)
                );
                Ok(SUBSETS.proves(0, about))
            }
            _ => Err(NoAnswer::Inapplicable),
        }
    }
}

impl ComplexTheorem for SevenPoints {
    fn aim(&self, complex: &Complex, goal: Goal, oracle: &mut dyn ComplexOracle) -> Attempt<Aim> {
        if !(oracle.trusts_citations() && goal.value == 0 && complex.as_skeleton() == Some((7, 6)))
        {
            return Ok(self.grundy(complex, oracle)?.map(Aim::Value));
        }
        let bite = Face::of(complex.vertices().into_iter().take(4));
        let about = message!(
            "Brouwer and Christensen's search found that a set of four, such as {}, wins {}",
            face(&bite),
            name(complex)
        );
        Ok(SUBSETS.proves(Aim::Bite(Some(bite)), about))
    }
}
