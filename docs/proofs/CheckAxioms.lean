import Lean

/-!
# The axioms of the main theorems

Run after `lake build`, with `lake env lean --run CheckAxioms.lean`. It fails if anything in
`Theorems.lean` rests on an axiom beyond Lean's three. That includes `sorry` and `native_decide`.
It also fails if one of its arguments is not the name of a theorem there.
-/

open Lean

/-- The axioms of classical mathematics in Lean. -/
def standardAxioms : List Name := [``propext, ``Classical.choice, ``Quot.sound]

/-- The other axioms on which a declaration rests. -/
def furtherAxioms (env : Environment) (name : Name) : IO (Array Name) := do
  let (axioms, _) ←
    (collectAxioms name : CoreM _).toIO { fileName := "", fileMap := default } { env }
  return axioms.filter (· ∉ standardAxioms)

/-- Names each fault, and exits with 1 if there is one. -/
def main (wanted : List String) : IO UInt32 := do
  initSearchPath (← findSysroot)
  let env ← importModules #[{ module := `Theorems }] {}
  let some index := env.getModuleIdx? `Theorems | throw (.userError "Theorems was not imported")
  let names := env.header.moduleData[index.toNat]!.constNames.filter (·.getPrefix == `Theorems)
  let mut status := 0
  for name in wanted.map (Name.str `Theorems) do
    unless names.contains name && (env.find? name).any (· matches .thmInfo _) do
      IO.eprintln s!"There is no theorem {name}"
      status := 1
  for name in names do
    let further ← furtherAxioms env name
    unless further.isEmpty do
      IO.eprintln s!"{name} rests on {further.toList}"
      status := 1
  if status = 0 then IO.println s!"All {names.size} main theorems rest on {standardAxioms} alone."
  return status
