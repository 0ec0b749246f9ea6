//! Tables as CSV.

use std::fmt::Write as _;
use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};

use super::{Field, field, width};
use crate::calculator::table::Table;
use crate::language::value::Value;
use crate::render::Prose;

/// Writes the rows that the table holds, after the header unless earlier rows had it. One that was
/// cut short ends with a row that is unknown throughout. The notes are left to the caller.
pub fn write<'a>(prose: Prose, table: &'a Table, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(out);
    let mut text = String::new();
    let mut record = |field_at: &dyn Fn(usize) -> Field<'a>| {
        for column in 0..width(table) {
            text.clear();
            spell(prose, field_at(column), &mut text);
            writer.write_field(&text)?;
        }
        writer.write_record(None::<&str>)
    };
    let mut lines = usize::from(table.rows_sent > 0)..=table.height();
    let written = (lines.try_for_each(|line| record(&|column| field(table, line, column))))
        .and_then(|()| {
            table.summary.cut_short.iter().try_for_each(|_| record(&|_| Field::Unknown))
        });
    match written.map_err(csv::Error::into_kind) {
        Ok(()) => writer.flush(),
        Err(csv::ErrorKind::Io(error)) => Err(error),
        Err(_) => unreachable!("the rows are equally long"),
    }
}

fn spell(prose: Prose, field: Field<'_>, text: &mut String) {
    let _ = match field {
        Field::Value(Value::Ordinal(n)) if let Some(n) = n.to_u64() => write!(text, "{n}"),
        Field::Value(value) => write!(text, "{}", Prose::ASCII.math(value)),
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
