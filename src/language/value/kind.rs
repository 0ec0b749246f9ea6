//! The kinds of value. Only values of one kind compare, so that a mistake is never taken for a refutation.

use std::sync::Arc;

use super::Value;
use crate::position::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Truth,
    Ordinal,
    Player,
    NoMove,
    /// With its dimension.
    Cell(usize),
    Board(usize),
    Complex,
    Poset,
    Divisors,
    Sum,
    /// A move in a sum.
    InSummand,
    Class,
    /// With the kind of its members, if it has any.
    Set(Option<Arc<Self>>),
}

impl Value {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Truth(_) => Kind::Truth,
            Self::Ordinal(_) => Kind::Ordinal,
            Self::Player(_) => Kind::Player,
            Self::NoMove => Kind::NoMove,
            Self::Cell(cell) => Kind::Cell(cell.len()),
            Self::Position(Position::Board(board)) => Kind::Board(board.dimension()),
            Self::Position(Position::Complex(_)) => Kind::Complex,
            Self::Position(Position::Poset(_)) => Kind::Poset,
            Self::Position(Position::Divisors(_)) => Kind::Divisors,
            Self::Position(Position::Sum(_)) => Kind::Sum,
            Self::InSummand(..) => Kind::InSummand,
            Self::Set(set) => set.kind(),
            Self::Class(_) => Kind::Class,
            Self::AtLeast(set) => set.found.kind(),
            Self::Generated(set) => {
                Kind::Set(Some(Kind::Board(set.enumeration.dimension()).into()))
            }
        }
    }
}

impl Kind {
    /// The kind of the moves of a position.
    pub fn of_moves(position: &Position) -> Self {
        match position {
            Position::Board(board) => Self::Cell(board.dimension()),
            Position::Complex(_) => Self::Set(Some(Self::Ordinal.into())),
            Position::Poset(_) | Position::Divisors(_) => Self::Ordinal,
            Position::Sum(_) => Self::InSummand,
        }
    }

    /// The kind that covers both, if values of the two can be compared.
    pub fn with(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Set(Some(a)), Self::Set(Some(b))) if !Arc::ptr_eq(a, b) => {
                Some(Self::Set(Some(a.with(b)?.into())))
            }
            (set @ Self::Set(_), Self::Set(None)) | (Self::Set(None), set @ Self::Set(_)) => {
                Some(set.clone())
            }
            (Self::NoMove, bite) | (bite, Self::NoMove) if bite.is_move() => Some(bite.clone()),
            _ => (self == other).then(|| self.clone()),
        }
    }

    fn is_move(&self) -> bool {
        match self {
            Self::Set(Some(member)) => **member == Self::Ordinal,
            _ => matches!(self, Self::Cell(_) | Self::InSummand),
        }
    }

    pub fn is_position(&self) -> bool {
        matches!(self, Self::Board(_) | Self::Complex | Self::Poset | Self::Divisors | Self::Sum)
    }

    /// Whether a value of this kind may hold a complex.
    pub fn has_complexes(&self) -> bool {
        match self {
            Self::Set(Some(member)) => member.has_complexes(),
            _ => matches!(self, Self::Complex | Self::Sum),
        }
    }

    /// How many sets deep it is.
    pub fn depth(&self) -> usize {
        std::iter::successors(Some(self), |kind| match kind {
            Self::Set(Some(member)) => Some(&**member),
            _ => None,
        })
        .filter(|kind| matches!(kind, Self::Set(_)))
        .count()
    }

    /// Its name, with an article.
    pub fn name(&self) -> String {
        match self {
            Self::Truth => "a truth value".into(),
            Self::Ordinal => "an ordinal".into(),
            Self::Player => "a player".into(),
            Self::NoMove => "the absent move none".into(),
            Self::Cell(dimension) => format!("a cell in {dimension} dimensions"),
            Self::Board(dimension) => format!("a board in {dimension} dimensions"),
            Self::Complex => "a complex".into(),
            Self::Poset => "a poset".into(),
            Self::Divisors => "a game of divisors".into(),
            Self::Sum => "a sum of games".into(),
            Self::InSummand => "a move in a sum".into(),
            Self::Class => "a class".into(),
            Self::Set(None) => "the empty set".into(),
            Self::Set(Some(member)) => format!("a set of {}", member.plural()),
        }
    }

    fn plural(&self) -> String {
        match self {
            Self::Truth => "truth values".into(),
            Self::Ordinal => "ordinals".into(),
            Self::Player => "players".into(),
            Self::NoMove => "moves".into(),
            Self::Cell(dimension) => format!("cells in {dimension} dimensions"),
            Self::Board(dimension) => format!("boards in {dimension} dimensions"),
            Self::Complex => "complexes".into(),
            Self::Poset => "posets".into(),
            Self::Divisors => "games of divisors".into(),
            Self::Sum => "sums of games".into(),
            Self::InSummand => "moves in sums".into(),
            Self::Class => "classes".into(),
            Self::Set(_) => "sets".into(),
        }
    }
}
