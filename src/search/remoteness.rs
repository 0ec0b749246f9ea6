//! How long a finite game lasts when the winner hurries and the loser delays.

use std::iter::zip;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::finite::{Ideal, Lattice};
use crate::budget::{Budget, Estimate, Meter, Progress, Stop, with_stack};
use crate::position::order::{Bits, Order};

/// The remoteness of a position, from those of its options so far. The even ones are P-positions.
///
/// The player to move wants the shortest win, or else the longest loss. A loss is kept as its length
/// and a win as the complement of its length, so that the better of two is the greater.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Remoteness(u32);

impl Remoteness {
    /// No game is this long, so the wins lie above all the losses.
    const LIMIT: u32 = 1 << 31;

    /// What a move to this position is worth to the player who makes it.
    fn before(self) -> Self {
        Self(if self.0 < Self::LIMIT { !(self.0 + 1) } else { !self.0 + 1 })
    }

    fn moves(self) -> u64 {
        self.0.min(!self.0).into()
    }
}

/// The remoteness of a plane board with these rows, which hold so many `positions`.
///
/// It goes through the positions in lexicographic order. The cuts of one row are the cuts that it had
/// when it was one cell shorter, and one more. So each row keeps its best cut for every *tail*, a
/// filling of the rows after it, and a position takes one step for each row instead of each cell.
pub fn of_rows(rows: &[u64], positions: f64, budget: &Budget) -> Result<u64, Stop> {
    let seconds = positions * (rows.len() + 2) as f64 * 1.5e-9;
    let counters: f64 = rows[1..].iter().map(|&row| 8.0 * (row as f64 + 1.0)).sum();
    // The first row has at least this many tails.
    budget.foresee(Estimate {
        seconds,
        bytes: counters + 4.0 * positions / (rows[0] as f64 + 1.0),
    })?;
    let fillings = count_fillings(&rows[1..]);
    let tails = fillings.iter().map(|counts| counts.iter().sum::<f64>()).chain([1.0]).collect_vec();
    budget.admit(Estimate { seconds, bytes: counters + 4.0 * tails.iter().sum::<f64>() })?;

    let mut state = tails.iter().map(|&tails| Row::with_room(tails as usize)).collect_vec();
    // The rows that are not empty, and the remoteness of the position before.
    let (mut depth, mut last) = (0, Remoteness::default());
    let (meter, mut unreported) = (Meter::new(budget, 1, 0), 0);
    meter.expect(positions as u64, "positions");
    let can_grow = |state: &[Row], row: usize| {
        state[row].length < rows[row] && (row == 0 || state[row].length < state[row - 1].length)
    };
    while let Some(grown) = (0..rows.len().min(depth + 1)).rfind(|&row| can_grow(&state, row)) {
        state[grown + 1..depth.max(grown + 1)].iter_mut().for_each(|row| row.length = 0);
        depth = grown + 1;
        // Cutting a row to nothing leaves the position before, but the poison cannot be taken.
        let emptied = if grown == 0 { Remoteness::default() } else { last.before() };
        state[grown].grow(emptied, &fillings[grown..]);

        last = state[..depth].iter().map(|row| row.best_cuts[row.tail]).max().unwrap_or_default();
        for row in &mut state[..depth] {
            row.best_cuts[row.tail] = row.best_cuts[row.tail].max(last.before());
            row.tail += 1;
        }
        unreported += 1;
        if unreported == 1 << 12 {
            meter.advance(std::mem::take(&mut unreported))?;
        }
    }
    Ok(last.moves())
}

/// For each row and each of its lengths, the ways to fill the rows after it.
fn count_fillings(rows: &[u64]) -> Vec<Vec<f64>> {
    let mut counts: Vec<Vec<f64>> = Vec::new();
    for &row in rows.iter().rev() {
        let next = counts.last().map_or(&[1.0][..], Vec::as_slice);
        let sums = (0..=row as usize).scan(0.0, |sum, length| {
            *sum += next.get(length).unwrap_or(&0.0);
            Some(*sum)
        });
        counts.push(sums.collect());
    }
    counts.reverse();
    counts
}

