//! Writing facts out as the lines of a proof, and tracing the comparisons that the e-graph showed.

use std::cell::Cell;
use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::fact::{Fact, Premise};
use super::limits::within_limits;
use crate::budget::{poll, with_stack};
use crate::logic::{Line, Reason, least_witness};
use crate::ordinal::Relation;
use crate::term::{Proposition, Term, Variable};

/// The lines of every attempt so far, each with the assumptions that it depends on.
#[derive(Default)]
pub struct Draft {
    lines: Vec<(Line, BTreeSet<usize>)>,
    /// How many names have been chosen. No name may be chosen twice.
    pub(super) names: Rc<Cell<usize>>,
}

impl Draft {
    /// Writes a fact with all that it rests on, given the comparisons that its branch took in.
    pub(super) fn write(&mut self, fact: &Fact, links: &[Rc<Fact>]) -> Option<usize> {
        let mut neighbours = Neighbours::default();
        for (time, link) in links.iter().enumerate() {
            if let Proposition::Compare(a, relation, b) = &link.proposition {
                neighbours.entry(a).or_default().push((time, *relation, b));
                neighbours.entry(b).or_default().push((time, relation.reverse(), a));
            }
        }
        let line = Tracer { draft: self, links, neighbours }.write(fact);
        debug_assert!(
            line.is_some() || poll(0).is_err(),
            "the e-graph showed a comparison that its links do not"
        );
        line
    }

    pub fn push(
        &mut self,
        proposition: Proposition,
        reason: Reason,
        premises: Vec<usize>,
    ) -> usize {
        let index = self.lines.len();
        let mut assumptions: BTreeSet<_> =
            premises.iter().flat_map(|&at| &self.lines[at].1).copied().collect();
        assumptions.extend(matches!(reason, Reason::Assumption).then_some(index));
        self.lines.push((Line { proposition, reason, premises }, assumptions));
        index
    }

    pub fn line(&self, at: usize) -> &Line {
        &self.lines[at].0
    }

    pub fn says(&self, at: usize) -> &Proposition {
        &self.line(at).proposition
    }

    pub fn assume(&mut self, proposition: Proposition) -> usize {
        self.push(proposition, Reason::Assumption, Vec::new())
    }

    /// The negation of an assumption, given the line at which that led to falsehood.
    pub fn discharge(&mut self, assumption: usize, end: usize) -> usize {
        let line = self.push(self.says(assumption).negation(), Reason::Contradiction, vec![end]);
        self.lines[line].1.remove(&assumption);
        line
    }

    /// Gives this name to the least witness of a line, if that says that there is one. The result is the
    /// name, and the lines that it is a witness and that nothing smaller is.
    pub fn choose(&mut self, at: usize, name: &Arc<str>) -> Option<(Variable, [usize; 2])> {
        let Proposition::Exists(variable, body) = self.says(at) else { return None };
        let name = Variable { index: self.names.replace(self.names.get() + 1), name: name.clone() };
        let whole = least_witness(variable, body, &name);
        let choice = self.push(whole.clone(), Reason::Choice(name.clone()), vec![at]);
        let part =
            |at: usize| self.push(whole.conjuncts()[at].clone(), Reason::Connectives, vec![choice]);
        Some((name, [0, 1].map(part)))
    }

    /// The instance of a line at a term, if the line begins with "for all".
    pub fn instantiate(&mut self, at: usize, term: &Term) -> Option<usize> {
        let Proposition::Forall(variable, body) = self.says(at) else { return None };
        Some(self.push(body.substitute(variable, term), Reason::Instance(term.clone()), vec![at]))
    }

    /// The lines that these ones need, themselves included.
    pub fn needed(&self, roots: &[usize]) -> BTreeSet<usize> {
        let (mut needed, mut waiting) = (BTreeSet::new(), roots.to_vec());
        while let Some(next) = waiting.pop() {
            if needed.insert(next) {
                waiting.extend(&self.line(next).premises);
            }
        }
        needed
    }

    pub(super) fn depends_on(&self, line: usize, assumption: &Fact) -> bool {
        assumption.line.get().is_some_and(|at| self.lines[line].1.contains(at))
    }

    /// Closes a disjunction, given the assumption and the refutation of each of its cases.
    pub(super) fn join(&mut self, disjunction: usize, cases: &[(Rc<Fact>, usize)]) -> usize {
        let premises = [disjunction].into_iter().chain(cases.iter().map(|&(_, end)| end)).collect();
        let line = self.push(Proposition::truth(false), Reason::Cases, premises);
        self.lines[line].1.retain(|at| cases.iter().all(|(case, _)| case.line.get() != Some(at)));
        line
    }

    /// The lines that the roots need, with every name chosen before it is used and the last root last;
    /// and the new place of each.
    pub fn finish(&self, roots: &[usize]) -> (Vec<Line>, FxHashMap<usize, usize>) {
        let choices =
            self.needed(roots).into_iter().filter_map(|at| match &self.lines[at].0.reason {
                Reason::Choice(name) => Some((name.index, at)),
                _ => None,
            });
        let (mut lines, mut places) = (Vec::new(), FxHashMap::default());
        for at in choices.sorted().map(|(_, at)| at).chain(roots.iter().copied()) {
            self.copy(at, &mut lines, &mut places);
        }
        (lines, places)
    }

