//! Squares, and whatever else has a first row and a first column of one length.

use super::attempt::{Attempt, require};
use super::board::{BoardOracle, BoardTheorem};
use super::sources::GIVEN_HERE;
use super::theorem::Theorem;
use crate::position::{Board, Cell};
use crate::proof::{Rule, Standing, Verdict, message, rule};

pub static RULE: Rule = rule! {
    name: "Square",
    statement: "If a plane position holds $(1, 1)$ and its first row and first column are equally \
        long, as in $α×α$ with $α ≥ 2$, then biting $(1, 1)$ wins. It leaves two equal arms, and \
        from then on every bite is mirrored.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "ω²×ω²",
};

pub struct Square;

impl Theorem<Board> for Square {
    fn winner(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        let (row, bite) = (board.extent(1), Cell::finite(&[1, 1]));
        require(board.contains(&bite) && board.extent(0) == row)?;
        let about = message!(
            "biting {} leaves two arms of length {}, and then every bite can be mirrored",
            &bite,
            &row
        );
        Ok(RULE.proves(Verdict::by(bite), about))
    }
}

impl BoardTheorem for Square {}
