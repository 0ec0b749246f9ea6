//! JSON whose long parts are made only as they are written.

use std::cell::RefCell;
use std::io::{self, Write};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use super::data::{Data, end_list};
use crate::formula::Spell;
use crate::position::Move;
use crate::render::{Prose, deadline, is_control};

pub enum Json<'a> {
    Scalar(serde_json::Value),
    /// A string of ASCII that parses back to the value.
    Math(&'a dyn Spell),
    Data(Data),
    Object(Fields<'a>),
    /// Known only when all that comes before it has been written.
    Later(Box<dyn Fn() -> Option<Self> + 'a>),
    /// Writing uses it up.
    List(RefCell<Box<dyn Iterator<Item = Self> + 'a>>),
}

/// Named values, in the order in which they were first set.
#[derive(Default)]
pub struct Fields<'a>(Vec<(&'a str, Json<'a>)>);

impl<'a> Fields<'a> {
    pub fn set(&mut self, name: &'a str, value: Json<'a>) {
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some((_, old)) => *old = value,
            None => self.0.push((name, value)),
        }
    }
}

impl<'a> Json<'a> {
    pub const NULL: Self = Self::Scalar(serde_json::Value::Null);

    pub fn list(items: impl Iterator<Item = Self> + 'a) -> Self {
        Self::List(RefCell::new(Box::new(items)))
    }

    /// A list that the deadline may cut short.
    pub fn long_list(items: impl Iterator<Item = Self> + 'a) -> Self {
        Self::list(
            deadline::in_time(items)
                .chain(std::iter::once_with(end_list).flatten().map(Self::from)),
        )
    }

    /// The value of a field that is left out if this gives none.
    pub fn later(value: impl Fn() -> Option<Self> + 'a) -> Self {
        Self::Later(Box::new(value))
    }

    pub fn object(fields: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let mut object = Fields::default();
        fields.into_iter().for_each(|(name, value)| object.set(name, value));
        Self::Object(object)
    }

    pub fn write_line(self, ascii: bool, out: &mut dyn Write) -> io::Result<()> {
        self.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Escapes { ascii }))?;
        writeln!(out)
    }
}

pub fn coordinates(bite: &Move) -> Json<'_> {
    match bite {
        Move::Cell(cell) => Json::list(cell.iter().map(|at| Json::Math(at))),
        Move::Face(face) => Json::list(face.vertices().iter().map(|it| it.to_string().into())),
        Move::Number(number) => Json::Math(number),
        Move::InSummand(number, bite) => {
            Json::object([("summand", (*number).into()), ("move", coordinates(bite))])
        }
    }
}

macro_rules! as_scalars {
    ($($type:ty),*) => {$(
        impl From<$type> for Json<'_> {
            fn from(scalar: $type) -> Self {
                Self::Scalar(scalar.into())
            }
        }
    )*};
}
as_scalars!(&str, String, bool, u64, usize, f64);

impl<T: Into<Self>> From<Option<T>> for Json<'_> {
    fn from(option: Option<T>) -> Self {
        option.map_or(Self::NULL, Into::into)
    }
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Scalar(scalar) => scalar.serialize(serializer),
            Self::Math(math) => serializer.collect_str(&Prose::ASCII.math(*math)),
            Self::Data(data) => data.serialize(serializer),
            Self::Object(Fields(fields)) => {
                let mut map = serializer.serialize_map(None)?;
                for (name, value) in fields {
                    match value {
                        Self::Later(value) => {
                            value().map_or(Ok(()), |value| map.serialize_entry(name, &value))?;
                        }
                        value => map.serialize_entry(name, value)?,
                    }
                }
                map.end()
            }
            Self::Later(value) => value().serialize(serializer),
            Self::List(items) => serializer.collect_seq(&mut *items.borrow_mut()),
        }
    }
}

/// JSON escapes only some control characters by itself.
struct Escapes {
    ascii: bool,
}

impl Formatter for Escapes {
    fn write_string_fragment<W>(&mut self, out: &mut W, mut text: &str) -> io::Result<()>
    where
        W: ?Sized + Write,
    {
        let is_escaped = |c: char| is_control(c) || self.ascii && !c.is_ascii();
        while let Some((at, escaped)) = text.match_indices(is_escaped).next() {
            out.write_all(&text.as_bytes()[..at])?;
            escaped.encode_utf16().try_for_each(|unit| write!(out, "\\u{unit:04x}"))?;
            text = &text[at + escaped.len()..];
        }
        out.write_all(text.as_bytes())
    }
}
