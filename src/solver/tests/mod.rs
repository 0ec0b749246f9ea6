//! The theorems against the rules of the game, and against each other.

mod finite;
mod frontier;
mod orientation;
mod samples;
mod transfinite;

use std::time::Duration;

use super::{Inquiry, Solver};
use crate::position::Board;
use crate::position::board::Orientation;

/// A solver whose move searches are short, since many positions here are beyond the theorems.
fn solver() -> Solver {
    let mut solver = Solver::new();
    solver.limits.time = Some(Duration::from_secs(20));
    solver
}

fn standard(board: &Board) -> Board {
    Orientation::of(board).turn(board)
}

/// Runs `work` under a step budget, which makes what it finds independent of the machine.
fn briefly<T>(solver: &mut Solver, seconds: f64, work: impl FnOnce(&mut Inquiry<'_>) -> T) -> T {
    let mut inquiry = solver.inquiry();
    inquiry.under(inquiry.budget.with_step_budget(seconds), work)
}
