import Chomp.Basic

/-!
# Arms

An arm is a line from the poison along an axis.

* `grundy_arms`: arms alone are a game of Nim.
* `grundy_of_infinite_arms`: infinite arms around a finite core are Nim heaps beside that core.
* `grundy_beanstalk`: the case of one arm. That its value is infinite is Proposition 6.1 of
  Huddleston and Shurman.

A finite cut of an arm may take cells of the core, which a move in a Nim heap would not. But the
chain lemma, `exists_value_cut_eq`, says that these cuts give the core every finite value. So they
reach the same values as the finite cuts of a heap.
-/

noncomputable section

namespace Chomp

open Ordinal

variable {d : Nat} {X : Board d} {α c : Cell d} {k : Fin d} {g h t : Ordinal}

/-! ## Nim with several heaps -/

/-- The nim-sum of all the heaps `α k`. -/
def nimTotal : {d : Nat} → (Fin d → Ordinal) → Ordinal
  | 0, _ => 0
  | _ + 1, α => α 0 ⊻ nimTotal fun i => α i.succ

theorem nimTotal_poison : nimTotal (poison : Cell d) = 0 := by
  induction d with
  | zero => rfl
  | succ d ih => exact (zero_nimSum _).trans ih

theorem nimTotal_update (α : Cell d) (k : Fin d) (t : Ordinal) :
    nimTotal (update α k t) = nimTotal α ⊻ α k ⊻ t := by
  induction d with
  | zero => exact k.elim0
  | succ d ih =>
    induction k using Fin.cases with
    | zero =>
      simp only [nimTotal, update, Fin.succ_ne_zero, if_true, if_false]
      nim_cancel
    | succ k =>
      have := ih (fun i => α i.succ) k
      unfold update at this
      simp only [nimTotal, update, Fin.succ_inj, (Fin.succ_ne_zero k).symm, if_false, this,
        nimSum_assoc]

theorem exists_of_lt_nimTotal (lt : g < nimTotal α) :
    ∃ k t, t < α k ∧ nimTotal α ⊻ α k ⊻ t = g := by
  induction d generalizing g with
  | zero => exact absurd lt (not_lt_zero g)
  | succ d ih =>
    rcases exists_of_lt_nimSum lt with ⟨t, ht, rfl⟩ | ⟨s, hs, rfl⟩
    · exact ⟨0, t, ht, by rw [nimTotal]; nim_cancel⟩
    · obtain ⟨k, t, ht, rfl⟩ := ih hs
      exact ⟨k.succ, t, ht, by simp only [nimTotal, nimSum_assoc]⟩

theorem nimTotal_update_ne (ne : t ≠ α k) : nimTotal (update α k t) ≠ nimTotal α := by
  rw [nimTotal_update]
  exact fun e => ne (nimSum_right_inj.1 (e.trans (nimSum_cancel_right _ (α k)).symm))

/-! ## Arms alone -/

/-- The poison, and `α k` further cells along each axis `k`. -/
def arms (α : Cell d) : Board d := (box fun k => 1 + α k).filter fun c => ∃ k, OnAxis k c

theorem axis_mem_arms : axis k t ∈ arms α ↔ t < 1 + α k := by
  refine ⟨fun h => by simpa using h.1 k, fun h => ⟨fun i => ?_, k, onAxis_axis⟩⟩
  have := lt_of_lt_of_le zero_lt_one (le_add_right 1 (α i))
  grind

theorem arms_bite (lt : t < α k) : (arms α).bite (axis k (1 + t)) = arms (update α k t) := by
  ext c
  have := (add_lt_add_iff_left (a := 1)).2 lt
  simp only [arms, mem_bite, mem_filter, mem_box, axis_below_iff]
  exact ⟨fun h => ⟨fun i => by have := h.1.1 i; grind, h.1.2⟩,
    fun h => ⟨⟨fun i => by have := h.1 i; grind, h.2⟩, by simpa using h.1 k⟩⟩

