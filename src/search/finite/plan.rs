//! Choosing a method and an orientation, from estimates of time and memory.

use super::method::{Coverage, Method};
use super::shape::LineLayout;
use super::{Ideal, Tablebase, Tuning, cost, plane, space};
use crate::budget::{Budget, Estimate, Meter, Stop};

#[derive(Clone, Debug)]
pub struct Plan {
    pub shape: LineLayout,
    pub method: Method,
    pub estimate: Estimate,
}

impl Plan {
    /// The quickest way to `coverage` that fits in memory, or else the one that comes nearest to
    /// fitting.
    pub fn best(ideal: &Ideal, coverage: Coverage, budget: &Budget) -> Option<Self> {
        let mut axes = ideal.axes();
        let mut shapes = Vec::from_iter(LineLayout::new(ideal, &axes));
        // The longest side is nearly always the one to run along, but a hook can have a fat leg.
        if axes.len() == 2 && ideal.boxes().len() > 1 && ideal.extent(axes[1]) > 8 {
            axes.reverse();
            shapes.extend(LineLayout::new(ideal, &axes));
        }
        let candidates = shapes.iter().flat_map(|shape| {
            let methods = cost::methods(shape, coverage, budget.memory()).into_iter();
            methods.map(move |(method, estimate)| (shape, method, estimate))
        });
        let excess = |estimate: &Estimate| estimate.bytes.max(budget.memory() as f64);
        let (shape, method, estimate) = candidates
            .filter(|(_, method, estimate)| {
                method.coverage().covers(coverage) && estimate.bytes.is_finite()
            })
            .min_by(|(.., a), (.., b)| {
                excess(a).total_cmp(&excess(b)).then(a.seconds.total_cmp(&b.seconds))
            })?;
        Some(Self { shape: shape.clone(), method, estimate })
    }

    /// The best plan, if the budget admits it.
    pub fn admitted(ideal: &Ideal, coverage: Coverage, budget: &Budget) -> Result<Self, Stop> {
        let plan = Self::best(ideal, coverage, budget);
        budget.admit(plan.as_ref().map_or(Estimate::HOPELESS, |plan| plan.estimate))?;
        Ok(plan.expect("a hopeless search is never admitted"))
    }

    pub fn coverage(&self) -> Coverage {
        self.method.coverage()
    }

    pub fn threads(&self, budget: &Budget) -> usize {
        cost::threads(self.estimate.seconds, budget.threads())
    }

    pub fn run(&self, tuning: Tuning, meter: &Meter) -> Result<Box<dyn Tablebase>, Stop> {
        let shape = &self.shape;
        Ok(match self.method {
            Method::BlockValues => {
                Box::new(plane::values::PlaneValues::search(&shape.lengths(), tuning, meter)?)
            }
            Method::BlockSieve => {
                Box::new(plane::sieve::PlaneSieve::search(&shape.lengths(), tuning, meter)?)
            }
            Method::Heights { thorough } => {
                Box::new(plane::thin::search(&shape.lengths(), thorough, tuning, meter)?)
            }
            Method::ThinValues => {
                Box::new(plane::thin_values::ThinValues::search(&shape.lengths(), meter)?)
            }
            Method::SpaceSieve { split } => {
                Box::new(space::sieve::SpaceSieve::search(shape, split, tuning, meter)?)
            }
            Method::Values => Box::new(space::values::ValueTable::search(shape, meter)?),
        })
    }
}
