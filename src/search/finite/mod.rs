//! Exhaustive search of finite boards. `docs/search.md` explains the methods.
//!
//! An [`Ideal`] is turned to some orientation and read as a [`shape`] of parallel lines. A
//! [`plan`] picks the cheapest method for it, from [`plane`] or [`space`]. The search leaves a
//! [`Tablebase`] that answers for sub-positions too, and the [`TableCache`] keeps it.

mod bits;
mod cache;
mod cost;
mod count;
mod ideal;
mod listing;
mod method;
mod placed;
mod plan;
mod plane;
mod shape;
mod space;
#[cfg(test)]
mod tests;
mod waves;

pub use cache::TableCache;
pub use ideal::Ideal;
pub use space::lattice::Lattice;

use fearless_simd::Level;

use crate::budget::{Budget, Estimate, StepCounter, Stop};
use method::Coverage;
use plan::Plan;
use plane::digest::Digest;

/// What a search is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Winner,
    Moves,
    /// The winning move on the poison's line along the last axis.
    Cut,
    Grundy,
}

/// The expected cost of answering `question` with nothing in the cache.
pub fn estimate(ideal: &Ideal, question: Query, budget: &Budget) -> Estimate {
    let coverage = Coverage::new(question);
    Plan::best(&coverage.essential(ideal), coverage, budget)
        .map_or(Estimate::HOPELESS, |plan| plan.estimate)
}

/// A finished search. A sub-position is given by its length on each line of the searched shape,
/// and an answer is `None` if the search did not find it or did not keep it.
trait Tablebase: Send + Sync {
    fn is_p(&self, lengths: &[u32]) -> Option<bool> {
        self.grundy(lengths).map(|value| value == 0)
    }

    fn grundy(&self, _lengths: &[u32]) -> Option<u64> {
        None
    }

    fn digest(&self) -> Option<&Digest> {
        None
    }

    /// Visits each P-position once. The search must have been thorough.
    fn each_p(&self, visit: &mut Visit) -> Result<(), Stop>;

    fn count_p(&self, budget: &Budget) -> Result<u64, Stop> {
        let (mut count, mut steps) = (0, StepCounter::prepaid(budget));
        self.each_p(&mut |_| {
            count += 1;
            steps.tick(1)
        })?;
        Ok(count)
    }

    fn bytes(&self) -> u64;
}

/// Takes the lengths of a position, and may stop the walk.
type Visit<'a> = dyn FnMut(&[u32]) -> Result<(), Stop> + 'a;

/// The sizes of the searches' blocks and rounds. No answer depends on them.
#[derive(Clone, Copy, Debug)]
struct Tuning {
    /// The most positions in a leaf of the block sieve.
    leaf: usize,
    /// The same for a block, over the square root of all the positions. Larger blocks read fewer
    /// others, but there must be enough of them to fill the lanes and the threads.
    block_factor: f64,
    /// The most positions in a leaf and in a block where each has a set of Grundy values.
    value_leaf: usize,
    value_block: usize,
    /// The most rows that are free in a block. It bounds the recursion.
    block_rows: usize,
    /// The Grundy values that one round finds.
    round: u8,
    /// The most bands through which a tail of a thin board stays pending.
    bands: usize,
    /// The vector instructions to use.
    simd: Level,
}

impl Tuning {
    /// The most positions in a block of the sieve, for a shape that has so many.
    fn block(self, positions: f64) -> usize {
        ((self.block_factor * positions.sqrt()) as usize).clamp(1, 1 << 24)
    }
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            leaf: plane::sieve::LEAF,
            block_factor: 30.0,
            value_leaf: plane::values::LEAF,
            value_block: 1 << 14,
            block_rows: 32,
            round: u8::MAX,
            bands: 48,
            simd: Level::new(),
        }
    }
}
