import Chomp.Stacks.Split

/-!
# The game on the tops

Let all four stacks end less than `ω²` above a base `B`, and write what they have above it as
`u = ω·k + a`, `v = ω·p + b`, `y = ω·q + c` and `z = ω·r + d`. Cuts below the base lose, and so does
every move after which `k` does not exceed `p` and `q`. What is left is a game on these eight
numbers, which does not depend on `B` (`isTopP_iff`). This is PC1 of Huddleston and Shurman.
-/

noncomputable section

namespace Chomp

open Ordinal

variable {B : Ordinal} {k a p b q c r d : Nat}

/-- `ω·p + b < ω·q + c`. -/
def IsLower (p b q c : Nat) : Prop := p < q ∨ p = q ∧ b < c

/-- The finite part of the lesser of `ω·p + b` and `ω·r + d`. -/
def lesserPart (p b r d : Nat) : Nat := if p < r then b else if p = r then min b d else d

theorem level_add_lt_iff : level B p + nat b < level B q + nat c ↔ IsLower p b q c := by
  simp [level, add_assoc, nat_block_lt_iff, IsLower]

theorem level_add_le_iff : level B p + nat b ≤ level B q + nat c ↔ ¬ IsLower q c p b := by
  rw [← level_add_lt_iff (B := B), not_lt]

private theorem level_add_min :
    min (level B p + nat b) (level B r + nat d) = level B (min p r) + nat (lesserPart p b r d) := by
  rcases min_cases (level B p + nat b) (level B r + nat d) with ⟨h, e⟩ | ⟨h, e⟩ <;>
    simp only [level_add_le_iff, level_add_lt_iff, IsLower] at h <;> rw [e] <;> grind [lesserPart]

private theorem level_add_omega_le_iff : level B p + nat b + ω ≤ level B k + nat a ↔ p < k := by
  rw [level, level, add_assoc B, add_assoc B, add_assoc B, add_le_add_iff_left,
    IsFinitePower.omega.nat_block_add_le_iff (nat_lt_omega a) (nat_lt_omega b)]

theorem base_le_level_add : B ≤ level B p + nat b := le_trans (le_add_right _ _) (le_add_right _ _)

theorem level_add_lt : level B p + nat b < B + ω² :=
  lt_trans (by simp [level_succ]) (level_lt (p := p + 1))

/-- The tops are a P-position, in which `u` exceeds `v` and `y` infinitely. -/
structure IsTopP (B : Ordinal) (k a p b q c r d : Nat) : Prop where
  /-- `u` ends in a higher level than `v` and `y`. -/
  higher : p < k ∧ q < k
  /-- The second player wins. -/
  isP : IsP (stacks (level B k + nat a) (level B p + nat b) (level B q + nat c) (level B r + nat d))

theorem isTopP_swap : IsTopP B k a p b q c r d ↔ IsTopP B k a q c p b r d :=
  ⟨fun h => ⟨h.higher.symm, isP_stacks_swap.1 h.isP⟩,
    fun h => ⟨h.higher.symm, isP_stacks_swap.1 h.isP⟩⟩

