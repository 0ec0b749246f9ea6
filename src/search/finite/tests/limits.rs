//! Declining, stopping and staying within memory.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use itertools::Itertools;

use super::{ask, board, rows};
use crate::budget::{Budget, Estimate, Limits, Meter, Monitor, Progress, Stop};
use crate::search::finite::method::Method;
use crate::search::finite::plan::Plan;
use crate::search::finite::shape::LineLayout;
use crate::search::finite::{Ideal, Query, TableCache, Tuning, estimate};

/// A search by each method, large enough to report several times.
fn plans() -> [Plan; 6] {
    let plan = |sides: &[u64], method| {
        let ideal = board(sides);
        let shape = LineLayout::new(&ideal, &ideal.axes()).unwrap();
        Plan { shape, method, estimate: Estimate::HOPELESS }
    };
    [
        plan(&[14, 15], Method::BlockSieve),
        plan(&[12, 12], Method::BlockValues),
        plan(&[3, 3000], Method::Heights { thorough: true }),
        plan(&[4, 4, 5], Method::SpaceSieve { split: 4 }),
        plan(&[3, 200], Method::ThinValues),
        plan(&[3, 200], Method::Values),
    ]
}

#[test]
fn hopeless_searches_are_declined() {
    let budget = Budget::default();
    let staircase = rows(&(1..=3000).rev().collect_vec());
    let arms = Ideal::new(vec![vec![5000, 1, 1], vec![1, 5000, 1], vec![1, 1, 5000]]);
    let boards =
        [&[u64::MAX; 2][..], &[2, u64::MAX], &[30; 3], &[2; 16], &[2; 8], &[40, 41], &[3, 1 << 22]];
    for ideal in boards.map(board).into_iter().chain([staircase, arms]) {
        for question in [Query::Moves, Query::Grundy] {
            assert!(budget.admit(estimate(&ideal, question, &budget)).is_err(), "{ideal:?}");
            let outcome = ask(&mut TableCache::default(), &ideal, question, &budget);
            assert!(matches!(outcome, Err(Stop::TooBig { .. } | Stop::TooSlow { .. })));
        }
    }
}

#[test]
fn every_method_reports_progress_and_can_be_interrupted() {
    for (plan, threads) in plans().iter().cartesian_product([1, 3]) {
        let interrupt = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&interrupt);
        let listener =
            move |progress: Progress| flag.store(Some(progress.done) <= progress.total, Relaxed);
        let budget = Budget::new(
            Limits::default(),
            Monitor { interrupt, progress: Some(Arc::new(listener)), checkpoints: None },
        );
        let outcome = plan.run(Tuning::default(), &Meter::new(&budget, threads, 0));
        assert_eq!(outcome.err(), Some(Stop::Interrupted), "{:?}", plan.method);
    }
}

#[test]
fn every_method_stops_at_the_memory_limit() {
    let limits = Limits { memory: 1 << 20, ..Limits::default() };
    let budget = Budget::new(limits, Monitor::default());
    for plan in plans() {
        let outcome = plan.run(Tuning::default(), &Meter::new(&budget, 2, 0));
        assert_eq!(outcome.err(), Some(Stop::OutOfMemory { limit: limits.memory }));
    }
}

#[test]
fn the_cache_makes_room() {
    let budget = Budget::new(Limits { memory: 1 << 20, ..Limits::default() }, Monitor::default());
    let mut cache = TableCache::default();
    for ideal in
        [board(&[3, 900]), board(&[4, 100]), board(&[5, 35]), board(&[3, 1000]), board(&[6, 20])]
    {
        assert_eq!(cache.is_p(&ideal, &budget), Ok(false));
        assert!(cache.bytes() <= budget.memory());
    }
}
