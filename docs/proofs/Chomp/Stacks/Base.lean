import Chomp.Stacks.FiniteCorner
import Chomp.Stacks.Values

/-!
# Three infinite stacks that end in one block

Let `v`, `y` and `z` end in one block of the length `ω²`, and call the start `B` of that block the
*base*, or `ω` if it is the first. Then there is no P-position in which `u` exceeds `v` only
finitely, and none in which `u` ends in a later block. These are PC2 and PC4 of Huddleston and
Shurman, the second extended to every base.

Both follow from what the cuts below `B` do (`IsBase`). For `B > ω` that depends on the rule in
`Split`, but only for `u < B + ω²`, so the two can be proved by one induction on `u`.
-/

noncomputable section

namespace Chomp

open Ordinal

variable {B L u v y z : Ordinal} {m n p q : Nat}

/-- The cuts below `B`, of stacks that end in `[B, B + ω²)`. -/
structure IsBase (B : Ordinal) : Prop where
  /-- The base is infinite. -/
  infinite : ω ≤ B
  /-- It is below `ω³`. -/
  short : B < ω³
  /-- The cuts of `z` lose. -/
  corner : ∀ {u v y t}, t < B → B ≤ y → y ≤ v → v ≤ u → u < B + ω² → ¬ IsP (stacks u v y t)
  /-- A cut of `y` wins just when `u` exceeds `v` only finitely. -/
  side : ∀ {u v}, B ≤ v → v ≤ u → u < B + ω² → ((∃ t, t < B ∧ IsP (stacks u v t t)) ↔ u < v + ω)

/-- The rule for positions in which `v` ends in a later block than `z`. -/
def SplitRule (u v y z : Ordinal) : Prop :=
  IsSplit u v y z → (IsP (stacks u v y z) ↔ GAbove ω y z = GAbove ω² u v)

theorem isBase_omega : IsBase ω where
  infinite := le_rfl
  short := lt_trans omega_lt_sq (lt_mul_omega isFinitePower_sq.pos)
  corner lt hy yv vu _ := let ⟨_, e⟩ := eq_nat_of_lt_omega lt; e ▸ not_isP_stacks_corner hy yv vu
  side {u v} hv vu short := by
    refine ⟨fun ⟨t, lt, isP⟩ => ?_, fun close => ?_⟩
    · obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega lt
      exact (close_of_isP_stacks_heap hv vu isP).2
    · rw [isFinitePower_sq.absorbs omega_lt_sq] at short
      obtain ⟨n, e⟩ := eq_nat_of_lt_omega
        ((GAbove_lt_iff .omega le_rfl (le_trans hv vu) hv).2 ⟨short, close⟩)
      exact ⟨nat n, nat_lt_omega n, (isP_stacks_heap_iff hv vu).2 e⟩

