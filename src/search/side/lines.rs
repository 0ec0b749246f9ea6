//! A side, written down line by line.

use itertools::Itertools;
use serde::Serialize;

use crate::budget::{Budget, Stop};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::search::hopeless;

/// The lines of a board in standard orientation, other than its first `long` ones: the poison's
/// line and, if there are two, its neighbour along the axis before the last.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Side {
    /// In lexicographic order of their feet.
    pub(super) lines: Vec<SideLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub(super) struct SideLine {
    /// Its coordinates on every axis but the last.
    pub foot: Vec<u64>,
    /// Its cells before this one lie on an arm, and are no part of the side.
    pub start: u16,
    pub length: u16,
}

impl SideLine {
    /// Whether a bite of this line cuts `other` too.
    pub fn carries(&self, other: &Self) -> bool {
        self.foot.iter().zip(&other.foot).all(|(own, other)| own <= other)
    }
}

impl Side {
    const MAX_LINES: usize = 2_000;

    /// Whether the side beside the first `long` lines is finite.
    pub fn is_finite(board: &Board, long: u64) -> bool {
        board.boxes().iter().all(|sides| match &sides[..] {
            [flat @ .., width, _] if *width <= long && flat.iter().all(|side| *side == 1) => true,
            _ => sides.iter().all(Ordinal::is_finite),
        })
    }

    /// Declines a side that is too large even to write down line by line.
    pub fn of(board: &Board, long: u64, budget: &Budget) -> Result<Self, Stop> {
        let is_long = |foot: &[u64]| matches!(foot, [flat @ .., at] if *at < long && flat.iter().all(|&at| at == 0));
        let base = board.project(&(0..board.last_axis()).collect_vec());
        let line = |cell: &Cell| {
            let foot: Vec<_> = cell.iter().filter_map(Ordinal::to_u64).collect();
            (!is_long(&foot)).then(|| {
                let length = board.line_through(cell).to_u64()?.try_into().ok()?;
                Some(SideLine { foot, start: 0, length })
            })
        };
        let lines =
            base.cells(Self::MAX_LINES).and_then(|feet| feet.iter().filter_map(line).collect());
        lines.map(|lines| Self { lines }).ok_or_else(|| hopeless(budget))
    }

    /// The cells on no infinite arm, of a board that is finite but for its arms and has one along
    /// the last axis.
    pub fn core(board: &Board, budget: &Budget) -> Result<Self, Stop> {
        let finite = board.boxes().iter().filter(|sides| sides.iter().all(Ordinal::is_finite));
        let Ok(finite) = Board::from_boxes(finite.cloned().collect()) else {
            return Ok(Self { lines: Vec::new() });
        };
        let (mut core, extents) = (Self::of(&finite, 1, budget)?, board.extents());
        for line in &mut core.lines {
            let axis = line.foot.iter().positions(|&at| at > 0).exactly_one();
            line.start = axis.is_ok_and(|axis| !extents[axis].is_finite()).into();
        }
        Ok(core)
    }

    /// The length of its longest line.
    pub fn longest(&self) -> u64 {
        self.lines.iter().map(|line| line.length.into()).max().unwrap_or(0)
    }

    pub fn cells(&self) -> u64 {
        self.lines.iter().map(|line| u64::from(line.length - line.start)).sum()
    }

    /// The indices of the lines that are one step nearer to the poison than `line`.
    pub(super) fn neighbours_below(&self, line: &SideLine) -> Vec<usize> {
        let step_back = |axis: usize| {
            let mut foot = line.foot.clone();
            foot[axis] = foot[axis].checked_sub(1)?;
            self.lines.binary_search_by_key(&&foot, |line| &line.foot).ok()
        };
        (0..line.foot.len()).filter_map(step_back).collect()
    }

    /// Its cells, in the order of its options.
    pub(super) fn bites(&self) -> impl Iterator<Item = Cell> {
        self.lines.iter().flat_map(|line| {
            (line.start..line.length)
                .map(|at| Cell::finite(&[&line.foot[..], &[at.into()]].concat()))
        })
    }
}
