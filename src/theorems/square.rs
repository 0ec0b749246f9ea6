//! Squares, and whatever else has a first row and a first column of one length.

use super::theorem::require;
use super::{Attempt, GIVEN_HERE, Oracle, Theorem};
use crate::proof::{Rule, Standing, Verdict, message};
use crate::symbolic::{Case, Shape, Symbolic};

static RULE: Rule = Rule {
    name: "Square",
    statement: "If a plane position holds (1, 1) and its first row and first column are equally \
        long, as in α×α with α ≥ 2, then biting (1, 1) wins. It leaves two equal arms, and from \
        then on every bite is mirrored.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "ω²×ω²",
};

pub struct Square;

impl Theorem for Square {
    fn rules(&self) -> Vec<&'static Rule> {
        vec![&RULE]
    }

    fn family(
        &self,
        shape: &Shape,
        case: &Case,
        _: &mut dyn Oracle,
    ) -> Attempt<Verdict<Vec<Symbolic>>> {
        require(shape.dimension() == 2)?;
        let (row, bite) = (shape.extent(1, case)?, vec![1.into(), 1.into()]);
        require(shape.contains(&bite, case)? && case.equal(shape.extent(0, case)?, row)?)?;
        let about = message!(
            "biting (1, 1) leaves two arms of length {}, and then every bite can be mirrored",
            row
        );
        Ok(RULE.proves(Verdict::by(bite), about))
    }
}
