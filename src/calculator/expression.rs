//! The value of one expression, with nothing bound and nothing more asked.

use std::sync::Arc;

use super::report::{Outcome, Report};
use super::{Calculator, query};
use crate::budget::Budget;
use crate::language::context::Context;
use crate::language::evaluator::Evaluator;
use crate::language::syntax::{Statement, parse_statement};
use crate::language::{Error, Source, Span};
use crate::laws::Theory;
use crate::proof::{Message, message};
use crate::prover::CheckedProofs;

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
        let mut done = self.attempt(&mut source, &budget);
        // As for a statement, the caches must not change the answer.
        if budget.was_crowded_out() {
            self.solver.clear_caches();
            done = self.attempt(&mut source, &budget);
        }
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
        let theory = Theory::of_session(&self.lemmas);
        let mut context = Context::new(self.solver.inquiry_under(budget.clone()), false);
        context.spot_check = !self.skips_spot_check;
        let prover = CheckedProofs(theory);
        let mut evaluator = Evaluator::new(context, &self.names, &prover);
        let outcome = query::value(&mut evaluator, theory, &expr)?;
        Ok((outcome, evaluator.context.into_notes()))
    }
}
