//! When the census is saved and resumed. A sweep asks for one row after another, so one checkpoint
//! serves all rows, and its clock runs on from each question to the next.

use std::time::Duration;

use super::census::{Census, estimate};
use crate::budget::{Budget, Checkpoint, Instant, Progress, Stop};

/// The number must change whenever the layout or the meaning of a [`Census`] does.
const QUESTION: (&str, u32) = ("census", 1);

#[derive(Default)]
pub struct Saving {
    /// The longest row that was asked for and fits in the memory. A sweep tries its last row early on.
    longest_asked: u64,
    /// The time that the rows since the last save took.
    unsaved: Duration,
    stored: Stored,
}

/// What is known of the checkpoint in the store.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stored {
    #[default]
    Unknown,
    Nothing,
    InUse,
    /// It will be deleted, unless the statement is cut short.
    Finished,
}

impl Saving {
    /// Takes up a saved census that has come further. That may be large, so it is read only once,
    /// and only when long work lies ahead.
    pub fn resume(&mut self, census: &mut Census, row: u64, budget: &Budget) {
        if estimate(0, row).bytes <= budget.memory() as f64 {
            self.longest_asked = self.longest_asked.max(row);
        }
        if self.stored == Stored::Unknown
            && !budget.has_step_budget()
            && let Some(mut checkpoint) = Checkpoint::of(&QUESTION, budget)
            && estimate(0, self.longest_asked).seconds > checkpoint.interval().as_secs_f64() / 10.0
        {
            self.stored = Stored::Nothing;
            // One that does not fit in the memory may be of a longer census than this question needs.
            if let Ok(Some((saved, reached))) = checkpoint.load()
                && reached > census.reached()
            {
                (*census, self.stored) = (saved, Stored::InUse);
            }
        }
    }

    /// Takes the census as far as `row`, and saves it now and then.
    pub fn extend(&mut self, census: &mut Census, row: u64, budget: &Budget) -> Result<(), Stop> {
        let Some(mut checkpoint) = Checkpoint::of(&QUESTION, budget) else {
            return (census.reached()..=row).try_for_each(|_| census.step(row, budget));
        };
        while !census.knows(row) {
            let started = Instant::now();
            if let Err(stop) = census.step(row, budget) {
                if matches!(self.stored, Stored::InUse | Stored::Finished) {
                    self.save(census, &mut checkpoint);
                    checkpoint.note_stop();
                }
                return Err(stop);
            }
            self.unsaved += started.elapsed();
            if self.unsaved >= checkpoint.interval() {
                self.save(census, &mut checkpoint);
            }
        }
        if self.stored == Stored::InUse {
            checkpoint.finish();
            self.stored = Stored::Finished;
        }
        Ok(())
    }

    fn save(&mut self, census: &Census, checkpoint: &mut Checkpoint<'_>) {
        let done = census.reached();
        checkpoint.save(census, done, Some(Progress { unit: "rows", done, total: None }));
        (self.unsaved, self.stored) = (Duration::ZERO, Stored::InUse);
    }
}
