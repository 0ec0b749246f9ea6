//! Neighbouring "for all"s as one quantifier, in a form that does not depend on their order.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::term::{Proposition, Shape, Term, Variable};

/// ∀x (A ∨ ∀y (B ∨ C)) as ∀x, y (A ∨ B ∨ C), where some of the variables may have values already.
#[derive(Clone)]
pub struct Block {
    /// From the outermost in.
    binders: Vec<Binder>,
    /// The disjunction, in which each variable is replaced by its value or its unknown.
    pub matrix: Proposition,
}

#[derive(Clone)]
struct Binder {
    written: Variable,
    /// The same name, whose index is its place in the alphabet among those of the block.
    unknown: Variable,
    value: Option<Term>,
}

/// Values for some of the unknowns of a block.
pub type Assignment = Vec<(Variable, Term)>;

impl Block {
    /// The "for all"s that a proposition begins with.
    pub fn of(proposition: &Proposition) -> Self {
        let (mut written, mut sides) = (Vec::new(), vec![proposition]);
        let is_universal = |side: &&Proposition| matches!(side, Proposition::Forall(..));
        while let Ok(at) = sides.iter().positions(is_universal).exactly_one()
            && let Proposition::Forall(variable, body) = sides.remove(at)
        {
            written.push(variable);
            sides.extend(body.disjuncts());
        }
        let alphabet = written.iter().copied().sorted_by_key(|it| &it.name).collect_vec();
        let binder = |&written: &&Variable| {
            let index = alphabet.iter().take_while(|other| **other != written).count();
            let unknown = Variable { index, name: written.name.clone() };
            Binder { written: written.clone(), unknown, value: None }
        };
        let binders = written.iter().map(binder).collect_vec();
        let renamed = sides.into_iter().map(|side| {
            let moved = binders.iter().filter(|it| it.written != it.unknown);
            moved.fold(side.clone(), |side, it| side.substitute(&it.written, &it.unknown.bound()))
        });
        let longest_first = renamed.sorted_by_cached_key(|side| {
            let terms = side.comparisons().into_iter().flat_map(|(a, _, b)| [a.max(b), a.min(b)]);
            Reverse(terms.cloned().collect_vec())
        });
        Self { matrix: Proposition::any(longest_first), binders }
    }

    /// The variables that have no value, from the outermost in.
    pub fn unknowns(&self) -> impl Iterator<Item = &Variable> {
        self.binders.iter().filter(|it| it.value.is_none()).map(|it| &it.unknown)
    }

    /// The unknowns of a term, from left to right and with repeats.
    pub fn unknowns_in<'a>(&self, term: &'a Term) -> impl Iterator<Item = &'a Variable> {
        term.subterms().filter_map(|part| match part.shape() {
            Shape::Bound(variable) if self.unknowns().contains(variable) => Some(variable),
            _ => None,
        })
    }

    /// The value of each variable once these are given too, from the outermost in.
    pub fn values_with<'a>(&'a self, assignment: &'a Assignment) -> Vec<Option<&'a Term>> {
        let given = |unknown| assignment.iter().find(|(own, _)| own == unknown).map(|(_, it)| it);
        self.binders.iter().map(|it| it.value.as_ref().or_else(|| given(&it.unknown))).collect()
    }

    /// The block with these values. An unknown that no longer occurs becomes 0.
    #[must_use]
    pub fn with(&self, assignment: &Assignment) -> Self {
        let substitute = |matrix: Proposition, (unknown, value): &(Variable, Term)| {
            matrix.substitute(unknown, value)
        };
        let matrix = assignment.iter().fold(self.matrix.clone(), substitute);
        let binders =
            self.binders.iter().zip(self.values_with(assignment)).map(|(binder, value)| {
                let is_idle = || !matrix.subterms().contains(&binder.unknown.bound());
                Binder {
                    value: value.cloned().or_else(|| is_idle().then(|| 0.into())),
                    ..binder.clone()
                }
            });
        Self { binders: binders.collect(), matrix }
    }

    /// The variables as they are written with their values, from the outermost in, if all have one.
    pub fn completed(&self) -> Option<Assignment> {
        self.binders.iter().map(|it| Some((it.written.clone(), it.value.clone()?))).collect()
    }
}
