import Chomp.Stacks.Base
import Chomp.UniqueHeight

/-!
# The rule for split stacks, and 2 × 2 × ω³

Let `ω ≤ z < ω³` and `y < ω^ω`, and let `v ≥ y` end in a later block of the length `ω²` than `z`.
Then `[[u, v], [y, z]]` is a P-position just when `y` and `z` have the same value above `ω` as `u`
and `v` have above `ω²` (`isP_stacks_split_iff`). This is PD1 of Huddleston and Shurman.

It is as if the position were the sum of these two pairs of rows. The proof is an induction on `u`,
then `y`, `v` and `z`, and has to account for the moves in which it differs from that sum.

* A cut of `y` or `z` to a finite height loses, by `FiniteCorner`, and so does one of `u` or `v`.
* A cut of `u` or `v` that leaves `v`, `y` and `z` in one block loses, by `Base`. The sum never
  needs one.
* A cut of `u` or `v` below `y` changes the pairs. `Values` shows that it wins just when it does in
  the sum.

No bite of `2 × 2 × ω³` makes the two values agree, so it is a P-position.
-/

namespace Chomp

open Ordinal

variable {a t u v y z : Ordinal}

/-- The rule holds for all options, with `v` and `y` swapped if need be. -/
private structure Earlier (u v y z : Ordinal) : Prop where
  of_u : ∀ {t}, t < u → ∀ v' y' z', SplitRule t v' y' z'
  of_y : ∀ {t}, t < y → ∀ v' z', SplitRule u v' t z'
  of_v : ∀ {t}, t < v → ∀ z', SplitRule u t y z'
  of_z : ∀ {t}, t < z → SplitRule u v y t

namespace Earlier

variable (ih : Earlier u v y z) (S : IsSplit u v y z)
include ih S

/-! ## The options to which the rule applies -/

private theorem cut_u (later : z + ω² ≤ t) (lt : t < u) :
    IsP (stacks t (min t v) (min t y) (min t z)) ↔ GAbove ω (min t y) z = GAbove ω² t v := by
  obtain ⟨sorted, _, hz, _⟩ := S
  have := le_add_right z ω²
  rw [min_eq_right (b := z) (by grind), ih.of_u lt _ _ _ ⟨by grind, by grind, hz, by grind⟩,
    GAbove_min (le_trans (le_add_left _ _) later)]

private theorem cut_v (later : z + ω² ≤ t) (yt : y ≤ t) (lt : t < v) :
    IsP (stacks u t y (min t z)) ↔ GAbove ω y z = GAbove ω² u t := by
  obtain ⟨sorted, _, hz, hy⟩ := S
  rw [min_eq_right (by grind), ih.of_v lt _ ⟨by grind, later, hz, hy⟩]

private theorem cut_v_below_y (ht : ω ≤ t) (lt : t < y) (later : min t z + ω² ≤ y) :
    IsP (stacks u t y (min t z)) ↔ GAbove ω t z = GAbove ω² u y := by
  obtain ⟨sorted, _, _, _⟩ := S
  rw [isP_stacks_swap, ih.of_y lt _ _ ⟨by grind, later, by grind, by grind⟩, GAbove_min ht]

private theorem cut_y (ht : ω ≤ t) (lt : t < y) :
    IsP (stacks u v t (min t z)) ↔ GAbove ω t z = GAbove ω² u v := by
  obtain ⟨sorted, later, _, _⟩ := S
  have := add_le_add_right (a := min t z) (b := z) (by grind) ω²
  rw [ih.of_y lt _ _ ⟨by grind, by grind, by grind, by grind⟩, GAbove_min ht]

private theorem cut_z (ht : ω ≤ t) (lt : t < z) :
    IsP (stacks u v y t) ↔ GAbove ω y t = GAbove ω² u v := by
  obtain ⟨sorted, later, _, hy⟩ := S
  exact ih.of_z lt ⟨by grind, le_trans (add_le_add_right (le_of_lt lt) _) later, by grind, hy⟩

