//! Tables for LaTeX. Widths are counted in widths of a digit.

use std::io::{self, Write};
use std::ops::Range;

use itertools::Itertools;

use super::inline::{in_a_column, inline};
use super::layout::{display, needs, paragraph};
use super::math::excerpt;
use crate::render::deadline::in_time;
use crate::render::document::{Inline, Table};
use crate::render::prose::{Prose, written};
use crate::render::text;

/// The text block of the `article` class.
const ROOM: usize = 68;
const GUTTER: usize = 3;
/// A table of more lines must be able to cross pages.
const MOST_LINES_ON_A_PAGE: usize = 32;
/// A longer table that stands beside others is cut into pieces, so that none has to cross a page.
const MOST_ROWS_IN_A_PIECE: usize = 24;
/// A row cannot cross pages, so a value that is wider than this is cut short.
const WIDEST_VALUE: usize = 400;

pub fn write(table: &Table<'_>, out: &mut dyn Write) -> io::Result<()> {
    let title = table.title.iter().map(|title| inline(title) + ".");
    let caption = title.chain(table.notes.iter().map(inline)).join(" ");
    let layout = Layout::in_panels(table);
    let panels = table.panels(&layout.widths, ROOM);
    let rows = || table.rows().skip(1);
    if panels.iter().map(|panel| layout.height(panel)).sum::<usize>() <= MOST_LINES_ON_A_PAGE {
        let tabular = |panel| written(|out| layout.write(Environment::Tabular, panel, rows(), out));
        let tables = panels.iter().map(tabular).join("\\par\\medskip\n");
        return write!(out, "{}{}", needs(&["booktabs"]), display(&tables, &caption));
    }
    write!(out, "{}", needs(&["booktabs", "longtable"]))?;
    for panel in in_time(&panels) {
        layout.write(Environment::Longtable, panel, rows(), out)?;
    }
    if caption.is_empty() { writeln!(out) } else { write!(out, "{}", paragraph(&caption)) }
}

