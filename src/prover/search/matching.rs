//! E-matching: finding the instances of a pattern in the e-graph, up to the known equalities.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::branch::{Branch, Pending};
use super::clauses::{Clause, Source};
use super::graph::{Generation, Id};
use super::substitution::{LiteralState, Substitution};
use crate::budget::poll;
use crate::term::{Shape, Symbol, Term, Variable};

/// An instance of a clause in which no literal is known to hold.
#[derive(Clone, Copy, Default)]
pub struct Match {
    pub binding: Substitution,
    /// How many literals are not known to fail, and how many of those are new.
    pub unsettled: usize,
    pub new: usize,
}

pub struct Matcher<'a> {
    branch: &'a Branch,
    by_symbol: FxHashMap<Symbol, Vec<Id>>,
    /// The applications in each class.
    by_class: Vec<Vec<Id>>,
    /// Nodes of a higher generation are skipped.
    highest: Cell<Generation>,
    pub work: Cell<u64>,
    /// Whether the statement has to stop, so that nothing more matches.
    is_stopped: Cell<bool>,
}

impl<'a> Matcher<'a> {
    pub fn new(branch: &'a Branch) -> Self {
        Self::over(branch, |_| true)
    }

    /// A matcher that skips trivial terms such as α·1, which would only lead to more like them.
    pub fn skipping_trivial(branch: &'a Branch) -> Self {
        let graph = &branch.graph;
        let is_below = |id: Id, bound: u64| graph.value(id).is_some_and(|value| *value < bound);
        Self::over(branch, |id| match (graph[id].symbol(), &graph[id].arguments[..]) {
            (Some(Symbol::Sum), &[a, b]) => !is_below(a, 1) && !is_below(b, 1),
            (Some(Symbol::Product | Symbol::Power), &[a, b]) => !is_below(a, 2) && !is_below(b, 2),
            _ => true,
        })
    }

    fn over(branch: &'a Branch, is_wanted: impl Fn(Id) -> bool) -> Self {
        let graph = &branch.graph;
        let mut by_symbol = FxHashMap::<_, Vec<_>>::default();
        let mut by_class = vec![Vec::new(); graph.ids().len()];
        for id in graph.ids().filter(|&id| !graph[id].is_duplicate && is_wanted(id)) {
            if let Some(symbol) = graph[id].symbol() {
                by_symbol.entry(symbol).or_default().push(id);
                by_class[graph[id].class].push(id);
            }
        }
        let (work, is_stopped) = Default::default();
        Self { branch, by_symbol, by_class, highest: Cell::new(Generation::MAX), work, is_stopped }
    }

    /// Counts a step, and says whether to go on.
    fn step(&self) -> bool {
        self.work.update(|work| work + 1);
        if self.work.get().is_multiple_of(1024) && poll(0).is_err() {
            self.is_stopped.set(true);
        }
        !self.is_stopped.get()
    }

    /// Each instance, up to this generation, with at most so many literals that are not known to fail.
    pub fn instances(
        &self,
        clause: &Clause,
        highest: Generation,
        most: usize,
        found: &mut dyn FnMut(Match),
    ) {
        if clause.topic.is_some_and(|topic| !self.by_symbol.contains_key(&topic)) {
            return;
        }
        self.highest.set(highest);
        self.extend(clause, 0, Match::default(), most, found);
        self.highest.set(Generation::MAX);
    }

    fn extend(
        &self,
        clause: &Clause,
        step: usize,
        so_far: Match,
        most: usize,
        found: &mut dyn FnMut(Match),
    ) {
        let graph = &self.branch.graph;
        let Some(next) = clause.steps.get(step) else { return found(so_far) };
        let mut proceed = |binding| {
            let mut instance = Match { binding, ..so_far };
            for &at in &next.settles {
                if !self.step() {
                    return;
                }
                let status = binding.status(&clause.literals[at], graph);
                instance.unsettled += usize::from(status != LiteralState::Known(false));
                instance.new += usize::from(status == LiteralState::New);
                if status == LiteralState::Known(true) || instance.unsettled > most {
                    return;
                }
            }
            self.extend(clause, step + 1, instance, most, found);
        };
        match &next.source {
            Source::Term(pattern) => self.anywhere(pattern, so_far.binding, &mut proceed),
            Source::Any(variable) => {
                let classes =
                    graph.classes().filter(|&id| graph[id].generation <= self.highest.get());
                for id in classes.filter(|&id| !graph[id].term.is_property()) {
                    self.at(
                        variable,
                        id,
                        so_far.binding.raised_to(graph[id].generation),
                        &mut proceed,
                    );
                }
            }
            Source::Quantified(left, right) => {
                let facts = self.branch.universals.iter().map(|it| &it.source);
                let facts = facts.chain(&self.branch.disjunctions);
                let facts = facts.filter(|it| it.generation <= self.highest.get());
                let variables = clause.law.variables();
                for Pending { fact, generation, .. } in facts {
                    let binding = so_far.binding.raised_to(*generation);
                    for (a, _, b) in fact.proposition.comparisons() {
                        for sides in [[a.clone(), b.clone()], [b.clone(), a.clone()]] {
                            let patterns = [left.clone(), right.clone()];
                            self.as_written(&patterns, &sides, variables, binding, &mut proceed);
                        }
                    }
                }
            }
            Source::Pair(left, right) => {
                for &(a, b, generation) in
                    self.branch.compared.iter().filter(|&&(a, ..)| !graph[a].term.is_property())
                {
                    // Most comparisons with a constant are only side conditions.
                    let generation = generation.saturating_add(
                        graph[a]
                            .term
                            .as_constant()
                            .or(graph[b].term.as_constant())
                            .is_some()
                            .into(),
                    );
                    for (a, b) in
                        [(a, b), (b, a)].into_iter().filter(|_| generation <= self.highest.get())
                    {
                        let binding = so_far.binding.raised_to(generation);
                        self.at(left, a, binding, &mut |binding| {
                            self.at(right, b, binding, &mut proceed);
                        });
                    }
                }
            }
        }
    }