/-- **Arms** are Nim heaps. -/
theorem grundy_arms (α : Cell d) : grundy (arms α) = nimTotal α := by
  generalize hX : arms α = X
  induction X using Board.induction generalizing α with | step X ih => ?_
  subst hX
  have cut {k t} (lt : t < α k) :
      grundy ((arms α).bite (axis k (1 + t))) = nimTotal (update α k t) :=
    ih _ (axis_mem_arms.2 (by simpa)) _ (arms_bite lt).symm
  refine grundy_eq (fun c mem ne => ?_) fun g hg => ?_
  · obtain ⟨k, on⟩ := mem.2
    obtain ⟨t, rfl⟩ := on.exists_eq
    obtain ⟨t, rfl⟩ :=
      exists_add_of_le (a := 1) (b := t) (by simpa [one_le_iff, pos_iff_ne_zero] using ne)
    have lt : t < α k := by simpa using axis_mem_arms.1 mem
    exact cut lt ▸ nimTotal_update_ne (ne_of_lt lt)
  · obtain ⟨k, t, lt, rfl⟩ := exists_of_lt_nimTotal hg
    have := lt_of_lt_of_le zero_lt_one (le_add_right 1 t)
    exact ⟨_, axis_mem_arms.2 (add_lt_add_iff_left.2 lt), by simpa using pos_iff_ne_zero.1 this,
      by rw [cut lt, nimTotal_update]⟩

/-! ## The chain lemma -/

theorem isFinite_cut (rest : (X.filter fun c => ¬ OnAxis k c).IsFinite) (n : Nat) :
    (X.bite (axis k (nat (n + 1)))).IsFinite := by
  refine rest.of_or_lt (n + 1) fun c hc => ?_
  by_cases on : OnAxis k c
  · have : 0 < nat (n + 1) := by simp
    have : c k < nat (n + 1) := by simpa using hc.2
    exact .inr fun i => by have := on i; grind
  · exact .inl ⟨hc.1, on⟩

/-- **The chain lemma.** Beside a finite rest, the finite cuts of an infinite chain have every
finite value. If `g` were the least one missed, every long cut would have an option of value `g`, by
a bite of the rest. But each of these finitely many bites gives `g` for one length at most. -/
theorem exists_value_cut_eq (chain : ∀ n, axis k (nat (n + 1)) ∈ X) (noPoison : poison ∉ X)
    (rest : (X.filter fun c => ¬ OnAxis k c).IsFinite) (g : Nat) :
    ∃ n, value (X.bite (axis k (nat (n + 1)))) = nat g := by
  have differs {Y : Board d} {m n : Nat} (mem : axis k (nat (m + 1)) ∈ Y) (lt : m < n) :
      value (Y.bite (axis k (nat (m + 1)))) ≠ value (Y.bite (axis k (nat (n + 1)))) := by
    have := value_bite_ne (X := Y.bite (axis k (nat (n + 1)))) ⟨mem, by simpa using lt⟩
    rwa [bite_bite_of_below (by simp; omega)] at this
  have rarely {Y : Board d} (mem : ∀ n, axis k (nat (n + 1)) ∈ Y) (a : Ordinal) :
      ∃ N, ∀ n, N ≤ n → value (Y.bite (axis k (nat (n + 1)))) ≠ a := by
    by_cases h : ∃ m, value (Y.bite (axis k (nat (m + 1)))) = a
    · obtain ⟨m, rfl⟩ := h
      exact ⟨m + 1, fun n lt => (differs (mem m) lt).symm⟩
    · exact ⟨0, fun n _ e => h ⟨n, e⟩⟩
  have large (g : Nat) : ∃ N, ∀ n, N ≤ n → nat g ≤ value (X.bite (axis k (nat (n + 1)))) := by
    induction g with
    | zero => exact ⟨0, fun _ _ => zero_le _⟩
    | succ g ih =>
      obtain ⟨N, hN⟩ := ih
      obtain ⟨M, hM⟩ := rarely chain (nat g)
      exact ⟨N + M, fun n hn => succ_le_iff.2 <|
        (lt_or_eq_of_le (hN n (by omega))).resolve_right (hM n (by omega)).symm⟩
  obtain ⟨N, hN⟩ := large (g + 1)
  obtain ⟨M, hM⟩ := rest.eventually fun c hc =>
    rarely (Y := X.bite c) (fun n => ⟨chain n, mt onAxis_of_below_axis hc.2⟩) (nat g)
  obtain ⟨c, mem, e⟩ := exists_value_bite_eq (succ_le_iff.1 (hN (N + M) (by omega)))
  by_cases on : OnAxis k c
  · obtain ⟨t, rfl⟩ := on.exists_eq
    have lt : t < nat (N + M + 1) := by simpa using mem.2
    rw [bite_bite_of_below (by simpa using le_of_lt lt)] at e
    obtain ⟨_ | n, _, rfl⟩ := eq_nat_of_lt_nat lt
    · exact absurd (by simpa [nat_zero] using mem.1) noPoison
    · exact ⟨n, e⟩
  · exact absurd (bite_comm .. ▸ e) (hM (N + M) (by omega) c ⟨mem.1, on⟩)

