//! The order of attack on a complex: theorems on the complex and then on its options, exhaustive
//! search of the complex, and last a search of each option.

mod attack;
mod move_search;
#[cfg(test)]
mod tests;

use self::attack::{Attack, Stage};
use self::move_search::MoveSearch;
use super::inquiry::Inquiry;
use super::options::none_found;
use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::{Complex, Face};
use crate::proof::{Answer, Moves, Proved, Unknown, Verdict, message};
use crate::search::takeaway::Grundy;
use crate::theorems::attempt::{Fallback, NoAnswer};
use crate::theorems::complex::{Aim, ComplexOracle, Goal};
use crate::theorems::one_bite;
use crate::theorems::takeaway::exhaustion;
use crate::theorems::theorem::Oracle;
use crate::theorems::words::name;

impl<'a> Inquiry<'a> {
    fn attack(&mut self) -> Attack<'_, 'a> {
        Attack { inquiry: self, stage: Stage::MoveSearch, depth: 0 }
    }

    /// The winner, with a move only if that takes no further work.
    pub(super) fn complex_verdict(&mut self, complex: &Complex) -> Answer<Verdict<Face>> {
        Ok(self.attack().aim(complex, Goal { value: 0, needs_name: false })?.map(Aim::verdict))
    }

    pub(super) fn complex_move_to(&mut self, complex: &Complex, value: &Ordinal) -> Answer<Face> {
        let goal = Goal { value: as_goal(value)?, needs_name: true };
        let Proved { value: aim, derivation } = self.attack().aim(complex, goal)?;
        let value = aim.verdict().into_move().ok_or_else(|| none_found(value))?;
        Ok(Proved { value, derivation })
    }

    pub(super) fn complex_moves_to(
        &mut self,
        complex: &Complex,
        value: &Ordinal,
    ) -> Answer<Moves<Face>> {
        // No value exceeds the number of faces, whose count stops at the greatest `u64`.
        if !value.is_finite() || *value > complex.size() && complex.size() < u64::MAX {
            let about = message!(
                "{} has too few faces for an option of the value {}",
                name(complex),
                value
            );
            return Ok(one_bite::VALUES.proves(Moves::all(Vec::new()), about));
        }
        let moves = self.attack().bites_to(complex, as_goal(value)?)?;
        match &moves.value {
            Moves { found, incomplete: Some(unknown) } if found.is_empty() => Err(unknown.clone()),
            _ => Ok(moves),
        }
    }

    pub(super) fn complex_grundy(&mut self, complex: &Complex) -> Answer<Ordinal> {
        Ok(self.attack().grundy(complex)?.map(|value| Ordinal::from(value as u64)))
    }
}

fn as_goal(value: &Ordinal) -> Result<Grundy, Unknown> {
    value.to_u64().and_then(|it| it.try_into().ok()).ok_or_else(|| none_found(value))
}

fn no_rule() -> Unknown {
    Unknown::no_theorem(message!("no rule settles it"))
}

impl Oracle<Complex> for Attack<'_, '_> {
    fn budget(&self) -> &Budget {
        &self.inquiry.budget
    }

    fn trusts_citations(&self) -> bool {
        self.inquiry.cited
    }

    fn grundy(&mut self, complex: &Complex) -> Answer<Grundy> {
        match self.consult(complex, |theorem, oracle| theorem.grundy(complex, oracle)) {
            Err(NoAnswer::Inapplicable) => {
                self.search(|searcher, budget| exhaustion::grundy(complex, searcher, budget))
            }
            settled => settled,
        }
        .or_unknown(|| no_rule().reason)
    }
}

impl ComplexOracle for Attack<'_, '_> {
    fn aim(&mut self, complex: &Complex, goal: Goal) -> Answer<Aim> {
        match self.consult(complex, |theorem, oracle| theorem.aim(complex, goal, oracle)) {
            Err(NoAnswer::Inapplicable) => {
                let mut bites = MoveSearch::new(complex, goal.value);
                (bites.aim(self, Stage::Theorems))
                    .otherwise(|| {
                        self.search(|searcher, budget| {
                            exhaustion::aim(complex, goal.value, searcher, budget)
                        })
                    })
                    .otherwise(|| bites.aim(self, Stage::Search))
            }
            settled => settled,
        }
        .or_unknown(|| no_rule().reason)
    }

    fn bites_to(&mut self, complex: &Complex, value: Grundy) -> Answer<Moves<Face>> {
        let mut bites = MoveSearch::new(complex, value);
        let listed = (self
            .consult(complex, |theorem, oracle| theorem.bites_to(complex, value, oracle)))
        .otherwise(|| bites.begin_with_theorems(self))
        .otherwise(|| bites.all(self, Stage::Theorems))
        .otherwise(|| {
            self.search(|searcher, budget| exhaustion::bites_to(complex, value, searcher, budget))
        })
        .otherwise(|| bites.all(self, Stage::Search));
        // What was found before the search gave out still stands.
        listed.or_unknown(|| no_rule().reason).or_else(|obstacle| bites.so_far(obstacle))
    }
}
