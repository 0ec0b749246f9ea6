//! The arithmetic in an expression, for `explain` to work through.

use super::report::Factorization;
use crate::language::builtins::Builtin;
use crate::language::context::InContext;
use crate::language::evaluator::Evaluator;
use crate::language::syntax::{Comparison, Expr, Form, Operator};
use crate::language::value::Value;
use crate::term::{Function, Proposition, Symbol, Term, Variable};
use crate::working::{Expression, Question, Values, Working};

/// A longer expression has too many steps to show.
const LONGEST: usize = 400;

/// `None` unless the expression is arithmetic of ordinals, a comparison of two such, or a question
/// about the normal form of one.
pub(super) fn working(
    evaluator: &mut Evaluator<'_>,
    expr: &Expr,
    value: &Value,
) -> Option<Working> {
    (expr.span.text().len() <= LONGEST).then_some(())?;
    if let Some(subject) = expr.argument_of(Builtin::Exponents) {
        return answering(evaluator, Question::Exponents, subject);
    }
    if let (Some(subject), Value::Truth(truth)) = (expr.argument_of(Builtin::IsPrime), value) {
        return answering(evaluator, Question::IsPrime(*truth), subject);
    }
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
    Working::new(&start, end, &names)
}

/// `None` unless the subject of `factor` is arithmetic of ordinals.
pub(super) fn factoring(
    evaluator: &mut Evaluator<'_>,
    subject: &Expr,
    Factorization { powers, evidence, .. }: &Factorization,
) -> Option<Working> {
    (evidence.is_empty() && subject.span.text().len() <= LONGEST).then_some(())?;
    answering(evaluator, Question::Factors(powers), subject)
}

fn answering(
    evaluator: &mut Evaluator<'_>,
    question: Question<'_>,
    subject: &Expr,
) -> Option<Working> {
    evaluator.silently(|evaluator| {
        let mut names = Values::new();
        let written = term(evaluator, subject, &mut names)?;
        Working::answering(
            question,
            written,
            evaluator.operand(subject).ok()?.ordinal().ok()?,
            &names,
        )
    })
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
