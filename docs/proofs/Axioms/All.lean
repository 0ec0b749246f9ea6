import Axioms.Elementary
import Axioms.Large

/-!
# All the axioms of the proof checker hold

`Axioms.All` is generated with a field for each heading, and each of those with a field for each
axiom. So an axiom that has no proof stops the build.
-/

open Axioms in
/-- Every axiom of the calculator's proof checker is true of the ordinals. -/
theorem Theorems.checker_axioms : Axioms.All :=
  { order, sums, products, powers, normal_forms, primes, towers, ε_numbers, veblens_functions,
    initial_ordinals, sizes, fundamental_sequences, natural_operations }
