//! The bites that give a board some value, as a winning move in a sum must.

use super::inquiry::Inquiry;
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Answer, Cause, Moves, Proved, Unknown, message};
use crate::theorems::attempt::Fallback;
use crate::theorems::board::BoardOracle;
use crate::theorems::{exhaustion, sums};

impl Inquiry<'_> {
    pub(super) fn board_moves_to(&mut self, board: &Board, value: &Ordinal) -> Answer<Moves<Cell>> {
        if value.is_zero() {
            return self.board_moves(board);
        }
        self.bites_to(board, value, Self::board_moves)
    }

    /// For the value 0, the first player must be known to win.
    pub(super) fn board_move_to(&mut self, board: &Board, value: &Ordinal) -> Answer<Cell> {
        if value.is_zero() {
            return self.board_move(board);
        }
        let one_move = |inquiry: &mut Self, whole: &Board| {
            Ok(inquiry.winning_move(whole)?.map(|bite| Moves::all(Vec::from_iter(bite))))
        };
        first_of(self.bites_to(board, value, one_move)?, value)
    }

    /// By a formula or a search, or else by `ask`ing for winning moves beside a heap.
    fn bites_to(
        &mut self,
        board: &Board,
        value: &Ordinal,
        ask: impl FnOnce(&mut Self, &Board) -> Answer<Moves<Cell>>,
    ) -> Answer<Moves<Cell>> {
        let list = |inquiry: &mut Self, board: &Board| {
            let search = |inquiry: &mut Self| exhaustion::moves_to(board, value, inquiry);
            (inquiry.consult(|theorem, oracle| theorem.moves_to(board, value, oracle)))
                .map(|by| {
                    inquiry.small_search(board, by.derivation.rests_on(), search).unwrap_or(by)
                })
                .otherwise(|| search(inquiry))
                .or_unknown(|| none_found(value).reason)
        };
        match self.turned(board, list, Moves::restored) {
            Err(why) if !why.is_final() => self.beside_a_heap(board, value, ask),
            listed => listed,
        }
    }

    /// Of the moves that `ask` finds to win the sum of the board and a heap, those in the board.
    fn beside_a_heap(
        &mut self,
        board: &Board,
        heap: &Ordinal,
        ask: impl FnOnce(&mut Self, &Board) -> Answer<Moves<Cell>>,
    ) -> Answer<Moves<Cell>> {
        let whole = sums::beside_a_heap(board, heap)?;
        // The user has never seen the whole, so a reason that speaks of it would not help.
        let reword = |why: Unknown| match why.cause {
            Cause::Stopped(_) | Cause::TooLarge => why,
            Cause::NoTheorem | Cause::OpenProblem => Unknown::no_theorem(message!(
                "no theorem lists the bites of {} that leave the value {}",
                board,
                heap
            )),
        };
        let Proved { value: Moves { found, incomplete }, derivation } =
            ask(self, &whole).map_err(reword)?;
        let own = found.iter().filter(|bite| bite[0].is_zero());
        let found = own.map(|bite| Cell::new(bite[1..].iter().cloned())).collect();
        Ok(Proved {
            value: Moves { found, incomplete: incomplete.map(reword) },
            derivation: sums::by_a_heap(board, heap, &whole).using([derivation]),
        })
    }
}

/// The first of the moves that leave this value.
pub(super) fn first_of<M>(moves: Proved<Moves<M>>, value: &Ordinal) -> Answer<M> {
    let Proved { value: Moves { found, incomplete }, derivation } = moves;
    let reason = || incomplete.unwrap_or_else(|| none_found(value));
    Ok(Proved { value: found.into_iter().next().ok_or_else(reason)?, derivation })
}

pub(super) fn none_found(value: &Ordinal) -> Unknown {
    Unknown::no_theorem(message!("no bite was found that leaves the value {}", value))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::Solver;
    use crate::theorems::board::BoardTheorem;
    use crate::theorems::two_rows::TwoRows;

    /// A search replaces the formula and the heap on every board that is small enough to check.
    #[test]
    fn the_formula_and_the_heap_find_the_bites_that_a_search_does() {
        let mut solver = Solver::new();
        for (h, k, value) in itertools::iproduct!(2..12, 1..12, 1..20).filter(|(h, k, _)| k <= h) {
            let (board, value) = (Board::from_rows([h.into(), k.into()]).unwrap(), value.into());
            let inquiry = &mut solver.inquiry();
            let [searched, by_formula, by_heap] = [
                exhaustion::moves_to(&board, &value, inquiry),
                TwoRows.moves_to(&board, &value, inquiry),
                inquiry.beside_a_heap(&board, &value, Inquiry::board_moves).map_err(Into::into),
            ]
            .map(|moves| moves.unwrap().value.found);
            assert!(by_formula == searched && by_heap == searched, "{board} to {value}");
        }
    }

    #[test]
    fn the_reason_for_a_turned_board_names_the_bite_beside_the_heap() {
        let board = "transpose([ω, 3, 2])".parse().unwrap();
        let bite = Solver::new().inquiry().board_move_to(&board, &2.into()).unwrap();
        let reason = bite.derivation.premises()[0].premises()[0].about().to_string();
        assert!(reason.contains(&format!("(0, {}, 0)", bite.value[0])), "{reason}");
    }
}
