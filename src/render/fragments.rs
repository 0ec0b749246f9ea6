//! Pieces of HTML with MathML, for a page that shows answers and plays games.
//!
//! Whatever a user wrote stays text in them.

use super::html;
use crate::calculator::game::Response;
use crate::calculator::report::Report;
use crate::position::Move;
use crate::solver::game::Game;

/// A statement's notes, its errors and its answer.
#[must_use]
pub fn report(report: &Report) -> String {
    html::report(report).0
}

/// The same answer as LaTeX, for a button that copies it. `None` if it has no such form.
#[must_use]
pub fn latex(report: &Report) -> Option<String> {
    html::latex(report)
}

/// An error that belongs to no statement.
#[must_use]
pub fn failure(cause: &str) -> String {
    html::failure(cause).0
}

/// The position of a game as buttons, one for each move, of which the `hint` is marked.
#[must_use]
pub fn board(game: &Game, hint: Option<&Move>) -> String {
    html::board(game, hint).0
}

/// Whose move it is, or who has won.
#[must_use]
pub fn status(game: &Game, is_own_turn: bool) -> String {
    html::game::status(game, is_own_turn).0
}

/// The moves so far.
#[must_use]
pub fn history(game: &Game) -> String {
    html::game::history(game).0
}

/// What the calculator says, but for what the [`board`], the [`status`] and the [`history`] show.
#[must_use]
pub fn response(response: &Response, game: &Game) -> String {
    response.remarks.iter().map(|remark| html::game::remark(remark, game).0).collect()
}
