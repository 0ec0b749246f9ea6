//! Positions of the game: boards, simplicial complexes, posets, divisors and sums of them.

pub mod board;
pub mod complex;
mod divisors;
mod eventually;
mod game;
mod kinds;
mod moves;
pub mod order;
mod poset;
pub mod small_bites;
mod sum;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display, Formatter};

pub use board::{Board, BoardError, Cell};
pub use complex::{Complex, ComplexError, Face};
pub use divisors::Divisors;
pub use eventually::Eventually;
pub use game::PosetGame;
pub use moves::{IllegalMove, Move};
pub use poset::{Poset, PosetError};
pub use sum::{MAX_SUMMANDS, Sum};

use self::order::Order;
use crate::budget::{Stop, poll};
use crate::formula::{Notation, Printer, Spell};

/// A position of Chomp or of one of its relatives.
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
    /// A finite partial order on numbers.
    Poset(Poset),
    /// A position of Schuh's game.
    Divisors(Divisors),
    /// Several positions side by side.
    Sum(Sum<Self>),
}

/// Evaluates an expression on what a position holds, whatever its kind.
macro_rules! for_any_kind {
    ($position:expr, $inner:ident => $expression:expr) => {
        match $position {
            Position::Board($inner) => $expression,
            Position::Complex($inner) => $expression,
            Position::Poset($inner) => $expression,
            Position::Divisors($inner) => $expression,
            Position::Sum($inner) => $expression,
        }
    };
}
pub(crate) use for_any_kind;

impl Position {
    /// The position after a move.
    ///
    /// # Errors
    /// If the move is not legal here.
    pub fn bite(&self, bite: &Move) -> Result<Self, IllegalMove> {
        self.after(bite)
    }

    /// The sum of two positions, unless it has more than [`MAX_SUMMANDS`].
    pub(crate) fn plus(&self, other: &Self) -> Option<Self> {
        let summands = [self, other].map(|position| match position {
            Self::Sum(sum) => sum.summands(),
            _ => std::slice::from_ref(position),
        });
        let summands = summands.concat();
        (summands.len() <= MAX_SUMMANDS).then(|| Self::Sum(Sum(summands.into())))
    }

    /// The position after these moves in turn, or else the index of the first that fails. On a board
    /// or a complex it takes about as long as one bite.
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
            _ => None,
        };
        let (rest, made) = at_once.unwrap_or_else(|| (self.clone(), 0));
        bites.iter().enumerate().skip(made).try_fold(rest, |rest: Self, (index, bite)| {
            let stopped = |stop| (index, ComplexError::Stopped(stop).into());
            poll(0).map_err(stopped)?;
            rest.bite(bite).map_err(|fault| (index, fault))
        })
    }
}

impl PosetGame for Position {
    fn try_legal_moves(&self, most: usize) -> Result<Option<Vec<Move>>, Stop> {
        for_any_kind!(self, it => it.try_legal_moves(most))
    }

    fn allows(&self, bite: &Move) -> bool {
        for_any_kind!(self, it => it.allows(bite))
    }

    fn takes(&self, bite: &Move, other: &Move) -> bool {
        for_any_kind!(self, it => it.takes(bite, other))
    }

    fn after(&self, bite: &Move) -> Result<Self, IllegalMove> {
        for_any_kind!(self, it => PosetGame::after(it, bite).map(Self::from))
    }

    fn small_bites(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        for_any_kind!(self, it => it.small_bites())
    }

    fn weight(&self) -> u64 {
        for_any_kind!(self, it => PosetGame::weight(it))
    }

    fn print_cost(&self) -> u64 {
        for_any_kind!(self, it => it.print_cost())
    }

    fn prepare_to_print(&self) -> Result<(), Stop> {
        for_any_kind!(self, it => it.prepare_to_print())
    }

    fn needs_brackets(&self) -> bool {
        for_any_kind!(self, it => it.needs_brackets())
    }

    fn is_finite(&self) -> bool {
        for_any_kind!(self, it => it.is_finite())
    }

    fn order_of(&self, moves: &[Move]) -> Order {
        for_any_kind!(self, it => it.order_of(moves))
    }

    fn least_outside(&self, rest: &Self) -> Option<Move> {
        match (self, rest) {
            (Self::Board(own), Self::Board(rest)) => own.least_outside(rest),
            (Self::Complex(own), Self::Complex(rest)) => own.least_outside(rest),
            (Self::Poset(own), Self::Poset(rest)) => own.least_outside(rest),
            (Self::Divisors(own), Self::Divisors(rest)) => own.least_outside(rest),
            _ => None,
        }
    }
}

macro_rules! as_positions {
    ($($variant:ident: $type:ty),*) => {$(
        impl From<$type> for Position {
            fn from(position: $type) -> Self {
                Self::$variant(position)
            }
        }
    )*};
}
as_positions!(Board: Board, Complex: Complex, Poset: Poset, Divisors: Divisors, Sum: Sum<Position>);

impl Spell for Position {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        for_any_kind!(self, it => it.print(printer))
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Notation::of(f).write(self, f)
    }
}
