//! The smallest blocks of the sieve, which a table finishes.
//!
//! Each P-position has to wait for the mask of the one before it. So the lanes take turns, and the
//! processor works on the others meanwhile.

use std::hint::select_unpredictable;
use std::iter::zip;
use std::mem;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::lanes::{LANES, Spot, Spots, Vector, Word, transpose};
use crate::search::finite::bits;
use crate::search::finite::plane::order::RankOrder;

/// The most positions in a leaf, which is one vector of them.
pub const LEAF: usize = 64 * LANES;

/// A set of positions of a leaf in one lane.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Mask([u64; LANES]);

/// The bites within the largest leaf `B(i, c)`. The leaves with a greater `c` are prefixes of that
/// one, so they share its table.
pub struct Leaf {
    /// The least `c` for which `B(i, c)` is a leaf.
    pub floor: u32,
    /// For each position, itself and those that bite to it.
    parents: Vec<Mask>,
}

impl Leaf {
    /// The table for the blocks `B(i, c)` of at most `most` positions.
    pub fn new(order: &RankOrder, i: usize, most: usize) -> Self {
        let floor = order.floor(i, most);
        let (mut parents, mut lengths) = (vec![Mask::default(); LEAF], vec![0; i]);
        for rank in 0..order.size(i, floor) {
            order.unrank(rank, &mut lengths);
            let columns = floor..lengths.first().copied().unwrap_or(0);
            let bites = columns.flat_map(|column| order.bites(&lengths, rank, column));
            for option in bites.map(|(_, option)| option).chain([rank]) {
                bits::insert(&mut parents[option as usize].0, rank as usize);
            }
        }
        Self { floor, parents }
    }

    /// Adds to `found` the P-positions among the `len` from `start` on, last first in each lane,
    /// given the `marks` of those that have a winning move out of the leaf.
    #[inline]
    #[simd]
    pub fn sieve<S: Simd>(
        &self,
        simd: S,
        marks: &[Word],
        start: usize,
        len: usize,
        found: &mut Spots,
    ) {
        let (marks, shift) = (&marks[start / 64..][..=LANES], (start % 64) as u32);
        let mut open = [Vector::splat(simd, 0); LANES];
        for (w, open) in open.iter_mut().enumerate() {
            let (low, high) = (marks[w].load(simd), marks[w + 1].load(simd));
            *open = !(low >> shift | high << 1 << (63 - shift));
        }
        transpose(simd, &mut open);
        // For each lane, the set of its words that are not empty.
        let (mut in_use, mut busy) = ([0; LANES], 0);
        for (open, in_use) in zip(&mut open, &mut in_use) {
            *open &= Vector::load_array_ref(simd, &PREFIXES[len].0);
            *in_use = open.simd_ne(0).to_bitmask();
            busy |= *in_use;
        }

        // A lane that has finished goes on with position 0, to no effect.
        while mem::take(&mut busy) != 0 {
            let (spots, mut count) = (found.room(), 0);
            for (lane, (open, in_use)) in zip(&mut open, &mut in_use).enumerate() {
                let w = (*in_use | 1).ilog2() as usize % LANES;
                let position = 64 * w + (open[w] | 1).ilog2() as usize;
                spots[count % LANES] = Spot::new(start + position, lane);
                count += usize::from(*in_use != 0);
                *open &= !Vector::load_array_ref(simd, &self.parents[position].0);
                *in_use = open.simd_ne(0).to_bitmask();
                busy |= *in_use;
            }
            found.accept(count);
        }
    }

    /// Makes `set` the positions that are among the `targets` or bite to one from `least` on, in the
    /// leaf that begins at `start`.
    #[inline]
    #[simd]
    pub fn parents<S: Simd>(
        &self,
        simd: S,
        targets: &[Spot],
        start: usize,
        least: usize,
        set: &mut [Word],
    ) {
        let mut union = [Vector::splat(simd, 0); LANES];
        for target in targets {
            let table =
                select_unpredictable(target.rank() >= least, &self.parents[..LEAF], &SINGLETONS);
            let mask = &table[(target.rank() - start) % LEAF];
            union[target.lane()] |= Vector::load_array_ref(simd, &mask.0);
        }
        transpose(simd, &mut union);
        for (word, union) in zip(&mut set[..LANES], &union) {
            union.store_array(&mut word.0);
        }
    }
}

static SINGLETONS: [Mask; LEAF] = {
    let (mut masks, mut position) = ([Mask([0; LANES]); LEAF], 0);
    while position < LEAF {
        bits::insert(&mut masks[position].0, position);
        position += 1;
    }
    masks
};

/// For each number, the set of the positions before it.
static PREFIXES: [Mask; LEAF + 1] = {
    let (mut masks, mut position) = ([Mask([0; LANES]); LEAF + 1], 0);
    while position < LEAF {
        masks[position + 1] = masks[position];
        bits::insert(&mut masks[position + 1].0, position);
        position += 1;
    }
    masks
};
