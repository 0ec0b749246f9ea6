//! The theorems against the rules of the game, and against each other.

mod finite;
mod frontier;
mod orientation;
mod samples;
mod transfinite;

use std::time::Duration;

use itertools::{Itertools, iproduct};

use super::{Inquiry, Solver};
use crate::ordinal::Ordinal;
use crate::position::board::Orientation;
use crate::position::{Board, Cell};

/// A solver whose move searches are short, since many positions here are beyond the theorems.
fn solver() -> Solver {
    let mut solver = Solver::new();
    solver.limits.time = Some(Duration::from_secs(20));
    solver
}

fn standard(board: &Board) -> Board {
    Orientation::of(board).turn(board)
}

/// Every legal bite at one of these lengths along the last axis, with what it leaves.
fn options(board: &Board, lengths: &[Ordinal]) -> Vec<(Cell, Board)> {
    let feet = board.project(&(0..board.last_axis()).collect_vec()).cells(9).unwrap();
    let cells =
        iproduct!(feet, lengths).map(|(foot, at)| Cell::new(foot.iter().chain([at]).cloned()));
    cells.filter_map(|cell| board.bite(&cell).ok().map(|rest| (cell, rest))).collect()
}

/// Runs `work` under a step budget, which makes what it finds independent of the machine.
fn briefly<T>(solver: &mut Solver, seconds: f64, work: impl FnOnce(&mut Inquiry<'_>) -> T) -> T {
    let mut inquiry = solver.inquiry();
    inquiry.under(inquiry.budget.with_step_budget(seconds), work)
}
