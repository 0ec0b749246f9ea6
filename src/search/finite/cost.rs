//! What each method costs on a shape.
//!
//! The constants are nanoseconds and bytes, fitted to runs on one core. An estimate is mostly
//! within a factor of two. It only chooses and declines: a running search accounts for what it
//! really uses.

use super::method::{Coverage, Method};
use super::plane;
use super::shape::{FiniteLine, LineLayout};
use super::{Tuning, count, space};
use crate::budget::Estimate;

/// The work along a single line is not interrupted, so it has to be brief.
const LONGEST_LINE: u64 = 1 << 24;

/// The methods that apply to `shape` and may suit `coverage`, where a search may hold `memory`.
pub fn methods(shape: &LineLayout, coverage: Coverage, memory: u64) -> Vec<(Method, Estimate)> {
    let lines = &shape.lines[..];
    let mut methods = Vec::new();
    if shape.axes().len() <= 2 {
        let size = Measures::new(shape, count::in_plane(lines), count::in_plane(&lines[1..]));
        methods.push(size.values());
        if lines[0].length <= LONGEST_LINE {
            methods.push(if coverage.values { size.block_values() } else { size.block_sieve() });
            methods.extend(size.heights(coverage.thorough, memory as f64));
            methods.extend(coverage.values.then(|| size.thin_values()).flatten());
        }
    } else if !count::is_countless(lines) {
        let (heads, tails) = (count::heads(lines), count::tails(lines));
        let size = Measures::new(shape, f64::midpoint(heads[lines.len()], tails[0]), tails[1]);
        methods.push(size.values());
        if lines[0].length <= LONGEST_LINE {
            let mut head_cells = 0.0;
            for (split, line) in (1..).zip(lines) {
                head_cells += line.length as f64;
                methods.push(size.space_sieve(split, head_cells, heads[split], tails[split]));
            }
        }
    }
    methods
}

/// The threads that are worth starting for so many `seconds` of work.
pub fn threads(seconds: f64, allowed: usize) -> usize {
    const SECONDS_EACH: f64 = 0.005;
    ((seconds / SECONDS_EACH) as usize).clamp(1, allowed.min(256))
}

/// The measures of a shape.
#[derive(Clone, Copy)]
struct Measures<'a> {
    shape: &'a [FiniteLine],
    positions: f64,
    /// The settings of the lines after the first.
    tails: f64,
    lines: f64,
    /// The length of the first line.
    width: f64,
    cells: f64,
}

impl<'a> Measures<'a> {
    fn new(shape: &'a LineLayout, positions: f64, tails: f64) -> Self {
        // A sample can miss long arms, but they alone make this many positions.
        let arms: f64 = shape.extents().iter().map(|&extent| extent as f64).product();
        let (lines, width) = (shape.lines.len() as f64, shape.lines[0].length as f64);
        let (positions, tails) = (positions.max(arms), tails.max(arms / width));
        Self { shape: &shape.lines, positions, tails, lines, width, cells: shape.cells() }
    }

    /// A position has one or two winning moves, among about half as many moves as there are cells.
    fn p_positions(&self) -> f64 {
        self.tails.min(2.5 * self.positions / self.cells)
    }

    /// The blocks of the plane, where one has at most so many positions.
    fn blocks(&self, most: usize) -> f64 {
        let fixed_rows = self.shape.get(Tuning::default().block_rows..).unwrap_or_default();
        count::in_plane(fixed_rows) + 3.0 * self.positions / most as f64
    }

    /// The numbers of free rows that a block can have.
    fn levels(&self) -> f64 {
        self.lines.min(Tuning::default().block_rows as f64) + 1.0
    }

    fn block_sieve(&self) -> (Method, Estimate) {
        let Self { positions, lines, cells, .. } = *self;
        let tuning = Tuning::default();
        let (block, leaf) = (tuning.block(positions), tuning.leaf as f64);
        let (blocks, found) = (self.blocks(block), self.p_positions());
        let tables = self.levels() * (2e3 + 100.0 * positions.min(leaf));
        // A position is copied about once for each cell of a row.
        let copying = positions * (0.14 + 0.007 * cells / lines);
        let time = 20e3 + tables + copying + blocks * (1e3 + 40.0 * cells) + 8.0 * found;

        // Two sets with a byte for each position of a block, and the gaps between the P-positions.
        let working = 2.0 * block as f64 + 1e5 + self.levels() * 64.0 * leaf;
        let bytes = working + 0.3 * found + positions / 200.0 + 150.0 * blocks + 8.0 * cells;
        (Method::BlockSieve, estimate(time, bytes))
    }

