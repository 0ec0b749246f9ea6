//! All that a third row needs to know of the shorter ones, at every level q for ever.

use std::collections::VecDeque;

use num_integer::Integer;
use serde::{Deserialize, Serialize};

use super::tile::Tile;
use crate::position::Eventually;

#[derive(Serialize, Deserialize)]
pub struct Levels {
    /// How many third rows it has had. That is the length of the next, and its first level.
    rows: usize,
    /// The p of their P-positions `[p, r, r]`, as bits, and 0, which is no board.
    diagonal: Vec<u64>,
    /// The p of their P-positions at each level, from the tile of the first level until `settled`
    /// at least. The rest follows from the `cycle`.
    tiles: VecDeque<Tile>,
    /// From this level on, each of them is past its cut or keeps to its pattern.
    settled: usize,
    /// Their offsets p − q at each such level, as bits, by the remainder of q.
    cycle: Vec<Vec<u64>>,
}

impl Default for Levels {
    fn default() -> Self {
        Self {
            rows: 0,
            diagonal: vec![1],
            tiles: VecDeque::new(),
            settled: 0,
            cycle: vec![Vec::new()],
        }
    }
}

impl Levels {
    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn diagonal(&self) -> &[u64] {
        &self.diagonal
    }

    /// A level from which the offsets of the rows are periodic.
    pub fn settled(&self) -> usize {
        self.settled.max(self.rows)
    }

    /// The least common multiple of the periods of the rows.
    pub fn period(&self) -> usize {
        self.cycle.len()
    }

    /// The first level that has no tile yet.
    pub fn end(&self) -> usize {
        64 * (self.rows / 64 + self.tiles.len())
    }

    /// The tile of a level, which must not be beyond the [end](Self::end).
    pub fn tile(&mut self, level: usize) -> &mut Tile {
        if level == self.end() {
            let offsets =
                std::array::from_fn(|lane| &self.cycle[(level + lane) % self.period()][..]);
            self.tiles.push_back(Tile::new(level / 64, &offsets));
        }
        let tile = &mut self.tiles[level / 64 - self.rows / 64];
        tile.drop_full(&self.diagonal);
        tile
    }

    /// Adds the next row, whose P-positions are in the tiles already. At its first level it has the
    /// offset `first`.
    pub fn add(&mut self, first: usize, eventually: &Eventually) {
        insert(&mut self.diagonal, self.rows + first);
        match eventually {
            Eventually::Cut(cut) => self.settled = self.settled.max(*cut as usize + 1),
            Eventually::Periodic { start, offsets } => {
                let (start, period) = (*start as usize, self.period().lcm(&offsets.len()));
                self.settled = self.settled.max(start);
                while self.period() < period {
                    self.cycle.extend_from_within(..self.period().min(period - self.period()));
                }
                for (level, &offset) in (start..start + period).zip(offsets.iter().cycle()) {
                    insert(&mut self.cycle[level % period], offset as usize);
                }
            }
        }
        self.rows += 1;
        if self.rows.is_multiple_of(64) {
            self.tiles.pop_front();
        }
    }
}

fn insert(set: &mut Vec<u64>, member: usize) {
    set.resize(set.len().max(member / 64 + 1), 0);
    set[member / 64] |= 1 << (member % 64);
}
