import Ordinal.Blocks
import Ordinal.Large.Defs

/-!
# The last term of a normal form

Each positive ordinal is a multiple of some `ω ^ e`, followed by one more copy of it. No power of
`ω` reaches the same sum from an earlier start.
-/

namespace Ordinal

variable {a e : Ordinal}

private theorem omega_pow_absorbs (lt : a < ω ^ e) : a + ω ^ e = ω ^ e := by
  rcases eq_zero_or_pos a with rfl | pos
  · exact zero_add _
  obtain ⟨i, low, high⟩ := exists_degree pos
  obtain ⟨t, h⟩ := exists_add_of_le
    (omega_pow_le_iff.2 (succ_le_iff.2 (omega_pow_lt_iff.1 (lt_of_le_of_lt low lt))))
  rw [h, ← add_assoc, omega_pow_succ, add_mul_omega high]

theorem exists_last_power (pos : 0 < a) : ∃ e u : Ordinal, a = ω ^ e * u + ω ^ e := by
  induction a using induction with | step a ih => ?_
  obtain ⟨i, low, high⟩ := exists_degree pos
  obtain ⟨p, r, hr, rfl⟩ := exists_nat_block high
  rcases eq_zero_or_pos r with rfl | rest
  · cases p with
    | zero => simp [nat_zero] at pos
    | succ p => exact ⟨i, nat p, by rw [add_zero, nat_succ, mul_succ]⟩
  · obtain ⟨e, u, rfl⟩ := ih r (lt_of_lt_of_le hr low) rest
    obtain ⟨t, rfl⟩ :=
      exists_add_of_le (omega_pow_le_iff.1 (le_trans (le_add_left _ _) (le_of_lt hr)))
    exact ⟨e, ω ^ t * nat p + u, by simp only [pow_add omega_pos, mul_add, mul_assoc, add_assoc]⟩

theorem withoutLastPower_eq (e u : Ordinal) : withoutLastPower (ω ^ e * u + ω ^ e) = ω ^ e * u := by
  suffices ∀ b d : Ordinal, b + ω ^ d = ω ^ e * u + ω ^ e → ¬ b < ω ^ e * u from
    let ⟨d, h⟩ := (least_spec (p := fun b => ∃ d : Ordinal, b + ω ^ d = ω ^ e * u + ω ^ e)
      ⟨_, e, rfl⟩).1
    le_antisymm (least_le ⟨e, rfl⟩) (not_lt.1 (this _ d h))
  intro b d h lt
  have grows (t : Ordinal) : t < t + ω ^ e := by
    simpa using (add_lt_add_iff_left (a := t)).2 (omega_pow_pos e)
  have same : ω ^ d = ω ^ e := by
    obtain ⟨t, ht⟩ := exists_add_of_le (le_of_lt lt)
    rw [ht, add_assoc, add_right_inj] at h
    exact add_right_inj.1 ((omega_pow_absorbs (h ▸ grows t)).trans h)
  obtain ⟨v, r, hv, hr, rfl⟩ := exists_block_of_lt_mul lt
  rw [same, add_assoc, omega_pow_absorbs hr, ← mul_succ] at h
  exact not_lt.2 (h ▸ mul_le_mul_left _ (succ_le_iff.2 hv)) (grows _)

end Ordinal
