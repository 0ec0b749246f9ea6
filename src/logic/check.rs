//! Proofs, and the checker that alone accepts them.
//!
//! A proof assumes that a proposition fails and derives falsehood. It is a list of lines in the style
//! of natural deduction: each states a proposition, a rule, and the earlier lines that are its
//! premises. The checker keeps with each line the assumptions that it depends on, so nothing that was
//! derived in one case can be used in another.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use itertools::Itertools;

use super::law::Law;
use super::oracle::{Oracle, evaluate};
use super::polynomial::Polynomial;
use super::theorems::GameTheorem;
use crate::budget::poll;
use crate::ordinal::Relation;
use crate::proof::Evidence;
use crate::term::{Proposition, Shape, Term, Variable};

#[derive(Clone)]
pub struct Line {
    pub proposition: Proposition,
    pub reason: Reason,
    pub premises: Vec<usize>,
}

/// The rules. Where one says that the line is a *part* of something, see [`has_part`].
#[derive(Clone)]
pub enum Reason {
    /// Anything may be assumed. Whatever uses the line then depends on it.
    Assumption,
    /// The line is a part of the first premise, given the other premises.
    Connectives,
    /// The line is "φ or not φ".
    ExcludedMiddle,
    /// The first premise is a disjunction, and the line and the other premises are falsehood, one for
    /// each disjunct. The line does not depend on the assumption of a disjunct in its own premise.
    Cases,
    /// The premise is falsehood, and the line does not depend on the assumption of its own negation.
    Contradiction,
    /// The premise is ∀x φ(x), and the line is a part of φ at this term.
    Instance(Term),
    /// The premise is ∃x φ(x), and the line is [`least_witness`] for a name that is new. This is also
    /// induction, as the choice of a least counterexample.
    Choice(Variable),
    /// The line is a part of the law at these terms.
    Law(Arc<Law>, Vec<Term>),
    /// The line is a part of "if its hypotheses, then its conclusion".
    Theorem(GameTheorem),
    /// The premises compare each term of a sequence with the next, and the line its two ends.
    Chain,
    /// The two premises compare the same two terms, and the line is what both together leave.
    Trichotomy,
    /// The line equates two uses of one function, and the premises equate the arguments that differ.
    Congruence,
    /// The line compares two terms without variables, and evaluation agrees.
    Evaluation,
    /// A Farkas certificate over the natural numbers. The first premises say that some terms are finite.
    /// The other premises and then the negation of the line have one of these weights each, and their
    /// weighted sum says that something negative is at least 0.
    Arithmetic(Vec<Polynomial>),
}

/// A proposition that has been proved. Only [`check`] makes one.
pub struct Established {
    lines: Vec<Line>,
    /// For each line, the derivations of the answers that the oracle gave for it.
    evidence: Vec<Evidence>,
}

impl Established {
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn evidence(&self, line: usize) -> &Evidence {
        &self.evidence[line]
    }
}

/// The line at which a proof fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rejection(pub usize);

/// Accepts a proof whose last line is falsehood, and depends on nothing but the negation of the goal.
/// It may cite only the laws that are `available`.
pub fn check(
    goal: &Proposition,
    lines: Vec<Line>,
    available: &dyn Fn(&Arc<Law>) -> bool,
    oracle: &mut dyn Oracle,
) -> Result<Established, Rejection> {
    let mut names: HashSet<_> = chosen_in(goal).cloned().collect();
    let mut depends_on: Vec<BTreeSet<usize>> = Vec::new();
    let mut evidence = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let premise = |&at: &usize| lines[..index].get(at).map(|line| &line.proposition);
        let premises: Option<Vec<_>> = line.premises.iter().map(premise).collect();
        let premises = premises.ok_or(Rejection(index))?;
        let is_allowed = match &line.reason {
            Reason::Choice(name) => !names.contains(name),
            Reason::Law(law, _) => available(law),
            _ => true,
        };
        let follows = follows(line, &premises, oracle, evidence.push_mut(Evidence::default()));
        if !is_allowed || follows != Some(true) || poll(0).is_err() {
            return Err(Rejection(index));
        }
        names.extend(chosen_in(&line.proposition).cloned());
        let mut own =
            BTreeSet::from_iter(matches!(line.reason, Reason::Assumption).then_some(index));
        for (place, &premise) in line.premises.iter().enumerate() {
            let discharged = match line.reason {
                Reason::Cases if place > 0 => Some(premises[0].disjuncts()[place - 1].clone()),
                Reason::Contradiction => Some(line.proposition.negation()),
                _ => None,
            };
            let remains = |at: &&usize| Some(&lines[**at].proposition) != discharged.as_ref();
            own.extend(depends_on[premise].iter().filter(remains));
        }
        depends_on.push(own);
    }
    let (last, denial) = (lines.len().checked_sub(1).ok_or(Rejection(0))?, goal.negation());
    let is_refutation = lines[last].proposition.is_false()
        && depends_on[last].iter().all(|&at| lines[at].proposition == denial);
    if is_refutation { Ok(Established { lines, evidence }) } else { Err(Rejection(last)) }
}

