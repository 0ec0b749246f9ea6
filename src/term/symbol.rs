//! The function symbols of terms, and their values at constants.

use itertools::Itertools;

use crate::budget::poll;
use crate::ordinal::Ordinal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symbol {
    /// Two or more summands. Proofs use two, so that every bracket is explicit.
    Sum,
    /// The difference of two natural numbers.
    Difference,
    /// Two or more factors. Proofs use two.
    Product,
    Power,
    Call(Function),
    /// A question about the position that the arguments describe.
    Ask(Question, Family),
    /// The unique height. Its arguments are the sides of the `base` boxes of the base, and then the
    /// sides of the boxes of the rest, which have this `dimension`.
    Height {
        dimension: usize,
        base: usize,
    },
}

/// Declares an enum whose variants have names in the calculator's language.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident { $($variant:ident: $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type {
            $($variant,)*
        }

        impl $type {
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

named! {
    /// A function or a property of ordinals.
    Function {
        Mex: "mex",
        Pred: "pred",
        LeftSub: "left_sub",
        Div: "div",
        Mod: "mod",
        Log: "log",
        NaturalSum: "natural_sum",
        NaturalProduct: "natural_product",
        NimSum: "nim_sum",
        Min: "min",
        Max: "max",
        IsSuccessor: "is_successor",
        IsLimit: "is_limit",
        IsPrime: "is_prime",
        Degree: "degree",
        Coefficient: "coefficient",
        Fundamental: "fundamental",
        Tower: "tower",
        Epsilon: "epsilon",
        Aleph: "aleph",
        Veblen: "veblen",
        Gamma: "gamma",
        Card: "card",
        Cofinality: "cofinality",
    }
}

named! {
    /// A family of positions with natural numbers as parameters.
    NamedFamily {
        Subsets: "subsets",
        Path: "path",
        Cycle: "cycle",
        Wheel: "wheel",
        Complete: "complete",
        Divisors: "divisors",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Question {
    /// Whether the second player wins.
    IsP,
    Grundy,
    /// How many moves win. They are an antichain, so they are finitely many.
    MoveCount,
    /// How many cells a finite board has. It is 0 for boxes that hold none.
    Size,
    /// How many positions lie inside a finite board. It is 0 for boxes that hold no cell.
    PositionCount,
}

/// How ordinals describe a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Family {
    /// As the sides of boxes of this dimension, one box after another. If they hold no cell, they
    /// are played as the poison alone.
    Boards(usize),
    /// As the parameters of a family. If it has no member for them, they count as the empty complex.
    Named(NamedFamily),
}

impl Symbol {
    /// Whether its value depends on the game, and not on arithmetic alone.
    pub fn is_about_the_game(self) -> bool {
        matches!(self, Self::Ask(..) | Self::Height { .. })
    }

    /// Its value at constants. `None` if that is undefined, too large, or about the game.
    pub fn apply(self, arguments: &[Ordinal]) -> Option<Ordinal> {
        match (self, arguments) {
            (Self::Sum, _) => fold(arguments, |a, b| Some(a + b)),
            (Self::Difference, [a, b]) => b.left_sub(a).filter(|_| a.is_finite()),
            (Self::Product, _) => fold(arguments, |a, b| a.checked_mul(b).ok()),
            (Self::Power, [a, b]) => a.checked_pow(b).ok(),
            (Self::Call(function), _) => function.apply(arguments),
            _ => None,
        }
    }
}

impl Function {
    fn apply(self, arguments: &[Ordinal]) -> Option<Ordinal> {
        let truth = |holds: bool| Some(u64::from(holds).into());
        match (self, arguments) {
            (Self::Mex, _) => (0..).map_into().find(|n| !arguments.contains(n)),
            (Self::Pred, [a]) => a.predecessor(),
            (Self::LeftSub, [a, b]) => a.left_sub(b),
            (Self::Div, [a, b]) => a.div_rem(b).map(|(quotient, _)| quotient),
            (Self::Mod, [a, b]) => a.div_rem(b).map(|(_, remainder)| remainder),
            (Self::Log, [base, a]) if *base >= 2 && !a.is_zero() => a.log(base).ok(),
            (Self::NaturalSum, _) => fold(arguments, |a, b| Some(a.natural_sum(b))),
            (Self::NaturalProduct, _) => {
                fold(arguments, |a, b| a.natural_product(b, || poll(0)).ok()?.ok())
            }
            (Self::NimSum, _) => fold(arguments, |a, b| Some(a.nim_sum(b))),
            (Self::Min, _) => arguments.iter().min().cloned(),
            (Self::Max, _) => arguments.iter().max().cloned(),
            (Self::IsSuccessor, [a]) => truth(a.is_successor()),
            (Self::IsLimit, [a]) => truth(a.is_limit()),
            (Self::IsPrime, [a]) => truth(a.evident_primality()?),
            (Self::Degree, [a]) if !a.is_zero() => Some(a.degree().clone()),
            (Self::Coefficient, [a, exponent]) => Some(Ordinal::natural(a.coefficient(exponent))),
            (Self::Fundamental, [a, n]) if a.is_limit() && a.is_countable() && n.is_finite() => {
                a.fundamental(n).ok()
            }
            (Self::Tower, [base, copies]) => base.tower(copies)?.ok(),
            (Self::Epsilon, [index]) => Ordinal::epsilon(index).ok(),
            (Self::Aleph, [index]) => Ordinal::aleph(index).ok(),
            (Self::Veblen, [level, index]) => Ordinal::veblen(level, index).ok(),
            (Self::Gamma, [index]) => Ordinal::gamma(index).ok(),
            (Self::Card, [a]) => Some(a.cardinality()),
            (Self::Cofinality, [a]) => Some(a.cofinality()),
            _ => None,
        }
    }
}

/// Applies an associative operation from the left, as long as the results stay within the limits.
fn fold(
    arguments: &[Ordinal],
    operation: impl Fn(&Ordinal, &Ordinal) -> Option<Ordinal>,
) -> Option<Ordinal> {
    let (first, rest) = arguments.split_first()?;
    rest.iter().try_fold(first.clone(), |a, b| operation(&a, b)?.within_limits().ok())
}
