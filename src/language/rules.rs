//! The rules of logic and arithmetic that evaluation itself cites.

use crate::proof::{Rule, Standing, rule};

pub static EVALUATION: Rule = rule! {
    name: "Evaluation",
    statement: "Ordinal arithmetic is carried out exactly, in Cantor normal form, and positions, sets \
        and propositions are worked out from their definitions.",
    source: Rule::PLAIN_REASONING,
    standing: Standing::Elementary,
    example: "(ω+1)·(ω+1)",
};

pub static INSTANCES: Rule = rule! {
    name: "Instances",
    statement: "One counterexample refutes a claim about all, and one witness proves a claim about \
        some. Over a finite range, going through every instance settles either.",
    source: Rule::PLAIN_REASONING,
    standing: Standing::Elementary,
    example: "forall n in 2..4: winner(n×5) = first",
};

pub static CLASSES: Rule = rule! {
    name: "Classes",
    statement: "Two classes are equal if each member of either is in the other. The least or the \
        greatest member is a member that bounds the rest. The supremum is a bound such that every \
        smaller ordinal is exceeded by a member, and a class whose variables are bounded has one.",
    source: Rule::PLAIN_REASONING,
    standing: Standing::Elementary,
    example: "sup{ω·n : n < ω}",
};

pub static PROBABLE_PRIME: Rule = rule! {
    name: "Probable prime",
    statement: "A number above $2^64$ that passes the Baillie–PSW test is taken to be prime. No \
        composite number is known to pass, but it is not proved that none does.",
    source: "this program",
    standing: Standing::Computed,
    example: "is_prime(2^89-1)",
};
