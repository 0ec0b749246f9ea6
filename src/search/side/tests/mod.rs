//! The side search against the rules of the game, and against a plain model of its levels.

mod game;
mod model;

use std::num::NonZeroUsize;

use fastrand::Rng;
use fearless_simd::Level;

use super::meter::{Pace, StepCounter};
use crate::budget::{Budget, Limits, Monitor};

fn budget(threads: usize) -> Budget {
    let threads = NonZeroUsize::new(threads).unwrap();
    Budget::new(Limits { threads, time: None, ..Limits::default() }, Monitor::default())
}

/// With legs so short that even a small search has several threads.
fn any_pace<'a>(rng: &mut Rng, budget: &'a Budget) -> StepCounter<'a> {
    let mut meter = StepCounter::new(budget);
    let simd = if rng.bool() { Level::new() } else { Level::baseline() };
    meter.pace = Pace { simd, leg: rng.usize(1..3) };
    meter
}
