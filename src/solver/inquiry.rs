//! The solver at work.

use crate::budget::Budget;
use crate::search::Caches;
use crate::search::takeaway::Searcher;

/// The solver at work, under one budget.
pub(crate) struct Inquiry<'a> {
    pub budget: Budget,
    pub cited: bool,
    /// Off inside a move search, which would otherwise start another for each bite that it tries.
    pub(super) may_search_moves: bool,
    pub(super) caches: &'a mut Caches,
    pub(super) complexes: &'a mut Searcher,
}

impl Inquiry<'_> {
    /// Runs `work` under another budget, which was derived from this one.
    pub fn under<T>(&mut self, budget: Budget, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.budget, budget);
        let result = work(self);
        self.budget = outer;
        result
    }

    /// Runs `work` with theorems and exhaustive search alone.
    pub(super) fn without_move_search<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.may_search_moves, false);
        let result = work(self);
        self.may_search_moves = outer;
        result
    }
}
