//! Walking an expression: which parts are evaluated, in what order, and with which variables.

mod classes;

use std::sync::Arc;

use itertools::Itertools;

use self::classes::is_class;
use super::builtins::{Builtin, Extreme};
use super::comparison::{about_winner, compare, is_telling, is_winning};
use super::comprehension::{self, Evaluate};
use super::context::{Context, InContext};
use super::instances::{Population, decisive_or, finite_range, go_through};
use super::judgement::{Evaluation, Judgement};
use super::names::Names;
use super::operand::Operand;
use super::operators::{self, Item, Layer, List, Total};
use super::scope::Scope;
use super::syntax::{
    Binder, Callee, Comparison, Definitions, Domain, Expr, Form, Function, Operator, Quantified,
};
use super::value::{Kind, Set, Value};
use super::{Error, Halt, Span, enumerate, logic};
use crate::budget::{Budget, with_stack};
use crate::ordinal::{Ordinal, Relation};
use crate::proof::{Player, Unknown, message};

/// A longer range is offered to the prover before its instances are evaluated one by one.
pub const SHORT_RANGE: u64 = 20_000;
/// A longer range is left to the prover alone.
const LONG_RANGE: u64 = 1_000_000_000;

/// Judges the quantifiers whose ranges cannot be gone through.
pub trait Prover {
    /// Judges `whole` from `binders` on, of which the first has an infinite or very long range. Any
    /// earlier binders have their values in the evaluator's scope.
    fn judge(
        &self,
        evaluator: &mut Evaluator<'_>,
        whole: &Quantified,
        binders: &[Binder],
    ) -> Result<Judgement, Halt>;

    /// The proved value of the call at `span`, whose argument is this class.
    fn extreme(
        &self,
        evaluator: &mut Evaluator<'_>,
        extreme: Extreme,
        class: &Expr,
        span: &Span,
    ) -> Result<Ordinal, Halt>;
}

/// The state of one statement's evaluation.
pub struct Evaluator<'a> {
    pub context: Context<'a>,
    names: &'a Names,
    prover: &'a dyn Prover,
    scope: Scope,
}

impl<'a> InContext<'a> for Evaluator<'a> {
    fn context(&mut self) -> &mut Context<'a> {
        &mut self.context
    }
}

impl<'a> Evaluate<'a> for Evaluator<'a> {
    fn scope(&mut self) -> &mut Scope {
        &mut self.scope
    }

    fn finite_domain(&mut self, binder: &Binder) -> Result<Option<Value>, Halt> {
        self.domain(binder)
    }

    fn holds(&mut self, proposition: &Expr) -> Result<bool, Halt> {
        Ok(self.judge(proposition)?.holds)
    }

    fn member(&mut self, expr: &Expr) -> Result<Value, Halt> {
        Ok(self.operand(expr)?.value)
    }
}

impl<'a> Evaluator<'a> {
    pub fn new(context: Context<'a>, names: &'a Names, prover: &'a dyn Prover) -> Self {
        Self { context, names, prover, scope: Scope::default() }
    }

    pub fn budget(&self) -> &Budget {
        self.context.budget()
    }

    pub fn is_outermost(&self) -> bool {
        self.scope.is_outermost()
    }

    /// Runs `work` with a variable bound.
    pub fn with<T>(
        &mut self,
        name: &Arc<str>,
        value: Value,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.with_all([(Arc::clone(name), value)], work)
    }

    /// Runs `work` with these variables bound.
    pub fn with_all<T>(
        &mut self,
        variables: impl IntoIterator<Item = (Arc<str>, Value)>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = self.scope.variables.len();
        self.scope.variables.extend(variables);
        let result = work(self);
        self.scope.variables.truncate(outer);
        result
    }

