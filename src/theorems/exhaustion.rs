//! Exhaustive search of a finite board.

use super::attempt::{Attempt, require};
use super::board::BoardOracle;
use super::findings::Findings;
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Moves, Rule, Standing, Verdict, message, rule};
use crate::search::{hopeless, ideal};

pub static RULE: Rule = rule! {
    name: "Exhaustive search",
    statement: "A finite position is a P-position exactly when no bite leads to one, and its Grundy \
        value is the least natural number that is not the value of an option. Working up from the \
        poison settles every position inside a board.",
    source: "this program",
    standing: Standing::Computed,
    example: "[5, 3, 2]",
};

fn search(position: &Board) -> Findings<'_, Board> {
    Findings { position, rule: &RULE, premises: Vec::new() }
}

pub fn winner(board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Verdict<Cell>> {
    require(board.is_finite())?;
    let (caches, budget) = oracle.searches();
    Ok(search(board).winner(caches.finite(budget).is_p(&ideal(board, budget)?, budget)?))
}

pub fn moves(board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Vec<Cell>> {
    require(board.is_finite())?;
    let (caches, budget) = oracle.searches();
    let moves = caches.finite(budget).winning_moves(&ideal(board, budget)?, budget)?;
    Ok(search(board).moves(moves.iter().map(|bite| Cell::finite(bite)).collect()))
}

/// Where a bite of the poison's line along the last axis wins, if one does.
pub fn cut(board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Option<Ordinal>> {
    require(board.is_finite())?;
    let (caches, budget) = oracle.searches();
    let cut = caches.finite(budget).winning_cut(&ideal(board, budget)?, budget)?;
    let cut = cut.map(Ordinal::from);
    let finding = match &cut {
        Some(cut) => message!("finds that cutting the long line at {} wins", cut),
        None => message!("finds no winning cut of the long line"),
    };
    Ok(search(board).shows(cut, finding))
}

pub fn grundy(board: &Board, oracle: &mut dyn BoardOracle) -> Attempt<Ordinal> {
    require(board.is_finite())?;
    let (caches, budget) = oracle.searches();
    Ok(search(board).grundy(caches.finite(budget).grundy(&ideal(board, budget)?, budget)?.into()))
}

/// The bites that leave this value.
pub fn moves_to(
    board: &Board,
    value: &Ordinal,
    oracle: &mut dyn BoardOracle,
) -> Attempt<Moves<Cell>> {
    const SECONDS_A_CELL: f64 = 1e-5;
    grundy(board, oracle)?;
    let (caches, budget) = oracle.searches();
    let cells = board.cells(1 << 16).ok_or_else(|| hopeless(budget))?;
    budget.spend(cells.len() as f64 * SECONDS_A_CELL)?;
    // The search that has just been paid for holds the options too.
    let (budget, mut bites) = (&budget.without_step_budgets(), Vec::new());
    for cell in cells.into_iter().skip(1) {
        if *value == caches.finite(budget).grundy(&ideal(&board.bite(&cell)?, budget)?, budget)? {
            bites.push(cell);
        }
    }
    Ok(search(board).moves_to(bites, value).map(Moves::all))
}
