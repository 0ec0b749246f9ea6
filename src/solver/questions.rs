//! The questions, for any kind of position.

use super::inquiry::Inquiry;
use super::kinds::Solve;
use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::{Move, PosetGame, Position, for_any_kind};
use crate::proof::{Answer, Basis, Derivation, Moves, Player, Proved, Verdict, message};
use crate::theorems::one_bite;

/// The step budget for looking for a second, better derivation of an answer.
const QUICK_SECONDS: f64 = 0.02;

/// Who wins a position, and how, as far as that is quick to find.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub position: Position,
    pub winner: Answer<Player>,
    /// Present exactly when the first player is known to win.
    pub bite: Option<Answer<Move>>,
}

impl Analysis {
    /// The proof of the winner, and then that of the move if it is another.
    pub fn derivations(&self) -> Vec<&Derivation> {
        let winner = self.winner.as_ref().ok().map(|winner| &winner.derivation);
        let bite = self.bite.iter().flatten().map(|bite| &bite.derivation);
        winner
            .into_iter()
            .chain(bite.filter(|bite| winner.is_none_or(|winner| !winner.is(bite))))
            .collect()
    }

    pub fn basis(&self) -> Option<Basis> {
        self.derivations().into_iter().map(Derivation::basis).reduce(Basis::and)
    }
}

impl Inquiry<'_> {
    pub(super) fn verdict(&mut self, position: &Position) -> Answer<Verdict<Move>> {
        for_any_kind!(position, it => it.verdict(self))
    }

    /// The move of a verdict for the first player, or else one that further work finds.
    pub(super) fn move_for(
        &mut self,
        position: &Position,
        verdict: Proved<Verdict<Move>>,
    ) -> Answer<Move> {
        if let Verdict::First(Some(value)) = verdict.value {
            return Ok(Proved { value, derivation: verdict.derivation });
        }
        self.move_to(position, &Ordinal::ZERO)
    }

    pub(super) fn move_to(&mut self, position: &Position, value: &Ordinal) -> Answer<Move> {
        for_any_kind!(position, it => it.move_to(value, self))
    }

    pub(super) fn bites_leaving(&mut self, position: &Position, value: &Ordinal) -> Answer<Moves> {
        for_any_kind!(position, it => it.moves_to(value, self))
    }

    pub fn winner(&mut self, position: &Position) -> Answer<Player> {
        for_any_kind!(position, it => it.winner(self))
    }

    pub fn best_move(&mut self, position: &Position) -> Answer<Option<Move>> {
        let verdict = self.verdict(position)?;
        if verdict.value.is_p() {
            return Ok(verdict.map(|_| None));
        }
        let reword = |reason| message!("the first player wins, but no move is known: {}", reason);
        let bite = self.move_for(position, verdict).map_err(|unknown| unknown.reworded(reword))?;
        Ok(bite.map(Some))
    }

    pub fn moves(&mut self, position: &Position) -> Answer<Moves> {
        self.bites_leaving(position, &Ordinal::ZERO)
    }

    /// The Grundy value.
    pub fn value(&mut self, position: &Position) -> Answer<Ordinal> {
        for_any_kind!(position, it => it.grundy(self))
    }

    /// Whether this one move wins. An illegal move does not.
    pub fn wins(&mut self, position: &Position, bite: &Move) -> Answer<bool> {
        if !position.allows(bite) {
            return Ok(
                one_bite::RULE.proves(false, message!("{} is no legal move in {}", bite, position))
            );
        }
        let rest = position.bite(bite)?;
        let judge = |inquiry: &mut Self| {
            let Proved { value: winner, derivation } = inquiry.winner(&rest)?;
            Ok(one_bite::judge(bite, &rest, winner, derivation))
        };
        // No bite of a P-position wins, however hard it is to say why.
        let Some(is_p) = self.quick_p_proof(position) else { return judge(self) };
        let loses = one_bite::of_a_p_position(position, bite, is_p);
        Ok(match self.under(self.budget.with_step_budget(QUICK_SECONDS), judge) {
            Ok(direct) if direct.derivation.rests_on() <= loses.rests_on() => direct,
            _ => Proved { value: false, derivation: loses },
        })
    }

    fn quick_p_proof(&mut self, position: &Position) -> Option<Derivation> {
        let verdict = self.under(self.budget.with_step_budget(QUICK_SECONDS), |inquiry| {
            inquiry.without_move_search(|inquiry| inquiry.verdict(position))
        });
        verdict.ok().filter(|verdict| verdict.value.is_p()).map(|verdict| verdict.derivation)
    }

    /// The winner, and then a move if about a second of estimated work finds one.
    pub fn analyse(&mut self, position: &Position) -> Analysis {
        self.analyse_under(position, self.budget.with_step_budget(1.0))
    }

    /// The winner, and then a move if one is found under this budget.
    pub(super) fn analyse_under(&mut self, position: &Position, budget: Budget) -> Analysis {
        let verdict = self.verdict(position);
        let winner = verdict.clone().map(|verdict| verdict.map(|verdict| verdict.winner()));
        let bite = verdict
            .ok()
            .filter(|verdict| !verdict.value.is_p())
            .map(|verdict| self.under(budget, |inquiry| inquiry.move_for(position, verdict)));
        Analysis { position: position.clone(), winner, bite }
    }
}
