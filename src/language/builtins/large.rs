//! Towers, ε-numbers and initial ordinals.

use super::definition::Definition;
use crate::language::operators;
use crate::ordinal::Ordinal;

pub static TOWER: Definition = Definition {
    signature: "tower(a, n)",
    summary: "The same as `a^^n`: a tower of $n$ copies of $a$, or for infinite $n$ the limit of the towers.",
    example: ("tower(ω, ω)", "ε₀"),
    arity: 2..=2,
    apply: |_, call| Ok(operators::tower(call[0].ordinal()?, call[1].ordinal()?, call.span)?.into()),
};

pub static EPSILON: Definition = Definition {
    signature: "epsilon(a)",
    summary: "The $ε$-number with index $a$. They are the solutions of $ω^x = x$, counted from 0.",
    example: ("epsilon(ω+1)", "ε_{ω+1}"),
    arity: 1..=1,
    apply: |_, call| call.result(Ordinal::epsilon(call[0].ordinal()?)),
};

pub static ALEPH: Definition = Definition {
    signature: "aleph(a)",
    summary: "The initial ordinal with index $a$: $ω$ for 0, and the least uncountable ordinal for 1.",
    example: ("aleph(1)", "ω₁"),
    arity: 1..=1,
    apply: |_, call| call.result(Ordinal::aleph(call[0].ordinal()?)),
};

pub static IS_COUNTABLE: Definition = Definition {
    signature: "is_countable(a)",
    summary: "Whether an ordinal is below $ω₁$.",
    example: ("is_countable(epsilon(ε₀))", "true"),
    arity: 1..=1,
    apply: |_, call| Ok(call[0].ordinal()?.is_countable().into()),
};
