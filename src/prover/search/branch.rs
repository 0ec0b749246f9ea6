//! One branch of the tableau: all that is known under its assumptions.

use std::cell::Cell;
use std::hash::{BuildHasher, Hash};
use std::mem;
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::fact::{Contradiction, Fact, Premise};
use super::graph::{EGraph, Generation, Id};
use super::limits::within_limits;
use crate::logic::{Reason, least_witness};
use crate::prover::block::{Assignment, Block};
use crate::term::{Proposition, Term, Variable};

/// Where a fact comes from, which decides how much attention it gets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Provenance {
    Claim,
    /// A case, a theorem, a definition by cases or an instance of a quantifier.
    Argument,
    /// A law whose instance brought in new terms.
    Law,
    /// A law whose terms were all in the e-graph already.
    Routine,
}

#[derive(Clone)]
pub struct Pending {
    pub fact: Rc<Fact>,
    pub origin: Provenance,
    pub generation: Generation,
}

/// A "for all" that holds, perhaps with values for some of its variables.
#[derive(Clone)]
pub struct Universal {
    pub source: Pending,
    pub block: Rc<Block>,
}

impl Universal {
    pub fn of(source: Pending) -> Self {
        Self { block: Block::of(&source.fact.proposition).into(), source }
    }
}

/// A "for all" inside an instance of its block. It is a side of a disjunction, so the values for it
/// have to wait until the branch learns it.
#[derive(Clone)]
enum Inner {
    Awaited(Vec<(Assignment, Generation)>),
    Learned(Rc<Fact>),
}

#[derive(Clone, Default)]
pub struct Branch {
    pub graph: EGraph,
    /// The disjunctions that are not settled yet.
    pub disjunctions: Vec<Pending>,
    pub universals: Vec<Universal>,
    inner: FxHashMap<Proposition, Inner>,
    /// For each variable of the claim, that nothing smaller is a counterexample.
    pub hypotheses: Vec<(Id, Pending)>,
    /// The one of those that this branch uses.
    pub induction: Option<(Id, Pending)>,
    /// The Skolem constants: the ordinals that were chosen and named.
    pub variables: Vec<Id>,
    /// The pairs that a fact other than a routine one has compared.
    pub compared: Vec<(Id, Id, Generation)>,
    /// Its [size](Self::size) when the routine laws last had nothing to add.
    pub exhausted: Option<(usize, usize, usize)>,
    tried: FxHashSet<u64>,
    /// All branches share it, since no name may be chosen twice.
    names: Rc<Cell<usize>>,
}

impl Branch {
    /// `names` counts the names that have been chosen.
    pub fn root(names: Rc<Cell<usize>>) -> Self {
        Self { graph: EGraph::with_constants(), names, ..Self::default() }
    }

    /// It changes whenever the branch learns something.
    pub fn size(&self) -> (usize, usize, usize) {
        (self.graph.links().len(), self.graph.ids().len(), self.universals.len())
    }

    /// Whether this is the first time that the branch meets the key.
    pub fn first_try(&mut self, key: impl Hash) -> bool {
        self.tried.insert(FxBuildHasher.hash_one(key))
    }

    pub fn has_tried(&self, key: impl Hash) -> bool {
        self.tried.contains(&FxBuildHasher.hash_one(key))
    }

    /// Learns what a rule with no premises gives.
    pub fn cite(
        &mut self,
        proposition: Proposition,
        reason: Reason,
        origin: Provenance,
        generation: Generation,
    ) -> Result<(), Contradiction> {
        self.learn(self.graph.fact(proposition, reason, Vec::new()), origin, generation)
    }

    pub fn learn(
        &mut self,
        fact: Rc<Fact>,
        origin: Provenance,
        generation: Generation,
    ) -> Result<(), Contradiction> {
        if let Proposition::Forall(..) | Proposition::Exists(..) = fact.proposition {
            match self.graph.truth(&fact.proposition) {
                Some(true) => return Ok(()),
                Some(false) => return Err(Contradiction(self.narrowed(&fact, None))),
                None => self.graph.quantified.push(fact.clone()),
            }
        }
        match &fact.proposition {
            Proposition::Compare(..) => {
                let sides = self.graph.assert(&fact, generation)?;
                self.compared.extend(
                    sides.filter(|_| origin < Provenance::Routine).map(|(a, b)| (a, b, generation)),
                );
            }
            Proposition::And(parts) => {
                for part in within_limits(parts.iter()) {
                    self.learn(self.part(&fact, part), origin, generation)?;
                }
            }
            Proposition::Or(_) => {
                self.insert_terms(&fact.proposition, generation);
                self.propagate_unit(Pending { fact, origin, generation })?;
            }
            Proposition::Forall(..) => match self.inner.get_mut(&fact.proposition) {
                None => self.suppose(Universal::of(Pending { fact, origin, generation })),
                Some(inner) => {
                    if let Inner::Awaited(all) = mem::replace(inner, Inner::Learned(fact.clone())) {
                        within_limits(all).try_for_each(|(values, generation)| {
                            self.instantiate(&fact, &values, generation)
                        })?;
                    }
                }
            },
            Proposition::Exists(variable, body) => {
                let name = self.name_after(variable);
                let id = self.graph.insert(&name.chosen(), generation);
                self.variables.push(id);
                let least = least_witness(variable, body, &name);
                let choice = self.graph.fact(least, Reason::Choice(name), vec![(&fact).into()]);
                let [holds, is_least] =
                    [0, 1].map(|at| self.part(&choice, &choice.proposition.conjuncts()[at]));
                if origin == Provenance::Claim {
                    self.hypotheses.push((
                        id,
                        Pending { fact: is_least, origin: Provenance::Argument, generation },
                    ));
                }
                self.learn(holds, origin, generation)?;
            }
        }
        Ok(())
    }

