import Chomp.Basic

/-!
# Unique height

Grow a tower over a base, beside a given board that is cut at the same height. Exactly one height
gives a P-position (`existsUnique_height`). This is Theorem 5.1 of Huddleston and Shurman.

There is at most one, since a lower tower is an option of a higher one. If there were none, every
tower would be won by a bite off the poison's line. Each such bite wins at one height at most. But
some height `h` exceeds all those that are won by bites below `h`, and then no bite wins at `h`.
-/

noncomputable section

namespace Chomp

open Ordinal

variable {d : Nat} {B X : Board d} {k : Fin d} {c sides : Cell d} {h t : Ordinal}

/-- The lines of the length `h` along the axis `k` that start in `B`. Only those cells of `B` matter
whose coordinate `k` is 0, so `B` serves as a base with one dimension fewer. -/
def prism (B : Board d) (k : Fin d) (h : Ordinal) : Board d where
  Has c := update c k 0 ∈ B ∧ c k < h
  bounded := by
    obtain ⟨b, hb⟩ := B.bounded
    obtain ⟨m, _, _⟩ := exists_ge_ge b h
    exact ⟨m, fun c hc i => by have := hb _ hc.1 i; grind⟩

/-- `B × h` along the axis `k`, together with `X` cut at `h`. -/
def tower (B X : Board d) (k : Fin d) (h : Ordinal) : Board d := prism B k h ∪ X.bite (axis k h)

theorem mem_tower : c ∈ tower B X k h ↔ (update c k 0 ∈ B ∨ c ∈ X) ∧ c k < h := by
  show (_ ∧ _) ∨ c ∈ X.bite _ ↔ _
  simp [or_and_right]

theorem tower_bite_axis (le : t ≤ h) : (tower B X k h).bite (axis k t) = tower B X k t := by
  ext c
  simp only [mem_bite, mem_tower, axis_below_iff]
  grind

theorem axis_mem_tower (base : poison ∈ B) (lt : t < h) : axis k t ∈ tower B X k h := by
  have : update (axis k t) k 0 = poison := funext fun i => by grind
  simp [mem_tower, this, base, lt]

theorem not_isP_tower_of_lt (base : poison ∈ B) (pos : 0 < t) (lt : t < h)
    (lower : IsP (tower B X k t)) : ¬ IsP (tower B X k h) := fun upper =>
  upper.not_isP_bite (axis_mem_tower base lt) (by simpa using pos_iff_ne_zero.1 pos)
    (by rwa [tower_bite_axis (le_of_lt lt)])

theorem exists_height (base : poison ∈ B) (X : Board d) (k : Fin d) :
    ∃ h, 0 < h ∧ IsP (tower B X k h) := by
  by_contra none
  let Wins (c : Cell d) (h : Ordinal) := ¬ OnAxis k c ∧ 0 < h ∧ IsP ((tower B X k h).bite c)
  have once {c t h} (lower : Wins c t) (upper : Wins c h) : h ≤ t := not_lt.1 fun lt =>
    upper.2.2.not_isP_bite (c := axis k t)
      ⟨axis_mem_tower base lt, mt onAxis_of_below_axis lower.1⟩
      (by simpa using pos_iff_ne_zero.1 lower.2.1)
      (by rw [bite_comm, tower_bite_axis (le_of_lt lt)]; exact lower.2.2)
  obtain ⟨b, hb⟩ := (B ∪ X).bounded
  obtain ⟨bound, hbound⟩ := Classical.axiomOfChoice fun t =>
    exists_bound_cells b fun c => least (Wins (update c k t))
  obtain ⟨h, pos, closed⟩ := exists_closed bound
  obtain ⟨c, mem, ne, isP⟩ := exists_winning_move fun isP => none ⟨h, pos, isP⟩
  obtain ⟨source, low⟩ := mem_tower.1 mem
  have wins : Wins c h := by
    refine ⟨fun on => ?_, pos, isP⟩
    obtain ⟨t, rfl⟩ := on.exists_eq
    rw [axis_same] at low
    rw [tower_bite_axis (le_of_lt low)] at isP
    exact none ⟨t, by simpa [pos_iff_ne_zero] using ne, isP⟩
  obtain ⟨e, he, same⟩ : ∃ e, e ∈ B ∪ X ∧ update e k (c k) = c :=
    source.elim (⟨_, .inl ·, funext fun i => by grind⟩) (⟨_, .inr ·, funext fun i => by grind⟩)
  have small : least (Wins c) < h :=
    lt_trans (by simpa only [same] using hbound (c k) e (hb e he)) (closed _ low)
  exact not_lt.2 (once (least_spec ⟨h, wins⟩).1 wins) small

/-- **Unique height.** -/
theorem existsUnique_height (base : poison ∈ B) (X : Board d) (k : Fin d) :
    ∃ h, 0 < h ∧ ∀ t, 0 < t → (IsP (tower B X k t) ↔ t = h) := by
  obtain ⟨h, pos, isP⟩ := exists_height base X k
  refine ⟨h, pos, fun t ht => ⟨fun other => ?_, (· ▸ isP)⟩⟩
  rcases lt_trichotomy t h with lt | e | lt
  · exact absurd isP (not_isP_tower_of_lt base ht lt other)
  · exact e
  · exact absurd other (not_isP_tower_of_lt base pos lt isP)

/-- The one height at which the tower is a P-position. -/
def height (B X : Board d) (k : Fin d) : Ordinal := least fun h => 0 < h ∧ IsP (tower B X k h)

theorem height_pos (base : poison ∈ B) : 0 < height B X k :=
  (least_spec (exists_height base X k)).1.1

theorem isP_tower_iff (base : poison ∈ B) (pos : 0 < t) :
    IsP (tower B X k t) ↔ t = height B X k := by
  obtain ⟨h, _, unique⟩ := existsUnique_height base X k
  have ⟨positive, isP⟩ := (least_spec (exists_height base X k)).1
  rw [unique t pos, height, (unique _ positive).1 isP]

/-- A box that differs from a P box in exactly one side is not a P-position. -/
theorem isP_box_update_iff (pos : ∀ i, 0 < sides i) (isP : IsP (box sides)) (ht : 0 < t) :
    IsP (box (update sides k t)) ↔ t = sides k := by
  have eq_tower (t : Ordinal) :
      box (update sides k t) = tower (box sides) ((box sides).bite poison) k t := by
    ext c
    have := pos k
    simp only [mem_tower, mem_box, mem_bite, poison_below, not_true, and_false, or_false]
    exact ⟨fun h => ⟨fun i => by have := h i; grind, by simpa using h k⟩,
      fun h i => by have := h.1 i; grind⟩
  obtain ⟨h, _, unique⟩ := existsUnique_height (B := box sides) pos ((box sides).bite poison) k
  have : update sides k (sides k) = sides := funext fun i => by grind
  rw [eq_tower, unique t ht, (unique _ (pos k)).1 (by rwa [← eq_tower, this])]

end Chomp
