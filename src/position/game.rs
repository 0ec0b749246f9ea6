//! What all kinds of position have in common.

use super::moves::{IllegalMove, Move};
use super::order::{MAX_ELEMENTS, Order};
use crate::budget::{Stop, unwatched};
use crate::formula::Spell;

/// A game on a partial order, in which a move takes an element and all that lie above it.
///
/// These methods are all that a finite kind needs to be searched, drawn, played and summed.
pub trait PosetGame: Spell + Clone + Eq {
    /// Every legal move, unless there are more than `most`. It keeps to the limits of the running
    /// question.
    fn try_legal_moves(&self, most: usize) -> Result<Option<Vec<Move>>, Stop>;

    fn allows(&self, bite: &Move) -> bool;

    /// Whether one legal move takes another with it, as it does itself.
    fn takes(&self, bite: &Move, other: &Move) -> bool;

    fn after(&self, bite: &Move) -> Result<Self, IllegalMove>;

    /// Some of the moves that take least, which keep a game going. They need not all be legal.
    fn small_bites(&self) -> Box<dyn Iterator<Item = Move> + '_>;

    /// Roughly the bytes that this holds.
    fn weight(&self) -> u64;

    /// The work of writing it out, in characters of ordinary text.
    fn print_cost(&self) -> u64 {
        self.weight() / 8
    }

    /// Does now, while the limits apply, any long work that writing it needs.
    fn prepare_to_print(&self) -> Result<(), Stop> {
        Ok(())
    }

    /// Whether it is written with an operator that binds more loosely than `+`.
    fn needs_brackets(&self) -> bool {
        false
    }

    fn is_finite(&self) -> bool {
        true
    }

    /// As [`try_legal_moves`](Self::try_legal_moves), for a caller that has no way to fail.
    fn legal_moves(&self, most: usize) -> Option<Vec<Move>> {
        unwatched(|| self.try_legal_moves(most)).ok()?
    }

    /// Whether no move is left.
    fn is_over(&self) -> bool {
        self.legal_moves(0).is_some()
    }

    /// The order among some legal moves, which are at most [`MAX_ELEMENTS`].
    fn order_of(&self, moves: &[Move]) -> Order {
        debug_assert!(moves.len() <= MAX_ELEMENTS);
        Order::new(moves.len(), |a, b| self.takes(&moves[a], &moves[b]))
    }

    /// The least move that `rest` lacks, if there is one and it is quick to find. Otherwise it may
    /// be any move, so [`move_leaving`](Self::move_leaving) checks it.
    fn least_outside(&self, rest: &Self) -> Option<Move> {
        let moves = self.try_legal_moves(100_000).ok()??;
        let outside = moves.into_iter().filter(|bite| !rest.allows(bite));
        outside.reduce(|least, bite| if self.takes(&bite, &least) { bite } else { least })
    }

    /// The move that leaves `rest`, if there is one and it is quick to find.
    fn move_leaving(&self, rest: &Self) -> Option<Move> {
        self.least_outside(rest).filter(|bite| self.after(bite).is_ok_and(|left| left == *rest))
    }
}
