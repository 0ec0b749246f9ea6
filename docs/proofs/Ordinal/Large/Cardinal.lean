import Ordinal.Large.Normal

/-!
# Sizes and initial ordinals

The initial ordinals are closed and unbounded, by Hartogs's theorem: the orders on a set form a set,
and so their types are bounded.
-/

namespace Ordinal

variable {a b c i : Ordinal}

/-! ## Sizes -/

theorem SizeLE.of_le (h : a ≤ b) : a ≼ b := ⟨id, fun c hc => ⟨c, lt_of_lt_of_le hc h, rfl⟩⟩

theorem SizeLE.trans : a ≼ b → b ≼ c → a ≼ c
  | ⟨f, hf⟩, ⟨g, hg⟩ => ⟨fun j => f (g j), fun x hx => by
    obtain ⟨i, hi, rfl⟩ := hf x hx
    obtain ⟨j, hj, rfl⟩ := hg i hi
    exact ⟨j, hj, rfl⟩⟩

theorem sizeLE_card (a : Ordinal) : a ≼ card a := (least_spec ⟨a, SizeLE.of_le le_rfl⟩).1

theorem card_le_iff : card a ≤ b ↔ a ≼ b :=
  ⟨fun le => (sizeLE_card a).trans (.of_le le), least_le⟩

theorem card_le_self (a : Ordinal) : card a ≤ a := card_le_iff.2 (.of_le le_rfl)

theorem card_mono (h : a ≤ b) : card a ≤ card b :=
  card_le_iff.2 ((SizeLE.of_le h).trans (sizeLE_card b))

theorem card_card (a : Ordinal) : card (card a) = card a :=
  le_antisymm (card_le_self _) (card_le_iff.2 ((sizeLE_card a).trans (sizeLE_card _)))

/-- Put the last member of the family where `a` was. -/
theorem SizeLE.of_succ : succ a ≼ succ b → a ≼ b
  | ⟨f, hf⟩ => open Classical in ⟨fun i => if f i = a then f b else f i, fun x hx => by
    obtain ⟨i, hi, _⟩ := hf x (lt_trans hx (lt_succ_self a))
    obtain ⟨j, hj, _⟩ := hf a (lt_succ_self a)
    rw [lt_succ_iff] at hi hj
    rcases lt_or_eq_of_le hi with lt | rfl
    · exact ⟨i, by grind⟩
    · exact ⟨j, by grind⟩⟩

theorem not_succ_sizeLE_nat : ∀ n, ¬ succ (nat n) ≼ nat n
  | 0, ⟨_, hf⟩ => let ⟨i, hi, _⟩ := hf _ (lt_succ_self _); not_lt_zero i hi
  | n + 1, h => not_succ_sizeLE_nat n h.of_succ

theorem card_of_le_omega (h : a ≤ ω) : card a = a := by
  refine (lt_or_eq_of_le (card_le_self a)).resolve_left fun lt => ?_
  obtain ⟨n, e⟩ := eq_nat_of_lt_omega (lt_of_lt_of_le lt h)
  exact not_succ_sizeLE_nat n (e ▸ (SizeLE.of_le (succ_le_iff.2 lt)).trans (sizeLE_card a))

/-- If `f` takes every value up to `b`, it is least there among the families in the same order. -/
private theorem le_of_same_order {ι : Type} {f g : ι → Ordinal}
    (onto : ∀ c, c ≤ b → ∃ i, f i = c) (same : ∀ i j, f i < f j → g i < g j) (i : ι)
    (hi : f i ≤ b) : f i ≤ g i := by
  generalize e : f i = c at hi
  induction c using induction generalizing i with | step c ih => ?_
  refine not_lt.1 fun lt => ?_
  have le := le_trans (le_of_lt lt) hi
  obtain ⟨j, hj⟩ := onto (g i) le
  exact not_lt.2 (ih _ lt j hj le) (same j i (hj ▸ e ▸ lt))

