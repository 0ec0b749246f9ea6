import Ordinal.Division

/-!
# Towers of powers

The recursion for a finite height, and the supremum that every infinite height gives.
-/

namespace Ordinal

variable {a c h : Ordinal}

theorem tower_nat (a : Ordinal) (n : Nat) : tower a (nat n) = finiteTower a n :=
  least_eq_of_iff_le fun _ => by simp [not_le.2 (nat_lt_omega n)]

theorem tower_zero (a : Ordinal) : tower a 0 = 1 := tower_nat a 0

theorem tower_succ (a : Ordinal) (finite : h < ω) : tower a (succ h) = a ^ tower a h := by
  obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega finite
  rw [← nat_succ, tower_nat, tower_nat, finiteTower]

theorem tower_le_iff (infinite : ω ≤ h) : tower a h ≤ c ↔ ∀ n, finiteTower a n ≤ c := by
  obtain ⟨b, hb⟩ := exists_forall_lt (finiteTower a)
  simp only [tower, infinite, or_true, true_imp_iff]
  exact least_le_iff ⟨b, fun n => le_of_lt (hb n)⟩ fun _ _ bound le n => le_trans (bound n) le

theorem lt_tower_iff (infinite : ω ≤ h) : c < tower a h ↔ ∃ n, c < finiteTower a n := by
  simpa using not_congr (tower_le_iff (a := a) (c := c) infinite)

theorem tower_of_infinite (infinite : ω ≤ h) : tower a h = tower a ω :=
  eq_of_forall_ge_iff fun _ => by rw [tower_le_iff infinite, tower_le_iff le_rfl]

end Ordinal
