//! Cutting the sub-positions of a plane shape into blocks, and the bites from one block to others.

use std::iter::zip;

use super::order::RankOrder;
use crate::budget::{Meter, Stop};

/// `B(i, c)` under some lower rows, which the rank of its first position determines.
#[derive(Clone, Copy)]
pub struct Block {
    pub start: u64,
    pub i: usize,
    pub c: u32,
    /// The cells of its smallest position. If one block bites to another, then that position does
    /// too. So the blocks of one wave cannot.
    pub wave: u32,
}

/// A bite that leaves a block `B(i, c)`. Whatever rows `free` to `i − 1` are, it takes the first
/// `free` rows to the positions of another block that line up with `B(free, c)` from `start` on.
#[derive(Clone, Copy)]
pub struct Exit {
    pub free: usize,
    pub block: usize,
    pub start: usize,
}

pub struct Blocks {
    pub order: RankOrder,
    /// In the order of their ranks.
    pub all: Vec<Block>,
}

impl Blocks {
    /// The largest blocks with at most so many `positions` and so many free `rows`.
    pub fn new(
        order: RankOrder,
        positions: usize,
        rows: usize,
        meter: &Meter,
    ) -> Result<Self, Stop> {
        let mut all = Vec::new();
        let mut pending = vec![Block { start: 0, i: order.rows().len(), c: 0, wave: 0 }];
        while let Some(block @ Block { start, i, c, wave }) = pending.pop() {
            let size = order.size(i, c);
            if size > positions as u64 || size > 0 && i > rows {
                pending.push(Block { start: start + order.size(i, c + 1), i: i - 1, c, wave });
                pending.push(Block { start, i, c: c + 1, wave: wave + i as u32 });
            } else if size > 0 {
                meter.hold::<Block>(2)?;
                meter.check()?;
                all.push(block);
            }
        }
        Ok(Self { order, all })
    }

    pub fn size(&self, b: usize) -> usize {
        self.order.size(self.all[b].i, self.all[b].c) as usize
    }

    /// The most free rows in a block.
    pub fn depth(&self) -> usize {
        self.all.iter().map(|block| block.i).max().unwrap_or(0)
    }

    pub fn largest(&self) -> usize {
        (0..self.all.len()).map(|b| self.size(b)).max().unwrap_or(0)
    }

    /// The block of the position with `rank`, and its rank there.
    pub fn locate(&self, rank: u64) -> (usize, usize) {
        let b = self.all.partition_point(|block| block.start <= rank) - 1;
        (b, (rank - self.all[b].start) as usize)
    }

    /// The bites in the columns before `c`, fewest free rows first.
    pub fn exits(&self, b: usize) -> Vec<Exit> {
        let (Block { start, i, c, .. }, order) = (self.all[b], &self.order);
        let (mut ranks, mut exits) = (vec![start; c as usize], Vec::new());
        for (r, length) in self.first_position(b).into_iter().enumerate().rev() {
            for (column, rank) in zip(0..length, &mut ranks) {
                *rank += order.offset(r, column) - order.offset(r, length);
                let (block, start) = self.locate(*rank);
                exits.push(Exit { free: r.min(i), block, start });
            }
        }
        exits.reverse();
        exits
    }

    /// The [locations](Self::locate) that the exits with no free rows lead to.
    pub fn cuts(&self, b: usize) -> Vec<(usize, usize)> {
        let (Block { start, i, c, .. }, lengths) = (self.all[b], self.first_position(b));
        let bites = (0..c).flat_map(|column| self.order.bites(&lengths, start, column));
        bites.filter(|&(r, _)| r.min(i) == 0).map(|(_, rank)| self.locate(rank)).collect()
    }

    fn first_position(&self, b: usize) -> Vec<u32> {
        let mut lengths = vec![0; self.order.rows().len()];
        self.order.unrank(self.all[b].start, &mut lengths);
        lengths
    }

    pub fn bytes(&self) -> usize {
        self.order.bytes() + size_of_val(&*self.all)
    }
}
