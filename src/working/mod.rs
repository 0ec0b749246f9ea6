//! Worked arithmetic: a calculation step by step, each step with the law that it uses.

mod chain;
mod comparison;
mod law;
mod normal_form;
mod rewrite;
mod sizes;
mod step;

use std::collections::BTreeMap;
use std::iter::successors;

pub use self::normal_form::{Question, product_of};
pub use self::step::Expression;
use self::step::{Justification, Rewriting};
use crate::budget::poll;
use crate::formula::{Clipped, Notation};
use crate::ordinal::Ordinal;
use crate::term::{Proposition, Shape, Term, Variable};

/// After so many steps, one more goes to the result.
const MOST_STEPS: usize = 60;
/// In bytes. Nobody would follow a step that is longer.
const LONGEST_LINE: usize = 360;

/// The values of the names in an expression.
pub type Values = BTreeMap<Variable, Ordinal>;

#[derive(Clone, Debug)]
pub struct Working {
    pub start: Expression,
    /// Each result is the whole expression, so all have one value. The last is that value.
    pub steps: Vec<Rewriting<Expression>>,
}

impl Working {
    /// The way from `start` to its `value`. `None` if there is nothing to work out, or too much to show.
    pub fn new(start: &Expression, value: Expression, names: &Values) -> Option<Self> {
        Self::along(start.clone(), evaluation(start, names), value)
    }

    /// The way from a term to its `value`, and on to the answer to a question about that.
    pub fn answering(
        question: Question<'_>,
        subject: Term,
        value: &Ordinal,
        names: &Values,
    ) -> Option<Self> {
        // The work on a long ordinal would be wasted.
        line(&Expression::Term(value.into()))?;
        let evaluation = evaluation(&Expression::Term(subject.clone()), names).map(|step| {
            step.map(|result| match result {
                Expression::Term(term) => question.about(term),
                other => other,
            })
        });
        let steps = evaluation.chain(question.steps(value));
        Self::along(question.about(subject), steps, question.answer(value))
    }

    fn along(
        start: Expression,
        way: impl Iterator<Item = Rewriting<Expression>>,
        value: Expression,
    ) -> Option<Self> {
        let (mut shown, end, mut steps) = (line(&start)?, line(&value)?, Vec::new());
        for step in way {
            let fits = steps.len() < MOST_STEPS && poll(0).is_ok();
            let Some(line) = line(&step.result).filter(|_| fits) else { break };
            // Reading `ω·2+1` as one constant changes the tree, but is no step for a reader.
            if line != shown && !matches!(step.justification, Justification::NormalForm) {
                steps.push(step);
            }
            shown = line;
        }
        if shown != end {
            steps.push(Rewriting::evaluating("More steps by the same laws", value));
        }
        (!steps.is_empty()).then_some(Self { start, steps })
    }

    /// Whether the steps are propositions, and so equivalent and not equal.
    pub fn is_comparison(&self) -> bool {
        self.steps.last().is_some_and(|last| matches!(last.result, Expression::Proposition(_)))
    }
}

fn line(expression: &Expression) -> Option<String> {
    let mut line = Clipped::to(LONGEST_LINE);
    Notation::Unicode.write(expression, &mut line).ok().map(|()| line.text)
}

/// The steps from an expression to its value, as far as they stay within the limits.
fn evaluation<'a>(
    start: &Expression,
    names: &'a Values,
) -> impl Iterator<Item = Rewriting<Expression>> + use<'a> {
    // Each run of steps is made before the one that leads to it is shown, so it must not start from a
    // result that is too long to show.
    let next = |from: &Expression| line(from).and_then(|_| advance(from, names));
    successors(next(start), move |steps| next(&steps.last()?.result)).flatten()
}

/// The next steps. `None` if the expression is a value, or if a step would pass a limit.
fn advance(whole: &Expression, names: &Values) -> Option<Vec<Rewriting<Expression>>> {
    let (left, relation, right) = match whole {
        Expression::Term(term) => return within(term, names, Expression::Term),
        Expression::Proposition(Proposition::Compare(a, relation, b)) => (a, *relation, b),
        _ => return None,
    };
    let compare = |a, b| Expression::Proposition(Proposition::Compare(a, relation, b));
    match (left.as_constant(), right.as_constant()) {
        (None, _) => within(left, names, |left| compare(left, right.clone())),
        (_, None) => within(right, names, |right| compare(left.clone(), right)),
        (Some(a), Some(b)) => {
            Some(vec![comparison::compare(a, relation, b).map(Expression::Proposition)])
        }
    }
}

/// The next steps on a part, each put back into the whole.
fn within<T>(part: &Term, names: &Values, whole: impl Fn(Term) -> T) -> Option<Vec<Rewriting<T>>> {
    Some(innermost(part, names)?.into_iter().map(|step| step.map(&whole)).collect())
}

/// The next steps on the leftmost operation whose operands are constants.
fn innermost(term: &Term, names: &Values) -> Option<Vec<Rewriting<Term>>> {
    let (symbol, arguments) = match term.shape() {
        Shape::Constant(_) | Shape::Bound(_) => return None,
        Shape::Chosen(name) => {
            return Some(vec![Rewriting::evaluating("Putting in the value", names.get(name)?)]);
        }
        Shape::Apply(symbol, arguments) => (*symbol, arguments),
    };
    let Some(index) = arguments.iter().position(|part| part.as_constant().is_none()) else {
        let constants: Vec<_> = arguments.iter().filter_map(Term::as_constant).cloned().collect();
        return rewrite::rewrite(symbol, &constants);
    };
    within(&arguments[index], names, |part| {
        let mut arguments = arguments.clone();
        arguments[index] = part;
        symbol.of(arguments)
    })
}
