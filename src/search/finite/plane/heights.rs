//! The heights that a search of a thin board has found.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::order::RankOrder;
use crate::budget::Stop;
use crate::search::finite::meter::Meter;
use crate::search::finite::{Tablebase, Visit};

/// By how much a height exceeds row 1.
pub type Excess = u16;

/// Stands for a tail that has no height within the shape.
pub const BEYOND: Excess = Excess::MAX;

/// The bytes that it takes to keep one option, at the peak.
pub const OPTION_BYTES: usize = 48;

/// A *run* is the excesses over one setting of the rows after the second, for each length of row 1
/// from the shortest on.
pub struct HeightTable {
    /// The order of those settings.
    lower: RankOrder,
    kept: Kept,
}

enum Kept {
    Everything {
        /// The runs that have a height, by descending rank, and where each starts in `excesses`.
        runs: Vec<(u64, usize)>,
        /// Each run, up to its last height.
        excesses: Vec<Excess>,
    },
    /// The tails of one position and of its options, by their run and their place in it.
    Options(BTreeMap<(u64, usize), Excess>),
}

impl HeightTable {
    /// An empty table. Unless `thorough`, it will keep only what the moves of `rows` need.
    pub fn new(rows: &[u32], thorough: bool) -> Self {
        let lower = RankOrder::new(&rows[2..]);
        let kept = if thorough {
            Kept::Everything { runs: Vec::new(), excesses: Vec::new() }
        } else {
            let bite = |r, c| {
                let cut = |(row, &length): (_, &u32)| if row < r { length } else { length.min(c) };
                (locate(&lower, &rows.iter().enumerate().map(cut).collect_vec()), BEYOND)
            };
            let cells = (1..rows.len()).flat_map(|r| (0..=rows[r]).map(move |c| (r, c)));
            Kept::Options(cells.map(|(r, c)| bite(r, c)).collect())
        };
        Self { lower, kept }
    }

    /// Adds the `run` over the `lower` rows. Runs must come by descending rank.
    pub fn push(&mut self, lower: &[u32], run: &[Excess], meter: &Meter) -> Result<(), Stop> {
        let rank = self.lower.rank(lower);
        match &mut self.kept {
            Kept::Everything { runs, excesses } => {
                if let Some(last) = run.iter().rposition(|&excess| excess != BEYOND) {
                    meter.hold::<u8>(size_of::<(u64, usize)>() + size_of_val(&run[..=last]))?;
                    grow(runs, 1);
                    grow(excesses, last + 1);
                    runs.push((rank, excesses.len()));
                    excesses.extend(&run[..=last]);
                }
            }
            Kept::Options(tails) => {
                for (&(_, place), excess) in tails.range_mut((rank, 0)..(rank + 1, 0)) {
                    *excess = run[place];
                }
            }
        }
        Ok(())
    }
}

impl Tablebase for HeightTable {
    fn is_p(&self, lengths: &[u32]) -> Option<bool> {
        let (rank, place) = locate(&self.lower, lengths);
        let excess = match &self.kept {
            Kept::Everything { runs, excesses } => {
                let run = runs.binary_search_by(|(other, _)| rank.cmp(other)).ok().map(|k| {
                    &excesses[runs[k].1..runs.get(k + 1).map_or(excesses.len(), |next| next.1)]
                });
                *run.and_then(|run| run.get(place)).unwrap_or(&BEYOND)
            }
            Kept::Options(tails) => *tails.get(&(rank, place))?,
        };
        Some(excess != BEYOND && lengths[0] == lengths[1] + u32::from(excess))
    }

    fn each_p(&self, visit: &mut Visit) -> Result<(), Stop> {
        let Kept::Everything { runs, excesses } = &self.kept else { unreachable!("not thorough") };
        let mut lengths = vec![0; 2 + self.lower.rows().len()];
        for (k, &(rank, start)) in runs.iter().enumerate() {
            self.lower.unrank(rank, &mut lengths[2..]);
            let run = &excesses[start..runs.get(k + 1).map_or(excesses.len(), |next| next.1)];
            for (second, &excess) in (lengths[2]..).zip(run).filter(|&(_, &e)| e != BEYOND) {
                (lengths[0], lengths[1]) = (second + u32::from(excess), second);
                visit(&lengths)?;
            }
        }
        Ok(())
    }

    fn bytes(&self) -> u64 {
        let kept = match &self.kept {
            Kept::Everything { runs, excesses } => size_of_val(&**runs) + size_of_val(&**excesses),
            Kept::Options(tails) => OPTION_BYTES * tails.len(),
        };
        (self.lower.bytes() + kept) as u64
    }
}

/// Makes room for `more`, without the doubling that would count against the memory limit.
fn grow<T>(list: &mut Vec<T>, more: usize) {
    if list.capacity() - list.len() < more {
        list.reserve_exact(more + list.len() / 16 + 1024);
    }
}

/// The rank of a position's run, and its place in that run.
fn locate(lower: &RankOrder, lengths: &[u32]) -> (u64, usize) {
    (lower.rank(&lengths[2..]), (lengths[1] - lengths.get(2).unwrap_or(&0)) as usize)
}
