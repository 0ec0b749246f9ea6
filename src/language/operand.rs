//! A value with its place in the text, and the errors for a value of the wrong kind.

use itertools::Itertools;

use super::value::{Kind, Set, SetError, Value};
use super::{Error, Halt, Span};
use crate::ordinal::Ordinal;
use crate::position::{
    Board, BoardError, ComplexError, Face, IllegalMove, Move, PosetGame, Position,
};
use crate::proof::{Argument, Message, Unknown, message};

/// Advice where `+` meets both a position and an ordinal, as in `[3] + 2×2`.
pub const BRACKETS: &str = "a box in a sum needs brackets, as in `(2×2) + [3]`, and a Nim heap of 3 \
    is the row `[4]`";

#[derive(Clone, Debug)]
pub struct Operand<'a> {
    pub value: Value,
    pub span: &'a Span,
}

impl From<Value> for Operand<'static> {
    fn from(value: Value) -> Self {
        Self { value, span: Span::nowhere() }
    }
}

impl Operand<'_> {
    /// The error for this value where `wanted` is due.
    pub fn instead_of(&self, wanted: &str) -> Error {
        Error::new(
            self.span,
            message!("{} is due here, but this is {}", wanted, self.value.kind().name()),
        )
    }

    /// [`Self::instead_of`], with advice, if braces or square brackets seem to be meant for grouping.
    fn misbracketed(&self, wanted: &str) -> Option<Error> {
        let text = self.span.text().trim_start_matches('\\');
        let brackets = match &self.value {
            Value::Set(set) if set.len() == 1 && text.starts_with('{') => "braces make a set",
            Value::Position(Position::Board(_))
                if text.starts_with('[') && text.ends_with(']') && !text.contains(',') =>
            {
                "square brackets make a board"
            }
            _ => return None,
        };
        Some(self.instead_of(wanted).help(message!("{}, and only round brackets group", brackets)))
    }

    pub fn truth(&self) -> Result<bool, Error> {
        match self.value {
            Value::Truth(truth) => Ok(truth),
            Value::Position(_) | Value::Player(_) => Err(self
                .instead_of("a proposition")
                .help(message!("say who wins, as in `winner(2×ω) = second`"))),
            _ => Err(self.instead_of("a proposition")),
        }
    }

    pub fn ordinal(&self) -> Result<&Ordinal, Error> {
        match &self.value {
            Value::Ordinal(ordinal) => Ok(ordinal),
            _ if let Some(error) = self.misbracketed("an ordinal") => Err(error),
            Value::Position(Position::Board(_)) => Err(self
                .instead_of("an ordinal")
                .help(message!("`×` makes a board, and `·` or `*` multiplies ordinals"))),
            _ => Err(self.instead_of("an ordinal")),
        }
    }

    pub fn natural(&self) -> Result<&Ordinal, Error> {
        match self.ordinal()? {
            n if n.is_finite() => Ok(n),
            n => Err(Error::new(
                self.span,
                message!("a natural number is due here, but this is {}", n),
            )),
        }
    }

    /// A natural number that counts or labels vertices.
    pub fn number(&self) -> Result<u64, Halt> {
        let too_large = || Unknown::too_large(&"too large: a complex takes numbers below 2^64");
        Ok(self.natural()?.to_u64().ok_or_else(too_large)?)
    }

    pub fn position(&self) -> Result<&Position, Error> {
        match &self.value {
            Value::Position(position) => Ok(position),
            Value::Ordinal(_) => Err(self.instead_of("a position").help(message!(
                "`·` and `*` multiply ordinals, while `×` or `x` makes a board: $2·ω$ is $ω$, and $2×ω$ has two rows"
            ))),
            Value::Cell(cell) => Err(self.instead_of("a position").help(board_from(cell))),
            _ if let Some(error) = self.misbracketed("a position") => Err(error),
            Value::Set(set) if set.member_kind() == Some(&Kind::Ordinal) => Err(self.instead_of("a position").help(message!(
                "rows are written `[5, 3]`, and a complex `complex({1, 2}, {2, 3})`"
            ))),
            _ => Err(self.instead_of("a position")),
        }
    }

    pub fn board(&self) -> Result<&Board, Error> {
        match self.position()? {
            Position::Board(board) => Ok(board),
            _ => Err(self.instead_of("a board")),
        }
    }

    pub fn finite_position(&self) -> Result<&Position, Error> {
        let infinite = || message!("a finite board is due here, but this one is infinite");
        Some(self.position()?)
            .filter(|it| it.is_finite())
            .ok_or_else(|| Error::new(self.span, infinite()))
    }

    pub fn finite_board(&self) -> Result<&Board, Error> {
        self.board().and_then(|board| self.finite_position().and(Ok(board)))
    }

    pub fn plane_board(&self) -> Result<&Board, Error> {
        let plane = Some(self.board()?).filter(|board| board.dimension() == 2);
        plane.ok_or_else(|| self.instead_of("a plane board"))
    }

    /// A board, where an ordinal counts as a line.
    pub fn factor(&self) -> Result<Board, Error> {
        match &self.value {
            Value::Ordinal(length) => Board::line(length.clone()).map_err(|_| {
                Error::new(self.span, message!("a side of 0 leaves no cell, not even the poison"))
            }),
            Value::Position(Position::Board(board)) => Ok(board.clone()),
            Value::Position(Position::Sum(_)) => {
                Err(self.instead_of("an ordinal or a board").help(message!(BRACKETS)))
            }
            _ if let Some(error) = self.misbracketed("an ordinal or a board") => Err(error),
            _ => Err(self.instead_of("an ordinal or a board")),
        }
    }

    /// A set that is known in full.
    pub fn set(&self) -> Result<&Set, Halt> {
        match &self.value {
            Value::Set(set) => Ok(set),
            Value::AtLeast(set) => {
                let what = if set.moves_of.is_some() { "winning moves" } else { "members" };
                let reword =
                    |reason| message!("the {} are at least {}, but {}", what, &set.found, reason);
                Err(set.reason.clone().reworded(reword).into())
            }
            Value::Position(Position::Poset(_) | Position::Divisors(_)) => Err(self
                .instead_of("a set")
                .help(message!("`legal(p)` is the set of its numbers"))
                .into()),
            _ => Err(self.instead_of("a set").into()),
        }
    }

    /// Fails unless it is a class, or a set of ordinals.
    pub fn check_class(&self) -> Result<(), Halt> {
        match &self.value {
            Value::Class(_) => Ok(()),
            value
                if value
                    .kind()
                    .with(&Kind::Set(Some(Kind::Ordinal.into())))
                    .is_some_and(|_| *value != Value::NoMove) =>
            {
                self.set().map(drop)
            }
            Value::Ordinal(_) => {
                let below = Argument::code(&format!("{{ξ : ξ < {}}}", self.span.text()));
                let help = message!("the ordinals below it are {}", below);
                Err(self.instead_of("a set or a class").help(help).into())
            }
            _ => Err(self.instead_of("a set or a class of ordinals").into()),
        }
    }

    pub fn face(&self) -> Result<Face, Halt> {
        let set = match &self.value {
            Value::Set(set) if set.member_kind().is_none_or(|kind| *kind == Kind::Ordinal) => set,
            _ => return Err(self.instead_of("a face, such as {1, 2},").into()),
        };
        if set.len() > Set::MAX_MEMBERS as u64 {
            return Err(Unknown::too_large(
                &"too large: the limit for a face is 1,000,000 vertices",
            )
            .into());
        }
        let vertices = set.iter().chain(set.repeated().cloned());
        let vertices: Result<Vec<_>, _> =
            vertices.map(|value| Self { value, span: self.span }.number()).collect();
        Face::new(vertices?).map_err(|fault| complex_fault(self.span, fault))
    }

    /// This value as a move in a position of that kind. It need not be legal.
    pub fn move_in(&self, position: &Position) -> Result<Move, Halt> {
        match (position, &self.value) {
            (Position::Board(board), Value::Cell(cell)) if cell.len() == board.dimension() => {
                Ok(cell.clone().into())
            }
            (Position::Complex(_), _) => Ok(self.face()?.into()),
            (Position::Sum(sum), Value::InSummand(number, bite)) => {
                let summand = sum.summand(*number).map_err(|it| illegal_move(self.span, it))?;
                let bite = Self { value: Move::clone(bite).into(), span: self.span };
                let reword = |fault| message!("in summand {}, {}", *number, fault);
                match bite.move_in(summand) {
                    Err(Halt::Error(error)) => Err(error.reworded(reword).into()),
                    bite => Ok(bite?.in_summand(*number)),
                }
            }
            (Position::Sum(_), _) => {
                let help = message!("name its summand too, as in `summand(1, (0, 2))`");
                Err(self.instead_of(&Kind::InSummand.name()).help(help).into())
            }
            (Position::Board(_), _) => {
                Err(self.instead_of(&Kind::of_moves(position).name()).into())
            }
            (_, Value::Ordinal(_)) => Ok(Move::Number(self.natural()?.clone())),
            _ => Err(self.instead_of("a number").into()),
        }
    }
}

