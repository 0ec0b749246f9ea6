//! The end of the game.

use super::{Aim, Goal, Oracle, Theorem};
use crate::position::Complex;
use crate::proof::{Rule, Standing, message};
use crate::search::takeaway::Grundy;
use crate::theorems::Attempt;
use crate::theorems::theorem::require;

static RULE: Rule = Rule {
    name: "Empty complex",
    statement: "The second player wins the complex with no faces, since a player who cannot move loses.",
    source: "the rules of the game",
    standing: Standing::Elementary,
    example: "complex()",
};

pub struct Empty;

impl Theorem for Empty {
    fn rules(&self) -> Vec<&'static Rule> {
        vec![&RULE]
    }

    fn value(&self, complex: &Complex, _: &mut dyn Oracle) -> Attempt<Grundy> {
        require(complex.size() == 0)?;
        Ok(RULE.proves(0, message!("the empty complex has no face to bite")))
    }

    fn aim(&self, complex: &Complex, _: Goal, oracle: &mut dyn Oracle) -> Attempt<Aim> {
        Ok(self.value(complex, oracle)?.map(Aim::Value))
    }
}
