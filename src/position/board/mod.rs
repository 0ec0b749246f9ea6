//! Chocolate bars in any dimension, as canonical unions of boxes.

mod antichain;
mod bites;
mod cell;
mod counting;
mod interior;
mod notation;
mod orientation;
mod region;
mod views;

use std::sync::Arc;

use itertools::Itertools;

use antichain::{Antichain, is_within};
pub use cell::Cell;
pub(crate) use counting::count_partitions;
pub(crate) use interior::{Interior, partitions};
pub(crate) use notation::print_boxes;
pub(crate) use orientation::Orientation;
pub(crate) use region::{Cuboid, Region};

use crate::ordinal::Ordinal;

pub(crate) const MAX_DIMENSION: usize = 16;
const MAX_CORNERS_IN_THE_PLANE: usize = 100_000;
/// Beyond the plane, keeping a union canonical takes quadratic time.
const MAX_CORNERS_IN_SPACE: usize = 5_000;
const MAX_LENGTH: u64 = 16 << 20;

/// The sides of a box, which has a corner at the poison. None is 0.
pub(crate) type Sides = Vec<Ordinal>;

/// A chocolate bar: a finite union of boxes that have the poison as a corner. Clones are cheap.
///
/// Boards are equal when they hold the same cells.
///
/// ```
/// use ordinal_chomp::{Board, Cell};
///
/// let bar = Board::from_sides([3.into(), 5.into()])?;
/// let bitten = bar.bite(&Cell::new([1.into(), 2.into()]))?;
/// assert_eq!(bitten, Board::from_rows([5.into(), 2.into(), 2.into()])?);
/// # Ok::<(), ordinal_chomp::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// The maximal boxes, sorted. A box inside a finite union of boxes is inside one of them, so
    /// these are determined by the cells.
    boxes: Arc<Antichain>,
}

/// Why a board cannot be built or bitten.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is 0, or every row is.
    #[error("this board is empty, so it has no poison")]
    Empty,
    /// An entry of a list is not within the one before it. It holds that entry's index, from 0.
    #[error("this is longer than the entry before it, but lengths may not rise")]
    Rising(usize),
    /// Two dimensions, which had to agree, differ.
    #[error("the dimensions differ: {0} against {1}")]
    Dimensions(usize, usize),
    /// A single side is an ordinal, not a board.
    #[error("a board has at least two sides")]
    TooFewDimensions,
    /// There are more than 16 dimensions.
    #[error("too large: the limit is {MAX_DIMENSION} dimensions")]
    TooManyDimensions,
    /// The board is a union of too many boxes.
    #[error("too large: the limit is 100,000 corners in the plane and 5,000 in higher dimensions")]
    TooManyCorners,
    /// The board takes too much text.
    #[error("too large: the limit for a board is 16 MiB of text, or 4 MiB of huge numbers")]
    TooLong,
    /// The cell to bite is the poison.
    #[error("the poison cannot be bitten: whoever is left with it has lost")]
    Poison,
    /// The cell to bite is not there.
    #[error("this cell is not on the board")]
    Missing,
}

impl Board {
    /// The box with these sides. In α×β there are α rows of length β.
    ///
    /// # Errors
    /// If a side is 0, or there are fewer than 2 sides or more than 16.
    pub fn from_sides(sides: impl IntoIterator<Item = Ordinal>) -> Result<Self, BoardError> {
        match sides.into_iter().collect_vec() {
            sides if sides.len() < 2 => Err(BoardError::TooFewDimensions),
            sides => Self::from_boxes(vec![sides]),
        }
    }

    /// The plane board with these row lengths, longest first.
    ///
    /// # Errors
    /// If the lengths rise, or all are 0.
    pub fn from_rows(rows: impl IntoIterator<Item = Ordinal>) -> Result<Self, BoardError> {
        Self::stack(&rows.into_iter().map(|row| Self::line(row).ok()).collect_vec())
    }

    /// A board of one dimension, which serves only as a factor, a layer or a base.
    pub(crate) fn line(length: Ordinal) -> Result<Self, BoardError> {
        Self::from_boxes(vec![vec![length]])
    }

    /// The board whose sections along a new first axis are `layers`, where `None` is empty.
    pub(crate) fn stack(layers: &[Option<Self>]) -> Result<Self, BoardError> {
        let mut boxes = Vec::new();
        for (index, layer) in layers.iter().enumerate() {
            let next = layers.get(index + 1).and_then(Option::as_ref);
            let Some(layer) = layer else {
                next.map_or(Ok(()), |_| Err(BoardError::Rising(index + 1)))?;
                continue;
            };
            if let Some(next) = next {
                layer.agree(next.dimension())?;
                if !next.boxes.iter().all(|sides| layer.covers(sides)) {
                    return Err(BoardError::Rising(index + 1));
                }
            }
            let ending = (layer.boxes.iter())
                .filter(|sides| next.is_none_or(|next| next.boxes.binary_search(sides).is_err()));
            boxes.extend(ending.map(|sides| [&[(index as u64 + 1).into()], &sides[..]].concat()));
            check_corners(boxes.len(), layer.dimension() + 1)?;
        }
        Self::from_antichain(boxes)
    }

