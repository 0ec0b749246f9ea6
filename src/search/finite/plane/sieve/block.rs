//! The sieve within a block: a bit for each position, set once it is known to be N.
//!
//! `B(i, c)` is `B(i, c + 1)` and `B(i − 1, c)`, and the bites in column `c` lead from the first
//! part to the second. So sieve the second, mark whatever bites to its P-positions, and go on to
//! the first. Marking is only copying: a bite in an earlier row cuts row `i − 1` too, so whether it
//! wins does not depend on that row.
//!
//! Those steps are the same for all blocks with the same `i` and `c`, so each lane takes one.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::lanes::{self, Spots, Word};
use super::leaf::{LEAF, Leaf};
use crate::search::finite::plane::order::RankOrder;

pub struct BlockSieve<'a> {
    pub order: &'a RankOrder,
    /// For each number of free rows.
    pub leaves: &'a [Leaf],
    /// The positions that are known to be N.
    pub marks: &'a mut [Word],
    /// The P-positions, last first in each lane.
    pub found: &'a mut Spots,
}

impl BlockSieve<'_> {
    /// The words for the marks of `size` positions, and for their wins under so many free `rows`.
    pub fn words(size: usize, rows: usize) -> usize {
        lanes::room(size) + (rows + 1) * lanes::room(LEAF)
    }

    /// Finds the P-positions of the `B(i, c)` whose ranks count from `start`.
    ///
    /// It leaves at the start of `wins` the positions of `B(i, c + 1)` that are P, or that a bite in
    /// column `c` wins. With one more row, either is a win in column `c`.
    #[simd]
    pub fn sieve<S: Simd>(&mut self, simd: S, i: usize, c: u32, start: usize, wins: &mut [Word]) {
        let (order, leaf) = (self.order, &self.leaves[i]);
        let size = |c| order.size(i, c) as usize;
        let (wins, inner) = wins.split_at_mut(lanes::room(size(c + 1).max(LEAF)));
        let first = self.found.len();
        if c >= leaf.floor {
            leaf.sieve(simd, self.marks, start, size(c), self.found);
            return leaf.parents(simd, &self.found[first..], start, start + size(c + 1), wins);
        }

        self.sieve(simd, i - 1, c, start + size(c + 1), inner);
        wins.fill(Word::default());
        lanes::lift(simd, order, (i, c + 1), inner, wins, 0);
        lanes::unite(simd, self.marks, start, wins, size(c + 1));
        let longer = self.found.len();
        for v in c + 1..leaf.floor {
            self.sieve(simd, i - 1, v, start + size(v + 1), inner);
            lanes::lift(simd, order, (i, v + 1), inner, self.marks, start);
        }
        leaf.sieve(simd, self.marks, start, size(leaf.floor), self.found);
        for spot in &self.found[longer..] {
            let rank = spot.rank() - start;
            wins[rank / 64].0[spot.lane()] |= 1 << (rank % 64);
        }
    }
}
