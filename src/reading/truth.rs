//! The connectives of a logic in which a proposition may be an error.

use crate::term::{Proposition, Variable};

/// What implies that a claim is true, and what implies that it is false.
#[derive(Clone)]
pub struct Reading {
    truth: Proposition,
    falsity: Proposition,
}

impl Reading {
    /// Each connective may double the size, so a large reading is given up.
    pub(super) fn new(truth: Proposition, falsity: Proposition) -> Self {
        let fits = |whole| fits(whole, 100, &mut 2_000);
        if fits(&truth) && fits(&falsity) { Self { truth, falsity } } else { Self::nothing() }
    }

    pub(super) fn of(proposition: Proposition) -> Self {
        let negation = proposition.negation();
        Self::new(proposition, negation)
    }

    pub(super) fn always() -> Self {
        Self::of(Proposition::truth(true))
    }

    pub(super) fn nothing() -> Self {
        Self { truth: Proposition::truth(false), falsity: Proposition::truth(false) }
    }

    /// What must be proved to show that the claim has this truth value.
    pub fn showing(&self, truth: bool) -> &Proposition {
        if truth { &self.truth } else { &self.falsity }
    }

    pub(super) fn negation(self) -> Self {
        Self { truth: self.falsity, falsity: self.truth }
    }

    /// The same, for a claim that is an error unless the conditions hold.
    pub(super) fn provided(self, conditions: Vec<Proposition>) -> Self {
        let guard = Proposition::all(conditions);
        Self::new(
            Proposition::all([guard.clone(), self.truth]),
            Proposition::all([guard, self.falsity]),
        )
    }

    /// Two cases of one claim, each of which is [provided](Self::provided) with what makes it the case.
    pub(super) fn or_case(self, other: &Self) -> Self {
        Self::new(
            Proposition::any([self.truth, other.truth.clone()]),
            Proposition::any([self.falsity, other.falsity.clone()]),
        )
    }

    /// What implies that it is no error.
    pub(super) fn is_defined(&self) -> Proposition {
        if self.truth == self.falsity.negation() {
            return Proposition::truth(true);
        }
        Proposition::any([self.truth.clone(), self.falsity.clone()])
    }

    /// `and`, whose right side is reached only if the left is true.
    pub(super) fn and(self, right: Self) -> Self {
        let is_reached = (self.truth != self.falsity.negation()).then(|| self.truth.clone());
        let falsity = Proposition::all(is_reached.into_iter().chain([right.falsity]));
        self.both(Self { falsity, ..right })
    }

    /// Two instances of `forall`, of which either may be a counterexample whatever the other is.
    pub(super) fn both(self, other: Self) -> Self {
        Self::new(
            Proposition::all([self.truth, other.truth]),
            Proposition::any([self.falsity, other.falsity]),
        )
    }

    pub(super) fn iff(&self, other: &Self) -> Self {
        let either = |a: &Proposition, b: &Proposition| Proposition::any([a.clone(), b.clone()]);
        let both = |a: &Proposition, b: &Proposition| Proposition::all([a.clone(), b.clone()]);
        Self::new(
            both(&either(&self.falsity, &other.truth), &either(&other.falsity, &self.truth)),
            either(&both(&self.truth, &other.falsity), &both(&other.truth, &self.falsity)),
        )
    }

    pub(super) fn implies(self, conclusion: Self) -> Self {
        self.and(conclusion.negation()).negation()
    }

    pub(super) fn for_all(self, variable: &Variable) -> Self {
        Self::new(
            Proposition::Forall(variable.clone(), self.truth.into()),
            Proposition::Exists(variable.clone(), self.falsity.into()),
        )
    }

    /// The same of one particular ordinal, which is known to exist and to have the property.
    pub(super) fn of_the(self, variable: &Variable, property: &Proposition) -> Self {
        let of_it = |said| Proposition::Forall(variable.clone(), property.implies(said).into());
        Self::new(of_it(self.truth), of_it(self.falsity))
    }
}

/// Whether it is no deeper than this, and has no more parts than are left.
fn fits(whole: &Proposition, depth: usize, left: &mut usize) -> bool {
    *left = left.saturating_sub(1);
    (depth > 0 && *left > 0)
        && match whole {
            Proposition::Compare(..) => true,
            Proposition::And(parts) | Proposition::Or(parts) => {
                parts.iter().all(|part| fits(part, depth - 1, left))
            }
            Proposition::Forall(_, body) | Proposition::Exists(_, body) => {
                fits(body, depth - 1, left)
            }
        }
}
