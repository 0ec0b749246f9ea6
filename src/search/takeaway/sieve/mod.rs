//! A sieve for complexes on up to seven points.
//!
//! One vertex is the *apex*. A complex is then a *base*, the faces without the apex, and a *link*
//! within the base, the faces that the apex extends. Each lies on six points and fits in a word.
//!
//! There are only 16,353 bases up to symmetry. For each, the sieve lists the links that give a
//! value: it strikes out all that bite to a position of that value, and keeps the rest. So only
//! a small share of the positions is ever stored or expanded, and none is looked up by hash.

mod cube;
mod grid;
mod plan;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Grundy;
use super::shape::SmallComplex;
use crate::budget::{Budget, Meter, Stop};
use crate::search::threads;
use cube::{ABOVE, Packed};
use grid::{Grid, Links};
use plan::{Schedule, Task};

pub const MOST_VERTICES: usize = cube::POINTS + 1;

/// Less work than this is not worth starting threads for.
const SECONDS_ALONE: f64 = 2e-3;
/// The most that one thread's grid takes.
const GRID_BYTES: u64 = 8 << 20;

/// A complex split at an apex.
#[derive(Clone, Copy)]
struct Split {
    apex: usize,
    base: u64,
    link: u64,
}

impl Split {
    /// Splits where the base is smallest, since every link within it is sifted.
    fn cheapest(shape: &SmallComplex) -> Self {
        let splits = (0..shape.order()).map(|apex| Self::at(apex, shape));
        splits.min_by_key(|split| split.base.count_ones()).unwrap_or_else(|| Self::at(0, shape))
    }

    fn at(apex: usize, shape: &SmallComplex) -> Self {
        let mut words = [1, 0];
        for (has_apex, rest) in shape.faces().map(|face| separate(face, apex)) {
            words[usize::from(has_apex)] |= 1 << rest;
        }
        Self { apex, base: words[0], link: words[1] }
    }

    fn bite(self, face: u64) -> Self {
        let (has_apex, rest) = separate(face, self.apex);
        let base = if has_apex { self.base } else { self.base & !ABOVE[rest] };
        Self { base, link: self.link & !ABOVE[rest], ..self }
    }

    fn plan(self, budget: &Budget) -> Result<Schedule, Stop> {
        let rank = cube::faces(self.link).map(usize::count_ones).max().unwrap_or(0);
        Schedule::new(self.base, cube::skeleton(rank), budget)
    }
}

/// Whether a face has the apex, and its other vertices as a subset of the six points.
fn separate(face: u64, apex: usize) -> (bool, usize) {
    let below = (1 << apex) - 1;
    (face >> apex & 1 == 1, (face & below | face >> 1 & !below) as usize)
}

/// A canonical base, and the part of it that its links may use.
type Key = (u64, u64);

/// What has been sifted: for each base, the sorted links of value 0, of value 1, and so on.
#[derive(Default)]
pub struct Sieve {
    layers: FxHashMap<Key, Vec<Links>>,
    bytes: u64,
}

impl Sieve {
    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    pub fn value(&mut self, shape: &SmallComplex, budget: &Budget) -> Result<Grundy, Stop> {
        let split = Split::cheapest(shape);
        let plan = split.plan(budget)?;
        let mut value = 0;
        loop {
            self.round(&plan, value, budget)?;
            if self.has_value(&plan, split, value) {
                return Ok(value);
            }
            value += 1;
        }
    }

    /// All the faces whose bites leave this value.
    pub fn moves_to(
        &mut self,
        shape: &SmallComplex,
        value: Grundy,
        budget: &Budget,
    ) -> Result<Vec<u64>, Stop> {
        let split = Split::cheapest(shape);
        let plan = split.plan(budget)?;
        (0..=value).try_for_each(|value| self.round(&plan, value, budget))?;
        Ok(shape.faces().filter(|&face| self.has_value(&plan, split.bite(face), value)).collect())
    }

