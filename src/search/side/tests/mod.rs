//! The side search against the rules of the game, and against a plain model of its levels.

mod game;
mod model;
mod resuming;

use std::num::NonZeroUsize;

use fastrand::Rng;
use fearless_simd::Level;

use super::lines::Side;
use super::pipeline::Tuning;
use crate::budget::{Budget, Limits, Monitor};

fn budget(threads: usize) -> Budget {
    let threads = NonZeroUsize::new(threads).unwrap();
    Budget::new(Limits { threads, time: None, ..Limits::default() }, Monitor::default())
}

fn side(text: &str) -> Side {
    Side::of(&text.parse().unwrap(), 2, &budget(1)).unwrap()
}

/// With stages so short that even a small search has several threads.
fn any_tuning(rng: &mut Rng) -> Tuning {
    let simd = if rng.bool() { Level::new() } else { Level::baseline() };
    Tuning { simd, stage: rng.usize(1..3) }
}
