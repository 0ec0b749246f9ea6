import Chomp.Arms
import Chomp.TwoRows.Recursion

/-!
# Two infinite lines beside a finite side

Two neighbouring lines of the lengths `ω + s` and `ω + t`, the first from the poison, stand beside a
finite *side*. A finite cut of the second line leaves a beanstalk, whose value is infinite. A finite
cut of the first does not depend on `s` and `t`, and if none of these wins the side is *stable*.
What is left is the sum of two rows `s`, `t` and the game on the stable sides.

`isP_twoLines_iff` is the Side-Top Theorem of Huddleston and Shurman (8.1 and 11.1), in any
dimension. `grundy_twoLines_eq_iff` finds every finite Grundy value `g` in the same way, by adding a
Nim heap of `g` to the side.
-/

noncomputable section

namespace Chomp

open Ordinal

variable {d : Nat} {k j : Fin d} {F : Board d} {c : Cell d} {a h l r s t : Ordinal} {g : Nat}

/-- The cell with the coordinate `r` on the axis `j`, `t` on the axis `k`, and 0 elsewhere. -/
def planeCell (k j : Fin d) (r t : Ordinal) : Cell d := update (axis j r) k t

/-- Two lines along the axis `k`, of the lengths `h` and `l`. The first starts at the poison, and
the second one step from it along the axis `j`. -/
def twoLines (k j : Fin d) (h l : Ordinal) : Board d :=
  (box (update (update (fun _ => 1) j 2) k h)).bite (planeCell k j 1 l)

/-- A side is a finite board with no cell on the two lines. -/
structure IsSide (k j : Fin d) (F : Board d) : Prop where
  /-- The axes differ. -/
  ne : j ≠ k
  /-- The side is finite. -/
  finite : F.IsFinite
  /-- It avoids the lines, however long they are. -/
  avoids : ∀ c, c ∈ F → ∀ h l, c ∉ twoLines k j h l

/-- No finite cut of the whole position has the Grundy value `g`. For `g = 0`, none wins. -/
def IsStable (k j : Fin d) (F : Board d) (g : Nat) : Prop :=
  ∀ n, grundy ((twoLines k j ω ω ∪ F).bite (axis k (nat (n + 1)))) ≠ nat g

/-- The value of a side together with a Nim heap of `g`, in the game on the stable ones. -/
def sideValue (k j : Fin d) (F : Board d) (g : Nat) : Ordinal :=
  mex fun a => (∃ c, ∃ _ : c ∈ F, IsStable k j (F.bite c) g ∧ sideValue k j (F.bite c) g = a) ∨
    ∃ g', ∃ _ : g' < g, IsStable k j F g' ∧ sideValue k j F g' = a
termination_by (F, g)
decreasing_by
  · exact .left _ _ ⟨c, ‹_›, rfl⟩
  · exact .right _ ‹_›

/-! ## The game on the stable sides -/

/-- Some stable option of the side and its heap has the value `a`. -/
def HasStableOption (k j : Fin d) (F : Board d) (g : Nat) (a : Ordinal) : Prop :=
  (∃ c, c ∈ F ∧ IsStable k j (F.bite c) g ∧ sideValue k j (F.bite c) g = a) ∨
    ∃ g', g' < g ∧ IsStable k j F g' ∧ sideValue k j F g' = a

theorem sideValue_eq_mex : sideValue k j F g = mex (HasStableOption k j F g) := by
  rw [sideValue]
  simp only [exists_prop]
  rfl

theorem not_hasStableOption_sideValue : ¬ HasStableOption k j F g (sideValue k j F g) := by
  obtain ⟨a, ha⟩ := F.exists_bound fun c => sideValue k j (F.bite c) g
  obtain ⟨b, hb⟩ := exists_forall_lt (sideValue k j F)
  obtain ⟨m, _, _⟩ := exists_ge_ge a b
  rw [sideValue_eq_mex]
  exact not_mex ⟨m, by grind [HasStableOption]⟩

theorem hasStableOption_of_lt (lt : a < sideValue k j F g) : HasStableOption k j F g a :=
  of_lt_mex (sideValue_eq_mex ▸ lt)

