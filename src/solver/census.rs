//! The questions that only a search of every position answers.

use num_traits::ToPrimitive;

use super::inquiry::Inquiry;
use crate::position::board::Interior;
use crate::position::order::MAX_ELEMENTS;
use crate::position::{Board, PosetGame, Position};
use crate::proof::{Answer, Proved, Unknown, message};
use crate::search::sorted::Sorter;
use crate::search::{hopeless, ideal, remoteness};
use crate::theorems::divisors;
use crate::theorems::exhaustion::RULE;

impl Inquiry<'_> {
    /// How many positions inside a finite board the second player wins.
    pub fn count_p_positions(&mut self, board: &Board) -> Answer<u64> {
        let budget = &self.budget;
        let count = self.caches.finite(budget).count_p_positions(&ideal(board, budget)?, budget)?;
        let about =
            message!("a search of every position inside {} finds {} P-positions", board, count);
        Ok(RULE.proves(count, about))
    }

    /// Those positions, in the lexicographic order of their rows. The interior is the board's.
    pub fn p_positions(
        &mut self,
        board: &Board,
        interior: Interior,
    ) -> Answer<impl Iterator<Item = Board> + use<>> {
        let Proved { value: count, derivation } = self.count_p_positions(board)?;
        let (budget, mut sorter) = (&self.budget, Sorter::new(&interior.lengths()));
        budget.reserve(sorter.bytes_for(count))?;
        let mut keep = |lengths: &[u32]| sorter.push(lengths);
        self.caches.finite(budget).each_p_position(&ideal(board, budget)?, budget, &mut keep)?;
        let value = sorter.into_sorted().map(move |lengths| interior.board(&lengths));
        Ok(Proved { value, derivation })
    }

    /// How many moves a finite game lasts, if the winner hurries and the loser delays.
    pub fn remoteness(&mut self, position: &Position) -> Answer<u64> {
        self.caches.make_room(&self.budget);
        let moves = match position {
            Position::Board(board) if board.lying().dimension() == 2 => {
                let board = board.lying();
                let interior = Interior::of(&board).ok_or_else(|| hopeless(&self.budget))?;
                let positions = board.count_positions(0)?.and_then(|count| count.to_f64());
                let positions = positions.unwrap_or(f64::INFINITY);
                remoteness::of_rows(&interior.lengths(), positions, &self.budget)?
            }
            Position::Board(board) if has_few_lines(board) => {
                remoteness::of_lines(&ideal(board, &self.budget)?, &self.budget)?
            }
            Position::Divisors(it) => {
                return divisors::carry(it, self.remoteness(&it.board().clone().into()));
            }
            _ => {
                let limit = "too large: the limit for remoteness is 1,000 moves, except on a board in \
                    the plane or with at most 64 lines";
                let moves = position.try_legal_moves(MAX_ELEMENTS)?;
                let moves = moves.ok_or_else(|| Unknown::too_large(&limit))?;
                remoteness::of_poset(&position.order_of(&moves), &self.budget)?
            }
        };
        let about = message!(
            "a search of every position inside {} finds that it lasts {} moves if the winner \
             hurries and the loser delays",
            position,
            moves
        );
        Ok(RULE.proves(moves, about))
    }
}

/// A search by lines costs their number squared for each position, and one by moves their number.
fn has_few_lines(board: &Board) -> bool {
    Interior::of(&board.lying()).is_some_and(|interior| interior.lengths().len() <= 64)
}
