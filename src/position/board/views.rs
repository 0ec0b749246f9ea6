//! Ways to read a board: as rows, as lines along the last axis, as cells.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::{Board, BoardError, Cell, Sides};
use crate::ordinal::Ordinal;

impl Board {
    /// Whether there are finitely many cells.
    #[must_use]
    pub fn is_finite(&self) -> bool {
        self.boxes.iter().flatten().all(Ordinal::is_finite)
    }

    pub(crate) fn as_box(&self) -> Option<&[Ordinal]> {
        self.boxes.iter().exactly_one().ok().map(Vec::as_slice)
    }

    /// The axis along which lines run.
    pub(crate) fn last_axis(&self) -> usize {
        self.dimension() - 1
    }

    /// The length of the line from the poison along an axis.
    pub(crate) fn extent(&self, axis: usize) -> Ordinal {
        self.boxes.iter().map(|sides| &sides[axis]).max().cloned().unwrap_or_default()
    }

    /// The sides of the least box that holds the board.
    pub(crate) fn extents(&self) -> Sides {
        (0..self.dimension()).map(|axis| self.extent(axis)).collect()
    }

    /// The length of the line along the last axis that passes through `cell`.
    pub(crate) fn line_through(&self, cell: &Cell) -> Ordinal {
        let last = self.last_axis();
        let over = self.boxes.iter().filter(|sides| cell.is_in(&sides[..last]));
        over.map(|sides| &sides[last]).max().cloned().unwrap_or_default()
    }

    /// The length of the line along `axis` that lies one step along `beside` from the poison.
    pub(crate) fn neighbour(&self, axis: usize, beside: usize) -> Ordinal {
        let wide = self.boxes.iter().filter(|sides| sides[beside] > 1);
        wide.map(|sides| &sides[axis]).max().cloned().unwrap_or_default()
    }

    /// The length of a row of a plane board.
    pub(crate) fn row(&self, index: &Ordinal) -> Ordinal {
        let step = self.boxes.rivals(|depth| depth <= index).next();
        step.map(|sides| sides[1].clone()).unwrap_or_default()
    }

    /// Whether every cell of this board is in the other.
    pub(crate) fn is_inside(&self, other: &Self) -> bool {
        self.boxes.iter().all(|sides| other.covers(sides))
    }

    /// The row lengths of a plane board with at most `most` rows.
    pub(crate) fn rows(&self, most: usize) -> Option<Vec<Ordinal>> {
        if self.dimension() != 2 {
            return None;
        }
        let mut rows = Vec::new();
        for sides in self.boxes.iter() {
            let depth = sides[0].to_u64().filter(|&depth| depth <= most as u64)?;
            rows.resize(depth as usize, sides[1].clone());
        }
        Some(rows)
    }

    /// The row lengths of a plane board with at most `N` rows, padded with zeros.
    pub(crate) fn first_rows<const N: usize>(&self) -> Option<[Ordinal; N]> {
        let rows = self.rows(N)?;
        Some(std::array::from_fn(|row| rows.get(row).cloned().unwrap_or_default()))
    }

    /// What is left of a plane board without its first rows and columns, moved to the poison.
    pub(crate) fn beyond(&self, rows: u64, columns: u64) -> Option<Self> {
        let rest = |sides: &Sides| {
            let skip = |count: u64, side| Ordinal::from(count).left_sub(side);
            Some(vec![skip(rows, &sides[0])?, skip(columns, &sides[1])?])
        };
        Self::from_boxes(self.boxes.iter().filter_map(rest).collect()).ok()
    }

    /// The cells below `height` along the last axis.
    pub(crate) fn cut(&self, height: &Ordinal) -> Result<Self, BoardError> {
        let mut boxes = self.boxes.to_vec();
        for side in boxes.iter_mut().filter_map(|sides| sides.last_mut()) {
            *side = height.min(side).clone();
        }
        Self::from_boxes(boxes)
    }

    /// The position of the theorem on unique height: `base×height`, with this board cut to match.
    pub(crate) fn raised(&self, base: &Self, height: &Ordinal) -> Result<Self, BoardError> {
        self.cut(height)?.union(&base.product(&Self::line(height.clone())?)?)
    }

    /// The poison alone.
    pub(crate) fn poison(dimension: usize) -> Self {
        Self::unchecked(vec![vec![Ordinal::one(); dimension]])
    }

    /// The shadow on these axes, in this order.
    pub(crate) fn project(&self, axes: &[usize]) -> Self {
        let shadow = |sides: &Sides| axes.iter().map(|&axis| sides[axis].clone()).collect();
        Self::from_boxes(self.boxes.iter().map(shadow).collect())
            .expect("a shadow is not empty, and is no larger than its board")
    }

