//! The standard way up, in which every theorem is stated.
//!
//! Permuting the axes and dropping sides of 1 changes nothing in the game. In standard orientation
//! no side is 1, unless to fill up the plane; the longest line from the poison runs along the last
//! axis; and its longest neighbour lies one step along the axis before that. In the plane, rows are
//! therefore at least as long as columns.

use itertools::Itertools;

use super::{Board, Cell, Cuboid};
use crate::ordinal::Ordinal;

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
        let all = 0..board.dimension();
        let extents = board.extents();
        // Ties fall to the profile, so that all permutations of a board turn the same way up.
        let profile = |axis: usize| {
            let others = |sides: &[Ordinal]| sides.iter().cloned().sorted().collect_vec();
            let corners = board.boxes.iter().map(|sides| (sides[axis].clone(), others(sides)));
            corners.sorted().rev().collect_vec()
        };
        let longest = (all.clone())
            .max_by(|&a, &b| extents[a].cmp(&extents[b]).then_with(|| profile(a).cmp(&profile(b))))
            .unwrap_or_default();
        let mut axes = all.filter(|&axis| axis != longest).collect_vec();
        if axes.len() > 1 {
            let rank = |axis| (board.neighbour(longest, axis), extents[axis].clone(), profile(axis));
            axes.sort_by_cached_key(|&axis| rank(axis));
        }
        axes.push(longest);
        let flat = axes.iter().take_while(|&&axis| extents[axis] == 1).count();
        axes.drain(..flat.min(axes.len().saturating_sub(2)));
        Self::new(axes, board.dimension())
    }

    pub fn is_identity(&self) -> bool {
        self.axes.iter().copied().eq(0..self.dimension)
    }

    pub fn turn(&self, board: &Board) -> Board {
        if self.is_identity() { board.clone() } else { board.project(&self.axes) }
    }

    /// The original of a cell of the turned board.
    pub fn restore(&self, cell: &Cell) -> Cell {
        Cell::new(self.scatter(cell, Ordinal::ZERO))
    }

    /// The original of a range of cells of the turned board.
    pub fn restore_cuboid(&self, cuboid: &Cuboid) -> Cuboid {
        Cuboid::new(self.scatter(cuboid.ranges(), Ordinal::ZERO..Ordinal::one()))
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
