import Chomp.TwoRows.FinitePowers

/-!
# Two rows from ω^ω on

At `ω^ω` equal rows catch up: those shorter than `ω^ω` have every value below it. Call such a length
a *scale*. Cut into blocks whose length is a scale, two rows are self-similar (`IsScale.G_block`),
since a cut into an earlier block can give any remainder. It follows that products and limits of
scales are scales, and so is `ω^l` for every limit `l` (`isScale_omega_pow`).

The formula is that of Huddleston and Shurman, section 9. Scales come from note 21 of
calr3/transfinite-chomp-wxwxw.
-/

noncomputable section

namespace Chomp

open Ordinal

variable {V W a b g l u v : Ordinal}

/-- A closed length below which equal rows have every value. -/
structure IsScale (W : Ordinal) : Prop extends IsClosed W where
  /-- Equal rows have every value. -/
  exists_diag : ∀ {g}, g < W → ∃ e, e < W ∧ G e e = g

open Classical in
/-- The remainder of the value of two rows with the quotients `u`, `v` and the remainders `a`,
`b`. -/
def remainder (u v a b : Ordinal) : Ordinal :=
  if v < u then a ⊻ b else if v = u then G a b else G a a

theorem remainder_of_lt (lt : v < u) : remainder u v a b = a ⊻ b := if_pos lt

@[simp] theorem remainder_self : remainder u u a b = G a b := by grind [remainder]

theorem remainder_of_gt (lt : u < v) : remainder u v a b = G a a := by grind [remainder]

namespace IsScale

theorem remainder_lt (S : IsScale W) (ha : a < W) (hb : b < W) : remainder u v a b < W := by
  have := S.nimSum_lt ha hb
  have := S.G_lt ha hb
  have := S.G_lt ha ha
  grind [remainder]

theorem exists_remainder_eq (S : IsScale W) (u v : Ordinal) (hb : b < W) (hg : g < W) :
    ∃ a, a < W ∧ remainder u v a b = g := by
  rcases lt_trichotomy v u with lt | rfl | lt
  · exact ⟨g ⊻ b, S.nimSum_lt hg hb, by simp [remainder_of_lt lt]⟩
  · simpa using S.exists_first hb hg
  · simpa [remainder_of_gt lt] using S.exists_diag hg

