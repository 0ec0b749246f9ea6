//! Exhaustive search of finite boards.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

use crate::budget::{Budget, Estimate, Stop};

type Cells = Vec<Vec<u64>>;

/// A finite position: a union of boxes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ideal {
    boxes: Vec<Vec<u64>>,
}

impl Ideal {
    /// Each box is given by its sides, all at least 1.
    pub fn new(boxes: Vec<Vec<u64>>) -> Self {
        Self { boxes }
    }

    fn cells(&self) -> Cells {
        let cells = |sides: &Vec<u64>| sides.iter().map(|&n| 0..n).multi_cartesian_product();
        self.boxes.iter().flat_map(cells).collect::<BTreeSet<_>>().into_iter().collect()
    }
}

/// What a search is asked.
#[derive(Clone, Copy, Debug)]
pub enum Question {
    Winner,
    Moves,
    Grundy,
}

/// The expected cost of answering `question`.
pub fn estimate(ideal: &Ideal, _question: Question, _budget: &Budget) -> Estimate {
    let volume = |sides: &Vec<u64>| sides.iter().map(|&n| n as f64).product::<f64>();
    let cells: f64 = ideal.boxes.iter().map(volume).sum();
    Estimate { seconds: 1e-6 * cells.sqrt().exp2().powi(3), bytes: 1e3 * cells }
}

/// Finished searches.
#[derive(Default)]
pub struct Cache {
    values: HashMap<Cells, u64>,
}

impl Cache {
    pub fn is_p(&mut self, ideal: &Ideal, budget: &Budget) -> Result<bool, Stop> {
        Ok(self.grundy(ideal, budget)? == 0)
    }

    pub fn winning_moves(&mut self, ideal: &Ideal, budget: &Budget) -> Result<Cells, Stop> {
        self.prepare(ideal, Question::Moves, budget)?;
        let cells = ideal.cells();
        Ok(cells[1..].iter().filter(|at| self.values[&bite(&cells, at)] == 0).cloned().collect())
    }

    pub fn grundy(&mut self, ideal: &Ideal, budget: &Budget) -> Result<u64, Stop> {
        budget.admit(estimate(ideal, Question::Grundy, budget))?;
        self.value(ideal.cells(), budget)
    }

    pub fn prepare(&mut self, ideal: &Ideal, _: Question, budget: &Budget) -> Result<(), Stop> {
        self.grundy(ideal, budget).map(drop)
    }

    pub fn bytes(&self) -> u64 {
        1000 * self.values.len() as u64
    }

    pub fn clear(&mut self) {
        self.values.clear();
    }

    fn value(&mut self, cells: Cells, budget: &Budget) -> Result<u64, Stop> {
        if let Some(&value) = self.values.get(&cells) {
            return Ok(value);
        }
        budget.check()?;
        let options = cells[1..].iter().map(|at| self.value(bite(&cells, at), budget));
        let seen: BTreeSet<u64> = options.try_collect()?;
        let value = (0..).zip(&seen).take_while(|&(n, &value)| n == value).count() as u64;
        self.values.insert(cells, value);
        Ok(value)
    }
}

fn bite(cells: &Cells, at: &[u64]) -> Cells {
    cells.iter().filter(|cell| cell.iter().zip(at).any(|(x, a)| x < a)).cloned().collect()
}
