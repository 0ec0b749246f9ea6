//! A table as data, and the limits on holding one.

use super::summary::Summary;
use crate::budget::Budget;
use crate::language::Error;
use crate::language::judgement::Evaluation;
use crate::language::syntax::Comprehension;
use crate::language::value::{Set, Value};
use crate::proof::Unknown;

pub const MAX_CELLS: u64 = 100_000;
pub const TOO_MANY_CELLS: &str = "too large: the limit for a table is 100,000 cells";
pub const TOO_LONG: &str = "too large: the limit for a table is 24 MiB of values";

/// `Ok(None)` where the value of a grid's column is outside its range for the row.
pub type TableCell = Result<Option<Evaluation>, Error>;

#[derive(Clone, Debug)]
pub struct Table {
    /// The variables whose values begin each row.
    pub names: Vec<String>,
    /// As they were written. Each has a column, unless a variable runs `across`.
    pub expressions: Vec<String>,
    pub across: Option<Axis>,
    /// The values of the `names`, row by row. One is `None` if its range is unknown.
    pub keys: Vec<Option<Value>>,
    /// Row by row.
    pub cells: Vec<TableCell>,
    /// How many rows came before these, and have been written already.
    pub rows_sent: u64,
    pub summary: Summary,
}

#[derive(Clone, Debug)]
pub struct Axis {
    pub name: String,
    pub values: Vec<Value>,
}

impl Table {
    /// An empty table. With `across`, its last binder heads the columns.
    pub(super) fn new(whole: &Comprehension, across: Option<Axis>) -> Self {
        let down = &whole.binders[..whole.binders.len() - usize::from(across.is_some())];
        Self {
            names: down.iter().map(|binder| binder.name.to_string()).collect(),
            expressions: whole.values.iter().map(|it| it.span.text().to_owned()).collect(),
            across,
            keys: Vec::new(),
            cells: Vec::new(),
            rows_sent: 0,
            summary: Summary::default(),
        }
    }

    pub fn height(&self) -> usize {
        self.keys.len() / self.names.len()
    }

    /// How many cells a row has after its keys.
    pub fn breadth(&self) -> usize {
        self.across.as_ref().map_or(self.expressions.len(), |axis| axis.values.len())
    }

    /// All its variables.
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.names.iter().chain(self.across.iter().map(|axis| &axis.name)).map(String::as_str)
    }

    /// For each instance, the values of the variables and a cell for each expression.
    pub fn instances(&self) -> impl Iterator<Item = (Vec<Option<&Value>>, &[TableCell])> {
        let all = self.cells.chunks(self.expressions.len()).enumerate();
        all.filter(|(_, cells)| !matches!(cells, [Ok(None)])).map(|(index, cells)| {
            let (row, column) = match &self.across {
                Some(Axis { values, .. }) => {
                    (index / values.len(), values.get(index % values.len()))
                }
                None => (index, None),
            };
            let keys = self.keys[row * self.names.len()..][..self.names.len()].iter();
            (keys.map(Option::as_ref).chain(column.map(Some)).collect(), cells)
        })
    }
}

/// What the entries so far take to hold and to write.
#[derive(Default)]
pub struct Usage {
    pub weight: u64,
    pub print_cost: u64,
}

impl Usage {
    /// Whether there is time and room for another cell.
    pub fn check(&self, budget: &Budget) -> Result<(), Unknown> {
        if self.print_cost > Set::MAX_PRINT_COST {
            return Err(Unknown::too_large(&TOO_LONG));
        }
        Ok(budget.keep(self.weight).and_then(|()| budget.check())?)
    }

    pub fn add_value(&mut self, value: &Value) {
        self.weight += value.weight();
        self.print_cost += value.print_cost();
    }

    pub fn add(&mut self, cell: &Result<Evaluation, Error>) {
        let reason = match cell {
            Ok(Evaluation { value: Ok(value), .. }) => return self.add_value(value),
            Ok(Evaluation { value: Err(unknown), .. }) => unknown.to_string(),
            Err(error) => error.to_string(),
        };
        self.weight += reason.len() as u64;
    }
}
