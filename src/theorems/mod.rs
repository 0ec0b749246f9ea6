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
pub mod divisors;
pub mod exhaustion;
pub mod findings;
pub mod finite_form;
pub mod four_lines;
pub mod huge_lines;
pub mod infinite_arms;
pub mod long_side;
pub mod one_bite;
pub mod open;
pub mod p_boxes;
pub mod pairing;
pub mod poison;
pub mod posets;
pub mod product;
pub mod sizes;
pub mod sources;
pub mod square;
pub mod square_base;
pub mod staircase;
pub mod stealing;
pub mod sums;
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
/// Beside each stand its rules, for the help.
pub static THEOREMS: &[(&dyn BoardTheorem, &[&Rule])] = &[
    (&poison::Poison, &[&poison::RULE]),
    (&arms::Arms, &[&arms::RULE]),
    (&square::Square, &[&square::RULE]),
    (&staircase::Staircase, &[&staircase::RULE]),
    (&stealing::StrategyStealing, &[&stealing::ON_A_BOX]),
    (&p_boxes::PBoxes, &[&p_boxes::RULE]),
    (&two_rows::TwoRows, &[&two_rows::RULE]),
    (&product::Product, &[&product::RULE]),
    (&infinite_arms::InfiniteArms, &[&infinite_arms::RULE]),
    (&three_rows::ThreeRows, &[&three_rows::RULE]),
    (&square_base::SquareBase, &[&square_base::RULE, &square_base::TOP]),
    (&four_lines::FourLines, &[&four_lines::RULE]),
    (&two_lines::TwoLines, two_lines::RULES),
    (&huge_lines::HugeLines, &[]),
    (&finite_form::FiniteForm, &[&finite_form::RULE]),
    (&corner::Corner, &[&corner::RULE]),
    (&pairing::Pairing, &[&pairing::RULE]),
    (&uncountable::CountableHeight, &[&uncountable::RULE]),
    (&unique_height::UniqueHeight, &[&unique_height::RULE]),
    (&long_side::LongSide, &[&long_side::RULE]),
    (&open::OpenProblems, &[]),
];

/// Every rule that a derivation can use.
pub fn rules() -> Vec<&'static Rule> {
    let methods = [
        &symmetry::RULE,
        &antichain::RULE,
        &one_bite::RULE,
        &one_bite::VALUES,
        &sizes::RULE,
        &sizes::POSITIONS,
        &sizes::PLANE_PARTITIONS,
        &exhaustion::RULE,
    ];
    let relatives =
        [&stealing::ON_A_POSET, &posets::RULE, &divisors::RULE, &sums::RULE, &sums::MIRRORING];
    THEOREMS
        .iter()
        .flat_map(|(_, rules)| rules.iter().copied())
        .chain(methods)
        .chain(takeaway::rules())
        .chain(relatives)
        .collect()
}
