//! Cutting the detours out of a proof that is to be shown, by searching again with other laws.

use std::sync::Arc;

use itertools::Itertools;

use crate::budget::Budget;
use crate::language::context::Context;
use crate::laws::{Status, entry_of, rule_of};
use crate::logic::{Law, Line, Reason};
use crate::prover::goal::Attempt;
use crate::prover::search::{Attention, Draft, Effort, Given, Repertoire};

/// The shortest proof of one gap so far.
pub struct Shortest<'s, 'c> {
    pub draft: &'s mut Draft,
    /// Each further try gets a small share of it.
    pub budget: Budget,
    pub context: &'s mut Context<'c>,
    /// The try that found the first.
    pub attempt: &'s Attempt,
    /// The laws that the author has named.
    pub named: &'s [Arc<Law>],
    pub given: &'s Given,
    pub denial: usize,
    pub end: usize,
}

impl Shortest<'_, '_> {
    /// Tries the routine laws with each of the `likely` ones, and then does without each law that is used.
    pub fn find(mut self, likely: &[Arc<Law>]) -> usize {
        const MOST_SPARED: usize = 8;
        const SHORT_ENOUGH: usize = 150;
        let is_of_the_game =
            |law: &Arc<Law>| entry_of(law).is_some_and(|it| it.status == Status::Game);
        let routine = self.attempt.laws.clone().only(|law| is_routine(law) || is_of_the_game(law));
        self.try_with(self.attempt.laws.clone().only(|_| false));
        self.try_with(routine.clone());
        for law in likely {
            if self.length(self.end) > SHORT_ENOUGH {
                self.try_with(routine.clone().with(std::slice::from_ref(law), Attention::Asked));
            }
        }
        let all = self.attempt.laws.clone().with(likely, Attention::Unasked);
        for spared in self.laws().into_iter().take(MOST_SPARED) {
            let is_kept = |law: &Arc<Law>| !Arc::ptr_eq(law, &spared) || is_of_the_game(law);
            if !is_routine(&spared) && self.length(self.end) > 2 * SHORT_ENOUGH {
                self.try_with(all.clone().only(is_kept));
            }
            let used = self.laws();
            self.try_with(
                all.clone().only(|law| is_kept(law) && used.iter().any(|it| Arc::ptr_eq(it, law))),
            );
        }
        self.end
    }

    fn try_with(&mut self, laws: Repertoire) {
        let attempt = Attempt { laws, effort: Effort::Full, ..*self.attempt };
        let budget = self.budget.portion(0.02);
        let other = attempt.refute(self.draft, (self.given, self.denial), budget, self.context);
        self.end = other.filter(|&it| self.length(it) < self.length(self.end)).unwrap_or(self.end);
    }

    /// The lines of a proof that were written for this gap.
    fn lines(&self, end: usize) -> impl Iterator<Item = &Line> {
        let known = self.given.facts.iter().chain(&self.given.earlier).chain([&self.denial]);
        let first = known.max().map_or(0, |last| last + 1);
        self.draft.needed(&[end]).split_off(&first).into_iter().map(|at| self.draft.line(at))
    }

    fn laws(&self) -> Vec<Arc<Law>> {
        let laws = self.lines(self.end).filter_map(|line| match &line.reason {
            Reason::Law(law, _) => Some(law.clone()),
            _ => None,
        });
        laws.unique_by(Arc::as_ptr).collect()
    }

    /// How much there is to read. A law that a reader has to look up counts for more.
    fn length(&self, end: usize) -> usize {
        let weight = |line: &Line| {
            let size = line.proposition.subterms().count().min(30);
            match &line.reason {
                Reason::Cases => 120,
                Reason::Law(law, _) if is_routine(law) => 15 + size,
                Reason::Law(law, _) if self.named.iter().any(|it| Arc::ptr_eq(it, law)) => {
                    40 + size
                }
                Reason::Law(law, _) => {
                    let is_remote = entry_of(law)
                        .is_some_and(|it| !it.is_basic() && it.status != Status::Axiom);
                    50 + size + if is_remote { 70 } else { 0 }
                }
                // No shorter proof is worth a weaker standing.
                Reason::Theorem(it) => 30 + size + 10_000 * rule_of(it).standing as usize,
                Reason::Choice(_) => 30 + size,
                Reason::Instance(_) => 60 + size,
                Reason::Arithmetic(_) => 25,
                _ => 5,
            }
        };
        // A proof that uses its denial once can be told directly, and one that does not need it says more.
        let denials = self.lines(end).filter(|line| line.premises.contains(&self.denial)).count();
        self.lines(end).map(weight).sum::<usize>() + 40 * denials.min(2).pow(2)
    }
}

fn is_routine(law: &Arc<Law>) -> bool {
    entry_of(law).is_some_and(|it| it.is_routine() || it.is_about_order())
}
