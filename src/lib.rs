//! A symbolic calculator for Chomp on ordinal boards and simplicial complexes.

mod budget;
mod ordinal;
mod position;
mod proof;
mod search;
mod solver;
mod symbolic;
mod theorems;

pub use budget::Limits;
pub use ordinal::{Ordinal, TooLarge};
pub use position::{
    Board, BoardError, Cell, Complex, ComplexError, Face, IllegalMove, Move, Position,
};
pub use proof::{Answer, Derivation, Moves, Player, Proved, Rule, Standing, Unknown};
pub use solver::Solver;
