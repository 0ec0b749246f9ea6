//! Positions that have a greatest element.

use itertools::Itertools;

use super::attempt::{Attempt, require};
use super::board::{BoardOracle, BoardTheorem};
use super::complex::ComplexTheorem;
use super::posets::PlainGame;
use super::sources::GIVEN_HERE;
use super::theorem::{Subject, Theorem};
use crate::ordinal::Ordinal;
use crate::position::board::Cuboid;
use crate::position::{Board, Cell, Complex, Move};
use crate::proof::{Message, Proved, Rule, Standing, Verdict, message, rule};

pub static ON_A_BOX: Rule = rule! {
    name: "Strategy stealing",
    statement: "The first player wins a box whose sides all have a last cell, unless it is the poison \
        alone. Either biting its top cell wins, or some reply refutes that bite; and that reply, \
        which takes the top cell too, could have been played first. The proof names no move.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "40×41",
};

pub static ON_A_SIMPLEX: Rule = rule! {
    name: "Strategy stealing on a simplex",
    statement: "The first player wins a full simplex, such as $subsets(n, n)$ for $n ≥ 1$. Either \
        biting its top face wins, or some reply refutes that bite; and that reply, which erases \
        the top face too, could have been played first. The proof names no move.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "subsets(20, 20)",
};

pub static ON_A_POSET: Rule = rule! {
    name: "Strategy stealing on a poset",
    statement: "The first player wins a poset that has a greatest element. Either taking that \
        element wins, or some reply refutes it; and that reply, which takes the greatest element \
        too, could have been played first. The proof names no move.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "winner(poset(1..3, {(1, 3), (2, 3)}))",
};

pub struct StrategyStealing;

/// The verdict on a game that has a greatest move.
pub fn on_a_poset(PlainGame { position, order, .. }: &PlainGame) -> Option<Proved<Verdict<Move>>> {
    order.has_top().then(|| ON_A_POSET.proves(Verdict::First(None), theft(position, "element")))
}

fn theft(position: &impl Subject, element: &str) -> Message {
    let text =
        "{} has a top {}, and any reply that beat biting it could be stolen as the first move";
    message!(text, position.name(), element)
}

pub trait MayHaveTop: Subject {
    const RULE: &'static Rule;
    /// What an element of the poset is called.
    const ELEMENT: &'static str;

    /// Whether some move is above all the others.
    fn has_top(&self) -> bool;
}

impl MayHaveTop for Board {
    const RULE: &'static Rule = &ON_A_BOX;
    const ELEMENT: &'static str = "cell";

    fn has_top(&self) -> bool {
        self.as_box().is_some_and(|sides| {
            sides.iter().all(Ordinal::is_successor) && sides.iter().any(|side| *side > 1)
        })
    }
}

impl MayHaveTop for Complex {
    const RULE: &'static Rule = &ON_A_SIMPLEX;
    const ELEMENT: &'static str = "face";

    fn has_top(&self) -> bool {
        self.rank() >= 1 && self.rank() == self.vertices().len()
    }
}

impl<P: MayHaveTop> Theorem<P> for StrategyStealing {
    fn winner(&self, position: &P, _: P::Oracle<'_>) -> Attempt<Verdict<P::Move>> {
        require(position.has_top())?;
        Ok(P::RULE.proves(Verdict::First(None), theft(position, P::ELEMENT)))
    }
}

impl BoardTheorem for StrategyStealing {
    /// Cuts across the whole board that leave a finite box.
    fn losing(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Vec<Cuboid>> {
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
        Ok(ON_A_BOX.proves(cuts.collect_vec(), about))
    }
}

impl ComplexTheorem for StrategyStealing {}
