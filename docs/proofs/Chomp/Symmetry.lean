import Chomp.Basic

/-!
# Renaming cells

A Grundy value depends only on the order of the cells. So the axes may be permuted, and a side of 1
may be added or dropped.
-/

namespace Chomp

open Ordinal

variable {d d' : Nat} {X : Board d}

/-- The image of a board under a map that keeps the order and the poison has the same value. -/
theorem grundy_image {Y : Board d'} (f : Cell d → Cell d') (order : ∀ c e, f c ≼ f e ↔ c ≼ e)
    (origin : f poison = poison) (image : ∀ e, e ∈ Y ↔ ∃ c, c ∈ X ∧ f c = e) :
    grundy Y = grundy X := by
  induction X using Board.induction generalizing Y with | step X ih => ?_
  have isPoison c : f c = poison ↔ c = poison := by simpa [origin] using order c poison
  have option {c} (mem : c ∈ X) : grundy (Y.bite (f c)) = grundy (X.bite c) :=
    ih c mem fun e => by
      simp only [mem_bite, image]
      exact ⟨fun ⟨⟨a, ha, same⟩, stays⟩ => ⟨a, ⟨ha, by rwa [← order, same]⟩, same⟩,
        fun ⟨a, ha, same⟩ => ⟨⟨a, ha.1, same⟩, by rw [← same, order]; exact ha.2⟩⟩
  refine grundy_eq (fun e mem ne => ?_) fun g hg => ?_
  · obtain ⟨c, hc, rfl⟩ := (image e).1 mem
    exact option hc ▸ grundy_bite_ne hc (mt (isPoison c).2 ne)
  · obtain ⟨c, mem, ne, rfl⟩ := exists_grundy_bite_eq hg
    exact ⟨f c, (image _).2 ⟨c, mem, rfl⟩, mt (isPoison c).1 ne, option mem⟩

/-- The axes may be permuted. -/
theorem grundy_permute {Y : Board d} (σ τ : Fin d → Fin d) (left : ∀ i, σ (τ i) = i)
    (right : ∀ i, τ (σ i) = i) (same : ∀ c : Cell d, c ∈ Y ↔ (fun i => c (σ i)) ∈ X) :
    grundy Y = grundy X := by
  refine grundy_image (fun c i => c (τ i)) (fun c e => ?_) rfl fun e => ?_
  · exact ⟨fun h i => by simpa [right] using h (σ i), fun h i => h (τ i)⟩
  · exact ⟨fun h => ⟨_, (same e).1 h, by simp [left]⟩,
      fun ⟨c, mem, e⟩ => by simpa [← e, same, right] using mem⟩

/-- A side of 1 may be added or dropped. -/
theorem grundy_add_axis {Y : Board (d + 1)} (same : ∀ t c, cons t c ∈ Y ↔ t = 0 ∧ c ∈ X) :
    grundy Y = grundy X := by
  refine grundy_image (cons 0) (fun c e => ?_) (funext (Fin.cases rfl fun _ => rfl)) fun e => ?_
  · exact ⟨fun h i => h i.succ, fun h => Fin.cases le_rfl h⟩
  · refine ⟨fun h => ?_, fun ⟨c, mem, e⟩ => e ▸ (same 0 c).2 ⟨rfl, mem⟩⟩
    obtain ⟨t, c, rfl⟩ := exists_eq_cons e
    obtain ⟨rfl, mem⟩ := (same t c).1 h
    exact ⟨c, mem, rfl⟩

end Chomp
