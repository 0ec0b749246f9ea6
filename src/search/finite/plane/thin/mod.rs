//! Boards with few rows, by unique height.
//!
//! The rows after the first are a *tail*, and at most one length of row 0 makes a P-position with
//! it: its *height*. That is the least length, from row 1's up, that is not the height of an option
//! of the tail, unless cutting every row alike wins first. The tails that differ only in row 1 are
//! a *run*.
//!
//! The search tries the lengths of row 0 a [`layer`] of 64 at a time, so that a set of heights is
//! one word. A [`band`] of layers goes through all the runs, and sends the tails that it leaves
//! [`pending`] to the next band, which another thread may have started on.

mod band;
mod heights;
mod hit;
mod layer;
mod pending;
mod sets;
mod span;

use std::sync::Mutex;
use std::{iter, mem};

use itertools::Itertools;

use crate::budget::{Meter, Stop};
use crate::search::finite::Tuning;
use crate::search::threads;
use band::{Band, BandJob};
use heights::HeightTable;
use pending::ChannelMemory;
pub use sets::MAX_ROWS;
use sets::WinSets;
use span::RowSpan;

/// The heights over the tails of 2 to [`MAX_ROWS`] `rows`. Unless `thorough`, it keeps only their
/// [digest](super::digest).
pub fn search(
    rows: &[u32],
    thorough: bool,
    tuning: Tuning,
    meter: &Meter,
) -> Result<HeightTable, Stop> {
    let mut rows = rows.to_vec();
    rows.resize(rows.len().max(3), 0);
    let (mut spans, mut runs, mut words) = (Vec::new(), 0, 0);
    for span in RowSpan::all(&rows, tuning.bands) {
        meter.check()?;
        spans.push(span);
        runs += span.runs(&rows);
        words = span.layers().map(|layer| WinSets::words(&rows, layer)).sum::<usize>().max(words);
    }
    // Bands with few runs could only wait for each other.
    let is_brief = runs < tuning.bands.pow(2) as u64 * spans.len() as u64;
    let threads = meter.threads_holding::<u64>(words)?.min(if is_brief { 1 } else { spans.len() });
    meter.expect(runs, "runs of positions");

    // Each band reads what the one that was taken before it writes.
    let memory = ChannelMemory::new(meter);
    let queue = Mutex::new((spans, memory.channel().1));
    let take = || {
        let (spans, last) = &mut *queue.lock().ok()?;
        let (span, (writer, next)) = (spans.pop()?, memory.channel());
        let writer = (!spans.is_empty()).then_some(writer);
        Some(BandJob { span, reader: mem::replace(last, next), writer })
    };
    let search = |assignment| Band::search(&rows, assignment, thorough, tuning.simd, meter);
    let outcomes: Vec<Result<Vec<_>, _>> =
        threads::share(&mut vec![(); threads], |()| iter::from_fn(take).map(search).collect());
    // The neighbours of a band that has stopped only know that they were interrupted.
    let stops = outcomes.iter().filter_map(|outcome| outcome.as_ref().err());
    match stops.min_by_key(|&&stop| stop == Stop::Interrupted) {
        Some(&stop) => Err(stop),
        None => Ok(HeightTable::new(&rows, outcomes.into_iter().flatten().concat())),
    }
}