/-! ## Infinite arms around a finite core -/

/-- The cells other than the poison that lie on no axis `k` with `α k ≠ 0`. -/
def core (X : Board d) (α : Cell d) : Board d :=
  X.filter fun c => c ≠ poison ∧ ∀ k, α k ≠ 0 → ¬ OnAxis k c

/-- The infinite lines of `X` are the arms along the axes `k` with `α k ≠ 0`, of these lengths. -/
structure HasInfiniteArms (X : Board d) (α : Cell d) : Prop where
  /-- The arms are infinite. -/
  infinite : ∀ k, α k ≠ 0 → ω ≤ α k
  /-- They have the given lengths. -/
  axis_mem : ∀ k, α k ≠ 0 → ∀ t, t ≠ 0 → (axis k t ∈ X ↔ t < α k)
  /-- The rest is finite. -/
  finite : (core X α).IsFinite

theorem core_bite : core (X.bite c) α = (core X α).bite c := by
  ext; simp only [core]; grind

namespace HasInfiniteArms

theorem bite_core (H : HasInfiniteArms X α) (mem : c ∈ core X α) :
    HasInfiniteArms (X.bite c) α where
  infinite := H.infinite
  axis_mem k hk t ht := by
    simp [H.axis_mem k hk t ht, mt onAxis_of_below_axis (mem.2.2 k hk)]
  finite := core_bite ▸ H.finite.bite c

theorem core_cut_infinite (H : HasInfiniteArms X α) (ht : ω ≤ t) (lt : t < α k) :
    core (X.bite (axis k t)) (update α k t) = core X α := by
  have same i : update α k t i ≠ 0 ↔ α i ≠ 0 := by have := omega_pos; grind
  ext c
  have := fun mem => H.finite.lt_omega (c := c) mem k
  simp only [core, same, mem_filter, mem_bite, axis_below_iff] at this ⊢
  grind

theorem cut_infinite (H : HasInfiniteArms X α) (ht : ω ≤ t) (lt : t < α k) :
    HasInfiniteArms (X.bite (axis k t)) (update α k t) where
  infinite i := by have := H.infinite i; grind
  axis_mem i hi s hs := by
    have := omega_pos
    have := H.axis_mem i (by grind) s hs
    simp only [mem_bite, axis_below_iff]
    grind
  finite := H.core_cut_infinite ht lt ▸ H.finite

theorem isFinite_off_axis (H : HasInfiniteArms X α) (k : Fin d) :
    ((core X (update α k 0)).filter fun c => ¬ OnAxis k c).IsFinite :=
  H.finite.mono fun c ⟨⟨mem, ne, off⟩, offk⟩ => ⟨mem, ne, fun i => by have := off i; grind⟩

theorem cut_finite (H : HasInfiniteArms X α) (k : Fin d) (n : Nat) :
    HasInfiniteArms (X.bite (axis k (nat (n + 1)))) (update α k 0) where
  infinite i := by have := H.infinite i; grind
  axis_mem i hi s hs := by
    have : 0 < nat (n + 1) := by simp
    have := H.axis_mem i (by grind) s hs
    simp only [mem_bite, axis_below_iff]
    grind
  finite := core_bite ▸ isFinite_cut (H.isFinite_off_axis k) n

/-- The finite cuts of an arm give the core every finite value. -/
theorem exists_cut (H : HasInfiniteArms X α) (hk : α k ≠ 0) (hg : g < ω) :
    ∃ n, value (core (X.bite (axis k (nat (n + 1)))) (update α k 0)) = g := by
  obtain ⟨g, rfl⟩ := eq_nat_of_lt_omega hg
  simp only [core_bite]
  refine exists_value_cut_eq (fun n => ?_) (by simp [core]) (H.isFinite_off_axis k) g
  have ne : nat (n + 1) ≠ 0 := pos_iff_ne_zero.1 (by simp)
  refine ⟨(H.axis_mem k hk _ ne).2 (lt_of_lt_of_le (nat_lt_omega _) (H.infinite k hk)), by simpa,
    fun i hi on => ne ?_⟩
  simpa using on k (by grind)

end HasInfiniteArms

