import Chomp.TwoRows.Above

/-!
# The two values on a 2×2 base

The rule for `[[u, v], [y, z]]` compares the *lower value* `GAbove ω y z` with the *upper value*
`GAbove ω² u v`. This file has the facts about them that its proof needs. None is about the game on
four stacks.

The main one is `lower_ne_upper_of_cut`. A cut of `v` below `y` makes `y` the partner of `u`, and
the cut stack that of `z`, and then the new values differ if the old ones agreed. This is the step
that is wrong in the paper of Huddleston and Shurman. It follows from `exchange`.
-/

namespace Chomp

open Ordinal

variable {W e g t u v y z : Ordinal} {m : Nat}

/-- The square of `ω`. -/
scoped notation "ω²" => ω * ω

/-- The cube of `ω`. -/
scoped notation "ω³" => ω * ω * ω

theorem isFinitePower_sq : IsFinitePower ω² := .mul_omega .omega

theorem omega_lt_sq : ω < ω² := lt_mul_omega omega_pos

theorem lower_lt_iff (hy : ω ≤ y) (hz : ω ≤ z) : GAbove ω y z < ω² ↔ y < ω³ ∧ y < z + ω² :=
  GAbove_lt_iff isFinitePower_sq (le_of_lt omega_lt_sq) hy hz

theorem upper_lt_iff (hu : ω² ≤ u) (hv : ω² ≤ v) : GAbove ω² u v < ω² ↔ u < ω³ ∧ u < v + ω² :=
  GAbove_lt_iff isFinitePower_sq le_rfl hu hv

theorem lt_cube (hz : z < ω³) (lt : y < z + ω²) : y < ω³ :=
  lt_trans lt (isFinitePower_sq.add_lt_mul_omega hz)

/-! ## Rows that end in one block of the length `ω²` -/

theorem G_diag_lt_iff : G e e < ω * nat m ↔ e < ω² * nat m := by
  rcases lt_or_ge e ω³ with short | long
  · obtain ⟨p, a, ha, rfl⟩ := exists_nat_block short
    rw [IsFinitePower.omega.G_same_block ha ha, block_lt_mul_iff (IsFinitePower.omega.G_diag_lt ha),
      block_lt_mul_iff ha]
  · have := isFinitePower_sq.le_G_of_long (k := e) long
    have := (mul_lt_mul_iff_left omega_pos).2 (nat_lt_omega m)
    have := (mul_lt_mul_iff_left isFinitePower_sq.pos).2 (nat_lt_omega m)
    grind

theorem lower_diag_lt_iff (ht : ω ≤ t) : GAbove ω t t < ω * nat (m + 1) ↔ t < ω² * nat (m + 1) := by
  obtain ⟨t, rfl⟩ := exists_add_of_le ht
  rw [GAbove_add, G_diag_lt_iff, ← add_lt_add_iff_left (a := ω),
    add_eq_right_of_mul_omega_le (b := ω² * _) (le_mul_right _ (by simp))]

theorem exists_lower_diag (hg : g < ω * nat (m + 1)) :
    ∃ t, ω ≤ t ∧ t < ω² * nat (m + 1) ∧ GAbove ω t t = g := by
  obtain ⟨e, _, rfl⟩ := isFinitePower_sq.exists_diag_iff.2
    (lt_trans hg ((mul_lt_mul_iff_left omega_pos).2 (nat_lt_omega _)))
  exact ⟨ω + e, by simp, (lower_diag_lt_iff (by simp)).1 (by simpa using hg), by simp⟩

theorem le_lower (hz : ω² * nat (m + 1) ≤ z) (zy : z ≤ y) : ω * nat (m + 1) ≤ GAbove ω y z := by
  refine not_lt.1 fun lt => ?_
  obtain ⟨t, ht, short, same⟩ := exists_lower_diag lt
  rw [← GAbove_of_le (k := z) ht (by grind), GAbove_left_inj ht (by grind)] at same
  grind

theorem upper_lt_iff_close (hv : ω² * nat (m + 1) ≤ v) (vu : v ≤ u)
    (hu : u < ω² * nat (m + 1) + ω²) : GAbove ω² u v < ω * nat (m + 1) ↔ u < v + ω := by
  obtain ⟨a, rfl⟩ := exists_add_of_le (le_trans hv vu)
  obtain ⟨b, rfl⟩ := exists_add_of_le hv
  rw [add_lt_add_iff_left] at hu
  rw [add_assoc, add_lt_add_iff_left, nat_block_succ, nat_block_succ, GAbove_add,
    IsFinitePower.omega.G_same_block hu (lt_of_le_of_lt (add_le_add_iff_left.1 vu) hu), nat_succ,
    mul_succ, add_lt_add_iff_left, IsFinitePower.omega.G_lt_iff]
  exact and_iff_right hu

