//! The laws: statements in the calculator's language that a proof may take for granted.

mod arithmetic;
mod game;

use std::sync::LazyLock;

pub use arithmetic::CHAPTERS;

use super::kernel::{Proposition, Term, Variable};
use super::reading::read;
use crate::budget::unwatched;
use crate::language::syntax::{Form, parse_expression};
use crate::proof::{Rule, Standing};

pub struct Law {
    rule: &'static Rule,
    statement: &'static str,
    variables: Vec<Variable>,
    /// That the statement is not false at these values of its variables.
    body: Proposition,
}

/// The laws of arithmetic, and then those of the game.
pub fn laws() -> &'static [Law] {
    static ARITHMETIC: LazyLock<Vec<Rule>> = LazyLock::new(|| {
        let chapters = CHAPTERS.iter();
        let rules = chapters.flat_map(|&(_, source, laws)| {
            laws.iter().map(move |&(name, statement)| Rule {
                name,
                statement,
                source,
                standing: Standing::Elementary,
                example: statement,
                marked: None,
            })
        });
        rules.collect()
    });
    static LAWS: LazyLock<Vec<Law>> = LazyLock::new(|| {
        let arithmetic = ARITHMETIC.iter().map(|rule| (rule, rule.statement));
        let all = arithmetic.chain(game::LAWS.iter().copied());
        // The table outlives the statement that first needs it, so its limits must not cut it short.
        unwatched(|| all.map(|(rule, statement)| Law::new(rule, statement)).collect())
    });
    &LAWS
}

impl Law {
    fn new(rule: &'static Rule, statement: &'static str) -> Self {
        let expr = parse_expression(statement).expect("a test parses every law");
        let Form::Quantified(whole) = &expr.form else { unreachable!("a law begins with forall") };
        let (mut variables, reading) = (Vec::new(), read(whole, &whole.binders, &mut |_, _| None));
        let body = without_prefix(&reading.showing(false).negation(), &mut variables);
        Self { rule, statement, variables, body }
    }

    pub fn rule(&self) -> &'static Rule {
        self.rule
    }

    /// A law of arithmetic is a rule of its own, and one of the game is a case of its theorem.
    pub fn is_arithmetic(&self) -> bool {
        self.statement == self.rule.statement
    }

    pub fn variables(&self) -> &[Variable] {
        &self.variables
    }

    pub fn body(&self) -> &Proposition {
        &self.body
    }

    /// What it says of one ground term for each of its variables.
    pub fn instance(&self, terms: &[Term]) -> Option<Proposition> {
        let fits = terms.len() == self.variables.len() && terms.iter().all(Term::is_ground);
        let pairs = self.variables.iter().zip(terms);
        fits.then(|| {
            pairs.fold(self.body.clone(), |body, (variable, term)| body.substitute(variable, term))
        })
    }
}

/// Takes off each "for all" that stands under nothing but "or".
fn without_prefix(proposition: &Proposition, variables: &mut Vec<Variable>) -> Proposition {
    Proposition::any(proposition.disjuncts().iter().map(|side| match side {
        Proposition::Forall(variable, body) => {
            variables.push(variable.clone());
            without_prefix(body, variables)
        }
        _ => side.clone(),
    }))
}