    /// Each way in which patterns match terms that may have bound variables, and so no nodes. A variable
    /// that is not among the law's `variables` matches anything.
    pub fn as_written(
        &self,
        patterns: &[Term],
        terms: &[Term],
        variables: &[Variable],
        binding: Substitution,
        found: &mut dyn FnMut(Substitution),
    ) {
        let Some(((pattern, patterns), (term, terms))) =
            patterns.split_first().zip(terms.split_first())
        else {
            return found(binding);
        };
        let mut rest = |binding| self.as_written(patterns, terms, variables, binding, found);
        let is_inner =
            |part: &Term| matches!(part.shape(), Shape::Bound(it) if !variables.contains(it));
        if is_inner(pattern) {
            rest(binding);
        } else if !pattern.subterms().any(is_inner) {
            self.branch
                .graph
                .id(term)
                .into_iter()
                .for_each(|id| self.at(pattern, id, binding, &mut rest));
        } else if self.step() && pattern.symbol() == term.symbol() {
            self.as_written(pattern.arguments(), term.arguments(), variables, binding, &mut rest);
        }
    }

    /// Each way in which an application matches a node.
    pub fn anywhere(
        &self,
        pattern: &Term,
        binding: Substitution,
        found: &mut dyn FnMut(Substitution),
    ) {
        let Shape::Apply(symbol, _) = pattern.shape() else { return };
        for &id in self.by_symbol.get(symbol).into_iter().flatten() {
            self.inside(pattern, id, binding, found);
        }
    }

    fn inside(
        &self,
        pattern: &Term,
        id: Id,
        binding: Substitution,
        found: &mut dyn FnMut(Substitution),
    ) {
        let node = &self.branch.graph[id];
        if node.generation <= self.highest.get()
            && node.arguments.len() == pattern.arguments().len()
        {
            self.each(
                pattern.arguments(),
                &node.arguments,
                binding.raised_to(node.generation),
                found,
            );
        }
    }

    /// Each way in which all the patterns match the classes of their nodes.
    pub fn each(
        &self,
        patterns: &[Term],
        ids: &[Id],
        binding: Substitution,
        found: &mut dyn FnMut(Substitution),
    ) {
        match patterns.split_first().zip(ids.split_first()) {
            Some(((pattern, patterns), (&id, ids))) => {
                self.at(pattern, id, binding, &mut |binding| {
                    self.each(patterns, ids, binding, found);
                });
            }
            None => found(binding),
        }
    }

    /// Each way in which a pattern matches the class of a node.
    fn at(
        &self,
        pattern: &Term,
        id: Id,
        mut binding: Substitution,
        found: &mut dyn FnMut(Substitution),
    ) {
        let graph = &self.branch.graph;
        if !self.step() {
            return;
        }
        let is_here = |other: Id| graph[other].class == graph[id].class;
        match pattern.shape() {
            Shape::Bound(variable) => {
                let slot = binding.ids.get_mut(variable.index);
                if slot.is_none_or(|slot| is_here((*slot.get_or_insert(id as u16)).into())) {
                    found(binding);
                }
            }
            Shape::Apply(symbol, _) => {
                for &member in &self.by_class[graph[id].class] {
                    if graph[member].symbol() == Some(*symbol) {
                        self.inside(pattern, member, binding, found);
                    }
                }
            }
            _ if graph.simplest(id) == pattern || graph.id(pattern).is_some_and(is_here) => {
                found(binding);
            }
            _ => {}
        }
    }
}
