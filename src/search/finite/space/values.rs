//! Grundy values by their definition, in an array. It suits a long first line in any dimension.
//!
//! The lines after the first are a *tail*. The positions that share one lie side by side, so they
//! share the work of finding their options.

use std::iter::zip;

use super::lattice::Lattice;
use crate::budget::{Meter, Stop};
use crate::search::finite::shape::LineLayout;
use crate::search::finite::{Tablebase, Visit, bits};

/// The value of every sub-position of a shape.
pub struct ValueTable {
    /// The length of the first line.
    width: u32,
    tails: Lattice,
    /// For each tail, the index in `values` that a first line of length 0 would have.
    origins: Vec<usize>,
    /// Values in the game where the poison can be taken, which are one more than Grundy's.
    values: Vec<u32>,
}

impl ValueTable {
    pub fn search(shape: &LineLayout, meter: &Meter) -> Result<Self, Stop> {
        let width = shape.lengths()[0] as usize;
        let tails = Lattice::new(&shape.lines[1..], meter)?;
        let longest = |tail: &[u32]| tail.iter().copied().max().unwrap_or(0) as usize;

        meter.hold::<usize>(tails.len())?;
        let mut origins = Vec::with_capacity(tails.len());
        let mut total = 0;
        tails.try_for_each(meter, |_, tail| {
            origins.push(total - longest(tail));
            total += width + 1 - longest(tail);
        })?;
        meter.hold::<u32>(total)?;
        meter.expect(total as u64, "positions");
        let mut values: Vec<u32> = Vec::with_capacity(total);

        // For each value, the last tail whose first line had it, and the last position that had it
        // among its other options. So nothing needs clearing.
        let bound = shape.cells() as usize + 1;
        meter.hold::<[usize; 2]>(bound)?;
        let (mut in_line, mut in_tail) = (vec![usize::MAX; bound], vec![usize::MAX; bound]);
        let (mut tail, mut options) = (vec![0; tails.lines()], Vec::new());
        let (mut reported, mut work) = (0, 0);
        for t in 0..tails.len() {
            tails.unrank(t, &mut tail);
            options.clear();
            tails.bites(&tail, |_, option| options.push(origins[option]));
            for c in 0..longest(&tail) {
                let cut = tails.rank(tail.iter().map(|&length| length.min(c as u32)));
                in_line[values[origins[cut] + c] as usize] = t;
            }
            let mut least = 0;
            for u in longest(&tail)..=width {
                let position = values.len();
                note(&values[u..], &options, &mut in_tail, position);

                least += in_line[least..].iter().take_while(|&&last| last == t).count();
                let is_taken = |&(&line, &tail): &_| line == t || tail == position;
                let mex =
                    least + zip(&in_line[least..], &in_tail[least..]).take_while(is_taken).count();
                in_line[mex] = t;
                values.push(mex as u32);

                work += (options.len() + 1) * if u == width { tails.lines() + 1 } else { 1 };
                if work >= 1 << 18 {
                    meter.advance((values.len() - reported) as u64)?;
                    (reported, work) = (values.len(), 0);
                }
            }
        }
        Ok(Self { width: width as u32, tails, origins, values })
    }
}

impl Tablebase for ValueTable {
    fn grundy(&self, lengths: &[u32]) -> Option<u64> {
        let origin = self.origins[self.tails.rank(lengths[1..].iter().copied())];
        Some(u64::from(self.values[origin + lengths[0] as usize]) - 1)
    }

    fn each_p(&self, visit: &mut Visit) -> Result<(), Stop> {
        let mut lengths = vec![0; 1 + self.tails.lines()];
        for (t, &origin) in self.origins.iter().enumerate() {
            self.tails.unrank(t, &mut lengths[1..]);
            let shortest = lengths[1..].iter().copied().max().unwrap_or(0);
            let is_p = |&first: &u32| self.values[origin + first as usize] == 1;
            if let Some(height) = (shortest..=self.width).find(is_p) {
                lengths[0] = height;
                visit(&lengths)?;
            }
        }
        Ok(())
    }

    fn bytes(&self) -> u64 {
        (self.tails.bytes() + size_of_val(&*self.origins) + size_of_val(&*self.values)) as u64
    }
}

/// Notes in `in_tail` that `position` has the values of its `options`. Most of the time goes here,
/// and as a function of its own it gets the registers to itself.
#[inline(never)]
fn note(values: &[u32], options: &[usize], in_tail: &mut [usize], position: usize) {
    let mut seen = [0; 64];
    for options in options.chunks(seen.len()) {
        zip(&mut seen, options).for_each(|(seen, &option)| *seen = values[option]);
        bits::scatter(&seen[..options.len()], |value| in_tail[value as usize] = position);
    }
}
