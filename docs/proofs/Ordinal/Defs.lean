import Ordinal.Construction

/-!
# The operations on ordinals

Every operation is defined as the least ordinal with some property. That there is one is proved in
the later files, together with the usual recursions, such as `add_succ` and `mul_succ`.
-/

noncomputable section

namespace Ordinal

instance : Nonempty Ordinal :=
  let ⟨a, _⟩ := exists_forall_lt (ι := Empty) nofun
  ⟨a⟩

/-- Definitions and proofs may recur on smaller ordinals. -/
instance : WellFoundedRelation Ordinal := ⟨(· < ·), lt_wf⟩

open Classical in
instance : Min Ordinal := ⟨fun a b => if a ≤ b then a else b⟩

/-- The least ordinal with the property `p`, if there is one. -/
def least (p : Ordinal → Prop) : Ordinal :=
  Classical.epsilon fun a => p a ∧ ∀ b, b < a → ¬ p b

/-- The minimal excluded ordinal: the least that does not have the property `p`. -/
def mex (p : Ordinal → Prop) : Ordinal := least fun a => ¬ p a

/-- The next ordinal. -/
def succ (a : Ordinal) : Ordinal := least (a < ·)

/-- A natural number as an ordinal. -/
def nat : Nat → Ordinal
  | 0 => least fun _ => True
  | n + 1 => succ (nat n)

instance {n : Nat} : OfNat Ordinal n := ⟨nat n⟩

/-- The first infinite ordinal. -/
def ω : Ordinal := least fun a => ∀ n, nat n < a

/-- A limit is neither zero nor a successor. -/
def IsLimit (a : Ordinal) : Prop := 0 < a ∧ ∀ b, b < a → succ b < a

/-- Begin with `start`, apply `step` to it `a` times, and take suprema at limits. -/
def iterate (start : Ordinal) (step : Ordinal → Ordinal) (a : Ordinal) : Ordinal :=
  least fun c => start ≤ c ∧ ∀ b, b < a → step (iterate start step b) ≤ c
termination_by a

instance : Add Ordinal := ⟨fun a b => iterate a succ b⟩

instance : Mul Ordinal := ⟨fun a b => iterate 0 (· + a) b⟩

open Classical in
instance : HomogeneousPow Ordinal := ⟨fun a b => if a = 0 ∧ b ≠ 0 then 0 else iterate 1 (· * a) b⟩

/-- `a \ b` is what `b` has beyond `a`: the `t` with `a + t = b`, or 0 if `b < a`. -/
instance : SDiff Ordinal := ⟨fun a b => least fun t => b ≤ a + t⟩

/-- The nim-sum `a ⊻ b` is the Grundy value of two heaps in Nim. (Lean keeps the usual sign `⊕` for
sums of types.) By `nat_nimSum_nat` and `nimSum_omega_pow_mul_add`, it is the exclusive or of the
coefficients, exponent by exponent. -/
def nimSum (a b : Ordinal) : Ordinal :=
  mex fun c => (∃ a', ∃ _ : a' < a, nimSum a' b = c) ∨ (∃ b', ∃ _ : b' < b, nimSum a b' = c)
termination_by (a, b)

@[inherit_doc] scoped infixl:65 " ⊻ " => nimSum

end Ordinal
