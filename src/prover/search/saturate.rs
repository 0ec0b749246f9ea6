//! Deriving all that a branch can without a split, the cheapest first.

use itertools::Itertools;

use super::arithmetic::System;
use super::branch::{Branch, Pending, Provenance};
use super::clauses::{Clause, Trigger, clauses};
use super::graph::Age;
use super::hints::Manner;
use super::limits::within_limits;
use super::matching::{LiteralState, Match, Matcher, Substitution};
use super::oracle::{BranchEnd, GroundSolver};
use super::{boards, constants, witnesses};
use crate::logic::{GameTheorem, Proposition, Reason, Shape, Symbol, Term};

/// How far the search may stray from the terms of the claim.
#[derive(Clone, Copy)]
pub struct Reach {
    pub age: Age,
    pub vertices: usize,
}

/// A step that brings in new terms.
enum Invention {
    Law(&'static Clause, Substitution),
    Instance(Pending, Term),
    Theorem(GameTheorem),
}

pub fn saturate(
    branch: &mut Branch,
    oracle: &mut GroundSolver<'_, '_>,
    reach: Reach,
) -> Result<(), BranchEnd> {
    /// A term that is bounded by itself could be tightened for ever.
    const MOST_TIGHTENINGS: usize = 2;
    let (mut level, mut tightenings, mut calculated) = (0, 0, None);
    loop {
        exhaust_routine(branch, oracle)?;
        let inventions = inventions(branch, oracle, reach)?;
        let youngest = inventions.iter().map(|&(age, _)| age).min();
        if youngest.is_none_or(|age| age > level) {
            let before = branch.size();
            if tightenings < MOST_TIGHTENINGS {
                constants::tighten(branch);
                tightenings += usize::from(branch.size() != before);
            }
            if branch.size() == before && calculated.replace(before) != Some(before) {
                calculate(branch, oracle)?;
            }
            if branch.size() != before {
                continue;
            }
        }
        let Some(youngest) = youngest else { return Ok(()) };
        level = level.max(youngest);
        for (age, invention) in inventions.into_iter().filter(|&(age, _)| age == youngest) {
            if age == 0 || branch.graph.ids().len() < reach.vertices {
                oracle.spend(200)?;
                invent(branch, oracle, invention, age)?;
                branch.graph.close()?;
            }
        }
    }
}

/// Evaluates, and applies the laws to the terms that are there, until nothing is new.
fn exhaust_routine(
    branch: &mut Branch,
    oracle: &mut GroundSolver<'_, '_>,
) -> Result<(), BranchEnd> {
    loop {
        branch.propagate()?;
        let before = branch.size();
        constants::take_apart(branch);
        constants::evaluate(branch, oracle)?;
        if branch.size() != before {
            continue;
        }
        let (matcher, mut found) = (Matcher::new(branch), Vec::new());
        for clause in clauses()
            .iter()
            .filter(|clause| clause.invention.is_none() && oracle.admits(clause.law))
        {
            matcher.instances(clause, Age::MAX, 1, &mut |instance| {
                found.push((clause, instance.binding));
            });
            oracle.spend(matcher.work.take() + 5)?;
        }
        for (clause, binding) in found {
            if !is_satisfied(clause, binding, branch) {
                oracle.spend(100 + branch.graph.ids().len() as u64 / 4)?;
                apply(branch, clause, binding, Provenance::Routine, Age::MAX)?;
            }
        }
        if branch.size() == before {
            return Ok(());
        }
    }
}

fn calculate(branch: &mut Branch, oracle: &mut GroundSolver<'_, '_>) -> Result<(), BranchEnd> {
    let mut system = System::new(&branch.graph);
    let consequences = system.consequences()?;
    oracle.spend(60 * system.work)?;
    Ok(within_limits(consequences)
        .try_for_each(|fact| branch.learn(fact, Provenance::Routine, 2))?)
}

fn inventions(
    branch: &Branch,
    oracle: &mut GroundSolver<'_, '_>,
    reach: Reach,
) -> Result<Vec<(Age, Invention)>, BranchEnd> {
    let (graph, matcher, mut found) = (&branch.graph, Matcher::choosy(branch), Vec::new());
    let oldest = match graph.ids().len() {
        size if size < reach.vertices => reach.age,
        size if size < 2 * reach.vertices => 0,
        _ => return Ok(found),
    };
    for clause in clauses().iter().filter(|clause| oracle.admits(clause.law)) {
        let Some((cost, manner)) = clause.invention.filter(|&(cost, _)| cost <= oldest) else {
            continue;
        };
        let most = if manner == Manner::Derive { 2 } else { usize::MAX };
        matcher.instances(clause, oldest - cost, most, &mut |instance| {
            if is_promising(clause, instance, branch)
                && !branch.has_tried(key(clause, instance.binding, branch))
            {
                found.push((instance.binding.age + cost, Invention::Law(clause, instance.binding)));
            }
        });
    }
    let universals =
        branch.universals.iter().map(|it| (it, witnesses::candidates(it, branch, &matcher)));
    let hypothesis =
        branch.induction.iter().map(|(variable, it)| (it, witnesses::below(*variable, branch)));
    for (universal, candidates) in universals.chain(hypothesis) {
        for (term, age) in within_limits(candidates).filter(|&(_, age)| age <= oldest) {
            let is_arithmetic = |part: &Term| {
                !matches!(part.shape(), Shape::Chosen(_) | Shape::Apply(Symbol::Height { .. }, _))
            };
            let term = if term.subterms().all(is_arithmetic) {
                oracle.value(&term)?.map(Term::from)
            } else {
                Some(term)
            };
            let Some(term) = term else { continue };
            let simplest = graph.id(&term).map_or(&term, |id| graph.simplest(id));
            if !branch.has_tried((&universal.fact.proposition, simplest)) {
                found.push((age, Invention::Instance(universal.clone(), simplest.clone())));
            }
        }
        oracle.spend(1_000)?;
    }
    let is_game =
        |&id: &usize| matches!(graph[id].symbol(), Some(Symbol::Ask(..) | Symbol::Height { .. }));
    for id in graph.ids().filter(is_game).filter(|&id| !graph[id].is_duplicate) {
        let theorems = boards::theorems(graph, id)
            .into_iter()
            .map(|(theorem, cost)| (graph[id].age.saturating_add(cost), theorem));
        let new = theorems.filter(|(age, theorem)| *age <= oldest && !branch.has_tried(theorem));
        found.extend(new.map(|(age, theorem)| (age, Invention::Theorem(theorem))));
        oracle.spend(500)?;
    }
    oracle.spend(matcher.work.get() + 500)?;
    Ok(found)
}

fn is_promising(
    clause: &Clause,
    Match { binding, unsettled, new }: Match,
    branch: &Branch,
) -> bool {
    let graph = &branch.graph;
    let Some((cost, manner)) = clause.invention else { return false };
    let is_paired = clause.steps.iter().any(|step| matches!(step.source, Trigger::Pair(..)));
    if (cost > 1 || is_paired) && binding.ids().all(|id| graph.value(id).is_some()) {
        return false;
    }
    if is_left_to_arithmetic(clause, binding, branch) {
        return false;
    }
    // A property is cheap to add, and only then can it be found to hold.
    let is_property = |literal: &&Proposition| {
        matches!(literal, Proposition::Compare(a, ..) if a.is_property())
            && binding.status(literal, graph) == LiteralState::New
    };
    manner != Manner::Derive
        || new > 0 && (unsettled == 1 || clause.literals.iter().any(|it| is_property(&it)))
}

fn is_left_to_arithmetic(clause: &Clause, binding: Substitution, branch: &Branch) -> bool {
    clause.is_polynomial && binding.ids().all(|id| branch.graph.is_finite(id))
}

fn key<'a>(
    clause: &'a Clause,
    binding: Substitution,
    branch: &Branch,
) -> (&'a [Proposition], Vec<usize>) {
    (&clause.literals, binding.ids().map(|id| branch.graph[id].class).collect())
}

