import Chomp.TwoRows.Finite
import Ordinal.FinitePowers

/-!
# Two rows below ω^ω

Cut the rows into blocks of the length `W = ω^i`, with `i` finite. Two equal rows shorter than `W`
miss some values below `W`. Let `φ` list the missed values in order. Then

* `G (W·p + a) (W·p + b)` is `φ`, applied `p` times to `G a b`, since each earlier block has used up
  the values that the one before it left;
* `G (W·p + a) (W·q + b) = W·(p - q) + (a ⊻ b)` for `q < p`, since the cuts of the first row within
  the block `q` have every value below `W`, each further block adds `W`, and the ends are Nim heaps.

For `W = ω` the list is `φ n = 3n + 1`. From the formulas, equal rows shorter than `W·ω` have
exactly the values below `W`, so the next list is `φ g = W + g`. The formulas are those of
Huddleston and Shurman, section 9, and the induction follows note 18 of
calr3/transfinite-chomp-wxwxw.
-/

namespace Chomp

open Ordinal

variable {W a b g h k : Ordinal} {φ : Ordinal → Ordinal} {p q : Nat}

/-- The ordinals below `W` are a world of their own for two rows. -/
structure IsClosed (W : Ordinal) : Prop where
  /-- There are some. -/
  pos : 0 < W
  /-- They are closed under the nim-sum. -/
  nimSum_lt : ∀ {a b}, a < W → b < W → a ⊻ b < W
  /-- They are closed under `G`. -/
  G_lt : ∀ {a b}, a < W → b < W → G a b < W
  /-- Over any second row, each of them is the value of some first row. -/
  exists_first : ∀ {b g}, b < W → g < W → ∃ a, a < W ∧ G a b = g

theorem IsClosed.le_G (C : IsClosed W) (hk : k < W) (hh : W ≤ h) : W ≤ G h k :=
  not_lt.1 fun lt =>
    let ⟨_, ha, e⟩ := C.exists_first hk lt
    not_lt.2 hh (G_left_inj.1 e ▸ ha)

/-- `φ` lists in order the values below `W` that equal rows shorter than `W` do not have. -/
structure ListsGaps (W : Ordinal) (φ : Ordinal → Ordinal) : Prop extends IsClosed W where
  /-- The list stays below `W`. -/
  lt : ∀ {a}, a < W → φ a < W
  /-- It is in order. -/
  mono : ∀ {a b}, a < b → b < W → φ a < φ b
  /-- It has what equal rows miss. -/
  diag_iff : ∀ {g}, g < W → ((∃ e, e < W ∧ G e e = g) ↔ ¬ ∃ a, a < W ∧ φ a = g)
  /-- No value is missed by all blocks. -/
  escapes : ∀ {g}, g < W → ∃ p, ∀ a, a < W → g < Nat.repeat φ p a

private theorem repeat_succ (p : Nat) (a : Ordinal) :
    Nat.repeat φ (p + 1) a = Nat.repeat φ p (φ a) := by
  induction p with
  | zero => rfl
  | succ p ih => exact congrArg φ ih

namespace ListsGaps

variable (L : ListsGaps W φ)
include L

theorem repeat_lt (ha : a < W) (p : Nat) : Nat.repeat φ p a < W := by
  induction p with
  | zero => exact ha
  | succ p ih => exact L.lt ih

theorem repeat_lt_iff (ha : a < W) (hb : b < W) : Nat.repeat φ p a < Nat.repeat φ p b ↔ a < b := by
  have mono {a b} (lt : a < b) (hb : b < W) : Nat.repeat φ p a < Nat.repeat φ p b := by
    induction p with
    | zero => exact lt
    | succ p ih => exact L.mono ih (L.repeat_lt hb p)
  have := @mono a b
  have := @mono b a
  grind

theorem repeat_inj (ha : a < W) (hb : b < W) : Nat.repeat φ p a = Nat.repeat φ p b ↔ a = b := by
  have := L.repeat_lt_iff (p := p) ha hb
  have := L.repeat_lt_iff (p := p) hb ha
  grind

