//! What one statement came to.

use std::time::Duration;

use ordinal_chomp::{Datum, Status, Unknown};
use pyo3::prelude::*;

use crate::guard::{Deep, detached, guarded};
use crate::value::Value;

pub type Row = Vec<Result<Datum, Unknown>>;

/// A method that gives a list gives one value, or none if the statement has no such result.
#[pyclass(frozen)]
pub struct Report {
    pub inner: Deep<ordinal_chomp::Report>,
    /// The rows of its table that were taken while it ran.
    pub earlier_rows: Deep<Vec<Row>>,
    /// It applies to each writing of the result too.
    pub time_limit: Option<Duration>,
}

#[pymethods]
impl Report {
    fn source(&self) -> &str {
        self.inner.source().trim()
    }

    fn is_as_expected(&self) -> bool {
        self.inner.status() == Status::Success
    }

    fn rests_on(&self) -> PyResult<Option<String>> {
        guarded(|| self.inner.rests_on().map(|standing| standing.to_string()))
    }

    fn notes(&self) -> PyResult<Vec<String>> {
        guarded(|| self.inner.notes().map(|note| note.to_string()).collect())
    }

    /// The cause of its first error, and all its errors with their places marked.
    fn error(&self) -> PyResult<Option<(String, String)>> {
        guarded(|| self.inner.error().map(|error| (error.to_string(), self.inner.remarks())))
    }

    fn value(&self, py: Python<'_>) -> PyResult<Vec<Value>> {
        detached(py, || {
            let verdict = self.inner.verdict().map(|verdict| verdict.map(Datum::Truth));
            verdict.or_else(|| self.inner.value()).into_iter().map(Value::from).collect()
        })
    }

    fn winner(&self) -> PyResult<Vec<Value>> {
        guarded(|| self.inner.winner().iter().map(|it| it.map(Datum::Player).into()).collect())
    }

    fn winning_move(&self) -> PyResult<Vec<Value>> {
        guarded(|| self.inner.winning_move().iter().map(|it| it.cloned().into()).collect())
    }

    fn columns(&self) -> Option<Vec<&str>> {
        self.inner.rows().map(|rows| rows.columns().collect())
    }

    fn rows(&self, py: Python<'_>) -> PyResult<Vec<Vec<Value>>> {
        let values = |row: Row| row.iter().map(|cell| cell.as_ref().cloned().into()).collect();
        detached(py, || {
            let last_rows = self.inner.rows().into_iter().flat_map(ordinal_chomp::Rows::data);
            self.earlier_rows.iter().cloned().chain(last_rows).map(values).collect()
        })
    }
}
