//! The sides that have been searched.

use std::collections::HashMap;
use std::sync::Arc;

use super::lines::Side;
use super::periodicity::Periodicity;
use super::stability::Stability;
use crate::budget::{Budget, StepCounter, Stop};

/// What was found for each side, and the quanta of work that it took.
type BySide<T> = HashMap<Side, (Arc<T>, u64)>;

#[derive(Default)]
pub struct SideCache {
    stabilities: BySide<Stability>,
    periodicities: BySide<Periodicity>,
    bytes: u64,
}

impl SideCache {
    pub fn stability(&mut self, side: &Side, budget: &Budget) -> Result<Arc<Stability>, Stop> {
        recall(&mut self.stabilities, side, budget, |meter| {
            Stability::of(side, meter).inspect(|_| self.bytes += 500 * (side.cells() + 1))
        })
    }

    pub fn periodicity(&mut self, side: &Side, budget: &Budget) -> Result<Arc<Periodicity>, Stop> {
        recall(&mut self.periodicities, side, budget, |meter| {
            let found = Periodicity::of(side, meter)?;
            self.bytes += found.bytes() + 100 * (side.lines.len() as u64 + 2);
            Ok(found)
        })
    }

    pub fn trim(&mut self, most: u64) {
        if self.bytes > most {
            *self = Self::default();
        }
    }
}

fn recall<T>(
    known: &mut BySide<T>,
    side: &Side,
    budget: &Budget,
    search: impl FnOnce(&mut StepCounter<'_>) -> Result<T, Stop>,
) -> Result<Arc<T>, Stop> {
    let mut meter = StepCounter::new(budget);
    if let Some((found, quanta)) = known.get(side) {
        meter.charge_again(*quanta)?;
        return Ok(found.clone());
    }
    let found = Arc::new(search(&mut meter)?);
    known.insert(side.clone(), (found.clone(), meter.quanta()));
    Ok(found)
}
