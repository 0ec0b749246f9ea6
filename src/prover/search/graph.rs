//! The e-graph of a branch: its terms, closed under congruence and under the laws of a linear order.

use std::cell::OnceCell;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use hashbrown::HashTable;
use rustc_hash::{FxHashMap, FxHashSet, FxHasher};

use super::fact::{Contradiction, Fact, Premise};
use super::limits::within_limits;
use super::order::Order;
use crate::logic::Reason;
use crate::ordinal::{Ordinal, Relation};
use crate::term::{Proposition, Shape, Symbol, Term};

pub type Id = usize;

/// How far a term is from the claim, whose own terms have generation 0. A term that an instantiation
/// brings in has the highest generation of those that it matched, plus the cost of the instantiation.
pub type Generation = u8;

#[derive(Clone)]
pub struct Node {
    pub term: Term,
    pub arguments: Rc<[Id]>,
    pub generation: Generation,
    /// The node with the simplest term that is known to equal this one.
    pub class: Id,
    /// Whether an earlier node applies the same function to equal arguments.
    pub is_duplicate: bool,
}

impl Node {
    pub fn symbol(&self) -> Option<Symbol> {
        self.term.symbol()
    }
}

#[derive(Clone, Default)]
pub struct EGraph {
    nodes: Vec<Node>,
    /// A term that is congruent to an earlier one shares its node.
    ids: FxHashMap<Term, Id>,
    /// The nodes that are no duplicates, by their function and the classes of their arguments.
    applications: HashTable<Id>,
    /// In rising order.
    constants: Vec<Id>,
    order: Order,
    /// The facts a ≠ b where neither is known to be the smaller, and their pairs of classes.
    disequations: Vec<(Id, Id, Rc<Fact>)>,
    unequal: FxHashSet<(Id, Id)>,
    /// The comparisons that added something when they were asserted, in that order. Proofs are traced
    /// through them.
    links: Vec<Rc<Fact>>,
    has_merged: bool,
    /// The facts that begin with a quantifier, so that their like is known where it comes again.
    pub quantified: Vec<Rc<Fact>>,
}

impl std::ops::Index<Id> for EGraph {
    type Output = Node;

    fn index(&self, id: Id) -> &Node {
        &self.nodes[id]
    }
}

