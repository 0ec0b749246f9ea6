//! The reasons that are given for a step, and those that go without saying.

use itertools::Itertools;

use super::evident::{are_alike, canonical, includes, is_evident, is_side_condition};
use super::graph::{Ground, Id, Inference};
use super::names::deserves_a_name;
use super::narrator::{Narrator, Support};
use crate::budget::with_stack;
use crate::laws::{Entry, Status, entry_of};
use crate::proof::exposition::Grounds;
use crate::proof::{Argument, Message, message};
use crate::prover::steps::outline::Role;
use crate::term::{Proposition, Symbol, Term};

const FINITE_ARITHMETIC: &str = "finite arithmetic";
const INDUCTION_HYPOTHESIS: &str = "the induction hypothesis";

impl Narrator<'_> {
    /// What an inference rests on. Each premise that needs a sentence of its own is told first.
    pub(super) fn support(&mut self, id: Id) -> Support {
        if self.is_school_algebra(id) {
            return Support { cited: vec![message!(FINITE_ARITHMETIC)], ..self.summary(id) };
        }
        let mut support = Support { cited: self.citations(id), facts: Vec::new() };
        let inputs = if self.is_known(id) { vec![id] } else { self.inputs(id) };
        for (place, premise) in inputs.into_iter().enumerate() {
            self.lean_on(premise, &mut support);
            if let (0, Ground::Instance(values)) = (place, self.graph[id].ground.clone())
                && let [(variable, term)] = &values[..]
                && term.as_chosen().is_none()
                && let Some(cited) = support.cited.pop()
            {
                let (name, value) = (variable.name.trim_end_matches('\''), self.math(term));
                let (name, value) = (Argument::name(name), Argument::Math(value));
                support.cited.push(message!("{}, with {} for {}", cited, value, name));
            }
        }
        support
    }

    /// The laws and the known facts that an inference rests on, with none of the steps between.
    pub(super) fn summary(&self, id: Id) -> Support {
        const MOST_FACTS: usize = 2;
        let is_silent = |it: Id| {
            let claim = &self.graph[it].claim;
            is_side_condition(claim)
                && !self.is_known(it)
                && !is_side_condition(&self.graph[id].claim)
                && !self.graph[id].claim.is_false()
        };
        let cone = self.graph.cone(id, |it| self.is_known(it) || is_silent(it));
        let cone = cone.into_iter().filter(|&it| !is_silent(it));
        let (known, steps): (Vec<_>, Vec<_>) = cone.partition(|&it| self.is_known(it));
        let (minor, major): (Vec<_>, Vec<_>) =
            steps.iter().partition(|&&it| self.is_routine(it) || self.is_arithmetic(it));
        let minor =
            minor.into_iter().filter(|&it: &Id| it == id || !is_evident(&self.graph[it].claim));
        let cite = |ids: Vec<Id>| {
            ids.into_iter()
                .flat_map(|it| self.citations(it))
                .unique_by(ToString::to_string)
                .collect_vec()
        };
        let (mut cited, mut minor) = (cite(major), cite(minor.collect()));
        if minor.len() + cited.len() > 1 {
            minor.retain(|it| it.to_string() != FINITE_ARITHMETIC || self.is_arithmetic(id));
        }
        if cited.is_empty() || cited.len() + minor.len() <= 2 {
            cited.extend(minor.into_iter().take(2));
        }
        let mut support = Support { cited, facts: Vec::new() };
        for fact in known.into_iter().filter(|&it| !self.is_hypothetical(it)) {
            self.recall(fact, &mut support);
        }
        support.facts.retain(|fact| fact.as_comparison().is_some() && self.is_in_view(fact));
        support.facts = support.facts.into_iter().unique().collect();
        support.cited = support.cited.into_iter().unique_by(ToString::to_string).collect();
        let is_news = |fact: &&Proposition| !is_side_condition(fact) && !self.was_last(fact);
        if support.cited.iter().any(|it| it.to_string() == INDUCTION_HYPOTHESIS)
            || support.facts.iter().filter(is_news).count() > MOST_FACTS
        {
            support.facts.retain(|fact| self.was_last(fact));
        }
        support
    }

    /// The support of a claim as it is printed, right after what was told last.
    pub(super) fn grounds(&mut self, claim: &Proposition, support: Support) -> Grounds {
        let Support { mut facts, cited } = support;
        self.introduce(facts.iter().flat_map(Proposition::subterms));
        let follows = facts.extract_if(.., |fact| self.was_last(fact)).count() > 0;
        if follows || !cited.is_empty() || !facts.iter().all(is_side_condition) {
            facts.retain(|fact| !is_side_condition(fact));
        }
        let mut since: Vec<Proposition> = Vec::new();
        for fact in facts {
            let is_said = claim.conjuncts().iter().any(|it| are_alike(&fact, it))
                || since.iter().any(|it| includes(it, &fact));
            if !is_said && !is_evident(&fact) {
                since.push(fact);
            }
        }
        let since = since.iter().map(|fact| self.statement(fact)).collect();
        Grounds {
            follows,
            since,
            cited: cited.into_iter().unique_by(ToString::to_string).collect(),
        }
    }

    pub(super) fn was_last(&self, fact: &Proposition) -> bool {
        self.last.as_ref().is_some_and(|last| includes(last, fact))
    }

    /// Whether the reader has it already, perhaps as a part of something.
    pub(super) fn is_known(&self, id: Id) -> bool {
        let Inference { ground, premises, claim } = &self.graph[id];
        self.scope.told.contains(&id)
            || match (ground, &premises[..]) {
                (Ground::Known(_) | Ground::Assumed | Ground::Least(_), _) => true,
                (Ground::Choice(_), _) => false,
                (Ground::Logic, &[whole])
                    if self.graph[whole].claim.conjuncts().contains(claim) =>
                {
                    self.is_known(whole)
                }
                _ => !self.scope.said.is_empty() && self.scope.said.contains(&canonical(claim)),
            }
    }

    /// What a known inference is a part of.
    fn whole(&self, mut id: Id) -> Id {
        while let Inference { ground: Ground::Logic, premises, .. } = &self.graph[id]
            && let ([whole], false) = (&premises[..], self.scope.told.contains(&id))
        {
            id = *whole;
        }
        id
    }

    /// Whether it is a denial or a case that the reader has not been given.
    pub(super) fn is_hypothetical(&self, id: Id) -> bool {
        let whole = self.whole(id);
        matches!(self.graph[whole].ground, Ground::Assumed) && !self.scope.told.contains(&whole)
    }

    /// The premise that an inference only says again in other words, if it does.
    pub(super) fn reworded(&self, id: Id) -> Option<Id> {
        let Inference { ground, premises, claim } = &self.graph[id];
        let says_it = |&premise: &Id| includes(&self.graph[premise].claim, claim);
        premises.iter().copied().find(says_it).filter(|_| !ground.has_scope() && !self.is_known(id))
    }

    fn lean_on(&mut self, premise: Id, support: &mut Support) {
        let Inference { claim, ground, premises } = self.graph[premise].clone();
        let is_plumbing = match (&claim, &ground) {
            (Proposition::Compare(a, _, b), _) => a.is_property() && b.is_property(),
            (Proposition::And(_), Ground::Logic) => true,
            _ => false,
        };
        if is_evident(&claim) {
            return;
        }
        if self.is_known(premise) {
            self.recall(premise, support);
        } else if let Some(source) = self.reworded(premise) {
            if self.graph[source].claim.as_comparison().is_some() {
                return with_stack(|| self.lean_on(source, support));
            }
            self.tell(source);
            support.facts.push(claim);
        } else if is_plumbing {
            support.cited.extend(self.citations(premise));
            for inner in premises {
                with_stack(|| self.lean_on(inner, support));
            }
        } else {
            if !self.is_checked_in_silence(premise) && !self.is_immediate(premise) {
                self.tell(premise);
            }
            support.facts.push(claim);
        }
    }

    /// A comparison is repeated where it is used, and anything longer is referred to.
    fn recall(&self, known: Id, support: &mut Support) {
        let claim = &self.graph[known].claim;
        let parts = claim.conjuncts().iter().flat_map(Proposition::disjuncts).collect_vec();
        let is_plain = parts.iter().all(|it| it.as_comparison().is_some());
        let choice = |name: Argument| message!("the choice of {}", name);
        let cited = match &self.graph[self.whole(known)].ground {
            Ground::Known(Role::InductionHypothesis) => message!(INDUCTION_HYPOTHESIS),
            Ground::Least(variable) if self.scope.inductions.contains(variable) => {
                message!(INDUCTION_HYPOTHESIS)
            }
            Ground::Known(Role::Leastness(name)) => choice(Argument::name(name)),
            Ground::Least(variable) => choice((&self.scope.names.term(&variable.chosen())).into()),
            _ if is_plain => {
                return support.facts.extend(claim.conjuncts().iter().cloned());
            }
            Ground::Choice(variable) => choice((&self.scope.names.term(&variable.chosen())).into()),
            Ground::Known(Role::Supposed) | Ground::Assumed => message!("the hypothesis"),
            _ if self.was_last(claim) => return support.facts.push(claim.clone()),
            _ => message!("shown above"),
        };
        support.cited.push(cited);
    }

    /// Whether it is one of the lines of a calculation with natural numbers.
    pub(super) fn is_arithmetic(&self, id: Id) -> bool {
        let Inference { ground, premises, .. } = &self.graph[id];
        let is_certificate = |it: &Id| matches!(self.graph[*it].ground, Ground::Arithmetic);
        is_certificate(&id)
            || matches!(ground, Ground::Trichotomy) && premises.iter().all(is_certificate)
    }

    /// Whether it needs nothing but arithmetic, and the definitions of subtraction and division.
    pub(super) fn is_school_algebra(&self, id: Id) -> bool {
        let is_finite = |it: Id| {
            let claim = &self.graph[it].claim;
            it != id && claim.as_comparison().is_some_and(|(term, ..)| *claim == term.is_finite())
        };
        let cone = self.graph.cone(id, |it| self.is_known(it) || is_finite(it));
        let own = cone.into_iter().filter(|&it| !self.is_known(it) && !is_finite(it)).collect_vec();
        let is_a_definition = |it: Id| match &self.graph[it].ground {
            Ground::Law(law) => {
                entry_of(law).is_some_and(|it| it.status == Status::Axiom)
                    && self.graph[it].claim.subterms().any(deserves_a_name)
            }
            Ground::Cases(_) | Ground::Supposing(_) | Ground::Witness(_) => true,
            _ => false,
        };
        own.iter().any(|&it| self.is_arithmetic(it) && !self.is_routine(it))
            && own
                .into_iter()
                .all(|it| self.is_arithmetic(it) || self.is_routine(it) || is_a_definition(it))
    }

    /// The premises of an inference. A run of arithmetic counts as one.
    fn inputs(&self, id: Id) -> Vec<Id> {
        let is_inside = |it: Id| self.is_arithmetic(it) && !self.is_known(it);
        if !is_inside(id) {
            return self.graph[id].premises.clone();
        }
        self.graph.cone(id, |it| !is_inside(it)).into_iter().filter(|&it| !is_inside(it)).collect()
    }

    /// Whether it is a side condition that follows by routine, or from other side conditions.
    pub(super) fn is_checked_in_silence(&self, id: Id) -> bool {
        let is_had =
            |it: Id| self.is_known(it) || matches!(self.graph[it].ground, Ground::Choice(_));
        let is_minor = |it: Id| {
            let Inference { claim, ground, premises } = &self.graph[it];
            let mut all = premises.iter().map(|&it| &self.graph[it].claim).chain([claim]);
            is_had(it)
                || self.is_routine(it)
                || is_evident(claim)
                || matches!(ground, Ground::Law(_) | Ground::Arithmetic)
                    && all.all(|it| is_side_condition(it) || is_evident(it))
        };
        is_side_condition(&self.graph[id].claim)
            && self.graph.cone(id, is_had).into_iter().all(is_minor)
    }

    /// Whether it follows from two known comparisons by the plain facts of order.
    pub(super) fn is_immediate(&self, id: Id) -> bool {
        let cone = self.graph.cone(id, |it| self.is_known(it) || is_evident(&self.graph[it].claim));
        let evaluates_a_function = cone.iter().any(|&it| {
            let is_call =
                |term: &Term| matches!(term.symbol(), Some(Symbol::Call(_))) && !term.is_property();
            matches!(self.graph[it].ground, Ground::Evaluation(_))
                && self.graph[it].claim.subterms().any(is_call)
        });
        let cone = cone.into_iter().filter(|&it| !is_evident(&self.graph[it].claim));
        let (known, steps): (Vec<_>, Vec<_>) = cone.partition(|&it| self.is_known(it));
        let claims = known.iter().map(|&it| &self.graph[it].claim);
        claims.clone().all(|it| it.as_comparison().is_some())
            && claims.filter(|it| !is_side_condition(it)).count() <= 2
            && !evaluates_a_function
            && steps.len() <= 6
            && steps.into_iter().all(|it| self.is_routine(it) && self.citations(it).is_empty())
    }

    /// Whether it needs no idea: it is logic, or a law that is applied without a thought.
    pub(super) fn is_routine(&self, id: Id) -> bool {
        match &self.graph[id].ground {
            Ground::Law(law) => {
                entry_of(law).is_some_and(|it| it.is_routine() || it.is_about_order())
            }
            Ground::Evaluation(_) | Ground::Arithmetic => self.citations(id).is_empty(),
            Ground::Logic | Ground::Chain | Ground::Trichotomy | Ground::Congruence => true,
            _ => false,
        }
    }

    fn citations(&self, id: Id) -> Vec<Message> {
        let Inference { ground, premises, claim } = &self.graph[id];
        // The search also counts, as from 0 < a to a ≥ 1, by its rule for natural numbers.
        let calculates = |claim: &Proposition| {
            let operations = [Symbol::Sum, Symbol::Difference, Symbol::Product].map(Some);
            claim
                .subterms()
                .any(|it| operations.contains(&it.symbol()) && it.value(&|_| None).is_none())
        };
        let names = match ground {
            _ if self.is_known(id) => Vec::new(),
            Ground::Law(law) if entry_of(law).is_some_and(Entry::is_about_order) => Vec::new(),
            Ground::Law(law) => vec![law.name()],
            Ground::Theorem(rule) => vec![rule.name],
            Ground::Evaluation(rules) => rules.iter().map(|rule| rule.name).collect(),
            _ if self.is_arithmetic(id)
                && premises
                    .iter()
                    .map(|&it| &self.graph[it].claim)
                    .chain([claim])
                    .any(calculates) =>
            {
                vec![FINITE_ARITHMETIC]
            }
            _ => Vec::new(),
        };
        names.into_iter().map(|name| message!("{}", name)).collect()
    }
}