    /// Runs `work` in the scope of a call.
    pub fn inside<T>(&mut self, call: Scope, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.scope, call);
        let result = work(self);
        self.scope = outer;
        result
    }

    /// Evaluates a whole expression, for which unknown is an outcome like any other.
    pub fn conclude(&mut self, expr: &Expr) -> Result<Evaluation, Error> {
        Evaluation::of(self.with_evidence(|this| this.evaluate(expr)))
    }

    pub fn names(&self) -> &'a Names {
        self.names
    }

    /// The error for a name or a function in the expression that means nothing, wherever it stands.
    pub fn check_names(
        &mut self,
        expr: &Expr,
        is_variable: &dyn Fn(&str) -> bool,
    ) -> Result<(), Halt> {
        let binders = expr.descendants().flat_map(|part| match &part.form {
            Form::Quantified(whole) => &whole.binders[..],
            Form::Comprehension(set) => &set.binders,
            _ => &[],
        });
        let bound = binders.map(|binder| &*binder.name).collect_vec();
        expr.descendants().try_for_each(|part| match &part.form {
            Form::Name(name) if is_variable(name) || bound.contains(&&**name) => Ok(()),
            Form::Name(_) | Form::Call(Callee::Unknown(_) | Callee::Failed(_), _) => {
                self.silently(|this| this.evaluate(part)).map(drop)
            }
            _ => Ok(()),
        })
    }

    /// A generated set is left as it is.
    pub fn evaluate(&mut self, expr: &Expr) -> Result<Value, Halt> {
        Ok(match &expr.form {
            Form::Ordinal(ordinal) => ordinal.clone().into(),
            Form::Truth(truth) => Value::Truth(*truth),
            Form::Player(player) => Value::Player(*player),
            Form::NoMove => Value::NoMove,
            Form::Name(name) => self.look_up(name, &expr.span)?,
            _ => with_stack(|| self.compound(expr))?,
        })
    }

    fn look_up(&mut self, name: &str, span: &Span) -> Result<Value, Halt> {
        if let Some(value) = self.scope.variable(name) {
            return Ok(value.clone());
        }
        let binding = match &self.scope.function {
            Some(function) => function.captured.get(name),
            None => self.names.binding(name),
        };
        let variables = self.scope.variables.iter().map(|(bound, _)| &**bound);
        let binding = binding.ok_or_else(|| self.names.unbound(name, span, variables))?;
        binding.value(&mut self.context, name, span)
    }

    /// Applies `work` to the body of a function, in the scope of a call.
    fn call<T>(
        &mut self,
        function: &Arc<Function>,
        arguments: &[Expr],
        span: &Span,
        work: fn(&mut Self, &Expr) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        function.check_arity(arguments.len(), span)?;
        self.budget().spend(2e-7)?;
        let values = self.gather(arguments, Self::generating)?.into_iter().map(|it| it.value);
        let variables = function.parameters.iter().cloned().zip(values).collect();
        let call = Scope { function: Some(Arc::clone(function)), variables };
        self.inside(call, |this| work(this, &function.body)).map_err(|halt| match halt {
            Halt::Error(error) => error.called_from(span).into(),
            unknown @ Halt::Unknown(_) => unknown,
        })
    }

    fn branch<'e>(
        &mut self,
        [condition, then, otherwise]: &'e [Expr; 3],
    ) -> Result<&'e Expr, Halt> {
        Ok(if self.holds(condition)? { then } else { otherwise })
    }

    fn compound(&mut self, expr: &Expr) -> Result<Value, Halt> {
        let span = &expr.span;
        match &expr.form {
            Form::Group(inner) | Form::Minus(inner) | Form::Copies(inner) => self.evaluate(inner),
            Form::Call(Callee::Builtin(builtin), exprs) => {
                builtin.check_arity(exprs.len(), span)?;
                let each =
                    if *builtin == Builtin::Count { Self::generating } else { Self::operand };
                let arguments = self.gather(exprs, each)?;
                if let [Operand { value: Value::Class(_), .. }] = arguments[..]
                    && let Some(extreme) = builtin.extreme()
                {
                    return Ok(self.prover.extreme(self, extreme, &exprs[0], span)?.into());
                }
                builtin.apply(&mut self.context, &arguments, span)
            }
            Form::Call(Callee::Defined(function), arguments) => {
                self.call(function, arguments, span, Self::evaluate)
            }
            Form::Call(Callee::Failed(statement), _) => {
                let message =
                    message!("this function has no definition, since {} failed", statement.clone());
                Err(Error::new(span, message).into())
            }
            Form::Call(Callee::Unknown(name), _) => Err(self.names.undefined(name).into()),
            Form::If(parts) => self.branch(parts).and_then(|branch| self.evaluate(branch)),
            Form::Comprehension(whole) => {
                comprehension::set(self, whole, span)?.map_or_else(|| self.class(expr), Ok)
            }
            Form::Chain(Operator::Entry, parts) => self.fold(parts, |_| Ok(()), operators::entry),
            Form::Cell(coordinates) => {
                operators::check_dimension(coordinates.len(), span)?;
                Ok(operators::cell(&self.operands(coordinates)?, span)?)
            }
            Form::List(entries) => Ok(self.list(entries, span, 2)?.into_value()?),
            Form::Set(exprs) => {
                let items =
                    exprs.iter().zip(self.operands(exprs)?).map(|(expr, operand)| {
                        match expr.form {
                            Form::Chain(Operator::Range, _) => Item::Range(operand),
                            _ => Item::Member(operand),
                        }
                    });
                operators::set(&items.collect_vec(), span)
            }
            Form::Chain(Operator::Sum, terms) => self.sum(expr, terms),
            Form::Chain(Operator::Product, factors) => {
                self.fold(factors, |first| first.ordinal().map(drop), operators::product)
            }
            Form::Chain(Operator::Times, factors) => {
                self.fold(factors, |first| first.factor().map(drop), operators::times)
            }
            Form::Chain(Operator::Power, exprs) => {
                let counts_copies = |index: usize| matches!(exprs[index].form, Form::Copies(_));
                let chain = self.operands(exprs)?;
                operators::power(self.budget(), &chain, counts_copies, span)
            }
            Form::Chain(Operator::Range, ends) => {
                let ends = self.operands(ends)?;
                let range = operators::range(&ends[0], &ends[1])?;
                self.note_if_empty(&range, span);
                Ok(Value::Set(range))
            }
            Form::Chain(operator @ (Operator::Union | Operator::Intersection), operands) => {
                let operands = self.operands(operands)?;
                if operands.iter().any(is_class) {
                    return self.combined(expr, &operands);
                }
                operators::combine_all(self.budget(), *operator == Operator::Union, operands, span)
            }
            _ => Ok(self.judge(expr)?.holds.into()),
        }
    }

    /// A generated set is written out.
    pub fn operand<'e>(&mut self, expr: &'e Expr) -> Result<Operand<'e>, Halt> {
        let (value, span) = (self.evaluate(expr)?, &expr.span);
        Ok(Operand { value: enumerate::written_out(&mut self.context, value, span)?, span })
    }

    /// As [`Self::operand`], for what can take a generated set as it is.
    fn generating<'e>(&mut self, expr: &'e Expr) -> Result<Operand<'e>, Halt> {
        Ok(Operand { value: self.evaluate(expr)?, span: &expr.span })
    }

    /// Evaluates each in turn and hands it over. One that is unknown does not hide an error in another.
    fn each<'e>(
        &mut self,
        exprs: &'e [Expr],
        mut evaluate: impl FnMut(&mut Self, &'e Expr) -> Result<Operand<'e>, Halt>,
        mut take: impl FnMut(&mut Self, &'e Expr, Operand<'e>) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let mut unknown: Option<Unknown> = None;
        for expr in exprs {
            match evaluate(self, expr) {
                Ok(operand) if unknown.is_none() => {
                    // Reading the clock costs more than most operations on small values.
                    if exprs.len() > 8 || operand.value.weight() > 2_000 {
                        self.budget().check()?;
                    }
                    take(self, expr, operand)?;
                }
                Ok(_) => {}
                Err(Halt::Unknown(reason)) if !reason.is_final() => {
                    unknown = unknown.or(Some(reason));
                }
                Err(halt) => return Err(halt),
            }
        }
        unknown.map_or(Ok(()), |unknown| Err(unknown.into()))
    }

    pub fn operands<'e>(&mut self, exprs: &'e [Expr]) -> Result<Vec<Operand<'e>>, Halt> {
        self.gather(exprs, Self::operand)
    }

    fn gather<'e>(
        &mut self,
        exprs: &'e [Expr],
        evaluate: fn(&mut Self, &'e Expr) -> Result<Operand<'e>, Halt>,
    ) -> Result<Vec<Operand<'e>>, Halt> {
        let (mut operands, mut weight) = (Vec::with_capacity(exprs.len()), 0);
        self.each(exprs, evaluate, |this, _, operand| {
            weight += operand.value.weight();
            operands.push(operand);
            Ok(this.budget().keep(weight)?)
        })?;
        Ok(operands)
    }

    fn sum(&mut self, whole: &Expr, terms: &[Expr]) -> Result<Value, Halt> {
        let is_difference = terms[1..].iter().all(|term| matches!(term.form, Form::Minus(_)));
        let (mut total, mut has_class) = (None::<Total>, false);
        self.each(terms, Self::operand, |_, expr, operand| match (&mut total, &expr.form) {
            _ if has_class || is_difference && is_class(&operand) => {
                has_class = true;
                Ok(())
            }
            (None, _) => Total::new(&operand).map(|first| total = Some(first)),
            (Some(total), Form::Minus(_)) => total.subtract(&operand),
            (Some(total), _) => total.add(&operand),
        })?;
        if has_class {
            let operands = self.operands(terms)?;
            return self.combined(whole, &operands);
        }
        total.expect("a chain has operands").finish(&whole.span)
    }

    /// A chain that groups to the left. Its first operand is checked before the second is evaluated.
    fn fold(
        &mut self,
        exprs: &[Expr],
        check: fn(&Operand) -> Result<(), Error>,
        operator: fn(&Operand, &Operand) -> Result<Value, Error>,
    ) -> Result<Value, Halt> {
        let mut so_far: Option<Operand> = None;
        self.each(exprs, Self::operand, |_, _, operand| {
            match &mut so_far {
                None => check(so_far.insert(operand))?,
                Some(left) => left.value = operator(left, &operand)?,
            }
            Ok(())
        })?;
        Ok(so_far.expect("a chain has operands").value)
    }

    /// The lists around it give the board at least this `dimension`.
    fn list<'e>(
        &mut self,
        entries: &'e [Expr],
        span: &'e Span,
        dimension: usize,
    ) -> Result<Layer<'e>, Halt> {
        operators::check_dimension(dimension, span)?;
        let mut list = List::default();
        for entry in entries {
            let layer = match &entry.form {
                Form::List(inner) => self.list(inner, &entry.span, dimension + 1)?,
                _ => Layer::new(&self.operand(entry)?)?,
            };
            list.push(self.budget(), layer)?;
        }
        Ok(list.finish(span)?)
    }

    /// Inside a quantifier, a range that is empty for some instances is nothing unusual.
    fn note_if_empty(&mut self, range: &Set, span: &Span) {
        if range.is_empty() && self.is_outermost() {
            self.context.note(message!("the range {} is empty", span.quote()));
        }
    }

    pub fn judge(&mut self, expr: &Expr) -> Result<Judgement, Halt> {
        with_stack(|| match &expr.form {
            Form::Group(inner) => self.judge(inner),
            Form::Not(inner) => {
                self.judge(inner).map(|inner| Judgement { holds: !inner.holds, ..inner })
            }
            Form::Chain(Operator::Iff, operands) => {
                logic::equivalence(operands.iter().map(|operand| self.judge(operand)))
            }
            Form::Chain(
                operator @ (Operator::And | Operator::Or | Operator::Implies),
                operands,
            ) => logic::connective(self, *operator, operands, Self::judge),
            Form::Compare(comparisons, sides) if comparisons.len() == 1 => {
                self.link(comparisons[0], sides)
            }
            Form::Compare(comparisons, sides) => {
                let links = comparisons.iter().zip(sides.windows(2)).collect_vec();
                logic::connective(self, Operator::And, &links, |this, &(comparison, sides)| {
                    this.link(*comparison, sides)
                })
            }
            Form::Quantified(quantified) => self.quantify(quantified, &quantified.binders),
            Form::Unique(unique) => self.judge(&unique.meaning),
            Form::Call(Callee::Defined(function), arguments) if function.body.is_proposition() => {
                self.call(function, arguments, &expr.span, Self::judge)
            }
            Form::If(parts) => self.branch(parts).and_then(|branch| self.judge(branch)),
            _ => Ok(self.generating(expr)?.truth()?.into()),
        })
    }

    /// One comparison of two sides.
    fn link(&mut self, comparison: Comparison, sides: &[Expr]) -> Result<Judgement, Halt> {
        match self.comparison(comparison, sides) {
            Err(Halt::Unknown(unknown)) if !unknown.is_final() => {
                Ok(self.compare_by_winner(comparison, sides).ok_or(unknown)?.into())
            }
            judgement => judgement,
        }
    }

    fn comparison(&mut self, comparison: Comparison, sides: &[Expr]) -> Result<Judgement, Halt> {
        if comparison == Comparison::Member
            && let Some(position) = sides[1].argument_of(Builtin::Moves)
        {
            let (bite, position) = (self.operand(&sides[0]), self.operand(position)?);
            return Ok(is_winning(&mut self.context, &bite?, position.position()?)?.into());
        }
        let each = if comparison == Comparison::Member { Self::generating } else { Self::operand };
        let operands = self.gather(sides, each)?;
        let holds = match comparison {
            Comparison::Order(relation @ (Relation::EQUAL | Relation::UNEQUAL))
                if operands.iter().any(is_class) =>
            {
                operands.iter().try_for_each(Operand::check_class)?;
                let same = self.same_members(&sides[0], &sides[1])?;
                return Ok(Judgement {
                    holds: same.holds == (relation == Relation::EQUAL),
                    ..same
                });
            }
            Comparison::Order(relation) => {
                compare(&mut self.context, &operands[0], relation, &operands[1])?
            }
            Comparison::Member => self.is_member(&operands[0], &operands[1])?,
        };
        let is_outermost = self.is_outermost();
        let telling = sides
            .iter()
            .zip(operands)
            .filter(|(side, operand)| !is_class(operand) && is_telling(side, holds, is_outermost));
        let values = telling.map(|(side, operand)| (side.span.clone(), operand.value)).collect();
        Ok(Judgement { holds, instance: Vec::new(), values })
    }

    fn compare_by_winner(&mut self, comparison: Comparison, sides: &[Expr]) -> Option<bool> {
        let (position, relation) = about_winner(comparison, sides)?;
        let position = self.operand(position).ok()?;
        let winner = self.context.inquiry.winner(position.position().ok()?).ok()?;
        let is_p = self.context.cite(winner) == Player::Second;
        Some(relation.allows(if is_p { Relation::EQUAL } else { Relation::GREATER }))
    }

    /// Judges the quantified proposition, given values for the binders before `binders`.
    fn quantify(&mut self, whole: &Quantified, binders: &[Binder]) -> Result<Judgement, Halt> {
        let Some((binder, rest)) = binders.split_first() else { return self.judge(&whole.body) };
        let (prover, name) = (self.prover, &binder.name);
        let judge_at = |this: &mut Self, value| {
            this.with(name, value, |this| with_stack(|| this.quantify(whole, rest)))
        };
        let population = match self.domain(binder)? {
            None => return prover.judge(self, whole, binders),
            Some(Value::Generated(set)) => {
                Population::generated(&mut self.context, &set.enumeration)?
            }
            Some(value) => {
                let set = Operand { value, span: &binder.span }.set()?.clone();
                if set.len() > SHORT_RANGE && set.as_range().is_some() {
                    match prover.judge(self, whole, binders) {
                        Err(Halt::Unknown(it)) if set.len() <= LONG_RANGE && !it.is_final() => {}
                        Err(Halt::Error(error)) => {
                            return decisive_or(error, self, whole, name, set.iter(), judge_at);
                        }
                        settled => return settled,
                    }
                }
                Population::of(&set)
            }
        };
        go_through(self, whole, name, population, judge_at)
    }

    /// The set of a binder's values, unless it has infinitely many or they are not all natural numbers.
    pub fn domain(&mut self, binder: &Binder) -> Result<Option<Value>, Halt> {
        Ok(match &binder.domain {
            Domain::Set(set) => match self.generating(set)? {
                Operand { value: Value::Class(_), .. } => None,
                Operand { value: Value::Ordinal(end), .. } => {
                    finite_range(&[(Relation::LESS, end)]).map(Value::Set)
                }
                set if matches!(set.value.kind(), Kind::Set(_)) => Some(set.value),
                other => return Err(other.set().expect_err("it is no set")),
            },
            Domain::Ordinals(bounds) => finite_range(&self.bounds(bounds)?)
                .inspect(|range| self.note_if_empty(range, &binder.span))
                .map(Value::Set),
        })
    }

    pub fn bounds(
        &mut self,
        bounds: &[(Relation, Expr)],
    ) -> Result<Vec<(Relation, Ordinal)>, Halt> {
        bounds
            .iter()
            .map(|(relation, bound)| Ok((*relation, self.operand(bound)?.ordinal()?.clone())))
            .collect()
    }
}
