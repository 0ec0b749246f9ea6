import Chomp.Compute

/-!
# Claims for the calculator

`lake env lean --run Claims.lean` prints seeded positions of two and three rows as a script, with
the answers of `Chomp/Compute.lean`. The calculator must prove every line.
-/

open Chomp

/-- A row, as its coefficients from the highest power down. -/
abbrev Row := List Nat

/-- The multiples of `ω` that stand in exponents, in rising order. -/
def scales : List String := ["0", "ω", "ω·2", "ω^2", "ω^ω+ω", "ε₀", "ε₀·2", "Γ₀", "ω₁"]

/-- How many finite powers follow each scale. -/
def width : Nat := 5

/-- The coefficient of each power. -/
def Row.coefficients (row : Row) : Coefficients := (row.reverse.getD · 0)

/-- The coefficients under each scale. -/
def Row.blocks (row : Row) (j : Nat) : Coefficients := fun i => row.coefficients (width * j + i)

/-- The row with the first `length` of these coefficients. -/
def Row.of (length : Nat) (c : Coefficients) : Row := (List.range length).reverse.map c

/-- The row in the calculator's language. -/
def Row.text (row : Row) : String :=
  let terms := (row.reverse.zipIdx.filter (·.1 ≠ 0)).reverse.map fun (c, i) =>
    s!"ω^({scales[i / width]!}+{i % width})·{c}"
  if terms.isEmpty then "0" else "+".intercalate terms

/-- Rows as a board. -/
def board (rows : List Row) : String := s!"[{", ".intercalate (rows.map Row.text)}]"

/-- Few values, so that coefficients often agree, and more of them for the finite part. -/
def randomRow (length : Nat) : IO Row := (List.range length).reverse.mapM fun i => do
  IO.rand 0 ([0, 1, 3, if i = 0 then 300 else 9][← IO.rand 0 3]!)

/-- A row that begins like this one. -/
def randomNeighbour (row : Row) : IO Row := do
  let shared ← IO.rand 0 row.length
  return row.take shared ++ (← randomRow (row.length - shared))

/-- The longest first. -/
def sorted (rows : List Row) : List Row := rows.mergeSort (· ≥ ·)

/-- Prints the value of two random rows. -/
def claimValue : IO Unit := do
  let length ← IO.rand 1 ([width, width * scales.length][← IO.rand 0 1]!)
  let row ← randomRow length
  let [h, k] := sorted [row, ← randomNeighbour row] | return
  let g := scaledG width scales.length h.blocks k.blocks
  let value := Row.of length fun i => g (i / width) (i % width)
  if h.any (· ≠ 0) then IO.println s!"claim 1+grundy({board [h, k]}) = {value.text}"

/-- Prints the winner of three rows, if all are infinite. -/
def claimWinner (rows : List Row) : IO Unit := do
  let [u, v, x] := sorted rows | return
  let isP := isBalanced u.length u.coefficients v.coefficients x.coefficients
  if x.dropLast.any (· ≠ 0) then
    IO.println s!"claim winner({board [u, v, x]}) = {if isP then "second" else "first"}"

/-- Random rows are hardly ever a P-position, so this completes two rows in each way that may give
one, and also tries a near miss. -/
def claimWinners : IO Unit := do
  let n ← IO.rand 1 (width - 1)
  let row ← randomRow (n + 1)
  let [h, k] := sorted [row, ← randomNeighbour row] | return
  let (a, b) := (h.coefficients, k.coefficients)
  let firsts := [xor a b, polyG n a b].map (put · n (a n + b n))
  for other in (polyG (n + 1) a b :: firsts).map (Row.of (n + 1)) do
    claimWinner [other, h, k]
    claimWinner [← randomNeighbour other, h, k]

/-- Prints the script. -/
def main : IO Unit := do
  IO.setRandSeed 1
  for _ in [:4000] do claimValue
  for _ in [:1500] do claimWinners
