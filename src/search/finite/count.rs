//! How many sub-positions a shape has. Every estimate rests on this.

use super::shape::{Line, carriers};

/// A count that reaches this is given as infinite.
const COUNTLESS: f64 = 1e30;

/// The number of sub-positions of consecutive `rows` of a plane shape, the empty one included.
pub fn in_plane(rows: &[Line]) -> f64 {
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

/// For `k` from 0 to their number, about how many ways there are to fill the first `k` of `lines`.
///
/// An exact count can cost as much as a small search. This one extends an evenly spaced sample
/// line by line, so it is exact only while the sample holds every way.
pub fn in_space(lines: &[Line]) -> Vec<f64> {
    const CELLS_COPIED: usize = 1 << 20;
    let most = (CELLS_COPIED / lines.len().pow(2).max(1)).clamp(1, 512);
    let mut counts = vec![1.0];
    let mut sample: Vec<u64> = Vec::new();
    let mut size = 1;
    for (k, (line, carriers)) in lines.iter().zip(carriers(lines)).enumerate() {
        let member = |j: usize| &sample[j * k..][..k];
        let room = |j| carriers.iter().map(|&c| member(j)[c]).fold(line.length, u64::min);
        let choices: f64 = (0..size).map(|j| room(j) as f64 + 1.0).sum();
        counts.push(counts[k] * choices / size as f64);
        if counts[k + 1] >= COUNTLESS {
            break;
        }
        let kept = choices.min(most as f64) as usize;
        if kept == 1 {
            // A lone member takes all the room, which can only overestimate.
            sample.push(room(0));
            continue;
        }
        let stride = choices / kept as f64;
        // The golden ratio varies the phase, lest the same lengths be passed over at every line.
        let mut next = stride * (k as f64 * 0.618_034).fract();
        let mut extended = Vec::with_capacity(kept * (k + 1));
        for j in 0..size {
            let choices = room(j) as f64 + 1.0;
            while next < choices {
                extended.extend(member(j));
                extended.push(next as u64);
                next += stride;
            }
            next -= choices;
        }
        size = extended.len() / (k + 1);
        sample = extended;
    }
    counts.resize(lines.len() + 1, f64::INFINITY);
    counts
}
