//! Functions of ordinals.

use itertools::Itertools;

use super::definition::{Call, Definition};
use super::sets::ordinals;
use crate::language::value::{Set, Value};
use crate::language::{Error, Halt};
use crate::ordinal::{Ordinal, TooLarge};
use crate::proof::message;

pub static PRED: Definition = Definition {
    signature: "pred(a)",
    summary: "The ordinal just before a successor.",
    example: ("pred(ω+3)", "ω+2"),
    arity: 1..=1,
    apply: |_, call| {
        let a = call[0].ordinal()?;
        match a.predecessor() {
            Some(before) => Ok(before.into()),
            None => call
                .refuse(0, message!("{} is not a successor, so nothing comes just before it", a)),
        }
    },
};

pub static LEFT_SUB: Definition = Definition {
    signature: "left_sub(b, z)",
    summary: "The $t$ with $b+t = z$, for $b ≤ z$.",
    example: ("left_sub(ω, ω·3+1)", "ω·2+1"),
    arity: 2..=2,
    apply: |_, call| {
        let (b, z) = (call[0].ordinal()?, call[1].ordinal()?);
        let refusal = || {
            let error = Error::new(call.span, message!("no $t$ has ${} + t = {}$", b, z));
            error.help(message!("the smaller ordinal comes first"))
        };
        Ok(b.left_sub(z).ok_or_else(refusal)?.into())
    },
};

pub static DIV: Definition = Definition {
    signature: "div(a, b)",
    summary: "The quotient $q$ in $a = b·q + r$ with $r < b$.",
    example: ("div(ω²·3+ω·2+5, ω)", "ω·3+2"),
    arity: 2..=2,
    apply: |_, call| Ok(divide(call)?.0.into()),
};

pub static MOD: Definition = Definition {
    signature: "mod(a, b)",
    summary: "The remainder $r$ in $a = b·q + r$ with $r < b$.",
    example: ("mod(ω²·3+ω·2+5, ω)", "5"),
    arity: 2..=2,
    apply: |_, call| Ok(divide(call)?.1.into()),
};

pub static LOG: Definition = Definition {
    signature: "log(b, a)",
    summary: "The greatest $c$ with $b^c ≤ a$, for $b ≥ 2$ and $a ≥ 1$.",
    example: ("log(2, ω²·9)", "ω·2+3"),
    arity: 2..=2,
    apply: |_, call| match (call[0].ordinal()?, call[1].ordinal()?) {
        (base, _) if *base < 2 => {
            call.refuse(0, message!("the powers of {} do not grow, so a base is at least 2", base))
        }
        (_, a) if a.is_zero() => {
            call.refuse(1, message!("every power exceeds 0, so 0 has no logarithm"))
        }
        (base, a) => call.result(a.log(base)),
    },
};

pub static NATURAL_SUM: Definition = Definition {
    signature: "natural_sum(a, b, ...)",
    summary: "The commutative sum, which adds coefficients exponent by exponent.",
    example: ("natural_sum(ω+1, ω²+ω)", "ω²+ω·2+1"),
    arity: 1..=usize::MAX,
    apply: |context, call| {
        fold(call, |a, b| Ok(context.budget().check().map(|()| a.natural_sum(b))?))
    },
};

pub static NATURAL_PRODUCT: Definition = Definition {
    signature: "natural_product(a, b, ...)",
    summary: "The commutative product, which multiplies normal forms as polynomials.",
    example: ("natural_product(ω+1, ω+1)", "ω²+ω·2+1"),
    arity: 1..=usize::MAX,
    apply: |context, call| {
        let too_large = |limit: TooLarge| Halt::from(Error::too_large(call.span, limit));
        fold(call, |a, b| a.natural_product(b, || context.budget().check())?.map_err(too_large))
    },
};

pub static NIM_SUM: Definition = Definition {
    signature: "nim_sum(a, b, ...)",
    summary: "The exclusive-or of the coefficients, exponent by exponent.",
    example: ("nim_sum(ω·3+5, ω+6)", "ω·2+3"),
    arity: 1..=usize::MAX,
    apply: |context, call| {
        fold(call, |a, b| Ok(context.budget().check().map(|()| a.nim_sum(b))?))
    },
};

pub static MIN: Definition = Definition {
    signature: "min(a, b, ...) or min(s)",
    summary: "The least of some ordinals, or of a set or a class of them.",
    example: ("min(ω, 7, ω²)", "7"),
    arity: 1..=usize::MAX,
    apply: |_, call| extreme(call, Ord::min, |set| set.iter().next()),
};

pub static MAX: Definition = Definition {
    signature: "max(a, b, ...) or max(s)",
    summary: "The greatest of some ordinals, or of a set or a class of them.",
    example: ("max(ω, 7, ω²)", "ω²"),
    arity: 1..=usize::MAX,
    apply: |_, call| extreme(call, Ord::max, |set| set.greatest(1).pop()),
};

pub static IS_FINITE: Definition = Definition {
    signature: "is_finite(a)",
    summary: "Whether an ordinal is a natural number.",
    example: ("is_finite(10^100)", "true"),
    arity: 1..=1,
    apply: |_, call| Ok(call[0].ordinal()?.is_finite().into()),
};

pub static IS_SUCCESSOR: Definition = Definition {
    signature: "is_successor(a)",
    summary: "Whether an ordinal is $b+1$ for some $b$.",
    example: ("is_successor(1+ω)", "false"),
    arity: 1..=1,
    apply: |_, call| Ok(call[0].ordinal()?.is_successor().into()),
};

pub static IS_LIMIT: Definition = Definition {
    signature: "is_limit(a)",
    summary: "Whether an ordinal is neither 0 nor a successor.",
    example: ("is_limit(ω·2)", "true"),
    arity: 1..=1,
    apply: |_, call| Ok(call[0].ordinal()?.is_limit().into()),
};

fn extreme(
    call: &Call,
    of_two: fn(Ordinal, Ordinal) -> Ordinal,
    of_set: fn(&Set) -> Option<Value>,
) -> Result<Value, Halt> {
    if call.len() > 1 {
        return fold(call, |a, b| Ok(of_two(a.clone(), b.clone())));
    }
    let empty = || {
        Error::new(
            call[0].span,
            message!("this set is empty, so it has no least or greatest member"),
        )
    };
    Ok(of_set(&ordinals(call)?).ok_or_else(empty)?)
}

fn divide(call: &Call) -> Result<(Ordinal, Ordinal), Error> {
    let division = call[0].ordinal()?.div_rem(call[1].ordinal()?);
    division.ok_or_else(|| Error::new(call[1].span, message!("the divisor is 0")))
}

/// Combines the arguments in a balanced tree. From left to right, a long list would take quadratic time.
fn fold(
    call: &Call,
    operation: impl Fn(&Ordinal, &Ordinal) -> Result<Ordinal, Halt>,
) -> Result<Value, Halt> {
    let ordinals = call.iter().map(|operand| Ok(operand.ordinal()?.clone()));
    let combine = |a: Result<Ordinal, Halt>, b: Result<Ordinal, Halt>| {
        Ok(operation(&a?, &b?)?.within_limits().map_err(|limit| Error::limit(call.span, &limit))?)
    };
    Ok(ordinals.tree_reduce(combine).unwrap_or(Ok(Ordinal::ZERO))?.into())
}
