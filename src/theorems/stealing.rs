//! Boxes that have a top cell.

use itertools::Itertools;

use super::theorem::require;
use super::{Attempt, GIVEN_HERE, Miss, Oracle, Theorem};
use crate::ordinal::Ordinal;
use crate::position::board::Cuboid;
use crate::position::{Board, Cell};
use crate::proof::{Rule, Standing, Verdict, message};
use crate::symbolic::{Case, Kind, Shape, Symbolic, all};

static RULE: Rule = Rule {
    name: "Strategy stealing",
    statement: "The first player wins a box whose sides are all successors, unless it is the poison \
        alone. Either biting its top cell wins, or some reply refutes that bite; and that reply, \
        which takes the top cell too, could have been played first. The proof names no move.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "40×41",
};

pub struct StrategyStealing;

impl Theorem for StrategyStealing {
    fn rules(&self) -> Vec<&'static Rule> {
        vec![&RULE]
    }

    fn family(
        &self,
        shape: &Shape,
        case: &Case,
        _: &mut dyn Oracle,
    ) -> Attempt<Verdict<Vec<Symbolic>>> {
        let sides = shape.as_box().ok_or(Miss::Inapplicable)?;
        require(all(sides, |side| Ok(case.kind(side)? == Kind::Successor))?)?;
        require(!all(sides, |side| case.is(side, 1))?)?;
        let about = message!(
            "{} has a top cell, and any reply that beat biting it could be stolen as the first move",
            shape
        );
        Ok(RULE.proves(Verdict::First(None), about))
    }

    /// Cuts across the whole board that leave a finite box.
    fn losing(&self, board: &Board, _: &mut dyn Oracle) -> Attempt<Vec<Cuboid>> {
        let (extents, poison) = (board.extents(), Cell::finite(&vec![0; board.dimension()]));
        let cuts = (0..extents.len()).filter_map(|axis| {
            let others = || (0..extents.len()).filter(move |&other| other != axis);
            let is_whole = |sides: &&Vec<Ordinal>| others().all(|i| sides[i] == extents[i]);
            let whole = board.boxes().iter().find(is_whole)?;
            let end = whole[axis].successor().min(Ordinal::omega());
            (others().all(|i| extents[i].is_successor()) && others().any(|i| extents[i] > 1))
                .then(|| Cuboid::along(&poison, axis, Ordinal::one()..end))
        });
        let about =
            message!("a cut across the whole board loses if it leaves a box with a top cell");
        Ok(RULE.proves(cuts.collect_vec(), about))
    }
}
