//! A search of one side that takes an hour. Without citations the side search repeats it.

use super::attempt::{Attempt, NoAnswer, require};
use super::board::{BoardOracle, BoardTheorem};
use super::one_bite;
use super::theorem::Theorem;
use super::two_rows;
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Proved, Rule, Standing, Verdict, message, rule};
use crate::search::side::Fate;

pub static RULE: Rule = rule! {
    name: "Two rows of 623",
    statement: "Beside two infinite rows, the side $[623, 623]$ is stable, with the value 121. So \
        $(2, 623)$ wins $4×ω·6$, and the height of four rows is at least $ω·7$.",
    source: "two runs of this program's side search, which docs/sides.md records",
    standing: Standing::Cited,
    example: "4×ω·6",
};

const LENGTH: u64 = 623;
const VALUE: u64 = 121;

/// The fate of the side of this board, if it is that one.
pub fn fate(board: &Board) -> Option<Proved<Fate>> {
    let [_, _, third, fourth] = board.first_rows()?;
    let about = "a recorded search found that two lines of {} are a stable side, with value {}";
    (third == LENGTH && fourth == LENGTH)
        .then(|| RULE.proves(Fate::Stable(VALUE), message!(about, LENGTH, VALUE)))
}

pub struct LongSide;

/// The bite that leaves the side, where the first two rows have its value.
impl Theorem<Board> for LongSide {
    fn winner(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        let [first, second, third, fourth] = board.first_rows().ok_or(NoAnswer::Inapplicable)?;
        require(oracle.trusts_citations() && third > LENGTH && fourth >= LENGTH)?;
        let [s, t] = [first, second].map(|row| Ordinal::omega().left_sub(&row));
        let (s, t) = s.zip(t).ok_or(NoAnswer::Inapplicable)?;
        require(two_rows::first_row(&t, &VALUE.into()).is_ok_and(|balanced| balanced == s))?;
        let bite = Cell::in_row(2, LENGTH.into());
        let rest = board.bite(&bite)?;
        let Proved { value, derivation } = oracle.winner(&rest)?;
        let wins = one_bite::judge(&bite.clone().into(), &rest.into(), value.winner(), derivation);
        require(wins.value)?;
        Ok(wins.map(|_| Verdict::by(bite)))
    }
}

impl BoardTheorem for LongSide {}
