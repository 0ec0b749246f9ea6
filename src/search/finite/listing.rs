//! Turning the positions that a search lists back to the axes of the question.

use std::iter::zip;

use itertools::Itertools;

use super::Ideal;
use super::shape::{FiniteLine, LineLayout};
use crate::budget::{Budget, StepCounter, Stop};

/// Reads positions on the lines of a search as positions on an ideal's lines along its last axis.
pub struct Listing<'a> {
    /// Whether the search ran along that axis too.
    is_parallel: bool,
    /// For each line of the search, the ideal's line that it is, or else those that it crosses.
    places: Vec<Vec<usize>>,
    lengths: Vec<u32>,
    steps: StepCounter<'a>,
}

impl<'a> Listing<'a> {
    /// `shape` must be `ideal`, or a part of it.
    pub fn new(ideal: &Ideal, shape: &LineLayout, budget: &'a Budget) -> Result<Self, Stop> {
        let last = ideal.dimension() - 1;
        let area = |sides: &Vec<u64>| sides[..last].iter().map(|&n| n as f64).product::<f64>();
        let lines: f64 = ideal.boxes().iter().map(area).sum();
        budget.hold((lines * (64 + 8 * last) as f64) as u64)?;
        let feet_of =
            |sides: &Vec<u64>| sides[..last].iter().map(|&n| 0..n).multi_cartesian_product();
        let feet = ideal.boxes().iter().map(feet_of).kmerge().dedup().collect_vec();

        let is_parallel = shape.axes()[0] == last;
        let places = |line: &FiniteLine| {
            let place = |column| {
                let cell = shape.cell(line, column, ideal.dimension());
                feet.partition_point(|foot| foot[..] < cell[..last])
            };
            (0..if is_parallel { 1 } else { line.length as u32 }).map(place).collect()
        };
        let places = shape.lines.iter().map(places).collect();
        let steps = StepCounter::prepaid(budget);
        Ok(Self { is_parallel, places, lengths: vec![0; feet.len()], steps })
    }

    /// Fails once the listing should stop.
    pub fn turn(&mut self, searched: &[u32]) -> Result<&[u32], Stop> {
        self.steps.tick(4 * self.lengths.len())?;
        self.lengths.fill(0);
        for (places, &length) in zip(&self.places, searched) {
            if self.is_parallel {
                self.lengths[places[0]] = length;
            } else {
                places[..length as usize].iter().for_each(|&place| self.lengths[place] += 1);
            }
        }
        Ok(&self.lengths)
    }
}
