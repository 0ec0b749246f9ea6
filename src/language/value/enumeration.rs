//! Sets of positions that are given by a description, and not by a list.

use std::fmt;

use crate::formula::{Element, Printer, Spell};
use crate::position::Board;

/// Each board is finite.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Enumeration {
    Positions(Board),
    PPositions(Board),
    Partitions(u64),
}

impl Enumeration {
    /// The board that holds all its members, if it is given by one.
    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Positions(board) | Self::PPositions(board) => Some(board),
            Self::Partitions(_) => None,
        }
    }

    /// The dimension of its members.
    pub fn dimension(&self) -> usize {
        self.board().map_or(2, Board::dimension)
    }

    pub fn weight(&self) -> u64 {
        self.board().map_or(0, Board::weight)
    }
}

/// It is written as the call that gives it.
impl Spell for Enumeration {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let (name, argument): (_, &dyn Spell) = match self {
            Self::Positions(board) => ("positions(", board),
            Self::PPositions(board) => ("p_positions(", board),
            Self::Partitions(cells) => ("partitions(", &Element::Plain(cells)),
        };
        printer.row(&[&name, argument, &")"])
    }
}
