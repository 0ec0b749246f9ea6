import Ordinal.Blocks

/-!
# The finite powers of ω

The powers `W = ω^i` with `1 ≤ i < ω`. Each absorbs what is smaller, so `a + W` is the end of the
block that holds `a`, and `a + W ≤ b` says that `b` lies in a later block than `a`.
-/

namespace Ordinal

variable {V W a b : Ordinal} {p q : Nat}

theorem omega_pow_two : ω ^ 2 = ω * ω :=
  (omega_pow_nat_succ 1).trans (congrArg (· * ω) omega_pow_nat_one)

theorem omega_pow_three : ω ^ 3 = ω * ω * ω :=
  (omega_pow_nat_succ 2).trans (congrArg (· * ω) omega_pow_two)

/-- The powers `ω^i` with `1 ≤ i < ω`. -/
inductive IsFinitePower : Ordinal → Prop
  /-- The first. -/
  | omega : IsFinitePower ω
  /-- The next. -/
  | mul_omega {W : Ordinal} : IsFinitePower W → IsFinitePower (W * ω)

theorem isFinitePower_omega_pow {i : Nat} (hi : 1 ≤ i) : IsFinitePower (ω ^ nat i) := by
  induction hi with
  | refl => exact omega_pow_nat_one.symm ▸ .omega
  | step _ ih => exact omega_pow_nat_succ _ ▸ ih.mul_omega

theorem exists_finitePower_le (infinite : ω ≤ a) (ha : a < ω ^ ω) :
    ∃ W, IsFinitePower W ∧ W ≤ a ∧ a < W * ω :=
  let ⟨_, hi, bounds⟩ := exists_nat_degree (m := 1) (omega_pow_nat_one.symm ▸ infinite) ha
  ⟨_, isFinitePower_omega_pow hi, bounds⟩

theorem exists_finitePower_gt (ha : a < ω ^ ω) : ∃ W, IsFinitePower W ∧ a < W := by
  rcases lt_or_ge a ω with lt | le
  · exact ⟨ω, .omega, lt⟩
  · exact let ⟨_, F, _, lt⟩ := exists_finitePower_le le ha; ⟨_, F.mul_omega, lt⟩

namespace IsFinitePower

variable (F : IsFinitePower W)
include F

theorem omega_le : ω ≤ W := by
  induction F with
  | omega => exact le_rfl
  | mul_omega _ ih => exact le_trans ih (le_mul_right _ omega_pos)

theorem pos : 0 < W := lt_of_lt_of_le omega_pos F.omega_le

theorem exists_exponent : ∃ i, W = ω ^ nat i := by
  induction F with
  | omega => exact ⟨1, omega_pow_nat_one.symm⟩
  | mul_omega _ ih => exact let ⟨i, e⟩ := ih; ⟨i + 1, by rw [e, omega_pow_nat_succ]⟩

theorem lt_omega_pow_omega : W < ω ^ ω := by
  obtain ⟨i, rfl⟩ := F.exists_exponent
  simp

theorem mul_omega_le (E : IsFinitePower V) (lt : W < V) : W * ω ≤ V := by
  obtain ⟨i, rfl⟩ := F.exists_exponent
  obtain ⟨j, rfl⟩ := E.exists_exponent
  simpa [← omega_pow_nat_succ, Nat.succ_le_iff] using lt

/-- An infinite ordinal below `W` has a lower leading power. -/
theorem exists_lower (infinite : ω ≤ a) (lt : a < W) :
    ∃ V, IsFinitePower V ∧ V ≤ a ∧ a < V * ω ∧ V * ω ≤ W :=
  let ⟨V, E, le, high⟩ := exists_finitePower_le infinite (lt_trans lt F.lt_omega_pow_omega)
  ⟨V, E, le, high, E.mul_omega_le F (lt_of_le_of_lt le lt)⟩

theorem absorbs (lt : a < W) : a + W = W := by
  cases F with
  | omega => simpa using add_mul_omega (W := 1) (a := a) (by simpa)
  | mul_omega => exact add_mul_omega lt

theorem lt_add (a : Ordinal) : a < a + W := by simpa using (add_lt_add_iff_left (a := a)).2 F.pos

theorem nat_block_add (ha : a < W) (p : Nat) : W * nat p + a + W = W * nat (p + 1) := by
  rw [add_assoc, F.absorbs ha, nat_succ, mul_succ]

theorem nat_block_add_le_iff (ha : a < W) (hb : b < W) :
    W * nat q + b + W ≤ W * nat p + a ↔ q < p := by
  rw [F.nat_block_add hb, ← not_lt, block_lt_mul_iff ha, nat_lt_nat]
  omega

/-- What lies before the end of a block has its own block end no later. -/
theorem add_le_add_of_lt_add (lt : a < b + W) : a + W ≤ b + W := by
  rcases lt_or_ge a b with ab | ba
  · exact add_le_add_right (le_of_lt ab) W
  · obtain ⟨e, rfl⟩ := exists_add_of_le ba
    simp [add_assoc, F.absorbs (add_lt_add_iff_left.1 lt)]

theorem add_lt_mul_omega (ha : a < W * ω) : a + W < W * ω := by
  obtain ⟨p, b, hb, rfl⟩ := exists_nat_block ha
  exact F.nat_block_add hb p ▸ (mul_lt_mul_iff_left F.pos).2 (nat_lt_omega _)

end IsFinitePower

end Ordinal
