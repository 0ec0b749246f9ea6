import Ordinal.Order

/-!
# Sums, products and powers

Each operation is continuous in its second argument. Two continuous functions are equal as soon as
they agree at 0 and keep agreeing at successors (`Continuous.ext`), so no law needs a case for
limits.
-/

namespace Ordinal

variable {a b c start : Ordinal} {f g step : Ordinal → Ordinal}

/-! ## Continuous functions -/

/-- A monotone function whose value at a limit is the supremum of the earlier values. -/
structure Continuous (f : Ordinal → Ordinal) : Prop where
  /-- The function is monotone. -/
  mono : ∀ {a b}, a ≤ b → f a ≤ f b
  /-- What lies below the value at a limit lies below an earlier value. -/
  exists_lt : ∀ {l c}, IsLimit l → c < f l → ∃ b, b < l ∧ c < f b

theorem continuous_id : Continuous fun a => a :=
  ⟨id, fun hl hc => ⟨_, hl.2 _ hc, lt_succ_self _⟩⟩

theorem continuous_const : Continuous fun _ => a :=
  ⟨fun _ => le_rfl, fun hl hc => ⟨0, hl.1, hc⟩⟩

theorem Continuous.comp (hf : Continuous f) (hg : Continuous g) : Continuous fun a => f (g a) where
  mono h := hf.mono (hg.mono h)
  exists_lt {l c} hl hc := by
    suffices ∃ b, b < l ∧ ∃ x, x ≤ g b ∧ c < f x from
      let ⟨b, hb, _, hx, hc⟩ := this
      ⟨b, hb, lt_of_lt_of_le hc (hf.mono hx)⟩
    rcases zero_or_succ_or_limit (g l) with e | ⟨x, e⟩ | limit
    · exact ⟨0, hl.1, 0, zero_le _, e ▸ hc⟩
    · obtain ⟨b, hb, hx⟩ := hg.exists_lt hl (e ▸ lt_succ_self x)
      exact ⟨b, hb, _, succ_le_iff.2 hx, e ▸ hc⟩
    · obtain ⟨x, hx, hc⟩ := hf.exists_lt limit hc
      obtain ⟨b, hb, hx⟩ := hg.exists_lt hl hx
      exact ⟨b, hb, x, le_of_lt hx, hc⟩

theorem Continuous.le_at_limit (hf : Continuous f) (hg : Continuous g) (ha : IsLimit a)
    (below : ∀ b, b < a → f b ≤ g b) : f a ≤ g a := by
  refine not_lt.1 fun lt => ?_
  obtain ⟨b, hb, lt⟩ := hf.exists_lt ha lt
  exact not_lt.2 (le_trans (below b hb) (hg.mono (le_of_lt hb))) lt

theorem Continuous.le (hf : Continuous f) (hg : Continuous g) (zero : f 0 ≤ g 0)
    (next : ∀ a, f a ≤ g a → f (succ a) ≤ g (succ a)) (a : Ordinal) : f a ≤ g a :=
  limitInduction a zero next fun _ => hf.le_at_limit hg

theorem Continuous.ext (hf : Continuous f) (hg : Continuous g) (zero : f 0 = g 0)
    (next : ∀ a, f a = g a → f (succ a) = g (succ a)) (a : Ordinal) : f a = g a :=
  limitInduction a zero next fun _ ha ih =>
    le_antisymm (hf.le_at_limit hg ha fun b hb => ih b hb ▸ le_rfl)
      (hg.le_at_limit hf ha fun b hb => ih b hb ▸ le_rfl)

theorem Continuous.lt_iff_lt (hf : Continuous f) (rises : ∀ a, f a < f (succ a)) :
    f a < f b ↔ a < b :=
  ⟨fun h => not_le.1 fun le => not_lt.2 (hf.mono le) h,
    fun h => lt_of_lt_of_le (rises a) (hf.mono (succ_le_iff.2 h))⟩

/-- Differences, quotients and logarithms all come from this. -/
theorem Continuous.exists_floor (hf : Continuous f) (rises : ∀ a, f a < f (succ a)) (h : f 0 ≤ a) :
    ∃ b, f b ≤ a ∧ a < f (succ b) := by
  have large : succ a ≤ f (succ a) :=
    continuous_id.le hf (zero_le _) (fun b hb => succ_le_iff.2 (lt_of_le_of_lt hb (rises b))) _
  obtain ⟨above, minimal⟩ := least_spec (p := (a < f ·)) ⟨_, succ_le_iff.1 large⟩
  generalize least (a < f ·) = m at above minimal
  rcases zero_or_succ_or_limit m with rfl | ⟨b, rfl⟩ | limit
  · exact absurd above (not_lt.2 h)
  · exact ⟨b, not_lt.1 (minimal b (lt_succ_self b)), above⟩
  · obtain ⟨b, hb, lt⟩ := hf.exists_lt limit above
    exact absurd lt (minimal b hb)

