import Chomp.Basic

/-!
# The recursion for two rows

`G h k` is the least ordinal that is neither `G t k` with `t < h`, nor `G h t` with `t < h` and
`t < k`. A second row that is given as too long is cut, so `G t k = G t t` for `t ≤ k`.
-/

namespace Chomp

open Ordinal

variable {g h k t : Ordinal}

theorem twoRows_bite_first (le : t ≤ h) : (twoRows h k).bite ⟪0, t⟫ = twoRows t k := by
  ext c
  simp [twoRows, Below, Fin.forall_fin_two]
  grind

theorem twoRows_bite_second (le : t ≤ k) : (twoRows h k).bite ⟪1, t⟫ = twoRows h t :=
  bite_bite_of_below (by simpa)

theorem G_of_le (le : h ≤ k) : G h k = G h h := by
  refine congrArg value (Board.ext fun c => ?_)
  simp [twoRows, Below, Fin.forall_fin_two]
  grind

theorem G_min : G h (min h k) = G h k := by
  rcases min_cases h k with ⟨le, e⟩ | ⟨_, e⟩
  · rw [e, G_of_le le]
  · rw [e]

@[simp] theorem G_left_inj : G t k = G h k ↔ t = h := by
  have ne {t h} (lt : t < h) : G t k ≠ G h k := by
    simpa [G, twoRows_bite_first (le_of_lt lt)] using
      value_bite_ne (pair_mem_twoRows (k := k).2 ⟨lt, .inl rfl⟩)
  have := @ne t h
  have := @ne h t
  grind

theorem G_right_ne (th : t < h) (tk : t < k) : G h t ≠ G h k := by
  simpa [G, twoRows_bite_second (le_of_lt tk)] using
    value_bite_ne (pair_mem_twoRows.2 ⟨th, .inr ⟨rfl, tk⟩⟩)

@[simp] theorem G_diag_inj : G t t = G h h ↔ t = h := by
  obtain ⟨k, tk, hk⟩ := exists_ge_ge t h
  rw [← G_of_le tk, ← G_of_le hk, G_left_inj]

theorem exists_of_lt_G (lt : g < G h k) :
    (∃ t, t < h ∧ G t k = g) ∨ ∃ t, t < h ∧ t < k ∧ G h t = g := by
  obtain ⟨c, mem, rfl⟩ := exists_value_bite_eq lt
  obtain ⟨r, t, rfl⟩ := exists_eq_pair c
  obtain ⟨th, rfl | ⟨rfl, tk⟩⟩ := pair_mem_twoRows.1 mem
  · exact .inl ⟨t, th, by rw [twoRows_bite_first (le_of_lt th), G]⟩
  · exact .inr ⟨t, th, tk, by rw [twoRows_bite_second (le_of_lt tk), G]⟩

/-- To find `G h k`, show that no option has the value and that the options have all smaller
ones. -/
theorem G_eq (first : ∀ t, t < h → G t k ≠ g) (second : ∀ t, t < h → t < k → G h t ≠ g)
    (reaches : ∀ a, a < g → (∃ t, t < h ∧ G t k = a) ∨ ∃ t, t < h ∧ t < k ∧ G h t = a) :
    G h k = g := by
  refine le_antisymm (not_lt.1 fun lt => ?_) (not_lt.1 fun lt => ?_)
  · rcases exists_of_lt_G lt with ⟨t, th, e⟩ | ⟨t, th, tk, e⟩
    · exact first t th e
    · exact second t th tk e
  · rcases reaches _ lt with ⟨t, th, e⟩ | ⟨t, th, tk, e⟩
    · exact ne_of_lt th (G_left_inj.1 e)
    · exact G_right_ne th tk e

end Chomp
