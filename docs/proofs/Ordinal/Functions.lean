import Ordinal.Defs

/-!
# Further operations on ordinals

These are the other functions of elementary arithmetic that the calculator has. As in `Defs.lean`,
most are defined as the least ordinal with some property. Where the calculator gives no value, as
for a division by zero, nothing is proved about them.
-/

noncomputable section

namespace Ordinal

open Classical in
instance : Max Ordinal := ⟨fun a b => if a ≤ b then b else a⟩

/-- A successor is the next ordinal after some other. -/
def IsSuccessor (a : Ordinal) : Prop := ∃ b, a = succ b

/-- The ordinal before a successor. -/
def pred (a : Ordinal) : Ordinal := least fun b => a = succ b

/-- For natural numbers `b ≤ a`, the difference `a - b` is the `t` with `t + b = a`. -/
instance : Sub Ordinal := ⟨fun a b => least fun t => t + b = a⟩

/-- For `0 < b`, the quotient `a / b` is the greatest `q` with `b * q ≤ a`. -/
instance : Div Ordinal := ⟨fun a b => least fun q => a < b * succ q⟩

/-- The remainder `a % b` is what `a` has beyond `b * (a / b)`. -/
instance : Mod Ordinal := ⟨fun a b => (b * (a / b)) \ a⟩

/-- For `1 < b` and `0 < a`, the greatest `i` with `b ^ i ≤ a`. -/
def log (b a : Ordinal) : Ordinal := least fun i => a < b ^ succ i

/-- The first exponent in the normal form of `a > 0`, by `degree_normalForm`. -/
def degree (a : Ordinal) : Ordinal := log ω a

/-- The coefficient of `ω ^ i` in the normal form of `a`, by `coefficient_normalForm`. -/
def coefficient (a i : Ordinal) : Ordinal := a / ω ^ i % ω

/-- A prime exceeds 1, and is no product of two smaller ordinals. -/
def IsPrime (p : Ordinal) : Prop := 1 < p ∧ ∀ a b, a < p → b < p → a * b ≠ p

/-- The tower `a ^ a ^ … ^ a` with so many copies of `a`. -/
def finiteTower (a : Ordinal) : Nat → Ordinal
  | 0 => 1
  | n + 1 => a ^ finiteTower a n

/-- The finite tower of height `h`, or the supremum of them all if `h` is infinite. -/
def tower (a h : Ordinal) : Ordinal := least fun c => ∀ n, h = nat n ∨ ω ≤ h → finiteTower a n ≤ c

/-- Hessenberg's natural sum `a ♯ b` is the least operation that rises with each argument. By
`coefficient_naturalSum`, it adds normal forms as polynomials in `ω`. -/
def naturalSum (a b : Ordinal) : Ordinal :=
  least fun c => (∀ a', a' < a → naturalSum a' b < c) ∧ ∀ b', b' < b → naturalSum a b' < c
termination_by (a, b)

@[inherit_doc] scoped infixl:65 " ♯ " => naturalSum

/-- The natural product `a ⨳ b`, by Conway's recursion, which says that `(a - a') * (b - b')` is
positive. By `naturalProduct_naturalSum` and `omega_pow_naturalProduct`, it multiplies normal forms
as polynomials in `ω`. -/
def naturalProduct (a b : Ordinal) : Ordinal :=
  least fun c => ∀ a' b', a' < a → b' < b →
    naturalProduct a' b ♯ naturalProduct a b' < c ♯ naturalProduct a' b'
termination_by (a, b)

@[inherit_doc] scoped infixl:70 " ⨳ " => naturalProduct

end Ordinal
