//! Ordinal arithmetic.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use ordinal_chomp::TooLarge;
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;

use crate::guard::{Deep, detached, guarded};

#[pyclass(frozen)]
pub struct Ordinal(Deep<ordinal_chomp::Ordinal>);

impl From<ordinal_chomp::Ordinal> for Ordinal {
    fn from(ordinal: ordinal_chomp::Ordinal) -> Self {
        Self(ordinal.into())
    }
}

#[pymethods]
impl Ordinal {
    #[new]
    fn new(digits: &[u8]) -> PyResult<Self> {
        within_limits(guarded(|| ordinal_chomp::Ordinal::from_le_bytes(digits))?)
    }

    fn digits(&self) -> Option<Vec<u8>> {
        self.0.to_le_bytes()
    }

    fn is_limit(&self) -> bool {
        self.0.is_limit()
    }

    fn text(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, || self.0.to_string())
    }

    fn hash(&self) -> PyResult<u64> {
        hash(&*self.0)
    }

    fn compare(&self, other: &Self) -> PyResult<i8> {
        guarded(|| (*self.0).cmp(&*other.0) as i8)
    }

    fn add(&self, other: &Self) -> PyResult<Self> {
        within_limits(guarded(|| self.0.checked_add(&other.0))?)
    }

    fn mul(&self, py: Python<'_>, other: &Self) -> PyResult<Self> {
        within_limits(detached(py, || self.0.checked_mul(&other.0))?)
    }

    fn pow(&self, py: Python<'_>, other: &Self) -> PyResult<Self> {
        within_limits(detached(py, || self.0.checked_pow(&other.0))?)
    }

    fn div_rem(&self, py: Python<'_>, other: &Self) -> PyResult<Option<(Self, Self)>> {
        detached(py, || self.0.div_rem(&other.0).map(|(q, r)| (q.into(), r.into())))
    }
}

fn within_limits(result: Result<ordinal_chomp::Ordinal, TooLarge>) -> PyResult<Ordinal> {
    result.map(Ordinal::from).map_err(|limit| PyOverflowError::new_err(limit.to_string()))
}

pub fn hash(value: &impl Hash) -> PyResult<u64> {
    guarded(|| BuildHasherDefault::<DefaultHasher>::new().hash_one(value))
}
