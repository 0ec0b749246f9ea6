//! The sieve in any dimension.
//!
//! The first few lines of a shape are its *head* and the others its *tail*. A block is the
//! positions that share a tail, and it keeps only the heads that make P-positions. Heads are few
//! enough to tabulate their bites, and tails few enough to work out theirs one by one.

use std::ops::Range;

use fearless_simd::dispatch;
use itertools::Itertools;

use super::block::TailBlock;
use super::heads::Heads;
use super::lattice::Lattice;
use super::tail::TailSieve;
use crate::budget::{Meter, Stop};
use crate::search::finite::shape::{FiniteLine, LineLayout};
use crate::search::finite::waves::{self, Results};
use crate::search::finite::{Tablebase, Tuning, Visit};

/// The bytes of a block beside its heads, with the allocator's share and its place in the waves.
pub const BLOCK_BYTES: usize = 56;

/// The P-positions inside a shape.
pub struct SpaceSieve {
    heads: Lattice,
    tails: Lattice,
    blocks: Results<TailBlock>,
}

impl SpaceSieve {
    /// Searches `shape` with its first `split` lines as the head.
    pub fn search(
        shape: &LineLayout,
        split: usize,
        tuning: Tuning,
        meter: &Meter,
    ) -> Result<Self, Stop> {
        let (head, tail) = shape.lines.split_at(split);
        let (heads, tails) = (Lattice::new(head, meter)?, Lattice::new(tail, meter)?);
        let tables = Heads::new(head, &heads, meter)?;
        let carries = |line: &FiniteLine| {
            tail.iter().map(|other| if line.carries(other) { u32::MAX } else { 0 }).collect_vec()
        };
        // The lines at the end of the head that carry none play no part in leaving a block.
        let last = head.iter().rposition(|line| tail.iter().any(|other| line.carries(other)));
        let carries = head[..=last.unwrap_or(0)].iter().map(carries).collect_vec();
        meter.hold::<[u8; BLOCK_BYTES]>(tails.len())?;
        let threads = meter.threads_holding::<u8>(heads.len())?;
        meter.expect(tails.len() as u64, "blocks");

        // Small blocks are reported several at a time.
        let batch = ((1 << 20) / heads.len()).clamp(1, 32);
        let blocks = waves::run(&batches(&tails, meter)?, threads, || {
            let mut sieve = TailSieve::new(&tables, &tails, &carries);
            let (mut blocks, mut bytes) = (0, 0);
            move |t, done: &Results<TailBlock>| {
                let block = dispatch!(tuning.simd, simd => sieve.solve(simd, t, done))?;
                (blocks, bytes) = (blocks + 1, bytes + block.bytes());
                if blocks == batch {
                    meter.hold::<u8>(bytes)?;
                    meter.advance(batch as u64)?;
                    (blocks, bytes) = (0, 0);
                }
                Ok(block)
            }
        })?;
        Ok(Self { heads, tails, blocks })
    }
}

impl Tablebase for SpaceSieve {
    fn is_p(&self, lengths: &[u32]) -> Option<bool> {
        let (head, tail) = lengths.split_at(self.heads.lines());
        let block = &self.blocks[self.tails.rank(tail.iter().copied())];
        Some(block.heads().binary_search(&(self.heads.rank(head.iter().copied()) as u32)).is_ok())
    }

    fn each_p(&self, visit: &mut Visit) -> Result<(), Stop> {
        let split = self.heads.lines();
        let mut lengths = vec![0; split + self.tails.lines()];
        for t in (0..self.tails.len()).filter(|&t| !self.blocks[t].heads().is_empty()) {
            self.tails.unrank(t, &mut lengths[split..]);
            for &head in self.blocks[t].heads() {
                self.heads.unrank(head as usize, &mut lengths[..split]);
                visit(&lengths)?;
            }
        }
        Ok(())
    }

    fn bytes(&self) -> u64 {
        let blocks = (0..self.tails.len()).map(|t| BLOCK_BYTES + self.blocks[t].bytes());
        (blocks.sum::<usize>() + self.heads.bytes() + self.tails.bytes()) as u64
    }
}

/// The tails in batches that share their first few lines, so that most options of a tail are still
/// in the cache. Batches with equally many cells in those lines cannot bite to each other.
fn batches(tails: &Lattice, meter: &Meter) -> Result<Vec<Range<usize>>, Stop> {
    /// So many keep the threads from waiting.
    const ENOUGH: usize = 128;
    let (mut batches, mut tail) = (Vec::new(), vec![0; tails.lines()]);
    for shared in 0..=tails.lines() {
        batches.clear();
        let mut start = 0;
        while start < tails.len() {
            meter.check()?;
            tails.unrank(start, &mut tail);
            tail[shared..].fill(u32::MAX);
            let end = tails.rank(tail.iter().copied()) + 1;
            batches.push((tail[..shared].iter().sum::<u32>(), start..end));
            start = end;
        }
        if batches.len() >= ENOUGH.min(tails.len()) {
            break;
        }
    }
    batches.sort_by_key(|&(cells, _)| cells);
    Ok(batches.into_iter().map(|(_, batch)| batch).collect())
}
