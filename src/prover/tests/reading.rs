//! The reading of a claim must agree with the evaluation of its instances, errors included.

use std::time::Duration;

use itertools::Itertools;

use super::{GRID, holds, reading, with_context};
use crate::term::Proposition;
use crate::{Calculator, Datum};

/// Every operator and function that the reading knows, where each can be an error.
const BODIES: &[&str] = &[
    "α-β+1 = β-1",
    "pred(α) < left_sub(β, α)",
    "div(α, β) ≥ mod(β, α)",
    "log(α, β) ≠ degree(α)",
    "α^^β > 2^α^^1",
    "fundamental(α, β) < coefficient(α, β)+ω",
    "is_countable(aleph(α)) or ε_{α} < epsilon(β)",
    "veblen(α, β) < Γ_α or card(α) = cofinality(β)",
    "is_prime(α+β) iff β in exponents(pred(α))",
    "α^β^2 > natural_product(α, 2, β)·2",
    "min(α, β, 3) = nim_sum(max(α, 1), natural_sum(β))",
    "is_finite(α) and α-1 > β",
    "α = 0 or pred(α) ≥ β",
    "α > β implies is_successor(β) implies pred(β) < α-2",
    "not is_limit(α) iff pred(β) = 1 iff α < β",
    "(α < 2) = is_limit(pred(β))",
    "α in 1..β or α in {β, ω}",
    "exists n in {α, 2}: n-1 = β",
    "α in β or pred(β) in α",
    "exists! n in {α, β, 2}: n-1 < 2",
    "exists! m in {α, 1}, n in {m, β}: m+n = n+m",
    "α in {ξ : ξ+1 > β} - {ξ ≥ ω : is_limit(ξ)}",
    "winner(α×β) = first",
    "winner([α, β]) ≠ winner([β, 1]×2)",
    "grundy([[α, 1], [β]]) > 1",
    "grundy(α×1 ∪ 2×β ∩ 3×2) = 2",
    "bite(2×α, (1, β)) = [α, 2]",
    "(α, β) in [ω, 3, 1]",
    "(α, β) = (β, 2)",
    "1 ≤ α < pred(β) = 3",
    "(1, β) in moves(2×α)",
    "moves([α, β]) = {(0, β+1)}",
    "moves(2×α) = {} or count(moves(β×2)) = 1",
    "move([α, β]) ≠ none",
    "transpose([α, β]) = [2, 1] or winner(transpose(α×2 ∪ 1×β)) = second",
    "size([α, β]) > 4",
    "size(α×2×1 ∪ 1×β×3) = 8",
    "size(bite(α×2, (β, 0))) = 4",
    "count(legal([α, β, 1])) = 4",
    "count(positions([α, β])) = 4 or count(positions(α×2×β)) > 20",
    "(1, β) in legal([3, α]) or (α, β) in legal(2×α)",
    "height(1, [α, β]) = β+1 and height(β) > 0",
    "grundy(cycle(α)) = grundy(complete(β, 2))",
    "winner(path(α)) = winner(wheel(β))",
];

#[test]
fn a_reading_is_true_or_false_just_where_evaluation_is() {
    let mut calculator = Calculator::new();
    // An instance that no theorem decides searches for a share of this time, and is then excused.
    calculator.solver().limits.time = Some(Duration::from_secs(10));
    let values = [0, 1, 2, 3, 4, 7, 8, 20, 25].map(|at| &GRID[at]);
    with_context(|context| {
        for body in BODIES {
            let reading = reading(&format!("forall α, β: {body}"));
            for (a, b) in values.iter().cartesian_product(values) {
                // Unlike a claim, a `let` never turns to a proof where evaluation fails.
                let script = format!("let α = {a}; let β = {b}; let truth = {body}");
                let report = calculator.run(&script).pop().unwrap();
                for truth in [true, false] {
                    let instance =
                        [*a, b].into_iter().fold(reading.showing(truth).clone(), |whole, value| {
                            match whole {
                                Proposition::Forall(own, body) | Proposition::Exists(own, body) => {
                                    body.substitute(&own, &value.clone().into())
                                }
                                _ => panic!("{body} cannot be read"),
                            }
                        });
                    let (read, evaluated) = (
                        holds(&instance, context) == Some(true),
                        matches!(report.value(), Some(Ok(Datum::Truth(it))) if it == truth),
                    );
                    let is_excused = matches!(report.value(), Some(Err(_)));
                    assert!(
                        read == evaluated || is_excused,
                        "{body} at {a}, {b} is read as {truth}: {read}, but gives {report}"
                    );
                }
            }
        }
    });
}

#[test]
fn what_cannot_be_read_shows_nothing() {
    let unreadable = [
        "bogus(α) = 1",
        "α = first",
        "2×α < 3×α",
        "(α, 1) = (α, 1, 0)",
        "winner(α) = first",
        "α in {1, 2×2}",
        "pred(α, α) = 1",
        "size(α) = α",
        "transpose(2×2×α) = 2×2×α",
        "(0, 0, 1) in legal(2×α)",
    ];
    with_context(|context| {
        for (body, truth) in unreadable.iter().cartesian_product([true, false]) {
            assert_eq!(
                holds(reading(&format!("forall α: {body}")).showing(truth), context),
                Some(false),
                "{body}"
            );
        }
    });
}
