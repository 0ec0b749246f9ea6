import Ordinal.Large.Normal

/-!
# Veblen's functions, ε-numbers and Γ-numbers

All these functions are normal, so a value at a limit is the limit of the earlier values. The
theorems named `climbs_…` say how each of the other values is approached. Cofinalities and
fundamental sequences both come from them.
-/

namespace Ordinal

variable {a i k l : Ordinal}

/-! ## Veblen's functions -/

theorem veblen_zero : veblen 0 = fun a => ω ^ a := by rw [veblen, if_pos rfl]

theorem veblen_eq_enum (h : 0 < l) : veblen l = enum fun a => ∀ k, k < l → veblen k a = a := by
  rw [veblen, if_neg (pos_iff_ne_zero.1 h)]

theorem normal_veblen (l : Ordinal) : Normal (veblen l) := by
  induction l using induction with | step l ih => ?_
  rcases eq_zero_or_pos l with rfl | pos
  · exact veblen_zero ▸ normal_omega_pow
  · exact veblen_eq_enum pos ▸ (club_common_fixed ih).normal

theorem club_veblen (l : Ordinal) : Club fun a => ∀ k, k < l → veblen k a = a :=
  club_common_fixed fun k _ => normal_veblen k

theorem veblen_veblen (h : k < l) (i : Ordinal) : veblen k (veblen l i) = veblen l i := by
  rw [veblen_eq_enum (pos_of_lt h)]
  exact (club_veblen l).enum_mem i k h

theorem exists_veblen_eq (pos : 0 < l) (fixed : ∀ k, k < l → veblen k a = a) :
    ∃ i, i ≤ a ∧ veblen l i = a :=
  veblen_eq_enum pos ▸ (club_veblen l).exists_enum_eq fixed

theorem veblen_fixed_of_le (fixed : veblen l a = a) (le : k ≤ l) : veblen k a = a := by
  rcases lt_or_eq_of_le le with lt | rfl
  · simpa only [fixed] using veblen_veblen lt a
  · exact fixed

theorem veblen_succ (l : Ordinal) : veblen (succ l) = enum fun a => veblen l a = a := by
  rw [veblen_eq_enum (pos_of_lt (lt_succ_self l))]
  exact congrArg enum (funext fun a => propext
    ⟨fun h => h l (lt_succ_self l), fun h k hk => veblen_fixed_of_le h (lt_succ_iff.1 hk)⟩)

theorem exists_veblen_eq_omega_pow (l i : Ordinal) : ∃ e : Ordinal, veblen l i = ω ^ e := by
  rcases eq_zero_or_pos l with rfl | pos
  · exact ⟨i, congrFun veblen_zero i⟩
  · exact ⟨_, (veblen_veblen pos i).symm.trans (congrFun veblen_zero _)⟩

theorem veblen_pos (l i : Ordinal) : 0 < veblen l i :=
  let ⟨e, h⟩ := exists_veblen_eq_omega_pow l i
  h ▸ omega_pow_pos e

theorem climbs_omega_pow_succ (i : Ordinal) : Climbs (ω ^ i * ·) ω (ω ^ succ i) :=
  omega_pow_succ i ▸ (normal_mul (omega_pow_pos i)).climbs isLimit_omega

theorem isLimit_of_veblen_fixed (fixed : veblen l a = a) : IsLimit a := by
  have power : ω ^ a = a := by simpa only [veblen_zero] using veblen_fixed_of_le fixed (zero_le l)
  rcases zero_or_succ_or_limit a with rfl | ⟨b, rfl⟩ | limit
  · exact absurd power.symm (ne_of_lt (omega_pow_pos 0))
  · exact power ▸ (climbs_omega_pow_succ b).isLimit_iff.2 isLimit_omega
  · exact limit

theorem lt_veblen (l : Ordinal) (h : ¬ IsLimit a) : a < veblen l a :=
  (normal_veblen l).lt_of_ne (mt isLimit_of_veblen_fixed h)

theorem veblen_lt_veblen_left (ha : ¬ IsLimit a) (lt : k < l) : veblen k a < veblen l a :=
  veblen_veblen lt a ▸ (normal_veblen k).lt_iff.2 (lt_veblen l ha)

theorem climbs_veblen_succ (l : Ordinal) (hi : ¬ IsLimit i) :
    Climbs (iterate (leastAbove (veblen (succ l)) i) (veblen l)) ω (veblen (succ l) i) := by
  refine (normal_veblen l).climbs_iterate
    (lt_veblen l (mt (normal_veblen _).isLimit_leastAbove_iff.1 hi))
    (veblen_veblen (lt_succ_self l) i) fun b fixed => ?_
  rw [veblen_succ]
  exact (normal_veblen l).club_fixed.leastAbove_le_iff fixed

