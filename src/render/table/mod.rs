//! Tables. This part decides what stands in each cell and in the notes; each format lays that out.

pub mod csv;
pub mod latex;
pub mod text;

use std::ops::Range;

use crate::calculator::report::{Evaluation, describe};
use crate::calculator::table::{Doubt, Summary, Table};
use crate::language::value::Value;
use crate::proof::{Message, message};

/// The bytes of values that a table for reading spells out, shared among its cells.
const ALLOWANCE: u64 = 8 << 20;

#[derive(Clone, Copy)]
pub enum Field<'a> {
    Value(&'a Value),
    Unknown,
    /// An error, or a place outside the range of its row.
    Blank,
    Expression(&'a str),
    /// The variable of a column, and in the corner of a grid also the one that runs across.
    Variable(&'a str, Option<&'a str>),
}

/// How many columns there are, with those of the rows' own values, which come first.
pub fn width(table: &Table) -> usize {
    table.names.len() + table.breadth()
}

/// Line 0 is the header.
pub fn field(table: &Table, line: usize, column: usize) -> Field<'_> {
    let keys = table.names.len();
    match (line.checked_sub(1), column.checked_sub(keys), &table.across) {
        (None, None, across) => {
            Field::Variable(&table.names[column], across.as_ref().map(|axis| &*axis.name))
        }
        (None, Some(column), Some(axis)) => Field::Value(&axis.values[column]),
        (None, Some(column), None) => Field::Expression(&table.expressions[column]),
        (Some(row), None, _) => {
            table.keys[row * keys + column].as_ref().map_or(Field::Unknown, Field::Value)
        }
        (Some(row), Some(column), _) => match &table.cells[row * table.breadth() + column] {
            Ok(Some(Evaluation { value: Ok(value), .. })) => Field::Value(value),
            Ok(Some(_)) => Field::Unknown,
            Ok(None) | Err(_) => Field::Blank,
        },
    }
}

/// Whether a value is worth spelling out for a reader. Decimals of huge numbers are slow to find.
pub fn is_legible(table: &Table, value: &Value) -> bool {
    value.weight() <= (ALLOWANCE / (table.cells.len() as u64 + 1)).clamp(2 << 10, 16 << 10)
}

/// Splits the columns after the `keys` into runs that fit beside them.
fn panels(widths: &[usize], keys: usize, room: usize) -> Vec<Range<usize>> {
    let fixed = widths[..keys].iter().sum();
    let (mut panels, mut start, mut used): (_, _, usize) = (Vec::new(), keys, fixed);
    for (column, width) in widths.iter().enumerate().skip(keys) {
        if used + width > room && column > start {
            panels.push(start..column);
            (start, used) = (column, fixed);
        }
        used += width;
    }
    panels.push(start..widths.len());
    panels
}

/// Whether all instances are there, why values are unknown or incomplete, and what the others rest on.
pub fn notes(summary: &Summary) -> Vec<Message> {
    let cut = summary.cut_short.iter().map(|why| {
        message!("this was cut short, and the later instances are missing: {}", why.reason.clone())
    });
    let reasons =
        summary.doubts.iter().map(|Doubt { at, is_partly_known, reason, more, .. }| {
            let state = if *is_partly_known { "incomplete" } else { "unknown" };
            let place = if at.is_empty() { message!("the end") } else { describe(at) };
            match more {
                0 => message!("{} at {}: {}", state, place, reason.reason.clone()),
                _ => {
                    message!("{} at {} and {} more: {}", state, place, *more, reason.reason.clone())
                }
            }
        });
    let others = (summary.more_doubts > 0).then(|| {
        let more = summary.more_doubts;
        message!(
            "{} more unknown or incomplete; a table in `--format json` gives every reason",
            more
        )
    });
    let standing = summary.basis.map(|basis| message!("rests on {}", basis));
    cut.chain(reasons).chain(others).chain(standing).collect()
}
