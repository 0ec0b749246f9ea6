import Axioms.Elementary
import Axioms.Large
import Chomp.Compute
import Chomp.LineHeight
import Chomp.Products
import Chomp.Stacks.LowTops

/-!
# The main theorems

Each is stated here in full and proved elsewhere. They use the definitions of `Ordinal/Defs.lean`
and `Chomp/Defs.lean`. Where a section needs further ones, it names their files.

`nat n` is the natural number `n` as an ordinal, `a \ b` is the `t` with `a + t = b`, and `⊻` is the
nim-sum. `IsP` says that the second player wins.
-/

namespace Theorems

open Ordinal Chomp

variable {d : Nat} {X : Board d}

/-! ## The ordinals (`Ordinal/Arithmetic.lean`: `Continuous`) -/

theorem sum_recursion (a b : Ordinal) :
    a + 0 = a ∧ a + succ b = succ (a + b) ∧ Continuous (a + ·) :=
  ⟨add_zero a, add_succ a b, continuous_add a⟩

theorem product_recursion (a b : Ordinal) :
    a * 0 = 0 ∧ a * succ b = a * b + a ∧ Continuous (a * ·) :=
  ⟨mul_zero a, mul_succ a b, continuous_mul a⟩

theorem power_recursion (a b : Ordinal) (pos : 0 < a) :
    a ^ (0 : Ordinal) = 1 ∧ a ^ succ b = a ^ b * a ∧ Continuous (a ^ · : Ordinal → Ordinal) :=
  ⟨pow_zero a, pow_succ pos b, continuous_pow pos⟩

theorem nimSum_of_coefficients {i a b : Ordinal} (m n : Nat) (ha : a < ω ^ i) (hb : b < ω ^ i) :
    (ω ^ i * nat m + a) ⊻ (ω ^ i * nat n + b) = ω ^ i * nat (m ^^^ n) + (a ⊻ b) := by
  rw [nimSum_omega_pow_mul_add _ _ ha hb, nat_nimSum_nat]

/-! ## The axioms of the calculator's proof checker (`Axioms/Statements.lean`) -/

open Axioms in
/-- `Axioms.All` is generated with a field for each axiom, so one without a proof stops the build. -/
theorem checker_axioms : Axioms.All :=
  { order, sums, products, powers, normal_forms, primes, towers, ε_numbers, veblens_functions,
    initial_ordinals, sizes, fundamental_sequences, natural_operations }

/-! ## The game -/

theorem every_game_ends (X : Nat → Board d) : ¬ ∀ n, IsOption (X (n + 1)) (X n) := not_endless X

theorem P_means_grundy_zero : IsP X ↔ grundy X = 0 := isP_iff_grundy_eq_zero

theorem value_with_poison (mem : poison ∈ X) : value X = 1 + grundy X := value_eq_one_add_grundy mem

theorem permuted_axes {Y : Board d} (σ τ : Fin d → Fin d) (left : ∀ i, σ (τ i) = i)
    (right : ∀ i, τ (σ i) = i) (same : ∀ c : Cell d, c ∈ Y ↔ (fun i => c (σ i)) ∈ X) :
    grundy Y = grundy X := grundy_permute σ τ left right same

theorem side_of_one {Y : Board (d + 1)} (same : ∀ t c, cons t c ∈ Y ↔ t = 0 ∧ c ∈ X) :
    grundy Y = grundy X := grundy_add_axis same

/-! ## The elementary rules -/

theorem poison_alone (alone : ∀ c, c ∈ X → c = poison) : IsP X := isP_of_poison_alone alone

theorem one_bite : IsP X ↔ ∀ c, c ∈ X → c ≠ poison → ¬ IsP (X.bite c) := isP_iff

theorem antichain {c e : Cell d} (mem : c ∈ X) (ne : c ≠ poison) (below : c ≼ e)
    (lower : IsP (X.bite c)) (upper : IsP (X.bite e)) : c = e :=
  eq_of_winning_moves mem ne below lower upper

theorem strategy_stealing {top : Cell d} (ne : top ≠ poison) : ¬ IsP (box fun i => succ (top i)) :=
  not_isP_box_succ ne

theorem square {Y : Board 2} (equal : ∀ t, ⟪0, t⟫ ∈ Y ↔ ⟪t, 0⟫ ∈ Y) : IsP (Y.bite ⟪1, 1⟫) :=
  isP_bite_one_one equal

