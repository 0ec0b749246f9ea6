//! The standard orientation, in which every theorem is stated.
//!
//! Permuting the axes and dropping sides of 1 changes nothing in the game. In standard orientation
//! no side is 1, unless to fill up the plane; the longest line from the poison runs along the last
//! axis; and its longest neighbour lies one step along the axis before that. In the plane, rows are
//! therefore at least as long as columns.

use std::cell::OnceCell;

use itertools::Itertools;

use super::antichain::ranks;
use super::{Board, Cell, Sides};
use crate::ordinal::Ordinal;

impl Board {
    /// The mirror image of a plane board.
    pub(crate) fn transpose(&self) -> Self {
        Orientation::new(vec![1, 0], 2).turn(self)
    }

    /// The board without its flat axes, and with as few lines as a turn can give it.
    pub(crate) fn lying(&self) -> Self {
        Orientation::of(self).turn(self)
    }
}

/// A choice and order of a board's axes.
#[derive(Clone, Debug)]
pub(crate) struct Orientation {
    /// For each new axis, the original one.
    axes: Vec<usize>,
    dimension: usize,
}

impl Orientation {
    pub fn new(axes: Vec<usize>, dimension: usize) -> Self {
        Self { axes, dimension }
    }

    /// The standard orientation of a board.
    pub fn of(board: &Board) -> Self {
        let axes = (0..board.dimension()).max_set_by_key(|&axis| board.extent(axis));
        let profiles = Profiles::of(board);
        let last = match axes[..] {
            [only] => Some(only),
            _ => axes.into_iter().max_by_key(|&axis| profiles.along(axis)),
        };
        Self::arrange(&profiles, last.unwrap_or_default())
    }

    /// Like the standard orientation, with the given axis last.
    pub fn along(board: &Board, last: usize) -> Self {
        Self::arrange(&Profiles::of(board), last)
    }

    fn arrange(profiles: &Profiles<'_>, last: usize) -> Self {
        let board = profiles.board;
        let mut axes = (0..board.dimension()).filter(|&axis| axis != last).collect_vec();
        axes.sort_by_cached_key(|&axis| {
            (board.neighbour(last, axis), board.extent(axis), profiles.along(axis))
        });
        axes.push(last);
        let flat = axes.iter().take_while(|&&axis| board.extent(axis) == 1).count();
        axes.drain(..flat.min(axes.len().saturating_sub(2)));
        Self::new(axes, board.dimension())
    }

    pub fn turn(&self, board: &Board) -> Board {
        if self.axes.iter().copied().eq(0..self.dimension) {
            return board.clone();
        }
        // Only flat axes are dropped, so the boxes stay maximal.
        let turn = |sides: &Sides| self.axes.iter().map(|&axis| sides[axis].clone()).collect();
        Board::unchecked(board.boxes.iter().map(turn).collect())
    }

    /// Whether a cell has the dimension of the turned board.
    pub fn fits(&self, cell: &Cell) -> bool {
        cell.dimension() == self.axes.len()
    }

    /// The original of a cell of the turned board.
    pub fn restore(&self, cell: &Cell) -> Cell {
        Cell::new(self.scatter(cell, Ordinal::ZERO))
    }

    /// The original of a board that lies as the turned one does. `None` if its dimension is another.
    pub fn restore_board(&self, board: &Board) -> Option<Board> {
        let restore = |sides: &Sides| self.scatter(sides, Ordinal::one());
        (board.dimension() == self.axes.len())
            .then(|| Board::unchecked(board.boxes.iter().map(restore).collect()))
    }

    /// Puts what belongs to each new axis back on the original one, and `flat` on the dropped ones.
    pub fn scatter<T: Clone>(&self, parts: &[T], flat: T) -> Vec<T> {
        let mut original = vec![flat; self.dimension];
        for (&axis, part) in self.axes.iter().zip(parts) {
            original[axis] = part.clone();
        }
        original
    }
}

/// How a board looks along an axis, whatever the order of the others. It breaks ties, so that the
/// permutations of a board have one standard orientation.
struct Profiles<'a> {
    board: &'a Board,
    /// The rank of each box, by its sides in rising order.
    ranks: OnceCell<Vec<usize>>,
}

impl<'a> Profiles<'a> {
    fn of(board: &'a Board) -> Self {
        Self { board, ranks: OnceCell::new() }
    }

    fn along(&self, axis: usize) -> Vec<(&'a Ordinal, usize)> {
        let boxes = self.board.boxes();
        let ranks = self.ranks.get_or_init(|| {
            let shapes = boxes.iter().map(|sides| sides.iter().sorted().collect_vec());
            ranks(&shapes.collect_vec()).0
        });
        let corners = boxes.iter().zip(ranks).map(|(sides, &rank)| (&sides[axis], rank));
        corners.sorted().rev().collect()
    }
}
