//! Calling the library so that neither a panic nor a deep value can end the interpreter.

use std::ops::Deref;
use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// A Python thread may have a stack of 32 KiB, and the library counts on that of a Rust thread.
/// Python watches its own stack, so `work` must not call it.
fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(3 << 20, 16 << 20, work)
}

/// Runs quick work. A panic that escaped would be a `BaseException`, and end a pool's worker.
pub fn guarded<T>(work: impl FnOnce() -> T) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(|| with_stack(work))).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(panic.downcast_ref().copied()).unwrap_or("it gave no cause");
        PyRuntimeError::new_err(format!("the calculator has met a fault of its own: {cause}"))
    })
}

/// Runs work that may be long, without the GIL.
pub fn detached<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    py.detach(|| guarded(work))
}

/// A value that may be deeply nested, so that even dropping it needs a large stack.
pub struct Deep<T>(Option<T>);

impl<T> From<T> for Deep<T> {
    fn from(value: T) -> Self {
        Self(Some(value))
    }
}

impl<T> Deref for Deep<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.as_ref().expect("only `drop` takes it")
    }
}

impl<T> Drop for Deep<T> {
    fn drop(&mut self) {
        with_stack(|| self.0 = None);
    }
}
