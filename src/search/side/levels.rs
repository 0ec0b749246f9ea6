//! The fates of all the parts of a side: first as they seem, and then for certain where it matters.

use super::fate::Fate;
use super::parts::Parts;
use super::short::ShortLevels;
use super::survivors::Survivors;
use crate::budget::{StepCounter, Stop};

/// All states, followed up to some level.
pub struct Levels {
    /// For a state that is no survivor, the level of its cut.
    cuts: Vec<u64>,
    survivors: Survivors,
    /// The value of each survivor, if they are all stable.
    values: Vec<u32>,
}

/// How a fate was confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Confirmation {
    /// The greatest length of the second line that was looked at.
    pub level: u64,
    /// The period of the states for which counting was not enough, if there were any.
    pub period: Option<u64>,
}

impl Levels {
    /// Follows each part beside each Nim heap below `heaps`, up to twice the side's longest line.
    /// Most cuts come before that.
    pub fn start(parts: &Parts, heaps: usize, meter: &mut StepCounter<'_>) -> Result<Self, Stop> {
        let short = ShortLevels::of(parts, heaps, meter)?;
        let cuts = short.firsts.iter().map(|&first| first.into()).collect();
        let survivors = Survivors::after(&short);
        drop(short);
        Self::reaching(cuts, survivors, 2 * parts.longest() as u64, meter)
    }

    pub fn reaching(
        cuts: Vec<u64>,
        survivors: Survivors,
        level: u64,
        meter: &mut StepCounter<'_>,
    ) -> Result<Self, Stop> {
        let mut levels = Self { cuts, survivors, values: Vec::new() };
        levels.reach(level, meter)?;
        Ok(levels)
    }

    /// Finds every cut up to this level.
    pub fn reach(&mut self, level: u64, meter: &mut StepCounter<'_>) -> Result<(), Stop> {
        while self.survivors.level < level && self.survivors.is_stable.contains(&false) {
            for (state, cut) in self.survivors.advance(level, None, meter)?.cuts {
                self.cuts[state] = cut;
            }
        }
        if self.values.len() != self.survivors.states.len() {
            self.values = self.survivors.graph.values(meter)?;
        }
        Ok(())
    }

    /// The fate of a state, if no more cuts come.
    pub fn likely_fate(&self, state: usize) -> Fate {
        let value = |place: usize| Fate::Stable(self.values[place].into());
        self.survivors.place(state).map_or(Fate::Cut(self.cuts[state]), value)
    }

    /// Shows that the likely fate of a state is its fate, and likewise for its options of smaller
    /// value. Or else it finds a cut that bears on them, and the likely fates change.
    ///
    /// Only the witnesses of the value must be shown stable, and only what those depend on is followed.
    pub fn confirm(
        &mut self,
        state: usize,
        meter: &mut StepCounter<'_>,
    ) -> Result<Option<Confirmation>, Stop> {
        let all = &self.survivors;
        let Some(top) = all.place(state) else {
            return Ok(Some(Confirmation { level: all.level, period: None }));
        };
        let witnesses = all.graph.witnesses(top, &self.values, meter)?;
        let is_witness = |state: usize| all.place(state).is_some_and(|place| witnesses[place]);
        let (mut followed, mut period) = (all.below(|place| witnesses[place]), None);
        loop {
            let is_in_doubt =
                |place: usize| !followed.is_stable[place] && is_witness(followed.states[place]);
            followed = followed.below(is_in_doubt);
            if followed.states.is_empty() {
                return Ok(Some(Confirmation { level: followed.level, period }));
            }
            let round = followed.advance(u64::MAX, None, meter)?;
            if round.cuts.iter().any(|&(state, _)| is_witness(state)) {
                self.reach(followed.level, meter)?;
                return Ok(None);
            }
            period = round.period;
        }
    }
}
