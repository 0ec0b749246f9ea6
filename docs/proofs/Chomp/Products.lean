import Chomp.Elementary

/-!
# Products

A factor that is paired off but for its poison does not change the Grundy value (`grundy_product`):
pair the cells of the product by their coordinates in that factor. This is Theorem 7.1 of Huddleston
and Shurman. It makes `2 × 2 × ω × ω` and `2 × 2 × 2 × ω × ω × ω` P-positions.
-/

noncomputable section

namespace Chomp

open Ordinal

variable {d : Nat} {X : Board d} {Y : Board 2} {j k : Fin d} {c e sides : Cell d} {y z : Cell 2}

/-- The cell `c` with its coordinates `j` and `k` replaced by those of `y`. -/
def place (j k : Fin d) (c : Cell d) (y : Cell 2) : Cell d := update (update c j (y 0)) k (y 1)

@[grind =] theorem place_apply {i : Fin d} :
    place j k c y i = if i = k then y 1 else if i = j then y 0 else c i := rfl

/-- The product of `X` and the plane board `Y`, which lies along the axes `j` and `k`. Along these,
`X` is meant to have sides of 1. -/
def product (X : Board d) (Y : Board 2) (j k : Fin d) : Board d where
  Has c := place j k c poison ∈ X ∧ ⟪c j, c k⟫ ∈ Y
  bounded := by
    obtain ⟨a, ha⟩ := X.bounded
    obtain ⟨b, hb⟩ := Y.bounded
    obtain ⟨m, _, _⟩ := exists_ge_ge a b
    refine ⟨m, fun c hc i => ?_⟩
    have := ha _ hc.1 i
    have : c j < b := hb _ hc.2 0
    have : c k < b := hb _ hc.2 1
    grind

theorem mem_product : c ∈ product X Y j k ↔ place j k c poison ∈ X ∧ ⟪c j, c k⟫ ∈ Y := Iff.rfl

theorem place_place : place j k (place j k c y) z = place j k c z := funext fun i => by grind

theorem place_self : place j k c ⟪c j, c k⟫ = c := funext fun i => by
  simp only [place_apply, cons_zero, cons_one]
  grind

theorem pair_place (ne : j ≠ k) : ⟪place j k c y j, place j k c y k⟫ = y := by
  obtain ⟨r, t, rfl⟩ := exists_eq_pair y
  simp [place, update_apply, ne]

theorem place_eq_self_iff (ne : j ≠ k) : place j k c y = c ↔ y = ⟪c j, c k⟫ :=
  ⟨fun h => by rw [← pair_place (c := c) (y := y) ne, h], fun h => h ▸ place_self⟩

theorem below_iff_factors (j k : Fin d) :
    c ≼ e ↔ place j k c poison ≼ place j k e poison ∧ ⟪c j, c k⟫ ≼ ⟪e j, e k⟫ := by
  rw [pair_below_pair]
  exact ⟨fun h => ⟨fun i => by have := h i; grind, h j, h k⟩,
    fun h i => by have := h.1 i; grind⟩

theorem IsPairing.product {σ : Cell 2 → Cell 2} (P : IsPairing σ Y) (ne : j ≠ k) :
    IsPairing (fun c => place j k c (σ ⟪c j, c k⟫)) (product X Y j k) where
  origin := by simpa [place_eq_self_iff ne, ← poison_eq_pair] using P.origin
  mem h := by simpa only [mem_product, place_place, pair_place ne] using ⟨h.1, P.mem h.2⟩
  involutive h := by simp only [place_place, pair_place ne, P.involutive h.2, place_self]
  apart h below := (place_eq_self_iff ne).2 <|
    P.apart h.2 (by simpa only [pair_place ne] using ((below_iff_factors j k).1 below).2)
  whole {c e} hc he := by
    rw [below_iff_factors j k, below_iff_factors (e := e) j k, below_iff_factors (e := e) j k]
    simpa only [place_place, pair_place ne, ← and_or_left] using And.imp_right (P.whole hc.2 he.2)
  fixed hc he below := by
    simpa only [place_eq_self_iff ne] using P.fixed hc.2 he.2 ((below_iff_factors j k).1 below).2

