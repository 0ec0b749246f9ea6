//! The laws of ordinal arithmetic, and printing that parses back.

use std::collections::HashSet;

use itertools::Itertools;
use ordinal_chomp::{Board, Ordinal, TooLarge};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// About half of them lie below ε₀.
fn ordinal() -> impl Strategy<Value = Ordinal> {
    prop_oneof![with_subscripts(0), with_subscripts(1)]
}

/// At each level, an ε-number is drawn with this weight, and a sum with the weight 2.
fn with_subscripts(weight: u32) -> impl Strategy<Value = Ordinal> {
    let coefficient = || prop_oneof![9 => 0..5_u64, 1 => any::<u64>()].prop_map(Ordinal::from);
    coefficient().prop_recursive(3, 16, 4, move |exponent| {
        let indexed = (exponent.clone(), exponent.clone(), 0..7).prop_map(|(a, b, kind)| {
            match kind {
                0 => Ordinal::aleph(&b),
                1 => Ordinal::gamma(&b),
                2 | 3 => Ordinal::epsilon(&b),
                _ => Ordinal::veblen(&a, &b),
            }
            .unwrap()
        });
        let sum = prop::collection::vec((exponent, coefficient()), 0..4).prop_map(|mut terms| {
            terms.sort();
            let term = |(exponent, coefficient)| {
                mul(&pow(&Ordinal::omega(), &exponent).unwrap(), &coefficient)
            };
            terms.into_iter().rev().map(term).fold(Ordinal::ZERO, |sum, term| sum + term)
        });
        prop_oneof![weight => indexed, 2 => sum]
    })
}

fn value(text: &str) -> Ordinal {
    super::clock::count_work();
    text.parse().unwrap()
}

fn mul(a: &Ordinal, b: &Ordinal) -> Ordinal {
    a.checked_mul(b).unwrap()
}

/// `None` if it is too large, as a finite power easily is.
fn pow(a: &Ordinal, b: &Ordinal) -> Option<Ordinal> {
    let finite_part = b.div_rem(&Ordinal::omega()).unwrap().1;
    (*a == Ordinal::omega() || finite_part < 30).then(|| a.checked_pow(b).unwrap())
}

fn is_prime(a: &Ordinal) -> bool {
    super::run(&mut super::calculator(60), &format!("is_prime({a})"))[0]["value"] == "true"
}

