//! Two finite lines that are far longer than the side beside them.

use std::cmp::Ordering;

use super::attempt::{Attempt, NoAnswer, require};
use super::board::{BoardOracle, BoardTheorem, other_cuts, wins};
use super::theorem::Theorem;
use super::two_lines::{PERIODICITY, eventually, periodicity};
use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::board::Cuboid;
use crate::position::{Board, Cell};
use crate::proof::{Proved, Verdict, message};
use crate::search::finite::{Query, estimate};
use crate::search::side::Side;
use crate::search::{Caches, ideal};

pub struct HugeLines;

/// The number of cells in the side, if the second line is far longer than it.
fn side_cells(board: &Board, budget: &Budget) -> Result<u64, NoAnswer> {
    const LONG: u64 = 200;
    let [_, second] = board.first_lines();
    require(second.is_finite() && second > LONG && Side::is_finite(board, 2))?;
    let sizes = match board.first_rows() {
        Some([_, _, row]) => row.to_u64().map(|row| (row, row)),
        None => Side::of(board, 2, budget).ok().map(|side| (side.longest(), side.cells())),
    };
    let (longest, cells) = sizes.ok_or(NoAnswer::Inapplicable)?;
    require(second > longest.saturating_mul(4).saturating_add(LONG))?;
    Ok(cells)
}

/// [`first_line`], by the census if the side is one row and otherwise by the side search.
fn follow_side(board: &Board, caches: &mut Caches, budget: &Budget) -> Attempt<Ordinal> {
    let second = board.first_lines()[1].finite_part();
    if board.first_rows::<3>().is_none() {
        let found = periodicity(&Side::of(board, 2, budget)?, caches, budget)?;
        return Ok(found.map(|found| Ordinal::natural(found.first_line(&second))));
    }
    let found = eventually(board, caches, budget)?;
    let first = found.value.first_line(&second).ok_or(NoAnswer::Inapplicable)?;
    Ok(found.map(|_| Ordinal::natural(first)))
}

/// The length of the first line that makes a P-position with the others.
fn first_line(board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Ordinal> {
    let (caches, budget) = oracle.searches();
    side_cells(board, budget)?;
    // The repeat may be slow to come, so it gets no more time than a search would take instead.
    let search = ideal(board, budget).map(|ideal| estimate(&ideal, Query::Winner, budget));
    let found = match search.ok().filter(|&search| budget.foresee(search).is_ok()) {
        Some(search) => follow_side(board, caches, &budget.with_step_budget(search.seconds))
            .or(Err(NoAnswer::Inapplicable))?,
        None => follow_side(board, caches, budget)?,
    };
    let (first, [_, second]) = (found.value, board.first_lines());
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
        let (wanted, cells) = (first_line(board, oracle)?, side_cells(board, oracle.budget())?);
        let [first, _] = board.first_lines();
        let nearest = Ordinal::from(cells + 1).left_sub(&first).unwrap_or_default();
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
