import Chomp.ThreeRows.Finite

/-!
# Stable third rows

A finite third row `x` is *stable* if no `[p, p, x]` is a P-position.

* `cut_le`: if it is not, then `p ≤ (5x + 3) / 3`.
* `exists_stableRow`: infinitely many rows are stable. Huddleston and Shurman need this for
  `3 × ω^ω`, and do not prove it.

Read the length of the first two rows as time. The row `x` is born at the time `x + 1`, and dies at
the time `p` if `[p, p, x]` is a P-position. At the time `t` between a half and two thirds of the
rows are alive, and a row that dies does so within that many steps. So if only a few rows lived for
ever, the number alive could not keep pace. The argument is that of note 13 of
calr3/transfinite-chomp-wxwxw.
-/

noncomputable section

namespace Chomp

variable {a d p t x : Nat}

/-- No cut of `[ω, ω, x]` at a finite length is a P-position. -/
def IsStableRow (x : Nat) : Prop := ∀ p, ¬ FiniteP p p x

/-- The row `x` has died by the time `t`. -/
def IsDead (t x : Nat) : Prop := ∃ p, p ≤ t ∧ FiniteP p p x

/-- How many rows are alive at the time `t`. -/
def alive (t : Nat) : Nat := count (¬ IsDead t ·) t

/-- One row is born at each time `p`, and one dies unless some `[p, a, a]` is a P-position. -/
theorem alive_eq (t : Nat) : alive t = count (fun j => ∃ a, FiniteP (j + 1) a a) t := by
  let Diagonal (j : Nat) := ∃ a, FiniteP (j + 1) a a
  have deaths_le : count (IsDead t) t ≤ count (¬ Diagonal ·) t := by
    refine count_le_count (fun x j => FiniteP (j + 1) (j + 1) x) ?_ fun _ _ _ _ P Q => Q.no_move P
    rintro x _ ⟨_ | j, le, P⟩
    · exact absurd P.sorted (by omega)
    · exact ⟨j, le, fun ⟨_, Q⟩ => P.not_diagonal Q, P⟩
  have le_deaths : count (¬ Diagonal ·) t ≤ count (IsDead t) t := by
    refine count_le_count (fun j x => FiniteP (j + 1) (j + 1) x) (fun j lt none => ?_)
      fun _ _ _ _ P Q => Q.no_move P
    obtain ⟨x, P | P⟩ := exists_finiteP (Nat.succ_pos j)
    · exact absurd ⟨x, P⟩ none
    · exact ⟨x, by have := P.third_lt; omega, ⟨_, lt, P⟩, P⟩
  have := count_add_count_not (IsDead t) t
  have := count_add_count_not Diagonal t
  show count (¬ IsDead t ·) t = count Diagonal t
  omega

theorem le_two_mul_alive (t : Nat) : t ≤ 2 * alive t := by
  suffices count (0 ≤ ·) ((t + 1) / 2) ≤ alive t by rw [count_ge] at this; omega
  rw [alive_eq]
  refine count_le_count (fun a j => FiniteP (j + 1) a a) (fun a lt _ => ?_)
    fun _ _ _ _ P Q => Q.no_move P
  obtain ⟨_ | j, le, P⟩ := exists_diagonal a
  · exact absurd P.sorted (by omega)
  · exact ⟨j, by omega, ⟨a, P⟩, P⟩

/-- The rows alive at the time `a` have different first rows, strictly between `a` and `d`. -/
theorem FiniteP.add_alive_lt (P : FiniteP d a a) : a + alive a < d := by
  have := P.third_lt
  suffices alive a ≤ count (a + 1 ≤ ·) d by rw [count_ge] at this; omega
  refine count_le_count (fun x w => FiniteP w a x) (fun x lt living => ?_)
    fun _ _ _ _ Q R => R.no_move Q
  obtain ⟨w, wd, Q⟩ := P.exists_first x (Nat.le_of_lt lt)
  have aw : a < w := Nat.not_le.1 fun le => living ⟨w, le, by rwa [Nat.min_eq_left le] at Q⟩
  exact ⟨w, Nat.not_le.1 fun _ => P.no_move Q, aw, by rwa [Nat.min_eq_right (by omega)] at Q⟩

theorem three_mul_alive_le (t : Nat) : 3 * alive t ≤ 2 * t + 1 := by
  suffices alive t ≤ count (0 ≤ ·) ((2 * t + 1) / 3) by rw [count_ge] at this; omega
  rw [alive_eq]
  refine count_le_count (fun j a => FiniteP (j + 1) a a) (fun j lt ⟨a, P⟩ => ?_)
    fun _ _ _ _ P Q => Q.no_move P
  have := P.add_alive_lt
  have := le_two_mul_alive a
  exact ⟨a, by omega, by omega, P⟩

/-- A row that dies has at most as many steps left as there are older rows alive: at each of these
times, a different one makes a P-position with the first row `p`. -/
theorem FiniteP.lifetime (P : FiniteP p p x) (born : x < t) : p - t ≤ count (¬ IsDead t ·) x := by
  rw [← count_ge]
  refine count_le_count (fun q b => FiniteP p q b) (fun q qp tq => ?_)
    fun _ _ _ _ Q R => R.no_move Q
  obtain ⟨b, bx, Q⟩ := P.exists_third q (by omega) qp
  exact ⟨b, bx, fun ⟨_, _, R⟩ => Q.no_move R, Q⟩

/-- **The cut of one row** comes early or never. -/
theorem FiniteP.cut_le (P : FiniteP p p x) : 3 * p ≤ 5 * x + 3 := by
  by_cases early : p ≤ x + 1
  · omega
  have living : ¬ IsDead (x + 1) x := fun ⟨_, _, Q⟩ => P.no_move Q
  have : alive (x + 1) = _ := count_succ_of (A := (¬ IsDead (x + 1) ·)) living
  have := P.lifetime (Nat.lt_succ_self x)
  have := three_mul_alive_le (x + 1)
  grind

/-- Of the rows born by the time `t`, only the stable ones are alive at the time `t + alive t`. -/
theorem le_count_stableRow (t : Nat) : t ≤ 6 * count IsStableRow t + 1 := by
  have survivors : alive (t + alive t) ≤ count IsStableRow t + alive t :=
    count_add_le (fun x born living p P => living ⟨p, by
      have := P.lifetime born
      have : _ ≤ alive t := count_mono (¬ IsDead t ·) (Nat.le_of_lt born)
      omega, P⟩) _
  have := le_two_mul_alive (t + alive t)
  have := three_mul_alive_le t
  omega

/-- **There are infinitely many stable rows**: one with each number of shorter ones. -/
theorem exists_stableRow (n : Nat) : ∃ x, IsStableRow x ∧ count IsStableRow x = n := by
  have := le_count_stableRow (6 * n + 2)
  exact (exists_count_eq (n := 6 * n + 2) (by omega)).imp fun _ => And.right

end Chomp