/-- Over the base `ω²·(m + 1)`, a cut of `z` makes the lower value too large. The cuts of `y` give
it just the values below `ω·(m + 1)`, and the upper value is one of these if `u` is close to `v`. -/
theorem isBase_sq (e : B = ω² * nat (m + 1)) (rule : ∀ u, u < B + ω² → ∀ v y z, SplitRule u v y z) :
    IsBase B := by
  have := omega_lt_sq
  have long : ω² ≤ B := e ▸ le_mul_right _ (by simp)
  have short : B + ω² < ω³ :=
    isFinitePower_sq.add_lt_mul_omega (e ▸ (mul_lt_mul_iff_left isFinitePower_sq.pos).2 (by simp))
  have := le_add_right B ω²
  have := isFinitePower_sq.mul_omega.lt_omega_pow_omega
  have earlier {t} (lt : t < B) : t + ω² ≤ B := by
    rw [e, nat_succ, mul_succ] at lt ⊢
    exact isFinitePower_sq.add_le_add_of_lt_add lt
  have split {u v y t} (ht : ω ≤ t) (lt : t < B) (ty : t ≤ y) (yv : y ≤ v) (hv : B ≤ v) (vu : v ≤ u)
      (hu : u < B + ω²) :=
    rule u hu v y t ⟨⟨ht, ty, yv, vu⟩, le_trans (earlier lt) hv, by grind, by grind⟩
  refine ⟨by grind, by grind, fun {u v y t} lt hy yv vu hu => ?_, fun {u v} hv vu hu => ?_⟩
  · rcases nat_or_infinite t with ⟨n, rfl⟩ | ht
    · exact not_isP_stacks_corner (by grind) yv vu
    rw [split ht lt (by grind) yv (by grind) vu hu]
    have := lower_lt_iff (y := y) (by grind) ht
    have := (upper_lt_iff (u := u) (v := v) (by grind) (by grind)).2
      ⟨by grind, lt_of_lt_of_le hu (add_le_add_right (by grind) _)⟩
    have := earlier lt
    grind
  rw [← upper_lt_iff_close (e ▸ hv) vu (e ▸ hu)]
  refine ⟨fun ⟨t, lt, isP⟩ => ?_, fun small => ?_⟩
  · rcases nat_or_infinite t with ⟨n, rfl⟩ | ht
    · exact absurd (close_of_isP_stacks_heap (by grind) vu isP).1 (by grind)
    · rw [← (split ht lt le_rfl (by grind) hv vu hu).1 isP, lower_diag_lt_iff ht, ← e]
      exact lt
  · obtain ⟨t, ht, lt, same⟩ := exists_lower_diag small
    exact ⟨t, e ▸ lt, (split ht (e ▸ lt) le_rfl (by grind) hv vu hu).2 same⟩

theorem exists_base (infinite : ω ≤ z) (short : z < ω³)
    (rule : ∀ u, u < z + ω² → ∀ v y z, SplitRule u v y z) :
    ∃ B, IsBase B ∧ B ≤ z ∧ B + ω² = z + ω² := by
  have same {B} (le : B ≤ z) (lt : z < B + ω²) : B + ω² = z + ω² :=
    le_antisymm (add_le_add_right le _) (isFinitePower_sq.add_le_add_of_lt_add lt)
  rcases lt_or_ge z ω² with first | later
  · exact ⟨ω, isBase_omega, infinite, same infinite (lt_of_lt_of_le first (le_add_left _ _))⟩
  · obtain ⟨m, le, lt⟩ := exists_sq_block later short
    exact ⟨_, isBase_sq rfl (same le lt ▸ rule), le, same le lt⟩

/-! ## The height over such stacks -/

/-- The start of the block `p`, of the length `ω`, above `B`. -/
def level (B : Ordinal) (p : Nat) : Ordinal := B + ω * nat p

theorem level_zero : level B 0 = B := by simp [level, nat_zero]

theorem level_succ : level B (p + 1) = level B p + ω := by
  rw [level, nat_succ, mul_succ, level, add_assoc]

theorem level_le_level (le : p ≤ q) : level B p ≤ level B q :=
  add_le_add_iff_left.2 (mul_le_mul_left ω (nat_le_nat.2 le))

theorem level_lt : level B p < B + ω² :=
  add_lt_add_iff_left.2 ((mul_lt_mul_iff_left omega_pos).2 (by simp))

theorem exists_level (le : B ≤ v) (lt : v < B + ω²) : ∃ p b, v = level B p + nat b := by
  obtain ⟨t, rfl⟩ := exists_add_of_le le
  obtain ⟨p, a, ha, rfl⟩ := exists_nat_block (add_lt_add_iff_left.1 lt)
  obtain ⟨b, rfl⟩ := eq_nat_of_lt_omega ha
  exact ⟨p, b, (add_assoc _ _ _).symm⟩

