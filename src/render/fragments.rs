//! Pieces of HTML with MathML, for a page that shows answers and plays games.
//!
//! Whatever a user wrote stays text in them.

use super::prose::written;
use super::wording::{Audience, Composer, compose};
use super::{Format, html, latex};
use crate::calculator::game::Response;
use crate::calculator::report::{Outcome, Report};
use crate::position::Move;
use crate::solver::game::Game;

/// A statement's notes, its errors and its answer.
#[must_use]
pub fn report(report: &Report) -> String {
    fragment(|it| it.report(report)) + &fragment(Composer::deadline_notice)
}

/// What [`Calculator::explain`](crate::Calculator::explain) has found, without the answer itself.
#[must_use]
pub fn explanation(report: &Report) -> String {
    fragment(|it| it.under_the_answer(report)) + &fragment(Composer::deadline_notice)
}

/// An answer as LaTeX, for a button that copies it. `None` if it has no such form.
#[must_use]
pub fn latex(report: &Report) -> Option<String> {
    let text = match report.outcome {
        // The command refuses it, since LaTeX cannot hold the certificate itself.
        Outcome::Certificate(_) => written(|out| {
            latex::write(&compose(Audience::Handout(None), |it| it.report(report)), out)
        }),
        _ => report.render(Format::Latex).ok()?,
    };
    (!text.is_empty()).then(|| text.trim_end().to_owned())
}

/// An error that belongs to no statement.
#[must_use]
pub fn failure(cause: &str) -> String {
    fragment(|it| it.failure(cause))
}

/// The position of a game as buttons, one for each move, of which the `hint` is marked.
#[must_use]
pub fn board(game: &Game, hint: Option<&Move>) -> String {
    html::board(game, hint).0
}

/// Whose move it is, or who has won.
#[must_use]
pub fn status(game: &Game, is_own_turn: bool) -> String {
    fragment(|it| it.status(game, is_own_turn))
}

/// The name of a game, what a bite takes, and who loses.
#[must_use]
pub fn rules(game: &Game) -> String {
    fragment(|it| it.rules(game))
}

/// The moves so far.
#[must_use]
pub fn history(game: &Game) -> String {
    fragment(|it| it.history(game))
}

/// What the calculator says, but for what the [`board`], the [`status`] and the [`history`] show.
#[must_use]
pub fn response(response: &Response, game: &Game) -> String {
    fragment(|it| it.response(response, game))
}

fn fragment<'a>(say: impl FnOnce(&mut Composer<'a>)) -> String {
    html::for_the_page(&compose(Audience::Page, say))
}
