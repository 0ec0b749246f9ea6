//! The order of attack on a board. It is turned to the standard orientation once, for all theorems.

use super::inquiry::Inquiry;
use super::move_search::MoveSearch;
use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::board::Orientation;
use crate::position::{Board, Cell, Eventually};
use crate::proof::{Answer, Moves, Player, Proved, Unknown, Verdict, message};
use crate::search::side::Side;
use crate::search::{Caches, idle_cache_bytes};
use crate::theorems::attempt::{Attempt, Fallback, NoAnswer, named_move, require};
use crate::theorems::board::{BoardOracle, BoardTheorem};
use crate::theorems::theorem::Oracle;
use crate::theorems::{THEOREMS, exhaustion, one_bite, symmetry, two_lines};

const FRUITLESS: &str = "no bite that was tried is known to win; a higher time limit tries more";

impl Inquiry<'_> {
    /// The answer of the first theorem that has one.
    #[expect(clippy::manual_try_fold, reason = "it goes on after an `Err`, not after an `Ok`")]
    pub(super) fn consult<T>(
        &mut self,
        ask: impl Fn(&dyn BoardTheorem, &mut dyn BoardOracle) -> Attempt<T>,
    ) -> Attempt<T> {
        THEOREMS.iter().fold(Err(NoAnswer::Inapplicable), |attempt, &(theorem, _)| {
            attempt.otherwise(|| {
                self.budget.check()?;
                ask(theorem, self)
            })
        })
    }

    /// Asks about the board in standard orientation, and turns the answer or the reason back.
    pub(super) fn turned<T>(
        &mut self,
        board: &Board,
        ask: impl FnOnce(&mut Self, &Board) -> Answer<T>,
        restore: impl FnOnce(T, &Orientation) -> T,
    ) -> Answer<T> {
        self.budget.check()?;
        let orientation = Orientation::of(board);
        let turned = orientation.turn(board);
        if turned == *board {
            return ask(self, board);
        }
        let answer = ask(self, &turned).map_err(|unknown| unknown.restored(&orientation))?;
        let answer = answer.map(|value| restore(value, &orientation));
        Ok(symmetry::carry(board, turned, orientation, answer))
    }

    /// The winner, with a move only if that takes no further work.
    pub fn board_verdict(&mut self, board: &Board) -> Answer<Verdict<Cell>> {
        self.attack_board(board, true)
    }

    pub fn board_winner(&mut self, board: &Board) -> Answer<Player> {
        Ok(self.attack_board(board, false)?.map(|verdict| verdict.winner()))
    }

    fn attack_board(&mut self, board: &Board, shows_move: bool) -> Answer<Verdict<Cell>> {
        let ask = |inquiry: &mut Self, board: &Board| {
            (inquiry.consult(|theorem, oracle| theorem.winner(board, oracle)))
                .map(|verdict| inquiry.strongest_verdict(board, verdict, shows_move))
                .otherwise(|| inquiry.search(board))
                .otherwise(|| {
                    let verdict = inquiry.as_bite_of_p_position(board)?;
                    Ok(inquiry.strongest_verdict(board, verdict, shows_move))
                })
                .otherwise(|| MoveSearch::new(board)?.verdict(inquiry, Budget::for_short_search))
                .or_unknown(|| message!("no theorem covers {}, and {}", board, FRUITLESS))
        };
        self.turned(board, ask, |verdict, turn| verdict.map(|bite| turn.restore(&bite)))
    }

    /// How the P-positions go on as two lines grow beside the rest of this board, which must be
    /// finite. They are the poison's line along the last axis and its neighbour along the axis before,
    /// and how long they are now does not matter.
    pub fn periodicity(&mut self, board: &Board) -> Answer<Eventually> {
        if !Side::is_finite(board, 2) {
            let reason = message!("{} is infinite beyond its first two lines", board);
            return Err(Unknown::no_theorem(reason));
        }
        let (caches, budget) = self.searches();
        two_lines::eventually(board, caches, budget)
    }

    /// How the P-positions `[p, q, rows…]` go on. Without a `side`, there are no further rows.
    pub fn pattern(&mut self, side: Option<&Board>) -> Answer<Eventually> {
        let under = |sides: &Vec<Ordinal>| vec![&sides[0] + &2.into(), sides[1].clone()];
        let side = side.iter().flat_map(|side| side.boxes()).map(under);
        let board = Board::from_boxes(side.chain([vec![2.into(), Ordinal::omega()]]).collect())?;
        Ok(two_lines::describe_pattern(self.periodicity(&board)?))
    }

    fn as_bite_of_p_position(&mut self, board: &Board) -> Attempt<Verdict<Cell>> {
        require(self.may_search_moves)?;
        self.under(self.budget.with_step_budget(0.1), |inquiry| {
            for (parent, bite) in one_bite::parents(board) {
                if let Some(verdict) = inquiry.try_briefly(&parent)?
                    && verdict.value.is_p()
                {
                    let derivation =
                        one_bite::of_a_p_position(&parent.into(), &bite.into(), verdict.derivation);
                    return Ok(Proved { value: Verdict::First(None), derivation });
                }
            }
            Err(NoAnswer::Inapplicable)
        })
    }

    /// An exhaustive search. It names the move too, except within a move search, which needs none.
    fn search(&mut self, board: &Board) -> Attempt<Verdict<Cell>> {
        if !self.may_search_moves {
            return exhaustion::winner(board, self);
        }
        Ok(exhaustion::moves(board, self)?.map(Verdict::by_first_of))
    }

    /// A winning move, on a board that the first player is known to win.
    pub(super) fn board_move(&mut self, board: &Board) -> Answer<Cell> {
        let ask = |inquiry: &mut Self, board: &Board| {
            (inquiry.consult(|theorem, oracle| theorem.winning_move(board, oracle)))
                .map(|bite| inquiry.strongest_move(board, bite))
                .otherwise(|| named_move(inquiry.search(board)?))
                .otherwise(|| {
                    named_move(MoveSearch::new(board)?.verdict(inquiry, Budget::for_long_search)?)
                })
                .or_unknown(|| message!("no theorem names one, and {}", FRUITLESS))
        };
        self.turned(board, ask, |bite, turn| turn.restore(&bite))
    }

    pub(super) fn board_moves(&mut self, board: &Board) -> Answer<Moves<Cell>> {
        let ask = |inquiry: &mut Self, board: &Board| {
            let by_formula = inquiry.consult(|theorem, oracle| theorem.moves(board, oracle));
            (by_formula.map(|moves| moves.map(Moves::all)))
                .otherwise(|| MoveSearch::new(board)?.moves(inquiry))
                .map(|moves| inquiry.strongest_moves(board, moves))
                .or_unknown(|| {
                    message!("no theorem lists the winning moves of {}, and none was found", board)
                })
        };
        self.turned(board, ask, Moves::restored)
    }

    pub(super) fn board_grundy(&mut self, board: &Board) -> Answer<Ordinal> {
        let ask = |inquiry: &mut Self, board: &Board| {
            let zero =
                |inquiry: &mut Self| match inquiry.consult(|t, oracle| t.winner(board, oracle))? {
                    Proved { value: Verdict::Second, derivation } => {
                        Ok(one_bite::value_zero(board, derivation))
                    }
                    _ => Err(NoAnswer::Inapplicable),
                };
            (inquiry.consult(|theorem, oracle| theorem.grundy(board, oracle)))
                .otherwise(|| zero(inquiry))
                .map(|value| inquiry.strongest_value(board, value))
                .otherwise(|| exhaustion::grundy(board, inquiry))
                .or_unknown(|| message!("no theorem gives the Grundy value of {}", board))
        };
        self.turned(board, ask, |value, _| value)
    }
}

impl Oracle<Board> for Inquiry<'_> {
    fn budget(&self) -> &Budget {
        &self.budget
    }

    fn trusts_citations(&self) -> bool {
        self.cited
    }

    fn grundy(&mut self, board: &Board) -> Answer<Ordinal> {
        self.board_grundy(board)
    }
}

impl BoardOracle for Inquiry<'_> {
    fn searches(&mut self) -> (&mut Caches, &Budget) {
        self.complexes.trim(idle_cache_bytes(&self.budget));
        (self.caches, &self.budget)
    }

    fn winner(&mut self, board: &Board) -> Answer<Verdict<Cell>> {
        self.board_verdict(board)
    }

    fn winning_move(&mut self, board: &Board) -> Answer<Option<Cell>> {
        match self.board_verdict(board)? {
            verdict if verdict.value.lacks_move() => Ok(self.board_move(board)?.map(Some)),
            verdict => Ok(verdict.map(Verdict::into_move)),
        }
    }

    fn moves_to(&mut self, board: &Board, value: &Ordinal) -> Answer<Moves<Cell>> {
        self.board_moves_to(board, value)
    }

    fn height(&mut self, board: &Board) -> Answer<Ordinal> {
        self.board_height(board)
    }
}
