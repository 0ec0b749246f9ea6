import Ordinal.Division
import Ordinal.Large.Cofinality
import Ordinal.Large.LastPower

/-!
# Fundamental sequences

Each case of `fundamental` is stated as an equation. A countable limit falls under one of them, and
so by induction its sequence climbs to it (`climbs_fundamental`).
-/

namespace Ordinal

variable {a e i l : Ordinal}

/-! ## Reading the normal form -/

private theorem not_last_lt_veblen (l i : Ordinal) :
    ¬ withoutLastPower (veblen l i) \ veblen l i < veblen l i := by
  obtain ⟨e, h⟩ := exists_veblen_eq_omega_pow l i
  have : withoutLastPower (ω ^ e) = 0 := by simpa using withoutLastPower_eq e 0
  have : 0 \ ω ^ e = ω ^ e := by simpa using sdiff_add_cancel 0 (ω ^ e)
  simp [*]

theorem Normal.inverse_apply {f : Ordinal → Ordinal} (hf : Normal f) (i : Ordinal) :
    inverse f (f i) = i :=
  le_antisymm (least_le rfl) (not_lt.1 fun lt =>
    ne_of_lt (hf.lt_iff.2 lt) (least_spec (p := (f · = f i)) ⟨i, rfl⟩).1)

theorem veblenLevel_veblen (hi : i < veblen l i) : veblenLevel (veblen l i) = l :=
  mex_eq (p := fun k => veblen k (veblen l i) = veblen l i)
    (ne_of_lt ((normal_veblen l).lt_iff.2 hi)).symm fun _ lt => veblen_veblen lt i

private theorem pred_succ (a : Ordinal) : pred (succ a) = a := by
  have := succ_pred ⟨a, rfl⟩
  exact le_antisymm (least_le rfl) (lt_succ_iff.1 (lt_of_lt_of_eq (lt_succ_self a) this.symm))

/-! ## The cases -/

theorem fundamental_add_omega_pow (e u n : Ordinal) :
    fundamental (ω ^ e * u + ω ^ e) n = ω ^ e * u + fundamental (ω ^ e) n := by
  rcases eq_zero_or_pos u with rfl | pos
  · simp
  have : ω ^ e < ω ^ e * u + ω ^ e :=
    lt_of_le_of_lt (le_mul_right _ pos) (mul_succ _ u ▸ mul_lt_mul_succ (omega_pow_pos e) u)
  rw [fundamental, withoutLastPower_eq, sdiff_add_cancel, dif_pos this]

open Classical in
private theorem fundamental_veblen (hl : l < veblen l i) (hi : i < veblen l i) (n : Ordinal) :
    fundamental (veblen l i) n =
      let start := if l = 1 ∧ i = 0 then 1 else leastAbove (veblen l) i
      if IsLimit i then veblen l (fundamental i n)
      else if IsLimit l then veblen (fundamental l n) start
      else if l = 0 then ω ^ pred i * n
      else iterate start (veblen (pred l)) n := by
  rw [fundamental, dif_neg (not_last_lt_veblen l i)]
  simp only [veblenLevel_veblen hi, (normal_veblen l).inverse_apply, hl, hi, and_true, dite_eq_ite,
    if_true]

theorem fundamental_omega_pow_succ (e n : Ordinal) : fundamental (ω ^ succ e) n = ω ^ e * n := by
  simpa [succ_not_limit, zero_not_limit, pred_succ, veblen_zero] using
    fundamental_veblen (veblen_pos 0 _) (lt_veblen 0 (succ_not_limit e)) n

theorem fundamental_veblen_of_limit (limit : IsLimit i) (hi : i < veblen l i) (n : Ordinal) :
    fundamental (veblen l i) n = veblen l (fundamental i n) :=
  (fundamental_veblen (level_lt_veblen l limit.1) hi n).trans (if_pos limit)

theorem fundamental_veblen_limit (limit : IsLimit l) (hl : l < veblen l i) (hi : ¬ IsLimit i)
    (n : Ordinal) :
    fundamental (veblen l i) n = veblen (fundamental l n) (leastAbove (veblen l) i) := by
  have : l ≠ 1 := fun h => succ_not_limit 0 (h ▸ limit : IsLimit 1)
  simp [fundamental_veblen hl (lt_veblen l hi), hi, limit, this]

theorem fundamental_epsilon_zero (n : Ordinal) :
    fundamental (epsilon 0) n = iterate 1 (fun a => ω ^ a) n := by
  have one : ¬ IsLimit 1 := succ_not_limit 0
  have : pred 1 = 0 := pred_succ 0
  simp [epsilon_eq_veblen_one, fundamental_veblen (lt_veblen_zero one) (veblen_pos 1 0),
    zero_not_limit, one, (ne_of_lt zero_lt_one).symm, this, veblen_zero]

theorem fundamental_veblen_succ (hi : ¬ IsLimit i) (pos : 0 < l ∨ 0 < i) (n : Ordinal) :
    fundamental (veblen (succ l) i) n = iterate (leastAbove (veblen (succ l)) i) (veblen l) n := by
  have hl := lt_of_lt_of_le (lt_veblen_zero (succ_not_limit l)) ((normal_veblen _).mono (zero_le i))
  have : ¬ (succ l = 1 ∧ i = 0) := fun ⟨one, zero⟩ => by
    simp [zero, lt_one_iff.1 (one ▸ lt_succ_self l)] at pos
  simp [fundamental_veblen hl (lt_veblen _ hi), hi, succ_not_limit, this, pred_succ,
    pos_iff_ne_zero.1 (pos_of_lt (lt_succ_self l))]

