//! Over any base, exactly one height gives a P-position.

use itertools::Itertools;

use super::theorem::{other_cuts, require};
use super::{Attempt, Miss, Oracle, Theorem, hs};
use crate::position::Board;
use crate::position::board::Cuboid;
use crate::proof::{Rule, Standing, Verdict, message};
use crate::symbolic::{Case, Relation, Shape, Symbolic};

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

fn compare(
    side: &Symbolic,
    height: &Symbolic,
    shape: &Shape,
    case: &Case,
) -> Attempt<Verdict<Vec<Symbolic>>> {
    let is_p = case.equal(side, height)?;
    let is = if is_p { "is" } else { "is not" };
    let about = message!(
        "in {}, the length {} {} the one that makes a P-position, {}",
        shape,
        side,
        is,
        height
    );
    Ok(RULE.proves(Verdict::second_if(is_p), about))
}

/// Where only the length of the longest lines varies, and another theorem knows their height.
fn over_a_fixed_base(
    shape: &Shape,
    case: &Case,
    oracle: &mut dyn Oracle,
) -> Attempt<Verdict<Vec<Symbolic>>> {
    let last = shape.dimension() - 1;
    let lengths = || shape.boxes().iter().map(|sides| &sides[last]);
    let varying = lengths().filter(|length| length.as_constant().is_none()).all_equal_value();
    let side = varying.or(Err(Miss::Inapplicable))?;
    let longest = lengths().filter_map(Symbolic::as_constant).max().cloned().unwrap_or_default();
    // At least 2, so that the axis is not taken for a flat one.
    let tall = &longest + &2.into();
    let fix = |(axis, side): (usize, &Symbolic)| {
        side.as_constant().or((axis == last).then_some(&tall)).cloned()
    };
    let boxes = shape.boxes().iter().map(|sides| sides.iter().enumerate().map(fix).collect());
    let board = Board::from_boxes(boxes.collect::<Option<_>>().ok_or(Miss::Inapplicable)?)?;
    require(case.test(side, Relation::AT_LEAST, &longest.into())?)?;
    let height = oracle.height(&board)?;
    Ok(compare(side, &height.value.into(), shape, case)?.using(height.derivation))
}

/// A box is P exactly when one side is the height over the others, whatever that may be.
fn of_a_box(shape: &Shape, case: &Case) -> Attempt<Verdict<Vec<Symbolic>>> {
    let mut base = shape.as_box().ok_or(Miss::Inapplicable)?.to_vec();
    let innermost =
        |side: &Symbolic| (side.as_height().is_some(), side.variables().last().copied().cloned());
    let side = base.remove(base.iter().map(innermost).position_max().unwrap_or(0));
    require(side.as_constant().is_none())?;
    compare(&side, &Symbolic::height(base), shape, case)
}

impl Theorem for UniqueHeight {
    fn rules(&self) -> Vec<&'static Rule> {
        vec![&RULE]
    }

    fn family(
        &self,
        shape: &Shape,
        case: &Case,
        oracle: &mut dyn Oracle,
    ) -> Attempt<Verdict<Vec<Symbolic>>> {
        match over_a_fixed_base(shape, case, oracle) {
            Err(Miss::Inapplicable | Miss::Unknown(_)) => of_a_box(shape, case),
            attempt => attempt,
        }
    }

    fn losing(&self, board: &Board, oracle: &mut dyn Oracle) -> Attempt<Vec<Cuboid>> {
        require(!board.is_finite())?;
        let height = oracle.height(board)?;
        let about =
            message!("a cut across the whole board wins only at the height {}", &height.value);
        Ok(RULE.proves(other_cuts(board, &height.value), about).using(height.derivation))
    }
}