theorem staircase {h k : Ordinal} (le : k ≤ h) (pos : 0 < h) :
    IsP (twoRows h k) ↔ h = 1 + k ∧ k ≤ ω := isP_twoRows_iff le pos

/-! ## Unique height (`Chomp/{Basic,UniqueHeight,LineHeight}.lean`) -/

theorem unique_height {B : Board d} (base : poison ∈ B) (X : Board d) (k : Fin d) :
    ∃ h, 0 < h ∧ ∀ t, 0 < t → (IsP (tower B X k t) ↔ t = h) := existsUnique_height base X k

theorem neighbours_of_P_box {sides : Cell d} {t : Ordinal} (k : Fin d) (pos : ∀ i, 0 < sides i)
    (isP : IsP (box sides)) (ht : 0 < t) : IsP (box (update sides k t)) ↔ t = sides k :=
  isP_box_update_iff pos isP ht

open Classical in
theorem height_recursion {k : Fin d} {t : Ordinal} (off : ∀ c, c ∈ X → ¬ OnAxis k c)
    (short : ∀ c, c ∈ X → c k ≤ t) : lineHeight X k =
      if lineHeight (X.bite (axis k t)) k ≤ t then lineHeight (X.bite (axis k t)) k
      else least fun h => t < h ∧ ∀ c, c ∈ X → lineHeight (X.bite c) k ≠ h :=
  lineHeight_eq off short

/-! ## Arms (`Chomp/{Basic,Arms}.lean`) -/

theorem arms_are_nim (α : Cell d) : grundy (arms α) = nimTotal α := grundy_arms α

theorem infinite_arms {α : Cell d} (H : HasInfiniteArms X α) :
    grundy X = nimTotal α ⊻ value (core X α) := grundy_of_infinite_arms H

theorem beanstalk {k : Fin d} {h : Ordinal} (infinite : ω ≤ h) (line : ∀ t, axis k t ∈ X ↔ t < h)
    (rest : (X.filter fun c => ¬ OnAxis k c).IsFinite) :
    grundy X = h ⊻ value (X.filter fun c => ¬ OnAxis k c) := grundy_beanstalk infinite line rest

/-! ## Products (`Chomp/Products.lean`) -/

/-- The factor is `[1 + n, n]` with `n ≤ ω`, which includes `2 × ω`. -/
theorem product_with_staircase {j k : Fin d} {n : Ordinal} (ne : j ≠ k)
    (flat : ∀ c, c ∈ X → c j = 0 ∧ c k = 0) (short : n ≤ ω) :
    grundy (product X (twoRows (1 + n) n) j k) = grundy X :=
  grundy_product ne flat (poison_mem_twoRows (one_le_iff.1 (le_add_right 1 n)))
    (isPairedOff_staircase short)

theorem product_with_equal_arms {j k : Fin d} {Y : Board 2} (ne : j ≠ k)
    (flat : ∀ c, c ∈ X → c j = 0 ∧ c k = 0) (origin : poison ∈ Y)
    (onAxes : ∀ r t, ⟪r, t⟫ ∈ Y → r = 0 ∨ t = 0) (equal : ∀ r t, ⟪r, t⟫ ∈ Y → ⟪t, r⟫ ∈ Y) :
    grundy (product X Y j k) = grundy X :=
  grundy_product ne flat origin (isPairedOff_of_equal_arms onAxes equal)

theorem move_in_product {j k : Fin d} {Y : Board 2} {c : Cell d} (flat : c j = 0 ∧ c k = 0) :
    (product X Y j k).bite c = product (X.bite c) Y j k := product_bite flat

/-! ## Two rows -/

theorem two_finite_rows (k e : Nat) : G (nat (k + e)) (nat k) =
    nat (if e % 2 = 0 then e + (3 * k + 1) / 2 else min (e + k / 2) ((3 * e - 1) / 2)) := by
  rw [G_nat (Nat.le_add_right k e), finiteG, Nat.add_sub_cancel_left]

