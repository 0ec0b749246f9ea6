//! The smallest blocks of the sieve, which a table finishes.

use super::order::Order;
use crate::search::finite::bits;

/// The most positions in a leaf.
pub const LEAF: usize = 1024;

const WORDS: usize = bits::words(LEAF);

/// A set of positions of a leaf.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Mask(pub [u64; WORDS]);

impl Mask {
    pub const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub fn unite(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|w| self.0[w] | other.0[w]);
    }
}

/// For each position of the largest leaf `B(i, c)`, the positions that bite to it. The leaves with
/// a greater `c` are prefixes of that one, so they share its table.
pub struct Leaf {
    parents: Vec<Mask>,
}

impl Leaf {
    /// The table for the blocks `B(i, c)` of at most `most` positions.
    pub fn new(order: &Order, i: usize, most: usize) -> Self {
        let floor = (0..=u32::MAX).find(|&c| order.size(i, c) <= most as u64).unwrap_or_default();
        let mut parents = vec![Mask::EMPTY; order.size(i, floor) as usize];
        let mut lengths = vec![0; i];
        for rank in 0..parents.len() {
            order.unrank(rank as u64, &mut lengths);
            for column in floor..lengths.first().copied().unwrap_or(0) {
                for (_, option) in order.bites(&lengths, rank as u64, column) {
                    bits::insert(&mut parents[option as usize].0, rank);
                }
            }
        }
        Self { parents }
    }

    pub fn len(&self) -> usize {
        self.parents.len()
    }

    pub fn parents(&self, position: usize) -> &Mask {
        &self.parents[position]
    }

    /// Calls `found` with the P-positions among the first `len`, last first, given the `marks` of
    /// those that have a winning move out of the leaf.
    #[inline(always)]
    #[allow(clippy::inline_always, reason = "it takes on its caller's instruction set")]
    pub fn sieve(&self, marks: &[u64], len: usize, mut found: impl FnMut(usize)) {
        let mut marks = Mask(*marks.first_chunk().expect("marks have room for a leaf"));
        let mut wanted = u64::MAX >> (len.wrapping_neg() % 64);
        for w in (0..bits::words(len)).rev() {
            let mut open = !marks.0[w] & wanted;
            while let Some(bit) = open.checked_ilog2() {
                let position = 64 * w + bit as usize;
                found(position);
                let parents = &self.parents[position];
                open &= !(parents.0[w] | 1 << bit);
                marks.unite(parents);
            }
            wanted = u64::MAX;
        }
    }
}
