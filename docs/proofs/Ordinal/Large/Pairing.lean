import Ordinal.Large.Cardinal

/-!
# An initial ordinal has as many pairs as members

This is Hessenberg's theorem, κ·κ = κ. A polynomial codes each pair of ordinals by one, so it is
enough that κ is closed under products. By induction, the square of a smaller infinite ordinal has
no more members than that ordinal, and so it lies below κ.
-/

namespace Ordinal

variable {a b m κ : Ordinal}

/-- The pair `(a, b)` below `m` is coded by `c`. Such a code lies between the cubes of `m` and of
`m + 1`, so it shows `m`, and then `a` and `b`. -/
private def Codes (c a b : Ordinal) : Prop := ∃ m, a < m ∧ b < m ∧ c = m * (m * m + a) + b

private theorem code_lt_cube {n : Ordinal} (ha : a < m) (hb : b < m) (lt : m < n) :
    m * (m * m + a) + b < n * (n * n) := by
  have : m * m + m ≤ n * n := mul_succ m m ▸
    le_trans (mul_le_mul_left m (succ_le_iff.2 lt)) (mul_le_mul_right (le_of_lt lt) n)
  exact lt_of_lt_of_le (block_lt_mul hb (lt_of_lt_of_le (add_lt_add_iff_left.2 ha) this))
    (mul_le_mul_right (le_of_lt lt) _)

private theorem Codes.unique {c a' b' : Ordinal} : Codes c a b → Codes c a' b' → a = a' ∧ b = b'
  | ⟨m, ha, hb, e⟩, ⟨n, ha', hb', e'⟩ => by
    have cube_le (m a b : Ordinal) : m * (m * m) ≤ m * (m * m + a) + b :=
      le_trans (mul_le_mul_left m (le_add_right _ a)) (le_add_right _ b)
    rcases lt_trichotomy m n with lt | rfl | lt
    · exact absurd (e ▸ code_lt_cube ha hb lt) (not_lt.2 (e' ▸ cube_le n a' b'))
    · simpa [block_inj hb hb'] using e.symm.trans e'
    · exact absurd (e' ▸ code_lt_cube ha' hb' lt) (not_lt.2 (e ▸ cube_le m a b))

private theorem mul_lt_of_squares (squares : ∀ m, m < κ → m * m < κ) (ha : a < κ) (hb : b < κ) :
    a * b < κ := by
  rcases lt_or_ge a b with lt | le
  · exact lt_of_le_of_lt (mul_le_mul_right (le_of_lt lt) b) (squares b hb)
  · exact lt_of_le_of_lt (mul_le_mul_left a le) (squares a ha)

private theorem sizeLE_of_squares (hκ : IsLimit κ) (squares : ∀ m, m < κ → m * m < κ)
    (f : Ordinal → Ordinal → Ordinal) (onto : ∀ b, b < a → ∃ i j, i < κ ∧ j < κ ∧ f i j = b) :
    a ≼ κ := by
  let decode c := Classical.epsilon fun p : Ordinal × Ordinal => Codes c p.1 p.2
  refine ⟨fun c => f (decode c).1 (decode c).2, fun b hb => ?_⟩
  obtain ⟨i, j, hi, hj, rfl⟩ := onto b hb
  obtain ⟨m, hm, im, jm⟩ : ∃ m, m < κ ∧ i < m ∧ j < m := by
    rcases lt_or_ge i j with lt | le
    · exact ⟨_, hκ.2 j hj, lt_trans lt (lt_succ_self j), lt_succ_self j⟩
    · exact ⟨_, hκ.2 i hi, lt_succ_self i, lt_succ_iff.2 le⟩
  have codes : Codes _ i j := ⟨m, im, jm, rfl⟩
  obtain ⟨left, right⟩ : (decode _).1 = i ∧ (decode _).2 = j :=
    (Classical.epsilon_spec (p := fun p : Ordinal × Ordinal => Codes _ p.1 p.2)
      ⟨(i, j), codes⟩).unique codes
  have cube := mul_lt_of_squares squares (hκ.2 m hm) (squares _ (hκ.2 m hm))
  exact ⟨_, lt_trans (code_lt_cube im jm (lt_succ_self m)) cube, by simp only [left, right]⟩

namespace IsInitial

/-- The last member of an infinite successor can be put first. -/
theorem isLimit (hκ : IsInitial κ) : IsLimit κ := by
  refine ⟨lt_of_lt_of_le omega_pos hκ.1, fun a ha => ?_⟩
  rcases lt_or_ge a ω with finite | infinite
  · exact lt_of_lt_of_le (isLimit_omega.2 a finite) hκ.1
  refine hκ.card_lt_iff.1 (lt_of_le_of_lt (card_le_iff.2 ?_) ha)
  refine open Classical in ⟨fun i => if i = 0 then a else 1 \ i, fun b hb => ?_⟩
  rcases lt_or_eq_of_le (lt_succ_iff.1 hb) with lt | rfl
  · have : 1 + b ≠ 0 := pos_iff_ne_zero.1 (one_le_iff.1 (le_add_right 1 b))
    exact ⟨1 + b, one_add_of_infinite infinite ▸ add_lt_add_iff_left.2 lt, by simp [this]⟩
  · exact ⟨0, lt_of_lt_of_le omega_pos infinite, if_pos rfl⟩

theorem mul_self_lt (hκ : IsInitial κ) (hm : m < κ) : m * m < κ := by
  induction κ using induction generalizing m with | step κ ih => ?_
  rcases nat_or_infinite m with ⟨n, rfl⟩ | infinite
  · exact lt_of_lt_of_le (by simp) hκ.1
  have smaller := hκ.card_lt_iff.2 hm
  have initial := isInitial_card infinite
  obtain ⟨f, hf⟩ := sizeLE_card m
  refine hκ.card_lt_iff.1 (lt_of_le_of_lt (card_le_iff.2 ?_) smaller)
  refine sizeLE_of_squares initial.isLimit (fun _ => ih _ smaller initial)
    (fun i j => m * f i + f j) fun b hb => ?_
  obtain ⟨u, v, hu, hv, rfl⟩ := exists_block_of_lt_mul hb
  obtain ⟨i, hi, rfl⟩ := hf u hu
  obtain ⟨j, hj, rfl⟩ := hf v hv
  exact ⟨i, j, hi, hj, rfl⟩

theorem mul_lt (hκ : IsInitial κ) (ha : a < κ) (hb : b < κ) : a * b < κ :=
  mul_lt_of_squares (fun _ => hκ.mul_self_lt) ha hb

theorem sizeLE_of_pairs (hκ : IsInitial κ) (f : Ordinal → Ordinal → Ordinal)
    (onto : ∀ b, b < a → ∃ i j, i < κ ∧ j < κ ∧ f i j = b) : a ≼ κ :=
  sizeLE_of_squares hκ.isLimit (fun _ => hκ.mul_self_lt) f onto

end IsInitial

end Ordinal