/-- Only finitely many ordinals lie between `L` and a `v` below `L + ω`. -/
private theorem eventually_between {q : Ordinal → Nat → Prop} (lt : v < L + ω)
    (each : ∀ t, ∃ N, ∀ n, N ≤ n → q t n) : ∃ N, ∀ n, N ≤ n → ∀ t, L ≤ t → t < v → q t n := by
  obtain ⟨b, hb, vb⟩ := (continuous_add L).exists_lt isLimit_omega lt
  obtain ⟨b, rfl⟩ := eq_nat_of_lt_omega hb
  refine (eventually_forall_lt b fun i _ => each (L + nat i)).imp fun N h n hn t le tv => ?_
  obtain ⟨t, rfl⟩ := exists_add_of_le le
  obtain ⟨i, ib, rfl⟩ := eq_nat_of_lt_nat (add_lt_add_iff_left.1 (lt_trans tv vb))
  exact h n hn i ib

private theorem eventually_not_isP (pos : 0 < L) (v y z : Ordinal) : ∃ N, ∀ n, N ≤ n →
    z ≤ v ∧ z ≤ y ∧ v ≤ L ∧ y ≤ L → ¬ IsP (stacks (L + nat n) v y z) := by
  by_cases h : ∃ m, IsP (stacks (L + nat m) v y z)
  · obtain ⟨m, isP⟩ := h
    have := le_add_right L (nat m)
    exact ⟨m + 1, fun n lt _ => not_isP_stacks_of_lt (by grind) (by grind) (by simpa) isP⟩
  · exact ⟨0, fun n _ _ isP => h ⟨n, isP⟩⟩

namespace IsBase

variable (base : IsBase B)
include base

theorem not_isP_of_close (sorted : B ≤ z ∧ z ≤ y ∧ y ≤ v ∧ v ≤ u) (short : u < B + ω²)
    (close : u < v + ω) : ¬ IsP (stacks u v y z) := fun isP => by
  obtain ⟨t, lt, wins⟩ := (base.side (by grind) sorted.2.2.2 short).2 close
  exact ((isP_iff_stackCutsLose (by grind)).1 isP).cut_y t (by grind)
    (by rwa [min_eq_left (by grind)])

/-- If `u` exceeds `v` and `y` infinitely, their cuts and those of `z` below the base lose. -/
theorem cuts_lose {t : Ordinal} (sorted : B ≤ z ∧ z ≤ v ∧ z ≤ y) (short : u < B + ω²)
    (hv : v + ω ≤ u) (hy : y + ω ≤ u) (lt : t < B) :
    ¬ IsP (stacks u t y (min t z)) ∧ ¬ IsP (stacks u v t (min t z)) ∧ ¬ IsP (stacks u v y t) := by
  have := le_add_right v ω
  have := le_add_right y ω
  rw [min_eq_left (by grind), isP_stacks_swap]
  refine ⟨fun isP => ?_, fun isP => ?_, ?_⟩
  · exact not_lt.2 hy ((base.side (by grind) (by grind) short).1 ⟨t, lt, isP⟩)
  · exact not_lt.2 hv ((base.side (by grind) (by grind) short).1 ⟨t, lt, isP⟩)
  · rcases lt_or_ge v y with vy | yv
    · exact mt isP_stacks_swap.1 (base.corner lt (by grind) (by grind) (by grind) short)
    · exact base.corner lt (by grind) yv (by grind) short

