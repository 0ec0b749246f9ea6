//! The values within a block: a set for each position, of the values that its options have taken.
//!
//! The recursion is that of [the sieve](crate::search::finite::plane::sieve), with sets for bits.

use std::iter::zip;
use std::mem;

use crate::search::finite::bits;
use fearless_simd::Simd;
use fearless_simd_macros::simd;
use itertools::Itertools;

use super::leaf::{LeafValues, ValueLeaf};
use super::set::{ELSEWHERE, ValueSet};
use crate::search::finite::plane::blocks::{Block, Exit};
use crate::search::finite::plane::order::RankOrder;

/// The positions that read other blocks at a time. So many may be read past the end of one.
pub const STRIDE: usize = 16;

/// The leaves with some number `i` of free rows.
pub struct Leaves {
    /// The least `c` for which `B(i, c)` is a leaf.
    floor: u32,
    from_floor: Vec<ValueLeaf>,
}

impl Leaves {
    pub fn new(order: &RankOrder, i: usize, most: usize) -> Self {
        let floor = order.floor(i, most);
        // With no free rows, `c` makes no difference.
        let last = if i == 0 { 0 } else { order.rows()[i - 1] + 1 };
        Self { floor, from_floor: (floor..=last).map(|c| ValueLeaf::new(order, i, c)).collect() }
    }

    pub fn bytes(&self) -> usize {
        self.from_floor.iter().map(ValueLeaf::bytes).sum()
    }

    fn get(&self, c: u32) -> &ValueLeaf {
        &self.from_floor[((c - self.floor) as usize).min(self.from_floor.len() - 1)]
    }
}

/// One thread's working memory.
pub struct BlockValues<'a> {
    order: &'a RankOrder,
    leaves: &'a [Leaves],
    taken: Vec<ValueSet>,
    spare: Vec<ValueSet>,
    known: Box<LeafValues>,
}

impl<'a> BlockValues<'a> {
    /// Room for blocks of so many `positions`.
    pub fn new(order: &'a RankOrder, leaves: &'a [Leaves], positions: usize) -> Self {
        let sets = || vec![ValueSet::EMPTY; positions + STRIDE];
        Self { order, leaves, taken: sets(), spare: sets(), known: Box::new([ValueSet::EMPTY; _]) }
    }

    /// Starts on a block with the values that its `exits` lead to, one more free row at a time.
    /// Those from `width` on count as taken.
    #[simd]
    pub fn enter<S: Simd>(&mut self, simd: S, block: Block, width: u8, exits: &[(Exit, &[u8])]) {
        let Self { order, taken, spare, .. } = self;
        let (mut exits, c) = (exits, block.c);
        taken[0] = ValueSet::at_least(simd, width);
        for free in 0..=block.i {
            if free > 0 {
                mem::swap(taken, spare);
                for part in order.parts(free, c) {
                    taken[part.clone()].copy_from_slice(&spare[..part.len()]);
                }
            }
            let sources;
            (sources, exits) = exits.split_at(exits.partition_point(|(exit, _)| exit.free == free));
            let len = (order.size(free, c) as usize).next_multiple_of(STRIDE);
            let sources = sources.iter().map(|(_, values)| values[..len].as_chunks::<STRIDE>().0);
            let sources = sources.inspect(|values| bits::prefetch(values, 0, 4)).collect_vec();
            for (k, taken) in taken[..len].as_chunks_mut::<STRIDE>().0.iter_mut().enumerate() {
                let mut sets = *taken;
                for values in &sources {
                    bits::prefetch(values, k + 256 / STRIDE, 1);
                    for (set, &value) in zip(&mut sets, &values[k]) {
                        *set = set.union(simd, ValueSet::only(value));
                    }
                }
                *taken = sets;
            }
        }
    }

    /// Leaves out the positions that have their `values` from an earlier round.
    pub fn exclude<S: Simd>(&mut self, simd: S, values: &[u8]) {
        let all = ValueSet::at_least(simd, 0);
        for (taken, _) in zip(&mut self.taken, values).filter(|&(_, &value)| value != ELSEWHERE) {
            *taken = all;
        }
    }

    /// Finds the `values` of the `B(i, c)` whose ranks count from `start`.
    #[simd]
    pub fn solve<S: Simd>(&mut self, simd: S, i: usize, c: u32, start: usize, values: &mut [u8]) {
        let (order, leaves) = (self.order, &self.leaves[i]);
        for v in c..leaves.floor {
            let longer = order.size(i, v + 1) as usize;
            self.solve(simd, i - 1, v, start + longer, values);
            if longer > 0 {
                self.take_column(simd, i, v, start, &values[start + longer..]);
            }
        }
        let leaf = leaves.get(c.max(leaves.floor));
        leaf.solve(simd, &self.taken[start..], &mut self.known, &mut values[start..]);
    }

    /// Adds what the bites in column `c` take from `B(i, c + 1)`, given the `values` of
    /// `B(i − 1, c)`.
    #[simd]
    fn take_column<S: Simd>(&mut self, simd: S, i: usize, c: u32, start: usize, values: &[u8]) {
        let order = self.order;
        // For each position of `B(i − 1, c)`, its own value and those that column `c` leads to. Each
        // `B(r, c)` ends where that block does.
        let end = order.size(i - 1, c) as usize;
        let column = &mut self.spare[..end];
        column[end - 1] = ValueSet::only(values[end - 1]);
        for r in 1..i {
            let first = end - order.size(r, c) as usize;
            let (longer, cut) = column[first..].split_at_mut(order.size(r, c + 1) as usize);
            for part in order.parts(r, c + 1) {
                let own = &values[first..][part.clone()];
                for ((set, &cut), &value) in zip(zip(&mut longer[part], &*cut), own) {
                    *set = cut.union(simd, ValueSet::only(value));
                }
            }
        }
        for part in order.parts(i, c + 1) {
            for (taken, &set) in zip(&mut self.taken[start..][part], &*column) {
                *taken = taken.union(simd, set);
            }
        }
    }
}