/-- To find the value of a side alone, show that no stable option has it and that the stable options
have all smaller ones. -/
theorem sideValue_eq
    (differs : ∀ c, c ∈ F → IsStable k j (F.bite c) 0 → sideValue k j (F.bite c) 0 ≠ a)
    (reaches : ∀ b, b < a →
      ∃ c, c ∈ F ∧ IsStable k j (F.bite c) 0 ∧ sideValue k j (F.bite c) 0 = b) :
    sideValue k j F 0 = a := by
  rw [sideValue_eq_mex]
  exact mex_eq (by simpa [HasStableOption] using differs) fun b hb => .inl (reaches b hb)

theorem sideValue_lt_omega (finite : F.IsFinite) (g : Nat) : sideValue k j F g < ω := by
  induction F using Board.induction generalizing g with | step F ihF => ?_
  induction g using Nat.strongRecOn with | ind g ihg => ?_
  have eventually {a} (ha : a < ω) : ∃ N, ∀ n, N ≤ n → a ≠ nat n :=
    let ⟨m, e⟩ := eq_nat_of_lt_omega ha
    ⟨m + 1, fun n hn => by rw [e, Ne, nat_inj]; omega⟩
  obtain ⟨N, hN⟩ := finite.eventually fun c mem => eventually (ihF c mem (finite.bite c) g)
  obtain ⟨M, hM⟩ := eventually_forall_lt g fun g' lt => eventually (ihg g' lt)
  refine not_le.1 fun le => ?_
  rcases hasStableOption_of_lt (lt_of_lt_of_le (nat_lt_omega (N + M)) le) with
    ⟨c, mem, _, e⟩ | ⟨g', lt, _, e⟩
  · exact hN _ (by omega) c mem e
  · exact hM _ (by omega) g' lt e

/-! ## The options -/

theorem planeCell_zero : planeCell k j 0 t = axis k t := by rw [planeCell, axis_zero, axis]

theorem planeCell_below_iff (ne : j ≠ k) : planeCell k j r t ≼ c ↔ r ≤ c j ∧ t ≤ c k := by
  unfold planeCell
  exact ⟨fun h => by have := h j; have := h k; grind, fun h i => by grind⟩

theorem mem_twoLines (ne : j ≠ k) : c ∈ twoLines k j h l ↔
    (∀ i, i ≠ k → i ≠ j → c i = 0) ∧ c k < h ∧ (c j = 0 ∨ c j = 1 ∧ c k < l) := by
  have := zero_lt_one
  have := @lt_two_iff (c j)
  simp only [twoLines, mem_bite, mem_box, planeCell_below_iff ne]
  refine ⟨fun ⟨inBox, _⟩ => ⟨fun i _ _ => lt_one_iff.1 ?_, ?_⟩, fun ⟨zero, _⟩ => ⟨fun i => ?_, ?_⟩⟩
  · have := inBox i; grind
  · have := inBox j; have := inBox k; grind
  · have := zero i; grind
  · grind

theorem planeCell_mem_twoLines (ne : j ≠ k) :
    planeCell k j r t ∈ twoLines k j h l ↔ t < h ∧ (r = 0 ∨ r = 1 ∧ t < l) := by
  rw [mem_twoLines ne, planeCell]
  grind

namespace IsSide

variable (S : IsSide k j F)
include S

theorem bite (c : Cell d) : IsSide k j (F.bite c) :=
  ⟨S.ne, S.finite.bite c, fun e mem => S.avoids e mem.1⟩

theorem bite_side (mem : c ∈ F) : (twoLines k j h l ∪ F).bite c = twoLines k j h l ∪ F.bite c := by
  have {e} (inLines : e ∈ twoLines k j h l) : ¬ c ≼ e := fun below =>
    S.avoids c mem h l ⟨fun i => lt_of_le_of_lt (below i) (inLines.1 i),
      fun h => inLines.2 (h.trans below)⟩
  ext; grind

theorem bite_first (lt : a < s) :
    (twoLines k j (ω + s) l ∪ F).bite (axis k (ω + a)) = twoLines k j (ω + a) l ∪ F := by
  ext c
  have := fun mem => lt_of_lt_of_le (S.finite.lt_omega (c := c) mem k) (le_add_right ω a)
  have := (add_lt_add_iff_left (a := ω)).2 lt
  simp only [mem_bite, mem_union, mem_twoLines S.ne, axis_below_iff]
  grind

