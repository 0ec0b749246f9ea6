//! The moves of every kind of position.

use std::fmt::{self, Display, Formatter};

use super::board::{BoardError, Cell};
use super::complex::{ComplexError, Face};
use crate::formula::{Element, Notation, Printer, Spell};
use crate::ordinal::Ordinal;

/// What a player takes, along with everything above it.
///
/// ```
/// use ordinal_chomp::{Face, IllegalMove, Move, Position};
///
/// let bite = Move::from(Face::new([1, 2])?);
/// assert_eq!("subsets(3)".parse::<Position>()?.bite(&bite)?, "complex({1,3}, {2,3})".parse()?);
/// assert!(matches!("2×2".parse::<Position>()?.bite(&bite), Err(IllegalMove::NotACell)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// A cell of a board.
    Cell(Cell),
    /// A face of a complex.
    Face(Face),
    /// An element of a poset, or a divisor.
    Number(Ordinal),
    /// A move in one summand of a sum. The summands count from 1.
    InSummand(usize, Box<Self>),
}

/// Why a move cannot be made.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The board refuses the cell.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The complex refuses the face.
    #[error(transparent)]
    Complex(#[from] ComplexError),
    /// Another kind of move was offered to a board.
    #[error("a move on a board is a cell, such as (1, 2)")]
    NotACell,
    /// Another kind of move was offered to a complex.
    #[error("a move on a complex is a face, such as {{1,2}}")]
    NotAFace,
    /// Another kind of move was offered to a poset or to divisors.
    #[error("a move here is a number")]
    NotANumber,
    /// Another kind of move was offered to a sum.
    #[error("a move in a sum names its summand, as in summand(1, (0, 2))")]
    NotInASummand,
    /// The number is no element of the position.
    #[error("this number is not in the position: it never was, or it has been taken")]
    MissingNumber,
    /// The game of divisors leaves 1 out.
    #[error("1 cannot be taken: the game is on the other divisors")]
    One,
    /// The sum has no summand of that number. It holds how many there are.
    #[error("the summands count from 1 to {0}")]
    MissingSummand(usize),
}

impl Move {
    /// This move, as one of a sum.
    pub(crate) fn in_summand(self, number: usize) -> Self {
        Self::InSummand(number, self.into())
    }

    /// What this move of a sum is in one summand, if it is made there.
    pub(crate) fn within(&self, summand: usize) -> Option<&Self> {
        match self {
            Self::InSummand(number, bite) if *number == summand => Some(bite),
            _ => None,
        }
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<Face> for Move {
    fn from(face: Face) -> Self {
        Self::Face(face)
    }
}

impl Spell for Move {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.print(printer),
            Self::Face(face) => printer.plain(face),
            Self::Number(number) => number.print(printer),
            Self::InSummand(number, bite) => {
                printer.row(&[&"summand(", &Element::Plain(number), &", ", &**bite, &")"])
            }
        }
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Notation::of(f).write(self, f)
    }
}
