import Chomp.Symmetry

/-!
# The moves on a 2×2 base

The heights are `[[u, v], [y, z]]`. A cut of `u` cuts all four stacks, a cut of `v` or `y` also cuts
`z`, and `z` can be cut alone.
-/

namespace Chomp

open Ordinal

variable {r s t u v y z : Ordinal}

theorem triple_mem_stacks : ⟪r, s, t⟫ ∈ stacks u v y z ↔ t < u ∧
    (r = 0 ∧ (s = 0 ∨ s = 1 ∧ t < v) ∨ r = 1 ∧ t < y ∧ (s = 0 ∨ s = 1 ∧ t < v ∧ t < z)) := by
  have := zero_lt_one
  simp only [stacks, mem_bite, triple_mem_box, triple_below_triple, lt_two_iff]
  grind

theorem stacks_self : stacks u u u u = box ⟪2, 2, u⟫ := by
  refine Board.ext (forall_cell_three.2 fun r s t => ?_)
  simp only [triple_mem_stacks, triple_mem_box, lt_two_iff]
  grind

theorem isP_stacks_swap : IsP (stacks u v y z) ↔ IsP (stacks u y v z) := by
  let swap : Fin 3 → Fin 3 := fun | 0 => 1 | 1 => 0 | 2 => 2
  rw [isP_iff_grundy_eq_zero, isP_iff_grundy_eq_zero,
    grundy_permute (X := stacks u y v z) swap swap (by decide) (by decide)]
  refine forall_cell_three.2 fun r s t => ?_
  have : (fun i => ⟪r, s, t⟫ (swap i)) = ⟪s, r, t⟫ := funext fun | 0 | 1 | 2 => rfl
  rw [this, triple_mem_stacks, triple_mem_stacks]
  grind

private theorem stacks_bite :
    (t < u → (stacks u v y z).bite ⟪0, 0, t⟫ = stacks t (min t v) (min t y) (min t z)) ∧
    (t < v → (stacks u v y z).bite ⟪0, 1, t⟫ = stacks u t y (min t z)) ∧
    (t < y → (stacks u v y z).bite ⟪1, 0, t⟫ = stacks u v t (min t z)) ∧
    (t < z → (stacks u v y z).bite ⟪1, 1, t⟫ = stacks u v y t) := by
  have := zero_lt_one
  refine ⟨?_, ?_, ?_, ?_⟩ <;> refine fun lt => Board.ext (forall_cell_three.2 fun r s h => ?_) <;>
    simp only [mem_bite, triple_mem_stacks, triple_below_triple, lt_min_iff] <;> grind

/-- No cut of a stack leaves a P-position. -/
structure StackCutsLose (u v y z : Ordinal) : Prop where
  /-- The cuts of `u` lose. -/
  cut_u : ∀ t, 0 < t → t < u → ¬ IsP (stacks t (min t v) (min t y) (min t z))
  /-- So do those of `v`. -/
  cut_v : ∀ t, t < v → ¬ IsP (stacks u t y (min t z))
  /-- So do those of `y`. -/
  cut_y : ∀ t, t < y → ¬ IsP (stacks u v t (min t z))
  /-- So do those of `z`. -/
  cut_z : ∀ t, t < z → ¬ IsP (stacks u v y t)

theorem isP_iff_stackCutsLose (sorted : z ≤ v ∧ z ≤ y ∧ v ≤ u ∧ y ≤ u) :
    IsP (stacks u v y z) ↔ StackCutsLose u v y z := by
  have := zero_lt_one
  have origin {r s t} : ⟪r, s, t⟫ = poison ↔ r = 0 ∧ s = 0 ∧ t = 0 :=
    eq_poison_iff.trans forall_fin_three
  simp only [isP_iff (X := stacks u v y z), forall_cell_three, triple_mem_stacks, Ne, origin]
  constructor
  · refine fun h => ⟨fun t _ lt => ?_, fun t lt => ?_, fun t lt => ?_, fun t lt => ?_⟩
    · exact stacks_bite.1 lt ▸ h 0 0 t (by grind) (by grind)
    · exact stacks_bite.2.1 lt ▸ h 0 1 t (by grind) (by grind)
    · exact stacks_bite.2.2.1 lt ▸ h 1 0 t (by grind) (by grind)
    · exact stacks_bite.2.2.2 lt ▸ h 1 1 t (by grind) (by grind)
  · rintro lose r s t ⟨tu, ⟨rfl, rfl | ⟨rfl, tv⟩⟩ | ⟨rfl, ty, rfl | ⟨rfl, _, tz⟩⟩⟩ ne
    · exact stacks_bite.1 tu ▸ lose.cut_u t (by grind) tu
    · exact stacks_bite.2.1 tv ▸ lose.cut_v t tv
    · exact stacks_bite.2.2.1 ty ▸ lose.cut_y t ty
    · exact stacks_bite.2.2.2 tz ▸ lose.cut_z t tz

/-- Over given stacks `v`, `y` and `z`, at most one height is a P-position. -/
theorem not_isP_stacks_of_lt (sorted : z ≤ v ∧ z ≤ y ∧ v ≤ t ∧ y ≤ t) (pos : 0 < t) (lt : t < u)
    (lower : IsP (stacks t v y z)) : ¬ IsP (stacks u v y z) := fun upper =>
  ((isP_iff_stackCutsLose (by grind)).1 upper).cut_u t pos lt <| by
    rwa [min_eq_right (by grind), min_eq_right (by grind), min_eq_right (by grind)]

end Chomp
