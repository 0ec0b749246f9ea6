//! Boards with few rows, by unique height.
//!
//! The rows after the first are a *tail*, and at most one length of row 0 makes a P-position with
//! it: its *height*. That is the least length which is not the height of an option of the tail,
//! unless a cut of every row wins first. The heights of the options are kept as bit sets, in which
//! bit `b` stands for the length that is `b` short of the whole row.

use std::ops::Range;

use multiversion::multiversion;

use super::order::Order;
use crate::budget::Stop;
use crate::search::finite::meter::Meter;
use crate::search::finite::{Table, bits};

/// Stands for a height that is beyond the shape.
const BEYOND: u16 = u16::MAX;

/// The heights of the tails of a shape.
pub struct Heights {
    /// The order of the rows after the second.
    lower: Order,
    /// For each setting of those that was kept, by descending rank: where its run starts.
    runs: Vec<(u64, usize)>,
    /// A run holds the height less row 1, for each length of row 1 up to the last that has one.
    excesses: Vec<u16>,
    /// The ranks of the only settings that were kept, if not all were.
    only: Option<Vec<u64>>,
}

impl Heights {
    /// Searches a shape of two rows or more, in which row 0 or the rows after the second are short
    /// enough for [`Self::fits`].
    pub fn search(rows: &[u32], thorough: bool, meter: &Meter) -> Result<Self, Stop> {
        let lower = Order::new(&rows[2..]);
        let only = (!thorough).then(|| {
            let columns = 0..rows.get(2).copied().unwrap_or(0);
            let bites = columns.flat_map(|column| lower.bites(&rows[2..], 0, column));
            let mut ranks: Vec<u64> = bites.map(|(_, rank)| rank).chain([0]).collect();
            ranks.sort_unstable();
            ranks
        });
        let heights = Self { lower, runs: Vec::new(), excesses: Vec::new(), only };

        let words = Order::packed(rows, 64);
        let mut end = 0;
        let mut place = |r| {
            let start = end;
            end += words.size(r, 0) as usize;
            start
        };
        let sets = (0..rows.len()).map(|s| (1..=s).map(&mut place).collect()).collect();
        meter.hold::<u64>(end)?;
        let positions = Order::new(rows);
        meter.expect(positions.len());
        let mut search = Search {
            taken: vec![0; end],
            sets,
            lengths: vec![0; rows.len() + 1],
            run: Vec::new(),
            words,
            positions,
            heights,
            unreported: 0,
            meter,
        };
        search.vary(rows.len() - 1)?;
        Ok(search.heights)
    }

    fn keeps(&self, rank: u64) -> bool {
        self.only.as_ref().is_none_or(|ranks| ranks.binary_search(&rank).is_ok())
    }
}

impl Table for Heights {
    fn is_p(&self, lengths: &[u32]) -> Option<bool> {
        let rank = self.lower.rank(&lengths[2..]);
        let Ok(k) = self.runs.binary_search_by(|&(other, _)| rank.cmp(&other)) else {
            return self.keeps(rank).then_some(false);
        };
        let end = self.runs.get(k + 1).map_or(self.excesses.len(), |&(_, start)| start);
        let run = &self.excesses[self.runs[k].1..end];
        let excess = run.get((lengths[1] - lengths.get(2).unwrap_or(&0)) as usize);
        Some(excess.is_some_and(|&e| e != BEYOND && u32::from(e) == lengths[0] - lengths[1]))
    }

    fn bytes(&self) -> u64 {
        (size_of_val(&*self.runs) + size_of_val(&*self.excesses)) as u64
    }
}

struct Search<'a> {
    /// The set `(r, s)`, for `1 ≤ r ≤ s`, holds the settings of the first `r` rows from which a
    /// bite in row `r` wins, among the bites that cut row `s` too.
    taken: Vec<u64>,
    /// `sets[s][r - 1]` is where the set `(r, s)` starts in `taken`.
    sets: Vec<Vec<usize>>,
    /// The order of the words within a set.
    words: Order,
    positions: Order,
    /// The current tail, from index 1 on, and a last row of 0.
    lengths: Vec<u32>,
    run: Vec<u16>,
    heights: Heights,
    unreported: u64,
    meter: &'a Meter<'a>,
}

