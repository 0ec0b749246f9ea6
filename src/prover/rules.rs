//! The rules of logic, as the explanation of a proof names them.

use crate::proof::{Rule, Standing, rule};

const fn logic(name: &'static str, statement: &'static str, example: &'static str) -> Rule {
    Rule {
        name,
        statement,
        source: Rule::PLAIN_REASONING,
        standing: Standing::Elementary,
        example,
        marked: Some(statement),
    }
}

pub static PROOF: Rule = rule! {
    name: "Proof",
    statement: "A checker has verified every step, and that each operation is defined where it is used. Routine steps are left out here.",
    source: "logic",
    standing: Standing::Elementary,
    example: "forall α: α < α+1",
};

pub static SUPPOSITION: Rule = logic(
    "Supposition",
    "What is shown of ordinals about which nothing else is assumed holds of all such.",
    "forall α, β: α ≤ α+β",
);

pub static INDUCTION: Rule = logic(
    "Induction",
    "If a claim fails, it has a least counterexample, and holds for everything below that.",
    "forall n < ω: n < 2^n",
);

pub static CASES: Rule = logic(
    "Cases",
    "What holds in each of some cases that leave nothing out holds in general.",
    "forall α ≥ 1: winner(α×ω) = second iff α = 2",
);

pub static ARITHMETIC: Rule = logic(
    "Arithmetic",
    "Sums and products of natural numbers obey the laws of school algebra.",
    "forall m < ω, n < ω: m·n = n·m",
);

pub static CONCLUSION: Rule = logic(
    "Conclusion",
    "The ordinals are linearly ordered, and equals may be put for equals.",
    "forall α, β > α, γ > β: α < γ",
);

pub static WITNESS: Rule = logic(
    "Witness",
    "A term that meets the condition shows that some ordinal does.",
    "forall α: exists β: β > α",
);

pub static RULES: [&Rule; 7] =
    [&PROOF, &SUPPOSITION, &WITNESS, &INDUCTION, &CASES, &ARITHMETIC, &CONCLUSION];
