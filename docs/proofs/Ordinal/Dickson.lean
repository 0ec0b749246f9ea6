import Ordinal.Order

/-!
# Dickson's lemma for ordinals

In an infinite sequence of tuples of ordinals, some tuple is at most a later one in every coordinate
(`exists_le_later`). Every sequence of ordinals has a subsequence that never falls, so pass to such
a subsequence for each coordinate in turn.
-/

namespace Ordinal

/-- After each term take the least of the later ones. -/
theorem exists_monotone_subsequence (f : Nat → Ordinal) :
    ∃ s : Nat → Nat, ∀ m n, m < n → s m < s n ∧ f (s m) ≤ f (s n) := by
  have (n : Nat) : ∃ m, n < m ∧ ∀ k, n < k → f m ≤ f k := by
    obtain ⟨⟨m, hm, e⟩, _⟩ :=
      least_spec (p := fun a => ∃ m, n < m ∧ f m = a) ⟨_, n + 1, by omega, rfl⟩
    exact ⟨m, hm, fun k hk => e ▸ least_le ⟨k, hk, rfl⟩⟩
  obtain ⟨next, hnext⟩ := Classical.axiomOfChoice this
  have rises {m n : Nat} (h : m < n) : next (Nat.repeat next m 0) < next (Nat.repeat next n 0) := by
    induction h with
    | refl => exact (hnext _).1
    | step _ ih => exact Nat.lt_trans ih (hnext _).1
  exact ⟨fun n => next (Nat.repeat next n 0),
    fun m n h => ⟨rises h, (hnext _).2 _ (Nat.lt_trans (hnext _).1 (rises h))⟩⟩

/-- **Dickson's lemma.** -/
theorem exists_le_later {d : Nat} (f : Nat → Fin d → Ordinal) :
    ∃ m n, m < n ∧ ∀ i, f m i ≤ f n i := by
  induction d with
  | zero => exact ⟨0, 1, by omega, nofun⟩
  | succ d ih =>
    obtain ⟨s, hs⟩ := exists_monotone_subsequence (f · 0)
    obtain ⟨m, n, lt, le⟩ := ih fun n i => f (s n) i.succ
    exact ⟨s m, s n, (hs m n lt).1, Fin.cases (hs m n lt).2 le⟩

end Ordinal