    pub fn suppose(&mut self, universal: Universal) {
        let terms = universal.block.matrix.subterms().filter(|term| term.is_ground());
        for term in within_limits(terms) {
            self.graph.insert(term, universal.source.generation);
        }
        self.universals.push(universal);
    }

    /// Learns the instance of a block at these values, from its outermost variable in.
    pub fn instantiate(
        &mut self,
        universal: &Rc<Fact>,
        values: &[(Variable, Term)],
        generation: Generation,
    ) -> Result<(), Contradiction> {
        let (Proposition::Forall(_, body), [(variable, term), rest @ ..]) =
            (&universal.proposition, values)
        else {
            return Ok(());
        };
        let instance = body.substitute(variable, term);
        let is_next = |side: &&Proposition| match (side, rest) {
            (Proposition::Forall(own, _), [(next, _), ..]) => own == next,
            _ => false,
        };
        if let Some(inner) = instance.disjuncts().iter().find(is_next) {
            match self.inner.entry(inner.clone()).or_insert(Inner::Awaited(Vec::new())) {
                Inner::Awaited(all) => all.push((rest.to_vec(), generation)),
                Inner::Learned(fact) => {
                    let fact = fact.clone();
                    self.instantiate(&fact, rest, generation)?;
                }
            }
        }
        if !self.first_try((&universal.proposition, term)) {
            return Ok(());
        }
        let fact =
            self.graph.fact(instance, Reason::Instance(term.clone()), vec![universal.into()]);
        self.learn(fact, Provenance::Argument, generation)
    }

    fn part(&self, whole: &Rc<Fact>, part: &Proposition) -> Rc<Fact> {
        self.graph.fact(part.clone(), Reason::Connectives, vec![whole.into()])
    }

    pub fn name_after(&self, variable: &Variable) -> Variable {
        let is_taken = |name: &str| {
            let mut names = self.variables.iter().filter_map(|&id| self.graph[id].term.as_chosen());
            names.any(|own| *own.name == *name)
        };
        Variable { index: self.names.replace(self.names.get() + 1), ..variable.primed(is_taken) }
    }

    fn insert_terms(&mut self, proposition: &Proposition, generation: Generation) {
        match proposition {
            Proposition::Compare(a, _, b) => {
                self.graph.insert(a, generation);
                self.graph.insert(b, generation);
            }
            Proposition::And(parts) | Proposition::Or(parts) => {
                within_limits(parts.iter()).for_each(|part| self.insert_terms(part, generation));
            }
            Proposition::Forall(..) | Proposition::Exists(..) => {}
        }
    }

    /// Draws the consequences of the comparisons for each other and for the disjunctions.
    pub fn propagate(&mut self) -> Result<(), Contradiction> {
        loop {
            self.graph.close()?;
            let time = self.graph.links().len();
            for disjunction in within_limits(mem::take(&mut self.disjunctions)) {
                self.propagate_unit(disjunction)?;
            }
            if self.graph.links().len() == time {
                return Ok(());
            }
        }
    }

    /// Unit propagation: drops a disjunction that holds, learns its one possible side, or else keeps it.
    fn propagate_unit(&mut self, disjunction: Pending) -> Result<(), Contradiction> {
        let Pending { fact, origin, generation } = &disjunction;
        let sides = fact.proposition.disjuncts();
        let truths = sides.iter().map(|side| self.graph.truth(side)).collect_vec();
        if truths.contains(&Some(true)) {
            return Ok(());
        }
        let Ok(possible) = truths.iter().positions(Option::is_none).at_most_one() else {
            self.disjunctions.push(disjunction);
            return Ok(());
        };
        let rest = self.narrowed(fact, possible.map(|at| sides[at].clone()));
        if possible.is_none() {
            Err(Contradiction(rest))
        } else {
            self.learn(rest, *origin, *generation)
        }
    }

    /// A disjunction with just these of its sides, where the e-graph denies the others.
    pub fn narrowed(
        &self,
        disjunction: &Rc<Fact>,
        kept: impl IntoIterator<Item = Proposition>,
    ) -> Rc<Fact> {
        let kept = kept.into_iter().collect_vec();
        let mut premises = vec![disjunction.into()];
        for side in disjunction.proposition.disjuncts().iter().filter(|side| !kept.contains(side)) {
            self.deny(side, &mut premises);
        }
        self.graph.fact(Proposition::any(kept), Reason::Connectives, premises)
    }

    /// Gathers the comparisons that make a proposition false.
    fn deny(&self, proposition: &Proposition, denials: &mut Vec<Premise>) {
        match proposition {
            Proposition::And(parts) => {
                let failing = parts.iter().find(|part| self.graph.truth(part) == Some(false));
                if let Some(part) = failing {
                    self.deny(part, denials);
                }
            }
            Proposition::Or(parts) => parts.iter().for_each(|part| self.deny(part, denials)),
            Proposition::Compare(..) => denials.push(Premise::Shown(proposition.negation())),
            _ => denials.extend(self.graph.showing(proposition, false).map(Premise::from)),
        }
    }
}