/-- **Infinite arms** around a finite core are Nim heaps beside that core. -/
theorem grundy_of_infinite_arms (H : HasInfiniteArms X α) :
    grundy X = nimTotal α ⊻ value (core X α) := by
  induction X using Board.induction generalizing α with | step X ih => ?_
  have finite := value_lt_omega H.finite
  have inCore {c} (mem : c ∈ core X α) :
      grundy (X.bite c) = nimTotal α ⊻ value ((core X α).bite c) := by
    rw [ih c mem.1 (H.bite_core mem), core_bite]
  have onArm {k t} (ne : t ≠ 0) (lt : t < α k) : axis k t ∈ X := (H.axis_mem k (by grind) t ne).2 lt
  have long {k t} (ht : ω ≤ t) (lt : t < α k) :
      grundy (X.bite (axis k t)) = nimTotal (update α k t) ⊻ value (core X α) := by
    have := omega_pos
    rw [ih _ (onArm (by grind) lt) (H.cut_infinite ht lt), H.core_cut_infinite ht lt]
  have succ_ne (n : Nat) : nat (n + 1) ≠ 0 := pos_iff_ne_zero.1 (by simp)
  have shortMem {k} (hk : α k ≠ 0) (n : Nat) : axis k (nat (n + 1)) ∈ X :=
    onArm (succ_ne n) (lt_of_lt_of_le (nat_lt_omega _) (H.infinite k hk))
  have short {k} (hk : α k ≠ 0) (n : Nat) := ih _ (shortMem hk n) (H.cut_finite k n)
  refine grundy_eq (fun c mem ne => ?_) fun g hg => ?_
  · by_cases hc : c ∈ core X α
    · simpa [inCore hc] using value_bite_ne hc
    obtain ⟨k, hk, on⟩ : ∃ k, α k ≠ 0 ∧ OnAxis k c := by simpa [core, mem, ne] using hc
    obtain ⟨t, rfl⟩ := on.exists_eq
    have lt := (H.axis_mem k hk t (by simpa using ne)).1 mem
    rcases nat_or_infinite t with ⟨_ | n, rfl⟩ | ht
    · simp [nat_zero] at ne
    · have := omega_le_nimSum (H.infinite k hk) (value_lt_omega (H.cut_finite k n).finite)
      rw [short hk, nimTotal_update, nimSum_zero, nimSum_assoc, Ne, nimSum_right_inj]
      exact (ne_of_lt (lt_of_lt_of_le finite this)).symm
    · simpa [long ht lt] using nimTotal_update_ne (ne_of_lt lt)
  · rcases exists_of_lt_nimSum hg with ⟨s, hs, rfl⟩ | ⟨s, hs, rfl⟩
    · obtain ⟨k, t, lt, rfl⟩ := exists_of_lt_nimTotal hs
      have hk : α k ≠ 0 := by grind
      rcases lt_or_ge t ω with ht | ht
      · obtain ⟨n, e⟩ := H.exists_cut hk (nimSum_lt_omega ht finite)
        exact ⟨_, shortMem hk n, by simpa using succ_ne n,
          by simp [short hk, e, nimTotal_update, nimSum_assoc]⟩
      · have ne : t ≠ 0 := by have := omega_pos; grind
        exact ⟨_, onArm ne lt, by simpa, by rw [long ht lt, nimTotal_update]⟩
    · obtain ⟨c, mem, rfl⟩ := exists_value_bite_eq hs
      exact ⟨c, mem.1, mem.2.1, inCore mem⟩

/-- **The beanstalk**: one infinite line from the poison, and a finite rest. -/
theorem grundy_beanstalk (infinite : ω ≤ h) (line : ∀ t, axis k t ∈ X ↔ t < h)
    (rest : (X.filter fun c => ¬ OnAxis k c).IsFinite) :
    grundy X = h ⊻ value (X.filter fun c => ¬ OnAxis k c) := by
  have only i : axis k h i ≠ 0 ↔ i = k := by have := omega_pos; grind
  have same : core X (axis k h) = X.filter fun c => ¬ OnAxis k c := by
    ext c
    have := @onAxis_poison d k
    simp only [core, only, mem_filter]
    grind
  have H : HasInfiniteArms X (axis k h) :=
    ⟨by simpa [only], by simp +contextual [only, line], same ▸ rest⟩
  rw [grundy_of_infinite_arms H, same, axis, nimTotal_update, nimTotal_poison]
  simp

theorem omega_le_grundy_beanstalk (infinite : ω ≤ h) (line : ∀ t, axis k t ∈ X ↔ t < h)
    (rest : (X.filter fun c => ¬ OnAxis k c).IsFinite) : ω ≤ grundy X :=
  grundy_beanstalk infinite line rest ▸ omega_le_nimSum infinite (value_lt_omega rest)

end Chomp
