import Chomp.ThreeRows.Criterion
import Chomp.TwoRows.Scales

/-!
# Two and three rows, by definitions that compute

Nothing computes on the type of ordinals, so a row is given here by its coefficients. `polyG` and
`scaledG` work out the value of two rows, and `isBalanced` tests three. Each is proved to agree with
the game, and `Claims.lean` runs them.

Every ordinal is a sum of terms `ω^(ω·s) · p` with `p < ω^ω`. The formula for two rows depends only
on the order of the `s`, so they stay abstract, and may be as large as one likes.
-/

namespace Chomp

open Ordinal

/-- The coefficient of each finite power of `ω`. -/
abbrev Coefficients := Nat → Nat

/-- The ordinal below `ω^n` with these coefficients. -/
noncomputable def poly : Nat → Coefficients → Ordinal
  | 0, _ => 0
  | n + 1, c => ω ^ nat n * nat (c n) + poly n c

/-- The sum of `ω^(ω·s j) · poly n (c j)` over the `j < m`, from the last to the first. -/
noncomputable def scaled (s : Nat → Ordinal) (n : Nat) : Nat → (Nat → Coefficients) → Ordinal
  | 0, _ => 0
  | m + 1, c => ω ^ (ω * s m) * poly n (c m) + scaled s n m c

/-- The sequence `c` with `x` in the place `i`. -/
def put {α : Type} (c : Nat → α) (i : Nat) (x : α) (j : Nat) : α := if j = i then x else c j

/-- The coefficients of a nim-sum. -/
def xor (a b : Coefficients) : Coefficients := fun i => a i ^^^ b i

/-- The first `n` coefficients are the same. -/
def agree (n : Nat) (a b : Coefficients) : Bool := ∀ i, i < n → a i = b i

/-- The value of two rows below `ω^n`. -/
def polyG : Nat → Coefficients → Coefficients → Coefficients
  | 0, _, _ => fun _ => 0
  | 1, h, k => fun _ => finiteG (h 0) (k 0)
  | n + 2, h, k =>
    let u := h (n + 1)
    if k (n + 1) < u then put (xor h k) (n + 1) (u - k (n + 1)) else
      let g := polyG (n + 1) h k
      put (put g n (if n = 0 then 3 ^ u * g n + (3 ^ u - 1) / 2 else u + g n)) (n + 1) 0

/-- The value of any two rows. -/
def scaledG (n : Nat) : Nat → (Nat → Coefficients) → (Nat → Coefficients) → Nat → Coefficients
  | 0, _, _ => fun _ _ => 0
  | m + 1, h, k =>
    put (if agree n (h m) (k m) then scaledG n m h k else fun j => xor (h j) (k j)) m
      (polyG n (h m) (k m))

/-- Whether three infinite rows below `ω^n` are a P-position. -/
def isBalanced : Nat → Coefficients → Coefficients → Coefficients → Bool
  | 0, _, _, _ => false
  | n + 1, u, v, x =>
    if x n ≠ 0 then u n = v n + x n && agree n u (if v n = x n then polyG n v x else xor v x)
    else if u n ≠ 0 then agree (n + 1) (polyG (n + 1) u v) x
    else isBalanced n u v x

variable {m n i : Nat} {a b : Coefficients} {s : Nat → Ordinal}

/-! ## Rows below ω^ω -/

theorem poly_lt (n : Nat) (c : Coefficients) : poly n c < ω ^ nat n := by
  induction n with
  | zero => exact omega_pow_pos _
  | succ n ih => exact omega_pow_nat_succ n ▸ nat_block_lt ih _

theorem poly_inj : poly n a = poly n b ↔ agree n a b := by
  induction n with
  | zero => simp [poly, agree]
  | succ n ih =>
    simp only [poly, nat_block_inj (poly_lt n a) (poly_lt n b), ih, agree, decide_eq_true_eq,
      Nat.forall_lt_succ_right, and_comm]

theorem poly_succ_le_iff :
    poly (n + 1) a ≤ poly (n + 1) b ↔ a n < b n ∨ a n = b n ∧ poly n a ≤ poly n b :=
  nat_block_le_iff (poly_lt n a) (poly_lt n b)

theorem poly_succ_of_zero (zero : a n = 0) : poly (n + 1) a = poly n a := by
  rw [poly, zero, nat_block_zero]

theorem poly_put (c : Coefficients) (x : Nat) :
    poly (n + 1) (put c n x) = ω ^ nat n * nat x + poly n c := by
  have : poly n (put c n x) = poly n c := poly_inj.2 (by grind [agree, put])
  rw [poly, this, put, if_pos rfl]

theorem poly_one : poly 1 a = nat (a 0) := by simp [poly, nat_zero]

theorem poly_xor : poly n (xor a b) = poly n a ⊻ poly n b := by
  induction n with
  | zero => simp [poly]
  | succ n ih =>
    simp only [poly, nimSum_omega_pow_mul_add _ _ (poly_lt n a) (poly_lt n b), nat_nimSum_nat, ih]
    rfl

