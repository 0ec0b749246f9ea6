//! Charging for a search whose length cannot be told in advance.

use fearless_simd::Level;

use crate::budget::{Budget, Estimate, Stop};

/// What changes the speed of a search and nothing else. Tests vary it.
#[derive(Clone, Copy)]
pub struct Pace {
    pub simd: Level,
    /// The batches that a thread holds at a time.
    pub leg: usize,
}

/// Counts steps, and charges the budget in equal quanta so that a cache can repeat the charges.
pub struct StepCounter<'a> {
    pub budget: &'a Budget,
    pub pace: Pace,
    steps: u64,
    quanta: u64,
}

impl<'a> StepCounter<'a> {
    const SECONDS_A_STEP: f64 = 1.5e-9;
    const QUANTUM: u64 = 20_000;

    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, pace: Pace { simd: Level::new(), leg: 16 }, steps: 0, quanta: 0 }
    }

    pub fn quanta(&self) -> u64 {
        self.quanta
    }

    #[inline]
    pub fn tick(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps += steps as u64;
        while self.quanta < self.steps / Self::QUANTUM {
            self.quanta += 1;
            self.budget.spend(Self::QUANTUM as f64 * Self::SECONDS_A_STEP)?;
        }
        Ok(())
    }

    /// Declines at once what is sure to take at least these steps and bytes.
    pub fn foresee(&self, steps: f64, bytes: f64) -> Result<(), Stop> {
        self.budget.foresee(Estimate { seconds: steps * Self::SECONDS_A_STEP, bytes })
    }

    /// Under an allowance, charges what a finished search cost.
    pub fn charge_again(mut self, quanta: u64) -> Result<(), Stop> {
        if self.budget.is_rationed() {
            self.tick((quanta * Self::QUANTUM) as usize)
        } else {
            Ok(())
        }
    }
}