/// `Some(true)` if the line follows from the premises by its rule.
fn follows(
    line: &Line,
    premises: &[&Proposition],
    oracle: &mut dyn Oracle,
    evidence: &mut Evidence,
) -> Option<bool> {
    let conclusion = &line.proposition;
    let is_part_of = |whole: &Proposition| has_part(whole, conclusion, &[]);
    Some(match (&line.reason, premises) {
        (Reason::Assumption, []) => true,
        (Reason::Connectives, [whole, given @ ..]) => has_part(whole, conclusion, given),
        (Reason::ExcludedMiddle, []) => {
            matches!(conclusion.disjuncts(), [a, b] if a.negation() == *b)
        }
        (Reason::Cases, [disjunction, cases @ ..]) => {
            cases.len() == disjunction.disjuncts().len()
                && cases.iter().chain([&conclusion]).all(|case| case.is_false())
        }
        (Reason::Contradiction, [absurdity]) => absurdity.is_false(),
        (Reason::Instance(term), [Proposition::Forall(variable, body)]) => {
            term.is_ground() && is_part_of(&body.substitute(variable, term))
        }
        (Reason::Choice(name), [Proposition::Exists(variable, body)]) => {
            *conclusion == least_witness(variable, body, name)
        }
        (Reason::Law(law, terms), []) => is_part_of(&law.instance(terms)?),
        (Reason::Theorem(theorem), []) => is_part_of(&theorem.statement(oracle, evidence)?),
        (Reason::Chain, links) => {
            let (start, wanted, end) = conclusion.as_comparison()?;
            let (mut reached, mut relation) = (start, Relation::EQUAL);
            for link in links {
                let (step, next) = from(reached, link)?;
                (reached, relation) = (next, relation.then(step));
            }
            reached == end && relation.implies(wanted)
        }
        (Reason::Trichotomy, [first, second]) => {
            let (a, one, b) = first.as_comparison()?;
            let both = one & between(a, b, second)?;
            both.is_impossible() || both.implies(between(a, b, conclusion)?)
        }
        (Reason::Congruence, equations) => {
            let (a, relation, b) = conclusion.as_comparison()?;
            let (Shape::Apply(f, left), Shape::Apply(g, right)) = (a.shape(), b.shape()) else {
                return None;
            };
            let are_equal = |(a, b): (&Term, &Term)| {
                a == b || equations.iter().any(|own| between(a, b, own) == Some(Relation::EQUAL))
            };
            (relation, f, left.len()) == (Relation::EQUAL, g, right.len())
                && left.iter().zip(right).all(are_equal)
        }
        (Reason::Evaluation, []) => {
            let (a, relation, b) = conclusion.as_comparison()?;
            let (a, b) = (evaluate(a, oracle, evidence)?, evaluate(b, oracle, evidence)?);
            relation.allows(Relation::of(a.cmp(&b)))
        }
        (Reason::Arithmetic(weights), premises) => {
            let denial = conclusion.negation();
            let all = premises.iter().copied().chain(denial.conjuncts()).collect_vec();
            let (finite, weighted) = all.split_at(all.len().checked_sub(weights.len())?);
            weighted_sum(finite, weighted, weights)?.is_always_negative()
        }
        _ => false,
    })
}

/// Whether `part` follows from `whole` by taking one side of each "and" and every side of each "or",
/// where a side may be left out if a given proposition denies it.
fn has_part(whole: &Proposition, part: &Proposition, given: &[&Proposition]) -> bool {
    whole == part
        || part.disjuncts().contains(whole)
        || given.iter().any(|denial| denial.is_variant(whole, true))
        || match whole {
            Proposition::And(sides) => sides.iter().any(|side| has_part(side, part, given)),
            Proposition::Or(sides) => sides.iter().all(|side| has_part(side, part, given)),
            _ => false,
        }
}

/// Says that the body holds of the name, and of nothing smaller.
pub fn least_witness(variable: &Variable, body: &Proposition, name: &Variable) -> Proposition {
    let (bound, chosen) = (variable.bound(), name.chosen());
    let fails_below = bound.is(Relation::LESS, &chosen).implies(body.negation());
    let is_least = Proposition::Forall(variable.clone(), fails_below.into());
    Proposition::And([body.substitute(variable, &chosen), is_least].into())
}

/// A polynomial that is at least 0 if all the propositions hold.
fn weighted_sum(
    finite: &[&Proposition],
    weighted: &[&Proposition],
    weights: &[Polynomial],
) -> Option<Polynomial> {
    let unknown = |premise: &&Proposition| {
        let (term, ..) = premise.as_comparison()?;
        (**premise == term.is_finite()).then(|| term.clone())
    };
    let unknowns: Vec<_> = finite.iter().map(unknown).collect::<Option<_>>()?;
    weighted.iter().zip(weights).try_fold(Polynomial::default(), |sum, (premise, weight)| {
        let (slack, is_zero) = Polynomial::slack(premise, &unknowns)?;
        (is_zero || weight.is_never_negative()).then(|| sum.plus(&weight.times(&slack)))
    })
}

/// A comparison, read from the side on which the term stands.
fn from<'a>(term: &Term, proposition: &'a Proposition) -> Option<(Relation, &'a Term)> {
    let (a, relation, b) = proposition.as_comparison()?;
    if a == term { Some((relation, b)) } else { (b == term).then_some((relation.reverse(), a)) }
}

/// What a comparison of just these two terms says of them.
fn between(a: &Term, b: &Term, proposition: &Proposition) -> Option<Relation> {
    from(a, proposition).and_then(|(relation, other)| (other == b).then_some(relation))
}

fn chosen_in(proposition: &Proposition) -> impl Iterator<Item = &Variable> {
    proposition.subterms().filter_map(Term::as_chosen)
}
