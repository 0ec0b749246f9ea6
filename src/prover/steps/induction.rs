//! Induction, as the choice of a counterexample in which one variable is as small as can be.

use std::sync::Arc;

use itertools::Itertools;

use super::failure::induction_hypothesis;
use super::frame::{Frame, Goal};
use super::outline::{Part, Role};
use super::writer::Writer;
use crate::language::Halt;
use crate::logic::Reason;
use crate::proof::{Argument, message};
use crate::term::{Proposition, Shape, Term, Variable};

impl Writer<'_, '_> {
    /// The variables and facts that `frame` has beyond `outer` make up a counterexample to the thesis. This
    /// exchanges them for one whose variable `name` is the least, whatever the others are.
    pub fn induct(
        &mut self,
        outer: &Frame,
        frame: &mut Frame,
        goal: &mut Goal,
        name: &Arc<str>,
        introduced: &[Part],
    ) -> Result<(), Halt> {
        let mut old = frame.variables.split_off(outer.variables.len());
        let Some(place) = old.iter().rposition(|it| it.name == *name) else {
            let fault = message!(
                "the statement does not begin with a `forall` on {}",
                Argument::name(name)
            );
            return Err(self.fail(frame, fault, None));
        };
        old[..=place].rotate_right(1);
        let facts = frame.facts.split_off(outer.facts.len());
        let lines = facts.iter().map(|known| known.line).chain([goal.denial]).collect_vec();
        let parts = lines.iter().map(|&at| self.says(at).shifted(old.len())).collect_vec();
        let bound = old
            .iter()
            .enumerate()
            .map(|(index, it)| Variable { index, name: format!("{}'", it.name).into() });
        let bound = bound.collect_vec();
        let at = |terms: &[Term], part: &Proposition| {
            let leaf = |leaf: &Shape| match leaf {
                Shape::Chosen(own) => Some(terms[old.iter().position(|it| it == own)?].clone()),
                _ => None,
            };
            part.map_terms(&|term| term.map_leaves(&leaf))
        };
        let general = bound.iter().map(Variable::bound).collect_vec();
        let body = Proposition::all(parts.iter().map(|part| at(&general, part)));
        let some = |variables: &[Variable], body| {
            variables
                .iter()
                .rfold(body, |body, own| Proposition::Exists(own.clone(), Arc::new(body)))
        };

        let none = self.draft().assume(some(&bound, body).negation());
        let end = self.refute_at(none, &old.iter().map(Variable::chosen).collect_vec(), &lines)?;
        let mut witness = self.draft().discharge(none, end);
        let (mut new, mut hypothesis) = (Vec::new(), None);
        for own in &old {
            let (variable, [holds, is_least]) =
                self.draft().choose(witness, &own.name).expect("it was built so");
            (witness, hypothesis) = (holds, hypothesis.or(Some(is_least)));
            new.push(variable);
        }
        let (terms, hypothesis) = (
            new.iter().map(Variable::chosen).collect_vec(),
            hypothesis.expect("it has a variable"),
        );
        frame.environment.truncate(outer.environment.len());
        frame.least.clear();
        for variable in new {
            frame.bind(&variable.name.clone(), variable);
        }
        for known in facts {
            let wanted = at(&terms, self.says(known.line));
            let line = self.reword(frame, witness, &wanted)?;
            self.know(frame, line, known.role, known.said);
        }
        let wanted = at(&terms, self.says(goal.denial));
        goal.denial = self.reword(frame, witness, &wanted)?;

        // Most proofs need it only for the present values of the others, which spares the search a guess.
        let mut special = hypothesis;
        if terms.len() > 1 {
            let mixed = [&general[..1], &terms[1..]].concat();
            let below = general[0].is(crate::ordinal::Relation::LESS, &terms[0]);
            let body = Proposition::all(
                [below].into_iter().chain(parts.iter().map(|part| at(&mixed, part))),
            );
            let denial = self.draft().assume(some(&bound[..1], body));
            let (smaller, [holds, _]) = self.draft().choose(denial, name).expect("it was built so");
            let end =
                self.refute_at(hypothesis, &[&[smaller.chosen()], &terms[1..]].concat(), &[holds])?;
            special = self.draft().discharge(denial, end);
            self.know(frame, hypothesis, Role::InductionHypothesis, None);
        }
        let said = induction_hypothesis(name, introduced, &goal.thesis, frame);
        self.know(frame, special, Role::InductionHypothesis, Some(said));
        frame.least.extend(terms[0].as_chosen().map(|it| (it.clone(), special)));
        frame.induction = Some((terms[0].clone(), special));
        Ok(())
    }

    /// The line of falsehood, from lines that contradict a "for all" at these terms.
    fn refute_at(
        &mut self,
        mut universal: usize,
        terms: &[Term],
        lines: &[usize],
    ) -> Result<usize, Halt> {
        for term in terms {
            // The hypothesis of an induction is that a variable is not smaller, or else the rest holds.
            if let [_, rest @ Proposition::Forall(..)] = self.says(universal).disjuncts() {
                let (rest, holds) = (rest.clone(), lines[0]);
                let smaller = self.says(holds).conjuncts()[0].clone();
                let smaller = self.draft().push(smaller, Reason::Connectives, vec![holds]);
                universal = self.draft().push(rest, Reason::Connectives, vec![universal, smaller]);
            }
            universal = self.draft().instantiate(universal, term).unwrap_or(universal);
        }
        let end = self.filler.by_logic(lines, universal, &mut self.evaluator.context);
        end.ok_or_else(|| {
            self.fail(
                &Frame::default(),
                message!("the statement is too large for an induction"),
                None,
            )
        })
    }
}
