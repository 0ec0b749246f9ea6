//! The record of a move search on a board or a complex: the bites that succeeded, and the steps taken.

use crate::proof::{Derivation, Evidence, Message, Proved};
use crate::theorems::one_bite;

/// Later steps count towards what the answer rests on, but are not kept.
const MOST_STEPS: usize = 200;

pub(super) struct Trials<M> {
    /// The bites that were found to do what is wanted.
    pub found: Vec<Proved<M>>,
    evidence: Evidence,
}

impl<M> Trials<M> {
    pub fn new() -> Self {
        Self { found: Vec::new(), evidence: Evidence::default() }
    }

    /// Records a step that settles some bites.
    pub fn note(&mut self, step: Derivation) {
        self.evidence.add(step);
        self.evidence.truncate(MOST_STEPS);
    }

    pub fn bites(&self) -> impl Iterator<Item = &M> {
        self.found.iter().map(|bite| &bite.value)
    }

    /// A result that follows from all the steps.
    pub fn conclude<T>(&self, value: T, about: Message) -> Proved<T> {
        Proved { value, derivation: one_bite::RULE.step(about).resting_on(&self.evidence) }
    }

    /// Forgets why other bites fail, for a result that does not claim that they all do.
    pub fn keep_only_successes(&mut self) {
        self.evidence = Evidence::default();
        for bite in &self.found {
            self.evidence.add(bite.derivation.clone());
        }
        self.evidence.truncate(MOST_STEPS);
    }
}