fn is_satisfied(clause: &Clause, binding: Substitution, branch: &Branch) -> bool {
    clause
        .literals
        .iter()
        .any(|literal| binding.status(literal, &branch.graph) == LiteralState::Known(true))
}

fn invent(
    branch: &mut Branch,
    oracle: &mut GroundSolver<'_, '_>,
    invention: Invention,
    age: Age,
) -> Result<(), BranchEnd> {
    match invention {
        Invention::Law(clause, binding) => {
            if branch.first_try(key(clause, binding, branch))
                && !is_satisfied(clause, binding, branch)
            {
                let is_worth_a_split = matches!(clause.invention, Some((_, Manner::Split)));
                apply(
                    branch,
                    clause,
                    binding,
                    if is_worth_a_split { Provenance::Argument } else { Provenance::Law },
                    age,
                )?;
            }
        }
        Invention::Instance(Pending { fact, .. }, term) => {
            if let Proposition::Forall(variable, body) = &fact.proposition
                && branch.first_try((&fact.proposition, &term))
            {
                let instance = body.substitute(variable, &term);
                let instance =
                    branch.graph.fact(instance, Reason::Instance(term), vec![(&fact).into()]);
                branch.learn(instance, Provenance::Argument, age)?;
            }
        }
        Invention::Theorem(theorem) => {
            if branch.first_try(&theorem)
                && let Some(statement) = oracle.statement(&theorem)?
            {
                branch.cite(statement, Reason::Theorem(theorem), Provenance::Argument, age)?;
            }
        }
    }
    Ok(())
}

