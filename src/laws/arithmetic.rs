//! The laws of ordinal arithmetic that a first course proves. The prover takes them as axioms.

use super::chapter::chapters;

chapters! {
    "Order", "the definition of the ordinals" {
        ZERO_IS_LEAST: "Zero is least", "forall α: 0 ≤ α";
        NEXT_ORDINAL: "The next ordinal", "forall α, β: α < β iff α+1 ≤ β";
        ZERO_SUCCESSOR_OR_LIMIT: "Zero, successor or limit", "forall α: (is_limit(α) iff α ≥ 1 and not is_successor(α)) and (is_successor(α) implies α ≥ 1)";
        SUCCESSORS: "Successors", "forall α: is_successor(α+1)";
        PREDECESSORS: "Predecessors", "forall α: is_successor(α) implies pred(α)+1 = α";
        LIMITS_ARE_NEVER_REACHED: "Limits are never reached", "forall λ, α < λ, n < ω: is_limit(λ) implies α+n < λ";
        LEAST_LIMIT: "The least limit", "forall λ: is_limit(λ) implies ω ≤ λ";
        NUMBERS_ARE_SUCCESSORS: "Numbers are successors", "forall 1 ≤ n < ω: is_successor(n)";
        MINIMUM: "Minimum", "forall α, β: (α ≤ β implies min(α, β) = α) and (β ≤ α implies min(α, β) = β)";
        MAXIMUM: "Maximum", "forall α, β: (α ≤ β implies max(α, β) = β) and (β ≤ α implies max(α, β) = α)";
        FINITE_ARITHMETIC_IS_FINITE: "Finite arithmetic is finite", "forall m < ω, n < ω: m+n < ω and m·n < ω and m^n < ω";
    }
    "Sums", "the recursive definition of the sum, by transfinite induction" {
        ADDING_ZERO: "Adding zero", "forall α: α+0 = α and 0+α = α";
        SUMS_ASSOCIATE: "Sums associate", "forall α, β, γ: (α+β)+γ = α+(β+γ)";
        SUMS_RISE_ON_THE_RIGHT: "Sums rise on the right", "forall α, β, γ: β < γ iff α+β < α+γ";
        SUMS_ARE_MONOTONE: "Sums are monotone", "forall α, β ≥ α, γ, δ ≥ γ: α+γ ≤ β+δ and (γ < δ implies α+γ < β+δ)";
        SUM_BOUNDS_ITS_TERMS: "A sum bounds its terms", "forall α, β: α ≤ α+β and β ≤ α+β and (β ≥ 1 iff α < α+β)";
        KIND_OF_A_SUM: "The kind of a sum", "forall α ≥ 0, β ≥ 1: is_limit(α+β) iff is_limit(β)";
        SUMS_ARE_CONTINUOUS: "Sums are continuous", "forall α, λ, γ < α+λ: is_limit(λ) implies (exists δ < λ: γ < α+δ)";
        SUBTRACTION: "Subtraction", "forall α, β ≥ α: α+left_sub(α, β) = β";
        FINITE_SUBTRACTION: "Finite subtraction", "forall m < ω, n ≤ m: m-n = left_sub(n, m)";
        ABSORPTION: "Absorption", "forall α, β: α+β = β iff α·ω ≤ β";
    }
    "Products", "the recursive definition of the product, by transfinite induction" {
        MULTIPLYING_BY_ZERO: "Multiplying by zero", "forall α: α·0 = 0 and 0·α = 0";
        MULTIPLYING_BY_ONE: "Multiplying by one", "forall α: α·1 = α and 1·α = α";
        ONE_MORE_COPY: "One more copy", "forall α, β: α·(β+1) = α·β+α and α·(1+β) = α+α·β";
        PRODUCTS_ASSOCIATE: "Products associate", "forall α, β, γ: (α·β)·γ = α·(β·γ)";
        DISTRIBUTIVE_LAW: "The distributive law", "forall α, β, γ: α·(β+γ) = α·β+α·γ";
        PRODUCTS_RISE_ON_THE_RIGHT: "Products rise on the right", "forall α ≥ 1, β, γ: β < γ iff α·β < α·γ";
        PRODUCTS_ARE_MONOTONE: "Products are monotone", "forall α, β ≥ α, γ, δ ≥ γ: α·γ ≤ β·δ and (β ≥ 1 and γ < δ implies α·γ < β·δ)";
        PRODUCT_BOUNDS_ITS_FACTORS: "A product bounds its factors", "forall α, β: (β ≥ 1 implies α ≤ α·β) and (α ≥ 1 implies β ≤ α·β) and (α ≥ 1 and β ≥ 2 implies α < α·β)";
        KIND_OF_A_PRODUCT: "The kind of a product", "forall α, β: is_successor(α·β) iff is_successor(α) and is_successor(β)";
        PRODUCTS_ARE_CONTINUOUS: "Products are continuous", "forall α, λ, γ < α·λ: is_limit(λ) implies (exists δ < λ: γ < α·δ)";
        DIVISION: "Division", "forall α ≥ 0, β ≥ 1: β·div(α, β)+mod(α, β) = α";
        REMAINDER: "The remainder", "forall α ≥ 0, β ≥ 1: mod(α, β) < β";
        REMAINDER_IS_LESS_THAN_A_STEP: "A remainder is less than a step", "forall α, ρ < α, β, γ > β: α·β+ρ < α·γ";
        LIMITS_ARE_MULTIPLES_OF_OMEGA: "Limits are multiples of ω", "forall λ: is_limit(λ) implies ω·div(λ, ω) = λ";
    }
    "Powers", "the recursive definition of the power, by transfinite induction" {
        EXPONENTS_ZERO_AND_ONE: "The exponents zero and one", "forall α: α^0 = 1 and α^1 = α";
        BASES_ZERO_AND_ONE: "The bases zero and one", "forall α: 1^α = 1 and (α ≥ 1 implies 0^α = 0)";
        ONE_MORE_FACTOR: "One more factor", "forall α, β: α^(β+1) = α^β·α and α^(1+β) = α·α^β";
        SUM_OF_EXPONENTS: "A sum of exponents", "forall α, β, γ: α^(β+γ) = α^β·α^γ";
        PRODUCT_OF_EXPONENTS: "A product of exponents", "forall α, β, γ: α^(β·γ) = (α^β)^γ";
        POWERS_RISE_WITH_THE_EXPONENT: "Powers rise with the exponent", "forall α ≥ 2, β, γ: β < γ iff α^β < α^γ";
        POWERS_ARE_MONOTONE: "Powers are monotone", "forall α, β ≥ α, γ, δ ≥ γ: (β ≥ 1 implies α^γ ≤ β^δ) and (β ≥ 2 and γ < δ implies α^γ < β^δ)";
        POWER_BOUNDS_ITS_PARTS: "A power bounds its parts", "forall α, β: (α ≥ 1 implies α^β ≥ 1) and (β ≥ 1 implies α ≤ α^β) and (α ≥ 2 implies β ≤ α^β) and (α ≥ 2 and β ≥ 2 implies α < α^β)";
        KIND_OF_A_POWER: "The kind of a power", "forall α ≥ 2, β ≥ 1: is_limit(α^β) iff is_limit(α) or β ≥ ω";
        POWERS_ARE_CONTINUOUS: "Powers are continuous", "forall α ≥ 1, λ, γ < α^λ: is_limit(λ) implies (exists δ < λ: γ < α^δ)";
        LOGARITHM: "Logarithm", "forall β ≥ 2, α ≥ 1: β^log(β, α) ≤ α";
        BEYOND_THE_LOGARITHM: "Beyond the logarithm", "forall β ≥ 2, α ≥ 1: α < β^(log(β, α)+1)";
    }
    "Normal forms", "arithmetic in Cantor normal form" {
        LEADING_EXPONENT: "The leading exponent", "forall α ≥ 1: ω^degree(α) ≤ α";
        BEYOND_THE_LEADING_EXPONENT: "Beyond the leading exponent", "forall α ≥ 1: α < ω^(degree(α)+1)";
        DEGREES_AND_POWERS_OF_OMEGA: "Degrees and powers of ω", "forall α ≥ 1, γ: α < ω^γ iff degree(α) < γ";
        DEGREES_ARE_MONOTONE: "Degrees are monotone", "forall α ≥ 1, β ≥ α: degree(α) ≤ degree(β)";
        DEGREE_OF_A_SUM: "The degree of a sum", "forall α ≥ 1, β ≥ 1: degree(α+β) = max(degree(α), degree(β))";
        DEGREE_OF_A_PRODUCT: "The degree of a product", "forall α ≥ 1, β ≥ 1: degree(α·β) = degree(α)+degree(β)";
        DEGREE_OF_A_POWER: "The degree of a power", "forall α ≥ ω, β: degree(α^β) = degree(α)·β";
        LOWER_TERMS_ARE_ABSORBED: "Lower terms are absorbed", "forall γ, α < ω^γ, β ≥ ω^γ: α+β = β";
        MULTIPLYING_BY_A_LIMIT: "Multiplying by a limit", "forall α ≥ 1, λ: is_limit(λ) implies α·λ = ω^degree(α)·λ";
        ONLY_THE_LAST_COPY_KEEPS_ITS_TAIL: "Only the last copy keeps its tail", "forall α, β, γ: β+α = α implies (is_successor(γ) implies (α+β)·γ = α·γ+β) and (is_limit(γ) implies (α+β)·γ = α·γ)";
        DISTRIBUTING_FROM_THE_RIGHT: "Distributing from the right", "forall α, β, γ: (α+β)·γ ≤ α·γ+β·γ";
        LIMIT_AS_EXPONENT: "A limit as exponent", "forall α ≥ ω, λ: is_limit(λ) implies α^λ = ω^(degree(α)·λ)";
    }
    "Coefficients", "the uniqueness of Cantor normal form" {
        COEFFICIENTS_ARE_FINITE: "Coefficients are finite", "forall α, γ: coefficient(α, γ) < ω";
        COEFFICIENTS_BY_DIVISION: "Coefficients by division", "forall α, γ: coefficient(α, γ) = mod(div(α, ω^γ), ω)";
        NO_TERM_ABOVE_THE_DEGREE: "No term above the degree", "forall α, γ: α = 0 or degree(α) < γ implies coefficient(α, γ) = 0";
        LEADING_COEFFICIENT: "The leading coefficient", "forall α ≥ 1: coefficient(α, degree(α)) ≥ 1";
        LEADING_TERM: "The leading term", "forall α ≥ 1: ω^degree(α)·coefficient(α, degree(α)) ≤ α and α < ω^degree(α)·(coefficient(α, degree(α))+1)";
        CONSTANT_TERM: "The constant term", "forall α: coefficient(α, 0) = mod(α, ω) and (coefficient(α, 0) ≥ 1 iff is_successor(α))";
        COEFFICIENT_OF_A_POWER: "The coefficient of a power", "forall α, γ: (α = γ implies coefficient(ω^α, γ) = 1) and (α ≠ γ implies coefficient(ω^α, γ) = 0)";
        COEFFICIENT_OF_A_MULTIPLE: "The coefficient of a multiple", "forall γ ≥ 0, n < ω: coefficient(ω^γ·n, γ) = n";
        COEFFICIENTS_OF_A_SUM: "Coefficients of a sum", "forall α ≥ 0, β ≥ 1, γ: (γ < degree(β) implies coefficient(α+β, γ) = coefficient(β, γ)) and (γ ≥ degree(β) implies coefficient(α+β, γ) = coefficient(α, γ)+coefficient(β, γ))";
        COEFFICIENTS_OF_A_NATURAL_SUM: "Coefficients of a natural sum", "forall α, β, γ: coefficient(natural_sum(α, β), γ) = coefficient(α, γ)+coefficient(β, γ)";
        COEFFICIENTS_OF_A_NIM_SUM: "Coefficients of a nim-sum", "forall α, β, γ: coefficient(nim_sum(α, β), γ) = nim_sum(coefficient(α, γ), coefficient(β, γ))";
    }
    "Towers", "the recursive definition of a tower, by induction" {
        LOWEST_TOWERS: "The lowest towers", "forall α: α^^0 = 1 and α^^1 = α and 1^^α = 1";
        ONE_MORE_LEVEL: "One more level", "forall α ≥ 0, n < ω: α^^(n+1) = α^(α^^n)";
        TOWERS_RISE: "Towers rise", "forall α ≥ 2, n < ω, β > n: α^^n < α^^β";
        TOWERS_ARE_MONOTONE: "Towers are monotone", "forall α ≥ 1, β ≥ α, γ, δ ≥ γ: α^^γ ≤ β^^δ";
        TOWER_BOUNDS_ITS_BASE: "A tower bounds its base", "forall α ≥ 1, β: α^^β ≥ 1 and (β ≥ 1 implies α ≤ α^^β) and (α ≥ 2 and β ≥ 2 implies α < α^^β)";
        TOWERS_OF_NUMBERS: "Towers of numbers", "forall m < ω, β: (β < ω implies m^^β < ω) and (m ≥ 2 and β ≥ ω implies m^^β = ω)";
        INFINITE_TOWERS: "Infinite towers", "forall α ≥ 1, β ≥ ω: α^^β = α^^ω";
        INFINITE_TOWERS_ARE_EPSILON_NUMBERS: "Infinite towers are ε-numbers", "forall α ≥ ω, β ≥ ω: ω^(α^^β) = α^^β";
        TOWERS_STOP_AT_AN_EPSILON_NUMBER: "Towers stop at an ε-number", "forall γ, 1 ≤ α < γ, β: ω^γ = γ implies α^^β ≤ γ and (β < ω implies α^^β < γ)";
        TOWERS_CLIMB_TO_EPSILON_ZERO: "Towers climb to ε₀", "forall α < ε₀: exists n < ω: α < ω^^n";
        TOWERS_ARE_CONTINUOUS: "Towers are continuous", "forall α ≥ 1, γ < α^^ω: exists n < ω: γ < α^^n";
    }
    "ε-numbers", "their definition as the solutions of ω^γ = γ, in order" {
        EPSILON_NUMBERS_ARE_FIXED_POINTS: "ε-numbers are fixed points", "forall α: ω^epsilon(α) = epsilon(α)";
        FIXED_POINTS_ARE_EPSILON_NUMBERS: "Fixed points are ε-numbers", "forall γ: ω^γ = γ implies (exists α ≤ γ: epsilon(α) = γ)";
        LEAST_EPSILON_NUMBER: "The least ε-number", "forall γ: ω^γ = γ implies ε₀ ≤ γ";
        EPSILON_NUMBERS_RISE: "ε-numbers rise", "forall α, β: α < β iff epsilon(α) < epsilon(β)";
        EPSILON_NUMBER_BOUNDS_ITS_INDEX: "An ε-number bounds its index", "forall α: α ≤ epsilon(α) and (α < ω₁ implies epsilon(α) < ω₁)";
        NEXT_EPSILON_NUMBER: "The next ε-number", "forall α: epsilon(α+1) = epsilon(α)^^ω";
        EPSILON_NUMBERS_ARE_CONTINUOUS: "ε-numbers are continuous", "forall λ, γ < epsilon(λ): is_limit(λ) implies (exists δ < λ: γ < epsilon(δ))";
        ARITHMETIC_STAYS_BELOW_AN_EPSILON_NUMBER: "Arithmetic stays below an ε-number", "forall γ, α < γ, β < γ: ω^γ = γ implies α+β < γ and α·β < γ and α^β < γ";
        EPSILON_NUMBERS_ABSORB: "ε-numbers absorb", "forall γ, α < γ: ω^γ = γ implies α+γ = γ and (α ≥ 1 implies α·γ = γ) and (α ≥ 2 implies α^γ = γ)";
    }
    "Initial ordinals", "their definition as the least ordinals of each infinite size" {
        INITIAL_ORDINALS_RISE: "Initial ordinals rise", "forall α, β: α < β iff aleph(α) < aleph(β)";
        INITIAL_ORDINAL_BOUNDS_ITS_INDEX: "An initial ordinal bounds its index", "forall α: α ≤ aleph(α) and ω ≤ aleph(α) and (α ≥ 1 iff ω₁ ≤ aleph(α))";
        INITIAL_ORDINALS_ARE_LIMITS: "Initial ordinals are limits", "forall α: is_limit(aleph(α))";
        INITIAL_ORDINALS_ARE_EPSILON_NUMBERS: "Initial ordinals are ε-numbers", "forall α ≥ 1: epsilon(aleph(α)) = aleph(α)";
        INITIAL_ORDINALS_ARE_CONTINUOUS: "Initial ordinals are continuous", "forall λ, γ < aleph(λ): is_limit(λ) implies (exists δ < λ: γ < aleph(δ))";
    }
    "Fundamental sequences", "their recursive definition, by transfinite induction" {
        SEQUENCE_STAYS_BELOW_ITS_LIMIT: "A sequence stays below its limit", "forall λ < ω₁, n < ω: is_limit(λ) implies fundamental(λ, n) < λ";
        SEQUENCES_RISE: "Sequences rise", "forall λ < ω₁, m < ω, n < ω: is_limit(λ) implies (m < n iff fundamental(λ, m) < fundamental(λ, n))";
        SEQUENCE_CLIMBS_TO_ITS_LIMIT: "A sequence climbs to its limit", "forall λ < ω₁, γ < λ: is_limit(λ) implies (exists n < ω: γ < fundamental(λ, n))";
        SEQUENCE_BOUNDS_ITS_INDEX: "A sequence bounds its index", "forall λ < ω₁, n < ω: is_limit(λ) implies n ≤ fundamental(λ, n)";
        SEQUENCE_OF_OMEGA: "The sequence of ω", "forall n < ω: fundamental(ω, n) = n";
        SEQUENCE_OF_A_SUM: "The sequence of a sum", "forall α < ω₁, 1 ≤ γ < ω₁, n < ω: mod(α, ω^γ) = 0 implies fundamental(α+ω^γ, n) = α+fundamental(ω^γ, n)";
        SEQUENCE_OF_A_NEXT_POWER: "The sequence of a next power", "forall α < ω₁, n < ω: fundamental(ω^(α+1), n) = ω^α·n";
        SEQUENCE_OF_A_LIMIT_POWER: "The sequence of a limit power", "forall λ < ω₁, n < ω: is_limit(λ) and λ < ω^λ implies fundamental(ω^λ, n) = ω^fundamental(λ, n)";
        SEQUENCE_OF_EPSILON_ZERO: "The sequence of ε₀", "forall n < ω: fundamental(ε₀, n) = ω^^n";
        SEQUENCE_OF_A_NEXT_EPSILON_NUMBER: "The sequence of a next ε-number", "forall α < ω₁, n < ω: fundamental(epsilon(α+1), n+1) = ω^fundamental(epsilon(α+1), n) and fundamental(epsilon(α+1), 0) = epsilon(α)+1";
        SEQUENCE_OF_A_LIMIT_EPSILON_NUMBER: "The sequence of a limit ε-number", "forall λ < ω₁, n < ω: is_limit(λ) and λ < epsilon(λ) implies fundamental(epsilon(λ), n) = epsilon(fundamental(λ, n))";
    }
    "Natural operations", "their definition on the coefficients of Cantor normal forms" {
        NATURAL_SUMS_COMMUTE: "Natural sums commute", "forall α, β: natural_sum(α, β) = natural_sum(β, α)";
        NATURAL_SUMS_ASSOCIATE: "Natural sums associate", "forall α, β, γ: natural_sum(natural_sum(α, β), γ) = natural_sum(α, natural_sum(β, γ))";
        NATURAL_SUMS_RISE: "Natural sums rise", "forall α, β ≥ α, γ, δ ≥ γ: natural_sum(α, γ) ≤ natural_sum(β, δ) and (γ < δ implies natural_sum(α, γ) < natural_sum(β, δ))";
        NATURAL_SUMS_AND_SUMS: "Natural sums and sums", "forall α, β: α+β ≤ natural_sum(α, β) and (β < ω implies natural_sum(α, β) = α+β)";
        NATURAL_SUMS_KEEP_THE_DEGREE: "Natural sums keep the degree", "forall γ, α < ω^γ, β < ω^γ: natural_sum(α, β) < ω^γ";
        NATURAL_PRODUCTS_COMMUTE: "Natural products commute", "forall α, β: natural_product(α, β) = natural_product(β, α)";
        NATURAL_PRODUCTS_ASSOCIATE: "Natural products associate", "forall α, β, γ: natural_product(natural_product(α, β), γ) = natural_product(α, natural_product(β, γ))";
        NATURAL_PRODUCTS_DISTRIBUTE: "Natural products distribute", "forall α, β, γ: natural_product(α, natural_sum(β, γ)) = natural_sum(natural_product(α, β), natural_product(α, γ))";
        NATURAL_PRODUCTS_RISE: "Natural products rise", "forall α, β ≥ α, γ, δ ≥ γ: natural_product(α, γ) ≤ natural_product(β, δ) and (β ≥ 1 and γ < δ implies natural_product(α, γ) < natural_product(β, δ))";
        NATURAL_PRODUCTS_AND_PRODUCTS: "Natural products and products", "forall α, β: α·β ≤ natural_product(α, β) and (β ≤ 1 or α < ω and β < ω implies natural_product(α, β) = α·β)";
        NATURAL_PRODUCTS_OF_POWERS: "Natural products of powers", "forall α, β: natural_product(ω^α, ω^β) = ω^natural_sum(α, β)";
        NATURAL_PRODUCTS_STAY_BELOW_AN_EPSILON_NUMBER: "Natural products stay below an ε-number", "forall γ, α < γ, β < γ: ω^γ = γ implies natural_product(α, β) < γ";
        NIM_SUMS_COMMUTE: "Nim-sums commute", "forall α, β: nim_sum(α, β) = nim_sum(β, α)";
        NIM_SUMS_ASSOCIATE: "Nim-sums associate", "forall α, β, γ: nim_sum(nim_sum(α, β), γ) = nim_sum(α, nim_sum(β, γ))";
        NIM_SUMS_UNDO_THEMSELVES: "Nim-sums undo themselves", "forall α: nim_sum(α, 0) = α and nim_sum(α, α) = 0";
        NIM_SUMS_CANCEL: "Nim-sums cancel", "forall α, β, γ: nim_sum(α, β) = nim_sum(α, γ) implies β = γ";
        NIM_SUMS_AND_LIMITS: "Nim-sums and limits", "forall λ, α ≥ 0, n < ω: is_limit(λ) implies nim_sum(λ+α, n) = λ+nim_sum(α, n)";
        NIM_SUMS_AND_NATURAL_SUMS: "Nim-sums and natural sums", "forall α, β: nim_sum(α, β) ≤ natural_sum(α, β)";
    }
}
