//! What a user says about how to prove a claim: hints, and proofs in steps.

use std::sync::Arc;

use itertools::Itertools;

use super::expression::{Builder, bindable};
use super::grammar::{Pair, Rule};
use super::tree::{
    Assertion, Block, Expr, Form, Justification, Label, Operator, Quantified, Step, StepKind,
};
use crate::budget::with_stack;
use crate::language::{Error, Span};
use crate::proof::message;

impl Builder<'_> {
    /// `parts` are perhaps a label, then a proposition, and then perhaps its justification.
    pub fn assertion(&mut self, parts: Vec<Pair<'_>>) -> Result<Assertion, Error> {
        let mut parts = parts.into_iter().skip_while(|part| part.as_rule() == Rule::claim_word);
        let mut parts = parts.by_ref().peekable();
        let label = parts.next_if(|part| part.as_rule() == Rule::label).map(|it| self.label(&it));
        let proposition = self.expression(parts.next().expect("a claim has a proposition"))?;
        let justification = self.justification(&proposition, parts)?;
        Ok(Assertion { label, proposition, justification })
    }

    pub fn label(&self, pair: &Pair<'_>) -> Label {
        Label { text: unquote(pair), span: self.span(pair) }
    }

    /// The hints and the steps that prove `thesis`, whose leading variables are in view there.
    fn justification<'p>(
        &mut self,
        thesis: &Expr,
        parts: impl Iterator<Item = Pair<'p>>,
    ) -> Result<Justification, Error> {
        let mut justification = Justification::default();
        for part in parts {
            match part.as_rule() {
                Rule::induction if justification.induction.is_some() => {
                    let error =
                        Error::new(&self.span(&part), message!("this is a second induction"));
                    return Err(error.help(message!("give it a step of its own: `have forall …`")));
                }
                Rule::induction => {
                    let name = part.into_inner().last().expect("an induction has a variable");
                    justification.induction = Some(induction_variable(&self.span(&name), thesis)?);
                }
                Rule::using => {
                    let labels = part.into_inner().filter(|it| it.as_rule() == Rule::label);
                    justification.using.extend(labels.map(|label| self.label(&label)));
                }
                Rule::block => justification.block = Some(self.block(leading(thesis), part)?),
                _ => {}
            }
        }
        Ok(justification)
    }

    /// The names that a block brings in, and the `new` ones, are in view only inside it.
    fn block(&mut self, new: Vec<Arc<str>>, pair: Pair<'_>) -> Result<Block, Error> {
        let (span, outer) = (self.span(&pair), self.bound.len());
        self.bound.extend(new);
        let steps = pair.into_inner().map(|step| with_stack(|| self.step(step))).try_collect()?;
        self.bound.truncate(outer);
        Ok(Block { steps, end: Span::of_character(&span.source, span.end - 1) })
    }

    fn step(&mut self, pair: Pair<'_>) -> Result<Step, Error> {
        let rule = pair.as_rule();
        let mut parts = pair.into_inner().peekable();
        let keyword = self.span(&parts.next().expect("a step begins with a word"));
        let is_least = parts.next_if(|part| part.as_rule() == Rule::least_word).is_some();
        let mut next = || parts.next().expect("the grammar gives the step this part");
        let (end, kind) = match rule {
            Rule::have => {
                let statement = self.expression(next())?;
                let justification = self.justification(&statement, parts)?;
                (statement.span.clone(), StepKind::Have(statement, justification))
            }
            Rule::obtain => {
                let outer = self.bound.len();
                let binders = self.binders(next().into_inner())?;
                let body = self.expression(next())?;
                if is_least && binders.len() > 1 {
                    let message = message!("`obtain least` takes one variable");
                    return Err(Error::new(&binders[1].span, message));
                }
                let span = binders[0].span.to(&body.span);
                let form = Form::Quantified(Box::new(Quantified { decisive: true, binders, body }));
                let (statement, names) = (Expr { span, form }, self.bound.split_off(outer));
                let justification = self.justification(&statement, parts)?;
                self.bound.extend(names);
                (statement.span.clone(), StepKind::Obtain { statement, is_least, justification })
            }
            Rule::take => {
                let mut witnesses = Vec::new();
                for (name, value) in parts.tuples() {
                    let own: Arc<str> = bindable(&self.span(&name))?.into();
                    witnesses.push((own.clone(), self.expression(value)?));
                    self.bound.push(own);
                }
                (witnesses[witnesses.len() - 1].1.span.clone(), StepKind::Take(witnesses))
            }
            _ => {
                let condition = self.expression(next())?;
                if let Some(induction) = parts.clone().find(|it| it.as_rule() == Rule::induction) {
                    let message = message!("an induction cannot begin at {}", keyword.quote());
                    let help = message!("it follows a claim, or a step `have forall …`");
                    return Err(Error::new(&self.span(&induction), message).help(help));
                }
                let outer = self.bound.len();
                let predecessor = condition.as_successor_equation().map(|(_, name)| name.into());
                let predecessor = predecessor.filter(|name| self.is_free(name));
                self.bound.extend(predecessor.clone());
                let justification = self.justification(&condition.as_hypothesis(), parts)?;
                self.bound.truncate(outer);
                let end = condition.span.clone();
                let kind = match rule {
                    Rule::case => StepKind::Case { condition, predecessor, justification },
                    _ if justification.is_empty() => StepKind::Suppose(condition),
                    _ => StepKind::Direction(condition, justification),
                };
                (end, kind)
            }
        };
        Ok(Step { span: keyword.to(&end), kind })
    }
}