/-! ## Iteration -/

theorem iterate_le_iff :
    iterate start step a ≤ c ↔ start ≤ c ∧ ∀ b, b < a → step (iterate start step b) ≤ c := by
  rw [iterate]
  refine least_le_iff ?_ (by grind)
  obtain ⟨c, hc⟩ := exists_bound_below a fun b => step (iterate start step b)
  obtain ⟨d, _, _⟩ := exists_ge_ge start c
  exact ⟨d, by grind⟩

theorem le_iterate : start ≤ iterate start step a := (iterate_le_iff.1 le_rfl).1

theorem step_le_iterate (h : b < a) : step (iterate start step b) ≤ iterate start step a :=
  (iterate_le_iff.1 le_rfl).2 b h

theorem continuous_iterate : Continuous (iterate start step) where
  mono h := iterate_le_iff.2 ⟨le_iterate, fun _ lt => step_le_iterate (lt_of_lt_of_le lt h)⟩
  exists_lt {l c} hl hc := by
    by_contra none
    have bound b (hb : b < l) : iterate start step b ≤ c := not_lt.1 fun lt => none ⟨b, hb, lt⟩
    refine not_lt.2 (iterate_le_iff.2 ⟨le_trans le_iterate (bound 0 hl.1), fun b hb => ?_⟩) hc
    exact le_trans (step_le_iterate (lt_succ_self b)) (bound _ (hl.2 b hb))

theorem iterate_zero : iterate start step 0 = start :=
  eq_of_forall_ge_iff fun c => by simp [iterate_le_iff]

theorem iterate_succ (mono : ∀ a b, a ≤ b → step a ≤ step b) (grows : ∀ a, a ≤ step a) :
    iterate start step (succ a) = step (iterate start step a) :=
  le_antisymm
    (iterate_le_iff.2 ⟨le_trans le_iterate (grows _),
      fun _ h => mono _ _ (continuous_iterate.mono (lt_succ_iff.1 h))⟩)
    (step_le_iterate (lt_succ_self a))

/-! ## Sums -/

theorem continuous_add (a : Ordinal) : Continuous (a + ·) := continuous_iterate

@[simp] theorem add_zero (a : Ordinal) : a + 0 = a := iterate_zero

theorem add_succ (a b : Ordinal) : a + succ b = succ (a + b) :=
  iterate_succ (fun _ _ h => succ_le_iff.2 (lt_succ_iff.2 h)) fun a => le_of_lt (lt_succ_self a)

theorem add_one (a : Ordinal) : a + 1 = succ a := by rw [one_eq_succ_zero, add_succ, add_zero]

@[simp] theorem zero_add (a : Ordinal) : 0 + a = a :=
  (continuous_add 0).ext continuous_id (add_zero 0) (fun _ h => by simp only [add_succ, h]) a

theorem add_assoc (a b c : Ordinal) : a + b + c = a + (b + c) :=
  (continuous_add _).ext ((continuous_add a).comp (continuous_add b)) (by simp)
    (fun _ h => by simp only [add_succ, h]) c

@[simp] theorem add_lt_add_iff_left : a + b < a + c ↔ b < c :=
  (continuous_add a).lt_iff_lt fun b => add_succ a b ▸ lt_succ_self _

@[simp] theorem add_le_add_iff_left : a + b ≤ a + c ↔ b ≤ c := by
  rw [← not_lt, add_lt_add_iff_left, not_lt]

@[simp] theorem add_right_inj : a + b = a + c ↔ b = c := by
  have := @add_le_add_iff_left a b c
  have := @add_le_add_iff_left a c b
  grind

theorem min_add_add : min (a + b) (a + c) = a + min b c := by
  have := @add_le_add_iff_left a b c
  grind

theorem add_le_add_right (h : a ≤ b) (c : Ordinal) : a + c ≤ b + c :=
  (continuous_add a).le (continuous_add b) (by simpa)
    (fun _ h => by simpa only [add_succ, succ_le_iff, lt_succ_iff]) c

@[simp] theorem le_add_right (a b : Ordinal) : a ≤ a + b := le_iterate

theorem le_add_left (a b : Ordinal) : b ≤ a + b := by simpa using add_le_add_right (zero_le a) b

theorem exists_add_of_le (h : a ≤ b) : ∃ t, b = a + t := by
  obtain ⟨t, le, lt⟩ :=
    (continuous_add a).exists_floor (a := b) (by simp [lt_succ_self]) (by simpa)
  exact ⟨t, le_antisymm (lt_succ_iff.1 (add_succ a t ▸ lt)) le⟩

@[simp] theorem sdiff_add_cancel (a b : Ordinal) : a \ (a + b) = b :=
  eq_of_forall_ge_iff fun c => by
    show least (fun t => a + b ≤ a + t) ≤ c ↔ _
    simp only [add_le_add_iff_left]
    exact least_le_iff ⟨b, le_rfl⟩ fun _ _ => le_trans