/-- An ordinal from `ω²` to below `ω³` lies in some block after the first. -/
theorem exists_sq_block (low : ω² ≤ t) (high : t < ω³) :
    ∃ m, ω² * nat (m + 1) ≤ t ∧ t < ω² * nat (m + 1) + ω² := by
  obtain ⟨p, a, ha, rfl⟩ := exists_nat_block high
  obtain ⟨m, rfl⟩ : ∃ m, p = m + 1 := ⟨p - 1, by have := (le_nat_block_iff ha).1 low; omega⟩
  exact ⟨m, by simp, by simpa⟩

/-- A cut of `u` into the block of `z`, or an earlier one, leaves too small an upper value. -/
theorem upper_diag_lt_lower (low : ω² ≤ t) (lt : t < z + ω²) (hz : z < ω³) (zy : z ≤ y) :
    GAbove ω² t t < GAbove ω y z := by
  obtain ⟨m, le, high⟩ := exists_sq_block low (lt_cube hz lt)
  refine lt_of_lt_of_le ((upper_lt_iff_close le le_rfl high).2 (IsFinitePower.omega.lt_add t))
    (le_lower (not_lt.1 fun earlier => ?_) zy)
  obtain ⟨q, b, hq, hb, rfl⟩ := exists_block_of_lt_mul earlier
  rw [add_assoc, isFinitePower_sq.absorbs hb, ← mul_succ] at lt
  exact not_lt.2 (le_trans (mul_le_mul_left _ (succ_le_iff.2 hq)) le) lt

/-! ## Rows that end in different blocks -/

/-- If `y` lies in a later block than `z`, it does so for blocks as long as its leading power. -/
theorem exists_leading_power (hz : z < ω³) (later : z + ω² ≤ y) (hy : y < ω ^ ω) :
    ∃ W, IsFinitePower W ∧ ω² ≤ W ∧ z + W ≤ y ∧ y < W * ω := by
  rcases lt_or_ge y ω³ with short | long
  · exact ⟨ω², isFinitePower_sq, le_rfl, later, short⟩
  have := omega_lt_sq
  have := lt_mul_omega isFinitePower_sq.pos
  obtain ⟨W, F, low, high⟩ := exists_finitePower_le (by grind) hy
  have : ω³ ≤ W := not_lt.1 fun lt => by have := F.mul_omega_le isFinitePower_sq.mul_omega lt; grind
  exact ⟨W, F, by grind, by rwa [F.absorbs (by grind)], high⟩

/-- **Exchange.** Let `v` and `y` end in later blocks than `z`, and `u` in one of the first `ω`
blocks. Then the values agree just when `u` and `z` together have as many blocks as `v` and `y`, and
the four remainders have the nim-sum 0. That is symmetric in `v` and `y`. -/
theorem exchange (F : IsFinitePower W) (large : ω² ≤ W) (hy : z + W ≤ y) (hv : z + W ≤ v)
    (yu : y ≤ u) (vu : v ≤ u) (short : u < W * ω) (same : GAbove ω y z = GAbove ω² u v) :
    GAbove ω v z = GAbove ω² u y := by
  have long := le_add_left z W
  have shorter := add_le_add_right (sdiff_le_self ω z) W
  obtain ⟨s, d, hd, rest⟩ := exists_nat_block (W := W) (h := ω \ z)
    (by have := le_add_right (ω \ z) W; grind)
  have lower {r c} (hc : c < W) (later : z + W ≤ W * nat r + c) :
      s < r ∧ GAbove ω (W * nat r + c) z = W * nat (r - s) + (c ⊻ d) := by
    have lt := (F.nat_block_add_le_iff hc hd).1 (rest ▸ le_trans shorter later)
    exact ⟨lt, by rw [GAbove, sdiff_eq_self (by grind), rest, F.G_of_lt hc hd lt]⟩
  obtain ⟨p, a, ha, rfl⟩ := exists_nat_block short
  obtain ⟨q, b, hb, rfl⟩ := exists_nat_block (lt_of_le_of_lt vu short)
  obtain ⟨r, c, hc, rfl⟩ := exists_nat_block (lt_of_le_of_lt yu short)
  obtain ⟨sr, ey⟩ := lower hc hy
  obtain ⟨sq, ev⟩ := lower hb hv
  rw [ey] at same
  have qp : q < p := (F.nat_block_add_le_iff ha hb).1 <| not_lt.1 fun close =>
    not_lt.2 (same ▸ le_nat_block (by omega))
      ((GAbove_lt_iff F large (by grind) (by grind)).2 ⟨short, close⟩)
  rw [GAbove_of_lt isFinitePower_sq F large ha hb (by omega) qp,
    nat_block_inj (F.isClosed.nimSum_lt hc hd) (F.isClosed.nimSum_lt ha hb)] at same
  rw [ev, GAbove_of_lt isFinitePower_sq F large ha hc (by omega) (by omega),
    show q - s = p - r by omega, ← nimSum_cancel_left c d, same.2]
  nim_cancel