    /// The base of the longest lines along the last axis.
    pub(crate) fn top(&self) -> Self {
        let (last, height) = (self.last_axis(), self.extent(self.last_axis()));
        let highest = self.boxes.iter().filter(|sides| sides[last] == height);
        Self::unchecked(highest.map(|sides| sides[..last].to_vec()).collect())
    }

    /// How many lines are longest, if they stand in a row along the axis before the last.
    pub(crate) fn longest_lines(&self) -> Option<u64> {
        let top = self.top();
        let (count, flat) = top.as_box()?.split_last()?;
        flat.iter().all(|side| *side == 1).then(|| count.to_u64())?
    }

    /// The lengths of the poison's line and of its longest neighbour, in standard orientation.
    pub(crate) fn first_lines(&self) -> [Ordinal; 2] {
        let last = self.last_axis();
        [self.extent(last), self.neighbour(last, last - 1)]
    }

    /// The cell that cuts the poison's line (0) or its neighbour (1) to this length.
    pub(crate) fn cutting(&self, line: u64, length: Ordinal) -> Cell {
        let last = self.last_axis();
        Cell::on_axis(self.dimension(), last, length).with(last - 1, line.into())
    }

    /// The boxes in machine numbers, if they fit.
    pub(crate) fn finite_boxes(&self) -> Option<Vec<Vec<u64>>> {
        self.boxes.iter().map(|sides| sides.iter().map(Ordinal::to_u64).collect()).collect()
    }

    /// Every cell in lexicographic order, so the poison first, unless there are more than `most`.
    pub(crate) fn cells(&self, most: usize) -> Option<Vec<Cell>> {
        let mut cells = Vec::with_capacity(self.count_cells(most)?);
        // Cells share their coordinates, which would otherwise take most of the memory.
        let mut numbers = Vec::new();
        self.for_each_line(|foot, length| {
            let known = numbers.len() as u64;
            let needed = foot.iter().map(|at| at + 1).fold(length, u64::max);
            numbers.extend((known..needed).map(Ordinal::from));
            let cell =
                |at| Cell::new(foot.iter().chain([&at]).map(|&n| numbers[n as usize].clone()));
            cells.extend((0..length).map(cell));
            ControlFlow::Continue(())
        })?;
        Some(cells)
    }

    /// The number of cells, unless there are more than `most`.
    pub(crate) fn count_cells(&self, most: usize) -> Option<usize> {
        let mut count = 0_u64;
        self.for_each_line(|_, length| {
            count = count.saturating_add(length);
            if count > most as u64 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Some(count as usize)
    }

    /// The foot and the length of each line of a small board, in lexicographic order.
    pub(crate) fn lines(&self) -> Vec<(Vec<u64>, u64)> {
        let mut lines = Vec::new();
        self.for_each_line(|foot, length| {
            lines.push((foot.to_vec(), length));
            ControlFlow::Continue(())
        });
        lines
    }

    /// Visits the foot and the length of each line along the last axis, in lexicographic order.
    /// `None` if the visitor breaks off, or a side is no machine number.
    pub(super) fn for_each_line(
        &self,
        mut visit: impl FnMut(&[u64], u64) -> ControlFlow<()>,
    ) -> Option<()> {
        let boxes = self.finite_boxes()?;
        let mut boxes = boxes.iter().map(Vec::as_slice).collect_vec();
        visit_lines(&mut boxes, &mut Vec::new(), &mut visit).continue_value()
    }
}

/// Visits the lines whose feet begin with `prefix`, given the boxes that hold any.
fn visit_lines(
    boxes: &mut [&[u64]],
    prefix: &mut Vec<u64>,
    visit: &mut impl FnMut(&[u64], u64) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let axis = prefix.len();
    boxes.sort_unstable_by_key(|sides| !sides[axis]);
    if axis + 1 == boxes[0].len() {
        return visit(prefix, boxes[0][axis]);
    }
    // Of the boxes that reach a line's foot, only the longest matters.
    let is_last_of_foot = axis + 2 == boxes[0].len();
    let longest = |length: &mut u64, sides: &&[u64]| {
        *length = sides[axis + 1].max(*length);
        Some(*length)
    };
    let lengths = boxes.iter().scan(0, longest).collect_vec();
    for coordinate in 0..boxes[0][axis] {
        let reaching = boxes.partition_point(|sides| sides[axis] > coordinate);
        prefix.push(coordinate);
        if is_last_of_foot {
            visit(prefix, lengths[reaching - 1])?;
        } else {
            visit_lines(&mut boxes[..reaching].to_vec(), prefix, visit)?;
        }
        prefix.pop();
    }
    ControlFlow::Continue(())
}
