import Chomp.ThreeRows.StableRows
import Chomp.TwoLines
import Chomp.TwoRows.Above

/-!
# Three rows, of which the last is finite

With one infinite row the position is a beanstalk. With two, the third row is a side, and the stable
rows are a single Nim heap: the value of one is the number of shorter ones.
-/

noncomputable section

namespace Chomp

open Ordinal

variable {r t u v : Ordinal} {m n x : Nat}

theorem axis_one_eq_pair : axis 1 t = ⟪0, t⟫ := funext (Fin.forall_fin_two.2 ⟨rfl, rfl⟩)

theorem not_isP_threeRows_beanstalk (infinite : ω ≤ u) : ¬ IsP (threeRows u (nat m) (nat n)) := by
  have large : ω ≤ grundy (threeRows u (nat m) (nat n)) := by
    refine omega_le_grundy_beanstalk (k := 1) infinite
      (by simp [axis_one_eq_pair, pair_mem_threeRows])
      ⟨m + 3, forall_cell_two.2 fun r t ⟨mem, off⟩ => Fin.forall_fin_two.2 ?_⟩
    have : r ≠ 0 := fun e => off (e ▸ axis_one_eq_pair ▸ onAxis_axis)
    have : 2 < nat (m + 3) := nat_lt_nat (m := 2).2 (by omega)
    have : nat m < nat (m + 3) := by simp
    have := one_lt_two
    have := pair_mem_threeRows.1 mem
    show r < _ ∧ t < _
    grind
  have := omega_pos
  rw [isP_iff_grundy_eq_zero]
  grind

/-- A third row of the length `x`, by itself. -/
def thirdRow (x : Nat) : Board 2 := (box ⟪3, nat x⟫).filter fun c => c 0 = 2

theorem pair_mem_thirdRow : ⟪r, t⟫ ∈ thirdRow x ↔ r = 2 ∧ t < nat x := by
  have := two_lt_three
  simp only [thirdRow, mem_filter, pair_mem_box, cons_zero]
  grind

private theorem pair_mem_twoLines :
    ⟪r, t⟫ ∈ twoLines 1 0 u v ↔ t < u ∧ (r = 0 ∨ r = 1 ∧ t < v) := by
  simp [mem_twoLines, Fin.forall_fin_two]

theorem isSide_thirdRow (x : Nat) : IsSide 1 0 (thirdRow x) where
  ne := by decide
  finite := ⟨x + 3, fun _ mem i => lt_of_lt_of_le (mem.1 i) <| match i with
    | 0 => nat_le_nat (m := 3).2 (by omega)
    | 1 => nat_le_nat.2 (by omega)⟩
  avoids := forall_cell_two.2 fun r t => by
    have := one_lt_two
    simp only [pair_mem_thirdRow, pair_mem_twoLines]
    grind

theorem twoLines_union_thirdRow (infinite : ω ≤ v) (le : v ≤ u) :
    twoLines 1 0 u v ∪ thirdRow x = threeRows u v (nat x) := by
  refine Board.ext (forall_cell_two.2 fun r t => ?_)
  simp only [mem_union, pair_mem_twoLines, pair_mem_thirdRow, pair_mem_threeRows]
  grind

theorem isStable_thirdRow_iff : IsStable 1 0 (thirdRow x) 0 ↔ IsStableRow x := by
  have cut (n : Nat) :
      grundy ((twoLines 1 0 ω ω ∪ thirdRow x).bite (axis 1 (nat (n + 1)))) = nat 0 ↔
        FiniteP (n + 1) (n + 1) (min (n + 1) x) := by
    rw [twoLines_union_thirdRow le_rfl le_rfl, axis_one_eq_pair, threeRows_bite.1 (nat_lt_omega _),
      min_eq_left (le_of_lt (nat_lt_omega _)), nat_min_nat, nat_zero, ← isP_iff_grundy_eq_zero]
    exact ⟨fun isP => ⟨by omega, isP⟩, FiniteP.isP⟩
  simp only [IsStable, Ne, cut]
  refine ⟨fun stable p P => ?_, fun stable n P => stable (n + 1) ?_⟩ <;> have := P.third_lt
  · obtain ⟨n, rfl⟩ : ∃ n, p = n + 1 := ⟨p - 1, by omega⟩
    exact stable n (by rwa [Nat.min_eq_right (by omega)])
  · rwa [Nat.min_eq_right (by omega)] at P

theorem sideValue_thirdRow (x : Nat) :
    sideValue 1 0 (thirdRow x) 0 = nat (count IsStableRow x) := by
  induction x using Nat.strongRecOn with | ind x ih => ?_
  have bite {n} (lt : n < x) : (thirdRow x).bite ⟪2, nat n⟫ = thirdRow n := by
    refine Board.ext (forall_cell_two.2 fun r t => ?_)
    have := nat_lt_nat.2 lt
    simp only [mem_bite, pair_mem_thirdRow, pair_below_pair]
    grind
  refine sideValue_eq (forall_cell_two.2 fun r t mem => ?_) fun b hb => ?_
  · obtain ⟨rfl, lt⟩ := pair_mem_thirdRow.1 mem
    obtain ⟨n, nx, rfl⟩ := eq_nat_of_lt_nat lt
    rw [bite nx, isStable_thirdRow_iff, ih n nx]
    exact fun stable => ne_of_lt (nat_lt_nat.2 (count_lt stable nx))
  · obtain ⟨m, lt, rfl⟩ := eq_nat_of_lt_nat hb
    obtain ⟨n, nx, stable, rfl⟩ := exists_count_eq lt
    exact ⟨⟪2, nat n⟫, pair_mem_thirdRow.2 ⟨rfl, nat_lt_nat.2 nx⟩,
      by rwa [bite nx, isStable_thirdRow_iff], by rw [bite nx, ih n nx]⟩

/-- **Two infinite rows and a finite one.** -/
theorem isP_threeRows_finite_iff (infinite : ω ≤ v) (le : v ≤ u) :
    IsP (threeRows u v (nat x)) ↔ IsStableRow x ∧ nat (count IsStableRow x) = GAbove ω u v := by
  rw [← twoLines_union_thirdRow infinite le]
  obtain ⟨s, rfl⟩ := exists_add_of_le (le_trans infinite le)
  obtain ⟨t, rfl⟩ := exists_add_of_le infinite
  rw [isP_twoLines_iff (isSide_thirdRow x), isStable_thirdRow_iff, sideValue_thirdRow, GAbove_add]

end Chomp
