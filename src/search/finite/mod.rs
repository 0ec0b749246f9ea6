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
mod meter;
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

use fearless_simd::Level;

use crate::budget::{Budget, Estimate, Stop};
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
        let mut count = 0;
        self.each_p(&mut |_| {
            count += 1;
            if count % (1 << 14) == 0 { budget.check() } else { Ok(()) }
        })?;
        Ok(count)
    }

    fn bytes(&self) -> u64;
}

/// Takes the lengths of a position, and may stop the walk.
type Visit<'a> = dyn FnMut(&[u32]) -> Result<(), Stop> + 'a;

/// The sizes at which the searches change gear. No answer depends on them.
#[derive(Clone, Copy, Debug)]
struct Tuning {
    /// The most positions in a leaf of the block sieve.
    leaf: usize,
    /// The most positions in a block, which should fit a core's own cache.
    block: usize,
    /// The most rows that are free in a block. It bounds the recursion.
    block_rows: usize,
    /// The most bands through which a tail of a thin board stays pending.
    bands: usize,
    /// The vector instructions to use.
    simd: Level,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { leaf: plane::LEAF, block: 1 << 21, block_rows: 32, bands: 48, simd: Level::new() }
    }
}