    /// The union of these boxes, of which those with a side 0 are empty.
    pub(crate) fn from_boxes(mut boxes: Vec<Sides>) -> Result<Self, BoardError> {
        boxes.retain(|sides| !sides.iter().any(Ordinal::is_zero));
        Self::from_antichain(antichain::maximal(boxes)?)
    }

    fn from_antichain(boxes: Vec<Sides>) -> Result<Self, BoardError> {
        if boxes.first().ok_or(BoardError::Empty)?.len() > MAX_DIMENSION {
            return Err(BoardError::TooManyDimensions);
        }
        let board = Self::unchecked(boxes);
        if board.print_cost() > MAX_LENGTH { Err(BoardError::TooLong) } else { Ok(board) }
    }

    /// For boxes that are known to be maximal, and within the limits.
    fn unchecked(boxes: Vec<Sides>) -> Self {
        Self { boxes: Arc::new(Antichain::new(boxes)) }
    }

    /// The sides of each maximal box, in lexicographic order. The board is their union.
    #[must_use]
    pub fn boxes(&self) -> &[Vec<Ordinal>] {
        &self.boxes
    }

    /// The number of axes.
    #[must_use]
    pub fn dimension(&self) -> usize {
        self.boxes[0].len()
    }

    pub(crate) fn agree(&self, dimension: usize) -> Result<(), BoardError> {
        match self.dimension() {
            own if own == dimension => Ok(()),
            own => Err(BoardError::Dimensions(own, dimension)),
        }
    }

    /// Whether the cell is there. The poison always is.
    #[must_use]
    pub fn contains(&self, cell: &Cell) -> bool {
        cell.dimension() == self.dimension()
            && self.boxes.rivals(|depth| *depth <= cell[0]).any(|sides| cell.is_in(sides))
    }

    fn covers(&self, sides: &[Ordinal]) -> bool {
        self.boxes.rivals(|depth| *depth < sides[0]).any(|outer| is_within(sides, outer))
    }

    /// The board without `cell` and every cell that is at least as large in each coordinate.
    ///
    /// # Errors
    /// If the cell is the poison or is not there.
    pub fn bite(&self, cell: &Cell) -> Result<Self, BoardError> {
        self.agree(cell.dimension())?;
        if cell.is_poison() {
            return Err(BoardError::Poison);
        }
        let (bitten, mut boxes): (Vec<_>, Vec<_>) =
            self.boxes.iter().cloned().partition(|sides| cell.is_in(sides));
        if bitten.is_empty() {
            return Err(BoardError::Missing);
        }
        for (sides, (axis, cut)) in bitten.iter().cartesian_product(cell.iter().enumerate()) {
            let mut rest = sides.clone();
            rest[axis] = cut.clone();
            boxes.push(rest);
        }
        Self::from_boxes(boxes)
    }

    /// The cells that are in either board.
    pub(crate) fn union(&self, other: &Self) -> Result<Self, BoardError> {
        self.agree(other.dimension())?;
        Self::from_boxes([self.boxes(), other.boxes()].concat())
    }

    /// The cells that are in both boards.
    pub(crate) fn intersection(&self, other: &Self) -> Result<Self, BoardError> {
        self.agree(other.dimension())?;
        let meet = |a: &Sides, b: &Sides| a.iter().zip(b).map(|(a, b)| a.min(b).clone()).collect();
        if self.dimension() == 2 {
            // A box meets a staircase best at the first step that is at least as deep.
            let clip = |a: &Self, b: &Self| {
                let step =
                    |sides: &Sides| b.boxes.get(b.boxes.partition_point(|s| s[0] < sides[0]));
                a.boxes.iter().filter_map(|sides| Some(meet(sides, step(sides)?))).collect_vec()
            };
            return Self::from_boxes([clip(self, other), clip(other, self)].concat());
        }
        if self.boxes.len() * other.boxes.len() > 10 * MAX_CORNERS_IN_SPACE {
            return Err(BoardError::TooManyCorners);
        }
        let pairs = self.boxes.iter().cartesian_product(other.boxes.iter());
        Self::from_boxes(pairs.map(|(a, b)| meet(a, b)).collect())
    }

    /// The board whose cells are a cell of this one followed by a cell of the other.
    pub(crate) fn product(&self, other: &Self) -> Result<Self, BoardError> {
        check_corners(self.boxes.len() * other.boxes.len(), self.dimension() + other.dimension())?;
        let pairs = self.boxes.iter().cartesian_product(other.boxes.iter());
        Self::from_antichain(pairs.map(|(a, b)| [&a[..], b].concat()).collect())
    }

    /// Roughly the bytes that this holds.
    pub(crate) fn weight(&self) -> u64 {
        self.boxes.weight
    }

    /// The work of writing it out, in characters of ordinary text.
    pub(crate) fn print_cost(&self) -> u64 {
        self.boxes.print_cost
    }
}

fn check_corners(corners: usize, dimension: usize) -> Result<(), BoardError> {
    let most = if dimension <= 2 { MAX_CORNERS_IN_THE_PLANE } else { MAX_CORNERS_IN_SPACE };
    if corners > most { Err(BoardError::TooManyCorners) } else { Ok(()) }
}
