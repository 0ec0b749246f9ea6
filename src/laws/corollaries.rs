//! Consequences of the axioms, in the forms that worked arithmetic cites.

use super::chapter::chapters;

chapters! {
    "Corollaries, which worked arithmetic cites", "the other laws, from which `explain` proves it" {
        LEFT_SUBTRACTION: "Subtracting from the left", "forall α, β: left_sub(α, α+β) = β";
        UNIQUE_DIVISION: "Quotient and remainder are unique", "forall β ≥ 1, δ < β, γ: div(β·γ+δ, β) = γ and mod(β·γ+δ, β) = δ";
        NUMBER_TIMES_LIMIT: "A limit absorbs a finite factor", "forall 1 ≤ n < ω, λ: is_limit(λ) implies n·λ = λ";
        NUMBER_TO_OMEGA: "The powers of a number climb to ω", "forall 2 ≤ n < ω: n^ω = ω";
        POWER_OF_LIMIT: "A finite power of a limit", "forall n < ω, λ: is_limit(λ) implies λ^(n+1) = (ω^degree(λ))^n·λ";
        GREATER_DEGREE: "The greater degree decides", "forall α ≥ 1, β ≥ 1: degree(α) < degree(β) implies α < β";
    }
}
