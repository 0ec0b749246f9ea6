//! What a theorem about any kind of position can be asked, and what it can ask in return.

use super::attempt::{Attempt, NoAnswer, named_move};
use crate::budget::Budget;
use crate::proof::{Answer, Message, Verdict};

/// A kind of position, as theorems and their derivations speak of it.
pub trait Subject: Sized {
    type Move;
    /// A Grundy value.
    type Value;
    /// The solver, with all that a theorem may ask it about this kind.
    type Oracle<'a>;

    fn name(&self) -> Message;
    fn name_move(bite: &Self::Move) -> Message;
    fn name_value(value: &Self::Value) -> Message;
}

/// The solver, as a theorem sees it.
pub trait Oracle<P: Subject> {
    fn budget(&self) -> &Budget;
    fn trusts_citations(&self) -> bool;
    fn grundy(&mut self, position: &P) -> Answer<P::Value>;
}

/// Each method is one question, and by default has no answer.
#[expect(unused_variables, reason = "the names document the defaults")]
pub trait Theorem<P: Subject>: Sync {
    /// The verdict, with a move only if that takes no further work.
    fn winner(&self, position: &P, oracle: P::Oracle<'_>) -> Attempt<Verdict<P::Move>> {
        Err(NoAnswer::Inapplicable)
    }

    /// A winning move, in a position that the first player is known to win.
    fn winning_move(&self, position: &P, oracle: P::Oracle<'_>) -> Attempt<P::Move> {
        named_move(self.winner(position, oracle)?)
    }

    /// Every winning move.
    fn moves(&self, position: &P, oracle: P::Oracle<'_>) -> Attempt<Vec<P::Move>> {
        Err(NoAnswer::Inapplicable)
    }

    fn grundy(&self, position: &P, oracle: P::Oracle<'_>) -> Attempt<P::Value> {
        Err(NoAnswer::Inapplicable)
    }
}
