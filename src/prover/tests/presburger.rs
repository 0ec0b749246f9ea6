//! Sentences about the natural numbers, which the search must decide.

use fastrand::Rng;
use itertools::Itertools;

use super::{find_proof, reading, with_context};
use crate::language::context::InContext;
use crate::prover::search::Effort;

/// Whether the search finds a proof that the claim has this truth value, with half the steps that it
/// has under the default time limit. The checker must accept it.
fn shows(claim: &str, truth: bool) -> bool {
    with_context(|context| {
        let (goal, budget) =
            (reading(claim).showing(truth).clone(), context.budget().with_step_budget(0.7));
        context.under(budget, |context| find_proof(&goal, Effort::Brief, context)).is_some()
    })
}

const NAMES: [&str; 4] = ["a", "b", "c", "d"];

type Value<T> = dyn Fn(&[u64]) -> T;
type Test<T> = fn(T, T) -> bool;

/// Something written, with its value at the values of the variables.
struct Written<T> {
    text: String,
    value: Box<Value<T>>,
}

fn written<T>(text: String, value: impl Fn(&[u64]) -> T + 'static) -> Written<T> {
    Written { text, value: Box::new(value) }
}

/// A term in so many variables that is defined everywhere.
fn term(rng: &mut Rng, variables: usize, depth: u8) -> Written<u64> {
    let (k, at) = (rng.u64(2..6), rng.usize(..variables));
    if depth == 0 {
        return match rng.u8(..5) {
            0 => written((3 * k - 5).to_string(), move |_| 3 * k - 5),
            1 | 2 => written(format!("{k}·{}", NAMES[at]), move |values| k * values[at]),
            _ => written(NAMES[at].to_string(), move |values| values[at]),
        };
    }
    let [a, b] = [rng.u8(..depth), 0].map(|depth| term(rng, variables, depth));
    let (x, y) = (&a.text, &b.text);
    let (text, operation): (_, fn(u64, u64, u64) -> u64) = match rng.u8(..14) {
        0..3 => (format!("mod({x}, {k})"), |a, _, k| a % k),
        3..5 => (format!("div({x}, {k})"), |a, _, k| a / k),
        5 => (format!("min({x}, {y})"), |a, b, _| a.min(b)),
        6 => (format!("(max({x}, {y})-({y}))"), |a, b, _| a.saturating_sub(b)),
        7 => (format!("pred(max({x}, 1))"), |a, _, _| a.saturating_sub(1)),
        8 => (format!("left_sub(mod({x}, {k}), {k})"), |a, _, k| k - a % k),
        _ => (format!("{x}+{y}"), |a, b, _| a + b),
    };
    written(text, move |values| operation((a.value)(values), (b.value)(values), k))
}

fn comparison(rng: &mut Rng, variables: usize) -> Written<bool> {
    let [a, b] = [rng.u8(1..3), rng.u8(..2)].map(|depth| term(rng, variables, depth));
    let signs: [(_, Test<u64>); 4] =
        [("<", |a, b| a < b), ("≥", |a, b| a >= b), ("=", |a, b| a == b), ("≠", |a, b| a != b)];
    let (sign, holds) = signs[rng.usize(..4)];
    let text = format!("{} {sign} {}", a.text, b.text);
    written(text, move |values| holds((a.value)(values), (b.value)(values)))
}

/// A formula with so many quantifiers inside one another. They end at ω unless they are `bounded`, and
/// its value is of no use then.
fn formula(rng: &mut Rng, variables: usize, quantifiers: usize, bounded: bool) -> Written<bool> {
    let inner = if quantifiers == 0 {
        comparison(rng, variables)
    } else {
        let (is_universal, end) = (rng.bool(), rng.u64(8..40));
        let body = formula(rng, variables + 1, quantifiers - 1, bounded);
        let word = if is_universal { "forall" } else { "exists" };
        let bound = if bounded { end.to_string() } else { "ω".to_string() };
        written(format!("{word} {} < {bound}: {}", NAMES[variables], body.text), move |values| {
            let mut instances = (0..end).map(|value| (body.value)(&[values, &[value]].concat()));
            instances.find(|&it| it != is_universal).unwrap_or(is_universal)
        })
    };
    if variables == 0 || rng.u8(..3) < if quantifiers == 0 { 1 } else { 2 } {
        return inner;
    }
    let words: [(_, Test<bool>); 4] = [
        ("and", |a, b| a && b),
        ("or", |a, b| a || b),
        ("implies", |a, b| !a || b),
        ("iff", |a, b| a == b),
    ];
    let (other, (word, connective)) = (comparison(rng, variables), words[rng.usize(..4)]);
    let text = format!("{} {word} ({})", other.text, inner.text);
    written(text, move |values| connective((other.value)(values), (inner.value)(values)))
}

