//! The end of the game.

use super::attempt::{Attempt, require};
use super::board::{BoardOracle, BoardTheorem};
use super::sources::GIVEN_HERE;
use super::theorem::Theorem;
use crate::position::{Board, Cell};
use crate::proof::{Rule, Standing, Verdict, message, rule};

pub static RULE: Rule = rule! {
    name: "Poison",
    statement: "The poison alone is a P-position: the player to move has no other cell to take.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "1×1",
};

pub struct Poison;

impl Theorem<Board> for Poison {
    fn winner(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        require(*board == Board::poison(board.dimension()))?;
        Ok(RULE.proves(Verdict::Second, message!("only the poison is left")))
    }
}

impl BoardTheorem for Poison {}
