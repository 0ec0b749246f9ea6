//! One pass through all the runs, for some consecutive layers.

use std::mem;

use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;

use super::heights::BandHits;
use super::hit::Hit;
use super::layer::HeightLayer;
use super::pending::{PendingTails, RunReader, RunWriter};
use super::sets::Run;
use super::span::RowSpan;
use crate::budget::{Meter, Stop};

/// A band's part of the search, and its links to the bands below and above it.
pub struct BandJob<'a> {
    pub span: RowSpan,
    pub reader: RunReader,
    pub writer: Option<RunWriter<'a>>,
}

pub struct Band<'a, 'b> {
    rows: &'a [u32],
    assignment: BandJob<'b>,
    run: Run,
    pending: PendingTails,
    layers: Vec<HeightLayer>,
    findings: BandHits<'a>,
    /// The runs that are done, and those of them that have been reported.
    runs: u64,
    reported: u64,
    simd: Level,
    meter: &'a Meter<'a>,
}

impl<'a, 'b> Band<'a, 'b> {
    pub fn search(
        rows: &'a [u32],
        assignment: BandJob<'b>,
        thorough: bool,
        simd: Level,
        meter: &'a Meter<'a>,
    ) -> Result<BandHits<'a>, Stop> {
        let span = assignment.span;
        let (shortest, longest) = span.seconds(rows);
        let mut band = Self {
            rows,
            assignment,
            run: Run::default(),
            pending: PendingTails::new(shortest, longest),
            layers: span.layers().map(|layer| HeightLayer::new(rows, layer)).collect(),
            findings: BandHits::new(rows, span, thorough, meter),
            runs: 0,
            reported: 0,
            simd,
            meter,
        };
        band.vary(rows.len() - 1)?;
        band.assignment.writer.iter_mut().try_for_each(RunWriter::flush)?;
        meter.advance(span.runs(rows) - band.reported)?;
        Ok(band.findings)
    }

    /// Goes through the settings of rows 2 to `s`. It stops at a P-position in which rows 0 to `s`
    /// are equal, since cutting to that wins from all the rest, and returns their length.
    fn vary(&mut self, s: usize) -> Result<Option<u32>, Stop> {
        let shortest = self.run[s + 1];
        for layer in self.layers.iter_mut().filter(|layer| layer.index >= shortest as usize / 64) {
            if s + 1 < self.rows.len() {
                layer.sets.start_again(s, shortest);
            }
            if s == 2 {
                layer.enter(&self.run);
            }
        }
        if s == 2 {
            return dispatch!(self.simd, simd => self.vary_third_row(simd));
        }
        for length in shortest..=self.rows[s].min(self.assignment.span.most) {
            self.run[s] = length;
            if self.vary(s - 1)? == Some(length) {
                return Ok(Some(length));
            }
        }
        Ok(None)
    }

    #[simd]
    fn vary_third_row<S: Simd>(&mut self, simd: S) -> Result<Option<u32>, Stop> {
        let (span, mut hits) = (self.assignment.span, [Hit::default(); _]);
        self.findings.enter(&self.run[3..self.rows.len()]);
        for third in self.run[3]..=self.rows[2].min(span.most) {
            self.run[2] = third;
            if third < span.least {
                let reached = self.rows[1].min(span.least - 1);
                self.assignment.reader.read(reached, &mut self.pending)?;
            } else {
                self.pending.start(third);
            }
            let below = third.saturating_sub(span.least) as usize / 64;
            for layer in &mut self.layers[below..] {
                if self.pending.is_finished() {
                    break;
                }
                let hits = layer.settle(simd, &self.run, &mut self.pending, &mut hits);
                if !hits.is_empty() {
                    self.findings.note(layer.index, &self.run[2..self.rows.len()], hits)?;
                }
            }
            if let Some(writer) = &mut self.assignment.writer {
                writer.write(&mut self.pending)?;
            }
            self.runs += 1;
            if self.runs.is_multiple_of(512) {
                self.meter.advance(self.runs - mem::replace(&mut self.reported, self.runs))?;
            }
            if self.pending.cut == Some(third) {
                return Ok(Some(third));
            }
        }
        Ok(None)
    }
}
