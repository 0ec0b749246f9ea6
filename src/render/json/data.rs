//! Values as data that a program can use with no parsing of strings.

use std::cell::Cell;
use std::rc::Rc;

use serde::ser::{SerializeMap, SerializeSeq};
use serde::{Serialize, Serializer};

use crate::language::value::Value;
use crate::position::{Move, Position};
use crate::render::{Prose, deadline};

/// A double holds every natural number below this.
const EXACT: u64 = 1 << 53;
const MOST_ROWS: usize = 100_000;
const MOST_MEMBERS: u64 = 1_000_000;
/// Some readers of JSON refuse what is nested much deeper.
const DEEPEST: usize = 50;

pub fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Ordinal(_) => "ordinal",
        Value::Truth(_) => "truth",
        Value::Cell(_) => "cell",
        Value::Set(set) if set.is_face() => "face",
        Value::Set(_) | Value::AtLeast(_) | Value::Generated(_) => "set",
        Value::Class(_) => "class",
        Value::Position(Position::Board(_)) => "board",
        Value::Position(Position::Complex(_)) => "complex",
        Value::Position(Position::Poset(_)) => "poset",
        Value::Position(Position::Divisors(_)) => "divisors",
        Value::Position(Position::Sum(_)) => "sum",
        Value::InSummand(..) => "move",
        Value::Player(_) => "player",
        Value::NoMove => "none",
    }
}

/// How many more numbers one object may spell out for ranges and boxes, whose texts are short.
#[derive(Clone)]
pub struct Expansion(Rc<Cell<u64>>);

impl Default for Expansion {
    fn default() -> Self {
        Self(Rc::new(Cell::new(20_000_000)))
    }
}

impl Expansion {
    fn allows(&self, numbers: u64) -> bool {
        const ALWAYS: u64 = 50;
        let left = self.0.get().checked_sub(numbers.saturating_sub(ALWAYS));
        left.inspect(|&left| self.0.set(left)).is_some()
    }
}

/// The last item of a list that the deadline has cut short, so that it cannot pass for whole.
pub fn end_list() -> Option<&'static str> {
    deadline::missed().map(|_| "...")
}

pub struct Data(pub Value, pub Expansion);

impl Serialize for Data {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(value, expansion) = self;
        let parts = |parts: &mut dyn Iterator<Item = Value>, serializer: S| {
            let mut list = serializer.serialize_seq(None)?;
            for part in deadline::in_time(parts) {
                list.serialize_element(&Self(part, expansion.clone()))?;
            }
            end_list().iter().try_for_each(|dots| list.serialize_element(dots))?;
            list.end()
        };
        let text = |serializer: S| serializer.collect_str(&Prose::ASCII.math(value));
        // A long numeral counts as several numbers.
        let numbers = |count: u64, value: &Value| count * (1 + value.print_cost() / 200);
        match &*value.shown() {
            Value::Ordinal(n) if let Some(n @ ..EXACT) = n.to_u64() => serializer.serialize_u64(n),
            Value::Truth(truth) => serializer.serialize_bool(*truth),
            Value::Cell(cell) => parts(&mut cell.iter().cloned().map(Value::from), serializer),
            Value::InSummand(number, bite) => {
                let mut object = serializer.serialize_map(None)?;
                object.serialize_entry("summand", number)?;
                object
                    .serialize_entry("move", &Self(Move::clone(bite).into(), expansion.clone()))?;
                object.end()
            }
            Value::Class(class) => {
                let mut object = serializer.serialize_map(None)?;
                let first = class.first.iter().map(|it| Self(it.clone().into(), expansion.clone()));
                object
                    .serialize_entry("class", &Prose::ASCII.math(&*class.definition).to_string())?;
                object.serialize_entry("first", &first.collect::<Vec<_>>())?;
                object.serialize_entry("complete", &class.is_complete)?;
                object.end()
            }
            Value::Set(set) if set.kind().depth() > DEEPEST => text(serializer),
            Value::Set(set)
                if set.as_range().is_none()
                    || set.len() <= MOST_MEMBERS && expansion.allows(numbers(set.len(), value)) =>
            {
                parts(&mut set.iter(), serializer)
            }
            Value::Position(Position::Board(board))
                if board.dimension() == 2
                    && let Some(rows) =
                        board.extent(0).to_u64().filter(|&it| it <= MOST_ROWS as u64)
                    && expansion.allows(numbers(rows, &board.extent(1).into()))
                    && let Some(rows) = board.rows(MOST_ROWS) =>
            {
                parts(&mut rows.into_iter().map(Value::from), serializer)
            }
            _ => text(serializer),
        }
    }
}
