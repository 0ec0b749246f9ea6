//! The inferences of one gap, as sentences and calculations.

use std::collections::BTreeSet;
use std::mem;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::calculation::{self, Step};
use super::evident::{are_alike, canonical, is_evident, is_side_condition, tidied};
use super::graph::{Graph, Ground, Id, Inference};
use super::names::{Names, deserves_a_name};
use super::words::{derived, oriented, ranged};
use crate::budget::{poll, with_stack};
use crate::proof::exposition::{Choice, Grounds, Link, Passage, Statement};
use crate::proof::{Math, Message};
use crate::term::{Proposition, Term, Variable};

pub struct Narrator<'a> {
    pub(super) graph: Graph<'a>,
    pub(super) scope: Scope,
    /// What the latest passage has shown or supposed.
    pub(super) last: Option<Proposition>,
    /// The terms that get a letter where they first come up.
    unwieldy: Vec<Term>,
    passages: Vec<Passage>,
}

/// What the reader has at one point.
#[derive(Clone, Default)]
pub struct Scope {
    pub told: BTreeSet<Id>,
    /// In their canonical forms, since the search may come to one thing twice.
    pub said: FxHashSet<Proposition>,
    pub names: Names,
    pub inductions: Vec<Variable>,
}

/// What a step rests on, before that is put into words.
#[derive(Default)]
pub struct Support {
    pub facts: Vec<Proposition>,
    pub cited: Vec<Message>,
}

/// What is to be shown, and the user's words for it.
pub struct Thesis {
    pub claim: Proposition,
    pub words: Statement,
}

impl<'a> Narrator<'a> {
    pub fn new(graph: Graph<'a>, names: Names, last: Option<Proposition>) -> Self {
        let scope = Scope { names, ..Scope::default() };
        Self { graph, scope, last, unwieldy: Vec::new(), passages: Vec::new() }
    }

    /// The whole argument for an inference.
    pub fn in_full(mut self, id: Id, thesis: Option<&Thesis>) -> Vec<Passage> {
        const OFTEN: usize = 5;
        let cone = self.graph.cone(id, |_| false);
        let (known, own): (Vec<_>, Vec<_>) =
            cone.into_iter().partition(|&it| it == id || self.is_known(it));
        let terms = |ids: Vec<Id>| {
            let terms = ids.into_iter().flat_map(|it| self.graph[it].claim.subterms().unique());
            terms.filter(|it| deserves_a_name(it)).counts()
        };
        let (known, own) = (terms(known), terms(own));
        let often =
            own.into_iter().filter(|(term, count)| *count >= OFTEN && !known.contains_key(term));
        self.unwieldy = often.map(|(term, _)| term.clone()).collect();
        self.conclude(id, thesis);
        self.passages
    }

    /// The grounds of an inference in one breath, for a step whose size its author has chosen.
    pub fn briefly(&mut self, id: Id) -> Grounds {
        let (claim, support) = (self.graph[id].claim.clone(), self.summary(id));
        self.grounds(&claim, support)
    }

