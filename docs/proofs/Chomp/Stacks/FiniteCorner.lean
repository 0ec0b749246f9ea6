import Chomp.Stacks.Moves
import Chomp.TwoRows.Above

/-!
# A 2×2 base whose least stack is finite

With `v ≥ y` and `z` finite, the P-positions are `[[z + 1, z + 1], [z + 1, z]]`, the finite
`[[v + z + 1, v], [z, z]]`, and the `[[u, v], [z, z]]` in which `u` and `v` have the value `z` above
`ω`. These are PA1, PA2 and PB1 of Huddleston and Shurman.
-/

namespace Chomp

open Ordinal

variable {u v y : Ordinal} {n : Nat}

/-- The finite P-positions. -/
def IsFiniteBalanced (u v y z : Nat) : Prop :=
  (y = z ∨ v = z) ∧ u = v + y + 1 ∨ u = z + 1 ∧ v = u ∧ y = u

theorem isP_stacks_nat_iff {u v y z : Nat} (sorted : z ≤ v ∧ z ≤ y ∧ v ≤ u ∧ y ≤ u) (pos : 0 < u) :
    IsP (stacks (nat u) (nat v) (nat y) (nat z)) ↔ IsFiniteBalanced u v y z := by
  have ih {u' v' y' z'} (_ : u' + v' + y' + z' < u + v + y + z) := @isP_stacks_nat_iff u' v' y' z'
  have below {p : Ordinal → Prop} {n} : (∀ t, t < nat n → p t) ↔ ∀ m, m < n → p (nat m) :=
    ⟨fun h m lt => h _ (nat_lt_nat.2 lt),
      fun h t lt => let ⟨m, lt, e⟩ := eq_nat_of_lt_nat lt; e ▸ h m lt⟩
  have cut_u {t} (pos : 0 < t) (lt : t < u) :=
    @ih t (min t v) (min t y) (min t z) (by omega) (by omega) pos
  have cut_v {t} (lt : t < v) := @ih u t y (min t z) (by omega) (by omega) pos
  have cut_y {t} (lt : t < y) := @ih u v t (min t z) (by omega) (by omega) pos
  have cut_z {t} (lt : t < z) := @ih u v y t (by omega) (by omega) pos
  simp only [← nat_min_nat] at cut_u cut_v cut_y
  rw [isP_iff_stackCutsLose (by simpa using sorted)]
  unfold IsFiniteBalanced at *
  constructor
  · intro lose
    have hu t pos lt := mt (cut_u pos lt).2 (lose.cut_u (nat t) (nat_pos.2 pos) (nat_lt_nat.2 lt))
    have hv t lt := mt (cut_v lt).2 (lose.cut_v (nat t) (nat_lt_nat.2 lt))
    have hy t lt := mt (cut_y lt).2 (lose.cut_y (nat t) (nat_lt_nat.2 lt))
    have hz t lt := mt (cut_z lt).2 (lose.cut_z (nat t) (nat_lt_nat.2 lt))
    by_cases corner : z < v ∧ z < y
    · have := hu (z + 1)
      omega
    by_cases tall : v + y + 1 < u
    · have := hu (v + y + 1)
      omega
    by_cases cube : u = z
    · have := hz (z - 1)
      omega
    by_cases y < u
    · have := hv (u - y - 1)
      omega
    · have := hy (u - v - 1)
      omega
  · refine fun balanced => ⟨fun t pos lt => ?_, below.2 fun t lt => ?_, below.2 fun t lt => ?_,
      below.2 fun t lt => ?_⟩
    · obtain ⟨t, lt, rfl⟩ := eq_nat_of_lt_nat lt
      exact mt (cut_u (nat_pos.1 pos) ‹_›).1 (by omega)
    · exact mt (cut_v lt).1 (by omega)
    · exact mt (cut_y lt).1 (by omega)
    · exact mt (cut_z lt).1 (by omega)
termination_by u + v + y + z

theorem not_isP_stacks_nat_self (pos : 0 < n) : ¬ IsP (stacks (nat n) (nat n) (nat n) (nat n)) := by
  rw [isP_stacks_nat_iff (by omega) pos, IsFiniteBalanced]
  omega

/-- If both `v` and `y` exceed a finite `z`, a cut of everything at `z + 1` wins. -/
theorem isP_stacks_corner_iff (hv : nat n < v) (hy : nat n < y) (vu : v ≤ u) (yu : y ≤ u) :
    IsP (stacks u v y (nat n)) ↔ u = nat (n + 1) := by
  have wins := (isP_stacks_nat_iff (u := n + 1) (v := n + 1) (y := n + 1) (z := n) (by omega)
    (by omega)).2 (.inr ⟨rfl, rfl, rfl⟩)
  have := lt_succ_self (nat n)
  rw [← succ_le_iff, ← nat_succ] at hv hy
  rw [← nat_succ] at this
  refine ⟨fun isP => le_antisymm (not_lt.1 fun lt => ?_) (by grind), fun e => by grind⟩
  refine ((isP_iff_stackCutsLose (by grind)).1 isP).cut_u _ (by simp) lt ?_
  rwa [min_eq_left hv, min_eq_left hy, min_eq_right (le_of_lt this)]