impl Search<'_> {
    /// Goes through the settings of rows 1 to `s`. If it meets a P-position whose first `s + 1`
    /// rows are equal, then cutting to that wins from all the rest, and it returns their length.
    fn vary(&mut self, s: usize) -> Result<Option<u32>, Stop> {
        let shortest = self.lengths[s + 1];
        if let Some(below) = self.sets.get(s + 1) {
            for (r, (&to, &from)) in (1..).zip(self.sets[s].iter().zip(below)) {
                self.taken.copy_within(from..from + self.words.size(r, shortest) as usize, to);
            }
        }
        if s == 1 {
            return self.vary_second_row();
        }
        for length in shortest..=self.words.rows()[s] {
            self.lengths[s] = length;
            if self.vary(s - 1)? == Some(length) {
                self.unreported += self.positions.offset(s, length);
                return Ok(Some(length));
            }
        }
        Ok(None)
    }

    fn vary_second_row(&mut self) -> Result<Option<u32>, Stop> {
        let (rows, lengths) = (self.words.rows(), &self.lengths);
        let (mut reads, mut writes) = (Vec::new(), Vec::new());
        let mut key = 0;
        for r in 2..rows.len() {
            reads.push(self.sets[r][r - 1] + key);
            let equal = (r..rows.len()).take_while(|&s| lengths[s] == lengths[r]);
            writes.extend(equal.map(|s| self.sets[s][r - 1] + key));
            key += self.words.offset(r, lengths[r]) as usize;
        }
        let shortest = lengths[2];
        self.run.clear();
        let own = self.sets[1][0];
        let seconds = shortest..rows[1] + 1;
        let cut = run(&self.words, &mut self.taken, own, &reads, &writes, seconds, &mut self.run);
        if self.run[0] != BEYOND {
            let bit = (rows[0] - shortest - u32::from(self.run[0])) as usize;
            for s in (2..rows.len()).take_while(|&s| lengths[s] == shortest) {
                bits::insert(&mut self.taken[self.sets[s][0]..], bit);
            }
        }

        let rank = self.heights.lower.rank(&lengths[2..rows.len()]);
        if self.heights.keeps(rank)
            && let Some(last) = self.run.iter().rposition(|&excess| excess != BEYOND)
        {
            self.meter.hold::<u16>(last + 9)?;
            self.heights.runs.push((rank, self.heights.excesses.len()));
            self.heights.excesses.extend(&self.run[..=last]);
        }
        self.unreported += self.positions.size(2, shortest);
        if self.unreported >= 1 << 20 {
            self.meter.advance(std::mem::take(&mut self.unreported))?;
        }
        Ok(cut)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt"))]
fn run(
    words: &Order,
    taken: &mut [u64],
    own: usize,
    reads: &[usize],
    writes: &[usize],
    seconds: Range<u32>,
    run: &mut Vec<u16>,
) -> Option<u32> {
    let width = words.rows()[0];
    for v in seconds {
        let key = words.offset(1, v) as usize;
        let top = (width - v.max(1)) as usize;
        let mut wanted = !(bits::from(top) << 1);
        let mut height = None;
        for w in (0..=top / 64).rev() {
            let union = reads.iter().fold(taken[own + w], |union, &at| union | taken[at + key + w]);
            if let Some(bit) = (!union & wanted).checked_ilog2() {
                height = Some(64 * w + bit as usize);
                break;
            }
            wanted = u64::MAX;
        }
        let Some(bit) = height else {
            run.push(BEYOND);
            continue;
        };
        taken[own + bit / 64] |= 1 << (bit % 64);
        for &at in writes {
            taken[at + key + bit / 64] |= 1 << (bit % 64);
        }
        let excess = width - bit as u32 - v;
        run.push(excess as u16);
        if excess == 0 {
            return Some(v);
        }
    }
    None
}
