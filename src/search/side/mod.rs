//! The finite side of a position whose one or two long lines run along the last axis.

mod levels;
mod meter;
mod parts;
mod short;

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use self::levels::Levels;
use self::meter::Meter;
use self::parts::Parts;
use super::hopeless;
use crate::budget::{Budget, Stop};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};

/// The lines of a board in standard orientation, other than its first `long` ones: the poison's
/// line and, if there are two, its neighbour along the axis before the last.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Side {
    /// In lexicographic order of their feet.
    lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Line {
    /// Its coordinates on every axis but the last.
    foot: Vec<u64>,
    length: u16,
}

impl Side {
    const MAX_LINES: usize = 2_000;

    /// Whether the side beside the first `long` lines is finite.
    pub fn is_finite(board: &Board, long: u64) -> bool {
        board.boxes().iter().all(|sides| match &sides[..] {
            [flat @ .., width, _] if *width <= long && flat.iter().all(|side| *side == 1) => true,
            _ => sides.iter().all(Ordinal::is_finite),
        })
    }

    /// Declines a side that is too large even to write down line by line.
    pub fn of(board: &Board, long: usize, budget: &Budget) -> Result<Self, Stop> {
        let base = board.project(&(0..board.last_axis()).collect_vec());
        let line = |foot: &Cell| {
            let length = board.line_through(foot).to_u64()?.try_into().ok()?;
            Some(Line { foot: foot.iter().map(Ordinal::to_u64).collect::<Option<_>>()?, length })
        };
        let lines =
            base.cells(Self::MAX_LINES).and_then(|feet| feet.iter().skip(long).map(line).collect());
        lines.map(|lines| Self { lines }).ok_or_else(|| hopeless(budget))
    }

    /// The length of its longest line.
    pub fn longest(&self) -> u64 {
        self.lines.iter().map(|line| line.length.into()).max().unwrap_or(0)
    }

    pub fn cells(&self) -> u64 {
        self.lines.iter().map(|line| u64::from(line.length)).sum()
    }

    /// The Grundy value of the side as a poset game of its own, with no poison.
    pub fn value_alone(&self, budget: &Budget) -> Result<u64, Stop> {
        let parts = Parts::of(self, &mut Meter::new(budget))?;
        let mut values = Vec::with_capacity(parts.len());
        for part in 0..parts.len() {
            values.push(mex(parts.options(part).iter().map(|&option| values[option as usize])));
            if part % 1024 == 0 {
                budget.check()?;
            }
        }
        Ok(values[parts.whole()])
    }

    /// The Nim heap beside which this side is stable with the given value. It is not known that
    /// there always is one, so only the budget is sure to end the search.
    pub fn heap_for(&self, value: u64, budget: &Budget) -> Result<u64, Stop> {
        let mut meter = Meter::new(budget);
        let parts = Parts::of(self, &mut meter)?;
        let mut heaps =
            usize::try_from(value.saturating_add(2 * self.cells() + 2)).unwrap_or(usize::MAX);
        loop {
            let mut levels = Levels::start(&parts, heaps, &mut meter)?;
            for heap in 0..heaps {
                let whole = heap * parts.len() + parts.whole();
                if levels.fate(whole, &mut meter)? == Fate::Stable(value) {
                    return Ok(heap as u64);
                }
            }
            heaps *= 2;
        }
    }
}

/// What becomes of a side beside two lines that grow together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Cutting the whole position at this length gives a P-position.
    Cut(u64),
    /// No finite cut does. The value is the mex of the values of its stable options.
    Stable(u64),
}

/// All that the periodicity procedure finds out about a side beside two lines.
#[derive(Debug)]
pub struct Periodicity {
    pub fate: Fate,
    /// For a stable side, the bites of it that leave a stable one, with the value of that.
    pub stable_options: Vec<(Cell, u64)>,
    /// The length of the second line at which the cut or the repeat came.
    pub last_level: u64,
    /// After how many levels the state of a stable side repeats.
    pub period: u64,
    /// How much longer than the second line the first is in a P-position, up to the last level.
    offsets: Vec<u32>,
    quanta: u64,
}

impl Periodicity {
    fn of(side: &Side, budget: &Budget) -> Result<Self, Stop> {
        let mut meter = Meter::new(budget);
        let parts = Parts::of(side, &mut meter)?;
        let mut levels = Levels::start(&parts, 1, &mut meter)?;
        let fate = levels.fate(parts.whole(), &mut meter)?;
        let mut stable_options = Vec::new();
        if let Fate::Stable(_) = fate {
            let cells =
                side.lines.iter().flat_map(|line| (0..line.length).map(move |at| (line, at)));
            for ((line, at), &option) in cells.zip(parts.options(parts.whole())) {
                if let Fate::Stable(value) = levels.fate(option as usize, &mut meter)? {
                    stable_options
                        .push((Cell::finite(&[&line.foot[..], &[at.into()]].concat()), value));
                }
            }
        }
        let (last_level, period) = (levels.level(), levels.period());
        let offsets = levels.into_offsets();
        Ok(Self { fate, stable_options, last_level, period, offsets, quanta: meter.quanta() })
    }

    /// The length of the first line that makes a P-position, given a second line that is longer
    /// than the side. If it is the shorter of the two, it cuts the second line as well.
    pub fn first_line(&self, second: &BigUint) -> BigUint {
        let last = BigUint::from(self.last_level);
        let before_last = match self.fate {
            Fate::Cut(cut) if *second >= cut.into() => return cut.into(),
            _ if *second <= last => last - second,
            _ => (self.period - (second - last) % self.period) % self.period,
        };
        let before_last = before_last.to_usize().unwrap_or(usize::MAX);
        second + self.offsets[self.offsets.len() - 1 - before_last]
    }
}

/// The sides whose periodicity is known.
#[derive(Default)]
pub struct Cache {
    sides: HashMap<Side, Arc<Periodicity>>,
    bytes: u64,
}

impl Cache {
    pub fn periodicity(&mut self, side: &Side, budget: &Budget) -> Result<Arc<Periodicity>, Stop> {
        if let Some(known) = self.sides.get(side) {
            Meter::new(budget).charge_again(known.quanta)?;
            return Ok(known.clone());
        }
        let found = Arc::new(Periodicity::of(side, budget)?);
        self.bytes += 4 * found.offsets.len() as u64 + 500 * (side.cells() + 1);
        self.sides.insert(side.clone(), found.clone());
        Ok(found)
    }

    pub(super) fn trim(&mut self, most: u64) {
        if self.bytes > most {
            *self = Self::default();
        }
    }
}

/// The least natural number that is not among the values.
fn mex(values: impl Iterator<Item = u64>) -> u64 {
    values.sorted_unstable().dedup().zip(0..).take_while(|(value, n)| value == n).count() as u64
}
