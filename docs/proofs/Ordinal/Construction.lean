/-!
# A construction of the ordinals

An ordinal is a well-founded tree, up to having the same rank. Only four facts leave this file. They
fix the order up to isomorphism, so a reader need check nothing but their statements, which come
last.

* The order is linear.
* `Ordinal.lt_wf`: it is well founded.
* `Ordinal.exists_forall_lt`: every set of ordinals is bounded.
* `Ordinal.exists_enumeration`: the ordinals below a given one form a set.

A *set* is a family indexed by a type in `Type`. The ordinals themselves lie one universe higher.
-/

/-- A well-founded tree, in which the children of a node form any set. -/
inductive Ordinal.Tree : Type 1
  /-- The tree whose root has the given children. -/
  | node (ι : Type) (child : ι → Tree)

namespace Ordinal.Tree

/-- The first tree has at most the rank of the second. -/
def RankLE : Tree → Tree → Prop
  | node _ f, node _ g => ∀ i, ∃ j, RankLE (f i) (g j)

/-- The first tree has a smaller rank than the second. -/
def RankLT (s : Tree) : Tree → Prop
  | node _ g => ∃ j, RankLE s (g j)

theorem RankLE.refl : ∀ s, RankLE s s
  | node _ f => fun i => ⟨i, refl (f i)⟩

theorem RankLE.trans : ∀ {s t u}, RankLE s t → RankLE t u → RankLE s u
  | node _ _, node _ _, node _ _, hst, htu => fun i =>
    let ⟨j, hij⟩ := hst i
    let ⟨k, hjk⟩ := htu j
    ⟨k, trans hij hjk⟩

theorem node_rankLE_iff {ι f} : ∀ {t}, RankLE (node ι f) t ↔ ∀ i, RankLT (f i) t
  | node _ _ => Iff.rfl

theorem rankLE_of_rankLT : ∀ {s t}, RankLT s t → RankLE s t
  | node _ f, node _ _, ⟨j, h⟩ => fun i => ⟨j, rankLE_of_rankLT (s := f i) (node_rankLE_iff.1 h i)⟩

/-- Each direction for a tree needs the other direction for its children. -/
theorem not_rankLE_iff (s t : Tree) :
    (¬ RankLE s t ↔ RankLT t s) ∧ (¬ RankLE t s ↔ RankLT s t) := by
  induction s generalizing t with | node ι f ih => ?_
  constructor
  · simp only [node_rankLE_iff, ← (ih _ t).2]
    simp [RankLT]
  · obtain ⟨κ, g⟩ := t
    show (¬ ∀ j, ∃ i, RankLE (g j) (f i)) ↔ ∃ j, RankLE (node ι f) (g j)
    simp only [node_rankLE_iff, ← fun i j => (ih i (g j)).2]
    simp

/-- The two trees have the same rank. -/
def sameRank : Setoid Tree where
  r s t := RankLE s t ∧ RankLE t s
  iseqv := ⟨fun s => ⟨.refl s, .refl s⟩, And.symm, fun h k => ⟨h.1.trans k.1, k.2.trans h.2⟩⟩

end Ordinal.Tree

/-- The ordinals. -/
def Ordinal : Type 1 := Quotient Ordinal.Tree.sameRank

namespace Ordinal

private def rank (t : Tree) : Ordinal := Quotient.mk _ t

private theorem exists_rank_eq (a : Ordinal) : ∃ t, rank t = a := Quotient.exists_rep a

instance : LE Ordinal where
  le := Quotient.lift₂ Tree.RankLE fun _ _ _ _ h k =>
    propext ⟨fun le => h.2.trans (le.trans k.1), fun le => h.1.trans (le.trans k.2)⟩

instance : LT Ordinal where
  lt a b := ¬ b ≤ a

private theorem lt_rank_node {a ι f} : a < rank (.node ι f) ↔ ∃ i, a ≤ rank (f i) := by
  obtain ⟨s, rfl⟩ := exists_rank_eq a
  exact (Tree.not_rankLE_iff _ s).1

/-! ## The four facts -/

/-- The ordinals are linearly ordered. -/
instance : Std.IsLinearOrder Ordinal where
  le_refl := by rintro ⟨s⟩; exact .refl s
  le_trans := by rintro ⟨s⟩ ⟨t⟩ ⟨u⟩; exact Tree.RankLE.trans
  le_antisymm := by rintro ⟨s⟩ ⟨t⟩ h k; exact Quotient.sound ⟨h, k⟩
  le_total := by
    rintro ⟨s⟩ ⟨t⟩
    exact (Classical.em _).imp_right fun h =>
      Tree.rankLE_of_rankLT ((Tree.not_rankLE_iff s t).1.1 h)

instance : Std.LawfulOrderLT Ordinal where
  lt_iff a b := ⟨fun h => ⟨(Std.IsLinearPreorder.le_total a b).resolve_right h, h⟩, And.right⟩

/-- The order is well founded. -/
theorem lt_wf : WellFounded (α := Ordinal) (· < ·) := by
  suffices ∀ t a, a ≤ rank t → Acc (· < ·) a from
    ⟨fun a => let ⟨t, h⟩ := exists_rank_eq a; this t a (by grind)⟩
  intro t
  induction t with | node ι f ih => ?_
  refine fun a ha => ⟨a, fun b hb => ?_⟩
  obtain ⟨i, hi⟩ := lt_rank_node.1 (Std.lt_of_lt_of_le hb ha)
  exact ih i b hi

/-- Every set of ordinals is bounded. -/
theorem exists_forall_lt {ι : Type} (f : ι → Ordinal) : ∃ b, ∀ i, f i < b :=
  let ⟨g, hg⟩ := Classical.axiomOfChoice fun i => exists_rank_eq (f i)
  ⟨rank (.node ι g), fun i => lt_rank_node.2 ⟨i, by grind⟩⟩

/-- The ordinals below a given one form a set. -/
theorem exists_enumeration (a : Ordinal) :
    ∃ (ι : Type) (f : ι → Ordinal), ∀ b, b < a → ∃ i, f i = b := by
  obtain ⟨t, rfl⟩ := exists_rank_eq a
  induction t with | node ι f ih => ?_
  obtain ⟨κ, hκ⟩ := Classical.axiomOfChoice ih
  obtain ⟨g, hg⟩ := Classical.axiomOfChoice hκ
  refine ⟨(i : ι) × Option (κ i), fun p => p.2.elim (rank (f p.1)) (g p.1), fun b hb => ?_⟩
  obtain ⟨i, hi⟩ := lt_rank_node.1 hb
  by_cases lt : b < rank (f i)
  · obtain ⟨j, hj⟩ := hg i b lt
    exact ⟨⟨i, some j⟩, hj⟩
  · exact ⟨⟨i, none⟩, show rank (f i) = b by grind⟩

end Ordinal

attribute [irreducible] Ordinal
