//! Sets of cells that need not reach the poison, such as the moves that are still undecided.

use std::ops::Range;

use itertools::Itertools;

use super::{Board, Cell};
use crate::budget::{Stop, poll};
use crate::ordinal::Ordinal;

/// A smaller region always has room, even beside a search that has taken its whole share.
const BYTES_UNPOLLED: usize = 1 << 20;

/// The cells whose coordinates each lie in a range.
#[derive(Clone, Debug)]
pub(crate) struct Cuboid(Vec<Range<Ordinal>>);

impl Cuboid {
    /// The cells of the line through `cell` along `axis` whose coordinate there is in `range`.
    pub fn along(cell: &Cell, axis: usize, range: Range<Ordinal>) -> Self {
        let mut ranges = cell.iter().map(|at| at.clone()..at.successor()).collect_vec();
        ranges[axis] = range;
        Self(ranges)
    }

    /// The cells that are at most `cell` in each coordinate.
    pub fn below(cell: &Cell) -> Self {
        Self(cell.iter().map(|at| Ordinal::ZERO..at.successor()).collect())
    }

    /// The cells that a bite at `cell` takes from `board`, and perhaps some that are not there.
    pub fn above(cell: &Cell, board: &Board) -> Self {
        Self(cell.iter().zip(board.extents()).map(|(at, end)| at.clone()..end).collect())
    }

    fn meets(&self, other: &Self) -> bool {
        (self.0.iter().zip(&other.0)).all(|(a, b)| (&a.start).max(&b.start) < (&a.end).min(&b.end))
    }

    /// Disjoint cuboids that hold the cells of this one that are outside `hole`.
    fn without(mut self, hole: &Self) -> Vec<Self> {
        if !self.meets(hole) {
            return vec![self];
        }
        let mut pieces = Vec::new();
        for (axis, hole) in hole.0.iter().enumerate() {
            let Range { start, end } = self.0[axis].clone();
            for outside in [start.clone()..hole.start.clone(), hole.end.clone()..end.clone()] {
                if !outside.is_empty() {
                    self.0[axis] = outside;
                    pieces.push(self.clone());
                }
            }
            self.0[axis] = start.max(hole.start.clone())..end.min(hole.end.clone());
        }
        pieces
    }

    /// The length of each side, if they are all machine numbers.
    fn sides(&self) -> Option<Vec<u64>> {
        let length = |Range { start, end }: &Range<Ordinal>| match start.to_u64().zip(end.to_u64())
        {
            Some((start, end)) => end.checked_sub(start),
            None if start.is_finite() && !end.is_finite() => None,
            None => start.left_sub(end)?.to_u64(),
        };
        self.0.iter().map(length).collect()
    }

    /// Its cells, if they are finitely many and at most `most`.
    fn cells(&self, most: u64) -> Option<Vec<Cell>> {
        let sides = self.sides()?;
        sides.iter().try_fold(1u64, |n, &side| n.checked_mul(side)).filter(|&n| n <= most)?;
        let coordinates = (self.0.iter().zip(sides))
            .map(|(range, side)| (0..side).map(|step| &range.start + &step.into()).collect_vec());
        Some(coordinates.multi_cartesian_product().map(Cell::new).collect())
    }
}

/// A union of cuboids, which may overlap.
#[derive(Clone, Debug)]
pub(crate) struct Region(Vec<Cuboid>);

impl Region {
    /// The legal moves of a board, if there is room for them.
    pub fn moves_of(board: &Board) -> Result<Self, Stop> {
        let cuboid = |sides: &Vec<Ordinal>| {
            Cuboid(sides.iter().map(|side| Ordinal::ZERO..side.clone()).collect())
        };
        let mut region = Self(board.boxes.iter().map(cuboid).collect());
        region.remove(&Cuboid::below(&Cell::finite(&vec![0; board.dimension()])))?;
        Ok(region)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many cuboids it takes, which is what an operation on it costs.
    pub fn pieces(&self) -> usize {
        self.0.len()
    }

    pub fn meets(&self, cuboid: &Cuboid) -> bool {
        self.0.iter().any(|piece| piece.meets(cuboid))
    }

    pub fn contains(&self, cell: &Cell) -> bool {
        let holds = |piece: &Cuboid| piece.0.iter().zip(cell.iter()).all(|(r, at)| r.contains(at));
        self.0.iter().any(holds)
    }

    /// Fails, and changes nothing, if there is no room for the pieces that it would leave.
    pub fn remove(&mut self, hole: &Cuboid) -> Result<(), Stop> {
        // A cuboid falls into at most two pieces for each axis.
        let dimension = hole.0.len();
        let pieces = 2 * dimension * self.0.iter().filter(|piece| piece.meets(hole)).count();
        let bytes = pieces * (size_of::<Cuboid>() + dimension * size_of::<Range<Ordinal>>());
        if bytes > BYTES_UNPOLLED {
            poll(bytes as u64)?;
        }
        self.0 = self.0.drain(..).flat_map(|piece| piece.without(hole)).collect();
        Ok(())
    }

    /// The cells of its finite pieces, as long as they come to at most `most`; and whether that is
    /// all of them.
    pub fn listable_cells(&self, most: u64) -> (Vec<Cell>, bool) {
        let (mut cells, mut whole) = (Vec::new(), true);
        for piece in &self.0 {
            match piece.cells(most - cells.len() as u64) {
                Some(more) => cells.extend(more),
                None => whole = false,
            }
        }
        (cells.into_iter().sorted().dedup().collect(), whole)
    }
}
