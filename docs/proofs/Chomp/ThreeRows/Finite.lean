import Chomp.Counting
import Chomp.ThreeRows.Moves

/-!
# Three finite rows

Facts about the finite P-positions `[a, b, c]`, from E. Sheiner, *Unique Winning Opening Move in
Three-Row Chomp*, arXiv:2605.23837. Each comes from the pigeonhole principle, and from the fact that
no move leads from one P-position to another.
-/

namespace Chomp

open Ordinal

variable {a b c a' b' c' d p q r : Nat}

/-- The finite rows `a ≥ b ≥ c` are a P-position. -/
structure FiniteP (a b c : Nat) : Prop where
  /-- The rows are in order, and hold the poison. -/
  sorted : c ≤ b ∧ b ≤ a ∧ 0 < a
  /-- The second player wins. -/
  isP : IsP (threeRows (nat a) (nat b) (nat c))

/-- One move leads from `[a, b, c]` to `[a', b', c']`. -/
def RowMove (a b c a' b' c' : Nat) : Prop :=
  (a' < a ∧ b' = min a' b ∧ c' = min a' c) ∨ (a' = a ∧ b' < b ∧ c' = min b' c) ∨
    (a' = a ∧ b' = b ∧ c' < c)

/-- Two P-positions are not one move apart. Linear arithmetic finds the move. -/
theorem FiniteP.no_move (P : FiniteP a b c) (Q : FiniteP a' b' c')
    (move : c ≤ b ∧ b ≤ a ∧ 0 < a → c' ≤ b' ∧ b' ≤ a' ∧ 0 < a' → RowMove a b c a' b' c' := by
      unfold RowMove; omega) : False := by
  have lose := (isP_iff_rowCutsLose (nat_le_nat.2 P.sorted.1) (nat_le_nat.2 P.sorted.2.1)).1 P.isP
  rcases move P.sorted Q.sorted with ⟨lt, rfl, rfl⟩ | ⟨rfl, lt, rfl⟩ | ⟨rfl, rfl, lt⟩
  · exact lose.first (nat a') (nat_pos.2 Q.sorted.2.2) (nat_lt_nat.2 lt) (by simpa using Q.isP)
  · exact lose.second (nat b') (nat_lt_nat.2 lt) (by simpa using Q.isP)
  · exact lose.third (nat c') (nat_lt_nat.2 lt) Q.isP

theorem exists_rowMove (sorted : c ≤ b ∧ b ≤ a ∧ 0 < a) (notP : ¬ FiniteP a b c) :
    ∃ a' b' c', FiniteP a' b' c' ∧ RowMove a b c a' b' c' := by
  by_contra none
  refine notP ⟨sorted, (isP_iff_rowCutsLose (nat_le_nat.2 sorted.1) (nat_le_nat.2 sorted.2.1)).2
    ⟨fun t pos lt isP => ?_, fun t lt isP => ?_, fun t lt isP => ?_⟩⟩ <;>
    obtain ⟨n, hn, rfl⟩ := eq_nat_of_lt_nat lt
  · rw [nat_pos] at pos
    exact none ⟨n, _, _, ⟨by omega, by simpa using isP⟩, .inl ⟨hn, rfl, rfl⟩⟩
  · exact none ⟨a, n, _, ⟨by omega, by simpa using isP⟩, .inr (.inl ⟨rfl, hn, rfl⟩)⟩
  · exact none ⟨a, b, n, ⟨by omega, isP⟩, .inr (.inr ⟨rfl, rfl, hn⟩)⟩

namespace FiniteP

/-- A rectangle is not a P-position. -/
theorem third_lt (P : FiniteP a b c) : c < a := by
  have := P.sorted
  by_contra rectangle
  obtain ⟨rfl, rfl⟩ : b = a ∧ c = a := by omega
  exact not_isP_three_by_nat this.2.2 P.isP

theorem first_unique (P : FiniteP a b c) (Q : FiniteP a' b c) : a = a' :=
  Nat.le_antisymm (Nat.not_lt.1 fun _ => P.no_move Q) (Nat.not_lt.1 fun _ => Q.no_move P)

theorem third_unique (P : FiniteP a b c) (Q : FiniteP a b c') : c = c' :=
  Nat.le_antisymm (Nat.not_lt.1 fun _ => P.no_move Q) (Nat.not_lt.1 fun _ => Q.no_move P)

/-- If `[p, p, r]` is a P-position, so is some `[p, q, b]` for every `q` between `r` and `p`. If
not, then for each of the `p - q` longer second rows, with its third row `b`, a cut of the first row
wins `[p, q, b]`. These cuts differ, and lie strictly between `q` and `p`. -/
theorem exists_third (P : FiniteP p p r) (q : Nat) (rq : r < q) (qp : q < p) :
    ∃ b, b < r ∧ FiniteP p q b := by
  by_contra none
  suffices p + 1 - (q + 1) ≤ p - (q + 1) by omega
  refine sub_le_sub (fun k t => ∃ b, FiniteP p k b ∧ FiniteP t q b) (fun k kp qk => ?_) ?_
  · obtain ⟨b, br, Q⟩ : ∃ b, b ≤ r ∧ FiniteP p k b := by
      by_cases e : k = p
      · exact ⟨r, Nat.le_refl r, e ▸ P⟩
      · exact (exists_third P k (by omega) (by omega)).imp fun _ => And.imp_left Nat.le_of_lt
    obtain ⟨t, y, z, R, ⟨lt, rfl, rfl⟩ | ⟨rfl, lt, rfl⟩ | ⟨rfl, rfl, lt⟩⟩ :=
      exists_rowMove (a := p) (b := q) (c := b) (by omega) fun R => Q.no_move R
    · have : q < t := Nat.not_le.1 fun _ => Q.no_move R
      rw [Nat.min_eq_right (by omega), Nat.min_eq_right (by omega)] at R
      exact ⟨t, lt, this, b, Q, R⟩
    · exact (Q.no_move R).elim
    · exact (none ⟨z, by omega, R⟩).elim
  · rintro i k t lt ⟨b, Q, R⟩ ⟨c, Q', R'⟩
    obtain rfl := R.third_unique R'
    exact Q'.no_move Q
termination_by p - q

/-- If `[d, q, q]` is a P-position, a first row of at most `d` suits every third row `b ≤ q`. If
not, then for each of the `q - b` longer third rows, with its first row `w`, a cut of the second row
wins `[w, q, b]`. These cuts differ, and lie strictly between `b` and `q`. -/
theorem exists_first (P : FiniteP d q q) (b : Nat) (bq : b ≤ q) :
    ∃ w, w ≤ d ∧ FiniteP w (min w q) b := by
  by_cases e : b = q
  · exact ⟨d, Nat.le_refl d, by rwa [e, Nat.min_eq_right P.sorted.2.1]⟩
  by_contra none
  suffices q + 1 - (b + 1) ≤ q - (b + 1) by omega
  refine sub_le_sub (fun c j => ∃ w, FiniteP w (min w q) c ∧ FiniteP w j b) (fun c cq bc => ?_) ?_
  · obtain ⟨w, wd, Q⟩ := exists_first P c (by omega)
    have := Q.sorted
    obtain ⟨t, j, z, R, ⟨lt, rfl, rfl⟩ | ⟨rfl, lt, rfl⟩ | ⟨rfl, rfl, lt⟩⟩ :=
      exists_rowMove (a := w) (b := min w q) (c := b) (by omega) fun R => Q.no_move R
    · have := R.third_lt
      rw [show min t (min w q) = min t q by omega, show min t b = b by omega] at R
      exact (none ⟨t, by omega, R⟩).elim
    · have : b < j := Nat.not_le.1 fun _ => Q.no_move R
      exact ⟨j, by omega, this, t, Q, by rwa [Nat.min_eq_right (by omega)] at R⟩
    · exact (Q.no_move R).elim
  · rintro i k j lt ⟨w, Q, R⟩ ⟨w', Q', R'⟩
    obtain rfl := R.first_unique R'
    exact Q'.no_move Q
termination_by q - b

/-- No first row occurs in P-positions of both shapes `[p, p, r]` and `[p, a, a]`. -/
theorem not_diagonal (P : FiniteP p p r) : ¬ FiniteP p a a := fun Q => by
  have := Q.third_lt
  have ra : r < a := Nat.not_le.1 fun _ => P.no_move Q
  obtain ⟨b, _, R⟩ := P.exists_third a ra this
  exact Q.no_move R

end FiniteP

/-- If `[p, a, a]`, cut to `p`, is not a P-position, a cut of its second or third row wins. -/
private theorem exists_cut (pos : 0 < p) (notP : ∀ d, d ≤ p → ¬ FiniteP d a a) :
    ∃ j, j < a ∧ (FiniteP p j j ∨ FiniteP p (min p a) j) := by
  have none {t} (le : t ≤ p) (P : FiniteP t (min t a) (min t a)) : False :=
    notP t le (by rwa [Nat.min_eq_right (by have := P.third_lt; omega)] at P)
  obtain ⟨t, y, z, R, ⟨lt, rfl, rfl⟩ | ⟨rfl, lt, rfl⟩ | ⟨rfl, rfl, lt⟩⟩ :=
    exists_rowMove (a := p) (b := min p a) (c := min p a) (by omega) (none (Nat.le_refl p))
  · exact (none (Nat.le_of_lt lt) (by rwa [show min t (min p a) = min t a by omega] at R)).elim
  · exact ⟨y, by omega, .inl (by rwa [Nat.min_eq_left (Nat.le_of_lt lt)] at R)⟩
  · exact ⟨z, by omega, .inr R⟩

/-- Every first row occurs in a P-position of one of the shapes `[p, p, r]` and `[p, a, a]`. -/
theorem exists_finiteP (pos : 0 < p) : ∃ j, FiniteP p j j ∨ FiniteP p p j := by
  obtain ⟨j, _, h⟩ := exists_cut (a := p) pos fun d le P => by have := P.third_lt; omega
  exact ⟨j, by simpa using h⟩

/-- Some `[d, a, a]` with `d ≤ 2a + 1` is a P-position, since each of the `2a` cuts of the later
rows wins for one first row at most. -/
theorem exists_diagonal (a : Nat) : ∃ d, d ≤ 2 * a + 1 ∧ FiniteP d a a := by
  by_contra none
  suffices 2 * a + 2 - 1 ≤ 2 * a - 0 by omega
  refine sub_le_sub (fun p j => if j < a then FiniteP p j j else FiniteP p (min p a) (j - a))
    (fun p lt pos => ?_) fun i k j lt P Q => ?_
  · obtain ⟨j, ja, P | P⟩ := exists_cut (a := a) pos fun d le P => none ⟨d, by omega, P⟩
    · exact ⟨j, by omega, by omega, by rwa [if_pos ja]⟩
    · exact ⟨j + a, by omega, by omega, by rwa [if_neg (by omega), Nat.add_sub_cancel]⟩
  · by_cases ja : j < a <;> simp only [ja, if_true, if_false] at P Q <;> exact Q.no_move P

end Chomp
