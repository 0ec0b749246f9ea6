//! The lengths p of the first row that are ruled out, at each of 64 levels.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

/// 64 lengths as bits, in one word for each of the levels.
type Block = Box<[u64]>;

#[derive(Serialize, Deserialize)]
pub struct Tile {
    /// The index of the first block that is kept. The lengths before it are all ruled out.
    pub first: usize,
    /// No length after them is ruled out. Each has a box of its own, so that the memory of one that
    /// is dropped serves another tile.
    pub blocks: VecDeque<Block>,
}

impl Tile {
    /// The levels q from `64 * index` on. Each rules out the p < q, and those with p − q in its set.
    pub fn new(index: usize, offsets: &[&[u64]; 64]) -> Self {
        let block = |w: usize| {
            let shift = |(lane, set): (u32, &&[u64])| {
                let before = w.checked_sub(1).map_or(u64::MAX, |w| word(set, w));
                word(set, w) << lane | before.unbounded_shr(64 - lane)
            };
            (0..64).zip(offsets).map(shift).collect()
        };
        let words = offsets.iter().map(|set| set.len()).max().unwrap_or(0);
        Self { first: index, blocks: (0..=words).map(block).collect() }
    }

    /// The block of the lengths from `64 * w` on, which must not have been dropped.
    pub fn block(&mut self, w: usize) -> &mut [u64] {
        while self.first + self.blocks.len() <= w {
            self.blocks.push_back(Box::new([0; 64]));
        }
        &mut self.blocks[w - self.first][..64]
    }

    /// Drops the first blocks, while they leave no length but those that are ruled out `everywhere`.
    pub fn drop_full(&mut self, everywhere: &[u64]) {
        // The last level is usually the last to fill.
        let is_full = |block: &Block, w| {
            block.iter().rev().all(|taken| taken | word(everywhere, w) == u64::MAX)
        };
        while self.blocks.pop_front_if(|block| is_full(block, self.first)).is_some() {
            self.first += 1;
        }
    }
}

/// One word of a set of bits that has no members beyond its end.
fn word(set: &[u64], w: usize) -> u64 {
    set.get(w).copied().unwrap_or(0)
}