/-- If `v`, `y` and `z` end in the levels `p`, `q` and `r`, then the `u` of a P-position ends in a
level up to `p + q + r + 1`. Otherwise take a `u` in that level. Cuts below the base lose, and by
induction so do cuts to a lower level. The other cuts are finitely many, and each wins for one `u`
at most. So some such `u` is a P-position. -/
theorem not_isP_of_level (p q r : Nat) {u v y z : Ordinal} (sorted : B ≤ z ∧ z ≤ v ∧ z ≤ y)
    (hv : v < level B (p + 1)) (hy : y < level B (q + 1)) (hz : z < level B (r + 1))
    (tall : level B (p + q + r + 2) ≤ u) : ¬ IsP (stacks u v y z) := by
  generalize hL : level B (p + q + r + 1) = L
  have far {t s} (lt : t < level B (s + 1)) (le : s ≤ p + q + r) : t + ω ≤ L :=
    le_trans (level_succ ▸ IsFinitePower.omega.add_le_add_of_lt_add (level_succ ▸ lt))
      (hL ▸ level_le_level (by omega : s + 1 ≤ _))
  have farV := far hv (by omega)
  have farY := far hy (by omega)
  have := le_add_right v ω
  have := le_add_right y ω
  have pos : 0 < L := by have := base.infinite; have := omega_pos; grind
  obtain ⟨N₁, sameV⟩ :=
    eventually_between (level_succ ▸ hv) fun t => eventually_not_isP pos t y (min t z)
  obtain ⟨N₂, sameY⟩ :=
    eventually_between (level_succ ▸ hy) fun t => eventually_not_isP pos v t (min t z)
  obtain ⟨N₃, sameZ⟩ := eventually_between (level_succ ▸ hz) fun t => eventually_not_isP pos v y t
  generalize hn : N₁ + N₂ + N₃ = n
  have low := le_add_right L (nat n)
  have high : L + nat n < level B (p + q + r + 2) := by rw [level_succ, hL]; simp
  have below {t} := base.cuts_lose (t := t) (u := L + nat n) sorted (lt_trans high level_lt)
    (le_trans farV low) (le_trans farY low)
  have lower {s t} (ht : B ≤ t) (lt : t < level B s) : ∃ s', s = s' + 1 :=
    ⟨s - 1, by cases s <;> grind [level_zero]⟩
  have enough {s} (e : s + 2 = p + q + r + 1) : level B (s + 2) ≤ L + nat n := by rwa [e, hL]
  intro isP
  have lose := (isP_iff_stackCutsLose (by grind)).1 isP
  refine not_isP_stacks_of_lt (t := L + nat n) (by grind) (by grind) (by grind) ?_ isP
  refine (isP_iff_stackCutsLose (by grind)).2
    ⟨fun t pos lt => lose.cut_u t pos (by grind),
      fun t lt => ?_, fun t lt => ?_, fun t lt => ?_⟩ <;>
    rcases lt_or_ge t B with inBase | ht
  · exact (below inBase).1
  · rcases lt_or_ge t (level B p) with earlier | same
    · obtain ⟨s, e⟩ := lower ht earlier
      exact not_isP_of_level s q r (by grind) (e ▸ earlier) hy (by grind) (enough (by omega))
    · exact sameV n (by omega) t same lt (by grind)
  · exact (below inBase).2.1
  · rcases lt_or_ge t (level B q) with earlier | same
    · obtain ⟨s, e⟩ := lower ht earlier
      exact not_isP_of_level p s r (by grind) hv (e ▸ earlier) (by grind) (enough (by omega))
    · exact sameY n (by omega) t same lt (by grind)
  · exact (below inBase).2.2
  · rcases lt_or_ge t (level B r) with earlier | same
    · obtain ⟨s, e⟩ := lower ht earlier
      exact not_isP_of_level p q s (by grind) hv hy (e ▸ earlier) (enough (by omega))
    · exact sameZ n (by omega) t same lt (by grind)
termination_by p + q + r

theorem not_isP_of_far (sorted : B ≤ z ∧ z ≤ v ∧ z ≤ y) (hv : v < B + ω²) (hy : y < B + ω²)
    (far : B + ω² ≤ u) : ¬ IsP (stacks u v y z) := by
  obtain ⟨p, b, rfl⟩ := exists_level (by grind) hv
  obtain ⟨q, c, rfl⟩ := exists_level (by grind) hy
  have within {s a} : level B s + nat a < level B (s + 1) := by simp [level_succ]
  exact base.not_isP_of_level p q p sorted within within (lt_of_le_of_lt sorted.2.1 within)
    (le_trans (le_of_lt level_lt) far)

end IsBase

end Chomp
