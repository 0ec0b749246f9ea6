import Chomp.Basic

/-!
# Pairing strategies

Pair off some cells, so that a bite at either cell of a pair can be answered at the other, and the
two bites together take whole pairs. Then the paired cells do not change the Grundy value
(`IsPairing.grundy_eq`). Two equal arms, the staircases `[n + 1, n]` and `2 × ω` can be paired off
but for the poison.
-/

noncomputable section

namespace Chomp

open Ordinal

variable {d : Nat} {X : Board d} {Y : Board 2} {σ : Cell d → Cell d} {c : Cell d} {k r t : Ordinal}

/-- `σ` maps each paired cell of `X` to its partner, and fixes the others. -/
structure IsPairing (σ : Cell d → Cell d) (X : Board d) : Prop where
  /-- The poison has no partner. -/
  origin : σ poison = poison
  /-- Partners are on the board. -/
  mem : ∀ {c}, c ∈ X → σ c ∈ X
  /-- They are each other's. -/
  involutive : ∀ {c}, c ∈ X → σ (σ c) = c
  /-- A bite leaves the partner of its cell. -/
  apart : ∀ {c}, c ∈ X → c ≼ σ c → σ c = c
  /-- A bite and its answer take whole pairs. -/
  whole : ∀ {c e}, c ∈ X → e ∈ X → c ≼ σ e → c ≼ e ∨ σ c ≼ e
  /-- A bite at a paired cell takes only paired cells. -/
  fixed : ∀ {c e}, c ∈ X → e ∈ X → c ≼ e → σ e = e → σ c = c

namespace IsPairing

theorem bite_pair (P : IsPairing σ X) (mem : c ∈ X) : IsPairing σ ((X.bite c).bite (σ c)) where
  origin := P.origin
  mem {e} he := by
    have := P.whole mem he.1.1
    have := P.involutive mem ▸ P.whole (P.mem mem) he.1.1
    have := P.mem he.1.1
    grind
  involutive h := P.involutive h.1.1
  apart h := P.apart h.1.1
  whole h h' := P.whole h.1.1 h'.1.1
  fixed h h' := P.fixed h.1.1 h'.1.1

/-- Paired cells do not change the value: after a bite at one, the answer restores it. -/
theorem grundy_eq (P : IsPairing σ X) : grundy X = grundy (X.filter fun c => σ c = c) := by
  induction X using isOption_wf.transGen.induction with | h X ih => ?_
  have unpaired {c} (mem : c ∈ X) (fixed : σ c = c) :
      grundy (X.bite c) = grundy ((X.filter fun c => σ c = c).bite c) := by
    have := P.bite_pair mem
    rw [fixed, bite_bite_of_below (below_refl c)] at this
    rw [ih _ (.single ⟨c, mem, rfl⟩) this]
    exact congrArg grundy (by ext; grind)
  refine Chomp.grundy_eq (fun c mem ne => ?_) fun g hg => ?_
  · by_cases fixed : σ c = c
    · exact unpaired mem fixed ▸ grundy_bite_ne (mem_filter.2 ⟨mem, fixed⟩) ne
    have answer : σ c ∈ X.bite c := ⟨P.mem mem, mt (P.apart mem) fixed⟩
    have := P.involutive mem
    have restored : grundy ((X.bite c).bite (σ c)) = grundy (X.filter fun c => σ c = c) := by
      rw [ih _ (.tail (.single ⟨_, answer, rfl⟩) ⟨c, mem, rfl⟩) (P.bite_pair mem)]
      refine congrArg grundy (Board.ext fun e => ?_)
      have := P.fixed (e := e) mem
      have := P.fixed (e := e) (P.mem mem)
      grind
    exact restored ▸ (grundy_bite_ne answer (by have := P.origin; grind)).symm
  · obtain ⟨c, mem, ne, rfl⟩ := exists_grundy_bite_eq hg
    exact ⟨c, mem.1, ne, unpaired mem.1 mem.2⟩

end IsPairing

/-- All cells but the poison can be paired off. -/
def IsPairedOff (X : Board d) : Prop := ∃ σ, IsPairing σ X ∧ ∀ c, c ∈ X → σ c = c → c = poison

theorem IsPairedOff.isP (h : IsPairedOff X) : IsP X := by
  obtain ⟨σ, P, only⟩ := h
  rw [isP_iff_grundy_eq_zero, P.grundy_eq]
  exact grundy_eq (fun c mem ne => absurd (only c mem.1 mem.2) ne) (by simp)

