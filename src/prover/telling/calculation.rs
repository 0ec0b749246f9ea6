//! A comparison as a chain, with one rewriting or one estimate in each link.

use itertools::Itertools;

use super::evident::tidy;
use super::graph::{Graph, Ground, Id, Inference};
use crate::budget::with_stack;
use crate::ordinal::Relation;
use crate::term::{Proposition, Shape, Term};

pub struct Step {
    pub relation: Relation,
    pub to: Term,
    /// The comparison that it applies. `None` if the step is evident.
    pub reason: Option<Id>,
    /// Whether that is applied to only a part of the term.
    pub is_inside: bool,
}

/// The way from `start`, which is one side of a comparison, to its other side. An inference that is
/// `settled` is one step. `None` for a comparison of properties, which is no calculation.
pub fn steps(
    graph: &Graph<'_>,
    id: Id,
    start: &Term,
    settled: &dyn Fn(Id) -> bool,
) -> Option<Vec<Step>> {
    let (relation, end) = across(graph, id, start).filter(|_| !start.is_property())?;
    let value = |term: &Term| term.value(&|_| None).filter(|it| it.length() < 200).map(Term::from);
    if let Some((left, right)) = value(start).zip(value(end))
        && left.is(relation, &right) == Proposition::truth(true)
    {
        let between = if left == right { Relation::EQUAL } else { relation };
        let terms = [(Relation::EQUAL, left), (between, right), (Relation::EQUAL, end.clone())];
        let terms = [(Relation::EQUAL, start.clone())].into_iter().chain(terms);
        let steps = terms.dedup_by(|a, b| look_alike(&a.1, &b.1)).skip(1);
        return Some(
            steps
                .map(|(relation, to)| Step { relation, to, reason: None, is_inside: false })
                .collect(),
        );
    }
    let mut all = Vec::new();
    unfold(graph, id, start, &|it| it != id && settled(it), &mut all)?;
    Some(without_detours(start, all))
}

/// A comparison, read from the side on which the term stands.
fn across<'g>(graph: &'g Graph<'_>, id: Id, from: &Term) -> Option<(Relation, &'g Term)> {
    let (a, relation, b) = graph[id].claim.as_comparison()?;
    if a == from { Some((relation, b)) } else { (b == from).then_some((relation.reverse(), a)) }
}

fn unfold(
    graph: &Graph<'_>,
    id: Id,
    from: &Term,
    settled: &dyn Fn(Id) -> bool,
    all: &mut Vec<Step>,
) -> Option<()> {
    const MOST_STEPS: usize = 400;
    let (Inference { ground, premises, .. }, (relation, to)) =
        (&graph[id], across(graph, id, from)?);
    let is_open = !settled(id) && all.len() < MOST_STEPS;
    match (ground, from.shape()) {
        (Ground::Chain, _) if is_open => {
            let (mut reached, mut links) = (from, premises.clone());
            if graph[id].claim.as_comparison()?.0 != from {
                links.reverse();
            }
            for link in links {
                with_stack(|| unfold(graph, link, reached, settled, all))?;
                reached = across(graph, link, reached)?.1;
            }
        }
        (Ground::Congruence, Shape::Apply(symbol, arguments)) if is_open => {
            let mut arguments = arguments.clone();
            for (place, wanted) in to.arguments().iter().enumerate() {
                let (own, mut inner) = (arguments[place].clone(), Vec::new());
                let is_the_equation =
                    |&&it: &&Id| across(graph, it, &own).is_some_and(|it| it.1 == wanted);
                if let Some(&equation) = premises.iter().find(is_the_equation) {
                    with_stack(|| unfold(graph, equation, &own, settled, &mut inner))?;
                }
                for step in inner {
                    arguments[place] = step.to;
                    let (to, reason) = (symbol.of(arguments.clone()), step.reason);
                    // One equation may rewrite several arguments at once.
                    all.pop_if(|last| last.is_inside && last.reason == reason && place > 0);
                    all.push(Step { to, is_inside: true, ..step });
                }
            }
        }
        _ => all.push(Step { relation, to: to.clone(), reason: Some(id), is_inside: false }),
    }
    Some(())
}

/// The steps with their inner terms simplified. A run of equations that comes back to plainly the same
/// term is then left out.
fn without_detours(start: &Term, steps: Vec<Step>) -> Vec<Step> {
    let end = steps.last().map(|it| it.to.clone());
    let (mut kept, mut plain): (Vec<Step>, _) = (Vec::new(), vec![tidy(start)]);
    for step in steps {
        let to = tidy(&step.to);
        let run = kept.iter().rposition(|it| it.relation != Relation::EQUAL).map_or(0, |at| at + 1);
        let same = plain[run..].iter().position(|it| *it == to).map(|at| run + at);
        if let Some(place) = same.filter(|_| step.relation.allows(Relation::EQUAL)) {
            kept.truncate(place);
            plain.truncate(place + 1);
        } else {
            plain.push(to.clone());
            kept.push(Step { to, ..step });
        }
    }
    // A bound such as ≥ 1 need not go on to > 0.
    if let [.., before, last] = &mut kept[..]
        && [&before.to, &last.to].iter().all(|it| it.as_constant().is_some())
        && before.relation != Relation::EQUAL
    {
        (before.relation, before.to) = (before.relation.then(last.relation), last.to.clone());
        kept.pop();
    }
    // The ends stay as they were written, and are simplified in a step of their own only to show a value.
    let evident = |to| Step { relation: Relation::EQUAL, to, reason: None, is_inside: false };
    let shows_a_value = |term: &Term| {
        let plain = tidy(term);
        plain.as_constant().is_some() && !look_alike(&plain, term)
    };
    if shows_a_value(start) && !kept.is_empty() {
        kept.insert(0, evident(tidy(start)));
    }
    match (end, kept.last_mut()) {
        (Some(end), Some(last)) if !shows_a_value(&end) => last.to = end,
        (end, _) => kept.extend(end.filter(|it| it != start).map(evident)),
    }
    kept
}

/// A constant such as ω+1 looks the same as the sum that gives it.
fn look_alike(one: &Term, other: &Term) -> bool {
    one.to_string() == other.to_string()
}