theorem not_isP_stacks_corner (infinite : ω ≤ y) (yv : y ≤ v) (vu : v ≤ u) :
    ¬ IsP (stacks u v y (nat n)) := by
  rw [isP_stacks_corner_iff (by grind) (by grind) vu (by grind)]
  grind

/-- If only `u` is infinite, it is too tall. -/
theorem not_isP_stacks_beanstalk {v y z : Nat} (infinite : ω ≤ u) (zv : z ≤ v) (zy : z ≤ y) :
    ¬ IsP (stacks u (nat v) (nat y) (nat z)) := by
  by_cases corner : z < v ∧ z < y
  · rw [isP_stacks_corner_iff (by simp [corner]) (by simp [corner]) (by grind) (by grind)]
    grind
  · refine not_isP_stacks_of_lt (t := nat (v + y + 1)) (by simp; omega) (by simp) (by grind) ?_
    exact (isP_stacks_nat_iff (by omega) (by omega)).2 (.inl (by omega))

/-- Beside two infinite stacks, two equal finite ones are a Nim heap. -/
theorem isP_stacks_heap_iff (infinite : ω ≤ v) (vu : v ≤ u) :
    IsP (stacks u v (nat n) (nat n)) ↔ GAbove ω u v = nat n := by
  induction u using induction generalizing v n with | step u ihu => ?_
  induction v using induction generalizing n with | step v ihv => ?_
  induction n using Nat.strongRecOn with | ind n ihn => ?_
  have hu := le_trans infinite vu
  have low {t} (ht : ω ≤ t) : min t (nat n) = nat n := min_eq_right (by grind)
  have cut_u {t} (ht : ω ≤ t) (lt : t < u) :
      IsP (stacks t (min t v) (min t (nat n)) (min t (nat n))) ↔ GAbove ω t v = nat n := by
    rw [low ht, ihu t lt (by grind) (by grind), GAbove_min ht]
  have cut_v {t} (ht : ω ≤ t) (lt : t < v) :
      IsP (stacks u t (nat n) (min t (nat n))) ↔ GAbove ω u t = nat n := by
    rw [low ht, ihv t lt ht (by grind)]
  have cut_y {m} (lt : m < n) :
      IsP (stacks u v (nat m) (min (nat m) (nat n))) ↔ GAbove ω u v = nat m := by
    rw [min_eq_left (nat_le_nat.2 (Nat.le_of_lt lt)), ihn m lt]
  rw [isP_iff_stackCutsLose (by grind)]
  constructor
  · refine fun lose => le_antisymm (not_lt.1 fun lt => ?_) (not_lt.1 fun lt => ?_)
    · rcases exists_of_lt_GAbove hu infinite lt with ⟨t, ht, tu, e⟩ | ⟨t, ht, tv, e⟩
      · exact lose.cut_u t (lt_of_lt_of_le omega_pos ht) tu ((cut_u ht tu).2 e)
      · exact lose.cut_v t tv ((cut_v ht tv).2 e)
    · obtain ⟨m, mn, e⟩ := eq_nat_of_lt_nat lt
      exact lose.cut_y _ (nat_lt_nat.2 mn) ((cut_y mn).2 e)
  refine fun same => ⟨fun t pos lt => ?_, fun t lt => ?_, fun t lt => ?_, fun t lt => ?_⟩
  · rcases nat_or_infinite t with ⟨m, rfl⟩ | ht
    · rw [nat_pos] at pos
      rw [min_eq_left (by grind), nat_min_nat, isP_stacks_nat_iff (by omega) pos, IsFiniteBalanced]
      omega
    · rw [cut_u ht lt, ← same, GAbove_left_inj ht hu]
      exact ne_of_lt lt
  · rcases nat_or_infinite t with ⟨m, rfl⟩ | ht
    · exact nat_min_nat ▸ not_isP_stacks_beanstalk hu (by omega) (by omega)
    · rw [cut_v ht lt, ← same]
      exact GAbove_right_ne ht (by grind) lt
  · obtain ⟨m, mn, rfl⟩ := eq_nat_of_lt_nat lt
    rw [cut_y mn, same]
    exact (ne_of_lt lt).symm
  · obtain ⟨m, mn, rfl⟩ := eq_nat_of_lt_nat lt
    rw [isP_stacks_corner_iff (by grind) lt vu (by grind)]
    grind

/-- Two equal finite stacks suit only infinite ones that differ finitely and lie below `ω·ω`. -/
theorem close_of_isP_stacks_heap (infinite : ω ≤ v) (vu : v ≤ u)
    (isP : IsP (stacks u v (nat n) (nat n))) : u < ω * ω ∧ u < v + ω :=
  (GAbove_lt_iff .omega le_rfl (le_trans infinite vu) infinite).1
    ((isP_stacks_heap_iff infinite vu).1 isP ▸ nat_lt_omega n)

end Chomp
