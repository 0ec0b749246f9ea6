//! Ways to read a board: as rows, as lines along the last axis, as cells.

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
        Self { boxes: [vec![Ordinal::one(); dimension]].into() }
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
        Self { boxes: highest.map(|sides| sides[..last].to_vec()).collect() }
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
        let boxes = self.finite_boxes()?;
        let mut cells = Vec::new();
        list_cells(
            &boxes.iter().map(Vec::as_slice).collect_vec(),
            &mut Vec::new(),
            &mut cells,
            most,
        )?;
        // Cells share their coordinates, which would otherwise take most of the memory.
        let largest = cells.iter().flatten().copied().max()?;
        let numbers = (0..=largest).map(Ordinal::from).collect_vec();
        let cell =
            |cell: Vec<u64>| Cell::new(cell.into_iter().map(|n| numbers[n as usize].clone()));
        Some(cells.into_iter().map(cell).collect())
    }
}

/// Lists the cells that begin with `prefix`, given the boxes that hold any.
fn list_cells(
    boxes: &[&[u64]],
    prefix: &mut Vec<u64>,
    cells: &mut Vec<Vec<u64>>,
    most: usize,
) -> Option<()> {
    let axis = prefix.len();
    if axis == boxes[0].len() {
        cells.push(prefix.clone());
        return (cells.len() <= most).then_some(());
    }
    let longest_first = boxes.iter().copied().sorted_by_key(|sides| !sides[axis]).collect_vec();
    for coordinate in 0..longest_first[0][axis] {
        let reaching = longest_first.partition_point(|sides| sides[axis] > coordinate);
        prefix.push(coordinate);
        list_cells(&longest_first[..reaching], prefix, cells, most)?;
        prefix.pop();
    }
    Some(())
}