/-- **Self-similarity.** -/
theorem G_block (S : IsScale W) (u v : Ordinal) (ha : a < W) (hb : b < W) :
    G (W * u + a) (W * v + b) = W * G u v + remainder u v a b := by
  generalize hh : W * u + a = h, hk : W * v + b = k
  induction h using induction generalizing u v a b k with | step h ihh => ?_
  induction k using induction generalizing v b with | step k ihk => ?_
  subst hh hk
  have first {w e} (he : e < W) (lt : W * w + e < W * u + a) := ihh _ lt w v he hb _ rfl rfl
  have second {w e} (he : e < W) (lt : W * w + e < W * v + b) := ihk _ lt w he rfl
  have small := S.remainder_lt (u := u) (v := v) ha hb
  refine G_eq (fun t th => ?_) (fun t th tk => ?_) fun g hg => ?_
  · obtain ⟨w, e, he, rfl⟩ := exists_block S.pos t
    rw [first he th, Ne, block_inj (S.remainder_lt he hb) small, G_left_inj]
    rintro ⟨rfl, same⟩
    have : e = a := by
      unfold remainder at same
      repeat' split at same
      all_goals simpa using same
    grind
  · obtain ⟨w, e, he, rfl⟩ := exists_block S.pos t
    rw [second he tk, Ne, block_inj (S.remainder_lt ha he) small]
    rcases (block_lt_iff he ha).1 th with wu | ⟨rfl, ea⟩ <;>
      rcases (block_lt_iff he hb).1 tk with wv | ⟨rfl, eb⟩
    · exact fun h => G_right_ne wu wv h.1
    · simpa [remainder_of_lt wu] using ne_of_lt eb
    · simp [remainder_of_gt wv, G_right_ne ea ea]
    · simpa using G_right_ne ea eb
  · obtain ⟨γ, n, hn, rfl⟩ := exists_block S.pos g
    rcases (block_lt_iff hn small).1 hg with lt | ⟨rfl, lt⟩
    · rcases exists_of_lt_G lt with ⟨w, wu, rfl⟩ | ⟨w, wu, wv, rfl⟩
      · obtain ⟨e, he, rfl⟩ := S.exists_remainder_eq w v hb hn
        exact .inl ⟨_, block_lt_block he wu, first he (block_lt_block he wu)⟩
      · have he := S.nimSum_lt ha hn
        exact .inr ⟨_, block_lt_block he wu, block_lt_block he wv,
          by simp [second he (block_lt_block he wv), remainder_of_lt wu]⟩
    have cutFirst {e} (ea : e < a) (same : remainder u v e b = n) :
        ∃ t, t < W * u + a ∧ G t (W * v + b) = W * G u v + n :=
      ⟨W * u + e, by simpa, same ▸ first (lt_trans ea ha) (by simpa)⟩
    rcases lt_trichotomy v u with vu | rfl | uv
    · rcases exists_of_lt_nimSum (remainder_of_lt vu ▸ lt) with ⟨e, ea, rfl⟩ | ⟨e, eb, rfl⟩
      · exact .inl (cutFirst ea (remainder_of_lt vu))
      · have he := lt_trans eb hb
        exact .inr ⟨W * v + e, block_lt_block he vu, by simpa,
          by rw [second he (by simpa), remainder_of_lt vu]⟩
    · rcases exists_of_lt_G (remainder_self ▸ lt) with ⟨e, ea, rfl⟩ | ⟨e, ea, eb, rfl⟩
      · exact .inl (cutFirst ea remainder_self)
      · exact .inr ⟨W * v + e, by simpa, by simpa,
          by rw [second (lt_trans eb hb) (by simpa), remainder_self]⟩
    · rcases exists_of_lt_G (remainder_of_gt uv ▸ lt) with ⟨e, ea, rfl⟩ | ⟨e, ea, _, rfl⟩
      · exact .inl (cutFirst ea (by rw [remainder_of_gt uv, G_of_le (le_of_lt ea)]))
      · have he := lt_trans ea ha
        exact .inr ⟨W * u + e, by simpa, block_lt_block he uv,
          by rw [second he (block_lt_block he uv), remainder_self, G_of_le (le_of_lt uv)]⟩

theorem mul (S : IsScale W) (T : IsScale V) : IsScale (W * V) where
  pos := lt_of_lt_of_le S.pos (le_mul_right W T.pos)
  nimSum_lt := nimSum_lt_mul S.nimSum_lt T.nimSum_lt
  G_lt hh hk := by
    obtain ⟨u, a, hu, ha, rfl⟩ := exists_block_of_lt_mul hh
    obtain ⟨v, b, hv, hb, rfl⟩ := exists_block_of_lt_mul hk
    exact S.G_block u v ha hb ▸ block_lt_mul (S.remainder_lt ha hb) (T.G_lt hu hv)
  exists_first hk hg := by
    obtain ⟨v, b, hv, hb, rfl⟩ := exists_block_of_lt_mul hk
    obtain ⟨γ, n, hγ, hn, rfl⟩ := exists_block_of_lt_mul hg
    obtain ⟨u, hu, rfl⟩ := T.exists_first hv hγ
    obtain ⟨a, ha, rfl⟩ := S.exists_remainder_eq u v hb hn
    exact ⟨_, block_lt_mul ha hu, S.G_block u v ha hb⟩
  exists_diag hg := by
    obtain ⟨γ, n, hγ, hn, rfl⟩ := exists_block_of_lt_mul hg
    obtain ⟨u, hu, rfl⟩ := T.exists_diag hγ
    obtain ⟨a, ha, rfl⟩ := S.exists_diag hn
    exact ⟨_, block_lt_mul ha hu, by rw [S.G_block u u ha ha, remainder_self]⟩

