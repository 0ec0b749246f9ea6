//! The end of the game.

use super::theorem::require;
use super::{Attempt, GIVEN_HERE, Oracle, Theorem};
use crate::proof::{Rule, Standing, Verdict, message};
use crate::symbolic::{Case, Shape, Symbolic, all};

static RULE: Rule = Rule {
    name: "Poison",
    statement: "The poison alone is a P-position: the player to move has no other cell to take.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "1×1",
};

pub struct Poison;

impl Theorem for Poison {
    fn rules(&self) -> Vec<&'static Rule> {
        vec![&RULE]
    }

    fn family(
        &self,
        shape: &Shape,
        case: &Case,
        _: &mut dyn Oracle,
    ) -> Attempt<Verdict<Vec<Symbolic>>> {
        require(all(shape.boxes().iter().flatten(), |side| case.is(side, 1))?)?;
        Ok(RULE.proves(Verdict::Second, message!("only the poison is left")))
    }
}
