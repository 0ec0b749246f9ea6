//! Tables for LaTeX.

use std::io::{self, Write};
use std::ops::Range;

use itertools::Itertools;

use super::{Field, field, is_legible, notes, panels, width};
use crate::calculator::table::Table;
use crate::formula::{Name, Spell};
use crate::language::value::Value;
use crate::render::Prose;
use crate::render::deadline::in_time;
use crate::render::latex::{self, display, needs, paragraph};
use crate::render::prose::written;

/// The text block of the `article` class, in widths of a digit.
const ROOM: usize = 68;
const GUTTER: usize = 3;
/// A table of more lines must be able to cross pages.
const MOST_LINES_ON_A_PAGE: usize = 32;
/// A row cannot cross pages, so a value that is wider than this is cut short.
const WIDEST_VALUE: usize = 400;

pub fn write(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let mut sentences = Vec::new();
    if let Some(axis) = &table.across {
        let (down, across) = (name(&table.names[0]), name(&axis.name));
        let expression = latex::code(&table.expressions[0]);
        sentences.push(format!("{expression}, with {down} down and {across} across."));
    }
    sentences.extend(notes(&table.summary).iter().map(latex::sentence));
    let caption = sentences.join(" ");

    let sheet = LatexTable::of(table);
    let panels = panels(&sheet.widths, table.names.len(), ROOM);
    if panels.iter().map(|panel| sheet.height(panel)).sum::<usize>() <= MOST_LINES_ON_A_PAGE {
        let tabular = |panel| written(|out| sheet.write("tabular", "", panel, out));
        let tables = panels.iter().map(tabular).join("\\par\\medskip\n");
        return write!(out, "{}{}", needs(&["booktabs"]), display(&tables, &caption));
    }
    write!(out, "{}", needs(&["booktabs", "longtable"]))?;
    for panel in in_time(&panels) {
        sheet.write("longtable", " \\endhead", panel, out)?;
    }
    if caption.is_empty() { writeln!(out) } else { write!(out, "{}", paragraph(&caption)) }
}

fn name(name: &str) -> String {
    latex::math(&Name(name.into()))
}

struct LatexTable<'a> {
    table: &'a Table,
    /// For each column, the length of its longest cell.
    lengths: Vec<usize>,
    /// For each column, the room that it gets, with its gutter.
    widths: Vec<usize>,
}

impl<'a> LatexTable<'a> {
    fn of(table: &'a Table) -> Self {
        let longest = |column| {
            let lengths =
                in_time(0..=table.height()).map(|line| Content::at(table, line, column).width());
            lengths.max().unwrap_or(0)
        };
        let lengths = (0..width(table)).map(longest).collect_vec();
        let (keys, others) = lengths.split_at(table.names.len());
        let share = (ROOM / 2 / keys.len()).max(GUTTER + 1);
        let mut widths = keys.iter().map(|length| (length + GUTTER).min(share)).collect_vec();
        let rest = ROOM.saturating_sub(widths.iter().sum()).max(ROOM / 2);
        widths.extend(others.iter().map(|length| (length + GUTTER).min(rest)));
        Self { table, lengths, widths }
    }

    fn columns(&self, panel: &Range<usize>) -> impl Iterator<Item = usize> + use<> {
        (0..self.table.names.len()).chain(panel.clone())
    }

    /// At most how many lines a cell of this column takes.
    fn depth(&self, column: usize) -> usize {
        self.lengths[column].div_ceil((self.widths[column] - GUTTER).max(1)).max(1)
    }

    fn height(&self, panel: &Range<usize>) -> usize {
        let depths = self.columns(panel).map(|column| self.depth(column));
        (1 + self.table.height()) * depths.max().unwrap_or(1)
    }

    fn write(
        &self,
        environment: &str,
        after_head: &str,
        panel: &Range<usize>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let columns = || self.columns(panel);
        let alignment = |column| match self.depth(column) {
            1 if column < self.table.names.len() => "r".to_owned(),
            1 => "c".to_owned(),
            _ => {
                let share = (self.widths[column] - GUTTER) as f64 / ROOM as f64;
                format!("p{{{share:.2}\\linewidth}}")
            }
        };
        // After `\raggedright`, the usual row end would only end a line of the cell.
        let end = if columns().all(|column| self.depth(column) == 1) {
            r"\\"
        } else {
            r"\tabularnewline"
        };
        let line = |line| {
            let set = |column| match (Content::at(self.table, line, column), self.depth(column)) {
                (cell, 1) => cell.latex(latex::math),
                (cell, _) => format!("\\raggedright {}", cell.latex(latex::narrow)),
            };
            format!("  {} {end}", columns().map(set).format(" & "))
        };
        writeln!(out, "\\begin{{{environment}}}{{{}}}", columns().map(alignment).format(""))?;
        writeln!(out, "  \\toprule\n{}\n  \\midrule{after_head}", line(0))?;
        in_time(1..=self.table.height()).try_for_each(|row| writeln!(out, "{}", line(row)))?;
        writeln!(out, "  \\bottomrule\n\\end{{{environment}}}")
    }
}

/// What a table sets at one place. Line 0 is the header.
#[derive(Clone, Copy)]
enum Content<'a> {
    Field(Field<'a>),
    TooLong,
}

impl<'a> Content<'a> {
    const TOO_LONG: &'static str = "(too long)";

    fn at(table: &'a Table, line: usize, column: usize) -> Self {
        match field(table, line, column) {
            Field::Value(value) if !is_legible(table, value) => Self::TooLong,
            field => Self::Field(field),
        }
    }

    /// About how many digits wide it is when set on one line.
    fn width(self) -> usize {
        let Self::Field(field) = self else { return Self::TOO_LONG.len() };
        match field {
            Field::Value(value) => full_width(value).unwrap_or(ROOM),
            Field::Unknown => 1,
            Field::Blank => 0,
            Field::Expression(code) => Prose::default().quote(code).len() * 21 / 20,
            Field::Variable(down, across) => (down.len() + across.map_or(0, str::len)) * 3 / 2,
        }
    }

    fn latex(self, math: fn(&dyn Spell) -> String) -> String {
        let Self::Field(field) = self else { return Self::TOO_LONG.to_owned() };
        match field {
            Field::Value(value) if full_width(value).is_some() => math(value),
            Field::Value(value) => latex::excerpt(value),
            Field::Unknown => "?".to_owned(),
            Field::Blank => String::new(),
            Field::Expression(code) => latex::code(code),
            Field::Variable(down, None) => name(down),
            Field::Variable(down, Some(across)) => {
                format!("{}$\\backslash${}", name(down), name(across))
            }
        }
    }
}

/// `None` if the value is to be cut short.
fn full_width(value: &Value) -> Option<usize> {
    let text = Prose::default().brief(value);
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