/-- The block of `z`, and each earlier one, has a base. -/
private theorem exists_base (ht : ω ≤ t) :
    ∃ B, IsBase B ∧ B ≤ min t z ∧ B + ω² = min t z + ω² ∧ B + ω² ≤ v := by
  obtain ⟨sorted, later, _, _⟩ := S
  have := add_le_add_right (a := min t z) (b := z) (by grind) ω²
  obtain ⟨B, base, le, same⟩ := Chomp.exists_base (z := min t z) (by grind) (by grind)
    fun _ _ => ih.of_u (by grind)
  exact ⟨B, base, le, same, by grind⟩

/-! ## If the values agree, every move loses -/

private theorem cut_u_loses (same : GAbove ω y z = GAbove ω² u v) (pos : 0 < t) (lt : t < u) :
    ¬ IsP (stacks t (min t v) (min t y) (min t z)) := by
  have ⟨sorted, _, hz, _⟩ := S
  rcases nat_or_infinite t with ⟨n, rfl⟩ | ht
  · rw [min_eq_left (by grind), min_eq_left (by grind), min_eq_left (by grind)]
    exact not_isP_stacks_nat_self (nat_pos.1 pos)
  rcases lt_or_ge t (z + ω²) with level | later
  · obtain ⟨B, base, le, e, _⟩ := ih.exists_base S ht
    have := isFinitePower_sq.lt_add t
    have := IsFinitePower.omega.lt_add t
    exact base.not_isP_of_close (by grind) (by grind) (by grind)
  have long := le_trans (le_add_left _ _) later
  rw [ih.cut_u S later lt]
  rcases lt_or_ge t y with ty | yt
  · rw [min_eq_left (le_of_lt ty), GAbove_of_le long (by grind)]
    exact (ne_of_lt (upper_diag_lt_lower_of_later sorted.1 hz later (by grind) long le_rfl)).symm
  · rw [min_eq_right yt, same, GAbove_left_inj (by grind) long]
    exact (ne_of_lt lt).symm

private theorem cut_v_loses (same : GAbove ω y z = GAbove ω² u v) (lt : t < v) :
    ¬ IsP (stacks u t y (min t z)) := by
  have ⟨sorted, later, _, _⟩ := S
  have := le_add_left z ω²
  rcases nat_or_infinite t with ⟨n, rfl⟩ | ht
  · rw [min_eq_left (by grind), isP_stacks_swap]
    exact fun isP => absurd (close_of_isP_stacks_heap (by grind) (by grind) isP).1 (by grind)
  by_cases level : t < min t z + ω² ∧ y < min t z + ω²
  · obtain ⟨B, base, le, e, _⟩ := ih.exists_base S ht
    exact base.not_isP_of_far (by grind) (e ▸ level.1) (e ▸ level.2) (by grind)
  rcases lt_or_ge t y with ty | yt
  · rw [ih.cut_v_below_y S ht ty (by grind)]
    exact lower_ne_upper_of_cut S same ht ty (by have := le_add_left (min t z) ω²; grind)
  · rw [ih.cut_v S (by grind) yt lt, same]
    exact (GAbove_right_ne (by grind) (by grind) lt).symm

private theorem isP_of_eq (same : GAbove ω y z = GAbove ω² u v) : IsP (stacks u v y z) := by
  have ⟨sorted, later, _, _⟩ := S
  have := le_add_left z ω²
  refine (isP_iff_stackCutsLose (by grind)).2 ⟨fun _ => ih.cut_u_loses S same,
    fun _ => ih.cut_v_loses S same, fun t lt => ?_, fun t lt => ?_⟩ <;>
    rcases nat_or_infinite t with ⟨n, rfl⟩ | ht
  · rw [min_eq_left (by grind)]
    exact fun isP => absurd (close_of_isP_stacks_heap (by grind) (by grind) isP).1 (by grind)
  · rw [ih.cut_y S ht lt, ← same, GAbove_left_inj ht (by grind)]
    exact ne_of_lt lt
  · exact not_isP_stacks_corner (by grind) sorted.2.2.1 sorted.2.2.2
  · rw [ih.cut_z S ht lt, ← same]
    exact GAbove_right_ne ht (by grind) lt

