//! Which states are options of which.
//!
//! The cells of a side fall into chains, and a Nim heap is one more. Along one chain, the options of
//! a state are its nearest option and the options of that. So a state needs one number for each
//! chain, not for each cell.

use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::sets::NumberSets;
use crate::budget::{StepCounter, Stop};

const NONE: u32 = u32::MAX;

/// The states are numbered so that options come first.
#[derive(Clone, Serialize, Deserialize)]
pub struct OptionGraph {
    chains: usize,
    /// For each state and chain, the nearest option along that chain.
    nearest: Vec<u32>,
}

impl OptionGraph {
    /// A graph with room for so many states, and none yet. There is at least one chain.
    pub fn new(chains: usize, states: usize) -> Self {
        Self { chains, nearest: Vec::with_capacity(chains * states) }
    }

    /// Adds a state with these nearest options, one for each chain.
    pub fn push(&mut self, nearest: impl Iterator<Item = Option<usize>>) {
        self.nearest.extend(nearest.map(|option| option.map_or(NONE, |option| option as u32)));
    }

    pub fn len(&self) -> usize {
        self.nearest.len() / self.chains
    }

    pub fn chains(&self) -> usize {
        self.chains
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.nearest[..])
    }

    #[inline]
    pub fn along(&self, state: usize, chain: usize) -> Option<usize> {
        let option = self.nearest[state * self.chains + chain];
        (option != NONE).then_some(option as usize)
    }

    /// The nearest option along each chain.
    pub fn nearest(&self, state: usize) -> impl Iterator<Item = Option<usize>> {
        (0..self.chains).map(move |chain| self.along(state, chain))
    }

    fn options(&self, state: usize) -> impl Iterator<Item = usize> {
        (0..self.chains).flat_map(move |chain| {
            successors(self.along(state, chain), move |&option| self.along(option, chain))
        })
    }

    /// Each state beside each Nim heap below `heaps`, numbered `heap·len + state`.
    pub fn with_heaps(&self, heaps: usize) -> Self {
        let mut graph = Self::new(self.chains + usize::from(heaps > 1), self.len() * heaps);
        for first in (0..heaps).map(|heap| heap * self.len()) {
            for state in 0..self.len() {
                let bites = self.nearest(state).map(|option| Some(first + option?));
                let lowering = (heaps > 1).then(|| (first + state).checked_sub(self.len()));
                graph.push(bites.chain(lowering));
            }
        }
        graph
    }

    /// The graph of the states that are `kept`, numbered anew.
    pub fn among(&self, kept: &[bool]) -> Self {
        let mut graph = Self::new(self.chains, kept.iter().filter(|&&kept| kept).count());
        // For each state and chain, the new number of the first state that is kept from there down.
        let mut first_kept = Vec::with_capacity(self.nearest.len());
        for (state, &is_kept) in kept.iter().enumerate() {
            let number = graph.len() as u32;
            for (chain, option) in self.nearest(state).enumerate() {
                let option = option.map_or(NONE, |option| first_kept[option * self.chains + chain]);
                graph.nearest.extend(is_kept.then_some(option));
                first_kept.push(if is_kept { number } else { option });
            }
        }
        graph
    }

    /// The given states, their options, the options of those, and so on.
    pub fn below(&self, mut states: Vec<bool>) -> Vec<bool> {
        for state in (0..self.len()).rev() {
            if states[state] {
                self.nearest(state).flatten().for_each(|option| states[option] = true);
            }
        }
        states
    }

    /// How many options each state has.
    pub fn option_counts(&self) -> Vec<u32> {
        let mut along: Vec<u32> = Vec::with_capacity(self.nearest.len());
        for state in 0..self.len() {
            for (chain, option) in self.nearest(state).enumerate() {
                along.push(option.map_or(0, |option| along[option * self.chains + chain] + 1));
            }
        }
        along.chunks(self.chains).map(|counts| counts.iter().sum()).collect()
    }

    /// The Grundy value of each state.
    pub fn values(&self, meter: &mut StepCounter<'_>) -> Result<Vec<u32>, Stop> {
        let mut values = Vec::with_capacity(self.len());
        // For each value so far and one more, the last state with an option of that value.
        let mut seen_from = vec![usize::MAX];
        for state in 0..self.len() {
            let seen = self.options(state).map(|option| seen_from[values[option] as usize] = state);
            meter.tick(4 * (seen.count() + self.chains))?;
            let value = seen_from.iter().take_while(|&&from| from == state).count();
            seen_from.resize(seen_from.len().max(value + 2), usize::MAX);
            values.push(value as u32);
        }
        Ok(values)
    }

    /// Some states that fix the value of `top`, whichever others are removed. With each of them come
    /// its options of smaller value, and for each option of greater value a reply of its own value.
    pub fn witnesses(
        &self,
        top: usize,
        values: &[u32],
        meter: &mut StepCounter<'_>,
    ) -> Result<Vec<bool>, Stop> {
        let (mut is_witness, bound) = (vec![false; self.len()], values[top] as usize + 1);
        is_witness[top] = true;
        // For each state, the values that it needs a reply of.
        let mut wanted = NumberSets::new(bound.div_ceil(64), top + 1);
        for state in (0..=top).rev() {
            if !is_witness[state] && wanted.count_below(state, bound) == 0 {
                continue;
            }
            // The best reply is a witness already, or else small, so that it depends on little.
            let mut replies = vec![(true, usize::MAX); bound];
            for option in self.options(state) {
                meter.tick(8)?;
                let value = values[option] as usize;
                if is_witness[state] && values[option] > values[state] {
                    wanted.insert(option, values[state] as usize);
                } else if is_witness[state] {
                    is_witness[option] = true;
                }
                if let Some(best) = replies.get_mut(value) {
                    *best = (*best).min((!is_witness[option], option));
                }
            }
            for value in (0..bound).filter(|&value| wanted.contains(state, value)) {
                is_witness[replies[value].1] = true;
            }
        }
        Ok(is_witness)
    }
}
