//! The small inferences from which the steps of a proof are built.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::failure::{failure, not_shown, stopped};
use super::frame::{Frame, Goal, Known};
use super::gaps::Filler;
use super::outline::{Gap, Role};
use super::thesis::conditions;
use crate::language::context::InContext;
use crate::language::evaluator::Evaluator;
use crate::language::syntax::{Binder, Expr};
use crate::language::{Halt, Span};
use crate::laws::Theory;
use crate::ordinal::Ordinal;
use crate::proof::{Math, Message, message};
use crate::prover::goal::value_of_name;
use crate::prover::search::Draft;
use crate::reading::{read_proposition, read_term};
use crate::term::{Proposition, Term};

pub struct Writer<'w, 'a> {
    pub evaluator: &'w mut Evaluator<'a>,
    pub filler: Filler<'w>,
    /// The step that is being justified.
    pub place: Span,
    pub roles: FxHashMap<usize, Role>,
    /// The last line of each gap.
    pub ends: Vec<usize>,
}

impl<'w, 'a> Writer<'w, 'a> {
    pub fn new(evaluator: &'w mut Evaluator<'a>, theory: Theory<'w>, place: &Span) -> Self {
        let (draft, roles, ends) = Default::default();
        Self { evaluator, filler: Filler { theory, draft }, place: place.clone(), roles, ends }
    }

    pub fn draft(&mut self) -> &mut Draft {
        &mut self.filler.draft
    }

    pub fn says(&self, line: usize) -> &Proposition {
        self.filler.draft.says(line)
    }

    /// The end of the proof at the present step, unless a limit or an interrupt is the real cause.
    pub fn fail(&self, frame: &Frame, fault: Message, denial: Option<usize>) -> Halt {
        match self.evaluator.budget().check() {
            Ok(()) => {
                failure(&self.place, fault, frame, &self.filler.draft, self.filler.theory, denial)
            }
            Err(stop) => stopped(&self.place, stop),
        }
    }

    /// What implies that the expression is true.
    pub fn read(&mut self, frame: &Frame, expr: &Expr) -> Result<Proposition, Halt> {
        self.evaluator.check_names(expr, &|name| frame.term(name).is_some())?;
        let names = &mut |expr: &Expr, call: Option<&_>| value_of_name(self.evaluator, expr, call);
        let reading = read_proposition(expr, &frame.environment, names);
        if reading.showing(true).is_false() && reading.showing(false).is_false() {
            return Err(self.unreadable(frame, expr));
        }
        Ok(reading.showing(true).clone())
    }

    pub fn read_term(&mut self, frame: &Frame, expr: &Expr) -> Result<Term, Halt> {
        self.evaluator.check_names(expr, &|name| frame.term(name).is_some())?;
        let names = &mut |expr: &Expr, call: Option<&_>| value_of_name(self.evaluator, expr, call);
        let term = read_term(expr, &frame.environment, names).filter(|it| !it.is_property());
        term.ok_or_else(|| self.unreadable(frame, expr))
    }

