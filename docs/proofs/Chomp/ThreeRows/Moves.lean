import Chomp.Elementary

/-!
# The moves in three rows

A move cuts one row, and the later rows to at most the same length.
-/

namespace Chomp

open Ordinal

variable {r t u v x : Ordinal}

theorem pair_mem_threeRows :
    ⟪r, t⟫ ∈ threeRows u v x ↔ t < u ∧ (r = 0 ∨ t < v ∧ (r = 1 ∨ r = 2 ∧ t < x)) := by
  have := zero_lt_one
  have := one_lt_two
  simp only [threeRows, mem_bite, pair_mem_box, pair_below_pair, lt_three_iff]
  grind

theorem threeRows_self : threeRows u u u = box ⟪3, u⟫ := by
  refine Board.ext (forall_cell_two.2 fun r t => ?_)
  simp only [pair_mem_threeRows, pair_mem_box, lt_three_iff]
  grind

theorem threeRows_bite :
    (t < u → (threeRows u v x).bite ⟪0, t⟫ = threeRows t (min t v) (min t x)) ∧
    (t < v → (threeRows u v x).bite ⟪1, t⟫ = threeRows u t (min t x)) ∧
    (t < x → (threeRows u v x).bite ⟪2, t⟫ = threeRows u v t) := by
  have := zero_lt_one
  have := one_lt_two
  refine ⟨?_, ?_, ?_⟩ <;> refine fun lt => Board.ext (forall_cell_two.2 fun r s => ?_) <;>
    simp only [mem_bite, pair_mem_threeRows, pair_below_pair, lt_min_iff] <;> grind

/-- No cut of a row leaves a P-position. -/
structure RowCutsLose (u v x : Ordinal) : Prop where
  /-- The cuts of the first row lose. -/
  first : ∀ t, 0 < t → t < u → ¬ IsP (threeRows t (min t v) (min t x))
  /-- So do those of the second. -/
  second : ∀ t, t < v → ¬ IsP (threeRows u t (min t x))
  /-- So do those of the third. -/
  third : ∀ t, t < x → ¬ IsP (threeRows u v t)

theorem isP_iff_rowCutsLose (xv : x ≤ v) (vu : v ≤ u) :
    IsP (threeRows u v x) ↔ RowCutsLose u v x := by
  have := zero_lt_one
  have := one_lt_two
  simp only [isP_iff (X := threeRows u v x), forall_cell_two, pair_mem_threeRows, poison_eq_pair,
    Ne, pair_inj]
  constructor
  · refine fun h => ⟨fun t _ lt => ?_, fun t lt => ?_, fun t lt => ?_⟩
    · exact threeRows_bite.1 lt ▸ h 0 t (by grind) (by grind)
    · exact threeRows_bite.2.1 lt ▸ h 1 t (by grind) (by grind)
    · exact threeRows_bite.2.2 lt ▸ h 2 t (by grind) (by grind)
  · rintro lose r t ⟨tu, rfl | ⟨tv, rfl | ⟨rfl, tx⟩⟩⟩ ne
    · exact threeRows_bite.1 tu ▸ lose.first t (by grind) tu
    · exact threeRows_bite.2.1 tv ▸ lose.second t tv
    · exact threeRows_bite.2.2 tx ▸ lose.third t tx

theorem not_isP_three_by_nat {n : Nat} (pos : 0 < n) :
    ¬ IsP (threeRows (nat n) (nat n) (nat n)) := by
  obtain ⟨m, rfl⟩ : ∃ m, n = m + 1 := ⟨n - 1, by omega⟩
  have := one_lt_two
  rw [threeRows_self]
  refine not_isP_of_greatest (top := ⟪2, nat m⟫) (pair_mem_box.2 ⟨two_lt_three, lt_succ_self _⟩)
    (by rw [poison_eq_pair, Ne, pair_inj]; grind) (forall_cell_two.2 fun r t mem => ?_)
  exact pair_below_pair.2 ((pair_mem_box.1 mem).imp lt_succ_iff.1 lt_succ_iff.1)

end Chomp