/-- The limit of this family is fixed by each function before `l`, as its later members are. -/
theorem climbs_veblen_limit (hl : IsLimit l) (hi : ¬ IsLimit i) :
    Climbs (veblen · (leastAbove (veblen l) i)) l (veblen l i) := by
  have hs := mt (normal_veblen l).isLimit_leastAbove_iff.1 hi
  have first (b) (fixed : ∀ k, k < l → veblen k b = b) :
      leastAbove (veblen l) i ≤ b ↔ veblen l i ≤ b :=
    veblen_eq_enum hl.1 ▸ (club_veblen l).leastAbove_le_iff fixed
  generalize leastAbove (veblen l) i = s at hs first
  have climbs := climbs_leastAbove (f := (veblen · s)) (fun _ _ => veblen_lt_veblen_left hs) l
  suffices leastAbove (veblen · s) l = veblen l i from this ▸ climbs
  apply le_antisymm
  · refine leastAbove_le_iff.2 fun k hk => lt_of_lt_of_le
      (veblen_lt_veblen_left hs (lt_succ_self k)) ?_
    rw [← veblen_veblen (hl.2 k hk) i]
    exact (normal_veblen _).mono ((first _ fun _ h => veblen_veblen h i).2 le_rfl)
  · refine (first _ fun k hk => ?_).1 (le_of_lt (lt_trans (lt_veblen 0 hs) (climbs.lt 0 hl.1)))
    refine (normal_veblen k).club_fixed.closed _ (climbs.isLimit_iff.2 hl) fun a ha => ?_
    obtain ⟨j, hj, le⟩ := climbs.exists_le a ha
    rcases lt_or_ge k j with kj | jk
    · exact ⟨_, le, climbs.lt j hj, veblen_veblen kj s⟩
    · have later := climbs.mono (le_trans jk (le_of_lt (lt_succ_self k))) (hl.2 k hk)
      exact ⟨_, le_trans le later, climbs.lt _ (hl.2 k hk), veblen_veblen (lt_succ_self k) s⟩

/-! ## ε-numbers -/

theorem epsilon_eq_veblen_one : epsilon = veblen 1 := by
  rw [one_eq_succ_zero, veblen_succ, veblen_zero, epsilon]

theorem normal_epsilon : Normal epsilon := normal_omega_pow.club_fixed.normal

theorem omega_pow_epsilon (i : Ordinal) : ω ^ epsilon i = epsilon i :=
  normal_omega_pow.club_fixed.enum_mem i

theorem exists_epsilon_eq (fixed : ω ^ a = a) : ∃ i, i ≤ a ∧ epsilon i = a :=
  normal_omega_pow.club_fixed.exists_enum_eq fixed

theorem climbs_epsilon_zero : Climbs (iterate 1 fun a => ω ^ a) ω (epsilon 0) :=
  normal_omega_pow.climbs_iterate (by simpa using omega_pow_lt_iff.2 zero_lt_one)
    (omega_pow_epsilon 0) fun b fixed => iff_of_true (one_le_iff.2 (fixed ▸ omega_pow_pos b))
      (enum_le fixed (by simp [leastAbove_zero]))

/-! ## Γ-numbers -/

theorem normal_veblen_left : Normal (veblen · 0) :=
  .of_le_leastAbove (fun _ _ => veblen_lt_veblen_left zero_not_limit) fun l hl =>
    not_lt.1 fun lt => by
      obtain ⟨k, hk, le⟩ := (climbs_veblen_limit hl zero_not_limit).exists_le _ lt
      rw [leastAbove_zero] at le
      exact not_lt.2 le (lt_leastAbove (veblen · 0) hk)

theorem normal_gamma : Normal gamma := normal_veblen_left.club_fixed.normal

theorem veblen_gamma_zero (i : Ordinal) : veblen (gamma i) 0 = gamma i :=
  normal_veblen_left.club_fixed.enum_mem i

theorem exists_gamma_eq (fixed : veblen a 0 = a) : ∃ i, i ≤ a ∧ gamma i = a :=
  normal_veblen_left.club_fixed.exists_enum_eq fixed

theorem lt_veblen_zero (h : ¬ IsLimit l) : l < veblen l 0 :=
  normal_veblen_left.lt_of_ne fun fixed => h <| isLimit_of_veblen_fixed (l := 0) <| by
    simpa only [fixed] using veblen_veblen (fixed ▸ veblen_pos l 0 : 0 < l) 0

theorem climbs_gamma (hi : ¬ IsLimit i) :
    Climbs (iterate (leastAbove gamma i) (veblen · 0)) ω (gamma i) :=
  normal_veblen_left.climbs_iterate (lt_veblen_zero (mt normal_gamma.isLimit_leastAbove_iff.1 hi))
    (veblen_gamma_zero i) fun _ => normal_veblen_left.club_fixed.leastAbove_le_iff

/-! ## Normal forms -/

/-- Each power of `ω` is a value of one of Veblen's functions at a smaller argument. -/
theorem exists_veblen_normal_form (e : Ordinal) : ∃ l i, i < veblen l i ∧ veblen l i = ω ^ e := by
  have large : ω ^ e < veblen (ω ^ e) (ω ^ e) :=
    lt_of_le_of_lt (normal_veblen_left.le_self _) ((normal_veblen _).lt_iff.2 (omega_pow_pos e))
  obtain ⟨moves, fixed⟩ := least_spec (p := (veblen · (ω ^ e) ≠ ω ^ e)) ⟨_, (ne_of_lt large).symm⟩
  generalize least _ = l at moves fixed
  obtain ⟨i, h⟩ : ∃ i, veblen l i = ω ^ e := by
    rcases eq_zero_or_pos l with rfl | pos
    · exact ⟨e, congrFun veblen_zero e⟩
    · exact (exists_veblen_eq pos (by simpa using fixed)).imp fun _ => And.right
  exact ⟨l, i, (normal_veblen l).lt_of_ne fun same => moves (by rw [← h, same, same]), h⟩

theorem level_lt_veblen (l : Ordinal) (pos : 0 < i) : l < veblen l i :=
  lt_of_le_of_lt (normal_veblen_left.le_self l) ((normal_veblen l).lt_iff.2 pos)

end Ordinal
