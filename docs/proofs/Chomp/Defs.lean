import Ordinal.Dickson

/-!
# The game

A move takes a cell and every cell that is at least as far out in each coordinate. The cell at the
origin is poisoned and cannot be taken, and a player who cannot move loses.

This file has every definition that the main theorems share. Its only theorem is that every game
ends.
-/

noncomputable section

namespace Chomp

open Ordinal

variable {d : Nat}

/-! ## Cells -/

/-- A cell in `d` dimensions has an ordinal for each axis. -/
abbrev Cell (d : Nat) := Fin d → Ordinal

/-- `c ≼ e` says that a bite at `c` takes `e`. -/
def Below (c e : Cell d) : Prop := ∀ i, c i ≤ e i

@[inherit_doc] scoped infix:50 " ≼ " => Below

/-- The poisoned cell. -/
def poison : Cell d := fun _ => 0

/-- The cell `c`, moved along the axis `k` to the coordinate `t`. -/
def update (c : Cell d) (k : Fin d) (t : Ordinal) : Cell d := fun i => if i = k then t else c i

/-- The cell at the distance `t` from the poison along the axis `k`. -/
def axis (k : Fin d) (t : Ordinal) : Cell d := update poison k t

/-- A cell with one more coordinate in front. -/
def cons (t : Ordinal) (c : Cell d) : Cell (d + 1) := Fin.cases t c

/-- `⟪a, b, c⟫` is the cell with these coordinates. -/
scoped macro "⟪" coordinates:term,* "⟫" : term => do
  coordinates.getElems.foldrM (fun t c => `(cons $t $c)) (← `((poison : Cell 0)))

/-! ## Boards and moves -/

/-- A board is any bounded set of cells. Those that arise from a box are closed downwards, but no
theorem needs that, and parts of boards are games too. -/
structure Board (d : Nat) where
  /-- Whether a cell is on the board. -/
  Has : Cell d → Prop
  /-- Some ordinal exceeds all coordinates. -/
  bounded : ∃ b, ∀ c, Has c → ∀ i, c i < b

instance : Membership (Cell d) (Board d) := ⟨Board.Has⟩

/-- The box with the given sides. -/
def box (sides : Cell d) : Board d where
  Has c := ∀ i, c i < sides i
  bounded := let ⟨b, hb⟩ := exists_forall_lt sides; ⟨b, fun _ hc i => lt_trans (hc i) (hb i)⟩

/-- The cells of a board that have the property `p`. -/
def Board.filter (X : Board d) (p : Cell d → Prop) : Board d where
  Has c := c ∈ X ∧ p c
  bounded := let ⟨b, hb⟩ := X.bounded; ⟨b, fun c hc => hb c hc.1⟩

instance : Union (Board d) where
  union X Y := {
    Has c := c ∈ X ∨ c ∈ Y
    bounded :=
      let ⟨a, ha⟩ := X.bounded
      let ⟨b, hb⟩ := Y.bounded
      let ⟨m, ham, hbm⟩ := exists_ge_ge a b
      ⟨m, fun c hc i => hc.elim (fun h => lt_of_lt_of_le (ha c h i) ham)
        fun h => lt_of_lt_of_le (hb c h i) hbm⟩ }

/-- What a bite at `c` leaves. -/
def Board.bite (X : Board d) (c : Cell d) : Board d := X.filter fun e => ¬ c ≼ e

/-- The board fits in a box with finite sides. -/
def Board.IsFinite (X : Board d) : Prop := ∃ n, ∀ c, c ∈ X → ∀ i, c i < nat n

/-! ## Every game ends -/

/-- One bite, perhaps of the poison, leads from `X` to `Y`. -/
def IsOption (Y X : Board d) : Prop := ∃ c, c ∈ X ∧ Y = X.bite c

/-- There is no endless game. By Dickson's lemma, some bite in it would take a later one. -/
theorem not_endless (X : Nat → Board d) : ¬ ∀ n, IsOption (X (n + 1)) (X n) := by
  intro moves
  obtain ⟨c, hc⟩ := Classical.axiomOfChoice moves
  obtain ⟨m, n, lt, below⟩ := exists_le_later c
  have gone {k : Nat} (h : m < k) : c n ∉ X k := by
    induction h with
    | refl => exact (hc m).2 ▸ fun mem => mem.2 below
    | @step k _ ih => exact (hc k).2 ▸ fun mem => ih mem.1
  exact gone lt (hc n).1

theorem isOption_wf : WellFounded (IsOption (d := d)) := by
  refine ⟨fun X => Classical.byContradiction fun endless => ?_⟩
  have (Y : {Y : Board d // ¬ Acc IsOption Y}) :
      ∃ Z : {Z : Board d // ¬ Acc IsOption Z}, IsOption Z.1 Y.1 :=
    Classical.byContradiction fun none =>
      Y.2 ⟨_, fun Z move => Classical.byContradiction fun h => none ⟨⟨Z, h⟩, move⟩⟩
  obtain ⟨next, hnext⟩ := Classical.axiomOfChoice this
  exact not_endless (fun n => (Nat.repeat next n ⟨X, endless⟩).1) fun _ => hnext _

/-- So a definition may recur on the options of a board. -/
instance : WellFoundedRelation (Board d) := ⟨IsOption, isOption_wf⟩

/-! ## Who wins -/

/-- A P-position, which the second player wins, is one from which no move leads to a P-position. -/
def IsP (X : Board d) : Prop := ∀ c, c ∈ X → c ≠ poison → ¬ IsP (X.bite c)
termination_by X
decreasing_by exact ⟨c, ‹_›, rfl⟩

/-- The Grundy value is the least ordinal that is not the value after a move. -/
def grundy (X : Board d) : Ordinal :=
  mex fun g => ∃ c, ∃ _ : c ∈ X, c ≠ poison ∧ grundy (X.bite c) = g
termination_by X
decreasing_by exact ⟨c, ‹_›, rfl⟩

/-- The Grundy value when every cell may be taken, even the poison. -/
def value (X : Board d) : Ordinal := mex fun g => ∃ c, ∃ _ : c ∈ X, value (X.bite c) = g
termination_by X
decreasing_by exact ⟨c, ‹_›, rfl⟩

/-! ## Rows and stacks

In these boards a line that is given as longer than one before it is cut to that length.
-/

/-- Two rows of the lengths `h` and `k`. The first holds the poison. -/
def twoRows (h k : Ordinal) : Board 2 := (box ⟪2, h⟫).bite ⟪1, k⟫

/-- The value of two rows when the poison may be taken. -/
def G (h k : Ordinal) : Ordinal := value (twoRows h k)

/-- Three rows of the lengths `u`, `v` and `x`. The first holds the poison. -/
def threeRows (u v x : Ordinal) : Board 2 := ((box ⟪3, u⟫).bite ⟪1, v⟫).bite ⟪2, x⟫

/-- Four stacks on a 2×2 base, with the heights `[[u, v], [y, z]]`. So `u` stands on the poison, and
`z` opposite it. -/
def stacks (u v y z : Ordinal) : Board 3 :=
  (((box ⟪2, 2, u⟫).bite ⟪0, 1, v⟫).bite ⟪1, 0, y⟫).bite ⟪1, 1, z⟫

end Chomp
