//! The block sieve, which finds every P-position inside a plane shape.
//!
//! The sub-positions are cut into blocks that fit a core's cache, and only the P-positions of a
//! finished block are kept. A block's turn starts by reading those of the blocks that it bites to.
//!
//! Grundy values take one round each: the positions of value `g` are the P-positions of the game
//! in which those of lower value count as N.

use std::cmp::Reverse;
use std::ops::Range;

use fearless_simd::dispatch;
use itertools::Itertools;

use super::block::BlockSieve;
use super::leaf::{Leaf, Mask};
use super::order::RankOrder;
use super::ranks::Ranks;
use crate::budget::{Budget, Stop};
use crate::search::finite::meter::Meter;
use crate::search::finite::waves::{self, Results};
use crate::search::finite::{Tablebase, Tuning, Visit, bits};

/// `B(i, c)` under some lower rows, which the rank of its first position determines.
#[derive(Clone, Copy)]
struct Block {
    start: u64,
    i: usize,
    c: u32,
}

/// The positions of a shape, by block, for the Grundy value 0 or for every value.
pub struct PlaneSieve {
    order: RankOrder,
    /// In the order of their ranks.
    blocks: Vec<Block>,
    rounds: Vec<Results<Ranks>>,
}

impl PlaneSieve {
    pub fn search(rows: &[u32], values: bool, tuning: Tuning, meter: &Meter) -> Result<Self, Stop> {
        let order = RankOrder::new(rows);
        let (blocks, waves) = cut_into_blocks(&order, tuning, meter)?;
        let depth = blocks.iter().map(|block| block.i).max().unwrap_or(0);
        let leaves = (0..=depth).map(|i| Leaf::new(&order, i, tuning.leaf)).collect_vec();
        meter.hold::<Mask>(leaves.iter().map(Leaf::masks).sum())?;
        let threads = meter.threads_holding::<u64>(BlockSieve::words(&order, &leaves, tuning))?;
        // A few blocks form a chain, along which threads could only wait for each other.
        let threads = threads.min(blocks.len() / 8).max(1);
        meter.expect(order.len(), "positions");

        let mut sieve = Self { order, blocks, rounds: Vec::new() };
        // For each block, the positions whose value is known.
        let mut settled: Vec<Vec<u64>> = Vec::new();
        let mut unsettled = sieve.order.len() - 1;
        loop {
            let round = waves::run(&waves, 1, threads, || {
                let (sieve, settled) = (&sieve, &settled);
                let mut work = BlockSieve::new(&sieve.order, &leaves, tuning);
                move |b, done: &Results<Ranks>| {
                    let found = sieve.solve(b, done, settled.get(b), &mut work);
                    meter.hold::<u8>(found.bytes())?;
                    let answered = if values { found.len() } else { sieve.size(b) };
                    meter.advance(answered as u64)?;
                    Ok(found)
                }
            })?;
            unsettled -= (0..waves.len()).map(|b| round[b].len() as u64).sum::<u64>();
            if !values || unsettled == 0 {
                sieve.rounds.push(round);
                return Ok(sieve);
            }
            if settled.is_empty() {
                meter.hold::<u64>(bits::words(sieve.order.len() as usize))?;
                settled.extend((0..waves.len()).map(|b| bits::empty(sieve.size(b))));
            }
            for (b, settled) in settled.iter_mut().enumerate() {
                dispatch!(tuning.simd, simd => round[b].mark(simd, 0..sieve.size(b), settled));
                meter.check()?;
            }
            sieve.rounds.push(round);
        }
    }

