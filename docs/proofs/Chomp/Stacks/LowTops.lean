import Chomp.Stacks.Steps
import Chomp.Stacks.Tops

/-!
# Tops whose least stack ends in the first or second level

With `r = 0`, the height `ω·k + a` has `k = p + q + 1`, and `a` is the value of the finite parts,
which are a sum of one, two or three games. With `p = q = r = 1`, the cuts to the first level win
for every `a` if `k = 3`, and for `k = 2` unless `a ⊕ b ≡ a ⊕ c ≡ 1 (mod 3)`. The rules are those of
Huddleston and Shurman, section 11, as note 32 of calr3/transfinite-chomp-wxwxw states them.
-/

namespace Chomp

open Ordinal

variable {B : Ordinal} {k a p b q c r d : Nat}

/-- With all three stacks in one level, a cut is a step or goes to a lower level. -/
private theorem hasTopCut_same_level : HasTopCut B k a r b r c r d ↔
    (∃ b' c' d', IsStep b c d b' c' d' ∧ IsTopP B k a r b' r c' r d') ∨
      ∃ s n, s < r ∧
        (IsTopP B k a s n r c s n ∨ IsTopP B k a r b s n s n ∨ IsTopP B k a r b r c s n) := by
  have lower {s n} (lt : s < r) : min s r = s ∧ lesserPart s n r d = n := by grind [lesserPart]
  have same {n} : lesserPart r n r d = min n d := by simp [lesserPart]
  constructor
  · rintro (⟨s, n, lt | ⟨rfl, lt⟩, P⟩ | ⟨s, n, lt | ⟨rfl, lt⟩, P⟩ | ⟨s, n, lt | ⟨rfl, lt⟩, P⟩)
    · exact .inr ⟨s, n, lt, .inl (by simpa only [lower (n := n) lt] using P)⟩
    · exact .inl ⟨n, c, _, .inl ⟨lt, rfl, rfl⟩, by simpa [same] using P⟩
    · exact .inr ⟨s, n, lt, .inr (.inl (by simpa only [lower (n := n) lt] using P))⟩
    · exact .inl ⟨b, n, _, .inr (.inl ⟨lt, rfl, rfl⟩), by simpa [same] using P⟩
    · exact .inr ⟨s, n, lt, .inr (.inr P)⟩
    · exact .inl ⟨b, c, n, .inr (.inr ⟨lt, rfl, rfl⟩), P⟩
  · rintro (⟨b', c', d', ⟨lt, rfl, rfl⟩ | ⟨lt, rfl, rfl⟩ | ⟨lt, rfl, rfl⟩, P⟩ |
      ⟨s, n, lt, P | P | P⟩)
    · exact .inl ⟨r, b', .inr ⟨rfl, lt⟩, by simpa [same]⟩
    · exact .inr (.inl ⟨r, c', .inr ⟨rfl, lt⟩, by simpa [same]⟩)
    · exact .inr (.inr ⟨r, d', .inr ⟨rfl, lt⟩, P⟩)
    · exact .inl ⟨s, n, .inl lt, by simpa only [lower (n := n) lt]⟩
    · exact .inr (.inl ⟨s, n, .inl lt, by simpa only [lower (n := n) lt]⟩)
    · exact .inr (.inr ⟨s, n, .inl lt, P⟩)

namespace IsBase

/-- **All three in the first level.** -/
theorem isTopP_first_level (base : IsBase B) {k a b c d : Nat} (db : d ≤ b) (dc : d ≤ c) :
    IsTopP B k a 0 b 0 c 0 d ↔ k = 1 ∧ IsL a b c d := by
  have ih {k a b' c' d'} (step : IsStep b c d b' c' d') :=
    base.isTopP_first_level (k := k) (a := a) (b := b') (c := c') (d := d') (by grind [IsStep])
      (by grind [IsStep])
  obtain ⟨A, free⟩ : ∃ A, IsL A b c d := exists_isLeastFree (fun N => ⟨N, Nat.le_refl N, trivial⟩) d
  rw [IsL, free.iff_eq]
  refine base.isTopP_iff_eq 1 A (by simpa [IsLower]) (by simpa [IsLower]) (by omega) ?_
    fun k a lower _ _ => ?_ <;> rw [hasTopCut_same_level]
  · rintro (⟨_, _, _, step, P⟩ | ⟨_, _, _, _⟩)
    · exact free.no_step step ((ih step).1 P).2
    · omega
  · unfold IsLower at lower
    obtain ⟨_, _, _, step, same⟩ := free.exists_step (a' := a) (by omega) trivial
    exact .inl ⟨_, _, _, step, (ih step).2 ⟨by omega, same⟩⟩
termination_by b + c + d
decreasing_by grind [IsStep]

/-- **`v` in a higher level**: a Nim heap beside two rows. -/
theorem isTopP_one_higher (base : IsBase B) {k a p b c d : Nat} (hp : 0 < p) (dc : d ≤ c) :
    IsTopP B k a p b 0 c 0 d ↔ k = p + 1 ∧ nat a = nat b ⊻ G (nat c) (nat d) := by
  have earlier {k a s n} (lt : s < p) (P : IsTopP B k a s n 0 c 0 (lesserPart s n 0 d)) :
      k = s + 1 := by
    by_cases zero : s = 0
    · subst zero
      exact ((base.isTopP_first_level (by grind [lesserPart]) (by grind [lesserPart])).1 P).1
    · exact ((base.isTopP_one_higher (by omega) (by grind [lesserPart])).1 P).1
  have cut_v {k a n} (lt : n < b) := base.isTopP_one_higher (k := k) (a := a) (b := n) hp dc
  have cut_y {k a n} (lt : n < c) :=
    base.isTopP_one_higher (k := k) (a := a) (b := b) hp (Nat.min_le_left n d)
  have cut_z {k a n} (lt : n < d) :=
    base.isTopP_one_higher (k := k) (a := a) (b := b) (c := c) (d := n) hp (by omega)
  simp only [← nat_min_nat, G_min] at cut_y
  have part {n} : lesserPart p n 0 d = d := by grind [lesserPart]
  have part' {n} : lesserPart 0 n 0 d = min n d := rfl
  obtain ⟨A, hA⟩ := eq_nat_of_lt_omega
    (nimSum_lt_omega (nat_lt_omega b) (G_nat_min c d ▸ nat_lt_omega _ : G (nat c) (nat d) < ω))
  rw [hA, nat_inj]
  refine base.isTopP_iff_eq (p + 1) A (by unfold IsLower; omega) (by simpa [IsLower]) (by omega) ?_
    fun k a lower _ _ => ?_ <;> simp only [HasTopCut, Nat.min_zero]
  · rintro (⟨s, n, lt | ⟨rfl, lt⟩, P⟩ | ⟨s, n, lt | ⟨rfl, lt⟩, P⟩ | ⟨s, n, lt | ⟨rfl, lt⟩, P⟩)
    · have := earlier lt P
      omega
    · simp [part, cut_v lt, ← hA, Nat.ne_of_gt lt] at P
    · omega
    · simp [part', cut_y lt, ← hA, Nat.ne_of_gt lt] at P
    · omega
    · rw [cut_z lt, ← hA, nimSum_right_inj] at P
      exact G_right_ne (by simp; omega) (nat_lt_nat.2 lt) P.2.symm
  obtain ⟨rfl, lt⟩ : k = p + 1 ∧ a < A := by unfold IsLower at lower; omega
  rcases exists_of_lt_nimSum (hA ▸ nat_lt_nat.2 lt) with ⟨t, tb, e⟩ | ⟨g, hg, e⟩
  · obtain ⟨n, nb, rfl⟩ := eq_nat_of_lt_nat tb
    exact .inl ⟨p, n, .inr ⟨rfl, nb⟩, by simp [part, cut_v nb, e]⟩
  rcases exists_of_lt_G hg with ⟨t, tc, rfl⟩ | ⟨t, _, td, rfl⟩
  · obtain ⟨n, nc, rfl⟩ := eq_nat_of_lt_nat tc
    exact .inr (.inl ⟨0, n, .inr ⟨rfl, nc⟩, by simp [part', cut_y nc, e]⟩)
  · obtain ⟨n, nd, rfl⟩ := eq_nat_of_lt_nat td
    exact .inr (.inr ⟨0, n, .inr ⟨rfl, nd⟩, by simp [cut_z nd, e]⟩)
termination_by (p, b + c + d)

/-- **`v` and `y` in higher levels**: three Nim heaps. -/
theorem isTopP_two_higher (base : IsBase B) {k a p b q c d : Nat} (hp : 0 < p) (hq : 0 < q) :
    IsTopP B k a p b q c 0 d ↔ k = p + q + 1 ∧ nat a = nat b ⊻ nat c ⊻ nat d := by
  have ih {k a p' b' q' c' d'} (hp : 0 < p') (hq : 0 < q')
      (_ : p' + q' < p + q ∨ p' + q' = p + q ∧ b' + c' + d' < b + c + d) :=
    base.isTopP_two_higher (k := k) (a := a) (b := b') (c := c') (d := d') hp hq
  have part {s n} (pos : 0 < s) : lesserPart s n 0 d = d := by grind [lesserPart]
  have first {k a s e n} (pos : 0 < s) : IsTopP B k a s e 0 n 0 (lesserPart 0 n 0 d) ↔
      k = s + 1 ∧ nat a = nat e ⊻ G (nat n) (nat d) := by
    rw [← G_min, nat_min_nat]
    exact base.isTopP_one_higher pos (Nat.min_le_left n d)
  have hA : nat b ⊻ nat c ⊻ nat d = nat (b ^^^ c ^^^ d) := by simp only [nat_nimSum_nat]
  rw [hA, nat_inj]
  refine base.isTopP_iff_eq (p + q + 1) _ (by unfold IsLower; omega) (by unfold IsLower; omega)
    (by omega) ?_ fun k a lower _ _ => ?_ <;> simp only [HasTopCut, Nat.min_zero]
  · rintro (⟨s, n, lower, P⟩ | ⟨s, n, lower, P⟩ | ⟨s, n, lower, P⟩) <;> unfold IsLower at lower
    · rcases Nat.eq_zero_or_pos s with rfl | pos
      · rw [isTopP_swap, first hq] at P
        omega
      · simp only [part pos, ih (b' := n) (c' := c) (d' := d) pos hq (by omega), ← hA,
          nimSum_left_inj, nat_inj] at P
        omega
    · rcases Nat.eq_zero_or_pos s with rfl | pos
      · rw [first hp] at P
        omega
      · simp only [part pos, ih (b' := b) (c' := n) (d' := d) hp pos (by omega), ← hA,
          nimSum_left_inj, nimSum_right_inj, nat_inj] at P
        omega
    · obtain rfl : s = 0 := by omega
      rw [ih hp hq (by omega), ← hA, nimSum_right_inj, nat_inj] at P
      omega
  rcases lower with fewer | ⟨rfl, lt⟩
  · refine .inr (.inl ?_)
    by_cases last : k = p + 1
    · obtain ⟨n, e⟩ := exists_G_nat_eq d (b ^^^ a)
      exact ⟨0, n, .inl hq, by simp [first hp, last, e, ← nat_nimSum_nat]⟩
    · refine ⟨k - p - 1, b ^^^ (a ^^^ d), .inl (by omega), ?_⟩
      rw [part (by omega), ih hp (by omega) (by omega)]
      exact ⟨by omega, by simp [← nat_nimSum_nat]⟩
  rcases exists_of_lt_nimSum (hA ▸ nat_lt_nat.2 lt) with ⟨g, hg, e⟩ | ⟨t, td, e⟩
  · rcases exists_of_lt_nimSum hg with ⟨t, tb, rfl⟩ | ⟨t, tc, rfl⟩
    · obtain ⟨n, nb, rfl⟩ := eq_nat_of_lt_nat tb
      exact .inl ⟨p, n, .inr ⟨rfl, nb⟩, by rw [part hp, ih hp hq (by omega)]; exact ⟨rfl, e.symm⟩⟩
    · obtain ⟨n, nc, rfl⟩ := eq_nat_of_lt_nat tc
      exact .inr (.inl
        ⟨q, n, .inr ⟨rfl, nc⟩, by rw [part hq, ih hp hq (by omega)]; exact ⟨rfl, e.symm⟩⟩)
  · obtain ⟨n, nd, rfl⟩ := eq_nat_of_lt_nat td
    exact .inr (.inr ⟨0, n, .inr ⟨rfl, nd⟩, (ih hp hq (by omega)).2 ⟨rfl, e.symm⟩⟩)
termination_by (p + q, b + c + d)
decreasing_by rw [Prod.lex_def]; assumption

/-- The cuts from the second level to the first. -/
private theorem exists_cut_to_first_level (base : IsBase B) :
    (∃ s n, s < 1 ∧
      (IsTopP B k a s n 1 c s n ∨ IsTopP B k a 1 b s n s n ∨ IsTopP B k a 1 b 1 c s n)) ↔
      k = 2 ∧ ¬ BothOneModThree a b c ∨ k = 3 := by
  have side {e} : (∃ n, IsTopP B k a 1 e 0 n 0 n) ↔ k = 2 ∧ (a ^^^ e) % 3 ≠ 1 := by
    have (g : Ordinal) : nat a = nat e ⊻ g ↔ g = nat (a ^^^ e) := by
      rw [← nat_nimSum_nat, ← nimSum_left_inj (c := nat e), nimSum_comm (nat e),
        nimSum_cancel_right, eq_comm]
    simp only [base.isTopP_one_higher Nat.one_pos (Nat.le_refl _), this, exists_and_left,
      exists_G_nat_diag_iff]
  have corner : (∃ n, IsTopP B k a 1 b 1 c 0 n) ↔ k = 3 := by
    simp only [base.isTopP_two_higher Nat.one_pos Nat.one_pos, exists_and_left]
    exact and_iff_left ⟨(b ^^^ c) ^^^ a, by simp [← nat_nimSum_nat]⟩
  simp only [Nat.lt_one_iff, exists_and_left, exists_eq_left, exists_or, isTopP_swap (p := 0), side,
    corner, BothOneModThree]
  omega

/-- **All three in the second level.** -/
theorem isTopP_second_level (base : IsBase B) {k a b c d : Nat} (db : d ≤ b) (dc : d ≤ c) :
    IsTopP B k a 1 b 1 c 1 d ↔ k = 2 ∧ IsA a b c d ∨ k = 4 ∧ IsE a b c d := by
  have ih {k a b' c' d'} (step : IsStep b c d b' c' d') :=
    base.isTopP_second_level (k := k) (a := a) (b := b') (c := c') (d := d') (by grind [IsStep])
      (by grind [IsStep])
  have height K A :=
    base.isTopP_iff_eq (k := k) (a := a) (p := 1) (b := b) (q := 1) (c := c) (r := 1)
      (d := d) K A (by simpa [IsLower]) (by simpa [IsLower])
  simp only [hasTopCut_same_level, base.exists_cut_to_first_level, IsLower] at height
  by_cases power : (b ^^^ c).isPowerOfTwo
  · obtain ⟨A, free⟩ : ∃ A, IsE A b c d := exists_isLeastFree (fun N => ⟨N, Nat.le_refl N, power⟩) d
    have noA : ¬ IsA a b c d := fun h => not_bothOneModThree power h.isAllowed
    simp only [noA, and_false, false_or, free.iff_eq]
    refine height 4 A (by omega) ?_ fun k a lower _ _ => ?_
    · rintro (⟨_, _, _, step, P⟩ | ⟨_, _⟩ | _)
      · exact free.no_step step (by simpa using (ih step).1 P)
      all_goals omega
    · rcases lower with fewer | ⟨rfl, lt⟩
      · exact .inr (by simp only [not_bothOneModThree power, not_false_eq_true, and_true]; omega)
      · obtain ⟨_, _, _, step, same⟩ := free.exists_step lt power
        exact .inl ⟨_, _, _, step, (ih step).2 (.inr ⟨rfl, same⟩)⟩
  · obtain ⟨A, free⟩ : ∃ A, IsA A b c d := exists_isLeastFree (exists_bothOneModThree power) d
    have noE : ¬ IsE a b c d := fun h => power h.isAllowed
    simp only [noE, and_false, or_false, free.iff_eq]
    refine height 2 A (by omega) ?_ fun k a lower _ _ => ?_
    · rintro (⟨_, _, _, step, P⟩ | ⟨_, forbidden⟩ | _)
      · exact free.no_step step (by simpa using (ih step).1 P)
      · exact forbidden free.isAllowed
      · omega
    · obtain ⟨rfl, lt⟩ : k = 2 ∧ a < A := by omega
      by_cases ok : BothOneModThree a b c
      · obtain ⟨_, _, _, step, same⟩ := free.exists_step lt ok
        exact .inl ⟨_, _, _, step, (ih step).2 (.inl ⟨rfl, same⟩)⟩
      · exact .inr (.inl ⟨rfl, ok⟩)
termination_by b + c + d
decreasing_by grind [IsStep]

end IsBase

end Chomp
