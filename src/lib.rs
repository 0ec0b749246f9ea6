//! A symbolic calculator for Chomp on ordinal boards and simplicial complexes.

mod budget;
mod cli;
mod language;
mod ordinal;
mod position;
mod proof;
mod render;
mod search;
mod solver;
mod symbolic;
mod theorems;

pub use budget::Limits;
#[doc(hidden)]
pub use cli::main;
pub use language::report::Report;
pub use language::{Calculator, Error};
pub use ordinal::{Ordinal, TooLarge};
pub use position::{
    Board, BoardError, Cell, Complex, ComplexError, Face, IllegalMove, Move, Position,
};
pub use proof::{Answer, Derivation, Moves, Player, Proved, Rule, Standing, Unknown};
pub use solver::Solver;
