//! Terms. Each denotes an ordinal, whatever ordinals its variables denote.
//!
//! To keep that so, a property counts as 1 where it holds and 0 elsewhere, and a function counts as
//! 0 where the language has no value for it. No law speaks of it there.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use crate::language::builtins::Builtin;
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
    /// The variable of a quantifier.
    Bound(Variable),
    /// An ordinal that a proof has chosen and named.
    Chosen(Variable),
    Apply(Symbol, Vec<Term>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variable {
    pub index: usize,
    pub name: Arc<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symbol {
    Sum,
    Difference,
    Product,
    Power,
    /// A built-in function or property of ordinals.
    Call(Builtin),
    /// A question about the position that the arguments describe.
    Ask(Question, Family),
    /// The unique height. Its arguments are the sides of so many boxes of the base, and then those of
    /// the boxes of the rest, which have this dimension.
    Height {
        dimension: usize,
        base: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Question {
    /// Whether the second player wins.
    IsP,
    Grundy,
    /// How many moves win. They are an antichain, so they are finitely many.
    MoveCount,
}

/// How ordinals describe a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Family {
    /// As the sides of boxes of this dimension, one box after another. If they hold no cell, they
    /// count as the poison alone.
    Boards(usize),
    /// As the arguments of a function such as `cycle`. If it has no value for them, they count as the
    /// empty complex.
    Complexes(Builtin),
}

impl Term {
    pub fn new(shape: Shape) -> Self {
        let arguments = if let Shape::Apply(_, arguments) = &shape { &arguments[..] } else { &[] };
        let size = arguments.iter().map(Self::size).fold(1, usize::saturating_add);
        Self(Arc::new(Node { size, hash: FxBuildHasher.hash_one(&shape), shape }))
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
        use Builtin::{IsLimit, IsSuccessor};
        matches!(
            self.shape(),
            Shape::Apply(Symbol::Call(IsLimit | IsSuccessor) | Symbol::Ask(Question::IsP, _), _)
        )
    }

    /// Whether it has no bound variable, so that no quantifier can capture a part of it.
    pub fn is_ground(&self) -> bool {
        !self.subterms().any(|part| matches!(part.shape(), Shape::Bound(_)))
    }

    #[must_use]
    pub fn substitute(&self, variable: &Variable, value: &Self) -> Self {
        match self.shape() {
            Shape::Bound(own) if own == variable => value.clone(),
            Shape::Apply(symbol, arguments) => {
                symbol.of(arguments.iter().map(|part| part.substitute(variable, value)))
            }
            _ => self.clone(),
        }
    }
}

impl Variable {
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

impl Hash for Term {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.hash);
    }
}

impl From<Ordinal> for Term {
    fn from(constant: Ordinal) -> Self {
        Self::new(Shape::Constant(constant))
    }
}

impl From<u64> for Term {
    fn from(n: u64) -> Self {
        Ordinal::from(n).into()
    }
}
