//! The fates of all the parts of a side: first as they seem, and then for certain where it matters.

use serde::{Deserialize, Serialize};

use super::fate::Fate;
use super::parts::Parts;
use super::phase::Phase;
use super::short::ShortLevels;
use super::survivors::Survivors;
use crate::budget::{Break, StepCounter};

/// All states, followed up to some level. After a pause, [`reach`](Self::reach) must be called first.
#[derive(Serialize, Deserialize)]
pub struct Levels {
    /// For a state that is no survivor, the level of its cut.
    cuts: Vec<u64>,
    survivors: Survivors,
    /// The highest level that has been asked for.
    goal: u64,
    /// The value of each survivor, if they are all stable.
    values: Vec<u32>,
    /// That of the last call of [`confirm`](Self::confirm), if the survivors are still the same.
    trial: Option<Trial>,
}

/// The witnesses of a likely value, as far as they have been followed.
#[derive(Serialize, Deserialize)]
struct Trial {
    /// The place of the state in question among all survivors, and whether each is a witness.
    top: usize,
    witnesses: Vec<bool>,
    /// The witnesses that are still in doubt, with all that they depend on.
    followed: Survivors,
    period: Option<u64>,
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
    /// Follows the states of a search up to twice the side's longest line. Most cuts come before that.
    pub fn of<'a>(
        phase: &'a mut Phase<Self>,
        parts: &Parts,
        meter: &mut StepCounter<'_>,
    ) -> Result<&'a mut Self, Break> {
        let after = |short: &ShortLevels| {
            Self::new(
                short.firsts.iter().map(|&first| first.into()).collect(),
                Survivors::after(short),
            )
        };
        let levels = phase.long(parts, after, meter)?;
        levels.reach(2 * parts.longest() as u64, meter)?;
        Ok(levels)
    }

    pub fn new(cuts: Vec<u64>, survivors: Survivors) -> Self {
        Self { cuts, survivors, goal: 0, values: Vec::new(), trial: None }
    }

    /// Finds every cut up to this level.
    pub fn reach(&mut self, level: u64, meter: &mut StepCounter<'_>) -> Result<(), Break> {
        self.goal = self.goal.max(level);
        while self.survivors.level < self.goal && self.survivors.is_stable.contains(&false) {
            self.trial = None;
            for (state, cut) in self.survivors.advance(self.goal, None, meter)?.cuts {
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
    ) -> Result<Option<Confirmation>, Break> {
        let all = &self.survivors;
        let Some(top) = all.place(state) else {
            return Ok(Some(Confirmation { level: all.level, period: None }));
        };
        let Trial { witnesses, followed, period, .. } = match &mut self.trial {
            Some(trial) if trial.top == top => trial,
            other => {
                let witnesses = all.graph.witnesses(top, &self.values, meter)?;
                let followed = all.below(|place| witnesses[place] && !all.is_stable[place]);
                other.insert(Trial { top, witnesses, followed, period: None })
            }
        };
        let is_witness = |state: usize| all.place(state).is_some_and(|place| witnesses[place]);
        while !followed.states.is_empty() {
            let round = followed.advance(u64::MAX, None, meter)?;
            if round.cuts.iter().any(|&(state, _)| is_witness(state)) {
                let level = followed.level;
                return self.reach(level, meter).map(|()| None);
            }
            *period = round.period;
            *followed = followed
                .below(|place| !followed.is_stable[place] && is_witness(followed.states[place]));
        }
        Ok(Some(Confirmation { level: followed.level, period: *period }))
    }
}
