import Chomp.ThreeRows.Families
import Chomp.ThreeRows.FiniteThird
import Chomp.UniqueHeight

/-!
# Three infinite rows, and 3 × ω^ω

Below `ω^ω`, three infinite rows are a P-position just when they are in one of the two families
(`isP_threeRows_iff`). The proof is one induction on the position.

* A member has no P-option. With the same leading power `W` of the third row that is in `Families`.
  A shorter third row needs `G u v < W`, and members have `G u v ≥ W`.
* Any other position has one. If the first two rows end in the same block of the length `W`, cut the
  third below `W`, to their value. For `W = ω` that takes a stable row of any given value.

No bite of `3 × ω^ω` leaves a P-position, since `G` of its first two rows is too large. The
criterion is (10-1) of Huddleston and Shurman, whose sketch is completed in note 16 of
calr3/transfinite-chomp-wxwxw.
-/

namespace Chomp

open Ordinal

variable {W a b c t u v x : Ordinal} {p q r : Nat}

/-- The criterion holds for these rows. -/
private def Criterion (u v x : Ordinal) : Prop :=
  ∀ {W}, IsFinitePower W → W ≤ x → x < W * ω → x ≤ v → v ≤ u →
    (IsP (threeRows u v x) ↔ IsBalanced W u v x)

/-! ## Options with a shorter third row -/

private theorem not_isP_rectangle (rule : Criterion t t t) (F : IsFinitePower W) (pos : 0 < t)
    (lt : t < W) : ¬ IsP (threeRows t t t) := by
  rcases nat_or_infinite t with ⟨n, rfl⟩ | infinite
  · exact not_isP_three_by_nat (nat_pos.1 pos)
  obtain ⟨V, E, low, high, _⟩ := F.exists_lower infinite lt
  rw [rule E low high le_rfl le_rfl]
  rintro (A | B)
  · exact not_lt.2 (A.add_le E low) (E.lt_add t)
  · exact not_lt.2 B.1 high

private theorem not_isP_long_first (rule : Criterion u t t) (F : IsFinitePower W) (lt : t < W)
    (long : W ≤ u) : ¬ IsP (threeRows u t t) := by
  rcases nat_or_infinite t with ⟨n, rfl⟩ | infinite
  · exact not_isP_threeRows_beanstalk (le_trans F.omega_le long)
  obtain ⟨V, E, low, high, lower⟩ := F.exists_lower infinite lt
  rw [rule E low high le_rfl (by grind)]
  rintro (A | B)
  · exact not_lt.2 (le_trans lower long) (A.short E)
  · exact not_lt.2 B.1 high

private theorem G_lt_of_short_third (rule : Criterion u v t) (F : IsFinitePower W) (lt : t < W)
    (long : W ≤ v) (vu : v ≤ u) (isP : IsP (threeRows u v t)) : G u v < W := by
  have hv := le_trans F.omega_le long
  rcases nat_or_infinite t with ⟨n, rfl⟩ | infinite
  · have finite : GAbove ω u v < ω := ((isP_threeRows_finite_iff hv vu).1 isP).2 ▸ nat_lt_omega _
    rw [GAbove_lt_iff .omega le_rfl (le_trans hv vu) hv, ← IsFinitePower.omega.G_lt_iff] at finite
    exact lt_of_lt_of_le finite F.omega_le
  obtain ⟨V, E, low, high, lower⟩ := F.exists_lower infinite lt
  rcases (rule E low high (by grind) vu).1 isP with A | B
  · exact absurd (A.short E) (by grind)
  · exact B.2 ▸ lt

/-- If the first two rows end in the same block, some third row below `W` suits them. -/
private theorem exists_short_third (rule : ∀ t, t < W → Criterion u v t) (F : IsFinitePower W)
    (long : W ≤ v) (vu : v ≤ u) (small : G u v < W) : ∃ t, t < W ∧ IsP (threeRows u v t) := by
  cases F with
  | omega =>
    rw [IsFinitePower.omega.G_lt_iff,
      ← GAbove_lt_iff .omega le_rfl (le_trans long vu) long] at small
    obtain ⟨n, e⟩ := eq_nat_of_lt_omega small
    obtain ⟨x, stable, rfl⟩ := exists_stableRow n
    exact ⟨nat x, nat_lt_omega x, (isP_threeRows_finite_iff long vu).2 ⟨stable, e.symm⟩⟩
  | mul_omega E =>
    exact ⟨_, small,
      (rule _ small E (E.le_G_of_long (le_trans long vu)) small (by grind) vu).2 (.inr ⟨long, rfl⟩)⟩

