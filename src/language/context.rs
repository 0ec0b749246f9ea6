//! The state of an evaluation apart from names: the solver, the budget, the evidence and the notes.

use std::mem;

use crate::budget::Budget;
use crate::proof::{Basis, Evidence, Message, Proved};
use crate::solver::Inquiry;

/// All that a built-in function or an operator may touch.
pub struct Context<'a> {
    pub inquiry: Inquiry<'a>,
    /// What the values so far rest on.
    evidence: Evidence,
    /// How many more instances and cases may keep their steps.
    pub steps_left: usize,
    /// Whether results are being thrown away, so that a range may skip to its greatest values.
    pub is_prefetching: bool,
    /// Whether the prover evaluates a few instances of a claim before it seeks a proof. Tests turn
    /// this off, so that it cannot hide a proof of something false.
    pub spot_check: bool,
    notes: Vec<Message>,
}

impl<'a> Context<'a> {
    const MAX_STEPS: usize = 2_000;

    /// Only a statement that is to be `explained` keeps the steps of its instances and proofs.
    pub fn new(inquiry: Inquiry<'a>, explained: bool) -> Self {
        let steps_left = if explained { Self::MAX_STEPS } else { 0 };
        Self {
            inquiry,
            evidence: Evidence::default(),
            steps_left,
            is_prefetching: false,
            spot_check: true,
            notes: Vec::new(),
        }
    }

    pub fn budget(&self) -> &Budget {
        &self.inquiry.budget
    }

    /// Records what a value rests on.
    pub fn accept(&mut self, evidence: Evidence) {
        self.evidence.merge(evidence);
        self.evidence.truncate(Self::MAX_STEPS);
    }

    /// What the values so far rest on.
    pub fn basis(&self) -> Option<Basis> {
        self.evidence.basis()
    }

    /// Takes a result of the solver, and records what it rests on.
    pub fn cite<T>(&mut self, Proved { value, derivation }: Proved<T>) -> T {
        self.accept(derivation.into());
        value
    }

    /// Tells the user something once, however often it comes up.
    pub fn note(&mut self, note: Message) {
        const MOST: usize = 8;
        if self.notes.len() < MOST
            && self.notes.iter().all(|noted| noted.to_string() != note.to_string())
        {
            self.notes.push(note);
        }
    }

    pub fn into_notes(self) -> Vec<Message> {
        self.notes
    }
}

/// A holder of a [`Context`], which can change it for the length of some work.
pub trait InContext<'a>: Sized {
    fn context(&mut self) -> &mut Context<'a>;

    /// Runs `work` under another budget, which was derived from the present one.
    fn under<T>(&mut self, budget: Budget, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = mem::replace(&mut self.context().inquiry.budget, budget);
        let result = work(self);
        self.context().inquiry.budget = outer;
        result
    }

    /// Runs `work`, and hands over its evidence for the caller to accept or drop.
    fn with_evidence<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, Evidence) {
        let outer = mem::take(&mut self.context().evidence);
        let result = work(self);
        (result, mem::replace(&mut self.context().evidence, outer))
    }

    /// Runs `work` without a trace in the evidence or the notes.
    fn silently<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let context = self.context();
        let (steps_left, notes) = (mem::take(&mut context.steps_left), context.notes.len());
        let (result, _) = self.with_evidence(work);
        self.context().steps_left = steps_left;
        self.context().notes.truncate(notes);
        result
    }
}

impl<'a> InContext<'a> for Context<'a> {
    fn context(&mut self) -> &mut Self {
        self
    }
}