/-- The lower value of stacks below `W·ω` is below `W·ω`, and an upper value that small needs `u` to
be. -/
theorem short_of_lower_eq_upper (F : IsFinitePower W) (hy : ω ≤ y) (hz : ω ≤ z)
    (hu : ω² ≤ u) (hv : ω² ≤ v) (shortY : y < W * ω) (shortV : v < W * ω)
    (same : GAbove ω y z = GAbove ω² u v) : u < W * ω := by
  have := lt_mul_omega F.pos
  have := lt_mul_omega F.mul_omega.pos
  have := le_add_left z (W * ω)
  have small := (GAbove_lt_iff F.mul_omega F.mul_omega.omega_le hy hz).2 (by grind)
  rw [same, GAbove_lt_iff F.mul_omega (mul_le_mul_right F.omega_le ω) hu hv,
    F.mul_omega.absorbs shortV] at small
  exact small.2

/-- The heights to which the rule applies: `z` is infinite, and `v` lies in a later block. -/
structure IsSplit (u v y z : Ordinal) : Prop where
  /-- The heights are in order. -/
  sorted : ω ≤ z ∧ z ≤ y ∧ y ≤ v ∧ v ≤ u
  /-- `v` exceeds `z` in its terms from `ω²` on. -/
  later : z + ω² ≤ v
  /-- From `ω³` on, a cut of everything wins. -/
  z_lt : z < ω³
  /-- From `ω^ω` on, `G t t` can be as large as `t`. -/
  y_lt : y < ω ^ ω

/-- After a cut of `v` to `t < y`, the values differ if they agreed before. Otherwise `t` and `v`
would have the same lower value with `z`, by `exchange`. -/
theorem lower_ne_upper_of_cut (S : IsSplit u v y z) (same : GAbove ω y z = GAbove ω² u v)
    (ht : ω ≤ t) (lt : t < y) (long : ω² ≤ y) : GAbove ω t z ≠ GAbove ω² u y := by
  obtain ⟨sorted, later, hz, hy⟩ := S
  intro again
  rcases lt_or_ge y (z + ω²) with level | above
  · have := isFinitePower_sq.add_le_add_of_lt_add level
    have := (lower_lt_iff ht sorted.1).2 ⟨lt_cube hz (by grind), by grind⟩
    rw [again, upper_lt_iff (by grind) long] at this
    grind
  obtain ⟨W, F, large, above, high⟩ := exists_leading_power hz above hy
  have short := short_of_lower_eq_upper F ht sorted.1 (by grind) long (by grind) high again
  rw [← exchange F large above (by grind) (by grind) (by grind) short same,
    GAbove_left_inj ht (by grind)] at again
  grind

/-- If a cut of `v` to `t` brings the upper value down to the lower one, then `t` still lies in a
later block than `z`, and the values agree even if `t` and `y` change places. -/
theorem exchange_of_cut (S : IsSplit u v y z) (lt : GAbove ω y z < GAbove ω² u v) (ht : ω² ≤ t)
    (tv : t < v) (same : GAbove ω y z = GAbove ω² u t) :
    z + ω² ≤ t ∧ (t < y → GAbove ω t z = GAbove ω² u y) := by
  obtain ⟨sorted, later, hz, hy⟩ := S
  rcases lt_or_ge y (z + ω²) with level | above
  · have := (lower_lt_iff (by grind) sorted.1).2 ⟨lt_cube hz level, level⟩
    rw [same, upper_lt_iff (by grind) ht] at this
    have := isFinitePower_sq.add_le_add_of_lt_add (a := t) (b := z)
    grind
  rcases (lt_or_ge t y).symm with yt | ty
  · grind
  obtain ⟨W, F, large, above, high⟩ := exists_leading_power hz above hy
  have short := short_of_lower_eq_upper F (by grind) sorted.1 (by grind) ht high (by grind) same
  have near : v < t + W := not_le.1 fun earlier => by
    have := GAbove_lt_GAbove F ht short sorted.2.2.2 earlier
    grind
  have later : z + W ≤ t := by
    have := F.add_le_add_of_lt_add (a := t) (b := z)
    grind
  exact ⟨le_trans (add_le_add_iff_left.2 large) later,
    fun _ => exchange F large above later (by grind) (by grind) short same⟩

/-- A cut of everything below `y`, but above the block of `z`, leaves too small an upper value. -/
theorem upper_diag_lt_lower_of_later (hz : ω ≤ z) (short : z < ω³) (later : z + ω² ≤ y)
    (hy : y < ω ^ ω) (low : ω² ≤ t) (le : t ≤ y) : GAbove ω² t t < GAbove ω y z := by
  obtain ⟨W, F, large, above, high⟩ := exists_leading_power short later hy
  have := le_add_right z W
  have := (GAbove_lt_iff F large low low).2 ⟨by grind, F.lt_add t⟩
  have := GAbove_lt_iff (h := y) F F.omega_le (by grind) hz
  grind

end Chomp
