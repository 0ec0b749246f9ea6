//! The state of a side search, as a checkpoint holds it.

use serde::{Deserialize, Serialize};

use super::parts::Parts;
use super::short::ShortLevels;
use crate::budget::{Break, StepCounter, Stop};

/// Part of every question. Raise it when a saved state changes its layout or its meaning.
pub const REVISION: u32 = 1;

/// The short levels come first, and then a `T` follows their survivors.
#[derive(Serialize, Deserialize)]
pub enum Phase<T> {
    Short(ShortLevels),
    Long(T),
}

impl<T> Phase<T> {
    /// The start, for each part beside each Nim heap below `heaps`.
    pub fn new(parts: &Parts, heaps: usize, meter: &StepCounter<'_>) -> Result<Self, Stop> {
        ShortLevels::new(parts, heaps, meter).map(Self::Short)
    }

    /// Runs what is left of the short levels, and gives what comes `after` them.
    pub fn long(
        &mut self,
        parts: &Parts,
        after: impl Fn(&ShortLevels) -> T,
        meter: &mut StepCounter<'_>,
    ) -> Result<&mut T, Break> {
        match self {
            Self::Short(short) => {
                short.run(parts, meter)?;
                *self = Self::Long(after(short));
                self.long(parts, after, meter)
            }
            Self::Long(long) => Ok(long),
        }
    }
}
