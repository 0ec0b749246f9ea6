//! The trusted part of the prover, held against evaluation and against proofs that are false.

mod classes;
mod game;
mod laws;
mod leaks;
mod library;
mod mutations;
mod presburger;
mod reading;
mod steps;
mod telling;
mod terms;

use std::sync::{Arc, LazyLock};

use itertools::Itertools;

use super::CheckedProofs;
use super::goal::Attempt;
use super::search::Effort;
use crate::language::Halt;
use crate::language::context::Context;
use crate::language::evaluator::Evaluator;
use crate::language::names::Names;
use crate::language::syntax::{Assertion, Form, parse_expression};
use crate::laws::Theory;
use crate::logic::{Law, Line, evaluate};
use crate::ordinal::{Ordinal, Relation};
use crate::proof::Evidence;
use crate::reading::{Members, Reading, read};
use crate::solver::Solver;
use crate::term::{Proposition, Term};

/// 0, small numbers, successors, limits, powers that absorb one another, initial ordinals, and values of Veblen's functions.
static GRID: LazyLock<Vec<Ordinal>> = LazyLock::new(|| {
    let all = "0 1 2 3 4 5 7 ω ω+1 ω+2 ω·2 ω·2+3 ω² ω²+1 ω²·2+ω ω³+ω+1 ω^ω ω^ω+1 ω^(ω+1)·2+ω² ω^(ω²) \
        ε₀ ε₀+1 ω^(ε₀+1)+ε₀·2 ε₁ ε_ω ω₁ ω₁+ε₀ ω_ω ζ₀ ε_{ζ₀+1} φ(ω,1) Γ₀ Γ_ω φ(ω₁,1)";
    all.split(' ').map(|text| text.parse().unwrap()).collect()
});

/// Runs `work` with little time for the searches, which the tests do not need.
fn with_context<T>(work: impl FnOnce(&mut Context<'_>) -> T) -> T {
    let mut solver = Solver::new();
    solver.limits.time = None;
    work(&mut Context::new(solver.inquiry(), false))
}

fn reading(claim: &str) -> Reading {
    let expr = parse_expression(claim).unwrap();
    let Form::Quantified(whole) = &expr.form else { panic!("{claim} has no quantifier") };
    read(whole, &whole.binders, Members::Substituted, &mut |_, _| None).0
}

/// The lines of a proof from the basic laws.
fn find_proof(goal: &Proposition, effort: Effort, context: &mut Context<'_>) -> Option<Vec<Line>> {
    let (attempt, budget) = (Attempt::basic(Theory::LIBRARY, effort), context.budget().clone());
    Some(attempt.establish(Theory::LIBRARY, goal, budget, context)?.lines().to_vec())
}

/// The lines that the steps of an assertion come to in so many counted seconds, or what is wrong with them.
fn prove_in_steps(
    theory: Theory<'_>,
    assertion: &Assertion,
    seconds: f64,
) -> Result<Vec<Line>, String> {
    let (names, mut solver, prover) = (Names::default(), Solver::new(), CheckedProofs(theory));
    solver.limits.time = None;
    let budget = solver.budget().with_step_budget(seconds);
    let mut evaluator =
        Evaluator::new(Context::new(solver.inquiry_under(budget), false), &names, &prover);
    match super::steps::prove(
        &mut evaluator,
        theory,
        &assertion.proposition,
        &assertion.justification,
    ) {
        Ok(structured) => Ok(structured.proof.lines().to_vec()),
        Err(Halt::Error(error)) => Err(error.to_string()),
        Err(Halt::Unknown(unknown)) => Err(unknown.to_string()),
    }
}

fn is_in_the_library(law: &Arc<Law>) -> bool {
    Theory::LIBRARY.has(law)
}

/// Whether a proposition holds, where "for all" ranges over the grid and "some" also over the likely
/// witnesses. `None` if a value that is needed is undefined or unknown.
fn holds(proposition: &Proposition, context: &mut Context<'_>) -> Option<bool> {
    let mut settled_by = |decisive: bool, parts: &mut dyn Iterator<Item = Proposition>| {
        let mut truth = Some(!decisive);
        for part in parts {
            match holds(&part, context) {
                Some(own) if own == decisive => return Some(decisive),
                own => truth = truth.and(own),
            }
        }
        truth
    };
    match proposition {
        Proposition::And(parts) => settled_by(false, &mut parts.iter().cloned()),
        Proposition::Or(parts) => settled_by(true, &mut parts.iter().cloned()),
        Proposition::Forall(variable, body) => settled_by(
            false,
            &mut GRID.iter().map(|at| body.substitute(variable, &at.clone().into())),
        ),
        Proposition::Exists(variable, body) => settled_by(
            true,
            &mut witnesses(body).into_iter().map(|at| body.substitute(variable, &at.into())),
        ),
        Proposition::Compare(a, relation, b) => {
            let outer = context.budget().clone();
            context.inquiry.budget = outer.with_step_budget(0.01);
            let [a, b] = [a, b].map(|side| evaluate(side, context, &mut Evidence::default()));
            context.inquiry.budget = outer;
            Some(relation.allows(Relation::of(a?.cmp(&b?))))
        }
    }
}

fn witnesses(body: &Proposition) -> Vec<Ordinal> {
    let constants = body.subterms().filter_map(Term::as_constant).unique().collect_vec();
    let inverses = constants.iter().cartesian_product(&constants).flat_map(|(a, b)| {
        [
            a.left_sub(b),
            a.epsilon_index().cloned(),
            b.div_rem(a).map(|(quotient, _)| quotient),
            (**a > 1).then(|| b.log(a).ok()).flatten(),
        ]
    });
    let near = inverses.flatten().chain(GRID.iter().cloned());
    near.flat_map(|at| [at.predecessor(), Some(at.successor()), Some(at)])
        .flatten()
        .unique()
        .collect()
}

/// Rebuilds a proposition with something else for each comparison.
fn map_comparisons(
    whole: &Proposition,
    change: &mut dyn FnMut(&Term, Relation, &Term) -> Proposition,
) -> Proposition {
    match whole {
        Proposition::Compare(a, relation, b) => change(a, *relation, b),
        _ => whole.map_parts(|part| map_comparisons(part, change)),
    }
}
