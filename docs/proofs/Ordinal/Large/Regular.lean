import Ordinal.Large.Pairing
import Ordinal.Large.Veblen

/-!
# What stays below a successor cardinal

A union of κ sets of size κ has size κ. So a short family below the next initial ordinal is bounded
there. Veblen's functions and Γ are built from such bounds, and so they stay below it too.
-/

namespace Ordinal

variable {a i l r s : Ordinal} {f : Ordinal → Ordinal} {p : Ordinal → Prop}

theorem leastAbove_lt_aleph_succ (hl : l < aleph (succ r))
    (hf : ∀ i, i < l → f i < aleph (succ r)) : leastAbove f l < aleph (succ r) := by
  obtain ⟨index, onto⟩ := lt_aleph_succ_iff.1 hl
  let Lists (i) (g : Ordinal → Ordinal) := ∀ b, b < succ (f i) → ∃ j, j < aleph r ∧ g j = b
  refine lt_aleph_succ_iff.2 ((isInitial_aleph r).sizeLE_of_pairs
    (fun k => Classical.epsilon (Lists (index k))) fun b hb => ?_)
  obtain ⟨i, hi, le⟩ := (cofinal_leastAbove f l).exists_le b hb
  obtain ⟨k, hk, rfl⟩ := onto i hi
  have small := lt_aleph_succ_iff.1 ((isInitial_aleph _).isLimit.2 _ (hf _ hi))
  obtain ⟨j, hj, e⟩ := Classical.epsilon_spec (p := Lists (index k)) small b (lt_succ_iff.2 le)
  exact ⟨k, j, hk, hj, e⟩

theorem omega_lt_aleph_succ (r : Ordinal) : ω < aleph (succ r) :=
  lt_of_le_of_lt (isInitial_aleph r).1 (normal_aleph.lt_succ r)

theorem iterate_lt_aleph_succ (hs : s < aleph (succ r))
    (hf : ∀ a, a < aleph (succ r) → f a < aleph (succ r)) (hi : i < aleph (succ r)) :
    iterate s f i < aleph (succ r) := by
  induction i using induction with | step i ih => ?_
  have bound := leastAbove_lt_aleph_succ hi fun j hj => hf _ (ih j hj (lt_trans hj hi))
  obtain ⟨b, hb, start, steps⟩ :
      ∃ b, b < aleph (succ r) ∧ s ≤ b ∧ leastAbove (fun j => f (iterate s f j)) i ≤ b :=
    (lt_or_ge s _).elim (fun lt => ⟨_, bound, le_of_lt lt, le_rfl⟩) fun le => ⟨s, hs, le_rfl, le⟩
  exact lt_of_le_of_lt
    (iterate_le_iff.2 ⟨start, fun j hj => le_of_lt (leastAbove_le_iff.1 steps j hj)⟩) hb

theorem enum_lt_aleph_succ
    (cofinal : ∀ s, s < aleph (succ r) → ∃ a, s ≤ a ∧ p a ∧ a < aleph (succ r))
    (hi : i < aleph (succ r)) : enum p i < aleph (succ r) := by
  induction i using induction with | step i ih => ?_
  obtain ⟨a, le, ha, lt⟩ :=
    cofinal _ (leastAbove_lt_aleph_succ hi fun j hj => ih j hj (lt_trans hj hi))
  exact lt_of_le_of_lt (enum_le ha le) lt

theorem veblen_lt_aleph_succ (hl : l < aleph (succ r)) (hi : i < aleph (succ r)) :
    veblen l i < aleph (succ r) := by
  have infinite := omega_lt_aleph_succ r
  induction l using induction generalizing i with | step l ih => ?_
  rcases eq_zero_or_pos l with rfl | pos
  · simp only [veblen_zero, pow_eq_iterate omega_pos]
    exact iterate_lt_aleph_succ (lt_trans one_lt_omega infinite)
      (fun _ ha => (isInitial_aleph _).mul_lt ha infinite) hi
  · rw [veblen_eq_enum pos]
    refine enum_lt_aleph_succ (fun s hs => ⟨commonFixedPoint veblen l s, le_iterate,
      fun k hk => (normal_veblen k).fixed_commonFixedPoint hk s, ?_⟩) hi
    exact iterate_lt_aleph_succ hs
      (fun _ ha => leastAbove_lt_aleph_succ hl fun k hk => ih k hk (lt_trans hk hl) ha) infinite

theorem gamma_lt_aleph_succ (hi : i < aleph (succ r)) : gamma i < aleph (succ r) :=
  enum_lt_aleph_succ (fun s hs =>
    ⟨_, le_iterate, normal_veblen_left.fixed_iterate (fun _ => le_rfl) s,
      iterate_lt_aleph_succ hs (fun _ hl => veblen_lt_aleph_succ hl (pos_of_lt hs))
        (omega_lt_aleph_succ r)⟩) hi

theorem gamma_aleph (pos : 0 < i) : gamma (aleph i) = aleph i := by
  refine normal_gamma.fixed_of_closed (isInitial_aleph i).isLimit fun a ha => ?_
  rcases zero_or_succ_or_limit i with rfl | ⟨j, rfl⟩ | limit
  · exact absurd pos (not_lt_zero 0)
  · exact gamma_lt_aleph_succ ha
  · obtain ⟨j, hj, lt⟩ := normal_aleph.exists_lt limit ha
    exact lt_trans (gamma_lt_aleph_succ (lt_trans lt (normal_aleph.lt_succ j)))
      (normal_aleph.lt_iff.2 (limit.2 j hj))

end Ordinal