/// The product that `factor` writes, and its primes, each once for each run of copies.
fn factor(a: &Ordinal) -> (String, Vec<Ordinal>) {
    let object = super::run(&mut super::calculator(60), &format!("factor {a}")).remove(0);
    let factors = object["factors"].as_array().unwrap().iter();
    let primes = factors.map(|factor| value(factor["prime"].as_str().unwrap()));
    (object["value"].as_str().unwrap().to_owned(), primes.collect())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn sums_and_products_associate_and_distribute(a in ordinal(), b in ordinal(), c in ordinal()) {
        prop_assert_eq!(&(&a + &b) + &c, &a + &(&b + &c));
        prop_assert_eq!(mul(&mul(&a, &b), &c), mul(&a, &mul(&b, &c)));
        prop_assert_eq!(mul(&a, &(&b + &c)), mul(&a, &b) + mul(&a, &c));
    }

    #[test]
    fn powers_turn_sums_into_products(a in ordinal(), b in ordinal(), c in ordinal()) {
        if let (Some(whole), Some(left), Some(right)) = (pow(&a, &(&b + &c)), pow(&a, &b), pow(&a, &c)) {
            prop_assert_eq!(whole, mul(&left, &right));
            if let (Some(nested), Some(flat)) = (pow(&left, &c), pow(&a, &mul(&b, &c))) {
                prop_assert_eq!(nested, flat);
            }
        }
    }

    #[test]
    fn operations_rise_strictly_on_the_right(a in ordinal(), b in ordinal(), c in ordinal()) {
        prop_assert_eq!((&a + &b).cmp(&(&a + &c)), b.cmp(&c));
        prop_assert!(a.is_zero() || mul(&a, &b).cmp(&mul(&a, &c)) == b.cmp(&c));
        prop_assert!(b > c || &b + &a <= &c + &a && mul(&b, &a) <= mul(&c, &a));
    }

    #[test]
    fn subtraction_and_division_undo(a in ordinal(), b in ordinal(), c in ordinal()) {
        prop_assert_eq!(a.left_sub(&(&a + &b)), Some(b.clone()));
        prop_assert_eq!(a.left_sub(&b).is_some(), a <= b);
        prop_assert_eq!((&a + &1.into()).predecessor(), Some(a.clone()));
        for dividend in [b.clone(), mul(&a, &b) + c] {
            match dividend.div_rem(&a) {
                Some((quotient, rest)) => prop_assert!(rest < a && mul(&a, &quotient) + rest == dividend),
                None => prop_assert!(a.is_zero()),
            }
        }
    }

    #[test]
    fn natural_operations_commute(a in ordinal(), b in ordinal(), c in ordinal()) {
        prop_assert_eq!(a.natural_sum(&b), b.natural_sum(&a));
        prop_assert!(a.natural_sum(&b) >= &a + &b);
        prop_assert_eq!(a.nim_sum(&b).nim_sum(&a), b.clone());
        prop_assert_eq!(
            value(&format!("natural_product({a}, natural_sum({b}, {c}))")),
            value(&format!("natural_sum(natural_product({b}, {a}), natural_product({c}, {a}))"))
        );
    }

    #[test]
    fn the_order_is_linear_and_agrees_with_equality_and_hashing(a in ordinal(), b in ordinal(), c in ordinal()) {
        prop_assert_eq!(a.cmp(&b), b.cmp(&a).reverse());
        prop_assert_eq!(a.cmp(&b).is_eq(), a == b);
        prop_assert!(!(a <= b && b <= c) || a <= c);
        let (whole, again) = (&a + &b, mul(&(&a + &b), &1.into()));
        prop_assert_eq!(HashSet::from([whole, again]).len(), 1);
    }

    #[test]
    fn indexed_ordinals_rise_and_absorb(a in ordinal(), b in ordinal()) {
        let (epsilon, aleph) = (|a| Ordinal::epsilon(a).unwrap(), |a| Ordinal::aleph(a).unwrap());
        prop_assert_eq!(epsilon(&a).cmp(&epsilon(&b)), a.cmp(&b));
        prop_assert_eq!(aleph(&a).cmp(&aleph(&b)), a.cmp(&b));
        let initial = aleph(&a);
        prop_assert_eq!(epsilon(&initial) == initial, !a.is_zero());
        prop_assert_eq!(a.is_countable(), a < value("ω₁"));
        let fixed = epsilon(&a);
        prop_assert_eq!(pow(&Ordinal::omega(), &fixed), Some(fixed.clone()));
        prop_assert_eq!(&b + &fixed == fixed, b < fixed);
        prop_assert_eq!(mul(&b, &fixed) == fixed, b > 0 && b < fixed);
        prop_assert_eq!(pow(&b, &fixed).unwrap() == fixed, b > 1 && b < fixed);
    }

    #[test]
    fn veblen_functions_rise_and_fix_the_values_of_later_ones(a in ordinal(), b in ordinal(), c in ordinal(), d in ordinal()) {
        let veblen = |a: &Ordinal, b: &Ordinal| Ordinal::veblen(a, b).unwrap();
        let (first, second) = (veblen(&a, &b), veblen(&c, &d));
        prop_assert_eq!(first.cmp(&veblen(&a, &d)), b.cmp(&d));
        prop_assert_eq!(veblen(&a, &Ordinal::ZERO).cmp(&veblen(&c, &Ordinal::ZERO)), a.cmp(&c));
        prop_assert!(a <= first && b <= first);
        prop_assert!(a >= c || veblen(&a, &second) == second && first.cmp(&second) == b.cmp(&second));
        let gamma = Ordinal::gamma(&c).unwrap();
        prop_assert_eq!(gamma.cmp(&Ordinal::gamma(&d).unwrap()), c.cmp(&d));
        prop_assert_eq!(veblen(&gamma, &Ordinal::ZERO), gamma.clone());
        prop_assert_eq!(first < gamma, a < gamma && b < gamma);
    }

    #[test]
    fn a_size_is_the_last_initial_ordinal_and_bounds_a_regular_cofinality(a in ordinal(), b in ordinal()) {
        let of = |function, a: &Ordinal| value(&format!("{function}({a})"));
        let (size, initial) = (of("card", &a), Ordinal::aleph(&b).unwrap());
        prop_assert!(size <= a && (initial <= size) == (initial <= a));
        prop_assert!(size == a && a.is_finite() || size.to_string().starts_with('ω') && of("card", &size) == size);
        prop_assert_eq!(of("card", &(&initial + &a)), initial.max(size.clone()));
        let cofinality = of("cofinality", &a);
        prop_assert!(cofinality <= size && of("cofinality", &cofinality) == cofinality);
        prop_assert_eq!(cofinality == 1, a.is_successor());
        let limit = mul(&Ordinal::omega(), &(&Ordinal::from(1) + &a));
        let level = &b + &Ordinal::from(1);
        let normal = [Ok(&b + &limit), Ordinal::veblen(&b, &limit), Ordinal::veblen(&limit, &Ordinal::ZERO), Ordinal::gamma(&limit), Ordinal::aleph(&limit), level.checked_mul(&limit)];
        for image in normal {
            prop_assert_eq!(of("cofinality", &image.unwrap()), of("cofinality", &limit));
        }
    }

    #[test]
    fn factors_are_primes_in_order_that_multiply_back(a in ordinal(), b in ordinal(), c in ordinal()) {
        let whole = &Ordinal::from(1) + &a;
        let (product, primes) = factor(&whole);
        prop_assert_eq!(value(&product), whole.clone());
        prop_assert!(primes.iter().all(is_prime));
        prop_assert_eq!(is_prime(&whole), primes == std::slice::from_ref(&whole));
        for [left, right] in primes.array_windows() {
            prop_assert!(!right.is_limit() || left.is_limit() && left >= right);
            prop_assert!(!(left.is_finite() && right.is_finite()) || left >= right);
        }
        let composite = mul(&b, &c);
        prop_assert!(b >= composite || c >= composite || !is_prime(&composite));
    }

    #[test]
    fn a_logarithm_is_the_greatest_exponent_that_fits(a in ordinal(), b in ordinal(), c in ordinal()) {
        let base = &Ordinal::from(2) + &b;
        // Close to a power, the terms after the first decide.
        let near = pow(&base, &c).into_iter().flat_map(|power| {
            let cut = power.div_rem(&base).map(|(quotient, _)| mul(&base, &quotient));
            [power.predecessor(), cut, Some(&power + &a), Some(power)]
        });
        for number in near.flatten().chain([a.clone()]).filter(|number| !number.is_zero()) {
            let log = value(&format!("log({base}, {number})"));
            if let Some(power) = pow(&base, &log) {
                prop_assert!(power <= number && number < mul(&power, &base));
            }
        }
    }

    #[test]
    fn degrees_and_coefficients_are_those_of_division(a in ordinal(), e in ordinal()) {
        let (a, omega) = (&Ordinal::from(1) + &a, Ordinal::omega());
        let degree = value(&format!("degree({a})"));
        let quotient = |e| a.div_rem(&pow(&omega, e).unwrap()).unwrap().0;
        prop_assert!(quotient(&degree) > 0 && quotient(&degree).is_finite());
        for e in [&degree, &e, &Ordinal::ZERO] {
            prop_assert_eq!(value(&format!("coefficient({a}, {e})")), quotient(e).div_rem(&omega).unwrap().1);
        }
    }

    #[test]
    fn towers_climb_to_the_next_fixed_point(a in ordinal(), b in ordinal()) {
        let base = mul(&Ordinal::omega(), &(&a + &1.into()));
        let [two, three, limit] = ["2", "3", "ω"].map(|copies| value(&format!("({base})^^{copies}")));
        prop_assert_eq!(pow(&base, &two), Some(three.clone()));
        prop_assert!(three < limit && pow(&Ordinal::omega(), &limit) == Some(limit.clone()));
        let other = Ordinal::epsilon(&b).unwrap();
        prop_assert!(other <= base || limit <= other);
    }

    #[test]
    fn a_fundamental_sequence_climbs_past_all_that_is_below(a in ordinal(), b in ordinal()) {
        let limit = mul(&Ordinal::omega(), &(&Ordinal::from(1) + &a));
        if limit.is_countable() {
            let member = |n: u64| value(&format!("fundamental({limit}, {n})"));
            prop_assert!(member(0) < member(1) && member(1) < member(2) && member(12) < limit);
            let has_long_numeral = format!("{b:#}").split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() > 1);
            prop_assert!(b >= limit || has_long_numeral || b < member(12));
        }
    }

    #[test]
    fn finite_ordinals_are_the_natural_numbers(m in 0..1000_u64, n in 0..6_u32) {
        let (a, b) = (Ordinal::from(m), Ordinal::from(u64::from(n)));
        prop_assert_eq!(&a + &b, m + u64::from(n));
        prop_assert_eq!(mul(&a, &b), m * u64::from(n));
        prop_assert_eq!(a.checked_pow(&b).unwrap(), m.pow(n));
    }

    #[test]
    fn an_ordinal_parses_back(a in ordinal()) {
        let ascii = format!("{a:#}");
        prop_assert!(ascii.is_ascii());
        prop_assert_eq!(ascii.parse::<Ordinal>().unwrap(), a.clone());
        prop_assert_eq!(a.to_string().parse::<Ordinal>().unwrap(), a);
    }

    #[test]
    fn a_board_parses_back(sides in prop::collection::vec(ordinal(), 12), dimension in 2..5_usize) {
        let boxes = sides.chunks(dimension).map(|sides| {
            Board::from_sides(sides.iter().map(|side| &Ordinal::from(1) + side)).unwrap().to_string()
        });
        let board: Board = boxes.collect::<Vec<_>>().join(" ∪ ").parse().unwrap();
        prop_assert_eq!(format!("{board:#}").parse::<Board>().unwrap(), board.clone());
        prop_assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
    }
}

