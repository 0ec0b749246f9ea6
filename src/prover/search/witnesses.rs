//! The terms at which to instantiate a "for all". If the claim is that something exists, they are the
//! candidates for its witness.

use itertools::Itertools;

use super::boards::height_at;
use super::branch::{Branch, Universal};
use super::graph::{Generation, Id};
use super::limits::within_limits;
use super::matching::Matcher;
use super::substitution::Substitution;
use crate::budget::poll;
use crate::language::instances::interval;
use crate::ordinal::{Ordinal, Relation};
use crate::prover::block::{Assignment, Block};
use crate::term::{Function, Proposition, Shape, Symbol, Term, Variable, plus, power, times};

/// Terms for one unknown, each with its generation.
pub fn candidates(
    variable: &Variable,
    Universal { source: universal, block }: &Universal,
    branch: &Branch,
    matcher: &Matcher<'_>,
) -> Vec<(Term, Generation)> {
    let (graph, body) = (&branch.graph, &block.matrix);
    let mut found = Vec::new();
    let patterns =
        body.subterms().filter(|term| !term.arguments().is_empty() && mentions(term, variable));
    for pattern in within_limits(patterns.unique()) {
        matcher.anywhere(pattern, Substitution::default(), &mut |binding| {
            let value = binding.get(variable).map(|id| graph.simplest(id).clone());
            found.extend(value.map(|value| {
                (value, binding.generation.saturating_sub(universal.generation).saturating_add(1))
            }));
        });
    }
    let mut targets = Vec::new();
    for (a, relation, b) in within_limits(body.comparisons()) {
        // An instance says most where a comparison fails.
        let sides = [(a, !relation, b), (b, !relation.reverse(), a)];
        for (side, wanted, target) in sides.into_iter().filter(|it| mentions(it.0, variable)) {
            if side.size() == 1 && target.is_ground() {
                found.extend(nearest(wanted, target, branch).map(|term| (term, 1)));
            }
            let grounds = if target.is_ground() { vec![target] } else { ground_parts(target) };
            targets.extend(grounds.iter().copied().chain(ground_parts(side)));
            for solution in grounds.into_iter().flat_map(|target| solve(side, variable, target)) {
                let before = Function::Pred.of([&solution]);
                found.extend([(successor(&solution), 2), (before, 3), (solution, 1)]);
            }
        }
    }
    for &(a, b, generation) in within_limits(&branch.compared) {
        let is_target = |id: Id| {
            graph.value(id).is_none() && targets.iter().any(|&it| graph.id(it) == Some(id))
        };
        let neighbours = [(a, b), (b, a)].into_iter().filter(|&(own, _)| is_target(own));
        found.extend(
            neighbours.map(|(_, other)| (graph[other].term.clone(), generation.saturating_add(1))),
        );
    }
    for &id in &branch.variables {
        let is_namesake = graph[id].term.as_chosen().is_some_and(|own| own.name == variable.name);
        found.push((
            graph[id].term.clone(),
            graph[id].generation.saturating_add(if is_namesake { 1 } else { 2 }),
        ));
    }
    found.extend([
        (0.into(), 1),
        (1.into(), 2),
        (2.into(), 2),
        (3.into(), 3),
        (Ordinal::omega().into(), 2),
    ]);
    found.extend(short_range(variable, body).map(|member| (member.into(), 2)));
    let targets = targets
        .into_iter()
        .filter(|term| term.as_constant().is_none_or(|it| *it > 1))
        .unique()
        .take(4)
        .collect_vec();
    found.extend(beyond(&targets));
    let sides = body.comparisons().into_iter().flat_map(|(a, _, b)| [(a, b), (b, a)]);
    for (_, function) in sides.filter(|(own, _)| **own == variable.bound()) {
        let indices = targets.iter().map(|term| successor(term)).chain([0.into(), 1.into()]);
        let points = indices.flat_map(|index| fixed_points(function, variable, &index));
        found.extend(points.map(|point| (point, 2)));
    }
    let lowest_first =
        found.into_iter().sorted_by_key(|&(_, cost)| cost).unique_by(|(term, _)| term.clone());
    lowest_first.map(|(term, cost)| (term, universal.generation.saturating_add(cost))).collect()
}

