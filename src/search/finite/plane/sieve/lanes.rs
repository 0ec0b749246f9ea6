//! Bit sets over several blocks of the same size, with a lane of each vector for each block.

use std::mem;
use std::ops::Range;

use fearless_simd::{prelude::*, u64x8};
use fearless_simd_macros::simd;

use crate::search::finite::plane::order::RankOrder;

pub const LANES: usize = 8;

pub type Vector<S> = u64x8<S>;

/// The same 64 positions in each lane.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Word(pub [u64; LANES]);

impl Word {
    #[inline]
    #[simd]
    pub fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector::load_array_ref(simd, &self.0)
    }

    #[inline]
    #[simd]
    pub fn add<S: Simd>(&mut self, simd: S, positions: Vector<S>) {
        (self.load(simd) | positions).store_array(&mut self.0);
    }
}

/// The words of a set with `len` positions, and two more that [`unite`] may touch.
pub const fn room(len: usize) -> usize {
    len / 64 + 2
}

/// Adds to one `lane` of `set` the `positions`, and any after them in the same word.
pub fn insert(set: &mut [Word], lane: usize, positions: Range<usize>) {
    let mut members = u64::MAX << (positions.start % 64);
    for word in &mut set[positions.start / 64..=positions.end / 64] {
        word.0[lane] |= mem::replace(&mut members, u64::MAX);
    }
}

/// Adds the first `len` positions of `source` to `target`, from position `start` on.
#[inline]
#[simd]
pub fn unite<S: Simd>(simd: S, target: &mut [Word], start: usize, source: &[Word], len: usize) {
    let (target, shift) = (&mut target[start / 64..][..room(len)], (start % 64) as u32);
    let mut carry = Vector::splat(simd, 0);
    let (whole, rest) = target.split_at_mut(len / 64);
    for (target, source) in whole.iter_mut().zip(source) {
        let word = source.load(simd);
        target.add(simd, word << shift | carry);
        carry = word >> 1 >> (63 - shift);
    }
    let word = source[len / 64].load(simd) & ((1 << (len % 64)) - 1);
    rest[0].add(simd, word << shift | carry);
    rest[1].add(simd, word >> 1 >> (63 - shift));
}

/// Adds to `target`, from position `start` on, the positions of `B(i, c)` that are in the set
/// `source` over `B(i − 1, c)` but for row `i − 1`.
#[simd]
pub fn lift<S: Simd>(
    simd: S,
    order: &RankOrder,
    (i, c): (usize, u32),
    source: &[Word],
    target: &mut [Word],
    start: usize,
) {
    if i == 1 {
        let (spread, len) =
            ([Word(source[0].0.map(|word| (word & 1).wrapping_neg())); 2], order.size(1, c));
        for done in (0..len as usize).step_by(64) {
            unite(simd, target, start + done, &spread, (len as usize - done).min(64));
        }
        return;
    }
    for part in order.parts(i, c) {
        unite(simd, target, start + part.start, source, part.len());
    }
}

/// Turns consecutive words into the part that each lane has of them, or back.
#[inline]
#[simd]
pub fn transpose<S: Simd>(_: S, vectors: &mut [Vector<S>; LANES]) {
    for bit in [4, 2, 1] {
        for k in 0..LANES / 2 {
            // The `k`th index that lacks the bit.
            let low = 2 * k - (k & (bit - 1));
            (vectors[low], vectors[low + bit]) = vectors[low].interleave(vectors[low + bit]);
        }
    }
}

/// A position of one lane.
#[derive(Clone, Copy, Default)]
pub struct Spot(u32);

impl Spot {
    #[inline]
    pub fn new(rank: usize, lane: usize) -> Self {
        Self((rank * LANES + lane) as u32)
    }

    #[inline]
    pub fn rank(self) -> usize {
        self.0 as usize / LANES
    }

    #[inline]
    pub fn lane(self) -> usize {
        self.0 as usize % LANES
    }
}

/// A list that can be written past its end, so that whether to add a spot takes no branch.
#[derive(Default)]
pub struct Spots {
    spots: Vec<Spot>,
    len: usize,
}

impl Spots {
    /// The places after the end.
    #[inline]
    pub fn room(&mut self) -> &mut [Spot; LANES] {
        if self.spots.len() < self.len + LANES {
            self.spots.resize(self.len + 1024, Spot::default());
        }
        self.spots[self.len..].first_chunk_mut().expect("it has just made room")
    }

    /// Adds the first `count` places of the room.
    #[inline]
    pub fn accept(&mut self, count: usize) {
        self.len += count;
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }
}

impl std::ops::Deref for Spots {
    type Target = [Spot];

    #[inline]
    fn deref(&self) -> &[Spot] {
        &self.spots[..self.len]
    }
}
