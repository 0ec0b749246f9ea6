//! How many sub-positions a shape has. Every estimate rests on this.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::shape::{FiniteLine, carriers};

/// A count that reaches this is given as infinite.
const COUNTLESS: f64 = 1e30;

/// The number of sub-positions of consecutive `rows` of a plane shape, the empty one included.
pub fn in_plane(rows: &[FiniteLine]) -> f64 {
    // From right to left, `ways[h]` counts the choices whose latest column is `h` high.
    let mut ways = vec![0.0; rows.len() + 1];
    ways[0] = 1.0;
    let mut tallest = 0;
    for (height, row) in (1..).zip(rows) {
        let width = row.length - rows.get(height).map_or(0, |next| next.length);
        if width > 0 {
            add_columns(&mut ways[..=height], tallest, width);
            tallest = height;
            if ways[height] >= COUNTLESS {
                return f64::INFINITY;
            }
        }
    }
    ways.iter().sum()
}

/// Takes running sums of `ways`, `width` times over. Its entries after `tallest` are zero.
fn add_columns(ways: &mut [f64], tallest: usize, width: u64) {
    if width <= tallest as u64 {
        for _ in 0..width {
            (1..ways.len()).for_each(|h| ways[h] += ways[h - 1]);
            if ways[ways.len() - 1] >= COUNTLESS {
                return;
            }
        }
        return;
    }
    // The height can grow by `k` over these columns in C(width − 1 + k, k) ways.
    let before = ways[..=tallest].to_vec();
    let mut binomial = 1.0;
    for k in 1..ways.len() {
        binomial *= (width as f64 - 1.0 + k as f64) / k as f64;
        if binomial >= COUNTLESS {
            return ways.fill(COUNTLESS);
        }
        for (after, before) in ways[k..].iter_mut().zip(&before) {
            *after += binomial * before;
        }
    }
}

/// Whether a shape plainly has countless sub-positions. It spares sampling a large solid.
///
/// Cells whose coordinates have the same sum are incomparable, so each set of them tops a different
/// sub-position.
pub fn is_countless(lines: &[FiniteLine]) -> bool {
    let Some(level) = lines.iter().map(FiniteLine::level).max() else { return false };
    let cells = lines.iter().filter(|line| level - line.level() < line.length).count();
    (cells as f64).exp2() >= COUNTLESS
}

/// For each `k` up to their number, about how many ways there are to fill `lines[..k]`.
pub fn heads(lines: &[FiniteLine]) -> Vec<f64> {
    let carriers = carriers(lines);
    sample(lines.len(), |k, before| {
        0..=carriers[k].iter().map(|&j| before[j]).fold(lines[k].length, u64::min)
    })
}

/// For each `k` up to their number, about how many ways there are to fill `lines[k..]`.
pub fn tails(lines: &[FiniteLine]) -> Vec<f64> {
    let turn = |k: usize| lines.len() - 1 - k;
    let mut carried = vec![Vec::new(); lines.len()];
    for (k, carriers) in carriers(lines).into_iter().enumerate() {
        for j in carriers {
            carried[turn(j)].push(turn(k));
        }
    }
    let mut counts = sample(lines.len(), |k, before| {
        carried[k].iter().map(|&j| before[j]).fold(0, u64::max)..=lines[turn(k)].length
    });
    counts.reverse();
    counts
}

/// For each `k` up to `len`, about how many lists of `k` numbers there are, given the `choices` for
/// each place in view of those before it.
///
/// An exact count can cost as much as a search. This one extends an evenly spaced sample of the
/// lists, place by place, so it is exact only while the sample holds them all.
fn sample(len: usize, choices: impl Fn(usize, &[u64]) -> RangeInclusive<u64>) -> Vec<f64> {
    const NUMBERS_COPIED: usize = 1 << 21;
    let most = (NUMBERS_COPIED / len.pow(2).max(1)).clamp(2, 256);
    let mut counts = vec![1.0];
    let (mut lists, mut size) = (Vec::new(), 1);
    for k in 0..len {
        let list = |j: usize| &lists[j * k..][..k];
        let ranges = (0..size).map(|j| choices(k, list(j)).into_inner()).collect_vec();
        let width = |&(low, high): &(u64, u64)| (high - low) as f64 + 1.0;
        let total: f64 = ranges.iter().map(width).sum();
        counts.push(counts[k] * total / size as f64);
        if counts[k + 1] >= COUNTLESS {
            break;
        }
        // Stratified sampling, in which the golden ratio varies the place within each stratum.
        let share = (total / most as f64).max(1.0);
        let pick = |m: usize| share * (m as f64 + (0.618_034 * (m + k * most) as f64).fract());
        let mut picks = (0..total.min(most as f64) as usize).map(pick).peekable();
        let (mut longer, mut passed) = (Vec::new(), 0.0);
        for (j, range @ &(low, high)) in ranges.iter().enumerate() {
            let end = passed + width(range);
            while let Some(pick) = picks.next_if(|&pick| pick < end) {
                longer.extend(list(j));
                longer.push(low.saturating_add((pick - passed) as u64).min(high));
            }
            passed = end;
        }
        size = longer.len() / (k + 1);
        lists = longer;
    }
    counts.resize(len + 1, f64::INFINITY);
    counts
}
