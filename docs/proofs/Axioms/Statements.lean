import Ordinal.Functions
import Ordinal.Large.Defs

/-!
# The axioms of the calculator's proof checker

Generated from `src/laws/library/axioms.chomp` by the test in `src/laws/lean.rs`. Do not edit.

Each field is an axiom as the checker holds it, under the line from which it was read. The reading
adds the conditions under which each function has a value, and moves "for all" to the front.
-/

namespace Axioms

open Ordinal

/-- Order. -/
structure Order : Prop where
  /-- `forall α: 0 ≤ α` -/
  zero_is_least : ∀ α : Ordinal, 0 ≤ α
  /-- `forall α, β: α < β iff α+1 ≤ β` -/
  the_next_ordinal : ∀ α β : Ordinal, α < β ↔ α + 1 ≤ β
  /-- `forall α: is_successor(α+1)` -/
  successors : ∀ α : Ordinal, IsSuccessor (α + 1)
  /-- `forall α: is_successor(α) implies pred(α)+1 = α` -/
  predecessors : ∀ α : Ordinal, IsSuccessor α → pred α + 1 = α
  /-- `forall α: is_limit(α) iff α ≥ 1 and not is_successor(α)` -/
  limits : ∀ α : Ordinal, IsLimit α ↔ α ≥ 1 ∧ ¬ IsSuccessor α
  /-- `forall λ: is_limit(λ) implies ω ≤ λ` -/
  the_least_limit : ∀ ℓ : Ordinal, IsLimit ℓ → ω ≤ ℓ
  /-- `forall α, β: (α ≤ β implies min(α, β) = α) and (β ≤ α implies min(α, β) = β)` -/
  minimum : ∀ α β : Ordinal, (α ≤ β → min α β = α) ∧ (β ≤ α → min α β = β)
  /-- `forall α, β: (α ≤ β implies max(α, β) = β) and (β ≤ α implies max(α, β) = α)` -/
  maximum : ∀ α β : Ordinal, (α ≤ β → max α β = β) ∧ (β ≤ α → max α β = α)

