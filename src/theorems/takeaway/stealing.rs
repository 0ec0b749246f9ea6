//! Complexes that have a top face.

use super::words::name;
use super::{Aim, Goal, Oracle, Theorem};
use crate::position::Complex;
use crate::proof::{Rule, Standing, message};
use crate::theorems::theorem::require;
use crate::theorems::{Attempt, GIVEN_HERE};

static RULE: Rule = Rule {
    name: "Strategy stealing on a simplex",
    statement: "The first player wins a full simplex, such as subsets(n, n) for n ≥ 1. Either biting \
        its top face wins, or some reply refutes that bite; and that reply, which erases the top \
        face too, could have been played first. The proof names no move.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "subsets(20, 20)",
};

pub struct StrategyStealing;

impl Theorem for StrategyStealing {
    fn rules(&self) -> Vec<&'static Rule> {
        vec![&RULE]
    }

    fn aim(&self, complex: &Complex, goal: Goal, _: &mut dyn Oracle) -> Attempt<Aim> {
        let n = complex.vertices().len();
        require(goal.value == 0 && !goal.needs_name && n >= 1 && complex.rank() == n)?;
        let about = message!(
            "{} has a top face, and any reply that beat biting it could be stolen as the first move",
            name(complex)
        );
        Ok(RULE.proves(Aim::Bite(None), about))
    }
}
