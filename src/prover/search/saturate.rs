//! Saturation: deriving all that follows in a branch without a split, the lowest generations first.

use itertools::Itertools;

use super::arithmetic::System;
use super::branch::{Branch, Provenance};
use super::clauses::{Attention, Clause, Source};
use super::graph::Generation;
use super::ground::{BranchEnd, GroundSolver};
use super::limits::within_limits;
use super::matching::{Match, Matcher};
use super::substitution::{LiteralState, Substitution};
use super::{boards, constants, universals};
use crate::laws::Policy;
use crate::logic::{GameTheorem, Reason};
use crate::term::{Proposition, Symbol, Term};

/// The highest generation that may be brought in, and how large the e-graph may grow.
#[derive(Clone, Copy)]
pub struct Reach {
    pub generation: Generation,
    pub nodes: usize,
}

/// An instance of a law, of a "for all" or of a theorem, which may bring in new terms.
enum Instantiation<'o> {
    Law(&'o Clause, Substitution),
    Instance(universals::Instance),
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
        let instantiations = instantiations(branch, oracle, reach)?;
        let lowest = instantiations.iter().map(|&(generation, _)| generation).min();
        if lowest.is_none_or(|generation| generation > level) {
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
        let Some(lowest) = lowest else { return Ok(()) };
        level = level.max(lowest);
        for (generation, instantiation) in
            instantiations.into_iter().filter(|&(generation, _)| generation == lowest)
        {
            if generation == 0 || branch.graph.ids().len() < reach.nodes {
                oracle.spend(200)?;
                add_instance(branch, oracle, instantiation, generation)?;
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
        if branch.exhausted == Some(before) {
            return Ok(());
        }
        let (matcher, mut found) = (Matcher::new(branch), Vec::new());
        for clause in oracle.clauses().filter(|clause| clause.cost.is_none()) {
            matcher.instances(clause, Generation::MAX, 1, &mut |instance| {
                found.push((clause, instance.binding));
            });
            // Each charge reads the clock, which takes longer than most clauses do.
            matcher.work.update(|work| work + 5);
            if matcher.work.get() > 2_000 {
                oracle.spend(matcher.work.take())?;
            }
        }
        oracle.spend(matcher.work.take())?;
        for (clause, binding) in found {
            if !is_satisfied(clause, binding, branch) {
                oracle.spend(100 + branch.graph.ids().len() as u64 / 4)?;
                apply(branch, clause, binding, Provenance::Routine, Generation::MAX)?;
            }
        }
        if branch.size() == before {
            branch.exhausted = Some(before);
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

fn instantiations<'o>(
    branch: &Branch,
    oracle: &mut GroundSolver<'o, '_>,
    reach: Reach,
) -> Result<Vec<(Generation, Instantiation<'o>)>, BranchEnd> {
    let (graph, matcher, mut found) =
        (&branch.graph, Matcher::skipping_trivial(branch), Vec::new());
    let highest = match graph.ids().len() {
        size if size < reach.nodes => reach.generation,
        size if size < 2 * reach.nodes => 0,
        _ => return Ok(found),
    };
    for clause in oracle.clauses() {
        let Some((cost, policy)) = clause.cost.filter(|&(cost, _)| cost <= highest) else {
            continue;
        };
        let most = if policy == Policy::Derive { 2 } else { usize::MAX };
        matcher.instances(clause, highest - cost, most, &mut |instance| {
            let generation = instance.binding.generation + cost + surcharge(clause, instance);
            if generation <= highest
                && is_promising(clause, instance, branch)
                && !branch.has_tried(key(clause, instance.binding, branch))
            {
                found.push((generation, Instantiation::Law(clause, instance.binding)));
            }
        });
    }
    let instances = universals::instances(branch, oracle, &matcher, highest)?;
    // What the branch's own terms ask for comes before the laws, which may fill the e-graph.
    let (guessed, read): (Vec<_>, Vec<_>) = instances.into_iter().partition(|(_, it)| it.is_guess);
    let wrapped = |(generation, instance)| (generation, Instantiation::Instance(instance));
    found.splice(..0, read.into_iter().map(wrapped));
    found.extend(guessed.into_iter().map(wrapped));
    let is_game = |&id: &usize| graph[id].symbol().is_some_and(Symbol::is_about_the_game);
    let mut theorems = Vec::new();
    for id in graph.ids().filter(is_game).filter(|&id| !graph[id].is_duplicate) {
        let own = boards::theorems(graph, id).into_iter();
        theorems.extend(own.map(|(it, cost)| (it, graph[id].generation.saturating_add(cost))));
        oracle.spend(500)?;
    }
    theorems.extend(boards::moves(graph, oracle, highest)?);
    theorems.retain(|(theorem, generation)| *generation <= highest && !branch.has_tried(theorem));
    found.extend(
        theorems.into_iter().map(|(it, generation)| (generation, Instantiation::Theorem(it))),
    );
    oracle.spend(matcher.work.get() + 500)?;
    Ok(found)
}

/// An inferred trigger finds many instances, so those that leave more open wait longer.
fn surcharge(clause: &Clause, instance: Match) -> Generation {
    let most = match clause.attention {
        None => 0,
        Some(Attention::Asked) => 1,
        Some(Attention::Unasked) => 3,
    };
    instance.unsettled.saturating_sub(1).min(most) as Generation
}

fn is_promising(
    clause: &Clause,
    Match { binding, unsettled, new }: Match,
    branch: &Branch,
) -> bool {
    let graph = &branch.graph;
    let Some((cost, policy)) = clause.cost else { return false };
    if clause.attention.is_some() {
        return true;
    }
    let is_paired = clause.steps.iter().any(|step| matches!(step.source, Source::Pair(..)));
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
    policy != Policy::Derive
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
    let ids = clause.law.variables().iter().filter_map(|variable| binding.get(variable));
    (&clause.literals, ids.map(|id| branch.graph[id].class).collect())
}

fn is_satisfied(clause: &Clause, binding: Substitution, branch: &Branch) -> bool {
    clause
        .literals
        .iter()
        .any(|literal| binding.status(literal, &branch.graph) == LiteralState::Known(true))
}

fn add_instance(
    branch: &mut Branch,
    oracle: &mut GroundSolver<'_, '_>,
    instantiation: Instantiation<'_>,
    generation: Generation,
) -> Result<(), BranchEnd> {
    match instantiation {
        Instantiation::Law(clause, binding) => {
            if branch.first_try(key(clause, binding, branch))
                && !is_satisfied(clause, binding, branch)
            {
                let is_worth_a_split = matches!(clause.cost, Some((_, Policy::Split)));
                apply(
                    branch,
                    clause,
                    binding,
                    if is_worth_a_split { Provenance::Argument } else { Provenance::Law },
                    generation,
                )?;
            }
        }
        Instantiation::Instance(instance) => instance.add(branch, generation)?,
        Instantiation::Theorem(theorem) => {
            if branch.first_try(&theorem)
                && let Some(statement) = oracle.statement(&theorem)?
            {
                branch.cite(
                    statement,
                    Reason::Theorem(theorem),
                    Provenance::Argument,
                    generation,
                )?;
            }
        }
    }
    Ok(())
}

pub fn apply(
    branch: &mut Branch,
    clause: &Clause,
    binding: Substitution,
    origin: Provenance,
    generation: Generation,
) -> Result<(), BranchEnd> {
    let terms = terms(clause, binding, branch);
    let instance = instantiate(Proposition::any(clause.literals.iter().cloned()), clause, &terms);
    Ok(branch.cite(instance, Reason::Law(clause.law.clone(), terms), origin, generation)?)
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

/// The hypotheses that alone keep a law from being used on terms of low generation, the simplest first.
pub fn missing_hypotheses(
    branch: &Branch,
    oracle: &GroundSolver<'_, '_>,
) -> Result<Vec<Proposition>, BranchEnd> {
    let (matcher, mut found) = (Matcher::new(branch), Vec::new());
    let is_plain =
        |clause: &&Clause| clause.steps.iter().all(|step| matches!(step.source, Source::Term(_)));
    for clause in oracle.clauses().filter(is_plain) {
        let highest = if clause.cost.is_some_and(|(cost, _)| cost == 0) { 2 } else { 0 };
        matcher.instances(clause, highest, 3, &mut |Match { binding, .. }| {
            let hypotheses = &clause.literals[..clause.literals.len().saturating_sub(1)];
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