/-! ## If they differ, lowering the larger to the other wins -/

private theorem eq_of_isP (isP : IsP (stacks u v y z)) : GAbove ω y z = GAbove ω² u v := by
  have ⟨sorted, later, hz, hy⟩ := S
  have := le_add_left z ω²
  have lose := (isP_iff_stackCutsLose (by grind)).1 isP
  refine le_antisymm (not_lt.1 fun lt => ?_) (not_lt.1 fun lt => ?_)
  · rcases exists_of_lt_GAbove (by grind) sorted.1 lt with ⟨t, ht, ty, e⟩ | ⟨t, ht, tz, e⟩
    · exact lose.cut_y t ty ((ih.cut_y S ht ty).2 e)
    · exact lose.cut_z t tz ((ih.cut_z S ht tz).2 e)
  rcases exists_of_lt_GAbove (by grind) (by grind) lt with ⟨t, ht, tu, e⟩ | ⟨t, ht, tv, e⟩
  · have diagonal := GAbove_of_le (k := v) ht
    have later : z + ω² ≤ t := not_lt.1 fun level => by
      have := upper_diag_lt_lower ht level hz sorted.2.1
      grind
    have yt : y ≤ t := not_lt.1 fun ty => by
      have := upper_diag_lt_lower_of_later sorted.1 hz (by grind) hy ht (le_of_lt ty)
      grind
    exact lose.cut_u t (lt_of_lt_of_le isFinitePower_sq.pos ht) tu
      ((ih.cut_u S later tu).2 (by rw [min_eq_right yt, e]))
  · obtain ⟨later, swapped⟩ := exchange_of_cut S lt ht tv e.symm
    have := le_add_right z ω²
    refine lose.cut_v t tv ?_
    rcases lt_or_ge t y with ty | yt
    · exact (ih.cut_v_below_y S (by grind) ty (by grind)).2 (swapped ty)
    · exact (ih.cut_v S later yt tv).2 e.symm

end Earlier

theorem splitRule (u v y z : Ordinal) : SplitRule u v y z := by
  induction u using induction generalizing v y z with | step u of_u => ?_
  induction y using induction generalizing v z with | step y of_y => ?_
  induction v using induction generalizing z with | step v of_v => ?_
  induction z using induction with | step z of_z => ?_
  have ih : Earlier u v y z := ⟨of_u _, of_y _, of_v _, of_z _⟩
  exact fun S => ⟨ih.eq_of_isP S, ih.isP_of_eq S⟩

/-- **Split stacks.** -/
theorem isP_stacks_split_iff (S : IsSplit u v y z) :
    IsP (stacks u v y z) ↔ GAbove ω y z = GAbove ω² u v := splitRule u v y z S

/-- **Stacks that end in one block** are no P-position if `u` ends in a later one, or exceeds `v`
only finitely. -/
theorem not_isP_stacks_level (sorted : ω ≤ z ∧ z ≤ y ∧ y ≤ v ∧ v ≤ u) (short : z < ω³)
    (level : v < z + ω²) (h : v + ω² ≤ u ∨ u < v + ω) : ¬ IsP (stacks u v y z) := by
  obtain ⟨B, base, le, e⟩ := exists_base sorted.1 short fun u _ => splitRule u
  rcases lt_or_ge u (B + ω²) with near | far
  · have := add_le_add_right (a := z) (b := v) (by grind) ω²
    exact base.not_isP_of_close (by grind) near (by grind)
  · exact base.not_isP_of_far (by grind) (by grind) (by grind) far

/-- The bases are `ω` and the positive finite multiples of `ω²`. -/
theorem isBase {B : Ordinal} (h : B = ω ∨ ∃ m, B = ω ^ 2 * nat (m + 1)) : IsBase B := by
  rcases h with rfl | ⟨m, e⟩
  · exact isBase_omega
  · exact isBase_sq (omega_pow_two ▸ e) fun u _ => splitRule u

