//! What a value rests on, gathered from all the answers that went into it.

use super::{Basis, Derivation, Rule, Standing, message, rule};

pub static OMISSION: Rule = rule! {
    name: "Further steps",
    statement: "A long argument keeps only its first steps. Its standing counts the others too.",
    source: "this program",
    standing: Standing::Elementary,
    example: "forall n in 1..3000: winner(n×n×1) = first or n = 1",
};

/// What some derivations rest on, and a sample of them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Evidence {
    basis: Option<Basis>,
    sample: Vec<Derivation>,
    omitted: u64,
}

impl Evidence {
    /// `None` if no result about the game was used.
    pub fn basis(&self) -> Option<Basis> {
        self.basis
    }

    pub fn rests_on(&self) -> Option<Standing> {
        self.basis.map(|basis| basis.standing)
    }

    pub fn cites(&self) -> bool {
        self.basis.is_some_and(|basis| basis.cited)
    }

    pub fn is_empty(&self) -> bool {
        self.sample.is_empty() && self.omitted == 0
    }

    /// How many steps it keeps, at every depth.
    pub fn kept(&self) -> u64 {
        self.sample.iter().map(Derivation::size).sum()
    }

    /// The steps that were kept, and then one that counts the rest.
    pub fn steps(&self) -> Vec<Derivation> {
        let rest = (self.omitted > 0).then(|| {
            OMISSION.step(message!("{} more steps were checked and not kept", self.omitted))
        });
        self.sample.iter().cloned().chain(rest).collect()
    }

    pub fn add(&mut self, derivation: Derivation) {
        self.basis = Basis::all([self.basis, Some(derivation.basis())]);
        self.sample.push(derivation);
    }

    /// Takes the standing of a step that is told elsewhere.
    pub fn count(&mut self, basis: Basis) {
        self.basis = Basis::all([self.basis, Some(basis)]);
    }

    pub fn merge(&mut self, other: Self) {
        self.basis = Basis::all([self.basis, other.basis]);
        self.sample.extend(other.sample);
        self.omitted = self.omitted.saturating_add(other.omitted);
    }

    /// Keeps at most this many steps.
    pub fn truncate(&mut self, most: usize) {
        self.omitted = self.omitted.saturating_add(self.sample.len().saturating_sub(most) as u64);
        self.sample.truncate(most);
        if most == 0 {
            self.sample = Vec::new();
        }
    }

    /// Keeps the first trees, as far as they have at most this many steps in all.
    pub fn prune(&mut self, most: u64) {
        let sizes = self.sample.iter().scan(0, |total: &mut u64, step| {
            *total = total.saturating_add(step.size());
            Some(*total)
        });
        self.truncate(sizes.take_while(|&total| total <= most).count());
    }

    /// The same evidence under one step of logic, which adds no standing of its own.
    #[must_use]
    pub fn under(self, step: Derivation) -> Self {
        Self { sample: vec![step.resting_on(&self)], omitted: 0, ..self }
    }
}

impl Derivation {
    /// This step on top of `evidence`, whose standing counts even where its steps were not kept.
    #[must_use]
    pub(crate) fn resting_on(self, evidence: &Evidence) -> Self {
        self.counting(evidence).using(evidence.steps())
    }

    /// This step with the standing of `evidence`, and without its steps.
    #[must_use]
    pub(crate) fn counting(self, evidence: &Evidence) -> Self {
        self.weakened(evidence.basis.unwrap_or(Basis::of(Standing::Elementary)))
    }
}

impl From<Derivation> for Evidence {
    fn from(derivation: Derivation) -> Self {
        let mut evidence = Self::default();
        evidence.add(derivation);
        evidence
    }
}
