//! Sieving blocks with equally many free rows together, with one in each lane.
//!
//! `B(i, c + 1)` is the start of `B(i, c)`. So all can be sieved as the largest, once the positions
//! that they lack are marked.

use std::iter::zip;
use std::{array, mem};

use fearless_simd::Simd;
use fearless_simd_macros::simd;
use itertools::Itertools;

use super::block::BlockSieve;
use super::gather::Gatherer;
use super::lanes::{self, LANES, Spots, Word};
use super::leaf::Leaf;
use super::ranks::{RankWriter, Ranks};
use crate::budget::Stop;
use crate::search::finite::plane::blocks::{Block, Blocks};
use crate::search::finite::waves::Results;

/// One thread's working memory.
pub struct TeamSieve<'a> {
    blocks: &'a Blocks,
    leaves: &'a [Leaf],
    marks: Vec<Word>,
    spare: Vec<Word>,
    gatherer: Gatherer,
    found: Spots,
    writers: [RankWriter; LANES],
}

impl<'a> TeamSieve<'a> {
    pub fn new(blocks: &'a Blocks, leaves: &'a [Leaf], words: usize) -> Self {
        let set = || vec![Word::default(); words];
        let (gatherer, found, writers) = (Gatherer::new(), Spots::default(), Default::default());
        Self { blocks, leaves, marks: set(), spare: set(), gatherer, found, writers }
    }

    /// The P-positions of each block of a `team`, whose first is its largest.
    #[simd]
    pub fn solve<S: Simd>(
        &mut self,
        simd: S,
        team: &[usize],
        done: &Results<Ranks>,
    ) -> Result<Vec<Ranks>, Stop> {
        let Block { i, c, .. } = self.blocks.all[team[0]];
        self.mark_exits(simd, team, done)?;
        let Self { blocks, leaves, marks, spare, found, writers, .. } = self;
        for (lane, &b) in team.iter().enumerate() {
            // Taking the poison is no move, so the empty position must not be P.
            let own = blocks.size(b) - usize::from(b == blocks.all.len() - 1);
            lanes::insert(marks, lane, own..blocks.size(team[0]));
        }
        found.clear();
        BlockSieve { order: &blocks.order, leaves, marks, found }.sieve(simd, i, c, 0, spare);
        for spot in found.iter().rev() {
            writers[spot.lane()].push(spot.rank() as u32);
        }
        Ok(writers[..team.len()].iter_mut().map(RankWriter::take).collect())
    }

    /// Marks the positions that win by leaving their block, one more free row at a time.
    #[simd]
    fn mark_exits<S: Simd>(
        &mut self,
        simd: S,
        team: &[usize],
        done: &Results<Ranks>,
    ) -> Result<(), Stop> {
        let Self { blocks, marks, spare, gatherer, .. } = self;
        let Block { i, c, .. } = blocks.all[team[0]];
        let mut sources = vec![Vec::new(); team.len()];
        // No exit without free rows wins, or the block would not be in a team.
        let exits = |&b| blocks.exits(b).into_iter().skip_while(|exit| exit.free == 0).peekable();
        let mut exits = team.iter().map(exits).collect_vec();
        // A lane with no block has nothing to find.
        marks[0] = Word(array::from_fn(|lane| u64::from(lane >= team.len())));
        for free in 1..=i {
            let len = blocks.order.size(free, c) as usize;
            mem::swap(marks, spare);
            marks[..lanes::room(len)].fill(Word::default());
            lanes::lift(simd, &blocks.order, (free, c), spare, marks, 0);
            for (sources, exits) in zip(&mut sources, &mut exits) {
                sources.clear();
                while let Some(exit) = exits.next_if(|exit| exit.free == free) {
                    sources.push(done.get(exit.block)?.from(exit.start));
                }
            }
            gatherer.gather(simd, &mut sources, len, marks);
        }
        Ok(())
    }
}
