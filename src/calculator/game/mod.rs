//! The conversation in a game, as data.

pub(super) mod moves;
pub mod request;

use super::report::Report;
use crate::ordinal::Ordinal;
use crate::position::{IllegalMove, Move};
use crate::proof::{Answer, Message, Moves, Unknown};
use crate::solver::Analysis;
use crate::solver::game::{Choice, Outlook};

/// Something that the calculator has to say about a game as it stands.
pub enum Remark {
    Welcome,
    Rules,
    /// The position, and between two people whose move it is.
    Picture,
    /// The last move.
    Moved,
    /// What the calculator admits before it moves.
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
    Answer(Report),
    Farewell,
}

/// What the calculator says to a request or with its move, and what comes next.
pub struct Response {
    pub remarks: Vec<Remark>,
    pub next: Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Request,
    /// It is a step of its own, so that what came before can be shown while it thinks.
    OwnMove,
    End,
}

impl From<Remark> for Response {
    fn from(remark: Remark) -> Self {
        Self { remarks: vec![remark], next: Next::Request }
    }
}
