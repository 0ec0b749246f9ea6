//! Grundy values by their definition, in an array. It suits a long first line in any dimension.
//!
//! The lines after the first are a *tail*. The positions that share one lie side by side, so they
//! share the work of finding their options.

use super::lattice::Lattice;
use crate::budget::Stop;
use crate::search::finite::Table;
use crate::search::finite::meter::Meter;
use crate::search::finite::shape::Shape;

/// The value of every sub-position of a shape.
pub struct Values {
    tails: Lattice,
    /// For each tail, the index in `values` that a first line of length 0 would have.
    origins: Vec<usize>,
    /// Values in the game where the poison can be taken, which are one more than Grundy's.
    values: Vec<u32>,
}

impl Values {
    pub fn search(shape: &Shape, meter: &Meter) -> Result<Self, Stop> {
        let width = shape.lengths()[0] as usize;
        let tails = Lattice::new(&shape.lines[1..], meter)?;
        let mut tail = vec![0; shape.lines.len() - 1];
        let longest = |tail: &[u32]| tail.iter().copied().max().unwrap_or(0);

        meter.hold::<usize>(tails.len())?;
        let mut origins = Vec::with_capacity(tails.len());
        let mut total = 0;
        for t in 0..tails.len() {
            tails.unrank(t, &mut tail);
            origins.push(total - longest(&tail) as usize);
            total += width + 1 - longest(&tail) as usize;
            if t % 4096 == 0 {
                meter.check()?;
            }
        }
        meter.hold::<u32>(total)?;
        meter.expect(total as u64);
        let mut values: Vec<u32> = Vec::with_capacity(total);

        // A value is taken for as long as its entry here is at least the position's index.
        let cells = shape.cells() as usize;
        meter.hold::<usize>(cells + 2)?;
        let mut taken_until = vec![0; cells + 2];
        let mut options = Vec::new();
        let (mut reported, mut work) = (0, 0);
        for (t, &origin) in origins.iter().enumerate() {
            tails.unrank(t, &mut tail);
            options.clear();
            tails.bites(&tail, |_, option| options.push(origins[option]));
            // The options in the first line serve for all of its greater lengths.
            let end = origin + width + 1;
            for c in 0..longest(&tail) {
                let cut = tails.rank(tail.iter().map(|&length| length.min(c)));
                taken_until[values[origins[cut] + c as usize] as usize] = end;
            }
            let mut least = 0;
            for u in longest(&tail) as usize..=width {
                let now = origin + u + 1;
                for &option in &options {
                    let until = &mut taken_until[values[option + u] as usize];
                    *until = now.max(*until);
                }
                least += taken_until[least..].iter().take_while(|&&until| until == end).count();
                let mex = least + taken_until[least..].iter().take_while(|&&t| t >= now).count();
                taken_until[mex] = end;
                values.push(mex as u32);

                work += options.len() + 1;
                if work >= 1 << 18 {
                    meter.advance((values.len() - reported) as u64)?;
                    (reported, work) = (values.len(), 0);
                }
            }
        }
        Ok(Self { tails, origins, values })
    }
}

impl Table for Values {
    fn grundy(&self, lengths: &[u32]) -> Option<u64> {
        let origin = self.origins[self.tails.rank(lengths[1..].iter().copied())];
        Some(u64::from(self.values[origin + lengths[0] as usize]) - 1)
    }

    fn bytes(&self) -> u64 {
        (self.tails.bytes() + size_of_val(&*self.origins) + size_of_val(&*self.values)) as u64
    }
}
