//! Universal statements that a proof may cite.

use std::sync::Arc;

use crate::proof::{Basis, Rule};
use crate::term::{Proposition, Term, Variable};

pub struct Law {
    rule: &'static Rule,
    /// That of its rule, unless it is a user's lemma.
    name: Arc<str>,
    basis: Basis,
    /// The index of each is its place here.
    variables: Vec<Variable>,
    /// It holds for all values of the variables.
    body: Proposition,
}

impl Law {
    /// The law that a proposition holds. Each "for all" that is inside no "some" gives it a variable.
    pub fn new(rule: &'static Rule, statement: &Proposition) -> Self {
        let mut variables = Vec::new();
        let body = prenex(&statement.shifted(universals(statement)), &mut variables);
        Self { rule, name: rule.name.into(), basis: Basis::of(rule.standing), variables, body }
    }

    /// The same law as a user's lemma, with its own name and what its own proof rests on.
    #[must_use]
    pub fn into_lemma(self, name: Arc<str>, basis: Basis) -> Self {
        Self { name, basis, ..self }
    }

    pub fn rule(&self) -> &'static Rule {
        self.rule
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn basis(&self) -> Basis {
        self.basis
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

/// How many variables [`prenex`] collects, at most.
fn universals(proposition: &Proposition) -> usize {
    match proposition {
        Proposition::Forall(_, body) => 1 + universals(body),
        Proposition::And(parts) | Proposition::Or(parts) => parts.iter().map(universals).sum(),
        Proposition::Compare(..) | Proposition::Exists(..) => 0,
    }
}

/// Removes each "for all" that stands under nothing but "and" and "or", and collects a new variable
/// for it. No quantifier captures that, since all of theirs have higher indices.
fn prenex(proposition: &Proposition, variables: &mut Vec<Variable>) -> Proposition {
    match proposition {
        Proposition::Forall(bound, body) => {
            let free = Variable { index: variables.len(), name: bound.name.clone() };
            variables.push(free.clone());
            prenex(&body.substitute(bound, &free.bound()), variables)
        }
        Proposition::And(parts) => Proposition::all(parts.iter().map(|it| prenex(it, variables))),
        Proposition::Or(parts) => Proposition::any(parts.iter().map(|it| prenex(it, variables))),
        Proposition::Compare(..) | Proposition::Exists(..) => proposition.clone(),
    }
}