fn apply(
    branch: &mut Branch,
    clause: &'static Clause,
    binding: Substitution,
    origin: Provenance,
    age: Age,
) -> Result<(), BranchEnd> {
    let terms = terms(clause, binding, branch);
    let instance = instantiate(Proposition::any(clause.literals.iter().cloned()), clause, &terms);
    Ok(branch.cite(instance, Reason::Law(clause.law, terms), origin, age)?)
}

fn terms(clause: &Clause, binding: Substitution, branch: &Branch) -> Vec<Term> {
    let term = |variable| {
        binding.get(variable).map_or_else(|| 0.into(), |id| branch.graph[id].term.clone())
    };
    clause.law.variables().iter().map(term).collect()
}

fn instantiate(part: Proposition, clause: &Clause, terms: &[Term]) -> Proposition {
    clause
        .law
        .variables()
        .iter()
        .zip(terms)
        .fold(part, |part, (variable, term)| part.substitute(variable, term))
}

/// The hypotheses that alone keep a law from being used on the young terms, the simplest first.
pub fn missing_hypotheses(
    branch: &Branch,
    oracle: &GroundSolver<'_, '_>,
) -> Result<Vec<Proposition>, BranchEnd> {
    let (matcher, mut found) = (Matcher::new(branch), Vec::new());
    let is_plain =
        |clause: &&Clause| clause.steps.iter().all(|step| matches!(step.source, Trigger::Term(_)));
    for clause in clauses().iter().filter(is_plain).filter(|clause| oracle.admits(clause.law)) {
        let oldest = if clause.invention.is_some_and(|(cost, _)| cost == 0) { 2 } else { 0 };
        matcher.instances(clause, oldest, 3, &mut |Match { binding, .. }| {
            let hypotheses = &clause.literals[..clause.literals.len() - 1];
            let open = hypotheses
                .iter()
                .filter(|literal| binding.status(literal, &branch.graph) == LiteralState::Open);
            let open = open.filter(|_| !is_left_to_arithmetic(clause, binding, branch));
            let terms = terms(clause, binding, branch);
            found.extend(open.map(|literal| instantiate(literal.negation(), clause, &terms)));
        });
    }
    oracle.spend(matcher.work.get() + 50 * found.len() as u64)?;
    Ok(within_limits(found).unique().sorted_by_cached_key(|it| it.subterms().count()).collect())
}
