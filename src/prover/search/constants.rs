//! Constants: working them out, taking them apart, and bounding other terms by them.
//!
//! Mostly this only adds terms without variables. Their values and the routine laws do the rest.

use std::cmp::Ordering;

use itertools::Itertools;

use super::branch::{Branch, Provenance};
use super::graph::{EGraph, Generation, Id};
use super::ground::{BranchEnd, GroundSolver};
use super::limits::within_limits;
use crate::logic::Reason;
use crate::ordinal::{Epsilon, Ordinal, Relation};
use crate::term::{Function, Proposition, Symbol, Term, plus};

/// The generation of the terms that only carry a bound. It is high, since they seldom lead further.
const BOUNDING: Generation = 4;

/// Works out each function whose arguments are known.
pub fn evaluate(branch: &mut Branch, oracle: &mut GroundSolver<'_, '_>) -> Result<(), BranchEnd> {
    for id in branch.graph.ids() {
        let (graph, node) = (&branch.graph, &branch.graph[id]);
        let is_ready =
            !node.is_duplicate && node.arguments.iter().all(|&it| graph.value(it).is_some());
        let Some(symbol) =
            node.symbol().filter(|_| is_ready && !branch.has_tried(("evaluate", id)))
        else {
            continue;
        };
        let (term, generation) = (
            symbol.of(node.arguments.iter().map(|&it| graph.simplest(it).clone())),
            node.generation,
        );
        branch.first_try(("evaluate", id));
        if let Some(value) = oracle.value(&term)? {
            let equation = Proposition::Compare(term, Relation::EQUAL, value.into());
            branch.cite(equation, Reason::Evaluation, Provenance::Routine, generation)?;
            branch.graph.close()?;
        }
    }
    Ok(())
}

/// Writes the claim's constants as sums, products and powers, so that the laws can match them.
pub fn take_apart(branch: &mut Branch) {
    for id in within_limits(branch.graph.constants().to_vec()) {
        let (generation, term) = (branch.graph[id].generation, branch.graph[id].term.clone());
        let Some(constant) =
            term.as_constant().filter(|_| branch.first_try(("take apart", id, generation)))
        else {
            continue;
        };
        if constant.is_limit() {
            branch.graph.insert(&Function::IsLimit.of([term.clone()]), generation);
        }
        if generation <= 1 && branch.graph.constants().len() < 60 {
            let generation = if *constant == Ordinal::omega() { 2 } else { 1 };
            for (symbol, a, b) in parts(constant) {
                branch.graph.insert(&symbol.of([a.into(), b.into()]), generation);
            }
            for landmark in landmarks(constant) {
                branch.graph.insert(&landmark, generation);
            }
        }
    }
}

fn parts(constant: &Ordinal) -> Vec<(Symbol, Ordinal, Ordinal)> {
    let terms = constant.terms();
    let Some((last, leading)) = terms.split_last() else { return Vec::new() };
    let power = Ordinal::omega_to(last.exponent.clone());
    let (copies, one) = (Ordinal::natural(last.coefficient.clone()), Ordinal::one());
    match constant.predecessor() {
        Some(before) if constant.is_finite() => {
            (before > 0 && before < 4).then_some((Symbol::Sum, before, one)).into_iter().collect()
        }
        _ if !leading.is_empty() => {
            let tail = Ordinal::monomial(last.exponent.clone(), last.coefficient.clone());
            vec![(Symbol::Sum, Ordinal::from_terms(leading.to_vec()), tail)]
        }
        _ if copies > 1 => vec![(Symbol::Product, power, copies)],
        _ => vec![(Symbol::Power, Ordinal::omega(), last.exponent.clone())],
    }
}

/// The ε-numbers that say where a constant lies, each as a function of its index.
fn landmarks(constant: &Ordinal) -> impl Iterator<Item = Term> {
    let last = constant.last_epsilon().and_then(Ordinal::as_epsilon).map(|last| match last {
        Epsilon::Veblen { level, index } if *level == 1 => Function::Epsilon.of([index]),
        Epsilon::Veblen { level, index } => Function::Veblen.of([level, index]),
        Epsilon::Gamma(index) => Function::Gamma.of([index]),
        Epsilon::Initial(index) => Function::Aleph.of([index]),
    });
    last.into_iter().chain((!constant.is_countable()).then(|| Function::Aleph.of([Ordinal::one()])))
}

/// The greatest constant that is known to be at most this node, and the least that is at least it.
pub fn bounds(graph: &EGraph, id: Id) -> [Option<Id>; 2] {
    let constants = graph.constants();
    let below = constants
        .partition_point(|&constant| graph.relation(constant, id).implies(Relation::AT_MOST));
    let above = constants
        .partition_point(|&constant| !graph.relation(constant, id).implies(Relation::AT_LEAST));
    [below.checked_sub(1).map(|at| constants[at]), constants.get(above).copied()]
}

/// Adds the constants that tighten the bounds on terms of low generation, from the inside out.
pub fn tighten(branch: &mut Branch) {
    const MOST_CONSTANTS: usize = 100;
    let graph = &branch.graph;
    let (mut terms, mut found) = (Vec::new(), Vec::<[Option<Ordinal>; 2]>::new());
    for id in graph.ids() {
        let known = bounds(graph, id);
        let mut best = known.map(|bound| graph.value(bound?).cloned());
        let is_worth_it =
            graph[id].generation <= 1 && graph.value(id).is_none() && !graph[id].term.is_property();
        for (end, inward) in
            [Ordering::Greater, Ordering::Less].into_iter().enumerate().filter(|_| is_worth_it)
        {
            // No ordinal lies between a constant and the next.
            let is_strict =
                known[end].is_some_and(|bound| !graph.relation(bound, id).allows(Relation::EQUAL));
            let next = best[end]
                .as_ref()
                .filter(|_| is_strict)
                .and_then(|it| if end == 0 { Some(it.successor()) } else { it.predecessor() });
            if let Some((next, bound)) = next.zip(best[end].clone()) {
                terms.push(plus(next.clone().min(bound), 1));
                best[end] = Some(next);
            }
            let Some(symbol @ (Symbol::Sum | Symbol::Product | Symbol::Power)) = graph[id].symbol()
            else {
                continue;
            };
            let corner = graph[id]
                .arguments
                .iter()
                .map(|&it| found[it][end].clone().filter(|it| it.length() < 100));
            let Some(corner) = corner.collect::<Option<Vec<_>>>() else { continue };
            let is_better = |value: &Ordinal| {
                best[end]
                    .as_ref()
                    .is_none_or(|best| value.cmp(best) == inward || value == best && !is_strict)
            };
            if let Some(value) = symbol.apply(&corner).filter(is_better) {
                terms.push(symbol.of(corner.into_iter().map_into::<Term>()));
                best[end] = Some(value);
            }
        }
        found.push(best);
    }
    for term in terms.iter().take(MOST_CONSTANTS.saturating_sub(graph.constants().len())) {
        branch.graph.insert(term, BOUNDING);
    }
}
