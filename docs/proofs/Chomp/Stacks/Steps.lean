import Chomp.Basic

/-!
# The numbers L, A and E

When `v`, `y` and `z` end in the same level, the finite part `a` of the height over them is the
least allowed number that no step has. For `L` every number is allowed, for `A` those with
`a ⊕ b ≡ a ⊕ c ≡ 1 (mod 3)`, and for `E` every number if `b ⊕ c` is a power of 2.

`A` exists just when `E` does not: `x` and `x ⊕ m` differ by a sum of `± 2^i` over the bits of `m`,
and the signs can make that a multiple of 3 unless there is exactly one bit.
-/

namespace Chomp

variable {allowed : Nat → Nat → Nat → Prop} {a a' b c d : Nat}

/-- A step lowers one of `b`, `c` and `d`, and keeps `d` at most the other two. -/
def IsStep (b c d b' c' d' : Nat) : Prop :=
  (b' < b ∧ c' = c ∧ d' = min b' d) ∨ (c' < c ∧ b' = b ∧ d' = min c' d) ∨ (d' < d ∧ b' = b ∧ c' = c)

/-- `a` is the least number that is allowed with `b` and `c`, and is not that number for any
step. -/
def IsLeastFree (allowed : Nat → Nat → Nat → Prop) (a b c d : Nat) : Prop :=
  allowed a b c ∧ (∀ a', a' < a → ¬ IsLeastFree allowed a' b c d) ∧
    ∀ b' c' d', IsStep b c d b' c' d' → ¬ IsLeastFree allowed a b' c' d'
termination_by a + b + c + d
decreasing_by all_goals grind [IsStep]

/-- `a ⊕ b ≡ a ⊕ c ≡ 1 (mod 3)`. -/
def BothOneModThree (a b c : Nat) : Prop := (a ^^^ b) % 3 = 1 ∧ (a ^^^ c) % 3 = 1

/-- `a = L(b, c, d)`. -/
abbrev IsL := IsLeastFree fun _ _ _ => True

/-- `a = A(b, c, d)`. -/
abbrev IsA := IsLeastFree BothOneModThree

/-- `a = E(b, c, d)`. -/
abbrev IsE := IsLeastFree fun _ b c => (b ^^^ c).isPowerOfTwo

namespace IsLeastFree

theorem unfold : IsLeastFree allowed a b c d ↔
    allowed a b c ∧ (∀ a', a' < a → ¬ IsLeastFree allowed a' b c d) ∧
      ∀ b' c' d', IsStep b c d b' c' d' → ¬ IsLeastFree allowed a b' c' d' := by rw [IsLeastFree]

theorem isAllowed (h : IsLeastFree allowed a b c d) : allowed a b c := (unfold.1 h).1

theorem no_step (h : IsLeastFree allowed a b c d) {b' c' d' : Nat} (step : IsStep b c d b' c' d') :
    ¬ IsLeastFree allowed a b' c' d' := (unfold.1 h).2.2 _ _ _ step

theorem iff_eq (h : IsLeastFree allowed a b c d) : IsLeastFree allowed a' b c d ↔ a' = a :=
  ⟨fun h' => Nat.le_antisymm (Nat.not_lt.1 fun lt => (unfold.1 h').2.1 _ lt h)
    (Nat.not_lt.1 fun lt => (unfold.1 h).2.1 _ lt h'), (· ▸ h)⟩

theorem exists_step (h : IsLeastFree allowed a b c d) (lt : a' < a) (ok : allowed a' b c) :
    ∃ b' c' d', IsStep b c d b' c' d' ∧ IsLeastFree allowed a' b' c' d' := by
  by_contra none
  refine (unfold.1 h).2.1 a' lt (unfold.2 ⟨ok, fun e _ => (unfold.1 h).2.1 e (by omega), ?_⟩)
  exact fun b' c' d' step free => none ⟨b', c', d', step, free⟩

end IsLeastFree

/-- There are finitely many steps, so if infinitely many numbers are allowed, one is free. -/
theorem exists_isLeastFree (often : ∀ N, ∃ a, N ≤ a ∧ allowed a b c) (d : Nat) :
    ∃ a, IsLeastFree allowed a b c d := by
  have once (b c d : Nat) : ∃ N, ∀ a, N ≤ a → ¬ IsLeastFree allowed a b c d := by
    by_cases h : ∃ a, IsLeastFree allowed a b c d
    · exact let ⟨a, h⟩ := h; ⟨a + 1, fun _ _ => mt h.iff_eq.1 (by omega)⟩
    · exact ⟨0, fun a _ free => h ⟨a, free⟩⟩
  obtain ⟨N, hN⟩ := eventually_forall_lt (b + 1) fun b' _ =>
    eventually_forall_lt (c + 1) fun c' _ => eventually_forall_lt (d + 1) fun d' _ => once b' c' d'
  obtain ⟨a, large, ok⟩ := often N
  by_contra none
  refine none ⟨a, IsLeastFree.unfold.2
    ⟨ok, fun a' _ free => none ⟨a', free⟩, fun b' c' d' step => ?_⟩⟩
  unfold IsStep at step
  exact hN a large b' (by omega) c' (by omega) d' (by omega)

/-! ## Exclusive or, modulo 3 -/

private theorem xor_halves (x m : Nat) : x ^^^ m = 2 * (x / 2 ^^^ m / 2) + (x + m) % 2 := by
  have := @Nat.xor_div_two x m
  have := @Nat.xor_mod_two_eq_one x m
  omega

private theorem xor_two_pow_mod_three (k x : Nat) : (x ^^^ 2 ^ k) % 3 ≠ x % 3 := by
  induction k generalizing x with
  | zero => rw [xor_halves]; simp; omega
  | succ k ih =>
    have := ih (x / 2)
    rw [xor_halves, Nat.pow_succ, Nat.mul_div_cancel _ (by omega)]
    omega

/-- `x` and `x ⊕ m` can have any remainders but equal ones if `m` has one bit, and unequal ones if
it has none. Choose the last bit of `x` so that the same holds of the halves. -/
private theorem exists_remainders (N m i j : Nat) (equal : i % 3 = j % 3 → ¬ m.isPowerOfTwo)
    (unequal : i % 3 ≠ j % 3 → m ≠ 0) : ∃ x, N ≤ x ∧ x % 3 = i % 3 ∧ (x ^^^ m) % 3 = j % 3 := by
  by_cases zero : m = 0
  · exact ⟨3 * N + i, by omega, by omega, by rw [zero, Nat.xor_zero]; omega⟩
  have withBit (f : Nat) (bit : f < 2)
      (equal : (i + 2 * f) % 3 = (j + 2 * ((f + m) % 2)) % 3 → ¬ (m / 2).isPowerOfTwo)
      (unequal : (i + 2 * f) % 3 ≠ (j + 2 * ((f + m) % 2)) % 3 → m / 2 ≠ 0) :
      ∃ x, N ≤ x ∧ x % 3 = i % 3 ∧ (x ^^^ m) % 3 = j % 3 := by
    obtain ⟨x, _, _, _⟩ :=
      exists_remainders N (m / 2) (2 * (i + 2 * f)) (2 * (j + 2 * ((f + m) % 2)))
        (fun _ => equal (by omega)) fun _ => unequal (by omega)
    refine ⟨2 * x + f, by omega, by omega, ?_⟩
    rw [xor_halves, show (2 * x + f) / 2 = x by omega,
      show (2 * x + f + m) % 2 = (f + m) % 2 by omega]
    omega
  by_cases even : m % 2 = 0
  · exact withBit 0 (by omega) (fun _ ⟨k, _⟩ => equal (by omega) ⟨k + 1, by omega⟩) (by omega)
  by_cases one : m = 1
  · have : i % 3 ≠ j % 3 := fun e => equal e ⟨0, one⟩
    have noPower : ¬ (m / 2).isPowerOfTwo := fun ⟨k, _⟩ => by have := Nat.two_pow_pos k; omega
    by_cases i % 3 = (j + 2) % 3
    · exact withBit 0 (by omega) (fun _ => noPower) (by omega)
    · exact withBit 1 (by omega) (fun _ => noPower) (by omega)
  by_cases i % 3 = (j + 2) % 3
  · exact withBit 1 (by omega) (fun _ => by omega) (by omega)
  · exact withBit 0 (by omega) (fun _ => by omega) (by omega)

theorem not_bothOneModThree (power : (b ^^^ c).isPowerOfTwo) : ¬ BothOneModThree a b c := by
  obtain ⟨k, e⟩ := power
  have := xor_two_pow_mod_three k (a ^^^ b)
  rw [← e, Nat.xor_assoc, ← Nat.xor_assoc b, Nat.xor_self, Nat.zero_xor] at this
  exact fun h => this (h.2.trans h.1.symm)

theorem exists_bothOneModThree (noPower : ¬ (b ^^^ c).isPowerOfTwo) (N : Nat) :
    ∃ a, N ≤ a ∧ BothOneModThree a b c := by
  obtain ⟨x, large, first, second⟩ :=
    exists_remainders (2 ^ (N + b)) (b ^^^ c) 1 1 (fun _ => noPower) (by simp)
  have cancel : x ^^^ b ^^^ b = x := by simp [Nat.xor_assoc]
  refine ⟨x ^^^ b, Nat.not_lt.1 fun _ => ?_, by rwa [cancel], by rwa [Nat.xor_assoc]⟩
  have := Nat.lt_two_pow_self (n := N + b)
  have := Nat.xor_lt_two_pow (x := x ^^^ b) (y := b) (n := N + b) (by omega) (by omega)
  omega

end Chomp
