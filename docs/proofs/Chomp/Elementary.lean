import Chomp.Pairing
import Chomp.TwoRows.Recursion

/-!
# The elementary rules

The poison alone, squares, strategy stealing, the antichain of winning moves, and the P-positions
with two rows.
-/

namespace Chomp

open Ordinal

variable {d : Nat} {X : Board d} {Y : Board 2} {c e top : Cell d} {a h k : Ordinal}

/-- **The poison alone** is a P-position. -/
theorem isP_of_poison_alone (alone : ∀ c, c ∈ X → c = poison) : IsP X :=
  isP_iff.2 fun c mem ne => absurd (alone c mem) ne

/-- **Antichain.** Of two comparable cells at most one wins, since one result is an option of the
other. -/
theorem eq_of_winning_moves (mem : c ∈ X) (ne : c ≠ poison) (below : c ≼ e)
    (lower : IsP (X.bite c)) (upper : IsP (X.bite e)) : c = e := by
  by_contra distinct
  refine upper.not_isP_bite ⟨mem, fun above => ?_⟩ ne (by rwa [bite_bite_of_below below])
  exact distinct (funext fun i => le_antisymm (below i) (above i))

/-- **Strategy stealing.** If a bite at the greatest cell loses, its answer can be played first. -/
theorem not_isP_of_greatest (mem : top ∈ X) (ne : top ≠ poison) (greatest : ∀ c, c ∈ X → c ≼ top) :
    ¬ IsP X := fun isP => by
  obtain ⟨c, hc, ne, wins⟩ := exists_winning_move (isP.not_isP_bite mem ne)
  exact isP.not_isP_bite hc.1 ne (bite_bite_of_below (greatest c hc.1) ▸ wins)

theorem not_isP_box_succ (ne : top ≠ poison) : ¬ IsP (box fun i => succ (top i)) :=
  not_isP_of_greatest (fun _ => lt_succ_self _) ne fun _ mem i => lt_succ_iff.1 (mem i)

/-- **Square.** If the first row and column are equally long, the bite at `(1, 1)` leaves equal
arms. -/
theorem isP_bite_one_one (equal : ∀ t, ⟪0, t⟫ ∈ Y ↔ ⟪t, 0⟫ ∈ Y) : IsP (Y.bite ⟪1, 1⟫) := by
  refine (isPairedOff_of_equal_arms ?_ ?_).isP <;>
    simp only [mem_bite, pair_below_pair, one_le_iff] <;> grind

theorem poison_mem_twoRows (pos : 0 < h) : poison ∈ twoRows h k := by
  simp [poison_eq_pair, pair_mem_twoRows, pos]

/-- **Two rows** are a P-position just when they are `[n + 1, n]` or `2 × ω`. -/
theorem isP_twoRows_iff (le : k ≤ h) (pos : 0 < h) : IsP (twoRows h k) ↔ h = 1 + k ∧ k ≤ ω := by
  have G_eq_one {h k} (pos : 0 < h) : IsP (twoRows h k) ↔ G h k = 1 :=
    isP_iff_value_eq_one (poison_mem_twoRows pos)
  have staircase {k} (short : k ≤ ω) : G (1 + k) k = 1 :=
    (G_eq_one (lt_of_lt_of_le zero_lt_one (le_add_right 1 k))).1 (isPairedOff_staircase short).isP
  rw [G_eq_one pos]
  refine ⟨fun one => ?_, fun ⟨e, short⟩ => e ▸ staircase short⟩
  rcases lt_or_ge ω k with long | short
  · have := staircase le_rfl
    rw [one_add_of_infinite le_rfl, ← G_of_le (le_of_lt long), ← one, G_left_inj] at this
    grind
  · exact ⟨G_left_inj.1 (one.trans (staircase short).symm), short⟩

theorem twoRows_self : twoRows h h = box ⟪2, h⟫ := by
  ext c
  simp [twoRows, Below, Fin.forall_fin_two]
  grind

theorem isP_two_by_iff (pos : 0 < a) : IsP (box ⟪2, a⟫) ↔ a = ω := by
  rw [← twoRows_self, isP_twoRows_iff le_rfl pos]
  rcases nat_or_infinite a with ⟨n, rfl⟩ | infinite
  · have : nat n ≠ 1 + nat n := by simp [← nat_one]
    grind
  · rw [one_add_of_infinite infinite]
    grind

theorem isPairedOff_two_by_omega : IsPairedOff (box ⟪2, ω⟫) := by
  simpa only [one_add_of_infinite le_rfl, twoRows_self] using isPairedOff_staircase le_rfl

end Chomp
