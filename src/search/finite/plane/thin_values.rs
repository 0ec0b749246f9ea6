//! Grundy values on boards with few rows.
//!
//! As in [`super::thin`], there is a table `(r, s)` for each `r ≤ s`. For each setting of the first
//! `r` rows, it holds the set of the values that a bite in row `r` leads to, of those bites that
//! cut row `s` too. So a value takes a union of one set a row, however long the rows are.

use itertools::Itertools;

use super::order::RankOrder;
use crate::budget::{Meter, Stop};
use crate::search::finite::{Tablebase, Visit, bits};

/// The value of every sub-position of a shape.
pub struct ThinValues {
    order: RankOrder,
    /// By descending rank, in the game where the poison can be taken. Each is one more than
    /// Grundy's.
    values: Vec<u16>,
}

impl ThinValues {
    /// Searches a shape whose number of cells fits in 16 bits.
    pub fn search(rows: &[u32], meter: &Meter) -> Result<Self, Stop> {
        let order = RankOrder::new(rows);
        let words = bits::words(rows.iter().sum::<u32>() as usize + 1);
        let size = |r| order.size(r, 0) as usize * words;
        meter.hold::<u64>((0..rows.len()).map(|r| (rows.len() - r) * size(r)).sum())?;
        meter.hold::<u16>(order.len() as usize)?;
        meter.expect(order.len(), "positions");
        let mut search = ValueSearch {
            order: &order,
            words,
            tables: (0..rows.len()).map(|s| (0..=s).map(|r| vec![0; size(r)]).collect()).collect(),
            lengths: vec![0; rows.len() + 1],
            values: Vec::with_capacity(order.len() as usize),
            meter,
        };
        search.vary(rows.len() - 1)?;
        let values = search.values;
        Ok(Self { order, values })
    }
}

impl Tablebase for ThinValues {
    fn grundy(&self, lengths: &[u32]) -> Option<u64> {
        Some(u64::from(self.values[self.values.len() - 1 - self.order.rank(lengths) as usize]) - 1)
    }

    fn each_p(&self, visit: &mut Visit) -> Result<(), Stop> {
        let mut lengths = vec![0; self.order.rows().len()];
        self.values.iter().rev().positions(|&value| value == 1).try_for_each(|rank| {
            self.order.unrank(rank as u64, &mut lengths);
            visit(&lengths)
        })
    }

    fn bytes(&self) -> u64 {
        (self.order.bytes() + size_of_val(&*self.values)) as u64
    }
}

struct ValueSearch<'a> {
    order: &'a RankOrder,
    /// The words in a set of values.
    words: usize,
    /// `tables[s][r]` is the table `(r, s)`.
    tables: Vec<Vec<Vec<u64>>>,
    /// The current position, and then a row of 0.
    lengths: Vec<u32>,
    values: Vec<u16>,
    meter: &'a Meter<'a>,
}

impl ValueSearch<'_> {
    /// Goes through the settings of rows 0 to `s`.
    fn vary(&mut self, s: usize) -> Result<(), Stop> {
        let shortest = self.lengths[s + 1];
        if let [own, below, ..] = &mut self.tables[s..] {
            for (r, (own, below)) in own.iter_mut().zip(below).enumerate() {
                let len = self.order.size(r, shortest) as usize * self.words;
                own[..len].copy_from_slice(&below[..len]);
            }
        }
        if s == 0 {
            self.vary_first_row();
            return self.meter.advance(self.order.size(1, shortest));
        }
        (shortest..=self.order.rows()[s]).try_for_each(|length| {
            self.lengths[s] = length;
            self.vary(s - 1)
        })
    }

    fn vary_first_row(&mut self) {
        let Self { order, words, tables, lengths, values, .. } = self;
        let (rows, words) = (order.rows(), *words);
        // Each further row, and the part of its sets' rank that does not depend on row 0.
        let keys = (1..rows.len()).scan(0, |key, r| {
            let own = *key;
            *key += order.offset(r, lengths[r]) as usize;
            Some((r, own))
        });
        let keys = keys.collect_vec();
        let mut full = 0;
        for u in lengths[1]..=rows[0] {
            lengths[0] = u;
            let set = |key: usize| (key + (rows[0] - u) as usize) * words;
            let first = &tables[0][0];
            full += first[full..].iter().take_while(|&&word| word == u64::MAX).count();
            let union = |w: usize| {
                keys.iter().fold(first[w], |all, &(r, key)| all | tables[r][r][set(key) + w])
            };
            let open = (full..words).map(|w| (w, union(w))).find(|&(_, word)| word != u64::MAX);
            let (w, word) = open.expect("a value is at most the number of cells");
            let value = 64 * w + word.trailing_ones() as usize;
            values.push(value as u16);

            // A bite that cuts rows `r` to `s` leaves them equal.
            for (r, start) in keys.iter().map(|&(r, key)| (r, set(key))).chain([(0, 0)]) {
                for s in (r..rows.len()).take_while(|&s| lengths[s] == lengths[r]) {
                    bits::insert(&mut tables[s][r][start..], value);
                }
            }
        }
    }
}
