//! Answering questions from finished searches, and searching when none of them will do.

use itertools::{Itertools, chain};

use super::listing::Listing;
use super::method::Coverage;
use super::placed::Placed;
use super::plan::Plan;
use super::shape::LineLayout;
use super::{Ideal, Query, Tablebase, Tuning};
use crate::budget::{Budget, Estimate, Meter, Stop};

/// The most searches that are kept, since a miss looks at each of them.
const CAPACITY: usize = 24;

/// The most orientations in which a position is tried against a search: all, up to five axes.
const ORIENTATIONS: usize = 120;

/// Finished searches. Each answers for the positions that fit inside its own, in any orientation.
#[derive(Default)]
pub struct TableCache {
    /// The most recently used first.
    entries: Vec<FinishedSearch>,
}

impl TableCache {
    /// Whether the second player wins.
    pub fn is_p(&mut self, ideal: &Ideal, budget: &Budget) -> Result<bool, Stop> {
        self.ask(ideal, Query::Winner, budget, |placed| Ok(placed.is_p()))
    }

    /// The cells whose bites win, in ascending order.
    pub fn winning_moves(&mut self, ideal: &Ideal, budget: &Budget) -> Result<Vec<Vec<u64>>, Stop> {
        self.ask(ideal, Query::Moves, budget, |placed| {
            placed.winning_moves(ideal.dimension(), budget)
        })
    }

    /// Where a bite of the poison's line along the last axis wins. There is at most one such place.
    pub fn winning_cut(&mut self, ideal: &Ideal, budget: &Budget) -> Result<Option<u64>, Stop> {
        self.ask(ideal, Query::Cut, budget, |placed| placed.winning_cut(ideal.dimension(), budget))
    }

    /// The Grundy value, where the poison cannot be taken.
    pub fn grundy(&mut self, ideal: &Ideal, budget: &Budget) -> Result<u64, Stop> {
        self.ask(ideal, Query::Grundy, budget, |placed| Ok(placed.grundy()))
    }

    /// The number of P-positions inside `ideal`, the poison alone included.
    pub fn count_p_positions(&mut self, ideal: &Ideal, budget: &Budget) -> Result<u64, Stop> {
        self.search_whole(ideal, budget)?.table.count_p(budget)
    }

    /// Visits each P-position inside `ideal` once, as its lengths on the lines of `ideal` along the
    /// last axis. Those are in the order of their feet.
    pub fn each_p_position(
        &mut self,
        ideal: &Ideal,
        budget: &Budget,
        visit: &mut dyn FnMut(&[u32]),
    ) -> Result<(), Stop> {
        let FinishedSearch { plan, table, .. } = self.search_whole(ideal, budget)?;
        let mut listing = Listing::new(ideal, &plan.shape, budget)?;
        table.each_p(&mut |lengths| listing.turn(lengths).map(&mut *visit))
    }

    /// A thorough search with just the P-positions of `ideal`. To sift those of a larger one could
    /// take far longer.
    fn search_whole(&mut self, ideal: &Ideal, budget: &Budget) -> Result<&FinishedSearch, Stop> {
        let coverage = Coverage::new(Query::Winner).thorough();
        let plan = Plan::admitted(&coverage.essential(ideal), coverage, budget)?;
        let is_same = |old: &FinishedSearch| {
            old.plan.coverage().covers(coverage) && old.plan.shape == plan.shape
        };
        if let Some(index) = self.entries.iter().position(is_same) {
            self.entries[..=index].rotate_right(1);
        } else {
            let entry = self.search(plan, budget)?;
            self.keep(entry);
        }
        Ok(&self.entries[0])
    }

    pub fn bytes(&self) -> u64 {
        self.entries.iter().map(|entry| entry.bytes).sum()
    }

    pub fn clear(&mut self) {
        self.entries.clear();
    }

    /// What `read` makes of the first search that holds `ideal` and has kept its answer.
    fn ask<T>(
        &mut self,
        ideal: &Ideal,
        question: Query,
        budget: &Budget,
        read: impl Fn(&Placed) -> Result<Option<T>, Stop>,
    ) -> Result<T, Stop> {
        let coverage = Coverage::new(question);
        let ideal = &*coverage.essential(ideal);
        self.evict_for(0.0, budget);
        for (index, entry) in self.entries.iter().enumerate() {
            if let Some(placed) = entry.place(ideal)
                && let Some(answer) = read(&placed)?
            {
                // A hit must be charged or declined just as a miss would be.
                // With no step budget to charge, it is enough that
                // the larger search would be admitted, and that spares the estimate.
                if budget.has_step_budget() || budget.admit(entry.plan.estimate).is_err() {
                    Plan::admitted(ideal, coverage, budget)?;
                }
                self.entries[..=index].rotate_right(1);
                return Ok(answer);
            }
        }

        let plan = Plan::admitted(ideal, coverage, budget)?;
        let wider = self.anticipate(ideal, question, &plan, budget);
        let entry = match wider.map(|wider| self.search(wider, budget)) {
            None | Some(Err(Stop::OutOfMemory { .. })) => self.search(plan, budget)?,
            Some(outcome) => outcome?,
        };
        let answer = read(&entry.place(ideal).expect("a search holds its own position"))?;
        self.keep(entry);
        Ok(answer.expect("a search answers its own question"))
    }

