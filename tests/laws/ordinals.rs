//! The laws of ordinal arithmetic, and printing that parses back.

use ordinal_chomp::{Board, Ordinal, TooLarge};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn ordinal() -> impl Strategy<Value = Ordinal> {
    let coefficient = || prop_oneof![9 => 0..5_u64, 1 => any::<u64>()].prop_map(Ordinal::from);
    coefficient().prop_recursive(3, 16, 4, move |exponent| {
        prop::collection::vec((exponent, coefficient()), 0..4).prop_map(|mut terms| {
            terms.sort();
            let term = |(exponent, coefficient)| {
                mul(&pow(&Ordinal::omega(), &exponent).unwrap(), &coefficient)
            };
            terms.into_iter().rev().map(term).fold(Ordinal::ZERO, |sum, term| sum + term)
        })
    })
}

fn mul(a: &Ordinal, b: &Ordinal) -> Ordinal {
    a.checked_mul(b).unwrap()
}

/// `None` if it is too large, as a finite power easily is.
fn pow(a: &Ordinal, b: &Ordinal) -> Option<Ordinal> {
    let finite_part = b.div_rem(&Ordinal::omega()).unwrap().1;
    (*a == Ordinal::omega() || finite_part < 30).then(|| a.checked_pow(b).unwrap())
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
        let value = |text: String| text.parse::<Ordinal>().unwrap();
        prop_assert_eq!(a.natural_sum(&b), b.natural_sum(&a));
        prop_assert!(a.natural_sum(&b) >= &a + &b);
        prop_assert_eq!(a.nim_sum(&b).nim_sum(&a), b.clone());
        prop_assert_eq!(
            value(format!("natural_product({a}, natural_sum({b}, {c}))")),
            value(format!("natural_sum(natural_product({b}, {a}), natural_product({c}, {a}))"))
        );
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
}
