//! Refutations by cases, kept apart from the draft since most of them only guide the search.

use std::cell::OnceCell;
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::budget::with_stack;
use crate::logic::{Polynomial, Reason};
use crate::ordinal::Relation;
use crate::prover::search::draft::Draft;
use crate::prover::search::fact::{Fact, Premise};
use crate::term::Proposition;

/// A fact whose premises owe nothing to an e-graph.
pub fn derived(proposition: Proposition, reason: Reason, premises: Vec<Premise>) -> Rc<Fact> {
    Rc::new(Fact { proposition, reason, premises, time: 0, line: OnceCell::new() })
}

pub fn assumed(proposition: Proposition) -> Rc<Fact> {
    derived(proposition, Reason::Assumption, Vec::new())
}

/// A comparison that says no more than a known one about the same two terms.
pub fn restated(known: &Rc<Fact>, wanted: Proposition) -> Rc<Fact> {
    if known.proposition == wanted {
        return known.clone();
    }
    derived(wanted, Reason::Chain, vec![known.into()])
}

pub struct Refutation {
    shape: Shape,
    /// The assumptions that it rests on and does not discharge.
    rests_on: Vec<Rc<Fact>>,
}

enum Shape {
    Falsehood(Rc<Fact>),
    /// A disjunction, and the assumption and the refutation of each of its sides.
    Cases(Rc<Fact>, Vec<(Rc<Fact>, Refutation)>),
    /// A fact that says what the rest assumes.
    Cut {
        fact: Rc<Fact>,
        assumption: Rc<Fact>,
        rest: Box<Refutation>,
    },
}

impl Refutation {
    pub fn by(falsehood: Rc<Fact>) -> Self {
        Self { rests_on: assumptions(&falsehood), shape: Shape::Falsehood(falsehood) }
    }

    pub fn by_cases(disjunction: Rc<Fact>, cases: Vec<(Rc<Fact>, Self)>) -> Self {
        let remaining = cases.iter().flat_map(|(case, refutation)| refutation.resting_beside(case));
        let rests_on = remaining.chain(assumptions(&disjunction)).unique_by(Rc::as_ptr).collect();
        Self { rests_on, shape: Shape::Cases(disjunction, cases) }
    }

    /// Refutes a proposition in one case, and then its negation in the other. There is no split if one
    /// case does without its assumption.
    pub fn in_two_cases<E>(
        proposition: &Proposition,
        refute: impl FnMut(&Rc<Fact>, bool) -> Result<Self, E>,
    ) -> Result<Self, E> {
        Self::split(proposition, refute, |_, _| None)
    }

    /// The same, but neither is there a split if one case can be turned into a plain derivation.
    pub fn either_way<E>(
        proposition: &Proposition,
        refute: impl FnMut(&Rc<Fact>, bool) -> Result<Self, E>,
    ) -> Result<Self, E> {
        Self::split(proposition, refute, Self::denial_of)
    }

    fn split<E>(
        proposition: &Proposition,
        mut refute: impl FnMut(&Rc<Fact>, bool) -> Result<Self, E>,
        deny: fn(&Self, &Rc<Fact>) -> Option<Rc<Fact>>,
    ) -> Result<Self, E> {
        let holds = assumed(proposition.clone());
        let first = with_stack(|| refute(&holds, true))?;
        if !first.uses(&holds) {
            return Ok(first);
        }
        if let Some(denial) = deny(&first, &holds) {
            return with_stack(|| refute(&denial, false));
        }
        let fails = assumed(proposition.negation());
        let second = with_stack(|| refute(&fails, false))?;
        if !second.uses(&fails) {
            return Ok(second);
        }
        if let Some(fact) = deny(&second, &fails) {
            let rests_on = first.resting_beside(&holds).chain(assumptions(&fact));
            let rests_on = rests_on.unique_by(Rc::as_ptr).collect();
            let shape = Shape::Cut { fact, assumption: holds, rest: first.into() };
            return Ok(Self { shape, rests_on });
        }
        // A reader is shown the last case of a dichotomy first.
        let either = Proposition::Or([fails.proposition.clone(), proposition.clone()].into());
        let either = derived(either, Reason::ExcludedMiddle, Vec::new());
        Ok(Self::by_cases(either, vec![(fails, second), (holds, first)]))
    }

    fn resting_beside(&self, assumption: &Rc<Fact>) -> impl Iterator<Item = Rc<Fact>> {
        self.rests_on.iter().filter(|own| !Rc::ptr_eq(own, assumption)).cloned()
    }

