//! Over any base, exactly one height gives a P-position.

use itertools::Itertools;

use super::theorem::{other_cuts, require};
use super::{Attempt, Miss, Oracle, Theorem, hs};
use crate::position::Board;
use crate::position::board::Cuboid;
use crate::proof::{Rule, Standing, Verdict, message};
use crate::symbolic::{Case, Shape, Symbolic};

pub static RULE: Rule = Rule {
    name: "Unique height",
    statement: "For a position p and a non-empty base B with one dimension fewer, there is exactly \
        one h ≥ 1 for which B×h, together with p cut at h along the last axis, is a P-position. \
        Above h, cutting at h wins. Below h the first player wins too, since the position is then an \
        option of a P-position; that argument names no move.",
    source: hs!("Theorem 5.1"),
    standing: Standing::HuddlestonShurman,
    example: "5×ω",
};

pub struct UniqueHeight;

impl Theorem for UniqueHeight {
    fn rules(&self) -> Vec<&'static Rule> {
        vec![&RULE]
    }

    /// A box is P exactly when one side is the height over the others, whatever that may be.
    fn family(
        &self,
        shape: &Shape,
        case: &Case,
        _: &mut dyn Oracle,
    ) -> Attempt<Verdict<Vec<Symbolic>>> {
        let mut base = shape.as_box().ok_or(Miss::Inapplicable)?.to_vec();
        let innermost = |side: &Symbolic| {
            (side.as_height().is_some(), side.variables().last().copied().cloned())
        };
        let side = base.remove(base.iter().map(innermost).position_max().unwrap_or(0));
        require(side.as_constant().is_none())?;
        let height = Symbolic::height(base);
        let (verdict, is) = if case.equal(&side, &height)? {
            (Verdict::Second, "is")
        } else {
            (Verdict::First(None), "is not")
        };
        let about =
            message!("{} {} the one height that makes a P-position, {}", &side, is, &height);
        Ok(RULE.proves(verdict, about))
    }

    fn losing(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Vec<Cuboid>> {
        require(!board.is_finite())?;
        let height = oracle.height(board)?;
        let about =
            message!("a cut across the whole board wins only at the height {}", &height.value);
        Ok(RULE.proves(other_cuts(board, &height.value), about).using(height.derivation))
    }
}
