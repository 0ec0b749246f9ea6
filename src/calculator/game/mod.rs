//! The conversation in a game, as data.

mod moves;
mod referee;
pub mod request;

use super::report::Report;
use super::tally::Status;
use crate::ordinal::Ordinal;
use crate::position::{IllegalMove, Move};
use crate::proof::{Answer, Message, Moves, Unknown};
use crate::solver::Analysis;
use crate::solver::game::{Choice, Game, Outlook};

/// Something that the calculator has to say about a game as it stands.
#[derive(Debug)]
pub(crate) enum Remark {
    Welcome,
    Rules,
    /// The position, and between two people whose move it is.
    Picture,
    /// The last move.
    Moved,
    /// How sure the calculator is of the move that it is about to make.
    Doubt(Outlook),
    Hint(Choice),
    /// Why a line is not a move.
    Unreadable(Message),
    Illegal(Move, IllegalMove),
    Undone,
    NothingToUndo,
    NoPassing,
    /// Why none of the moves that were tried could be made.
    Stuck(Unknown),
    /// Who wins the position.
    Why(Analysis),
    /// Who would win after this move.
    WhatIf(Move, Analysis),
    WinningMoves(Answer<Moves>),
    Value(Answer<Ordinal>),
    History,
    Answer(Box<Report>),
    Farewell,
}

/// What the calculator says in a game, to a line or with its own move.
#[derive(Debug)]
pub struct Response {
    pub(crate) remarks: Vec<Remark>,
    next: Next,
}

/// What a game needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// A line, for [`Calculator::respond`](crate::Calculator::respond).
    Request,
    /// [`Calculator::make_own_move`](crate::Calculator::make_own_move). It is a step of its own, so
    /// that what came before can be shown while the calculator thinks.
    OwnMove,
    /// Nothing: someone has won or has left.
    End,
}

impl Response {
    /// What is said when a game is taken up.
    #[must_use]
    pub fn greeting(game: &Game) -> Self {
        match game.winner() {
            Some(_) => Next::End.into(),
            None if game.awaits_reply() => Next::OwnMove.into(),
            None => Self { remarks: vec![Remark::Welcome, Remark::Picture], next: Next::Request },
        }
    }

    /// What the game needs after it.
    #[must_use]
    pub fn next(&self) -> Next {
        self.next
    }

    /// The move that it recommends, if it answers `hint`.
    #[must_use]
    pub fn hint(&self) -> Option<&Move> {
        self.remarks.iter().find_map(|remark| match remark {
            Remark::Hint(choice) => Some(&choice.bite),
            _ => None,
        })
    }

    /// Whether a move has been made.
    pub(crate) fn follows_a_move(&self) -> bool {
        self.remarks.iter().any(|remark| matches!(remark, Remark::Moved))
    }

    /// Whether the line was not a move, or was a statement that failed or stayed unfinished.
    pub(crate) fn is_refusal(&self) -> bool {
        self.remarks.iter().any(|remark| match remark {
            Remark::Answer(report) => report.status() != Status::Success,
            _ => matches!(remark, Remark::Unreadable(_)),
        })
    }
}

impl From<Next> for Response {
    fn from(next: Next) -> Self {
        Self { remarks: Vec::new(), next }
    }
}

impl From<Remark> for Response {
    fn from(remark: Remark) -> Self {
        Self { remarks: vec![remark], next: Next::Request }
    }
}