/-- **Products.** -/
theorem grundy_product (ne : j ≠ k) (flat : ∀ c, c ∈ X → c j = 0 ∧ c k = 0) (origin : poison ∈ Y)
    (paired : IsPairedOff Y) : grundy (product X Y j k) = grundy X := by
  obtain ⟨σ, P, only⟩ := paired
  rw [(P.product ne).grundy_eq]
  refine congrArg grundy (Board.ext fun c => ?_)
  have same (h : ⟪c j, c k⟫ = poison) : place j k c poison = c := h ▸ place_self
  rw [mem_filter, mem_product, place_eq_self_iff ne]
  refine ⟨fun ⟨⟨inX, inY⟩, fixed⟩ => same (only _ inY fixed) ▸ inX, fun mem => ?_⟩
  have : ⟪c j, c k⟫ = poison := by simpa [poison_eq_pair] using flat c mem
  simp [same this, this, mem, origin, P.origin]

/-- A move in `X` is a move in the product, so a winning move of `X` wins there. -/
theorem product_bite (flat : c j = 0 ∧ c k = 0) :
    (product X Y j k).bite c = product (X.bite c) Y j k := by
  ext e
  have : place j k c poison = c := funext fun i => by grind
  simp only [mem_bite, mem_product, below_iff_factors (e := e) j k, this, flat, pair_below_pair]
  grind

/-- Sides of `2` and `ω` cancel. -/
theorem grundy_box_two_omega (ne : j ≠ k) (two : sides j = 2) (omega : sides k = ω) :
    grundy (box sides) = grundy (box (place j k sides ⟪1, 1⟫)) := by
  have side i : place j k sides ⟪1, 1⟫ i = if i = k ∨ i = j then 1 else sides i := by
    simp only [place, cons_zero, cons_one]
    grind
  have := zero_lt_one
  rw [← grundy_product (X := box (place j k sides ⟪1, 1⟫)) ne ?flat ?origin
    isPairedOff_two_by_omega]
  case flat => exact fun c h => by simpa [side, lt_one_iff] using And.intro (h j) (h k)
  case origin => simp [Fin.forall_fin_two, omega_pos, lt_two_iff]
  refine congrArg grundy (Board.ext fun c => ?_)
  rw [mem_product, pair_mem_box]
  simp only [mem_box, side]
  exact ⟨fun h => ⟨fun i => by have := h i; grind, two ▸ h j, omega ▸ h k⟩,
    fun h i => by have := h.1 i; grind⟩

theorem grundy_box_ones (ones : ∀ i, sides i = 1) : grundy (box sides) = 0 :=
  isP_iff_grundy_eq_zero.1 <| isP_of_poison_alone fun _ mem =>
    eq_poison_iff.2 fun i => lt_one_iff.1 (ones i ▸ mem i)

theorem isP_two_two_omega_omega : IsP (box ⟪2, 2, ω, ω⟫) := by
  rw [isP_iff_grundy_eq_zero, grundy_box_two_omega (j := 0) (k := 2) (by decide) rfl rfl,
    grundy_box_two_omega (j := 1) (k := 3) (by decide) rfl rfl]
  exact grundy_box_ones fun | 0 | 1 | 2 | 3 => rfl

theorem isP_two_two_two_omega_omega_omega : IsP (box ⟪2, 2, 2, ω, ω, ω⟫) := by
  rw [isP_iff_grundy_eq_zero, grundy_box_two_omega (j := 0) (k := 3) (by decide) rfl rfl,
    grundy_box_two_omega (j := 1) (k := 4) (by decide) rfl rfl,
    grundy_box_two_omega (j := 2) (k := 5) (by decide) rfl rfl]
  exact grundy_box_ones fun | 0 | 1 | 2 | 3 | 4 | 5 => rfl

end Chomp
