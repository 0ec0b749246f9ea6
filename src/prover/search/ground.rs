//! The values of ground terms and the statements of theorems, cached across branches.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::clauses::Clause;
use super::fact::Contradiction;
use super::repertoire::Repertoire;
use crate::budget::Stop;
use crate::language::context::{Context, InContext};
use crate::laws::{is_a_rule_of_the_game, rule_of};
use crate::logic::{GameTheorem, evaluate};
use crate::ordinal::Ordinal;
use crate::proof::{Evidence, Standing};
use crate::prover::threshold::threshold;
use crate::term::{Proposition, Symbol, Term};

/// The estimated time of one step, which is about that of comparing two nodes.
pub const SECONDS_PER_STEP: f64 = 3e-8;

/// Why the work on a branch ends early.
pub enum BranchEnd {
    Closed(Contradiction),
    Stopped,
}

impl From<Contradiction> for BranchEnd {
    fn from(contradiction: Contradiction) -> Self {
        Self::Closed(contradiction)
    }
}

impl From<Stop> for BranchEnd {
    fn from(_: Stop) -> Self {
        Self::Stopped
    }
}

pub struct GroundSolver<'o, 'a> {
    pub context: &'o mut Context<'a>,
    /// Results of a weaker standing are withheld.
    pub weakest: Standing,
    /// The steps that the present attempt has left.
    pub quota: Cell<u64>,
    laws: &'o Repertoire,
    values: FxHashMap<Term, Option<(Ordinal, Standing)>>,
    statements: FxHashMap<GameTheorem, Option<(Proposition, Standing)>>,
    thresholds: FxHashMap<(Term, Ordinal), Option<Ordinal>>,
}

impl<'o, 'a> GroundSolver<'o, 'a> {
    pub fn new(context: &'o mut Context<'a>, laws: &'o Repertoire) -> Self {
        let (values, statements, thresholds) = Default::default();
        Self {
            context,
            weakest: Standing::Notes,
            quota: Cell::new(u64::MAX),
            laws,
            values,
            statements,
            thresholds,
        }
    }

    /// The clauses whose standing is good enough.
    pub fn clauses(&self) -> impl Iterator<Item = &'o Clause> + use<'o> {
        let weakest = self.weakest;
        self.laws.clauses().filter(move |clause| clause.law.basis().standing <= weakest)
    }

    /// Charges the budget and the quota for so many steps.
    pub fn spend(&self, steps: u64) -> Result<(), Stop> {
        self.quota.update(|left| left.saturating_sub(steps));
        if self.quota.get() == 0 {
            return Err(Stop::OutOfSteps);
        }
        self.context.budget().spend(SECONDS_PER_STEP * steps as f64)
    }

    /// The value of a function at constants, unless that is unknown or too long to reason with.
    pub fn value(&mut self, term: &Term) -> Result<Option<Ordinal>, Stop> {
        const LONGEST: u64 = 5_000;
        let is_game = term.symbol().is_some_and(Symbol::is_about_the_game);
        if is_game && !self.laws.has_the_solver {
            return Ok(None);
        }
        if !self.values.contains_key(term) {
            let found = self.attempt(|context, evidence| evaluate(term, context, evidence));
            let length = found.as_ref().map_or(LONGEST, |(value, _)| value.length());
            self.spend(if is_game { 1_000 } else { 30 + 4 * length })?;
            self.values.insert(term.clone(), found.filter(|_| length <= LONGEST));
        }
        Ok(self.admitted(self.values[term].as_ref()))
    }

    pub fn statement(&mut self, theorem: &GameTheorem) -> Result<Option<Proposition>, Stop> {
        let is_available = self.laws.has_the_solver || is_a_rule_of_the_game(theorem);
        if !is_available || rule_of(theorem).standing > self.weakest {
            return Ok(None);
        }
        if !self.statements.contains_key(theorem) {
            let found = self.attempt(|context, evidence| theorem.statement(context, evidence));
            self.spend(1_000)?;
            self.statements.insert(theorem.clone(), found);
        }
        Ok(self.admitted(self.statements[theorem].as_ref()))
    }

    /// See [`threshold`].
    pub fn threshold(&mut self, term: &Term, target: &Ordinal) -> Option<Ordinal> {
        let find = || threshold(term, target, self.context.budget());
        self.thresholds.entry((term.clone(), target.clone())).or_insert_with(find).clone()
    }

    /// One hard question must leave some of the step budget for the others.
    fn attempt<T>(
        &mut self,
        ask: impl FnOnce(&mut Context<'a>, &mut Evidence) -> Option<T>,
    ) -> Option<(T, Standing)> {
        let (share, mut evidence) = (self.context.budget().portion(0.7), Evidence::default());
        let answer = self.context.under(share, |context| ask(context, &mut evidence));
        Some((answer?, evidence.rests_on().unwrap_or(Standing::Elementary)))
    }

    fn admitted<T: Clone>(&self, result: Option<&(T, Standing)>) -> Option<T> {
        result.filter(|(_, standing)| *standing <= self.weakest).map(|(result, _)| result.clone())
    }
}
