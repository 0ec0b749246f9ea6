//! What stands in each cell of a `table` and in its notes, for documents and for CSV alike.

use crate::calculator::report::{Evaluation, describe};
use crate::calculator::table::{Doubt, Summary, Table};
use crate::language::value::Value;
use crate::proof::{Message, by_host, message};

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

/// What stands at one place of the table. Line 0 is the header.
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
        let advice = by_host(
            "a table in `--format json` gives every reason",
            "a smaller table gives their reasons",
        );
        message!("{} more unknown or incomplete; {}", more, Message::marked(advice))
    });
    let standing = summary.basis.map(|basis| message!("rests on {}", basis));
    cut.chain(reasons).chain(others).chain(standing).collect()
}
