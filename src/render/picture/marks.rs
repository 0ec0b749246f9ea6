//! What a picture points out.

use crate::position::{Move, PosetGame};
use crate::proof::{Answer, Moves};

#[derive(Clone, Copy)]
pub enum Marks<'a> {
    Nothing,
    Winning(&'a Answer<Moves>),
    /// The winning moves of a sum that are made in one summand.
    Part(&'a [Move]),
    /// All that this move takes.
    Bite(&'a Move),
}

/// How one move is pointed out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Wins,
    Bitten,
}

impl<'a> Marks<'a> {
    pub fn winning_moves(self) -> &'a [Move] {
        match self {
            Self::Winning(Ok(moves)) => &moves.value.found,
            Self::Part(moves) => moves,
            _ => &[],
        }
    }

    /// The mark on one legal move of a position.
    pub fn on(self, spot: &Move, position: &impl PosetGame) -> Option<Mark> {
        match self {
            Self::Bite(bite) => position.takes(bite, spot).then_some(Mark::Bitten),
            _ => self.winning_moves().contains(spot).then_some(Mark::Wins),
        }
    }

    /// Hands `work` the marks of one summand.
    pub fn within<T>(self, summand: usize, work: impl FnOnce(Marks<'_>) -> T) -> T {
        let own = self.winning_moves().iter().filter_map(|bite| bite.within(summand));
        match self {
            Self::Bite(bite) => work(bite.within(summand).into()),
            _ => work(Marks::Part(&own.cloned().collect::<Vec<_>>())),
        }
    }
}

impl<'a> From<Option<&'a Move>> for Marks<'a> {
    fn from(bite: Option<&'a Move>) -> Self {
        bite.map_or(Self::Nothing, Self::Bite)
    }
}
