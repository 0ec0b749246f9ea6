//! The sieve within one block: a bit for each position, set once it is known to be N.
//!
//! `B(i, c)` is `B(i, c + 1)` and `B(i − 1, c)`, and the bites in column `c` lead from the first
//! part to the second. So sieve the second, mark whatever bites to its P-positions, and go on to
//! the first. Marking is only copying: a bite in an earlier row cuts row `i − 1` too, so whether it
//! wins does not depend on that row.

use multiversion::multiversion;

use super::leaf::{LEAF, Leaf, Mask};
use super::order::Order;
use crate::search::finite::bits;

/// The working sets for the blocks with some number `i` of free rows.
struct Level {
    /// The positions of `B(i, c)` that are known to be N.
    marks: Vec<u64>,
    /// The positions of `B(i, c + 1)` that are P, or that a bite in column `c` wins. With one more
    /// row, either is a win in column `c`.
    wins: Vec<u64>,
    /// Room for such wins in the later columns, which the next level does not need.
    spare: Vec<u64>,
}

/// One thread's working memory.
pub struct BlockSieve<'a> {
    order: &'a Order,
    leaves: &'a [Leaf],
    levels: Vec<Level>,
    /// The P-positions of the block, in descending order of their ranks within it.
    found: Vec<u32>,
}

impl<'a> BlockSieve<'a> {
    /// The bit sets that each level holds.
    pub const SETS: usize = 3;

    /// Room for blocks of up to `most` positions, with as many free rows as `leaves` provides for.
    pub fn new(order: &'a Order, leaves: &'a [Leaf], most: usize) -> Self {
        let level = |i| {
            let set = || bits::empty((order.size(i, 0).min(most as u64) as usize).max(LEAF));
            Level { marks: set(), wins: set(), spare: set() }
        };
        Self { order, leaves, levels: (0..leaves.len()).map(level).collect(), found: Vec::new() }
    }

    /// Starts the marks of `B(i, c)` from those of `B(i − 1, c)`, whatever the new row is.
    pub fn inherit(&mut self, i: usize, c: u32) -> &mut [u64] {
        let (above, level) = self.levels.split_at_mut(i);
        let marks = &mut level[0].marks;
        match above.last() {
            Some(above) => lift(self.order, i, c, &above.marks, marks),
            None => marks[0] = 0,
        }
        marks
    }

    pub fn marks(&mut self, i: usize) -> &mut [u64] {
        &mut self.levels[i].marks
    }

    /// The P-positions of `B(i, c)`, last first, once the wins that leave it are marked.
    pub fn finish(&mut self, i: usize, c: u32) -> &[u32] {
        self.found.clear();
        sieve(self.order, self.leaves, &mut self.levels[..=i], c, 0, &mut self.found);
        &self.found
    }
}

/// Sieves `B(i, c)`, where `i` is the last of `levels`, and adds its P-positions to `found` with
/// ranks that count from `start`. If there are any, it also works out that level's `wins`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt"))]
fn sieve(
    order: &Order,
    leaves: &[Leaf],
    levels: &mut [Level],
    c: u32,
    start: u32,
    found: &mut Vec<u32>,
) {
    let Some((level, above)) = levels.split_last_mut() else { return };
    let i = above.len();
    let size = |c| order.size(i, c) as usize;
    let leaf = &leaves[i];
    let first = found.len();
    let mut has_wins = false;

    let mut v = c;
    while size(v) > leaf.len() {
        let longer = size(v + 1);
        let before = found.len();
        bits::extract(&mut above[i - 1].marks, &level.marks, longer, size(v) - longer);
        sieve(order, leaves, above, v, start + longer as u32, found);
        if found.len() > before {
            let wins = if v == c { &mut level.wins } else { &mut level.spare };
            lift(order, i, v + 1, &above[i - 1].wins, wins);
            bits::unite(&mut level.marks, wins, longer);
            has_wins |= v == c;
        }
        v += 1;
    }
    leaf.sieve(&level.marks, size(v), |position| found.push(start + position as u32));

    if found.len() == first {
        return;
    }
    let longer = size(c + 1);
    let found = &found[first..];
    let (shortest, rest) = found.split_at(found.partition_point(|&p| p >= start + longer as u32));
    if v == c {
        let mut wins = Mask::EMPTY;
        for &p in shortest {
            wins.unite(leaf.parents((p - start) as usize));
        }
        level.wins[..wins.0.len()].copy_from_slice(&wins.0);
    } else if !has_wins {
        level.wins[..bits::words(longer)].fill(0);
    }
    for &p in rest {
        bits::insert(&mut level.wins, (p - start) as usize);
    }
}

/// Takes a set over `B(i − 1, c)` to the set over `B(i, c)` that ignores row `i − 1`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt"))]
fn lift(order: &Order, i: usize, c: u32, source: &[u64], target: &mut [u64]) {
    let mut start = 0;
    for v in (c..=order.rows()[i - 1]).rev() {
        let len = order.size(i - 1, v) as usize;
        bits::append(target, start, source, len);
        start += len;
    }
}
