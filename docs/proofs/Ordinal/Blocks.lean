import Ordinal.Arithmetic

/-!
# Blocks and powers of ω

Division by `W` cuts the ordinals into blocks: each is `W * u + a` with `a < W` in exactly one way,
and these compare as the pairs `(u, a)` do. With `W` a power of `ω`, this is one step of Cantor's
normal form.
-/

namespace Ordinal

variable {W a b c h i j u v : Ordinal} {p q : Nat}

/-! ## Blocks -/

theorem block_lt_mul (ha : a < W) (h : u < v) : W * u + a < W * v :=
  lt_of_lt_of_le (mul_succ W u ▸ add_lt_add_iff_left.2 ha) (mul_le_mul_left W (succ_le_iff.2 h))

theorem block_lt_block (ha : a < W) (h : u < v) : W * u + a < W * v + b :=
  lt_of_lt_of_le (block_lt_mul ha h) (le_add_right _ _)

theorem block_lt_iff (ha : a < W) (hb : b < W) :
    W * u + a < W * v + b ↔ u < v ∨ u = v ∧ a < b := by
  have := @block_lt_block W a b u v ha
  have := @block_lt_block W b a v u hb
  have := @add_lt_add_iff_left (W * u) a b
  grind

theorem block_le_iff (ha : a < W) (hb : b < W) :
    W * u + a ≤ W * v + b ↔ u < v ∨ u = v ∧ a ≤ b := by
  have := @block_lt_iff W b a v u hb ha
  grind

theorem block_inj (ha : a < W) (hb : b < W) : W * u + a = W * v + b ↔ u = v ∧ a = b := by
  have := @block_lt_iff W a b u v ha hb
  have := @block_lt_iff W b a v u hb ha
  grind

theorem block_lt_mul_iff (ha : a < W) : W * u + a < W * v ↔ u < v := by
  simpa using block_lt_iff (u := u) (v := v) ha (pos_of_lt ha)

theorem exists_block (hW : 0 < W) (h : Ordinal) : ∃ u a, a < W ∧ h = W * u + a := by
  obtain ⟨u, le, lt⟩ := (continuous_mul W).exists_floor (a := h) (mul_lt_mul_succ hW) (by simp)
  obtain ⟨a, rfl⟩ := exists_add_of_le le
  exact ⟨u, a, by simpa [mul_succ] using lt, rfl⟩

theorem exists_block_of_lt_mul (lt : h < W * v) : ∃ u a, u < v ∧ a < W ∧ h = W * u + a := by
  rcases eq_zero_or_pos W with rfl | hW
  · have := (continuous_mul 0).ext continuous_const (mul_zero 0) (by simp [mul_succ]) v
    simp [this] at lt
  obtain ⟨u, a, ha, rfl⟩ := exists_block hW h
  exact ⟨u, a, (block_lt_mul_iff ha).1 lt, ha, rfl⟩

/-! ## The first ω blocks -/

theorem exists_nat_block (lt : h < W * ω) : ∃ p a, a < W ∧ h = W * nat p + a := by
  obtain ⟨u, a, hu, ha, rfl⟩ := exists_block_of_lt_mul lt
  obtain ⟨p, rfl⟩ := eq_nat_of_lt_omega hu
  exact ⟨p, a, ha, rfl⟩

theorem nat_block_lt (ha : a < W) (p : Nat) : W * nat p + a < W * ω :=
  block_lt_mul ha (nat_lt_omega p)

theorem nat_block_lt_iff (ha : a < W) (hb : b < W) :
    W * nat p + a < W * nat q + b ↔ p < q ∨ p = q ∧ a < b := by
  simp [block_lt_iff ha hb]

theorem nat_block_le_iff (ha : a < W) (hb : b < W) :
    W * nat p + a ≤ W * nat q + b ↔ p < q ∨ p = q ∧ a ≤ b := by
  simp [block_le_iff ha hb]

theorem nat_block_inj (ha : a < W) (hb : b < W) :
    W * nat p + a = W * nat q + b ↔ p = q ∧ a = b := by
  simp [block_inj ha hb]

theorem nat_block_zero (W a : Ordinal) : W * nat 0 + a = a := by simp [nat_zero]

theorem nat_block_succ (W a : Ordinal) (p : Nat) : W * nat (p + 1) + a = W + (W * nat p + a) := by
  rw [Nat.add_comm, ← nat_add_nat, mul_add, nat_one, mul_one, add_assoc]

theorem le_nat_block (h : 0 < p) : W ≤ W * nat p + a :=
  le_trans (le_mul_right W (nat_pos.2 h)) (le_add_right _ _)

theorem le_nat_block_iff (ha : a < W) : W ≤ W * nat p + a ↔ 0 < p := by
  refine ⟨fun h => Nat.pos_of_ne_zero ?_, le_nat_block⟩
  rintro rfl
  exact not_lt.2 (nat_block_zero W a ▸ h) ha

/-- What lies below a point of the `p`th block lies in an earlier block, or earlier in that one. -/
theorem exists_nat_block_of_lt (ha : a < W) (lt : h < W * nat p + a) :
    ∃ q b, b < W ∧ h = W * nat q + b ∧ (q < p ∨ q = p ∧ b < a) := by
  obtain ⟨q, b, hb, rfl⟩ := exists_nat_block (lt_trans lt (nat_block_lt ha p))
  exact ⟨q, b, hb, rfl, (nat_block_lt_iff hb ha).1 lt⟩

