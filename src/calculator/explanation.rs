//! The explanation of a statement that did not ask for one.

use std::sync::Arc;

use super::Calculator;
use super::report::{Claim, Evaluation, Outcome, Report};
use super::{factor, query};
use crate::language::evaluator::Evaluator;
use crate::language::syntax::{Assertion, Form, Justification, Source, Statement, parse_statement};
use crate::language::value::Value;
use crate::language::{Error, Span};
use crate::laws::Theory;
use crate::proof::message;

impl Report {
    /// What [`Calculator::explain`] would add to this answer: "proof", "steps" or "reason".
    #[must_use]
    pub fn explanation(&self) -> Option<&'static str> {
        let is_worked_out = || match self.statement.as_deref() {
            Some(Statement::Evaluate(expr)) => {
                !matches!(expr.form, Form::Ordinal(_) | Form::Name(_))
            }
            _ => true,
        };
        match &self.outcome {
            Outcome::Claim(Claim { truth: Ok(_), .. }) => Some("proof"),
            Outcome::Factor(_) => Some("steps"),
            Outcome::Position(analysis, _) if analysis.winner.is_ok() => Some("reason"),
            Outcome::Value(Evaluation { value: Ok(value), evidence }) => match value {
                Value::Truth(_) => Some("proof"),
                _ if !evidence.is_empty() => Some("reason"),
                Value::Ordinal(_) if is_worked_out() => Some("steps"),
                _ => None,
            },
            _ => None,
        }
    }
}

impl Calculator {
    /// Explains a claim, an expression or a `factor`, and changes no name or lemma. To explain one
    /// that has run, give the calculator the names and lemmas that it had before.
    ///
    /// ```
    /// let mut calculator = ordinal_chomp::Calculator::new();
    /// calculator.run("let a = ω+1");
    /// assert!(calculator.explain("a·2").to_string().starts_with("ω·2+1\n"));
    /// ```
    pub fn explain(&mut self, statement: &str) -> Report {
        let mut source = Source::lone(statement);
        let outcome = self.explained(&mut source).unwrap_or_else(Outcome::Error);
        Report::new(source, outcome)
    }

    fn explained(&mut self, source: &mut Arc<Source>) -> Result<Outcome, Error> {
        let (statement, _) = parse_statement(source, &self.names)?;
        let explain = |evaluator: &mut Evaluator<'_>, theory: Theory<'_>| match statement {
            Statement::Claim { expected, assertion } => {
                query::explain(evaluator, theory, &assertion, expected)
            }
            Statement::Evaluate(proposition) => {
                let justification = Justification::default();
                let assertion = Assertion { label: None, proposition, justification };
                query::explain(evaluator, theory, &assertion, true)
            }
            Statement::Factor { subject, .. } => {
                factor::factor(evaluator, &subject, true).or_else(query::unknown_value)
            }
            _ => Err(Error::new(
                &Span::new(source, 0..source.text.len()),
                message!("this has no explanation"),
            )),
        };
        self.evaluating(&self.solver.budget(), true, explain).0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_what_the_statement_explain_gives() {
        let mut calculator = Calculator::new();
        calculator.run("let α = ω+1; let m = move(3×5); ω+2");
        for (statement, same) in [
            ("α·ans", "explain α·ans"),
            ("bite(3×5, m)", "explain bite(3×5, m)"),
            ("factor α·2", "explain factor α·2"),
            ("claim ∀ n < ω: n < α", "explain ∀ n < ω: n < α"),
            (
                "refute ∀ β: β < α by { take β = α·2 }",
                "refute \"r\": ∀ β: β < α by { take β = α·2 }; explain \"r\"",
            ),
        ] {
            let explanation = calculator.explain(statement);
            assert!(explanation.error().is_none(), "{explanation}");
            assert_eq!(explanation.to_string(), calculator.run(same).pop().unwrap().to_string());
        }
    }

    #[test]
    fn only_an_answer_with_more_to_say_offers_it() {
        let script = "refute 1 = 2; 1+ω; factor 6; 2×ω; grundy(2×2); 7; ω×ω×ω; let a = 1+1; 1 - 2";
        let offers =
            Calculator::new().run(script).iter().map(Report::explanation).collect::<Vec<_>>();
        assert_eq!(offers[..5], ["proof", "steps", "steps", "reason", "reason"].map(Some));
        assert_eq!(offers[5..], [None; 4]);
    }
}