theorem add_sdiff_cancel (h : a ≤ b) : a + a \ b = b := by
  obtain ⟨t, rfl⟩ := exists_add_of_le h
  rw [sdiff_add_cancel]

theorem sdiff_le_self (a b : Ordinal) : a \ b ≤ b := least_le (le_add_left a b)

theorem sdiff_lt_sdiff_iff (hb : a ≤ b) (hc : a ≤ c) : a \ b < a \ c ↔ b < c := by
  rw [← add_lt_add_iff_left (a := a), add_sdiff_cancel hb, add_sdiff_cancel hc]

/-! ## Products -/

theorem continuous_mul (a : Ordinal) : Continuous (a * ·) := continuous_iterate

@[simp] theorem mul_zero (a : Ordinal) : a * 0 = 0 := iterate_zero

theorem mul_succ (a b : Ordinal) : a * succ b = a * b + a :=
  iterate_succ (fun _ _ h => add_le_add_right h a) fun _ => le_add_right _ _

@[simp] theorem mul_one (a : Ordinal) : a * 1 = a := by simp [one_eq_succ_zero, mul_succ]

@[simp] theorem one_mul (a : Ordinal) : 1 * a = a :=
  (continuous_mul 1).ext continuous_id (mul_zero 1)
    (fun _ h => by simp only [mul_succ, h, add_one]) a

theorem mul_add (a b c : Ordinal) : a * (b + c) = a * b + a * c :=
  ((continuous_mul a).comp (continuous_add b)).ext ((continuous_add _).comp (continuous_mul a))
    (by simp) (fun _ h => by simp only [add_succ, mul_succ, h, add_assoc]) c

theorem mul_assoc (a b c : Ordinal) : a * b * c = a * (b * c) :=
  (continuous_mul _).ext ((continuous_mul a).comp (continuous_mul b)) (by simp)
    (fun _ h => by simp only [mul_succ, h, mul_add]) c

theorem mul_lt_mul_succ (h : 0 < a) (b : Ordinal) : a * b < a * succ b := by
  simpa only [mul_succ, add_zero] using (add_lt_add_iff_left (a := a * b)).2 h

theorem mul_lt_mul_iff_left (h : 0 < a) : a * b < a * c ↔ b < c :=
  (continuous_mul a).lt_iff_lt (mul_lt_mul_succ h)

theorem mul_le_mul_left (a : Ordinal) (h : b ≤ c) : a * b ≤ a * c := (continuous_mul a).mono h

theorem mul_le_mul_right (h : a ≤ b) (c : Ordinal) : a * c ≤ b * c :=
  (continuous_mul a).le (continuous_mul b) (by simp) (fun _ ih => by
    simp only [mul_succ]
    exact le_trans (add_le_add_right ih a) (add_le_add_iff_left.2 h)) c

theorem le_mul_right (a : Ordinal) (h : 0 < b) : a ≤ a * b := by
  simpa using mul_le_mul_left a (one_le_iff.2 h)

/-! ## Powers -/

theorem pow_eq_iterate (h : 0 < a) (b : Ordinal) : a ^ b = iterate 1 (· * a) b :=
  if_neg (by grind)

theorem continuous_pow (h : 0 < a) : Continuous (a ^ · : Ordinal → Ordinal) := by
  simp only [pow_eq_iterate h]
  exact continuous_iterate

@[simp] theorem pow_zero (a : Ordinal) : a ^ (0 : Ordinal) = 1 :=
  (if_neg (by simp)).trans iterate_zero

theorem pow_succ (h : 0 < a) (b : Ordinal) : a ^ succ b = a ^ b * a := by
  simp only [pow_eq_iterate h]
  exact iterate_succ (fun _ _ le => mul_le_mul_right le a) fun x => le_mul_right x h

theorem pow_pos (h : 0 < a) (b : Ordinal) : 0 < a ^ b :=
  one_le_iff.1 (pow_eq_iterate h b ▸ le_iterate)

theorem pow_add (h : 0 < a) (b c : Ordinal) : a ^ (b + c) = a ^ b * a ^ c :=
  ((continuous_pow h).comp (continuous_add b)).ext ((continuous_mul _).comp (continuous_pow h))
    (by simp) (fun _ ih => by simp only [add_succ, pow_succ h, ih, mul_assoc]) c

/-! ## Natural numbers -/

@[simp] theorem nat_add_nat (m n : Nat) : nat m + nat n = nat (m + n) := by
  induction n with
  | zero => exact add_zero _
  | succ n ih => rw [nat_succ, add_succ, ih, ← nat_succ, Nat.add_assoc]

@[simp] theorem nat_mul_nat (m n : Nat) : nat m * nat n = nat (m * n) := by
  induction n with
  | zero => exact mul_zero _
  | succ n ih => rw [nat_succ, mul_succ, ih, nat_add_nat, Nat.mul_succ]

end Ordinal