/-! ## The box -/

theorem isP_two_two_cube : IsP (box ⟪2, 2, ω³⟫) := by
  have F := isFinitePower_sq
  have := omega_lt_sq
  have := lt_mul_omega F.pos
  have := F.mul_omega.lt_omega_pow_omega
  have split {y z} (hz : ω ≤ z) (lt : z < ω³) (zy : z ≤ y) (hy : y ≤ ω³) :=
    isP_stacks_split_iff (u := ω³) (v := ω³) ⟨⟨hz, zy, hy, le_rfl⟩,
      le_of_lt (F.add_lt_mul_omega lt), lt, by grind⟩
  have side {t} (lt : t < ω³) : ¬ IsP (stacks ω³ ω³ t t) := by
    rcases nat_or_infinite t with ⟨n, rfl⟩ | ht
    · exact fun isP => absurd (close_of_isP_stacks_heap (by grind) le_rfl isP).1 (by grind)
    have := (lower_lt_iff ht ht).2 ⟨lt, F.lt_add t⟩
    have := upper_lt_iff (u := ω³) (v := ω³) (by grind) (by grind)
    rw [split ht lt le_rfl (le_of_lt lt)]
    grind
  rw [← stacks_self, isP_iff_stackCutsLose (by simp)]
  refine ⟨fun t pos lt => ?_, fun t lt => ?_, fun t lt => ?_, fun t lt => ?_⟩
  · rw [min_eq_left (le_of_lt lt)]
    rcases nat_or_infinite t with ⟨n, rfl⟩ | ht
    · exact not_isP_stacks_nat_self (nat_pos.1 pos)
    · exact not_isP_stacks_level (by simpa) lt (F.lt_add t) (.inr (IsFinitePower.omega.lt_add t))
  · rw [min_eq_left (le_of_lt lt), isP_stacks_swap]
    exact side lt
  · rw [min_eq_left (le_of_lt lt)]
    exact side lt
  · rcases nat_or_infinite t with ⟨n, rfl⟩ | ht
    · exact not_isP_stacks_corner (by grind) le_rfl le_rfl
    rw [split ht lt (le_of_lt lt) le_rfl]
    exact (ne_of_lt (upper_diag_lt_lower_of_later ht lt (le_of_lt (F.add_lt_mul_omega lt))
      F.mul_omega.lt_omega_pow_omega (by grind) le_rfl)).symm

/-- **2 × 2 × α is a P-position just for α = ω³.** -/
theorem isP_two_two_iff (pos : 0 < a) : IsP (box ⟪2, 2, a⟫) ↔ a = ω³ := by
  have : update ⟪2, 2, ω³⟫ 2 a = ⟪2, 2, a⟫ := funext (forall_fin_three.2 ⟨rfl, rfl, rfl⟩)
  have two := pos_of_lt one_lt_two
  rw [← this]
  exact isP_box_update_iff (forall_fin_three.2 ⟨two, two, isFinitePower_sq.mul_omega.pos⟩)
    isP_two_two_cube pos

/-- From `ω³` on there is no other P-position, since a cut at `ω³` wins. -/
theorem isP_stacks_tall_iff (sorted : ω³ ≤ z ∧ z ≤ y ∧ y ≤ v ∧ v ≤ u) :
    IsP (stacks u v y z) ↔ u = ω³ := by
  have wins := stacks_self ▸ isP_two_two_cube
  refine ⟨fun isP => le_antisymm (not_lt.1 fun lt => ?_) (by grind), fun e => by grind⟩
  refine ((isP_iff_stackCutsLose (by grind)).1 isP).cut_u _ isFinitePower_sq.mul_omega.pos lt ?_
  rwa [min_eq_left (by grind), min_eq_left (by grind), min_eq_left sorted.1]

end Chomp
