//! One theorem a file: its name, statement, source and standing, beside the code that applies it.
//!
//! A theorem about boards implements the methods of [`Theorem`] for the questions that it answers,
//! and has a line in [`THEOREMS`]. It sees every board in standard orientation.

pub mod antichain;
mod arms;
mod beanstalk;
pub mod exhaustion;
mod finite_form;
mod huge_lines;
pub mod one_bite;
mod open;
mod p_boxes;
mod pairing;
mod poison;
mod product;
mod sporadic;
mod square;
mod square_base;
mod staircase;
mod stealing;
pub mod symmetry;
pub mod takeaway;
mod theorem;
mod three_rows;
mod two_arms;
mod two_lines;
pub mod two_rows;
mod unique_height;

pub use p_boxes::landmarks;
pub use theorem::{Attempt, Miss, Oracle, Theorem, named_move};

use crate::proof::Rule;

/// The theorems about boards, in the order of attack: cheap and elementary ones first.
pub static THEOREMS: &[&dyn Theorem] = &[
    &poison::Poison,
    &arms::Arms,
    &square::Square,
    &staircase::Staircase,
    &stealing::StrategyStealing,
    &p_boxes::PBoxes,
    &two_rows::TwoRows,
    &product::Product,
    &beanstalk::Beanstalk,
    &two_arms::TwoArms,
    &three_rows::ThreeRows,
    &square_base::SquareBase,
    &two_lines::TwoLines,
    &huge_lines::HugeLines,
    &finite_form::FiniteForm,
    &sporadic::Sporadic,
    &pairing::Pairing,
    &unique_height::UniqueHeight,
    &open::OpenProblems,
];

/// Every rule that a derivation can use.
pub fn rules() -> Vec<&'static Rule> {
    let methods = [&symmetry::RULE, &antichain::RULE, &one_bite::RULE, &exhaustion::RULE];
    THEOREMS
        .iter()
        .flat_map(|theorem| theorem.rules())
        .chain(methods)
        .chain(takeaway::rules())
        .collect()
}

/// The source of a rule whose statement gives the reason.
pub const GIVEN_HERE: &str = "the statement gives the reason";

/// Cites Huddleston and Shurman's paper, at a theorem or section.
macro_rules! hs {
    ($($place:literal)?) => {
        concat!("Huddleston and Shurman, \"Transfinite Chomp\" (2002)" $(, ", ", $place)?)
    };
}
use hs;

/// Cites the unrefereed notes, after whatever they build on.
macro_rules! notes {
    ($($before:expr)?) => {
        concat!($($before, "; ",)? "unrefereed notes at github.com/calr3/transfinite-chomp-wxwxw")
    };
}
use notes;