/// Advice for a tuple of lengths that stands where a board is expected.
fn board_from(lengths: &[Ordinal]) -> Message {
    let side = |side: &Ordinal| {
        if side.terms().len() > 1 { format!("({side})") } else { side.to_string() }
    };
    let rows = Argument::code(&format!("[{}]", lengths.iter().join(", ")));
    let sides = Argument::code(&lengths.iter().map(side).join("×"));
    if lengths.is_sorted_by(|a, b| a >= b) {
        message!("write {} for rows of these lengths, or {} for a box", rows, sides)
    } else {
        message!(
            "write {} for a box with these sides; rows go in square brackets, longest first",
            sides
        )
    }
}

pub fn board_fault(span: &Span, fault: &BoardError) -> Error {
    match fault {
        BoardError::TooManyDimensions | BoardError::TooManyCorners | BoardError::TooLong => {
            Error::limit(span, fault)
        }
        _ => Error::new(span, message!("{}", fault.to_string())),
    }
}

/// A complex that is too large to build is still valid input, so it is unknown and not an error.
pub fn complex_fault(span: &Span, fault: ComplexError) -> Halt {
    if fault.is_too_large() {
        return Unknown::from(fault).into();
    }
    Error::new(span, message!("{}", fault.to_string())).into()
}

pub fn illegal_move(span: &Span, fault: IllegalMove) -> Halt {
    match fault {
        IllegalMove::Board(fault) => board_fault(span, &fault).into(),
        IllegalMove::Complex(fault) => complex_fault(span, fault),
        fault => Error::new(span, message!("{}", fault.to_string())).into(),
    }
}

pub fn set_fault(span: &Span) -> impl Fn(SetError) -> Error {
    move |fault| match fault {
        SetError::Mixed(..) | SetError::Class => {
            Error::new(span, message!("{}", fault.to_string()))
        }
        SetError::TooLarge | SetError::TooDeep => Error::limit(span, &fault),
        SetError::Stopped(stop) => Error::stopped(span, stop),
    }
}