/// The tables follow each other like words in a line.
pub fn side_by_side(tables: &[Table<'_>]) -> String {
    let pieces = |table| {
        let layout = Layout::in_one_panel(table);
        let rows = table.rows().skip(1).chunks(MOST_ROWS_IN_A_PIECE);
        let piece =
            |rows| written(|out| layout.write(Environment::Piece, &(0..table.width()), rows, out));
        rows.into_iter().map(piece).collect_vec()
    };
    let body = tables.iter().flat_map(pieces).join("\\hskip 2em\n");
    needs(&["booktabs"]) + "\\begin{center}\\small\\lineskip=1em\n" + &body + "\\end{center}\n\n"
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Environment {
    Tabular,
    Longtable,
    /// A `tabular` under its title, which stands beside others with their tops level.
    Piece,
}

struct Layout<'t, 'a> {
    table: &'t Table<'a>,
    /// For each column, the length of its longest cell.
    lengths: Vec<usize>,
    /// For each column, the room that it gets, with its gutter.
    widths: Vec<usize>,
}

impl<'t, 'a> Layout<'t, 'a> {
    /// The keys share half of the page at most, and each other column fits beside them.
    fn in_panels(table: &'t Table<'a>) -> Self {
        let lengths = lengths(table);
        let (keys, others) = lengths.split_at(table.keys);
        let share = (ROOM / 2 / keys.len().max(1)).max(GUTTER + 1);
        let mut widths = keys.iter().map(|length| (length + GUTTER).min(share)).collect_vec();
        let rest = ROOM.saturating_sub(widths.iter().sum()).max(ROOM / 2);
        widths.extend(others.iter().map(|length| (length + GUTTER).min(rest)));
        Self { table, lengths, widths }
    }

    /// If the columns are too wide together, half of the page is shared equally and half by length.
    fn in_one_panel(table: &'t Table<'a>) -> Self {
        let lengths = lengths(table);
        let (total, count) = (lengths.iter().sum::<usize>(), lengths.len());
        let width = |&length: &usize| {
            if total + count * GUTTER <= ROOM {
                length + GUTTER
            } else {
                ROOM / 2 / count + ROOM / 2 * length / total
            }
        };
        Self { table, widths: lengths.iter().map(width).collect(), lengths }
    }

    fn columns(&self, panel: &Range<usize>) -> impl Iterator<Item = usize> + use<> {
        (0..self.table.keys).chain(panel.clone())
    }

    /// At most how many lines a cell of this column takes.
    fn depth(&self, column: usize) -> usize {
        self.lengths[column].div_ceil((self.widths[column] - GUTTER).max(1)).max(1)
    }

    fn height(&self, panel: &Range<usize>) -> usize {
        let depths = self.columns(panel).map(|column| self.depth(column));
        (1 + self.table.height) * depths.max().unwrap_or(1)
    }

    fn write(
        &self,
        environment: Environment,
        panel: &Range<usize>,
        mut rows: impl Iterator<Item = usize>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (name, option, align, after_header) = match environment {
            Environment::Tabular => ("tabular", "", "c", ""),
            Environment::Longtable => ("longtable", "", "c", " \\endhead"),
            Environment::Piece => ("tabular", "[t]", "l", ""),
        };
        let alignment = |column| match self.depth(column) {
            1 if column < self.table.keys => "r".to_owned(),
            1 => align.to_owned(),
            _ => format!(
                "p{{{:.2}\\linewidth}}",
                (self.widths[column] - GUTTER) as f64 / ROOM as f64
            ),
        };
        writeln!(
            out,
            "\\begin{{{name}}}{option}{{{}}}",
            self.columns(panel).map(alignment).format("")
        )?;
        if let (Environment::Piece, Some(title)) = (environment, &self.table.title) {
            let column =
                if width(title).is_some_and(|it| it < ROOM) { "l" } else { "p{0.9\\linewidth}" };
            let (count, title) = (panel.len(), in_a_column(title));
            writeln!(out, "  \\multicolumn{{{count}}}{{{column}}}{{{title}}} \\tabularnewline")?;
        }
        writeln!(out, "  \\toprule\n{}\n  \\midrule{after_header}", self.row(0, panel))?;
        rows.try_for_each(|row| writeln!(out, "{}", self.row(row, panel)))?;
        writeln!(out, "  \\bottomrule\n\\end{{{name}}}")
    }

    fn row(&self, row: usize, panel: &Range<usize>) -> String {
        let cell = |column| match self.table.cell(row, column) {
            cell if self.depth(column) == 1 => inline(&cell),
            ref cell @ Inline::Math(ref value) if width(cell).is_none() => {
                format!("\\raggedright {}", excerpt(&**value))
            }
            cell => format!("\\raggedright {}", in_a_column(&cell)),
        };
        // After `\raggedright`, the usual row end would only end a line of the cell.
        let is_flat = self.columns(panel).all(|column| self.depth(column) == 1);
        let end = if is_flat { r"\\" } else { r"\tabularnewline" };
        format!("  {} {end}", self.columns(panel).map(cell).format(" & "))
    }
}

fn lengths(table: &Table<'_>) -> Vec<usize> {
    let length = |row, column| width(&table.cell(row, column)).unwrap_or(ROOM);
    let longest = |column| table.rows().map(|row| length(row, column)).max().unwrap_or(0);
    (0..table.width()).map(longest).collect()
}

/// About how wide a cell is on one line. `None` if it is a value that is to be cut short.
fn width(cell: &Inline<'_>) -> Option<usize> {
    let text = text::inline(Prose::default(), cell);
    if let Inline::Code(_) = cell {
        return Some(text.len() * 21 / 20);
    }
    let tenths = |c| match c {
        '+' | '×' | '∪' => 25,
        '·' | '.' => 15,
        'ω' => 13,
        ' ' | ',' => 6,
        _ if c.is_alphabetic() => 11,
        _ => 10,
    };
    let width = text.chars().map(tenths).sum::<usize>().div_ceil(10);
    (width <= WIDEST_VALUE && !text.ends_with('…')).then_some(width)
}
