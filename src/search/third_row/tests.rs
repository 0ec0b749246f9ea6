//! The census against the rules of the game, and against the side search.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use itertools::{Itertools, chain, iproduct};

use super::{Entry, ThirdRows};
use crate::budget::{Budget, Limits, Monitor, Progress, Stop};
use crate::ordinal::Ordinal;
use crate::position::{Board, Eventually};
use crate::search::side::{Ending, Fate, Side, SideCache};

fn budget(monitor: Monitor) -> Budget {
    Budget::new(Limits { time: None, ..Limits::default() }, monitor)
}

fn entries(rows: &mut ThirdRows, longest: u64) -> Vec<Entry> {
    let budget = budget(Monitor::default());
    (0..=longest).map(|row| rows.entry(row, &budget).unwrap().clone()).collect()
}

/// A budget that is interrupted once so many positions are done.
fn interrupted_after(positions: u64) -> Budget {
    let mut monitor = Monitor::default();
    let interrupt = monitor.interrupt.clone();
    let listener = move |progress: Progress| interrupt.store(progress.done >= positions, Relaxed);
    monitor.progress = Some(Arc::new(listener));
    budget(monitor)
}

#[test]
fn the_entries_are_those_of_plain_search() {
    // The row 120 is the first with a period above 1. Its pattern starts at 170, with p = 242.
    const ROWS: usize = 122;
    const LEVELS: usize = 190;
    const LENGTHS: usize = 270;
    let mut is_p = vec![vec![[false; LENGTHS]; LEVELS]; ROWS];
    for (r, q, p) in iproduct!(0..ROWS, 0..LEVELS, 1..LENGTHS).filter(|&(r, q, p)| r <= q && q <= p)
    {
        is_p[r][q][p] = !((1..p).any(|a| is_p[r.min(a)][q.min(a)][a])
            || (0..q).any(|a| is_p[r.min(a)][a][p])
            || (0..r).any(|a| is_p[a][q][p]));
    }
    for (r, entry) in entries(&mut ThirdRows::default(), ROWS as u64 - 1).into_iter().enumerate() {
        let offset = |q: usize| is_p[r][q][q..].iter().position(|&is_p| is_p).map(|it| it as u64);
        let expected = if let Some(cut) = (r..LEVELS).find(|&q| offset(q) == Some(0)) {
            Eventually::Cut(cut as u64)
        } else {
            let holds = |q: usize, period: usize| offset(q) == offset(q + period);
            let period = (1..5).find(|&n| (LEVELS - 14..LEVELS - n).all(|q| holds(q, n))).unwrap();
            let start = (r..LEVELS - period).rfind(|&q| !holds(q, period)).map_or(r, |q| q + 1);
            let offsets = (start..start + period).map(|q| offset(q).unwrap()).collect();
            Eventually::Periodic { start: start as u64, offsets }
        };
        assert_eq!(entry.eventually, expected, "{r}");
    }
}

#[test]
fn the_entries_and_fates_are_those_of_the_side_search() {
    let (budget, mut rows) = (budget(Monitor::default()), ThirdRows::default());
    let mut sides = SideCache::default();
    // The rows 400, 402, 422 and 424 have the periods 2, 4, 2 and 4.
    for row in chain(0..=130, 399..=427) {
        let board = Board::from_rows([Ordinal::omega(), Ordinal::omega(), row.into()]).unwrap();
        let side = Side::of(&board, 2, &budget).unwrap();
        let eventually = sides.periodicity(&side, &budget).unwrap().eventually();
        assert_eq!(rows.entry(row, &budget).unwrap().eventually, eventually, "{row}");
        let fate = sides.stability(&side, &budget).unwrap().fate;
        assert_eq!(rows.fate(row, &budget), Ok(fate), "{row}");
        if let Fate::Stable(value) = fate {
            assert_eq!(rows.stable_row(value, &budget), Ok(row));
        }
    }
}

/// A repeat that came too early would nearly always give the right period, and prove nothing.
#[test]
fn a_repeat_spans_whole_periods_of_the_shorter_rows_after_they_have_settled() {
    let (mut settled, mut periods) = (0, vec![1]);
    for (row, Entry { ending, eventually }) in
        entries(&mut ThirdRows::default(), 2100).iter().enumerate()
    {
        if let Ending::Repeat { level, period } = *ending {
            assert!(level + 1 - period >= settled, "{row}");
            assert!(periods.iter().all(|&shorter| period.is_multiple_of(shorter)), "{row}");
        }
        match eventually {
            Eventually::Cut(cut) => settled = settled.max(cut + 1),
            Eventually::Periodic { start, offsets } => {
                settled = settled.max(*start);
                periods = chain(periods, [offsets.len() as u64]).unique().collect();
            }
        }
    }
    assert_eq!(periods, [1, 2, 4, 3]);
}

#[test]
fn a_census_that_was_stopped_or_trimmed_goes_on_to_the_same_entries() {
    let mut rows = ThirdRows::default();
    assert_eq!(rows.entry(900, &interrupted_after(50_000)), Err(Stop::Interrupted));
    let reached = rows.census.reached();
    assert!((400..600).contains(&reached));
    assert_eq!(rows.entry(900, &interrupted_after(0)), Err(Stop::Interrupted));
    assert_eq!(rows.census.reached(), reached + 1);
    rows.trim(0);
    assert_eq!(rows.census.reached(), 0);
    assert!(rows.entry(reached, &interrupted_after(0)).is_ok());
    assert_eq!(entries(&mut rows, 900), entries(&mut ThirdRows::default(), 900));
}

#[test]
fn a_step_budget_is_charged_alike_whatever_is_known() {
    let (budget, mut rows) = (budget(Monitor::default()), ThirdRows::default());
    for _ in 0..2 {
        assert_eq!(rows.entry(1000, &budget.with_step_budget(1e-4)), Err(Stop::OutOfSteps));
        assert!(rows.entry(1000, &budget.with_step_budget(1.0)).is_ok());
    }
    assert!(matches!(rows.entry(u64::MAX, &budget), Err(Stop::TooBig { .. })));
}
