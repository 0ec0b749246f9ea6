//! The built-in functions. Calls, help and completion all follow from each one's definition.

mod definition;
mod large;
mod normal_form;
mod ordinals;
mod parts;
mod positions;
pub mod primes;
mod questions;
mod relatives;
mod sets;
mod sides;

use std::ops::Deref;

use self::definition::{Call, Definition};
use super::context::Context;
use super::lookalikes::range;
use super::operand::Operand;
use super::value::Value;
use super::{Error, Halt, Span};
use crate::proof::{Argument, message};

/// Generates the enum and the list for the help from one table, so that they cannot disagree.
macro_rules! builtins {
    ($($heading:literal { $($variant:ident => $definition:path,)* })*) => {
        /// Which built-in function a name stands for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Builtin {
            $($($variant,)*)*
        }

        /// The functions, under the headings of the help.
        pub static GROUPS: &[(&str, &[Builtin])] = &[$(($heading, &[$(Builtin::$variant),*])),*];

        impl Deref for Builtin {
            type Target = Definition;

            fn deref(&self) -> &Definition {
                match self {
                    $($(Self::$variant => &$definition,)*)*
                }
            }
        }
    };
}

builtins! {
    "Questions" {
        Winner => questions::WINNER,
        Move => questions::MOVE,
        Moves => questions::MOVES,
        Grundy => questions::GRUNDY,
        Height => questions::HEIGHT,
        Remoteness => questions::REMOTENESS,
        Period => sides::PERIOD,
        PeriodStart => sides::PERIOD_START,
    }
    "Sets" {
        Count => sets::COUNT,
        Legal => sets::LEGAL,
        Options => sets::OPTIONS,
        Positions => sets::POSITIONS,
        PPositions => sets::P_POSITIONS,
        Partitions => sets::PARTITIONS,
        Mex => sets::MEX,
        Sup => sets::SUP,
    }
    "Positions" {
        Bite => positions::BITE,
        Size => parts::SIZE,
        Rows => parts::ROWS,
        Transpose => parts::TRANSPOSE,
        Complex => positions::COMPLEX,
        Subsets => positions::SUBSETS,
        Path => positions::PATH,
        Cycle => positions::CYCLE,
        Wheel => positions::WHEEL,
        Complete => positions::COMPLETE,
        Poset => relatives::POSET,
        Divisors => relatives::DIVISORS,
        Summand => relatives::SUMMAND,
    }
    "Ordinals" {
        Pred => ordinals::PRED,
        LeftSub => ordinals::LEFT_SUB,
        Div => ordinals::DIV,
        Mod => ordinals::MOD,
        Log => ordinals::LOG,
        NaturalSum => ordinals::NATURAL_SUM,
        NaturalProduct => ordinals::NATURAL_PRODUCT,
        NimSum => ordinals::NIM_SUM,
        Min => ordinals::MIN,
        Max => ordinals::MAX,
        IsFinite => ordinals::IS_FINITE,
        IsSuccessor => ordinals::IS_SUCCESSOR,
        IsLimit => ordinals::IS_LIMIT,
        IsPrime => primes::IS_PRIME,
    }
    "Normal forms and large ordinals" {
        Degree => normal_form::DEGREE,
        Coefficient => normal_form::COEFFICIENT,
        Exponents => normal_form::EXPONENTS,
        Fundamental => normal_form::FUNDAMENTAL,
        Tower => large::TOWER,
        Epsilon => large::EPSILON,
        Veblen => large::VEBLEN,
        Gamma => large::GAMMA,
        Aleph => large::ALEPH,
        IsCountable => large::IS_COUNTABLE,
        Card => large::CARD,
        Cofinality => large::COFINALITY,
    }
}

/// What can be asked of a class.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extreme {
    Sup,
    Min,
    Max,
}

impl Builtin {
    pub fn extreme(self) -> Option<Extreme> {
        match self {
            Self::Sup => Some(Extreme::Sup),
            Self::Min => Some(Extreme::Min),
            Self::Max => Some(Extreme::Max),
            _ => None,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        if matches!(name, "φ" | "\\varphi") {
            return Some(Self::Veblen);
        }
        all().copied().find(|builtin| {
            builtin.signature.strip_prefix(name).is_some_and(|rest| rest.starts_with('('))
        })
    }

    pub fn name(self) -> &'static str {
        self.signature.split('(').next().unwrap_or_default()
    }

    pub fn check_arity(self, arguments: usize, span: &Span) -> Result<(), Error> {
        if self.arity.contains(&arguments) {
            return Ok(());
        }
        let signature = Argument::code(self.signature);
        Err(wrong_arity(self.name(), arguments, span).help(
            if arguments > 1 && self.signature.ends_with("(p)") {
                message!(
                    "write {}, with one position such as `3×5` or the rows `[5, 5, 3]`",
                    signature
                )
            } else if arguments > 2 && self == Self::Veblen {
                message!("write {}; {}", signature, range())
            } else {
                message!("write {}", signature)
            },
        ))
    }

    pub fn apply(
        self,
        context: &mut Context<'_>,
        arguments: &[Operand],
        span: &Span,
    ) -> Result<Value, Halt> {
        self.check_arity(arguments.len(), span)?;
        context.budget().check()?;
        (self.apply)(context, &Call { arguments, span })
    }
}

pub fn all() -> impl Iterator<Item = &'static Builtin> {
    GROUPS.iter().flat_map(|(_, builtins)| *builtins)
}

pub fn wrong_arity(function: &str, arguments: usize, call: &Span) -> Error {
    let noun = if arguments == 1 { "argument" } else { "arguments" };
    Error::new(call, message!("{} does not take {} {}", Argument::code(function), arguments, noun))
}
