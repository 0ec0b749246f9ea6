//! What each kind of step does to the goal and to what is known.

use std::sync::Arc;

use itertools::Itertools;

use super::frame::{Frame, Goal};
use super::outline::{Gap, Part, Role};
use super::thesis::{
    Structure, abbreviation, comparison, conditions, directions, implication, least_value, name,
    negation, structure,
};
use super::writer::Writer;
use crate::budget::with_stack;
use crate::language::builtins::Extreme;
use crate::language::context::InContext;
use crate::language::syntax::{
    Binder, Comparison, Domain, Expr, Form, Justification, Operator, Step, StepKind,
};
use crate::language::value::Value;
use crate::language::{Error, Halt};
use crate::ordinal::{Ordinal, Relation};
use crate::proof::{Argument, message};
use crate::prover::goal::is_allowed;
use crate::term::{Proposition, Term, Variable, plus};

/// The line of falsehood, and how the proof came to it.
type Closed = (usize, Vec<Part>);

/// A proof that is under way.
#[derive(Clone)]
struct State {
    frame: Frame,
    goal: Goal,
}

impl Writer<'_, '_> {
    pub fn argue(&mut self, frame: Frame, goal: Goal, how: &Justification) -> Result<Closed, Halt> {
        let (outer, mut state, mut parts) = (frame.clone(), State { frame, goal }, Vec::new());
        for label in &how.using {
            let laws = self.filler.theory.laws(label)?.into_iter();
            state.frame.using.extend(laws.filter(|law| is_allowed(law, &self.evaluator.context)));
        }
        if how.induction.is_some() || how.block.is_some() {
            self.introduce(&mut state, &mut parts)?;
        }
        if let Some(variable) = &how.induction {
            self.induct(&outer, &mut state.frame, &mut state.goal, variable, &parts)?;
            let cases =
                how.block.is_none().then(|| self.by_induction(state.clone(), &parts, variable));
            parts.push(Part::Induction(variable.clone()));
            if let Some(Ok((end, cases))) = cases {
                parts.extend(cases);
                return Ok((end, parts));
            }
        }
        let place = how.block.as_ref().map_or(&self.place, |block| &block.end).clone();
        for step in how.steps() {
            self.place = step.span.clone();
            self.evaluator.budget().check()?;
            with_stack(|| self.step(&mut state, step, &mut parts))?;
        }
        self.place = place;
        if let Some(Part::Converse) = parts.last() {
            self.introduce(&mut state, &mut parts)?;
        }
        let (thesis, mut rest) = (state.goal.thesis.clone(), Vec::new());
        let end = with_stack(|| self.close(state, &mut rest))?;
        parts.extend(if matches!(rest[..], [_]) { rest } else { vec![Part::Rest(thesis, rest)] });
        Ok((end, parts))
    }

    /// Proves a statement, and makes it known.
    fn have(
        &mut self,
        frame: &mut Frame,
        statement: &Expr,
        how: &Justification,
    ) -> Result<Vec<Part>, Halt> {
        let (line, parts) = self.show(frame, statement, how)?;
        self.know(frame, line, Role::Shown, Some(Arc::new(statement.clone())));
        Ok(parts)
    }

    fn show(
        &mut self,
        frame: &Frame,
        statement: &Expr,
        how: &Justification,
    ) -> Result<(usize, Vec<Part>), Halt> {
        let goal = self.goal(frame, statement)?;
        let denial = goal.denial;
        let (end, parts) = self.argue(Frame { least: Vec::new(), ..frame.clone() }, goal, how)?;
        Ok((self.draft().discharge(denial, end), parts))
    }

