//! Values on their way to Python. A set hands over one level at a time, so no conversion recurses.

use ordinal_chomp::Datum;
use pyo3::prelude::*;

use crate::guard::{Deep, detached, guarded};
use crate::ordinal::{Ordinal, hash};

#[derive(IntoPyObject)]
pub enum Value {
    /// `None` is the value `none`.
    Truth(Option<bool>),
    Small(u64),
    Ordinal(Ordinal),
    Player(String),
    Cell(Vec<Ordinal>),
    /// The number of a summand, and a list of the one move in it.
    InSummand(usize, Vec<Value>),
    Position(Position),
    Set(Members),
    /// Some members of a set, and why they may not be all.
    AtLeast(Vec<Value>, Unknown),
    Unknown(Unknown),
}

impl From<Datum> for Value {
    fn from(datum: Datum) -> Self {
        match datum {
            Datum::Truth(truth) => Self::Truth(Some(truth)),
            Datum::NoMove => Self::Truth(None),
            Datum::Ordinal(n) => n.to_u64().map_or_else(|| Self::Ordinal(n.into()), Self::Small),
            Datum::Player(player) => Self::Player(player.to_string()),
            Datum::Cell(cell) => Self::Cell(ordinals(&cell)),
            Datum::InSummand(number, bite) => Self::InSummand(number, vec![Self::from(*bite)]),
            Datum::Position(position) => Self::Position(Position(position.into())),
            Datum::Set(set) | Datum::AtLeast(set) => match set.doubt() {
                Some(why) => Self::AtLeast(set.iter().map(Self::from).collect(), why.into()),
                None => Self::Set(Members(set.into())),
            },
            Datum::Unlisted(set) => {
                Self::AtLeast(Vec::new(), Unknown::new(format!("{set} is too large to list")))
            }
            Datum::Class(class, first) => Self::AtLeast(
                first.into_iter().map(|it| Self::Ordinal(it.into())).collect(),
                Unknown::new(format!("{class} is a class, which is not listed")),
            ),
            other => Self::Unknown(Unknown::new(format!("Python has no type for {other:?}"))),
        }
    }
}

impl<T: Into<Datum>> From<Result<T, &ordinal_chomp::Unknown>> for Value {
    fn from(answer: Result<T, &ordinal_chomp::Unknown>) -> Self {
        answer.map_or_else(|why| Self::Unknown(why.into()), |known| Self::from(known.into()))
    }
}

fn ordinals(all: &[ordinal_chomp::Ordinal]) -> Vec<Ordinal> {
    all.iter().cloned().map(Ordinal::from).collect()
}

#[pyclass(frozen, get_all)]
pub struct Unknown {
    reason: String,
    is_open_problem: bool,
    is_due_to_limits: bool,
}

impl Unknown {
    fn new(reason: String) -> Self {
        Self { reason, is_open_problem: false, is_due_to_limits: false }
    }
}

impl From<&ordinal_chomp::Unknown> for Unknown {
    fn from(unknown: &ordinal_chomp::Unknown) -> Self {
        Self {
            reason: unknown.to_string(),
            is_open_problem: unknown.is_open_problem(),
            is_due_to_limits: unknown.is_due_to_limits(),
        }
    }
}

#[pyclass(frozen)]
pub struct Members(Deep<ordinal_chomp::Members>);

#[pymethods]
impl Members {
    fn range(&self) -> Option<(Ordinal, Ordinal)> {
        self.0.range().map(|range| (range.start.into(), range.end.into()))
    }

    fn values(&self) -> PyResult<Vec<Value>> {
        guarded(|| self.0.iter().map(Value::from).collect())
    }
}

#[pyclass(frozen)]
pub struct Position(Deep<ordinal_chomp::Position>);

#[pymethods]
impl Position {
    fn text(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, || self.0.to_string())
    }

    fn hash(&self) -> PyResult<u64> {
        hash(&*self.0)
    }

    fn equals(&self, other: &Self) -> PyResult<bool> {
        guarded(|| *self.0 == *other.0)
    }

    fn boxes(&self) -> Option<Vec<Vec<Ordinal>>> {
        let ordinal_chomp::Position::Board(board) = &*self.0 else { return None };
        Some(board.boxes().iter().map(|sides| ordinals(sides)).collect())
    }
}
