//! Every search against a plain one, on seeded random shapes.

mod cache;
mod limits;
mod methods;

use fastrand::Rng;
use itertools::Itertools;

use super::{Ideal, Query, TableCache};
use crate::budget::{Budget, Stop};
use crate::search::plain::{PlainSolver, Position};

type Judge = PlainSolver<Vec<u64>>;

/// The plain solver for the positions inside a union of `boxes`, if that has few enough cells.
fn judge_of(boxes: &[Vec<u64>]) -> Option<Judge> {
    let cells_of = |sides: &Vec<u64>| sides.iter().map(|&n| 0..n).multi_cartesian_product();
    let cells = boxes.iter().flat_map(cells_of).sorted().dedup().collect();
    Judge::new(cells, 1, |bite, cell| bite.iter().zip(cell).all(|(bite, at)| bite <= at))
}

/// A random union of boxes, with its judge and all of its sub-positions.
struct Case {
    ideal: Ideal,
    judge: Judge,
    positions: Vec<Position>,
}

impl Case {
    /// A case with a number of sub-positions in `size`. Short sides are the likeliest, so that
    /// hooks and sides of 1 come up as well as fat shapes.
    fn random(rng: &mut Rng, dimension: usize, size: std::ops::Range<usize>) -> Self {
        loop {
            let count = rng.usize(1..=4);
            let mut length = || {
                let scale = rng.u64(1..=(12 / dimension as u64).max(1));
                rng.u64(1..=1 << scale)
            };
            let boxes =
                (0..count).map(|_| (0..dimension).map(|_| length()).collect()).collect_vec();
            if boxes.iter().all(|sides: &Vec<u64>| sides.iter().product::<u64>() <= 128)
                && let Some(judge) = judge_of(&boxes)
                && let Some(positions) = judge.positions(size.end)
                && positions.len() >= size.start
            {
                return Self { ideal: Ideal::new(boxes), judge, positions };
            }
        }
    }

    fn ideal_of(&self, position: Position) -> Ideal {
        let box_to = |cell: &Vec<u64>| cell.iter().map(|x| x + 1).collect();
        Ideal::new(self.judge.elements(position).map(box_to).collect())
    }
}

/// Asks a question for the search that it takes, whatever the answer.
fn ask(
    cache: &mut TableCache,
    ideal: &Ideal,
    question: Query,
    budget: &Budget,
) -> Result<(), Stop> {
    match question {
        Query::Winner => cache.is_p(ideal, budget).map(drop),
        Query::Moves => cache.winning_moves(ideal, budget).map(drop),
        Query::Cut => cache.winning_cut(ideal, budget).map(drop),
        Query::Grundy => cache.grundy(ideal, budget).map(drop),
    }
}

fn board(sides: &[u64]) -> Ideal {
    Ideal::new(vec![sides.to_vec()])
}

fn rows(lengths: &[u64]) -> Ideal {
    Ideal::new((1..).zip(lengths).map(|(height, &length)| vec![height, length]).collect())
}
