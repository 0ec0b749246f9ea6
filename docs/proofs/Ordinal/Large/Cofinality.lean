import Ordinal.Large.Regular

/-!
# Cofinalities

A shortest cofinal family can be made to rise. It follows that an ordinal has the same cofinality as
the length of any family that climbs to it (`Climbs.cofinality_eq`), and that gives all the rules.
-/

namespace Ordinal

variable {a i l : Ordinal} {f : Ordinal → Ordinal}

theorem Cofinal.cofinality_le (h : Cofinal f l a) : cofinality a ≤ l := least_le ⟨f, h⟩

theorem cofinal_id (a : Ordinal) : Cofinal id a a := ⟨fun _ => id, fun b hb => ⟨b, hb, le_rfl⟩⟩

theorem cofinality_le_self (a : Ordinal) : cofinality a ≤ a := (cofinal_id a).cofinality_le

/-- The least rising function that is nowhere below `f`. -/
private noncomputable def rising (f : Ordinal → Ordinal) (i : Ordinal) : Ordinal :=
  least fun b => f i ≤ b ∧ ∀ j, j < i → rising f j < b
termination_by i

private theorem rising_le_iff {b : Ordinal} :
    rising f i ≤ b ↔ f i ≤ b ∧ ∀ j, j < i → rising f j < b := by
  obtain ⟨c, own, earlier⟩ := exists_ge_ge (f i) (leastAbove (rising f) i)
  rw [rising]
  exact least_le_iff ⟨c, own, leastAbove_le_iff.1 earlier⟩ (by grind)

theorem exists_climbs (a : Ordinal) : ∃ f, Climbs f (cofinality a) a := by
  obtain ⟨f, hf⟩ : ∃ f, Cofinal f (cofinality a) a :=
    (least_spec (p := fun l => ∃ f, Cofinal f l a) ⟨a, id, cofinal_id a⟩).1
  refine ⟨rising f, ⟨fun i hi => ?_, fun b hb => ?_⟩,
    fun i j lt _ => (rising_le_iff.1 le_rfl).2 i lt⟩
  · induction i using induction with | step i ih => ?_
    -- The earlier members are too few to be cofinal.
    have bounded : leastAbove (rising f) i < a := not_le.1 fun le => not_le.2 hi <|
      Cofinal.cofinality_le ⟨fun j hj => ih j hj (lt_trans hj hi),
        fun b hb => (cofinal_leastAbove _ i).exists_le b (lt_of_lt_of_le hb le)⟩
    rcases lt_or_ge (f i) (leastAbove (rising f) i) with lt | le
    · exact lt_of_le_of_lt (rising_le_iff.2 ⟨le_of_lt lt, fun _ => lt_leastAbove _⟩) bounded
    · exact lt_of_le_of_lt (rising_le_iff.2 ⟨le_rfl, leastAbove_le_iff.1 le⟩) (hf.lt i hi)
  · obtain ⟨i, hi, le⟩ := hf.exists_le b hb
    exact ⟨i, hi, le_trans le (rising_le_iff.1 le_rfl).1⟩

theorem Climbs.cofinality_eq (hf : Climbs f l a) : cofinality a = cofinality l := by
  refine le_antisymm (let ⟨_, hg⟩ := exists_climbs l; (hf.comp hg).cofinality_le) ?_
  obtain ⟨g, hg⟩ := exists_climbs a
  have passes (i) (hi : i < cofinality a) := (least_spec (hf.exists_le _ (hg.lt i hi))).1
  refine Cofinal.cofinality_le ⟨fun i hi => (passes i hi).1, fun j hj => ?_⟩
  obtain ⟨i, hi, le⟩ := hg.exists_le _ (hf.lt j hj)
  exact ⟨i, hi, not_lt.1 fun lt => not_lt.2 (le_trans le (passes i hi).2) (hf.rises _ j lt hj)⟩