/-- Hartogs's theorem. For each order on the members of `a`, choose a family of ordinals in that
order. A bound of all these families has more members than `a`. -/
theorem exists_not_sizeLE (a : Ordinal) : ∃ b, ¬ b ≼ a := by
  obtain ⟨ι, e, he⟩ := exists_enumeration a
  let InOrder (r : ι → ι → Prop) (g : ι → Ordinal) := ∀ i j, r i j → g i < g j
  obtain ⟨b, hb⟩ :=
    exists_forall_lt fun p : (ι → ι → Prop) × ι => Classical.epsilon (InOrder p.1) p.2
  refine ⟨succ b, fun ⟨f, hf⟩ => ?_⟩
  have onto (c) (hc : c ≤ b) : ∃ i, f (e i) = c := by
    obtain ⟨x, hx, rfl⟩ := hf c (lt_succ_iff.2 hc)
    exact (he x hx).imp fun _ => congrArg f
  obtain ⟨i, rfl⟩ := onto b le_rfl
  let r i j := f (e i) < f (e j)
  have same := Classical.epsilon_spec (p := InOrder r) ⟨fun i => f (e i), fun _ _ => id⟩
  exact not_lt.2 (le_of_same_order onto same i le_rfl) (hb (r, i))

/-! ## Initial ordinals -/

theorem isInitial_omega : IsInitial ω := ⟨le_rfl, card_of_le_omega le_rfl⟩

theorem isInitial_card (h : ω ≤ a) : IsInitial (card a) :=
  ⟨isInitial_omega.2 ▸ card_mono h, card_card a⟩

theorem IsInitial.card_lt_iff (h : IsInitial b) : card a < b ↔ a < b :=
  ⟨fun lt => not_le.1 fun le => not_lt.2 (h.2 ▸ card_mono le) lt, lt_of_le_of_lt (card_le_self a)⟩

theorem club_isInitial : Club IsInitial where
  closed l hl cofinal := by
    obtain ⟨_, _, lt, h⟩ := cofinal 0 hl.1
    refine ⟨le_trans h.1 (le_of_lt lt), (lt_or_eq_of_le (card_le_self l)).resolve_left fun lt => ?_⟩
    obtain ⟨b, above, below, hb⟩ := cofinal _ (hl.2 _ lt)
    exact not_lt.2 (le_of_lt below) (hb.card_lt_iff.1 (succ_le_iff.1 above))
  unbounded a := by
    obtain ⟨c, ac, infinite⟩ := exists_ge_ge a ω
    obtain ⟨b, hb⟩ := exists_not_sizeLE c
    have le : c ≤ card b := le_of_lt (not_le.1 (mt card_le_iff.1 hb))
    exact ⟨card b, le_trans ac le, le_trans infinite le, card_card b⟩

theorem normal_aleph : Normal aleph := club_isInitial.normal

theorem isInitial_aleph (i : Ordinal) : IsInitial (aleph i) := club_isInitial.enum_mem i

theorem aleph_zero : aleph 0 = ω :=
  le_antisymm (enum_le isInitial_omega (by simp [leastAbove_zero])) (isInitial_aleph 0).1

theorem lt_aleph_succ_iff : a < aleph (succ i) ↔ a ≼ aleph i := by
  rw [← card_le_iff, ← (isInitial_aleph _).card_lt_iff]
  refine ⟨fun lt => not_lt.1 fun above => not_le.2 lt ?_,
    fun le => lt_of_le_of_lt le (normal_aleph.lt_succ i)⟩
  exact enum_le ⟨le_trans (isInitial_aleph i).1 (le_of_lt above), card_card a⟩
    (normal_aleph.leastAbove_succ i ▸ succ_le_iff.2 above : leastAbove aleph (succ i) ≤ _)

theorem card_eq_aleph (le : aleph i ≤ a) (lt : a < aleph (succ i)) : card a = aleph i :=
  le_antisymm (card_le_iff.2 (lt_aleph_succ_iff.1 lt)) ((isInitial_aleph i).2 ▸ card_mono le)

end Ordinal
