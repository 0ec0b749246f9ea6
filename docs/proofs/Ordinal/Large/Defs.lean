import Ordinal.Functions

/-!
# Large ordinals

Fixed points, sizes, cofinalities and fundamental sequences. A *family of length `l`* is a function
of which only the values below `l` matter.
-/

noncomputable section

namespace Ordinal

open scoped Classical

/-! ## Fixed points -/

/-- The ordinals with the property `p`, in rising order and counted from 0. -/
def enum (p : Ordinal → Prop) (i : Ordinal) : Ordinal :=
  least fun a => p a ∧ ∀ j, j < i → enum p j < a
termination_by i

/-- The ε-numbers. -/
def epsilon : Ordinal → Ordinal := enum fun a => ω ^ a = a

/-- Veblen's functions. Each after the first lists the common fixed points of those before it. -/
def veblen (l : Ordinal) : Ordinal → Ordinal :=
  if l = 0 then fun a => ω ^ a else enum fun a => ∀ k, k < l → veblen k a = a
termination_by l

/-- The Γ-numbers. -/
def gamma : Ordinal → Ordinal := enum fun a => veblen a 0 = a

/-! ## Sizes -/

/-- `a` has at most as many members as `l`: some family of length `l` contains them all. -/
def SizeLE (a l : Ordinal) : Prop := ∃ f : Ordinal → Ordinal, ∀ b, b < a → ∃ i, i < l ∧ f i = b

@[inherit_doc] scoped infix:50 " ≼ " => SizeLE

/-- The least ordinal with as many members as `a`. -/
def card (a : Ordinal) : Ordinal := least (a ≼ ·)

/-- An initial ordinal is infinite, and has more members than any smaller one. -/
def IsInitial (a : Ordinal) : Prop := ω ≤ a ∧ card a = a

/-- The initial ordinals. -/
def aleph : Ordinal → Ordinal := enum IsInitial

/-- The family `f` of length `l` lies below `a`, and reaches or passes everything below `a`. -/
structure Cofinal (f : Ordinal → Ordinal) (l a : Ordinal) : Prop where
  /-- The family lies below `a`. -/
  lt : ∀ i, i < l → f i < a
  /-- It reaches or passes everything below `a`. -/
  exists_le : ∀ b, b < a → ∃ i, i < l ∧ b ≤ f i

/-- The least length of a cofinal family. -/
def cofinality (a : Ordinal) : Ordinal := least fun l => ∃ f, Cofinal f l a

/-! ## Fundamental sequences -/

/-- The family `f` of length `l` is cofinal in `a`, and rises. -/
structure Climbs (f : Ordinal → Ordinal) (l a : Ordinal) : Prop extends Cofinal f l a where
  /-- The family rises. -/
  rises : ∀ i j, i < j → j < l → f i < f j

/-- The least ordinal above a family. For a rising `f`, it is 0 at 0 and `f i + 1` at `i + 1`. -/
def leastAbove (f : Ordinal → Ordinal) (l : Ordinal) : Ordinal :=
  least fun a => ∀ i, i < l → f i < a

/-- The argument at which `f` has the value `a`. -/
def inverse (f : Ordinal → Ordinal) (a : Ordinal) : Ordinal := least (f · = a)

/-- The normal form of `a` without the last copy of its last term. -/
def withoutLastPower (a : Ordinal) : Ordinal := least fun b => ∃ e : Ordinal, b + ω ^ e = a

/-- The first of Veblen's functions that does not fix `a`. For a power of `ω`, it is the last that
has the value `a`. -/
def veblenLevel (a : Ordinal) : Ordinal := least fun l => veblen l a ≠ a

/-- Member `n < ω` of the standard sequence of a countable limit `a`. A solution of `gamma a = a`
has no notation, and gets any sequence that climbs to it. `Fundamental.lean` states each case as an
equation. -/
def fundamental (a n : Ordinal) : Ordinal :=
  if _ : withoutLastPower a \ a < a then
    withoutLastPower a + fundamental (withoutLastPower a \ a) n
  else if _ : veblenLevel a < a then
    let l := veblenLevel a
    let i := inverse (veblen l) a
    let start := if l = 1 ∧ i = 0 then 1 else leastAbove (veblen l) i
    if _ : IsLimit i ∧ i < a then veblen l (fundamental i n)
    else if IsLimit l then veblen (fundamental l n) start
    else if l = 0 then ω ^ pred i * n
    else iterate start (veblen (pred l)) n
  else
    let i := inverse gamma a
    if ¬ IsLimit i then iterate (leastAbove gamma i) (veblen · 0) n
    else if _ : i < a then gamma (fundamental i n)
    else Classical.epsilon (Climbs · ω a) n
termination_by a
decreasing_by all_goals first | assumption | exact And.right ‹_›

end Ordinal
