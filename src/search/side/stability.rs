//! Whether a side is stable beside two infinite lines, and with which value.

use super::fate::Fate;
use super::levels::{Confirmation, Levels};
use super::lines::Side;
use super::parts::Parts;
use super::phase::{Phase, REVISION};
use crate::budget::{Budget, StepCounter, Stop, resumable};
use crate::position::Cell;

#[derive(Debug)]
pub struct Stability {
    pub fate: Fate,
    pub confirmation: Confirmation,
    /// For a stable side, the bites that leave a stable one of smaller value, with that value.
    pub lowerings: Vec<(Cell, u64)>,
}

impl Stability {
    pub(super) fn of(side: &Side, meter: &mut StepCounter<'_>) -> Result<Self, Stop> {
        let parts = Parts::of(side, meter)?;
        let start = |meter: &StepCounter<'_>| Phase::new(&parts, 1, meter);
        resumable(&("stability", REVISION, side), meter, start, |phase, meter| {
            let levels = Levels::of(phase, &parts, meter)?;
            let confirmation = loop {
                if let Some(confirmation) = levels.confirm(parts.whole(), meter)? {
                    break confirmation;
                }
            };
            let fate = levels.likely_fate(parts.whole());
            let is_lower = |&(_, option): &_| matches!(fate, Fate::Stable(value) if option < value);
            let lowerings = side.stable_options(&parts, levels).filter(is_lower).collect();
            Ok(Self { fate, confirmation, lowerings })
        })
    }
}

impl Side {
    fn stable_options(&self, parts: &Parts, levels: &Levels) -> impl Iterator<Item = (Cell, u64)> {
        self.bites().zip(parts.bitten()).filter_map(|(bite, &rest)| {
            match levels.likely_fate(rest) {
                Fate::Stable(value) => Some((bite, value)),
                Fate::Cut(_) => None,
            }
        })
    }

    /// The bites that seem to leave a stable side, with the value that it seems to have. A cut may
    /// come after this `level`, so it proves nothing.
    pub fn likely_stable_options(
        &self,
        level: u64,
        budget: &Budget,
    ) -> Result<Vec<(Cell, u64)>, Stop> {
        let mut meter = StepCounter::new(budget);
        let parts = Parts::of(self, &mut meter)?;
        let start = |meter: &StepCounter<'_>| Phase::new(&parts, 1, meter);
        resumable(&("options", REVISION, self, level), &mut meter, start, |phase, meter| {
            let levels = Levels::of(phase, &parts, meter)?;
            levels.reach(level, meter)?;
            Ok(self.stable_options(&parts, levels).collect())
        })
    }

    /// The Nim heap beside which this side is stable with the given value. It is not known that
    /// there always is one, so only the budget is sure to end the search.
    pub fn heap_for(&self, value: u64, budget: &Budget) -> Result<u64, Stop> {
        let mut meter = StepCounter::new(budget);
        let parts = Parts::of(self, &mut meter)?;
        let whole = |heap: usize| heap * parts.len() + parts.whole();
        let with = |heaps, meter: &StepCounter<'_>| Ok((heaps, Phase::new(&parts, heaps, meter)?));
        let fewest = usize::try_from(value.saturating_add(16)).unwrap_or(usize::MAX);
        let start = |meter: &StepCounter<'_>| with(fewest, meter);
        resumable(&("heap", REVISION, self, value), &mut meter, start, |(heaps, phase), meter| {
            loop {
                let levels = Levels::of(phase, &parts, meter)?;
                // A late cut can hide the right heap, so the search must go deeper as well as wider.
                levels.reach(*heaps as u64, meter)?;
                while let Some(heap) =
                    (0..*heaps).find(|&heap| levels.likely_fate(whole(heap)) == Fate::Stable(value))
                {
                    if levels.confirm(whole(heap), meter)?.is_some() {
                        return Ok(heap as u64);
                    }
                }
                (*heaps, *phase) = with(2 * *heaps, meter)?;
            }
        })
    }
}
