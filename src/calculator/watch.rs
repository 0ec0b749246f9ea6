//! Stopping a solver, watching it and saving its searches, from outside.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::budget::{Checkpoints, Progress};
use crate::solver::Solver;

/// Stops a [`Solver`], or the [`Calculator`](crate::Calculator) that has it, from any thread.
///
/// While it is raised, work ends as [`Unknown`](crate::Unknown). Names and caches are kept.
///
/// ```
/// let mut calculator = ordinal_chomp::Calculator::new();
/// let interrupt = calculator.solver().interrupt();
/// let stopper = interrupt.clone();
/// calculator.solver().on_progress(move |progress| {
///     if progress.done == 2 {
///         stopper.raise();
///     }
/// });
/// let table = calculator.run("table n in 1..3: n");
/// assert!(table[0].to_string().contains("n = 3: the calculation was interrupted"));
///
/// interrupt.lower();
/// assert!(calculator.run("3×3")[0].winner().unwrap().is_ok());
/// ```
#[derive(Clone, Debug)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Stops the work in hand, and any that follows.
    pub fn raise(&self) {
        self.0.store(true, Relaxed);
    }

    /// Lets new work run.
    pub fn lower(&self) {
        self.0.store(false, Relaxed);
    }

    /// Whether work is being stopped.
    #[must_use]
    pub fn is_raised(&self) -> bool {
        self.0.load(Relaxed)
    }
}

impl Solver {
    /// The means to stop this solver while it is busy.
    #[must_use]
    pub fn interrupt(&self) -> Interrupt {
        Interrupt(self.monitor.interrupt.clone())
    }

    /// Calls `listener`, in place of any before it, as searches and tables advance. The calls are
    /// frequent and come from any of the search's threads, so it should return quickly.
    pub fn on_progress(&mut self, listener: impl Fn(Progress) + Send + Sync + 'static) {
        self.monitor.progress = Some(Arc::new(listener));
    }

    /// Has long searches save their state as they go and when they are stopped, and resume from it.
    /// Without this, nothing is saved.
    pub fn keep_checkpoints(&mut self, checkpoints: Checkpoints) {
        self.monitor.checkpoints = Some(checkpoints);
    }
}
