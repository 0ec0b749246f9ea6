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
    DISTRIBUTIVE_LAW: "The distributive law",
    EPSILON_NUMBERS_ARE_FIXED_POINTS: "ε-numbers are fixed points",
    EPSILON_NUMBERS_RISE: "ε-numbers rise",
    EXPONENTS_ZERO_AND_ONE: "The exponents zero and one",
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
    PRODUCT_OF_EXPONENTS: "A product of exponents",
    REMAINDER_IS_LESS_THAN_A_STEP: "A remainder is less than a step",
    SUMS_ASSOCIATE: "Sums associate",
    SUMS_RISE_ON_THE_RIGHT: "Sums rise on the right",
    SUM_OF_EXPONENTS: "A sum of exponents",
    UNIQUE_DIVISION: "Quotient and remainder are unique",
}
