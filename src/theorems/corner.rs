//! Three finite rows that lack one or two cells at their corner.

use super::attempt::{Attempt, NoAnswer, require};
use super::board::{BoardOracle, BoardTheorem};
use super::sources::notes;
use super::theorem::Theorem;
use crate::position::{Board, Cell};
use crate::proof::{Rule, Standing, Verdict, message, rule};

pub static RULE: Rule = rule! {
    name: "Corner of three rows",
    statement: "For finite $k$, the first player wins the rows $[k, k, k−1]$ if $k ≥ 3$, and \
        $[k, k, k−2]$ if $k ≥ 6$. So a bite of one or two cells from the last row never wins a \
        long $3×k$. The proof names no move.",
    source: concat!("note 20, Theorems 1 and 5, of ", notes!()),
    standing: Standing::Notes,
    example: "winner([10^9, 10^9, 10^9-1])",
};

pub struct Corner;

impl Theorem<Board> for Corner {
    fn winner(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        let [k, second, third] = board.first_rows().ok_or(NoAnswer::Inapplicable)?;
        let gap = third.left_sub(&k).unwrap_or_default();
        require(k.is_finite() && second == k && (gap == 1 && k >= 3 || gap == 2 && k >= 6))?;
        let about = message!("{} has three lines $[k, k, k−{}]$ for $k = {}$", board, &gap, &k);
        Ok(RULE.proves(Verdict::First(None), about))
    }
}

impl BoardTheorem for Corner {}
