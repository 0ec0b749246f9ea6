//! Towers, Veblen's functions, initial ordinals and sizes.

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

pub static VEBLEN: Definition = Definition {
    signature: "veblen(a, b)",
    summary: "Veblen's function, also written `φ(a, b)`. It is $ω^b$ for $a = 0$, and otherwise the common \
        fixed point number $b$ of the functions before $a$.",
    example: ("veblen(2, 1)", "ζ₁"),
    arity: 2..=2,
    apply: |_, call| call.result(Ordinal::veblen(call[0].ordinal()?, call[1].ordinal()?)),
};

pub static GAMMA: Definition = Definition {
    signature: "gamma(a)",
    summary: "The $Γ$-number with index $a$. They are the solutions of $veblen(x, 0) = x$, counted from 0.",
    example: ("gamma(0)", "Γ₀"),
    arity: 1..=1,
    apply: |_, call| call.result(Ordinal::gamma(call[0].ordinal()?)),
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

pub static CARD: Definition = Definition {
    signature: "card(a)",
    summary: "The least ordinal with as many members as $a$.",
    example: ("card(ω₁·2+ω)", "ω₁"),
    arity: 1..=1,
    apply: |_, call| Ok(call[0].ordinal()?.cardinality().into()),
};

pub static COFINALITY: Definition = Definition {
    signature: "cofinality(a)",
    summary: "The length of the shortest sequence that climbs to a limit. It is 0 for 0, and 1 for a successor.",
    example: ("cofinality(ω_ω)", "ω"),
    arity: 1..=1,
    apply: |_, call| Ok(call[0].ordinal()?.cofinality().into()),
};
