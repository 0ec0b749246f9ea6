//! Tables as CSV.

use std::fmt::Write as _;
use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};

use super::table::{Field, field, width};
use super::{Prose, deadline};
use crate::calculator::table::Table;
use crate::formula::Notation;
use crate::language::value::Value;

/// Writes the last rows. A table that was cut short ends with a row that is unknown throughout.
/// The notes are left to the caller.
pub fn write(prose: Prose, table: &Table, out: &mut dyn Write) -> io::Result<()> {
    write_rows(prose, table, out)?;
    if table.summary.cut_short.is_some() || deadline::missed().is_some() {
        records(prose, table, [0], |_, _| Field::Unknown, out)?;
    }
    Ok(())
}

/// Writes the rows that the table holds, after the header unless earlier rows had it.
pub fn write_rows(prose: Prose, table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let header = (table.rows_sent == 0).then_some(0);
    let lines = header.into_iter().chain(deadline::in_time(1..=table.height()));
    records(prose, table, lines, |line, column| field(table, line, column), out)
}

fn records<'a>(
    prose: Prose,
    table: &Table,
    lines: impl IntoIterator<Item = usize>,
    field_at: impl Fn(usize, usize) -> Field<'a>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut writer = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(out);
    let mut text = String::new();
    let record = |line| {
        for column in 0..width(table) {
            text.clear();
            spell(prose, field_at(line, column), &mut text);
            writer.write_field(&text)?;
        }
        writer.write_record(None::<&str>)
    };
    match lines.into_iter().try_for_each(record).map_err(csv::Error::into_kind) {
        Ok(()) => writer.flush(),
        Err(csv::ErrorKind::Io(error)) => Err(error),
        Err(_) => unreachable!("the rows are equally long"),
    }
}

fn spell(prose: Prose, field: Field<'_>, text: &mut String) {
    let _ = match field {
        Field::Value(Value::Ordinal(n)) if let Some(n) = n.to_u64() => write!(text, "{n}"),
        // Part of a value must not pass for the whole of one.
        Field::Value(value) => Notation::Ascii.write(&deadline::timed(value), text).or_else(|_| {
            text.clear();
            text.write_str("unknown")
        }),
        Field::Unknown => text.write_str("unknown"),
        Field::Blank => Ok(()),
        Field::Expression(code) | Field::Variable(code, None) => {
            text.write_str(&inert(prose.quote(code)))
        }
        Field::Variable(down, Some(across)) => {
            write!(text, "{} \\ {}", prose.quote(down), prose.quote(across))
        }
    };
}

/// A spreadsheet runs a field that starts like a formula, even in quotes. No value does.
fn inert(field: String) -> String {
    if field.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{field}") } else { field }
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_field_starts_like_a_formula() {
        let fields = ["=1+1", " @SUM(A1)", "-n", "+n", "w+1"].map(str::to_owned).map(super::inert);
        assert_eq!(fields, ["'=1+1", "' @SUM(A1)", "'-n", "'+n", "w+1"]);
    }
}
