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
//! assert_eq!(bite.derivation.rests_on(), Standing::Formal);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Calculator`] runs scripts in the language of the `chomp` command, which has everything else:
//! heights, claims over all ordinals, explanations and tables. Each statement gives a [`Report`], which
//! has its result as types and can be written in each [`Format`]. Long work can be
//! [watched](Solver::on_progress), [interrupted](Interrupt) and [resumed](Solver::keep_checkpoints).
//!
//! A [`Runner`] runs a script for a [`Host`], which may give it files to load and hears its games.
//! The command and the page are two such hosts.
//!
//! The default feature `cli` builds the command. Without it the library touches no file and no
//! terminal, and builds for WebAssembly.

mod budget;
mod calculator;
#[cfg(feature = "cli")]
mod certificate;
#[cfg(feature = "cli")]
mod cli;
mod completion;
mod formula;
mod language;
mod laws;
mod logic;
mod ordinal;
mod position;
mod proof;
mod prover;
mod reading;
mod render;
mod runner;
mod search;
mod solver;
mod term;
mod theorems;
mod working;

pub use budget::{CheckpointStore, Checkpoints, CountingAllocator, Limits, Progress, set_clock};
pub use calculator::Calculator;
pub use calculator::game::{Next, Response};
pub use calculator::memo::Memo;
pub use calculator::report::Report;
pub use calculator::results::{Datum, Members};
pub use calculator::settings::Ceiling;
pub use calculator::tally::{Status, Tally};
pub use calculator::watch::Interrupt;
#[cfg(feature = "cli")]
pub use cli::available_memory;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use completion::Completion;
pub use language::Error;
pub use ordinal::{Ordinal, TooLarge};
pub use position::{
    Board, BoardError, Cell, Complex, ComplexError, Divisors, Face, IllegalMove, Move, Poset,
    Position, Sum,
};
pub use proof::{Answer, Derivation, Moves, Player, Proved, Rule, Standing, Unknown};
pub use render::{Deadline, Format, Unsuited, fragments as html};
pub use runner::{Host, Input, Prompt, ReadError, Rows, Runner, Script, loads};
#[cfg(feature = "cli")]
pub use runner::{checkpoint_folder::CheckpointFolder, disk::Disk};
pub use solver::Solver;
pub use solver::game::{Game, Participant, Turn};

/// The README's program must compile and run.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
