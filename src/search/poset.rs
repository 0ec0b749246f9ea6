//! The Grundy values of the game on any finite order.

use std::cell::Cell;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::budget::{Budget, Progress, StepCounter, Stop, with_stack};
use crate::position::order::{Bits, MAX_WORDS, Order};

/// The value of what each element leaves when it is taken.
pub fn option_values(order: &Order, budget: &Budget) -> Result<Vec<u16>, Stop> {
    match order.len().div_ceil(64) {
        ..=1 => search::<1>(order, budget),
        2 => search::<2>(order, budget),
        _ => search::<MAX_WORDS>(order, budget),
    }
}

fn search<const WORDS: usize>(order: &Order, budget: &Budget) -> Result<Vec<u16>, Stop> {
    let order = &Order::<WORDS>::new(order.len(), |a, b| order.is_at_most(a, b));
    let below = |element| order.down(element) - Bits::from_iter([element]);
    let siblings = (0..order.len()).into_group_map_by(|&element| below(element)).into_values();
    let siblings = siblings.filter(|class| class.len() > 1).map(Bits::from_iter).collect();
    let (values, steps) = (FxHashMap::default(), StepCounter::new(budget));
    let mut search = Search { order, siblings, values, steps };
    (0..order.len()).map(|bite| search.value(order.elements() - order.up(bite))).collect()
}

struct Search<'a, const WORDS: usize> {
    order: &'a Order<WORDS>,
    /// The sets of elements that have the same elements below them.
    siblings: Vec<Bits<WORDS>>,
    /// The values of the connected positions that it has seen.
    values: FxHashMap<Bits<WORDS>, u16>,
    steps: StepCounter<'a>,
}

impl<const WORDS: usize> Search<'_, WORDS> {
    /// The steps to look a position up, and to visit one element of it.
    const LOOKUP: usize = 20 + 6 * WORDS;
    const VISIT: usize = 2 + WORDS;

    /// A move changes one component, so the value is the nim-sum of theirs.
    fn value(&mut self, position: Bits<WORDS>) -> Result<u16, Stop> {
        let visits = Cell::new(0);
        let mut components = self.order.components(position, &visits);
        let value = components.try_fold(0, |sum, component| match component.len() {
            // These are chains, and so Nim heaps.
            size @ (1 | 2) => Ok::<_, Stop>(sum ^ size as u16),
            _ if let Some(known) = self.values.get(&component) => Ok(sum ^ known),
            _ => Ok(sum ^ with_stack(|| self.settle(component))?),
        })?;
        self.steps.tick(Self::LOOKUP + visits.get() * Self::VISIT)?;
        Ok(value)
    }

    fn settle(&mut self, component: Bits<WORDS>) -> Result<u16, Stop> {
        self.steps.tick(self.siblings.len() * Self::VISIT)?;
        let twins = self.twins(component);
        let value = if twins == Bits::EMPTY {
            self.mex(component)?
        } else {
            self.value(component - twins)?
        };
        self.remember(component, value)?;
        Ok(value)
    }

    /// Pairs of maximal siblings. They change no value, since each answers the other, and any other
    /// move takes both or neither.
    fn twins(&self, position: Bits<WORDS>) -> Bits<WORDS> {
        let is_maximal = |&element: &usize| (self.order.up(element) & position).len() == 1;
        let pairs = self
            .siblings
            .iter()
            .flat_map(|&class| (class & position).members().filter(is_maximal).tuples());
        pairs.flat_map(|(a, b)| [a, b]).collect()
    }

    fn mex(&mut self, component: Bits<WORDS>) -> Result<u16, Stop> {
        // A value is at most the number of elements.
        let mut seen = Bits::<WORDS>::EMPTY;
        for bite in component.members() {
            seen.insert(self.value(component - self.order.up(bite))?.into());
        }
        Ok((0..component.len()).take_while(|&value| seen.contains(value)).count() as u16)
    }

    fn remember(&mut self, component: Bits<WORDS>, value: u16) -> Result<(), Stop> {
        let done = self.values.len();
        if done == self.values.capacity() {
            // The table doubles, and the old one is held until that is done.
            let slots = 3 * (done + done / 7);
            self.steps.budget.hold((slots * (size_of::<(Bits<WORDS>, u16)>() + 1)) as u64)?;
        }
        if done.is_multiple_of(1 << 12) {
            self.steps.report(Progress { unit: "positions", done: done as u64, total: None });
        }
        self.values.insert(component, value);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::search::plain::PlainSolver;

    #[test]
    fn the_values_are_those_of_plain_search_in_sets_of_every_width() {
        let (mut rng, budget) = (Rng::with_seed(1), Budget::default());
        for len in (0..15).cycle().take(300) {
            let density = rng.f64() / 2.0;
            let pairs = (0..len).array_combinations().filter(|_| rng.f64() < density).collect_vec();
            let order = Order::generated(len, &pairs).unwrap();
            let removes = |&a: &usize, &b: &usize| order.is_at_most(a, b);
            let mut plain = PlainSolver::new((0..len).collect(), 0, removes).unwrap();
            let after = |bite| plain.grundy(plain.select(|other| !removes(&bite, other))) as u16;
            let values = (0..len).map(after).collect_vec();
            assert_eq!(option_values(&order, &budget).unwrap(), values, "{pairs:?}");

            // A chain under everything adds its length to each value.
            let chain = [60, 125][len % 2];
            let longer = Order::new(chain + len, |a, b| {
                if a < chain {
                    a <= b
                } else {
                    b >= chain && order.is_at_most(a - chain, b - chain)
                }
            });
            let raised = (0..chain as u16).chain(values.iter().map(|value| value + chain as u16));
            assert_eq!(option_values(&longer, &budget).unwrap(), raised.collect_vec(), "{pairs:?}");
        }
    }
}
