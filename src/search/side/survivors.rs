//! The states that have had no cut, and two ways to know that they never will.
//!
//! Beyond the side, each state gets at each level the least *offset* that is not in its own set and
//! that none of its options has. Its first line is that much longer than the second in a P-position,
//! so an offset of 0 is a cut. The offset then joins the set, whose members all fall by 1.
//!
//! **Repeats** (Byrnes, Integers 3, 2003). That rule does not mention the level. So if some states and
//! all their options come back to the same sets with no cut between, they go on like that for ever.
//! The sets are bounded, so this must happen.
//!
//! **Counting.** Let a state have m options, and let c > m members of its set stand for first lines
//! below p. For a cut at p it must avoid p at each level on the way. The free first lines below p are
//! c fewer than those levels, so at c levels it passes over p, each time because an option has p. But
//! an option has p at one level only. So there is no cut at p.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::batch::Batch;
use super::graph::OptionGraph;
use super::lanes::{BLOCK, LANES, LevelWords};
use super::pipeline::{self, Reach, Tuning};
use super::schedule::schedule;
use super::sets::NumberSets;
use super::short::ShortLevels;
use crate::budget::{Break, StepCounter, Stop};

/// Some states without a cut up to a level, and with each of them all its options that have none.
/// Each has a *place* in this list, by which the graph knows it.
#[derive(Serialize, Deserialize)]
pub struct Survivors {
    pub level: u64,
    /// In ascending order.
    pub states: Vec<usize>,
    pub graph: OptionGraph,
    /// Whether each is known never to have a cut.
    pub is_stable: Vec<bool>,
    pub sets: NumberSets,
    #[serde(skip)]
    pub tuning: Tuning,
    /// The other fields stay as they were at its start.
    paused: Option<OpenRound>,
}

/// A round that has begun.
#[derive(Serialize, Deserialize)]
struct OpenRound {
    levels: u64,
    reach: Reach,
    batches: Vec<Batch>,
    rows: usize,
    /// Whether each state is stable by counting, if it gets through this round.
    is_counted: Vec<bool>,
}

/// What one call of [`Survivors::advance`] found.
pub struct Round {
    /// The states that had their cut, and its level.
    pub cuts: Vec<(usize, u64)>,
    /// After how many levels the sets repeated, which ended the round.
    pub period: Option<u64>,
    /// The offsets of the state that was watched.
    pub history: Vec<u32>,
}

impl Survivors {
    /// All the states of a graph, with their sets after this level.
    pub fn new(level: u64, graph: OptionGraph, sets: NumberSets) -> Self {
        let (states, is_stable) = ((0..graph.len()).collect(), vec![false; graph.len()]);
        Self { level, states, graph, is_stable, sets, tuning: Tuning::default(), paused: None }
    }

    /// The survivors at the level of the side's longest line.
    pub fn after(short: &ShortLevels) -> Self {
        let kept = short.firsts.iter().map(|&first| u64::from(first) > short.level()).collect_vec();
        let mut all = Self::new(short.level(), short.graph.among(&kept), short.sets.among(&kept));
        all.states = kept.iter().positions(|&kept| kept).collect();
        all
    }

    pub fn place(&self, state: usize) -> Option<usize> {
        self.states.binary_search(&state).ok()
    }

    /// The survivors in the `chosen` places, with all that they depend on.
    pub fn below(&self, chosen: impl Fn(usize) -> bool) -> Self {
        self.among(&self.graph.below((0..self.states.len()).map(chosen).collect()))
    }

    fn among(&self, kept: &[bool]) -> Self {
        let places = || kept.iter().positions(|&kept| kept);
        Self {
            level: self.level,
            states: places().map(|place| self.states[place]).collect(),
            graph: self.graph.among(kept),
            is_stable: places().map(|place| self.is_stable[place]).collect(),
            sets: self.sets.among(kept),
            tuning: self.tuning,
            paused: None,
        }
    }

    /// Runs until the level has grown by half or reached `last`, or the sets are as they are now. Repeating
    /// this is Brent's cycle detection. It keeps the offsets in the `watched` place. After a pause, the
    /// next call goes on with the same round.
    pub fn advance(
        &mut self,
        last: u64,
        watched: Option<usize>,
        meter: &mut StepCounter<'_>,
    ) -> Result<Round, Break> {
        let mut round = self.paused.take().map_or_else(|| self.open(last, watched, meter), Ok)?;
        let OpenRound { levels, reach, batches, rows, .. } = &mut round;
        let (words, span) = (2 * self.sets.words(), (self.level, *levels));
        *reach = pipeline::run(batches, *rows, words, span, *reach, self.tuning, meter)?;
        if reach.levels < *levels && !reach.is_repeat {
            self.paused = Some(round);
            return Err(Break::Pause);
        }
        Ok(self.close(round))
    }

    fn open(
        &self,
        last: u64,
        watched: Option<usize>,
        meter: &mut StepCounter<'_>,
    ) -> Result<OpenRound, Stop> {
        let levels = (self.level / 2 + 1).next_multiple_of(BLOCK as u64).min(last - self.level);
        let (count, words) = (self.states.len(), 2 * self.sets.words());
        meter.tick(500 + count * (40 + 30 * self.graph.chains() + 10 * words))?;
        let (octets, rows) = schedule(&self.graph);
        let history = if watched.is_some() { 12 * (self.level + levels) as usize } else { 0 };
        let batches = octets.len() * (500 + 24 * LANES * self.graph.chains());
        let own = 4 * (self.sets.bytes() + self.graph.bytes());
        meter
            .budget
            .hold((own + batches + history + rows * words * size_of::<LevelWords>()) as u64)?;

        // Every first line that is counted here is below any cut that might come after this round.
        let outnumbers = |(place, options)| self.sets.count_below(place, levels as usize) > options;
        let is_counted = self.graph.option_counts().into_iter().enumerate().map(outnumbers);
        let is_counted = is_counted.collect();

        let batch = |octet| Batch::new(octet, &self.sets, watched);
        let batches = octets.into_iter().map(batch).collect();
        Ok(OpenRound { levels, reach: Reach::default(), batches, rows, is_counted })
    }

    fn close(&mut self, OpenRound { reach, batches, is_counted, .. }: OpenRound) -> Round {
        let (mut kept, mut cuts) = (vec![true; self.states.len()], Vec::new());
        for (place, cut) in batches.iter().flat_map(Batch::cuts) {
            kept[place] = false;
            cuts.push((self.states[place], cut));
        }
        for (is_stable, is_counted) in self.is_stable.iter_mut().zip(is_counted) {
            *is_stable |= is_counted || reach.is_repeat;
        }
        if !reach.is_repeat {
            for batch in &batches {
                batch.store(&mut self.sets);
            }
        }
        // Threads may have run past a repeat.
        let mut history = batches.into_iter().find_map(Batch::into_history).unwrap_or_default();
        history.truncate(reach.levels as usize);
        self.level += reach.levels;
        if !cuts.is_empty() {
            *self = self.among(&kept);
        }
        Round { cuts, period: reach.is_repeat.then_some(reach.levels), history }
    }
}
