import Chomp.TwoRows.FinitePowers

/-!
# The two families of three infinite rows

Let `W` be the leading power of the third row `x`. If the second row has the same leading power, the
first must be as long as the other two together (`IsFamilyA`). If it has a higher one, the third
must have the value of the first two (`IsFamilyB`). This file shows that no move that keeps `W`
leads from one of these positions to another.
-/

noncomputable section

namespace Chomp

open Ordinal

variable {W b c t u v x : Ordinal} {q r : Nat}

/-- `v = W·q + b`, `x = W·r + c` and `u = W·(q + r) + a`, where `a` is `G b c` if `q = r`, and
`b ⊻ c` if `q > r`. -/
def IsFamilyA (W u v x : Ordinal) : Prop :=
  ∃ q r b c, b < W ∧ c < W ∧ v = W * nat q + b ∧ x = W * nat r + c ∧
    u = W * nat (q + r) + if q = r then G b c else b ⊻ c

/-- The second row has a higher leading power than `W`, and `x = G u v`. -/
def IsFamilyB (W u v x : Ordinal) : Prop := W * ω ≤ v ∧ G u v = x

/-- The rows are in one of the two families. -/
def IsBalanced (W u v x : Ordinal) : Prop := IsFamilyA W u v x ∨ IsFamilyB W u v x

theorem isFamilyA_iff (hb : b < W) (hc : c < W) : IsFamilyA W u (W * nat q + b) (W * nat r + c) ↔
    u = W * nat (q + r) + if q = r then G b c else b ⊻ c := by
  refine ⟨fun ⟨q', r', b', c', hb', hc', second, third, first⟩ => ?_,
    fun first => ⟨q, r, b, c, hb, hc, rfl, rfl, first⟩⟩
  obtain ⟨rfl, rfl⟩ := (nat_block_inj hb hb').1 second
  obtain ⟨rfl, rfl⟩ := (nat_block_inj hc hc').1 third
  exact first

theorem top_lt (F : IsFinitePower W) (hb : b < W) (hc : c < W) (q r : Nat) :
    (if q = r then G b c else b ⊻ c) < W := by
  split
  · exact F.isClosed.G_lt hb hc
  · exact F.isClosed.nimSum_lt hb hc

namespace IsFamilyA

variable (A : IsFamilyA W u v x) (F : IsFinitePower W)
include A F

theorem short : u < W * ω := by
  obtain ⟨q, r, b, c, hb, hc, rfl, rfl, rfl⟩ := A
  exact nat_block_lt (top_lt F hb hc q r) _

theorem add_le (low : W ≤ x) : v + W ≤ u := by
  obtain ⟨q, r, b, c, hb, hc, rfl, rfl, rfl⟩ := A
  have := (le_nat_block_iff hc).1 low
  exact (F.nat_block_add_le_iff (top_lt F hb hc q r) hb).2 (by omega)

theorem not_cut_second (xv : x ≤ v) (lt : t < v) : ¬ IsFamilyA W u t (min t x) := by
  obtain ⟨q, r, b, c, hb, hc, rfl, rfl, rfl⟩ := A
  obtain ⟨p, e, he, rfl, lower⟩ := exists_nat_block_of_lt hb lt
  rcases min_cases (W * nat p + e) (W * nat r + c) with ⟨le, cut⟩ | ⟨_, cut⟩ <;> rw [cut]
  · rw [isFamilyA_iff he he, nat_block_inj (top_lt F hb hc q r) (top_lt F he he p p)]
    rw [nat_block_le_iff he hc] at le
    rw [nat_block_le_iff hc hb] at xv
    have := @G_of_le e c
    have := @G_left_inj b c e
    grind
  · rw [isFamilyA_iff he hc, nat_block_inj (top_lt F hb hc q r) (top_lt F he hc p r)]
    have := @G_left_inj b c e
    have := @nimSum_left_inj b e c
    grind

theorem not_cut_third (xv : x ≤ v) (lt : t < x) : ¬ IsFamilyA W u v t := by
  obtain ⟨q, r, b, c, hb, hc, rfl, rfl, rfl⟩ := A
  obtain ⟨p, e, he, rfl, lower⟩ := exists_nat_block_of_lt hc lt
  rw [isFamilyA_iff hb he, nat_block_inj (top_lt F hb hc q r) (top_lt F hb he q p)]
  rw [nat_block_le_iff hc hb] at xv
  have := @G_right_ne b c e
  have := @nimSum_right_inj c e b
  grind

end IsFamilyA

namespace IsBalanced

variable (P : IsBalanced W u v x) (F : IsFinitePower W)
include P F

theorem le_G (low : W ≤ x) : W ≤ G u v := by
  rcases P with A | B
  · exact not_lt.1 fun lt => not_lt.2 (A.add_le F low) (F.G_lt_iff.1 lt).2
  · exact B.2 ▸ low

theorem not_cut_first (low : W ≤ x) (high : x < W * ω) (xv : x ≤ v) (long : W ≤ t) (lt : t < u) :
    ¬ IsBalanced W t (min t v) (min t x) := by
  rintro (A' | ⟨tall, same⟩)
  · have := A'.add_le F (by grind)
    have := F.lt_add (min t v)
    have := A'.short F
    rw [min_eq_right (by grind), min_eq_right (b := x) (by grind)] at A'
    rcases P with ⟨q, r, b, c, hb, hc, rfl, rfl, rfl⟩ | ⟨tall, _⟩
    · exact ne_of_lt lt ((isFamilyA_iff hb hc).1 A')
    · grind
  · rcases P with A | ⟨_, rfl⟩
    · have := A.short F
      grind
    · rw [G_min, min_eq_right (by grind), G_left_inj] at same
      exact ne_of_lt lt same

theorem not_cut_second (high : x < W * ω) (xv : x ≤ v) (vu : v ≤ u) (lt : t < v) :
    ¬ IsBalanced W u t (min t x) := by
  rcases P with A | ⟨tall, same⟩ <;> rintro (A' | ⟨tall', same'⟩)
  · exact A.not_cut_second F xv lt A'
  · have := A.short F
    grind
  · have := A'.short F
    grind
  · exact G_right_ne (lt_of_lt_of_le lt vu) lt (by grind)

theorem not_cut_third (xv : x ≤ v) (vu : v ≤ u) (lt : t < x) : ¬ IsBalanced W u v t := by
  rcases P with A | ⟨tall, same⟩ <;> rintro (A' | ⟨tall', same'⟩)
  · exact A.not_cut_third F xv lt A'
  · exact not_lt.2 (le_trans tall' vu) (A.short F)
  · exact not_lt.2 (le_trans tall vu) (A'.short F)
  · exact ne_of_lt lt (same'.symm.trans same)

end IsBalanced

end Chomp
