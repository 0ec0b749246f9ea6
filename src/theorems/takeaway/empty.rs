//! The end of the game.

use crate::position::Complex;
use crate::proof::{Rule, Standing, message, rule};
use crate::search::takeaway::Grundy;
use crate::theorems::attempt::{Attempt, require};
use crate::theorems::complex::{Aim, ComplexOracle, ComplexTheorem, Goal};
use crate::theorems::theorem::Theorem;

pub static RULE: Rule = rule! {
    name: "Empty complex",
    statement: "The second player wins the complex with no faces, since a player who cannot move loses.",
    source: "the rules of the game",
    standing: Standing::Elementary,
    example: "complex()",
};

pub struct Empty;

impl Theorem<Complex> for Empty {
    fn grundy(&self, complex: &Complex, _: &mut dyn ComplexOracle) -> Attempt<Grundy> {
        require(complex.size() == 0)?;
        Ok(RULE.proves(0, message!("the empty complex has no face to bite")))
    }
}

impl ComplexTheorem for Empty {
    fn aim(&self, complex: &Complex, _: Goal, oracle: &mut dyn ComplexOracle) -> Attempt<Aim> {
        Ok(self.grundy(complex, oracle)?.map(Aim::Value))
    }
}
