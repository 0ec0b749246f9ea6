//! One attack on a complex, which may be part of another.

use crate::budget::Budget;
use crate::position::Complex;
use crate::proof::{Answer, Unknown};
use crate::search::takeaway::Searcher;
use crate::solver::inquiry::Inquiry;
use crate::theorems::attempt::{Attempt, NoAnswer};
use crate::theorems::complex::{ComplexOracle, ComplexTheorem};
use crate::theorems::takeaway::THEOREMS;

/// Reductions nest at most this deep.
const MOST_DEPTH: usize = 100;

/// How far an attack may go. A move search attacks each option up to an earlier stage than its own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Theorems,
    Search,
    MoveSearch,
}

pub struct Attack<'i, 'a> {
    pub inquiry: &'i mut Inquiry<'a>,
    pub stage: Stage,
    pub depth: usize,
}

/// Seconds to put a complex to the theorems, apart from what they charge themselves.
pub fn overhead(complex: &Complex) -> f64 {
    2e-5 + 1e-6 * complex.nodes() as f64
}

impl Attack<'_, '_> {
    /// The answer of the first theorem that applies. If it reduces the complex and fails on the
    /// rest, nothing else would do better.
    pub fn consult<T>(
        &mut self,
        complex: &Complex,
        ask: impl Fn(&dyn ComplexTheorem, &mut dyn ComplexOracle) -> Attempt<T>,
    ) -> Attempt<T> {
        self.inquiry.budget.spend(overhead(complex))?;
        if self.depth == MOST_DEPTH {
            return Err(
                Unknown::too_large(&format!("reductions nest at most {MOST_DEPTH} deep")).into()
            );
        }
        let inner = &mut Attack { inquiry: self.inquiry, stage: self.stage, depth: self.depth + 1 };
        let mut attempts = THEOREMS.iter().map(|&(theorem, _)| ask(theorem, inner));
        attempts
            .find(|attempt| !matches!(attempt, Err(NoAnswer::Inapplicable)))
            .unwrap_or(Err(NoAnswer::Inapplicable))
    }

    pub fn search<T>(
        &mut self,
        run: impl FnOnce(&mut Searcher, &Budget) -> Answer<T>,
    ) -> Attempt<T> {
        if self.stage < Stage::Search {
            return Err(NoAnswer::Inapplicable);
        }
        let Inquiry { budget, caches, complexes, .. } = self.inquiry;
        caches.make_room(budget);
        Ok(run(complexes, budget)?)
    }
}