theorem Normal.cofinality_eq (hf : Normal f) (hl : IsLimit l) : cofinality (f l) = cofinality l :=
  (hf.climbs hl).cofinality_eq

theorem cofinality_cofinality (a : Ordinal) : cofinality (cofinality a) = cofinality a :=
  let ⟨_, hf⟩ := exists_climbs a
  hf.cofinality_eq.symm

theorem cofinality_le_card (a : Ordinal) : cofinality a ≤ card a := by
  obtain ⟨f, onto⟩ := sizeLE_card a
  refine open Classical in Cofinal.cofinality_le (f := fun i => if f i < a then f i else 0)
    ⟨fun i hi => ?_, fun b hb => ?_⟩
  · split
    · assumption
    · exact pos_of_lt (lt_of_lt_of_le hi (card_le_self a))
  · obtain ⟨i, hi, rfl⟩ := onto b hb
    exact ⟨i, hi, by simp [hb]⟩

theorem card_cofinality (a : Ordinal) : card (cofinality a) = cofinality a :=
  le_antisymm (card_le_self _)
    (by simpa only [cofinality_cofinality] using cofinality_le_card (cofinality a))

/-! ## Values -/

theorem cofinality_zero : cofinality 0 = 0 := le_zero_iff.1 (cofinality_le_self 0)

theorem cofinality_succ (a : Ordinal) : cofinality (succ a) = 1 := by
  obtain ⟨_, hf⟩ := exists_climbs (succ a)
  obtain ⟨_, hi, _⟩ := hf.exists_le a (lt_succ_self a)
  exact le_antisymm (Cofinal.cofinality_le (f := fun _ => a)
    ⟨fun _ _ => lt_succ_self a, fun _ hb => ⟨0, zero_lt_one, lt_succ_iff.1 hb⟩⟩)
    (one_le_iff.2 (pos_of_lt hi))

theorem omega_le_cofinality (ha : IsLimit a) : ω ≤ cofinality a := by
  obtain ⟨_, hf⟩ := exists_climbs a
  have limit := hf.isLimit_iff.1 ha
  exact least_le fun n => n.rec limit.1 fun _ => limit.2 _

theorem cofinality_of_countable (ha : IsLimit a) (countable : a < aleph 1) : cofinality a = ω :=
  le_antisymm
    (le_trans (cofinality_le_card a) (aleph_zero ▸ card_le_iff.2 (lt_aleph_succ_iff.1 countable)))
    (omega_le_cofinality ha)

theorem Climbs.cofinality_eq_omega (hf : Climbs f ω a) : cofinality a = ω :=
  le_antisymm hf.cofinality_le (omega_le_cofinality (hf.isLimit_iff.2 isLimit_omega))

theorem cofinality_aleph_succ (i : Ordinal) : cofinality (aleph (succ i)) = aleph (succ i) := by
  refine (lt_or_eq_of_le (cofinality_le_self _)).resolve_left fun lt => ?_
  obtain ⟨f, hf⟩ := exists_climbs (aleph (succ i))
  obtain ⟨j, hj, le⟩ := hf.exists_le _ (leastAbove_lt_aleph_succ lt hf.lt)
  exact not_lt.2 le (lt_leastAbove f hj)

theorem cofinality_veblen_eq_omega (hl : ¬ IsLimit l) (hi : ¬ IsLimit i) (pos : 0 < l ∨ 0 < i) :
    cofinality (veblen l i) = ω := by
  rcases zero_or_succ_or_limit l with rfl | ⟨k, rfl⟩ | limit
  · rcases zero_or_succ_or_limit i with rfl | ⟨j, rfl⟩ | limit
    · simp at pos
    · exact veblen_zero ▸ (climbs_omega_pow_succ j).cofinality_eq_omega
    · contradiction
  · exact (climbs_veblen_succ k hi).cofinality_eq_omega
  · contradiction

end Ordinal