/// Values for all the unknowns of an equation that has several. Each is solved for in turn from the
/// left, as the leading term of a normal form fixes what follows it.
pub fn joint_solutions(block: &Block) -> Vec<Assignment> {
    const MOST_SOLUTIONS: usize = 4;
    let sought = block.matrix.comparisons().into_iter().filter(|it| it.1 == Relation::UNEQUAL);
    let equations = sought
        .flat_map(|(a, _, b)| [(a, b), (b, a)])
        .filter(|(side, target)| target.is_ground() && !block.unknowns_in(side).all_equal());
    let solutions = |(side, target): (&Term, &Term)| {
        let mut partial = vec![(side.clone(), Assignment::new())];
        for unknown in block.unknowns_in(side).unique() {
            let extended = partial.iter().flat_map(|(side, assignment)| {
                solve(side, unknown, target).into_iter().map(move |value| {
                    let rest = side.substitute(unknown, &value);
                    (rest, [assignment.clone(), vec![(unknown.clone(), value)]].concat())
                })
            });
            partial = extended.take(MOST_SOLUTIONS).collect();
        }
        partial.into_iter().map(|(_, assignment)| assignment)
    };
    within_limits(equations.unique()).flat_map(solutions).collect()
}

/// The ordinal next to a strict bound, if there is known to be one.
fn nearest(wanted: Relation, bound: &Term, branch: &Branch) -> Option<Term> {
    match wanted {
        Relation::GREATER => Some(successor(bound)),
        Relation::LESS if branch.graph.truth(&bound.is_successor()) == Some(true) => {
            Some(Function::Pred.of([bound]))
        }
        _ => None,
    }
}

/// The whole range of a variable, if constants confine it to a few values.
fn short_range(variable: &Variable, body: &Proposition) -> impl Iterator<Item = Ordinal> {
    const MOST_MEMBERS: u64 = 16;
    let bounds = body.disjuncts().iter().filter_map(|side| {
        let (own, relation, bound) = side.as_comparison()?;
        (*own == variable.bound()).then_some((!relation, bound.as_constant()?.clone()))
    });
    let (low, high) = interval(&bounds.collect_vec());
    let count = high.and_then(|high| low.left_sub(&high)?.to_u64());
    (0..count.filter(|&count| count <= MOST_MEMBERS).unwrap_or(0)).map(move |n| &low + &n.into())
}

/// The terms below a variable at which to use the hypothesis of an induction on it.
pub fn below(variable: Id, branch: &Branch) -> Vec<(Term, Generation)> {
    let graph = &branch.graph;
    let is_named = |&id: &Id| {
        branch.variables.contains(&id) || matches!(graph[id].symbol(), Some(Symbol::Call(_)))
    };
    let smaller = graph.ids().filter(is_named).filter(|&id| {
        !graph[id].term.is_property() && graph.relation(id, variable) == Relation::LESS
    });
    smaller.map(|id| (graph[id].term.clone(), graph[id].generation)).collect()
}

/// Terms that exceed or absorb the given ones.
fn beyond(terms: &[&Term]) -> Vec<(Term, Generation)> {
    let omega = Term::from(Ordinal::omega());
    let pairs = terms.iter().array_combinations().map(|[&a, &b]| Function::Max.of([a, b]));
    let bases = terms.iter().map(|&term| (term.clone(), 0)).chain(pairs.map(|term| (term, 1)));
    let larger = |(base, cost): (Term, Generation)| {
        [
            (successor(&successor(&base)), 3),
            (successor(&base), 2),
            (base.clone(), 2),
            (plus(&base, &omega), 3),
            (times(&base, &omega), 3),
            (power(&base, &omega), 3),
            (power(&omega, successor(&base)), 3),
        ]
        .map(|(term, own)| (term, own + cost))
    };
    bases.flat_map(larger).collect()
}

/// Fixed points with this index of a function of the variable, if it may have none below ε₀.
fn fixed_points(function: &Term, variable: &Variable, index: &Term) -> Vec<Term> {
    use Function::{Aleph, Card, Cofinality, Degree, Epsilon, Gamma, Veblen};
    let first = match (function.symbol(), function.arguments()) {
        _ if !mentions(function, variable) => return Vec::new(),
        (Some(Symbol::Power | Symbol::Call(Degree)), [.., last]) if mentions(last, variable) => {
            Epsilon.of([index])
        }
        (Some(Symbol::Call(Epsilon)), _) => Veblen.of([&2.into(), index]),
        (Some(Symbol::Call(Veblen)), [level, _]) if level.is_ground() => {
            Veblen.of([&successor(level), index])
        }
        (Some(Symbol::Call(Veblen)), _) => Gamma.of([index]),
        (Some(Symbol::Call(Gamma | Card | Cofinality)), _) => return vec![Aleph.of([index])],
        _ => return Vec::new(),
    };
    vec![first, Aleph.of([index])]
}