/-- A value of equal rows in one block is not left to a later block. -/
theorem repeat_diag_ne (ha : a < W) (hb : b < W) (lt : q < p) :
    Nat.repeat φ q (G a a) ≠ Nat.repeat φ p b := by
  induction lt generalizing b with
  | refl =>
    rw [repeat_succ, Ne, L.repeat_inj (L.G_lt ha ha) (L.lt hb)]
    exact fun e => (L.diag_iff (L.lt hb)).1 ⟨a, ha, e⟩ ⟨b, hb, rfl⟩
  | step _ ih => exact repeat_succ (φ := φ) .. ▸ ih (L.lt hb)

/-- The formula for rows that end in the block `p`. -/
def Holds (_ : ListsGaps W φ) (p : Nat) : Prop :=
  ∀ a b, a < W → b < W → G (W * nat p + a) (W * nat p + b) = Nat.repeat φ p (G a b)

/-- Every value below `W` is that of equal rows before the block `p`, or is left to it. -/
theorem diag_or_left (earlier : ∀ q, q < p → L.Holds q) (hg : g < W) :
    (∃ t, t < W * nat p ∧ G t t = g) ∨ ∃ a, a < W ∧ Nat.repeat φ p a = g := by
  induction p with
  | zero => exact .inr ⟨g, hg, rfl⟩
  | succ p ih =>
    rcases ih fun q lt => earlier q (by omega) with ⟨t, ht, e⟩ | ⟨a, ha, rfl⟩
    · exact .inl ⟨t, lt_trans ht (mul_lt_mul_succ L.pos _), e⟩
    by_cases gap : ∃ b, b < W ∧ φ b = a
    · obtain ⟨b, hb, rfl⟩ := gap
      exact .inr ⟨b, hb, repeat_succ p b⟩
    · obtain ⟨e, he, rfl⟩ := (L.diag_iff ha).2 gap
      exact .inl ⟨_, block_lt_mul he (lt_succ_self _), earlier p (by omega) e e he he⟩

theorem exists_first_of_holds (upTo : ∀ p, p ≤ q → L.Holds p) (hb : b < W) (hg : g < W) :
    ∃ t, t < W * nat (q + 1) ∧ G t (W * nat q + b) = g := by
  rcases L.diag_or_left (fun p lt => upTo p (Nat.le_of_lt lt)) hg with ⟨t, ht, rfl⟩ | ⟨a, ha, rfl⟩
  · exact ⟨t, lt_trans ht (mul_lt_mul_succ L.pos _),
      G_of_le (le_trans (le_of_lt ht) (le_add_right _ _))⟩
  · obtain ⟨e, he, rfl⟩ := L.exists_first hb ha
    exact ⟨_, block_lt_mul he (lt_succ_self _), upTo q (Nat.le_refl q) e b he hb⟩

theorem holds (p : Nat) : L.Holds p := by
  induction p using Nat.strongRecOn with | ind p earlier => ?_
  intro a
  induction a using induction with | step a iha => ?_
  intro b
  induction b using induction with | step b ihb => ?_
  intro ha hb
  have small := L.G_lt ha hb
  refine G_eq (fun t th => ?_) (fun t th tk => ?_) fun g hg => ?_
  · obtain ⟨q, e, he, rfl, lt | ⟨rfl, lt⟩⟩ := exists_nat_block_of_lt ha th
    · rw [G_of_le ((nat_block_le_iff he hb).2 (.inl lt)), earlier q lt e e he he]
      exact L.repeat_diag_ne he small lt
    · simpa [iha e lt b he hb, L.repeat_inj (L.G_lt he hb) small] using ne_of_lt lt
  · obtain ⟨q, e, he, rfl, lt | ⟨rfl, lt⟩⟩ := exists_nat_block_of_lt hb tk
    · obtain ⟨s, hs, same⟩ := L.exists_first_of_holds (q := q)
        (fun r _ => earlier r (by omega)) he (L.repeat_lt small p)
      rw [← same, Ne, G_left_inj]
      rintro rfl
      have := nat_lt_nat.1 ((block_lt_mul_iff ha).1 hs)
      omega
    · rw [ihb e lt ha he, Ne, L.repeat_inj (L.G_lt ha he) small]
      exact G_right_ne (by simpa using th) lt
  · rcases L.diag_or_left earlier (lt_trans hg (L.repeat_lt small p)) with
      ⟨t, ht, rfl⟩ | ⟨c, hc, rfl⟩
    · exact .inl ⟨t, lt_of_lt_of_le ht (le_add_right _ _),
        G_of_le (le_trans (le_of_lt ht) (le_add_right _ _))⟩
    rcases exists_of_lt_G ((L.repeat_lt_iff hc small).1 hg) with ⟨e, ea, rfl⟩ | ⟨e, ea, eb, rfl⟩
    · exact .inl ⟨W * nat p + e, by simpa, iha e ea b (lt_trans ea ha) hb⟩
    · exact .inr ⟨W * nat p + e, by simpa, by simpa, ihb e eb ha (lt_trans ea ha)⟩

