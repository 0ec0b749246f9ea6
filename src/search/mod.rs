//! Exact computation. A search builds no derivation: it returns what it found.

pub mod finite;
#[cfg(test)]
pub mod plain;
pub mod poset;
pub mod remoteness;
pub mod side;
pub mod sorted;
pub mod takeaway;
pub mod third_row;
mod threads;

use itertools::Itertools;

use crate::budget::{Budget, Estimate, Stop};
use crate::position::Board;

/// The finished searches of boards, kept for later questions. They save time and change no answer.
#[derive(Default)]
pub struct Caches {
    finite: finite::TableCache,
    sides: side::SideCache,
    third_rows: third_row::ThirdRows,
}

impl Caches {
    pub fn finite(&mut self, budget: &Budget) -> &mut finite::TableCache {
        self.sides.trim(idle_cache_bytes(budget));
        self.third_rows.trim(idle_cache_bytes(budget));
        &mut self.finite
    }

    pub fn sides(&mut self, budget: &Budget) -> &mut side::SideCache {
        self.make_room(budget);
        &mut self.sides
    }

    pub fn third_rows(&mut self, budget: &Budget) -> &mut third_row::ThirdRows {
        self.trim_tables_and_sides(budget);
        &mut self.third_rows
    }

    /// Leaves the memory of `budget` free for a search of another kind.
    pub fn make_room(&mut self, budget: &Budget) {
        self.trim_tables_and_sides(budget);
        self.third_rows.trim(idle_cache_bytes(budget));
    }

    fn trim_tables_and_sides(&mut self, budget: &Budget) {
        self.sides.trim(idle_cache_bytes(budget));
        if self.finite.bytes() > idle_cache_bytes(budget) {
            self.finite.clear();
        }
    }
}

/// What a cache may keep while another kind of search runs.
pub fn idle_cache_bytes(budget: &Budget) -> u64 {
    budget.memory() / 32
}

/// A finite board in the terms of the search.
pub fn ideal(board: &Board, budget: &Budget) -> Result<finite::Ideal, Stop> {
    board.finite_boxes().map(finite::Ideal::new).ok_or_else(|| hopeless(budget))
}

/// A lower bound on the positions inside some parallel lines of these lengths: the k longest lines
/// can take any falling lengths.
fn fewest_fillings(lengths: impl Iterator<Item = f64>) -> f64 {
    let choose = |n: f64, k: usize| (1..=k).map(|i| (n + i as f64) / i as f64).product::<f64>();
    let lengths = lengths.sorted_by(|a, b| b.total_cmp(a));
    lengths.zip(1..).map(|(length, k)| choose(length, k)).fold(1.0, f64::max)
}

/// Why a search is declined whose size does not even fit a machine number.
pub fn hopeless(budget: &Budget) -> Stop {
    budget.admit(Estimate::HOPELESS).expect_err("no budget admits an infinite search")
}