    /// Tells the inference that a proof, or one of its cases, ends in.
    fn conclude(&mut self, id: Id, thesis: Option<&Thesis>) {
        let Inference { claim, ground, premises } = self.graph[id].clone();
        let open = premises.iter().filter(|&&it| !self.goes_without_saying(it));
        let only = open.copied().exactly_one().ok().filter(|&it| !self.is_known(it));
        with_stack(|| match ground {
            _ if poll(0).is_err() => {}
            _ if self.is_known(id) => self.state(id, thesis),
            Ground::Cases(cases) => {
                if !self.is_school_algebra(id) {
                    self.tell_common(&premises);
                }
                let is_continued = matches!(self.passages.last(), Some(Passage::Case(..)));
                let is_dichotomy = is_evident(&self.graph[premises[0]].claim);
                let mut cases = cases.into_iter().zip(premises[1..].iter().copied()).collect_vec();
                cases.sort_by_cached_key(|&(_, branch)| self.graph.cone(branch, |_| false).len());
                // Further cases in the rest continue the list.
                let rest = cases.pop_if(|(_, it)| {
                    is_dichotomy
                        && (is_continued || matches!(self.graph[*it].ground, Ground::Cases(_)))
                });
                for (case, branch) in cases {
                    self.case(&[case], |this| this.conclude(branch, thesis));
                }
                if let Some((case, branch)) = rest {
                    self.scope.told.insert(case);
                    self.conclude(branch, thesis);
                }
            }
            Ground::Supposing(supposed) => {
                let is_denial = self.graph[premises[0]].claim.is_false();
                let supposed = self.suppose(&supposed);
                self.passages.push(if is_denial {
                    Passage::Deny(supposed)
                } else {
                    Passage::Suppose(supposed)
                });
                self.conclude(premises[0], None);
            }
            Ground::General(variable) => self.generally(&variable, premises[0]),
            Ground::Witness(values) => self.witness(id, &values),
            _ if claim.is_false() => self.absurd(id),
            Ground::Logic if let (Some(only), None) = (only, claim.as_comparison()) => {
                self.conclude(only, thesis);
            }
            _ if let Some(source) = self.reworded(id).filter(|&it| !self.is_known(it))
                && are_alike(&claim, &self.graph[source].claim)
                && !matches!(ground, Ground::Chain) =>
            {
                self.conclude(source, thesis);
            }
            _ => self.state(id, thesis),
        });
    }

    /// Makes sure that the reader has an inference.
    pub(super) fn tell(&mut self, id: Id) {
        if self.is_known(id) || poll(0).is_err() {
            return;
        }
        let Inference { claim, ground, premises } = self.graph[id].clone();
        with_stack(|| match ground {
            Ground::Choice(variable) => self.choose(id, &variable),
            Ground::Supposing(supposed) if self.graph[premises[0]].claim.is_false() => {
                self.case(&supposed, |this| this.conclude(premises[0], None));
            }
            _ if ground.has_scope() => {
                let statement = self.statement(&claim);
                let proof = self.nested(|this| this.conclude(id, None));
                self.passages.push(match &proof[..] {
                    [Passage::Let(_), Passage::Assert(_, Grounds { cited, .. })] => {
                        Passage::Assert(
                            statement,
                            Grounds { cited: cited.clone(), ..Grounds::default() },
                        )
                    }
                    _ => Passage::Claim(statement, proof),
                });
            }
            _ if let Some(source) = self.reworded(id) => self.tell(source),
            _ => self.state(id, None),
        });
        self.scope.told.insert(id);
        self.scope.said.insert(canonical(&claim));
        self.last = Some(claim);
    }

    /// The words for a proposition. Whatever in it needs a name gets that first.
    pub(super) fn statement(&mut self, proposition: &Proposition) -> Statement {
        self.introduce(proposition.subterms());
        derived(&self.scope.names.proposition(&tidied(proposition)))
    }

    pub(super) fn math(&mut self, term: &Term) -> Math {
        self.introduce(term.subterms());
        Arc::new(self.scope.names.term(term))
    }