/-- A first row that ends no later than the block of the second gives a value below `W`. -/
theorem G_lt_of_le (ha : a < W) (hk : W * nat p ≤ k) : G (W * nat p + a) k < W := by
  rcases lt_or_ge k (W * nat p + a) with lt | le
  · obtain ⟨b, rfl⟩ := exists_add_of_le hk
    have hb := lt_trans (add_lt_add_iff_left.1 lt) ha
    exact L.holds p a b ha hb ▸ L.repeat_lt (L.G_lt ha hb) p
  · exact G_of_le le ▸ L.holds p a a ha ha ▸ L.repeat_lt (L.G_lt ha ha) p

theorem G_of_lt (ha : a < W) (hb : b < W) (lt : q < p) :
    G (W * nat p + a) (W * nat q + b) = W * nat (p - q) + (a ⊻ b) := by
  induction p using Nat.strongRecOn generalizing a q b with | ind p ihp => ?_
  induction a using induction generalizing q b with | step a iha => ?_
  induction q using Nat.strongRecOn generalizing b with | ind q ihq => ?_
  induction b using induction with | step b ihb => ?_
  have small := L.nimSum_lt ha hb
  refine G_eq (fun t th => ?_) (fun t _ tk => ?_) fun g hg => ?_
  · obtain ⟨r, e, he, rfl, rp | ⟨rfl, ea⟩⟩ := exists_nat_block_of_lt ha th
    · by_cases qr : q < r
      · rw [ihp r rp he hb qr, Ne, nat_block_inj (L.nimSum_lt he hb) small]
        omega
      · refine ne_of_lt (lt_of_lt_of_le (L.G_lt_of_le he ?_) (le_nat_block (by omega)))
        exact le_trans (mul_le_mul_left W (by simp; omega)) (le_add_right _ _)
    · simpa [iha e ea he hb lt] using ne_of_lt ea
  · obtain ⟨r, e, he, rfl, rq | ⟨rfl, eb⟩⟩ := exists_nat_block_of_lt hb tk
    · rw [ihq r rq he (by omega), Ne, nat_block_inj (L.nimSum_lt ha he) small]
      omega
    · simpa [ihb e eb he] using ne_of_lt eb
  · obtain ⟨r, e, he, rfl, rlt | ⟨rfl, elt⟩⟩ := exists_nat_block_of_lt small hg
    · rcases Nat.eq_zero_or_pos r with rfl | pos
      · obtain ⟨t, ht, same⟩ := L.exists_first_of_holds (q := q) (fun r _ => L.holds r) hb he
        refine .inl ⟨t, lt_of_lt_of_le ht ?_, by rw [same, nat_block_zero]⟩
        exact le_trans (mul_le_mul_left W (nat_le_nat.2 lt)) (le_add_right _ _)
      · have heb := L.nimSum_lt he hb
        exact .inl ⟨W * nat (q + r) + (e ⊻ b), (nat_block_lt_iff heb ha).2 (.inl (by omega)),
          by simp [ihp (q + r) (by omega) heb hb (by omega : q < q + r)]⟩
    · rcases exists_of_lt_nimSum elt with ⟨c, ca, rfl⟩ | ⟨c, cb, rfl⟩
      · exact .inl ⟨W * nat p + c, by simpa, iha c ca (lt_trans ca ha) hb lt⟩
      · have hc := lt_trans cb hb
        exact .inr ⟨W * nat q + c, (nat_block_lt_iff hc ha).2 (.inl lt), by simpa, ihb c cb hc⟩

