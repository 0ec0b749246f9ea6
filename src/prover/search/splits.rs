//! Where to split a branch. Any choice is sound. The more general case comes first, since an attempt
//! that is going to fail most likely fails there.

use std::rc::Rc;

use itertools::Itertools;

use super::boards::shape_questions;
use super::branch::{Branch, Pending, Provenance};
use super::constants::bounds;
use super::fact::Fact;
use super::graph::EGraph;
use super::ground::{BranchEnd, GroundSolver};
use super::limits::within_limits;
use super::saturate::missing_hypotheses;
use crate::logic::Reason;
use crate::ordinal::{Ordinal, Relation};
use crate::term::{Function, Proposition, Symbol, Term};

/// A disjunction of the claim itself.
pub fn of_the_claim(branch: &Branch) -> Option<Rc<Fact>> {
    let disjunction = branch.disjunctions.iter().find(|it| it.origin == Provenance::Claim)?;
    Some(of_disjunction(branch, disjunction))
}

/// A disjunction among the facts that were given.
pub fn of_a_fact(branch: &Branch) -> Option<Rc<Fact>> {
    Some(of_disjunction(branch, branch.disjunctions.last()?))
}

/// A split that the facts suggest: an open disjunction, a ≠ b, or the unclear shape of a board.
pub fn suggested(branch: &Branch) -> Option<Rc<Fact>> {
    let graph = &branch.graph;
    let undirected = branch.compared.iter().filter(|&&(a, b, generation)| {
        generation <= 1 && !graph[a].term.is_property() && graph.relation(a, b) == Relation::UNEQUAL
    });
    let directions =
        undirected.map(|&(a, b, _)| graph[a].term.is(Relation::GREATER, &graph[b].term));
    let shapes = graph
        .ids()
        .filter(|&id| graph[id].generation == 0 && graph.value(id).is_none())
        .flat_map(|id| shape_questions(graph, id));
    let lowest = branch
        .disjunctions
        .iter()
        .filter(|it| it.origin <= Provenance::Argument)
        .min_by_key(|it| it.generation);
    (lowest.filter(|it| it.generation == 0).map(|it| of_disjunction(branch, it)))
        .or_else(|| first_open(graph, directions.chain(shapes).chain(bisections(branch, 4))))
        .or_else(|| lowest.map(|it| of_disjunction(branch, it)))
}

/// The cases of an induction.
pub fn for_induction(branch: &Branch) -> Option<Rc<Fact>> {
    let term = &branch.graph[branch.induction.as_ref()?.0].term;
    first_open(&branch.graph, [term.is_positive(), term.is_successor()])
}

/// A split at a value where the laws of arithmetic change, such as 0, 1 or ω.
pub fn guessed(
    branch: &Branch,
    oracle: &mut GroundSolver<'_, '_>,
) -> Result<Option<Rc<Fact>>, BranchEnd> {
    let graph = &branch.graph;
    let variables =
        branch.variables.iter().filter(|&&id| graph[id].generation == 0).map(|&id| &graph[id].term);
    let thresholds = thresholds(branch, oracle);
    if let Some(split) = first_open(
        graph,
        residues(branch).chain(variables.clone().map(Term::is_positive)).chain(thresholds),
    ) {
        return Ok(Some(split));
    }
    let at_least_two = variables.clone().map(|it| it.is(Relation::AT_LEAST, &2.into()));
    let infinite = variables.clone().map(|it| it.is_finite().negation());
    let hypotheses = missing_hypotheses(branch, oracle)?.into_iter().take(12);
    let orders = variables.clone().permutations(2).map(|pair| pair[0].is(Relation::LESS, pair[1]));
    let guesses = at_least_two
        .chain(infinite)
        .chain(hypotheses)
        .chain(variables.map(Term::is_successor))
        .chain(orders);
    let waiting =
        branch.disjunctions.iter().filter(|it| it.generation <= 2).min_by_key(|it| it.generation);
    Ok(first_open(graph, bisections(branch, 16).chain(guesses).chain(bisections(branch, 5_000)))
        .or_else(|| waiting.map(|it| of_disjunction(branch, it))))
}

