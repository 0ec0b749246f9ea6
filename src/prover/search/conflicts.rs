//! Conflict-based instantiation: the values at which the e-graph denies the body of a "for all".

use std::cell::RefCell;
use std::cmp::Reverse;

use itertools::Itertools;

use super::branch::Branch;
use super::graph::Id;
use super::matching::Matcher;
use super::substitution::Substitution;
use crate::ordinal::Relation;
use crate::term::{Proposition, Shape, Term, Variable};

/// At most so many bindings under which each of the literals is known to fail.
pub fn conflicts(
    literals: &[&Proposition],
    unknowns: &[Variable],
    branch: &Branch,
    matcher: &Matcher<'_>,
    most: usize,
) -> Vec<Substitution> {
    const MOST_WORK: u64 = 20_000;
    let (found, deadline) = (RefCell::default(), matcher.work.get() + MOST_WORK);
    let search = Search { unknowns, branch, matcher, deadline, most, found };
    search.deny_all(literals, Substitution::default(), &mut |binding| {
        search.found.borrow_mut().push(binding);
    });
    search.found.take()
}

/// A conflict with such a literal is only likely.
pub fn has_quantifier(proposition: &Proposition) -> bool {
    match proposition {
        Proposition::Compare(..) => false,
        Proposition::And(parts) | Proposition::Or(parts) => parts.iter().any(has_quantifier),
        Proposition::Forall(..) | Proposition::Exists(..) => true,
    }
}

struct Search<'a> {
    unknowns: &'a [Variable],
    branch: &'a Branch,
    matcher: &'a Matcher<'a>,
    /// The matcher's count of work at which to give up.
    deadline: u64,
    most: usize,
    found: RefCell<Vec<Substitution>>,
}

/// Whether every comparison inside a quantifier must meet one that contradicts it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Whole,
    Partial,
}

type Next<'a> = dyn FnMut(Substitution) + 'a;
type Comparison<'a> = (&'a Term, Relation, &'a Term);

impl Search<'_> {
    fn goes_on(&self) -> bool {
        self.matcher.work.update(|work| work + 1);
        self.matcher.work.get() < self.deadline && self.found.borrow().len() < self.most
    }

    /// The literal that leaves the fewest choices comes first. A lone variable may be any class.
    fn deny_all(&self, literals: &[&Proposition], binding: Substitution, next: &mut Next<'_>) {
        let choices = |side: &Term| match side.shape() {
            _ if is_settled(side, binding) => 0,
            Shape::Bound(_) => 3,
            _ => 1,
        };
        let first = literals.iter().position_min_by_key(|literal| {
            literal.as_comparison().map_or(2, |(a, _, b)| choices(a) + choices(b))
        });
        let Some(first) = first else { return next(binding) };
        let rest = [&literals[..first], &literals[first + 1..]].concat();
        self.deny(literals[first], binding, &mut |binding| self.deny_all(&rest, binding, next));
    }

    fn deny(&self, literal: &Proposition, binding: Substitution, next: &mut Next<'_>) {
        if !self.goes_on() {
            return;
        }
        match literal {
            Proposition::Compare(a, relation, b) => {
                let is_turned = !is_settled(a, binding) && (is_settled(b, binding) || a < b);
                let (a, relation, b) =
                    if is_turned { (b, relation.reverse(), a) } else { (a, *relation, b) };
                self.nodes(a, binding, &|_| true, &mut |binding, a| {
                    if relation == Relation::UNEQUAL && !is_settled(b, binding) {
                        return self.matcher.each(std::slice::from_ref(b), &[a], binding, next);
                    }
                    let fails = |b| self.branch.graph.decides(a, relation, b) == Some(false);
                    self.nodes(b, binding, &fails, &mut |binding, _| next(binding));
                });
            }
            Proposition::And(parts) => parts.iter().for_each(|it| self.deny(it, binding, next)),
            Proposition::Or(parts) => self.deny_all(&parts.iter().collect_vec(), binding, next),
            Proposition::Forall(_, body) => self.deny(body, binding, next),
            Proposition::Exists(..) => {
                let known =
                    self.branch.universals.iter().rev().map(|it| &it.source.fact.proposition);
                let is_unknown = |term: &Term| matches!(term.shape(), Shape::Bound(it) if self.unknowns.contains(it));
                let mut own = literal.comparisons();
                own.retain(|(a, _, b)| a.subterms().chain(b.subterms()).any(is_unknown));
                own.sort_by_key(|(a, _, b)| Reverse(a.size() + b.size()));
                let is_bound = |binding: Substitution| {
                    let mut unknowns = literal.subterms().filter(|it| is_unknown(it));
                    unknowns.all(|it| is_settled(it, binding))
                };
                let mut has_match = false;
                for fit in [Fit::Whole, Fit::Partial] {
                    for denial in known.clone().unique().take_while(|_| self.goes_on()) {
                        self.align(&own, &denial.comparisons(), fit, binding, &mut |binding| {
                            if is_bound(binding) {
                                has_match = true;
                                next(binding);
                            }
                        });
                    }
                    if has_match {
                        break;
                    }
                }
            }
        }
    }

    /// Each node that passes the test and matches the pattern.
    fn nodes(
        &self,
        pattern: &Term,
        binding: Substitution,
        is_wanted: &dyn Fn(Id) -> bool,
        next: &mut dyn FnMut(Substitution, Id),
    ) {
        let graph = &self.branch.graph;
        let mut offer = |binding: Substitution| {
            let id = binding.look_up(pattern, graph).filter(|&id| is_wanted(id));
            if let Some(id) = id.filter(|_| self.goes_on()) {
                next(binding, id);
            }
        };
        if is_settled(pattern, binding) {
            offer(binding);
        } else if pattern.symbol().is_some() {
            self.matcher.anywhere(pattern, binding, &mut offer);
        } else {
            let classes = graph.classes().take_while(|_| self.goes_on());
            for id in classes.filter(|&id| is_wanted(id) && !graph[id].term.is_property()) {
                self.matcher.each(std::slice::from_ref(pattern), &[id], binding, &mut offer);
            }
        }
    }

    /// Matches each of the comparisons with one that contradicts it. Their order, and that of the
    /// quantifiers around them, has no say.
    fn align(
        &self,
        own: &[Comparison<'_>],
        denial: &[Comparison<'_>],
        fit: Fit,
        binding: Substitution,
        next: &mut Next<'_>,
    ) {
        let Some((&(a, relation, b), rest)) = own.split_first() else { return next(binding) };
        let turned = denial.iter().flat_map(|&(c, own, d)| [(c, own, d), (d, own.reverse(), c)]);
        let mut is_matched = false;
        for (c, _, d) in turned.filter(|it| !relation.allows(it.1) && self.goes_on()) {
            let (patterns, terms) = ([a.clone(), b.clone()], [c.clone(), d.clone()]);
            self.matcher.as_written(&patterns, &terms, self.unknowns, binding, &mut |binding| {
                is_matched = true;
                self.align(rest, denial, fit, binding, next);
            });
        }
        if !is_matched && fit == Fit::Partial && self.goes_on() {
            self.align(rest, denial, fit, binding, next);
        }
    }
}

/// Whether each of its variables has a node.
fn is_settled(pattern: &Term, binding: Substitution) -> bool {
    match pattern.shape() {
        Shape::Bound(variable) => binding.get(variable).is_some(),
        _ => pattern.arguments().iter().all(|part| is_settled(part, binding)),
    }
}
