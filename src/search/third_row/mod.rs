//! The census of third rows: how the P-positions `[p, q, r]` go on as q grows, for each r in turn.
//!
//! `docs/census.md` tells the method, and why a repeat is a proof.

mod census;
mod levels;
mod row;
mod saving;
#[cfg(test)]
mod tests;
mod tile;

use self::census::{Census, estimate};
use self::levels::Levels;
use self::row::Entry;
use self::saving::Saving;
use super::side::{Ending, Fate};
use crate::budget::{Budget, Stop};

/// The census so far. A question about a longer row takes it further.
#[derive(Default)]
pub struct ThirdRows {
    census: Census,
    saving: Saving,
}

impl ThirdRows {
    pub fn entry(&mut self, row: u64, budget: &Budget) -> Result<&Entry, Stop> {
        if !self.census.knows(row) {
            self.saving.resume(&mut self.census, row, budget);
        }
        if budget.has_step_budget() {
            budget.admit(estimate(0, row))?;
        } else if !self.census.knows(row) {
            budget.admit(estimate(self.census.reached(), row))?;
        }
        if !self.census.knows(row) {
            self.saving.extend(&mut self.census, row, budget)?;
        }
        Ok(&self.census.entries[row as usize])
    }

    pub fn fate(&mut self, row: u64, budget: &Budget) -> Result<Fate, Stop> {
        if let Ending::Cut(cut) = self.entry(row, budget)?.ending {
            return Ok(Fate::Cut(cut));
        }
        Ok(Fate::Stable(self.census.stable.partition_point(|&shorter| shorter < row) as u64))
    }

    /// The stable row with this value.
    pub fn stable_row(&mut self, value: u64, budget: &Budget) -> Result<u64, Stop> {
        // About one row in 1+√2 is stable. That only chooses how far to look first.
        let mut longest = (value / 2).saturating_mul(5).saturating_add(8);
        loop {
            self.entry(longest, budget)?;
            match self.census.stable.get(value as usize) {
                Some(&row) if row <= longest => return Ok(row),
                _ => longest *= 2,
            }
        }
    }

    /// Keeps only the entries, if what it needs to go on from them takes more than so many bytes.
    pub fn trim(&mut self, most: u64) {
        if estimate(0, self.census.reached()).bytes > most as f64 {
            (self.census.levels, self.saving) = (Levels::default(), Saving::default());
        }
    }
}