/-- Sums. -/
structure Sums : Prop where
  /-- `forall α: α+0 = α` -/
  the_sum_at_zero : ∀ α : Ordinal, α + 0 = α
  /-- `forall α, β: α+(β+1) = (α+β)+1` -/
  the_sum_at_a_successor : ∀ α β : Ordinal, α + (β + 1) = (α + β) + 1
  /-- `forall α, λ, γ: is_limit(λ) implies (γ < α+λ iff (exists δ < λ: γ < α+δ))` -/
  the_sum_at_a_limit : ∀ α ℓ γ δ : Ordinal, IsLimit ℓ → (γ < α + ℓ → (∃ δ' : Ordinal, δ' < ℓ ∧
    γ < α + δ')) ∧ (δ < ℓ → γ < α + δ → γ < α + ℓ)
  /-- `forall α, β ≥ α: α+left_sub(α, β) = β` -/
  subtraction : ∀ α β : Ordinal, β ≥ α → α ≤ β → α + α \ β = β
  /-- `forall m < ω, n ≤ m: m-n = left_sub(n, m)` -/
  finite_subtraction : ∀ m n : Ordinal, m < ω → n ≤ m → m - n = n \ m

/-- Products. -/
structure Products : Prop where
  /-- `forall α: α·0 = 0` -/
  the_product_at_zero : ∀ α : Ordinal, α * 0 = 0
  /-- `forall α, β: α·(β+1) = α·β+α` -/
  the_product_at_a_successor : ∀ α β : Ordinal, α * (β + 1) = α * β + α
  /-- `forall α, λ, γ: is_limit(λ) implies (γ < α·λ iff (exists δ < λ: γ < α·δ))` -/
  the_product_at_a_limit : ∀ α ℓ γ δ : Ordinal, IsLimit ℓ → (γ < α * ℓ → (∃ δ' : Ordinal, δ' < ℓ ∧
    γ < α * δ')) ∧ (δ < ℓ → γ < α * δ → γ < α * ℓ)
  /-- `forall α ≥ 0, β ≥ 1: β·div(α, β)+mod(α, β) = α` -/
  division : ∀ α β : Ordinal, β ≥ 1 → β * (α / β) + α % β = α
  /-- `forall α ≥ 0, β ≥ 1: mod(α, β) < β` -/
  the_remainder : ∀ α β : Ordinal, β ≥ 1 → α % β < β

/-- Powers. -/
structure Powers : Prop where
  /-- `forall α: α^0 = 1` -/
  the_power_at_zero : ∀ α : Ordinal, α ^ 0 = 1
  /-- `forall α, β: α^(β+1) = α^β·α` -/
  the_power_at_a_successor : ∀ α β : Ordinal, α ^ (β + 1) = α ^ β * α
  /-- `forall α, λ, γ: is_limit(λ) implies (γ < α^λ iff (exists 1 ≤ δ < λ: γ < α^δ))` -/
  the_power_at_a_limit : ∀ α ℓ γ δ : Ordinal, IsLimit ℓ → (γ < α ^ ℓ → (∃ δ' : Ordinal, δ' ≥ 1 ∧
    δ' < ℓ ∧ γ < α ^ δ')) ∧ (δ ≥ 1 → δ < ℓ → γ < α ^ δ → γ < α ^ ℓ)
  /-- `forall β ≥ 2, α ≥ 1: β^log(β, α) ≤ α` -/
  logarithm : ∀ β α : Ordinal, β ≥ 2 → α ≥ 1 → β ^ log β α ≤ α
  /-- `forall β ≥ 2, α ≥ 1: α < β^(log(β, α)+1)` -/
  beyond_the_logarithm : ∀ β α : Ordinal, β ≥ 2 → α ≥ 1 → α < β ^ (log β α + 1)

/-- Normal forms. -/
structure NormalForms : Prop where
  /-- `forall α ≥ 1: degree(α) = log(ω, α)` -/
  the_degree : ∀ α : Ordinal, α ≥ 1 → degree α = log ω α
  /-- `forall α, γ: coefficient(α, γ) = mod(div(α, ω^γ), ω)` -/
  coefficients_by_division : ∀ α γ : Ordinal, ω ^ γ ≥ 1 → coefficient α γ = (α / ω ^ γ) % ω

/-- Primes. -/
structure Primes : Prop where
  /-- `forall π: is_prime(π) iff π ≥ 2 and (forall α < π, β < π: α·β ≠ π)` -/
  primes : ∀ π α β : Ordinal, (IsPrime π → π ≥ 2 ∧ (α < π → β < π → α * β ≠ π)) ∧ (π ≥ 2 →
    (∀ α' : Ordinal, α' < π → (∀ β' : Ordinal, β' < π → α' * β' ≠ π)) → IsPrime π)

/-- Towers. -/
structure Towers : Prop where
  /-- `forall α: α^^0 = 1` -/
  the_tower_of_height_zero : ∀ α : Ordinal, tower α 0 = 1
  /-- `forall α ≥ 0, n < ω: α^^(n+1) = α^(α^^n)` -/
  one_more_level : ∀ α n : Ordinal, n < ω → (α < 1 → n + 1 < ω) → (α < 1 → n < ω) →
    tower α (n + 1) = α ^ tower α n
  /-- `forall α ≥ 1, γ: γ < α^^ω iff (exists n < ω: γ < α^^n)` -/
  the_tower_of_height_ω : ∀ α γ n : Ordinal, α ≥ 1 → (α ≥ 1 → γ < tower α ω → (∃ n' : Ordinal,
    n' < ω ∧ ((α < 1 → n' < ω) → γ < tower α n'))) ∧ (n < ω → (α < 1 → n < ω) → γ < tower α n →
    α ≥ 1 → γ < tower α ω)
  /-- `forall α ≥ 1, β ≥ ω: α^^β = α^^ω` -/
  infinite_towers : ∀ α β : Ordinal, α ≥ 1 → β ≥ ω → (α < 1 → β < ω) → tower α β = tower α ω

/-- ε-numbers. -/
structure εNumbers : Prop where
  /-- `forall α: ω^epsilon(α) = epsilon(α)` -/
  ε_numbers_are_fixed_points : ∀ α : Ordinal, ω ^ epsilon α = epsilon α
  /-- `forall α, β: α < β iff epsilon(α) < epsilon(β)` -/
  ε_numbers_rise : ∀ α β : Ordinal, α < β ↔ epsilon α < epsilon β
  /-- `forall γ: ω^γ = γ implies (exists α ≤ γ: epsilon(α) = γ)` -/
  fixed_points_are_ε_numbers : ∀ γ : Ordinal, ω ^ γ = γ → (∃ α : Ordinal, α ≤ γ ∧ epsilon α = γ)

/-- Veblen's functions. -/
structure VeblensFunctions : Prop where
  /-- `forall α: veblen(0, α) = ω^α` -/
  the_first_of_veblens_functions : ∀ α : Ordinal, veblen 0 α = ω ^ α
  /-- `forall γ, α, β: α < β iff veblen(γ, α) < veblen(γ, β)` -/
  veblens_functions_rise : ∀ γ α β : Ordinal, α < β ↔ veblen γ α < veblen γ β
  /-- `forall δ, γ < δ, α: veblen(γ, veblen(δ, α)) = veblen(δ, α)` -/
  values_of_veblens_functions_are_fixed_points : ∀ δ γ α : Ordinal, γ < δ →
    veblen γ (veblen δ α) = veblen δ α
  /-- `forall δ ≥ 1, ξ: (forall γ < δ: veblen(γ, ξ) = ξ) implies (exists α ≤ ξ: veblen(δ, α) = ξ)` -/
  common_fixed_points_are_values : ∀ δ ξ : Ordinal, δ ≥ 1 → (∀ γ : Ordinal, γ < δ →
    veblen γ ξ = ξ) → (∃ α : Ordinal, α ≤ ξ ∧ veblen δ α = ξ)
  /-- `forall α: veblen(gamma(α), 0) = gamma(α)` -/
  Γ_numbers_are_fixed_points : ∀ α : Ordinal, veblen (gamma α) 0 = gamma α
  /-- `forall α, β: α < β iff gamma(α) < gamma(β)` -/
  Γ_numbers_rise : ∀ α β : Ordinal, α < β ↔ gamma α < gamma β
  /-- `forall γ: veblen(γ, 0) = γ implies (exists α ≤ γ: gamma(α) = γ)` -/
  fixed_points_are_Γ_numbers : ∀ γ : Ordinal, veblen γ 0 = γ → (∃ α : Ordinal, α ≤ γ ∧
    gamma α = γ)

/-- Initial ordinals. -/
structure InitialOrdinals : Prop where
  /-- `forall α, β: α < β iff aleph(α) < aleph(β)` -/
  initial_ordinals_rise : ∀ α β : Ordinal, α < β ↔ aleph α < aleph β
  /-- `forall λ, γ < aleph(λ): is_limit(λ) implies (exists δ < λ: γ < aleph(δ))` -/
  initial_ordinals_are_continuous : ∀ ℓ γ : Ordinal, γ < aleph ℓ → IsLimit ℓ → (∃ δ : Ordinal,
    δ < ℓ ∧ γ < aleph δ)
  /-- `forall α ≥ 1: gamma(aleph(α)) = aleph(α)` -/
  initial_ordinals_are_Γ_numbers : ∀ α : Ordinal, α ≥ 1 → gamma (aleph α) = aleph α
  /-- `forall α: exists β > α: aleph(β) = β` -/
  some_initial_ordinals_are_their_own_index : ∀ α : Ordinal, ∃ β : Ordinal, β > α ∧ aleph β = β

/-- Sizes. -/
structure Sizes : Prop where
  /-- `forall n < ω: card(n) = n` -/
  the_size_of_a_number : ∀ n : Ordinal, n < ω → card n = n
  /-- `forall β, α: aleph(β) ≤ α < aleph(β+1) implies card(α) = aleph(β)` -/
  the_size_of_an_infinite_ordinal : ∀ β α : Ordinal, aleph β ≤ α → α < aleph (β + 1) →
    card α = aleph β
  /-- `forall α: (α = 0 implies cofinality(α) = 0) and (is_successor(α) implies cofinality(α) = 1) and (is_limit(α) implies cofinality(α) ≥ ω)` -/
  the_cofinality_shows_the_kind : ∀ α : Ordinal, (α = 0 → cofinality α = 0) ∧ (IsSuccessor α →
    cofinality α = 1) ∧ (IsLimit α → cofinality α ≥ ω)
  /-- `forall α: cofinality(α) ≤ α and card(cofinality(α)) = cofinality(α) and cofinality(cofinality(α)) = cofinality(α)` -/
  a_cofinality_is_a_regular_cardinal : ∀ α : Ordinal, cofinality α ≤ α ∧
    card (cofinality α) = cofinality α ∧ cofinality (cofinality α) = cofinality α
  /-- `forall α: cofinality(aleph(α+1)) = aleph(α+1)` -/
  successor_cardinals_are_regular : ∀ α : Ordinal, cofinality (aleph (α + 1)) = aleph (α + 1)
  /-- `forall λ, α: is_limit(λ) implies cofinality(α+λ) = cofinality(λ) and cofinality(veblen(α, λ)) = cofinality(λ) and (not is_limit(α) implies cofinality(veblen(λ, α)) = cofinality(λ)) and cofinality(gamma(λ)) = cofinality(λ) and cofinality(aleph(λ)) = cofinality(λ)` -/
  climbing_along_a_limit : ∀ ℓ α : Ordinal, IsLimit ℓ → cofinality (α + ℓ) = cofinality ℓ ∧
    cofinality (veblen α ℓ) = cofinality ℓ ∧ (¬ IsLimit α →
    cofinality (veblen ℓ α) = cofinality ℓ) ∧ cofinality (gamma ℓ) = cofinality ℓ ∧
    cofinality (aleph ℓ) = cofinality ℓ
  /-- `forall γ, α: not is_limit(α) implies cofinality(gamma(α)) = ω and (not is_limit(γ) and (γ ≥ 1 or α ≥ 1) implies cofinality(veblen(γ, α)) = ω)` -/
  climbing_in_ω_steps : ∀ γ α : Ordinal, ¬ IsLimit α → cofinality (gamma α) = ω ∧ (¬ IsLimit γ →
    (γ < 1 → α ≥ 1) → cofinality (veblen γ α) = ω)

/-- Fundamental sequences. -/
structure FundamentalSequences : Prop where
  /-- `forall α < ω₁, 1 ≤ γ < ω₁, n < ω: mod(α, ω^γ) = 0 implies fundamental(α+ω^γ, n) = α+fundamental(ω^γ, n)` -/
  the_sequence_of_a_sum : ∀ α γ n : Ordinal, α < aleph 1 → γ ≥ 1 → γ < aleph 1 → n < ω →
    ω ^ γ ≥ 1 → α % ω ^ γ = 0 → IsLimit (α + ω ^ γ) → α + ω ^ γ < aleph 1 → IsLimit (ω ^ γ) →
    ω ^ γ < aleph 1 → fundamental (α + ω ^ γ) n = α + fundamental (ω ^ γ) n
  /-- `forall α < ω₁, n < ω: fundamental(ω^(α+1), n) = ω^α·n` -/
  the_sequence_of_a_next_power : ∀ α n : Ordinal, α < aleph 1 → n < ω → IsLimit (ω ^ (α + 1)) →
    ω ^ (α + 1) < aleph 1 → fundamental (ω ^ (α + 1)) n = ω ^ α * n
  /-- `forall λ < ω₁, n < ω: is_limit(λ) and λ < ω^λ implies fundamental(ω^λ, n) = ω^fundamental(λ, n)` -/
  the_sequence_of_a_limit_power : ∀ ℓ n : Ordinal, ℓ < aleph 1 → n < ω → IsLimit ℓ → ℓ < ω ^ ℓ →
    IsLimit (ω ^ ℓ) → ω ^ ℓ < aleph 1 → fundamental (ω ^ ℓ) n = ω ^ fundamental ℓ n
  /-- `forall n < ω: fundamental(ε₀, n) = ω^^n` -/
  the_sequence_of_ε₀ : ∀ n : Ordinal, n < ω → IsLimit (epsilon 0) →
    fundamental (epsilon 0) n = tower ω n
  /-- `forall α < ω₁, n < ω: fundamental(epsilon(α+1), n+1) = ω^fundamental(epsilon(α+1), n) and fundamental(epsilon(α+1), 0) = epsilon(α)+1` -/
  the_sequence_of_a_next_ε_number : ∀ α n : Ordinal, α < aleph 1 → n < ω →
    (IsLimit (epsilon (α + 1)) → epsilon (α + 1) < aleph 1 → n + 1 < ω → n < ω →
    fundamental (epsilon (α + 1)) (n + 1) = ω ^ fundamental (epsilon (α + 1)) n) ∧
    (IsLimit (epsilon (α + 1)) → epsilon (α + 1) < aleph 1 → n + 1 < ω → n < ω →
    fundamental (epsilon (α + 1)) (n + 1) = ω ^ fundamental (epsilon (α + 1)) n →
    fundamental (epsilon (α + 1)) 0 = epsilon α + 1)
  /-- `forall λ < ω₁, n < ω: is_limit(λ) and λ < epsilon(λ) implies fundamental(epsilon(λ), n) = epsilon(fundamental(λ, n))` -/
  the_sequence_of_a_limit_ε_number : ∀ ℓ n : Ordinal, ℓ < aleph 1 → n < ω → IsLimit ℓ →
    ℓ < epsilon ℓ → IsLimit (epsilon ℓ) → epsilon ℓ < aleph 1 →
    fundamental (epsilon ℓ) n = epsilon (fundamental ℓ n)
  /-- `forall λ < ω₁: epsilon(λ) = λ implies (forall n < ω: fundamental(λ, n) < fundamental(λ, n+1)) and (forall γ: γ < λ iff (exists n < ω: γ < fundamental(λ, n)))` -/
  the_sequence_of_a_fixed_ε_number : ∀ ℓ n γ n' : Ordinal, ℓ < aleph 1 → epsilon ℓ = ℓ → (n < ω →
    IsLimit ℓ → ℓ < aleph 1 → n + 1 < ω → fundamental ℓ n < fundamental ℓ (n + 1)) ∧
    ((∀ n'' : Ordinal, n'' < ω → IsLimit ℓ ∧ ℓ < aleph 1 ∧ n'' < ω ∧ n'' + 1 < ω ∧
    fundamental ℓ n'' < fundamental ℓ (n'' + 1)) → (γ < ℓ → (∃ n'' : Ordinal, n'' < ω ∧
    (IsLimit ℓ → ℓ < aleph 1 → n'' < ω → γ < fundamental ℓ n''))) ∧ (n' < ω → IsLimit ℓ →
    ℓ < aleph 1 → γ < fundamental ℓ n' → γ < ℓ))

/-- Natural operations. -/
structure NaturalOperations : Prop where
  /-- `forall α, β, γ: coefficient(natural_sum(α, β), γ) = coefficient(α, γ)+coefficient(β, γ)` -/
  coefficients_of_a_natural_sum : ∀ α β γ : Ordinal,
    coefficient (α ♯ β) γ = coefficient α γ + coefficient β γ
  /-- `forall α, β, γ: natural_product(α, natural_sum(β, γ)) = natural_sum(natural_product(α, β), natural_product(α, γ))` -/
  natural_products_distribute : ∀ α β γ : Ordinal, α ⨳ (β ♯ γ) = α ⨳ β ♯ α ⨳ γ
  /-- `forall α, β, γ: natural_product(natural_sum(α, β), γ) = natural_sum(natural_product(α, γ), natural_product(β, γ))` -/
  natural_products_distribute_from_the_right : ∀ α β γ : Ordinal, (α ♯ β) ⨳ γ = α ⨳ γ ♯ β ⨳ γ
  /-- `forall α, β: natural_product(ω^α, ω^β) = ω^natural_sum(α, β)` -/
  natural_products_of_powers : ∀ α β : Ordinal, ω ^ α ⨳ ω ^ β = ω ^ (α ♯ β)
  /-- `forall α, β, γ: coefficient(nim_sum(α, β), γ) = nim_sum(coefficient(α, γ), coefficient(β, γ))` -/
  coefficients_of_a_nim_sum : ∀ α β γ : Ordinal,
    coefficient (α ⊻ β) γ = coefficient α γ ⊻ coefficient β γ
  /-- `forall m < ω, n < ω: nim_sum(m, n) = 2·nim_sum(div(m, 2), div(n, 2))+mod(m+n, 2)` -/
  the_nim_sum_of_numbers : ∀ m n : Ordinal, m < ω → n < ω →
    m ⊻ n = 2 * (m / 2 ⊻ n / 2) + (m + n) % 2

/-- All 64 axioms. -/
structure All : Prop where
  /-- Order. -/
  order : Order
  /-- Sums. -/
  sums : Sums
  /-- Products. -/
  products : Products
  /-- Powers. -/
  powers : Powers
  /-- Normal forms. -/
  normal_forms : NormalForms
  /-- Primes. -/
  primes : Primes
  /-- Towers. -/
  towers : Towers
  /-- ε-numbers. -/
  ε_numbers : εNumbers
  /-- Veblen's functions. -/
  veblens_functions : VeblensFunctions
  /-- Initial ordinals. -/
  initial_ordinals : InitialOrdinals
  /-- Sizes. -/
  sizes : Sizes
  /-- Fundamental sequences. -/
  fundamental_sequences : FundamentalSequences
  /-- Natural operations. -/
  natural_operations : NaturalOperations

end Axioms
