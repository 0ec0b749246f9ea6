//! Verdicts and derivations, as data.

mod basis;
mod derivation;
mod evidence;
pub(crate) mod exposition;
pub(crate) mod glossary;
mod message;
mod restore;
mod unknown;

use std::fmt::{self, Display, Formatter};

pub(crate) use basis::Basis;
pub use basis::Standing;
pub use derivation::{Derivation, Rule};
pub(crate) use evidence::{Evidence, OMISSION};
pub(crate) use message::{Argument, Math, Message, Piece, by_host, message, rule};
pub(crate) use restore::{Factor, SymbolicCell, Unturned};
pub(crate) use unknown::Cause;
pub use unknown::Unknown;

use crate::position::Cell;
use crate::position::board::Orientation;

/// A result with its proof, or the reason why there is none.
pub type Answer<T> = Result<Proved<T>, Unknown>;

/// A result, and what it rests on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Proved<T> {
    /// The result.
    pub value: T,
    /// How it follows from named rules.
    pub derivation: Derivation,
}

impl<T> Proved<T> {
    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Proved<U> {
        Proved { value: change(self.value), derivation: self.derivation }
    }

    /// The same result, with a further premise under its last step.
    #[must_use]
    pub(crate) fn using(self, premise: Derivation) -> Self {
        Self { value: self.value, derivation: self.derivation.using([premise]) }
    }
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// The player who is about to move. A position that this player wins is called N.
    First,
    /// The other player. A position that this player wins is called P.
    Second,
}

impl Display for Player {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::First => "first",
            Self::Second => "second",
        })
    }
}

/// Who wins, and by which move if the proof names one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict<M> {
    Second,
    First(Option<M>),
}

impl<M> Verdict<M> {
    pub fn by(bite: M) -> Self {
        Self::First(Some(bite))
    }

    /// The verdict where these are all the winning moves.
    pub fn by_first_of(moves: Vec<M>) -> Self {
        moves.into_iter().next().map_or(Self::Second, Self::by)
    }

    /// The verdict of a test for P-positions, which names no move.
    pub fn second_if(is_p: bool) -> Self {
        if is_p { Self::Second } else { Self::First(None) }
    }

    pub fn winner(&self) -> Player {
        match self {
            Self::Second => Player::Second,
            Self::First(_) => Player::First,
        }
    }

    pub fn is_p(&self) -> bool {
        matches!(self, Self::Second)
    }

    /// Whether the first player wins and no move is named.
    pub fn lacks_move(&self) -> bool {
        matches!(self, Self::First(None))
    }

    pub fn into_move(self) -> Option<M> {
        match self {
            Self::Second => None,
            Self::First(bite) => bite,
        }
    }

    pub fn map<N>(self, change: impl FnOnce(M) -> N) -> Verdict<N> {
        match self {
            Self::Second => Verdict::Second,
            Self::First(bite) => Verdict::First(bite.map(change)),
        }
    }
}

/// Winning moves: all of them, or those that were found.
///
/// ```
/// let moves = ordinal_chomp::Solver::new().winning_moves(&"ω×ω".parse()?)?.value;
/// assert!(moves.incomplete.is_none());
/// let found: Vec<_> = moves.found.iter().map(ToString::to_string).collect();
/// assert_eq!(found, ["(0, 2)", "(1, 1)", "(2, 0)"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Moves<M = crate::position::Move> {
    /// Moves that win, sorted.
    pub found: Vec<M>,
    /// Why there may be more, or `None` if these are all.
    pub incomplete: Option<Unknown>,
}

impl<M: Ord> Moves<M> {
    pub(crate) fn all(mut found: Vec<M>) -> Self {
        found.sort();
        Self { found, incomplete: None }
    }

    pub(crate) fn map<N: Ord>(self, change: impl FnMut(M) -> N) -> Moves<N> {
        let found = self.found.into_iter().map(change).collect();
        Moves { incomplete: self.incomplete, ..Moves::all(found) }
    }
}

impl Moves<Cell> {
    /// These moves of a turned board, as they are on the original.
    pub(crate) fn restored(self, orientation: &Orientation) -> Self {
        let incomplete = self.incomplete.map(|unknown| unknown.restored(orientation));
        Self { incomplete, ..self }.map(|bite| orientation.restore(&bite))
    }
}
