//! The laws that worked arithmetic cites.

#[derive(Debug, PartialEq, Eq)]
pub struct Identity {
    pub name: &'static str,
    /// Empty if the name says it all.
    pub statement: &'static str,
}

macro_rules! identities {
    ($($constant:ident: $name:literal, $statement:literal;)*) => {
        $(pub static $constant: Identity = Identity { name: $name, statement: $statement };)*
    };
}

identities! {
    VALUE: "putting in the value", "";
    DEFINITION: "the definition of the function", "";
    NUMBERS: "arithmetic of natural numbers", "";
    NORMAL_FORM: "Cantor normal form", "";
    AND_SO_ON: "more steps by the same laws", "";

    ADDING_ZERO: "adding 0", "α+0 = 0+α = α";
    SUMS_ASSOCIATE: "sums associate", "(α+β)+γ = α+(β+γ)";
    ABSORPTION: "a higher power absorbs what precedes it", "α+ω^β = ω^β if α < ω^β";
    LIKE_TERMS: "collecting like terms", "α·m+α·n = α·(m+n)";

    TIMES_ZERO: "multiplying by 0", "α·0 = 0·α = 0";
    TIMES_ONE: "multiplying by 1", "α·1 = 1·α = α";
    PRODUCTS_ASSOCIATE: "products associate", "(α·β)·γ = α·(β·γ)";
    DISTRIBUTION: "distributing from the left", "α·(β+γ) = α·β+α·γ";
    COPIES: "a multiple is a repeated sum", "α·(n+1) = α·n+α";
    LAST_TAIL: "only the last copy keeps its tail", "(α+β)·n = α·n+β if β+α = α and 1 ≤ n < ω";
    NUMBER_TIMES_LIMIT: "a limit absorbs a finite factor", "n·λ = λ for a limit λ and 1 ≤ n < ω";
    TIMES_LIMIT: "times a limit, only the leading power counts", "α·λ = ω^β·λ for a limit λ, if ω^β ≤ α < ω^(β+1)";
    EXPONENTS_ADD: "exponents add", "α^β·α^γ = α^(β+γ)";

    POWER_ZERO: "the exponent 0", "α^0 = 1";
    POWER_ONE: "the exponent 1", "α^1 = α";
    POWER_OF_ZERO: "powers of 0", "0^α = 0 for α ≥ 1";
    POWER_OF_ONE: "powers of 1", "1^α = 1";
    FACTORS: "a power is a repeated product", "α^(n+1) = α^n·α";
    EXPONENTS_MULTIPLY: "exponents multiply", "(α^β)^γ = α^(β·γ)";
    NUMBER_TO_OMEGA: "the finite powers of a number climb to ω", "n^ω = ω for 2 ≤ n < ω";
    LIMIT_EXPONENT: "to a limit, only the leading power counts", "α^λ = (ω^β)^λ for a limit λ, if ω ≤ ω^β ≤ α < ω^(β+1)";
    POWER_OF_LIMIT: "a finite power of a limit", "λ^(n+1) = (ω^β)^n·λ for a limit λ, if ω^β ≤ λ < ω^(β+1)";
    FIXED_POINT: "an ε-number is its own exponent", "ω^ε = ε";
    TOWER: "the definition of a tower", "";

    LONG_DIVISION: "taking out the largest multiple that fits", "";
    DIVISION: "division with remainder", "if α = β·γ+δ and δ < β, then div(α, β) = γ and mod(α, β) = δ";
    SPLITTING: "splitting off the left part", "";
    SUBTRACTION: "subtraction from the left", "left_sub(α, α+β) = β";

    SAME_FORM: "the two sides are the same", "";
    CANCELLATION: "cancelling on the left", "γ+α < γ+β iff α < β";
    LEADING_EXPONENTS: "the greater leading exponent decides", "α < β if α < ω^γ ≤ β";
    LEADING_COEFFICIENTS: "with equal exponents, the greater coefficient decides", "ω^γ·m+α < ω^γ·n if m < n and α < ω^γ";
    FINITE_FIRST: "natural numbers come before all infinite ordinals", "";
    INDICES: "ε-numbers are in the order of their indices", "";
}
