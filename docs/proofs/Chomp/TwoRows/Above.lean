import Chomp.TwoRows.FinitePowers

/-!
# Two rows above a height

In three rows and on the 2×2 base, cuts below some height `B` lose, and only what two lines have
above it counts. These are the facts about `G`, restated for that part.
-/

noncomputable section

namespace Chomp

open Ordinal

variable {B W a b g h k t : Ordinal} {p q : Nat}

/-- The value of what two rows have above the height `B`. -/
def GAbove (B h k : Ordinal) : Ordinal := G (B \ h) (B \ k)

@[simp] theorem GAbove_add : GAbove B (B + h) (B + k) = G h k := by simp [GAbove]

theorem GAbove_left_inj (ht : B ≤ t) (hh : B ≤ h) : GAbove B t k = GAbove B h k ↔ t = h := by
  obtain ⟨t, rfl⟩ := exists_add_of_le ht
  obtain ⟨h, rfl⟩ := exists_add_of_le hh
  simp [GAbove]

theorem GAbove_right_ne (ht : B ≤ t) (th : t < h) (tk : t < k) : GAbove B h t ≠ GAbove B h k :=
  G_right_ne ((sdiff_lt_sdiff_iff ht (by grind)).2 th) ((sdiff_lt_sdiff_iff ht (by grind)).2 tk)

theorem GAbove_of_le (hh : B ≤ h) (le : h ≤ k) : GAbove B h k = GAbove B h h :=
  G_of_le (not_lt.1 (mt (sdiff_lt_sdiff_iff (le_trans hh le) hh).1 (not_lt.2 le)))

theorem GAbove_min (hh : B ≤ h) : GAbove B h (min h k) = GAbove B h k := by
  rcases min_cases h k with ⟨le, e⟩ | ⟨_, e⟩
  · rw [e, GAbove_of_le hh le]
  · rw [e]

theorem exists_of_lt_GAbove (hh : B ≤ h) (hk : B ≤ k) (lt : g < GAbove B h k) :
    (∃ t, B ≤ t ∧ t < h ∧ GAbove B t k = g) ∨ ∃ t, B ≤ t ∧ t < k ∧ GAbove B h t = g := by
  obtain ⟨h, rfl⟩ := exists_add_of_le hh
  obtain ⟨k, rfl⟩ := exists_add_of_le hk
  rcases exists_of_lt_G (GAbove_add ▸ lt) with ⟨t, th, e⟩ | ⟨t, _, tk, e⟩
  · exact .inl ⟨B + t, by simp, by simpa, by simpa⟩
  · exact .inr ⟨B + t, by simp, by simpa, by simpa⟩

private theorem add_lt_mul_omega_iff (F : IsFinitePower W) (low : B ≤ W) :
    B + h < W * ω ↔ h < W * ω := by
  rw [← add_lt_add_iff_left (a := B) (b := h),
    add_mul_omega (lt_of_le_of_lt low (lt_mul_omega F.pos))]

theorem GAbove_lt_iff (F : IsFinitePower W) (low : B ≤ W) (hh : B ≤ h) (hk : B ≤ k) :
    GAbove B h k < W ↔ h < W * ω ∧ h < k + W := by
  obtain ⟨h, rfl⟩ := exists_add_of_le hh
  obtain ⟨k, rfl⟩ := exists_add_of_le hk
  rw [GAbove_add, F.G_lt_iff, add_lt_mul_omega_iff F low, add_assoc, add_lt_add_iff_left]

theorem GAbove_lt_GAbove (F : IsFinitePower W) (ht : B ≤ t) (short : h < W * ω) (le : k ≤ h)
    (earlier : t + W ≤ k) : GAbove B h k < GAbove B h t := by
  have hk := le_trans ht (le_trans (le_add_right t W) earlier)
  obtain ⟨t, rfl⟩ := exists_add_of_le ht
  obtain ⟨h, rfl⟩ := exists_add_of_le (le_trans hk le)
  obtain ⟨k, rfl⟩ := exists_add_of_le hk
  rw [GAbove_add, GAbove_add]
  exact F.G_lt_G (lt_of_le_of_lt (le_add_left B h) short) (by simpa using le)
    (by simpa [add_assoc] using earlier)

/-- For rows that end in different blocks, a lower finite power cuts off nothing that counts. -/
theorem GAbove_of_lt (E : IsFinitePower B) (F : IsFinitePower W) (low : B ≤ W) (ha : a < W)
    (hb : b < W) (pos : 0 < q) (lt : q < p) :
    GAbove B (W * nat p + a) (W * nat q + b) = W * nat (p - q) + (a ⊻ b) := by
  rcases lt_or_eq_of_le low with lower | rfl
  · have whole {n e} (pos : 0 < n) : B \ (W * nat n + e) = W * nat n + e :=
      sdiff_eq_self (le_trans (E.mul_omega_le F lower) (le_nat_block pos))
    rw [GAbove, whole pos, whole (by omega), F.G_of_lt ha hb lt]
  · obtain ⟨q, rfl⟩ : ∃ n, q = n + 1 := ⟨q - 1, by omega⟩
    obtain ⟨p, rfl⟩ : ∃ n, p = n + 1 := ⟨p - 1, by omega⟩
    rw [nat_block_succ, nat_block_succ, GAbove_add, F.G_of_lt ha hb (by omega),
      Nat.add_sub_add_right]

end Chomp
