//! A symbolic calculator for Chomp on ordinal boards and simplicial complexes.
//!
//! A [`Solver`] answers questions about a [`Position`]. Each [`Answer`] is a result with its
//! [`Derivation`], or else [`Unknown`] with the reason.
//!
//! ```
//! use ordinal_chomp::{Player, Position, Solver, Standing};
//!
//! let position: Position = "3×(ω+1)".parse()?;
//! let mut solver = Solver::new();
//! assert_eq!(solver.winner(&position)?.value, Player::First);
//!
//! let bite = solver.winning_move(&position)?;
//! assert_eq!(bite.value.ok_or("no move wins")?.to_string(), "(2, 5)");
//! assert_eq!(bite.derivation.rule().name, "Three rows");
//! assert_eq!(bite.derivation.rests_on(), Standing::Notes);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Calculator`] runs scripts in the language of the `chomp` command, which has everything else:
//! heights, claims over all ordinals, explanations and tables. Each statement gives a [`Report`], which
//! has its result as types and can be written in each [`Format`]. Long work can be
//! [watched](Solver::on_progress) and [interrupted](Interrupt).
//!
//! The default feature `cli` builds the command. Without it the library touches no file and no
//! terminal, and builds for WebAssembly.

#![cfg_attr(
    not(feature = "cli"),
    allow(
        dead_code,
        unused_imports,
        reason = "games, tallies and completion serve only the command"
    )
)]

mod budget;
mod calculator;
mod certificate;
#[cfg(feature = "cli")]
mod cli;
mod formula;
#[cfg(any(feature = "cli", page))]
mod input;
mod language;
mod logic;
mod ordinal;
#[cfg(page)]
mod page;
mod position;
mod proof;
mod prover;
mod render;
mod search;
mod solver;
mod theorems;

pub use budget::{CountingAllocator, Limits, Progress};
pub use calculator::Calculator;
pub use calculator::report::Report;
pub use calculator::results::{Datum, Members};
pub use calculator::watch::Interrupt;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use language::Error;
pub use ordinal::{Ordinal, TooLarge};
pub use position::{
    Board, BoardError, Cell, Complex, ComplexError, Face, IllegalMove, Move, Position,
};
pub use proof::{Answer, Derivation, Moves, Player, Proved, Rule, Standing, Unknown};
pub use render::{Format, Unsuited};
pub use solver::Solver;

/// The README's program must compile and run.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
