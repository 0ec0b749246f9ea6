import Chomp.UniqueHeight

/-!
# The height of the poison's line

Beside any other cells `X`, one length of the poison's line gives a P-position. It can be found from
the lengths for the parts of `X` (`lineHeight_eq`), which is the finite form of unique height.
-/

noncomputable section

namespace Chomp

open Ordinal

variable {d : Nat} {X : Board d} {k : Fin d} {c : Cell d} {h t : Ordinal}

/-- The height over the poison alone. -/
def lineHeight (X : Board d) (k : Fin d) : Ordinal := height (box fun _ => 1) X k

private theorem origin : (poison : Cell d) ∈ box fun _ => 1 := fun _ => zero_lt_one

private theorem mem_line : c ∈ tower (box fun _ => 1) X k h ↔ (OnAxis k c ∨ c ∈ X) ∧ c k < h := by
  simp only [mem_tower, mem_box, lt_one_iff, update_apply, OnAxis]
  grind

private theorem line_bite (off : ¬ OnAxis k c) :
    (tower (box fun _ => 1) X k h).bite c = tower (box fun _ => 1) (X.bite c) k h := by
  ext e
  have (on : OnAxis k e) : ¬ c ≼ e :=
    let ⟨_, same⟩ := on.exists_eq
    same ▸ mt onAxis_of_below_axis off
  simp only [mem_bite, mem_line]
  grind

/-- What lies beyond the height does not change it. -/
theorem lineHeight_cut_eq_iff (pos : 0 < h) (le : h ≤ t) :
    h = lineHeight (X.bite (axis k t)) k ↔ h = lineHeight X k := by
  rw [lineHeight, lineHeight, ← isP_tower_iff origin pos, ← isP_tower_iff origin pos, tower, tower,
    bite_bite_of_below (by simpa)]

open Classical in
/-- **The finite form of unique height**, for lines of the length at most `t + 1`. -/
theorem lineHeight_eq (off : ∀ c, c ∈ X → ¬ OnAxis k c) (short : ∀ c, c ∈ X → c k ≤ t) :
    lineHeight X k =
      if lineHeight (X.bite (axis k t)) k ≤ t then lineHeight (X.bite (axis k t)) k
      else least fun h => t < h ∧ ∀ c, c ∈ X → lineHeight (X.bite c) k ≠ h := by
  have pos {Y : Board d} : 0 < lineHeight Y k := height_pos origin
  have isP {Y : Board d} {h} (pos : 0 < h) := isP_tower_iff (X := Y) (k := k) origin pos
  split
  next low => exact ((lineHeight_cut_eq_iff pos low).1 rfl).symm
  next high =>
  have long : t < lineHeight X k :=
    not_le.1 fun le => high ((lineHeight_cut_eq_iff pos le).2 rfl ▸ le)
  have free c (mem : c ∈ X) : lineHeight (X.bite c) k ≠ lineHeight X k := fun same =>
    ((isP pos).2 rfl).not_isP_bite (mem_line.2 ⟨.inr mem, lt_of_le_of_lt (short c mem) long⟩)
      (fun e => off c mem (e ▸ onAxis_poison)) (line_bite (off c mem) ▸ (isP pos).2 same.symm)
  let Free (h : Ordinal) := t < h ∧ ∀ c, c ∈ X → lineHeight (X.bite c) k ≠ h
  refine le_antisymm (not_lt.1 fun lt => ?_) (least_le ⟨long, free⟩)
  obtain ⟨longer, taken⟩ := (least_spec (p := Free) ⟨_, long, free⟩).1
  obtain ⟨c, mem, ne, wins⟩ := exists_winning_move (mt (isP (pos_of_lt longer)).1 (ne_of_lt lt))
  by_cases on : OnAxis k c
  · obtain ⟨s, rfl⟩ := on.exists_eq
    have lower : s < least Free := by simpa using (mem_line.1 mem).2
    rw [tower_bite_axis (le_of_lt lower), isP (by simpa [pos_iff_ne_zero] using ne)] at wins
    exact ne_of_lt (lt_trans lower lt) wins
  · rw [line_bite on, isP (pos_of_lt longer)] at wins
    exact taken c ((mem_line.1 mem).1.resolve_left on) wins.symm

end Chomp