#[test]
fn the_primes_are_those_of_the_definition() {
    // A factor of one of these, if it is needed, is one of these too.
    let exponents = ["ω+1", "ω", "2", "1", "0"];
    let coefficients = [0..2, 0..2, 0..3, 0..3, 0..10].into_iter().multi_cartesian_product();
    let all = coefficients
        .map(|row| value(&exponents.iter().zip(row).map(|(e, n)| format!("ω^({e})·{n}")).join("+")))
        .collect_vec();
    let pairs = all.iter().cartesian_product(&all);
    let composite: HashSet<_> =
        pairs.filter_map(|(b, c)| Some(mul(b, c)).filter(|a| b < a && c < a)).collect();
    for a in &all {
        assert_eq!(is_prime(a), *a > 1 && !composite.contains(a), "{a}");
    }
}

#[test]
fn large_numbers_are_factored() {
    for (number, product) in [
        ("2^67-1", "761838257287*193707721"),
        ("2^64+1", "67280421310721*274177"),
        ("10^3000·7", "7*5^3000*2^3000"),
        ("10007^40·10009^13", "10009^13*10007^40"),
        ("(2^89-1)^12·1000003", "618970019642690137449562111^12*1000003"),
    ] {
        assert_eq!(factor(&value(number)).0, product);
    }
    let mut calculator = super::calculator(1);
    let objects = super::run(&mut calculator, "factor 2^89-1; is_prime(2^89-1); is_prime(2^61-1)");
    assert_eq!(objects[0]["factors"][0]["probable"], true);
    assert!(objects[1]["notes"][0].as_str().unwrap().contains("probable prime"));
    assert!(objects[2]["notes"].is_null());
}

