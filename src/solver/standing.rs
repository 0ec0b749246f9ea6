//! Where an answer has two derivations, the one of stronger standing.

use super::inquiry::Inquiry;
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::proof::{Proved, Standing, Verdict};
use crate::theorems::attempt::Attempt;
use crate::theorems::{exhaustion, p_boxes};

/// The size and the cost up to which a search replaces a theorem of weaker standing.
const MOST_CELLS: u64 = 2_000;
const MOST_SECONDS: f64 = 5e-3;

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

    pub(super) fn strongest_value(
        &mut self,
        board: &Board,
        value: Proved<Ordinal>,
    ) -> Proved<Ordinal> {
        let standing = value.derivation.rests_on();
        self.small_search(board, standing, |inquiry| exhaustion::grundy(board, inquiry))
            .unwrap_or(value)
    }

    fn small_search<T>(
        &mut self,
        board: &Board,
        to_beat: Standing,
        search: impl FnOnce(&mut Self) -> Attempt<T>,
    ) -> Option<Proved<T>> {
        let cells = board
            .extents()
            .iter()
            .try_fold(1, |cells: u64, side| cells.checked_mul(side.to_u64()?))?;
        (to_beat > Standing::Computed && cells <= MOST_CELLS).then_some(())?;
        self.under(self.budget.with_step_budget(MOST_SECONDS), search).ok()
    }
}