    fn block_values(&self) -> (Method, Estimate) {
        let Self { positions, lines, width, cells, .. } = *self;
        let Tuning { value_leaf, value_block, round, .. } = Tuning::default();
        let blocks = self.blocks(value_block);
        // A long row makes many leaves, with long lists of options.
        let options = width.min(value_leaf as f64).powi(3) / 6.0
            + self.levels() * 20.0 * positions.min(value_leaf as f64);
        // The greatest value is about four fifths of the number of cells.
        let rounds = (0.8 * cells / f64::from(round)).ceil();
        let round = 0.85 * positions * (width + lines) + blocks * (1e3 + 20.0 * cells);

        let working = 64.0 * positions.min(value_block as f64);
        let bytes = working + 2.0 * options + rounds * (positions + 120.0 * blocks) + 8.0 * cells;
        (Method::BlockValues, estimate(10e3 + 15.0 * options + rounds * round, bytes))
    }

    fn heights(&self, thorough: bool, memory: f64) -> Option<(Method, Estimate)> {
        /// A table this small is worth keeping unasked.
        const MODEST_BYTES: f64 = 16e6;
        let Self { shape: rows, tails, lines, width, cells, .. } = *self;
        if !(2..=plane::thin::MAX_ROWS).contains(&rows.len()) {
            return None;
        }
        let (second, runs) = (rows[1].length as f64, count::in_plane(&rows[2..]));
        let excess = width.min(cells - width - second + 1.0);
        // A layer has words only for the lengths of row 1 that can have their heights in it.
        let set = |r: usize| {
            count::in_plane(&rows[1..r]).min((excess + 64.0) * count::in_plane(&rows[2..r]))
        };
        let layer: f64 = (2..rows.len()).map(|r| (lines - r as f64) * set(r)).sum();
        let layers = (width.min(second + excess) / 64.0).ceil();
        // The lowest band has the most layers, though they are small.
        let band = (excess / 64.0 / Tuning::default().bands as f64).ceil() * 4.0 / (lines - 1.0);
        let sets = 8.0 * (layer + 300.0) * band.clamp(1.0, layers);
        let pending = 4.0 * runs + tails.min(runs * excess) / 20.0;

        let table = 6.0 * self.p_positions() + 4.0 * lines * runs;
        let thorough = thorough || table < MODEST_BYTES.min(memory / 2.0);
        let kept = 20.0 * lines * (cells - width) + if thorough { table } else { 0.0 };
        // Beyond three rows the sets of a wide board outgrow the processor's caches.
        let tail = 2.5 + if rows.len() > 3 { second / 1600.0 } else { 0.0 };
        let time =
            3e3 + 45.0 * runs + tail * tails + 80.0 * second + layers * (500.0 + layer / 4.0);
        Some((Method::Heights { thorough }, estimate(time + kept / 2.0, sets + pending + kept)))
    }

    fn thin_values(&self) -> Option<(Method, Estimate)> {
        let Self { shape: rows, positions, tails, lines, cells, .. } = *self;
        if rows.len() > plane::thin::MAX_ROWS || cells >= f64::from(u16::MAX) {
            return None;
        }
        let words = (cells / 64.0).floor() + 1.0;
        let sets = |r: usize| (lines - r as f64) * count::in_plane(&rows[..r]);
        let sets: f64 = (0..rows.len()).map(sets).sum();
        let time =
            2e3 + positions * lines * (4.0 + 0.4 * words) + 100.0 * tails + 3.0 * sets * words;
        Some((Method::ThinValues, estimate(time, 2.0 * positions + 8.0 * (sets * words + cells))))
    }

    fn space_sieve(
        &self,
        split: usize,
        head_cells: f64,
        heads: f64,
        tails: f64,
    ) -> (Method, Estimate) {
        let Self { lines, cells, .. } = *self;
        let (head_lines, tail_lines) = (split as f64, lines - split as f64);
        // The tables of many heads outgrow the processor's caches.
        let slowness = (1.0 + heads / 1e5).min(6.0);
        let tables = heads * head_cells * (25.0 + head_lines);
        let block = cells * (8.0 + tail_lines) + heads / 30.0;
        let time = 4e3 * lines + tails * block + (tables + 4.0 * self.positions) * slowness;
        // A P-position is listed again for each line in which it is tight.
        let bytes = heads * (12.0 * head_lines + 5.0 * head_cells)
            + tails * space::sieve::BLOCK_BYTES as f64
            + self.p_positions() * (6.0 + head_lines.min(10.0));
        (Method::SpaceSieve { split }, estimate(time, bytes))
    }

    fn values(&self) -> (Method, Estimate) {
        let Self { positions, tails, lines, width, cells, .. } = *self;
        let options = (cells - width) / 2.0;
        let time =
            2e3 * lines + positions * (10.0 + 2.5 * options) + tails * (options + 10.0) * lines;
        // Lengths and values are kept in 32 bits.
        if cells >= f64::from(u32::MAX) {
            return (Method::Values, Estimate::HOPELESS);
        }
        (Method::Values, estimate(time, 4.0 * positions + 8.0 * tails + 16.0 * cells))
    }
}

fn estimate(nanoseconds: f64, bytes: f64) -> Estimate {
    Estimate { seconds: nanoseconds * 1e-9, bytes }
}