theorem G_poly {h k : Coefficients} (le : poly n k ≤ poly n h) :
    G (poly n h) (poly n k) = poly n (polyG n h k) := by
  induction n with
  | zero => exact G_nat (Nat.le_refl 0)
  | succ n ih => ?_
  obtain _ | n := n
  · simp only [Nat.zero_add, poly_one, nat_le_nat] at le ⊢
    exact G_nat le
  have ha := poly_lt (n + 1) h
  have hb := poly_lt (n + 1) k
  rw [polyG]
  rcases poly_succ_le_iff.1 le with lt | ⟨same, le⟩
  · rw [if_pos lt, poly_put, poly_xor]
    exact (isFinitePower_omega_pow n.succ_pos).G_of_lt ha hb lt
  rw [if_neg (by omega), poly_put, nat_block_zero, poly_put, poly.eq_2 h, poly.eq_2 k, same]
  obtain _ | n := n
  · simp only [Nat.zero_add, poly_one, nat_le_nat, omega_pow_nat_one] at le ⊢
    simp [G_same_omega_block le, polyG, poly, nat_zero]
  rw [omega_pow_nat_succ (n + 1)] at ha hb ⊢
  rw [(isFinitePower_omega_pow n.succ_pos).G_same_block ha hb, ih le, if_neg n.succ_ne_zero,
    ← nat_add_nat (h _), mul_add, add_assoc]
  rfl

/-! ## Any two rows -/

theorem scaled_put (c : Nat → Coefficients) (le : m ≤ i) :
    scaled s n m (put c i a) = scaled s n m c := by
  induction m with
  | zero => rfl
  | succ m ih => rw [scaled, scaled, ih (by omega), put, if_neg (by omega)]

section

variable (rises : ∀ j, s j < s (j + 1)) {h k : Nat → Coefficients}
include rises

theorem scaled_lt (c : Nat → Coefficients) : scaled s n m c < ω ^ (ω * s m) := by
  induction m with
  | zero => exact omega_pow_pos _
  | succ m ih =>
    refine lt_of_lt_of_le (block_lt_mul ih (poly_lt n _)) ?_
    rw [← pow_add omega_pos, omega_pow_le_iff]
    exact le_of_lt (block_lt_mul (nat_lt_omega n) (rises m))

theorem scaled_xor :
    scaled s n m (fun j => xor (h j) (k j)) = scaled s n m h ⊻ scaled s n m k := by
  induction m with
  | zero => simp [scaled]
  | succ m ih =>
    simp only [scaled, nimSum_omega_pow_mul_add _ _ (scaled_lt rises h) (scaled_lt rises k),
      poly_xor, ih]

theorem G_scaled (le : scaled s n m k ≤ scaled s n m h) :
    G (scaled s n m h) (scaled s n m k) = scaled s n m (scaledG n m h k) := by
  induction m with
  | zero => exact G_nat (Nat.le_refl 0)
  | succ m ih =>
    have ha := scaled_lt (n := n) (m := m) rises h
    have hb := scaled_lt (n := n) (m := m) rises k
    simp only [scaled, scaledG, scaled_put _ m.le_refl, (isScale_omega_pow_mul _).G_block _ _ ha hb]
    rw [put, if_pos rfl]
    rcases (block_le_iff hb ha).1 le with lt | ⟨same, le⟩
    · rw [G_poly (le_of_lt lt), remainder_of_lt lt, if_neg (mt poly_inj.2 (ne_of_lt lt).symm),
        scaled_xor rises]
    · rw [G_poly (same ▸ le_rfl), same, remainder_self, if_pos (poly_inj.1 same.symm), ih le]

end

/-! ## Three rows -/

theorem isP_threeRows_poly {u v x : Coefficients} (infinite : ω ≤ poly n x)
    (xv : poly n x ≤ poly n v) (vu : poly n v ≤ poly n u) :
    IsP (threeRows (poly n u) (poly n v) (poly n x)) ↔ isBalanced n u v x := by
  induction n with
  | zero => exact absurd omega_pos (not_lt.2 infinite)
  | succ n ih => ?_
  have F : IsFinitePower (ω ^ nat n) := isFinitePower_omega_pow <| Nat.pos_of_ne_zero fun zero =>
    not_lt.2 infinite (by simp [zero, poly_one])
  have short (c) : poly (n + 1) c < ω ^ nat n * ω := nat_block_lt (poly_lt n c) _
  rw [isBalanced]
  split
  next leads =>
    have low : ω ^ nat n ≤ poly (n + 1) x := le_nat_block (by omega)
    have top : (if v n = x n then G (poly n v) (poly n x) else poly n v ⊻ poly n x) =
        poly n (if v n = x n then polyG n v x else xor v x) := by
      split
      · exact G_poly (by have := poly_succ_le_iff.1 xv; grind)
      · exact poly_xor.symm
    rw [isP_threeRows_iff F low (short x) xv vu,
      or_iff_left fun B => not_lt.2 B.1 (short v), poly, poly, poly,
      isFamilyA_iff (poly_lt n v) (poly_lt n x), top, nat_block_inj (poly_lt n _) (poly_lt n _)]
    simp [poly_inj]
  next lower =>
    have hx := poly_succ_of_zero (Decidable.not_not.1 lower)
    split
    next leads =>
      obtain ⟨V, E, low, high, le⟩ := F.exists_lower infinite (hx ▸ poly_lt n x)
      have long : V * ω ≤ poly (n + 1) u := le_trans le (le_nat_block (by omega))
      rw [isP_threeRows_iff E low high xv vu, or_iff_right fun A => not_lt.2 long (A.short E),
        ← poly_inj, ← G_poly vu]
      exact and_iff_right_of_imp fun same => not_lt.1 fun lt =>
        not_lt.2 (E.mul_omega.isClosed.le_G lt long) (same ▸ high)
    next lower =>
      have hu := poly_succ_of_zero (Decidable.not_not.1 lower)
      have hv : poly (n + 1) v = poly n v :=
        poly_succ_of_zero (by have := poly_succ_le_iff.1 vu; omega)
      simp only [hx, hu, hv] at infinite xv vu ⊢
      exact ih infinite xv vu

end Chomp
