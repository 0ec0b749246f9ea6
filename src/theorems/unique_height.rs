//! Over any base, exactly one height gives a P-position.

use super::antichain;
use super::attempt::{Attempt, require};
use super::board::{BoardOracle, BoardTheorem, other_cuts};
use super::sources::hs;
use super::theorem::Theorem;
use crate::position::Board;
use crate::position::board::Cuboid;
use crate::proof::{Rule, Standing, message, rule};

pub static RULE: Rule = rule! {
    name: "Unique height",
    statement: "Take a position $p$, and a non-empty board $B$ with one dimension fewer as a \
        base. Then there is exactly one $h ≥ 1$ for which $B×h$, together with $p$ cut at $h$ \
        along the last axis, is a P-position. Above $h$, cutting at $h$ wins. Below $h$ the first \
        player wins too, since the position is then an option of a P-position; that argument \
        names no move.",
    source: hs!("Theorem 5.1"),
    standing: Standing::Formal,
    lean: ["unique_height", "neighbours_of_P_box"],
    idea: "There is at most one such height, since a lower tower is an option of a higher one. If \
        there were none, every tower would be won by a bite off the poison's line, and each such \
        bite wins at one height at most. But some height $h$ exceeds all those that are won by \
        bites below $h$, and then no bite wins at $h$.",
    example: "3×ω²",
};

pub struct UniqueHeight;

impl Theorem<Board> for UniqueHeight {}

impl BoardTheorem for UniqueHeight {
    fn losing(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Vec<Cuboid>> {
        require(!board.is_finite())?;
        let height = oracle.height(board)?;
        let about =
            message!("a cut across the whole board wins only at the height {}", &height.value);
        Ok(antichain::RULE.proves(other_cuts(board, &height.value), about).using(height.derivation))
    }
}
