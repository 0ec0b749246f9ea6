//! The order of attack on a complex: theorems, a glance at its options, search, and then a hunt.

mod hunt;
#[cfg(test)]
mod tests;

use super::Inquiry;
use super::board::Fallback;
use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::{Complex, Face};
use crate::proof::{Answer, Moves, Proved, Unknown, Verdict, message};
use crate::search::takeaway::{Grundy, Searcher};
use crate::theorems::takeaway::{Aim, Goal, Oracle, THEOREMS, Theorem, exhaustion};
use crate::theorems::{Attempt, Miss};
use hunt::Hunt;

/// The finished searches of complexes.
pub type Cache = Searcher;

/// Reductions nest at most this deep.
const MOST_DEPTH: usize = 100;

impl<'a> Inquiry<'a> {
    fn attack(&mut self) -> Attack<'_, 'a> {
        Attack { inquiry: self, reach: Reach::Hunt, depth: 0 }
    }

    /// The winner, with a move only if that takes no further work.
    pub(super) fn complex_verdict(&mut self, complex: &Complex) -> Answer<Verdict<Face>> {
        Ok(self.attack().aim(complex, Goal { value: 0, needs_name: false })?.map(Aim::verdict))
    }

    /// A winning move, on a complex that the first player is known to win.
    pub(super) fn complex_move(&mut self, complex: &Complex) -> Answer<Face> {
        let Proved { value, derivation } =
            self.attack().aim(complex, Goal { value: 0, needs_name: true })?;
        let value = value.verdict().into_move().ok_or_else(no_rule)?;
        Ok(Proved { value, derivation })
    }

    pub(super) fn complex_moves(&mut self, complex: &Complex) -> Answer<Moves<Face>> {
        let moves = self.attack().bites_to(complex, 0)?;
        match &moves.value {
            Moves { found, incomplete: Some(unknown) } if found.is_empty() => Err(unknown.clone()),
            _ => Ok(moves),
        }
    }

    pub(super) fn complex_grundy(&mut self, complex: &Complex) -> Answer<Ordinal> {
        Ok(self.attack().value(complex)?.map(|value| Ordinal::from(value as u64)))
    }
}

/// How far an attack may go. A hunt attacks each option with less than its own reach.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Theorems,
    Search,
    Hunt,
}

struct Attack<'i, 'a> {
    inquiry: &'i mut Inquiry<'a>,
    reach: Reach,
    depth: usize,
}

fn no_rule() -> Unknown {
    Unknown::no_theorem(message!("no rule settles it"))
}

/// Seconds to put a complex to the theorems, apart from what they charge themselves.
fn overhead(complex: &Complex) -> f64 {
    2e-5 + 1e-6 * complex.nodes() as f64
}

impl Attack<'_, '_> {
    /// The answer of the first theorem that applies. If it reduces the complex and fails on the
    /// rest, nothing else would do better.
    fn consult<T>(
        &mut self,
        complex: &Complex,
        ask: impl Fn(&dyn Theorem, &mut dyn Oracle) -> Attempt<T>,
    ) -> Attempt<T> {
        self.budget().spend(overhead(complex))?;
        if self.depth == MOST_DEPTH {
            return Err(
                Unknown::too_large(&format!("reductions nest at most {MOST_DEPTH} deep")).into()
            );
        }
        let inner = &mut Attack { inquiry: self.inquiry, reach: self.reach, depth: self.depth + 1 };
        let mut attempts = THEOREMS.iter().map(|&theorem| ask(theorem, inner));
        attempts
            .find(|attempt| !matches!(attempt, Err(Miss::Inapplicable)))
            .unwrap_or(Err(Miss::Inapplicable))
    }

    fn search<T>(&mut self, run: impl FnOnce(&mut Searcher, &Budget) -> Answer<T>) -> Attempt<T> {
        if self.reach < Reach::Search {
            return Err(Miss::Inapplicable);
        }
        let Inquiry { budget, caches, complexes, .. } = self.inquiry;
        caches.make_room(budget);
        Ok(run(complexes, budget)?)
    }
}

impl Oracle for Attack<'_, '_> {
    fn budget(&self) -> &Budget {
        &self.inquiry.budget
    }

    fn trusts_citations(&self) -> bool {
        self.inquiry.cited
    }

    fn value(&mut self, complex: &Complex) -> Answer<Grundy> {
        match self.consult(complex, |theorem, oracle| theorem.value(complex, oracle)) {
            Err(Miss::Inapplicable) => {
                self.search(|searcher, budget| exhaustion::value(complex, searcher, budget))
            }
            settled => settled,
        }
        .or_unknown(|| no_rule().reason)
    }

    fn aim(&mut self, complex: &Complex, goal: Goal) -> Answer<Aim> {
        match self.consult(complex, |theorem, oracle| theorem.aim(complex, goal, oracle)) {
            Err(Miss::Inapplicable) => {
                let mut hunt = Hunt::new(complex, goal.value);
                (hunt.aim(self, Reach::Theorems))
                    .otherwise(|| {
                        self.search(|searcher, budget| {
                            exhaustion::aim(complex, goal.value, searcher, budget)
                        })
                    })
                    .otherwise(|| hunt.aim(self, Reach::Search))
            }
            settled => settled,
        }
        .or_unknown(|| no_rule().reason)
    }

    fn bites_to(&mut self, complex: &Complex, value: Grundy) -> Answer<Moves<Face>> {
        let mut hunt = Hunt::new(complex, value);
        let listed = (self
            .consult(complex, |theorem, oracle| theorem.bites_to(complex, value, oracle)))
        .otherwise(|| hunt.begin_with_theorems(self))
        .otherwise(|| hunt.all(self, Reach::Theorems))
        .otherwise(|| {
            self.search(|searcher, budget| exhaustion::bites_to(complex, value, searcher, budget))
        })
        .otherwise(|| hunt.all(self, Reach::Search));
        // What was found before the search gave out still stands.
        listed.or_unknown(|| no_rule().reason).or_else(|obstacle| hunt.so_far(obstacle))
    }
}
