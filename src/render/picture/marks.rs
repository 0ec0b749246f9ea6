//! What a picture points out.

use crate::position::Move;
use crate::proof::{Answer, Moves};

#[derive(Clone, Copy)]
pub enum Marks<'a> {
    Nothing,
    Winning(&'a Answer<Moves>),
    /// All that this move takes.
    Bite(&'a Move),
}

/// How one cell or face is pointed out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Wins,
    Bitten,
}

impl<'a> Marks<'a> {
    pub fn winning_moves(self) -> &'a [Move] {
        if let Self::Winning(Ok(moves)) = self { &moves.value.found } else { &[] }
    }
}

impl<'a> From<Option<&'a Move>> for Marks<'a> {
    fn from(bite: Option<&'a Move>) -> Self {
        bite.map_or(Self::Nothing, Self::Bite)
    }
}
