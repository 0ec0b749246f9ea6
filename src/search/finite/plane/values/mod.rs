//! Grundy values in the plane, block by block.
//!
//! A round finds up to 255 consecutive values, so that one of them is a byte and a set of them is a
//! vector. Later rounds pass over the positions that have theirs. Few shapes need a second.

mod block;
mod leaf;
mod set;

use fearless_simd::dispatch;
use itertools::Itertools;

use super::blocks::Blocks;
use super::order::RankOrder;
use crate::budget::{Meter, Stop};
use crate::search::finite::waves::{self, Results};
use crate::search::finite::{Tablebase, Tuning, Visit};
use block::{BlockValues, Leaves, STRIDE};
pub use leaf::LEAF;
use set::{ELSEWHERE, ValueSet};

/// For each block, the value of each position less the first of the round, or else [`ELSEWHERE`].
type RoundValues = Results<Box<[u8]>>;

/// The value of every sub-position of a shape.
pub struct PlaneValues {
    blocks: Blocks,
    /// The values of one round.
    width: u8,
    /// In the game where the poison can be taken, whose values are one more than Grundy's.
    rounds: Vec<RoundValues>,
}

impl PlaneValues {
    pub fn search(rows: &[u32], tuning: Tuning, meter: &Meter) -> Result<Self, Stop> {
        let order = RankOrder::new(rows);
        let blocks = Blocks::new(order, tuning.value_block, tuning.block_rows, meter)?;
        let leaves = (0..=blocks.depth())
            .map(|i| Leaves::new(&blocks.order, i, tuning.value_leaf))
            .collect_vec();
        meter.hold::<u8>(leaves.iter().map(Leaves::bytes).sum())?;
        let (count, largest) = (blocks.all.len(), blocks.largest());
        // A few blocks form a chain, along which threads could only wait for each other.
        let threads = meter.threads_holding::<ValueSet>(2 * largest)?.min(count / 8).max(1);
        let queue =
            (0..count).sorted_by_key(|&b| blocks.all[b].wave).map(|b| b..b + 1).collect_vec();
        meter.expect(blocks.order.len(), "positions");

        let mut table = Self { blocks, width: tuning.round, rounds: Vec::new() };
        while meter.done() < table.blocks.order.len() {
            meter.hold::<u8>(table.round_bytes())?;
            let round = waves::run(&queue, threads, || {
                let (table, mut work) =
                    (&table, BlockValues::new(&table.blocks.order, &leaves, largest));
                move |b, done: &RoundValues| {
                    let values = table.solve(b, done, &mut work, tuning)?;
                    meter
                        .advance(values.iter().map(|&value| u64::from(value != ELSEWHERE)).sum())?;
                    Ok(values)
                }
            })?;
            table.rounds.push(round);
        }
        Ok(table)
    }

    /// This round's values of block `b`, given those of the blocks that it bites to.
    fn solve(
        &self,
        b: usize,
        done: &RoundValues,
        work: &mut BlockValues,
        tuning: Tuning,
    ) -> Result<Box<[u8]>, Stop> {
        let exits = self.blocks.exits(b).into_iter();
        let exits = exits.map(|exit| Ok((exit, &done.get(exit.block)?[exit.start..])));
        let (block, exits) = (self.blocks.all[b], exits.collect::<Result<Vec<_>, _>>()?);
        let mut values = vec![ELSEWHERE; self.blocks.size(b) + STRIDE];
        dispatch!(tuning.simd, simd => {
            work.enter(simd, block, self.width, &exits);
            self.rounds.iter().for_each(|round| work.exclude(simd, &round[b]));
            work.solve(simd, block.i, block.c, 0, &mut values);
        });
        Ok(values.into())
    }

    fn round_bytes(&self) -> usize {
        self.blocks.order.len() as usize + self.blocks.all.len() * (STRIDE + 48)
    }

    fn value(&self, b: usize, rank: usize) -> Option<u64> {
        let values = self.rounds.iter().map(|round| round[b][rank]);
        let (round, value) = (0..).zip(values).find(|&(_, value)| value != ELSEWHERE)?;
        Some(round * u64::from(self.width) + u64::from(value))
    }
}

impl Tablebase for PlaneValues {
    fn grundy(&self, lengths: &[u32]) -> Option<u64> {
        let (b, rank) = self.blocks.locate(self.blocks.order.rank(lengths));
        self.value(b, rank).map(|value| value - 1)
    }

    fn each_p(&self, visit: &mut Visit) -> Result<(), Stop> {
        let mut lengths = vec![0; self.blocks.order.rows().len()];
        for (b, block) in self.blocks.all.iter().enumerate() {
            for rank in (0..self.blocks.size(b)).filter(|&rank| self.value(b, rank) == Some(1)) {
                self.blocks.order.unrank(block.start + rank as u64, &mut lengths);
                visit(&lengths)?;
            }
        }
        Ok(())
    }

    fn bytes(&self) -> u64 {
        (self.blocks.bytes() + self.rounds.len() * self.round_bytes()) as u64
    }
}
