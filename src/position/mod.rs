//! Positions of the game: boards and simplicial complexes.

pub mod board;
pub mod complex;
mod eventually;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display, Formatter};

pub use board::{Board, BoardError, Cell};
pub use complex::{Complex, ComplexError, Face};
pub use eventually::Eventually;

use crate::budget::{Stop, poll};
use crate::formula::{Notation, Printer, Spell};
use crate::ordinal::Ordinal;

/// A position of Chomp or of Subset Takeaway.
///
/// It prints in the calculator's language, in ASCII under `{:#}`, and parses from it.
///
/// ```
/// use ordinal_chomp::Position;
///
/// let position: Position = "bite(3×ω, (2, 5))".parse()?;
/// assert_eq!(position.to_string(), "[ω, ω, 5]");
/// assert_eq!(format!("{position:#}"), "[w, w, 5]");
/// # Ok::<(), ordinal_chomp::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Position {
    /// A chocolate bar.
    Board(Board),
    /// A simplicial complex.
    Complex(Complex),
}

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
    /// A face was offered to a board.
    #[error("a move on a board is a cell, such as (1, 2)")]
    NotACell,
    /// A cell was offered to a complex.
    #[error("a move on a complex is a face, such as {{1,2}}")]
    NotAFace,
}

impl Position {
    /// The position after a move.
    ///
    /// # Errors
    /// If the move is not legal here.
    pub fn bite(&self, bite: &Move) -> Result<Self, IllegalMove> {
        match (self, bite) {
            (Self::Board(board), Move::Cell(cell)) => Ok(board.bite(cell)?.into()),
            (Self::Complex(complex), Move::Face(face)) => Ok(complex.bite(face)?.into()),
            (Self::Board(_), Move::Face(_)) => Err(IllegalMove::NotACell),
            (Self::Complex(_), Move::Cell(_)) => Err(IllegalMove::NotAFace),
        }
    }

    /// The position after these moves in turn, or else the index of the first that fails. It takes
    /// about as long as one bite.
    pub(crate) fn bite_all(&self, bites: &[Move]) -> Result<Self, (usize, IllegalMove)> {
        let at_once = match self {
            _ if bites.len() < 4 => None,
            Self::Board(board) => {
                let cell =
                    |bite: &'_ Move| if let Move::Cell(c) = bite { Some(c.clone()) } else { None };
                let cells = bites.iter().map_while(cell).collect::<Vec<_>>();
                board.bite_while_legal(&cells).map(|(rest, made)| (rest.into(), made))
            }
            Self::Complex(complex) => {
                let face =
                    |bite: &'_ Move| if let Move::Face(f) = bite { Some(f.clone()) } else { None };
                let faces = bites.iter().map_while(face).collect::<Vec<_>>();
                complex.bite_while_legal(&faces).map(|(rest, made)| (rest.into(), made))
            }
        };
        let (rest, made) = at_once.unwrap_or_else(|| (self.clone(), 0));
        bites.iter().enumerate().skip(made).try_fold(rest, |rest: Self, (index, bite)| {
            let stopped = |stop| (index, ComplexError::Stopped(stop).into());
            poll(0).map_err(stopped)?;
            rest.bite(bite).map_err(|fault| (index, fault))
        })
    }

    pub(crate) fn allows(&self, bite: &Move) -> bool {
        match (self, bite) {
            (Self::Board(board), Move::Cell(cell)) => board.contains(cell) && !cell.is_poison(),
            (Self::Complex(complex), Move::Face(face)) => complex.contains(face),
            _ => false,
        }
    }

    /// Roughly the bytes that this holds.
    pub(crate) fn weight(&self) -> u64 {
        match self {
            Self::Board(board) => board.weight(),
            Self::Complex(complex) => complex.weight() as u64,
        }
    }

    /// As [`legal_moves`](Self::legal_moves), within the limits of the running question.
    pub(crate) fn try_legal_moves(&self, most: usize) -> Result<Option<Vec<Move>>, Stop> {
        match self {
            Self::Board(board) => {
                let Some(cells) = board.count_cells(most + 1) else { return Ok(None) };
                let numbers = board.extents().iter().filter_map(Ordinal::to_u64).max().unwrap_or(0);
                let each = size_of::<Cell>() + size_of::<Move>() + 16 + 8 * board.dimension();
                poll((cells * each) as u64 + numbers * Ordinal::one().weight())?;
                Ok(self.legal_moves(most))
            }
            Self::Complex(complex) => Ok(complex
                .try_faces(most)?
                .map(|faces| faces.into_iter().map(Move::Face).collect())),
        }
    }

    /// Every legal move, unless there are more than `most`.
    pub(crate) fn legal_moves(&self, most: usize) -> Option<Vec<Move>> {
        Some(match self {
            Self::Board(board) => {
                board.cells(most + 1)?.into_iter().skip(1).map(Move::Cell).collect()
            }
            Self::Complex(complex) => complex.faces(most)?.into_iter().map(Move::Face).collect(),
        })
    }
}

impl From<Board> for Position {
    fn from(board: Board) -> Self {
        Self::Board(board)
    }
}

impl From<Complex> for Position {
    fn from(complex: Complex) -> Self {
        Self::Complex(complex)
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

impl Spell for Position {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        match self {
            Self::Board(board) => board.print(printer),
            Self::Complex(complex) => {
                printer.expect_work(complex.weight());
                printer.plain(complex)
            }
        }
    }
}

impl Spell for Move {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.print(printer),
            Self::Face(face) => printer.plain(face),
        }
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Notation::of(f).write(self, f)
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Notation::of(f).write(self, f)
    }
}
