import Chomp.Defs
import Ordinal.NimSum

/-!
# Boards, winners and values

The rules by which later files reason about `IsP`, `grundy` and `value`, and how the three relate.

* `isP_iff_grundy_eq_zero`: the P-positions are those of Grundy value 0.
* `value_eq_one_add_grundy`: letting the poison be taken adds 1 on the left.
* `value_lt_omega`: a finite board has a finite value.
-/

namespace Chomp

open Ordinal

variable {d : Nat} {X Y : Board d} {c e f : Cell d} {i k : Fin d} {g s t : Ordinal}

/-! ## Cells -/

@[simp] theorem below_refl (c : Cell d) : c ≼ c := fun _ => le_rfl

theorem Below.trans (h : c ≼ e) (h' : e ≼ f) : c ≼ f := fun i => le_trans (h i) (h' i)

@[simp, grind =] theorem poison_apply (i : Fin d) : poison i = 0 := rfl

@[simp] theorem poison_below (c : Cell d) : poison ≼ c := fun _ => zero_le _

theorem eq_poison_iff : c = poison ↔ ∀ i, c i = 0 := funext_iff

@[simp] theorem below_poison_iff : c ≼ poison ↔ c = poison := by simp [Below, eq_poison_iff]

@[grind =] theorem update_apply : update c k t i = if i = k then t else c i := rfl

@[simp] theorem update_same : update c k t k = t := if_pos rfl

@[grind =] theorem axis_apply : axis k t i = if i = k then t else 0 := rfl

@[simp] theorem axis_same : axis k t k = t := if_pos rfl

@[simp] theorem axis_eq_poison_iff : axis k t = poison ↔ t = 0 :=
  ⟨fun h => by simpa using congrFun h k, fun h => funext fun i => by grind⟩

@[simp] theorem axis_zero : axis k 0 = poison := axis_eq_poison_iff.2 rfl

@[simp] theorem axis_below_iff : axis k t ≼ c ↔ t ≤ c k :=
  ⟨fun h => by simpa using h k, fun h i => by grind⟩

/-- The cell lies on the axis `k`. -/
def OnAxis (k : Fin d) (c : Cell d) : Prop := ∀ i, i ≠ k → c i = 0

@[simp] theorem onAxis_axis : OnAxis k (axis k t) := fun _ h => if_neg h

@[simp] theorem onAxis_poison : OnAxis k poison := fun _ _ => rfl

theorem OnAxis.exists_eq (h : OnAxis k c) : ∃ t, c = axis k t :=
  ⟨c k, funext fun i => by have := h i; grind⟩

theorem onAxis_of_below_axis (h : c ≼ axis k t) : OnAxis k c := fun i hi => by
  have := h i
  grind

@[simp] theorem cons_zero : cons t c 0 = t := rfl

@[simp] theorem cons_one {c : Cell (d + 1)} : cons t c 1 = c 0 := rfl

theorem forall_fin_three {p : Fin 3 → Prop} : (∀ i, p i) ↔ p 0 ∧ p 1 ∧ p 2 :=
  Fin.forall_fin_succ.trans (and_congr_right fun _ => Fin.forall_fin_two)

theorem exists_eq_pair (c : Cell 2) : ∃ r t, c = ⟪r, t⟫ :=
  ⟨c 0, c 1, funext (Fin.forall_fin_two.2 ⟨rfl, rfl⟩)⟩

theorem exists_eq_triple (c : Cell 3) : ∃ r s t, c = ⟪r, s, t⟫ :=
  ⟨c 0, c 1, c 2, funext (forall_fin_three.2 ⟨rfl, rfl, rfl⟩)⟩

theorem exists_eq_cons (c : Cell (d + 1)) : ∃ t e, c = cons t e :=
  ⟨c 0, fun i => c i.succ, funext (Fin.cases rfl fun _ => rfl)⟩

theorem forall_cell_two {p : Cell 2 → Prop} : (∀ c, p c) ↔ ∀ r t, p ⟪r, t⟫ :=
  ⟨fun h _ _ => h _, fun h c => let ⟨r, t, e⟩ := exists_eq_pair c; e ▸ h r t⟩

@[simp] theorem pair_below_pair {r r' t' : Ordinal} : ⟪r, t⟫ ≼ ⟪r', t'⟫ ↔ r ≤ r' ∧ t ≤ t' :=
  Fin.forall_fin_two

@[simp] theorem pair_inj {r r' t' : Ordinal} : ⟪r, t⟫ = ⟪r', t'⟫ ↔ r = r' ∧ t = t' :=
  funext_iff.trans Fin.forall_fin_two