/-- Two equal arms are paired off by reflection. -/
theorem isPairedOff_of_equal_arms (onAxes : ∀ r t, ⟪r, t⟫ ∈ Y → r = 0 ∨ t = 0)
    (symmetric : ∀ r t, ⟪r, t⟫ ∈ Y → ⟪t, r⟫ ∈ Y) : IsPairedOff Y := by
  refine ⟨fun c => ⟪c 1, c 0⟫, ⟨?_, ?_, ?_, ?_, ?_, ?_⟩, ?_⟩ <;>
    simp only [forall_cell_two, poison_eq_pair, pair_below_pair, pair_inj, cons_zero, cons_one] <;>
    grind

open Classical in
/-- The cell `t` of the second row is paired with the cell `1 + t` of the first. -/
def diagonalPartner (c : Cell 2) : Cell 2 :=
  if c 0 = 0 then if c 1 = 0 then c else ⟪1, 1 \ c 1⟫ else ⟪0, 1 + c 1⟫

/-- The staircases `[n + 1, n]` and `2 × ω` are paired off. -/
theorem isPairedOff_staircase (short : k ≤ ω) : IsPairedOff (twoRows (1 + k) k) := by
  have := zero_lt_one
  have ne (n : Nat) : nat (n + 1) ≠ 0 := pos_iff_ne_zero.1 (by simp)
  have one_add (n : Nat) : 1 + nat n = nat (n + 1) := by rw [← nat_one, nat_add_nat, Nat.add_comm]
  have origin : diagonalPartner ⟪0, 0⟫ = ⟪0, 0⟫ := by simp [diagonalPartner]
  have first (n : Nat) : diagonalPartner ⟪0, nat (n + 1)⟫ = ⟪1, nat n⟫ := by
    simp only [diagonalPartner, cons_zero, cons_one, ne, if_true, if_false]
    rw [← one_add, sdiff_add_cancel]
  have second (n : Nat) : diagonalPartner ⟪1, nat n⟫ = ⟪0, nat (n + 1)⟫ := by
    simp [diagonalPartner, pos_iff_ne_zero.1 this, one_add]
  have cells {c} : c ∈ twoRows (1 + k) k ↔
      c = ⟪0, 0⟫ ∨ ∃ n, nat n < k ∧ (c = ⟪0, nat (n + 1)⟫ ∨ c = ⟪1, nat n⟫) := by
    obtain ⟨r, t, rfl⟩ := exists_eq_pair c
    have long (n : Nat) : nat (n + 1) < 1 + k ↔ nat n < k := by rw [← one_add, add_lt_add_iff_left]
    have := le_add_left 1 k
    have := le_add_right 1 k
    have : 1 + k ≤ ω := one_add_of_infinite le_rfl ▸ add_le_add_iff_left.2 short
    simp only [pair_mem_twoRows, pair_inj]
    refine ⟨fun h => ?_, by grind⟩
    obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega (lt_of_lt_of_le h.1 this)
    rcases h with ⟨lt, rfl | ⟨rfl, lt⟩⟩
    · cases n with
      | zero => exact .inl ⟨rfl, rfl⟩
      | succ n => exact .inr ⟨n, (long n).1 lt, .inl ⟨rfl, rfl⟩⟩
    · exact .inr ⟨n, lt, .inr ⟨rfl, rfl⟩⟩
  have one_ne : (1 : Ordinal) ≠ 0 := ne 0
  refine ⟨diagonalPartner, ⟨poison_eq_pair ▸ origin, ?_, ?_, ?_, ?_, ?_⟩, ?_⟩ <;> simp only [cells]
  · rintro _ (rfl | ⟨n, lt, rfl | rfl⟩)
    · exact .inl origin
    · exact .inr ⟨n, lt, .inr (first n)⟩
    · exact .inr ⟨n, lt, .inl (second n)⟩
  · rintro _ (rfl | ⟨n, _, rfl | rfl⟩) <;> simp only [origin, first, second]
  · rintro _ (rfl | ⟨n, _, rfl | rfl⟩) <;> simp [origin, first, second, one_ne]
  · rintro _ _ (rfl | ⟨m, _, rfl | rfl⟩) (rfl | ⟨n, _, rfl | rfl⟩) <;>
      simp [origin, first, second, one_ne, ne] <;> omega
  · rintro _ _ (rfl | ⟨m, _, rfl | rfl⟩) (rfl | ⟨n, _, rfl | rfl⟩) <;>
      simp [origin, first, second, one_ne, ne, one_ne.symm]
  · rintro _ (rfl | ⟨n, _, rfl | rfl⟩) <;> simp [first, second, one_ne, one_ne.symm, poison_eq_pair]

end Chomp