/// Splits on one comparison if it can, so that the second case knows that the first fails.
fn of_disjunction(branch: &Branch, Pending { fact, .. }: &Pending) -> Rc<Fact> {
    let possible =
        fact.proposition.disjuncts().iter().filter(|side| branch.graph.truth(side).is_none());
    let comparisons = possible.clone().filter(|side| matches!(side, Proposition::Compare(..)));
    first_open(&branch.graph, comparisons.map(Proposition::negation))
        .unwrap_or_else(|| branch.narrowed(fact, possible.cloned()))
}

/// "φ or not φ" for the first φ that the e-graph does not decide.
fn first_open(
    graph: &EGraph,
    candidates: impl IntoIterator<Item = Proposition>,
) -> Option<Rc<Fact>> {
    let open = within_limits(candidates).find(|it| graph.truth(it).is_none())?;
    let cases = Proposition::Or([open.clone(), open.negation()].into());
    Some(graph.fact(cases, Reason::ExcludedMiddle, Vec::new()))
}

/// Bisects the terms that have at most so many possible values.
fn bisections(branch: &Branch, most: u64) -> impl Iterator<Item = Proposition> {
    let graph = &branch.graph;
    let remainders = graph.ids().filter(|&id| {
        graph[id].symbol() == Some(Symbol::Call(Function::Mod)) && graph[id].generation <= 2
    });
    let boards = graph.ids().filter(|&id| {
        matches!(graph[id].symbol(), Some(Symbol::Ask(..))) && graph[id].generation == 0
    });
    let sides = boards.flat_map(|id| graph[id].arguments.iter().copied());
    branch.variables.iter().copied().chain(remainders).chain(sides).filter_map(move |id| {
        let [low, high] = bounds(graph, id).map(|bound| graph.value(bound?));
        let width = low?.left_sub(high?)?.to_u64().filter(|width| (1..=most).contains(width))?;
        Some(graph[id].term.is(Relation::GREATER, &(low? + &Ordinal::from((width - 1) / 2)).into()))
    })
}

/// Whether the variables inside a remainder are multiples of its small divisor.
fn residues(branch: &Branch) -> impl Iterator<Item = Proposition> {
    let (graph, remainder) = (&branch.graph, Symbol::Call(Function::Mod));
    let remainders = graph
        .ids()
        .filter(move |&id| graph[id].symbol() == Some(remainder) && graph[id].generation == 0);
    remainders.flat_map(move |id| {
        let divisor = graph.value(graph[id].arguments[1]).filter(|divisor| **divisor <= 16);
        let variables = graph[id].term.subterms().filter(|part| part.as_chosen().is_some());
        variables.filter_map(move |variable| {
            Some(remainder.of([variable.clone(), divisor?.clone().into()]).is_positive())
        })
    })
}

/// Where a term in one variable passes a constant that it is compared with.
fn thresholds(branch: &Branch, oracle: &mut GroundSolver<'_, '_>) -> Vec<Proposition> {
    let graph = &branch.graph;
    let pairs = branch
        .compared
        .iter()
        .filter(|&&(.., generation)| generation == 0)
        .flat_map(|&(a, b, _)| [(a, b), (b, a)]);
    let crossings = pairs.unique().filter_map(|(id, constant)| {
        let term = &graph[id].term;
        let variable = term.subterms().find(|part| part.as_chosen().is_some())?;
        let threshold = Term::from(oracle.threshold(term, graph[constant].term.as_constant()?)?);
        Some(
            [Relation::AT_LEAST, Relation::GREATER]
                .map(|relation| variable.is(relation, &threshold)),
        )
    });
    crossings.flatten().collect()
}
