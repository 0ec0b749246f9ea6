/-!
# Counting

How many natural numbers below a bound have a property, and the pigeonhole principle.
-/

namespace Chomp

variable {A B C : Nat → Prop} {m n : Nat}

open Classical in
/-- How many numbers below `n` have the property `A`. -/
noncomputable def count (A : Nat → Prop) : (n : Nat) → Nat
  | 0 => 0
  | n + 1 => count A n + if A n then 1 else 0

theorem count_succ_of (h : A n) : count A (n + 1) = count A n + 1 := by simp [count, h]

theorem count_ge (a n : Nat) : count (a ≤ ·) n = n - a := by induction n <;> grind [count]

theorem count_add_count_not (A : Nat → Prop) (n : Nat) : count A n + count (¬ A ·) n = n := by
  induction n <;> grind [count]

theorem count_mono (A : Nat → Prop) (le : m ≤ n) : count A m ≤ count A n := by
  induction le <;> grind [count]

theorem count_lt (h : A m) (lt : m < n) : count A m < count A n :=
  Nat.lt_of_succ_le (Nat.le_trans (Nat.le_of_eq (count_succ_of h).symm) (count_mono A lt))

/-- Up to `n`, the property `A` holds at most where `B` holds below `m`, and from `m` on. -/
theorem count_add_le (sub : ∀ x, x < m → A x → B x) (n : Nat) :
    count A (m + n) ≤ count B m + n := by
  induction n with
  | zero => induction m <;> grind [count]
  | succ n ih => grind [count]

theorem exists_count_eq (lt : m < count A n) : ∃ x, x < n ∧ A x ∧ count A x = m := by
  induction n with
  | zero => simp [count] at lt
  | succ n ih =>
    by_cases earlier : m < count A n
    · exact (ih earlier).imp fun _ h => ⟨by omega, h.2⟩
    · exact ⟨n, by grind [count]⟩

private theorem count_erase {j : Nat} (h : B j) (m : Nat) :
    count (fun x => B x ∧ x ≠ j) m + (if j < m then 1 else 0) = count B m := by
  induction m <;> grind [count]

/-- **The pigeonhole principle**, where `R i j` says that the pigeon `i` sits in the hole `j`. -/
theorem count_le_count (R : Nat → Nat → Prop) (sits : ∀ i, i < n → A i → ∃ j, j < m ∧ B j ∧ R i j)
    (alone : ∀ i k j, i < k → R i j → R k j → False) : count A n ≤ count B m := by
  induction n generalizing B with
  | zero => exact Nat.zero_le _
  | succ n ih =>
    by_cases pigeon : A n
    · obtain ⟨j, lt, hole, last⟩ := sits n (by omega) pigeon
      have := ih (B := fun x => B x ∧ x ≠ j) fun i hi h =>
        (sits i (by omega) h).imp fun k ⟨lt, hole, r⟩ =>
          ⟨lt, ⟨hole, fun e => alone i n j hi (e ▸ r) last⟩, r⟩
      have := count_erase hole m
      grind [count]
    · simpa [count, pigeon] using ih fun i hi => sits i (by omega)

/-- The pigeonhole principle for the intervals `[a, n)` and `[b, m)`. -/
theorem sub_le_sub {a b : Nat} (R : Nat → Nat → Prop)
    (sits : ∀ i, i < n → a ≤ i → ∃ j, j < m ∧ b ≤ j ∧ R i j)
    (alone : ∀ i k j, i < k → R i j → R k j → False) : n - a ≤ m - b := by
  simpa only [count_ge] using count_le_count R sits alone

end Chomp