fn sentences(bounded: bool) -> impl Iterator<Item = Written<bool>> {
    (0..150).map(move |seed| formula(&mut Rng::with_seed(seed), 0, 1 + seed as usize % 3, bounded))
}

#[test]
fn bounded_sentences_are_decided_as_brute_force_decides_them() {
    let is_missed = |it: &Written<bool>| !shows(&it.text, (it.value)(&[]));
    let missed = sentences(true).filter(is_missed).map(|it| it.text).join("\n");
    assert!(missed.is_empty(), "{missed}");
}

#[test]
fn unbounded_sentences_are_proved_or_refuted_and_never_both() {
    let is_missed = |text: &String| shows(text, true) == shows(text, false);
    let missed = sentences(false).map(|it| it.text).filter(is_missed).join("\n");
    assert!(missed.is_empty(), "{missed}");
}

#[test]
fn a_polynomial_is_shown_to_miss_the_residues_that_it_misses() {
    let mut missed = 0;
    for mut rng in (0..100).map(Rng::with_seed) {
        let (modulus, [c, d, e]) = (rng.u64(2..9), [(); 3].map(|()| rng.u64(..6)));
        let (i, j) = (rng.u32(2..5), rng.u32(1..3));
        let value = |(a, b): (u64, u64)| (c * a.pow(i) + d * (a + 1) * b.pow(j) + e * a) % modulus;
        let reached = (0..modulus).cartesian_product(0..modulus).map(value).collect_vec();
        for residue in (0..modulus).filter(|residue| !reached.contains(residue)) {
            let polynomial = format!("{c}·a^{i}+{d}·(a+1)·b^{j}+{e}·a");
            let claim = format!("forall a < ω, b < ω: mod({polynomial}, {modulus}) ≠ {residue}");
            assert!(shows(&claim, true), "{claim}");
            missed += 1;
        }
    }
    assert!(missed >= 10);
}

#[test]
fn sums_of_two_coins_start_where_sylvester_says() {
    for (p, q) in [(3, 5), (4, 7), (5, 7), (11, 13)] {
        let from = |start| format!("forall {start} ≤ n < ω: exists a < ω, b < ω: n = {p}·a+{q}·b");
        assert!(shows(&from((p - 1) * (q - 1)), true), "{p} and {q}");
        assert!(shows(&from((p - 1) * (q - 1) - 1), false), "{p} and {q}");
    }
}

#[test]
fn claims_with_residues_are_proved() {
    for claim in [
        "forall 44 ≤ n < ω: exists a < ω, b < ω, c < ω: n = 6·a+9·b+20·c",
        "exists k < ω: forall k ≤ n < ω: exists a < ω, b < ω: n = 4·a+7·b",
        "forall a < ω, b < ω: exists n < ω: mod(n, 3) = mod(a, 3) and mod(n, 5) = mod(b, 5)",
        "forall n < ω: exists m < ω: 7000·m ≤ n and n < 7000·m+7000",
        "forall n < ω: mod(2^n, 2) = 0 and mod(2^n, 3) = 0 iff mod(2^n, 6) = 0",
        // Pugh's example, which has a solution in fractions that no rounding excludes.
        "forall x < ω, y < ω: 11·x+13·y < 27 or 11·x+13·y > 45 or 9·y > 7·x+10 or 7·x > 9·y+4",
        "forall n < ω: mod(n·(n+1)·(n+2), 6) = 0",
        "forall n < ω: mod(n^5-n, 30) = 0",
        "forall a < ω, b < ω: mod(a^2+b^2, 4) ≠ 3",
        "forall n < ω: exists k < ω: n·(n+1) = 2·k",
    ] {
        assert!(shows(claim, true), "{claim}");
    }
}

#[test]
fn variables_that_may_be_infinite_are_left_to_the_laws() {
    assert!(shows("forall α, β: max(α, β) ≥ min(β, α)", true));
    assert!(shows("forall n < ω, α: α ≤ α+n", true));
    assert!(shows("exists α: forall n < ω: n < α", true));
}
