//! How the P-positions go on, as the second of two lines grows beside a side.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

use super::lines::Side;
use super::parts::Parts;
use super::phase::{Phase, REVISION};
use super::short::ShortLevels;
use super::survivors::Survivors;
use crate::budget::{StepCounter, Stop, resumable};
use crate::position::Eventually;

/// Why the search of a side could stop: it met a cut or a repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Cut(u64),
    /// At the length `level` of the second line, the side and all the parts that it depends on are as
    /// they were `period` levels before.
    Repeat {
        level: u64,
        period: u64,
    },
}

/// All the P-positions with a given side.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Periodicity {
    pub ending: Ending,
    /// How much longer than the second line the first is, up to the ending.
    pub offsets: Vec<u32>,
}

impl Periodicity {
    pub(super) fn of(side: &Side, meter: &mut StepCounter<'_>) -> Result<Self, Stop> {
        let parts = Parts::of(side, meter)?;
        let start = |meter: &StepCounter<'_>| Phase::new(&parts, 1, meter);
        let whole = parts.whole();
        let for_whole = |all: &Survivors| all.below(|place| all.states[place] == whole);
        let after = |short: &ShortLevels| {
            let ending = Ending::Cut(short.firsts[whole].into());
            (Self { ending, offsets: short.history.clone() }, for_whole(&Survivors::after(short)))
        };
        resumable(&("periodicity", REVISION, side), meter, start, |phase, meter| {
            let (found, followed) = phase.long(&parts, after, meter)?;
            while let (Ending::Cut(_), Some(top)) = (found.ending, followed.place(whole)) {
                let round = followed.advance(u64::MAX, Some(top), meter)?;
                found.offsets.extend(round.history);
                if let Some(period) = round.period {
                    found.ending = Ending::Repeat { level: followed.level, period };
                }
                if let Some(&(_, cut)) = round.cuts.iter().find(|&&(part, _)| part == whole) {
                    found.ending = Ending::Cut(cut);
                }
                *followed = for_whole(followed);
            }
            Ok(found.clone())
        })
    }

    pub(super) fn bytes(&self) -> u64 {
        4 * self.offsets.capacity() as u64
    }

    pub fn eventually(&self) -> Eventually {
        let (level, whole) = match self.ending {
            Ending::Cut(cut) => return Eventually::Cut(cut),
            Ending::Repeat { level, period } => (level, period as usize),
        };
        // The whole state's period may be a multiple of this side's own.
        let offsets = &self.offsets;
        let cycle = &offsets[offsets.len() - whole..];
        let repeats = |&n: &usize| whole.is_multiple_of(n) && cycle[n..] == cycle[..whole - n];
        let period = (1..whole).find(repeats).unwrap_or(whole);
        let differs = |&i: &usize| offsets[i] != offsets[i + period];
        let first = (0..offsets.len() - period).rfind(differs).map_or(0, |i| i + 1);
        Eventually::Periodic {
            start: level + 1 - (offsets.len() - first) as u64,
            offsets: offsets[first..first + period].iter().map(|&offset| offset.into()).collect(),
        }
    }

    /// The length of the first line that makes a P-position, given a second line that is longer
    /// than the side. If it is the shorter of the two, it cuts the second line as well.
    pub fn first_line(&self, second: &BigUint) -> BigUint {
        let before_last = match self.ending {
            Ending::Cut(cut) if *second >= cut.into() => return cut.into(),
            Ending::Repeat { level, period } if *second > level.into() => {
                (period - (second - level) % period) % period
            }
            Ending::Cut(last) | Ending::Repeat { level: last, .. } => last - second,
        };
        let before_last = before_last.to_usize().unwrap_or(usize::MAX);
        second + self.offsets[self.offsets.len() - 1 - before_last]
    }
}