theorem two_rows_in_different_blocks {i u v : Nat} {a b : Ordinal} (hi : 1 ≤ i) (lt : v < u)
    (ha : a < ω ^ nat i) (hb : b < ω ^ nat i) :
    G (ω ^ nat i * nat u + a) (ω ^ nat i * nat v + b) = ω ^ nat i * nat (u - v) + (a ⊻ b) :=
  (isFinitePower_omega_pow hi).G_of_lt ha hb lt

theorem two_rows_in_one_omega_block {a b g : Nat} (u : Nat) (le : b ≤ a)
    (top : G (nat a) (nat b) = nat g) :
    G (ω * nat u + nat a) (ω * nat u + nat b) = nat (3 ^ u * g + (3 ^ u - 1) / 2) :=
  nat_inj.1 ((G_nat le).symm.trans top) ▸ G_same_omega_block le u

theorem two_rows_in_one_block {i : Nat} {a b : Ordinal} (u : Nat) (hi : 1 ≤ i)
    (ha : a < ω ^ nat (i + 1)) (hb : b < ω ^ nat (i + 1)) :
    G (ω ^ nat (i + 1) * nat u + a) (ω ^ nat (i + 1) * nat u + b) = ω ^ nat i * nat u + G a b := by
  rw [omega_pow_nat_succ] at *
  exact (isFinitePower_omega_pow hi).G_same_block ha hb u

theorem two_rows_at_a_limit {l u v a b : Ordinal} (limit : IsLimit l) (ha : a < ω ^ l)
    (hb : b < ω ^ l) : G (ω ^ l * u + a) (ω ^ l * u + b) = ω ^ l * G u u + G a b ∧
      (v < u → G (ω ^ l * u + a) (ω ^ l * v + b) = ω ^ l * G u v + (a ⊻ b)) := by
  simp +contextual [(isScale_omega_pow limit).G_block _ _ ha hb, remainder_of_lt]

theorem equal_rows_bijection {g h : Ordinal} :
    (G g g = G h h → g = h) ∧ (h < ω ^ ω → G h h < ω ^ ω) ∧
      (g < ω ^ ω → ∃ e, e < ω ^ ω ∧ G e e = g) :=
  ⟨G_diag_inj.1, fun lt => isScale_omega_pow_omega.G_lt lt lt, isScale_omega_pow_omega.exists_diag⟩

/-! ## Two infinite lines (`Chomp/TwoLines.lean`) -/

theorem two_infinite_lines {k j : Fin d} {F : Board d} (S : IsSide k j F) (s t : Ordinal) :
    IsP (twoLines k j (ω + s) (ω + t) ∪ F) ↔ IsStable k j F 0 ∧ sideValue k j F 0 = G s t :=
  isP_twoLines_iff S s t

theorem two_infinite_lines_grundy {k j : Fin d} {F : Board d} (S : IsSide k j F) (s t : Ordinal)
    (g : Nat) : grundy (twoLines k j (ω + s) (ω + t) ∪ F) = nat g ↔
      IsStable k j F g ∧ sideValue k j F g = G s t :=
  grundy_twoLines_eq_iff S s t g

theorem two_infinite_lines_infinite_value {k j : Fin d} {F : Board d} {s t : Ordinal}
    (S : IsSide k j F) (infinite : ω ≤ G s t) : ω ≤ grundy (twoLines k j (ω + s) (ω + t) ∪ F) :=
  omega_le_grundy_twoLines S infinite

/-! ## Three rows (`Chomp/Counting.lean`, `Chomp/ThreeRows/{Finite,StableRows,Families}.lean`) -/

theorem cut_of_one_row {h x : Nat} (le : x ≤ h) (isP : IsP (threeRows (nat h) (nat h) (nat x))) :
    3 * h ≤ 5 * x + 3 :=
  if pos : 0 < h then FiniteP.cut_le ⟨⟨le, Nat.le_refl h, pos⟩, isP⟩ else by omega

theorem infinitely_many_stable_rows (n : Nat) : ∃ x, IsStableRow x ∧ count IsStableRow x = n :=
  exists_stableRow n

theorem three_rows_with_finite_third {u v : Ordinal} (x : Nat) (infinite : ω ≤ v) (le : v ≤ u) :
    IsP (threeRows u v (nat x)) ↔ IsStableRow x ∧ nat (count IsStableRow x) = G (ω \ u) (ω \ v) :=
  isP_threeRows_finite_iff infinite le