    /// Fixes the variables with which the thesis begins, and supposes its hypotheses.
    fn introduce(
        &mut self,
        State { frame, goal }: &mut State,
        parts: &mut Vec<Part>,
    ) -> Result<(), Halt> {
        loop {
            let (source, rest) = match structure(&goal.thesis) {
                Structure::Forall(binder, rest) => {
                    let Some([holds, is_least]) = self.choose(frame, goal.denial, binder)? else {
                        return Ok(());
                    };
                    frame.least.extend(frame.variables.last().map(|it| (it.clone(), is_least)));
                    self.roles.insert(is_least, Role::InductionHypothesis);
                    parts.push(Part::Fix(binder.clone(), is_least));
                    (holds, rest)
                }
                Structure::Implies(hypothesis, rest) => {
                    self.extract(frame, goal.denial, hypothesis, Role::Supposed)?;
                    parts.push(Part::Hypothesis(hypothesis.ungrouped().clone(), frame.latest()));
                    (goal.denial, rest)
                }
                _ => return Ok(()),
            };
            *goal = self.reduced(frame, source, rest)?;
        }
    }

    /// Shows the thesis from what is known, part by part.
    fn close(&mut self, mut state: State, parts: &mut Vec<Part>) -> Result<usize, Halt> {
        let is_plain =
            |thesis: &Expr| matches!(structure(thesis), Structure::Plain | Structure::Exists(..));
        if !is_plain(&state.goal.thesis)
            && !matches!(structure(&state.goal.thesis), Structure::Chain(_))
            && state.frame.facts.iter().any(|known| known.role == Role::Shown)
            && let Some(end) = self.by_logic(&state.frame, state.goal.denial)
        {
            let Goal { thesis, denial } = state.goal;
            self.ends.extend([denial, end]);
            parts.push(Part::Close(Gap { thesis, denial, end }));
            return Ok(end);
        }
        self.introduce(&mut state, parts)?;
        if let Structure::Iff(hypothesis, _) = structure(&state.goal.thesis.clone()) {
            let known = state.frame.facts.len();
            self.direction(&mut state, hypothesis, &Justification::default(), parts)?;
            // The first direction would only distract the search for the second.
            state.frame.facts.truncate(known);
            self.introduce(&mut state, parts)?;
            return self.close(state, parts);
        }
        let State { mut frame, goal } = state;
        let portions = match structure(&goal.thesis) {
            Structure::And(conjuncts) => conjuncts.to_vec(),
            Structure::Chain(links) => {
                let (outer, mut gaps) = (frame.clone(), Vec::new());
                for link in &links {
                    let own = self.goal(&outer, link)?;
                    let gap = gaps.push_mut(self.gap(&outer, own)?);
                    let line = self.draft().discharge(gap.denial, gap.end);
                    self.know(&mut frame, line, Role::Shown, None);
                }
                parts.push(Part::Chain(gaps));
                Vec::new()
            }
            _ => {
                let gap = self.gap(&frame, goal)?;
                let end = gap.end;
                parts.push(Part::Close(gap));
                return Ok(end);
            }
        };
        for portion in portions {
            let proof = self.have(&mut frame, &portion, &Justification::default())?;
            parts.push(Part::Have(portion, frame.latest(), proof));
        }
        self.reword(&frame, goal.denial, &Proposition::truth(false))
    }

    fn step(&mut self, state: &mut State, step: &Step, parts: &mut Vec<Part>) -> Result<(), Halt> {
        if matches!(parts.last(), Some(Part::Converse))
            && !matches!(step.kind, StepKind::Direction(..))
        {
            self.introduce(state, parts)?;
        }
        match &step.kind {
            StepKind::Have(statement, how) => {
                let proof = self.have(&mut state.frame, statement, how)?;
                parts.push(Part::Have(statement.clone(), state.frame.latest(), proof));
            }
            StepKind::Obtain { statement, is_least, justification } => {
                if let Some((own, value)) =
                    abbreviation(statement).filter(|_| justification.is_empty())
                    && value.mentions(|it| state.frame.term(it).is_some())
                    && self.name_extreme(&mut state.frame, own, value, parts)?.is_some()
                {
                    return Ok(());
                }
                parts.push(self.obtain(&mut state.frame, statement, *is_least, justification)?);
            }
            StepKind::Take(witnesses) => self.take(state, witnesses, parts)?,
            StepKind::Suppose(supposed) => self.suppose(state, supposed, parts)?,
            StepKind::Direction(hypothesis, how) => {
                self.direction(state, hypothesis, how, parts)?;
            }
            StepKind::Case { condition, predecessor, justification } => {
                parts.push(self.case(state, condition, predecessor.as_ref(), justification)?);
            }
        }
        Ok(())
    }

