import Ordinal.Defs

/-!
# The order of the ordinals

Least elements, successors, the natural numbers and `ω`.
-/

/-- Proves the goal from a contradiction with its negation, which gets the given name. -/
macro "by_contra " h:ident : tactic => `(tactic| refine Classical.byContradiction fun $h => ?_)

namespace Ordinal

export Std (le_refl le_trans le_antisymm le_of_lt lt_trans lt_of_lt_of_le lt_of_le_of_lt)

variable {a b c : Ordinal} {m n : Nat} {p : Ordinal → Prop}

@[elab_as_elim]
theorem induction (a : Ordinal) (step : ∀ a, (∀ b, b < a → p b) → p a) : p a :=
  lt_wf.induction a step

@[simp] theorem not_lt : ¬ a < b ↔ b ≤ a := by grind

@[simp] theorem not_le : ¬ a ≤ b ↔ b < a := by grind

@[simp] theorem le_rfl : a ≤ a := le_refl a

theorem lt_or_ge (a b : Ordinal) : a < b ∨ b ≤ a := by grind

theorem lt_trichotomy (a b : Ordinal) : a < b ∨ a = b ∨ b < a := by grind

theorem lt_or_eq_of_le (h : a ≤ b) : a < b ∨ a = b := by grind

theorem ne_of_lt (h : a < b) : a ≠ b := by grind

theorem eq_of_forall_ge_iff (h : ∀ c, a ≤ c ↔ b ≤ c) : a = b :=
  le_antisymm ((h b).2 le_rfl) ((h a).1 le_rfl)

theorem min_eq_left (h : a ≤ b) : min a b = a := if_pos h

theorem min_eq_right (h : b ≤ a) : min a b = b := by
  by_cases le : a ≤ b
  · rw [min_eq_left le, le_antisymm le h]
  · exact if_neg le

theorem min_cases (a b : Ordinal) : a ≤ b ∧ min a b = a ∨ b < a ∧ min a b = b := by
  have := @min_eq_left a b
  have := @min_eq_right a b
  grind

grind_pattern min_cases => min a b

theorem lt_min_iff : c < min a b ↔ c < a ∧ c < b := by grind

/-! ## Least elements -/

theorem least_spec (h : ∃ a, p a) : p (least p) ∧ ∀ b, b < least p → ¬ p b := by
  refine Classical.epsilon_spec (p := fun a => p a ∧ ∀ b, b < a → ¬ p b) ?_
  obtain ⟨a, ha⟩ := h
  induction a using induction with | step a ih => grind

theorem least_le (h : p a) : least p ≤ a :=
  not_lt.1 fun lt => (least_spec ⟨a, h⟩).2 a lt h

theorem least_le_iff (h : ∃ a, p a) (up : ∀ a b, p a → a ≤ b → p b) : least p ≤ c ↔ p c :=
  ⟨up _ _ (least_spec h).1, least_le⟩

theorem not_mex (h : ∃ a, ¬ p a) : ¬ p (mex p) := (least_spec h).1

theorem of_lt_mex (h : a < mex p) : p a :=
  Classical.byContradiction fun n => not_lt.2 (least_le (p := fun a => ¬ p a) n) h

theorem mex_eq (excluded : ¬ p a) (below : ∀ b, b < a → p b) : mex p = a :=
  le_antisymm (least_le excluded) (not_lt.1 fun lt => not_mex ⟨a, excluded⟩ (below _ lt))

/-- A function is bounded on the ordinals below a given one. -/
theorem exists_bound_below (a : Ordinal) (f : Ordinal → Ordinal) : ∃ c, ∀ b, b < a → f b < c := by
  obtain ⟨ι, g, hg⟩ := exists_enumeration a
  obtain ⟨c, hc⟩ := exists_forall_lt fun i => f (g i)
  exact ⟨c, fun b hb => let ⟨i, e⟩ := hg b hb; e ▸ hc i⟩

theorem exists_ge_ge (a b : Ordinal) : ∃ c, a ≤ c ∧ b ≤ c :=
  (lt_or_ge a b).elim (fun h => ⟨b, le_of_lt h, le_rfl⟩) fun h => ⟨a, le_rfl, h⟩

/-! ## Zero and successors -/

@[simp] theorem zero_le (a : Ordinal) : 0 ≤ a := least_le trivial

@[simp] theorem not_lt_zero (a : Ordinal) : ¬ a < 0 := not_lt.2 (zero_le a)

theorem pos_iff_ne_zero : 0 < a ↔ a ≠ 0 := by have := zero_le a; grind

@[simp] theorem le_zero_iff : a ≤ 0 ↔ a = 0 := by have := zero_le a; grind

grind_pattern zero_le => 0 ≤ a
grind_pattern zero_le => a ≤ 0
grind_pattern zero_le => 0 < a
grind_pattern zero_le => a < 0

theorem pos_of_lt (h : a < b) : 0 < b := lt_of_le_of_lt (zero_le a) h

theorem eq_zero_or_pos (a : Ordinal) : a = 0 ∨ 0 < a := by grind

theorem succ_le_iff : succ a ≤ b ↔ a < b :=
  least_le_iff (let ⟨c, h⟩ := exists_forall_lt fun _ : Unit => a; ⟨c, h ()⟩) (by grind)

theorem lt_succ_iff : a < succ b ↔ a ≤ b := by rw [← not_le, succ_le_iff, not_lt]

theorem lt_succ_self (a : Ordinal) : a < succ a := lt_succ_iff.2 le_rfl

theorem one_eq_succ_zero : 1 = succ 0 := rfl

theorem one_le_iff : 1 ≤ a ↔ 0 < a := succ_le_iff

theorem zero_lt_one : (0 : Ordinal) < 1 := lt_succ_self 0

theorem lt_one_iff : a < 1 ↔ a = 0 := lt_succ_iff.trans le_zero_iff

theorem one_lt_two : (1 : Ordinal) < 2 := lt_succ_self 1

theorem lt_two_iff : a < 2 ↔ a = 0 ∨ a = 1 := by
  have : a < 2 ↔ a ≤ 1 := lt_succ_iff
  have := @lt_one_iff a
  grind

theorem two_lt_three : (2 : Ordinal) < 3 := lt_succ_self 2

theorem lt_three_iff : a < 3 ↔ a = 0 ∨ a = 1 ∨ a = 2 := by
  have : a < 3 ↔ a ≤ 2 := lt_succ_iff
  have := @lt_two_iff a
  grind

theorem zero_or_succ_or_limit (a : Ordinal) : a = 0 ∨ (∃ b, a = succ b) ∨ IsLimit a := by
  have := @succ_le_iff (b := a)
  unfold IsLimit
  grind

@[elab_as_elim]
theorem limitInduction (a : Ordinal) (zero : p 0) (succ : ∀ a, p a → p (succ a))
    (limit : ∀ a, IsLimit a → (∀ b, b < a → p b) → p a) : p a := by
  induction a using induction with | step a ih => ?_
  rcases zero_or_succ_or_limit a with rfl | ⟨b, rfl⟩ | h
  · exact zero
  · exact succ b (ih b (lt_succ_self b))
  · exact limit a h ih

/-! ## The natural numbers -/

theorem ofNat_eq_nat (n : Nat) : (no_index (OfNat.ofNat n) : Ordinal) = nat n := rfl

theorem nat_zero : nat 0 = 0 := rfl

theorem nat_one : nat 1 = 1 := rfl

theorem nat_succ (n : Nat) : nat (n + 1) = succ (nat n) := rfl

@[simp] theorem nat_lt_nat : nat m < nat n ↔ m < n := by
  have mono {m n : Nat} (h : m < n) : nat m < nat n := by
    induction h with
    | refl => exact lt_succ_self _
    | step _ ih => exact lt_trans ih (lt_succ_self _)
  have := @mono n m
  grind

@[simp] theorem nat_le_nat : nat m ≤ nat n ↔ m ≤ n := by rw [← not_lt, nat_lt_nat, Nat.not_lt]

@[simp] theorem nat_inj : nat m = nat n ↔ m = n :=
  ⟨fun h => Nat.le_antisymm (nat_le_nat.1 (h ▸ le_rfl)) (nat_le_nat.1 (h ▸ le_rfl)), congrArg nat⟩

@[simp] theorem nat_pos : 0 < nat n ↔ 0 < n := nat_lt_nat (m := 0)

@[simp] theorem nat_min_nat : min (nat m) (nat n) = nat (min m n) := by
  rcases Nat.le_total m n with h | h
  · rw [min_eq_left (nat_le_nat.2 h), Nat.min_eq_left h]
  · rw [min_eq_right (nat_le_nat.2 h), Nat.min_eq_right h]

@[simp] theorem nat_lt_omega (n : Nat) : nat n < ω := (least_spec (exists_forall_lt nat)).1 n

grind_pattern nat_lt_omega => nat n, ω

theorem omega_pos : 0 < ω := nat_lt_omega 0

theorem one_lt_omega : 1 < ω := nat_lt_omega 1

theorem eq_nat_of_lt_nat (h : a < nat n) : ∃ m, m < n ∧ a = nat m := by
  induction n with
  | zero => exact absurd h (not_lt_zero a)
  | succ n ih =>
    rcases lt_or_eq_of_le (lt_succ_iff.1 h) with lt | rfl
    · exact let ⟨m, hm, e⟩ := ih lt; ⟨m, by omega, e⟩
    · exact ⟨n, by omega, rfl⟩

theorem eq_nat_of_lt_omega (h : a < ω) : ∃ n, a = nat n := by
  obtain ⟨n, hn⟩ := Classical.not_forall.1 ((least_spec (exists_forall_lt nat)).2 a h)
  obtain ⟨m, _, e⟩ := eq_nat_of_lt_nat (n := n + 1) (lt_succ_iff.2 (not_lt.1 hn))
  exact ⟨m, e⟩

theorem nat_or_infinite (a : Ordinal) : (∃ n, a = nat n) ∨ ω ≤ a :=
  (lt_or_ge a ω).imp_left eq_nat_of_lt_omega

theorem isLimit_omega : IsLimit ω :=
  ⟨omega_pos, fun _ h => let ⟨n, e⟩ := eq_nat_of_lt_omega h; e ▸ nat_lt_omega (n + 1)⟩

/-- Every function maps the ordinals below some `h > 0` into themselves. Take the supremum of a
sequence in which each term bounds the function below the one before. -/
theorem exists_closed (f : Ordinal → Ordinal) : ∃ h, 0 < h ∧ ∀ a, a < h → f a < h := by
  obtain ⟨next, hnext⟩ := Classical.axiomOfChoice fun a => exists_bound_below a f
  obtain ⟨c, hc⟩ := exists_forall_lt fun n => Nat.repeat next n 1
  obtain ⟨bounds, minimal⟩ :=
    least_spec (p := fun c => ∀ n, Nat.repeat next n 1 ≤ c) ⟨c, fun n => le_of_lt (hc n)⟩
  refine ⟨_, one_le_iff.1 (bounds 0), fun a ha => ?_⟩
  obtain ⟨n, hn⟩ := Classical.not_forall.1 (minimal a ha)
  exact lt_of_lt_of_le (hnext _ a (not_le.1 hn)) (bounds (n + 1))

end Ordinal