theorem bite_second (lt : a < t) :
    (twoLines k j h (ω + t) ∪ F).bite (planeCell k j 1 (ω + a)) = twoLines k j h (ω + a) ∪ F := by
  ext c
  have := fun mem => lt_of_lt_of_le (S.finite.lt_omega (c := c) mem k) (le_add_right ω a)
  have := (add_lt_add_iff_left (a := ω)).2 lt
  have := zero_lt_one
  simp only [mem_bite, mem_union, mem_twoLines S.ne, planeCell_below_iff S.ne]
  grind

theorem bite_first_finite (n : Nat) : (twoLines k j (ω + s) (ω + t) ∪ F).bite (axis k (nat n)) =
    (twoLines k j ω ω ∪ F).bite (axis k (nat n)) := by
  ext c
  have := le_add_right ω s
  have := le_add_right ω t
  simp only [mem_bite, mem_union, mem_twoLines S.ne, axis_below_iff]
  grind

theorem bite_second_finite (n : Nat) :
    ω ≤ grundy ((twoLines k j (ω + s) l ∪ F).bite (planeCell k j 1 (nat n))) := by
  have ne := S.ne
  have := zero_lt_one
  have onLine (a h : Ordinal) : axis k a ∈ twoLines k j h l ↔ a < h := by
    simp [← planeCell_zero (j := j), planeCell_mem_twoLines ne]
  refine omega_le_grundy_beanstalk (k := k) (le_add_right ω s) (fun a => ?_)
    (S.finite.of_or_lt (n + 2) fun c ⟨⟨mem, low⟩, off⟩ => mem.symm.imp_right fun mem i => ?_)
  · have := mt (S.avoids (axis k a) · (succ a) l) (not_not_intro ((onLine _ _).2 (lt_succ_self a)))
    simp only [mem_bite, mem_union, onLine, planeCell_below_iff ne]
    grind
  · have : 1 < nat (n + 2) := nat_lt_nat (m := 1).2 (by omega)
    have : nat n < nat (n + 2) := by simp
    rw [mem_twoLines ne] at mem
    simp only [planeCell_below_iff ne] at low
    have : c j ≠ 0 := fun _ => off fun i => by grind
    have := mem.1 i
    grind

/-- The options with a finite Grundy value. -/
theorem option_cases (mem : c ∈ twoLines k j (ω + s) (ω + t) ∪ F) (ne : c ≠ poison)
    (finite : grundy ((twoLines k j (ω + s) (ω + t) ∪ F).bite c) < ω) :
    c ∈ F ∨ (∃ n, c = axis k (nat (n + 1))) ∨ (∃ a, a < s ∧ c = axis k (ω + a)) ∨
      ∃ a, a < s ∧ a < t ∧ c = planeCell k j 1 (ω + a) := by
  refine mem.symm.imp_right fun mem => ?_
  obtain ⟨r, a, rfl⟩ : ∃ r a, c = planeCell k j r a :=
    ⟨c j, c k, funext fun i => by
      have := ((mem_twoLines S.ne).1 mem).1 i
      simp only [planeCell, update_apply, axis_apply]
      grind⟩
  obtain ⟨ah, rfl | ⟨rfl, al⟩⟩ := (planeCell_mem_twoLines S.ne).1 mem
  · rw [planeCell_zero] at ne ⊢
    rcases nat_or_infinite a with ⟨_ | n, rfl⟩ | le
    · simp [nat_zero] at ne
    · exact .inl ⟨n, rfl⟩
    · obtain ⟨a, rfl⟩ := exists_add_of_le le
      exact .inr (.inl ⟨a, by simpa using ah, rfl⟩)
  · rcases nat_or_infinite a with ⟨n, rfl⟩ | le
    · exact absurd finite (not_lt.2 (S.bite_second_finite n))
    · obtain ⟨a, rfl⟩ := exists_add_of_le le
      exact .inr (.inr ⟨a, by simpa using ah, by simpa using al, rfl⟩)

end IsSide

/-! ## The theorem -/

