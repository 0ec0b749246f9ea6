//! The block sieve, which finds every P-position inside a plane shape.
//!
//! The sub-positions are cut into blocks, and only the P-positions of a finished block are kept. A
//! block's turn starts by reading those of the blocks that it bites to. The blocks of one wave with
//! equally many free rows take their turn in teams, with one in each lane.

mod block;
mod gather;
mod lanes;
mod leaf;
mod ranks;
mod team;

use std::iter::{Peekable, zip};

use fearless_simd::dispatch;
use itertools::Itertools;

use super::blocks::{Block, Blocks};
use super::order::RankOrder;
use crate::budget::{Budget, Meter, Stop};
use crate::search::finite::waves::{self, Results};
use crate::search::finite::{Tablebase, Tuning, Visit};
use block::BlockSieve;
use lanes::{LANES, Word};
pub use leaf::LEAF;
use leaf::{Leaf, Mask};
use ranks::Ranks;
use team::TeamSieve;

/// The P-positions inside a shape.
pub struct PlaneSieve {
    blocks: Blocks,
    found: Results<Ranks>,
}

impl PlaneSieve {
    pub fn search(rows: &[u32], tuning: Tuning, meter: &Meter) -> Result<Self, Stop> {
        let order = RankOrder::new(rows);
        let size = tuning.block(order.len() as f64);
        let blocks = Blocks::new(order, size, tuning.block_rows, meter)?;
        let (count, depth) = (blocks.all.len(), blocks.depth());
        meter.hold::<(usize, Ranks)>(count)?;
        let leaves = (0..=depth).map(|i| Leaf::new(&blocks.order, i, tuning.leaf)).collect_vec();
        meter.hold::<Mask>(LEAF * leaves.len())?;
        let words = BlockSieve::words(blocks.largest(), depth);
        // A few teams form a chain, along which threads could only wait for each other.
        let threads = meter.threads_holding::<Word>(2 * words)?.min(count / 32).max(1);
        meter.expect(blocks.order.len(), "positions");

        let place = |&b: &usize| (class(blocks.all[b]), blocks.all[b].c);
        let mut queue = (0..count).sorted_by_key(place).peekable();
        let take = |done: &_| next_team(&blocks, &mut queue, done, meter);
        let found = waves::run_batches(count, threads, take, || {
            let (blocks, mut sieve) = (&blocks, TeamSieve::new(&blocks, &leaves, words));
            move |team: &[usize], done: &Results<Ranks>| {
                let found = dispatch!(tuning.simd, simd => sieve.solve(simd, team, done))?;
                meter.hold::<u8>(found.iter().map(Ranks::bytes).sum())?;
                zip(team, found).for_each(|(&b, ranks)| done.set(b, ranks));
                meter.advance(team.iter().map(|&b| blocks.size(b) as u64).sum())
            }
        })?;
        Ok(Self { blocks, found })
    }

    /// Each block with its P-positions.
    fn by_block(&self) -> impl Iterator<Item = (&Block, &Ranks)> {
        self.blocks.all.iter().enumerate().map(|(b, block)| (block, &self.found[b]))
    }
}

/// What the blocks of a team have in common.
fn class(block: Block) -> (u32, usize) {
    (block.wave, block.i)
}

/// Takes a team from the `queue`. If a bite in row 0 wins, it does so from a whole block, so a third
/// of them or so are done without a lane.
fn next_team(
    blocks: &Blocks,
    queue: &mut Peekable<impl Iterator<Item = usize>>,
    done: &Results<Ranks>,
    meter: &Meter,
) -> Result<Vec<usize>, Stop> {
    let mut team: Vec<usize> = Vec::new();
    let is_like = |a: usize, b: usize| class(blocks.all[a]) == class(blocks.all[b]);
    while team.len() < LANES
        && let Some(b) = queue.next_if(|&b| team.iter().all(|&other| is_like(other, b)))
    {
        let wins =
            blocks.cuts(b).into_iter().map(|(other, rank)| Ok(done.get(other)?.contains(rank)));
        if wins.process_results(|mut wins| wins.contains(&true))? {
            done.set(b, Ranks::default());
            meter.advance(blocks.size(b) as u64)?;
        } else {
            team.push(b);
        }
    }
    Ok(team)
}

impl Tablebase for PlaneSieve {
    fn is_p(&self, lengths: &[u32]) -> Option<bool> {
        let (b, rank) = self.blocks.locate(self.blocks.order.rank(lengths));
        Some(self.found[b].contains(rank))
    }

    fn each_p(&self, visit: &mut Visit) -> Result<(), Stop> {
        let order = &self.blocks.order;
        let mut lengths = vec![0; order.rows().len()];
        self.by_block().try_for_each(|(block, ranks)| {
            ranks.from(0).members().try_for_each(|rank| {
                order.unrank(block.start + rank as u64, &mut lengths);
                visit(&lengths)
            })
        })
    }

    fn count_p(&self, budget: &Budget) -> Result<u64, Stop> {
        self.by_block().map(|(_, ranks)| budget.check().map(|()| ranks.len() as u64)).sum()
    }

    fn bytes(&self) -> u64 {
        let found: usize = self.by_block().map(|(_, ranks)| ranks.bytes()).sum();
        (found + self.blocks.bytes() + self.blocks.all.len() * size_of::<Ranks>()) as u64
    }
}