end IsScale

/-- A supremum of closed lengths is closed. -/
theorem isClosed_of_cofinal (pos : 0 < W) (cofinal : ∀ a, a < W → ∃ V, IsClosed V ∧ a < V ∧ V ≤ W) :
    IsClosed W := by
  have both {a b} (ha : a < W) (hb : b < W) : ∃ V, IsClosed V ∧ a < V ∧ b < V ∧ V ≤ W := by
    have := cofinal a ha
    have := cofinal b hb
    clear cofinal
    grind
  refine ⟨pos, fun ha hb => ?_, fun ha hb => ?_, fun ha hb => ?_⟩ <;>
    obtain ⟨V, C, ha, hb, le⟩ := both ha hb
  · exact lt_of_lt_of_le (C.nimSum_lt ha hb) le
  · exact lt_of_lt_of_le (C.G_lt ha hb) le
  · exact (C.exists_first ha hb).imp fun _ h => ⟨lt_of_lt_of_le h.1 le, h.2⟩

theorem isScale_omega_pow_omega : IsScale (ω ^ ω) where
  toIsClosed := isClosed_of_cofinal (omega_pow_pos ω) fun _ ha =>
    let ⟨V, F, lt⟩ := exists_finitePower_gt ha
    ⟨V, F.isClosed, lt, le_of_lt F.lt_omega_pow_omega⟩
  exists_diag hg :=
    let ⟨_, F, lt⟩ := exists_finitePower_gt hg
    (F.exists_diag_iff.2 lt).imp fun _ h => ⟨lt_trans h.1 F.mul_omega.lt_omega_pow_omega, h.2⟩

theorem isScale_one : IsScale 1 := by
  have : G 0 0 = 0 := G_nat (Nat.le_refl 0)
  refine ⟨⟨zero_lt_one, ?_, ?_, ?_⟩, ?_⟩ <;> simp +contextual [lt_one_iff, this]

theorem isScale_omega_pow_mul (j : Ordinal) : IsScale (ω ^ (ω * j)) := by
  induction j using limitInduction with
  | zero => simpa using isScale_one
  | succ j ih => rw [mul_succ, pow_add omega_pos]; exact ih.mul isScale_omega_pow_omega
  | limit j hj ih =>
    have cofinal {a} (ha : a < ω ^ (ω * j)) : ∃ V, IsScale V ∧ a < V ∧ V ≤ ω ^ (ω * j) := by
      have continuous := (continuous_pow omega_pos).comp (continuous_mul ω)
      obtain ⟨i, lt, ha⟩ := continuous.exists_lt hj ha
      exact ⟨_, ih i lt, ha, continuous.mono (le_of_lt lt)⟩
    refine ⟨isClosed_of_cofinal (omega_pow_pos _) fun a ha => ?_, fun hg => ?_⟩
    · exact (cofinal ha).imp fun _ h => ⟨h.1.toIsClosed, h.2⟩
    · obtain ⟨V, S, lt, le⟩ := cofinal hg
      exact (S.exists_diag lt).imp fun _ h => ⟨lt_of_lt_of_le h.1 le, h.2⟩

theorem isScale_omega_pow (limit : IsLimit l) : IsScale (ω ^ l) := by
  obtain ⟨j, a, ha, rfl⟩ := exists_block omega_pos l
  obtain ⟨_ | n, rfl⟩ := eq_nat_of_lt_omega ha
  · simpa [nat_zero] using isScale_omega_pow_mul j
  · have := limit.2 (ω * j + nat n) (by simp)
    rw [← add_succ, ← nat_succ] at this
    grind

end Chomp
