//! Terms. Each denotes an ordinal, whatever ordinals its variables denote.
//!
//! A property therefore counts as 1 where it holds and 0 elsewhere. A function counts as 0 where it is
//! undefined, and no law speaks of it there.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::symbol::{Function, Question, Symbol};
use crate::ordinal::Ordinal;

/// A term, as it is written: nothing is ever simplified. Terms sort shortest first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term(Arc<Node>);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Node {
    size: usize,
    shape: Shape,
    hash: u64,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    Constant(Ordinal),
    /// The variable of a quantifier or of a pattern.
    Bound(Variable),
    /// A name for one particular ordinal, such as the Skolem constant that a proof chooses.
    Chosen(Variable),
    Apply(Symbol, Vec<Term>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variable {
    pub index: usize,
    pub name: Arc<str>,
}

impl Term {
    fn new(shape: Shape) -> Self {
        let arguments = if let Shape::Apply(_, arguments) = &shape { &arguments[..] } else { &[] };
        let size = arguments.iter().map(Self::size).fold(1, usize::saturating_add);
        Self(Arc::new(Node { size, hash: FxBuildHasher.hash_one(&shape), shape }))
    }

    /// The sum of any number of terms. A lone summand stands for itself.
    pub fn sum(summands: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::chain(Symbol::Sum, summands, 0)
    }

    /// The product of any number of terms. A lone factor stands for itself.
    pub fn product(factors: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::chain(Symbol::Product, factors, 1)
    }

    fn chain(symbol: Symbol, parts: impl IntoIterator<Item: Into<Self>>, neutral: u64) -> Self {
        let mut parts: Vec<_> = parts.into_iter().map(Into::into).collect();
        if parts.len() > 1 { symbol.of(parts) } else { parts.pop().unwrap_or(neutral.into()) }
    }

    pub fn shape(&self) -> &Shape {
        &self.0.shape
    }

    /// How many symbols it is written with.
    pub fn size(&self) -> usize {
        self.0.size
    }

    pub fn as_constant(&self) -> Option<&Ordinal> {
        if let Shape::Constant(constant) = self.shape() { Some(constant) } else { None }
    }

    pub fn symbol(&self) -> Option<Symbol> {
        if let Shape::Apply(symbol, _) = self.shape() { Some(*symbol) } else { None }
    }

    pub fn arguments(&self) -> &[Self] {
        if let Shape::Apply(_, arguments) = self.shape() { arguments } else { &[] }
    }

    /// Itself and every term inside it.
    pub fn subterms(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            waiting.pop().inspect(|next| waiting.extend(next.arguments().iter().rev()))
        })
    }

    /// Whether it stands for a truth value.
    pub fn is_property(&self) -> bool {
        use Function::{IsLimit, IsPrime, IsSuccessor};
        matches!(
            self.shape(),
            Shape::Apply(
                Symbol::Call(IsLimit | IsPrime | IsSuccessor) | Symbol::Ask(Question::IsP, _),
                _
            )
        )
    }

    /// The name, if it is [chosen](Shape::Chosen).
    pub fn as_chosen(&self) -> Option<&Variable> {
        if let Shape::Chosen(name) = self.shape() { Some(name) } else { None }
    }

    /// Whether it has no bound variable, so that no quantifier can capture a part of it.
    pub fn is_ground(&self) -> bool {
        !self.subterms().any(|part| matches!(part.shape(), Shape::Bound(_)))
    }

    /// Its value, given those of its variables. `None` where [`Symbol::apply`] has none.
    pub fn value(&self, of: &impl Fn(&Variable) -> Option<Ordinal>) -> Option<Ordinal> {
        match self.shape() {
            Shape::Constant(constant) => Some(constant.clone()),
            Shape::Bound(variable) | Shape::Chosen(variable) => of(variable),
            Shape::Apply(symbol, arguments) => {
                let values: Option<Vec<_>> = arguments.iter().map(|part| part.value(of)).collect();
                symbol.apply(&values?)
            }
        }
    }

    #[must_use]
    pub fn substitute(&self, variable: &Variable, value: &Self) -> Self {
        self.map_leaves(&|leaf| {
            matches!(leaf, Shape::Bound(own) if own == variable).then(|| value.clone())
        })
    }

    /// The term with something else for some of its constants and variables.
    #[must_use]
    pub fn map_leaves(&self, change: &impl Fn(&Shape) -> Option<Self>) -> Self {
        match self.shape() {
            Shape::Apply(symbol, arguments) => {
                symbol.of(arguments.iter().map(|part| part.map_leaves(change)))
            }
            leaf => change(leaf).unwrap_or_else(|| self.clone()),
        }
    }
}

impl Variable {
    /// A variable for a setting without quantifiers, in which its name identifies it.
    pub fn named(name: &str) -> Self {
        Self { index: 0, name: name.into() }
    }

    pub fn bound(&self) -> Term {
        Term::new(Shape::Bound(self.clone()))
    }

    pub fn chosen(&self) -> Term {
        Term::new(Shape::Chosen(self.clone()))
    }

    /// The same variable, with as few primes after its name as make that a new one.
    #[must_use]
    pub fn primed(&self, is_taken: impl Fn(&str) -> bool) -> Self {
        let mut name = self.name.to_string();
        while is_taken(&name) {
            name.push('\'');
        }
        Self { index: self.index, name: name.into() }
    }
}

impl Symbol {
    pub fn of(self, arguments: impl IntoIterator<Item = Term>) -> Term {
        Term::new(Shape::Apply(self, arguments.into_iter().collect()))
    }
}

impl Function {
    pub fn of(self, arguments: impl IntoIterator<Item: Into<Term>>) -> Term {
        Symbol::Call(self).of(arguments.into_iter().map(Into::into))
    }
}

pub fn plus(a: impl Into<Term>, b: impl Into<Term>) -> Term {
    Symbol::Sum.of([a.into(), b.into()])
}

pub fn times(a: impl Into<Term>, b: impl Into<Term>) -> Term {
    Symbol::Product.of([a.into(), b.into()])
}

pub fn power(base: impl Into<Term>, exponent: impl Into<Term>) -> Term {
    Symbol::Power.of([base.into(), exponent.into()])
}

impl Hash for Term {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.hash);
    }
}

impl From<&Self> for Term {
    fn from(term: &Self) -> Self {
        term.clone()
    }
}

impl From<Ordinal> for Term {
    fn from(constant: Ordinal) -> Self {
        Self::new(Shape::Constant(constant))
    }
}

impl From<&Ordinal> for Term {
    fn from(constant: &Ordinal) -> Self {
        constant.clone().into()
    }
}

impl From<u64> for Term {
    fn from(n: u64) -> Self {
        Ordinal::from(n).into()
    }
}