/-! ## The induction -/

/-- The criterion holds for all options. -/
private structure Earlier (u v x : Ordinal) : Prop where
  first : ∀ {t}, t < u → ∀ v' x', Criterion t v' x'
  second : ∀ {t}, t < v → ∀ x', Criterion u t x'
  third : ∀ {t}, t < x → Criterion u v t

/-- The leading power of the third row is `W`, and the rows are in order. -/
private structure Sorted (W u v x : Ordinal) : Prop where
  power : IsFinitePower W
  low : W ≤ x
  high : x < W * ω
  xv : x ≤ v
  vu : v ≤ u

private theorem isP_of_isBalanced (ih : Earlier u v x) (S : Sorted W u v x)
    (P : IsBalanced W u v x) : IsP (threeRows u v x) := by
  obtain ⟨F, low, high, xv, vu⟩ := S
  refine (isP_iff_rowCutsLose xv vu).2 ⟨fun t pos lt => ?_, fun t lt => ?_, fun t lt => ?_⟩ <;>
    rcases lt_or_ge t W with short | long
  · rw [min_eq_left (by grind), min_eq_left (by grind)]
    exact not_isP_rectangle (ih.first lt t t) F pos short
  · rw [ih.first lt _ _ F (by grind) (by grind) (by grind) (by grind)]
    exact P.not_cut_first F low high xv long lt
  · rw [min_eq_left (by grind)]
    exact not_isP_long_first (ih.second lt t) F short (by grind)
  · rw [ih.second lt _ F (by grind) (by grind) (by grind) (by grind)]
    exact P.not_cut_second F high xv vu lt
  · exact mt (G_lt_of_short_third (ih.third lt) F short (by grind) vu) (not_lt.2 (P.le_G F low))
  · rw [ih.third lt F long (by grind) (by grind) vu]
    exact P.not_cut_third F xv vu lt

/-- No option is in one of the families. -/
private structure NoBalancedOption (W u v x : Ordinal) : Prop where
  first : ∀ {t}, x ≤ t → t < u → ¬ IsBalanced W t (min t v) x
  second : ∀ {t}, W ≤ t → t < v → ¬ IsBalanced W u t (min t x)
  third : ∀ {t}, W ≤ t → t < x → ¬ IsBalanced W u v t

private theorem noBalancedOption (ih : Earlier u v x) (S : Sorted W u v x)
    (isP : IsP (threeRows u v x)) : NoBalancedOption W u v x := by
  obtain ⟨F, low, high, xv, vu⟩ := S
  have lose := (isP_iff_rowCutsLose xv vu).1 isP
  have := F.pos
  refine ⟨fun {t} long lt => ?_, fun {t} long lt => ?_, fun {t} long lt => ?_⟩
  · rw [← ih.first lt _ _ F low high (by grind) (by grind), ← min_eq_right long]
    exact lose.first t (by grind) lt
  · rw [← ih.second lt _ F (by grind) (by grind) (by grind) (by grind)]
    exact lose.second t lt
  · rw [← ih.third lt F long (by grind) (by grind) vu]
    exact lose.third t lt

/-- With a long second row, lower the larger of `x` and `G u v` to the other. -/
private theorem NoBalancedOption.isFamilyB (N : NoBalancedOption W u v x) (S : Sorted W u v x)
    (tall : W * ω ≤ v) : IsFamilyB W u v x := by
  obtain ⟨F, low, high, xv, vu⟩ := S
  refine ⟨tall, le_antisymm (not_lt.1 fun lt => ?_) (not_lt.1 fun lt => ?_)⟩
  · rcases exists_of_lt_G lt with ⟨t, tu, e⟩ | ⟨t, _, tv, e⟩
    · have : W * ω ≤ t := by
        have := F.G_lt_iff (h := t) (k := v)
        have := le_add_right v W
        grind
      exact N.first (by grind) tu (.inr ⟨by grind, G_min.trans e⟩)
    · have : W * ω ≤ t := not_lt.1 fun short =>
        not_lt.2 (F.mul_omega.isClosed.le_G short (le_trans tall vu)) (e ▸ high)
      exact N.second (by grind) tv (.inr ⟨this, by grind⟩)
  · exact N.third (F.le_G_of_long (le_trans tall vu)) lt (.inr ⟨tall, rfl⟩)

