//! How many cells a board has.

use super::sources::GIVEN_HERE;
use crate::ordinal::Ordinal;
use crate::position::Board;
use crate::proof::{Proved, Rule, Standing, message, rule};

pub static RULE: Rule = rule! {
    name: "Counting cells",
    statement: "The size of a finite box is the product of its sides, and that of a list is the sum \
        over its entries. In a union, the common cells count once.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "forall 1 ≤ n < ω: size([n+1, n]) = 2·n+1",
};

pub fn counted(board: &Board, size: Ordinal) -> Proved<Ordinal> {
    let about = message!("the size of {} is {}", board, &size);
    RULE.proves(size, about)
}
