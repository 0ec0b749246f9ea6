//! The heights that a search of a thin board has found.

use std::cmp::Ordering;

use itertools::{Itertools, chain};

use super::hit::Hit;
use super::sets::MAX_ROWS;
use super::span::RowSpan;
use crate::budget::{Budget, Meter, Stop};
use crate::search::finite::plane::digest::{self, Digest};
use crate::search::finite::{Tablebase, Visit};

/// What one band keeps of its hits.
pub struct BandHits<'a> {
    rows: &'a [u32],
    /// The index of its first layer.
    first: usize,
    /// Empty unless the search is thorough.
    layers: Vec<LayerHeights>,
    /// The P-positions for the digest, end to end.
    noted: Vec<u32>,
    /// Whether the current rows after the third allow such a position with any row 2.
    is_notable: bool,
    meter: &'a Meter<'a>,
}

impl<'a> BandHits<'a> {
    pub fn new(rows: &'a [u32], span: RowSpan, thorough: bool, meter: &'a Meter<'a>) -> Self {
        let layers = span.layers().filter(|_| thorough).map(|_| LayerHeights::default()).collect();
        let first = span.least as usize / 64;
        Self { rows, first, layers, noted: Vec::new(), is_notable: true, meter }
    }

    /// Starts on the runs over these rows after the third.
    pub fn enter(&mut self, deeper: &[u32]) {
        self.is_notable =
            deeper == &self.rows[3..] || deeper.iter().filter(|&&length| length > 0).all_equal();
    }

    /// Takes the `hits` in one `layer` of the run over the `lower` rows. There must be some.
    #[inline]
    pub fn note(&mut self, layer: usize, lower: &[u32], hits: &[Hit]) -> Result<(), Stop> {
        if let Some(kept) = self.layers.get_mut(layer - self.first) {
            kept.push(lower, hits, self.meter)?;
        }
        if self.is_notable || lower[0] == lower[1] || lower[0] == self.rows[2] {
            self.note_for_digest(layer, lower, hits)?;
        }
        Ok(())
    }

    fn note_for_digest(&mut self, layer: usize, lower: &[u32], hits: &[Hit]) -> Result<(), Stop> {
        let is_exceptional = lower[0] == 0 || lower.iter().eq(&self.rows[2..]);
        // In any other run, row 1 must be as short as row 2, as long as row 0, or whole.
        let step = if is_exceptional { 1 } else { (hits.len() - 1).max(1) };
        let mut position = [0; MAX_ROWS];
        let position = &mut position[..self.rows.len()];
        position[2..].iter_mut().zip(lower).for_each(|(own, &length)| *own = length);
        for hit in hits.iter().step_by(step) {
            (position[0], position[1]) = (64 * layer as u32 + hit.place(), hit.second());
            if digest::covers(self.rows, position) {
                self.meter.hold::<u32>(digest::WORDS + 2 * position.len())?;
                self.noted.extend(&*position);
            }
        }
        Ok(())
    }
}

/// The P-positions whose row 0 ends in one layer.
#[derive(Default)]
struct LayerHeights {
    /// The rows after the second of each run that has some, in the order of the search.
    runs: Vec<u32>,
    /// Where the hits of each of those runs end.
    ends: Vec<usize>,
    hits: Vec<Hit>,
}

impl LayerHeights {
    fn push(&mut self, lower: &[u32], hits: &[Hit], meter: &Meter) -> Result<(), Stop> {
        grow(&mut self.runs, lower.len(), meter)?.extend(lower);
        grow(&mut self.hits, hits.len(), meter)?.extend(hits);
        grow(&mut self.ends, 1, meter)?.push(self.hits.len());
        Ok(())
    }

    /// The lower rows of run `k`, and its hits.
    fn run(&self, k: usize) -> (&[u32], &[Hit]) {
        let rows = self.runs.len() / self.ends.len();
        let start = k.checked_sub(1).map_or(0, |before| self.ends[before]);
        (&self.runs[k * rows..][..rows], &self.hits[start..self.ends[k]])
    }

    fn contains(&self, lower: &[u32], hit: Hit) -> bool {
        let (mut low, mut high) = (0, self.ends.len());
        while low < high {
            let middle = low.midpoint(high);
            let (other, hits) = self.run(middle);
            match other.iter().rev().cmp(lower.iter().rev()) {
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
                Ordering::Equal => return hits.binary_search(&hit).is_ok(),
            }
        }
        false
    }

    fn bytes(&self) -> usize {
        let words = self.runs.capacity() + self.hits.capacity();
        size_of::<Self>() + size_of::<u32>() * words + size_of::<usize>() * self.ends.capacity()
    }
}

/// Makes room for `more`, without the doubling that would count against the memory limit.
fn grow<'a, T>(list: &'a mut Vec<T>, more: usize, meter: &Meter) -> Result<&'a mut Vec<T>, Stop> {
    if list.capacity() - list.len() < more {
        let more = more + list.len() / 8 + 16;
        meter.hold::<T>(list.len() + more - list.capacity())?;
        list.reserve_exact(more);
    }
    Ok(list)
}

pub struct HeightTable {
    digest: Digest,
    /// In ascending order. There are none unless the search was thorough.
    layers: Vec<LayerHeights>,
}

impl HeightTable {
    pub fn new(rows: &[u32], mut bands: Vec<BandHits>) -> Self {
        bands.sort_unstable_by_key(|band| band.first);
        let digest = Digest::new(rows, bands.iter().flat_map(|band| band.noted.chunks(rows.len())));
        Self { digest, layers: bands.into_iter().flat_map(|band| band.layers).collect() }
    }
}

impl Tablebase for HeightTable {
    fn is_p(&self, lengths: &[u32]) -> Option<bool> {
        if self.layers.is_empty() {
            return self.digest.is_p(lengths);
        }
        // Two rows are searched as three.
        let lower = if lengths.len() > 2 { &lengths[2..] } else { &[0] };
        let layer = self.layers.get(lengths[0] as usize / 64);
        Some(layer.is_some_and(|layer| layer.contains(lower, Hit::new(lengths[1], lengths[0]))))
    }

    fn digest(&self) -> Option<&Digest> {
        Some(&self.digest)
    }

    fn each_p(&self, visit: &mut Visit) -> Result<(), Stop> {
        let mut lengths = Vec::new();
        for (base, layer) in (0..).step_by(64).zip(&self.layers) {
            for (lower, hits) in (0..layer.ends.len()).map(|k| layer.run(k)) {
                lengths.clear();
                lengths.extend(chain(&[0, 0], lower));
                for hit in hits {
                    (lengths[0], lengths[1]) = (base + hit.place(), hit.second());
                    visit(&lengths)?;
                }
            }
        }
        Ok(())
    }

    fn count_p(&self, _: &Budget) -> Result<u64, Stop> {
        Ok(self.layers.iter().map(|layer| layer.hits.len() as u64).sum())
    }

    fn bytes(&self) -> u64 {
        (self.digest.bytes() + self.layers.iter().map(LayerHeights::bytes).sum::<usize>()) as u64
    }
}
