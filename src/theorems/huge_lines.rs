//! Two finite lines that are far longer than the side beside them.

use std::cmp::Ordering;

use super::attempt::{Attempt, NoAnswer, require};
use super::board::{BoardOracle, BoardTheorem, other_cuts, wins};
use super::theorem::Theorem;
use super::two_lines::{PERIODICITY, periodicity};
use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::board::Cuboid;
use crate::position::{Board, Cell};
use crate::proof::{Proved, Verdict, message};
use crate::search::finite::{Query, estimate};
use crate::search::ideal;
use crate::search::side::Side;

pub struct HugeLines;

fn side(board: &Board, budget: &Budget) -> Result<Side, NoAnswer> {
    const LONG: u64 = 200;
    let [_, second] = board.first_lines();
    require(second.is_finite() && second > LONG && Side::is_finite(board, 2))?;
    let side = Side::of(board, 2, budget).or(Err(NoAnswer::Inapplicable))?;
    require(second > LONG + 4 * side.longest())?;
    Ok(side)
}

/// The length of the first line that makes a P-position with the others.
fn first_line(board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Ordinal> {
    let (caches, budget) = oracle.searches();
    let (side, [_, second]) = (side(board, budget)?, board.first_lines());
    // The repeat may be slow to come, so it gets no more time than a search would take instead.
    let search = ideal(board, budget).map(|ideal| estimate(&ideal, Query::Winner, budget));
    let found = match search.ok().filter(|&search| budget.foresee(search).is_ok()) {
        Some(search) => periodicity(&side, caches, &budget.with_step_budget(search.seconds))
            .or(Err(NoAnswer::Inapplicable))?,
        None => periodicity(&side, caches, budget)?,
    };
    let first = Ordinal::natural(found.value.first_line(&second.finite_part()));
    let about =
        message!("beside a second line of {}, the first must be cut at {}", &second, &first);
    Ok(PERIODICITY.proves(first, about).using(found.derivation))
}

impl Theorem<Board> for HugeLines {
    fn winner(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
        let Proved { value: wanted, derivation } = first_line(board, oracle)?;
        let ([first, _], demand) = (board.first_lines(), derivation.message().clone());
        let verdict =
            match first.cmp(&wanted) {
                Ordering::Greater => wins(&PERIODICITY, board, board.cutting(0, wanted), demand)?,
                Ordering::Equal => PERIODICITY
                    .proves(Verdict::Second, message!("{}, and that is its length", demand)),
                Ordering::Less => PERIODICITY
                    .proves(Verdict::First(None), message!("{}, but it is shorter", demand)),
            };
        Ok(derivation.premises().iter().cloned().fold(verdict, Proved::using))
    }
}

impl BoardTheorem for HugeLines {
    /// Leaves the cells of the side, one cut of the first line and the last few of the second.
    fn losing(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Vec<Cuboid>> {
        require(board.is_finite())?;
        let (wanted, side) = (first_line(board, oracle)?, side(board, oracle.budget())?);
        let [first, _] = board.first_lines();
        let nearest = Ordinal::from(side.cells() + 1).left_sub(&first).unwrap_or_default();
        let mut cuboids = other_cuts(board, &wanted.value);
        let foot = board.cutting(1, Ordinal::ZERO);
        cuboids.push(Cuboid::along(&foot, board.last_axis(), Ordinal::ZERO..nearest.clone()));
        let about = message!(
            "the first line has one winning cut at most, and it stays too long if the second is cut below {}",
            &nearest
        );
        Ok(PERIODICITY.proves(cuboids, about).using(wanted.derivation))
    }

    fn height(&self, board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Ordinal> {
        require(board.longest_lines() == Some(1))?;
        first_line(board, oracle)
    }
}