    /// A wider search to run instead of `plan`, if the questions seem to be creeping outwards from
    /// an earlier one. It costs a few times as much, so a run of them costs a few times its last.
    fn anticipate(
        &self,
        ideal: &Ideal,
        question: Query,
        plan: &Plan,
        budget: &Budget,
    ) -> Option<Plan> {
        const WORTHWHILE_SECONDS: f64 = 2e-4;
        let (coverage, seconds) = (Coverage::new(question), plan.estimate.seconds);
        let is_similar = |old: &Plan| {
            old.coverage().values >= coverage.values
                && old.shape.extents()[1..] == plan.shape.extents()[1..]
                && (seconds / 1.5..seconds * 1.5).contains(&old.estimate.seconds)
        };
        if budget.has_step_budget()
            || seconds < WORTHWHILE_SECONDS
            || !self.entries.iter().any(|entry| is_similar(&entry.plan))
        {
            return None;
        }
        let lines = plan.shape.lines.len() as u64;
        let longer = ideal.map_sides(plan.shape.axes()[0], |side| side + side.div_ceil(lines));
        // A digest has every position of at most two boxes, and a bite off the axes adds a box.
        let is_digested = ideal.boxes().len() + usize::from(question == Query::Moves) <= 2;
        let wider = Plan::best(&longer, Coverage { thorough: !is_digested, ..coverage }, budget)?;
        // It must stay far from the limits, or it could spoil an answer that was within them.
        let Estimate { seconds, bytes } = wider.estimate;
        let padded = Estimate { seconds: 30.0 * seconds, bytes: 2.0 * bytes };
        budget.admit(padded).is_ok().then_some(wider)
    }

    fn search(&mut self, plan: Plan, budget: &Budget) -> Result<FinishedSearch, Stop> {
        self.evict_for(1.5 * plan.estimate.bytes, budget);
        let threads = plan.threads(budget);
        let run = |held| plan.run(Tuning::default(), &Meter::new(budget, threads, held));
        let table = match run(self.bytes()) {
            Err(Stop::OutOfMemory { .. }) if !self.entries.is_empty() => {
                self.clear();
                run(0)
            }
            outcome => outcome,
        }?;
        let bytes = table.bytes() + size_of_val(&*plan.shape.lines) as u64;
        Ok(FinishedSearch { plan, table, bytes })
    }

    fn evict_for(&mut self, bytes: f64, budget: &Budget) {
        while self.bytes() as f64 + bytes > budget.memory() as f64 && !self.entries.is_empty() {
            self.entries.pop();
        }
    }

    fn keep(&mut self, new: FinishedSearch) {
        self.entries.retain(|old| !new.supersedes(old));
        if self.entries.len() == CAPACITY {
            // Small searches come in thousands, and must not push out a large one.
            let seconds = self.entries.iter().map(|entry| entry.plan.estimate.seconds);
            let cheapest = seconds.position_min_by(f64::total_cmp).unwrap_or(0);
            self.entries.remove(cheapest);
        }
        self.entries.insert(0, new);
    }
}

struct FinishedSearch {
    plan: Plan,
    table: Box<dyn Tablebase>,
    bytes: u64,
}

impl FinishedSearch {
    /// `ideal` turned so that it fits inside this search's shape, if it can be.
    fn place(&self, ideal: &Ideal) -> Option<Placed<'_>> {
        let bounds = self.plan.shape.extents();
        let mut axes = ideal.axes();
        if axes.len() > bounds.len() {
            return None;
        }
        // Axes beyond the ideal's own stand for sides of 1.
        axes.extend((ideal.dimension()..).take(bounds.len() - axes.len()));
        let extent = |axis| ideal.extent(axis);
        if axes.iter().zip(bounds.iter().sorted().rev()).any(|(&axis, &bound)| extent(axis) > bound)
        {
            return None;
        }
        // The search's own orientation goes first, since that is the one its own position needs.
        let own = self.plan.shape.axes();
        let is_apt = axes.iter().all(|&axis| extent(axis) == 1 || own.contains(&axis));
        let others = axes.into_iter().permutations(bounds.len()).take(ORIENTATIONS);
        chain(is_apt.then(|| own.to_vec()), others)
            .filter(|axes| axes.iter().zip(bounds).all(|(&axis, &bound)| extent(axis) <= bound))
            .find_map(|axes| {
                let shape = LineLayout::new(ideal, &axes)?;
                Placed::new(&self.plan.shape, &*self.table, shape)
            })
    }

    /// Whether this search answers all that `other` does.
    fn supersedes(&self, other: &Self) -> bool {
        self.plan.coverage().covers(other.plan.coverage().thorough())
            && self.plan.shape.place(&other.plan.shape).is_some()
    }
}
