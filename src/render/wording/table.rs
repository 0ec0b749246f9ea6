//! The result of a `table` statement.

use super::Composer;
use crate::calculator::table::Table;
use crate::formula::Name;
use crate::language::value::Value;
use crate::proof::{Argument, message};
use crate::render::document::{self, Block, Inline, code, math, toned};
use crate::render::prose::Tone;
use crate::render::table::{Field, field, notes, width};

/// The bytes of values that a table spells out, shared among its cells.
const MOST_BYTES: u64 = 8 << 20;

impl<'a> Composer<'a> {
    pub(super) fn table(&mut self, table: &'a Table) {
        let keys = table.names.len();
        let expressions = (0..table.expressions.len()).map(|index| is_numeric(table, index));
        let expressions: Vec<_> = expressions.collect();
        let columns = (0..keys).map(|_| true).chain(expressions.into_iter().cycle());
        self.blocks.push(Block::Table(document::Table {
            title: table.across.as_ref().map(|_| code(&table.expressions[0])),
            keys,
            is_numeric: columns.take(width(table)).collect(),
            height: table.height(),
            cells: Box::new(|row, column| cell(table, field(table, row, column))),
            notes: notes(&table.summary).iter().map(|note| note.sentence().into()).collect(),
        }));
    }
}

fn cell<'a>(table: &Table, field: Field<'a>) -> Inline<'a> {
    match field {
        Field::Value(value) if is_legible(table, value) => math(value),
        Field::Value(_) => toned(Tone::Aside, "(too long)"),
        Field::Unknown => toned(Tone::Doubtful, "?"),
        Field::Blank => Inline::EMPTY,
        Field::Expression(expression) => code(expression),
        Field::Variable(name, None) => math(Name(name.into())),
        Field::Variable(down, Some(across)) => {
            message!("${} \\ {}$", Argument::name(down), Argument::name(across)).into()
        }
    }
}

/// Whether a value is worth spelling out for a reader. Decimals of huge numbers are slow to find.
fn is_legible(table: &Table, value: &Value) -> bool {
    value.weight() <= (MOST_BYTES / (table.cells.len() as u64 + 1)).clamp(2 << 10, 16 << 10)
}

/// Whether every known value of an expression is a natural number.
fn is_numeric(table: &Table, expression: usize) -> bool {
    let cells = table.cells.iter().skip(expression).step_by(table.expressions.len());
    cells.flatten().flatten().all(|cell| match &cell.value {
        Ok(Value::Ordinal(ordinal)) => ordinal.is_finite(),
        value => value.is_err(),
    })
}
