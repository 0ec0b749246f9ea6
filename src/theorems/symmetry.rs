//! Turning a board changes nothing.

use super::sources::GIVEN_HERE;
use crate::position::Board;
use crate::position::board::Orientation;
use crate::proof::{Proved, Rule, Standing, Unturned, message, rule};

pub static RULE: Rule = rule! {
    name: "Symmetry",
    statement: "Reordering the axes, and adding or dropping a side of 1, only renames the cells. \
        The other rules are stated for a standard orientation, and hold in any other.",
    source: GIVEN_HERE,
    standing: Standing::Elementary,
    example: "ω×2",
};

/// Carries a result about `turned` over to `original`, and with it every cell and board that its
/// derivation names.
pub fn carry<T>(
    original: &Board,
    turned: Board,
    orientation: Orientation,
    Proved { value, derivation }: Proved<T>,
) -> Proved<T> {
    let about = message!("in standard orientation, {} is {}", original, &Unturned(turned));
    let step = RULE.step(about).using([derivation]);
    Proved { value, derivation: step.with_turned_premises(orientation) }
}
