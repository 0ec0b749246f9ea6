//! How each kind of position is solved. One that has no method of its own gets the plain search.

use super::inquiry::Inquiry;
use super::options::first_of;
use crate::ordinal::Ordinal;
use crate::position::{Board, Complex, Divisors, Move, Poset, PosetGame, Position};
use crate::proof::{Answer, Moves, Player, Verdict};
use crate::theorems::posets::PlainGame;
use crate::theorems::{divisors, stealing};

/// A move wins if it leaves the value 0. In a sum it must leave the nim-sum of the other summands.
pub(super) trait Solve: PosetGame + Into<Position> {
    /// The winner, with a move only if that takes little further work.
    fn verdict(&self, inquiry: &mut Inquiry<'_>) -> Answer<Verdict<Move>> {
        let game = PlainGame::of(self.clone().into(), &inquiry.budget)?;
        stealing::on_a_poset(&game).map_or_else(
            || Ok(game.moves_to(&Ordinal::ZERO, &inquiry.budget)?.map(Verdict::by_first_of)),
            Ok,
        )
    }

    fn winner(&self, inquiry: &mut Inquiry<'_>) -> Answer<Player> {
        Ok(self.verdict(inquiry)?.map(|verdict| verdict.winner()))
    }

    fn grundy(&self, inquiry: &mut Inquiry<'_>) -> Answer<Ordinal> {
        PlainGame::of(self.clone().into(), &inquiry.budget)?.grundy(&inquiry.budget)
    }

    /// The moves that leave this value.
    fn moves_to(&self, value: &Ordinal, inquiry: &mut Inquiry<'_>) -> Answer<Moves> {
        Ok(PlainGame::of(self.clone().into(), &inquiry.budget)?
            .moves_to(value, &inquiry.budget)?
            .map(Moves::all))
    }

    /// One move that leaves this value. For the value 0, the first player must be known to win.
    fn move_to(&self, value: &Ordinal, inquiry: &mut Inquiry<'_>) -> Answer<Move> {
        first_of(self.moves_to(value, inquiry)?, value)
    }
}

impl Solve for Poset {}

impl Solve for Board {
    fn verdict(&self, inquiry: &mut Inquiry<'_>) -> Answer<Verdict<Move>> {
        Ok(inquiry.board_verdict(self)?.map(|verdict| verdict.map(Move::Cell)))
    }

    fn winner(&self, inquiry: &mut Inquiry<'_>) -> Answer<Player> {
        inquiry.board_winner(self)
    }

    fn grundy(&self, inquiry: &mut Inquiry<'_>) -> Answer<Ordinal> {
        inquiry.board_grundy(self)
    }

    fn moves_to(&self, value: &Ordinal, inquiry: &mut Inquiry<'_>) -> Answer<Moves> {
        Ok(inquiry.board_moves_to(self, value)?.map(|moves| moves.map(Move::Cell)))
    }

    fn move_to(&self, value: &Ordinal, inquiry: &mut Inquiry<'_>) -> Answer<Move> {
        Ok(inquiry.board_move_to(self, value)?.map(Move::Cell))
    }
}

impl Solve for Complex {
    fn verdict(&self, inquiry: &mut Inquiry<'_>) -> Answer<Verdict<Move>> {
        Ok(inquiry.complex_verdict(self)?.map(|verdict| verdict.map(Move::Face)))
    }

    fn grundy(&self, inquiry: &mut Inquiry<'_>) -> Answer<Ordinal> {
        inquiry.complex_grundy(self)
    }

    fn moves_to(&self, value: &Ordinal, inquiry: &mut Inquiry<'_>) -> Answer<Moves> {
        Ok(inquiry.complex_moves_to(self, value)?.map(|moves| moves.map(Move::Face)))
    }

    fn move_to(&self, value: &Ordinal, inquiry: &mut Inquiry<'_>) -> Answer<Move> {
        Ok(inquiry.complex_move_to(self, value)?.map(Move::Face))
    }
}

impl Solve for Divisors {
    fn verdict(&self, inquiry: &mut Inquiry<'_>) -> Answer<Verdict<Move>> {
        let verdict = divisors::carry(self, inquiry.board_verdict(self.board()))?;
        Ok(verdict.map(|verdict| verdict.map(|cell| self.number(&cell))))
    }

    fn winner(&self, inquiry: &mut Inquiry<'_>) -> Answer<Player> {
        divisors::carry(self, inquiry.board_winner(self.board()))
    }

    fn grundy(&self, inquiry: &mut Inquiry<'_>) -> Answer<Ordinal> {
        divisors::carry(self, inquiry.board_grundy(self.board()))
    }

    fn moves_to(&self, value: &Ordinal, inquiry: &mut Inquiry<'_>) -> Answer<Moves> {
        let moves = divisors::carry(self, inquiry.board_moves_to(self.board(), value))?;
        Ok(moves.map(|moves| moves.map(|cell| self.number(&cell))))
    }

    fn move_to(&self, value: &Ordinal, inquiry: &mut Inquiry<'_>) -> Answer<Move> {
        let bite = divisors::carry(self, inquiry.board_move_to(self.board(), value))?;
        Ok(bite.map(|cell| self.number(&cell)))
    }
}