impl EGraph {
    /// An e-graph with the constants that the laws speak of, ω first.
    pub fn with_constants() -> Self {
        let mut graph = Self::default();
        for constant in [Ordinal::omega(), 0.into(), 1.into(), 2.into()] {
            graph.insert(&constant.into(), 0);
        }
        graph
    }

    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.nodes.len()
    }

    /// One node for each class of equal ones.
    pub fn classes(&self) -> impl Iterator<Item = Id> + Clone {
        self.ids().filter(|&id| self[id].class == id)
    }

    /// The constants, in rising order.
    pub fn constants(&self) -> &[Id] {
        &self.constants
    }

    pub fn links(&self) -> &[Rc<Fact>] {
        &self.links
    }

    /// The simplest term that is known to equal this one.
    pub fn simplest(&self, id: Id) -> &Term {
        &self[self[id].class].term
    }

    pub fn value(&self, id: Id) -> Option<&Ordinal> {
        self.simplest(id).as_constant()
    }

    pub fn is_finite(&self, id: Id) -> bool {
        const OMEGA: Id = 0;
        self.order.relation(id, OMEGA) == Relation::LESS
    }

    /// The node of exactly this term.
    pub fn id(&self, term: &Term) -> Option<Id> {
        self.ids.get(term).copied()
    }

    /// A node that applies the function to arguments equal to these.
    pub fn application(&self, symbol: Symbol, arguments: &[Id]) -> Option<Id> {
        let is_congruent = |&id: &Id| {
            self[id].symbol() == Some(symbol)
                && self.classes_of(&self[id].arguments).eq(self.classes_of(arguments))
        };
        self.applications
            .find(signature(&self.nodes, Some(symbol), arguments), is_congruent)
            .copied()
    }

    fn classes_of(&self, ids: &[Id]) -> impl Iterator<Item = Id> {
        ids.iter().map(|&id| self[id].class)
    }

    /// The ways in which the two may compare.
    pub fn relation(&self, a: Id, b: Id) -> Relation {
        match self.order.relation(a, b) {
            Relation::ANY if self.unequal.contains(&(self[a].class, self[b].class)) => {
                Relation::UNEQUAL
            }
            relation => relation,
        }
    }

    /// Whether the two stand in the relation, if that is known.
    pub fn decides(&self, a: Id, relation: Relation, b: Id) -> Option<bool> {
        let possible = self.relation(a, b);
        (possible.implies(relation) || !possible.allows(relation))
            .then(|| possible.allows(relation))
    }

    /// Whether a proposition holds, if the known comparisons decide that.
    pub fn truth(&self, proposition: &Proposition) -> Option<bool> {
        let settled_by = |decisive: bool, parts: &[Proposition]| {
            let mut truth = Some(!decisive);
            for part in parts {
                match self.truth(part) {
                    Some(own) if own == decisive => return Some(decisive),
                    own => truth = truth.and(own),
                }
            }
            truth
        };
        match proposition {
            Proposition::Compare(a, relation, b) => {
                self.decides(self.id(a)?, *relation, self.id(b)?)
            }
            Proposition::And(parts) => settled_by(false, parts),
            Proposition::Or(parts) => settled_by(true, parts),
            Proposition::Forall(..) | Proposition::Exists(..) => {
                [true, false].into_iter().find(|&truth| self.showing(proposition, truth).is_some())
            }
        }
    }

    /// The fact that gives this truth value to a proposition that begins with a quantifier.
    pub fn showing(&self, quantified: &Proposition, truth: bool) -> Option<&Rc<Fact>> {
        self.quantified.iter().find(|fact| fact.proposition.is_variant(quantified, !truth))
    }

    pub fn fact(
        &self,
        proposition: Proposition,
        reason: Reason,
        premises: Vec<Premise>,
    ) -> Rc<Fact> {
        Rc::new(Fact {
            proposition,
            reason,
            premises,
            time: self.links.len(),
            line: OnceCell::new(),
        })
    }

    /// Adds a ground term with its subterms, or lowers their generations to this one.
    pub fn insert(&mut self, term: &Term, generation: Generation) -> Id {
        let known = self.id(term);
        if let Some(id) = known.filter(|&id| self[id].generation <= generation) {
            return id;
        }
        let arguments: Rc<[Id]> =
            term.arguments().iter().map(|part| self.insert(part, generation)).collect();
        let id = known.unwrap_or_else(|| self.insert_new(term, arguments, generation));
        self.nodes[id].generation = self[id].generation.min(generation);
        id
    }

    fn insert_new(&mut self, term: &Term, arguments: Rc<[Id]>, generation: Generation) -> Id {
        if let Shape::Apply(symbol, _) = term.shape()
            && let Some(id) = self.application(*symbol, &arguments)
        {
            self.links.push(self.congruence(term, &self[id].term));
            self.ids.insert(term.clone(), id);
            return id;
        }
        let id = self.nodes.len();
        self.nodes.push(Node {
            term: term.clone(),
            arguments,
            generation,
            class: id,
            is_duplicate: false,
        });
        self.ids.insert(term.clone(), id);
        self.order.push();
        self.register(id);
        if term.as_constant().is_some() {
            let place = self.constants.partition_point(|&other| self[other].term < *term);
            self.constants.insert(place, id);
            for upper in place.max(1)..(place + 2).min(self.constants.len()) {
                let (a, b) = (self.constants[upper - 1], self.constants[upper]);
                let less = Proposition::Compare(
                    self[a].term.clone(),
                    Relation::LESS,
                    self[b].term.clone(),
                );
                self.links.push(self.fact(less, Reason::Evaluation, Vec::new()));
                self.order.add(a, b, true);
            }
        }
        id
    }

    fn register(&mut self, id: Id) {
        let nodes = &self.nodes;
        let hash = |&id: &Id| signature(nodes, nodes[id].symbol(), &nodes[id].arguments);
        if nodes[id].symbol().is_some() {
            self.applications.insert_unique(hash(&id), id, hash);
        }
    }

    /// The fact that two uses of a function are equal, as their arguments are.
    pub fn congruence(&self, a: &Term, b: &Term) -> Rc<Fact> {
        let equation =
            |(a, b): (&Term, &Term)| Proposition::Compare(a.clone(), Relation::EQUAL, b.clone());
        let differing = a.arguments().iter().zip(b.arguments()).filter(|(a, b)| a != b);
        self.fact(
            equation((a, b)),
            Reason::Congruence,
            differing.map(equation).map(Premise::Shown).collect(),
        )
    }

    /// Takes in a comparison, and gives the nodes of its sides. [`close`](Self::close) draws the
    /// consequences that go beyond transitivity.
    pub fn assert(
        &mut self,
        fact: &Rc<Fact>,
        generation: Generation,
    ) -> Result<Option<(Id, Id)>, Contradiction> {
        let Proposition::Compare(left, relation, right) = &fact.proposition else {
            return Ok(None);
        };
        let (a, b) = (self.insert(left, generation), self.insert(right, generation));
        let known = self.order.relation(a, b);
        if known.implies(*relation) {
            return Ok(Some((a, b)));
        }
        if !known.allows(*relation) {
            let denial = Premise::Shown(fact.proposition.negation());
            let premises = vec![fact.into(), denial];
            return Err(Contradiction(self.fact(
                Proposition::truth(false),
                Reason::Trichotomy,
                premises,
            )));
        }
        self.links.push(fact.clone());
        if *relation == Relation::UNEQUAL {
            self.disequations.push((a, b, fact.clone()));
        }
        for (low, high, excluded) in [(a, b, Relation::GREATER), (b, a, Relation::LESS)] {
            if !relation.allows(excluded) {
                self.order.add(low, high, !relation.allows(Relation::EQUAL));
            }
        }
        if self.order.relation(a, b) == Relation::EQUAL {
            self.merge_around(a);
        }
        Ok(Some((a, b)))
    }

    fn merge_around(&mut self, id: Id) {
        let is_equal = |&other: &Id| self.order.relation(id, other) == Relation::EQUAL;
        let members: Vec<_> = self.ids().filter(is_equal).collect();
        let simplicity =
            |&member: &Id| (self[member].term.size(), self[member].term.as_constant().is_none());
        let class = members.iter().copied().min_by_key(simplicity).unwrap_or(id);
        for member in members {
            self.nodes[member].class = class;
        }
        self.has_merged = true;
    }

    /// Equates the applications to equal arguments, and makes a ≤ b strict where a ≠ b.
    pub fn close(&mut self) -> Result<(), Contradiction> {
        loop {
            let time = self.links.len();
            if std::mem::take(&mut self.has_merged) {
                for fact in within_limits(self.congruences()) {
                    self.assert(&fact, Generation::MAX)?;
                }
            }
            for (a, b, fact) in within_limits(std::mem::take(&mut self.disequations)) {
                self.sharpen(a, b, fact)?;
            }
            if self.links.len() == time {
                break;
            }
        }
        let pairs = self.disequations.iter().map(|&(a, b, _)| (self[a].class, self[b].class));
        self.unequal = pairs.flat_map(|(a, b)| [(a, b), (b, a)]).collect();
        Ok(())
    }

    fn congruences(&mut self) -> Vec<Rc<Fact>> {
        self.applications.clear();
        let mut equations = Vec::new();
        for id in self.ids() {
            let Some(symbol) = self[id].symbol().filter(|_| !self[id].is_duplicate) else {
                continue;
            };
            let Some(earlier) = self.application(symbol, &self[id].arguments) else {
                self.register(id);
                continue;
            };
            self.nodes[id].is_duplicate = true;
            self.nodes[earlier].generation = self[earlier].generation.min(self[id].generation);
            if self[id].class != self[earlier].class {
                equations.push(self.congruence(&self[id].term, &self[earlier].term));
            }
        }
        equations
    }

    fn sharpen(&mut self, a: Id, b: Id, disequation: Rc<Fact>) -> Result<(), Contradiction> {
        let Proposition::Compare(left, _, right) = &disequation.proposition else { return Ok(()) };
        let compare = |relation| Proposition::Compare(left.clone(), relation, right.clone());
        match self.order.relation(a, b) {
            Relation::ANY => self.disequations.push((a, b, disequation)),
            Relation::LESS | Relation::GREATER => {}
            Relation::EQUAL => drop(self.assert(&disequation, Generation::MAX)?),
            weak => {
                let premises = vec![Premise::Shown(compare(weak)), (&disequation).into()];
                let strict =
                    self.fact(compare(weak & Relation::UNEQUAL), Reason::Trichotomy, premises);
                self.assert(&strict, Generation::MAX)?;
            }
        }
        Ok(())
    }
}

fn signature(nodes: &[Node], symbol: Option<Symbol>, arguments: &[Id]) -> u64 {
    let mut hasher = FxHasher::default();
    symbol.hash(&mut hasher);
    for &id in arguments {
        hasher.write_usize(nodes[id].class);
    }
    hasher.finish()
}