theorem exists_diag_iff : (∃ e, e < W * ω ∧ G e e = g) ↔ g < W := by
  constructor
  · rintro ⟨e, he, rfl⟩
    obtain ⟨p, a, ha, rfl⟩ := exists_nat_block he
    exact L.G_lt_of_le ha (le_add_right _ _)
  · intro hg
    obtain ⟨p, hp⟩ := L.escapes hg
    rcases L.diag_or_left (p := p) (fun q _ => L.holds q) hg with ⟨t, ht, e⟩ | ⟨a, ha, e⟩
    · exact ⟨t, lt_trans ht ((mul_lt_mul_iff_left L.pos).2 (nat_lt_omega p)), e⟩
    · exact absurd e.symm (ne_of_lt (hp a ha))

theorem isClosed_mul_omega : IsClosed (W * ω) where
  pos := pos_of_lt (lt_mul_omega L.pos)
  nimSum_lt := nimSum_lt_mul L.nimSum_lt nimSum_lt_omega
  G_lt hh hk := by
    obtain ⟨p, a, ha, rfl⟩ := exists_nat_block hh
    obtain ⟨q, b, hb, rfl⟩ := exists_nat_block hk
    by_cases lt : q < p
    · exact L.G_of_lt ha hb lt ▸ nat_block_lt (L.nimSum_lt ha hb) _
    · refine lt_trans (L.G_lt_of_le ha ?_) (lt_mul_omega L.pos)
      exact le_trans (mul_le_mul_left W (by simp; omega)) (le_add_right _ _)
  exists_first hk hg := by
    obtain ⟨q, b, hb, rfl⟩ := exists_nat_block hk
    obtain ⟨r, e, he, rfl⟩ := exists_nat_block hg
    rcases Nat.eq_zero_or_pos r with rfl | pos
    · obtain ⟨t, ht, same⟩ := L.exists_first_of_holds (q := q) (fun r _ => L.holds r) hb he
      exact ⟨t, lt_trans ht ((mul_lt_mul_iff_left L.pos).2 (nat_lt_omega _)),
        by rw [same, nat_block_zero]⟩
    · have heb := L.nimSum_lt he hb
      exact ⟨_, nat_block_lt heb (q + r), by simp [L.G_of_lt heb hb (by omega : q < q + r)]⟩

end ListsGaps

private theorem repeat_add (W a : Ordinal) (p : Nat) : Nat.repeat (W + ·) p a = W * nat p + a := by
  induction p with
  | zero => exact (nat_block_zero W a).symm
  | succ p ih => rw [Nat.repeat, ih, nat_block_succ]

theorem ListsGaps.mul_omega (L : ListsGaps W φ) : ListsGaps (W * ω) (W + ·) where
  toIsClosed := L.isClosed_mul_omega
  lt := add_lt_mul_omega
  mono lt _ := add_lt_add_iff_left.2 lt
  diag_iff {g} hg := by
    rw [L.exists_diag_iff]
    refine ⟨fun lt ⟨a, _, e⟩ => not_lt.2 (e ▸ le_add_right W a) lt,
      fun none => not_le.1 fun le => ?_⟩
    obtain ⟨a, rfl⟩ := exists_add_of_le le
    exact none ⟨a, lt_of_le_of_lt (le_add_left W a) hg, rfl⟩
  escapes hg := by
    obtain ⟨p, b, hb, rfl⟩ := exists_nat_block hg
    exact ⟨p + 1, fun a _ => repeat_add W a (p + 1) ▸ block_lt_block hb (lt_succ_self _)⟩

