//! The laws in conjunctive normal form, with a plan of triggers for E-matching each clause.

use std::sync::Arc;

use itertools::Itertools;

use super::graph::Generation;
use super::substitution::Substitution;
use crate::laws::{Policy, Trigger};
use crate::logic::Law;
use crate::term::{Function, Proposition, Shape, Symbol, Term, Variable};

/// The functions whose laws help only with claims that mention them.
const TOPICS: [Function; 12] = [
    Function::NaturalSum,
    Function::NaturalProduct,
    Function::NimSum,
    Function::Coefficient,
    Function::Epsilon,
    Function::Aleph,
    Function::Fundamental,
    Function::IsPrime,
    Function::Veblen,
    Function::Gamma,
    Function::Card,
    Function::Cofinality,
];

/// A disjunction that is part of a law, and one way to find its instances.
pub struct Clause {
    pub law: Arc<Law>,
    pub literals: Vec<Proposition>,
    pub steps: Vec<Step>,
    /// The cost in generations of an instance that brings in new terms, and what to do about its
    /// hypotheses. `None` if all its terms must be in the e-graph already.
    pub cost: Option<(Generation, Policy)>,
    /// A function that the e-graph must have for the clause to be of any interest.
    pub topic: Option<Symbol>,
    /// Whether it speaks of nothing but sums and products.
    pub is_polynomial: bool,
    /// Present if its triggers were inferred.
    pub attention: Option<Attention>,
}

/// Why a law is tried that is not among the basic ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attention {
    /// The user named it.
    Asked,
    /// It resembles the goal.
    Unasked,
}

pub struct Step {
    pub source: Source,
    /// The literals of which this step binds the last variable.
    pub settles: Vec<usize>,
}

/// Where the values of some variables come from.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Source {
    /// A node that matches the term.
    Term(Term),
    /// A compared pair that matches the two terms.
    Pair(Term, Term),
    /// A comparison inside a quantifier that matches the two terms, which have a variable of a quantifier
    /// inside the law.
    Quantified(Term, Term),
    /// Any class.
    Any(Term),
}

/// The clauses of a basic law. Each is used on the terms that are there, and wherever a trigger matches.
pub fn declared(law: &Arc<Law>, triggers: &[Trigger]) -> Vec<Clause> {
    let uses = |clause: Proposition| {
        let planned = |sources, cost| plan(law, clause.disjuncts(), sources, cost, None);
        if let Some(question) = clause.subterms().find(|term| is_question(term)) {
            return vec![planned(vec![Source::Term(question.clone())], Some((0, Policy::Split)))];
        }
        let triggered = triggers
            .iter()
            .filter(|it| it.pattern.as_ref().is_none_or(|term| clause.subterms().contains(term)))
            .map(|Trigger { policy, cost, pattern }| {
                planned(pattern.iter().cloned().map(Source::Term).collect(), Some((*cost, *policy)))
            });
        triggered.chain(routine(&clause).map(|sources| planned(sources, None))).collect()
    };
    conjunctive_form(law.body()).into_iter().flat_map(uses).collect()
}

/// The clauses of any law, with a plan that starts from each of its terms.
pub fn inferred(law: &Arc<Law>, attention: Attention) -> Vec<Clause> {
    const MOST_CLAUSES: usize = 24;
    if law.variables().len() > Substitution::CAPACITY {
        return Vec::new();
    }
    let uses = |clause: Proposition| {
        let is_plain = routine(&clause).is_some() && !clause.subterms().any(is_question);
        let is_unasked = attention == Attention::Unasked;
        let policy = if is_plain && is_unasked { Policy::Await } else { Policy::Split };
        let planned = |(sources, cost): (_, Generation)| {
            plan(law, clause.disjuncts(), sources, Some((cost, policy)), Some(attention))
        };
        let known = routine(&clause).map(|it| plan(law, clause.disjuncts(), it, None, None));
        let known = known.filter(|it| is_plain && !it.steps.is_empty() && it.guesses() <= 1);
        starts(law, &clause).into_iter().map(planned).chain(known).collect_vec()
    };
    conjunctive_form(law.body()).into_iter().take(MOST_CLAUSES).flat_map(uses).collect()
}

impl Clause {
    /// How many of its variables take every class in turn.
    pub fn guesses(&self) -> usize {
        self.steps.iter().filter(|step| matches!(step.source, Source::Any(_))).count()
    }
}

/// A disjunction that would multiply out into many clauses is left as it is.
fn conjunctive_form(proposition: &Proposition) -> Vec<Proposition> {
    const MOST: usize = 32;
    match proposition {
        Proposition::And(parts) => parts.iter().flat_map(conjunctive_form).collect(),
        Proposition::Or(parts) => {
            let forms = parts.iter().map(conjunctive_form).collect_vec();
            if forms.iter().map(Vec::len).fold(1, usize::saturating_mul) > MOST {
                return vec![proposition.clone()];
            }
            let is_trivial = |clause: &Proposition| {
                let literals = clause.disjuncts();
                literals.iter().any(|literal| literals.contains(&literal.negation()))
            };
            let clauses = forms.into_iter().multi_cartesian_product().map(Proposition::any);
            clauses.filter(|clause| !is_trivial(clause)).collect()
        }
        _ => vec![proposition.clone()],
    }
}

