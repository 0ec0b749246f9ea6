//! Following one third row from level to level, until it has a cut or its state repeats.

use std::hint::select_unpredictable;
use std::ops::ControlFlow::{self, Break, Continue};

use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};

use super::levels::Levels;
use super::tile::Tile;
use crate::position::Eventually;
use crate::search::side::{Ending, Periodicity};

/// What the census found for one third row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub ending: Ending,
    pub eventually: Eventually,
}

/// Decides the row after those that the `levels` have had, and adds it to them.
pub fn follow_next(levels: &mut Levels) -> Entry {
    let mut row = Row::new(levels);
    let (Break(ending) | Continue(ending)) = row.repeat(levels);
    let first = row.offsets[0] as usize;
    let eventually = Periodicity { ending, offsets: row.offsets }.eventually();
    levels.add(first, &eventually);
    Entry { ending, eventually }
}

struct Row {
    length: usize,
    /// p − q in its P-positions, at each level so far.
    offsets: Vec<u32>,
    /// The words of the set of lengths p that no bite in the second row rules out, in order and
    /// each after its index. Empty words are left out: a long stretch of them lies between the two
    /// places where the row finds its lengths.
    free: Vec<(usize, u64)>,
    /// The words from this one on are wholly free, and are not listed yet.
    unlisted: usize,
}

impl Row {
    fn new(levels: &Levels) -> Self {
        let (length, diagonal) = (levels.rows(), levels.diagonal());
        let free = diagonal.iter().map(|taken| !taken).enumerate().skip(length / 64).collect();
        let offsets = Vec::with_capacity(levels.end().saturating_sub(length));
        Self { length, offsets, free, unlisted: diagonal.len() }
    }

    /// The next level.
    fn level(&self) -> usize {
        self.length + self.offsets.len()
    }

    /// Goes on until the state repeats, or breaks at a cut. States are compared only at levels from
    /// which the shorter rows go on alike for ever.
    fn repeat(&mut self, levels: &mut Levels) -> ControlFlow<Ending, Ending> {
        self.advance(levels.settled(), levels)?;
        let mut states = Vec::new();
        let periods = loop {
            let state = self.state();
            if let Some(back) = states.iter().rev().position(|earlier| *earlier == state) {
                break back + 1;
            }
            states.push(state);
            self.advance(self.level() + levels.period(), levels)?;
        };
        // The tiles beyond the repeat need this row too.
        let level = self.level();
        self.advance(levels.end(), levels)?;
        self.offsets.truncate(level - self.length);
        Continue(Ending::Repeat {
            level: level as u64 - 1,
            period: (periods * levels.period()) as u64,
        })
    }

    /// The free lengths as offsets from the next level, up to the least from which all are free.
    fn state(&self) -> Vec<usize> {
        let level = self.level();
        let words = &self.free[self.free.partition_point(|&(w, _)| w < level / 64)..];
        let lengths = words.iter().flat_map(|&(w, free)| {
            (0..64).filter(move |bit| free >> bit & 1 == 1).map(move |bit| 64 * w + bit)
        });
        let lengths = chain(lengths, [64 * self.unlisted]);
        let mut state = lengths.filter_map(|length| length.checked_sub(level)).collect_vec();
        while matches!(state[..], [.., before, last] if before + 1 == last) {
            state.pop();
        }
        state
    }

    /// Finds the P-positions at the levels before `end`.
    fn advance(&mut self, end: usize, levels: &mut Levels) -> ControlFlow<Ending> {
        while self.level() < end {
            self.advance_in(levels.tile(self.level()), end)?;
        }
        Continue(())
    }

    /// Gives each level in turn the least length that is free both in the row and at that level.
    /// Taking the lengths word by word, and the levels in turn within each, comes to the same.
    fn advance_in(&mut self, tile: &mut Tile, end: usize) -> ControlFlow<Ending> {
        let base = self.level() / 64 * 64;
        let mut lanes = self.level() - base..(end - base).min(64);
        let mut pending = u64::MAX << lanes.start & u64::MAX >> (64 - lanes.end);
        let mut offsets = [0; 64];
        let mut place = self.free.iter().rposition(|&(w, _)| w < tile.first).map_or(0, |it| it + 1);
        while pending != 0 {
            if place == self.free.len() {
                self.free.push((self.unlisted, u64::MAX));
                self.unlisted += 1;
            }
            let (w, mut free) = self.free[place];
            if w >= tile.first {
                let (block, mut untried) = (tile.block(w), pending);
                // Whether a level finds a length cannot be foreseen, so nothing here branches on it.
                while untried != 0 && free != 0 {
                    let (lane, own) = (untried.trailing_zeros() as usize, lowest(untried));
                    let taken = lowest(free & !block[lane]);
                    untried ^= own;
                    free ^= taken;
                    block[lane] |= taken;
                    pending ^= select_unpredictable(taken != 0, own, 0);
                    // After a miss this is nonsense, which is never 0 and is overwritten later.
                    offsets[lane] = (64 * w - base) as u32 + taken.trailing_zeros() - lane as u32;
                    if offsets[lane] == 0 {
                        // A cut is in the first word, so no later level has a length yet.
                        (pending, lanes.end) = (pending & (own - 1), lane + 1);
                        break;
                    }
                }
            }
            if free == 0 {
                self.free.remove(place);
            } else {
                self.free[place].1 = free;
                place += 1;
            }
        }
        self.offsets.extend(&offsets[lanes]);
        match self.offsets.last() {
            Some(0) => Break(Ending::Cut(self.level() as u64 - 1)),
            _ => Continue(()),
        }
    }
}

/// The lowest of some bits, if there are any.
fn lowest(bits: u64) -> u64 {
    bits & bits.wrapping_neg()
}
