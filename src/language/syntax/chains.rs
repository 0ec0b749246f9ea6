//! Joining operands by their operators, into flat chains.

use super::grammar::{Pair, Rule};
use super::limits::too_deep;
use super::numerals::small_number;
use super::tree::{Comparison, Expr, Form, Operator};
use crate::formula::Tier;
use crate::language::{Error, MAX_DEPTH, Span};
use crate::ordinal::Relation;
use crate::proof::{Message, message};

/// Applies a raised numeral, which binds more tightly than anything else.
pub fn raise(base: Expr, at: Span) -> Result<Expr, Error> {
    let (span, exponent) = (
        base.span.to(&at),
        Expr { form: Form::Ordinal(small_number(Tier::UPPER, &at)?), span: at },
    );
    let power =
        Expr { span: span.clone(), form: Form::Chain(Operator::Power, vec![base, exponent]) };
    Ok(Expr { span, form: Form::Group(Box::new(power)) })
}

pub fn join(left: Expr, sign: &Pair<'_>, mut right: Expr) -> Result<Expr, Error> {
    let span = left.span.to(&right.span);
    let operator = match sign.as_rule() {
        Rule::entry => Operator::Entry,
        Rule::power | Rule::tower => Operator::Power,
        Rule::dot => Operator::Product,
        Rule::plus | Rule::minus => Operator::Sum,
        Rule::range => Operator::Range,
        Rule::times => Operator::Times,
        Rule::intersection => Operator::Intersection,
        Rule::union => Operator::Union,
        Rule::and => Operator::And,
        Rule::or => Operator::Or,
        Rule::implies => Operator::Implies,
        Rule::iff => Operator::Iff,
        rule => return Ok(Expr { span, form: compare(left, rule, right) }),
    };
    check_comparisons(&left).and(check_comparisons(&right))?;
    right.form = match (sign.as_rule(), right.form) {
        (Rule::minus, form) => Form::Minus(Box::new(Expr { span: right.span.clone(), form })),
        (Rule::entry, Form::List(mut items)) if items.len() == 1 => {
            Form::Group(Box::new(items.remove(0)))
        }
        (Rule::entry, _) => {
            let error = Error::new(&right.span, message!("an index is one ordinal"));
            return Err(error.help(message!("as in `p[0]`; a board has `×` or `∪` before it")));
        }
        (Rule::power, form) => braces_as_brackets(form),
        (Rule::tower, form) => Form::Copies(Box::new(Expr {
            span: right.span.clone(),
            form: braces_as_brackets(form),
        })),
        (_, form) => form,
    };
    let operands = match left.form {
        Form::Chain(same, mut operands) if same == operator => {
            operands.push(right);
            operands
        }
        _ => vec![left, right],
    };
    match operator {
        Operator::Power if operands.len() > MAX_DEPTH + 1 => Err(too_deep(&span)),
        Operator::Range if operands.len() > 2 => {
            Err(Error::new(&span, message!("a range has just two ends")))
        }
        _ => Ok(Expr { span, form: Form::Chain(operator, operands) }),
    }
}

/// After `^`, braces only group.
fn braces_as_brackets(form: Form) -> Form {
    match form {
        Form::Set(mut items) if items.len() == 1 => Form::Group(Box::new(items.remove(0))),
        form => form,
    }
}

fn compare(left: Expr, rule: Rule, right: Expr) -> Form {
    let comparison = match rule {
        Rule::equal => Comparison::Order(Relation::EQUAL),
        Rule::unequal => Comparison::Order(Relation::UNEQUAL),
        Rule::less => Comparison::Order(Relation::LESS),
        Rule::at_most => Comparison::Order(Relation::AT_MOST),
        Rule::greater => Comparison::Order(Relation::GREATER),
        Rule::at_least => Comparison::Order(Relation::AT_LEAST),
        _ => Comparison::Member,
    };
    let (mut comparisons, mut operands) = match left.form {
        Form::Compare(comparisons, operands) => (comparisons, operands),
        _ => (Vec::new(), vec![left]),
    };
    comparisons.push(comparison);
    operands.push(right);
    Form::Compare(comparisons, operands)
}

/// Refuses a chain of comparisons that says nothing of its two ends, such as `a ≠ b ≠ c`.
pub fn check_comparisons(expr: &Expr) -> Result<(), Error> {
    let Form::Compare(comparisons, _) = &expr.form else { return Ok(()) };
    let has = |wanted: Relation| {
        comparisons.iter().any(|it| matches!(it, Comparison::Order(own) if own.allows(wanted)))
    };
    let fault = match comparisons[..] {
        [_] => return Ok(()),
        _ if comparisons.contains(&Comparison::Member) => "`in`",
        _ if comparisons.contains(&Comparison::Order(Relation::UNEQUAL)) => "`≠`",
        _ if has(Relation::LESS) && has(Relation::GREATER) => "both directions",
        _ => return Ok(()),
    };
    let message = message!("a chain of comparisons cannot have {}", Message::marked(fault));
    let help = message!("join its comparisons with `and`, as in `a < b and b > c`");
    Err(Error::new(&expr.span, message).help(help))
}
