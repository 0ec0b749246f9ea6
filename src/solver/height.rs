//! The unique height over a base.

use super::candidates::lengths;
use super::inquiry::Inquiry;
use crate::ordinal::Ordinal;
use crate::position::Board;
use crate::position::board::Orientation;
use crate::proof::{Answer, Proved, message};
use crate::theorems::antichain;
use crate::theorems::attempt::{Attempt, Fallback, NoAnswer};

impl Inquiry<'_> {
    /// The h for which the second player wins `base×h` together with `rest` cut at h.
    pub fn height_over(&mut self, base: &Board, rest: &Board) -> Answer<Ordinal> {
        let tall = rest.raised(base, &rest.extent(rest.last_axis()).successor())?;
        (self.height_by_theorem(&tall).otherwise(|| self.height_by_trial(&tall))).or_unknown(|| {
            message!("no theorem gives this height, and none of the heights that were tried is known to be it")
        })
    }

    /// The h at which the second player wins, when the longest lines along the last axis are set to
    /// length h and the others are cut there. Only the theorems are asked.
    pub fn board_height(&mut self, board: &Board) -> Answer<Ordinal> {
        self.height_by_theorem(board).or_unknown(|| message!("no theorem gives the height"))
    }

    fn height_by_theorem(&mut self, board: &Board) -> Attempt<Ordinal> {
        let orientation = Orientation::along(board, board.last_axis());
        let turned = orientation.turn(board);
        match self.consult(|theorem, oracle| theorem.height(&turned, oracle)) {
            attempt if turned == *board => attempt,
            Ok(Proved { value, derivation }) => {
                Ok(Proved { value, derivation: derivation.restored(&orientation) })
            }
            Err(NoAnswer::Unknown(unknown)) => Err(unknown.restored(&orientation).into()),
            Err(NoAnswer::Inapplicable) => Err(NoAnswer::Inapplicable),
        }
    }

    /// Since only one height gives a P-position, any that does is the answer.
    fn height_by_trial(&mut self, tall: &Board) -> Attempt<Ordinal> {
        const MOST: usize = 2_000;
        let base = tall.top();
        self.under(self.budget.for_short_search(), |inquiry| {
            for height in lengths(tall).take(MOST) {
                if inquiry.budget.spend(5e-6).is_err() {
                    break;
                }
                let board = tall.raised(&base, &height)?;
                let Some(verdict) = inquiry.try_briefly(&board)? else { continue };
                if verdict.value.is_p() {
                    let about =
                        message!("{} is a P-position, and no other height can give one", &board);
                    return Ok(antichain::RULE.proves(height, about).using(verdict.derivation));
                }
            }
            inquiry.budget.check()?;
            Err(NoAnswer::Inapplicable)
        })
    }
}
