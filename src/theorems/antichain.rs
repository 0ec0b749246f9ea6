//! Winning moves exclude each other.

use super::sources::GIVEN_HERE;
use crate::position::board::Cuboid;
use crate::position::{Board, Cell};
use crate::proof::{Derivation, Proved, Rule, Standing, message, rule};

pub static RULE: Rule = rule! {
    name: "Antichain",
    statement: "If a bite at one cell would take another too, at most one of the two is a winning \
        move, since what the lower bite \
        leaves is an option of what the higher one leaves.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "moves(ω×ω)",
};

/// The cells that need no further thought, given that `bite` wins.
pub fn comparable(board: &Board, bite: &Cell, wins: Derivation) -> Proved<Vec<Cuboid>> {
    let about = message!("{} wins, so no other cell above or below it does", bite);
    RULE.proves(vec![Cuboid::below(bite), Cuboid::above(bite, board)], about).using(wins)
}
