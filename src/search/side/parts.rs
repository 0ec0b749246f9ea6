//! The parts of a side: everything that bites of its own cells can leave.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::graph::OptionGraph;
use super::lines::{Side, SideLine};
use crate::budget::{StepCounter, Stop};
use crate::search::fewest_fillings;

/// The parts, numbered so that options come first: 0 is empty, and the last is the whole side.
pub struct Parts {
    pub graph: OptionGraph,
    list: Vec<Part>,
    /// What a bite of each cell leaves of the whole side.
    bitten: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Part {
    pub longest: LongestLine,
    /// The same, among the lines that a cut of the second long line reaches.
    pub behind_second: LongestLine,
}

#[derive(Clone, Copy)]
pub struct LongestLine {
    length: u16,
    shortened: u32,
}

impl LongestLine {
    pub fn length(self) -> usize {
        self.length.into()
    }

    /// The part that is left after cutting the lines to one less.
    pub fn shortened(self) -> usize {
        self.shortened as usize
    }
}

/// A cell, as its line and its place in that.
type LineCell = (usize, u16);

/// The index of a line. It is narrow, since there is one for each pair of lines.
type LineNumber = u16;

impl Parts {
    pub fn of(side: &Side, meter: &mut StepCounter<'_>) -> Result<Self, Stop> {
        // Even the chains take time and memory for each cell, so a hopeless side must not get that far.
        foresee(side, fewest_parts(side), 1, meter)?;
        let lines = &side.lines;
        let all = (0..lines.len() as LineNumber).collect_vec();
        let those = |test: &dyn Fn(&SideLine) -> bool| {
            lines.iter().positions(test).map(|line| line as LineNumber).collect_vec()
        };
        let above = lines.iter().map(|line| those(&|other| line.carries(other))).collect_vec();
        let behind_second = those(&|line| line.foot.last() > Some(&0));

        let chains = chains(side);
        let lengths = list(side, chains.len(), meter)?;
        let numbers: FxHashMap<&[u16], usize> =
            lengths.iter().map(Vec::as_slice).zip(0..).collect();
        let mut scratch = Vec::new();
        let mut cut = |part: &[u16], lines: &[LineNumber], at: u16| {
            part.clone_into(&mut scratch);
            for line in lines.iter().copied().map(usize::from) {
                scratch[line] = at.clamp(side.lines[line].start, part[line]);
            }
            numbers[&scratch[..]]
        };
        let (mut graph, mut list) = (OptionGraph::new(chains.len(), lengths.len()), Vec::new());
        for part in &lengths {
            graph.push(chains.iter().map(|chain| {
                let held = &chain[..chain.partition_point(|&(line, at)| at < part[line])];
                held.last().map(|&(line, at)| cut(part, &above[line], at))
            }));
            let [longest, behind_second] = [&all, &behind_second].map(|lines| {
                let length = lines.iter().map(|&line| part[usize::from(line)]).max().unwrap_or(0);
                LongestLine { length, shortened: cut(part, lines, length.saturating_sub(1)) as u32 }
            });
            list.push(Part { longest, behind_second });
            meter.tick((chains.len() + 2) * look_up_steps(side))?;
        }
        let whole = &lengths[lengths.len() - 1];
        let bitten = cells(side).map(|(line, at)| cut(whole, &above[line], at)).collect();
        Ok(Self { graph, list, bitten })
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn whole(&self) -> usize {
        self.len() - 1
    }

    pub fn iter(&self) -> impl Iterator<Item = &Part> {
        self.list.iter()
    }

    /// The options of the whole side, in the order of its bites.
    pub fn bitten(&self) -> &[usize] {
        &self.bitten
    }

    pub fn cells(&self) -> usize {
        self.bitten.len()
    }

    /// The length of the side's longest line.
    pub fn longest(&self) -> usize {
        self.list[self.whole()].longest.length()
    }

    /// The pairs of a part and a second line that holds it up and is no longer than the side.
    pub fn levels_held_up(&self) -> u64 {
        self.iter().map(|part| (self.longest() + 1 - part.behind_second.length()) as u64).sum()
    }

    pub fn bytes(&self) -> usize {
        self.graph.bytes() + size_of_val(&self.list[..])
    }
}

fn cells(side: &Side) -> impl Iterator<Item = LineCell> {
    let lines = side.lines.iter().enumerate();
    lines.flat_map(|(number, line)| (line.start..line.length).map(move |at| (number, at)))
}

/// Splits the cells into ascending chains, along the axis that makes the fewest. There is at least one.
fn chains(side: &Side) -> Vec<Vec<LineCell>> {
    let along = |axis: usize| {
        let (mut numbers, mut chains) = (FxHashMap::default(), vec![Vec::new()]);
        for (line, at) in cells(side) {
            let (mut cell, next) =
                ([&side.lines[line].foot[..], &[at.into()]].concat(), numbers.len());
            cell.remove(axis);
            let chain = *numbers.entry(cell).or_insert(next);
            chains.resize(numbers.len(), Vec::new());
            chains[chain].push((line, at));
        }
        chains
    };
    let axes = side.lines.first().map_or(0, |line| line.foot.len() + 1);
    (0..axes).map(along).min_by_key(Vec::len).unwrap_or_else(|| vec![Vec::new()])
}

/// The steps that it takes to find the number of a part from its lengths.
fn look_up_steps(side: &Side) -> usize {
    30 + side.lines.len()
}

fn fewest_parts(side: &Side) -> f64 {
    fewest_fillings(side.lines.iter().map(|line| f64::from(line.length - line.start)))
}

/// Declines a side with at least so many parts and chains, if those cannot fit.
fn foresee(side: &Side, parts: f64, chains: usize, meter: &StepCounter<'_>) -> Result<(), Stop> {
    let steps = (chains + 4) * look_up_steps(side);
    let bytes = 4 * chains + 2 * side.lines.len() + 130;
    meter.foresee(parts * steps as f64, parts * bytes as f64)
}

/// The line lengths of every part, in lexicographic order.
fn list(side: &Side, chains: usize, meter: &mut StepCounter<'_>) -> Result<Vec<Vec<u16>>, Stop> {
    foresee(side, fewest_parts(side), chains, meter)?;
    let lines = side.lines.len();
    let just_below = side.lines.iter().map(|line| side.neighbours_below(line)).collect_vec();
    let empty = side.lines.iter().map(|line| line.start).collect_vec();
    let mut part = empty.clone();
    let mut parts = vec![part.clone()];
    let may_grow = |part: &[u16], line: usize| {
        part[line] < side.lines[line].length
            && just_below[line].iter().all(|&i| part[line] < part[i])
    };
    while let Some(line) = (0..lines).rev().find(|&line| may_grow(&part, line)) {
        part[line] += 1;
        part[line + 1..].copy_from_slice(&empty[line + 1..]);
        parts.push(part.clone());
        meter.tick(2 * look_up_steps(side))?;
        if parts.len() % 256 == 0 {
            foresee(side, parts.len() as f64, chains, meter)?;
        }
    }
    Ok(parts)
}
