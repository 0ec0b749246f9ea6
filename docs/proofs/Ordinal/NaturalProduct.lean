import Ordinal.NaturalSum

/-!
# The natural product

Conway's recursion gives an operation that distributes over the natural sum, and adds the exponents
of powers of `ω`. So it is the product of normal forms as polynomials.

The proofs are those for the surreal numbers. With no subtraction at hand, each step adds up two
inequalities and cancels what their sides have in common (`lt_of_combination`).
-/

namespace Ordinal

variable {a a' b b' c i j : Ordinal}

private theorem lt_of_combination {p q r s : Ordinal} (le : p ≤ q) (lt : r < s)
    (balance : a ♯ (q ♯ s) = b ♯ (p ♯ r) := by ac_rfl) : a < b := by
  rw [← naturalSum_lt_iff_right (c := q ♯ s), balance, naturalSum_lt_iff_left]
  exact lt_of_le_of_lt (naturalSum_le_iff_right.2 le) (naturalSum_lt_iff_left.2 lt)

theorem naturalProduct_le_iff :
    a ⨳ b ≤ c ↔ ∀ a' b', a' < a → b' < b → a' ⨳ b ♯ a ⨳ b' < c ♯ a' ⨳ b' := by
  obtain ⟨x, hx⟩ := exists_bound_below a (· ⨳ b)
  obtain ⟨y, hy⟩ := exists_bound_below b (a ⨳ ·)
  rw [naturalProduct.eq_def a b]
  refine least_le_iff ⟨x ♯ y, fun a' b' ha hb => ?_⟩ fun _ _ h le a' b' ha hb => ?_
  · refine lt_of_lt_of_le ?_ (le_naturalSum (x ♯ y) _)
    exact lt_of_combination (le_of_lt (hx a' ha)) (hy b' hb)
  · exact lt_of_lt_of_le (h a' b' ha hb) (naturalSum_le_iff_right.2 le)

theorem lt_naturalProduct_iff :
    c < a ⨳ b ↔ ∃ a', a' < a ∧ ∃ b', b' < b ∧ c ♯ a' ⨳ b' ≤ a' ⨳ b ♯ a ⨳ b' := by
  rw [← not_le, naturalProduct_le_iff]
  simp

/-- `(a - a') * (b - b')` is positive. -/
theorem naturalProduct_cross_lt (ha : a' < a) (hb : b' < b) : a' ⨳ b ♯ a ⨳ b' < a ⨳ b ♯ a' ⨳ b' :=
  naturalProduct_le_iff.1 le_rfl a' b' ha hb

theorem naturalProduct_cross_le (ha : a' < a) (hb : b' ≤ b) :
    a' ⨳ b ♯ a ⨳ b' ≤ a ⨳ b ♯ a' ⨳ b' := by
  rcases lt_or_eq_of_le hb with lt | rfl
  · exact le_of_lt (naturalProduct_cross_lt ha lt)
  · exact naturalSum_comm _ _ ▸ le_rfl

theorem naturalProduct_comm (a b : Ordinal) : a ⨳ b = b ⨳ a := by
  induction a using induction generalizing b with | step a iha => ?_
  induction b using induction with | step b ihb => ?_
  refine le_antisymm (naturalProduct_le_iff.2 fun a' b' ha hb => ?_)
    (naturalProduct_le_iff.2 fun b' a' hb ha => ?_) <;> rw [naturalSum_comm]
  · simpa only [iha a' ha, ihb b' hb] using naturalProduct_cross_lt hb ha
  · simpa only [iha a' ha, ihb b' hb] using naturalProduct_cross_lt ha hb

@[simp] theorem naturalProduct_zero (a : Ordinal) : a ⨳ 0 = 0 :=
  le_zero_iff.1 (naturalProduct_le_iff.2 (by simp))

@[simp] theorem zero_naturalProduct (a : Ordinal) : 0 ⨳ a = 0 := by
  rw [naturalProduct_comm, naturalProduct_zero]

theorem naturalProduct_lt_left (ha : 0 < a) (hb : b' < b) : a ⨳ b' < a ⨳ b := by
  simpa using naturalProduct_cross_lt ha hb

/-! ## The distributive law -/

/-- Compare each side with the options of the other. Since `b` and `c` play the same part, each
comparison is made once, for an option that lowers `b`. -/
theorem naturalProduct_naturalSum (a b c : Ordinal) : a ⨳ (b ♯ c) = a ⨳ b ♯ a ⨳ c := by
  induction a using induction generalizing b c with | step a iha => ?_
  induction b using induction generalizing c with | step b ihb => ?_
  induction c using induction with | step c ihc => ?_
  have upper {a' b' b c d} (ha : a' < a) (hb : b' < b) (hd : d ≤ b' ♯ c)
      (ih : a ⨳ (b' ♯ c) = a ⨳ b' ♯ a ⨳ c) : a' ⨳ (b ♯ c) ♯ a ⨳ d < a ⨳ b ♯ a ⨳ c ♯ a' ⨳ d := by
    refine lt_of_combination (naturalProduct_cross_le ha hd) (naturalProduct_cross_lt ha hb) ?_
    simp only [ih, iha a' ha]
    ac_rfl
  have lower {b c d} (hd : d < a ⨳ b) (ih : ∀ b', b' < b → a ⨳ (b' ♯ c) = a ⨳ b' ♯ a ⨳ c) :
      d ♯ a ⨳ c < a ⨳ (b ♯ c) := by
    obtain ⟨a', ha, b', hb, le⟩ := lt_naturalProduct_iff.1 hd
    refine lt_of_combination le
      (naturalProduct_cross_lt ha ((naturalSum_lt_iff_right (c := c)).2 hb)) ?_
    simp only [ih b' hb, iha a' ha]
    ac_rfl
  have swapped t (ht : t < c) : a ⨳ (t ♯ b) = a ⨳ t ♯ a ⨳ b := by
    rw [naturalSum_comm, ihc t ht, naturalSum_comm]
  refine le_antisymm (naturalProduct_le_iff.2 fun a' d ha hd => ?_)
    (naturalSum_le_iff.2 ⟨fun d hd => lower hd (ihb · · c), fun d hd => ?_⟩)
  · rcases lt_naturalSum_iff.1 hd with ⟨t, ht, le⟩ | ⟨t, ht, le⟩
    · exact upper ha ht le (ihb t ht c)
    · rw [naturalSum_comm b, naturalSum_comm (a ⨳ b)]
      exact upper ha ht (naturalSum_comm b t ▸ le) (swapped t ht)
  · rw [naturalSum_comm b, naturalSum_comm (a ⨳ b)]
    exact lower hd swapped

theorem naturalSum_naturalProduct (a b c : Ordinal) : (a ♯ b) ⨳ c = a ⨳ c ♯ b ⨳ c := by
  simp only [naturalProduct_comm _ c, naturalProduct_naturalSum]

/-! ## Powers of ω -/

private theorem exists_multiple_gt (pos : 0 < c) (lt : c < ω ^ i) :
    ∃ j n, j < i ∧ c < ω ^ j * nat n := by
  obtain ⟨j, low, high⟩ := exists_degree pos
  obtain ⟨n, r, hr, rfl⟩ := exists_nat_block high
  exact ⟨j, n + 1, omega_pow_lt_iff.1 (lt_of_le_of_lt low lt), block_lt_mul hr (lt_succ_self _)⟩

private theorem multiple_lt (lt : j < i) (n : Nat) : ω ^ j * nat n < ω ^ i := by
  refine lt_of_lt_of_le ?_ (omega_pow_le_iff.2 (succ_le_iff.2 lt))
  simp [omega_pow_succ, mul_lt_mul_iff_left (omega_pow_pos j)]

private theorem naturalProduct_multiple (h : a ⨳ ω ^ i = ω ^ j) (n : Nat) :
    a ⨳ (ω ^ i * nat n) = ω ^ j * nat n := by
  induction n with
  | zero => simp [nat_zero]
  | succ n ih =>
    rw [nat_succ, ← add_one, ← naturalSum_of_finite _ one_lt_omega]
    simp only [omega_pow_mul_naturalSum, naturalProduct_naturalSum, mul_one, ih, h]

/-- What lies below a power of `ω` lies below a multiple of a smaller one, and the induction gives
the products of those. -/
theorem omega_pow_naturalProduct (i j : Ordinal) : ω ^ i ⨳ ω ^ j = ω ^ (i ♯ j) := by
  induction i using induction generalizing j with | step i ihi => ?_
  induction j using induction with | step j ihj => ?_
  have swapped t (ht : t < i) : ω ^ j ⨳ ω ^ t = ω ^ (j ♯ t) := by
    rw [naturalProduct_comm, ihi t ht, naturalSum_comm]
  have upper {i j b} (ih : ∀ t, t < j → ω ^ i ⨳ ω ^ t = ω ^ (i ♯ t)) (hb : b < ω ^ j) :
      ω ^ i ⨳ b < ω ^ (i ♯ j) := by
    rcases eq_zero_or_pos b with rfl | pos
    · simpa using omega_pow_pos _
    obtain ⟨t, n, ht, lt⟩ := exists_multiple_gt pos hb
    refine lt_trans (naturalProduct_lt_left (omega_pow_pos i) lt) ?_
    exact naturalProduct_multiple (ih t ht) n ▸ multiple_lt (naturalSum_lt_iff_left.2 ht) n
  have lower {i j k t} (n : Nat) (ht : t < j) (ih : ω ^ i ⨳ ω ^ t = ω ^ (i ♯ t)) (le : k ≤ i ♯ t) :
      ω ^ k * nat n < ω ^ i ⨳ ω ^ j := by
    refine lt_of_le_of_lt ?_ (naturalProduct_lt_left (omega_pow_pos i) (multiple_lt ht n))
    exact naturalProduct_multiple ih n ▸ mul_le_mul_right (omega_pow_le_iff.2 le) _
  refine le_antisymm (naturalProduct_le_iff.2 fun a b ha hb => ?_) (not_lt.1 fun lt => ?_)
  · refine lt_of_lt_of_le (naturalSum_lt_omega_pow ?_ (upper ihj hb)) (le_naturalSum _ _)
    rw [naturalProduct_comm, naturalSum_comm]
    exact upper swapped ha
  · have pos := pos_of_lt (naturalProduct_lt_left (omega_pow_pos i) (omega_pow_pos j))
    obtain ⟨k, n, hk, lt⟩ := exists_multiple_gt pos lt
    refine not_le.2 lt (le_of_lt ?_)
    rcases lt_naturalSum_iff.1 hk with ⟨t, ht, le⟩ | ⟨t, ht, le⟩
    · rw [naturalProduct_comm]
      exact lower n ht (swapped t ht) (naturalSum_comm t j ▸ le)
    · exact lower n ht (ihj t ht) le

end Ordinal
