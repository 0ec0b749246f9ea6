//! What each method costs on a shape. The constants are fitted to runs on one core.

use super::plan::{Goal, Method};
use super::shape::Shape;
use super::{count, plane, space};
use crate::budget::Estimate;

const NANOSECOND: f64 = 1e-9;

/// Lengths are held in 32 bits, and the work on a single line is not interrupted.
const LONGEST_LINE: u64 = 1 << 24;

/// The methods that apply to `shape` and may suit `goal`, when `allowed` threads may run.
pub fn methods(shape: &Shape, goal: Goal, allowed: usize) -> Vec<(Method, Estimate)> {
    let mut methods = Vec::new();
    let sizes = if shape.axes().len() <= 2 {
        let sizes =
            Sizes::new(shape, count::in_plane(&shape.lines), count::in_plane(&shape.lines[1..]));
        methods.push(block_sieve(&sizes, goal.values, allowed));
        methods.extend(heights(shape, &sizes, goal.thorough));
        sizes
    } else {
        let (heads, tails) = (count::heads(&shape.lines), count::tails(&shape.lines));
        let sizes = Sizes::new(shape, tails[0].max(heads[shape.lines.len()]), tails[1]);
        let mut head_cells = 0.0;
        for (split, line) in (1..).zip(&shape.lines) {
            head_cells += line.length as f64;
            methods.push(space_sieve(&sizes, split, head_cells, heads[split], tails[split]));
        }
        sizes
    };
    methods.push(values(&sizes));
    if shape.lines[0].length > LONGEST_LINE {
        methods.clear();
    }
    methods
}

/// The threads that are worth starting for so many `seconds` of work.
pub fn threads(seconds: f64, allowed: usize) -> usize {
    const SECONDS_EACH: f64 = 0.005;
    ((seconds / SECONDS_EACH) as usize).clamp(1, allowed.min(256))
}

struct Sizes {
    positions: f64,
    /// The settings of the lines after the first.
    tails: f64,
    lines: f64,
    /// The length of the first line.
    width: f64,
    cells: f64,
}

impl Sizes {
    fn new(shape: &Shape, positions: f64, tails: f64) -> Self {
        let arms: f64 = shape.extents().iter().map(|&extent| extent as f64).product();
        let (lines, width) = (shape.lines.len() as f64, shape.lines[0].length as f64);
        let (positions, tails) = (positions.max(arms), tails.max(arms / width));
        Self { positions, tails, lines, width, cells: shape.cells() }
    }

    /// A position has about one winning move, among about half as many moves as the shape has cells.
    fn p_positions(&self) -> f64 {
        self.tails.min(2.5 * self.positions / self.cells)
    }
}

fn block_sieve(sizes: &Sizes, values: bool, allowed: usize) -> (Method, Estimate) {
    let Sizes { positions, lines, width, cells, .. } = *sizes;
    let (rounds, kept) = if values { (0.7 * cells, positions) } else { (1.0, sizes.p_positions()) };
    let leaves = lines.min(32.0) * positions.min(1024.0);
    let round = positions * (0.1 + 0.002 * (width + lines));
    let seconds = (leaves * 200.0 + rounds * round + kept * 30.0) * NANOSECOND;
    let blocks = 1.0 + positions / 5e5;
    let levels = lines.min(32.0) * positions.min(2e6) * 3.0 / 8.0;
    let bytes = 2.2 * kept
        + 100.0 * blocks * rounds
        + 8.0 * cells
        + 128.0 * leaves
        + levels * threads(seconds, allowed) as f64;
    (Method::BlockSieve { values }, Estimate { seconds, bytes })
}

fn heights(shape: &Shape, sizes: &Sizes, thorough: bool) -> Option<(Method, Estimate)> {
    /// A table this small is worth keeping unasked.
    const MODEST_BYTES: f64 = 16e6;
    let Sizes { tails, lines, width, cells, .. } = *sizes;
    let rows = &shape.lines;
    // A height exceeds row 1 by at most one more than the cells below that, and is kept in 16 bits.
    let excess = width.min(cells - width - rows.get(1)?.length as f64 + 1.0);
    if rows.len() > plane::thin::MAX_ROWS || excess >= f64::from(u16::MAX) {
        return None;
    }
    let runs = count::in_plane(&rows[2..]);
    let words = |r| count::in_plane(&rows[..r]) / 64.0 + count::in_plane(&rows[1..r]);
    let sets: f64 = (1..rows.len()).map(|r| (rows.len() - r) as f64 * words(r)).sum();
    let table = tails + 16.0 * runs;
    let thorough = thorough || table < MODEST_BYTES;
    let seconds =
        (2000.0 + 50.0 * runs + tails * lines * (1.0 + excess / 1000.0) + 3.0 * sets) * NANOSECOND;
    let bytes = 8.0 * sets + 24.0 * cells + if thorough { table } else { 2.0 * cells * width };
    Some((Method::Heights { thorough }, Estimate { seconds, bytes }))
}

fn space_sieve(
    sizes: &Sizes,
    split: usize,
    head_cells: f64,
    heads: f64,
    tails: f64,
) -> (Method, Estimate) {
    let Sizes { lines, cells, .. } = *sizes;
    let block = cells * (10.0 + (lines - split as f64) / 2.0) + heads * split as f64 / 100.0;
    let work = heads * head_cells * 15.0 + tails * block + sizes.p_positions() * cells * 4.0;
    let seconds = (3000.0 * lines + work) * NANOSECOND;
    let bytes = heads * (72.0 * split as f64 + 7.0 * head_cells)
        + tails * space::sieve::BLOCK_BYTES as f64
        + 4.0 * sizes.p_positions();
    let bytes = if heads.max(tails) < 2e9 { bytes } else { bytes.max(1e15) };
    (Method::SpaceSieve { split }, Estimate { seconds, bytes })
}

fn values(sizes: &Sizes) -> (Method, Estimate) {
    let Sizes { positions, tails, lines, width, cells } = *sizes;
    let options = (cells - width) / 2.0;
    let work = positions * (5.0 + 2.0 * options) + tails * (options + 10.0) * lines;
    let seconds = (1000.0 * lines + work) * NANOSECOND;
    let bytes = 4.0 * positions + 8.0 * (tails + cells);
    (Method::Values, Estimate { seconds, bytes })
}
