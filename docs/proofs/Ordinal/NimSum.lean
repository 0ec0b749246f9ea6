import Ordinal.Blocks

/-!
# The nim-sum

The nim-sum makes the ordinals a group in which everything is its own inverse.

* `lt_nimSum_cases`: Bouton's winning move in Nim.
* `nat_nimSum_nat`: on natural numbers it is the exclusive or.
* `nimSum_omega_pow_mul_add`: it acts on each coefficient of the normal form by itself.
-/

namespace Ordinal

variable {W a b c i : Ordinal}

private theorem nimSum_not_option (a b : Ordinal) :
    ¬ ((∃ a', ∃ _ : a' < a, a' ⊻ b = a ⊻ b) ∨ ∃ b', ∃ _ : b' < b, a ⊻ b' = a ⊻ b) := by
  obtain ⟨c, hc⟩ := exists_bound_below a (· ⊻ b)
  obtain ⟨d, hd⟩ := exists_bound_below b (a ⊻ ·)
  obtain ⟨e, _, _⟩ := exists_ge_ge c d
  rw [nimSum.eq_def a b]
  exact not_mex (p := fun c => (∃ a', ∃ _ : a' < a, a' ⊻ b = c) ∨ ∃ b', ∃ _ : b' < b, a ⊻ b' = c)
    ⟨e, by grind⟩

theorem exists_of_lt_nimSum (h : c < a ⊻ b) :
    (∃ a', a' < a ∧ a' ⊻ b = c) ∨ ∃ b', b' < b ∧ a ⊻ b' = c := by
  rw [nimSum] at h
  simpa using of_lt_mex h

@[simp] theorem nimSum_left_inj : a ⊻ c = b ⊻ c ↔ a = b := by
  have := nimSum_not_option a c
  have := nimSum_not_option b c
  grind

/-- The nim-sum is the one value that no option has, while the options have all smaller ones. -/
theorem nimSum_eq (left : ∀ a', a' < a → a' ⊻ b ≠ c) (right : ∀ b', b' < b → a ⊻ b' ≠ c)
    (below : ∀ g, g < c → (∃ a', a' < a ∧ a' ⊻ b = g) ∨ ∃ b', b' < b ∧ a ⊻ b' = g) :
    a ⊻ b = c := by
  rw [nimSum]
  exact mex_eq (by simpa using ⟨left, right⟩) (by simpa using below)

theorem nimSum_comm (a b : Ordinal) : a ⊻ b = b ⊻ a := by
  induction a using induction generalizing b with | step a iha => ?_
  induction b using induction with | step b ihb => ?_
  rw [nimSum.eq_def a b, nimSum.eq_def b a]
  exact congrArg mex (funext fun c => by grind)

@[simp] theorem nimSum_right_inj : c ⊻ a = c ⊻ b ↔ a = b := by
  rw [nimSum_comm c, nimSum_comm c, nimSum_left_inj]

@[simp] theorem nimSum_zero (a : Ordinal) : a ⊻ 0 = a := by
  induction a using induction with | step a ih => ?_
  exact nimSum_eq (by grind) (by simp) fun g hg => .inl ⟨g, hg, ih g hg⟩

@[simp] theorem zero_nimSum (a : Ordinal) : 0 ⊻ a = a := by rw [nimSum_comm, nimSum_zero]

@[simp] theorem nimSum_self (a : Ordinal) : a ⊻ a = 0 := by
  induction a using induction with | step a ih => ?_
  refine nimSum_eq (fun b hb => ?_) (fun b hb => ?_) (by simp) <;>
    simpa [← ih b hb] using (ne_of_lt hb).symm

/-- Whichever side is smaller would be an option of the other, which the induction rules out. -/
theorem nimSum_assoc (a b c : Ordinal) : a ⊻ b ⊻ c = a ⊻ (b ⊻ c) := by
  induction a using induction generalizing b c with | step a iha => ?_
  induction b using induction generalizing c with | step b ihb => ?_
  induction c using induction with | step c ihc => ?_
  refine le_antisymm (not_lt.1 fun lt => ?_) (not_lt.1 fun lt => ?_)
  · rcases exists_of_lt_nimSum lt with ⟨x, hx, e⟩ | ⟨t, ht, e⟩
    · rcases exists_of_lt_nimSum hx with ⟨t, ht, rfl⟩ | ⟨t, ht, rfl⟩
      · exact ne_of_lt ht (by simpa [iha t ht] using e)
      · exact ne_of_lt ht (by simpa [ihb t ht] using e)
    · exact ne_of_lt ht (by simpa [ihc t ht] using e)
  · rcases exists_of_lt_nimSum lt with ⟨t, ht, e⟩ | ⟨x, hx, e⟩
    · exact ne_of_lt ht (by simpa [← iha t ht] using e)
    · rcases exists_of_lt_nimSum hx with ⟨t, ht, rfl⟩ | ⟨t, ht, rfl⟩
      · exact ne_of_lt ht (by simpa [← ihb t ht] using e)
      · exact ne_of_lt ht (by simpa [← ihc t ht] using e)

theorem nimSum_left_comm (a b c : Ordinal) : a ⊻ (b ⊻ c) = b ⊻ (a ⊻ c) := by
  rw [← nimSum_assoc, nimSum_comm a, nimSum_assoc]

@[simp] theorem nimSum_cancel_right (a b : Ordinal) : a ⊻ b ⊻ b = a := by simp [nimSum_assoc]

@[simp] theorem nimSum_cancel_left (a b : Ordinal) : a ⊻ (a ⊻ b) = b := by simp [← nimSum_assoc]

/-- Proves an identity between nim-sums, by sorting the terms and cancelling pairs. -/
macro "nim_cancel" : tactic => `(tactic|
  simp only [nimSum_assoc, nimSum_comm, nimSum_left_comm, nimSum_cancel_left, nimSum_self,
    nimSum_zero, zero_nimSum])

/-- To reach a smaller value, one of the two heaps can be lowered to the size that gives it. -/
theorem lt_nimSum_cases (h : c < a ⊻ b) : c ⊻ b < a ∨ a ⊻ c < b := by
  rcases exists_of_lt_nimSum h with ⟨t, ht, rfl⟩ | ⟨t, ht, rfl⟩ <;> simp [ht]

/-! ## Natural numbers -/

private theorem lt_xor_cases {m n k : Nat} (h : k < m ^^^ n) : k ^^^ n < m ∨ m ^^^ k < n := by
  induction m using Nat.strongRecOn generalizing n k with | ind m ih => ?_
  rcases Nat.eq_zero_or_pos m with rfl | hm
  · simpa using h
  have := @Nat.xor_div_two m n
  have := @Nat.xor_div_two k n
  have := @Nat.xor_div_two m k
  by_cases high : k / 2 < m / 2 ^^^ n / 2
  · have := ih (m / 2) (by omega) high
    omega
  · have same : k / 2 = m / 2 ^^^ n / 2 := by omega
    have : k / 2 ^^^ n / 2 = m / 2 := by simp [same, Nat.xor_assoc]
    have : m / 2 ^^^ k / 2 = n / 2 := by simp [same, ← Nat.xor_assoc]
    have := @Nat.xor_mod_two_eq_one m n
    have := @Nat.xor_mod_two_eq_one k n
    have := @Nat.xor_mod_two_eq_one m k
    omega

theorem nat_nimSum_nat (m n : Nat) : nat m ⊻ nat n = nat (m ^^^ n) := by
  induction m using Nat.strongRecOn generalizing n with | ind m ihm => ?_
  induction n using Nat.strongRecOn with | ind n ihn => ?_
  refine nimSum_eq (fun a ha => ?_) (fun b hb => ?_) fun g hg => ?_
  · obtain ⟨k, hk, rfl⟩ := eq_nat_of_lt_nat ha
    rw [ihm k hk, Ne, nat_inj]
    exact fun e => Nat.ne_of_lt hk (by simpa [Nat.xor_assoc] using congrArg (· ^^^ n) e)
  · obtain ⟨k, hk, rfl⟩ := eq_nat_of_lt_nat hb
    rw [ihn k hk, Ne, nat_inj]
    exact fun e => Nat.ne_of_lt hk (by simpa [← Nat.xor_assoc] using congrArg (m ^^^ ·) e)
  · obtain ⟨k, hk, rfl⟩ := eq_nat_of_lt_nat hg
    rcases lt_xor_cases hk with lt | lt
    · exact .inl ⟨_, nat_lt_nat.2 lt, by simp [ihm _ lt, Nat.xor_assoc]⟩
    · exact .inr ⟨_, nat_lt_nat.2 lt, by simp [ihn _ lt, ← Nat.xor_assoc]⟩

theorem nimSum_lt_omega (ha : a < ω) (hb : b < ω) : a ⊻ b < ω := by
  obtain ⟨m, rfl⟩ := eq_nat_of_lt_omega ha
  obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega hb
  simp [nat_nimSum_nat]

/-! ## Blocks -/

/-- If the ordinals below `W` are closed under the nim-sum, it acts on quotients and remainders
separately. A move to an earlier block can reach any remainder. -/
theorem nimSum_block (closed : ∀ {a b}, a < W → b < W → a ⊻ b < W) (u v : Ordinal)
    (ha : a < W) (hb : b < W) : (W * u + a) ⊻ (W * v + b) = W * (u ⊻ v) + (a ⊻ b) := by
  generalize hx : W * u + a = x, hy : W * v + b = y
  induction x using induction generalizing u v a b y with | step x ihx => ?_
  induction y using induction generalizing v b with | step y ihy => ?_
  subst hx hy
  have hW := pos_of_lt ha
  refine nimSum_eq (fun t ht => ?_) (fun t ht => ?_) fun g hg => ?_
  · obtain ⟨w, e, he, rfl⟩ := exists_block hW t
    rw [ihx _ ht w v he hb _ rfl rfl, Ne, block_inj (closed he hb) (closed ha hb)]
    simpa [block_inj he ha] using ne_of_lt ht
  · obtain ⟨w, e, he, rfl⟩ := exists_block hW t
    rw [ihy _ ht w he rfl, Ne, block_inj (closed ha he) (closed ha hb)]
    simpa [block_inj he hb] using ne_of_lt ht
  · obtain ⟨w, e, he, rfl⟩ := exists_block hW g
    have : W * (w ⊻ v) + (e ⊻ b) < W * u + a ∨ W * (u ⊻ w) + (a ⊻ e) < W * v + b := by
      rcases (block_lt_iff he (closed ha hb)).1 hg with lt | ⟨rfl, lt⟩
      · exact (lt_nimSum_cases lt).imp (block_lt_block (closed he hb))
          (block_lt_block (closed ha he))
      · simpa using lt_nimSum_cases lt
    rcases this with lt | lt
    · exact .inl ⟨_, lt, by simp [ihx _ lt _ v (closed he hb) hb _ rfl rfl]⟩
    · exact .inr ⟨_, lt, by simp [ihy _ lt _ (closed ha he) rfl]⟩

theorem nimSum_lt_mul {V : Ordinal} (closedW : ∀ {a b}, a < W → b < W → a ⊻ b < W)
    (closedV : ∀ {a b}, a < V → b < V → a ⊻ b < V) (ha : a < W * V) (hb : b < W * V) :
    a ⊻ b < W * V := by
  obtain ⟨u, c, hu, hc, rfl⟩ := exists_block_of_lt_mul ha
  obtain ⟨v, e, hv, he, rfl⟩ := exists_block_of_lt_mul hb
  rw [nimSum_block closedW u v hc he]
  exact block_lt_mul (closedW hc he) (closedV hu hv)

theorem nimSum_lt_omega_pow (ha : a < ω ^ i) (hb : b < ω ^ i) : a ⊻ b < ω ^ i := by
  induction i using limitInduction generalizing a b with
  | zero => simp_all [lt_one_iff]
  | succ i ih =>
    rw [omega_pow_succ] at *
    exact nimSum_lt_mul ih nimSum_lt_omega ha hb
  | limit i hi ih =>
    obtain ⟨j, hj, ha, hb⟩ := exists_omega_pow_gt hi ha hb
    exact lt_trans (ih j hj ha hb) (omega_pow_lt_iff.2 hj)

theorem nimSum_omega_pow_mul_add (u v : Ordinal) (ha : a < ω ^ i) (hb : b < ω ^ i) :
    (ω ^ i * u + a) ⊻ (ω ^ i * v + b) = ω ^ i * (u ⊻ v) + (a ⊻ b) :=
  nimSum_block nimSum_lt_omega_pow u v ha hb

theorem omega_le_nimSum (ha : ω ≤ a) (hb : b < ω) : ω ≤ a ⊻ b :=
  not_lt.1 fun lt => not_lt.2 ha (by simpa using nimSum_lt_omega lt hb)

end Ordinal