/-- With the right number of blocks, what is left is a sum of Nim heaps and two rows. -/
private theorem NoBalancedOption.top_le (hb : b < W) (hc : c < W) (pos : 0 < r)
    (xv : r < q ∨ r = q ∧ c ≤ b)
    (N : NoBalancedOption W (W * nat (q + r) + a) (W * nat q + b) (W * nat r + c)) :
    (if q = r then G b c else b ⊻ c) ≤ a := by
  have second {e} (lt : e < b) := N.second (t := W * nat q + e) (le_nat_block (by omega)) (by simpa)
  have third {e} (lt : e < c) (same : (if q = r then G b e else b ⊻ e) = a) : False :=
    N.third (t := W * nat r + e) (le_nat_block pos) (by simpa)
      (.inl ((isFamilyA_iff hb (lt_trans lt hc)).2 (by rw [same])))
  refine not_lt.1 fun lt => ?_
  rcases xv with rq | ⟨rfl, _⟩
  · rw [if_neg (by omega)] at lt
    rcases exists_of_lt_nimSum lt with ⟨e, eb, rfl⟩ | ⟨e, ec, rfl⟩
    · refine second eb (.inl ?_)
      rw [min_eq_right (le_of_lt (block_lt_block hc (nat_lt_nat.2 rq))),
        isFamilyA_iff (lt_trans eb hb) hc, if_neg (by omega)]
    · exact third ec (if_neg (by omega))
  · rw [if_pos rfl] at lt
    rcases exists_of_lt_G lt with ⟨e, eb, rfl⟩ | ⟨e, _, ec, rfl⟩
    · refine second eb (.inl ?_)
      rw [min_add_add, isFamilyA_iff (lt_trans eb hb) (by grind), if_pos rfl, G_min]
    · exact third ec (if_pos rfl)

