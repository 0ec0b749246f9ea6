//! Universal statements that a proof may cite.

use crate::proof::Rule;
use crate::term::{Proposition, Term, Variable};

pub struct Law {
    rule: &'static Rule,
    variables: Vec<Variable>,
    /// It holds for all values of the variables.
    body: Proposition,
}

impl Law {
    /// The law that a proposition holds, whose outer "for all"s become its variables.
    pub fn new(rule: &'static Rule, statement: &Proposition) -> Self {
        let mut variables = Vec::new();
        let body = without_prefix(statement, &mut variables);
        Self { rule, variables, body }
    }

    /// Its name, source and standing.
    pub fn rule(&self) -> &'static Rule {
        self.rule
    }

    pub fn is(&self, rule: &Rule) -> bool {
        std::ptr::eq(self.rule, rule)
    }

    pub fn variables(&self) -> &[Variable] {
        &self.variables
    }

    pub fn body(&self) -> &Proposition {
        &self.body
    }

    /// Its body with these ground terms for its variables.
    pub fn instance(&self, terms: &[Term]) -> Option<Proposition> {
        let fits = terms.len() == self.variables.len() && terms.iter().all(Term::is_ground);
        let pairs = self.variables.iter().zip(terms);
        fits.then(|| {
            pairs.fold(self.body.clone(), |body, (variable, term)| body.substitute(variable, term))
        })
    }
}

/// Removes each "for all" that stands under nothing but "or", and collects its variable.
fn without_prefix(proposition: &Proposition, variables: &mut Vec<Variable>) -> Proposition {
    Proposition::any(proposition.disjuncts().iter().map(|side| match side {
        Proposition::Forall(variable, body) => {
            variables.push(variable.clone());
            without_prefix(body, variables)
        }
        _ => side.clone(),
    }))
}