/// Inverts the term: values of the variable at which it is likely to be near the target.
fn solve(term: &Term, variable: &Variable, target: &Term) -> Vec<Term> {
    let Shape::Apply(symbol, arguments) = term.shape() else { return vec![target.clone()] };
    // Each level may double the work.
    if poll(0).is_err() {
        return Vec::new();
    }
    if let Symbol::Ask(..) = symbol {
        return height_at(term, |side| mentions(side, variable))
            .map_or_else(Vec::new, |(side, height)| solve(&side, variable, &height));
    }
    let omega = Term::from(Ordinal::omega());
    let solutions = arguments.iter().positions(|part| mentions(part, variable)).flat_map(|place| {
        let other = arguments.get(1 - place.min(1)).filter(|other| other.is_ground());
        let inverses = match (*symbol, place, other) {
            (Symbol::Sum, 1, Some(a)) => vec![what_is_left(a, target)],
            (Symbol::Difference, 1, Some(a)) => vec![Function::LeftSub.of([target, a])],
            (Symbol::Sum, 0, Some(b)) if *b == 1.into() => {
                vec![Function::Pred.of([target]), target.clone()]
            }
            (Symbol::Sum, 0, Some(b)) => vec![Function::LeftSub.of([b, target]), target.clone()],
            (Symbol::Sum, 0, None) if arguments[0].arguments().is_empty() => {
                vec![times(&omega, Function::Div.of([target, &omega])), target.clone()]
            }
            (Symbol::Product, _, Some(factor)) => match (factor.shape(), target.shape()) {
                (Shape::Apply(Symbol::Power, less), Shape::Apply(Symbol::Power, more))
                    if less[0] == more[0] =>
                {
                    vec![power(&less[0], Function::LeftSub.of([&less[1], &more[1]]))]
                }
                _ => vec![Function::Div.of([target, factor])],
            },
            (Symbol::Power, 1, Some(base)) if *base == omega => {
                vec![Function::Degree.of([target])]
            }
            (Symbol::Power, 1, Some(base)) => vec![Function::Log.of([base, target])],
            (Symbol::Call(Function::Pred), ..) => vec![successor(target)],
            (Symbol::Difference, 0, Some(b)) | (Symbol::Call(Function::LeftSub), 1, Some(b)) => {
                vec![plus(b, target)]
            }
            (Symbol::Call(Function::Div), 0, Some(divisor)) => {
                vec![times(divisor, target)]
            }
            (Symbol::Call(Function::Degree), ..) => {
                vec![power(&omega, target)]
            }
            (Symbol::Call(Function::Coefficient), 0, Some(exponent)) => {
                vec![times(power(&omega, exponent), target)]
            }
            (Symbol::Call(Function::Coefficient), 1, Some(whole)) => {
                vec![Function::Degree.of([whole]), successor(whole)]
            }
            (Symbol::Call(Function::Log), 1, Some(base)) => {
                vec![power(base, target)]
            }
            (Symbol::Call(Function::NimSum), _, Some(other)) => {
                vec![Function::NimSum.of([other, target])]
            }
            _ if term.is_property() => Vec::new(),
            // If B×x×h is a P-position, then x is in turn the height over B×h.
            (Symbol::Height { .. }, ..) => {
                let swapped = arguments
                    .iter()
                    .enumerate()
                    .map(|(at, own)| if at == place { target } else { own });
                Some(symbol.of(swapped.cloned())).filter(Term::is_ground).into_iter().collect()
            }
            _ => vec![target.clone()],
        };
        inverses.into_iter().flat_map(move |inverse| solve(&arguments[place], variable, &inverse))
    });
    solutions.take(8).collect()
}

/// What must be added to a part to give the whole. After a quotient, that is the remainder.
fn what_is_left(part: &Term, whole: &Term) -> Term {
    match part.arguments() {
        [divisor, _] if *part == times(divisor, Function::Div.of([whole, divisor])) => {
            Function::Mod.of([whole, divisor])
        }
        _ => Function::LeftSub.of([part, whole]),
    }
}

fn mentions(term: &Term, variable: &Variable) -> bool {
    term.subterms().any(|part| matches!(part.shape(), Shape::Bound(own) if own == variable))
}

/// The largest parts of a term that have no bound variable.
fn ground_parts(term: &Term) -> Vec<&Term> {
    if term.is_ground() {
        vec![term]
    } else {
        term.arguments().iter().flat_map(ground_parts).collect()
    }
}

fn successor(term: &Term) -> Term {
    term.as_constant().map_or_else(|| plus(term, 1), |constant| constant.successor().into())
}