/-- With a short second row, cut the first if it is too long, and the third if it has too many
blocks. -/
private theorem NoBalancedOption.isFamilyA (N : NoBalancedOption W u v x) (S : Sorted W u v x)
    (short : v < W * ω) (large : W ≤ G u v) : IsFamilyA W u v x := by
  obtain ⟨F, low, high, xv, vu⟩ := S
  obtain ⟨q, b, hb, rfl⟩ := exists_nat_block short
  obtain ⟨r, c, hc, rfl⟩ := exists_nat_block high
  have pos := (le_nat_block_iff hc).1 low
  have top := top_lt F hb hc q r
  rw [isFamilyA_iff hb hc]
  refine le_antisymm (not_lt.1 fun lt => ?_) (not_lt.1 fun lt => ?_)
  · have longer {e} : W * nat q + b ≤ W * nat (q + r) + e :=
      le_of_lt (block_lt_block hb (nat_lt_nat.2 (by omega)))
    exact N.first (le_trans xv longer) lt (.inl (by rw [min_eq_right longer, isFamilyA_iff hb hc]))
  rw [nat_block_le_iff hc hb] at xv
  obtain ⟨p, a, ha, rfl, fewer | ⟨rfl, less⟩⟩ := exists_nat_block_of_lt top lt
  · have qp : q < p := (F.nat_block_add_le_iff ha hb).1 <| not_lt.1 fun close =>
      not_lt.2 large (F.G_lt_iff.2 ⟨nat_block_lt ha p, close⟩)
    have small := F.isClosed.nimSum_lt hb ha
    refine N.third (t := W * nat (p - q) + (b ⊻ a)) (le_nat_block (by omega))
      (block_lt_block small (nat_lt_nat.2 (by omega))) (.inl ?_)
    rw [isFamilyA_iff hb small, if_neg (by omega), nimSum_cancel_left,
      Nat.add_sub_cancel' (by omega)]
  · exact not_lt.2 (N.top_le hb hc pos xv) less

private theorem isBalanced_of_isP (ih : Earlier u v x) (S : Sorted W u v x)
    (isP : IsP (threeRows u v x)) : IsBalanced W u v x := by
  have N := noBalancedOption ih S isP
  refine (lt_or_ge v (W * ω)).imp (N.isFamilyA S · (not_lt.1 fun small => ?_)) (N.isFamilyB S)
  obtain ⟨t, lt, wins⟩ :=
    exists_short_third (fun t lt => ih.third (lt_of_lt_of_le lt S.low)) S.power
      (le_trans S.low S.xv) S.vu small
  exact ((isP_iff_rowCutsLose S.xv S.vu).1 isP).third t (lt_of_lt_of_le lt S.low) wins

private theorem criterion (u v x : Ordinal) : Criterion u v x := by
  induction u using induction generalizing v x with | step u first => ?_
  induction v using induction generalizing x with | step v second => ?_
  induction x using induction with | step x third => ?_
  have ih : Earlier u v x := ⟨first _, second _, third _⟩
  intro W F low high xv vu
  exact ⟨isBalanced_of_isP ih ⟨F, low, high, xv, vu⟩, isP_of_isBalanced ih ⟨F, low, high, xv, vu⟩⟩

/-- **The three-row criterion**, where `W` is the leading power of `x`. -/
theorem isP_threeRows_iff (F : IsFinitePower W) (low : W ≤ x) (high : x < W * ω) (xv : x ≤ v)
    (vu : v ≤ u) : IsP (threeRows u v x) ↔ IsFamilyA W u v x ∨ IsFamilyB W u v x :=
  criterion u v x F low high xv vu

/-! ## The box -/

theorem isP_three_by_omega_pow_omega : IsP (box ⟪3, ω ^ ω⟫) := by
  rw [← threeRows_self, isP_iff_rowCutsLose le_rfl le_rfl]
  refine ⟨fun t pos lt => ?_, fun t lt => ?_, fun t lt => ?_⟩ <;>
    obtain ⟨W, F, short⟩ := exists_finitePower_gt lt
  · rw [min_eq_left (le_of_lt lt)]
    exact not_isP_rectangle (criterion t t t) F pos short
  · rw [min_eq_left (le_of_lt lt)]
    exact not_isP_long_first (criterion _ t t) F short (le_of_lt F.lt_omega_pow_omega)
  · exact mt (G_lt_of_short_third (criterion _ _ t) F short (le_of_lt F.lt_omega_pow_omega) le_rfl)
      (not_lt.2 (F.le_G_of_long (le_of_lt F.mul_omega.lt_omega_pow_omega)))

/-- **3 × α is a P-position just for α = ω^ω.** -/
theorem isP_three_by_iff (pos : 0 < a) : IsP (box ⟪3, a⟫) ↔ a = ω ^ ω := by
  have : update ⟪3, ω ^ ω⟫ 1 a = ⟪3, a⟫ := funext (Fin.forall_fin_two.2 ⟨rfl, rfl⟩)
  rw [← this]
  exact isP_box_update_iff (Fin.forall_fin_two.2 ⟨pos_of_lt two_lt_three, omega_pow_pos ω⟩)
    isP_three_by_omega_pow_omega pos

/-- From `ω^ω` on there is no other P-position, since a cut at `ω^ω` wins. -/
theorem isP_threeRows_long_iff (long : ω ^ ω ≤ x) (xv : x ≤ v) (vu : v ≤ u) :
    IsP (threeRows u v x) ↔ u = ω ^ ω := by
  have wins := threeRows_self ▸ isP_three_by_omega_pow_omega
  refine ⟨fun isP => le_antisymm (not_lt.1 fun lt => ?_) (by grind), fun e => by grind⟩
  refine ((isP_iff_rowCutsLose xv vu).1 isP).first _ (omega_pow_pos ω) lt ?_
  rwa [min_eq_left (le_trans long xv), min_eq_left long]

end Chomp
