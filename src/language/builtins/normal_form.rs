//! Functions that take the Cantor normal form apart.

use super::definition::Definition;
use crate::language::Error;
use crate::ordinal::Ordinal;
use crate::proof::message;

pub static DEGREE: Definition = Definition {
    signature: "degree(a)",
    summary: "The leading exponent in the Cantor normal form of $a ≥ 1$.",
    example: ("degree(ω^(ω+1)·3+5)", "ω+1"),
    arity: 1..=1,
    apply: |_, call| match call[0].ordinal()? {
        a if a.is_zero() => {
            Err(Error::new(call[0].span, message!("0 has no leading term, so it has no degree"))
                .into())
        }
        a => Ok(a.degree().clone().into()),
    },
};

pub static COEFFICIENT: Definition = Definition {
    signature: "coefficient(a, e)",
    summary: "The coefficient of $ω^e$ in the Cantor normal form of $a$, which may be 0.",
    example: ("coefficient(ω²·5+3, 2)", "5"),
    arity: 2..=2,
    apply: |_, call| Ok(Ordinal::natural(call[0].ordinal()?.coefficient(call[1].ordinal()?)).into()),
};

pub static FUNDAMENTAL: Definition = Definition {
    signature: "fundamental(a, n)",
    summary: "Member $n$, counted from 0, of the standard sequence that converges to a countable limit.",
    example: ("fundamental(ω²·2, 3)", "ω²+ω·3"),
    arity: 2..=2,
    apply: |_, call| {
        let (a, n) = (call[0].ordinal()?, call[1].ordinal()?);
        let (culprit, message) = if !a.is_limit() {
            (0, message!("{} is not a limit, so it has no fundamental sequence", a))
        } else if !a.is_countable() {
            (
                0,
                message!(
                    "{} is uncountable, and only countable limits have a fundamental sequence here",
                    a
                ),
            )
        } else if !n.is_finite() {
            (
                1,
                message!(
                    "the members of the sequence are indexed by natural numbers, but this is {}",
                    n
                ),
            )
        } else {
            return Ok(a
                .fundamental(n)
                .map_err(|limit| Error::too_large(call.span, limit))?
                .into());
        };
        Err(Error::new(call[culprit].span, message).into())
    },
};
