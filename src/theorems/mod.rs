//! One theorem a file: its name, statement, source and standing, beside the code that applies it.
//!
//! A theorem about boards implements the methods of [`Theorem`](theorem::Theorem) and
//! [`BoardTheorem`] for the questions that it answers, and has a line in [`THEOREMS`].

pub mod antichain;
pub mod arms;
pub mod attempt;
pub mod board;
pub mod complex;
pub mod corner;
pub mod exhaustion;
pub mod findings;
pub mod finite_form;
pub mod four_lines;
pub mod huge_lines;
pub mod infinite_arms;
pub mod one_bite;
pub mod open;
pub mod p_boxes;
pub mod pairing;
pub mod poison;
pub mod product;
pub mod sources;
pub mod square;
pub mod square_base;
pub mod staircase;
pub mod stealing;
pub mod symmetry;
pub mod takeaway;
pub mod theorem;
pub mod three_rows;
pub mod two_lines;
pub mod two_rows;
pub mod uncountable;
pub mod unique_height;
pub mod words;

pub use p_boxes::landmarks;

use self::board::BoardTheorem;
use crate::proof::Rule;

/// The theorems about boards, in the order of attack: cheap and elementary ones first.
pub static THEOREMS: &[&dyn BoardTheorem] = &[
    &poison::Poison,
    &arms::Arms,
    &square::Square,
    &staircase::Staircase,
    &stealing::StrategyStealing,
    &p_boxes::PBoxes,
    &two_rows::TwoRows,
    &product::Product,
    &infinite_arms::InfiniteArms,
    &three_rows::ThreeRows,
    &square_base::SquareBase,
    &four_lines::FourLines,
    &two_lines::TwoLines,
    &huge_lines::HugeLines,
    &finite_form::FiniteForm,
    &corner::Corner,
    &pairing::Pairing,
    &uncountable::CountableHeight,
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
