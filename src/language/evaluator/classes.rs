//! Making classes, and turning questions about them into quantified statements.

use itertools::Itertools;

use super::Evaluator;
use crate::budget::with_stack;
use crate::language::Halt;
use crate::language::closure::Closure;
use crate::language::comparison::is_member;
use crate::language::instances::are_met;
use crate::language::judgement::Judgement;
use crate::language::logic::connective;
use crate::language::operand::Operand;
use crate::language::scope::Scope;
use crate::language::syntax::{Binder, Comprehension, Domain, Expr, Form, Operator};
use crate::language::value::Value;
use crate::ordinal::{Ordinal, Relation};

pub fn is_class(operand: &Operand) -> bool {
    matches!(operand.value, Value::Class(_))
}

impl Evaluator<'_> {
    /// The class that is written so, with the values that its names have now.
    pub(super) fn class(&mut self, written: &Expr) -> Result<Value, Halt> {
        self.budget().spend(5e-6)?;
        let names = written.free_names().into_iter();
        let variables = names.map(|(name, span)| self.look_up(&name, &span).map(|it| (name, it)));
        let scope = Scope { function: None, variables: variables.try_collect()? };
        Ok(Closure { written: written.clone(), scope }.into())
    }

    /// A union, an intersection or a difference that has a class among its operands.
    pub(super) fn combined(&mut self, whole: &Expr, operands: &[Operand]) -> Result<Value, Halt> {
        operands.iter().try_for_each(Operand::check_class)?;
        self.class(whole)
    }

    pub(super) fn same_members(&mut self, a: &Expr, b: &Expr) -> Result<Judgement, Halt> {
        let letter = a.clone().member_of(b).unused_letter(&["ξ", "η"]);
        let is_in = |set| Expr::named(&letter).member_of(set);
        connective(self, Operator::And, &[(a, b), (b, a)], |this, &(part, whole)| {
            let binder = Binder::built(&letter, Domain::Set(part.clone()));
            let mut judgement = this.judge(&is_in(whole).for_all(vec![binder]))?;
            if !judgement.instance.is_empty() {
                judgement.values =
                    vec![(is_in(part).span, true.into()), (is_in(whole).span, false.into())];
            }
            Ok(judgement)
        })
    }

    pub(super) fn is_member(&mut self, member: &Operand, whole: &Operand) -> Result<bool, Halt> {
        match &whole.value {
            Value::Class(class) => self.is_in(member.ordinal()?, Closure::of(class)),
            _ => is_member(&mut self.context, member, whole),
        }
    }

    pub fn is_in(&mut self, member: &Ordinal, class: &Closure) -> Result<bool, Halt> {
        self.budget().spend(5e-6)?;
        let judged = self.inside(class.scope.clone(), |this| {
            with_stack(|| match &class.written.form {
                Form::Comprehension(set) => this.is_among(member, set).map(Judgement::from),
                Form::Chain(operator, parts) => {
                    let join =
                        if *operator == Operator::Union { Operator::Or } else { Operator::And };
                    connective(this, join, parts, |this, part| {
                        Ok((this.has(part, member)? != matches!(part.form, Form::Minus(_))).into())
                    })
                }
                _ => unreachable!("no other form makes a class"),
            })
        });
        Ok(judged?.holds)
    }

    fn has(&mut self, set: &Expr, member: &Ordinal) -> Result<bool, Halt> {
        let whole = self.generating(set)?;
        self.is_member(&Operand { value: member.clone().into(), span: &set.span }, &whole)
    }

    fn is_among(&mut self, member: &Ordinal, set: &Comprehension) -> Result<bool, Halt> {
        let Some(binder) = set.filtered() else {
            let is_it = set.values[0].clone().is(Relation::EQUAL, Expr::ordinal(member));
            let body = Expr::connected(Operator::And, set.condition.iter().cloned().chain([is_it]));
            return Ok(self.judge(&body.for_some(set.binders.clone()))?.holds);
        };
        let is_in_range = match &binder.domain {
            Domain::Set(range) => self.has(range, member)?,
            Domain::Ordinals(bounds) => are_met(&self.bounds(bounds)?, member),
        };
        let Some(condition) = set.condition.as_ref().filter(|_| is_in_range) else {
            return Ok(is_in_range);
        };
        Ok(self.with(&binder.name, member.clone().into(), |this| this.judge(condition))?.holds)
    }
}
