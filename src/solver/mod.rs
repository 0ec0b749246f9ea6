//! The order of attack: theorems, then exhaustive search, then a move search, which tries
//! likely bites one by one.

mod board;
mod candidates;
mod census;
mod complex;
pub mod game;
mod height;
mod inquiry;
mod kinds;
mod move_search;
mod options;
mod proposals;
mod questions;
mod standing;
pub mod strategy;
mod sum;
#[cfg(test)]
mod tests;
mod trials;

pub(crate) use inquiry::Inquiry;
pub use questions::Analysis;

use crate::budget::{Budget, Limits, Monitor};
use crate::ordinal::Ordinal;
use crate::position::{Move, Position};
use crate::proof::{Answer, Moves, Player, Rule};
use crate::search::Caches;
use crate::search::takeaway::Searcher;

/// Answers questions about positions, and keeps its finished searches for later ones.
///
/// Each question gets the whole of the [`Limits`].
///
/// ```
/// use ordinal_chomp::{Player, Position, Solver, Standing};
///
/// let mut solver = Solver::new();
/// let position: Position = "2×ω".parse()?;
/// let winner = solver.winner(&position)?;
/// assert_eq!(winner.value, Player::Second);
/// assert_eq!(winner.derivation.rests_on(), Standing::Elementary);
/// assert_eq!(solver.grundy(&"[ω+7, 4]".parse()?)?.value.to_string(), "ω+3");
///
/// let unknown = solver.winner(&"ω×ω×ω".parse()?).unwrap_err();
/// assert!(unknown.is_open_problem());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    /// What each question may use.
    pub limits: Limits,
    /// Whether the recorded results of long searches are taken on trust. They are by default.
    pub cited: bool,
    pub(crate) monitor: Monitor,
    caches: Caches,
    complexes: Searcher,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut solver = f.debug_struct("Solver");
        solver.field("limits", &self.limits).field("cited", &self.cited).finish_non_exhaustive()
    }
}

#[expect(clippy::missing_errors_doc, reason = "every question may be unknown, as `Answer` says")]
impl Solver {
    /// A solver with the default limits.
    #[must_use]
    pub fn new() -> Self {
        Self {
            limits: Limits::default(),
            cited: true,
            monitor: Monitor::default(),
            caches: Caches::default(),
            complexes: Searcher::default(),
        }
    }

    /// Starts the clock for one question, or for one statement with many.
    pub(crate) fn budget(&self) -> Budget {
        Budget::new(self.limits, self.monitor.clone())
    }

    pub(crate) fn clear_caches(&mut self) {
        (self.caches, self.complexes) = Default::default();
    }

    pub(crate) fn inquiry(&mut self) -> Inquiry<'_> {
        self.inquiry_under(self.budget())
    }

    pub(crate) fn inquiry_under(&mut self, budget: Budget) -> Inquiry<'_> {
        Inquiry {
            budget,
            cited: self.cited,
            may_search_moves: true,
            caches: &mut self.caches,
            complexes: &mut self.complexes,
        }
    }

    /// Who wins. Where a theorem has answered, it searches only a very small board.
    pub fn winner(&mut self, position: &Position) -> Answer<Player> {
        self.inquiry().winner(position)
    }

    /// One winning move, or `None` if the second player wins.
    pub fn winning_move(&mut self, position: &Position) -> Answer<Option<Move>> {
        self.inquiry().best_move(position)
    }

    /// The winning moves: all of them, or some with the reason why there may be more.
    pub fn winning_moves(&mut self, position: &Position) -> Answer<Moves> {
        self.inquiry().moves(position)
    }

    /// The Grundy value, which is 0 exactly when the second player wins.
    pub fn grundy(&mut self, position: &Position) -> Answer<Ordinal> {
        self.inquiry().value(position)
    }
}

/// Every rule that the solver can use.
pub(crate) fn rules() -> Vec<&'static Rule> {
    crate::theorems::rules()
}
