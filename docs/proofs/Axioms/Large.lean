import Axioms.Statements
import Ordinal.Large.Fundamental
import Ordinal.Tower

/-!
# The axioms on large ordinals

Each follows at once from the theorems in `Ordinal/Large`.
-/

namespace Axioms

open Ordinal

theorem ε_numbers : εNumbers where
  ε_numbers_are_fixed_points := omega_pow_epsilon
  ε_numbers_rise _ _ := normal_epsilon.lt_iff.symm
  fixed_points_are_ε_numbers _ := exists_epsilon_eq

theorem veblens_functions : VeblensFunctions where
  the_first_of_veblens_functions := congrFun veblen_zero
  veblens_functions_rise γ _ _ := (normal_veblen γ).lt_iff.symm
  values_of_veblens_functions_are_fixed_points _ _ α lt := veblen_veblen lt α
  common_fixed_points_are_values _ _ pos := exists_veblen_eq (one_le_iff.1 pos)
  Γ_numbers_are_fixed_points := veblen_gamma_zero
  Γ_numbers_rise _ _ := normal_gamma.lt_iff.symm
  fixed_points_are_Γ_numbers _ := exists_gamma_eq

theorem initial_ordinals : InitialOrdinals where
  initial_ordinals_rise _ _ := normal_aleph.lt_iff.symm
  initial_ordinals_are_continuous _ _ lt limit := normal_aleph.exists_lt limit lt
  initial_ordinals_are_Γ_numbers _ pos := gamma_aleph (one_le_iff.1 pos)
  some_initial_ordinals_are_their_own_index α := by
    simpa only [succ_le_iff] using normal_aleph.club_fixed.unbounded (succ α)

theorem sizes : Sizes where
  the_size_of_a_number _ finite := card_of_le_omega (le_of_lt finite)
  the_size_of_an_infinite_ordinal β _ le lt := card_eq_aleph le (add_one β ▸ lt)
  the_cofinality_shows_the_kind _ :=
    ⟨(· ▸ cofinality_zero), fun ⟨β, h⟩ => h ▸ cofinality_succ β, omega_le_cofinality⟩
  a_cofinality_is_a_regular_cardinal α :=
    ⟨cofinality_le_self α, card_cofinality α, cofinality_cofinality α⟩
  successor_cardinals_are_regular α := add_one α ▸ cofinality_aleph_succ α
  climbing_along_a_limit _ α limit :=
    ⟨(normal_add α).cofinality_eq limit, (normal_veblen α).cofinality_eq limit,
      fun hα => (climbs_veblen_limit limit hα).cofinality_eq,
      normal_gamma.cofinality_eq limit, normal_aleph.cofinality_eq limit⟩
  climbing_in_ω_steps γ _ hα :=
    ⟨(climbs_gamma hα).cofinality_eq_omega, fun hγ pos => cofinality_veblen_eq_omega hγ hα
      ((lt_or_ge γ 1).symm.imp one_le_iff.1 fun zero => one_le_iff.1 (pos zero))⟩

theorem fundamental_sequences : FundamentalSequences where
  the_sequence_of_a_sum α γ n := by
    intros
    have multiple := div_add_mod (omega_pow_pos γ) α
    rw [‹α % ω ^ γ = 0›, add_zero] at multiple
    exact multiple ▸ fundamental_add_omega_pow γ _ n
  the_sequence_of_a_next_power α n := by
    intros
    rw [add_one, fundamental_omega_pow_succ]
  the_sequence_of_a_limit_power ℓ n := by
    intros
    simpa only [veblen_zero] using
      fundamental_veblen_of_limit (l := 0) ‹IsLimit ℓ› (by rwa [veblen_zero]) n
  the_sequence_of_ε₀ n := by
    intros
    obtain ⟨k, rfl⟩ := eq_nat_of_lt_omega ‹n < ω›
    rw [fundamental_epsilon_zero, tower_nat]
    exact k.rec iterate_zero fun _ ih => normal_omega_pow.iterate_succ.trans (congrArg (ω ^ ·) ih)
  the_sequence_of_a_next_ε_number α n := by
    simp [add_one, fundamental_epsilon_succ, normal_omega_pow.iterate_succ, iterate_zero]
  the_sequence_of_a_limit_ε_number ℓ n := by
    rw [epsilon_eq_veblen_one]
    intros
    exact fundamental_veblen_of_limit ‹IsLimit ℓ› ‹_› n
  the_sequence_of_a_fixed_ε_number ℓ n γ m countable fixed := by
    have limit := isLimit_of_veblen_fixed (epsilon_eq_veblen_one ▸ fixed)
    have climbs := climbs_fundamental limit countable
    have rises := climbs.rises n (n + 1) (add_one n ▸ lt_succ_self n)
    have converges := climbs.lt_iff (b := γ) isLimit_omega
    grind

end Axioms