    /// If the expression is an error at one instance, that says best what is wrong with it.
    fn unreadable(&mut self, frame: &Frame, expr: &Expr) -> Halt {
        let values =
            frame.environment.iter().map(|(name, _)| (name.clone(), Ordinal::one().into()));
        let budget = self.evaluator.budget().with_step_budget(0.01);
        let evaluate = |this: &mut Evaluator<'_>| {
            this.with_all(values, |it| it.silently(|it| it.evaluate(expr)))
        };
        match self.evaluator.under(budget, evaluate) {
            Err(error @ Halt::Error(_)) => error,
            _ => self.fail(frame, message!("a proof cannot reason about {}", expr), None),
        }
    }

    pub fn know(&mut self, frame: &mut Frame, line: usize, role: Role, said: Option<Math>) {
        self.roles.insert(line, role.clone());
        frame.facts.push(Known { line, role, said });
    }

    /// Has the search refute the denial of a goal.
    pub fn gap(&mut self, frame: &Frame, Goal { thesis, denial }: Goal) -> Result<Gap, Halt> {
        let Some(end) = self.filler.fill(frame, denial, &mut self.evaluator.context) else {
            return Err(self.fail(frame, not_shown(&self.place, &thesis), Some(denial)));
        };
        self.ends.extend([denial, end]);
        Ok(Gap { thesis, denial, end })
    }

    /// A goal of its own, whose denial is assumed.
    pub fn goal(&mut self, frame: &Frame, thesis: &Expr) -> Result<Goal, Halt> {
        let wanted = self.read(frame, thesis)?;
        Ok(Goal { thesis: thesis.clone(), denial: self.draft().assume(wanted.negation()) })
    }

    /// The line of falsehood, if logic alone derives it from the denial and what is known.
    pub fn by_logic(&mut self, frame: &Frame, denial: usize) -> Option<usize> {
        let lines = frame.facts.iter().map(|known| known.line).collect_vec();
        self.filler.by_logic(&lines, denial, &mut self.evaluator.context)
    }

    /// A line for a proposition that only rewords a part of the `source`. The two may differ in the
    /// conditions for their operations to be defined, and the search then shows those.
    pub fn reword(
        &mut self,
        frame: &Frame,
        source: usize,
        wanted: &Proposition,
    ) -> Result<usize, Halt> {
        if self.says(source) == wanted {
            return Ok(source);
        }
        let denial = self.draft().assume(wanted.negation());
        let mut frame = frame.clone();
        frame.facts.push(Known { line: source, role: Role::Supposed, said: None });
        let end = self.filler.by_logic(&[source], denial, &mut self.evaluator.context);
        let end = end.or_else(|| self.by_logic(&frame, denial));
        let end = end.or_else(|| self.filler.fill(&frame, denial, &mut self.evaluator.context));
        let fault = || message!("it is not shown that every operation in the statement is defined");
        let end = end.ok_or_else(|| self.fail(&frame, fault(), Some(denial)))?;
        Ok(self.draft().discharge(denial, end))
    }

    /// Makes an expression known that rewords a part of the `source`.
    pub fn extract(
        &mut self,
        frame: &mut Frame,
        source: usize,
        expr: &Expr,
        role: Role,
    ) -> Result<(), Halt> {
        let wanted = self.read(frame, expr)?;
        let line = self.reword(frame, source, &wanted)?;
        self.know(frame, line, role, Some(Arc::new(expr.clone())));
        Ok(())
    }

    /// The goal of a thesis that fails if the `source` holds.
    pub fn reduced(&mut self, frame: &Frame, source: usize, thesis: Expr) -> Result<Goal, Halt> {
        let wanted = self.read(frame, &thesis)?.negation();
        Ok(Goal { denial: self.reword(frame, source, &wanted)?, thesis })
    }

    /// The line of the quantifier on this name that is a part of the `source`, if there is one.
    pub fn quantifier(
        &mut self,
        frame: &Frame,
        source: usize,
        name: &str,
    ) -> Result<Option<usize>, Halt> {
        let wanted = quantifier_on(self.says(source), name).cloned();
        wanted.map(|wanted| self.reword(frame, source, &wanted)).transpose()
    }

    /// Brings the binder's variable into view, as the least witness of the `exists` in the `source`. The
    /// result is the lines that it is a witness and that it is the least.
    pub fn choose(
        &mut self,
        frame: &mut Frame,
        source: usize,
        binder: &Binder,
    ) -> Result<Option<[usize; 2]>, Halt> {
        let line = self.quantifier(frame, source, &binder.name)?;
        let Some((variable, lines)) = line.and_then(|at| self.draft().choose(at, &binder.name))
        else {
            return Ok(None);
        };
        frame.bind(&binder.name, variable);
        for condition in conditions(binder) {
            self.extract(frame, lines[0], &condition, Role::Supposed)?;
        }
        Ok(Some(lines))
    }
}

fn quantifier_on<'p>(whole: &'p Proposition, name: &str) -> Option<&'p Proposition> {
    match whole {
        Proposition::Compare(..) => None,
        Proposition::And(parts) | Proposition::Or(parts) => {
            parts.iter().rev().find_map(|part| quantifier_on(part, name))
        }
        Proposition::Forall(own, _) | Proposition::Exists(own, _) => {
            (*own.name == *name).then_some(whole)
        }
    }
}
