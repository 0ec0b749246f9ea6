//! How much two propositions resemble each other, to choose the few laws that are worth trying.
//!
//! Each is a set of features, such as "a sum as the right factor of a product". Their likeness is the
//! cosine of the two sets, where a feature weighs more the fewer laws of the library have it. A law counts
//! for more if an instance of it contradicts what is to be refuted.

use std::hash::{BuildHasher, Hash};
use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::library::library;
use crate::ordinal::{Epsilon, Ordinal, Relation};
use crate::term::{Function, Proposition, Shape, Symbol, Term};

pub type Feature = u64;

#[derive(Clone, Default)]
pub struct Features {
    /// In rising order, without repeats.
    all: Vec<Feature>,
    propositions: Vec<Proposition>,
    comparisons: Vec<Comparison>,
}

type Comparison = (Term, Relation, Term);

/// How many symbols of a law are found in their places in a goal, and how many are not.
#[derive(Clone, Copy, Default)]
struct Fit {
    found: u32,
    missing: u32,
}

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
        let propositions = propositions.into_iter().cloned().collect_vec();
        let comparisons = propositions.iter().flat_map(Proposition::comparisons);
        let comparisons = comparisons.map(|(a, relation, b)| (a.clone(), relation, b.clone()));
        let comparisons = comparisons.take(MOST_COMPARISONS).collect_vec();
        for &(ref a, relation, ref b) in &comparisons {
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
        Self { all: found.into_iter().sorted().dedup().collect(), propositions, comparisons }
    }

    pub fn iter(&self) -> impl Iterator<Item = Feature> {
        self.all.iter().copied()
    }

    /// That of a law to what is to be refuted: from 0, for nothing in common, to 2.
    pub fn likeness(&self, other: &Self) -> f64 {
        let total = |features: &mut dyn Iterator<Item = Feature>| features.map(weight).sum::<f64>();
        let shared = total(&mut self.iter().filter(|own| other.all.binary_search(own).is_ok()));
        if shared == 0.0 {
            return 0.0;
        }
        let fits = self.propositions.iter().filter_map(|it| Fit::of(it, &other.comparisons, false));
        shared / (total(&mut self.iter()) * total(&mut other.iter())).sqrt().max(1.0)
            + fits.map(Fit::share).fold(0.0, f64::max)
    }
}

impl Fit {
    /// `None` unless the comparisons contradict an instance of the conclusion. That may be any part of a
    /// conjunction, except inside a quantifier.
    fn of(law: &Proposition, comparisons: &[Comparison], is_inner: bool) -> Option<Self> {
        let best = |a: Self, b: Self| if b.share() > a.share() { b } else { a };
        let or_missing = |part: &Proposition| {
            let symbols = part.subterms().filter(|it| !matches!(it.shape(), Shape::Bound(_)));
            let missing = || Self { found: 0, missing: symbols.count() as u32 };
            Self::of(part, comparisons, is_inner).unwrap_or_else(missing)
        };
        match law {
            Proposition::Compare(a, relation, b) => {
                let turned = comparisons
                    .iter()
                    .flat_map(|(c, own, d)| [(c, *own, d), (d, own.reverse(), c)]);
                let contrary = turned.filter(|(_, own, _)| !relation.allows(*own));
                let fits = contrary.filter_map(|(c, _, d)| {
                    let mut values = Vec::new();
                    Some(Self::at(a, c, &mut values)?.and(Self::at(b, d, &mut values)?))
                });
                fits.reduce(best)
            }
            Proposition::And(parts) if is_inner => {
                Some(parts.iter().map(or_missing).fold(Self::default(), Self::and))
            }
            Proposition::And(parts) => {
                parts.iter().filter_map(|part| Self::of(part, comparisons, is_inner)).reduce(best)
            }
            Proposition::Or(parts) => {
                let (conclusion, hypotheses) = parts.split_last()?;
                let fit = Self::of(conclusion, comparisons, is_inner)?;
                Some(hypotheses.iter().map(or_missing).fold(fit, Self::and))
            }
            Proposition::Forall(_, body) | Proposition::Exists(_, body) => {
                Self::of(body, comparisons, true)
            }
        }
    }

    /// Matches a pattern. A variable that recurs counts as a symbol, and a constant may be the value of
    /// any operation.
    fn at<'a>(
        pattern: &'a Term,
        term: &'a Term,
        values: &mut Vec<(&'a Term, &'a Term)>,
    ) -> Option<Self> {
        let one = Self { found: 1, missing: 0 };
        match (pattern.shape(), term.shape()) {
            (Shape::Bound(_), _) => {
                if let Some(&(_, value)) = values.iter().find(|(own, _)| *own == pattern) {
                    return (value == term).then_some(one);
                }
                values.push((pattern, term));
                Some(Self::default())
            }
            (Shape::Apply(..), Shape::Constant(_)) => Some(Self { found: 0, missing: 1 }),
            (Shape::Apply(f, own), Shape::Apply(g, parts)) if f == g => (own.iter().zip(parts))
                .try_fold(one, |fit, (own, part)| Some(fit.and(Self::at(own, part, values)?))),
            _ => (pattern == term).then_some(one),
        }
    }

    fn and(self, other: Self) -> Self {
        Self { found: self.found + other.found, missing: self.missing + other.missing }
    }

    /// Below 1, and the nearer to it the more is found, since a short law fits by chance.
    fn share(self) -> f64 {
        f64::from(self.found) / f64::from(self.found + 2 * self.missing + 3)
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
        Shape::Constant(it) => Head::Symbol(match it.as_epsilon() {
            None => Symbol::Power,
            Some(Epsilon::Veblen { level, .. }) if *level > 1 => Symbol::Call(Function::Veblen),
            Some(Epsilon::Gamma(_)) => Symbol::Call(Function::Gamma),
            Some(_) => Symbol::Call(Function::Epsilon),
        }),
    }
}