theorem three_infinite_rows {i : Nat} {u v x : Ordinal} (hi : 1 ≤ i) (low : ω ^ nat i ≤ x)
    (high : x < ω ^ nat (i + 1)) (xv : x ≤ v) (vu : v ≤ u) :
    IsP (threeRows u v x) ↔ IsFamilyA (ω ^ nat i) u v x ∨ ω ^ nat (i + 1) ≤ v ∧ G u v = x := by
  rw [omega_pow_nat_succ] at *
  exact isP_threeRows_iff (isFinitePower_omega_pow hi) low high xv vu

theorem three_long_rows {u v x : Ordinal} (long : ω ^ ω ≤ x) (xv : x ≤ v) (vu : v ≤ u) :
    IsP (threeRows u v x) ↔ u = ω ^ ω := isP_threeRows_long_iff long xv vu

/-! ## Two and three rows, by definitions that compute (`Chomp/Compute.lean`) -/

theorem two_rows_computed {s : Nat → Ordinal} {n m : Nat} {h k : Nat → Coefficients}
    (rises : ∀ j, s j < s (j + 1)) (le : scaled s n m k ≤ scaled s n m h) :
    G (scaled s n m h) (scaled s n m k) = scaled s n m (scaledG n m h k) := G_scaled rises le

theorem three_rows_computed {n : Nat} {u v x : Coefficients} (infinite : ω ≤ poly n x)
    (xv : poly n x ≤ poly n v) (vu : poly n v ≤ poly n u) :
    IsP (threeRows (poly n u) (poly n v) (poly n x)) ↔ isBalanced n u v x :=
  isP_threeRows_poly infinite xv vu

/-! ## The 2×2 base, with `u ≥ v ≥ y ≥ z` (`Chomp/Stacks/{Base,Steps}.lean`) -/

theorem four_finite_stacks {u v y z : Nat} (sorted : z ≤ y ∧ y ≤ v ∧ v ≤ u) (pos : 0 < u) :
    IsP (stacks (nat u) (nat v) (nat y) (nat z)) ↔ y = z ∧ u = v + z + 1 ∨ z < y ∧ u = z + 1 := by
  rw [isP_stacks_nat_iff (by omega) pos, IsFiniteBalanced]
  omega

theorem stacks_over_finite_corner {u v y : Ordinal} {z : Nat} (sorted : nat z < y ∧ y ≤ v ∧ v ≤ u) :
    IsP (stacks u v y (nat z)) ↔ u = nat (z + 1) :=
  isP_stacks_corner_iff (by grind) sorted.1 sorted.2.2 (by grind)

theorem one_infinite_stack {u : Ordinal} {v y z : Nat} (infinite : ω ≤ u) (sorted : z ≤ y ∧ y ≤ v) :
    ¬ IsP (stacks u (nat v) (nat y) (nat z)) :=
  not_isP_stacks_beanstalk infinite (by omega) sorted.1

theorem two_infinite_stacks {u v : Ordinal} (z : Nat) (infinite : ω ≤ v) (le : v ≤ u) :
    IsP (stacks u v (nat z) (nat z)) ↔ G (ω \ u) (ω \ v) = nat z := isP_stacks_heap_iff infinite le

/-- `z + ω^2 ≤ v` says that `v` exceeds `z` in its terms from `ω^2` on. -/
theorem split_stacks {u v y z : Ordinal} (sorted : ω ≤ z ∧ z ≤ y ∧ y ≤ v ∧ v ≤ u)
    (later : z + ω ^ 2 ≤ v) (hz : z < ω ^ 3) (hy : y < ω ^ ω) :
    IsP (stacks u v y z) ↔ G (ω \ y) (ω \ z) = G (ω ^ 2 \ u) (ω ^ 2 \ v) := by
  rw [omega_pow_two, omega_pow_three] at *
  exact isP_stacks_split_iff ⟨sorted, later, hz, hy⟩

theorem stacks_in_one_block {u v y z : Ordinal} (sorted : ω ≤ z ∧ z ≤ y ∧ y ≤ v ∧ v ≤ u)
    (hz : z < ω ^ 3)
    (same : v < z + ω ^ 2) (farOrClose : v + ω ^ 2 ≤ u ∨ u < v + ω) : ¬ IsP (stacks u v y z) := by
  rw [omega_pow_two, omega_pow_three] at *
  exact not_isP_stacks_level sorted hz same farOrClose

