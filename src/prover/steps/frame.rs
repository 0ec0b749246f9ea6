//! What is in view and what is known at one point of a proof in steps.

use std::sync::Arc;

use itertools::Itertools;

use super::outline::Role;
use crate::language::syntax::Expr;
use crate::logic::Law;
use crate::proof::Math;
use crate::prover::search::Given;
use crate::term::{Term, Variable};

#[derive(Clone, Default)]
pub struct Frame {
    pub environment: Vec<(Arc<str>, Term)>,
    pub variables: Vec<Variable>,
    pub facts: Vec<Known>,
    /// For the variables of the thesis, the lines that nothing smaller is a counterexample.
    pub least: Vec<(Variable, usize)>,
    /// The variable of the innermost induction, and its hypothesis for the present values of the others.
    pub induction: Option<(Term, usize)>,
    /// What this proof and those around it have named with `using`.
    pub using: Vec<Arc<Law>>,
}

#[derive(Clone)]
pub struct Known {
    pub line: usize,
    pub role: Role,
    /// As the user wrote it. `None` if it only repeats another in other words.
    pub said: Option<Math>,
}

/// What is to be shown, and the line that supposes that it fails.
#[derive(Clone)]
pub struct Goal {
    pub thesis: Expr,
    pub denial: usize,
}

impl Frame {
    pub fn bind(&mut self, name: &Arc<str>, variable: Variable) {
        self.environment.push((name.clone(), variable.chosen()));
        self.variables.push(variable);
    }

    pub fn term(&self, name: &str) -> Option<&Term> {
        self.environment.iter().rfind(|(own, _)| **own == *name).map(|(_, term)| term)
    }

    /// The line of what became known last.
    pub fn latest(&self) -> usize {
        self.facts.last().map_or(0, |known| known.line)
    }

    pub fn given(&self) -> Given {
        const LATEST: usize = 3;
        let shown = self.facts.iter().filter(|it| it.role == Role::Shown).map(|it| it.line);
        let earlier = shown.rev().skip(LATEST).collect_vec();
        let facts = self.facts.iter().map(|it| it.line).filter(|line| !earlier.contains(line));
        Given {
            variables: self.variables.clone(),
            facts: facts.collect(),
            earlier,
            least: self.least.clone(),
        }
    }
}
