import Ordinal.Division

/-!
# The natural sum

The natural sum is commutative and associative, and rises with each argument. Like the nim-sum, it
acts separately on the quotient and the remainder by a power of `ω` (`naturalSum_block`), and so on
each coefficient of the normal form (`coefficient_of_blocks`).
-/

namespace Ordinal

variable {W a b c i : Ordinal}

theorem naturalSum_le_iff :
    a ♯ b ≤ c ↔ (∀ a', a' < a → a' ♯ b < c) ∧ ∀ b', b' < b → a ♯ b' < c := by
  obtain ⟨x, hx⟩ := exists_bound_below a (· ♯ b)
  obtain ⟨y, hy⟩ := exists_bound_below b (a ♯ ·)
  obtain ⟨z, _, _⟩ := exists_ge_ge x y
  rw [naturalSum.eq_def a b]
  exact least_le_iff ⟨z, by grind⟩ (by grind)

theorem lt_naturalSum_iff :
    c < a ♯ b ↔ (∃ a', a' < a ∧ c ≤ a' ♯ b) ∨ ∃ b', b' < b ∧ c ≤ a ♯ b' := by
  rw [← not_le, naturalSum_le_iff, Classical.not_and_iff_not_or_not]
  simp

theorem naturalSum_comm (a b : Ordinal) : a ♯ b = b ♯ a := by
  induction a using induction generalizing b with | step a iha => ?_
  induction b using induction with | step b ihb => ?_
  refine eq_of_forall_ge_iff fun c => ?_
  rw [naturalSum_le_iff, naturalSum_le_iff, and_comm]
  simp +contextual only [iha, ihb]

@[simp] theorem naturalSum_lt_iff_right : a ♯ c < b ♯ c ↔ a < b := by
  have := (naturalSum_le_iff.1 (le_refl (a ♯ c))).1 b
  have := (naturalSum_le_iff.1 (le_refl (b ♯ c))).1 a
  grind

@[simp] theorem naturalSum_lt_iff_left : c ♯ a < c ♯ b ↔ a < b := by
  rw [naturalSum_comm c, naturalSum_comm c, naturalSum_lt_iff_right]

@[simp] theorem naturalSum_le_iff_right : a ♯ c ≤ b ♯ c ↔ a ≤ b := by
  rw [← not_lt, naturalSum_lt_iff_right, not_lt]

@[simp] theorem naturalSum_le_iff_left : c ♯ a ≤ c ♯ b ↔ a ≤ b := by
  rw [← not_lt, naturalSum_lt_iff_left, not_lt]

@[simp] theorem naturalSum_zero (a : Ordinal) : a ♯ 0 = a := by
  induction a using induction with | step a ih => ?_
  refine eq_of_forall_ge_iff fun c => ?_
  rw [naturalSum_le_iff]
  exact ⟨fun h => not_lt.1 fun lt => ne_of_lt (h.1 c lt) (ih c lt),
    fun h => ⟨fun b lt => (ih b lt).symm ▸ lt_of_lt_of_le lt h, by simp⟩⟩

@[simp] theorem zero_naturalSum (a : Ordinal) : 0 ♯ a = a := by
  rw [naturalSum_comm, naturalSum_zero]

theorem le_naturalSum (a b : Ordinal) : a ≤ a ♯ b := by
  simpa only [naturalSum_zero] using (naturalSum_le_iff_left (c := a)).2 (zero_le b)

/-- Each side is the least ordinal that exceeds the sums in which one of the three is lowered. -/
theorem naturalSum_assoc (a b c : Ordinal) : a ♯ b ♯ c = a ♯ (b ♯ c) := by
  induction a using induction generalizing b c with | step a iha => ?_
  induction b using induction generalizing c with | step b ihb => ?_
  induction c using induction with | step c ihc => ?_
  refine le_antisymm (naturalSum_le_iff.2 ⟨fun x hx => ?_, fun t ht => by simpa [ihc t ht]⟩)
    (naturalSum_le_iff.2 ⟨fun t ht => by simpa [← iha t ht], fun x hx => ?_⟩)
  · rcases lt_naturalSum_iff.1 hx with ⟨t, ht, le⟩ | ⟨t, ht, le⟩
    · exact lt_of_le_of_lt (naturalSum_le_iff_right.2 le) (by simpa [iha t ht])
    · exact lt_of_le_of_lt (naturalSum_le_iff_right.2 le) (by simpa [ihb t ht])
  · rcases lt_naturalSum_iff.1 hx with ⟨t, ht, le⟩ | ⟨t, ht, le⟩
    · exact lt_of_le_of_lt (naturalSum_le_iff_left.2 le) (by simpa [← ihb t ht])
    · exact lt_of_le_of_lt (naturalSum_le_iff_left.2 le) (by simpa [← ihc t ht])

instance : Std.Commutative naturalSum := ⟨naturalSum_comm⟩

instance : Std.Associative naturalSum := ⟨naturalSum_assoc⟩

theorem naturalSum_succ (a b : Ordinal) : a ♯ succ b = succ (a ♯ b) := by
  induction a using induction with | step a ih => ?_
  refine le_antisymm (naturalSum_le_iff.2 ⟨fun t ht => ?_, by simp [lt_succ_iff]⟩)
    (by simp [succ_le_iff, lt_succ_self])
  simpa [ih t ht, lt_succ_iff, succ_le_iff]

theorem naturalSum_of_finite (a : Ordinal) (hb : b < ω) : a ♯ b = a + b := by
  obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega hb
  induction n with
  | zero => simp [nat_zero]
  | succ n ih => rw [nat_succ, naturalSum_succ, add_succ, ih (nat_lt_omega n)]

theorem naturalSum_lt_omega (ha : a < ω) (hb : b < ω) : a ♯ b < ω := by
  obtain ⟨m, rfl⟩ := eq_nat_of_lt_omega ha
  obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega hb
  simp [naturalSum_of_finite]

/-! ## Blocks -/

/-- If the ordinals below `W` are closed under the natural sum, it acts on quotients and remainders
separately. An argument that is lowered to an earlier block can take any remainder. -/
theorem naturalSum_block (closed : ∀ {a b}, a < W → b < W → a ♯ b < W) (u v : Ordinal)
    (ha : a < W) (hb : b < W) : (W * u + a) ♯ (W * v + b) = W * (u ♯ v) + (a ♯ b) := by
  generalize hx : W * u + a = x, hy : W * v + b = y
  induction x using induction generalizing u v a b y with | step x ihx => ?_
  induction y using induction generalizing v b with | step y ihy => ?_
  subst hx hy
  have hW := pos_of_lt ha
  have left {w e} (he : e < W) lt := ihx (W * w + e) lt w v he hb _ rfl rfl
  have right {w e} (he : e < W) lt := ihy (W * w + e) lt w he rfl
  refine le_antisymm (naturalSum_le_iff.2 ⟨fun t ht => ?_, fun t ht => ?_⟩) (not_lt.1 fun lt => ?_)
  · obtain ⟨w, e, he, rfl⟩ := exists_block hW t
    rw [left he ht, block_lt_iff (closed he hb) (closed ha hb)]
    rcases (block_lt_iff he ha).1 ht with h | ⟨rfl, h⟩ <;> simp [h]
  · obtain ⟨w, e, he, rfl⟩ := exists_block hW t
    rw [right he ht, block_lt_iff (closed ha he) (closed ha hb)]
    rcases (block_lt_iff he hb).1 ht with h | ⟨rfl, h⟩ <;> simp [h]
  · obtain ⟨w, e, he, sum⟩ := exists_block hW ((W * u + a) ♯ (W * v + b))
    refine ne_of_lt (lt_naturalSum_iff.2 ?_) sum.symm
    have le {p q r s} (h : p ≤ q) (k : r ≤ s) : W * p + r ≤ W * q + s :=
      le_trans (add_le_add_right (mul_le_mul_left W h) r) (add_le_add_iff_left.2 k)
    rcases (block_lt_iff he (closed ha hb)).1 (sum ▸ lt) with lt | ⟨rfl, lt⟩ <;>
      rcases lt_naturalSum_iff.1 lt with ⟨t, ht, h⟩ | ⟨t, ht, h⟩
    · have lower : W * t + e < W * u + a := block_lt_block he ht
      exact .inl ⟨_, lower, left he lower ▸ le h (le_naturalSum e b)⟩
    · have lower : W * t + e < W * v + b := block_lt_block he ht
      exact .inr ⟨_, lower, right he lower ▸ le h (naturalSum_comm e a ▸ le_naturalSum e a)⟩
    · have lower : W * u + t < W * u + a := add_lt_add_iff_left.2 ht
      exact .inl ⟨_, lower, left (lt_trans ht ha) lower ▸ le le_rfl h⟩
    · have lower : W * v + t < W * v + b := add_lt_add_iff_left.2 ht
      exact .inr ⟨_, lower, right (lt_trans ht hb) lower ▸ le le_rfl h⟩

theorem naturalSum_lt_omega_pow (ha : a < ω ^ i) (hb : b < ω ^ i) : a ♯ b < ω ^ i := by
  induction i using limitInduction generalizing a b with
  | zero => simp_all [lt_one_iff]
  | succ i ih =>
    rw [omega_pow_succ] at *
    obtain ⟨u, c, hu, hc, rfl⟩ := exists_block_of_lt_mul ha
    obtain ⟨v, e, hv, he, rfl⟩ := exists_block_of_lt_mul hb
    rw [naturalSum_block ih u v hc he]
    exact block_lt_mul (ih hc he) (naturalSum_lt_omega hu hv)
  | limit i hi ih =>
    obtain ⟨j, hj, ha, hb⟩ := exists_omega_pow_gt hi ha hb
    exact lt_trans (ih j hj ha hb) (omega_pow_lt_iff.2 hj)

theorem omega_pow_mul_naturalSum (i u v : Ordinal) : ω ^ i * (u ♯ v) = ω ^ i * u ♯ ω ^ i * v := by
  simpa using
    (naturalSum_block naturalSum_lt_omega_pow u v (omega_pow_pos i) (omega_pow_pos i)).symm

/-! ## Coefficients -/

/-- An operation that acts separately on quotients and remainders acts on each coefficient. -/
theorem coefficient_of_blocks {f : Ordinal → Ordinal → Ordinal}
    (closed : ∀ {i a b : Ordinal}, a < ω ^ i → b < ω ^ i → f a b < ω ^ i)
    (blocks : ∀ {W a b}, (∀ {a b}, a < W → b < W → f a b < W) → ∀ u v, a < W → b < W →
      f (W * u + a) (W * v + b) = W * f u v + f a b) (a b i : Ordinal) :
    coefficient (f a b) i = f (coefficient a i) (coefficient b i) := by
  have both (j x y : Ordinal) :
      f x y / ω ^ j = f (x / ω ^ j) (y / ω ^ j) ∧ f x y % ω ^ j = f (x % ω ^ j) (y % ω ^ j) := by
    obtain ⟨u, c, hc, rfl⟩ := exists_block (omega_pow_pos j) x
    obtain ⟨v, e, he, rfl⟩ := exists_block (omega_pow_pos j) y
    simp only [blocks closed u v hc he, block_div, block_mod, hc, he, closed hc he, and_self]
  simpa only [coefficient, (both i a b).1, omega_pow_nat_one] using
    (both (nat 1) (a / ω ^ i) (b / ω ^ i)).2

theorem coefficient_naturalSum (a b i : Ordinal) :
    coefficient (a ♯ b) i = coefficient a i + coefficient b i := by
  rw [coefficient_of_blocks naturalSum_lt_omega_pow naturalSum_block,
    naturalSum_of_finite _ (coefficient_lt_omega b i)]

end Ordinal