    fn obtain(
        &mut self,
        frame: &mut Frame,
        statement: &Expr,
        is_least: bool,
        how: &Justification,
    ) -> Result<Part, Halt> {
        let (mut source, proof) = self.show(frame, statement, how)?;
        let Form::Quantified(whole) = &statement.form else {
            unreachable!("the parser makes it so")
        };
        let mut leastness = None;
        for binder in &whole.binders {
            let Some([holds, least]) = self.choose(frame, source, binder)? else {
                let fault = message!(
                    "{} has a listed set as its range; take its members as cases",
                    Argument::name(&binder.name)
                );
                return Err(self.fail(frame, fault, None));
            };
            (source, leastness) = (holds, is_least.then_some((least, &binder.name)));
        }
        self.extract(frame, source, &whole.body, Role::Supposed)?;
        let line = frame.latest();
        if let Some((line, least)) = leastness {
            let said = Arc::new(name(least, &statement.span));
            self.know(frame, line, Role::Leastness(least.clone()), Some(said));
        }
        Ok(Part::Obtain { statement: statement.clone(), is_least, line, proof })
    }

    fn take(
        &mut self,
        state: &mut State,
        witnesses: &[(Arc<str>, Expr)],
        parts: &mut Vec<Part>,
    ) -> Result<(), Halt> {
        let (mut unused, mut gaps) = (witnesses.iter().collect_vec(), Vec::new());
        // A name that is in view keeps its meaning in all the values, as in `take ξ = η, η = ξ`.
        let before = state.frame.environment.clone();
        while let Some((first, value)) = unused.first().copied() {
            let State { frame, goal } = state;
            if let Form::Unique(unique) = &goal.thesis.ungrouped().form {
                *goal = self.reduced(frame, goal.denial, unique.as_exists())?;
            }
            let misfit = |help| {
                let message = message!(
                    "what is to be shown here does not begin with an `exists` on {}",
                    Argument::name(first)
                );
                Halt::from(Error::new(&value.span, message).help(help))
            };
            let Structure::Exists(binder, rest) = structure(&goal.thesis) else {
                return Err(misfit(message!("it is {}", &goal.thesis)));
            };
            let Some(place) = unused.iter().position(|(own, _)| *own == binder.name) else {
                return Err(misfit(message!(
                    "take a value for {} first",
                    Argument::name(&binder.name)
                )));
            };
            let value = &unused.remove(place).1;
            let environment = [&frame.environment[..], &before].concat();
            let term = match self.read_term(&Frame { environment, ..frame.clone() }, value) {
                Ok(term) => term,
                Err(halt) => self.name_extreme(frame, &binder.name, value, parts)?.ok_or(halt)?,
            };
            let universal = self.quantifier(frame, goal.denial, &binder.name)?;
            let instance = universal.and_then(|at| self.draft().instantiate(at, &term));
            let instance = instance.ok_or_else(|| {
                misfit(message!("its range is a listed set, so prove one member with `have`"))
            })?;
            frame.environment.push((binder.name.clone(), term));
            for condition in conditions(binder) {
                let own = self.goal(frame, &condition)?;
                let gap = gaps.push_mut(self.gap(frame, own)?);
                let line = self.draft().discharge(gap.denial, gap.end);
                self.know(frame, line, Role::Shown, Some(Arc::new(condition)));
            }
            *goal = self.reduced(frame, instance, rest)?;
        }
        parts.push(Part::Take(witnesses.to_vec(), gaps));
        self.introduce(state, parts)
    }

