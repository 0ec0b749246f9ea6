//! Where a claim is likely to change its truth value. This only suggests splits and samples.

use std::cell::Cell;

use itertools::Itertools;
use num_bigint::BigUint;

use crate::budget::Budget;
use crate::language::context::Context;
use crate::logic::Oracle;
use crate::ordinal::Ordinal;
use crate::position::Eventually;
use crate::reading::Reading;
use crate::term::{Family, Question, Shape, Symbol, Term};

/// The values at which a term in one variable meets a constant that it is compared with, and those at
/// which the P-positions of a family of boards change.
pub fn hints(reading: &Reading, context: &mut Context<'_>) -> Vec<Ordinal> {
    const MOST_HINTS: usize = 8;
    let (claim, budget) = (reading.showing(true), context.budget().clone());
    let sides = claim.comparisons().into_iter().flat_map(|(a, _, b)| [(a, b), (b, a)]).unique();
    let crossings = sides.filter_map(|(term, to)| threshold(term, to.as_constant()?, &budget));
    let families = claim.subterms().unique().filter_map(second_line).take(MOST_HINTS);
    let changes = families.flat_map(|(second, side)| {
        let lengths = context.periodicity(&side).map(|found| telling_lengths(found.value));
        lengths.into_iter().flatten().filter_map(|length| match second.shape() {
            Shape::Bound(_) => Some(length.into()),
            _ => threshold(second, &length.into(), &budget),
        })
    });
    crossings.take(MOST_HINTS).chain(changes.take(MOST_HINTS)).collect()
}

/// If the term asks who wins a plane board in which just the first two lines vary: the length of the
/// second, and those of the further lines.
fn second_line(term: &Term) -> Option<(&Term, Vec<u64>)> {
    const MOST_LINES: u64 = 32;
    let Shape::Apply(Symbol::Ask(Question::IsP, Family::Boards(2)), sides) = term.shape() else {
        return None;
    };
    let number = |term: &Term| term.as_constant()?.to_u64();
    [(0, 1), (1, 0)].into_iter().find_map(|(across, along)| {
        let (mut second, mut side) = (None, Vec::new());
        for sides in sides.chunks(2) {
            match number(&sides[across]).filter(|&lines| lines <= MOST_LINES)? as usize {
                0 | 1 => {}
                2 => second = Some(&sides[along]),
                lines => {
                    let length = number(&sides[along])?;
                    side.resize(side.len().max(lines - 2), 0);
                    side[..lines - 2].iter_mut().for_each(|own| *own = length.max(*own));
                }
            }
        }
        second.filter(|it| !it.is_ground() && !side.is_empty()).map(|second| (second, side))
    })
}

/// The last length of the second line that breaks the pattern, and the first with each offset in it.
fn telling_lengths(eventually: Eventually) -> Vec<u64> {
    let (start, firsts) = match eventually {
        Eventually::Cut(cut) => (cut, vec![cut]),
        Eventually::Periodic { start, offsets } => {
            (start, (start..).zip(offsets).unique_by(|it| it.1).map(|(at, _)| at).collect())
        }
    };
    start.checked_sub(1).into_iter().chain(firsts).collect()
}

/// Estimates the least value of its one variable at which an arithmetical term reaches the target. It
/// takes the term to be monotone.
pub fn threshold(term: &Term, target: &Ordinal, budget: &Budget) -> Option<Ordinal> {
    const MOST_TRIALS: u32 = 2_000;
    let variables =
        term.subterms().filter(|part| matches!(part.shape(), Shape::Bound(_) | Shape::Chosen(_)));
    let variable = variables.unique().exactly_one().ok()?;
    if variable == term
        || term.is_property()
        || term.subterms().filter_map(Term::symbol).any(Symbol::is_about_the_game)
        || target.length() > 1_000
    {
        return None;
    }
    let trials = Cell::new(0);
    let is_short = |at: &Ordinal| {
        trials.update(|trials| trials + 1);
        if trials.get() > MOST_TRIALS || budget.spend(4e-7 * term.size() as f64).is_err() {
            return false;
        }
        // Small values may be errors, and large ones may be too large.
        term.value(&|_| Some(at.clone())).map_or(*at < 2, |value| value < *target)
    };
    let fixed = epsilons(target).into_iter().sorted().dedup().collect_vec();
    let least = least_beyond(&is_short, target.height(), &fixed);
    // No tower of ω's reaches an ε-number.
    let next = fixed.iter().find(|&next| *next > least && is_short(&least) && !is_short(next));
    Some(next.cloned().unwrap_or(least))
}

/// The ε-numbers that an ordinal is written with.
fn epsilons(ordinal: &Ordinal) -> Vec<Ordinal> {
    match ordinal.as_epsilon() {
        Some(epsilon) => epsilon.arguments().flat_map(epsilons).chain([ordinal.clone()]).collect(),
        None => ordinal.terms().iter().flat_map(|term| epsilons(&term.exponent)).collect(),
    }
}

/// The least ordinal outside an initial segment, found term by term. Its towers are taken to be at
/// most `height` high, with no ε-numbers but these, and a coefficient that passes 2²⁵⁶ is taken to grow
/// for ever.
fn least_beyond(
    is_inside: &dyn Fn(&Ordinal) -> bool,
    height: u32,
    epsilons: &[Ordinal],
) -> Ordinal {
    let mut inside = Ordinal::ZERO;
    if !is_inside(&inside) {
        return inside;
    }
    loop {
        let step = |exponent: &Ordinal, n: &BigUint| {
            &inside + &Ordinal::monomial(exponent.clone(), n.clone())
        };
        let fits = |exponent: &Ordinal| is_inside(&step(exponent, &1u8.into()));
        let too_long = match height.checked_sub(1) {
            Some(height) => least_beyond(&fits, height, epsilons),
            None => (epsilons.iter().rev().cloned().chain([Ordinal::ZERO]).find(fits))
                .map_or(Ordinal::ZERO, |exponent| exponent.successor()),
        };
        let Some(exponent) = too_long.predecessor() else { return step(&too_long, &1u8.into()) };
        let power = |bit: u64| BigUint::from(1u8) << bit;
        if is_inside(&step(&exponent, &power(256))) {
            return step(&too_long, &1u8.into());
        }
        let bits = (0..256).take_while(|&bit| is_inside(&step(&exponent, &power(bit)))).count();
        let coefficient = (0..bits as u64).rev().fold(BigUint::ZERO, |n, bit| {
            let more = &n + power(bit);
            if is_inside(&step(&exponent, &more)) { more } else { n }
        });
        inside = step(&exponent, &coefficient);
    }
}