theorem fundamental_epsilon_succ (i n : Ordinal) :
    fundamental (epsilon (succ i)) n = iterate (succ (epsilon i)) (fun a => ω ^ a) n := by
  rw [epsilon_eq_veblen_one, one_eq_succ_zero, ← (normal_veblen _).leastAbove_succ i,
    fundamental_veblen_succ (succ_not_limit i) (.inr (pos_of_lt (lt_succ_self i))), veblen_zero]

open Classical in
theorem fundamental_gamma (i n : Ordinal) :
    fundamental (gamma i) n =
      if ¬ IsLimit i then iterate (leastAbove gamma i) (veblen · 0) n
      else if i < gamma i then gamma (fundamental i n)
      else Classical.epsilon (Climbs · ω (gamma i)) n := by
  have power := not_last_lt_veblen (gamma i) 0
  have level := veblenLevel_veblen (veblen_pos (gamma i) 0)
  rw [veblen_gamma_zero] at power level
  rw [fundamental, dif_neg power, dif_neg (not_lt.2 (level.symm ▸ le_rfl))]
  simp only [normal_gamma.inverse_apply, dite_eq_ite]

/-! ## Each sequence climbs to its limit -/

/-- The sequence of `a` climbs to it, if there can be such a sequence. -/
private def Converges (a : Ordinal) : Prop :=
  IsLimit a → a < aleph 1 → Climbs (fundamental a) ω a

private theorem converges_gamma (ih : ∀ b, b < gamma i → Converges b) : Converges (gamma i) := by
  intro limit countable
  rw [funext (fundamental_gamma i)]
  by_cases hi : IsLimit i
  · by_cases lt : i < gamma i
    · simpa [hi, lt] using (normal_gamma.climbs hi).comp (ih i lt hi (lt_trans lt countable))
    · simpa [hi, lt] using
        Classical.epsilon_spec (cofinality_of_countable limit countable ▸ exists_climbs (gamma i))
  · simpa [hi] using climbs_gamma hi

private theorem converges_veblen (hl : l < veblen l i) (hi : i < veblen l i)
    (ih : ∀ b, b < veblen l i → Converges b) : Converges (veblen l i) := by
  intro limit countable
  by_cases index : IsLimit i
  · rw [funext (fundamental_veblen_of_limit index hi)]
    exact ((normal_veblen l).climbs index).comp (ih i hi index (lt_trans hi countable))
  rcases zero_or_succ_or_limit l with rfl | ⟨k, rfl⟩ | level
  · rw [veblen_zero] at limit ⊢
    rcases zero_or_succ_or_limit i with rfl | ⟨e, rfl⟩ | _
    · exact absurd (pow_zero ω ▸ limit : IsLimit 1) (succ_not_limit 0)
    · exact funext (fundamental_omega_pow_succ e) ▸ climbs_omega_pow_succ e
    · contradiction
  · by_cases pos : 0 < k ∨ 0 < i
    · exact funext (fundamental_veblen_succ index pos) ▸ climbs_veblen_succ k index
    · obtain ⟨rfl, rfl⟩ : k = 0 ∧ i = 0 := by simpa using pos
      rw [← one_eq_succ_zero, ← epsilon_eq_veblen_one, funext fundamental_epsilon_zero]
      exact climbs_epsilon_zero
  · rw [funext (fundamental_veblen_limit level hl index)]
    exact (climbs_veblen_limit level index).comp (ih l hl level (lt_trans hl countable))

private theorem converges_omega_pow (ih : ∀ b, b < ω ^ e → Converges b) : Converges (ω ^ e) := by
  obtain ⟨l, i, hi, h⟩ := exists_veblen_normal_form e
  rw [← h] at ih ⊢
  rcases lt_or_ge l (veblen l i) with hl | le
  · exact converges_veblen hl hi ih
  obtain rfl : i = 0 := le_zero_iff.1 (not_lt.1 (mt (level_lt_veblen l) (not_lt.2 le)))
  obtain ⟨j, _, rfl⟩ := exists_gamma_eq (le_antisymm le (normal_veblen_left.le_self l))
  rw [veblen_gamma_zero] at ih ⊢
  exact converges_gamma ih

/-- The fundamental sequence of a countable limit rises, and has that limit. -/
theorem climbs_fundamental (limit : IsLimit a) (countable : a < aleph 1) :
    Climbs (fundamental a) ω a := by
  induction a using induction with | step a ih => ?_
  obtain ⟨e, u, rfl⟩ := exists_last_power limit.1
  have le := le_add_left (ω ^ e * u) (ω ^ e)
  have last : IsLimit (ω ^ e) := ⟨omega_pow_pos e, fun b hb => by
    simpa [← add_succ] using limit.2 _ (add_lt_add_iff_left.2 hb)⟩
  rw [funext (fundamental_add_omega_pow e u)]
  exact ((normal_add _).climbs last).comp <|
    converges_omega_pow (fun b hb => ih b (lt_of_lt_of_le hb le)) last (lt_of_le_of_lt le countable)

end Ordinal
