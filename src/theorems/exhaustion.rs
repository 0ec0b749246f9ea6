//! Exhaustive search, as a step in a derivation.

use super::theorem::require;
use super::{Attempt, Oracle};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Message, Rule, Standing, Verdict, message};
use crate::search::ideal;

pub static RULE: Rule = Rule {
    name: "Exhaustive search",
    statement: "A finite position is a P-position exactly when no bite leads to one, and its Grundy \
        value is the least natural number that is not the value of an option. Working up from the \
        poison settles every position inside a board.",
    source: "this program",
    standing: Standing::Computed,
    example: "[5, 3, 2]",
};

pub fn winner(board: &Board, oracle: &mut dyn Oracle) -> Attempt<Verdict<Cell>> {
    require(board.is_finite())?;
    let (caches, budget) = oracle.searches();
    let is_p = caches.finite(budget).is_p(&ideal(board, budget)?, budget)?;
    let how_many = if is_p { "no" } else { "a" };
    let about =
        message!("a search of every position inside {} finds {} winning bite", board, how_many);
    Ok(RULE.proves(Verdict::second_if(is_p), about))
}

pub fn moves(board: &Board, oracle: &mut dyn Oracle) -> Attempt<Vec<Cell>> {
    require(board.is_finite())?;
    let (caches, budget) = oracle.searches();
    let moves = caches.finite(budget).winning_moves(&ideal(board, budget)?, budget)?;
    let moves: Vec<_> = moves.iter().map(|bite| Cell::finite(bite)).collect();
    let found = match &moves[..] {
        [] => message!("no winning bite"),
        [only] => message!("that {} is the only winning bite", only),
        _ => message!("the winning bites {}", Message::list(" and ", &moves)),
    };
    Ok(RULE.proves(moves, message!("a search of every position inside {} finds {}", board, found)))
}

pub fn grundy(board: &Board, oracle: &mut dyn Oracle) -> Attempt<Ordinal> {
    require(board.is_finite())?;
    let (caches, budget) = oracle.searches();
    let value = caches.finite(budget).grundy(&ideal(board, budget)?, budget)?;
    let about =
        message!("a search of every position inside {} gives it the value {}", board, value);
    Ok(RULE.proves(value.into(), about))
}