/// The sources that find a clause without quantifiers where all its terms are in the e-graph already.
fn routine(clause: &Proposition) -> Option<Vec<Source>> {
    let applications = clause.subterms().filter(|term| !term.arguments().is_empty());
    let longest_first = applications.sorted_by_key(|term| !term.size()).unique().collect_vec();
    let is_maximal = |term: &&Term| {
        !longest_first.iter().any(|other| other != term && other.subterms().contains(term))
    };
    let maximal = longest_first.iter().copied().filter(is_maximal).cloned().map(Source::Term);
    let is_plain = clause.disjuncts().iter().all(|it| matches!(it, Proposition::Compare(..)));
    is_plain.then(|| maximal.collect())
}

/// The ways to begin matching a clause, each with its cost: the less of the clause a way finds in the
/// e-graph, the more it costs.
fn starts(law: &Law, clause: &Proposition) -> Vec<(Vec<Source>, Generation)> {
    const MOST_SEEDS: usize = 8;
    let is_own =
        |term: &&Term| matches!(term.shape(), Shape::Bound(it) if law.variables().contains(it));
    let variables = |source: &Source| {
        source.terms().flat_map(Term::subterms).filter(is_own).unique().cloned().collect_vec()
    };
    let is_inner = |term: &Term| {
        term.subterms().any(|it| matches!(it.shape(), Shape::Bound(_)) && !is_own(&it))
    };
    let wanted = clause.subterms().filter(is_own).unique().count();
    if wanted == 0 {
        return vec![(Vec::new(), 0)];
    }
    let sides = clause.comparisons().into_iter().rev().flat_map(|(a, _, b)| {
        let whole = (is_inner(a) || is_inner(b)).then(|| Source::Quantified(a.clone(), b.clone()));
        let sides = [a, b].into_iter().filter(|it| !it.arguments().is_empty() && !is_inner(it));
        whole.into_iter().chain(sides.map(|side| Source::Term(loosened(side))))
    });
    let seeds =
        sides.filter(|it| !variables(it).is_empty()).unique().take(MOST_SEEDS).collect_vec();
    let mut found = Vec::new();
    for seed in &seeds {
        let (mut sources, mut bound) = (vec![seed.clone()], variables(seed));
        found.extend((1..=2).contains(&(wanted - bound.len())).then(|| (sources.clone(), 2)));
        let gain = |source: &Source, bound: &[Term]| {
            variables(source).into_iter().filter(|it| !bound.contains(it)).collect_vec()
        };
        while let Some(next) = seeds.iter().rev().max_by_key(|it| gain(it, &bound).len())
            && !gain(next, &bound).is_empty()
        {
            bound.extend(gain(next, &bound));
            sources.push(next.clone());
        }
        found.push((sources, 1));
    }
    let parts = clause.subterms().filter(|it| !it.arguments().is_empty() && !is_inner(it));
    let parts = parts.cloned().map(Source::Term).filter(|it| variables(it).len() == wanted);
    found.extend(parts.take(MOST_SEEDS).map(|part| (vec![part], 2)));
    found.extend(
        (wanted <= 2 || seeds.is_empty())
            .then(|| (Vec::new(), if seeds.is_empty() { 1 } else { 3 })),
    );
    found
        .into_iter()
        .sorted_by_key(|(_, cost)| *cost)
        .unique_by(|(sources, _)| sources.clone())
        .collect()
}

/// A question about a board in which any side will do for one such as m+2, if m is a side too. The
/// board in the e-graph may well have 7 there, or another sum.
fn loosened(term: &Term) -> Term {
    let Some(symbol @ Symbol::Ask(..)) = term.symbol() else { return term.clone() };
    let anything = Variable { index: Substitution::CAPACITY, name: "_".into() }.bound();
    let is_side =
        |part: &Term| !matches!(part.shape(), Shape::Bound(_)) || term.arguments().contains(part);
    symbol.of(term.arguments().iter().map(|side| {
        let is_implied = !side.arguments().is_empty() && side.subterms().all(is_side);
        if is_implied { anything.clone() } else { side.clone() }
    }))
}

impl Source {
    fn terms(&self) -> impl Iterator<Item = &Term> {
        let (first, second) = match self {
            Self::Term(term) | Self::Any(term) => (term, None),
            Self::Pair(a, b) | Self::Quantified(a, b) => (a, Some(b)),
        };
        std::iter::once(first).chain(second)
    }
}

fn is_question(term: &Term) -> bool {
    matches!(term.shape(), Shape::Apply(Symbol::Ask(..), _))
}

/// Adds sources until every variable of the clause has one.
fn plan(
    law: &Arc<Law>,
    literals: &[Proposition],
    given: Vec<Source>,
    cost: Option<(Generation, Policy)>,
    attention: Option<Attention>,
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
                Proposition::Compare(a, _, b)
                    if cost.is_some()
                        && (attention.is_none()
                            || b.as_constant().is_none() && a.size() + b.size() == 2) =>
                {
                    Source::Pair(a.clone(), b.clone())
                }
                _ => Source::Any(open.clone()),
            })
        };
        let Some(source) = given.next().or_else(next) else { break };
        bound.extend(source.terms().flat_map(Term::subterms).filter_map(variable));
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
    let topic = topic.filter(|_| attention != Some(Attention::Asked));
    Clause {
        law: law.clone(),
        literals: literals.to_vec(),
        steps,
        cost,
        topic,
        is_polynomial,
        attention,
    }
}