    /// An extreme of a class has no term. Unless it can be worked out, it is obtained as the least
    /// member or the least bound.
    fn name_extreme(
        &mut self,
        frame: &mut Frame,
        own: &Arc<str>,
        value: &Expr,
        parts: &mut Vec<Part>,
    ) -> Result<Option<Term>, Halt> {
        let Some((extreme, set)) =
            value.as_extreme().filter(|_| !value.mentions(|it| *it == **own))
        else {
            return Ok(None);
        };
        if !value.mentions(|it| frame.term(it).is_some())
            && let Ok(Value::Ordinal(constant)) = self.evaluator.silently(|it| it.evaluate(value))
        {
            return Ok(Some(constant.into()));
        }
        let letter = Expr::named(own).member_of(set).unused_letter(&["ξ", "η"]);
        let property = match extreme {
            Extreme::Min => Expr::named(own).member_of(set),
            Extreme::Sup | Extreme::Max => {
                let member = Binder::built(&letter, Domain::Set(set.clone()));
                Expr::named(&letter).is(Relation::AT_MOST, Expr::named(own)).for_all(vec![member])
            }
        };
        let (binder, plainly) =
            (Binder::built(own, Domain::Ordinals(Vec::new())), Justification::default());
        parts.push(self.obtain(frame, &property.for_some(vec![binder]), true, &plainly)?);
        let equation = Expr::named(own).is(Relation::EQUAL, value.clone());
        let proof = self.have(frame, &equation, &plainly)?;
        parts.push(Part::Have(equation, frame.latest(), proof));
        Ok(frame.term(own).cloned())
    }

    /// A supposition is sound if the thesis holds without it.
    fn suppose(
        &mut self,
        state: &mut State,
        supposed: &Expr,
        parts: &mut Vec<Part>,
    ) -> Result<(), Halt> {
        self.introduce(state, parts)?;
        let State { frame, goal } = state;
        let own = self.goal(frame, supposed)?;
        if self.by_logic(frame, own.denial).is_some() {
            return Ok(());
        }
        let mut otherwise = frame.clone();
        self.know(&mut otherwise, own.denial, Role::Supposed, Some(Arc::new(negation(supposed))));
        let gap = self.gap(&otherwise, goal.clone())?;
        let line = self.draft().discharge(own.denial, gap.end);
        self.know(frame, line, Role::Supposed, Some(Arc::new(supposed.clone())));
        parts.push(Part::Suppose(supposed.clone(), line, gap));
        Ok(())
    }

    /// Proves the implication in the thesis that has this hypothesis. Of an `iff`, the converse then remains.
    fn direction(
        &mut self,
        state: &mut State,
        hypothesis: &Expr,
        how: &Justification,
        parts: &mut Vec<Part>,
    ) -> Result<(), Halt> {
        let State { frame, goal } = state;
        let (wanted, all) = (self.read(frame, hypothesis)?, directions(&goal.thesis));
        let mut is_wanted = |(own, _): &(Expr, Expr)| {
            self.read(frame, own).is_ok_and(|it| it.is_variant(&wanted, false))
        };
        let Some((_, conclusion)) = all.into_iter().find(|it| is_wanted(it)) else {
            let message = message!("no implication that is to be shown here has this hypothesis");
            let help =
                message!("what is to be shown is {}; a case is written `case`", &goal.thesis);
            return Err(Error::new(&hypothesis.span, message).help(help).into());
        };
        let statement = implication(hypothesis, &conclusion);
        parts.push(Part::Direction(self.have(frame, &statement, how)?));
        if let Structure::Iff(..) = structure(&goal.thesis) {
            *goal = self.reduced(frame, goal.denial, implication(&conclusion, hypothesis))?;
            parts.push(Part::Converse);
        }
        Ok(())
    }

