//! The rows of a table, for a caller of the library.

use std::io::{self, Write};

use crate::calculator::report::{Outcome, Report};
use crate::calculator::results::Datum;
use crate::calculator::table::{Table, TableCell};
use crate::language::value::Value;
use crate::proof::Unknown;
use crate::render::Renderer;

/// Some rows of a table, which may still be being computed.
///
/// ```
/// use ordinal_chomp::{Calculator, Datum};
///
/// let reports = Calculator::new().run("table n in {2, ω}: winner(n×n×ω) = first");
/// let rows = reports[0].rows().unwrap();
/// assert!(rows.columns().eq(["n", "winner(n×n×ω) = first"]));
/// let data: Vec<_> = rows.data().collect();
/// assert!(matches!(data[0][..], [Ok(Datum::Ordinal(_)), Ok(Datum::Truth(true))]));
/// assert!(data[1][1].as_ref().is_err_and(|unknown| unknown.is_open_problem()));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Rows<'a>(pub(crate) &'a Table);

impl<'a> Rows<'a> {
    /// Writes them as CSV, after the header if they are the first.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_csv(self, mut out: impl Write) -> io::Result<()> {
        Renderer::default().write_rows(self.0, &mut out)
    }

    /// The variables, and then the expressions as they were written.
    pub fn columns(self) -> impl Iterator<Item = &'a str> {
        self.0.variables().chain(self.0.expressions.iter().map(String::as_str))
    }

    /// The value in each column, for each instance. A faulty cell is unknown, with its error as the
    /// reason. A table that was cut short ends with a row that is unknown throughout.
    pub fn data(self) -> impl Iterator<Item = Vec<Result<Datum, Unknown>>> {
        let rest = self.0.summary.cut_short.iter();
        let rest = rest.map(move |why| vec![Err(why.clone()); self.columns().count()]);
        self.0.instances().map(|(keys, cells)| row(&keys, cells)).chain(rest)
    }
}

fn row(keys: &[Option<&Value>], cells: &[TableCell]) -> Vec<Result<Datum, Unknown>> {
    let cell = |cell: &TableCell| match cell {
        Ok(cell) => Some(cell.as_ref()?.value.as_ref().map(Datum::of).map_err(Unknown::clone)),
        Err(error) => Some(Err(Unknown::no_theorem(error.fault().message.clone()))),
    };
    let cells: Vec<_> = cells.iter().filter_map(cell).collect();
    // Where the range of a variable is unknown, every cell has the reason.
    let key = |key: Option<&Value>| key.map_or_else(|| cells[0].clone(), |it| Ok(Datum::of(it)));
    keys.iter().copied().map(key).chain(cells.iter().cloned()).collect()
}

impl Report {
    /// The rows of a `table`, but for those that a [`Host`](crate::Host) has taken.
    #[must_use]
    pub fn rows(&self) -> Option<Rows<'_>> {
        if let Outcome::Table(table) = &self.outcome { Some(Rows(table)) } else { None }
    }
}
