//! The laws of the library that worked arithmetic cites.

use std::sync::LazyLock;

use crate::laws::named;
use crate::proof::Rule;

macro_rules! cited {
    ($($law:ident: $name:literal,)*) => {
        $(pub static $law: LazyLock<&Rule> =
            LazyLock::new(|| named($name).next().expect("a test finds each name").rule);)*

        #[test]
        fn the_library_has_each_law() {
            $(assert_eq!($law.name, $name);)*
        }
    };
}

cited! {
    ADDING_ZERO: "Adding zero",
    BASES_ZERO_AND_ONE: "The bases zero and one",
    CLIMBING_IN_OMEGA_STEPS: "Climbing in ω steps",
    COFINALITY_AT_LIMIT_INDEX: "The cofinality at a limit index",
    COFINALITY_AT_LIMIT_LEVEL: "The cofinality at a limit level",
    COFINALITY_BY_KIND: "The cofinality shows the kind",
    COFINALITY_OF_GAMMA_NUMBER: "The cofinality of a Γ-number",
    COFINALITY_OF_INITIAL_ORDINAL: "The cofinality of an initial ordinal",
    COFINALITY_OF_NEXT_POWER: "The cofinality of a next power",
    COFINALITY_OF_POWER: "The cofinality of a power",
    COFINALITY_OF_SUM: "The cofinality of a sum",
    COUNTABLE_SIZE: "The countable size",
    DELTA_NUMBERS_ARE_PRIME: "δ-numbers are prime",
    DISTRIBUTIVE_LAW: "The distributive law",
    EPSILON_NUMBERS_ARE_FIXED_POINTS: "ε-numbers are fixed points",
    EPSILON_NUMBERS_RISE: "ε-numbers rise",
    EXPONENTS_ZERO_AND_ONE: "The exponents zero and one",
    GAMMA_NUMBERS_RISE: "Γ-numbers rise",
    GREATER_DEGREE: "The greater degree decides",
    INITIAL_ORDINALS_RISE: "Initial ordinals rise",
    LEFT_SUBTRACTION: "Subtracting from the left",
    LIMIT_AS_EXPONENT: "A limit as exponent",
    LOWER_TERMS_ARE_ABSORBED: "Lower terms are absorbed",
    LOWEST_TOWERS: "The lowest towers",
    MULTIPLYING_BY_A_LIMIT: "Multiplying by a limit",
    MULTIPLYING_BY_ONE: "Multiplying by one",
    MULTIPLYING_BY_ZERO: "Multiplying by zero",
    NATURAL_PRODUCTS_DISTRIBUTE: "Natural products distribute",
    NATURAL_PRODUCT_OF_POWERS: "Natural products of powers",
    NATURAL_SUM: "Coefficients of a natural sum",
    NUMBER_TIMES_LIMIT: "A limit absorbs a finite factor",
    NUMBER_TO_OMEGA: "The powers of a number climb to ω",
    ONE_MORE_COPY: "One more copy",
    ONE_MORE_FACTOR: "One more factor",
    ONE_MORE_LEVEL: "One more level",
    ONLY_THE_LAST_COPY_KEEPS_ITS_TAIL: "Only the last copy keeps its tail",
    POWER_OF_LIMIT: "A finite power of a limit",
    PRODUCTS_ASSOCIATE: "Products associate",
    PRODUCT_IS_NOT_PRIME: "A product of smaller ordinals is not prime",
    PRODUCT_OF_EXPONENTS: "A product of exponents",
    REMAINDER_IS_LESS_THAN_A_STEP: "A remainder is less than a step",
    SIZE_OF_GAMMA_NUMBER: "The size of a Γ-number",
    SIZE_OF_INITIAL_ORDINAL: "The size of an initial ordinal",
    SIZE_OF_LEADING_POWER: "The leading power decides the size",
    SIZE_OF_NUMBER: "The size of a number",
    SIZE_OF_POWER_OF_OMEGA: "The size of a power of ω",
    SIZE_OF_VEBLEN_VALUE: "Veblen's functions keep the size",
    SUCCESSOR_CARDINALS_ARE_REGULAR: "Successor cardinals are regular",
    SUCCESSOR_OF_POWER_IS_PRIME: "A prime follows each power of ω",
    SUMS_ASSOCIATE: "Sums associate",
    SUMS_RISE_ON_THE_RIGHT: "Sums rise on the right",
    SUM_OF_EXPONENTS: "A sum of exponents",
    UNIQUE_DIVISION: "Quotient and remainder are unique",
    VEBLEN_FUNCTIONS_RISE: "Veblen's functions rise",
}
