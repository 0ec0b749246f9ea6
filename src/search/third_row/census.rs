//! The state of the census between two rows, and what it costs to take it further.

use serde::{Deserialize, Serialize};

use super::levels::Levels;
use super::row::{self, Entry};
use crate::budget::{Budget, Estimate, Progress, Stop};
use crate::search::side::Ending;

#[derive(Default, Serialize, Deserialize)]
pub struct Census {
    /// By the length of the row.
    pub entries: Vec<Entry>,
    /// The rows without a cut. The value of each is its index.
    pub stable: Vec<u64>,
    /// If these are dropped to free their memory, the pass starts again and the entries stay.
    pub levels: Levels,
}

impl Census {
    pub fn knows(&self, row: u64) -> bool {
        row < self.entries.len() as u64
    }

    /// The row that the pass takes next.
    pub fn reached(&self) -> u64 {
        self.levels.rows() as u64
    }

    /// Takes one more row on the way to `goal`, or stops before it.
    pub fn step(&mut self, goal: u64, budget: &Budget) -> Result<(), Stop> {
        let row = self.reached();
        budget.check()?;
        // Rows would misjudge the time that is left, since the later ones take longer.
        let [done, total] = [row, goal].map(|row| positions(row) as u64);
        budget.report(Progress { unit: "positions", done, total: Some(total) });
        let entry = row::follow_next(&mut self.levels);
        if !self.knows(row) {
            if matches!(entry.ending, Ending::Repeat { .. }) {
                self.stable.push(row);
            }
            self.entries.push(entry);
        }
        Ok(())
    }
}

/// About how many P-positions lie before a row, since each r is followed from q = r to √2·r.
fn positions(row: u64) -> f64 {
    0.207 * (row as f64).powi(2)
}

/// The cost of taking the rows from `first` to `last`.
pub fn estimate(first: u64, last: u64) -> Estimate {
    let seconds = |row| positions(row) * 8e-9 + row as f64 * 2e-6;
    let bytes = positions(last) * 0.085 + last as f64 * 200.0;
    Estimate { seconds: seconds(last.saturating_add(1)) - seconds(first), bytes }
}