    /// The P-positions of block `b`, given those of the blocks that it bites to.
    fn solve(
        &self,
        b: usize,
        done: &Results<Ranks>,
        settled: Option<&Vec<u64>>,
        work: &mut BlockSieve,
    ) -> Ranks {
        let (order, Block { start, i, c }) = (&self.order, self.blocks[b]);
        let mut lengths = vec![0; order.rows().len()];
        order.unrank(start, &mut lengths);

        // A bite in a column before `c` leaves the block. In row `r` it leads to some `B(r, c)`,
        // or to some `B(i, c)` if that row is a fixed one. The nearest blocks are read last, since
        // another thread may still be at them.
        let mut bites =
            (0..c).flat_map(|column| order.bites(&lengths, start, column)).collect_vec();
        bites.sort_unstable_by_key(|&(r, rank)| (r.min(i), Reverse(rank)));
        let mut bites = bites.into_iter().peekable();
        for free in 0..=i {
            work.inherit(free, c);
            for (_, option) in bites.peeking_take_while(|&(r, _)| r.min(i) == free) {
                let (other, range) = self.locate(option, order.size(free, c));
                work.pull(free, &done[other], range);
            }
        }

        let marks = work.marks(i);
        if let Some(settled) = settled {
            marks.iter_mut().zip(settled).for_each(|(marks, settled)| *marks |= settled);
        }
        if b == self.blocks.len() - 1 {
            // Taking the poison is no move, so the empty position must not be P.
            bits::insert(marks, self.size(b) - 1);
        }
        Ranks::from_descending(work.finish(i, c))
    }

    fn size(&self, b: usize) -> usize {
        self.order.size(self.blocks[b].i, self.blocks[b].c) as usize
    }

    /// The block that holds `len` positions from `rank` on, and their ranks within it.
    fn locate(&self, rank: u64, len: u64) -> (usize, Range<usize>) {
        let b = self.blocks.partition_point(|block| block.start <= rank) - 1;
        let start = (rank - self.blocks[b].start) as usize;
        (b, start..start + len as usize)
    }

    /// For each value that has had its round, whether the position has it.
    fn has_values(&self, lengths: &[u32]) -> impl Iterator<Item = bool> {
        let (b, range) = self.locate(self.order.rank(lengths), 1);
        self.rounds.iter().map(move |round| round[b].contains(range.start))
    }
}

impl Tablebase for PlaneSieve {
    fn is_p(&self, lengths: &[u32]) -> Option<bool> {
        self.has_values(lengths).next()
    }

    fn grundy(&self, lengths: &[u32]) -> Option<u64> {
        self.has_values(lengths).position(|has| has).map(|value| value as u64)
    }

    fn each_p(&self, visit: &mut Visit) -> Result<(), Stop> {
        let mut lengths = vec![0; self.order.rows().len()];
        self.blocks.iter().enumerate().try_for_each(|(b, block)| {
            self.rounds[0][b].iter().try_for_each(|rank| {
                self.order.unrank(block.start + rank as u64, &mut lengths);
                visit(&lengths)
            })
        })
    }

    fn count_p(&self, _: &Budget) -> Result<u64, Stop> {
        Ok((0..self.blocks.len()).map(|b| self.rounds[0][b].len() as u64).sum())
    }

    fn bytes(&self) -> u64 {
        let of_block = |b| self.rounds.iter().map(|round| round[b].bytes()).sum::<usize>();
        (0..self.blocks.len()).map(|b| (size_of::<Block>() + of_block(b)) as u64).sum()
    }
}

/// The largest blocks that `tuning` allows, and an order in which to sieve them.
///
/// If one block bites to another, then its smallest position does too. So blocks can go in waves,
/// by the number of cells of that position.
fn cut_into_blocks(
    order: &RankOrder,
    tuning: Tuning,
    meter: &Meter,
) -> Result<(Vec<Block>, Vec<u32>), Stop> {
    let (mut blocks, mut cells) = (Vec::new(), Vec::new());
    let mut pending = vec![(Block { start: 0, i: order.rows().len(), c: 0 }, 0)];
    while let Some((block @ Block { start, i, c }, fixed_cells)) = pending.pop() {
        let size = order.size(i, c);
        if size > tuning.block as u64 || size > 0 && i > tuning.block_rows {
            let shortest = Block { start: start + order.size(i, c + 1), i: i - 1, c };
            pending.push((shortest, fixed_cells + u64::from(c)));
            pending.push((Block { start, i, c: c + 1 }, fixed_cells));
        } else if size > 0 {
            meter.hold::<(Block, u64, u32)>(2)?;
            meter.check()?;
            blocks.push(block);
            cells.push(fixed_cells + i as u64 * u64::from(c));
        }
    }
    let waves = (0..blocks.len() as u32).sorted_by_key(|&b| cells[b as usize]).collect();
    Ok((blocks, waves))
}
