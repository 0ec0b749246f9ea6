//! The inner loops, on vectors of eight words.
//!
//! A set of offsets is a few 32-bit words. To unite sets, a vector holds one word of one state at
//! eight levels. To go from level to level, it holds one word of eight states. A transposition turns
//! either into the other.

use fearless_simd::{prelude::*, u32x8};
use fearless_simd_macros::simd;

pub const LANES: usize = 8;

/// The levels that are taken at a time.
pub const BLOCK: usize = LANES * LANES;

pub type Lanes = [u32; LANES];

/// One word of a set, at each level of a block.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct LevelWords([Lanes; LANES]);

/// One word of each lane's set, at each level of a block.
pub type Slab = [LevelWords; LANES];

impl LevelWords {
    pub fn levels(&self) -> &[u32] {
        self.0.as_flattened()
    }

    pub fn clear_from(&mut self, level: usize) {
        self.0.as_flattened_mut()[level..].fill(0);
    }

    #[inline]
    #[simd]
    pub fn unite<S: Simd>(&mut self, simd: S, other: &Self) {
        for i in 0..LANES {
            let both = u32x8::load_array(simd, self.0[i]) | u32x8::load_array(simd, other.0[i]);
            both.store_array(&mut self.0[i]);
        }
    }
}

/// Transposes each run of eight levels, so that `slab[t % 8].0[t / 8]` has all lanes at level t.
#[simd]
pub fn transpose<S: Simd>(simd: S, slabs: &mut [Slab]) {
    for slab in slabs {
        for run in 0..LANES {
            let mut vectors = [u32x8::splat(simd, 0); LANES];
            for i in 0..LANES {
                vectors[i] = u32x8::load_array(simd, slab[i].0[run]);
            }
            for _ in 0..LANES.ilog2() {
                let [a, b, c, d, e, f, g, h] = vectors;
                let ((a, e), (b, f)) = (a.interleave(e), b.interleave(f));
                let ((c, g), (d, h)) = (c.interleave(g), d.interleave(h));
                vectors = [a, e, b, f, c, g, d, h];
            }
            for i in 0..LANES {
                vectors[i].store_array(&mut slab[i].0[run]);
            }
        }
    }
}

/// The levels of a block that are to be run, and which of them may still show a repeat.
#[derive(Clone, Copy)]
pub struct LaneRun {
    pub levels: usize,
    /// Bit t stays set while every set after level t is as it was earlier.
    pub repeats: u64,
}

/// What was seen at the ends of the words, as a bit for each lane.
pub struct Edges {
    /// At some level the lowest offset was not in the set.
    pub low: u64,
    /// At some level no offset was free.
    pub high: u64,
}

/// Runs `sets` through a block. The transposed `slabs`, one for each word, come with the offsets of
/// the options, and are left with each state's own.
#[simd]
pub fn run<S: Simd>(
    simd: S,
    sets: &mut [Lanes],
    earlier: &[Lanes],
    slabs: &mut [Slab],
    lane_run: &mut LaneRun,
) -> Edges {
    // A copy of a word or two stays in registers. More words hide the wait for memory.
    match *sets {
        [a] => {
            let mut copy = [a];
            let edges = steps(simd, &mut copy, earlier, slabs, lane_run);
            sets.copy_from_slice(&copy);
            edges
        }
        [a, b] => {
            let mut copy = [a, b];
            let edges = steps(simd, &mut copy, earlier, slabs, lane_run);
            sets.copy_from_slice(&copy);
            edges
        }
        _ => steps(simd, sets, earlier, slabs, lane_run),
    }
}

#[expect(clippy::inline_always, reason = "each caller knows another number of words")]
#[inline(always)]
fn steps<S: Simd>(
    simd: S,
    sets: &mut [Lanes],
    earlier: &[Lanes],
    slabs: &mut [Slab],
    lane_run: &mut LaneRun,
) -> Edges {
    let (none, all) = (u32x8::splat(simd, 0), u32x8::splat(simd, u32::MAX));
    let (slabs, mut repeats) = (&mut slabs[..sets.len()], lane_run.repeats);
    let (mut lowest, mut overflow) = (all, none);
    for level in 0..lane_run.levels.min(BLOCK) {
        lowest &= u32x8::load_array(simd, sets[0]);
        // Adding 1 to the taken offsets carries up to the least free one. A carry is −1.
        let (mut carry, mut last) = (all, none);
        for word in 0..sets.len() {
            let place = &mut slabs[word][level % LANES].0[level / LANES];
            let own = u32x8::load_array(simd, sets[word]);
            let taken = own | u32x8::load_array(simd, *place);
            let offset = (taken - carry) & !taken;
            carry = taken.simd_eq(all).select(carry, none);
            offset.store_array(place);
            if word > 0 {
                (last >> 1 | (own | offset) << 31).store_array(&mut sets[word - 1]);
            }
            last = own | offset;
        }
        (last >> 1).store_array(&mut sets[sets.len() - 1]);
        overflow |= carry;
        if repeats >> level & 1 == 1 {
            let mut difference = none;
            for word in 0..sets.len() {
                difference |=
                    u32x8::load_array(simd, sets[word]) ^ u32x8::load_array(simd, earlier[word]);
            }
            repeats ^= u64::from(difference.simd_ne(none).any_true()) << level;
        }
    }
    lane_run.repeats = repeats;
    Edges {
        low: (lowest & 1).simd_eq(none).to_bitmask(),
        high: overflow.simd_ne(none).to_bitmask(),
    }
}