/-- **Two infinite lines**, for every finite Grundy value. If the side and the two rows differ in
value, lower the larger to the other. If they agree, every option makes them differ. -/
theorem grundy_twoLines_eq_iff (S : IsSide k j F) (s t : Ordinal) (g : Nat) :
    grundy (twoLines k j (ω + s) (ω + t) ∪ F) = nat g ↔
      IsStable k j F g ∧ sideValue k j F g = G s t := by
  induction F using Board.induction generalizing s t g with | step F ihF => ?_
  induction g using Nat.strongRecOn generalizing s t with | ind g ihg => ?_
  induction s using induction generalizing t with | step s ihs => ?_
  induction t using induction with | step t iht => ?_
  have onLines {r a} (pos : 0 < a) (h : a < ω + s ∧ (r = 0 ∨ r = 1 ∧ a < ω + t)) :=
    grundy_bite_ne (X := twoLines k j (ω + s) (ω + t) ∪ F) (c := planeCell k j r a)
      (.inl ((planeCell_mem_twoLines S.ne).2 h))
      fun e => pos_iff_ne_zero.1 pos (by simpa [planeCell] using congrFun e k)
  have pos (a : Ordinal) : 0 < ω + a := lt_of_lt_of_le omega_pos (le_add_right ω a)
  constructor
  · intro hg
    rw [hg] at onLines
    have stable : IsStable k j F g := fun n => by
      simpa only [planeCell_zero, S.bite_first_finite] using onLines (a := nat (n + 1)) (by simp)
        ⟨lt_of_lt_of_le (nat_lt_omega _) (le_add_right ω s), .inl rfl⟩
    refine ⟨stable, le_antisymm (not_lt.1 fun lt => ?_) (not_lt.1 fun lt => ?_)⟩
    · rcases hasStableOption_of_lt lt with ⟨c, mem, option⟩ | ⟨g', lt, option⟩
      · have ne : c ≠ poison := fun e => S.avoids c mem 1 1 <| by
          simp [e, mem_twoLines S.ne, zero_lt_one]
        refine grundy_bite_ne (X := twoLines k j (ω + s) (ω + t) ∪ F) (.inr mem) ne ?_
        rw [S.bite_side mem, hg, (ihF c mem (S.bite c) s t g).2 option]
      · exact Nat.ne_of_lt lt (nat_inj.1 (((ihg g' lt s t).2 option).symm.trans hg))
    · rcases exists_of_lt_G lt with ⟨a, as, e⟩ | ⟨a, as, at', e⟩
      · refine onLines (pos a) ⟨by simpa, .inl rfl⟩ ?_
        rw [planeCell_zero, S.bite_first as, (ihs a as t).2 ⟨stable, e.symm⟩]
      · refine onLines (pos a) ⟨by simpa, .inr ⟨rfl, by simpa⟩⟩ ?_
        rw [S.bite_second at', (iht a at').2 ⟨stable, e.symm⟩]
  · rintro ⟨stable, same⟩
    have noOption := same ▸ not_hasStableOption_sideValue (k := k) (j := j) (F := F) (g := g)
    refine le_antisymm (not_lt.1 fun lt => ?_) (not_lt.1 fun lt => ?_)
    · obtain ⟨c, mem, ne, e⟩ := exists_grundy_bite_eq lt
      rcases S.option_cases mem ne (e ▸ nat_lt_omega g) with
        mem | ⟨n, rfl⟩ | ⟨a, as, rfl⟩ | ⟨a, as, at', rfl⟩
      · rw [S.bite_side mem, ihF c mem (S.bite c)] at e
        exact noOption (.inl ⟨c, mem, e⟩)
      · exact stable n (S.bite_first_finite _ ▸ e)
      · rw [S.bite_first as, ihs a as, same, G_left_inj] at e
        exact ne_of_lt as e.2.symm
      · rw [S.bite_second at', iht a at', same] at e
        exact G_right_ne as at' e.2.symm
    · obtain ⟨g', lt, e⟩ := eq_nat_of_lt_nat lt
      exact noOption (.inr ⟨g', lt, (ihg g' lt s t).1 e⟩)

/-- **Two infinite lines** are a P-position just when the side is stable and has their value. -/
theorem isP_twoLines_iff (S : IsSide k j F) (s t : Ordinal) :
    IsP (twoLines k j (ω + s) (ω + t) ∪ F) ↔ IsStable k j F 0 ∧ sideValue k j F 0 = G s t :=
  isP_iff_grundy_eq_zero.trans (grundy_twoLines_eq_iff S s t 0)

theorem omega_le_grundy_twoLines (S : IsSide k j F) (infinite : ω ≤ G s t) :
    ω ≤ grundy (twoLines k j (ω + s) (ω + t) ∪ F) := by
  refine not_lt.1 fun lt => ?_
  obtain ⟨g, e⟩ := eq_nat_of_lt_omega lt
  rw [← ((grundy_twoLines_eq_iff S s t g).1 e).2] at infinite
  exact not_lt.2 infinite (sideValue_lt_omega S.finite g)

end Chomp
