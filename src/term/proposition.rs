//! Classical first-order propositions about ordinals, with negation pushed into the comparisons.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::symbol::Function;
use super::tree::{Shape, Term, Variable};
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
        match &parts.iter().flat_map(split).unique_with_hasher(FxBuildHasher).collect_vec()[..] {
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

    /// The same connectives and quantifiers, with each side of each comparison changed.
    #[must_use]
    pub fn map_terms(&self, change: &impl Fn(&Term) -> Term) -> Self {
        match self {
            Self::Compare(a, relation, b) => Self::Compare(change(a), *relation, change(b)),
            _ => self.map_parts(|part| part.map_terms(change)),
        }
    }

    /// The same proposition with the index of each bound variable raised, which frees the lower ones.
    #[must_use]
    pub fn shifted(&self, by: usize) -> Self {
        let shift = |own: &Variable| Variable { index: own.index + by, name: own.name.clone() };
        let leaf = |leaf: &Shape| {
            if let Shape::Bound(own) = leaf { Some(shift(own).bound()) } else { None }
        };
        match self {
            Self::Compare(..) => self.map_terms(&|term| term.map_leaves(&leaf)),
            Self::And(_) | Self::Or(_) => self.map_parts(|part| part.shifted(by)),
            Self::Forall(own, body) => Self::Forall(shift(own), body.shifted(by).into()),
            Self::Exists(own, body) => Self::Exists(shift(own), body.shifted(by).into()),
        }
    }

    /// Whether the two differ at most in the names of their bound variables, or, if `negated`, whether
    /// one does so from the negation of the other.
    pub fn is_variant(&self, other: &Self, negated: bool) -> bool {
        are_variants(self, other, negated, &mut Vec::new())
    }

    pub fn as_comparison(&self) -> Option<(&Term, Relation, &Term)> {
        if let Self::Compare(a, relation, b) = self { Some((a, *relation, b)) } else { None }
    }

    /// Whether it holds, if the values of its terms settle that without going through a quantifier.
    pub fn truth_value(&self, value: &impl Fn(&Term) -> Option<Ordinal>) -> Option<bool> {
        match self {
            Self::Compare(a, relation, b) => {
                Some(relation.allows(Relation::of(value(a)?.cmp(&value(b)?))))
            }
            Self::And(parts) | Self::Or(parts) => {
                let decisive = matches!(self, Self::Or(_));
                let truths = parts.iter().map(|part| part.truth_value(value)).collect_vec();
                if truths.contains(&Some(decisive)) {
                    Some(decisive)
                } else {
                    (!truths.contains(&None)).then_some(!decisive)
                }
            }
            Self::Forall(..) | Self::Exists(..) => None,
        }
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

/// `pairs` has the variables of the enclosing quantifiers of the two, the innermost last.
fn are_variants<'a>(
    one: &'a Proposition,
    other: &'a Proposition,
    negated: bool,
    pairs: &mut Vec<(&'a Variable, &'a Variable)>,
) -> bool {
    use Proposition::{And, Compare, Exists, Forall, Or};
    let is_dual = std::mem::discriminant(one) != std::mem::discriminant(other);
    match (one, other) {
        (Compare(a, own, b), Compare(c, relation, d)) => {
            *own == if negated { !*relation } else { *relation }
                && correspond(a, c, pairs)
                && correspond(b, d, pairs)
        }
        (And(own) | Or(own), And(parts) | Or(parts)) if is_dual == negated => {
            own.len() == parts.len()
                && own.iter().zip(&**parts).all(|(a, b)| are_variants(a, b, negated, pairs))
        }
        (Forall(x, a) | Exists(x, a), Forall(y, b) | Exists(y, b)) if is_dual == negated => {
            pairs.push((x, y));
            let are_alike = are_variants(a, b, negated, pairs);
            pairs.pop();
            are_alike
        }
        _ => false,
    }
}

fn correspond(a: &Term, b: &Term, pairs: &[(&Variable, &Variable)]) -> bool {
    match (a.shape(), b.shape()) {
        (Shape::Bound(x), Shape::Bound(y)) => {
            pairs.iter().rfind(|pair| pair.0 == x || pair.1 == y).map_or(x == y, |it| *it == (x, y))
        }
        (Shape::Apply(f, own), Shape::Apply(g, parts)) => {
            (f, own.len()) == (g, parts.len())
                && own.iter().zip(parts).all(|(a, b)| correspond(a, b, pairs))
        }
        _ => a == b,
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