    /// Shows the thesis where the condition holds. From then on it is known to fail.
    fn case(
        &mut self,
        state: &mut State,
        condition: &Expr,
        predecessor: Option<&Arc<str>>,
        how: &Justification,
    ) -> Result<Part, Halt> {
        let mut inner = state.frame.clone();
        let (assumption, otherwise) = if let Some((name, (left, _))) =
            predecessor.zip(condition.as_successor_equation())
        {
            let assumption = self.successor(&mut inner, left, name)?;
            (assumption, Arc::new(self.says(assumption).negation()) as _)
        } else {
            let supposed = self.read(&inner, condition)?;
            let assumption = self.draft().assume(supposed);
            self.know(&mut inner, assumption, Role::Supposed, Some(Arc::new(condition.clone())));
            (assumption, Arc::new(negation(condition)) as _)
        };
        let line = inner.facts[state.frame.facts.len()].line;
        let (end, proof) = self.argue(inner, state.goal.clone(), how)?;
        let fails = self.draft().discharge(assumption, end);
        self.know(&mut state.frame, fails, Role::Supposed, Some(otherwise));
        let (condition, predecessor) = (condition.clone(), predecessor.cloned());
        Ok(Part::Case { condition, predecessor, line, proof })
    }

    /// Assumes that an ordinal is a successor, and names the one before it.
    fn successor(
        &mut self,
        frame: &mut Frame,
        ordinal: &Expr,
        name: &Arc<str>,
    ) -> Result<usize, Halt> {
        let term = self.read_term(frame, ordinal)?;
        let assumption = self.draft().assume(term.is_successor());
        let bound = Variable { index: 0, name: name.clone() };
        let facts = [term.equals(&plus(bound.bound(), 1)), bound.bound().is(Relation::LESS, &term)];
        let wanted = Proposition::Exists(bound, Proposition::And(facts.into()).into());
        let some = self.reword(&Frame::default(), assumption, &wanted)?;
        let (variable, [holds, _]) = self.draft().choose(some, name).expect("it was built so");
        let before = variable.chosen();
        frame.bind(name, variable);
        let said = Arc::new(self.says(holds).conjuncts()[0].clone());
        self.know(frame, holds, Role::Supposed, Some(said));
        if let Some((_, hypothesis)) = frame.induction.clone().filter(|(own, _)| *own == term) {
            let instance =
                self.draft().instantiate(hypothesis, &before).expect("it is a \"for all\"");
            self.know(frame, instance, Role::InductionHypothesis, None);
        }
        Ok(assumption)
    }

    /// An induction with the cases that a book takes: the least value, a successor, and the rest.
    fn by_induction(
        &mut self,
        mut state: State,
        introduced: &[Part],
        variable: &Arc<str>,
    ) -> Result<Closed, Halt> {
        let binder = introduced.iter().rev().find_map(|part| match part {
            Part::Fix(binder, _) if binder.name == *variable => Some(binder),
            _ => None,
        });
        let Binder { span, .. } = binder.expect("the induction has found it");
        let at = |form| Expr { span: span.clone(), form };
        let equal =
            |form| comparison(name(variable, span), Comparison::Order(Relation::EQUAL), at(form));
        let letters: &[&str] =
            if variable.is_ascii() { &["m", "k", "j", "i"] } else { &["δ", "ξ", "η", "ν"] };
        let is_taken = |own: &str| {
            state.frame.term(own).is_some() || state.goal.thesis.mentions(|it| it == own)
        };
        let before = letters.iter().find(|letter| !is_taken(letter));
        let before = before
            .map_or_else(|| Variable::named(letters[0]).primed(is_taken).name, |&it| it.into());
        let next = Form::Chain(
            Operator::Sum,
            vec![name(&before, span), at(Form::Ordinal(Ordinal::one()))],
        );
        let (mut parts, plainly) = (Vec::new(), Justification::default());
        if let Some(least) = binder.and_then(least_value) {
            parts.push(self.case(&mut state, &equal(Form::Ordinal(least)), None, &plainly)?);
        }
        parts.push(self.case(&mut state, &equal(next), Some(&before), &plainly)?);
        Ok((self.close(state, &mut parts)?, parts))
    }
}
