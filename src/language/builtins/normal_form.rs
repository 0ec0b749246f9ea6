//! Functions that take the Cantor normal form apart.

use super::definition::Definition;
use crate::language::operand::set_fault;
use crate::language::value::{Kind, Set, Value};
use crate::ordinal::Ordinal;
use crate::proof::message;

pub static DEGREE: Definition = Definition {
    signature: "degree(a)",
    summary: "The leading exponent in the Cantor normal form of $a ≥ 1$.",
    example: ("degree(ω^(ω+1)·3+5)", "ω+1"),
    arity: 1..=1,
    apply: |_, call| match call[0].ordinal()? {
        a if a.is_zero() => call.refuse(0, message!("0 has no leading term, so it has no degree")),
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

pub static EXPONENTS: Definition = Definition {
    signature: "exponents(a)",
    summary: "The set of the exponents in the Cantor normal form of $a$.",
    example: ("exponents(ω^ω·2+ω+3)", "{0, 1, ω}"),
    arity: 1..=1,
    apply: |_, call| {
        let terms = call[0].ordinal()?.terms();
        let exponents = terms.iter().map(|term| term.exponent.clone().into());
        Ok(Value::Set(Set::new(exponents, Some(Kind::Ordinal)).map_err(set_fault(call.span))?))
    },
};

pub static FUNDAMENTAL: Definition = Definition {
    signature: "fundamental(a, n)",
    summary: "Member $n$, counted from 0, of the standard sequence that converges to a countable limit.",
    example: ("fundamental(ω²·2, 3)", "ω²+ω·3"),
    arity: 2..=2,
    apply: |_, call| {
        let (a, n) = (call[0].ordinal()?, call[1].ordinal()?);
        if !a.is_limit() {
            call.refuse(0, message!("{} is not a limit, so it has no fundamental sequence", a))
        } else if !a.is_countable() {
            let why =
                "{} is uncountable, and only countable limits have a fundamental sequence here";
            call.refuse(0, message!(why, a))
        } else if !n.is_finite() {
            let why = "the members of the sequence are indexed by natural numbers, but this is {}";
            call.refuse(1, message!(why, n))
        } else {
            call.result(a.fundamental(n))
        }
    },
};
