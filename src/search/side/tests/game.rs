//! Real sides, against plain search.

use std::collections::HashMap;

use fastrand::Rng;
use itertools::Itertools;

use super::super::fate::Fate;
use super::super::levels::Levels;
use super::super::lines::Side;
use super::super::parts::Parts;
use super::super::periodicity::{Ending, Periodicity};
use super::super::phase::Phase;
use super::super::short::ShortLevels;
use super::super::survivors::Survivors;
use super::{any_tuning, budget, side};
use crate::budget::StepCounter;
use crate::position::Board;

/// Memoised search of the lengths of some lines beside a Nim heap, straight from the rules.
struct PlainSearch {
    /// The two long lines come first.
    feet: Vec<Vec<u64>>,
    known: HashMap<(Vec<u16>, usize), bool>,
}

impl PlainSearch {
    fn is_p(&mut self, lengths: &[u16], heap: usize) -> bool {
        if let Some(&is_p) = self.known.get(&(lengths.to_vec(), heap)) {
            return is_p;
        }
        let cells =
            (0..lengths.len()).flat_map(|line| (0..lengths[line]).map(move |at| (line, at)));
        let wins = cells.skip(1).any(|(line, at)| {
            let is_above = |foot: &Vec<u64>| foot.iter().zip(&self.feet[line]).all(|(a, b)| a >= b);
            let cut =
                |(foot, &length): (_, &u16)| if is_above(foot) { length.min(at) } else { length };
            self.is_p(&self.feet.iter().zip(lengths).map(cut).collect_vec(), heap)
        });
        let is_p = !wins && (0..heap).all(|less| !self.is_p(lengths, less));
        self.known.insert((lengths.to_vec(), heap), is_p);
        is_p
    }
}

#[test]
fn first_lines_and_cuts_are_those_of_plain_search() {
    const LONGEST: u16 = 11;
    let (mut rng, budget, mut late_cuts) = (Rng::with_seed(5), budget(1), 0);
    for most in [&[5, 4][..], &[2, 3, 2], &[2, 2, 3], &[2, 2, 2, 1]].into_iter().cycle().take(32) {
        let long = [vec![1; most.len() - 2], vec![2, 99]].concat();
        let mut sides = || most.iter().map(|&most| rng.u64(1..=most)).collect_vec();
        let boxes = [long, sides(), sides()].map(|sides| sides.into_iter().map_into().collect());
        let side = Side::of(&Board::from_boxes(boxes.into()).unwrap(), 2, &budget).unwrap();
        let (heaps, meter) = (rng.usize(1..4), &mut StepCounter::new(&budget));
        let parts = Parts::of(&side, meter).unwrap();
        let mut short = ShortLevels::new(&parts, heaps, meter).unwrap();
        short.run(&parts, meter).unwrap();
        let (mut survivors, top) = (Survivors::after(&short), parts.len() * heaps - 1);
        survivors.tuning = any_tuning(&mut rng);
        // The first line that is wanted beside each second line, from the side's longest on.
        let mut firsts = vec![short.firsts[top] as u16];
        while survivors.level < LONGEST.into() && survivors.place(top).is_some() {
            let second = survivors.level as u16 + 1;
            let round = survivors.advance(LONGEST.into(), survivors.place(top), meter).unwrap();
            firsts.extend(round.history.iter().zip(second..).map(|(&o, second)| second + o as u16));
            late_cuts += usize::from(round.history.last() == Some(&0));
        }

        let long = [0, 1].map(|at| [vec![0; most.len() - 2], vec![at]].concat());
        let feet =
            long.into_iter().chain(side.lines.iter().map(|line| line.foot.clone())).collect();
        let mut plain = PlainSearch { feet, known: HashMap::new() };
        for (first, second) in firsts.into_iter().zip(side.longest() as u16..) {
            let lengths =
                [first, second].into_iter().chain(side.lines.iter().map(|line| line.length));
            let lengths = lengths.map(|length| length.min(first)).collect_vec();
            assert!(plain.is_p(&lengths, heaps - 1), "{lengths:?} {side:?} {heaps}");
        }
    }
    assert!(late_cuts > 2, "{late_cuts}");
}

/// From github.com/calr3/transfinite-chomp-wxwxw, notes/23, where a heap counts one more.
#[test]
fn the_late_cuts_of_the_notes_are_found() {
    let budget = budget(2);
    for (text, heap, cut) in [("[ω, ω, 15, 9]", 15, 866), ("[ω, ω, 22, 4]", 13, 723)] {
        let meter = &mut StepCounter::new(&budget);
        let parts = Parts::of(&side(text), meter).unwrap();
        let mut phase = Phase::new(&parts, heap + 1, meter).unwrap();
        let levels = Levels::of(&mut phase, &parts, meter).unwrap();
        let top = parts.len() * (heap + 1) - 1;
        assert!(matches!(levels.likely_fate(top), Fate::Stable(_)));
        while levels.confirm(top, meter).unwrap().is_none() {}
        assert_eq!(levels.likely_fate(top), Fate::Cut(cut));
    }
}

#[test]
fn a_search_that_follows_one_side_ends_as_its_fate_says() {
    let budget = budget(1);
    let meter = &mut StepCounter::new(&budget);
    for (x, y) in (1..=12).flat_map(|x| (0..=x).map(move |y| (x, y))) {
        let side = side(&format!("[ω, ω, {x}, {y}]"));
        let fate = super::super::Stability::of(&side, meter).unwrap().fate;
        match Periodicity::of(&side, meter).unwrap().ending {
            Ending::Cut(cut) => assert_eq!(fate, Fate::Cut(cut), "{x} {y}"),
            Ending::Repeat { .. } => assert!(matches!(fate, Fate::Stable(_)), "{x} {y}"),
        }
    }
}