private theorem triple_nat (n : Nat) : 3 * nat n + 1 = nat (3 * n + 1) := by
  simp only [ofNat_eq_nat, nat_mul_nat, nat_add_nat]

private theorem repeat_triple (n p : Nat) :
    Nat.repeat (fun a => 3 * a + 1) p (nat n) = nat (3 ^ p * n + (3 ^ p - 1) / 2) := by
  have odd (p : Nat) : 3 ^ p % 2 = 1 := by simp [Nat.pow_mod]
  induction p with
  | zero => simp [Nat.repeat]
  | succ p ih =>
    rw [Nat.repeat, ih, triple_nat, nat_inj, Nat.pow_succ', Nat.mul_assoc]
    have := odd p
    omega

theorem listsGaps_omega : ListsGaps ω fun a => 3 * a + 1 where
  pos := omega_pos
  nimSum_lt := nimSum_lt_omega
  G_lt ha hb := by
    obtain ⟨m, rfl⟩ := eq_nat_of_lt_omega ha
    obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega hb
    simp [G_nat_min]
  exists_first hb hg := by
    obtain ⟨k, rfl⟩ := eq_nat_of_lt_omega hb
    obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega hg
    exact let ⟨h, e⟩ := exists_G_nat_eq k n; ⟨_, nat_lt_omega h, e⟩
  lt ha := by
    obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega ha
    simp [triple_nat]
  mono lt hb := by
    obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega hb
    obtain ⟨m, _, rfl⟩ := eq_nat_of_lt_nat lt
    simpa [triple_nat]
  diag_iff hg := by
    obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega hg
    have finite {p : Ordinal → Prop} : (∃ a, a < ω ∧ p a) ↔ ∃ m, p (nat m) :=
      ⟨fun ⟨a, ha, h⟩ => let ⟨m, e⟩ := eq_nat_of_lt_omega ha; ⟨m, e ▸ h⟩,
        fun ⟨m, h⟩ => ⟨_, nat_lt_omega m, h⟩⟩
    simp only [finite, exists_G_nat_diag_iff, triple_nat, nat_inj]
    exact ⟨fun _ ⟨m, e⟩ => by omega, fun none _ => none ⟨n / 3, by omega⟩⟩
  escapes hg := by
    obtain ⟨n, rfl⟩ := eq_nat_of_lt_omega hg
    refine ⟨2 * n + 2, fun a ha => ?_⟩
    obtain ⟨m, rfl⟩ := eq_nat_of_lt_omega ha
    have := Nat.lt_pow_self (n := 2 * n + 2) (a := 3) (by omega)
    rw [repeat_triple, nat_lt_nat]
    omega

/-! ## The formulas -/

/-- **Rows that end in the same block of the length `ω`.** -/
theorem G_same_omega_block {a b : Nat} (le : b ≤ a) (p : Nat) :
    G (ω * nat p + nat a) (ω * nat p + nat b) = nat (3 ^ p * finiteG a b + (3 ^ p - 1) / 2) := by
  rw [listsGaps_omega.holds p _ _ (nat_lt_omega a) (nat_lt_omega b), G_nat le, repeat_triple]

end Chomp

namespace Ordinal.IsFinitePower

open Chomp

variable {W a b g h k : Ordinal} {p q : Nat} (F : IsFinitePower W)
include F

theorem exists_listsGaps : ∃ φ, ListsGaps W φ := by
  induction F with
  | omega => exact ⟨_, listsGaps_omega⟩
  | mul_omega _ ih => exact let ⟨_, L⟩ := ih; ⟨_, L.mul_omega⟩

theorem isClosed : IsClosed W := let ⟨_, L⟩ := F.exists_listsGaps; L.toIsClosed

/-- **Rows that end in different blocks.** -/
theorem G_of_lt (ha : a < W) (hb : b < W) (lt : q < p) :
    G (W * nat p + a) (W * nat q + b) = W * nat (p - q) + (a ⊻ b) :=
  let ⟨_, L⟩ := F.exists_listsGaps; L.G_of_lt ha hb lt

/-- **Rows that end in the same block**, of a length beyond `ω`. -/
theorem G_same_block (ha : a < W * ω) (hb : b < W * ω) (p : Nat) :
    G (W * ω * nat p + a) (W * ω * nat p + b) = W * nat p + G a b :=
  let ⟨_, L⟩ := F.exists_listsGaps; (L.mul_omega.holds p a b ha hb).trans (repeat_add ..)

/-- Equal rows shorter than `W·ω` have exactly the values below `W`. -/
theorem exists_diag_iff : (∃ e, e < W * ω ∧ G e e = g) ↔ g < W :=
  let ⟨_, L⟩ := F.exists_listsGaps; L.exists_diag_iff

theorem G_diag_lt (ha : a < W * ω) : G a a < W := F.exists_diag_iff.1 ⟨a, ha, rfl⟩

theorem le_G_of_long (hh : W * ω ≤ h) : W ≤ G h k := by
  rcases lt_or_ge k (W * ω) with lt | le
  · exact le_trans (le_mul_right W omega_pos) (F.mul_omega.isClosed.le_G lt hh)
  refine not_lt.1 fun small => ?_
  obtain ⟨e, he, same⟩ := F.exists_diag_iff.2 small
  rw [← G_of_le (le_trans (le_of_lt he) le), G_left_inj] at same
  grind

/-- The value is below `W` just when both rows end in one of the first `ω` blocks. -/
theorem G_lt_iff : G h k < W ↔ h < W * ω ∧ h < k + W := by
  obtain ⟨_, L⟩ := F.exists_listsGaps
  rcases (lt_or_ge h (W * ω)).symm with long | short
  · have := F.le_G_of_long (k := k) long
    grind
  obtain ⟨p, a, ha, rfl⟩ := exists_nat_block short
  rcases lt_or_ge k (W * nat p) with lt | le
  · obtain ⟨v, b, hv, hb, rfl⟩ := exists_block_of_lt_mul lt
    obtain ⟨q, qp, rfl⟩ := eq_nat_of_lt_nat hv
    have := (F.nat_block_add_le_iff ha hb).2 qp
    have : W ≤ G _ _ := F.G_of_lt ha hb qp ▸ le_nat_block (by omega)
    grind
  · have := lt_of_lt_of_le (add_lt_add_iff_left.2 ha) (add_le_add_right le W)
    simp [L.G_lt_of_le ha le, short, this]

/-- A cut of the second row into an earlier block raises the value. -/
theorem G_lt_G {t : Ordinal} (short : h < W * ω) (le : k ≤ h) (earlier : t + W ≤ k) :
    G h k < G h t := by
  have tk := le_trans (le_add_right t W) earlier
  obtain ⟨p, a, ha, rfl⟩ := exists_nat_block short
  obtain ⟨q, b, hb, rfl⟩ := exists_nat_block (lt_of_le_of_lt le short)
  obtain ⟨r, c, hc, rfl⟩ := exists_nat_block (lt_of_le_of_lt (le_trans tk le) short)
  have := (F.nat_block_add_le_iff hb hc).1 earlier
  rcases (nat_block_le_iff hb ha).1 le with qp | ⟨rfl, _⟩
  · rw [F.G_of_lt ha hb qp, F.G_of_lt ha hc (by omega)]
    exact block_lt_block (F.isClosed.nimSum_lt ha hb) (nat_lt_nat.2 (by omega))
  · refine lt_of_lt_of_le (F.G_lt_iff.2 ⟨short, ?_⟩)
      (F.G_of_lt ha hc this ▸ le_nat_block (by omega))
    exact not_le.1 (mt (F.nat_block_add_le_iff ha hb).1 (Nat.lt_irrefl _))

end Ordinal.IsFinitePower
