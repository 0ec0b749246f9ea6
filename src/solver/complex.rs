//! The order of attack on a complex.

use super::Inquiry;
use crate::ordinal::Ordinal;
use crate::position::{Complex, Face};
use crate::proof::{Answer, Moves, Unknown, Verdict, message};

/// The finished searches of complexes.
#[derive(Default)]
pub struct Cache;

impl Cache {
    /// Forgets everything if it holds more than `most` bytes, to make room for a search of a board.
    pub fn trim(&mut self, _most: u64) {}
}

fn unsolved() -> Unknown {
    Unknown::no_theorem(message!("no rule covers this complex"))
}

impl Inquiry<'_> {
    /// The winner, with a move only if that takes no further work.
    pub(super) fn complex_verdict(&mut self, _: &Complex) -> Answer<Verdict<Face>> {
        Err(unsolved())
    }

    /// A winning move, on a complex that the first player is known to win.
    pub(super) fn complex_move(&mut self, _: &Complex) -> Answer<Face> {
        Err(unsolved())
    }

    pub(super) fn complex_moves(&mut self, _: &Complex) -> Answer<Moves<Face>> {
        Err(unsolved())
    }

    pub(super) fn complex_grundy(&mut self, _: &Complex) -> Answer<Ordinal> {
        Err(unsolved())
    }
}
