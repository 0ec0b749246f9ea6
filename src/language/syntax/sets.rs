//! What stands between braces: members, a filter, a class or a comprehension.

use itertools::Itertools;
use pest::iterators::Pairs;

use super::ambiguity::class_or_values;
use super::binders::binder;
use super::expression::Builder;
use super::grammar::{Pair, Rule};
use super::tree::{Binder, Comprehension, Domain, Expr, Form};
use crate::language::{Error, Span};
use crate::ordinal::Relation;
use crate::proof::message;

/// Each class inside another doubles the work of reading it.
const MOST_SECOND_READINGS: usize = 2_000;

impl Builder<'_> {
    pub(super) fn set(&mut self, parts: Pairs<'_, Rule>, span: &Span) -> Result<Form, Error> {
        let Some(colon) = parts.clone().position(|part| part.as_rule() == Rule::binders) else {
            return self.items(parts).map(Form::Set).map_err(|error| with_bar(error, span));
        };
        let parts = parts.collect_vec();
        let ([head], ranges) = parts.split_at(colon) else {
            let error =
                Error::new(span, message!("one expression comes before the colon of a set"));
            return Err(
                error.help(message!("a pair needs brackets, as in `{(n, n+1) : n in 1..9}`"))
            );
        };
        let condition =
            ranges[0].clone().into_inner().exactly_one().ok().filter(|_| ranges.len() == 1);
        let set = match condition {
            Some(condition) if is_membership(head) => self.filter(head.clone(), condition)?,
            Some(condition) if may_bind(head) => {
                self.class_or_comprehension(head, ranges, condition, span)?
            }
            None if is_membership(head) => {
                let span = self.span(&ranges[0]).to(&self.span(&ranges[ranges.len() - 1]));
                let error = Error::new(&span, message!("a filter has one condition"));
                return Err(error.help(message!("join several with `and`")));
            }
            _ => self.comprehension(ranges, [head.clone()])?,
        };
        Ok(Form::Comprehension(Box::new(set)))
    }

    /// `{BINDER : P}`, where the grammar has taken P for binders.
    fn filter(&mut self, head: Pair<'_>, condition: Pair<'_>) -> Result<Comprehension, Error> {
        let (outer, span) = (self.bound.len(), self.span(&head));
        let binders = self.binders([head])?;
        let condition = Some(self.expression(condition)?);
        self.bound.truncate(outer);
        let values = vec![Expr { span, form: Form::Name(binders[0].name.to_string()) }];
        Ok(Comprehension { binders, condition, values })
    }

    /// In `{α : ω^α > β}` and `{α < 5 : α in 1..9}`, either side of the colon could be the binder.
    fn class_or_comprehension(
        &mut self,
        head: &Pair<'_>,
        ranges: &[Pair<'_>],
        condition: Pair<'_>,
        span: &Span,
    ) -> Result<Comprehension, Error> {
        if self.second_readings > MOST_SECOND_READINGS {
            return Err(Error::limit(
                span,
                &"too many classes in one statement, or inside each other",
            ));
        }
        let outer = self.bound.len();
        let values = self.comprehension(ranges, [head.clone()]);
        self.bound.truncate(outer);
        let own = match &values {
            Ok(values) => binder(values.values[0].clone(), &self.bound),
            Err(_) => {
                self.with_chained_comparisons(head.clone()).and_then(|it| binder(it, &self.bound))
            }
        };
        let Some(own) = own.ok().filter(|own| !own.domain.depends_on(&own.name)) else {
            return values;
        };
        match &values {
            Ok(set) if !is_also_a_class(&own, &set.binders[0]) => return values,
            Ok(set) => class_or_values(span, &own, &set.binders[0], &self.bound, self.names)?,
            Err(_) => {}
        }
        self.second_readings += 1;
        let class = self.filter(head.clone(), condition)?;
        let says_something = |it: &Expr| !is_bare(&own) || it.mentions(|name| *name == *own.name);
        if class.condition.as_ref().is_some_and(says_something) { Ok(class) } else { values }
    }
}

/// Whether a `range` after the colon is also a condition on the variable of the `head`, and means
/// something else as one.
fn is_also_a_class(head: &Binder, range: &Binder) -> bool {
    let is_equation = matches!(&head.domain, Domain::Ordinals(bounds)
        if bounds.iter().any(|(relation, _)| *relation == Relation::EQUAL));
    let name = &head.name;
    !is_equation
        && (range.domain.depends_on(name)
            || range.name == *name && !is_bare(head) && !is_bare(range))
}

fn is_bare(binder: &Binder) -> bool {
    matches!(&binder.domain, Domain::Ordinals(bounds) if bounds.is_empty())
}

/// Whether an expression is a name, or has a comparison that could bound one.
fn may_bind(expression: &Pair<'_>) -> bool {
    let rules = expression.clone().into_inner().map(|part| part.as_rule()).collect_vec();
    let is_bound = |rule: &Rule| {
        matches!(rule, Rule::less | Rule::at_most | Rule::greater | Rule::at_least | Rule::unequal)
    };
    matches!(rules[..], [Rule::word | Rule::command_name]) || rules.iter().any(is_bound)
}

/// Whether an expression begins `NAME in`.
fn is_membership(expression: &Pair<'_>) -> bool {
    let rules = expression.clone().into_inner().map(|part| part.as_rule());
    matches!(rules.take(2).collect_array(), Some([Rule::word | Rule::command_name, Rule::member]))
}

/// Books write a filter with a bar, which is a union here.
fn with_bar(error: Error, set: &Span) -> Error {
    let is_filter = set
        .text()
        .split_once('|')
        .is_some_and(|(head, _)| head.contains(" in ") || head.contains('∈'));
    if is_filter {
        error.help(message!("a filter has a colon, as in `{n in 1..9 : n > 5}`"))
    } else {
        error
    }
}
