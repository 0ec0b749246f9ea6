//! What expressions evaluate to.

mod class;
mod enumeration;
mod kind;
mod set;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

pub use class::Class;
pub use enumeration::Enumeration;
pub use kind::Kind;
pub use set::{Set, SetError};

use crate::budget::Stop;
use crate::formula::{Element, Printer, Spell};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell, Move, PosetGame, Position};
use crate::proof::{Player, Unknown};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Truth(bool),
    Ordinal(Ordinal),
    Player(Player),
    /// `none`, the move of a P-position.
    NoMove,
    Cell(Cell),
    /// A move in the summand of this number.
    InSummand(usize, Box<Move>),
    Position(Position),
    /// A face is a set too.
    Set(Set),
    AtLeast(Arc<PartialSet>),
    /// A lazy set. Counting, membership, binders and `let` use it as it is, and all else lists it first.
    Generated(Arc<GeneratedSet>),
    Class(Arc<Class>),
}

/// Members of a set that may have more.
#[derive(Debug)]
pub struct PartialSet {
    /// The position whose winning moves they are, if they are. One bite then decides a member.
    pub moves_of: Option<Position>,
    pub found: Set,
    pub reason: Unknown,
}

/// Only so that values can be sorted. The language never compares these, nor puts them in a set.
impl Ord for PartialSet {
    fn cmp(&self, other: &Self) -> Ordering {
        self.found.cmp(&other.found)
    }
}

impl PartialOrd for PartialSet {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for PartialSet {
    fn eq(&self, other: &Self) -> bool {
        self.found == other.found
    }
}

impl Eq for PartialSet {}

/// A set of positions that are made as they are needed.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GeneratedSet {
    pub enumeration: Enumeration,
    /// Its members, if they are to be shown and are few enough for that.
    pub written: Option<Set>,
}

impl Value {
    /// Why this value may be incomplete, if it may.
    pub fn doubt(&self) -> Option<&Unknown> {
        if let Self::AtLeast(set) = self { Some(&set.reason) } else { None }
    }

    /// What stands for it in output: for a generated set, its members if it has written them out.
    pub fn shown(&self) -> Cow<'_, Self> {
        match self {
            Self::Generated(set) if let Some(members) = &set.written => {
                Cow::Owned(Self::Set(members.clone()))
            }
            _ => Cow::Borrowed(self),
        }
    }

    /// Finds the spellings of its complexes while the limits still apply, since that can take long.
    pub fn prepare_to_print(&self) -> Result<(), Stop> {
        match self {
            Self::Position(position) => position.prepare_to_print(),
            Self::Set(set) if set.kind().has_complexes() => {
                set.iter().try_for_each(|member| member.prepare_to_print())
            }
            Self::AtLeast(set) => Self::Set(set.found.clone()).prepare_to_print(),
            _ => Ok(()),
        }
    }

    /// The work of writing it out, in characters of ordinary text.
    pub fn print_cost(&self) -> u64 {
        match self {
            Self::Ordinal(ordinal) => ordinal.print_cost(),
            Self::Cell(cell) => cell.iter().map(Ordinal::print_cost).sum(),
            Self::InSummand(_, bite) => 16 + Self::from(Move::clone(bite)).print_cost(),
            Self::Position(position) => position.print_cost(),
            Self::Set(set) => set.print_cost(),
            Self::Generated(set) if let Some(members) = &set.written => members.print_cost(),
            _ => self.weight() / 8,
        }
    }

    /// Roughly the bytes that this holds.
    pub fn weight(&self) -> u64 {
        size_of::<Self>() as u64
            + match self {
                Self::Truth(_) | Self::Player(_) | Self::NoMove => 0,
                Self::Ordinal(ordinal) => ordinal.weight(),
                Self::Cell(cell) => cell.iter().map(|at| 16 + at.weight() / 4).sum(),
                Self::InSummand(_, bite) => Self::from(Move::clone(bite)).weight(),
                Self::Position(position) => position.weight(),
                Self::Set(set) => set.weight(),
                Self::Class(class) => class.weight,
                Self::AtLeast(set) => {
                    set.moves_of.as_ref().map_or(0, Position::weight) + set.found.weight()
                }
                Self::Generated(set) => {
                    set.enumeration.weight() + set.written.as_ref().map_or(0, Set::weight)
                }
            }
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Truth(truth)
    }
}

impl From<Ordinal> for Value {
    fn from(ordinal: Ordinal) -> Self {
        Self::Ordinal(ordinal)
    }
}

impl From<Board> for Value {
    fn from(board: Board) -> Self {
        Self::Position(board.into())
    }
}

impl From<Enumeration> for Value {
    fn from(enumeration: Enumeration) -> Self {
        Self::Generated(Arc::new(GeneratedSet { enumeration, written: None }))
    }
}

impl From<Move> for Value {
    fn from(bite: Move) -> Self {
        match bite {
            Move::Cell(cell) => Self::Cell(cell),
            Move::Face(face) => Self::Set(Set::of_face(&face)),
            Move::Number(number) => Self::Ordinal(number),
            Move::InSummand(number, bite) => Self::InSummand(number, bite),
        }
    }
}

impl Spell for Value {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        match self {
            Self::Truth(truth) => printer.write(Element::Words(truth)),
            Self::Player(player) => printer.write(Element::Words(player)),
            Self::NoMove => printer.write(Element::Words(&"none")),
            Self::AtLeast(set) => printer.row(&[&Element::Words(&"at least "), &set.found]),
            Self::Generated(set) => match &set.written {
                Some(members) => members.print(printer),
                None => set.enumeration.print(printer),
            },
            Self::Ordinal(ordinal) => ordinal.print(printer),
            Self::Cell(cell) => cell.print(printer),
            Self::InSummand(number, bite) => Move::InSummand(*number, bite.clone()).print(printer),
            Self::Position(position) => position.print(printer),
            Self::Set(set) => set.print(printer),
            Self::Class(class) => class.print(printer),
        }
    }
}