#[test]
fn each_limit_is_met_exactly() {
    let (omega, two) = (Ordinal::omega(), Ordinal::from(2));
    assert!(two.checked_pow(&((1 << 20) - 1).into()).is_ok());
    assert_eq!(two.checked_pow(&(1 << 20).into()), Err(TooLarge::Coefficient));

    let successor = &omega + &1.into();
    assert!(successor.checked_pow(&99_999.into()).is_ok());
    assert_eq!(successor.checked_pow(&100_000.into()), Err(TooLarge::Terms));

    let tower = (1..200).fold(omega.clone(), |tower, _| omega.checked_pow(&tower).unwrap());
    assert_eq!(tower.to_string().parse::<Ordinal>().unwrap(), tower);
    assert_eq!(omega.checked_pow(&tower), Err(TooLarge::Height));
    assert_eq!(value("ω^^200"), tower);

    let nest = (0..200).fold(Ordinal::ZERO, |index, _| Ordinal::epsilon(&index).unwrap());
    assert_eq!(value(&nest.to_string()), nest);
    assert_eq!(Ordinal::aleph(&nest), Err(TooLarge::Height));
}

#[test]
fn what_has_no_value_says_why() {
    let cases = [
        ("ω^^1000000", "200 levels"),
        ("9^^9", "2^20 bits"),
        ("0^^ω", "no limit"),
        ("fundamental(ε₀, 10^30)", "200 levels"),
        ("fundamental(ω₁, 3)", "uncountable"),
        ("fundamental(ω+1, 3)", "not a limit"),
        ("fundamental(ω, ω)", "natural numbers"),
        ("degree(0)", "no leading term"),
        ("log(1, 5)", "at least 2"),
        ("fundamental(Γ₀, 10^30)", "200 levels"),
        ("is_prime(2^4423-1)", "1,000 digits"),
        ("ψ₀", "`gamma(α) = α`"),
        ("ψ(0)", "`gamma(α) = α`"),
        ("φ(1, 0, 0)", "`gamma(α) = α`"),
        ("φ_2(0)", "`veblen(α, β)`"),
        ("η₀", "`veblen(3, α)`"),
        ("ζ_n", "`veblen(2, n)`"),
        ("\\Gamma", "subscript"),
        ("card(ω)+1", "two likely meanings"),
        ("ε", "`epsilon(α)`"),
        ("e_0", "`epsilon(0)`"),
        ("w_a", "`aleph(a)`"),
        ("aleph_1", "`aleph(1)`"),
        ("ℵ", "subscript"),
        ("\\omega_n", "subscript"),
        ("ε_ε₀", "braces"),
        ("ε_{1", "never closed"),
        ("x₁", "take a subscript"),
        ("101_2", "in threes"),
    ];
    for (text, cause) in cases {
        let error = text.parse::<Ordinal>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