theorem lt_mul_omega (hW : 0 < W) : W < W * ω := by
  simpa using (mul_lt_mul_iff_left hW).2 one_lt_omega

theorem add_lt_mul_omega (ha : a < W * ω) : W + a < W * ω := by
  obtain ⟨p, b, hb, rfl⟩ := exists_nat_block ha
  exact nat_block_succ W b p ▸ nat_block_lt hb _

/-- A term is absorbed by anything that is `ω` times as large. -/
theorem add_eq_right_of_mul_omega_le (h : a * ω ≤ b) : a + b = b := by
  obtain ⟨t, rfl⟩ := exists_add_of_le h
  have : 1 + ω = ω := by
    refine le_antisymm (not_lt.1 fun lt => ?_) (le_add_left _ _)
    obtain ⟨b, hb, lt⟩ := (continuous_add 1).exists_lt isLimit_omega lt
    obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega hb
    rw [← nat_one, nat_add_nat] at lt
    grind
  have : a + a * ω = a * ω := by simpa only [mul_add, mul_one] using congrArg (a * ·) this
  rw [← add_assoc, this]

theorem add_mul_omega (ha : a < W * ω) : a + W * ω = W * ω := by
  have multiple (n : Nat) : W * nat n + W * ω = W * ω := by
    induction n with
    | zero => exact nat_block_zero _ _
    | succ n ih => rw [nat_block_succ, ih, add_eq_right_of_mul_omega_le le_rfl]
  obtain ⟨p, b, hb, rfl⟩ := exists_nat_block ha
  have := add_le_add_right (le_of_lt (block_lt_mul hb (lt_succ_self (nat p)))) (W * ω)
  exact le_antisymm (le_trans this (by simp [← nat_succ, multiple])) (le_add_left _ _)

theorem one_add_of_infinite (h : ω ≤ a) : 1 + a = a := add_eq_right_of_mul_omega_le (by simpa)

theorem sdiff_eq_self (h : a * ω ≤ b) : a \ b = b := by
  simpa [add_eq_right_of_mul_omega_le h] using sdiff_add_cancel a b

/-! ## Powers of ω -/

theorem omega_pow_pos (i : Ordinal) : 0 < ω ^ i := pow_pos omega_pos i

theorem omega_pow_succ (i : Ordinal) : ω ^ succ i = ω ^ i * ω := pow_succ omega_pos i

theorem omega_pow_nat_succ (n : Nat) : ω ^ nat (n + 1) = ω ^ nat n * ω := omega_pow_succ _

theorem omega_pow_nat_one : ω ^ nat 1 = ω := by simp [omega_pow_nat_succ 0, nat_zero]

theorem omega_pow_lt_succ (i : Ordinal) : ω ^ i < ω ^ succ i :=
  omega_pow_succ i ▸ lt_mul_omega (omega_pow_pos i)

@[simp] theorem omega_pow_lt_iff : ω ^ i < ω ^ j ↔ i < j :=
  (continuous_pow omega_pos).lt_iff_lt omega_pow_lt_succ

@[simp] theorem omega_pow_le_iff : ω ^ i ≤ ω ^ j ↔ i ≤ j := by
  rw [← not_lt, omega_pow_lt_iff, not_lt]

/-- Every positive ordinal has a leading power. -/
theorem exists_degree (h : 0 < a) : ∃ i : Ordinal, ω ^ i ≤ a ∧ a < ω ^ i * ω := by
  simpa only [omega_pow_succ] using
    (continuous_pow omega_pos).exists_floor (a := a) omega_pow_lt_succ (by simpa [one_le_iff])

theorem exists_nat_degree {m : Nat} (le : ω ^ nat m ≤ a) (lt : a < ω ^ ω) :
    ∃ n, m ≤ n ∧ ω ^ nat n ≤ a ∧ a < ω ^ nat n * ω := by
  obtain ⟨i, low, high⟩ := exists_degree (lt_of_lt_of_le (omega_pow_pos _) le)
  obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega (omega_pow_lt_iff.1 (lt_of_le_of_lt low lt))
  have : ω ^ nat m < ω ^ nat (n + 1) := omega_pow_nat_succ n ▸ lt_of_le_of_lt le high
  exact ⟨n, Nat.le_of_lt_succ (by simpa using this), low, high⟩

/-- Finitely many ordinals below a limit power of `ω` lie below a smaller power. -/
theorem exists_omega_pow_gt (hi : IsLimit i) (ha : a < ω ^ i) (hb : b < ω ^ i) :
    ∃ j, j < i ∧ a < ω ^ j ∧ b < ω ^ j := by
  rcases lt_or_ge a b with lt | le
  · obtain ⟨j, hj, hb⟩ := (continuous_pow omega_pos).exists_lt hi hb
    exact ⟨j, hj, lt_trans lt hb, hb⟩
  · obtain ⟨j, hj, ha⟩ := (continuous_pow omega_pos).exists_lt hi ha
    exact ⟨j, hj, ha, lt_of_le_of_lt le ha⟩

end Ordinal