theorem tall_stacks {u v y z : Ordinal} (sorted : ω ^ 3 ≤ z ∧ z ≤ y ∧ y ≤ v ∧ v ≤ u) :
    IsP (stacks u v y z) ↔ u = ω ^ 3 := by
  rw [omega_pow_three] at *
  exact isP_stacks_tall_iff sorted

/-! ### Tops: `level h p` is `h + ω·p`, where `h` is `ω` or a positive finite multiple of `ω^2` -/

section Tops

variable {h u : Ordinal} {p q b c e : Nat} (base : h = ω ∨ ∃ m, h = ω ^ 2 * nat (m + 1))
include base

theorem tops_in_first_level (sorted : e ≤ c ∧ c ≤ b) (vu : level h 0 + nat b ≤ u) :
    IsP (stacks u (level h 0 + nat b) (level h 0 + nat c) (level h 0 + nat e)) ↔
      ∃ a, u = level h 1 + nat a ∧ IsL a b c e := by
  have B := isBase base
  rw [B.isP_iff_isTopP (by simp [IsLower, sorted]) (by simp [IsLower, sorted]) vu]
  simp only [B.isTopP_first_level (Nat.le_trans sorted.1 sorted.2) sorted.1]
  grind

theorem tops_with_one_higher (hp : 0 < p) (sorted : e ≤ c) (vu : level h p + nat b ≤ u) :
    IsP (stacks u (level h p + nat b) (level h 0 + nat c) (level h 0 + nat e)) ↔
      ∃ a, u = level h (p + 1) + nat a ∧ nat a = nat b ⊻ G (nat c) (nat e) := by
  have B := isBase base
  rw [B.isP_iff_isTopP (by simp [IsLower, sorted]) (by unfold IsLower; omega) vu]
  simp only [B.isTopP_one_higher hp sorted]
  grind

theorem tops_with_two_higher (hq : 0 < q) (sorted : q < p ∨ q = p ∧ c ≤ b)
    (vu : level h p + nat b ≤ u) :
    IsP (stacks u (level h p + nat b) (level h q + nat c) (level h 0 + nat e)) ↔
      u = level h (p + q + 1) + nat (b ^^^ c ^^^ e) := by
  have B := isBase base
  rw [B.isP_iff_isTopP (by unfold IsLower; omega) (by unfold IsLower; omega) vu]
  simp only [B.isTopP_two_higher (by omega : 0 < p) hq, nat_nimSum_nat, nat_inj]
  exact ⟨fun ⟨_, _, same, hk, ha⟩ => hk ▸ ha ▸ same, fun same => ⟨_, _, same, rfl, rfl⟩⟩

theorem tops_in_second_level (sorted : e ≤ c ∧ c ≤ b) (vu : level h 1 + nat b ≤ u) :
    IsP (stacks u (level h 1 + nat b) (level h 1 + nat c) (level h 1 + nat e)) ↔
      ∃ a, u = level h 2 + nat a ∧ IsA a b c e ∨ u = level h 4 + nat a ∧ IsE a b c e := by
  have B := isBase base
  rw [B.isP_iff_isTopP (by simp [IsLower, sorted]) (by simp [IsLower, sorted]) vu]
  simp only [B.isTopP_second_level (Nat.le_trans sorted.1 sorted.2) sorted.1]
  grind

end Tops

/-! ## The boxes that the second player wins -/

theorem two_by_omega {α : Ordinal} (pos : 0 < α) : IsP (box ⟪2, α⟫) ↔ α = ω := isP_two_by_iff pos

theorem three_by_omega_pow_omega {α : Ordinal} (pos : 0 < α) : IsP (box ⟪3, α⟫) ↔ α = ω ^ ω :=
  isP_three_by_iff pos

theorem two_by_two_by_omega_cubed {α : Ordinal} (pos : 0 < α) : IsP (box ⟪2, 2, α⟫) ↔ α = ω ^ 3 :=
  omega_pow_three ▸ isP_two_two_iff pos

theorem two_by_omega_twice : IsP (box ⟪2, 2, ω, ω⟫) := isP_two_two_omega_omega

theorem two_by_omega_thrice : IsP (box ⟪2, 2, 2, ω, ω, ω⟫) := isP_two_two_two_omega_omega_omega

end Theorems
