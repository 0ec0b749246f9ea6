//! How long a finite game lasts when the winner hurries and the loser delays.

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::Zero;
use rustc_hash::FxHashMap;

use crate::budget::{Budget, Estimate, Progress, Stop};

/// The remoteness of a position, from those of its options so far. The even ones are P-positions.
#[derive(Clone, Copy, Default)]
struct Remoteness(u32);

impl Remoteness {
    /// With one more option. The player to move wants the shortest win, or else the longest loss.
    fn with(self, option: Self) -> Self {
        let (so_far, new) = (self.0, option.0 + 1);
        Self(match (so_far % 2, new % 2) {
            (1, 1) => so_far.min(new),
            (1, _) => so_far,
            (_, 1) => new,
            _ => so_far.max(new),
        })
    }
}

/// That of a plane board with these rows, which hold so many `positions`.
pub fn of_rows(rows: &[u64], positions: f64, budget: &Budget) -> Result<u64, Stop> {
    let cells: f64 = rows.iter().map(|&row| row as f64).sum();
    let seconds = positions * cells * 2e-9;
    budget.admit(Estimate { seconds, bytes: 4.0 * positions + 8.0 * cells })?;
    // The rank of a position is the sum, over its rows, of the ways to fill that row shorter and
    // the rows after it at will.
    let mut shorter = vec![Vec::new(); rows.len()];
    for row in (0..rows.len()).rev() {
        let after = shorter.get(row + 1);
        let fillings = (0..=rows[row] as usize)
            .map(|length| after.map_or(1, |it: &Vec<usize>| it[(length + 1).min(it.len() - 1)]));
        let sums = fillings.scan(0, |sum, more| {
            *sum += more;
            Some(*sum)
        });
        shorter[row] = [0].into_iter().chain(sums).collect();
    }
    let total = shorter[0][rows[0] as usize + 1];
    let (mut found, mut lengths) = (vec![Remoteness::default(); total], vec![0; rows.len()]);
    let mut work = 0;
    for rank in 1..total {
        let can_grow = |&row: &usize| {
            lengths[row] < rows[row] as usize && (row == 0 || lengths[row] < lengths[row - 1])
        };
        let grown = (0..rows.len()).rfind(can_grow).expect("there are this many positions");
        lengths[grown] += 1;
        lengths[grown + 1..].fill(0);
        let (mut best, mut depth) = (Remoteness::default(), grown + 1);
        for column in 0..lengths[0] {
            depth = lengths[..depth].partition_point(|&length| length > column);
            let mut option = rank;
            for row in (usize::from(column == 0)..depth).rev() {
                option -= shorter[row][lengths[row]] - shorter[row][column];
                best = best.with(found[option]);
            }
            work += depth;
        }
        found[rank] = best;
        if work > 1 << 18 {
            work = 0;
            budget.check()?;
            let (done, total) = (rank as u64, Some(total as u64));
            budget.report(Progress { unit: "positions", done, total });
        }
    }
    Ok(found[total - 1].0.into())
}

/// The most moves that [`of_poset`] takes, since it goes as deep as a game is long.
pub const MAX_MOVES: usize = 1_000;

/// That of any game with so many moves, in which a move `removes` itself and some others.
pub fn of_poset(
    moves: usize,
    removes: impl Fn(usize, usize) -> bool,
    budget: &Budget,
) -> Result<u64, Stop> {
    let set = |is_member: &dyn Fn(usize) -> bool| {
        let mut set = BigUint::ZERO;
        (0..moves).for_each(|element| set.set_bit(element as u64, is_member(element)));
        set
    };
    let spared = (0..moves).map(|bite| set(&|other| !removes(bite, other))).collect_vec();
    let mut search = PosetSearch { spared, found: FxHashMap::default(), budget };
    Ok(search.remoteness(set(&|_| true))?.0.into())
}

struct PosetSearch<'a> {
    /// What each move leaves.
    spared: Vec<BigUint>,
    found: FxHashMap<BigUint, Remoteness>,
    budget: &'a Budget,
}

impl PosetSearch<'_> {
    fn remoteness(&mut self, position: BigUint) -> Result<Remoteness, Stop> {
        if let Some(&known) = self.found.get(&position) {
            return Ok(known);
        }
        self.budget.spend(1e-7 * position.count_ones() as f64)?;
        // The table is held twice as it grows.
        self.budget.hold(self.found.capacity() as u64 * (130 + self.spared.len() as u64 / 8))?;
        let (done, mut best) = (self.found.len() as u64, Remoteness::default());
        self.budget.report(Progress { unit: "positions", done, total: None });
        for bite in (0..self.spared.len()).filter(|&bite| position.bit(bite as u64)) {
            let option = &position & &self.spared[bite];
            if option.is_zero() {
                return Ok(Remoteness(1));
            }
            best = best.with(self.remoteness(option)?);
        }
        self.found.insert(position, best);
        Ok(best)
    }
}
