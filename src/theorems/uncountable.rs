//! Finitely many rows of uncountable length.

use super::attempt::{Attempt, NoAnswer, require};
use super::board::{BoardOracle, BoardTheorem};
use super::sources::notes;
use super::theorem::Theorem;
use super::unique_height;
use crate::position::{Board, Cell};
use crate::proof::{Rule, Standing, Verdict, message, rule};

pub static RULE: Rule = rule! {
    name: "Countable height",
    statement: "For finite $n$, the length $α$ at which the second player wins $n×α$ is \
        countable. So the first player wins $n×α$ for every uncountable $α$. No smaller bound is \
        known for all $n$, so the proof names no move.",
    source: concat!("Bergman, in Gale's \"Tracking the Automatic Ant\", as reported in ", notes!()),
    standing: Standing::Published,
    example: "winner(4×ω₁)",
};

pub struct CountableHeight;

impl Theorem<Board> for CountableHeight {
    fn winner(&self, board: &Board, _: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        let Some([rows, length]) = board.as_box() else { return Err(NoAnswer::Inapplicable) };
        require(rows.is_finite() && !length.is_countable())?;
        let bound = RULE.step(message!("the height over {} lines is countable", rows));
        let about = message!("{} is uncountable, so it is above the height and a cut wins", length);
        Ok(unique_height::RULE.proves(Verdict::First(None), about).using(bound))
    }
}

impl BoardTheorem for CountableHeight {}