    fn has_value(&self, plan: &Schedule, split: Split, value: Grundy) -> bool {
        let (base, relabelling) = cube::canonical(split.base);
        let link = Packed::new(relabelling.apply(split.link));
        self.layers_of(plan, base)[value].binary_search(&link).is_ok()
    }

    fn layers_of(&self, plan: &Schedule, base: u64) -> &[Links] {
        self.layers.get(&(base, base & plan.cap)).map_or(&[], Vec::as_slice)
    }

    /// Finds the positions of this value, once those of all lower values are known.
    fn round(&mut self, plan: &Schedule, value: Grundy, budget: &Budget) -> Result<(), Stop> {
        let estimate = plan.estimate(value + 1);
        budget.admit(estimate)?;
        if budget.hold(self.bytes + 2 * estimate.bytes as u64).is_err() {
            self.keep_only(plan, value);
        }
        let is_due = |sieve: &Self, task: &Task| sieve.layers_of(plan, task.base).len() == value;
        let total = plan.tasks().filter(|task| is_due(self, task)).map(|task| task.links).sum();
        let meter = Meter::new(budget, budget.threads(), self.bytes);
        meter.expect(total, "positions");
        let mut grids = Vec::new();
        for level in &plan.levels {
            let due: Vec<_> = level.iter().copied().filter(|task| is_due(self, task)).collect();
            for (base, links) in self.sift_all(plan, &due, value, &mut grids, &meter)? {
                self.bytes += weight(&links);
                self.layers.entry((base, base & plan.cap)).or_default().push(links);
            }
        }
        Ok(())
    }

    /// Sifts bases of which none bites to another.
    fn sift_all(
        &self,
        plan: &Schedule,
        tasks: &[Task],
        value: Grundy,
        grids: &mut Vec<Grid>,
        meter: &Meter,
    ) -> Result<Vec<(u64, Links)>, Stop> {
        let is_short = tasks.iter().map(Task::seconds).sum::<f64>() < SECONDS_ALONE;
        let threads = if is_short { 1 } else { meter.budget.threads_needing(GRID_BYTES) };
        let next = AtomicUsize::new(0);
        let threads = threads.min(tasks.len());
        grids.resize_with(threads.max(grids.len()), Grid::new);
        let shares = threads::share(&mut grids[..threads], |grid| {
            let share = std::iter::from_fn(|| tasks.get(next.fetch_add(1, Relaxed))).map(|task| {
                let links = self.sift(plan, task.base, value, grid, meter.budget)?;
                meter.hold::<u8>(weight(&links) as usize)?;
                meter.advance(task.links)?;
                Ok((task.base, links))
            });
            share.collect::<Result<Vec<_>, _>>()
        });
        shares.into_iter().flatten_ok().collect()
    }

    fn sift(
        &self,
        plan: &Schedule,
        base: u64,
        value: Grundy,
        grid: &mut Grid,
        budget: &Budget,
    ) -> Result<Links, Stop> {
        grid.reset(base & plan.cap);
        self.layers_of(plan, base).iter().for_each(|lower| grid.mark_all(lower));
        for face in cube::faces(base) {
            budget.check()?;
            let (option, relabelling) = cube::canonical(base & !ABOVE[face]);
            grid.mark_bites_in_base(face, relabelling, &self.layers_of(plan, option)[value]);
        }
        grid.sift(budget)
    }

    /// Forgets whatever only earlier questions needed.
    fn keep_only(&mut self, plan: &Schedule, value: Grundy) {
        let needed: FxHashSet<_> =
            plan.tasks().map(|task| (task.base, task.base & plan.cap)).collect();
        self.layers.retain(|key, layers| {
            layers.truncate(value + 1);
            needed.contains(key)
        });
        self.bytes = self.layers.values().flatten().map(|links| weight(links)).sum();
    }
}

/// The bytes that a layer takes, with its share of the map.
fn weight(links: &[Packed]) -> u64 {
    size_of_val(links) as u64 + 128
}
