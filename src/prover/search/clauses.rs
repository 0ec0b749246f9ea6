//! The laws in conjunctive normal form, with a plan of triggers for E-matching each clause.

use std::sync::LazyLock;

use itertools::Itertools;

use super::graph::Generation;
use super::hints::{HINTS, Policy};
use crate::laws::axioms;
use crate::logic::Law;
use crate::term::{Function, Proposition, Shape, Symbol, Term, Variable};

/// The functions whose laws help only with claims that mention them.
const TOPICS: [Function; 7] = {
    use Function::{Aleph, Coefficient, Epsilon, Fundamental, NaturalProduct, NaturalSum, NimSum};
    [NaturalSum, NaturalProduct, NimSum, Coefficient, Epsilon, Aleph, Fundamental]
};

/// A disjunction that is part of a law, and one way to find its instances.
pub struct Clause {
    pub law: &'static Law,
    pub literals: Vec<Proposition>,
    pub steps: Vec<Step>,
    /// The cost in generations of an instance that brings in new terms, and what to do about its
    /// hypotheses. `None` if all its terms must be in the e-graph already.
    pub cost: Option<(Generation, Policy)>,
    /// A function that the e-graph must have for the clause to be of any interest.
    pub topic: Option<Symbol>,
    /// Whether it speaks of nothing but sums and products.
    pub is_polynomial: bool,
}

pub struct Step {
    pub source: Trigger,
    /// The literals of which this step binds the last variable.
    pub settles: Vec<usize>,
}

/// Where the values of some variables come from.
pub enum Trigger {
    /// A node that matches the term.
    Term(Term),
    /// A compared pair that matches the two terms.
    Pair(Term, Term),
    /// Any class.
    Any(Term),
}

pub fn clauses() -> &'static [Clause] {
    static CLAUSES: LazyLock<Vec<Clause>> = LazyLock::new(|| {
        let clauses = |law: &'static Law| {
            conjunctive_form(law.body()).into_iter().flat_map(move |clause| uses(law, &clause))
        };
        axioms().iter().flat_map(clauses).collect()
    });
    &CLAUSES
}

fn conjunctive_form(proposition: &Proposition) -> Vec<Proposition> {
    match proposition {
        Proposition::And(parts) => parts.iter().flat_map(conjunctive_form).collect(),
        Proposition::Or(parts) => {
            let clauses =
                parts.iter().map(conjunctive_form).multi_cartesian_product().map(Proposition::any);
            let is_trivial = |clause: &Proposition| {
                clause
                    .disjuncts()
                    .iter()
                    .any(|literal| clause.disjuncts().contains(&literal.negation()))
            };
            clauses.filter(|clause| !is_trivial(clause)).collect()
        }
        _ => vec![proposition.clone()],
    }
}

fn uses(law: &'static Law, clause: &Proposition) -> Vec<Clause> {
    let literals = clause.disjuncts();
    let applications = || clause.subterms().filter(|term| !term.arguments().is_empty());
    let longest_first = applications().sorted_by_key(|term| !term.size()).unique().collect_vec();
    let planned = |sources, cost| plan(law, literals, sources, cost);
    if let Some(&question) = longest_first.iter().find(|term| is_question(term)) {
        let first = applications().find(|term| is_question(term)).unwrap_or(question);
        return vec![planned(vec![Trigger::Term(first.clone())], Some((0, Policy::Split)))];
    }
    let hints = HINTS.iter().filter(|(rule, ..)| law.is(rule));
    let hinted = hints.filter_map(|&(_, trigger, cost, policy)| {
        let find = || law.body().subterms().find(|term| term.to_string() == trigger);
        let term = (!trigger.is_empty()).then(|| find().expect("a hint names a term of its law"));
        let is_relevant = term.is_none_or(|term| applications().contains(term));
        is_relevant.then(|| {
            planned(term.cloned().map(Trigger::Term).into_iter().collect(), Some((cost, policy)))
        })
    });
    let is_maximal = |term: &&Term| {
        !longest_first.iter().any(|other| other != term && other.subterms().contains(term))
    };
    let maximal = longest_first.iter().copied().filter(is_maximal).cloned().map(Trigger::Term);
    let routine = literals.iter().all(|literal| matches!(literal, Proposition::Compare(..)));
    hinted.chain(routine.then(|| planned(maximal.collect(), None))).collect()
}

fn is_question(term: &Term) -> bool {
    matches!(term.shape(), Shape::Apply(Symbol::Ask(..), _))
}

/// Adds sources until every variable of the clause has one.
fn plan(
    law: &'static Law,
    literals: &[Proposition],
    given: Vec<Trigger>,
    cost: Option<(Generation, Policy)>,
) -> Clause {
    let variable = |term: &Term| match term.shape() {
        Shape::Bound(variable) if law.variables().contains(variable) => Some(variable.clone()),
        _ => None,
    };
    let (mut given, mut bound) = (given.into_iter(), Vec::<Variable>::new());
    let (mut steps, mut waiting) = (Vec::new(), (0..literals.len()).collect_vec());
    loop {
        let is_open = |term: &&Term| variable(term).is_some_and(|own| !bound.contains(&own));
        let next = || {
            let open = literals.iter().filter_map(|it| Some((it, it.subterms().find(is_open)?)));
            // A comparison with a constant is a side condition, and one of the variable itself is the plainest.
            let rank = |(literal, open): &(&Proposition, &Term)| match literal {
                Proposition::Compare(a, _, b) => {
                    (b.as_constant().is_some(), a != *open && b != *open)
                }
                _ => (true, true),
            };
            let (literal, open) = open.min_by_key(rank)?;
            Some(match literal {
                Proposition::Compare(a, _, b) if cost.is_some() => {
                    Trigger::Pair(a.clone(), b.clone())
                }
                _ => Trigger::Any(open.clone()),
            })
        };
        let Some(source) = given.next().or_else(next) else { break };
        let terms = match &source {
            Trigger::Term(term) | Trigger::Any(term) => vec![term],
            Trigger::Pair(a, b) => vec![a, b],
        };
        bound.extend(terms.into_iter().flat_map(Term::subterms).filter_map(variable));
        let is_bound = |&mut at: &mut usize| {
            literals[at].subterms().filter_map(variable).all(|own| bound.contains(&own))
        };
        let settles =
            waiting.extract_if(.., is_bound).sorted_by_key(|&at| literals[at].subterms().count());
        steps.push(Step { source, settles: settles.collect() });
    }
    let compared = literals.iter().filter(|literal| matches!(literal, Proposition::Compare(..)));
    let topic = compared.flat_map(Proposition::subterms).find_map(|term| match term.shape() {
        Shape::Apply(symbol @ Symbol::Call(function), _) if TOPICS.contains(function) => {
            Some(*symbol)
        }
        _ => None,
    });
    let is_other = |term: &Term| matches!(term.shape(), Shape::Apply(symbol, _) if ![Symbol::Sum, Symbol::Product].contains(symbol));
    let is_polynomial = !literals.iter().flat_map(Proposition::subterms).any(is_other);
    Clause { law, literals: literals.to_vec(), steps, cost, topic, is_polynomial }
}
