import Axioms.Statements
import Ordinal.NaturalProduct
import Ordinal.NimSum
import Ordinal.Tower

/-!
# The axioms of elementary arithmetic hold

Each restates a theorem of `Ordinal/`, with `a + 1` for `succ a` and `1 ≤ a` for `0 < a`. The axioms
on powers also cover the base 0, which those theorems leave out.
-/

namespace Axioms

open Ordinal

/-- The form that the checker gives to "`f l` is the supremum of the earlier values". -/
private theorem at_limit {f : Ordinal → Ordinal} (hf : Continuous f) {l c d : Ordinal}
    (limit : IsLimit l) : (c < f l → ∃ b, b < l ∧ c < f b) ∧ (d < l → c < f d → c < f l) :=
  ⟨hf.exists_lt limit, fun lt h => lt_of_lt_of_le h (hf.mono (le_of_lt lt))⟩

private theorem zero_pow {b : Ordinal} (h : 0 < b) : (0 : Ordinal) ^ b = 0 :=
  if_pos ⟨rfl, pos_iff_ne_zero.1 h⟩

theorem order : Order where
  zero_is_least := zero_le
  the_next_ordinal a _ := add_one a ▸ succ_le_iff.symm
  successors a := ⟨a, add_one a⟩
  predecessors _ h := (add_one _).trans (succ_pred h)
  limits _ := by rw [isLimit_iff_not_isSuccessor, ← one_le_iff]
  the_least_limit _ h := not_lt.1 fun finite => by
    obtain ⟨_ | n, rfl⟩ := eq_nat_of_lt_omega finite
    · exact not_lt_zero _ h.1
    · exact (isLimit_iff_not_isSuccessor.1 h).2 ⟨nat n, rfl⟩
  minimum _ _ := ⟨min_eq_left, min_eq_right⟩
  maximum _ _ := ⟨fun h => if_pos h, fun h =>
    (lt_or_eq_of_le h).elim (fun lt => if_neg (not_le.2 lt)) fun e => e ▸ if_pos le_rfl⟩

theorem sums : Sums where
  the_sum_at_zero := add_zero
  the_sum_at_a_successor a b := (add_assoc a b 1).symm
  the_sum_at_a_limit a _ _ _ := at_limit (continuous_add a)
  subtraction _ _ _ := add_sdiff_cancel
  finite_subtraction a b finite le := by
    obtain ⟨c, rfl⟩ := exists_add_of_le le
    obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega (lt_of_le_of_lt le finite)
    obtain ⟨m, rfl⟩ := eq_nat_of_lt_omega (lt_of_le_of_lt (le_add_left _ c) finite)
    rw [sdiff_add_cancel, nat_add_nat, Nat.add_comm, nat_add_sub]

theorem products : Products where
  the_product_at_zero := mul_zero
  the_product_at_a_successor a b := by rw [add_one, mul_succ]
  the_product_at_a_limit a _ _ _ := at_limit (continuous_mul a)
  division a _ h := div_add_mod (one_le_iff.1 h) a
  the_remainder a _ h := mod_lt (one_le_iff.1 h) a

theorem powers : Powers where
  the_power_at_zero := pow_zero
  the_power_at_a_successor a b := by
    rcases eq_zero_or_pos a with rfl | pos
    · rw [add_one, zero_pow (pos_of_lt (lt_succ_self b)), mul_zero]
    · rw [add_one, pow_succ pos]
  the_power_at_a_limit a l c d limit := by
    rcases eq_zero_or_pos a with rfl | pos
    · simp +contextual [one_le_iff, zero_pow, limit.1]
    · have h := continuous_pow pos
      refine ⟨fun lt => ?_, fun _ => (at_limit h limit).2⟩
      obtain ⟨b, hb, lt⟩ := h.exists_lt limit lt
      exact ⟨succ b, one_le_iff.2 (pos_of_lt (lt_succ_self b)), limit.2 b hb,
        lt_of_lt_of_le lt (h.mono (le_of_lt (lt_succ_self b)))⟩
  logarithm _ _ hb ha := (log_spec (succ_le_iff.1 hb) (one_le_iff.1 ha)).1
  beyond_the_logarithm _ _ hb ha := add_one _ ▸ (log_spec (succ_le_iff.1 hb) (one_le_iff.1 ha)).2

theorem normal_forms : NormalForms where
  the_degree _ _ := rfl
  coefficients_by_division _ _ _ := rfl

theorem primes : Primes where
  primes _ a b := ⟨fun h => ⟨succ_le_iff.2 h.1, h.2 a b⟩,
    fun le h => ⟨succ_le_iff.1 le, fun a b ha => h a ha b⟩⟩

theorem towers : Towers where
  the_tower_of_height_zero := tower_zero
  one_more_level a n finite _ _ := add_one n ▸ tower_succ a finite
  the_tower_of_height_ω a c n _ := by
    rw [lt_tower_iff le_rfl]
    refine ⟨fun _ ⟨k, lt⟩ => ⟨nat k, nat_lt_omega k, fun _ => tower_nat a k ▸ lt⟩, ?_⟩
    intro finite _ lt _
    obtain ⟨k, rfl⟩ := eq_nat_of_lt_omega finite
    exact ⟨k, tower_nat a k ▸ lt⟩
  infinite_towers _ _ _ infinite _ := tower_of_infinite infinite

theorem natural_operations : NaturalOperations where
  coefficients_of_a_natural_sum := coefficient_naturalSum
  natural_products_distribute := naturalProduct_naturalSum
  natural_products_distribute_from_the_right := naturalSum_naturalProduct
  natural_products_of_powers := omega_pow_naturalProduct
  coefficients_of_a_nim_sum := coefficient_of_blocks nimSum_lt_omega_pow nimSum_block
  the_nim_sum_of_numbers a b ha hb := by
    obtain ⟨m, rfl⟩ := eq_nat_of_lt_omega ha
    obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega hb
    simp only [ofNat_eq_nat 2, nat_div_nat _ Nat.two_pos, nat_mod_nat _ Nat.two_pos, nat_nimSum_nat,
      nat_add_nat, nat_mul_nat, nat_inj]
    have := @Nat.xor_div_two m n
    have := @Nat.xor_mod_two_eq_one m n
    omega

end Axioms
