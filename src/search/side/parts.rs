//! The parts of a side: everything that bites of its own cells can leave.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::graph::OptionGraph;
use super::lines::Side;
use crate::budget::{StepCounter, Stop};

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

impl Parts {
    pub fn of(side: &Side, meter: &mut StepCounter<'_>) -> Result<Self, Stop> {
        let lines = &side.lines;
        let is_above =
            |a: usize, b: usize| lines[a].foot.iter().zip(&lines[b].foot).all(|(a, b)| a >= b);
        let all = (0..lines.len()).collect_vec();
        let those =
            |test: &dyn Fn(usize) -> bool| all.iter().copied().filter(|&i| test(i)).collect_vec();
        let above = all.iter().map(|&line| those(&|other| is_above(other, line))).collect_vec();
        let behind_second = those(&|line| lines[line].foot.last() > Some(&0));

        let chains = chains(side);
        let lengths = list(side, &above, chains.len(), meter)?;
        let numbers: FxHashMap<&[u16], usize> =
            lengths.iter().map(Vec::as_slice).zip(0..).collect();
        let mut scratch = Vec::new();
        let mut cut = |part: &[u16], lines: &[usize], at: u16| {
            part.clone_into(&mut scratch);
            for &line in lines {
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
                let length = lines.iter().map(|&line| part[line]).max().unwrap_or(0);
                LongestLine { length, shortened: cut(part, lines, length.saturating_sub(1)) as u32 }
            });
            list.push(Part { longest, behind_second });
            meter.tick((chains.len() + 2) * look_up_steps(side))?;
        }
        let whole = &lengths[lengths.len() - 1];
        let bitten = spots(side).map(|(line, at)| cut(whole, &above[line], at)).collect();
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

fn spots(side: &Side) -> impl Iterator<Item = LineCell> {
    let lines = side.lines.iter().enumerate();
    lines.flat_map(|(number, line)| (line.start..line.length).map(move |at| (number, at)))
}

/// Splits the cells into ascending chains, along the axis that makes the fewest. There is at least one.
fn chains(side: &Side) -> Vec<Vec<LineCell>> {
    let along = |axis: usize| {
        let (mut numbers, mut chains) = (FxHashMap::default(), vec![Vec::new()]);
        for (line, at) in spots(side) {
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

/// What it takes to find the number of a part from its lengths.
fn look_up_steps(side: &Side) -> usize {
    30 + side.lines.len()
}

/// The line lengths of every part, in lexicographic order.
fn list(
    side: &Side,
    above: &[Vec<usize>],
    chains: usize,
    meter: &mut StepCounter<'_>,
) -> Result<Vec<Vec<u16>>, Stop> {
    let lines = side.lines.len();
    let just_below = (0..lines).map(|line| {
        let step = |other: usize| side.lines[other].foot.iter().sum::<u64>();
        let is_below =
            |&other: &usize| step(other) + 1 == step(line) && above[other].contains(&line);
        (0..line).filter(is_below).collect_vec()
    });
    let just_below = just_below.collect_vec();
    let steps = ((chains + 4) * look_up_steps(side)) as f64;
    let bytes = (4 * chains + 2 * lines + 130) as f64;
    let least = fewest_parts(side);
    meter.foresee(least * steps, least * bytes)?;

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
        if parts.len() % 4096 == 0 {
            meter.foresee(parts.len() as f64 * steps, parts.len() as f64 * bytes)?;
        }
    }
    Ok(parts)
}

/// A lower bound on the number of parts: the k longest lines can take any falling lengths.
fn fewest_parts(side: &Side) -> f64 {
    let lengths = side
        .lines
        .iter()
        .map(|line| f64::from(line.length - line.start))
        .sorted_by(|a, b| b.total_cmp(a));
    let choose = |n: f64, k: usize| (1..=k).map(|i| (n + i as f64) / i as f64).product::<f64>();
    lengths.enumerate().map(|(before, length)| choose(length, before + 1)).fold(1.0, f64::max)
}
