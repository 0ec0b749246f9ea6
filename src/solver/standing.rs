//! Where an answer has two derivations, the one of stronger standing.

use super::inquiry::Inquiry;
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Moves, Proved, Standing, Verdict};
use crate::theorems::attempt::Attempt;
use crate::theorems::{exhaustion, p_boxes};

/// The size and the cost up to which a search replaces a theorem of weaker standing.
const MOST_CELLS: u64 = 2_000;
const MOST_SECONDS: f64 = 5e-3;
/// Up to this size, a search for the moves takes hardly longer than a formula for them.
const MOST_CELLS_FOR_MOVES: u64 = 100;

impl Inquiry<'_> {
    /// The same verdict. If `keeps_move`, a move that it names stays as it is.
    pub(super) fn strongest_verdict(
        &mut self,
        board: &Board,
        verdict: Proved<Verdict<Cell>>,
        keeps_move: bool,
    ) -> Proved<Verdict<Cell>> {
        let standing = verdict.derivation.rests_on();
        if !self.may_search_moves || standing == Standing::Elementary {
            return verdict;
        }
        let named = verdict.value.clone().into_move().filter(|_| keeps_move);
        let serves = |cut: &Proved<Cell>| {
            cut.derivation.rests_on() < standing
                && named.as_ref().is_none_or(|bite| *bite == cut.value)
        };
        if let Some(cut) = p_boxes::winning_cuts(board).into_iter().find(serves) {
            return cut.map(Verdict::by);
        }
        match self.small_search(board, standing, |inquiry| exhaustion::moves(board, inquiry)) {
            Some(search) => search.map(|moves| {
                let bite = named.filter(|bite| moves.contains(bite)).or(moves.into_iter().next());
                bite.map_or(Verdict::Second, Verdict::by)
            }),
            None => verdict,
        }
    }

    pub(super) fn strongest_move(&mut self, board: &Board, bite: Proved<Cell>) -> Proved<Cell> {
        match self.search_for_moves(board, bite.derivation.rests_on()) {
            Some(search) if search.value.contains(&bite.value) => search.map(|_| bite.value),
            _ => bite,
        }
    }

    pub(super) fn strongest_moves(
        &mut self,
        board: &Board,
        moves: Proved<Moves<Cell>>,
    ) -> Proved<Moves<Cell>> {
        self.search_for_moves(board, moves.derivation.rests_on())
            .map_or(moves, |search| search.map(Moves::all))
    }

    pub(super) fn strongest_value(
        &mut self,
        board: &Board,
        value: Proved<Ordinal>,
    ) -> Proved<Ordinal> {
        let standing = value.derivation.rests_on();
        self.small_search(board, standing, |inquiry| exhaustion::grundy(board, inquiry))
            .unwrap_or(value)
    }

    fn search_for_moves(&mut self, board: &Board, to_beat: Standing) -> Option<Proved<Vec<Cell>>> {
        (self.may_search_moves && cells(board)? <= MOST_CELLS_FOR_MOVES).then_some(())?;
        self.small_search(board, to_beat, |inquiry| exhaustion::moves(board, inquiry))
    }

    pub(super) fn small_search<T>(
        &mut self,
        board: &Board,
        to_beat: Standing,
        search: impl FnOnce(&mut Self) -> Attempt<T>,
    ) -> Option<Proved<T>> {
        (to_beat > Standing::Computed && cells(board)? <= MOST_CELLS).then_some(())?;
        self.under(self.budget.with_step_budget(MOST_SECONDS), search).ok()
    }
}

/// The number of cells in the least box around a finite board.
fn cells(board: &Board) -> Option<u64> {
    board.extents().iter().try_fold(1, |cells: u64, side| cells.checked_mul(side.to_u64()?))
}