impl Expr {
    /// The left side and the name in an equation such as `γ = δ+1`.
    pub fn as_successor_equation(&self) -> Option<(&Self, &str)> {
        let (left, right) = self.as_equation()?;
        let Form::Chain(Operator::Sum, summands) = &right.form else { return None };
        match (&summands[0].form, &summands[1..]) {
            (Form::Name(name), [Self { form: Form::Ordinal(one), .. }]) if *one == 1 => {
                Some((left, name))
            }
            _ => None,
        }
    }

    /// A thesis with no variables of its own, since those of a hypothesis do not come into view.
    fn as_hypothesis(&self) -> Self {
        Self { span: self.span.clone(), form: Form::Truth(true) }
    }
}

pub fn unquote(label: &Pair<'_>) -> String {
    label.as_str().chars().dropping(1).dropping_back(1).collect()
}

/// The variables of the `forall`s with which a proposition begins, also after its hypotheses.
fn leading<'a>(thesis: &'a Expr) -> Vec<Arc<str>> {
    let inner = |expr: &&'a Expr| match &expr.ungrouped().form {
        Form::Quantified(whole) if !whole.decisive => Some(&whole.body),
        Form::Chain(Operator::Implies, parts) => parts.last(),
        _ => None,
    };
    let binders =
        std::iter::successors(Some(thesis), inner).flat_map(|expr| match &expr.ungrouped().form {
            Form::Quantified(whole) if !whole.decisive => &whole.binders[..],
            _ => &[],
        });
    binders.map(|binder| binder.name.clone()).collect()
}

fn induction_variable(name: &Span, thesis: &Expr) -> Result<Arc<str>, Error> {
    let own = bindable(name)?;
    let is_own = |name: &Arc<str>| **name == *own;
    // A call may hide the quantifier, and an inner one may be what is meant.
    let may_bind = |part: &Expr| match &part.form {
        Form::Quantified(whole) => whole.binders.iter().any(|binder| is_own(&binder.name)),
        Form::Call(callee, _) => callee.definition().is_some(),
        _ => false,
    };
    if thesis.descendants().any(may_bind) {
        return Ok(own.into());
    }
    let error = Error::new(name, message!("{} is no variable of this statement", name.quote()));
    Err(error.help(message!("an induction is on a variable that its `forall` binds")))
}
