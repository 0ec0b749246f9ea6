//! How much two propositions resemble each other, to choose the few laws that are worth trying.
//!
//! Each is a set of features, such as "a sum as the right factor of a product". Their likeness is the
//! cosine of the two sets, where a feature weighs more the fewer laws of the library have it.

use std::hash::{BuildHasher, Hash};
use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::library::library;
use crate::ordinal::{Ordinal, Relation};
use crate::term::{Function, Proposition, Shape, Symbol, Term};

pub type Feature = u64;

/// In rising order, without repeats.
#[derive(Clone, Default)]
pub struct Features(Vec<Feature>);

/// What a term is at its top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Head {
    Variable,
    Number(Option<u64>),
    Omega,
    Symbol(Symbol),
}

impl Features {
    pub fn of<'a>(propositions: impl IntoIterator<Item = &'a Proposition>) -> Self {
        const MOST_COMPARISONS: usize = 200;
        let mut found = Vec::new();
        let comparisons = propositions.into_iter().flat_map(Proposition::comparisons);
        for (a, relation, b) in comparisons.take(MOST_COMPARISONS) {
            let is_equation = relation == Relation::EQUAL || relation == Relation::UNEQUAL;
            found.push(feature((is_equation, head(a).min(head(b)), head(a).max(head(b)))));
            for (side, other) in [(a, b), (b, a)] {
                paths(side, &[], &mut found);
                // Fixed points and laws that reorder their arguments are told apart by what recurs.
                for (place, argument) in side.arguments().iter().enumerate() {
                    let again = other.arguments().iter().position(|it| it == argument);
                    let recurs = argument == other || again.is_some() && head(side) == head(other);
                    found.extend(recurs.then(|| feature((is_equation, head(side), place, again))));
                }
            }
        }
        Self(found.into_iter().sorted().dedup().collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = Feature> {
        self.0.iter().copied()
    }

    /// From 0, for nothing in common, to 1.
    pub fn likeness(&self, other: &Self) -> f64 {
        let total = |features: &mut dyn Iterator<Item = Feature>| features.map(weight).sum::<f64>();
        let shared = total(&mut self.iter().filter(|own| other.0.binary_search(own).is_ok()));
        shared / (total(&mut self.iter()) * total(&mut other.iter())).sqrt().max(1.0)
    }
}

/// Those of each law, in the order of the library.
pub fn of_the_library() -> &'static [Features] {
    static ALL: LazyLock<Vec<Features>> = LazyLock::new(|| {
        library().iter().map(|entry| Features::of([entry.law().body()])).collect()
    });
    &ALL
}

fn weight(feature: Feature) -> f64 {
    static COUNTS: LazyLock<FxHashMap<Feature, usize>> = LazyLock::new(|| {
        of_the_library().iter().flat_map(Features::iter).counts().into_iter().collect()
    });
    // Whole numbers keep the ranking the same on every platform.
    let rarity = 2 * library().len() / COUNTS.get(&feature).unwrap_or(&1);
    f64::from(rarity.ilog2().pow(2))
}

fn feature(description: impl Hash) -> Feature {
    FxBuildHasher.hash_one(description)
}

/// Adds each way down the term through at most three heads.
fn paths(term: &Term, above: &[(Head, usize)], found: &mut Vec<Feature>) {
    let own = head(term);
    if own != Head::Variable {
        found.extend((0..=above.len()).map(|start| feature((&above[start..], own))));
    }
    let exponent = term.as_constant().filter(|_| own == Head::Symbol(Symbol::Power));
    let parts = exponent.map(|it| [Ordinal::omega().into(), it.degree().into()]);
    for (place, part) in parts.as_ref().map_or(term.arguments(), |it| it).iter().enumerate() {
        let path = above.last().copied().into_iter().chain([(own, place)]).collect_vec();
        paths(part, &path, found);
    }
}

/// An infinite constant counts as the power or the ε-number that it begins with.
fn head(term: &Term) -> Head {
    match term.shape() {
        Shape::Bound(_) | Shape::Chosen(_) => Head::Variable,
        Shape::Apply(symbol, _) => Head::Symbol(*symbol),
        Shape::Constant(it) if it.is_finite() => Head::Number(it.to_u64().filter(|&n| n <= 2)),
        Shape::Constant(it) if *it == Ordinal::omega() => Head::Omega,
        Shape::Constant(it) if it.degree() == it => Head::Symbol(Symbol::Call(Function::Epsilon)),
        Shape::Constant(_) => Head::Symbol(Symbol::Power),
    }
}