/// One row, while the rows before it stay as they are.
struct Row {
    length: u64,
    /// For each tail that fits under it, in lexicographic order, the best that a cut of it achieves.
    best_cuts: Vec<Remoteness>,
    /// The index of the present tail.
    tail: usize,
}

impl Row {
    fn with_room(tails: usize) -> Self {
        Self { length: 0, best_cuts: Vec::with_capacity(tails), tail: 0 }
    }

    /// Adds a cell. `emptied` is the worth of a cut to nothing, and `fillings` are those of the later rows.
    fn grow(&mut self, emptied: Remoteness, fillings: &[Vec<f64>]) {
        if self.length == 0 {
            self.best_cuts.clear();
            self.best_cuts.push(emptied);
        }
        (self.length, self.tail) = (self.length + 1, 0);
        // The tails newly fit whose first 1, 2, … rows are as long as this one. A cut treats each
        // like the tail in which the last of those rows is a cell shorter.
        let length = self.length as usize;
        for counts in fillings.iter().take_while(|counts| length < counts.len()) {
            self.best_cuts.extend_from_within(self.best_cuts.len() - counts[length - 1] as usize..);
        }
    }
}

/// The remoteness of a board in any dimension. Like [`of_rows`] it keeps the best cut of each line,
/// but it must do so for every position.
pub fn of_lines(ideal: &Ideal, budget: &Budget) -> Result<u64, Stop> {
    let meter = Meter::new(budget, 1, 0);
    let lattice = Lattice::of(ideal, &meter)?;
    let (positions, lines) = (lattice.len() as f64, lattice.lines());
    let seconds = positions * (lines * (lines + 10)) as f64 * 1.5e-9;
    let bytes = 4.0 * positions * lines as f64 + lattice.bytes() as f64;
    budget.admit(Estimate { seconds, bytes })?;

    // For each position and line, the best of the cuts that the line has when it is a cell longer.
    let mut best_cuts = Vec::with_capacity(lattice.len() * lines);
    let (mut cuts, mut last) = (vec![Remoteness::default(); lines], Remoteness::default());
    lattice.try_for_each(&meter, |rank, lengths| {
        for (line, cut) in cuts.iter_mut().enumerate() {
            let shorter =
                zip(lengths, 0..).map(|(length, other)| length - u32::from(other == line));
            *cut = match lengths[line] {
                0 => Remoteness::default(),
                _ => best_cuts[lattice.rank(shorter) * lines + line],
            };
        }
        last = cuts.iter().copied().max().unwrap_or_default();
        // No move leads to the first position, which lacks the poison.
        let to_here = if rank == 0 { Remoteness::default() } else { last.before() };
        best_cuts.extend(cuts.iter().map(|&cut| cut.max(to_here)));
    })?;
    Ok(last.moves())
}

/// The remoteness of the game on any order.
pub fn of_poset(order: &Order, budget: &Budget) -> Result<u64, Stop> {
    let mut search = PosetSearch { order, found: FxHashMap::default(), budget };
    Ok(search.remoteness(order.elements())?.moves())
}

struct PosetSearch<'a> {
    order: &'a Order,
    /// A key is packed, since most orders need little of its room.
    found: FxHashMap<Box<[u64]>, Remoteness>,
    budget: &'a Budget,
}

impl PosetSearch<'_> {
    fn remoteness(&mut self, position: Bits) -> Result<Remoteness, Stop> {
        let key = &position.words()[..self.order.len().div_ceil(64)];
        if let Some(&known) = self.found.get(key) {
            return Ok(known);
        }
        self.budget.spend(1e-7 * position.len() as f64)?;
        // The table is held twice as it grows.
        self.budget.hold(self.found.capacity() as u64 * (130 + self.order.len() as u64 / 8))?;
        let (done, mut best) = (self.found.len() as u64, Remoteness::default());
        self.budget.report(Progress { unit: "positions", done, total: None });
        for bite in position.members() {
            let option = position - self.order.up(bite);
            if option == Bits::EMPTY {
                return Ok(Remoteness::default().before());
            }
            best = best.max(with_stack(|| self.remoteness(option))?.before());
        }
        self.found.insert(key.into(), best);
        Ok(best)
    }
}
