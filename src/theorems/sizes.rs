//! How many cells a board has, and how many positions lie inside it.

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

pub static POSITIONS: Rule = rule! {
    name: "Counting positions",
    statement: "A position inside a plane board is fixed by the path along its edge. In $m×n$ such a path \
        has $m$ steps down among $m+n$, so a binomial coefficient counts the paths. One of them bounds no cell.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "forall 1 ≤ n < ω: 2·(count(positions(2×n))+1) = (n+1)·(n+2)",
};

pub static PLANE_PARTITIONS: Rule = rule! {
    name: "Positions in a cuboid",
    statement: "With the empty one, the positions inside a finite $a×b×n$ are as many as the product of \
        $(n+i+j+1)/(i+j+1)$ over all $i < a$ and $j < b$.",
    source: "MacMahon's formula for the plane partitions in a box",
    standing: Standing::Published,
    example: "forall 1 ≤ n < ω: 12·(count(positions(2×2×n))+1) = (n+1)·(n+2)·(n+2)·(n+3)",
};

pub fn positions_counted(board: &Board, count: Ordinal) -> Proved<Ordinal> {
    let about = message!("the number of positions inside {} is {}", board, &count);
    POSITIONS.proves(count, about)
}

pub fn counted(board: &Board, size: Ordinal) -> Proved<Ordinal> {
    let about = message!("the size of {} is {}", board, &size);
    RULE.proves(size, about)
}