    pub(super) fn introduce<'t>(&mut self, terms: impl Iterator<Item = &'t Term>) {
        let terms = terms.sorted().dedup().collect_vec();
        self.choose_all(&terms);
        for term in terms {
            if self.unwieldy.contains(term) && !self.scope.names.is_abbreviated(term) {
                let value = Arc::new(self.scope.names.term(term));
                let name = self.scope.names.abbreviate(term, None);
                match self.passages.last_mut() {
                    Some(Passage::Put(others)) => others.push((name, value)),
                    _ => self.passages.push(Passage::Put(vec![(name, value)])),
                }
            }
        }
    }

    fn choose_all(&mut self, terms: &[&Term]) {
        for choice in terms.iter().filter_map(|it| self.graph.choice(it.as_chosen()?)).sorted() {
            self.tell(choice);
        }
    }

    /// Whether the reader has met every variable in it.
    pub(super) fn is_in_view(&self, proposition: &Proposition) -> bool {
        let mut choices =
            proposition.subterms().filter_map(|it| self.graph.choice(it.as_chosen()?));
        choices.all(|choice| self.is_known(choice))
    }

    fn goes_without_saying(&self, id: Id) -> bool {
        let claim = &self.graph[id].claim;
        is_evident(claim)
            || self.is_known(id) && is_side_condition(claim)
            || self.is_checked_in_silence(id)
    }

    /// An inference as one sentence, or as one calculation.
    fn state(&mut self, id: Id, thesis: Option<&Thesis>) {
        let claim = self.graph[id].claim.clone();
        // The thesis has first the conditions for its operations to be defined.
        let own = |whole: &Proposition| {
            [whole]
                .into_iter()
                .chain(whole.conjuncts().last())
                .find(|it| are_alike(it, &claim))
                .cloned()
        };
        let thesis = thesis.and_then(|it| Some((own(&it.claim)?, &it.words)));
        let sides = claim.as_comparison().map_or(Vec::new(), |(a, _, b)| vec![a, b]);
        let wanted = thesis.as_ref().map_or_else(|| oriented(&claim), |it| it.0.clone());
        let start = wanted.as_comparison().map(|it| it.0).filter(|it| sides.contains(it));
        let start = start.or(sides.first().copied()).filter(|_| !self.is_known(id));
        let steps =
            start.and_then(|it| calculation::steps(&self.graph, id, it, &|it| self.is_known(it)));
        let support = match (start, steps.as_deref()) {
            (Some(start), Some(steps @ [_, _, ..])) => {
                self.calculate(start, steps);
                self.last = Some(claim);
                return;
            }
            (_, Some([only @ Step { reason: Some(reason), .. }])) if *reason != id => {
                self.link(only)
            }
            (_, Some([Step { reason: None, .. }] | [])) => self.summary(id),
            _ => self.support(id),
        };
        let statement = thesis.map_or_else(|| self.statement(&claim), |it| it.1.clone());
        let mut grounds = self.grounds(&claim, support);
        // Such a step only gathers what has just been said.
        if matches!(self.graph[id].ground, Ground::Logic | Ground::Trichotomy)
            && grounds.follows
            && self.graph[id].premises.iter().all(|it| self.scope.told.contains(it))
        {
            grounds.since.clear();
        }
        let is_repeat = matches!(self.passages.last(), Some(Passage::Assert(it, _)) if it.to_string() == statement.to_string());
        self.passages.extend((!is_repeat).then_some(Passage::Assert(statement, grounds)));
        self.last = Some(claim);
    }

    fn calculate(&mut self, start: &Term, steps: &[Step]) {
        let supports = steps.iter().map(|step| self.link(step)).collect_vec();
        let start = self.math(start);
        let terms = steps.iter().map(|step| self.math(&step.to)).collect_vec();
        let follows = supports.iter().flat_map(|it| &it.facts).any(|fact| self.was_last(fact));
        self.last = None;
        let link = |((step, term), support): ((&Step, _), _)| {
            let claim =
                step.reason.filter(|_| !step.is_inside).map(|it| self.graph[it].claim.clone());
            let grounds = self.grounds(&claim.unwrap_or_else(|| Proposition::truth(true)), support);
            Link { sign: Arc::new(step.relation), term, grounds: Grounds { follows, ..grounds } }
        };
        let links = steps.iter().zip(terms).zip(supports).map(link).collect();
        self.passages.push(Passage::Calculation(start, links));
        let reasons = steps.iter().filter(|it| !it.is_inside).filter_map(|it| it.reason);
        self.scope.said.extend(reasons.map(|it| canonical(&self.graph[it].claim)));
    }

    fn link(&mut self, step: &Step) -> Support {
        let Some(reason) = step.reason.filter(|&it| !is_evident(&self.graph[it].claim)) else {
            return Support::default();
        };
        let Inference { ground, claim, .. } = &self.graph[reason];
        if !self.is_known(reason) && self.is_immediate(reason) {
            return Support { facts: vec![claim.clone()], cited: Vec::new() };
        }
        if ground.has_scope() || matches!(ground, Ground::Trichotomy) && !self.is_arithmetic(reason)
        {
            self.tell(reason);
        }
        self.support(reason)
    }

    fn choose(&mut self, id: Id, variable: &Variable) {
        let Inference { claim, premises, .. } = self.graph[id].clone();
        let source = self.graph[premises[0]].claim.clone();
        if self.graph[premises[0]].ground.has_scope() {
            self.tell(premises[0]);
        }
        let support = self.support(premises[0]);
        self.introduce(source.subterms());
        let (was_last, grounds) = (self.was_last(&source), self.grounds(&source, support));
        self.scope.told.insert(id);
        let name = self.scope.names.bring_in(variable);
        let (range, rest) =
            ranged(&name, &name.chosen(), &self.scope.names.proposition(&claim), true);
        let is_named = was_last && *name.name == *variable.name.trim_end_matches('\'');
        self.passages.push(Passage::Choose(Choice {
            names: vec![range],
            property: derived(&rest),
            is_least: self.graph.is_least(variable),
            grounds: (!is_named).then_some(grounds),
        }));
    }

    /// Takes an arbitrary ordinal, with the bounds that are supposed of it as its range.
    fn generally(&mut self, variable: &Variable, mut shown: Id) {
        self.scope.told.extend(self.graph.choice(variable));
        let name = self.scope.names.bring_in(variable);
        let mut supposed = Vec::new();
        if let Inference { ground: Ground::Supposing(own), premises, .. } = &self.graph[shown]
            && !self.graph[premises[0]].claim.is_false()
        {
            (supposed, shown) = (own.clone(), premises[0]);
        }
        let said = Proposition::all(supposed.iter().map(|&it| self.graph[it].claim.clone()));
        self.choose_all(&said.subterms().collect_vec());
        self.scope.told.extend(supposed);
        let (range, rest) =
            ranged(&name, &name.chosen(), &self.scope.names.proposition(&said), false);
        self.passages.push(Passage::Let(vec![range]));
        if rest != Proposition::truth(true) {
            self.passages.push(Passage::Suppose(rest.conjuncts().iter().map(derived).collect()));
        }
        if self.graph.is_least(variable) {
            self.scope.inductions.push(variable.clone());
            self.passages.push(Passage::Induction(name.name));
        }
        self.last = Some(said);
        self.conclude(shown, None);
    }

    fn witness(&mut self, id: Id, values: &[(Variable, Term)]) {
        let (premises, is_algebra) = (self.graph[id].premises.clone(), self.is_school_algebra(id));
        self.choose_all(&values.iter().flat_map(|(_, term)| term.subterms()).collect_vec());
        let mut witnesses = Vec::new();
        for (variable, term) in values {
            let value = self.scope.names.term(term);
            let name = if deserves_a_name(term) && !self.scope.names.is_abbreviated(term) {
                self.scope.names.abbreviate(term, Some(variable))
            } else if value.as_chosen().is_some_and(|it| it.name == variable.name) {
                variable.name.clone()
            } else {
                let name = self.scope.names.fresh(variable).name;
                self.scope.names.reserve(&name);
                name
            };
            witnesses.push((name, Arc::new(value) as Math));
        }
        self.passages.push(Passage::Take(witnesses));
        let open = premises.iter().copied().filter(|&it| !self.goes_without_saying(it));
        let mut open = open.collect_vec();
        let last = open.pop().or(premises.last().copied());
        for premise in open.into_iter().filter(|_| !is_algebra) {
            self.tell(premise);
        }
        if let Some(last) = last {
            self.conclude(last, None);
        }
    }

    /// Tells falsehood as one premise and its opposite, or as a comparison that is absurd by itself.
    fn absurd(&mut self, id: Id) {
        let Inference { ground, premises, .. } = self.graph[id].clone();
        let claim = |it: Id| &self.graph[it].claim;
        let open = premises.iter().copied().filter(|&it| !is_evident(claim(it))).collect_vec();
        if self.is_arithmetic(id) && !self.is_routine(id) {
            let support = self.support(id);
            let grounds = self.grounds(&Proposition::truth(false), support);
            return self.passages.push(Passage::Contradiction(grounds));
        }
        let was_had = |it| self.is_known(it) || self.is_immediate(it);
        // Best is a supposition, and else something that the reader had before.
        let denied = open.iter().copied().max_by_key(|&it| {
            let is_supposed = matches!(self.graph[it].ground, Ground::Assumed);
            let is_minor = is_side_condition(claim(it)) && open.len() > 2;
            (
                claim(it).as_comparison().is_some(),
                !is_minor,
                is_supposed,
                self.is_known(it),
                was_had(it),
            )
        });
        let since = match (ground, &open[..], denied) {
            (_, &[only], _) if claim(only).is_false() => return self.conclude(only, None),
            (Ground::Trichotomy, &[only], _) => {
                self.state(only, None);
                Vec::new()
            }
            (_, _, Some(denied)) => {
                if !self.is_immediate(denied) {
                    self.tell(denied);
                }
                let mut opposite = self.graph.turned(id, denied, None);
                if let Inference { ground: Ground::Chain, premises, .. } = &self.graph[opposite]
                    && let [only] = premises[..]
                {
                    opposite = only;
                }
                let is_plain = self.is_known(opposite) || self.is_immediate(opposite);
                let claim = |it: Id| self.graph[it].claim.clone();
                let (one, other) = (claim(denied), claim(opposite));
                if is_plain && self.was_last(&one) {
                    vec![self.statement(&other)]
                } else {
                    if !is_plain {
                        self.tell(opposite);
                    } else if !self.was_last(&other) {
                        self.state(opposite, None);
                    }
                    vec![self.statement(&one)]
                }
            }
            _ => Vec::new(),
        };
        let cited = if open.is_empty() { self.summary(id).cited } else { Vec::new() };
        self.passages.push(Passage::Contradiction(Grounds { follows: true, since, cited }));
    }

    fn suppose(&mut self, supposed: &[Id]) -> Vec<Statement> {
        let claims = supposed.iter().map(|&it| self.graph[it].claim.clone()).collect_vec();
        let statements = claims.iter().map(|claim| self.statement(claim)).collect();
        self.scope.told.extend(supposed);
        self.last = Some(Proposition::all(claims));
        statements
    }

    fn case(&mut self, supposed: &[Id], tell: impl FnOnce(&mut Self)) {
        let condition = Proposition::all(supposed.iter().map(|&it| self.graph[it].claim.clone()));
        let statement = self.statement(&condition);
        let proof = self.nested(|this| {
            this.suppose(supposed);
            tell(this);
        });
        self.passages.push(Passage::Case(statement, proof));
    }

    /// The passages of an inner proof, after which the reader has no more than before.
    fn nested(&mut self, tell: impl FnOnce(&mut Self)) -> Vec<Passage> {
        let (scope, outer) = (self.scope.clone(), mem::take(&mut self.passages));
        tell(self);
        (self.scope, self.last) = (scope, None);
        mem::replace(&mut self.passages, outer)
    }

    /// Tells why some cases leave nothing out, and what several of them need.
    fn tell_common(&mut self, premises: &[Id]) {
        if !is_evident(&self.graph[premises[0]].claim) {
            self.tell(premises[0]);
        }
        let cones =
            premises[1..].iter().flat_map(|&it| self.graph.cone(it, |it| self.is_known(it)));
        for id in cones.duplicates().sorted().collect_vec() {
            let is_out_of_reach = |it: Id| {
                self.is_hypothetical(it) || it != id && !self.is_in_view(&self.graph[it].claim)
            };
            let cone = self.graph.cone(id, |it| self.scope.told.contains(&it));
            let is_choice = matches!(self.graph[id].ground, Ground::Choice(_));
            let is_worth_it =
                is_choice || !self.is_routine(id) && self.is_in_view(&self.graph[id].claim);
            if is_worth_it
                && !self.goes_without_saying(id)
                && !cone.into_iter().any(is_out_of_reach)
            {
                self.tell(id);
            }
        }
    }
}
