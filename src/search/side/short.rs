//! The finite form of unique height, while the second line is no longer than the side.

use serde::{Deserialize, Serialize};

use super::graph::OptionGraph;
use super::parts::Parts;
use super::sets::{NumberSets, below};
use crate::budget::{Break, Progress, StepCounter, Stop};

/// A *state* is a part together with a Nim heap, numbered `heap·parts + part`. A *level* is a length
/// of the second line, and a state joins in at the first level that holds its part up.
#[derive(Serialize, Deserialize)]
pub struct ShortLevels {
    /// How many levels are done.
    done: usize,
    pub graph: OptionGraph,
    /// For each state, the first line that makes a P-position at this level. If that is shorter than
    /// another line, it cuts that line as well.
    pub firsts: Vec<u32>,
    /// The same, one level earlier.
    earlier: Vec<u32>,
    /// For each state, the first lines that lose to a cut of the second line, less the next level.
    pub sets: NumberSets,
    /// The offsets of the last state, as far back from this level as it has them without a gap.
    pub history: Vec<u32>,
}

/// The offsets that the states have at one level, gathered along each chain.
struct AlongChains {
    /// Set 0 is empty.
    sets: NumberSets,
    /// For each state and chain, which set holds its offset and those of its options there.
    set_of: Vec<u32>,
    /// The same for the options alone, of the state at hand.
    options: Vec<usize>,
}

/// The steps for one state at one level, and the bytes for all states.
fn cost(parts: &Parts, states: f64, chains: usize, words: usize) -> (usize, f64) {
    let bytes = states * ((chains + 2) as f64 * 8.0 * (words + 1) as f64 + 30.0);
    ((chains + 1).saturating_mul(words / 2 + 6), bytes + parts.bytes() as f64)
}

impl ShortLevels {
    /// The states with the heaps below `heaps`, before the first level.
    pub fn new(parts: &Parts, heaps: usize, meter: &StepCounter<'_>) -> Result<Self, Stop> {
        // An offset is at most the number of cells and tokens, plus 1.
        let words = parts.cells().saturating_add(heaps) / 64 + 1;
        let chains = parts.graph.chains() + usize::from(heaps > 1);
        let (steps, bytes) = cost(parts, parts.len() as f64 * heaps as f64, chains, words);
        // A state that has had its cut costs next to nothing.
        let working = parts.levels_held_up() as f64 * heaps as f64 / 4.0;
        meter.foresee(working * steps as f64, bytes)?;

        let count = parts.len() * heaps;
        Ok(Self {
            done: 0,
            graph: parts.graph.with_heaps(heaps),
            firsts: vec![0; count],
            earlier: vec![0; count],
            sets: NumberSets::new(words, count),
            history: Vec::new(),
        })
    }

    /// Runs on to the level of the side's longest line.
    pub fn run(&mut self, parts: &Parts, meter: &mut StepCounter<'_>) -> Result<(), Break> {
        let (count, chains, words) = (self.graph.len(), self.graph.chains(), self.sets.words());
        let (steps, bytes) = cost(parts, count as f64, chains, words);
        // A resumed search may have less memory than it had.
        meter.foresee(0.0, bytes)?;
        let mut along = AlongChains {
            sets: NumberSets::new(words, count * chains + 1),
            set_of: vec![0; count * chains],
            options: vec![0; chains],
        };
        for level in self.done..=parts.longest() {
            self.admit(parts, level);
            self.step(parts, level, &mut along, steps, meter)?;
            self.done += 1;
            meter.report(Progress { unit: "levels", done: level as u64, total: None });
            if meter.must_pause() {
                return Err(Break::Pause);
            }
        }
        Ok(())
    }

    /// The last level that is done.
    pub fn level(&self) -> u64 {
        self.done as u64 - 1
    }

    /// The number of the first state with each heap.
    fn heaps(&self, parts: &Parts) -> impl Iterator<Item = usize> + use<> {
        (0..self.firsts.len()).step_by(parts.len())
    }

    /// A state that joins in has the set of what a cut of the second line's last cell leaves.
    fn admit(&mut self, parts: &Parts, level: usize) {
        for (number, part) in parts.iter().enumerate() {
            if part.behind_second.length() == level {
                for heap in self.heaps(parts) {
                    self.sets.copy(heap + part.behind_second.shortened(), heap + number);
                }
            }
        }
    }

    fn step(
        &mut self,
        parts: &Parts,
        level: usize,
        along: &mut AlongChains,
        steps: usize,
        meter: &mut StepCounter<'_>,
    ) -> Result<(), Stop> {
        std::mem::swap(&mut self.firsts, &mut self.earlier);
        for heap in self.heaps(parts) {
            for (number, part) in parts.iter().enumerate() {
                if part.behind_second.length() > level {
                    continue;
                }
                let (state, longest) = (heap + number, part.longest.length().max(level));
                // What the position asks for when it is cut one short of its longest line.
                let cut = match part.longest.length() {
                    _ if longest == 0 => u32::MAX,
                    own if own < level => self.earlier[state],
                    own if own == level => self.earlier[heap + part.longest.shortened()],
                    _ => self.firsts[heap + part.longest.shortened()],
                };
                along.look_up(&self.graph, state);
                if (cut as usize) < longest {
                    self.firsts[state] = cut;
                    along.pass_over(state);
                    meter.tick_midway(along.options.len() + 4)?;
                } else {
                    let offset = along.mex(self.sets.get(state), longest.max(1) - level);
                    self.firsts[state] = (level + offset) as u32;
                    self.sets.insert(state, offset);
                    along.add(state, offset);
                    meter.tick_midway(steps)?;
                }
                self.sets.lower(state);
            }
        }
        // The last state has 0 until it joins in.
        match self.firsts[self.firsts.len() - 1] as usize {
            first if first < parts.longest() => self.history.clear(),
            first => self.history.push((first - level) as u32),
        }
        meter.tick_midway(self.firsts.len())
    }
}

impl AlongChains {
    fn look_up(&mut self, graph: &OptionGraph, state: usize) {
        let chains = self.options.len();
        for (chain, set) in self.options.iter_mut().enumerate() {
            let option = graph.along(state, chain);
            *set = option.map_or(0, |option| self.set_of[option * chains + chain] as usize);
        }
    }

    /// The least offset from `least` on that is not in `own`, and that no option has.
    fn mex(&self, own: &[u64], least: usize) -> usize {
        let free = own.iter().enumerate().find_map(|(word, own)| {
            let options = self.options.iter().map(|&set| self.sets.get(set)[word]);
            let taken = options.fold(own | below(least, word), |taken, more| taken | more);
            (taken != u64::MAX).then(|| 64 * word + taken.trailing_ones() as usize)
        });
        free.expect("a set has room for every offset")
    }

    /// For a state that has no offset.
    fn pass_over(&mut self, state: usize) {
        for (place, &set) in (state * self.options.len()..).zip(&self.options) {
            self.set_of[place] = set as u32;
        }
    }

    fn add(&mut self, state: usize, offset: usize) {
        for (place, &set) in (state * self.options.len()..).zip(&self.options) {
            self.set_of[place] = place as u32 + 1;
            self.sets.copy(set, place + 1);
            self.sets.insert(place + 1, offset);
        }
    }
}
