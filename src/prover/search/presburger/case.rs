//! One case of the search: its numbers, and the facts that those do not yet account for.

use std::rc::Rc;

use super::fragment::Literal;
use super::model::Model;
use super::numbers::{Numbers, Obstacle, Theory};
use crate::ordinal::Relation;
use crate::prover::search::fact::Fact;
use crate::prover::search::farkas::Ledger;
use crate::term::{Proposition, Term, Variable};

#[derive(Clone, Default)]
pub struct Case {
    pub numbers: Numbers,
    /// Comparisons that need a split or are not known to be of numbers, the newest last.
    pub comparisons: Vec<Rc<Fact>>,
    pub disjunctions: Vec<Rc<Fact>>,
    pub universals: Vec<Rc<Fact>>,
    /// Each "there is" that has been given a name.
    pub choices: Vec<(Proposition, Variable)>,
    /// The terms at which the next "for all" with each of these variables is used.
    pub witnesses: Vec<(Variable, Term)>,
}

/// What keeps a comparison out of the rows.
pub enum Delay {
    /// It needs a split on this comparison.
    Condition(Proposition),
    /// It needs a split on which of its two terms is the less.
    Unequal,
    /// Its terms are not known to be finite.
    Foreign,
}

impl Case {
    /// The same case with its comparisons only.
    pub fn conjunctive(&self) -> Self {
        let (numbers, comparisons) = (self.numbers.clone(), self.comparisons.clone());
        Self { numbers, comparisons, choices: self.choices.clone(), ..Self::default() }
    }

    /// Takes a comparison into the numbers, or forgets it if it is of no use.
    pub fn absorb(&mut self, fact: &Rc<Fact>, theory: &mut Theory) -> Result<(), Delay> {
        if let Some(sides @ [_, high]) = self.numbers.bounded(&fact.proposition) {
            let is_usable = self.prepare([high], theory)?;
            if !is_usable || self.numbers.bound(sides, fact, &theory.laws).is_none() {
                return Ok(());
            }
        }
        match self.numeric(&fact.proposition).ok_or(Delay::Foreign)? {
            Literal::Finite(_, true) => {}
            Literal::Compare(_, Relation::UNEQUAL, _) => return Err(Delay::Unequal),
            literal => {
                if self.prepare(literal.terms(), theory)? {
                    self.numbers.assert(fact, theory);
                }
            }
        }
        Ok(())
    }

    /// Defines the operations in numeric terms, and says whether that can be done.
    pub fn prepare<'a>(
        &mut self,
        terms: impl IntoIterator<Item = &'a Term>,
        theory: &mut Theory,
    ) -> Result<bool, Delay> {
        match terms.into_iter().try_for_each(|term| self.numbers.prepare(term, theory)) {
            Ok(()) => Ok(true),
            Err(Obstacle::Unusable) => Ok(false),
            Err(Obstacle::Condition(condition)) => Err(Delay::Condition(condition)),
        }
    }

    /// The comparison, if it is one of natural numbers.
    pub fn numeric<'a>(&self, proposition: &'a Proposition) -> Option<Literal<'a>> {
        Literal::of(proposition).filter(|it| it.terms().all(|term| self.numbers.is_numeric(term)))
    }

    /// Whether the model leaves nothing to do about a proposition. A quantifier must have been taken in.
    pub fn is_content(
        &self,
        proposition: &Proposition,
        model: &Model,
        ledger: &mut Ledger,
    ) -> bool {
        match proposition {
            Proposition::Compare(..) if self.numeric(proposition).is_some() => {
                !model.violates(proposition, ledger)
            }
            Proposition::Compare(..) => {
                self.numbers.bounded(proposition).is_none_or(|[_, high]| {
                    self.numbers.is_numeric(high) && model.value(high, ledger).is_none()
                })
            }
            Proposition::And(parts) => {
                parts.iter().all(|part| self.is_content(part, model, ledger))
            }
            Proposition::Or(parts) => parts.iter().any(|part| self.is_content(part, model, ledger)),
            Proposition::Forall(..) => {
                self.universals.iter().any(|it| it.proposition == *proposition)
            }
            Proposition::Exists(..) => self.choices.iter().any(|(own, _)| own == proposition),
        }
    }
}
