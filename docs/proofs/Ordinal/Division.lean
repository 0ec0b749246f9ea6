import Ordinal.Blocks
import Ordinal.Functions

/-!
# The inverse operations

Predecessors, differences, quotients, remainders and logarithms. The last section shows that
`degree` and `coefficient` read Cantor's normal form, one term at a time.
-/

namespace Ordinal

variable {W a b i j r u : Ordinal} {m n : Nat}

theorem least_eq_of_iff_le {p : Ordinal → Prop} (h : ∀ c, p c ↔ a ≤ c) : least p = a :=
  have holds := (h a).2 le_rfl
  le_antisymm (least_le holds) ((h _).1 (least_spec ⟨a, holds⟩).1)

/-! ## Predecessors and differences -/

theorem succ_pred (h : IsSuccessor a) : succ (pred a) = a := (least_spec h).1.symm

theorem isLimit_iff_not_isSuccessor : IsLimit a ↔ 0 < a ∧ ¬ IsSuccessor a := by
  refine ⟨fun h => ⟨h.1, ?_⟩, fun ⟨pos, h⟩ => ?_⟩
  · rintro ⟨b, rfl⟩
    exact ne_of_lt (h.2 b (lt_succ_self b)) rfl
  · exact ((zero_or_succ_or_limit a).resolve_left (pos_iff_ne_zero.1 pos)).resolve_left h

theorem nat_add_sub (m n : Nat) : nat (m + n) - nat n = nat m := by
  have sum : nat (m + n) - nat n + nat n = nat (m + n) :=
    (least_spec (p := (· + nat n = nat (m + n))) ⟨nat m, nat_add_nat m n⟩).1
  obtain ⟨k, e⟩ := eq_nat_of_lt_omega (a := nat (m + n) - nat n)
    (lt_of_le_of_lt (le_add_right _ (nat n)) (sum.symm ▸ nat_lt_omega _))
  simpa [e] using sum

/-! ## Quotients and remainders -/

theorem block_div (ha : a < W) : (W * u + a) / W = u :=
  least_eq_of_iff_le fun _ => (block_lt_mul_iff ha).trans lt_succ_iff

theorem block_mod (ha : a < W) : (W * u + a) % W = a := by
  show (W * ((W * u + a) / W)) \ _ = a
  rw [block_div ha, sdiff_add_cancel]

theorem div_add_mod (hW : 0 < W) (a : Ordinal) : W * (a / W) + a % W = a := by
  obtain ⟨u, r, hr, rfl⟩ := exists_block hW a
  rw [block_div hr, block_mod hr]

theorem mod_lt (hW : 0 < W) (a : Ordinal) : a % W < W := by
  obtain ⟨u, r, hr, rfl⟩ := exists_block hW a
  rwa [block_mod hr]

theorem div_eq_zero (h : a < W) : a / W = 0 := by simpa using block_div (u := 0) h

theorem mod_eq_self (h : a < W) : a % W = a := by simpa using block_mod (u := 0) h

theorem mul_add_div (hW : 0 < W) (u a : Ordinal) : (W * u + a) / W = u + a / W := by
  obtain ⟨v, r, hr, rfl⟩ := exists_block hW a
  rw [← add_assoc, ← mul_add, block_div hr, block_div hr]

theorem mul_add_mod (hW : 0 < W) (u a : Ordinal) : (W * u + a) % W = a % W := by
  obtain ⟨v, r, hr, rfl⟩ := exists_block hW a
  rw [← add_assoc, ← mul_add, block_mod hr, block_mod hr]

theorem nat_div_nat (m : Nat) (h : 0 < n) : nat m / nat n = nat (m / n) := by
  simpa [Nat.div_add_mod] using block_div (u := nat (m / n)) (nat_lt_nat.2 (Nat.mod_lt m h))

theorem nat_mod_nat (m : Nat) (h : 0 < n) : nat m % nat n = nat (m % n) := by
  simpa [Nat.div_add_mod] using block_mod (u := nat (m / n)) (nat_lt_nat.2 (Nat.mod_lt m h))

/-! ## Logarithms -/

theorem log_eq (hb : 0 < b) (le : b ^ i ≤ a) (lt : a < b ^ succ i) : log b a = i :=
  least_eq_of_iff_le fun _ =>
    ⟨fun h => not_lt.1 fun k =>
        not_lt.2 (le_trans ((continuous_pow hb).mono (succ_le_iff.2 k)) le) h,
      fun h => lt_of_lt_of_le lt ((continuous_pow hb).mono (succ_le_iff.2 (lt_succ_iff.2 h)))⟩

theorem log_spec (hb : 1 < b) (ha : 0 < a) : b ^ log b a ≤ a ∧ a < b ^ succ (log b a) := by
  have pos := pos_of_lt hb
  have rises (i : Ordinal) : b ^ i < b ^ succ i := by
    simpa [pow_succ pos] using (mul_lt_mul_iff_left (pow_pos pos i)).2 hb
  obtain ⟨i, le, lt⟩ := (continuous_pow pos).exists_floor (a := a) rises (by simpa [one_le_iff])
  exact log_eq pos le lt ▸ ⟨le, lt⟩

/-! ## Normal forms -/

theorem degree_normalForm (hn : 0 < n) (hr : r < ω ^ i) : degree (ω ^ i * nat n + r) = i :=
  log_eq omega_pos (le_nat_block hn) (omega_pow_succ i ▸ nat_block_lt hr n)

theorem coefficient_lt_omega (a i : Ordinal) : coefficient a i < ω := mod_lt omega_pos _

theorem coefficient_eq_zero (h : a < ω ^ i) : coefficient a i = 0 := by
  rw [coefficient, div_eq_zero h, mod_eq_self omega_pos]

/-- The first term of a normal form has its own coefficient, and changes no other. -/
theorem coefficient_normalForm (n : Nat) (hr : r < ω ^ i) :
    coefficient (ω ^ i * nat n + r) i = nat n ∧
      ∀ j, j ≠ i → coefficient (ω ^ i * nat n + r) j = coefficient r j := by
  refine ⟨by rw [coefficient, block_div hr, mod_eq_self (nat_lt_omega n)], fun j ne => ?_⟩
  rcases lt_trichotomy j i with lt | eq | gt
  · obtain ⟨t, rfl⟩ := exists_add_of_le (succ_le_iff.2 lt)
    simp only [coefficient, pow_add omega_pos, omega_pow_succ, mul_assoc,
      mul_add_div (omega_pow_pos j), mul_add_mod omega_pos]
  · exact absurd eq ne
  · have small : ω ^ i * nat n + r < ω ^ j :=
      lt_of_lt_of_le (nat_block_lt hr n) (omega_pow_succ i ▸ omega_pow_le_iff.2 (succ_le_iff.2 gt))
    rw [coefficient_eq_zero small, coefficient_eq_zero (lt_trans hr (omega_pow_lt_iff.2 gt))]

end Ordinal
