//! The ways to fill some lines, ranked in lexicographic order, so that a bite lowers the rank.
//!
//! Choosing a line's length caps the lines that it carries. The caps on the lines still to come are
//! the state of an automaton, and a rank is a sum along a path through it. Since the automaton
//! applies the caps itself, a bite need only shorten its own line.

use std::collections::HashMap;

use itertools::Itertools;

use crate::budget::{Estimate, Meter, StepCounter, Stop};
use crate::search::finite::Ideal;
use crate::search::finite::shape::{FiniteLine, LineLayout};
use crate::search::{fewest_fillings, hopeless};

#[derive(Clone, Copy, Default)]
struct State {
    /// The index of its step for length 0. Those for the greater lengths follow.
    steps: u32,
    /// The cap on the next line.
    cap: u32,
}

#[derive(Clone, Copy)]
struct Edge {
    to: State,
    /// The number of ways to go on from the same state with a shorter line.
    skipped: u64,
}

pub struct Lattice {
    start: State,
    steps: Vec<Edge>,
    lines: usize,
    len: usize,
}

impl Lattice {
    /// The positions inside `ideal`, and the empty one, by their lines along its longest axis.
    pub fn of(ideal: &Ideal, meter: &Meter) -> Result<Self, Stop> {
        let shape = LineLayout::new(ideal, &ideal.axes()).filter(|it| it.cells() < u32::MAX.into());
        let lines = shape.ok_or_else(|| hopeless(meter.budget))?.lines;
        // Any use of the ranks keeps something for each, so too many are declined before any work.
        let fewest = fewest_fillings(lines.iter().map(|line| line.length as f64));
        meter
            .budget
            .foresee(Estimate { seconds: 0.0, bytes: 4.0 * fewest * lines.len() as f64 })?;
        Self::new(&lines, meter)
    }

    pub fn new(lines: &[FiniteLine], meter: &Meter) -> Result<Self, Stop> {
        // Forwards, line by line: the states, each as the states that its steps lead to.
        let mut layers: Vec<Vec<Vec<usize>>> = Vec::new();
        let mut states = vec![lines.iter().map(|line| line.length as u32).collect_vec()];
        let (mut widest, mut counter) = (0, StepCounter::prepaid(meter.budget));
        for (k, line) in lines.iter().enumerate() {
            let carried = lines[k + 1..].iter().map(|later| line.carries(later)).collect_vec();
            let mut numbers = HashMap::new();
            let mut layer = Vec::new();
            for caps in &states {
                meter.hold::<(Edge, usize)>(caps[0] as usize + 2)?;
                let step = |length: u32| {
                    counter.tick(20 + caps.len())?;
                    let cut = |(&cap, &carried)| if carried { length.min(cap) } else { cap };
                    let next = numbers.len();
                    let caps = caps[1..].iter().zip(&carried).map(cut).collect_vec();
                    Ok(*numbers.entry(caps).or_insert(next))
                };
                layer.push((0..=caps[0]).map(step).collect::<Result<_, Stop>>()?);
                let width = numbers.len() * (carried.len() + 24);
                meter.hold::<u32>(2 * width.saturating_sub(widest))?;
                widest = widest.max(width);
            }
            layers.push(layer);
            states = numbers.into_iter().sorted_by_key(|&(_, n)| n).map(|(caps, _)| caps).collect();
        }

        // Backwards: each state with the number of ways to finish from it.
        let mut steps = Vec::new();
        let mut later = vec![(State::default(), 1_u64)];
        for layer in layers.iter().rev() {
            let count = |targets: &Vec<usize>| {
                let state = State { steps: steps.len() as u32, cap: targets.len() as u32 - 1 };
                let mut skipped = 0_u64;
                for &(to, ways) in targets.iter().map(|&target| &later[target]) {
                    steps.push(Edge { to, skipped });
                    skipped = skipped.saturating_add(ways);
                }
                (state, skipped)
            };
            later = layer.iter().map(count).collect();
        }
        let (start, len) = later[0];
        // Ranks are kept in 32 bits, so more ways than that fit in no memory.
        meter.hold::<u64>(if len < u32::MAX.into() { 0 } else { usize::MAX })?;
        Ok(Self { start, steps, lines: lines.len(), len: len as usize })
    }

    pub fn lines(&self) -> usize {
        self.lines
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.steps)
    }

    pub fn rank(&self, lengths: impl IntoIterator<Item = u32>) -> usize {
        self.walk(self.start, lengths) as usize
    }

    pub fn unrank(&self, rank: usize, lengths: &mut [u32]) {
        let (mut state, mut rank) = (self.start, rank as u64);
        for length in lengths {
            let steps = &self.steps[state.steps as usize..][..=state.cap as usize];
            let chosen = steps.partition_point(|step| step.skipped <= rank) - 1;
            *length = chosen as u32;
            rank -= steps[chosen].skipped;
            state = steps[chosen].to;
        }
    }

    /// Calls `visit` with the rank and the lengths of each way, in order, unless the search stops.
    pub fn try_for_each(
        &self,
        meter: &Meter,
        mut visit: impl FnMut(usize, &[u32]),
    ) -> Result<(), Stop> {
        let mut lengths = vec![0; self.lines];
        for rank in 0..self.len {
            if rank % 64 == 0 {
                meter.check()?;
            }
            self.unrank(rank, &mut lengths);
            visit(rank, &lengths);
        }
        Ok(())
    }

    /// Calls `visit` with the line and the resulting rank of each bite of `lengths`.
    pub fn bites(&self, lengths: &[u32], mut visit: impl FnMut(usize, usize)) {
        let (mut state, mut rank) = (self.start, 0);
        for (line, &length) in lengths.iter().enumerate() {
            let steps = &self.steps[state.steps as usize..];
            for step in &steps[..length as usize] {
                let rest = self.walk(step.to, lengths[line + 1..].iter().copied());
                visit(line, (rank + step.skipped + rest) as usize);
            }
            rank += steps[length as usize].skipped;
            state = steps[length as usize].to;
        }
    }

    fn walk(&self, mut state: State, lengths: impl IntoIterator<Item = u32>) -> u64 {
        let mut rank = 0;
        for length in lengths {
            let step = self.steps[(state.steps + length.min(state.cap)) as usize];
            rank += step.skipped;
            state = step.to;
        }
        rank
    }
}
