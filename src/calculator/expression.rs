//! The value of one expression, with nothing bound and nothing more asked.

use std::sync::Arc;

use super::report::{Outcome, Report};
use super::{Calculator, query};
use crate::budget::Budget;
use crate::language::syntax::{Statement, parse_statement};
use crate::language::{Error, Source, Span};
use crate::proof::{Message, message};

impl Calculator {
    /// Evaluates one expression with the present names. Unlike a statement, it leaves `ans` as it
    /// is, and does not ask who wins a position.
    ///
    /// ```
    /// let mut calculator = ordinal_chomp::Calculator::new();
    /// calculator.run("let n = 3");
    /// assert_eq!(calculator.evaluate("n×(1+ω)").to_string(), "3×ω");
    /// assert!(calculator.evaluate("let n = 4").error().is_some());
    /// ```
    pub fn evaluate(&mut self, expression: &str) -> Report {
        let (mut source, budget) = (Source::lone(expression), self.solver.budget());
        let done = self.with_room(&budget, |this| this.attempt(&mut source, &budget), |_| false);
        let (outcome, notes) = done.unwrap_or_else(|error| (Outcome::Error(error), Vec::new()));
        Report { notes, ..Report::new(source, outcome) }
    }

    fn attempt(
        &mut self,
        source: &mut Arc<Source>,
        budget: &Budget,
    ) -> Result<(Outcome, Vec<Message>), Error> {
        let (Statement::Evaluate(expr), _) = parse_statement(source, &self.names)? else {
            let fault = message!("this is a statement, and only an expression has a value");
            return Err(Error::new(&Span::of_character(source, 0), fault));
        };
        let (outcome, notes) = self
            .evaluating(budget, false, |evaluator, theory| query::value(evaluator, theory, &expr));
        Ok((outcome?, notes))
    }
}
