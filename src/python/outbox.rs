//! What work leaves for Python to take while it goes on.

use std::mem;
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;

use crate::report::Report;

/// Its lock is never held while waiting for anything, so it may be taken with the GIL.
pub struct Queue<T>(Mutex<Vec<T>>);

impl<T> Queue<T> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    pub fn put(&self, item: T) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(item);
    }

    pub fn take(&self) -> Vec<T> {
        mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// The reports of one run.
#[pyclass(frozen)]
pub struct Outbox(pub Queue<Report>);

#[pymethods]
impl Outbox {
    #[new]
    fn new() -> Self {
        Self(Queue::new())
    }

    fn take(&self) -> Vec<Report> {
        self.0.take()
    }
}