    fn copy(
        &self,
        at: usize,
        lines: &mut Vec<Line>,
        places: &mut FxHashMap<usize, usize>,
    ) -> usize {
        if let Some(&place) = places.get(&at) {
            return place;
        }
        let line = &self.lines[at].0;
        let copy = |&premise: &usize| with_stack(|| self.copy(premise, lines, places));
        let premises = line.premises.iter().map(copy).collect();
        lines.push(Line { premises, ..line.clone() });
        places.insert(at, lines.len() - 1);
        lines.len() - 1
    }
}

/// For each term: when a link came, what it says, and of which other term.
type Neighbours<'a> = FxHashMap<&'a Term, Vec<(usize, Relation, &'a Term)>>;

struct Tracer<'a> {
    draft: &'a mut Draft,
    links: &'a [Rc<Fact>],
    neighbours: Neighbours<'a>,
}

impl<'a> Tracer<'a> {
    fn write(&mut self, fact: &Fact) -> Option<usize> {
        if let Some(&line) = fact.line.get() {
            return Some(line);
        }
        poll(0).ok()?;
        let premises = fact.premises.iter().map(|premise| {
            with_stack(|| match premise {
                Premise::Fact(fact) => self.write(fact),
                Premise::Shown(comparison) => self.trace(comparison, fact.time),
            })
        });
        let premises = premises.collect::<Option<_>>()?;
        let line = self.draft.push(fact.proposition.clone(), fact.reason.clone(), premises);
        Some(*fact.line.get_or_init(|| line))
    }

    /// Derives a comparison from the links that came before this time.
    fn trace(&mut self, comparison: &Proposition, time: usize) -> Option<usize> {
        let Proposition::Compare(a, wanted, b) = comparison else { return None };
        if a.is(*wanted, b) == Proposition::truth(true) {
            let reason = if a == b { Reason::Chain } else { Reason::Evaluation };
            return Some(self.draft.push(comparison.clone(), reason, Vec::new()));
        }
        if let Some(path) = self.path(a, *wanted, b, time) {
            let links: Vec<_> =
                path.iter().map(|&at| self.write(&self.links[at])).collect::<Option<_>>()?;
            return Some(match links[..] {
                [only] if self.draft.lines[only].0.proposition == *comparison => only,
                _ => self.draft.push(comparison.clone(), Reason::Chain, links),
            });
        }
        // Two terms may be equal only because each is at most the other.
        let through = |relation, to: &Term| Proposition::Compare(a.clone(), relation, to.clone());
        let (reason, premises) = if *wanted == Relation::EQUAL {
            (
                Reason::Trichotomy,
                [Relation::AT_MOST, Relation::AT_LEAST].map(|one| through(one, b)).to_vec(),
            )
        } else {
            let (c, d) =
                self.disequation_between(a, b, time).filter(|_| *wanted == Relation::UNEQUAL)?;
            let [middle, last] = [(c, Relation::UNEQUAL, d), (d, Relation::EQUAL, b)]
                .map(|(a, relation, b)| Proposition::Compare(a.clone(), relation, b.clone()));
            (Reason::Chain, vec![through(Relation::EQUAL, c), middle, last])
        };
        let premises =
            premises.iter().map(|premise| self.trace(premise, time)).collect::<Option<_>>()?;
        Some(self.draft.push(comparison.clone(), reason, premises))
    }

    /// The sides of a link c ≠ d with a = c and d = b.
    fn disequation_between(&self, a: &Term, b: &Term, time: usize) -> Option<(&'a Term, &'a Term)> {
        let are_equal = |a: &Term, b: &Term| {
            [Relation::AT_MOST, Relation::AT_LEAST]
                .iter()
                .all(|&one| self.path(a, one, b, time).is_some())
        };
        let sides = self.links[..time].iter().filter_map(|link| match &link.proposition {
            Proposition::Compare(c, Relation::UNEQUAL, d) => Some([(c, d), (d, c)]),
            _ => None,
        });
        within_limits(sides.flatten()).find(|(c, d)| are_equal(a, c) && are_equal(d, b))
    }

    /// The shortest chain of links that shows the comparison.
    fn path(&self, start: &Term, wanted: Relation, end: &Term, time: usize) -> Option<Vec<usize>> {
        let first = (start, Relation::EQUAL);
        let (mut came_from, mut waiting) = (FxHashMap::default(), VecDeque::from([first]));
        while let Some(here @ (term, relation)) = waiting.pop_front() {
            if term == end && relation.implies(wanted) {
                let back = |place| came_from.get(&place).copied();
                let steps = std::iter::successors(back(here), |&(_, place)| back(place));
                return Some(steps.map(|(link, _)| link).collect_vec().into_iter().rev().collect());
            }
            let links = self.neighbours.get(term).into_iter().flatten();
            for &(link, step, other) in links.take_while(|&&(link, ..)| link < time) {
                let next = (other, relation.then(step));
                let may_end_well = [Relation::EQUAL, Relation::LESS, Relation::GREATER]
                    .iter()
                    .any(|&rest| next.1.then(rest).implies(wanted));
                if may_end_well && next != first && !came_from.contains_key(&next) {
                    came_from.insert(next, (link, here));
                    waiting.push_back(next);
                }
            }
        }
        None
    }
}
