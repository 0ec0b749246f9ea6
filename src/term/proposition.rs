//! Classical first-order propositions about ordinals, with negation pushed into the comparisons.

use std::sync::Arc;

use itertools::Itertools;

use super::symbol::Function;
use super::tree::{Term, Variable};
use crate::ordinal::{Ordinal, Relation};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Proposition {
    Compare(Term, Relation, Term),
    And(Arc<[Self]>),
    Or(Arc<[Self]>),
    Forall(Variable, Arc<Self>),
    Exists(Variable, Arc<Self>),
}

impl Proposition {
    pub fn truth(truth: bool) -> Self {
        if truth { Self::And(Arc::default()) } else { Self::Or(Arc::default()) }
    }

    pub fn is_false(&self) -> bool {
        self.disjuncts().is_empty()
    }

    pub fn conjuncts(&self) -> &[Self] {
        if let Self::And(parts) = self { parts } else { std::slice::from_ref(self) }
    }

    pub fn disjuncts(&self) -> &[Self] {
        if let Self::Or(parts) = self { parts } else { std::slice::from_ref(self) }
    }

    /// The conjunction, kept flat and without repeats.
    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(parts, Self::conjuncts, Self::And, &Self::truth(false))
    }

    /// The disjunction, kept flat and without repeats.
    pub fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(parts, Self::disjuncts, Self::Or, &Self::truth(true))
    }

    fn join(
        parts: impl IntoIterator<Item = Self>,
        split: fn(&Self) -> &[Self],
        connective: fn(Arc<[Self]>) -> Self,
        absorbing: &Self,
    ) -> Self {
        let parts = parts.into_iter().collect_vec();
        match &parts.iter().flat_map(split).unique().collect_vec()[..] {
            flat if flat.contains(&absorbing) => absorbing.clone(),
            [only] => (*only).clone(),
            flat => connective(flat.iter().copied().cloned().collect()),
        }
    }

    #[must_use]
    pub fn implies(&self, conclusion: Self) -> Self {
        Self::any([self.negation(), conclusion])
    }

    #[must_use]
    pub fn iff(&self, other: &Self) -> Self {
        Self::all([self.implies(other.clone()), other.implies(self.clone())])
    }

    #[must_use]
    pub fn negation(&self) -> Self {
        match self {
            Self::Compare(a, relation, b) => Self::Compare(a.clone(), !*relation, b.clone()),
            Self::And(parts) => Self::Or(parts.iter().map(Self::negation).collect()),
            Self::Or(parts) => Self::And(parts.iter().map(Self::negation).collect()),
            Self::Forall(variable, body) => Self::Exists(variable.clone(), body.negation().into()),
            Self::Exists(variable, body) => Self::Forall(variable.clone(), body.negation().into()),
        }
    }

    /// Puts a [ground](Term::is_ground) term wherever the variable is free.
    #[must_use]
    pub fn substitute(&self, variable: &Variable, value: &Term) -> Self {
        let again = |part: &Self| part.substitute(variable, value);
        match self {
            Self::Compare(a, relation, b) => {
                a.substitute(variable, value).is(*relation, &b.substitute(variable, value))
            }
            Self::And(parts) => Self::all(parts.iter().map(again)),
            Self::Or(parts) => Self::any(parts.iter().map(again)),
            Self::Forall(own, _) | Self::Exists(own, _) if own == variable => self.clone(),
            Self::Forall(..) | Self::Exists(..) => self.map_parts(again),
        }
    }

    /// The same connective or quantifier, with each of its immediate parts changed.
    #[must_use]
    pub fn map_parts(&self, mut change: impl FnMut(&Self) -> Self) -> Self {
        match self {
            Self::Compare(..) => self.clone(),
            Self::And(parts) => Self::And(parts.iter().map(change).collect()),
            Self::Or(parts) => Self::Or(parts.iter().map(change).collect()),
            Self::Forall(own, body) => Self::Forall(own.clone(), change(body).into()),
            Self::Exists(own, body) => Self::Exists(own.clone(), change(body).into()),
        }
    }

    pub fn as_comparison(&self) -> Option<(&Term, Relation, &Term)> {
        if let Self::Compare(a, relation, b) = self { Some((a, *relation, b)) } else { None }
    }

    /// Every comparison inside it.
    pub fn comparisons(&self) -> Vec<(&Term, Relation, &Term)> {
        match self {
            Self::Compare(a, relation, b) => vec![(a, *relation, b)],
            Self::And(parts) | Self::Or(parts) => {
                parts.iter().flat_map(Self::comparisons).collect()
            }
            Self::Forall(_, body) | Self::Exists(_, body) => body.comparisons(),
        }
    }

    /// Every term inside it.
    pub fn subterms(&self) -> impl Iterator<Item = &Term> {
        self.comparisons().into_iter().flat_map(|(a, _, b)| a.subterms().chain(b.subterms()))
    }
}

impl Term {
    /// The comparison, or its truth value if the two are constants or are the same.
    pub fn is(&self, relation: Relation, other: &Self) -> Proposition {
        match self.as_constant().zip(other.as_constant()) {
            Some((a, b)) => Proposition::truth(relation.allows(Relation::of(a.cmp(b)))),
            None if self == other => Proposition::truth(relation.allows(Relation::EQUAL)),
            None => Proposition::Compare(self.clone(), relation, other.clone()),
        }
    }

    pub fn equals(&self, other: &Self) -> Proposition {
        self.is(Relation::EQUAL, other)
    }

    pub fn is_at_most(&self, other: &Self) -> Proposition {
        self.is(Relation::AT_MOST, other)
    }

    pub fn is_positive(&self) -> Proposition {
        self.is(Relation::AT_LEAST, &1.into())
    }

    pub fn is_finite(&self) -> Proposition {
        self.is(Relation::LESS, &Ordinal::omega().into())
    }

    pub fn is_successor(&self) -> Proposition {
        Function::IsSuccessor.of([self]).holds()
    }

    pub fn is_limit(&self) -> Proposition {
        Function::IsLimit.of([self]).holds()
    }

    /// Says of a property that it holds.
    pub fn holds(&self) -> Proposition {
        self.equals(&1.into())
    }
}
