//! Plain memoised search, which shares nothing with the fast searches that it judges.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

pub type Cell = Vec<u64>;

/// A set of the judge's cells, one bit each.
pub type Position = u128;

pub struct Judge {
    /// In ascending order, so the poison is first.
    cells: Vec<Cell>,
    /// For each cell, those that its bite leaves.
    spared: Vec<Position>,
    values: HashMap<Position, u64>,
}

impl Judge {
    /// The judge of the positions inside a union of `boxes`, if that has few enough cells.
    pub fn new(boxes: &[Vec<u64>]) -> Option<Self> {
        let cells_of = |sides: &Vec<u64>| sides.iter().map(|&n| 0..n).multi_cartesian_product();
        let cells = boxes.iter().flat_map(cells_of).collect::<BTreeSet<_>>().into_iter().collect();
        let mut judge = Self { cells, spared: Vec::new(), values: HashMap::new() };
        if judge.cells.len() > Position::BITS as usize {
            return None;
        }
        let spared = |at: &Cell| judge.select(|cell| cell.iter().zip(at).any(|(x, a)| x < a));
        judge.spared = judge.cells.iter().map(spared).collect();
        Some(judge)
    }

    pub fn select(&self, keep: impl Fn(&Cell) -> bool) -> Position {
        self.cells.iter().positions(keep).map(|k| 1 << k).sum()
    }

    pub fn whole(&self) -> Position {
        self.select(|_| true)
    }

    pub fn cells(&self, position: Position) -> impl Iterator<Item = &Cell> {
        self.cells.iter().enumerate().filter(move |(k, _)| position >> k & 1 == 1).map(|(_, c)| c)
    }

    /// Each move, as the index of its cell and its result.
    pub fn options(&self, position: Position) -> Vec<(usize, Position)> {
        let legal = (1..self.cells.len()).filter(|k| position >> k & 1 == 1);
        legal.map(|k| (k, position & self.spared[k])).collect()
    }

    /// Every non-empty sub-position, unless there are more than `most`.
    pub fn positions(&self, most: usize) -> Option<Vec<Position>> {
        let mut positions = vec![1];
        for k in 1..self.cells.len() {
            let needed: Position =
                (0..k).filter(|&j| self.spared[j] >> k & 1 == 0).map(|j| 1 << j).sum();
            let grown = positions.iter().filter(|&&p| p & needed == needed).map(|p| p | 1 << k);
            positions.extend(grown.collect_vec());
            if positions.len() > most {
                return None;
            }
        }
        Some(positions)
    }

    pub fn grundy(&mut self, position: Position) -> u64 {
        if let Some(&value) = self.values.get(&position) {
            return value;
        }
        let options = self.options(position).into_iter();
        let seen = options.fold(0_u128, |seen, (_, option)| seen | 1 << self.grundy(option));
        self.values.insert(position, seen.trailing_ones().into());
        seen.trailing_ones().into()
    }

    pub fn winning_moves(&mut self, position: Position) -> Vec<Cell> {
        let mut options = self.options(position);
        options.retain(|&(_, option)| self.grundy(option) == 0);
        options.into_iter().map(|(k, _)| self.cells[k].clone()).collect()
    }
}
