//! The positions inside a finite board.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::Board;
use crate::ordinal::Ordinal;

/// A finite board as its lines along the last axis, in the lexicographic order of their feet. A
/// position inside it is given by its length on each.
#[derive(Clone, Debug)]
pub(crate) struct Interior {
    lines: Vec<InteriorLine>,
}

#[derive(Clone, Debug)]
struct InteriorLine {
    /// The other sides of the least box that holds it.
    sides: Vec<Ordinal>,
    length: u64,
    /// Its neighbours towards the poison, than which it is never longer, and those away from it.
    before: Vec<usize>,
    after: Vec<usize>,
}

impl Interior {
    pub const MAX_LINES: usize = 5_000;
    pub const LIMIT: &str =
        "too large: the limit for listing the positions inside a board is 5,000 rows below 2^64";

    /// `None` if the board has too many lines, or a side is no machine number.
    pub fn of(board: &Board) -> Option<Self> {
        let (mut feet, mut lines) = (Vec::<Vec<u64>>::new(), Vec::<InteriorLine>::new());
        board.for_each_line(|foot, length| {
            let step_back = |axis: usize| {
                let mut neighbour = foot.to_vec();
                neighbour[axis] = foot[axis].checked_sub(1)?;
                feet.binary_search(&neighbour).ok()
            };
            let before = (0..foot.len()).filter_map(step_back).collect_vec();
            for &neighbour in &before {
                lines[neighbour].after.push(feet.len());
            }
            let sides = foot.iter().map(|at| Ordinal::from(at + 1)).collect();
            lines.push(InteriorLine { sides, length, before, after: Vec::new() });
            feet.push(foot.to_vec());
            if lines.len() > Self::MAX_LINES {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        Some(Self { lines })
    }

    /// The lengths of the whole board.
    pub fn lengths(&self) -> Vec<u64> {
        self.lines.iter().map(|line| line.length).collect()
    }

    /// The lengths of the poison alone, which is the first position.
    pub fn first(&self) -> Vec<u64> {
        (0..self.lines.len()).map(|line| u64::from(line == 0)).collect()
    }

    /// Steps to the next position in lexicographic order, if there is one.
    pub fn advance(&self, lengths: &mut [u64]) -> bool {
        let can_grow = |&line: &usize| {
            let InteriorLine { length, before, .. } = &self.lines[line];
            lengths[line] < *length && before.iter().all(|&it| lengths[line] < lengths[it])
        };
        let Some(line) = (0..lengths.len()).rfind(can_grow) else { return false };
        lengths[line] += 1;
        lengths[line + 1..].fill(0);
        true
    }

    /// The position with these lengths.
    pub fn board(&self, lengths: &[u64]) -> Board {
        let corners = (self.lines.iter().zip(lengths))
            .filter(|&(line, &own)| own > 0 && line.after.iter().all(|&it| lengths[it] < own));
        let sides = |(line, &length): (&InteriorLine, &u64)| {
            line.sides.iter().cloned().chain([length.into()]).collect()
        };
        Board::unchecked(corners.map(sides).collect())
    }

    /// Every position, from the poison alone to the whole board.
    pub fn into_positions(self) -> impl Iterator<Item = Board> {
        let mut next = Some(self.first());
        std::iter::from_fn(move || {
            let board = self.board(next.as_ref()?);
            next.take_if(|lengths| !self.advance(lengths));
            Some(board)
        })
    }
}

/// The plane positions with so many cells, in the lexicographic order of their rows.
pub(crate) fn partitions(cells: u64) -> impl Iterator<Item = Board> {
    /// So many rows of one length.
    #[derive(Clone, Copy)]
    struct Run {
        length: u64,
        rows: u64,
    }
    let column = (cells > 0).then(|| vec![Run { length: 1, rows: cells }]);
    // The first row of the run that holds the last row but one grows, and all after it become ones.
    let next = |runs: &Vec<Run>| {
        let mut runs = runs.clone();
        let last = runs.pop()?;
        let (grown, others) = if last.rows > 1 { (last, 0) } else { (runs.pop()?, last.length) };
        match runs.last_mut() {
            Some(run) if run.length == grown.length + 1 => run.rows += 1,
            _ => runs.push(Run { length: grown.length + 1, rows: 1 }),
        }
        let ones = grown.length * (grown.rows - 1) + others - 1;
        runs.extend((ones > 0).then_some(Run { length: 1, rows: ones }));
        Some(runs)
    };
    std::iter::successors(column, next).map(|runs| {
        let boxes = runs.into_iter().scan(0, |depth, Run { length, rows }| {
            *depth += rows;
            Some(vec![Ordinal::from(*depth), length.into()])
        });
        Board::unchecked(boxes.collect())
    })
}