/-- A cut of `v`, `y` or `z` above the base wins. -/
def HasTopCut (B : Ordinal) (k a p b q c r d : Nat) : Prop :=
  (∃ p' b', IsLower p' b' p b ∧ IsTopP B k a p' b' q c (min p' r) (lesserPart p' b' r d)) ∨
  (∃ q' c', IsLower q' c' q c ∧ IsTopP B k a p b q' c' (min q' r) (lesserPart q' c' r d)) ∨
  ∃ r' d', IsLower r' d' r d ∧ IsTopP B k a p b q c r' d'

namespace IsBase

variable (base : IsBase B)
include base

/-- In a P-position, `u` exceeds both `v` and `y` infinitely. -/
theorem add_omega_le {u v y z : Ordinal} (sorted : B ≤ z ∧ z ≤ v ∧ z ≤ y ∧ v ≤ u ∧ y ≤ u)
    (short : u < B + ω²) (isP : IsP (stacks u v y z)) : v + ω ≤ u ∧ y + ω ≤ u := by
  rcases lt_or_ge v y with vy | yv
  · have := mt (base.not_isP_of_close (by grind) short) (not_not_intro (isP_stacks_swap.1 isP))
    have := add_le_add_right (le_of_lt vy) ω
    grind
  · have := mt (base.not_isP_of_close (by grind) short) (not_not_intro isP)
    have := add_le_add_right yv ω
    grind

/-- The winning cuts of `u` leave the other stacks as they are. -/
private theorem exists_isTopP_of_cut {t : Ordinal} (zv : ¬ IsLower p b r d) (zy : ¬ IsLower q c r d)
    (pos : 0 < t) (short : t < B + ω²)
    (isP : IsP (stacks t (min t (level B p + nat b)) (min t (level B q + nat c))
      (min t (level B r + nat d)))) : ∃ k a, t = level B k + nat a ∧ IsTopP B k a p b q c r d := by
  rw [← level_add_le_iff (B := B)] at zv zy
  have := @base_le_level_add B r d
  rcases lt_or_ge t B with low | high
  · rw [min_eq_left (by grind), min_eq_left (by grind), min_eq_left (by grind), stacks_self,
      isP_two_two_iff pos] at isP
    exact absurd base.short (by grind)
  have ⟨hv, hy⟩ := base.add_omega_le (by grind) short isP
  have := IsFinitePower.omega.lt_add t
  have ev : min t (level B p + nat b) = level B p + nat b := by grind
  have ey : min t (level B q + nat c) = level B q + nat c := by grind
  rw [ev, ey, min_eq_right (by grind)] at isP
  obtain ⟨k, a, rfl⟩ := exists_level high short
  exact ⟨k, a, rfl, ⟨level_add_omega_le_iff.1 (ev ▸ hv), level_add_omega_le_iff.1 (ey ▸ hy)⟩, isP⟩

/-- **The game on the tops.** -/
theorem isTopP_iff (zv : ¬ IsLower p b r d) (zy : ¬ IsLower q c r d) (hp : p < k) (hq : q < k) :
    IsTopP B k a p b q c r d ↔
      (∀ k' a', IsLower k' a' k a → ¬ IsTopP B k' a' p b q c r d) ∧
        ¬ HasTopCut B k a p b q c r d := by
  have sorted {k a} (h : p < k ∧ q < k) : level B r + nat d ≤ level B p + nat b ∧
      level B r + nat d ≤ level B q + nat c ∧ level B p + nat b ≤ level B k + nat a ∧
      level B q + nat c ≤ level B k + nat a := by
    simp only [level_add_le_iff, IsLower] at *
    omega
  constructor
  · intro P
    have lose := (isP_iff_stackCutsLose (sorted P.higher)).1 P.isP
    refine ⟨fun k' a' lt Q =>
      not_isP_stacks_of_lt (sorted Q.higher) ?_ (level_add_lt_iff.2 lt) Q.isP P.isP, ?_⟩
    · exact lt_of_lt_of_le omega_pos (le_trans base.infinite base_le_level_add)
    rintro (⟨_, _, lt, Q⟩ | ⟨_, _, lt, Q⟩ | ⟨_, _, lt, Q⟩)
    · exact lose.cut_v _ (level_add_lt_iff.2 lt) (level_add_min ▸ Q.isP)
    · exact lose.cut_y _ (level_add_lt_iff.2 lt) (level_add_min ▸ Q.isP)
    · exact lose.cut_z _ (level_add_lt_iff.2 lt) Q.isP
  rintro ⟨lower, none⟩
  have inBase {t} := base.cuts_lose (t := t) (u := level B k + nat a)
    ⟨base_le_level_add, level_add_le_iff.2 zv, level_add_le_iff.2 zy⟩ level_add_lt
    (level_add_omega_le_iff.2 hp) (level_add_omega_le_iff.2 hq)
  have cuts {t s e} (lt : t < level B s + nat e) :
      t < B ∨ ∃ s' e', IsLower s' e' s e ∧ s' ≤ s ∧ t = level B s' + nat e' :=
    (lt_or_ge t B).imp_right fun high => by
      obtain ⟨s', e', rfl⟩ := exists_level high (lt_trans lt level_add_lt)
      have lower := level_add_lt_iff.1 lt
      exact ⟨s', e', lower, by unfold IsLower at lower; omega, rfl⟩
  refine ⟨⟨hp, hq⟩, (isP_iff_stackCutsLose (sorted ⟨hp, hq⟩)).2
    ⟨fun t pos lt isP => ?_, fun t lt isP => ?_, fun t lt isP => ?_, fun t lt isP => ?_⟩⟩
  · obtain ⟨k', a', rfl, Q⟩ := base.exists_isTopP_of_cut zv zy pos (lt_trans lt level_add_lt) isP
    exact lower k' a' (level_add_lt_iff.1 lt) Q
  all_goals rcases cuts lt with low | ⟨s, e, lower, _, rfl⟩
  · exact (inBase low).1 isP
  · exact none (.inl ⟨s, e, lower, by omega, level_add_min ▸ isP⟩)
  · exact (inBase low).2.1 isP
  · exact none (.inr (.inl ⟨s, e, lower, by omega, level_add_min ▸ isP⟩))
  · exact (inBase low).2.2 isP
  · exact none (.inr (.inr ⟨s, e, lower, by omega, isP⟩))

/-- To find the height `ω·K + A` over the tops, show that a cut wins at every lower one and none
there. -/
theorem isTopP_iff_eq (K A : Nat) (zv : ¬ IsLower p b r d) (zy : ¬ IsLower q c r d)
    (higher : p < K ∧ q < K) (none : ¬ HasTopCut B K A p b q c r d)
    (reaches : ∀ k a, IsLower k a K A → p < k → q < k → HasTopCut B k a p b q c r d) :
    IsTopP B k a p b q c r d ↔ k = K ∧ a = A := by
  have unfolded {k a} (P : IsTopP B k a p b q c r d) :=
    (base.isTopP_iff zv zy P.higher.1 P.higher.2).1 P
  have lower k a (lt : IsLower k a K A) : ¬ IsTopP B k a p b q c r d := fun P =>
    (unfolded P).2 (reaches k a lt P.higher.1 P.higher.2)
  have wins := (base.isTopP_iff zv zy higher.1 higher.2).2 ⟨lower, none⟩
  refine ⟨fun P => ?_, fun ⟨hk, ha⟩ => hk ▸ ha ▸ wins⟩
  have := mt (lower k a) (not_not_intro P)
  have := mt ((unfolded P).1 K A) (not_not_intro wins)
  unfold IsLower at *
  omega

/-- Every P-position whose other stacks end less than `ω²` above the base is one of the tops. -/
theorem isP_iff_isTopP {u : Ordinal} (zy : ¬ IsLower q c r d) (yv : ¬ IsLower p b q c)
    (vu : level B p + nat b ≤ u) :
    IsP (stacks u (level B p + nat b) (level B q + nat c) (level B r + nat d)) ↔
      ∃ k a, u = level B k + nat a ∧ IsTopP B k a p b q c r d := by
  refine ⟨fun isP => ?_, fun ⟨k, a, e, P⟩ => e ▸ P.isP⟩
  rw [← level_add_le_iff (B := B)] at zy yv
  have := @base_le_level_add B r d
  have short : u < B + ω² :=
    not_le.1 fun far => base.not_isP_of_far (by grind) level_add_lt level_add_lt far isP
  have higher := base.add_omega_le (by grind) short isP
  obtain ⟨k, a, rfl⟩ := exists_level (by grind) short
  exact ⟨k, a, rfl, by simpa only [level_add_omega_le_iff] using higher, isP⟩

end IsBase

end Chomp
