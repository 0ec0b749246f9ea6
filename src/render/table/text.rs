//! Tables as aligned text.

use std::io::{self, Write};
use std::ops::Range;

use itertools::Itertools;
use textwrap::core::display_width;

use super::{Field, field, is_legible, notes, panels, width};
use crate::calculator::table::{Table, TableCell};
use crate::language::value::Value;
use crate::render::deadline::in_time;
use crate::render::{Prose, Tone};

const ROOM: usize = 100;
/// A wider cell sticks out, rather than pad every other.
const WIDEST: usize = 60;
const GUTTER: usize = 2;

pub fn write(prose: Prose, table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let is_numeric = |cells: &mut dyn Iterator<Item = &TableCell>| {
        cells.flatten().flatten().all(|cell| match &cell.value {
            Ok(Value::Ordinal(ordinal)) => ordinal.is_finite(),
            value => value.is_err(),
        })
    };
    let expressions = table.expressions.len();
    let of_expression = |index| table.cells.iter().skip(index).step_by(expressions);
    let is_numeric = (0..expressions).map(|index| is_numeric(&mut of_expression(index))).collect();
    let mut sheet = TextTable { prose, table, widths: Vec::new(), is_numeric };
    sheet.widths = (0..width(table)).map(|column| sheet.measure(column)).collect();
    if table.across.is_some() {
        writeln!(out, "{}", prose.quote(&table.expressions[0]))?;
    }
    for (index, columns) in in_time(&panels(&sheet.widths, table.names.len(), ROOM)).enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        sheet.panel(columns, out)?;
    }
    let mut notes = notes(&table.summary).into_iter().map(|note| prose.sentence(&note));
    notes.try_for_each(|note| out.write_all(Prose::paragraph(&note, "  ", "    ").as_bytes()))
}

/// It spells each cell twice, to measure it and to write it, and so holds none.
struct TextTable<'a> {
    prose: Prose,
    table: &'a Table,
    widths: Vec<usize>,
    /// For each expression. Numbers stand to the right, so that their digits line up.
    is_numeric: Vec<bool>,
}

impl TextTable<'_> {
    /// Line 0 is the header.
    fn cell(&self, line: usize, column: usize) -> String {
        let Self { prose, table, .. } = *self;
        match field(table, line, column) {
            Field::Value(value) if is_legible(table, value) => prose.brief(value),
            Field::Value(_) => prose.paint(Tone::Aside, "(too long)"),
            Field::Unknown => prose.paint(Tone::Doubtful, "?"),
            Field::Blank => String::new(),
            Field::Expression(code) | Field::Variable(code, None) => prose.quote(code),
            Field::Variable(down, Some(across)) => {
                format!("{} \\ {}", prose.quote(down), prose.quote(across))
            }
        }
    }

    fn measure(&self, column: usize) -> usize {
        let lines = in_time(0..=self.table.height());
        let widths = lines.map(|line| display_width(&self.cell(line, column)));
        let widest = widths.take_while_inclusive(|&width| width < WIDEST).max();
        widest.unwrap_or(0).min(WIDEST) + GUTTER
    }

    fn panel(&self, columns: &Range<usize>, out: &mut dyn Write) -> io::Result<()> {
        let [upright, level, joint] =
            if self.prose.ascii { ["|", "-", "+"] } else { ["│", "─", "┼"] };
        let upright = self.prose.paint(Tone::Aside, upright);
        let keys = self.table.names.len();
        let [left, right] = [0..keys, columns.clone()]
            .map(|part| level.repeat(self.widths[part].iter().sum::<usize>().saturating_sub(1)));
        let is_numeric = |column: usize| self.is_numeric[(column - keys) % self.is_numeric.len()];
        for line in in_time(0..=self.table.height()) {
            let own = (0..keys).map(|column| self.padded(line, column, true));
            let cells = columns.clone().map(|it| self.padded(line, it, is_numeric(it)));
            let text = format!("{} {upright} {}", own.format("  "), cells.format("  "));
            writeln!(out, "{}", text.trim_end())?;
            if line == 0 {
                writeln!(
                    out,
                    "{}",
                    self.prose.paint(Tone::Aside, &format!("{left}{joint}{right}"))
                )?;
            }
        }
        Ok(())
    }

    fn padded(&self, line: usize, column: usize, to_right: bool) -> String {
        let cell = self.cell(line, column);
        let padding =
            " ".repeat((self.widths[column] - GUTTER).saturating_sub(display_width(&cell)));
        if to_right { padding + &cell } else { cell + &padding }
    }
}