    pub fn uses(&self, assumption: &Rc<Fact>) -> bool {
        self.rests_on.iter().any(|own| Rc::ptr_eq(own, assumption))
    }

    /// Writes it out, given the links that the facts from outside rest on.
    pub fn write(&self, draft: &mut Draft, links: &[Rc<Fact>]) -> Option<usize> {
        let (disjunction, cases) = match &self.shape {
            Shape::Falsehood(fact) => return draft.write(fact, links),
            Shape::Cases(disjunction, cases) => (disjunction, cases),
            Shape::Cut { fact, assumption, rest } => {
                assumption.line.set(draft.write(fact, links)?).ok()?;
                return with_stack(|| rest.write(draft, links));
            }
        };
        let written = cases.iter().map(|(case, refutation)| {
            Some((case.clone(), with_stack(|| refutation.write(draft, links))?))
        });
        let written: Vec<_> = written.collect::<Option<_>>()?;
        let disjunction = draft.write(disjunction, links)?;
        Some(draft.join(disjunction, &written))
    }

    /// A derivation of the negation of an assumption, if one thread of steps leads from it to falsehood.
    /// That thread is turned round by contraposition.
    fn denial_of(&self, assumption: &Rc<Fact>) -> Option<Rc<Fact>> {
        let Shape::Falsehood(end) = &self.shape else { return None };
        let (mut step, mut denial, mut known) = (end, None, FxHashMap::default());
        while !Rc::ptr_eq(step, assumption) {
            let tainted = premises(step).filter(|(_, it)| depends(it, assumption, &mut known));
            let (place, premise) = tainted.exactly_one().ok()?;
            (step, denial) = (premise, Some(contrapose(step, denial.as_ref(), place, premise)?));
        }
        denial
    }
}

/// Denies a premise of a step, given the denial of its conclusion unless that is falsehood.
fn contrapose(
    step: &Fact,
    denial: Option<&Rc<Fact>>,
    place: usize,
    premise: &Fact,
) -> Option<Rc<Fact>> {
    let ((a, relation, b), wanted) =
        (premise.proposition.as_comparison()?, premise.proposition.negation());
    let mut others = step.premises.clone();
    others.remove(place);
    others.extend(denial.map(Premise::from));
    match (&step.reason, &others[..]) {
        (Reason::Trichotomy, [Premise::Fact(only)]) => Some(restated(only, wanted)),
        (Reason::Trichotomy, _) => Some(derived(wanted, Reason::Trichotomy, others)),
        (Reason::Arithmetic(weights), _) => {
            let mut weights = weights.clone();
            let mut weight = weights.remove((place + weights.len()).checked_sub(others.len() + 1)?);
            // Only one half of an equation is used, and the certificate shows that half to fail.
            let used = match relation {
                Relation::EQUAL if weight.is_never_negative() => Relation::AT_MOST,
                Relation::EQUAL => {
                    weight = Polynomial::default().minus(&weight);
                    Relation::AT_LEAST
                }
                inequality => inequality,
            };
            weight.is_never_negative().then_some(())?;
            weights.push(weight);
            let shown = Proposition::Compare(a.clone(), !used, b.clone());
            Some(restated(&derived(shown, Reason::Arithmetic(weights), others), wanted))
        }
        _ => None,
    }
}

fn premises(fact: &Fact) -> impl Iterator<Item = (usize, &Rc<Fact>)> {
    fact.premises.iter().enumerate().filter_map(|(place, premise)| match premise {
        Premise::Fact(fact) => Some((place, fact)),
        Premise::Shown(_) => None,
    })
}

fn depends(
    fact: &Rc<Fact>,
    assumption: &Rc<Fact>,
    known: &mut FxHashMap<*const Fact, bool>,
) -> bool {
    if let Some(&answer) = known.get(&Rc::as_ptr(fact)) {
        return answer;
    }
    let answer = Rc::ptr_eq(fact, assumption)
        || with_stack(|| premises(fact).any(|(_, premise)| depends(premise, assumption, known)));
    known.insert(Rc::as_ptr(fact), answer);
    answer
}

fn assumptions(fact: &Rc<Fact>) -> Vec<Rc<Fact>> {
    let (mut waiting, mut seen, mut found) = (vec![fact], FxHashSet::default(), Vec::new());
    while let Some(next) = waiting.pop() {
        if seen.insert(Rc::as_ptr(next)) {
            found.extend(matches!(next.reason, Reason::Assumption).then(|| next.clone()));
            waiting.extend(premises(next).map(|(_, premise)| premise));
        }
    }
    found
}
