import Chomp.TwoRows.Recursion

/-!
# Two finite rows

`G_nat` is the formula for finite rows, which Huddleston and Shurman found by computation. It is
proved by checking that it satisfies the recursion.
-/

namespace Chomp

open Ordinal

/-- The formula for two finite rows `k ≤ h`. -/
def finiteG (h k : Nat) : Nat :=
  let d := h - k
  if d % 2 = 0 then d + (3 * k + 1) / 2 else min (d + k / 2) ((3 * d - 1) / 2)

/-- The formula without division, which suits linear arithmetic. -/
private theorem finiteG_cases {h k : Nat} (le : k ≤ h) : ∃ p q,
    h = k + 2 * p ∧ (k = 2 * q ∧ finiteG h k = 2 * p + 3 * q ∨
      k = 2 * q + 1 ∧ finiteG h k = 2 * p + 3 * q + 2) ∨
    h = k + 2 * p + 1 ∧ (k = 2 * q ∨ k = 2 * q + 1) ∧
      (q ≤ p ∧ finiteG h k = 2 * p + 1 + q ∨ p < q ∧ finiteG h k = 3 * p + 1) := by
  refine ⟨(h - k) / 2, k / 2, ?_⟩
  simp only [finiteG]
  split
  · exact .inl (by omega)
  · exact .inr (by omega)

private theorem finiteG_ne {h k x y : Nat} (le : k ≤ h)
    (option : x < h ∧ y = min x k ∨ x = h ∧ y < k) : finiteG x y ≠ finiteG h k := by
  obtain ⟨p, q, _⟩ := finiteG_cases le
  obtain ⟨r, s, _⟩ := finiteG_cases (show y ≤ x by omega)
  grind (splits := 40)

/-- The cuts of an endless first row have every finite value. -/
private theorem exists_finiteG_eq (k n : Nat) : ∃ x, finiteG x (min x k) = n := by
  by_cases small : n ≤ (3 * k + 1) / 2
  · by_cases n % 3 = 1
    · exact ⟨k + (2 * n + 1) / 3, by grind [finiteG]⟩
    · exact ⟨2 * n / 3, by grind [finiteG]⟩
  · by_cases (n - (3 * k + 1) / 2) % 2 = 0
    · exact ⟨k + n - (3 * k + 1) / 2, by grind [finiteG]⟩
    · exact ⟨k + n - k / 2, by grind [finiteG]⟩

private theorem finiteG_reaches {h k n : Nat} (le : k ≤ h) (lt : n < finiteG h k) :
    (∃ x, x < h ∧ finiteG x (min x k) = n) ∨ ∃ y, y < k ∧ finiteG h y = n := by
  obtain ⟨x, hx⟩ := exists_finiteG_eq k n
  by_cases short : x < h
  · exact .inl ⟨x, short, hx⟩
  rw [show min x k = k by omega] at hx
  obtain ⟨p, q, _⟩ := finiteG_cases le
  obtain ⟨r, s, _⟩ := finiteG_cases (show k ≤ x by omega)
  generalize finiteG h k = g, finiteG x k = f at *
  right
  by_cases h ≤ n
  · exact ⟨2 * (n - h) - h % 2, by grind (splits := 40) [finiteG]⟩
  by_cases 3 * h ≤ 4 * n + 2
  · exact ⟨2 * (h - n) + h % 2 - 1, by grind (splits := 40) [finiteG]⟩
  · exact ⟨h - (2 * n + 1) / 3, by grind (splits := 40) [finiteG]⟩

theorem G_nat_min (h k : Nat) : G (nat h) (nat k) = nat (finiteG h (min h k)) := by
  induction h using Nat.strongRecOn generalizing k with | ind h ihh => ?_
  induction k using Nat.strongRecOn with | ind k ihk => ?_
  refine G_eq (fun t th => ?_) (fun t th tk => ?_) fun a ha => ?_
  · obtain ⟨x, lt, rfl⟩ := eq_nat_of_lt_nat th
    rw [ihh x lt, Ne, nat_inj]
    exact finiteG_ne (by omega) (by omega)
  · obtain ⟨y, lt, rfl⟩ := eq_nat_of_lt_nat tk
    rw [nat_lt_nat] at th
    rw [ihk y lt, Ne, nat_inj]
    exact finiteG_ne (by omega) (by omega)
  · obtain ⟨n, lt, rfl⟩ := eq_nat_of_lt_nat ha
    rcases finiteG_reaches (by omega) lt with ⟨x, xh, rfl⟩ | ⟨y, yk, rfl⟩
    · exact .inl ⟨nat x, by simpa, by rw [ihh x xh, show min x (min h k) = min x k by omega]⟩
    · exact .inr ⟨nat y, by simp; omega, by simp; omega,
        by rw [ihk y (by omega), show min h y = y by omega]⟩

/-- **Two finite rows.** -/
theorem G_nat {h k : Nat} (le : k ≤ h) : G (nat h) (nat k) = nat (finiteG h k) := by
  rw [G_nat_min, Nat.min_eq_right le]

theorem exists_G_nat_eq (k n : Nat) : ∃ h, G (nat h) (nat k) = nat n := by
  simpa only [G_nat_min, nat_inj] using exists_finiteG_eq k n

/-- Two equal finite rows have every finite value that is not 1 modulo 3. -/
theorem exists_G_nat_diag_iff {n : Nat} : (∃ h, G (nat h) (nat h) = nat n) ↔ n % 3 ≠ 1 := by
  simp only [G_nat (Nat.le_refl _), nat_inj, finiteG, Nat.sub_self, if_true]
  exact ⟨fun ⟨h, e⟩ => by omega, fun _ => ⟨2 * n / 3, by omega⟩⟩

end Chomp