theorem forall_cell_three {p : Cell 3 → Prop} : (∀ c, p c) ↔ ∀ r s t, p ⟪r, s, t⟫ :=
  ⟨fun h _ _ _ => h _, fun h c => let ⟨r, s, t, e⟩ := exists_eq_triple c; e ▸ h r s t⟩

theorem triple_below_triple {r r' s' t' : Ordinal} :
    ⟪r, s, t⟫ ≼ ⟪r', s', t'⟫ ↔ r ≤ r' ∧ s ≤ s' ∧ t ≤ t' := forall_fin_three

theorem poison_eq_pair : poison = ⟪0, 0⟫ := funext (Fin.forall_fin_two.2 ⟨rfl, rfl⟩)

/-! ## Boards -/

@[ext] theorem Board.ext (h : ∀ c, c ∈ X ↔ c ∈ Y) : X = Y := by
  obtain ⟨p, _⟩ := X
  obtain ⟨q, _⟩ := Y
  obtain rfl : p = q := funext fun c => propext (h c)
  rfl

@[simp] theorem mem_box : c ∈ box e ↔ ∀ i, c i < e i := Iff.rfl

theorem pair_mem_box {r a b : Ordinal} : ⟪r, t⟫ ∈ box ⟪a, b⟫ ↔ r < a ∧ t < b := Fin.forall_fin_two

theorem triple_mem_box {r a b h : Ordinal} : ⟪r, s, t⟫ ∈ box ⟪a, b, h⟫ ↔ r < a ∧ s < b ∧ t < h :=
  forall_fin_three

@[simp, grind =] theorem mem_filter {p : Cell d → Prop} : c ∈ X.filter p ↔ c ∈ X ∧ p c := Iff.rfl

@[simp, grind =] theorem mem_union : c ∈ X ∪ Y ↔ c ∈ X ∨ c ∈ Y := Iff.rfl

@[simp, grind =] theorem mem_bite : e ∈ X.bite c ↔ e ∈ X ∧ ¬ c ≼ e := Iff.rfl

theorem bite_comm (X : Board d) (c e : Cell d) : (X.bite c).bite e = (X.bite e).bite c := by
  ext; grind

theorem bite_bite_of_below (h : e ≼ c) : (X.bite c).bite e = X.bite e := by
  ext f
  have := @h.trans (f := f)
  grind

@[elab_as_elim]
theorem Board.induction {p : Board d → Prop} (X : Board d)
    (step : ∀ X, (∀ c, c ∈ X → p (X.bite c)) → p X) : p X :=
  isOption_wf.induction X fun X ih => step X fun c hc => ih _ ⟨c, hc, rfl⟩

/-- The cells below a bound form a set, so a function is bounded on them. -/
theorem exists_bound_cells (b : Ordinal) (φ : Cell d → Ordinal) :
    ∃ m, ∀ c, (∀ i, c i < b) → φ c < m := by
  induction d with
  | zero => exact ⟨succ (φ poison), fun c _ => (funext nofun : c = poison) ▸ lt_succ_self _⟩
  | succ d ih =>
    obtain ⟨bound, hbound⟩ := Classical.axiomOfChoice fun t => ih fun c => φ (cons t c)
    obtain ⟨m, hm⟩ := exists_bound_below b bound
    refine ⟨m, fun c hc => ?_⟩
    obtain ⟨t, e, rfl⟩ := exists_eq_cons c
    exact lt_trans (hbound t e fun i => hc i.succ) (hm t (hc 0))

theorem Board.exists_bound (X : Board d) (φ : Cell d → Ordinal) : ∃ m, ∀ c, c ∈ X → φ c < m :=
  let ⟨b, hb⟩ := X.bounded
  let ⟨m, hm⟩ := exists_bound_cells b φ
  ⟨m, fun c hc => hm c (hb c hc)⟩

theorem pair_mem_twoRows {h k r : Ordinal} :
    ⟪r, t⟫ ∈ twoRows h k ↔ t < h ∧ (r = 0 ∨ r = 1 ∧ t < k) := by
  have := zero_lt_one
  simp [twoRows, Fin.forall_fin_two, lt_two_iff]
  grind

/-! ## Winners -/

theorem isP_iff : IsP X ↔ ∀ c, c ∈ X → c ≠ poison → ¬ IsP (X.bite c) := by rw [IsP]

theorem IsP.not_isP_bite (h : IsP X) (mem : c ∈ X) (ne : c ≠ poison) : ¬ IsP (X.bite c) :=
  isP_iff.1 h c mem ne

theorem exists_winning_move (h : ¬ IsP X) : ∃ c, c ∈ X ∧ c ≠ poison ∧ IsP (X.bite c) := by
  rw [isP_iff] at h
  grind

/-! ## Values -/

theorem grundy_bite_ne (mem : c ∈ X) (ne : c ≠ poison) : grundy (X.bite c) ≠ grundy X := by
  obtain ⟨m, hm⟩ := X.exists_bound fun c => grundy (X.bite c)
  rw [grundy.eq_def X]
  exact fun e => not_mex (p := fun g => ∃ c, ∃ _ : c ∈ X, c ≠ poison ∧ grundy (X.bite c) = g)
    ⟨m, by grind⟩ ⟨c, mem, ne, e⟩

theorem exists_grundy_bite_eq (h : g < grundy X) :
    ∃ c, c ∈ X ∧ c ≠ poison ∧ grundy (X.bite c) = g := by
  rw [grundy] at h
  simpa only [exists_prop] using of_lt_mex h

/-- To find a Grundy value, show that no option has it and that the options have all smaller
ones. -/
theorem grundy_eq (differs : ∀ c, c ∈ X → c ≠ poison → grundy (X.bite c) ≠ g)
    (reaches : ∀ a, a < g → ∃ c, c ∈ X ∧ c ≠ poison ∧ grundy (X.bite c) = a) : grundy X = g := by
  rw [grundy]
  exact mex_eq (fun ⟨c, mem, ne, e⟩ => differs c mem ne e)
    (by simpa only [exists_prop] using reaches)

theorem value_bite_ne (mem : c ∈ X) : value (X.bite c) ≠ value X := by
  obtain ⟨m, hm⟩ := X.exists_bound fun c => value (X.bite c)
  rw [value.eq_def X]
  exact fun e => not_mex (p := fun g => ∃ c, ∃ _ : c ∈ X, value (X.bite c) = g)
    ⟨m, by grind⟩ ⟨c, mem, e⟩

theorem exists_value_bite_eq (h : g < value X) : ∃ c, c ∈ X ∧ value (X.bite c) = g := by
  rw [value] at h
  simpa using of_lt_mex h

theorem value_eq (differs : ∀ c, c ∈ X → value (X.bite c) ≠ g)
    (reaches : ∀ a, a < g → ∃ c, c ∈ X ∧ value (X.bite c) = a) : value X = g := by
  rw [value]
  exact mex_eq (by simpa using differs) (by simpa using reaches)

theorem value_eq_zero_of_empty (h : ∀ c, c ∉ X) : value X = 0 := value_eq (by simp [h]) (by simp)

theorem isP_iff_grundy_eq_zero : IsP X ↔ grundy X = 0 := by
  induction X using Board.induction with | step X ih => ?_
  refine ⟨fun h => grundy_eq (fun c mem ne => ?_) (by simp), fun h => isP_iff.2 fun c mem ne => ?_⟩
  · exact mt (ih c mem).2 (h.not_isP_bite mem ne)
  · exact mt (ih c mem).1 (h ▸ grundy_bite_ne mem ne)

theorem value_eq_one_add_grundy (h : poison ∈ X) : value X = 1 + grundy X := by
  induction X using Board.induction with | step X ih => ?_
  have empty : value (X.bite poison) = 0 := value_eq_zero_of_empty (by simp)
  refine value_eq (fun c mem => ?_) fun a ha => ?_
  · by_cases ne : c = poison
    · exact ne ▸ empty ▸ ne_of_lt (lt_of_lt_of_le zero_lt_one (le_add_right _ _))
    · simpa [ih c mem (by simp [h, ne])] using grundy_bite_ne mem ne
  · rcases eq_zero_or_pos a with rfl | pos
    · exact ⟨poison, h, empty⟩
    · obtain ⟨a, rfl⟩ := exists_add_of_le (one_le_iff.2 pos)
      obtain ⟨c, mem, ne, rfl⟩ := exists_grundy_bite_eq (add_lt_add_iff_left.1 ha)
      exact ⟨c, mem, ih c mem (by simp [h, ne])⟩

theorem isP_iff_value_eq_one (h : poison ∈ X) : IsP X ↔ value X = 1 := by
  rw [value_eq_one_add_grundy h, isP_iff_grundy_eq_zero, ← add_right_inj (a := 1), add_zero]

/-! ## Finite boards -/

/-- What holds of each of finitely many `i` for all large `n` holds of them all at once. -/
theorem eventually_forall_lt {q : Nat → Nat → Prop} (m : Nat)
    (each : ∀ i, i < m → ∃ N, ∀ n, N ≤ n → q i n) : ∃ N, ∀ n, N ≤ n → ∀ i, i < m → q i n := by
  induction m with
  | zero => exact ⟨0, by simp⟩
  | succ m ih =>
    obtain ⟨M, hM⟩ := ih fun i _ => each i (by omega)
    obtain ⟨L, hL⟩ := each m (by omega)
    exact ⟨M + L, fun n hn => Nat.forall_lt_succ_right.2 ⟨hM n (by omega), hL n (by omega)⟩⟩

theorem Board.IsFinite.mono (h : Y.IsFinite) (sub : ∀ c, c ∈ X → c ∈ Y) : X.IsFinite :=
  let ⟨n, hn⟩ := h
  ⟨n, fun c hc => hn c (sub c hc)⟩

theorem Board.IsFinite.bite (h : X.IsFinite) (c : Cell d) : (X.bite c).IsFinite :=
  h.mono fun _ => And.left

theorem Board.IsFinite.lt_omega (h : X.IsFinite) (mem : c ∈ X) (i : Fin d) : c i < ω :=
  let ⟨n, hn⟩ := h
  lt_trans (hn c mem i) (nat_lt_omega n)

/-- A board is finite if it is but for a finite box. -/
theorem Board.IsFinite.of_or_lt (h : Y.IsFinite) (n : Nat)
    (sub : ∀ c, c ∈ X → c ∈ Y ∨ ∀ i, c i < nat n) : X.IsFinite := by
  obtain ⟨m, hm⟩ := h
  refine ⟨m + n, fun c hc i => (sub c hc).elim (fun h => ?_) fun h => ?_⟩
  · exact lt_of_lt_of_le (hm c h i) (by simp)
  · exact lt_of_lt_of_le (h i) (by simp)

theorem exists_list_cells (d n : Nat) : ∃ l : List (Cell d), ∀ c, (∀ i, c i < nat n) → c ∈ l := by
  induction d with
  | zero => exact ⟨[poison], fun c _ => List.mem_singleton.2 (funext nofun)⟩
  | succ d ih =>
    obtain ⟨l, hl⟩ := ih
    refine ⟨(List.range n).flatMap fun m => l.map (cons (nat m)), fun c hc => ?_⟩
    obtain ⟨t, e, rfl⟩ := exists_eq_cons c
    obtain ⟨m, hm, rfl⟩ := eq_nat_of_lt_nat (a := t) (hc 0)
    exact List.mem_flatMap.2 ⟨m, List.mem_range.2 hm, List.mem_map_of_mem (hl e fun i => hc i.succ)⟩

/-- What holds of each cell of a finite board for all large `n` holds of them all at once. -/
theorem Board.IsFinite.eventually {q : Cell d → Nat → Prop} (h : X.IsFinite)
    (each : ∀ c, c ∈ X → ∃ N, ∀ n, N ≤ n → q c n) : ∃ N, ∀ n, N ≤ n → ∀ c, c ∈ X → q c n := by
  obtain ⟨m, hm⟩ := h
  obtain ⟨l, hl⟩ := exists_list_cells d m
  suffices ∃ N, ∀ n, N ≤ n → ∀ c, c ∈ l → c ∈ X → q c n from
    this.imp fun N h n hn c hc => h n hn c (hl c (hm c hc)) hc
  clear hl hm
  induction l with
  | nil => exact ⟨0, by simp⟩
  | cons c l ih =>
    obtain ⟨N, hN⟩ := ih
    by_cases mem : c ∈ X
    · obtain ⟨M, hM⟩ := each c mem
      exact ⟨N + M, fun n hn => List.forall_mem_cons.2 ⟨fun _ => hM n (by omega), hN n (by omega)⟩⟩
    · exact ⟨N, fun n hn => List.forall_mem_cons.2 ⟨(absurd · mem), hN n hn⟩⟩

theorem value_lt_omega (h : X.IsFinite) : value X < ω := by
  induction X using Board.induction with | step X ih => ?_
  obtain ⟨N, hN⟩ := h.eventually (q := fun c n => value (X.bite c) ≠ nat n) fun c mem => by
    obtain ⟨m, hm⟩ := eq_nat_of_lt_omega (ih c mem (h.bite c))
    exact ⟨m + 1, fun n hn => by rw [hm, Ne, nat_inj]; omega⟩
  refine not_le.1 fun le => ?_
  obtain ⟨c, mem, e⟩ := exists_value_bite_eq (lt_of_lt_of_le (nat_lt_omega N) le)
  exact hN N (Nat.le_refl N) c mem e

end Chomp
