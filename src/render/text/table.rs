//! Tables as aligned text.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::ops::Range;

use itertools::Itertools;
use textwrap::core::display_width;

use super::{inline, paragraph};
use crate::render::deadline::in_time;
use crate::render::document::{Style, Table};
use crate::render::prose::{Prose, Tone};

const ROOM: usize = 100;
/// A wider cell sticks out, so that the others need not be padded to match it.
const WIDEST: usize = 60;
const GUTTER: usize = 2;

pub fn write(prose: Prose, table: &Table<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut layout = Layout { prose, table, widths: Vec::new() };
    layout.widths = (0..table.width()).map(|column| layout.measure(column)).collect();
    table.title.iter().try_for_each(|title| paragraph(prose, Style::Line, title, out))?;
    for (index, columns) in in_time(&table.panels(&layout.widths, ROOM)).enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        layout.panel(columns, out)?;
    }
    table.notes.iter().try_for_each(|note| paragraph(prose, Style::Detail, note, out))
}

/// It spells each cell twice, to measure it and to write it, and so holds none.
struct Layout<'t, 'a> {
    prose: Prose,
    table: &'t Table<'a>,
    widths: Vec<usize>,
}

impl Layout<'_, '_> {
    fn cell(&self, row: usize, column: usize) -> String {
        inline(self.prose, &self.table.cell(row, column))
    }

    fn measure(&self, column: usize) -> usize {
        let widths = self.table.rows().map(|row| display_width(&self.cell(row, column)));
        let widest = widths.take_while_inclusive(|&width| width < WIDEST).max();
        widest.unwrap_or(0).min(WIDEST) + GUTTER
    }

    fn panel(&self, columns: &Range<usize>, out: &mut dyn Write) -> io::Result<()> {
        let [upright, level, joint] =
            if self.prose.ascii { ["|", "-", "+"] } else { ["│", "─", "┼"] };
        let upright = self.prose.paint(Tone::Aside, upright);
        let parts = [0..self.table.keys, columns.clone()];
        let rule = |part: Range<usize>| {
            level.repeat(self.widths[part].iter().sum::<usize>().saturating_sub(1))
        };
        let rule = self.prose.paint(Tone::Aside, &parts.clone().map(rule).join(joint));
        for row in self.table.rows() {
            let [keys, cells] =
                parts.clone().map(|part| part.map(|column| self.padded(row, column)).format("  "));
            writeln!(out, "{}", format!("{keys} {upright} {cells}").trim_end())?;
            if row == 0 {
                writeln!(out, "{rule}")?;
            }
        }
        Ok(())
    }

    /// Numbers stand to the right, so that their digits line up.
    fn padded(&self, row: usize, column: usize) -> impl Display {
        let cell = self.cell(row, column);
        let spare = (self.widths[column] - GUTTER).saturating_sub(display_width(&cell));
        let (before, after) = if self.table.is_numeric[column] { (spare, 0) } else { (0, spare) };
        fmt::from_fn(move |f| write!(f, "{:before$}{cell}{:after$}", "", ""))
    }
}

fn padding(cell: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(display_width(cell)))
}

/// A small table with an arrow from its first column to its second.
pub fn mapping(prose: Prose, table: &Table<'_>) -> String {
    let cells = |row| (0..table.width()).map(move |column| inline(prose, &table.cell(row, column)));
    let rows = table.rows().map(|row| cells(row).collect_vec()).collect_vec();
    let widths = [0, 1].map(|it| rows.iter().map(|row| display_width(&row[it])).max().unwrap_or(0));
    let line = |row: &[String], sign: &str| {
        let [from, to] = [0, 1].map(|it| row[it].clone() + &padding(&row[it], widths[it]));
        format!("    {from} {sign} {to}   {}", row[2..].join("   ")).trim_end().to_owned()
    };
    let arrow = prose.words("→");
    let title = table.title.iter().map(|title| format!("  {}:", inline(prose, title)));
    let lines = rows.iter().enumerate().map(|(index, row)| match index {
        0 => prose.paint(Tone::Aside, &line(row, &padding("", display_width(&arrow)))),
        _ => line(row, &arrow),
    });
    title.chain(lines).map(|line| line + "\n").collect()
}
