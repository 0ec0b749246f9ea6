//! The arithmetic in an expression, for `explain` to work through.

use crate::language::context::InContext;
use crate::language::evaluator::Evaluator;
use crate::language::syntax::{Comparison, Expr, Form, Operator};
use crate::language::value::Value;
use crate::term::{Function, Proposition, Symbol, Term, Variable};
use crate::working::{Expression, Values, Working};

/// A longer expression has too many steps to show.
const LONGEST: usize = 400;

/// `None` unless the expression is arithmetic of ordinals, or a comparison of two such.
pub(super) fn working(
    evaluator: &mut Evaluator<'_>,
    expr: &Expr,
    value: &Value,
) -> Option<Working> {
    (expr.span.text().len() <= LONGEST).then_some(())?;
    let mut names = Values::new();
    let mut term = |expr| evaluator.silently(|evaluator| term(evaluator, expr, &mut names));
    let [start, end] = match (value, &expr.ungrouped().form) {
        (Value::Ordinal(value), _) => [term(expr)?, value.into()].map(Expression::Term),
        (Value::Truth(truth), Form::Compare(comparisons, sides)) => {
            let [Comparison::Order(relation)] = comparisons[..] else { return None };
            let comparison = Proposition::Compare(term(&sides[0])?, relation, term(&sides[1])?);
            [comparison, Proposition::truth(*truth)].map(Expression::Proposition)
        }
        _ => return None,
    };
    Working::new(start, end, &names)
}

/// The expression as it is written, with nothing worked out. The values of its names go to `names`.
fn term(evaluator: &mut Evaluator<'_>, expr: &Expr, names: &mut Values) -> Option<Term> {
    let mut all = |parts: &[Expr]| -> Option<Vec<_>> {
        parts.iter().map(|part| term(evaluator, part, names)).collect()
    };
    match &expr.form {
        Form::Ordinal(value) => Some(value.into()),
        Form::Group(inner) | Form::Minus(inner) | Form::Copies(inner) => {
            term(evaluator, inner, names)
        }
        Form::Name(name) => {
            let value = evaluator.operand(expr).ok()?.ordinal().ok()?.clone();
            names.insert(Variable::named(name), value);
            Some(Variable::named(name).chosen())
        }
        Form::Call(callee, arguments) => {
            let call = Function::named(callee.builtin()?.name())?.of(all(arguments)?);
            (!call.is_property()).then_some(call)
        }
        Form::Chain(Operator::Sum, parts) => {
            let mut summands = Vec::new();
            for (part, next) in parts.iter().zip(all(parts)?) {
                match part.form {
                    Form::Minus(_) => {
                        summands = vec![Symbol::Difference.of([Term::sum(summands), next])];
                    }
                    _ => summands.push(next),
                }
            }
            Some(Term::sum(summands))
        }
        Form::Chain(Operator::Product, parts) => all(parts).map(Term::product),
        Form::Chain(Operator::Power, parts) => {
            let mut bases = all(parts)?;
            let top = bases.pop()?;
            Some(bases.into_iter().zip(&parts[1..]).rfold(top, |exponent, (base, above)| {
                match above.form {
                    Form::Copies(_) => Function::Tower.of([base, exponent]),
                    _ => Symbol::Power.of([base, exponent]),
                }
            }))
        }
        _ => None,
    }
}
