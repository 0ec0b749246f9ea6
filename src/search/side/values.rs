//! The Grundy values of a side by itself.

use super::lines::Side;
use super::parts::Parts;
use crate::budget::{Budget, StepCounter, Stop};
use crate::position::Cell;

/// The Grundy values of a side and its options, as a poset game of its own with no poison.
pub struct SideValues {
    pub value: u64,
    pub options: Vec<(Cell, u64)>,
}

impl SideValues {
    pub fn of(side: &Side, budget: &Budget) -> Result<Self, Stop> {
        let mut meter = StepCounter::new(budget);
        let parts = Parts::of(side, &mut meter)?;
        let values = parts.graph.values(&mut meter)?;
        let options = parts.bitten().iter().map(|&option| values[option].into());
        let value = values[parts.whole()].into();
        Ok(Self { value, options: side.bites().zip(options).collect() })
    }
}
